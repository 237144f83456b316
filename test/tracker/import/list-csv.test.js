import { parse } from "csv-parse/sync";
import { findApp } from "../../../src/tracker/store/access/apps.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { freshTracker } from "./support.js";

const AWKWARD = [
  "=1+1",
  "+1",
  "- item",
  "@SUM(A1)",
  "＝1",
  " =1",
  "\t=1",
  "\r\n=1",
  "'=1",
  "'quoted'",
  ' a,"b"\r\nc ',
  "下書き 초안 e\u0301\u00a0",
];
const csvOf = async (tracker, ...flags) =>
  (await tracker.run(["feedback", "list", "--csv", ...flags])).stdout;
const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

let tracker, csv;
beforeAll(async () => {
  tracker = await freshTracker();
  // These share one time, and span several batches.
  await tracker.import(
    `title,kind\n${Array.from({ length: 450 }, (_, n) => `R${n},${n % 2 ? "bug" : "feedback"}\n`).join("")}`,
  );
  await tracker.inStore(async (db) => {
    const app = await findApp(db, "default");
    for (const text of AWKWARD)
      await storeTracker(db, app).addFeedback({ title: text, description: text });
  });
  csv = await csvOf(tracker);
});

test("every report is there, marked as UTF-8, and no cell is a formula", () => {
  expect(csv).toMatch(/^\ufeffid,kind,status,title,.*,updatedAt,pullRequestUrl,releasedIn\r\n/);
  const rows = rowsOf(csv);
  expect(rows).toHaveLength(450 + AWKWARD.length);
  expect(rows.flatMap(Object.values).filter((cell) => /^(\s*[=+\-@＝]|[\t\r])/.test(cell))).toEqual(
    [],
  );
  expect(rows.map(({ title }) => title)).toContain("'=1+1");
});

test("filters, --offset and any --limit apply", async () => {
  const rows = rowsOf(
    await csvOf(tracker, "--kind", "feedback", "--offset", "1", "--limit", "210"),
  );
  expect(rows.map(({ title }) => title)).toEqual(
    Array.from({ length: 210 }, (_, n) => `R${446 - 2 * n}`),
  );
  expect(await tracker.run(["feedback", "list", "--csv", "--kind", "bugs"])).toMatchObject({
    code: 2,
    stdout: "",
  });
});

test("it imports as the same records in the same order", async () => {
  const copy = await freshTracker();
  await copy.import(csv);
  expect(await csvOf(copy)).toBe(csv);
});

test("it adds nothing to its own app, and is copied to another once", async () => {
  expect((await tracker.import(csv)).imported).toBe(0);
  await tracker.json("app", "create", "other");
  expect((await tracker.import(csv, "--app", "other")).imported).toBe(450 + AWKWARD.length);
  expect((await tracker.import(csv, "--app", "other")).imported).toBe(0);
  expect(await csvOf(tracker)).toBe(csv);
});
