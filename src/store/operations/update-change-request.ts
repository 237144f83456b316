import { fitChangeRequest } from "../../context/fit-change-request.js";
import { retrieval } from "../../context/retrieval.js";
import { Failure } from "../../contract/errors.js";
import type { Checked } from "../../contract/operations.js";
import type { ChangeRequest } from "../../contract/records.js";
import { findChangeRequest } from "../change-requests.js";
import { contentDigest } from "../content-digest.js";
import { findReports } from "../find-reports.js";
import { addHistory } from "../history.js";
import { markWithdrawn, withdrawnFailure } from "../withdrawn.js";
import type { Writing } from "../write.js";

type Update = Checked<"updateChangeRequest">;

const EDITABLE = ["title", "instructions", "acceptanceCriteria", "issueIds"] as const;

export async function updateChangeRequest(writing: Writing, update: Update) {
  const { changeRequestId: id, withdraw } = update;
  const before = await findChangeRequest(writing, id);
  const fields = EDITABLE.filter(
    (name) => String(update[name] ?? before[name]) !== String(before[name]),
  );
  if (before.stage === "waiting") {
    if (fields.length > 0) await edit(writing, before, update, fields.join(" "));
    if (withdraw) await markWithdrawn(writing, id);
  } else if (before.stage !== "withdrawn") {
    throw new Failure(
      "conflict",
      `Change request ${id} has a pull request, so it cannot be changed or withdrawn. Close the pull request to free its reports, and create a new change request.`,
    );
  } else if (!withdraw || fields.length > 0) {
    throw withdrawnFailure(id);
  }
  const { changeRequest, warnings } = fitChangeRequest(await findChangeRequest(writing, id));
  return { changeRequest, retrieval: retrieval(warnings) };
}

async function edit(writing: Writing, before: ChangeRequest, update: Update, fields: string) {
  const { db, time } = writing;
  const { changeRequestId: id, title, instructions, acceptanceCriteria, issueIds } = update;
  if (issueIds) {
    await findReports(writing, issueIds);
    await db.deleteFrom("changeRequestFeedback").where("changeRequestId", "=", id).execute();
    const rows = issueIds.map((feedbackId, position) => ({
      changeRequestId: id,
      feedbackId,
      position,
    }));
    await db.insertInto("changeRequestFeedback").values(rows).execute();
  }
  await db
    .updateTable("changeRequests")
    .set({ title, instructions, acceptanceCriteria, updatedAt: time })
    .set("createdDigest", (eb) => eb.fn.coalesce("createdDigest", eb.val(contentDigest(before))))
    .where("id", "=", id)
    .execute();
  await addHistory(writing, [
    { action: "change_request.edited", recordId: id, details: { fields } },
  ]);
}
