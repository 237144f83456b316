/** The actions in the history that a webhook can ask for. */
export const EVENT_TYPES = [
  "feedback.created",
  "feedback.imported",
  "feedback.confirmed",
  "feedback.reopened",
  "feedback.fixed",
  "feedback.replied",
  "change_request.created",
  "change_request.in_review",
  "change_request.abandoned",
  "change_request.merged",
  "change_request.reverted",
  "change_request.released",
  "change_request.withdrawn",
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const WEBHOOK_FORMATS = ["standard", "slack", "github-dispatch"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** The body of a `standard` delivery, from which the other formats are made. */
export interface OutgoingEvent {
  type: EventType | "webhook.test";
  timestamp: string;
  data: {
    app: string;
    actor: string;
    /** Grows with each change in the app, since deliveries can arrive out of order. */
    sequence?: number;
    title?: string;
    issueId?: string;
    kind?: string;
    status?: string;
    /** The button that a tester pressed to reply. */
    answer?: string;
    changeRequestId?: string;
    issueIds?: string[];
    pullRequestUrl?: string | null;
    version?: string;
    count?: number;
  };
}
