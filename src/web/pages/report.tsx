import { unchecked } from "../../contract/parse.js";
import { type Feedback, FEEDBACK_STATUSES } from "../../contract/records.js";
import type { Screenshot } from "../../contract/screenshots.js";
import { screenshotsOf } from "../../store/screenshots.js";
import { type Attempt, attemptsOn } from "../../store/stages/attempts.js";
import { callerTracker } from "../../store/tracker.js";
import { paths, withQuery } from "../paths.js";
import { Confirm } from "../views/fields.js";
import { DETAIL_FIELDS } from "../views/report-fields.js";
import { ChangeRequestRows } from "../views/rows.js";
import { Gallery } from "../views/screenshots.js";
import { Badge, Copyable, labelOf, Passage, Time, Words } from "../views/text.js";
import { may, PostForm, useMay } from "../views/visitor.js";
import type { Site } from "./site.js";

export function addReport({ pages, db, needs, show }: Site): void {
  pages.get(paths.report(":issueId"), needs("feedback:read"), async (context) => {
    const { visitor } = context.var;
    const { feedback } = await callerTracker(db, visitor).getFeedback(
      unchecked(context.req.param()),
    );
    const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, [feedback]) : [];
    const screenshots = await screenshotsOf({ db, appId: visitor.app.id }, [feedback.id]);
    const layout = { title: feedback.title, section: paths.inbox };
    return show(
      context,
      layout,
      <Report report={feedback} attempts={attempts} screenshots={screenshots} />,
    );
  });
}

interface ReportProps {
  report: Feedback;
  attempts: Attempt[];
  screenshots: Screenshot[];
}

const Report = ({ report, attempts, screenshots }: ReportProps) => (
  <>
    <header class="record-head">
      <h1>
        <Words text={report.title} />
      </h1>
      <p class="meta">
        <Badge state={report.status} />
        <span>{labelOf(report.kind)}</span>
        <span>
          Reported <Time at={report.createdAt} />
        </span>
      </p>
    </header>
    <div class="split">
      <div class="stack">
        <article class="card padded stack">
          {DETAIL_FIELDS.map(({ name, label }) => (
            <Passage heading={label} text={report[name]} />
          ))}
          <Screenshots screenshots={screenshots} />
          {screenshots.length === 0 && DETAIL_FIELDS.every(({ name }) => !report[name].trim()) && (
            <p class="muted">This report has only a title.</p>
          )}
        </article>
        {attempts.length > 0 && (
          <section class="card">
            <h2 class="card-title">Change requests</h2>
            <ChangeRequestRows changeRequests={attempts} />
          </section>
        )}
      </div>
      <Actions report={report} />
    </div>
  </>
);

function Screenshots({ screenshots }: { screenshots: Screenshot[] }) {
  const pathOf = ({ issueId, id }: Screenshot) => paths.screenshot(issueId, id);
  const remove = (screenshot: Screenshot) => (
    <Confirm label="Delete" warning="It cannot be brought back." action={pathOf(screenshot)} />
  );
  return (
    <Gallery
      screenshots={screenshots}
      pathOf={pathOf}
      below={useMay("feedback:write") ? remove : undefined}
    />
  );
}

const Actions = ({ report: { id, status } }: { report: Feedback }) => (
  <aside class="stack">
    {useMay("feedback:write") && (
      <PostForm action={paths.setStatus} hidden={{ report: id, next: paths.report(id) }}>
        <fieldset>
          <legend>Status</legend>
          <div class="choices">
            {FEEDBACK_STATUSES.map((choice) => (
              <button name="status" value={choice} aria-pressed={String(choice === status)}>
                {labelOf(choice)}
              </button>
            ))}
          </div>
        </fieldset>
      </PostForm>
    )}
    {useMay("work-items:write") && (
      <a class="button primary" href={withQuery(paths.newChangeRequest, { report: id })}>
        Create change request
      </a>
    )}
    <section class="passage">
      <h2>Report ID</h2>
      <Copyable>{id}</Copyable>
    </section>
  </aside>
);
