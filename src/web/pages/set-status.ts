import { InputError } from "../../contract/errors.js";
import { unchecked } from "../../contract/parse.js";
import { callerTracker } from "../../store/tracker.js";
import { localPath, paths } from "../paths.js";
import { PAGE_SIZE } from "../views/pager.js";
import { readForm } from "./form.js";
import type { Site } from "./site.js";

/** Takes one report from its own page, or several from the inbox: all of them or none. */
export function addSetStatus({ pages, db, needs, done }: Site): void {
  pages.post(paths.setStatus, needs("feedback:write"), async (context) => {
    const form = await readForm(context);
    const [ids, status] = [form.getAll("report"), form.get("status")];
    const next = localPath(form.get("next"));
    if (ids.length === 0) return done(context, next, "noneSelected");
    if (!status) return done(context, next, "noStatus");
    if (ids.length > PAGE_SIZE) throw new InputError(`Select at most ${PAGE_SIZE} reports.`);
    await db.transaction().execute(async (tx) => {
      const tracker = callerTracker(tx, context.var.visitor);
      for (const issueId of ids) await tracker.setFeedbackStatus(unchecked({ issueId, status }));
    });
    return done(context, next, "statusSet");
  });
}
