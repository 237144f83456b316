import { randomUUID } from "node:crypto";
import { historyOf } from "../../../src/tracker/store/history.js";
import { progressOf } from "../../../src/tracker/store/reports/progress.js";
import { addReply } from "../../../src/tracker/store/reports/tester-replies.js";
import { write } from "../../../src/tracker/store/write.js";
import { failureOf, openTestStore } from "../../support/trackers.js";
import { lifeOf } from "./life.js";

let store, own, reading, life, original, copy;

beforeAll(async () => (store = await openTestStore()));

beforeEach(async () => {
  own = await store.newApp();
  reading = { db: store.db, appId: own.app.id };
  life = lifeOf(own);
  original = await own.addReport({ title: "original" });
  copy = await own.addReport({ title: "copy" });
});

const update = (reports, fields) =>
  own.tracker.updateFeedback({ issueIds: reports.map(({ id }) => id), ...fields });
const mark = (report, of) => update([report], { duplicateOf: of.id });
const undo = (report) => update([report], { duplicateOf: "" });
const merge = async (number, ...reports) =>
  life.record(number, "merged", { references: [await life.file(...reports)] });

/** The original's status, the copy's, and what the agents are offered, with its duplicates. */
async function state() {
  const offered = (await life.offered()).map(({ title, duplicates }) => `${title}+${duplicates}`);
  return [await life.statusOf(original), await life.statusOf(copy), ...offered].join(" ");
}

test("a duplicate follows its original through a fix, a release, a revert and its revert", async () => {
  const fix = { references: [await life.file(original)] };
  await life.record(1, "open", fix);
  await mark(copy, original);
  expect(await state()).toBe("open open");
  expect(await progressOf(reading, copy)).toMatchObject({ step: "beingFixed" });
  await life.record(1, "merged", fix);
  await life.release(1, [1]);
  expect(await state()).toBe("fixed fixed");
  expect(await progressOf(reading, { ...copy, status: "fixed" })).toMatchObject({ fixedIn: "1.0" });
  await life.record(2, "merged", { reverts: [1] });
  expect(await state()).toBe("open open original+1");
  await life.record(3, "merged", { reverts: [2] });
  expect(await state()).toBe("fixed fixed");
  const fixed = (await historyOf(reading, [copy.id])).at(-1);
  expect(fixed).toMatchObject({ action: "feedback.fixed", details: { duplicateOf: original.id } });
});

test("a late copy is fixed at once, and its tester's 'still happens' brings the original back", async () => {
  await merge(1, original);
  await mark(copy, original);
  expect(await state()).toBe("fixed fixed");
  const reply = { answer: "stillHappens", appVersion: "2.0", text: "Again" };
  await write({ ...reading, actor: "tester" }, (writing) =>
    addReply(writing, copy.id, { reply, attachments: [], nonce: randomUUID() }),
  );
  expect(await state()).toBe("open open original+1");
  expect(await life.offered()).toMatchObject([
    { stillHappens: { text: "Again" }, notes: [{ issueId: copy.id, author: "tester" }] },
  ]);
});

test("undoing gives back the report's own status, and never 'fixed'", async () => {
  await update([copy], { status: "confirmed" });
  await mark(copy, original);
  await merge(1, original);
  await undo(copy);
  expect(await state()).toBe("fixed confirmed copy+0");
  await update([copy], { status: "fixed" });
  await mark(copy, original);
  await update([copy], { duplicateOf: null });
  expect(await state()).toBe("fixed open copy+0");
});

test("a duplicate's own change request counts for the original, until the mark is undone", async () => {
  const changeRequestId = await life.file(copy);
  await mark(copy, original);
  expect(await state()).toBe("open open");
  await life.record(1, "merged", { references: [changeRequestId] });
  expect(await state()).toBe("fixed fixed");
  await undo(copy);
  expect(await state()).toBe("open fixed original+0");
});

test("one change request for both fixes both after an undo, and its revert reopens both", async () => {
  await mark(copy, original);
  await merge(1, original, copy);
  await undo(copy);
  expect(await state()).toBe("fixed fixed");
  await life.record(2, "merged", { reverts: [1] });
  expect(await state()).toBe("open open copy+0 original+0");
});

test("a duplicate's old fix neither fixes nor hides a new original", async () => {
  await merge(1, copy);
  await mark(copy, original);
  await life.release(1, [1]);
  expect(await state()).toBe("open open original+1");
});

test("undoing a mistaken mark gives a report its own fix back", async () => {
  await merge(1, copy);
  await mark(copy, original);
  await undo(copy);
  expect(await state()).toBe("open fixed original+0");
});

test.each([
  ["2.0", "open open original+1"],
  ["1.0", "fixed fixed"],
  ["", "fixed fixed"],
])("a duplicate from version '%s' of a report that 2.0 fixed", async (appVersion, expected) => {
  await life.release(1, []);
  await merge(1, original);
  await life.release(2, [1]);
  await store.db.updateTable("feedback").set({ appVersion }).where("id", "=", copy.id).execute();
  await mark(copy, original);
  expect(await state()).toBe(expected);
});

test("a fix that waited for a duplicate's review marks the original when the mark is undone", async () => {
  await life.record(1, "open", { references: [await life.file(copy)] });
  await mark(copy, original);
  await merge(2, original);
  expect(await state()).toBe("open open");
  await undo(copy);
  expect(await state()).toBe("fixed open");
});

test("a duplicate cannot be closed without its original", async () => {
  await mark(copy, original);
  expect(await failureOf(life.setStatus(copy, "closed"))).toMatchObject({ code: "conflict" });
  const both = { status: "closed", duplicateOf: original.id };
  expect(await failureOf(update([copy], both))).toMatchObject({ code: "invalid_input" });
  await update([copy], { status: "confirmed" });
  expect(await state()).toBe("confirmed confirmed original+1");
  await update([copy, original], { status: "closed" });
  expect(await state()).toBe("closed closed");
});

test("there are no chains and no circles", async () => {
  const [third, fourth] = [await own.addReport(), await own.addReport({ title: "fourth" })];
  await mark(copy, original);
  expect((await mark(third, copy)).feedback[0].duplicateOf).toBe(original.id);
  expect(await failureOf(mark(original, copy))).toMatchObject({ code: "conflict" });
  expect(await failureOf(mark(copy, copy))).toMatchObject({ code: "invalid_input" });
  await update([fourth], { status: "confirmed" });
  await mark(original, fourth);
  expect(await state()).toBe("confirmed confirmed fourth+3");
});

test("a repeat writes nothing, and another app's report changes none", async () => {
  const input = { duplicateOf: original.id, note: "The same stack trace." };
  await update([copy], input);
  const history = await historyOf(reading, [copy.id]);
  await update([copy], input);
  expect(await historyOf(reading, [copy.id])).toEqual(history);

  const foreign = await (await store.newApp()).addReport();
  for (const call of [
    () => mark(original, foreign),
    () => update([original, foreign], { status: "closed" }),
  ])
    expect(await failureOf(call())).toMatchObject({ code: "not_found" });
  expect(await state()).toBe("open open original+1");
});
