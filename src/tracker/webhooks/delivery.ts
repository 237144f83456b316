import { asFailure } from "../../core/contract/errors.js";
import type { OutgoingEvent } from "../../core/contract/events.js";
import type { Handler } from "../../runtime/jobs/definition.js";
import type { Db } from "../store/database.js";
import type { Sealer } from "../store/sealing.js";
import { findUndelivered, recordAttempt } from "../store/webhook-deliveries.js";
import { targetOf } from "./manage.js";
import type { DeliveryTask } from "./queue.js";
import { send } from "./send.js";

/** The page of an event's record, if the server's public address is known. */
export type PageOf = (event: OutgoingEvent) => string | undefined;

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
        await recordAttempt(db, id, run.willRetry(failure) ? "pending" : "failed", failure.message);
        throw failure;
      }
      await recordAttempt(db, id, "delivered", null);
    },

    reportCrashes: ({ deliveryId }, { message }) =>
      recordAttempt(db, deliveryId, "failed", message),
  };
}
