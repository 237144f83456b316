import { Failure } from "../../../core/contract/errors.js";
import { addHistory } from "../history.js";
import type { WriteAccess } from "../write.js";

export const withdrawnFailure = (id: string) =>
  new Failure("conflict", `Change request ${id} was withdrawn. Create a new change request.`);

/** For a change request that was read as `waiting` in this write. */
export async function markWithdrawn(writing: WriteAccess, id: string): Promise<void> {
  await writing.db
    .updateTable("changeRequests")
    .set({ stage: "withdrawn", updatedAt: writing.time })
    .where("id", "=", id)
    .execute();
  const details = { from: "waiting" };
  await addHistory(writing, [{ action: "change_request.withdrawn", recordId: id, details }]);
}
