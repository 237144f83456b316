import * as z from "zod";
import { hasCode } from "../../../core/contract/errors.js";
import { requiredText } from "../../../core/contract/fields.js";
import { LONGEST_TEXT } from "../../../core/contract/inputs.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { findProblems, readForm, sentPath } from "../http/form.js";
import { inboxPath, paths, withQuery } from "../http/paths.js";
import { NOTE_FIELD } from "../views/report.js";
import { linkedId } from "./error.js";
import { showReport } from "./report.js";
import type { Site } from "./site.js";

const noteInput = z.object({ note: requiredText(LONGEST_TEXT) });
const AN_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;

/** The forms on a report's page: a note, and marking it as a duplicate or undoing that. */
export function addReportTriage(site: Site): void {
  const { pages, db, needs, done, refuse } = site;
  const allowed = needs("feedback:read", "feedback:triage");

  pages.post(paths.notes(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const values = { note: (await readForm(context)).get("note") ?? "" };
    const problems = findProblems(noteInput, [{ ...NOTE_FIELD, label: "A note" }], values);
    if (problems) {
      context.status(400);
      return showReport(site, context, { values, problems });
    }
    try {
      // A note that repeats its author's last one is stored once.
      await callerTracker(db, context.var.visitor).updateFeedback({ issueIds: [id], ...values });
    } catch (error) {
      return showReport(site, context, { values, failure: refuse(context, error) });
    }
    const back = inboxPath(context.req.query("back"));
    return done(context, sentPath(context, paths.report(id), { back }), "noted");
  });

  pages.post(paths.duplicate(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const form = await readForm(context);
    const values = { original: form.get("original") ?? "" };
    const again = (original: string) => {
      context.status(400);
      return showReport(site, context, { values, problems: { original } });
    };
    const duplicateOf = form.has("undo") ? "" : AN_ID.exec(values.original)?.[0].toLowerCase();
    if (duplicateOf === undefined) return again("Paste the original’s report ID, or its link.");
    if (duplicateOf === id) return again("That is this report. Name the one that it repeats.");
    try {
      await callerTracker(db, context.var.visitor).updateFeedback({ issueIds: [id], duplicateOf });
    } catch (error) {
      if (hasCode(error, "not_found")) return again("This app has no report with that ID.");
      if (!hasCode(error, "conflict")) throw error;
      return again("That report is a duplicate of this one. Undo that on its page first.");
    }
    const here = withQuery(paths.report(id), { back: inboxPath(context.req.query("back")) });
    return done(context, here, duplicateOf ? "marked" : "unmarked");
  });
}
