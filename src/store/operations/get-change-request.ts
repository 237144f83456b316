import type { Checked } from "../../contract/operations.js";
import { findChangeRequest } from "../change-requests.js";
import type { Reading } from "../write.js";

export async function getChangeRequest(
  reading: Reading,
  { changeRequestId }: Checked<"getChangeRequest">,
) {
  return { changeRequest: await findChangeRequest(reading, changeRequestId) };
}
