import { copyFileSync, readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { findApp } from "../../src/tracker/store/access/apps.js";
import { storeTracker } from "../../src/tracker/store/operations/tracker.js";
import { freshDatabase } from "../support/database.js";
import { query } from "../support/postgres.js";
import { projectFile } from "../support/process.js";
import { openTestStore } from "../support/trackers.js";
import { lifeOf, REPOSITORY } from "../tracker/store/life.js";

const DIALECT = process.env.TEST_DATABASE ?? "sqlite";
const fixture = (name) => projectFile(`test/upgrade/fixtures/0.1.0/${DIALECT}/${name}`);
const COMPLETED = "2026-01-01T00:00:59.999Z";

/** The first release's database, whose one link may have been completed, and its report then changed. */
async function upgraded(completion) {
  const schema = DIALECT === "postgres" ? "opentester_link." : "";
  const changes = completion
    ? `update ${schema}"changeRequests" set "completedAt" = '${COMPLETED}' where "pullRequestUrl" is not null;
       update ${schema}feedback set status = '${completion.status}', "updatedAt" = '${completion.at}'
       where title like '%linked'`
    : "select 1";
  const database = await freshDatabase();
  if (DIALECT === "postgres") {
    await query(database, readFileSync(fixture("dump.sql"), "utf8"));
    await query(database, changes);
  } else {
    copyFileSync(fixture("tracker.sqlite"), database);
    new Database(database).exec(changes).close();
  }
  const { db } = await openTestStore(database);
  const tracker = storeTracker(db, await findApp(db, "default"));
  const { changeRequests } = await tracker.listChangeRequests({});
  const { id, issueIds } = changeRequests.find(({ pullRequestUrl }) => pullRequestUrl);
  const life = lifeOf({ tracker, id: database });
  async function state() {
    const isOffered = (await life.offered()).some((report) => report.id === issueIds[0]);
    return [await life.stageOf(id), await life.statusOf({ id: issueIds[0] }), isOffered];
  }
  return { life, tracker, id, state, stages: changeRequests.map(({ stage }) => stage) };
}

test("an older link is in review until a sweep reads it, and an old merge marks nothing", async () => {
  const { life, tracker, id, state, stages } = await upgraded();
  expect(stages).toEqual(["waiting", "waiting", "waiting", "in_review"]);
  expect((await tracker.getHistory(REPOSITORY)).pullRequests).toEqual([
    { number: 1, why: "unrecorded" },
  ]);
  await life.record(1, "merged", { references: [id], old: true });
  await life.release(1, [1], { markFixed: true });
  expect(await state()).toEqual(["released", "open", false]);
  await life.record(1, "merged", { references: [id] });
  expect(await state()).toEqual(["released", "fixed", false]);
});

test.each([
  [true, ["abandoned", "open", true]],
  [false, ["merged", "fixed", false]],
])(
  "an older link that the body lacks, where our comment recorded it: %s",
  async (isRecorded, expected) => {
    const { life, id, state } = await upgraded();
    const named = { references: [], parts: [], commanded: [], recorded: isRecorded ? [id] : [] };
    await life.record(1, "merged", { named });
    expect(await state()).toEqual(expected);
  },
);

test.each([
  ["it marked", "fixed", "2026-01-01T00:01:00.004Z", "open"],
  ["a person marked later", "fixed", "2026-01-02T00:00:00.000Z", "open"],
  ["a person reopened", "confirmed", "2026-01-02T00:00:00.000Z", "confirmed"],
])("a completed link, with a report that %s", async (_, status, at, afterRevert) => {
  const { life, id, state } = await upgraded({ status, at });
  const merged = ["merged", status, status !== "fixed"];
  expect(await state()).toEqual(merged);
  await life.record(1, "merged", { references: [id] });
  expect(await state()).toEqual(merged);
  await life.record(2, "merged", { reverts: [1] });
  expect(await state()).toEqual(["reverted", afterRevert, afterRevert !== "fixed"]);
});
