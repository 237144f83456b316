import { numeric } from "../../../core/contract/fields.js";
import { type ChangeRequest, STAGES } from "../../../core/contract/records.js";
import { addRecordSettings } from "../shared/app-settings.js";
import { type JsonOption, jsonOption } from "../shared/flags.js";
import { inputOf, type Options, runsOperation } from "../shared/operation-command.js";
import { moreRows, table } from "../shared/output.js";
import type { Command } from "../shared/terminal.js";

export function addChangeRequest(program: Command): void {
  const group = program.command("change-request").description("Manage change requests");
  addList(group.command("list").description("List change requests, newest first"));
  addShow(
    group.command("show <id>").description("Show a change request, its stage and its follow-ups"),
  );
  runsOperation(
    group.command("update <id>").description("Correct or withdraw one that has no pull request"),
    "updateChangeRequest",
    {
      argument: "changeRequestId",
      lines: ({ changeRequest: { id, stage } }) => [
        `${stage === "withdrawn" ? "Withdrew" : "Updated"} the change request ${id}.`,
      ],
    },
  );
}

function addList(command: Command): void {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command
    .option("--stage <stage>", STAGES.join(", "))
    .option("--released-in <version>", "Only those that this version released")
    .option("--limit <count>", "1-50 (default: 20)", numeric)
    .option("--offset <count>", "How many to skip", numeric)
    .addOption(jsonOption())
    .action(async (options: Options) => {
      const page = await withRecords((tracker) => tracker.listChangeRequests(inputOf(options)));
      const rows = page.changeRequests.map(({ id, stage, releasedIn, pullRequestUrl, title }) => [
        id,
        stage,
        releasedIn ?? "",
        pullRequestUrl?.replace("https://github.com/", "").replace(/\/pull\/(?=\d+$)/, "#") ?? "",
        title,
      ]);
      print(options, page, [
        ...table(
          ["ID", "STAGE", "VERSION", "PULL REQUEST", "TITLE"],
          rows,
          "No change requests here.",
        ),
        ...moreRows(page, rows.length),
      ]);
    });
}

function addShow(command: Command): void {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.addOption(jsonOption()).action(async (changeRequestId: string, options: JsonOption) => {
    const result = await withRecords((tracker) => tracker.getChangeRequest({ changeRequestId }));
    print(options, result, describe(result.changeRequest));
  });
}

function describe(request: ChangeRequest): string[] {
  const { followUpOf, followUpKind, followUps } = request;
  const facts: [label: string, value: string | null][] = [
    ["ID", request.id],
    ["Title", request.title],
    ["Stage", request.stage],
    ["Released in", request.releasedIn],
    ["Pull request", request.pullRequestUrl],
    ["Follows", followUpOf && `${followUpOf} (${followUpKind ?? ""})`],
    ["Created", request.createdAt],
  ];
  const section = (heading: string, lines: string[]) =>
    lines.some((line) => line.trim())
      ? ["", `${heading}:`, ...lines.map((line) => `  ${line}`)]
      : [];
  const followUpRows = followUps.map((one) => [
    one.id,
    one.followUpKind,
    one.stage,
    one.pullRequestUrl ?? "",
  ]);
  return [
    ...facts.flatMap(([label, value]) => (value ? [`${label}:`.padEnd(15) + value] : [])),
    ...section("Instructions", request.instructions.split(/\r?\n/)),
    ...section("Acceptance criteria", request.acceptanceCriteria.split(/\r?\n/)),
    ...section("Reports", request.issueIds),
    ...section("Follow-ups", table(["ID", "KIND", "STAGE", "PULL REQUEST"], followUpRows, "")),
  ];
}
