import { channel } from "node:diagnostics_channel";
import * as z from "zod";
import { Failure } from "../../core/contract/errors.js";
import { type RetryPolicy, withRetries } from "../../runtime/retry/retry.js";
import { gitHubFailure, type Purpose, type ResponseHeaders } from "./errors.js";

/** Any Octokit, be it the Action's or Probot's, with its own retries and throttling off. */
export interface Octokit {
  request(
    route: string,
    parameters: Record<string, unknown>,
  ): Promise<{ data: unknown; headers: ResponseHeaders }>;
}

export interface Call<Reply> extends Purpose {
  /** Such as `GET /repos/{owner}/{repo}`. */
  route: string;
  parameters?: object;
  /** The part of the reply that we use. */
  reply: z.ZodType<Reply>;
}

/** The next version, 2026-03-10, takes `merge_commit_sha` out of pull requests. */
export const API_VERSION = "2022-11-28";
const PAGE_SIZE = 100;

/** scripts/check-github-api.js learns from this which fields of which replies we read. */
const calls = channel("opentester-link:github-call");

export type GitHubApi = ReturnType<typeof gitHubApi>;

/** Every call to GitHub goes through here, for its deadline, retries, checks and errors. */
export function gitHubApi(octokit: Octokit, policy: RetryPolicy, holder?: "App") {
  let remaining = Infinity;

  async function attempt<Reply>(call: Call<Reply>, signal: AbortSignal) {
    calls.publish(call);
    const { data, headers } = await octokit
      .request(call.route, {
        ...call.parameters,
        headers: { "x-github-api-version": API_VERSION },
        request: { signal },
      })
      .catch((error: unknown) => Promise.reject(gitHubFailure(error, call, holder)));
    remaining = Number(headers["x-ratelimit-remaining"] ?? remaining);
    const parsed = call.reply.safeParse(data);
    if (parsed.success) return { reply: parsed.data, headers };
    // Octokit gives an empty text for a reply that broke off.
    throw new Failure(
      data === "" ? "unavailable" : "unexpected_response",
      `GitHub's reply was not readable when asked to ${call.to}. Try again, and check github-api-url.`,
    );
  }

  const retried = <Reply>(call: Call<Reply>) =>
    withRetries("GitHub", policy, (signal) => attempt(call, signal));

  return {
    /** How many requests the rate limit had left at the last reply. */
    remaining: () => remaining,

    /** For a call that is safe to repeat. */
    request: async <Reply>(call: Call<Reply>) => (await retried(call)).reply,

    /** For a call that is not: after an unclear failure, `find` looks for what it made. */
    create<Reply>(call: Call<Reply>, find: () => Promise<Reply | undefined>): Promise<Reply> {
      return withRetries(
        "GitHub",
        policy,
        async (signal) => (await attempt(call, signal)).reply,
        find,
      );
    },

    /** The items of every page. `reply` is the schema of one item. */
    async *items<Item>(call: Call<Item>): AsyncGenerator<Item> {
      for (let page = 1; ; page++) {
        const parameters = { ...call.parameters, per_page: PAGE_SIZE, page };
        const { reply, headers } = await retried({
          ...call,
          parameters,
          reply: z.array(call.reply),
        });
        yield* reply;
        if (!String(headers.link).includes('rel="next"')) return;
      }
    },
  };
}

/** Every item of a list that GitHub wraps as `{total_count, [field]: [...]}`. */
export async function countedList<Item>(api: GitHubApi, field: string, call: Call<Item>) {
  const reply = z
    .object({ [field]: z.array(call.reply), total_count: z.number() })
    // TypeScript cannot tell the two fields apart, since one has a computed name.
    .transform((page) => ({ total: page.total_count as number, items: page[field] as Item[] }));
  const all: Item[] = [];
  for (let page = 1; ; page++) {
    const parameters = { ...call.parameters, per_page: 100, page };
    const { total, items } = await api.request({ ...call, parameters, reply });
    all.push(...items);
    if (items.length === 0 || all.length >= total) return all;
  }
}
