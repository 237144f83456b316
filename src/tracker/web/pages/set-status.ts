import { Failure, hasCode } from "../../../core/contract/errors.js";
import { status as statusInput } from "../../../core/contract/inputs.js";
import { unchecked } from "../../../core/contract/parse.js";
import type { FeedbackStatus } from "../../../core/contract/records.js";
import { historyOf, lastPosition } from "../../store/history.js";
import type { StoreTracker } from "../../store/operations/tracker.js";
import { originalsOf } from "../../store/reports/duplicates.js";
import { findFeedback } from "../../store/reports/feedback.js";
import type { ReadAccess } from "../../store/write.js";
import { readForm } from "../http/form.js";
import { localPath, paths } from "../http/paths.js";
import { allOrNone } from "./all-or-none.js";
import { bulkChangeCookie, nameBulkChange, readBulkChange } from "./bulk-change.js";
import { linkedReports } from "./error.js";
import { NONE_TICKED, refuseTicks } from "./inbox.js";
import type { Site } from "./site.js";

const MOST_TICKED = 200;

/** Takes one report from its own page, or several from the inbox: all of them or none. */
export function addSetStatus(site: Site): void {
  const { pages, db, publicUrl, needs, done } = site;

  pages.post(paths.setStatus, needs("feedback:write"), async (context) => {
    const form = await readForm(context);
    const ids = linkedReports(form);
    const { data: status } = statusInput.safeParse(form.get("status"));
    const next = localPath(form.get("next"));
    const fromInbox = next.split("?")[0] === paths.inbox;
    const refuse = (problem: string) => refuseTicks(site, context, { form, problem });
    if (ids.length === 0) return refuse(NONE_TICKED);
    if (ids.length > MOST_TICKED) return refuse(`Tick at most ${MOST_TICKED} reports.`);
    if (!status) return refuse("Choose a status to set.");
    try {
      const change = await allOrNone(db, context.var.visitor, (tracker, reading) =>
        setStatuses(tracker, reading, ids, status),
      );
      if (!fromInbox) return done(context, next, "statusSet");
      bulkChangeCookie(publicUrl).set(context, change);
      return context.redirect(next, 303);
    } catch (error) {
      if (!hasCode(error, "conflict") || !fromInbox) throw error;
      return refuse(error.message);
    }
  });

  pages.post(paths.undoStatus, needs("feedback:write"), async (context) => {
    const form = await readForm(context);
    const isWhole = await allOrNone(db, context.var.visitor, (tracker, reading) =>
      undo(tracker, reading, form.get("change") ?? ""),
    );
    return done(context, localPath(form.get("next")), isWhole ? "undone" : "partlyUndone");
  });
}

async function setStatuses(
  tracker: StoreTracker,
  reading: ReadAccess,
  ids: string[],
  status: FeedbackStatus,
) {
  const before = await lastPosition(reading);
  // Originals first: their duplicates follow them, and cannot be closed before them.
  const originals = await originalsOf(reading.db, ids);
  const ordered = ids.toSorted((a, b) => Number(originals.has(a)) - Number(originals.has(b)));
  const refused: string[] = [];
  for (const issueId of ordered) {
    await tracker.setFeedbackStatus({ issueId, status }).catch(async (error: unknown) => {
      if (!hasCode(error, "conflict")) throw error;
      refused.push(`“${(await findFeedback(reading, issueId)).title}”`);
    });
  }
  if (refused.length > 0) {
    throw new Failure(
      "conflict",
      `Nothing is changed. A duplicate has its original’s status, so set the original’s or undo the duplicate for: ${refused.join(", ")}.`,
    );
  }
  return nameBulkChange(before, await lastPosition(reading));
}

/** Leaves alone a report that has changed since. It says whether all have their earlier status. */
async function undo(tracker: StoreTracker, reading: ReadAccess, change: string) {
  const changed = (await readBulkChange(reading, change)).filter(({ isDuplicate }) => !isDuplicate);
  let isWhole = changed.length > 0;
  for (const { id, position, from } of changed.slice(0, MOST_TICKED)) {
    const changedSince = (await historyOf(reading, [id])).some(
      ({ position: later, action, details }) =>
        later > position && (details.to !== undefined || action === "feedback.marked_duplicate"),
    );
    if (!changedSince) await tracker.setFeedbackStatus(unchecked({ issueId: id, status: from }));
    else if ((await findFeedback(reading, id)).status !== from) isWhole = false;
  }
  return isWhole;
}
