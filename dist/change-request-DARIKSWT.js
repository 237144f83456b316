import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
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
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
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
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import {
  STAGES
} from "./chunk-QJU52MXM.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  numeric
} from "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/change-request.ts
function addChangeRequest(program) {
  const group = program.command("change-request").description("Manage change requests");
  addList(group.command("list").description("List change requests, newest first"));
  addShow(
    group.command("show <id>").description("Show a change request, its stage and its follow-ups")
  );
  runsOperation(
    group.command("update <id>").description("Correct or withdraw one that has no pull request"),
    "updateChangeRequest",
    {
      argument: "changeRequestId",
      lines: ({ changeRequest: { id, stage } }) => [
        `${stage === "withdrawn" ? "Withdrew" : "Updated"} the change request ${id}.`
      ]
    }
  );
}
function addList(command) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.option("--stage <stage>", STAGES.join(", ")).option("--released-in <version>", "Only those that this version released").option("--limit <count>", "1-50 (default: 20)", numeric).option("--offset <count>", "How many to skip", numeric).addOption(jsonOption()).action(async (options) => {
    const page = await withRecords((tracker) => tracker.listChangeRequests(inputOf(options)));
    const rows = page.changeRequests.map(({ id, stage, releasedIn, pullRequestUrl, title }) => [
      id,
      stage,
      releasedIn ?? "",
      pullRequestUrl?.replace("https://github.com/", "").replace(/\/pull\/(?=\d+$)/, "#") ?? "",
      title
    ]);
    print(options, page, [
      ...table(
        ["ID", "STAGE", "VERSION", "PULL REQUEST", "TITLE"],
        rows,
        "No change requests here."
      ),
      ...moreRows(page, rows.length)
    ]);
  });
}
function addShow(command) {
  const { print } = command.terminal;
  const withRecords = addRecordSettings(command);
  command.addOption(jsonOption()).action(async (changeRequestId, options) => {
    const result = await withRecords((tracker) => tracker.getChangeRequest({ changeRequestId }));
    print(options, result, describe(result.changeRequest));
  });
}
function describe(request) {
  const { followUpOf, followUpKind, followUps } = request;
  const facts = [
    ["ID", request.id],
    ["Title", request.title],
    ["Stage", request.stage],
    ["Released in", request.releasedIn],
    ["Pull request", request.pullRequestUrl],
    ["Follows", followUpOf && `${followUpOf} (${followUpKind ?? ""})`],
    ["Created", request.createdAt]
  ];
  const section = (heading, lines) => lines.some((line) => line.trim()) ? ["", `${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
  const followUpRows = followUps.map((one) => [
    one.id,
    one.followUpKind,
    one.stage,
    one.pullRequestUrl ?? ""
  ]);
  return [
    ...facts.flatMap(([label, value]) => value ? [`${label}:`.padEnd(15) + value] : []),
    ...section("Instructions", request.instructions.split(/\r?\n/)),
    ...section("Acceptance criteria", request.acceptanceCriteria.split(/\r?\n/)),
    ...section("Reports", request.issueIds),
    ...section("Follow-ups", table(["ID", "KIND", "STAGE", "PULL REQUEST"], followUpRows, ""))
  ];
}
export {
  addChangeRequest
};
