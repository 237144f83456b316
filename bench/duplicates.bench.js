// How often `similarTo` has a report's earlier duplicate among its first five. It needs real data:
//   BENCH_REPORTS  another tracker's export, as `feedback import` reads it
//   BENCH_PAIRS    a CSV with the columns `later` and `earlier`, which hold that export's IDs
import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { parse } from "csv-parse/sync";
import { freshSqlite } from "../test/support/database.js";
import { connectStdio } from "../test/support/mcp.js";
import { cliJson } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";

export default async function measure() {
  const { BENCH_REPORTS: reports, BENCH_PAIRS: pairsFile } = process.env;
  if (!reports || !pairsFile) {
    console.log("  Skipped: set BENCH_REPORTS and BENCH_PAIRS.");
    return [];
  }
  try {
    const database = freshSqlite();
    await cliJson(["feedback", "import", reports, "--time-zone", "UTC", "--database", database]);
    const idOf = importedIds(database);
    const { call } = await connectStdio(["--database", database]);
    const pairs = parse(readFileSync(pairsFile), { columns: true });
    let value = 0;
    for (const { later, earlier } of pairs) {
      const { feedback } = await call("search_feedback", { similarTo: idOf(later), limit: 5 });
      if (feedback.some(({ id }) => id === idOf(earlier))) value++;
    }
    return [{ name: "earlier duplicates in the first five", value, unit: `of ${pairs.length}` }];
  } finally {
    await cleanUp();
  }
}

/** Our ID of a report, from its ID in the export. A stored key is `column:value`. */
function importedIds(database) {
  const db = new Database(database, { readonly: true });
  const rows = db.prepare('select key, "feedbackId" from "importKeys"').all();
  db.close();
  const ids = new Map(rows.map(({ key, feedbackId }) => [key.replace(/^.*:/, ""), feedbackId]));
  return (id) => {
    if (!ids.has(id.toLowerCase())) throw new Error(`The export has no report ${id}`);
    return ids.get(id.toLowerCase());
  };
}
