import type { Child } from "hono/jsx";
import type { ChangeRequest, Feedback } from "../../../core/contract/records.js";
import { counted, oneLine, shorten } from "../../../core/text/escape.js";
import { type Attempt, currentAttempt } from "../../store/reports/attempts.js";
import { paths, withQuery } from "../http/paths.js";
import { FOLLOW_UP_LABELS, StageBadge, StageText } from "./stage.js";
import { Badge, labelOf, PullRequestLink, Time, Words } from "./text.js";

interface ReportRowsProps {
  reports: Feedback[];
  attempts?: Attempt[];
  /** The originals of those that are duplicates. */
  originals?: Map<string, string>;
  /** The IDs of those with a tester's reply that nobody has read. */
  unread?: string[];
  /** Gives each row a tick box, and ticks those with these IDs. */
  ticked?: string[] | undefined;
  /** The list that a report's page leads back to. */
  back?: string | undefined;
  /** A control under a row's title. */
  below?: (report: Feedback) => Child;
}

export function ReportRows(props: ReportRowsProps) {
  const { reports, attempts = [], originals, unread, ticked, back, below } = props;
  return (
    <ul class="rows">
      {reports.map((report) => {
        const { id, title, kind, status, appVersion, deviceInfo, createdAt } = report;
        return (
          <li id={`report-${id}`}>
            {ticked && (
              <label class="tick">
                {/* After Back a browser would put ticks back by position, on whatever rows are there. */}
                <input
                  type="checkbox"
                  name="report"
                  value={id}
                  checked={ticked.includes(id)}
                  autocomplete="off"
                  aria-label={`Select: ${title}`}
                />
              </label>
            )}
            {ticked && (
              <a class="to-actions" href="#actions">
                Skip to the actions
              </a>
            )}
            <div class="row-main">
              <a class="row-title" href={withQuery(paths.report(id), { back })}>
                <Words text={title} />
              </a>
              <p class="meta">
                {unread?.includes(id) && <Badge state="open" label="New reply" />}
                <span>{labelOf(kind)}</span>
                {originals?.has(id) && <strong>Duplicate</strong>}
                <Time at={createdAt} />
                {[appVersion, deviceInfo].map(
                  (text) => text.trim() && <Words text={oneLine(shorten(text, 40))} />,
                )}
              </p>
              {below?.(report)}
            </div>
            <div class="row-side">
              <AttemptLink attempt={currentAttempt(attempts, id)} />
              <Badge state={status} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function AttemptLink({ attempt }: { attempt: Attempt | undefined }) {
  if (!attempt) return null;
  const { id, pullRequestUrl, live } = attempt;
  return (
    <span class="attempt">
      {pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}
      <a href={paths.changeRequest(id)}>
        {!live && "Last attempt: "}
        {attempt.stage === "waiting" ? "Change request" : <StageText {...attempt} />}
      </a>
    </span>
  );
}

type Listed = Pick<
  ChangeRequest,
  "id" | "title" | "pullRequestUrl" | "createdAt" | "stage" | "releasedIn" | "followUpKind"
> & {
  issueIds?: string[];
  draftUrl?: string | null;
};

interface ChangeRequestRowsProps {
  changeRequests: Listed[];
  /** A control in place of a row's stage. */
  action?: ((id: string, title: string) => Child) | undefined;
}

export function ChangeRequestRows({ changeRequests, action }: ChangeRequestRowsProps) {
  return (
    <ul class="rows">
      {changeRequests.map(
        ({
          id,
          title,
          pullRequestUrl,
          createdAt,
          issueIds,
          followUpKind,
          draftUrl,
          ...progress
        }) => (
          <li>
            <div class="row-main">
              <a class="row-title" href={paths.changeRequest(id)}>
                <Words text={title} />
              </a>
              <p class="meta">
                {followUpKind && <span>{FOLLOW_UP_LABELS[followUpKind]}</span>}
                {issueIds && <span>{counted(issueIds.length, "report")}</span>}
                <Time at={createdAt} />
                {draftUrl && (
                  <span>
                    Draft: <PullRequestLink url={draftUrl} />
                  </span>
                )}
              </p>
            </div>
            <div class="row-side">
              {pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}
              {action?.(id, title) ?? <StageBadge {...progress} />}
            </div>
          </li>
        ),
      )}
    </ul>
  );
}
