import type { OutgoingEvent } from "../contract/events.js";
import { counted, slackText } from "../text/escape.js";

const HEADLINES: Record<OutgoingEvent["type"], string> = {
  "feedback.created": "New report",
  "feedback.imported": "Imported",
  "feedback.confirmed": "Report confirmed",
  "feedback.reopened": "Report reopened",
  "feedback.fixed": "Report fixed",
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
