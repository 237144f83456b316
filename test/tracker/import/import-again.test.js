import { readFileSync, writeFileSync } from "node:fs";
import { withApp } from "../../../src/apps/cli/shared/connect.js";
import { readReports } from "../../../src/tracker/import/reports.js";
import { importFeedback } from "../../../src/tracker/store/import/import-feedback.js";
import { freshSqlite } from "../../support/database.js";
import { projectFile } from "../../support/process.js";
import { SHEETS } from "../../upgrade/imported-sheets.js";
import { freshTracker } from "./support.js";

/** Imports in this process, and gives the titles of the reports that were added. */
async function added(tracker, content, { path, ...options } = {}) {
  const before = (await tracker.reports()).length;
  const { reports } = readReports(() => [Buffer.from(content)], {
    timeZone: "Asia/Tokyo",
    ...options,
  });
  await withApp({ database: tracker.database, app: "default" }, (store, app) =>
    importFeedback(store, app.id, reports, { dryRun: false, path }),
  );
  return (await tracker.reports()).slice(before).map(({ title }) => title);
}

const sheet =
  (header) =>
  (...rows) =>
    [header, ...rows].join("\n");
const [jira, numbered, dated] = ["Issue key,Summary", "#,Subject", "#,Subject,Created"].map(sheet);

test.each([
  ["a tracker's row that was edited", jira("APP-1,Crash"), jira("APP-1,Crash on login"), []],
  ["another issue with the same words", jira("APP-1,Crash"), jira("APP-9,Crash"), ["Crash"]],
  ["another tool's APP-1", jira("APP-1,Crash"), "キー,件名\nAPP-1,遅い", ["遅い"]],
  ["the same export in another language", jira("APP-1,Crash"), "課題キー,要約\nAPP-1,Crash", []],
  ["the same rows without their keys", jira("APP-1,Crash"), "title\nCrash", []],
  ["another file's row 7", numbered("7,Crash"), numbered("7,Slow"), ["Slow"]],
  [
    "a file that shares one row of three",
    numbered("1,Crash", "2,a", "3,b"),
    numbered("1,Crash", "2,c", "3,d"),
    ["c", "d"],
  ],
  [
    "a later copy with an edit",
    numbered("7,Crash", "8,Slow"),
    numbered("9,New", "8,Very slow", "7,Crash"),
    ["New"],
  ],
  [
    "a sheet that was numbered anew",
    numbered("1,a", "2,b", "3,c", "4,d"),
    numbered("1,a", "2,b", "3,c", "4,New", "5,d"),
    ["New"],
  ],
  [
    "a number that is used again on another day",
    dated("1,a,2026-03-14", "2,b,2026-03-14"),
    dated("1,a,2026-03-14", "2,c,2026-03-15"),
    ["c"],
  ],
])("after a first file, %s adds only what is new", async (_, first, second, titles) => {
  const tracker = await freshTracker();
  await added(tracker, first);
  expect(await added(tracker, second)).toEqual(titles);
  expect(await added(tracker, second)).toEqual([]);
  expect(await added(tracker, first)).toEqual([]);
});

test("a file's path or --source tells whose numbers it has, where its rows cannot", async () => {
  const tracker = await freshTracker();
  await added(tracker, numbered("7,Crash"), { path: "/issues.csv" });
  expect(await added(tracker, numbered("7,Crash!"), { path: "/issues.csv" })).toEqual([]);
  await added(tracker, numbered("1,a", "2,b"), { path: "/sheet.csv" });
  expect(await added(tracker, numbered("1,c", "2,d"), { path: "/sheet.csv" })).toEqual(["c", "d"]);
  await added(tracker, numbered("1,e", "2,f"), { source: "redmine" });
  expect(await added(tracker, numbered("1,g", "2,h"), { source: "redmine" })).toEqual([]);
});

test("of two issues with the same words, the new one comes in with its own status", async () => {
  const tracker = await freshTracker();
  const withStatus = sheet("Issue key,Summary,Status");
  await added(tracker, withStatus("APP-1,Crash,Done"));
  await added(tracker, withStatus("APP-2,Crash,Open", "APP-1,Crash,Done"));
  expect(await tracker.reports()).toMatchObject([{ status: "fixed" }, { status: "open" }]);
});

test("sheets that release 0.1.0 imported add nothing, and their keys count from then on", async () => {
  const released = await freshTracker(freshSqlite());
  const fixture = projectFile("test/upgrade/fixtures/0.1.0/sqlite/imported.sqlite");
  writeFileSync(released.database, readFileSync(fixture));
  const tracker = await freshTracker();
  await tracker.run(["restore", "-"], { input: (await released.run(["export"])).stdout });
  expect(await tracker.reports()).toHaveLength(9);

  for (const { content, flags = [] } of Object.values(SHEETS)) {
    expect(await added(tracker, content)).toEqual([]);
    if (flags[0] === "--map")
      expect(await added(tracker, content, { map: [flags[1]] })).toEqual([]);
  }
  const { content } = SHEETS["a key, a version and a resolution"];
  expect(await added(tracker, content.replace("Lost draft", "Drafts vanish"))).toEqual([]);
});
