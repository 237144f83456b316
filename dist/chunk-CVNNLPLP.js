import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  codeOfStatus
} from "./chunk-W2T43Q2V.js";
import {
  parseRetryAfter,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  array,
  number,
  object
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/adapters/github/errors.ts
var RATE_LIMIT_PAUSE_MS = 6e4;
function gitHubFailure(cause, { to, needs }, holder = "token") {
  if (cause instanceof Failure) return cause;
  const { response } = cause;
  const said = shorten(messageOf(cause).replace(/ - https:\/\/\S+$/, ""), 300);
  if (!response) {
    const message2 = `Could not reach GitHub to ${to} (${said}). Check the network, then try again.`;
    return new Failure("unavailable", message2, { cause });
  }
  const { status, headers } = response;
  const retryAfterMs = askedWait(headers);
  if (status === 429 || status === 403 && (retryAfterMs !== void 0 || /rate limit/i.test(said))) {
    const wait = retryAfterMs ?? RATE_LIMIT_PAUSE_MS;
    const message2 = `GitHub's rate limit did not let us ${to}. Try again in ${Math.ceil(wait / 1e3)} s.`;
    return new Failure("rate_limited", message2, { cause, retryAfterMs: wait });
  }
  const advice = {
    401: "Check that the token is right and has not expired.",
    403: holder === "App" ? `Give the App the permission "${needs}", and accept that on its installation.` : `Give the token the permission "${needs}".`,
    404: `Check that it exists, and that the ${holder} has the permission "${needs}".`
  };
  const rest = status >= 500 ? ". Try again later." : ` (${said}). ${advice[status] ?? ""}`;
  const message = `GitHub answered ${status} when asked to ${to}${rest}`.trim();
  return new Failure(codeOfStatus(status), message, { cause, retryAfterMs });
}
function askedWait(headers) {
  const retryAfter = parseRetryAfter(headers["retry-after"]?.toString());
  if (retryAfter !== void 0 || String(headers["x-ratelimit-remaining"]) !== "0")
    return retryAfter;
  const reset = Number(headers["x-ratelimit-reset"]) * 1e3;
  return Number.isNaN(reset) ? RATE_LIMIT_PAUSE_MS : Math.max(0, reset - Date.now());
}

// src/adapters/github/api.ts
import { channel } from "node:diagnostics_channel";
var API_VERSION = "2022-11-28";
var PAGE_SIZE = 100;
var calls = channel("opentester-link:github-call");
function gitHubApi(octokit, policy, holder) {
  let remaining = Infinity;
  async function attempt(call, signal) {
    calls.publish(call);
    const { data, headers } = await octokit.request(call.route, {
      ...call.parameters,
      headers: { "x-github-api-version": API_VERSION },
      request: { signal }
    }).catch((error) => Promise.reject(gitHubFailure(error, call, holder)));
    remaining = Number(headers["x-ratelimit-remaining"] ?? remaining);
    const parsed = call.reply.safeParse(data);
    if (parsed.success) return { reply: parsed.data, headers };
    throw new Failure(
      data === "" ? "unavailable" : "unexpected_response",
      `GitHub's reply was not readable when asked to ${call.to}. Try again, and check github-api-url.`
    );
  }
  const retried = (call) => withRetries("GitHub", policy, (signal) => attempt(call, signal));
  return {
    /** How many requests the rate limit had left at the last reply. */
    remaining: () => remaining,
    /** For a call that is safe to repeat. */
    request: async (call) => (await retried(call)).reply,
    /** For a call that is not: after an unclear failure, `find` looks for what it made. */
    create(call, find) {
      return withRetries(
        "GitHub",
        policy,
        async (signal) => (await attempt(call, signal)).reply,
        find
      );
    },
    /** The items of every page. `reply` is the schema of one item. */
    async *items(call) {
      for (let page = 1; ; page++) {
        const parameters = { ...call.parameters, per_page: PAGE_SIZE, page };
        const { reply, headers } = await retried({
          ...call,
          parameters,
          reply: array(call.reply)
        });
        yield* reply;
        if (!String(headers.link).includes('rel="next"')) return;
      }
    }
  };
}
async function countedList(api, field, call) {
  const reply = object({ [field]: array(call.reply), total_count: number() }).transform((page) => ({ total: page.total_count, items: page[field] }));
  const all = [];
  for (let page = 1; ; page++) {
    const parameters = { ...call.parameters, per_page: 100, page };
    const { total, items } = await api.request({ ...call, parameters, reply });
    all.push(...items);
    if (items.length === 0 || all.length >= total) return all;
  }
}

export {
  gitHubFailure,
  API_VERSION,
  gitHubApi,
  countedList
};
