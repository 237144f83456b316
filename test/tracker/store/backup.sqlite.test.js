import { execFile } from "node:child_process";
import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  watch,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { cleanEnv, CLI, projectFile, startNode, until } from "../../support/process.js";
import { onCleanUp, scratchFolder } from "../../support/scratch.js";
import { startServer } from "../../support/server.js";
import { fileWith, freshTracker } from "../import/support.js";

const run = promisify(execFile);
const REPORTS = `title\n${Array.from({ length: 100 }, (_, n) => `Report ${n}\n`).join("")}`;

let server, live;
beforeAll(async () => {
  server = await startServer();
  live = await freshTracker(server.database);
  await live.import(REPORTS);
});

test("the manual's recipe backs up a running server, and restores it", async () => {
  const manual = readFileSync(projectFile("docs/data.md"), "utf8").split(
    "## Back up and restore",
  )[1];
  const [backUp, restore] = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => script);
  const [cwd, bin] = [scratchFolder(), scratchFolder()];
  symlinkSync(CLI, join(bin, "opentester-link"));
  const PATH = `${bin}:${process.env.PATH}`;
  const env = cleanEnv({ PATH, OPENTESTER_LINK_DATABASE: server.database });
  await run("sh", ["-ec", backUp + restore], { cwd, env });
  const restored = await freshTracker(join(cwd, "restored.sqlite"));
  expect(await restored.reports()).toHaveLength(100);
  expect(await restored.reports()).toEqual(await live.reports());
});

test("the file alone is whole within five seconds, also after another program wrote", async () => {
  const other = new Database(server.database);
  onCleanUp(() => other.close());
  other.exec("update feedback set description = 'Written last'");
  await until(
    async () => {
      const copy = join(scratchFolder(), "copy.sqlite");
      // Closing the file in this process would release its locks.
      await run("cp", [server.database, copy]);
      const database = new Database(copy);
      onCleanUp(() => database.close());
      const count = "select count(*) from feedback where description = 'Written last'";
      try {
        return database.prepare(count).pluck().get() === 100;
      } catch {
        return false;
      }
    },
    { timeoutMs: 5000 },
  );
});

/** Exports a folder's tracker.sqlite without the right to write there, which root too gives up. */
async function exportReadOnly(folder) {
  const before = readdirSync(folder);
  for (const name of before) chmodSync(join(folder, name), 0o400);
  chmodSync(folder, 0o500);
  onCleanUp(() => chmodSync(folder, 0o700));
  const [program, ...args] = [
    ...(process.getuid() === 0 ? ["setpriv", "--bounding-set", "-dac_override"] : []),
    ...[process.execPath, CLI, "export", "--database", join(folder, "tracker.sqlite")],
  ];
  const TMPDIR = scratchFolder();
  const { stderr } = await run(program, args, { env: cleanEnv({ TMPDIR }) });
  expect([readdirSync(folder), readdirSync(TMPDIR)]).toEqual([before, []]);
  return stderr;
}

test("a read-only database is exported, with the rows that a crash left in its log", async () => {
  const folder = scratchFolder();
  for (const suffix of ["", "-wal"]) {
    cpSync(server.database + suffix, join(folder, `tracker.sqlite${suffix}`));
  }
  expect(await exportReadOnly(folder)).toContain("100 reports");
});

test("a read-only database of an older release is exported", async () => {
  const folder = scratchFolder();
  const old = projectFile("test/upgrade/fixtures/0.1.0/sqlite/tracker.sqlite");
  cpSync(old, join(folder, "tracker.sqlite"));
  expect(await exportReadOnly(folder)).toContain("6 reports, 4 change requests");
});

test("an interrupted export leaves the older file, and nothing beside it", async () => {
  const big = await freshTracker();
  await big.import(`title\n${"A report\n".repeat(3000)}`);
  const description = "x".repeat(10_000);
  await big.inStore((db) => db.updateTable("feedback").set({ description }).execute());
  const output = fileWith("older", "backup.jsonl");
  const running = startNode([CLI, "export", "--database", big.database, "--output", output]);
  watch(dirname(output)).once("change", function () {
    this.close();
    running.stop("SIGINT");
  });
  expect((await running.exited).signal).toBe("SIGINT");
  expect(readdirSync(dirname(output))).toEqual(["backup.jsonl"]);
  expect(readFileSync(output, "utf8")).toBe("older");
});

test("the next export removes what a killed one left, and only that", async () => {
  const output = fileWith("older", "backup.jsonl");
  const kept = ["backup.jsonl.89abcdef.partial", "other.jsonl.0123abcd.partial"];
  for (const name of ["backup.jsonl.0123abcd.partial", ...kept]) {
    writeFileSync(join(dirname(output), name), "half");
  }
  const stillWritten = new Date(Date.now() + 3_600_000);
  utimesSync(join(dirname(output), kept[0]), stillWritten, stillWritten);
  await live.json("export", "--output", output);
  expect(readdirSync(dirname(output)).sort()).toEqual(["backup.jsonl", ...kept]);
});
