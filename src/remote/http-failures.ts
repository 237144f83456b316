import { type ErrorCode, Failure } from "../contract/errors.js";
import type { Reply } from "../contract/fetch.js";
import { codeOfStatus } from "../contract/http-status.js";
import { parseRetryAfter } from "../retry/retry.js";
import { parseJson } from "../text/json.js";
import type { Quote } from "./quote.js";
import { readError } from "./read-error.js";
import { refusesRevision, revisionFailure } from "./revision.js";

const ADVICE: Partial<Record<ErrorCode, string>> = {
  unauthorized: "Set tracker-token to a token that has not expired or been revoked.",
  forbidden: "Check tracker-url, and that tracker-token has access.",
  rate_limited: "It is limiting our requests. Try again later.",
  timeout: "Try again later.",
  unavailable: "Try again later.",
};

/**
 * What a reply that holds no MCP answer means. A status speaks of the endpoint, so it never means
 * that a record is missing or in conflict.
 */
export function replyFailure(
  { status, ok, headers }: Reply,
  body: string,
  { url, quote }: { url: string; quote: Quote },
): Failure {
  // A web page's markup tells a reader nothing.
  const isPage = /html/i.test(headers.get("content-type") ?? "") || /^\s*</.test(body);
  const text = isPage ? "" : readError(parseJson(body) ?? body).text;
  const trackerText = quote(text);
  const meaning = codeOfStatus(status);
  const advice = ADVICE[meaning];
  if (advice) {
    const retryAfterMs = parseRetryAfter(headers.get("retry-after"));
    const message = `The tracker answered HTTP ${status}. ${advice}`;
    return new Failure(meaning, message, { trackerText, retryAfterMs });
  }
  if (refusesRevision(text)) return revisionFailure(trackerText);

  const isRedirect = !ok && status < 400;
  const answer = isRedirect
    ? `a redirect (HTTP ${status}), which is never followed`
    : `${isPage ? "a web page" : "something other than MCP"} (HTTP ${status})`;
  const otherwise = isRedirect
    ? "Set tracker-url to the final address."
    : "Check that tracker-url is its Streamable HTTP MCP endpoint.";
  const nextStep = new URL(url).pathname.endsWith("/mcp")
    ? otherwise
    : "tracker-url does not end in /mcp. Set it to the tracker's MCP endpoint, which usually does.";
  const message = `The tracker answered with ${answer}. ${nextStep}`;
  return new Failure("unexpected_response", message, { trackerText });
}

const NETWORK_ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/,
    "If a private CA signed its certificate, name the CA's file in NODE_EXTRA_CA_CERTS.",
  ],
  [/CERT/, "Check tracker-url and the tracker's certificate."],
  [/^PROXY_/, "The proxy would not connect to it. Check https_proxy and no_proxy."],
];

export function networkFailure(error: unknown, url: string): Failure {
  // Only the system's code is shown: a message may repeat the URL or a header.
  const { code, cause } = Object(error) as { code?: unknown; cause?: { code?: unknown } };
  const reason =
    [cause?.code, code].find((value) => typeof value === "string") ?? "the connection failed";
  const advice =
    NETWORK_ADVICE.find(([codes]) => codes.test(reason))?.[1] ??
    "Check tracker-url and that the tracker is running.";
  return new Failure(
    "unavailable",
    `Could not reach the tracker at ${new URL(url).origin} (${reason}). ${advice}`,
  );
}
