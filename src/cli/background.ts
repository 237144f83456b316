import type { Logger } from "pino";
import type { OutgoingEvent } from "../contract/events.js";
import type { ServeSettings } from "../settings/groups.js";
import { prune } from "../store/retention.js";
import { sealer } from "../store/sealing.js";
import { pathOfEvent } from "../web/paths.js";
import { deliveryHandler } from "../webhooks/delivery.js";
import { followHistory } from "../webhooks/follow-history.js";
import type { Queues } from "./queues.js";

const DAY_MS = 86_400_000;

/** Starts the jobs that need no GitHub App: outgoing events and housekeeping. */
export async function startBackgroundWork(
  { webhooks, housekeeping }: Queues,
  settings: ServeSettings,
  log: Logger,
): Promise<void> {
  if (settings.workers === 0) return;
  const [{ db }, options] = [webhooks, { ...settings, log }];
  const publicUrl = settings["public-url"];
  const pageOf = (event: OutgoingEvent) => publicUrl && new URL(pathOfEvent(event), publicUrl).href;
  await webhooks.work(deliveryHandler(db, sealer(settings["encryption-key"]), pageOf), options);
  webhooks.onDrain(followHistory(webhooks, log));

  await housekeeping.work({ run: () => prune(db, settings["history-days"]) }, options);
  const task = { kind: "retention" } as const;
  await housekeeping.every({ name: task.kind, intervalMs: DAY_MS, task }, log);
}
