import type { Command } from "commander";
import { counted } from "../../text/escape.js";
import { runsOperation } from "../operation-command.js";
import { table } from "../output.js";

export function addTriage(group: Command): void {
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
    update.description("Set a status, mark duplicates or add a note"),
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
