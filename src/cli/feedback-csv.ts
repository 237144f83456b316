import { stringify } from "csv-stringify/sync";
import { type Feedback, REPORT_FIELDS } from "../contract/records.js";
import { allFeedback } from "../store/all-feedback.js";
import { inSnapshot } from "../store/bulk.js";
import type { Db, Store } from "../store/database.js";
import { attemptsOn, currentAttempt } from "../store/stages/attempts.js";
import { escapeFormula } from "../text/spreadsheet.js";
import { writeToStdout } from "./write-stream.js";

const FIX_FIELDS = ["pullRequestUrl", "releasedIn"] as const;

async function* csv(db: Db, batches: AsyncIterable<Feedback[]>): AsyncGenerator<string> {
  // Without the byte-order mark, Excel reads the file in the system's legacy encoding.
  yield stringify([[...REPORT_FIELDS, ...FIX_FIELDS]], { bom: true, record_delimiter: "windows" });
  for await (const reports of batches) {
    // A closed or reverted pull request would pass for the report's fix.
    const attempts = (await attemptsOn(db, reports)).filter(({ live }) => live);
    const rows = reports.map((report) => {
      const fix = currentAttempt(attempts, report.id);
      const cells = [
        ...REPORT_FIELDS.map((name) => report[name]),
        ...FIX_FIELDS.map((name) => fix?.[name] ?? ""),
      ];
      return cells.map((cell) => escapeFormula(cell));
    });
    yield stringify(rows, { quoted: true, record_delimiter: "windows" });
  }
}

export async function printFeedbackCsv(store: Store, appId: string, input: object): Promise<void> {
  await inSnapshot(store, (snapshot) =>
    writeToStdout(csv(snapshot, allFeedback(snapshot, appId, input))),
  );
}
