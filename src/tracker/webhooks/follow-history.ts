import type { Logger } from "pino";
import type { Jobs } from "../../runtime/jobs/jobs.js";
import { keepPolling } from "../../runtime/jobs/poll.js";
import { BATCH } from "../store/bulk.js";
import type { Db } from "../store/database.js";
import { eventsOf } from "../store/events.js";
import { historyAfter } from "../store/history.js";
import { addDeliveries, markQueued, unqueuedDeliveries } from "../store/webhook-deliveries.js";
import { webhooksBehind } from "../store/webhooks.js";
import type { DeliveryTask } from "./queue.js";

// Other processes write to the history too, so it is polled.
const POLL_MS = 500;

/** Turns one batch of each webhook's new history into jobs. Gives whether there was any to do. */
async function step(jobs: Jobs<DeliveryTask, Db>): Promise<boolean> {
  const { db } = jobs;
  const behind = await webhooksBehind(db);
  for (const webhook of behind) {
    const reading = { db, appId: webhook.appId };
    const entries = await historyAfter(reading, webhook.position, BATCH);
    const position = entries.at(-1)?.position ?? webhook.position;
    await addDeliveries(db, webhook, position, await eventsOf(reading, entries, webhook));
  }
  const unqueued = await unqueuedDeliveries(db);
  await Promise.all(
    unqueued.map(({ id, webhookId, appId }) =>
      jobs.add({ kind: "webhook", appId, webhookId, deliveryId: id }),
    ),
  );
  await markQueued(db, unqueued);
  return behind.length + unqueued.length > 0;
}

/** Queues each webhook's events as they enter the history. Gives the way to stop. */
export const followHistory = (jobs: Jobs<DeliveryTask, Db>, log: Logger) =>
  keepPolling({ what: "Outgoing events", intervalMs: POLL_MS, log }, () => step(jobs));
