import type { Writable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { integer } from "../../../core/contract/fields.js";
import { listFeedback } from "../../../core/contract/operations/feedback.js";
import { parseInput } from "../../../core/contract/parse.js";
import { type Feedback, REPORT_FIELDS } from "../../../core/contract/records.js";
import { escapeFormula } from "../../../core/text/escape.js";
import { BATCH, inSnapshot } from "../../../tracker/store/bulk.js";
import type { Db, Store } from "../../../tracker/store/database.js";
import { attemptsOn, currentAttempt } from "../../../tracker/store/reports/attempts.js";
import { selectFeedback } from "../../../tracker/store/reports/feedback.js";
import { writeToStdout } from "../shared/write-stream.js";

const MOST = 1_000_000_000;

/** Like `listFeedback`, in batches and with no limit unless one is given. Checks its input at once. */
function allFeedback(db: Db, appId: string, input: unknown): AsyncIterable<Feedback[]> {
  const schema = listFeedback.input.extend({ limit: integer(1, MOST).default(MOST) });
  const { limit, offset, ...filter } = parseInput(schema, input);
  const matches = selectFeedback(db, appId, filter)
    .select("seq")
    .orderBy("createdAt", "desc")
    .orderBy("seq", "desc");
  return (async function* () {
    let query = matches.offset(offset);
    for (let left = limit; left > 0; left -= BATCH) {
      const rows = await query.limit(Math.min(left, BATCH)).execute();
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      query = matches.where((eb) =>
        eb(eb.refTuple("createdAt", "seq"), "<", eb.tuple(last.createdAt, last.seq)),
      );
    }
  })();
}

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

export async function printFeedbackCsv(
  store: Store,
  appId: string,
  input: object,
  stdout: Writable,
): Promise<void> {
  await inSnapshot(store, (snapshot) =>
    writeToStdout(stdout, csv(snapshot, allFeedback(snapshot, appId, input))),
  );
}
