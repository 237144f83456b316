import { createHash } from "node:crypto";
import * as z from "zod";
import { createChangeRequest } from "../contract/operations/change-requests.js";
import { readChangeRequest } from "../contract/operations/remote-records.js";
import type { AnyChangeRequest } from "../contract/operations/tracker.js";
import type { FollowUpKind } from "./outcome.js";

const { title, instructions, acceptanceCriteria, issueIds } = createChangeRequest.input.shape;
const copied = z.object({
  title,
  instructions,
  issueIds,
  acceptanceCriteria,
});

/** What a follow-up takes from the change request that it follows. */
export type Copy = z.output<typeof copied>;

/** OpenTester does not document these fields of a record, so another tracker may lack them. */
export function copyOf(record: AnyChangeRequest): { copy?: Copy; lacks: string[] } {
  const { data, error } = copied.safeParse(readChangeRequest(record));
  if (!error) return { copy: data, lacks: [] };
  return { lacks: [...new Set(error.issues.map(({ path }) => String(path[0])))] };
}

/**
 * A follow-up's `clientRequestId`. Every replacement of one change request has the same, so the
 * tracker files one however many pull requests ask. It must never change between releases.
 * `pullId` must outlive a rename, as a URL does not.
 */
export function followUpKey(
  followedId: string,
  kind: FollowUpKind,
  pullId: number | string,
): string {
  const subject = ["opentester-link", kind, followedId, kind === "replacement" ? "" : pullId];
  const hex = createHash("sha256").update(subject.join(":")).digest("hex");
  // Marked as version 4, which every server's check of a UUID admits.
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}
