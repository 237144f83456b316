// A bulk change is a run of entries in the history, named "AFTER-COUNT": the position before its
// first entry, and its length. The entries say what changed, and what an undo goes back to.
import { historyAfter } from "../../store/history.js";
import type { ReadAccess } from "../../store/write.js";
import { cookie } from "./cookie.js";

/** Carries a change's name over the redirect to the inbox. */
export const bulkChangeCookie = (publicUrl: URL) => cookie(publicUrl, "change", 60);

export const nameBulkChange = (after: number, last: number) => `${after}-${last - after}`;

/** One entry for each report that changed, duplicates included. */
export async function readBulkChange(reading: ReadAccess, name: string) {
  const [, after = 0, count = 0] = /^(\d{1,9})-(\d{1,5})$/.exec(name) ?? [];
  const entries = await historyAfter(reading, Number(after), Number(count));
  return entries.flatMap(({ recordId: id, position, details: { from, to, duplicateOf } }) =>
    id && to ? [{ id, position, from, to: String(to), isDuplicate: Boolean(duplicateOf) }] : [],
  );
}
