import type { Checked } from "../../contract/operations.js";
import { selectChangeRequests, withReports } from "../change-requests.js";
import { newestFirst } from "../paging.js";
import type { Reading } from "../write.js";

export async function listChangeRequests(reading: Reading, range: Checked<"listChangeRequests">) {
  const { rows, page } = await newestFirst(selectChangeRequests(reading), range);
  return { changeRequests: await withReports(reading.db, rows), ...page };
}
