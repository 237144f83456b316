import type { Context } from "hono";
import { findFeedback } from "../../store/feedback.js";
import { historyOf } from "../../store/history.js";
import { notesOn } from "../../store/notes.js";
import { screenshotsOf } from "../../store/screenshots.js";
import { attemptsOn } from "../../store/stages/attempts.js";
import { inboxPath, paths, withQuery } from "../paths.js";
import { DuplicateOf, Duplicates, SimilarReports } from "../views/duplicates.js";
import { FormFailure, type FormState } from "../views/fields.js";
import { lastPage, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { NoteForm, ReportActions, ReportHead, ReportText } from "../views/report.js";
import { ChangeRequestRows } from "../views/rows.js";
import { Timeline, timelineOf } from "../views/timeline.js";
import { may } from "../views/visitor.js";
import { linkedId } from "./error.js";
import { relatedReports } from "./related-reports.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

export function addReport(site: Site): void {
  site.pages.get(paths.report(":issueId"), site.needs("feedback:read"), (context) =>
    showReport(site, context),
  );
}

/** Shows the report that the address names. `state` is that of a form on it that was refused. */
export async function showReport(
  { db, show }: Site,
  context: Context<SignedIn>,
  state: FormState = {},
) {
  const { visitor } = context.var;
  const reading = { db, appId: visitor.app.id };
  const id = linkedId(context.req.param("issueId"));
  const back = inboxPath(context.req.query("back"));
  const report = await findFeedback(reading, id);
  const screenshots = await screenshotsOf(reading, [id]);
  const { original, duplicates, similar } = await relatedReports(reading, report);
  const attempts = may(visitor, "work-items:read")
    ? await attemptsOn(db, [report, ...(similar ?? [])])
    : [];
  const ownAttempts = attempts.filter(({ feedbackId }) => feedbackId === id);

  const history = await historyOf(reading, [id, ...ownAttempts.map((attempt) => attempt.id)]);
  const timeline = timelineOf(report.createdAt, history, await notesOn(db, id));
  const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(timeline.length));
  const { offset, limit } = rangeOf(page);
  const link = (to: number) => `${withQuery(paths.report(id), { back, page: to })}#timeline`;
  return show(
    context,
    { title: report.title, section: paths.inbox },
    <>
      <FormFailure {...state} />
      <ReportHead report={report} back={back} />
      {original && <DuplicateOf {...{ id, back, original }} />}
      <div class="split">
        <ReportText report={report} screenshots={screenshots} />
        <ReportActions report={report} back={back} isDuplicate={Boolean(original)} />
        <div class="stack">
          {ownAttempts.length > 0 && (
            <section class="card">
              <h2 class="card-title">Change requests</h2>
              <ChangeRequestRows changeRequests={ownAttempts} />
            </section>
          )}
          {duplicates && duplicates.count > 0 && <Duplicates {...duplicates} back={back} />}
          {!original && <SimilarReports reports={similar} {...{ id, back, attempts }} {...state} />}
          <section class="card" id="timeline">
            <h2 class="card-title">Timeline</h2>
            <Timeline items={timeline.slice(-offset - limit, timeline.length - offset)} />
            <Pager page={page} total={timeline.length} link={link} />
            {may(visitor, "feedback:write") && <NoteForm report={report} back={back} {...state} />}
          </section>
        </div>
      </div>
    </>,
  );
}
