// A subscription stores what its browser has been told. A job sends whatever is new beside that, so
// nothing is told twice, and news that is out of date by then is not told at all.
import type { Logger } from "pino";
import type { Feedback } from "../../../core/contract/records.js";
import { shorten } from "../../../core/text/escape.js";
import type { Handler } from "../../../runtime/jobs/definition.js";
import type { Jobs } from "../../../runtime/jobs/jobs.js";
import { keepPolling } from "../../../runtime/jobs/poll.js";
import type { Db } from "../../store/database.js";
import { progressOf } from "../../store/reports/progress.js";
import {
  deleteSubscription,
  markTold,
  selectSubscriptions,
  type Told,
} from "../../store/reports/push-subscriptions.js";
import { questionsOn } from "../../store/reports/questions.js";
import type { Sealer } from "../../store/sealing.js";
import type { ReadAccess } from "../../store/write.js";
import { CATALOGUES, type Language } from "../languages/index.js";
import type { PushTask } from "./queue.js";
import { sendPush, type Target } from "./send.js";

const POLL_MS = 1000;
const CHECKED_AT_ONCE = 10;
/** From the tester's last visit to the status page. */
const LONGEST_KEPT_MS = 180 * 86_400_000;

/** A report's newest open question, and the version with its fix that its tester can update to. */
export async function newsOf(reading: ReadAccess, report: Pick<Feedback, "id" | "status">) {
  const questions = await questionsOn(reading.db, [report.id]);
  const { fixedIn, isPrereleaseOnly } = await progressOf(reading, report);
  return {
    question: questions.findLast(({ answer }) => answer === null),
    version: isPrereleaseOnly ? null : fixedIn,
  };
}

type Subscriber = Awaited<ReturnType<ReturnType<typeof selectSubscriptions>["execute"]>>[number];

async function untold(db: Db, subscriber: Subscriber) {
  const { appId, feedbackId: id, status, title, toldAskedAt, toldVersion } = subscriber;
  const { question, version } = await newsOf({ db, appId }, { id, status });
  const lang = subscriber.language as Language;
  const messages = CATALOGUES[lang];
  const news: { told: Partial<Told>; message: object }[] = [];
  if (question && question.askedAt > toldAskedAt) {
    const body = `${title}\n${shorten(question.text, 200)}`;
    const message = { title: messages.reply.questionHeading, body, lang };
    news.push({ told: { toldAskedAt: question.askedAt }, message });
  }
  if (version && version !== toldVersion) {
    const message = { title: messages.status.fixedIn(version), body: title, lang };
    news.push({ told: { toldVersion: version }, message });
  }
  return news;
}

export function pushHandler(db: Db, sealer: Sealer, publicUrl: URL): Handler<PushTask> {
  return {
    async run({ subscriptionId: id }, run) {
      const subscriber = await selectSubscriptions(db)
        .where("pushSubscriptions.id", "=", id)
        .executeTakeFirst();
      if (!subscriber) return;
      const target = JSON.parse(sealer.open(subscriber.sealedTarget, id, "subscription")) as Target;
      for (const { told, message } of await untold(db, subscriber)) {
        const isThere = await run.waitFor(sendPush(sealer, publicUrl, target, message));
        if (!isThere) return deleteSubscription(db, id);
        await markTold(db, id, told);
      }
    },
  };
}

/**
 * Goes round the subscriptions, a few at a time, and queues those with news. A build can change what
 * many testers are told with no entry in any report's history. Gives the way to stop.
 */
export function watchForNews(jobs: Jobs<PushTask, Db>, log: Logger) {
  const { db } = jobs;
  // Adding a job again would cut short its wait for a retry.
  const queued = new Map<string, string>();
  let after = "";
  return keepPolling({ what: "Notifications", intervalMs: POLL_MS, log }, async () => {
    const subscribers = await selectSubscriptions(db)
      .where("pushSubscriptions.id", ">", after)
      .orderBy("pushSubscriptions.id")
      .limit(CHECKED_AT_ONCE)
      .execute();
    after = subscribers[CHECKED_AT_ONCE - 1]?.id ?? "";
    for (const subscriber of subscribers) {
      const { id, appId, feedbackId, createdAt } = subscriber;
      if (Date.now() - Date.parse(createdAt) > LONGEST_KEPT_MS) await deleteSubscription(db, id);
      const news = await untold(db, subscriber);
      const summary = JSON.stringify(news.map(({ told }) => told));
      if (news.length === 0) queued.delete(id);
      else if (queued.get(id) !== summary) {
        await jobs.add({ kind: "push", appId, feedbackId, subscriptionId: id });
        queued.set(id, summary);
      }
    }
    return false;
  });
}
