import { type Feedback, UNRESOLVED_STATUSES } from "../../../core/contract/records.js";
import { counted } from "../../../core/text/escape.js";
import type { Attempt } from "../../store/reports/attempts.js";
import type { FieldSpec } from "../http/form.js";
import { paths, withQuery } from "../http/paths.js";
import { Confirm, Fields, type FormState } from "./fields.js";
import { Notice } from "./layout.js";
import { ReportRows } from "./rows.js";
import { Words } from "./text.js";
import { PostForm, useMay } from "./visitor.js";

const ORIGINAL_FIELD: FieldSpec = {
  name: "original",
  label: "The original’s ID or link",
  hint: "This report takes its status, and agents are offered only the original.",
  required: true,
};

interface OnReport {
  id: string;
  back: string | undefined;
}

const actionOf = ({ id, back }: OnReport) => withQuery(paths.duplicate(id), { back });

export const DuplicateOf = ({ original, ...page }: OnReport & { original: Feedback }) => (
  <Notice tone="warn">
    <PostForm action={actionOf(page)} class="actions">
      <p>
        This is a duplicate of{" "}
        <a href={withQuery(paths.report(original.id), { back: page.back })}>
          <Words text={original.title} />
        </a>
        , and has its status.
      </p>
      {useMay("feedback:triage") && (
        <button name="undo" value="1">
          Undo the duplicate
        </button>
      )}
    </PostForm>
  </Notice>
);

interface DuplicatesProps extends Pick<OnReport, "back"> {
  reports: Feedback[];
  count: number;
}

export const Duplicates = ({ reports, count, back }: DuplicatesProps) => (
  <section class="card">
    <h2 class="card-title">{counted(count, "duplicate")}</h2>
    <ReportRows reports={reports} back={back} />
    {count > reports.length && <p class="card-foot muted">And {count - reports.length} more.</p>}
  </section>
);

export interface SimilarProps extends OnReport, FormState {
  /** Undefined when the search gave no answer in time. */
  reports: Feedback[] | undefined;
  attempts: Attempt[];
  /** A fixed or closed report that was named as the original, without the question being answered. */
  asked?: Feedback;
}

export const resolvedWarning = (status: string) =>
  `This report becomes ${status} too, and agents are not offered it. If the problem has come back, leave it open.`;

export function SimilarReports(props: SimilarProps) {
  const { reports, attempts, id, back, values, problems, asked } = props;
  const action = actionOf({ id, back });
  const mayMark = useMay("feedback:triage");
  const mark = ({ id: original, status }: Feedback) =>
    UNRESOLVED_STATUSES.includes(status) ? (
      <PostForm action={action} hidden={{ original }}>
        <button>Mark as a duplicate of this</button>
      </PostForm>
    ) : (
      <Confirm
        label="Mark as a duplicate of this"
        warning={resolvedWarning(status)}
        action={action}
        hidden={{ original, agreed: original }}
      />
    );
  return (
    <section class="card similar">
      <h2 class="card-title">Similar reports</h2>
      {reports?.length ? (
        <ReportRows
          reports={reports}
          attempts={attempts}
          back={back}
          below={mayMark ? mark : undefined}
        />
      ) : (
        <p class="empty">
          {reports ? "None found." : "The search is not ready. Reload in a moment."}
        </p>
      )}
      {mayMark && (
        <details class="card-foot" open={Boolean(problems?.original)}>
          <summary>It is a duplicate of another report…</summary>
          <PostForm action={action} class="stack" hidden={{ agreed: asked?.id ?? "" }} novalidate>
            <Fields fields={[ORIGINAL_FIELD]} values={values} problems={problems} />
            <div class="actions">
              <button class={asked && "danger"}>Mark as a duplicate{asked && " anyway"}</button>
            </div>
          </PostForm>
        </details>
      )}
    </section>
  );
}
