import type { Logger } from "pino";
import type { OutgoingEvent } from "../../../core/contract/events.js";
import type { ServeSettings } from "../../../runtime/settings/groups.js";
import { prune } from "../../../tracker/store/access/retention.js";
import { discardKilledImport } from "../../../tracker/store/import/pending.js";
import { sealer } from "../../../tracker/store/sealing.js";
import { pathOfEvent } from "../../../tracker/web/http/paths.js";
import { pushHandler, watchForNews } from "../../../tracker/web/push/notify.js";
import { deliveryHandler } from "../../../tracker/webhooks/delivery.js";
import { followHistory } from "../../../tracker/webhooks/follow-history.js";
import type { Queues } from "../shared/queues.js";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Starts the jobs that need no GitHub App: outgoing events, notifications and housekeeping. */
export async function startBackgroundWork(
  { webhooks, push, housekeeping }: Queues,
  settings: ServeSettings,
  log: Logger,
): Promise<void> {
  if (settings.workers === 0) return;
  const [{ db }, options] = [webhooks, { ...settings, log }];
  const publicUrl = settings["public-url"];
  const pageOf = (event: OutgoingEvent) => publicUrl && new URL(pathOfEvent(event), publicUrl).href;
  const seals = sealer(settings["encryption-key"]);
  await webhooks.work(deliveryHandler(db, seals, pageOf), options);
  webhooks.onDrain(followHistory(webhooks, log));
  await push.work(pushHandler(db, seals, new URL(publicUrl ?? "http://127.0.0.1")), options);
  push.onDrain(watchForNews(push, log));

  const chores = {
    retention: { intervalMs: DAY_MS, run: () => prune(db, settings["history-days"]) },
    "killed-import": { intervalMs: HOUR_MS, run: () => discardKilledImport(db) },
  };
  await housekeeping.work({ run: ({ kind }) => chores[kind].run() }, options);
  for (const kind of ["retention", "killed-import"] as const) {
    const { intervalMs } = chores[kind];
    await housekeeping.every({ name: kind, intervalMs, task: { kind } }, log);
  }
}
