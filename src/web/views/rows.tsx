import type { ChangeRequest, Feedback } from "../../contract/records.js";
import { type Attempt, currentAttempt } from "../../store/stages/attempts.js";
import { counted, oneLine, shorten } from "../../text/escape.js";
import { paths } from "../paths.js";
import { FOLLOW_UP_LABELS, StageBadge, StageText } from "./stage.js";
import { Badge, labelOf, PullRequestLink, Time, Words } from "./text.js";

interface ReportRowsProps {
  reports: Feedback[];
  attempts?: Attempt[];
  selectable?: boolean;
}

export function ReportRows({ reports, attempts = [], selectable }: ReportRowsProps) {
  return (
    <ul class="rows">
      {reports.map(({ id, title, kind, status, appVersion, deviceInfo, createdAt }) => (
        <li>
          {selectable && (
            <label class="tick">
              <input type="checkbox" name="report" value={id} aria-label={`Select: ${title}`} />
            </label>
          )}
          <div class="row-main">
            <a class="row-title" href={paths.report(id)}>
              <Words text={title} />
            </a>
            <p class="meta">
              <span>{labelOf(kind)}</span>
              <Time at={createdAt} />
              {[appVersion, deviceInfo].map(
                (text) => text.trim() && <Words text={oneLine(shorten(text, 40))} />,
              )}
            </p>
          </div>
          <div class="row-side">
            <AttemptLink attempt={currentAttempt(attempts, id)} />
            <Badge state={status} />
          </div>
        </li>
      ))}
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
};

export function ChangeRequestRows({ changeRequests }: { changeRequests: Listed[] }) {
  return (
    <ul class="rows">
      {changeRequests.map(
        ({ id, title, pullRequestUrl, createdAt, issueIds, followUpKind, ...progress }) => (
          <li>
            <div class="row-main">
              <a class="row-title" href={paths.changeRequest(id)}>
                <Words text={title} />
              </a>
              <p class="meta">
                {followUpKind && <span>{FOLLOW_UP_LABELS[followUpKind]}</span>}
                {issueIds && <span>{counted(issueIds.length, "report")}</span>}
                <Time at={createdAt} />
              </p>
            </div>
            <div class="row-side">
              {pullRequestUrl && <PullRequestLink url={pullRequestUrl} />}
              <StageBadge {...progress} />
            </div>
          </li>
        ),
      )}
    </ul>
  );
}
