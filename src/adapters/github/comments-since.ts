import * as z from "zod";
import type { Repository } from "../../core/contract/pull-request-url.js";
import type { GitHubApi } from "./api.js";

/** The comments on any of a repository's pull requests that were written or edited since then. */
export async function* commentsSince(api: GitHubApi, { owner, repo }: Repository, since: Date) {
  const comments = api.items({
    route: "GET /repos/{owner}/{repo}/issues/comments",
    parameters: { owner, repo, since: since.toISOString() },
    to: "list the recent comments",
    needs: "pull-requests: read",
    reply: z.object({ html_url: z.string(), body: z.string().nullish() }),
  });
  for await (const { html_url: url, body } of comments) {
    // Only its address tells a pull request's comment from an issue's.
    const number = /\/pull\/(\d+)#[^/]*$/.exec(url)?.[1];
    if (number && body) yield { number: Number(number), body };
  }
}
