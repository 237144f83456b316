import { asFailure, Failure } from "../../core/contract/errors.js";
import type { OutgoingEvent } from "../../core/contract/events.js";
import type { Handler } from "../../runtime/jobs/definition.js";
import type { Db } from "../store/database.js";
import type { Sealer } from "../store/sealing.js";
import { findUndelivered, recordAttempt } from "../store/webhook-deliveries.js";
import { disableWebhook } from "../store/webhooks.js";
import { targetOf } from "./manage.js";
import type { DeliveryTask } from "./queue.js";
import { Gone, send } from "./send.js";

/** The page of an event's record, if the server's public address is known. */
export type PageOf = (event: OutgoingEvent) => string | undefined;

/** After each attempt, at least. With the default of ten attempts they add up to three days. */
const WAIT_MINUTES = [0, 1, 5, 30, 2 * 60, 6 * 60, 16 * 60];
const LONGEST_WAIT_MINUTES = 24 * 60;

/** Up to a tenth is added, so that deliveries which failed together do not return together. */
const waitMs = (attempts: number) =>
  Math.round((WAIT_MINUTES[attempts] ?? LONGEST_WAIT_MINUTES) * 60_000 * (1 + Math.random() / 10));

export function deliveryHandler(db: Db, sealer: Sealer, pageOf: PageOf): Handler<DeliveryTask> {
  return {
    shares: ({ webhookId }) => ({ remote: webhookId }),

    async run({ deliveryId: id }, run) {
      const delivery = await findUndelivered(db, id);
      if (!delivery) return;
      const { webhook, event } = delivery;
      try {
        const message = { id, event, pageUrl: pageOf(event) };
        await run.waitFor(send(webhook.format, targetOf(webhook, sealer), message));
      } catch (error) {
        const failure = asFailure(error);
        const isGone = failure instanceof Gone;
        if (isGone) await disableWebhook(db, webhook.id, failure.message);
        await recordAttempt(
          db,
          id,
          isGone || run.willRetry(failure) ? "pending" : "failed",
          failure.message,
        );
        if (isGone) {
          run.log.warn({ cause: failure.message }, "The webhook is disabled");
          return;
        }
        const retryAfterMs = Math.max(failure.retryAfterMs ?? 0, waitMs(run.job.attempts));
        throw new Failure(failure.code, failure.message, { retryAfterMs });
      }
      await recordAttempt(db, id, "delivered", null);
    },

    reportCrashes: ({ deliveryId }, { message }) =>
      recordAttempt(db, deliveryId, "failed", message),
  };
}
