import type { Checked } from "../../contract/operations.js";
import { selectChangeRequests, toRecords } from "../change-requests.js";
import { newestFirst } from "../paging.js";
import type { Reading } from "../write.js";

export async function listChangeRequests(
  reading: Reading,
  { stage, releasedIn, ...range }: Checked<"listChangeRequests">,
) {
  let query = selectChangeRequests(reading);
  if (stage) query = query.where("stage", "=", stage);
  if (releasedIn)
    query = query.where("stage", "=", "released").where("releasedIn", "=", releasedIn);
  const { rows, page } = await newestFirst(query, range);
  return { changeRequests: await toRecords(reading.db, rows), ...page };
}
