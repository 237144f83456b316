import { LONGEST_TITLE } from "../contract/inputs.js";
import type { Tracker } from "../contract/operations/tracker.js";
import { shorten } from "../text/escape.js";
import { readPages } from "./read-pages.js";
import { coveredIds } from "./report-ids.js";
import type { Warning } from "./retrieval.js";

/** A field of another tracker's record, if it is text. */
export const textIn = (value: unknown, longest = LONGEST_TITLE) =>
  typeof value === "string" ? shorten(value, longest) : "";

/** Another tracker's newest change requests, each with its reports, and a warning if there are more. */
export async function readChangeRequests(tracker: Tracker) {
  const { items, complete } = await readPages(async (range) => {
    const { changeRequests, total } = await tracker.listChangeRequests(range);
    const rows = changeRequests.map((request) => ({
      id: request.id,
      title: textIn(request.title),
      issueIds: coveredIds(request),
      pullRequestUrl: request.pullRequestUrl,
    }));
    return [rows, total];
  });
  const error = `too_many: Only the newest ${items.length} change requests were read, and an older one may cover a report here. Read on with list_change_requests at offset ${items.length}.`;
  const warnings: Warning[] = complete ? [] : [{ source: "changeRequests", error }];
  return { items, warnings };
}
