import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addLocalSettings,
  inputOf,
  runsOperation
} from "./chunk-GYHYWKDM.js";
import {
  jsonOption
} from "./chunk-SCNKQPOG.js";
import {
  Option
} from "./chunk-JIR5MLFK.js";
import "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  counted,
  moreRows,
  numeric,
  print,
  table,
  unchecked,
  warn,
  withApp,
  withLocalTracker
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/feedback-import.ts
import { resolve } from "node:path";
var repeatable = (value, earlier) => [...earlier ?? [], value];
function addImport(command) {
  const read = addLocalSettings(command);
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
  ).option("--encoding <name>", "For a file that is not Unicode: shift_jis, euc-kr, windows-1252\u2026").option("--date-order <order>", "How to read 01/02/2026: dmy, mdy or ymd").option("--time-zone <zone>", "For times that name none: UTC, Asia/Tokyo, +09:00\u2026").addOption(jsonOption()).action((file, options) => importFile(file, options, read()));
}
async function importFile(file, options, settings) {
  const { openSource } = await import("./source-6KX572CA.js");
  const { BadRows, readReports } = await import("./reports-LCTRUFEF.js");
  const { importFeedback } = await import("./import-feedback-U73DK2DT.js");
  const { describeImport, importProgress } = await import("./import-output-663DLEMD.js");
  const dryRun = options.dryRun ?? false;
  const progress = importProgress(process.stderr);
  const { reports, summary } = readReports(await openSource(file), options, progress.checked);
  const path = file === "-" ? void 0 : resolve(file);
  const outcome = await withApp(
    settings,
    (store, app) => importFeedback(store, app.id, reports, { dryRun, path, onStored: progress.stored })
  ).finally(progress.end).catch((error) => {
    if (error instanceof BadRows) warn(...error.problems);
    throw error;
  });
  const { data, lines } = describeImport(summary, { dryRun, ...outcome });
  print(options, data, lines);
}

// src/cli/commands/feedback-triage.ts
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
    update.description("Set a status, mark duplicates or add a note"),
    "updateFeedback",
    {
      argument: "issueIds",
      lines: ({ feedback }) => feedback.map(
        ({ id, status, duplicateOf }) => `The report ${id} is ${status}${duplicateOf ? `, as a duplicate of ${duplicateOf}` : ""}.`
      )
    }
  );
}

// src/cli/commands/feedback.ts
function addFeedback(program) {
  const group = program.command("feedback").description("Manage reports in the local database");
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
  const read = addLocalSettings(command);
  command.requiredOption("--title <text>", "What is wrong, in a line").option("--kind <kind>", `${FEEDBACK_KINDS.join(" or ")} (default: bug)`).option("--description <text>", "What happened").option("--steps-to-reproduce <text>", "How to make it happen").option("--expected-result <text>", "What should happen").option("--actual-result <text>", "What happens instead").option("--app-version <text>", "The version that was tested").option("--device-info <text>", "The device and system").addOption(jsonOption()).action(async (options) => {
    const result = await withLocalTracker(
      read(),
      (tracker) => tracker.addFeedback(inputOf(options))
    );
    print(options, result, [`Added the report ${result.feedback.id}.`]);
  });
}
function addList(command) {
  const read = addLocalSettings(command);
  command.option("--kind <kind>", FEEDBACK_KINDS.join(" or ")).option("--status <status>", FEEDBACK_STATUSES.join(", ")).option("--limit <count>", "1-50 (default: 20). With --csv, any number (default: all)", numeric).option("--offset <count>", "How many to skip", numeric).addOption(jsonOption()).addOption(new Option("--csv", "Print CSV for a spreadsheet").conflicts("json")).action(async (options) => {
    if (options.csv) {
      const { printFeedbackCsv } = await import("./feedback-csv-6DQVWBJL.js");
      return withApp(read(), (store, app) => printFeedbackCsv(store, app.id, inputOf(options)));
    }
    const page = await withLocalTracker(
      read(),
      (tracker) => tracker.listFeedback(inputOf(options))
    );
    const rows = page.feedback.map(({ id, kind, status, title }) => [id, kind, status, title]);
    const none = 'No reports here. Add one with "opentester-link feedback add --title ...".';
    print(options, page, [
      ...table(["ID", "KIND", "STATUS", "TITLE"], rows, none),
      ...moreRows(page, rows.length)
    ]);
  });
}
function addSetStatus(command) {
  const read = addLocalSettings(command);
  command.addOption(jsonOption()).action(async (issueId, status, options) => {
    const result = await withLocalTracker(
      read(),
      (tracker) => tracker.setFeedbackStatus(unchecked({ issueId, status }))
    );
    print(options, result, [`The report ${result.feedback.id} is ${result.feedback.status}.`]);
  });
}
export {
  addFeedback
};
