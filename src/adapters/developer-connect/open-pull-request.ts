import { gcpMetadata, GoogleAuth } from "google-auth-library";
import * as z from "zod";
import { type ErrorCode, Failure, messageOf } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import { codeOfStatus } from "../../core/contract/http-status.js";
import {
  isCommitSha,
  type NewPullRequest,
  type OpenedPullRequest,
  openedPullRequest,
  type OpenPullRequest,
} from "../../core/contract/open-pull-request.js";
import { shorten } from "../../core/text/escape.js";
import { parseJson } from "../../core/text/json.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import { hasWantedText, openOnce } from "../../runtime/retry/open-once.js";
import { parseRetryAfter, type RetryPolicy, withRetries } from "../../runtime/retry/retry.js";

/** Gives the headers that authorise a request: the token, and the quota project if there is one. */
export type Credentials = () => Promise<Headers>;

/** Application Default Credentials. The library keeps the token until it expires. */
export function defaultCredentials(): Credentials {
  const newAuth = () =>
    new GoogleAuth({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
  let auth = newAuth();
  return () =>
    auth.getRequestHeaders().catch((cause: unknown) => {
      // The library would keep the credentials that failed, and that it found no metadata server.
      auth = newAuth();
      gcpMetadata.resetIsAvailableCache();
      // The library's message may quote the credentials file.
      const message =
        "Could not get a Google token from Application Default Credentials. Run `gcloud auth application-default login` or set GOOGLE_APPLICATION_CREDENTIALS, and check the network.";
      throw new Failure("unauthorized", message, { cause });
    });
}

const errorReply = z.object({
  error: z.object({ status: z.string(), message: z.string().default("") }),
});

// These share their HTTP status with another, and mean something else.
const CODES: Record<string, ErrorCode> = {
  FAILED_PRECONDITION: "forbidden",
  ABORTED: "unavailable",
  UNIMPLEMENTED: "unexpected_response",
};

/** The failure for a reply other than 2xx to `method`. */
function refusal(response: Response, body: unknown, method: string): Failure {
  const error = errorReply.safeParse(body).data?.error;
  const code = CODES[error?.status ?? ""] ?? codeOfStatus(response.status);
  const advice: Partial<Record<ErrorCode, string>> = {
    invalid_input: "Check that both refs are pushed and differ.",
    unauthorized: "Renew the Application Default Credentials.",
    forbidden:
      error?.status === "FAILED_PRECONDITION"
        ? "During its preview, Google opens this method only to approved projects, and the connection must be complete. For a GitHub repository, set pull-request-repos and give name as OWNER/REPO instead."
        : `Enable the API, and grant developerconnect.gitRepositoryLinks.${method}.`,
    not_found: "Check name, and that both refs are pushed.",
    conflict: "Look for an open pull request between these refs.",
  };
  const said = error ? ` ${error.status} (${shorten(error.message, 300)})` : "";
  const message = `Developer Connect answered ${response.status}${said}. ${advice[code] ?? "Try again later."}`;
  const retryAfterMs = parseRetryAfter(response.headers.get("retry-after"));
  return new Failure(code, message, { retryAfterMs });
}

const SERVICE = "Developer Connect";
const API = "https://developerconnect.googleapis.com/v1";
const MOST_PAGES = 20;
const CLOCK_SKEW_MS = 60_000;

const page = z.object({
  pullRequests: z.array(openedPullRequest).default([]),
  nextPageToken: z.string().optional(),
});

interface Call<Reply> {
  method: "openPullRequest" | "fetchPullRequestList";
  query?: Record<string, string>;
  body?: object;
  reply: z.ZodType<Reply>;
}

/** Opens pull requests through a repository link, whose name the input's schema has checked. */
export function developerConnectOpener(
  credentials: Credentials,
  fetch: Fetch,
  policy: RetryPolicy,
): OpenPullRequest {
  return async (name, wanted) => {
    const since = Date.now() - CLOCK_SKEW_MS;
    const signed = new Headers(await withDeadline("Google", policy.deadlineMs, credentials));
    const headers = { ...Object.fromEntries(signed), "content-type": "application/json" };
    const token = signed.get("authorization")?.split(" ").at(-1);

    async function send<Reply>({ method, query, body, reply }: Call<Reply>, signal: AbortSignal) {
      const url = new URL(`${API}/${name}:${method}`);
      url.search = new URLSearchParams(query).toString();
      const post = body && { method: "POST", body: JSON.stringify(body) };
      const { response, text } = await fetch(url, { ...post, headers, redirect: "manual", signal })
        .then(async (response) => ({ response, text: await response.text() }))
        .catch((cause: unknown) => {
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
      const query: Record<string, string> = { filter: 'state = "OPEN"', pageSize: "100" };
      for (let pages = 0; pages < MOST_PAGES; pages++) {
        const { pullRequests, nextPageToken } = await withRetries(SERVICE, policy, (signal) =>
          send({ method: "fetchPullRequestList", query, reply: page }, signal),
        );
        const found = pullRequests.find((open) => matches(open, wanted, since));
        if (found || !nextPageToken) return found;
        query.pageToken = nextPageToken;
      }
      throw new Failure("unexpected_response", "There are too many open pull requests to search.");
    }

    const body = { pullRequest: wanted };
    const post = (signal: AbortSignal) =>
      send({ method: "openPullRequest", body, reply: openedPullRequest }, signal);
    return openOnce(wanted, { find, create: (found) => withRetries(SERVICE, policy, post, found) });
  };
}

/**
 * Google may list SHAs for what was opened with branch names, or the reverse. Those cannot be
 * compared, so then only a pull request that is new and has our text is taken.
 */
function matches(open: OpenedPullRequest, wanted: NewPullRequest, since: number): boolean {
  const differing = (["headRef", "baseRef"] as const).filter((ref) => open[ref] !== wanted[ref]);
  if (differing.length === 0) return true;
  return (
    differing.every((ref) => isCommitSha(open[ref]) !== isCommitSha(wanted[ref])) &&
    hasWantedText(open, wanted) &&
    Date.parse(open.createTime ?? "") >= since
  );
}
