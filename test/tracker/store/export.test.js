import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { withStore } from "../../../src/apps/cli/shared/connect.js";
import { writeToFile } from "../../../src/apps/cli/shared/write-stream.js";
import { findApp } from "../../../src/tracker/store/access/apps.js";
import { readExport, writeExport } from "../../../src/tracker/store/backup/export-format.js";
import { exportStore } from "../../../src/tracker/store/backup/export.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { freshSqlite } from "../../support/database.js";
import { scratchFolder } from "../../support/scratch.js";
import { fileWith, freshTracker } from "../import/support.js";
import { fullTracker, isLeftOut, tablesOf } from "./full-store.js";

let tracker;
beforeAll(async () => (tracker = await fullTracker()));

test("every table and column is exported, or left out on purpose", async () => {
  const stored = Object.entries(await tracker.inStore(tablesOf))
    .filter(([table]) => !isLeftOut(table))
    .flatMap(([table, columns]) => columns.map((name) => `${table}.${name}`))
    .filter((column) => !isLeftOut(column));
  const lines = (await tracker.run(["export"])).stdout.trim().split("\n").slice(1, -1);
  const exported = lines
    .map((line) => JSON.parse(line))
    .flatMap(({ table, row }) => Object.keys(row).map((name) => `${table}.${name}`));
  expect([...new Set(exported)].sort()).toEqual(stored.sort());
});

test("megabytes of binary data come back as they were", async () => {
  const rows = [randomBytes(5_000_000), Buffer.alloc(0), randomBytes(3)].map((data) => ({ data }));
  const text = writeExport({ schema: 4, batches: [{ table: "feedback", rows }] });
  const read = [];
  for await (const batch of (await readExport(text)).batches) read.push(...batch.rows);
  expect(read.map(({ data }, n) => data.equals(rows[n].data))).toEqual([true, true, true]);
});

test("--output replaces a file with one that is the owner's alone, and holds no token", async () => {
  const output = fileWith("older", "backup.jsonl");
  const { stdout, stderr } = await tracker.run(["export", "--output", output]);
  expect(stdout).toContain("Exported 2 apps, 452 reports, 1 change request, 1 token, 1 binding");
  expect(stderr).toMatch(/stay encrypted.*Move the encryption key too/);
  expect(statSync(output).mode & 0o777).toBe(0o600);
  expect(readFileSync(output, "utf8")).toMatch(/^{"format":"opentester-link-export","version":2,/);
  expect(readFileSync(output, "utf8")).not.toContain(tracker.token);
});

test("an export that fails leaves the older file, and nothing beside it", async () => {
  const output = fileWith("older", "backup.jsonl");
  async function* failing() {
    yield "half";
    throw new Error("The database went away");
  }
  await expect(writeToFile(output, failing())).rejects.toThrow("went away");
  expect(readFileSync(output, "utf8")).toBe("older");
  expect(readdirSync(dirname(output))).toEqual(["backup.jsonl"]);
});

test("what is written during an export is not held up, and is not in it", async () => {
  const busy = await freshTracker();
  await busy.import("title\nBefore\n");
  let text = "";
  await withStore(busy, (store) =>
    exportStore(store, async (chunks) => {
      for await (const chunk of chunks) {
        text += chunk;
        await busy.inStore(async (db) =>
          storeTracker(db, await findApp(db, "default")).addFeedback({ title: "During" }),
        );
        if (text.includes("During")) break;
      }
    }),
  );
  expect(text).toContain("Before");
  expect(text).not.toContain("During");
});

test("a mistyped path costs neither the backup nor the database", async () => {
  const local = await freshTracker(freshSqlite());
  const output = fileWith("older", "backup.jsonl");
  expect((await local.run(["export", "-o", output])).stderr).toMatch(/There is no database at/);
  expect([existsSync(local.database), readFileSync(output, "utf8")]).toEqual([false, "older"]);
  await local.import("title\nKept\n");
  expect((await local.run(["export", "-o", local.database])).stderr).toMatch(/the database itself/);
  const nowhere = join(scratchFolder(), "no", "backup.jsonl");
  expect((await local.run(["export", "-o", nowhere])).stderr).toMatch(/^error: Cannot write/);
  expect(await local.reports()).toHaveLength(1);
});
