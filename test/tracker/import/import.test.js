import { truncateSync } from "node:fs";
import { withApp } from "../../../src/apps/cli/shared/connect.js";
import { importFeedback } from "../../../src/tracker/store/import/import-feedback.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { notesOn } from "../../../src/tracker/store/reports/notes.js";
import { fileWith, freshTracker, read } from "./support.js";

const SHEET = `Title,Status,Version,Created,Email
The draft is lost,Open,1.10,2026-03-14T10:20:30Z,mina@example.com
Slow start,Resolved,1.9,2026-03-15T08:00:59Z,ren@example.com
`;
const manyRows = (count) =>
  `title,kind\n${Array.from({ length: count }, (_, n) => `Report ${n},bug\n`).join("")}`;

test("a dry run shows what the import then stores", async () => {
  const tracker = await freshTracker();
  const args = ["feedback", "import", fileWith(SHEET)];
  const dry = await tracker.run([...args, "--dry-run"]);
  expect(dry.stdout).toMatch(
    /Left out: "Email"\.\n.*\n2026-03-14T10:20:30.000Z +bug +open +The draft is lost\n/,
  );
  expect(dry.stdout).toContain("Would import 2 reports.");
  expect(await tracker.reports()).toEqual([]);

  expect((await tracker.run(args)).stdout).toContain("Imported 2 reports.");
  expect((await tracker.json("feedback", "list")).feedback).toMatchObject([
    { title: "Slow start", status: "fixed", createdAt: "2026-03-15T08:00:59.000Z" },
    { title: "The draft is lost", status: "open", appVersion: "1.10", description: "" },
  ]);
  expect(JSON.stringify(await tracker.reports())).not.toContain("example.com");
});

test("the summary says what was guessed, shortened and skipped, and notes hold the rest", async () => {
  const tracker = await freshTracker();
  const content = `Status,Your feedback\nShipped,Slow. ${"a".repeat(10_000)}\nOpen,\n`;
  const { stdout } = await tracker.run(["feedback", "import", fileWith(content)]);
  expect(stdout).toMatch(
    /"Shipped" in "Status" as open \(1\)[^]*1 title .*"Your feedback"[^]*text of 1 report[^]*Skipped 1 row.*\nImported 1 report\.\n$/,
  );
  const [{ id }] = await tracker.reports();
  expect(await tracker.inStore((db) => notesOn(db, id))).toMatchObject([
    { author: "import", text: "description, continued:\naaaaaa" },
  ]);
  expect(await tracker.import(content, "--map-value", "Shipped=fixed")).toMatchObject({
    rows: 2,
    imported: 0,
    duplicates: 1,
    skipped: 1,
    unknownValues: [],
  });
});

test("a file that was triaged, saved by Excel, sorted and added to brings only its new rows", async () => {
  const tracker = await freshTracker();
  await tracker.import(SHEET);
  const [first] = await tracker.reports();
  await tracker.json("feedback", "set-status", first.id, "closed");
  const before = await tracker.reports();
  const resaved = `Created;Title;Status;Version\r
15.03.2026 09:00;Slow start;Closed;1,9\r
14.03.2026 11:20;The draft is lost;Confirmed;1,1\r
21.03.2026 11:20;The draft is lost;Open;1,1\r
`;
  expect(await tracker.import(resaved, "--time-zone", "Europe/Berlin")).toMatchObject({
    rows: 3,
    imported: 1,
    duplicates: 2,
  });
  expect(await tracker.reports()).toMatchObject([
    ...before,
    { createdAt: "2026-03-21T10:20:00.000Z" },
  ]);
});

test("identical rows are separate reports, each imported once and into each app", async () => {
  const tracker = await freshTracker();
  expect((await tracker.import("title\nCrash\nCrash\n")).imported).toBe(2);
  expect((await tracker.import("title\nCrash\nCrash\nCrash\n")).imported).toBe(1);
  await tracker.json("app", "create", "other");
  expect((await tracker.import("title\nCrash\n", "--app", "other")).imported).toBe(1);
});

test("one bad row at the end stores nothing, and progress was shown", async () => {
  const tracker = await freshTracker();
  const { code, stderr } = await tracker.run(["feedback", "import", "-"], {
    input: `${manyRows(10_000)}a\0b,bug\n`,
  });
  expect(code).toBe(1);
  expect(stderr).toBe(
    "Checked 10000 rows…\nerror: Row 10002: title must not hold NUL or half of a surrogate pair; remove it. Nothing was imported.\n",
  );
  expect(await tracker.reports()).toEqual([]);
});

test("two imports at once store each row once, in the file's order", async () => {
  const tracker = await freshTracker();
  const results = await Promise.all([tracker.import(manyRows(450)), tracker.import(manyRows(450))]);
  expect(results[0].imported + results[1].imported).toBe(450);
  const titles = (await tracker.reports()).map(({ title }) => title);
  expect(titles).toEqual(Array.from({ length: 450 }, (_, n) => `Report ${n}`));
});

test("others can write while a file is being checked, and see none of it", async () => {
  const tracker = await freshTracker();
  const { reports } = await read(manyRows(450));
  await withApp({ database: tracker.database, app: "default" }, async (store, app) => {
    async function* interrupted() {
      yield* reports.map((report, position) => ({ ...report, position }));
      await tracker.inStore((db) => storeTracker(db, app).addFeedback({ title: "Meanwhile" }));
      expect(await tracker.reports()).toMatchObject([{ title: "Meanwhile" }]);
    }
    expect(await importFeedback(store, app.id, interrupted(), { dryRun: false })).toMatchObject({
      imported: 450,
    });
  });
});

test("a file over 100 MB, a missing one and a wrong option are refused", async () => {
  const tracker = await freshTracker();
  const large = fileWith("title\n");
  truncateSync(large, 100 * 1024 * 1024 + 1);
  const outcome = async (...args) => {
    const { code, stderr } = await tracker.run(["feedback", "import", ...args]);
    return `${code} ${stderr}`;
  };
  expect(await outcome(large)).toMatch(/^1 error: The file is larger than 100 MB/);
  expect(await outcome(`${large}.gone`)).toMatch(/^1 error: Cannot read .*no such file/);
  expect(await outcome(fileWith(SHEET), "--map", "Email=description")).toMatch(/^2 .*never stored/);
});
