import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { freshSqlite } from "../test/support/database.js";
import { runCli } from "../test/support/process.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";
import { peakMegabytes, ratio, reportPeak, time } from "./measure.js";

const report = (n) => ({
  title: `Draft ${n} is lost offline`,
  kind: n % 4 ? "bug" : "feedback",
  description: `下書き ${n} が消えました。 ${"The form is empty when I come back to it. ".repeat(6)}`,
  stepsToReproduce: "1. Go offline\n2. Type a draft\n3. Switch apps",
  appVersion: `2.${n % 30}.0`,
  email: `tester${n}@example.com`,
  createdAt: new Date(Date.UTC(2026, 0, 1) + n * 60_000).toISOString(),
});

const csvLine = (cells) => `${cells.map((cell) => `"${cell}"`).join()}\r\n`;
const FORMATS = {
  CSV: {
    start: csvLine(Object.keys(report(0))),
    row: (n) => csvLine(Object.values(report(n))),
    end: "",
  },
  "one JSON array": {
    start: "[",
    row: (n) => (n ? "," : "") + JSON.stringify(report(n)),
    end: "]",
  },
};

function writeFile({ start, row, end }, rows) {
  const path = join(scratchFolder(), "reports");
  const file = openSync(path, "w");
  writeSync(file, start);
  for (let n = 0; n < rows; n++) writeSync(file, row(n));
  writeSync(file, end);
  closeSync(file);
  return path;
}

/** Runs the built CLI, and fails unless it says that it handled every row. */
async function measured(args, rows) {
  let result;
  const ms = await time(async () => (result = await runCli(args, { env: reportPeak })));
  if (result.code !== 0 || !result.stdout.includes(` ${rows} reports`)) {
    throw new Error(result.stdout + result.stderr);
  }
  return { ms, megabytes: peakMegabytes(result.stderr) };
}

export default async function importBench() {
  const results = [];
  const memory = (name, value) => results.push({ name, value, unit: "MB", atMost: 300 });
  let database;
  try {
    for (const [name, format] of Object.entries(FORMATS)) {
      let peak = 0;
      const importing = (rows) => {
        const file = writeFile(format, rows);
        return async () => {
          database = freshSqlite();
          const run = await measured(["feedback", "import", file, "--database", database], rows);
          peak = Math.max(peak, run.megabytes);
          return run.ms;
        };
      };
      const value = await ratio(importing(100_000), importing(10_000), 3);
      results.push({ name: `import 100,000 rows / 10,000, ${name}`, value, unit: "x", atMost: 12 });
      memory(`import 100,000 rows, ${name}: peak memory`, peak);
    }
    const file = join(scratchFolder(), "export.jsonl");
    const exported = await measured(["export", "--output", file, "--database", database], 100_000);
    memory("export 100,000 reports: peak memory", exported.megabytes);
    const restored = await measured(["restore", file, "--database", freshSqlite()], 100_000);
    memory("restore 100,000 reports: peak memory", restored.megabytes);
    return results;
  } finally {
    await cleanUp();
  }
}
