import * as z from "zod";
import { hasCode, unlessMissing } from "../../core/contract/errors.js";
import type { Repository } from "../../core/contract/pull-request-url.js";
import type { GitHubApi } from "./api.js";

const NEEDS = "contents: read";

/**
 * A file on the default branch: `undefined` if there is none, and null if it is a folder or too
 * large for GitHub to send.
 */
export function defaultBranchFile(api: GitHubApi, { owner, repo }: Repository, path: string) {
  const file = z.object({ encoding: z.literal("base64"), content: z.string() });
  return api
    .request({
      route: `GET /repos/{owner}/{repo}/contents/${path}`,
      parameters: { owner, repo },
      to: `read ${path}`,
      needs: NEEDS,
      reply: z.union([
        file.transform(({ content }) => Buffer.from(content, "base64").toString()),
        z.union([z.object({ type: z.string() }), z.array(z.unknown())]).transform(() => null),
      ]),
    })
    .catch(unlessMissing);
}

/** The head commits of the merge groups that are in the repository's merge queues now. */
export async function mergeGroupHeads(api: GitHubApi, { owner, repo }: Repository) {
  try {
    const refs = await api.request({
      route: "GET /repos/{owner}/{repo}/git/matching-refs/heads/gh-readonly-queue",
      parameters: { owner, repo },
      to: "list the merge queue's branches",
      needs: NEEDS,
      reply: z.array(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) })),
    });
    const queued = refs.filter(({ ref }) => ref.startsWith("refs/heads/gh-readonly-queue/"));
    return queued.map(({ object }) => object.sha);
  } catch (error) {
    // An empty repository answers 409.
    if (hasCode(error, "not_found", "conflict")) return [];
    throw error;
  }
}
