import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "hono";
import { hasCode } from "../../../core/contract/errors.js";
import type { Feedback } from "../../../core/contract/records.js";
import { attachmentsOf } from "../../store/reports/attachments.js";
import { attemptsOn } from "../../store/reports/attempts.js";
import { duplicateCounts, originalsOf, selectDuplicates } from "../../store/reports/duplicates.js";
import { feedbackByIds, findFeedback } from "../../store/reports/feedback.js";
import { questionsOn, unanswered } from "../../store/reports/questions.js";
import { notesAndReplies, reportHistory } from "../../store/reports/report-history.js";
import { hasStatusLink } from "../../store/reports/status-links.js";
import { markRead } from "../../store/reports/tester-replies.js";
import { rankedReports } from "../../store/search/ranked.js";
import type { ReadAccess } from "../../store/write.js";
import { inboxPath, paths, withQuery } from "../http/paths.js";
import { DuplicateOf, Duplicates, type SimilarProps, SimilarReports } from "../views/duplicates.js";
import { FormFailure, type FormState } from "../views/fields.js";
import { lastPage, PAGE_SIZE, pageNumber, Pager, rangeOf } from "../views/pager.js";
import { NoteForm, QuestionForm, ReportActions, ReportHead, ReportText } from "../views/report.js";
import { ChangeRequestRows } from "../views/rows.js";
import { Timeline, timelineOf } from "../views/timeline.js";
import { may } from "../views/visitor.js";
import { linkedId } from "./error.js";
import type { SignedIn } from "./session.js";
import type { Site } from "./site.js";

const MOST_SIMILAR = 5;
/** After a large import a search waits for its index, and the report's page must not. */
const LONGEST_WAIT_MS = 5000;

/** A report's original if it is a duplicate, and otherwise its duplicates and the reports like it. */
async function relatedReports({ db, appId }: ReadAccess, report: Feedback) {
  const { id } = report;
  const [original] = await feedbackByIds(db, appId, [...(await originalsOf(db, [id])).values()]);
  if (original) return { original };
  const rows = await selectDuplicates(db, [id]).orderBy("feedbackId").limit(PAGE_SIZE).execute();
  const duplicates = {
    reports: await feedbackByIds(
      db,
      appId,
      rows.map(({ feedbackId }) => feedbackId),
    ),
    count: (await duplicateCounts(db, [id])).get(id) ?? 0,
  };
  const late = sleep(LONGEST_WAIT_MS, undefined, { ref: false });
  return { duplicates, similar: await Promise.race([similarTo({ db, appId }, report), late]) };
}

/** A duplicate is listed as its original, which is the report that a mark would point to. */
async function similarTo({ db, appId }: ReadAccess, example: Feedback) {
  try {
    const found = (await rankedReports(db, appId, { example })).map(({ id }) => id);
    const originals = await originalsOf(db, found);
    const ids = new Set(found.map((id) => originals.get(id) ?? id));
    ids.delete(example.id);
    return await feedbackByIds(db, appId, [...ids].slice(0, MOST_SIMILAR));
  } catch (error) {
    if (hasCode(error, "unavailable")) return undefined;
    throw error;
  }
}

export function addReport(site: Site): void {
  site.pages.get(paths.report(":issueId"), site.needs("feedback:read"), (context) =>
    showReport(site, context),
  );
}

/** Shows the report that the address names. `state` is that of a form on it that was refused. */
export async function showReport(
  { db, show }: Site,
  context: Context<SignedIn>,
  state: FormState & Pick<SimilarProps, "asked"> = {},
) {
  const { visitor } = context.var;
  const reading = { db, appId: visitor.app.id };
  const id = linkedId(context.req.param("issueId"));
  const back = inboxPath(context.req.query("back"));
  const report = await findFeedback(reading, id);
  // Before the replies are read, so that one which arrives meanwhile is shown or stays unread.
  await markRead(db, id);
  const attachments = await attachmentsOf(reading, [id]);
  const { original, duplicates, similar } = await relatedReports(reading, report);
  const attempts = may(visitor, "work-items:read")
    ? await attemptsOn(db, [report, ...(similar ?? [])])
    : [];
  const ownAttempts = attempts.filter(({ feedbackId }) => feedbackId === id);

  const history = (await reportHistory(reading, id)).filter(
    ({ action }) => action.startsWith("feedback.") || may(visitor, "work-items:read"),
  );
  const timeline = timelineOf(report, history, await notesAndReplies(reading, id));
  const openQuestions = unanswered(await questionsOn(db, [id]));
  const hasLink = await hasStatusLink(db, id);
  const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(timeline.length));
  const { offset, limit } = rangeOf(page);
  const link = (to: number) => `${withQuery(paths.report(id), { back, page: to })}#timeline`;
  return show(
    context,
    { title: report.title, section: paths.inbox },
    <>
      <FormFailure {...state} />
      <ReportHead report={report} back={back} />
      {original && <DuplicateOf id={id} back={back} original={original} />}
      <div class="split">
        <ReportText report={report} attachments={attachments} />
        <ReportActions report={report} back={back} isDuplicate={Boolean(original)} />
        <div class="stack">
          {ownAttempts.length > 0 && (
            <section class="card">
              <h2 class="card-title">Change requests</h2>
              <ChangeRequestRows changeRequests={ownAttempts} />
            </section>
          )}
          {duplicates && duplicates.count > 0 && <Duplicates {...duplicates} back={back} />}
          {!original && (
            <SimilarReports reports={similar} id={id} back={back} attempts={attempts} {...state} />
          )}
          <section class="card" id="timeline">
            <h2 class="card-title">Timeline</h2>
            <Timeline items={timeline.slice(-offset - limit, timeline.length - offset)} />
            <Pager page={page} total={timeline.length} link={link} />
            {may(visitor, "feedback:triage") && <NoteForm report={report} back={back} {...state} />}
          </section>
          {may(visitor, "feedback:triage") && !visitor.app.follows && (
            <QuestionForm
              report={report}
              back={back}
              hasLink={hasLink}
              openQuestions={openQuestions}
              {...state}
            />
          )}
        </div>
      </div>
    </>,
  );
}
