import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeToStdout
} from "./chunk-FSBN74JT.js";
import {
  inputOf,
  runsOperation
} from "./chunk-XRR5LZEC.js";
import {
  addRecordSettings
} from "./chunk-PATFMO7B.js";
import {
  moreRows,
  table
} from "./chunk-MUHHPFC5.js";
import "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  attemptsOn,
  currentAttempt,
  selectFeedback
} from "./chunk-L74QT7TO.js";
import {
  BATCH,
  inSnapshot
} from "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import {
  listFeedback
} from "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  REPORT_FIELDS
} from "./chunk-QJU52MXM.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import {
  Option
} from "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import {
  parseInput,
  unchecked
} from "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import {
  counted,
  escapeFormula
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  integer,
  numeric
} from "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/run/feedback-csv.ts
import { stringify } from "csv-stringify/sync";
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
async function printFeedbackCsv(store, appId, input, stdout) {
  await inSnapshot(
    store,
    (snapshot) => writeToStdout(stdout, csv(snapshot, allFeedback(snapshot, appId, input)))
  );
}

// src/apps/cli/commands/feedback.ts
function addFeedback(program) {
  const group = program.command("feedback").description("Manage reports");
  addAdd(group.command("add").description("Add a report"));
  addList(group.command("list").description("List reports, newest first"));
  addSetStatus(
    group.command("set-status <id> <status>").description(`Set a report's status: ${FEEDBACK_STATUSES.join(", ")}`)
  );
  addTriage(group);
  addImport(
    group.command("import <file>").description(
      "Add the reports in a CSV, TSV, xlsx, JSON or JSON Lines file, or in stdin for -"
    )
  );
}
function addAdd(command) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.requiredOption("--title <text>", "What is wrong, in a line").option("--kind <kind>", `${FEEDBACK_KINDS.join(" or ")} (default: bug)`).option("--description <text>", "What happened").option("--steps-to-reproduce <text>", "How to make it happen").option("--expected-result <text>", "What should happen").option("--actual-result <text>", "What happens instead").option("--app-version <text>", "The version that was tested").option("--device-info <text>", "The device and system").addOption(jsonOption()).action(async (options) => {
    const result = await withRecords((tracker) => tracker.addFeedback(inputOf(options)));
    print(options, result, [`Added the report ${result.feedback.id}.`]);
  });
}
function addList(command) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.option("--kind <kind>", FEEDBACK_KINDS.join(" or ")).option("--status <status>", FEEDBACK_STATUSES.join(", ")).option("--limit <count>", "1-50 (default: 20). With --csv, any number (default: all)", numeric).option("--offset <count>", "How many to skip", numeric).addOption(jsonOption()).addOption(new Option("--csv", "Print CSV for a spreadsheet").conflicts("json")).action(async (options) => {
    if (options.csv) {
      return withRecords(
        (_tracker, store, app) => printFeedbackCsv(store, app.id, inputOf(options), command.terminal.stdout)
      );
    }
    const page = await withRecords((tracker) => tracker.listFeedback(inputOf(options)));
    const rows = page.feedback.map(({ id, kind, status, title }) => [id, kind, status, title]);
    const none = 'No reports here. Add one with "opentester-link feedback add --title ...".';
    print(options, page, [
      ...table(["ID", "KIND", "STATUS", "TITLE"], rows, none),
      ...moreRows(page, rows.length)
    ]);
  });
}
function addSetStatus(command) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.addOption(jsonOption()).action(async (issueId, status, options) => {
    const result = await withRecords(
      (tracker) => tracker.setFeedbackStatus(unchecked({ issueId, status }))
    );
    print(options, result, [`The report ${result.feedback.id} is ${result.feedback.status}.`]);
  });
}
function addTriage(group) {
  const search = group.command("search [query]");
  runsOperation(search.description("Find reports by words, or those like one"), "searchFeedback", {
    argument: "query",
    lines({ feedback, retrieval }) {
      const rows = feedback.map(({ id, status, changeRequests: [newest], duplicateOf, title }) => [
        id,
        status,
        `${newest?.stage ?? ""} ${newest?.releasedIn ?? ""}`.trim(),
        duplicateOf ? `${title} (duplicate of ${duplicateOf})` : title
      ]);
      return [
        ...table(["ID", "STATUS", "LAST ATTEMPT", "TITLE"], rows, "No report matches."),
        ...retrieval.warnings.map(({ error }) => error)
      ];
    }
  });
  const claim = group.command("claim <ids...>");
  runsOperation(claim.description("Keep reports from other agents for a while"), "claimFeedback", {
    argument: "issueIds",
    lines: ({ claim: { issueIds, expiresAt }, overlaps }) => [
      expiresAt ? `Claimed ${counted(issueIds.length, "report")} until ${expiresAt}.` : `This claim holds none of these reports.`,
      ...overlaps.map(
        ({ changeRequestId, stage }) => `Change request ${changeRequestId} is ${stage}.`
      )
    ]
  });
  const update = group.command("update <ids...>");
  runsOperation(
    update.description("Set a status, mark duplicates, add a note or ask the tester"),
    "updateFeedback",
    {
      argument: "issueIds",
      lines: ({ feedback }) => feedback.map(
        ({ id, status, duplicateOf }) => `The report ${id} is ${status}${duplicateOf ? `, as a duplicate of ${duplicateOf}` : ""}.`
      )
    }
  );
}
var repeatable = (value, earlier) => [...earlier ?? [], value];
function addImport(command) {
  const withRecords = addRecordSettings(command);
  command.option("--dry-run", "Check the file and show how it reads, but store nothing").option(
    "--map <column=field>",
    'Read a column as a field, as in "Problem=title"; "Notes=" leaves one out. Repeatable',
    repeatable
  ).option(
    "--map-value <word=value>",
    'Read a status, resolution, type or label as one of ours, as in "Shipped=fixed". Repeatable',
    repeatable
  ).option("--sheet <name>", "The sheet of a workbook. Default: the first with a header").option(
    "--source <name>",
    "What the file's own row numbers belong to. Default: worked out from its rows"
  ).option("--encoding <name>", "Such as shift_jis, euc-kr or windows-1252. Default: detected").option("--date-order <order>", "How to read 01/02/2026: dmy, mdy or ymd").option("--time-zone <zone>", "For times that name none: UTC, Asia/Tokyo, +09:00\u2026").addOption(jsonOption()).action(async (file, options) => {
    const { importFile } = await import("./import-U5RC5JAM.js");
    await importFile(file, options, withRecords, command.terminal);
  });
}
export {
  addFeedback
};
