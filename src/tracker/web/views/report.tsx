import { type Feedback, FEEDBACK_STATUSES } from "../../../core/contract/records.js";
import { QUESTION_HOLDS_DAYS } from "../../../core/contract/tester-replies.js";
import type { StoredAttachment } from "../../store/reports/attachments.js";
import type { FieldSpec } from "../http/form.js";
import { paths, withQuery } from "../http/paths.js";
import { Attachments } from "./attachments.js";
import { DraftForm } from "./draft-form.js";
import { Confirm, Fields, type FormState } from "./fields.js";
import { DETAIL_FIELDS } from "./report-fields.js";
import { Badge, Copyable, CopyButton, labelOf, Passage, Time, Words } from "./text.js";
import { PostForm, useMay } from "./visitor.js";

export const NOTE_FIELD: FieldSpec = {
  name: "note",
  label: "Add a note",
  hint: "The team and its agents read it. The tester does not.",
  required: true,
  rows: 3,
};

export const QUESTION_FIELD: FieldSpec = {
  name: "question",
  label: "Ask the tester",
  hint: `The tester reads it. Agents are not offered the report until it is answered, or for ${QUESTION_HOLDS_DAYS} days.`,
  required: true,
  rows: 2,
};

interface ReportProps {
  report: Feedback;
  /** The filtered list that the visitor came from. */
  back: string | undefined;
}

export const ReportHead = ({ report, back }: ReportProps) => (
  <header class="record-head">
    <p>
      <a href={`${back ?? paths.inbox}#report-${report.id}`}>← Back to the list</a>
    </p>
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
);

export function ReportText({
  report,
  attachments,
}: {
  report: Feedback;
  attachments: StoredAttachment[];
}) {
  const pathOf = ({ issueId, id }: StoredAttachment) => paths.screenshot(issueId, id);
  const remove = (file: StoredAttachment) => (
    <Confirm label="Delete" warning="It cannot be brought back." action={pathOf(file)} />
  );
  return (
    <article class="card padded stack">
      {DETAIL_FIELDS.map(({ name, label }) => (
        <Passage heading={label} text={report[name]} />
      ))}
      <Attachments
        attachments={attachments}
        pathOf={pathOf}
        below={useMay("feedback:write") ? remove : undefined}
      />
      {attachments.length === 0 && DETAIL_FIELDS.every(({ name }) => !report[name].trim()) && (
        <p class="muted">This report has only a title.</p>
      )}
    </article>
  );
}

export const ReportActions = ({
  report: { id, status },
  back,
  isDuplicate,
}: ReportProps & { isDuplicate: boolean }) => (
  <aside class="stack">
    {useMay("feedback:write") && !isDuplicate && (
      <PostForm
        action={paths.setStatus}
        hidden={{ report: id, next: withQuery(paths.report(id), { back }) }}
      >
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
      <a class="button primary" href={withQuery(paths.newChangeRequest, { report: id, back })}>
        Create change request
      </a>
    )}
    {useMay("work-items:write") && useMay("work-items:read") && (
      <a class="button" href={withQuery(paths.changeRequests, { add: id })}>
        Add to change request
      </a>
    )}
    <section class="passage">
      <h2>Report ID</h2>
      <Copyable>{id}</Copyable>
      <CopyButton />
    </section>
  </aside>
);

export const NoteForm = ({ report, back, values, problems }: ReportProps & FormState) => (
  <DraftForm action={withQuery(paths.notes(report.id), { back })} class="card-foot stack">
    <Fields fields={[NOTE_FIELD]} values={values} problems={problems} />
    <div class="actions">
      <button>Save note</button>
    </div>
  </DraftForm>
);

interface QuestionProps extends ReportProps, FormState {
  openQuestions: string[];
  hasLink: boolean;
}

export const QuestionForm = ({ report, back, openQuestions, hasLink, ...state }: QuestionProps) => (
  <DraftForm action={withQuery(paths.questions(report.id), { back })} class="card padded stack">
    <Passage heading="Waiting for an answer" text={openQuestions.join("\n\n")} />
    <Fields fields={[QUESTION_FIELD]} {...state} />
    {!hasLink && (
      <p class="hint">
        This report has no status link, so its tester sees no question until you give them one.
      </p>
    )}
    <div class="actions">
      <button>Send question</button>
    </div>
  </DraftForm>
);
