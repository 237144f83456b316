import { setTimeout as sleep } from "node:timers/promises";
import { addFeedbackInput } from "../../../src/core/contract/inputs.js";
import { historyAfter, historyOf } from "../../../src/tracker/store/history.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { insertFeedback } from "../../../src/tracker/store/reports/feedback.js";
import { write } from "../../../src/tracker/store/write.js";
import { failureOf, openTestStore, pullRequest, workOn } from "../../support/trackers.js";

let store, own, reading;

beforeAll(async () => (store = await openTestStore()));

beforeEach(async () => {
  own = await store.newApp();
  reading = { db: store.db, appId: own.app.id };
});

test("each change is one entry with its actor, and a repeat or a refusal is none", async () => {
  const agent = storeTracker(store.db, own.app, "token:agent");
  const report = await own.addReport();
  await (await store.newApp()).addReport();
  const work = workOn([report]);
  for (let repeat = 0; repeat < 2; repeat++) {
    await own.tracker.setFeedbackStatus({ issueId: report.id, status: "confirmed" });
    const { id } = (await agent.createChangeRequest(work)).changeRequest;
    await agent.attachPullRequest({ changeRequestId: id, url: pullRequest(1) });
    await failureOf(agent.attachPullRequest({ changeRequestId: id, url: pullRequest(2) }));
  }
  for (const status of ["closed", "open"])
    await agent.setFeedbackStatus({ issueId: report.id, status });
  const entries = await historyAfter(reading, 0, 100);
  expect(entries.map(({ position, actor, action }) => `${position} ${actor} ${action}`)).toEqual([
    "1 local feedback.created",
    "2 local feedback.confirmed",
    "3 token:agent change_request.created",
    "4 token:agent change_request.in_review",
    "5 token:agent feedback.closed",
    "6 token:agent feedback.reopened",
  ]);
  expect(entries[0]).toMatchObject({ recordId: report.id, at: report.createdAt });
  expect(await historyOf(reading, [report.id])).toEqual(
    [0, 1, 4, 5].map((index) => entries[index]),
  );
});

test("a change that is rolled back leaves no entry", async () => {
  const failing = store.db.transaction().execute(async (tx) => {
    await storeTracker(tx, own.app).addFeedback({ title: "Undone" });
    throw new Error("A later step failed");
  });
  await expect(failing).rejects.toThrow("later step");
  expect(await historyAfter(reading, 0, 100)).toEqual([]);
});

test("a reader that follows the history misses no change that commits late", async () => {
  await own.addReport();
  const fields = addFeedbackInput.parse({ title: "Slow" });
  const slow = write({ ...reading, actor: "tester" }, async (writing) => {
    await insertFeedback(writing, fields);
    await sleep(200);
  });
  let writing = true;
  const writers = Promise.all([slow, sleep(50).then(() => own.addReport())]).finally(
    () => (writing = false),
  );
  const followed = [];
  const follow = async () =>
    followed.push(...(await historyAfter(reading, followed.at(-1)?.position ?? 0, 100)));
  while (writing) await follow().then(() => sleep(10));
  await writers;
  await follow();
  expect(followed.map(({ position }) => position)).toEqual([1, 2, 3]);
  expect(followed.filter(({ actor }) => actor === "tester")).toHaveLength(1);
});
