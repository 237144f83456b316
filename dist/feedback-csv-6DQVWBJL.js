import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToStdout
} from "./chunk-IQ323FUB.js";
import "./chunk-AOSPCKOG.js";
import {
  attemptsOn,
  currentAttempt,
  selectFeedback
} from "./chunk-O2QUDBK6.js";
import {
  BATCH,
  inSnapshot
} from "./chunk-XSJVMT6X.js";
import "./chunk-43OTB5A6.js";
import "./chunk-D34D2NDT.js";
import {
  REPORT_FIELDS,
  escapeFormula,
  integer,
  listFeedback,
  parseInput
} from "./chunk-XC4ZPBWL.js";

// src/cli/feedback-csv.ts
import { stringify } from "csv-stringify/sync";

// src/store/all-feedback.ts
var MOST = 1e9;
function allFeedback(db, appId, input) {
  const schema = listFeedback.input.extend({ limit: integer(1, MOST).default(MOST) });
  const { limit, offset, ...filter } = parseInput(schema, input);
  const matches = selectFeedback(db, appId, filter).select("seq").orderBy("createdAt", "desc").orderBy("seq", "desc");
  return (async function* () {
    let query = matches.offset(offset);
    for (let left = limit; left > 0; left -= BATCH) {
      const rows = await query.limit(Math.min(left, BATCH)).execute();
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      query = matches.where(
        (eb) => eb(eb.refTuple("createdAt", "seq"), "<", eb.tuple(last.createdAt, last.seq))
      );
    }
  })();
}

// src/cli/feedback-csv.ts
var FIX_FIELDS = ["pullRequestUrl", "releasedIn"];
async function* csv(db, batches) {
  yield stringify([[...REPORT_FIELDS, ...FIX_FIELDS]], { bom: true, record_delimiter: "windows" });
  for await (const reports of batches) {
    const attempts = (await attemptsOn(db, reports)).filter(({ live }) => live);
    const rows = reports.map((report) => {
      const fix = currentAttempt(attempts, report.id);
      const cells = [
        ...REPORT_FIELDS.map((name) => report[name]),
        ...FIX_FIELDS.map((name) => fix?.[name] ?? "")
      ];
      return cells.map((cell) => escapeFormula(cell));
    });
    yield stringify(rows, { quoted: true, record_delimiter: "windows" });
  }
}
async function printFeedbackCsv(store, appId, input) {
  await inSnapshot(
    store,
    (snapshot) => writeToStdout(csv(snapshot, allFeedback(snapshot, appId, input)))
  );
}
export {
  printFeedbackCsv
};
