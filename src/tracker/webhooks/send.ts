import { Webhook } from "standardwebhooks";
import { API_VERSION } from "../../adapters/github/api.js";
import { Failure } from "../../core/contract/errors.js";
import type { OutgoingEvent, WebhookFormat } from "../../core/contract/events.js";
import { counted, slackText } from "../../core/text/escape.js";
import { type AddressRules, checkedFetch } from "../../runtime/http/checked-fetch.js";
import { NAME, VERSION } from "../../runtime/package.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import { parseRetryAfter } from "../../runtime/retry/retry.js";

const HEADLINES: Record<OutgoingEvent["type"], string> = {
  "feedback.created": "New report",
  "feedback.imported": "Imported",
  "feedback.confirmed": "Report confirmed",
  "feedback.reopened": "Report reopened",
  "feedback.fixed": "Report fixed",
  "feedback.replied": "Tester replied",
  "change_request.created": "New change request",
  "change_request.in_review": "Fix in review",
  "change_request.abandoned": "Fix abandoned",
  "change_request.merged": "Fix merged",
  "change_request.reverted": "Fix reverted",
  "change_request.released": "Fix released",
  "change_request.withdrawn": "Change request withdrawn",
  "webhook.test": "This webhook works",
};

/** A message for Slack's incoming webhooks. `pageUrl` is the record's page on our server. */
export function slackMessage({ type, data }: OutgoingEvent, pageUrl: string | undefined) {
  const { app, title, count, version, pullRequestUrl } = data;
  const subject = count === undefined ? title : counted(count, "report");
  const headline = `[${app}] ${HEADLINES[type]}${version ? ` in ${version}` : ""}`;
  const lines = [
    slackText(subject ? `${headline}: ${subject}` : headline),
    pageUrl ?? data.issueId ?? data.changeRequestId,
    pullRequestUrl,
  ];
  return { text: lines.filter(Boolean).join("\n"), mrkdwn: false, unfurl_links: false };
}

const DEADLINE_MS = 15_000;
const LONGEST_ASKED_WAIT_MS = 3_600_000;

/** Where and how a webhook sends. It is stored encrypted. */
export interface Target {
  url: string;
  /** The signing secret for `standard`, and the token for `github-dispatch`. Empty for `slack`. */
  secret: string;
  allowPrivate: boolean;
}

export const webhookRules = (allowPrivate: boolean): AddressRules => ({
  owner: "The webhook",
  advice: "If you trust that network, add the webhook with --allow-private.",
  allowLoopback: true,
  allowPrivate,
});

export interface Message {
  /** The same in each attempt, so that a receiver can drop a repeat. */
  id: string;
  event: OutgoingEvent;
  pageUrl?: string | undefined;
}

type Formatter = (
  message: Message,
  secret: string,
) => { body: string; headers?: Record<string, string> };

const FORMATS: Record<WebhookFormat, Formatter> = {
  standard({ id, event }, secret) {
    const [body, sentAt] = [JSON.stringify(event), new Date()];
    const headers = {
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
    };
    return { body, headers };
  },

  slack: ({ event, pageUrl }) => ({ body: JSON.stringify(slackMessage(event, pageUrl)) }),

  // IDs only: a workflow may put its payload into a script or a prompt.
  "github-dispatch"({ id, event: { type, data } }, token) {
    const { issueId, changeRequestId, issueIds } = data;
    const ids = { deliveryId: id, issueId, changeRequestId, issueIds };
    return {
      body: JSON.stringify({ event_type: type, client_payload: ids }),
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${token}`,
        "x-github-api-version": API_VERSION,
      },
    };
  },
};

/** The receiver will take no event again, until someone mends it. */
export class Gone extends Failure {}

/** Slack refuses with a word such as `channel_is_archived`. No other text of a receiver's is shown. */
async function slackRefusal(reply: Response): Promise<Failure> {
  const [reason = "no reason"] = /^[a-z_]{1,60}$/.exec(await reply.text().catch(() => "")) ?? [];
  const refused = `Slack answered HTTP ${reply.status} (${reason}).`;
  if (reply.status === 400)
    return new Failure("invalid_input", `${refused} It will not take this message.`);
  return new Gone("not_found", `${refused} Check the channel and its incoming webhook in Slack.`);
}

/** A receiver that is being set up or repaired may answer anything, so most answers are retried. */
async function statusFailure(reply: Response, format: WebhookFormat): Promise<Failure> {
  const { status, headers } = reply;
  if (format === "slack" && [400, 403, 404, 410].includes(status)) return slackRefusal(reply);
  const answered = `The receiver answered HTTP ${status}`;
  if (status === 410) return new Gone("not_found", `${answered}, so it wants no more events.`);
  if (status < 400) {
    const message = `${answered}. Redirects are never followed: add the webhook with the final address.`;
    return new Failure("unexpected_response", message);
  }
  const advice =
    format === "github-dispatch" && [401, 403, 404].includes(status)
      ? 'Check the repository, and that the token has not expired and has "contents: write".'
      : "Check the receiver and its log.";
  const askedMs = parseRetryAfter(headers.get("retry-after")) ?? 0;
  const retryAfterMs = Math.min(askedMs, LONGEST_ASKED_WAIT_MS);
  return new Failure("unexpected_response", `${answered}. ${advice}`, { retryAfterMs });
}

function networkFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  // Only the system's code is shown, since its message names the host.
  const { code = "the connection failed" } = Object(error) as { code?: string };
  const message = `Could not reach the receiver (${code}). Check that it is running.`;
  return new Failure("unavailable", message);
}

/** Makes one attempt. It returns once the receiver has answered with a 2xx status. */
export async function send(format: WebhookFormat, target: Target, message: Message): Promise<void> {
  const { body, headers } = FORMATS[format](message, target.secret);
  const fetch = checkedFetch(webhookRules(target.allowPrivate));
  const connection = new AbortController();
  try {
    await withDeadline("The receiver", DEADLINE_MS, async () => {
      const reply = await fetch(target.url, {
        method: "POST",
        headers: {
          "content-type": "application/json",
          "user-agent": `${NAME}/${VERSION}`,
          ...headers,
        },
        body,
        signal: connection.signal,
      });
      if (!reply.ok) throw await statusFailure(reply, format);
    });
  } catch (error) {
    throw networkFailure(error);
  } finally {
    // An unread body would keep its connection open.
    connection.abort();
  }
}
