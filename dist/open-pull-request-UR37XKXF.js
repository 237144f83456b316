import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseJson
} from "./chunk-PPBSJ2AL.js";
import {
  codeOfStatus
} from "./chunk-W2T43Q2V.js";
import {
  parseRetryAfter,
  withDeadline,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  hasWantedText,
  openOnce
} from "./chunk-NACNZC4D.js";
import {
  isCommitSha,
  openedPullRequest
} from "./chunk-LWP3GOPJ.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
  array,
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/adapters/developer-connect/open-pull-request.ts
import { gcpMetadata, GoogleAuth } from "google-auth-library";
function defaultCredentials() {
  const newAuth = () => new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
  let auth = newAuth();
  return () => auth.getRequestHeaders().catch((cause) => {
    auth = newAuth();
    gcpMetadata.resetIsAvailableCache();
    const message = "Could not get a Google token from Application Default Credentials. Run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS, and check the network.";
    throw new Failure("unauthorized", message, { cause });
  });
}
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
  defaultCredentials,
  developerConnectOpener
};
