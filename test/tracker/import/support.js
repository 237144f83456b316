import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withStore } from "../../../src/apps/cli/shared/connect.js";
import { readReports } from "../../../src/tracker/import/reports.js";
import { freshDatabase } from "../../support/database.js";
import { cliJson, runCli } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";

export function fileWith(content, name = "reports.csv") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Reads a file's content as an import does, in chunks of the given size. */
export async function read(content, options = {}, chunkSize = 65_536) {
  const bytes = Buffer.from(content);
  function* source() {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const { reports, summary } = readReports(source, options);
  const all = [];
  for await (const report of reports) all.push({ ...report, position: undefined });
  return { reports: all, summary };
}

/** Everything that the user would be told about a file that is refused. */
export const refusalOf = (content, options) =>
  read(content, options).then(
    () => "accepted",
    (error) => [...(error.problems ?? []), error.message].join("\n"),
  );

/** The built CLI on one database, and a way to look into it. */
export async function freshTracker(database) {
  database ??= await freshDatabase();
  const inStore = (task) => withStore({ database }, ({ db }) => task(db));
  return {
    database,
    inStore,
    run: (args, options) => runCli([...args, "--database", database], options),
    json: (...args) => cliJson([...args, "--database", database]),
    import: (content, ...flags) =>
      cliJson(["feedback", "import", fileWith(content), ...flags, "--database", database]),
    reports: () => inStore((db) => db.selectFrom("feedback").selectAll().orderBy("seq").execute()),
  };
}
