import { Option } from "commander";
import { numeric } from "../../../core/contract/fields.js";
import { unchecked } from "../../../core/contract/parse.js";
import { FEEDBACK_KINDS, FEEDBACK_STATUSES } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import { printFeedbackCsv } from "../run/feedback-csv.js";
import type { ImportFlags } from "../run/import.js";
import { addRecordSettings } from "../shared/app-settings.js";
import { jsonOption } from "../shared/flags.js";
import { inputOf, type Options, runsOperation } from "../shared/operation-command.js";
import { moreRows, table } from "../shared/output.js";
import type { Command } from "../shared/terminal.js";

export function addFeedback(program: Command): void {
  const group = program.command("feedback").description("Manage reports");
  addAdd(group.command("add").description("Add a report"));
  addList(group.command("list").description("List reports, newest first"));
  addSetStatus(
    group
      .command("set-status <id> <status>")
      .description(`Set a report's status: ${FEEDBACK_STATUSES.join(", ")}`),
  );
  addTriage(group);
  addImport(
    group
      .command("import <file>")
      .description(
        "Add the reports in a CSV, TSV, xlsx, JSON or JSON Lines file, or in stdin for -",
      ),
  );
}

function addAdd(command: Command): void {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command
    .requiredOption("--title <text>", "What is wrong, in a line")
    .option("--kind <kind>", `${FEEDBACK_KINDS.join(" or ")} (default: bug)`)
    .option("--description <text>", "What happened")
    .option("--steps-to-reproduce <text>", "How to make it happen")
    .option("--expected-result <text>", "What should happen")
    .option("--actual-result <text>", "What happens instead")
    .option("--app-version <text>", "The version that was tested")
    .option("--device-info <text>", "The device and system")
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const result = await withRecords((tracker) => tracker.addFeedback(inputOf(options)));
      print(options, result, [`Added the report ${result.feedback.id}.`]);
    });
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command
    .option("--kind <kind>", FEEDBACK_KINDS.join(" or "))
    .option("--status <status>", FEEDBACK_STATUSES.join(", "))
    .option("--limit <count>", "1-50 (default: 20). With --csv, any number (default: all)", numeric)
    .option("--offset <count>", "How many to skip", numeric)
    .addOption(jsonOption())
    .addOption(new Option("--csv", "Print CSV for a spreadsheet").conflicts("json"))
    .action(async (options: Options) => {
      if (options.csv) {
        return withRecords((_tracker, store, app) =>
          printFeedbackCsv(store, app.id, inputOf(options), command.terminal.stdout),
        );
      }
      const page = await withRecords((tracker) => tracker.listFeedback(inputOf(options)));
      const rows = page.feedback.map(({ id, kind, status, title }) => [id, kind, status, title]);
      const none = 'No reports here. Add one with "opentester-link feedback add --title ...".';
      print(options, page, [
        ...table(["ID", "KIND", "STATUS", "TITLE"], rows, none),
        ...moreRows(page, rows.length),
      ]);
    });
}

function addSetStatus(command: Command): void {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command
    .addOption(jsonOption())
    .action(async (issueId: string, status: string, options: Options) => {
      const result = await withRecords((tracker) =>
        tracker.setFeedbackStatus(unchecked({ issueId, status })),
      );
      print(options, result, [`The report ${result.feedback.id} is ${result.feedback.status}.`]);
    });
}

function addTriage(group: Command): void {
  const search = group.command("search [query]");
  runsOperation(search.description("Find reports by words, or those like one"), "searchFeedback", {
    argument: "query",
    lines({ feedback, retrieval }) {
      const rows = feedback.map(({ id, status, changeRequests: [newest], duplicateOf, title }) => [
        id,
        status,
        `${newest?.stage ?? ""} ${newest?.releasedIn ?? ""}`.trim(),
        duplicateOf ? `${title} (duplicate of ${duplicateOf})` : title,
      ]);
      return [
        ...table(["ID", "STATUS", "LAST ATTEMPT", "TITLE"], rows, "No report matches."),
        ...retrieval.warnings.map(({ error }) => error),
      ];
    },
  });

  const claim = group.command("claim <ids...>");
  runsOperation(claim.description("Keep reports from other agents for a while"), "claimFeedback", {
    argument: "issueIds",
    lines: ({ claim: { issueIds, expiresAt }, overlaps }) => [
      expiresAt
        ? `Claimed ${counted(issueIds.length, "report")} until ${expiresAt}.`
        : `This claim holds none of these reports.`,
      ...overlaps.map(
        ({ changeRequestId, stage }) => `Change request ${changeRequestId} is ${stage}.`,
      ),
    ],
  });

  const update = group.command("update <ids...>");
  runsOperation(
    update.description("Set a status, mark duplicates, add a note or ask the tester"),
    "updateFeedback",
    {
      argument: "issueIds",
      lines: ({ feedback }) =>
        feedback.map(
          ({ id, status, duplicateOf }) =>
            `The report ${id} is ${status}${duplicateOf ? `, as a duplicate of ${duplicateOf}` : ""}.`,
        ),
    },
  );
}

const repeatable = (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value];

function addImport(command: Command): void {
  const withRecords = addRecordSettings(command);
  command
    .option("--dry-run", "Check the file and show how it reads, but store nothing")
    .option(
      "--map <column=field>",
      'Read a column as a field, as in "Problem=title"; "Notes=" leaves one out. Repeatable',
      repeatable,
    )
    .option(
      "--map-value <word=value>",
      'Read a status, resolution, type or label as one of ours, as in "Shipped=fixed". Repeatable',
      repeatable,
    )
    .option("--sheet <name>", "The sheet of a workbook. Default: the first with a header")
    .option(
      "--source <name>",
      "What the file's own row numbers belong to. Default: worked out from its rows",
    )
    .option("--encoding <name>", "Such as shift_jis, euc-kr or windows-1252. Default: detected")
    .option("--date-order <order>", "How to read 01/02/2026: dmy, mdy or ymd")
    .option("--time-zone <zone>", "For times that name none: UTC, Asia/Tokyo, +09:00…")
    .addOption(jsonOption())
    .action(async (file: string, options: ImportFlags) => {
      const { importFile } = await import("../run/import.js");
      await importFile(file, options, withRecords, command.terminal);
    });
}
