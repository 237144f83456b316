import { createHash } from "node:crypto";
import type { ChangeRequest } from "../../core/contract/records.js";

type Content = Pick<ChangeRequest, "title" | "instructions" | "acceptanceCriteria" | "issueIds">;

/** The same for two creates that ask for the same change request. */
export function contentDigest({ title, instructions, acceptanceCriteria, issueIds }: Content) {
  const content = [title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()];
  return createHash("sha256").update(JSON.stringify(content)).digest("hex");
}
