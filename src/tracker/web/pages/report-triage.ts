import * as z from "zod";
import { hasCode } from "../../../core/contract/errors.js";
import { requiredText } from "../../../core/contract/fields.js";
import { LONGEST_TEXT } from "../../../core/contract/inputs.js";
import type { Feedback } from "../../../core/contract/records.js";
import { LONGEST_QUESTION } from "../../../core/contract/tester-replies.js";
import { callerTracker } from "../../store/operations/tracker.js";
import { isUnresolved } from "../../store/reports/feedback-status.js";
import { feedbackByIds } from "../../store/reports/feedback.js";
import { findProblems, readForm, sentPath, valuesOf } from "../http/form.js";
import { inboxPath, paths, withQuery } from "../http/paths.js";
import { resolvedWarning } from "../views/duplicates.js";
import { NOTE_FIELD, QUESTION_FIELD } from "../views/report.js";
import { idsIn, linkedId } from "./error.js";
import { showReport } from "./report.js";
import type { Site } from "./site.js";

const textInput = z.object({
  note: requiredText(LONGEST_TEXT),
  question: requiredText(LONGEST_QUESTION),
});
const TEXT_FORMS = [
  { path: paths.notes, field: { ...NOTE_FIELD, label: "A note" }, notice: "noted" },
  { path: paths.questions, field: { ...QUESTION_FIELD, label: "A question" }, notice: "asked" },
] as const;

/** The forms on a report's page: a note, a question, and marking it as a duplicate or undoing that. */
export function addReportTriage(site: Site): void {
  const { pages, db, needs, done, refuse } = site;
  const allowed = needs("feedback:read", "feedback:triage");

  for (const { path, field, notice } of TEXT_FORMS) {
    pages.post(path(":issueId"), allowed, async (context) => {
      const id = linkedId(context.req.param("issueId"));
      const values = valuesOf(await readForm(context), [field]);
      const problems = findProblems(textInput, [field], values);
      if (problems) {
        context.status(400);
        return showReport(site, context, { values, problems });
      }
      try {
        await callerTracker(db, context.var.visitor).updateFeedback({ issueIds: [id], ...values });
      } catch (error) {
        return showReport(site, context, { values, failure: refuse(context, error) });
      }
      const back = inboxPath(context.req.query("back"));
      return done(context, sentPath(context, paths.report(id), { back }), notice);
    });
  }

  pages.post(paths.duplicate(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const form = await readForm(context);
    const values = { original: form.get("original") ?? "" };
    const again = (original: string, asked?: Feedback) => {
      context.status(400);
      return showReport(site, context, { values, problems: { original }, asked });
    };
    const duplicateOf = form.has("undo") ? "" : idsIn(values.original)[0];
    if (duplicateOf === undefined) return again("Paste the original’s report ID, or its link.");
    if (duplicateOf === id) return again("That is this report. Name the one that it repeats.");
    const [named] = await feedbackByIds(db, context.var.visitor.app.id, [duplicateOf]);
    if (named && !isUnresolved(named.status) && form.get("agreed") !== named.id) {
      return again(`“${named.title}” is ${named.status}. ${resolvedWarning(named.status)}`, named);
    }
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
