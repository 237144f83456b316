import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  hasWantedText,
  openOnce
} from "./chunk-Q2ND3PMY.js";
import {
  parseRetryAfter,
  withRetries
} from "./chunk-RRCX6GIJ.js";
import {
  Failure,
  array,
  codeOfStatus,
  isCommitSha,
  messageOf,
  object,
  openedPullRequest,
  parseJson,
  shorten,
  string,
  withDeadline
} from "./chunk-XC4ZPBWL.js";

// src/developer-connect/errors.ts
var errorReply = object({
  error: object({ status: string(), message: string().default("") })
});
var CODES = {
  FAILED_PRECONDITION: "forbidden",
  ABORTED: "unavailable",
  UNIMPLEMENTED: "unexpected_response"
};
function refusal(response, body, method) {
  const error = errorReply.safeParse(body).data?.error;
  const code = CODES[error?.status ?? ""] ?? codeOfStatus(response.status);
  const advice = {
    invalid_input: "Check that both refs are pushed and differ.",
    unauthorized: "Renew the Application Default Credentials.",
    forbidden: error?.status === "FAILED_PRECONDITION" ? "During its preview, Google opens this method only to approved projects, and the connection must be complete. For a GitHub repository, set pull-request-repos and give name as OWNER/REPO instead." : `Enable the API, and grant developerconnect.gitRepositoryLinks.${method}.`,
    not_found: "Check name, and that both refs are pushed.",
    conflict: "Look for an open pull request between these refs."
  };
  const said = error ? ` ${error.status} (${shorten(error.message, 300)})` : "";
  const message = `Developer Connect answered ${response.status}${said}. ${advice[code] ?? "Try again later."}`;
  const retryAfterMs = parseRetryAfter(response.headers.get("retry-after"));
  return new Failure(code, message, { retryAfterMs });
}

// src/developer-connect/open-pull-request.ts
var SERVICE = "Developer Connect";
var API = "https://developerconnect.googleapis.com/v1";
var MOST_PAGES = 20;
var CLOCK_SKEW_MS = 6e4;
var page = object({
  pullRequests: array(openedPullRequest).default([]),
  nextPageToken: string().optional()
});
function developerConnectOpener(credentials, fetch, policy) {
  return async (name, wanted) => {
    const since = Date.now() - CLOCK_SKEW_MS;
    const signed = new Headers(await withDeadline("Google", policy.deadlineMs, credentials));
    const headers = { ...Object.fromEntries(signed), "content-type": "application/json" };
    const token = signed.get("authorization")?.split(" ").at(-1);
    async function send({ method, query, body: body2, reply }, signal) {
      const url = new URL(`${API}/${name}:${method}`);
      url.search = new URLSearchParams(query).toString();
      const post2 = body2 && { method: "POST", body: JSON.stringify(body2) };
      const { response, text } = await fetch(url, { ...post2, headers, redirect: "manual", signal }).then(async (response2) => ({ response: response2, text: await response2.text() })).catch((cause) => {
        const message = `Could not reach ${SERVICE} (${messageOf(cause)}). Check the network, then try again.`;
        throw new Failure("unavailable", message, { cause });
      });
      const json = parseJson(text, token);
      if (!response.ok) throw refusal(response, json, method);
      const parsed = reply.safeParse(json);
      if (parsed.success) return parsed.data;
      throw new Failure("unexpected_response", `${SERVICE}'s reply was not readable.`);
    }
    async function find() {
      const query = { filter: 'state = "OPEN"', pageSize: "100" };
      for (let pages = 0; pages < MOST_PAGES; pages++) {
        const { pullRequests, nextPageToken } = await withRetries(
          SERVICE,
          policy,
          (signal) => send({ method: "fetchPullRequestList", query, reply: page }, signal)
        );
        const found = pullRequests.find((open) => matches(open, wanted, since));
        if (found || !nextPageToken) return found;
        query.pageToken = nextPageToken;
      }
      throw new Failure("unexpected_response", "There are too many open pull requests to search.");
    }
    const body = { pullRequest: wanted };
    const post = (signal) => send({ method: "openPullRequest", body, reply: openedPullRequest }, signal);
    return openOnce(wanted, { find, create: (found) => withRetries(SERVICE, policy, post, found) });
  };
}
function matches(open, wanted, since) {
  const differing = ["headRef", "baseRef"].filter((ref) => open[ref] !== wanted[ref]);
  if (differing.length === 0) return true;
  return differing.every((ref) => isCommitSha(open[ref]) !== isCommitSha(wanted[ref])) && hasWantedText(open, wanted) && Date.parse(open.createTime ?? "") >= since;
}
export {
  developerConnectOpener
};
