import type { FailedJobSummary, OutcomeSummary } from "../../../core/contract/github-app-admin.js";
import type { Hold } from "../../../core/linking/outcome.js";
import { ignoreReasons } from "../../../core/references/reading.js";
import { counted } from "../../../core/text/escape.js";
import { paths } from "../http/paths.js";
import { Badge, labelOf, PullRequestLink, Time, Words } from "./text.js";
import { PostForm } from "./visitor.js";

// The pull request's check has the next step; here a few words say why.
const CAUSES: Record<string, string> = {
  closed: "it was closed without merging",
  copied: "this author or branch repeats other pull requests’ text",
  untrusted: "the author has no write access",
  draft: "it is a draft",
  no_secrets: "the run could not reach the tracker",
  not_verified: "the link could not be checked",
  conflict: "another pull request has this change request",
  feedback: "that is a report’s ID",
} satisfies Record<Hold | "not_verified" | "conflict" | "feedback", string>;

const IGNORED: Record<string, string> = {
  ...ignoreReasons,
  title: "only in the title",
  "branch name": "only in the branch name",
};

function why(outcome: string, reason: string | undefined): string {
  if (outcome === "ignored") return `Ignored: the ID is ${IGNORED[reason ?? ""] ?? "no reference"}`;
  const cause = outcome === "error" ? reason?.replaceAll("_", " ") : CAUSES[reason ?? outcome];
  return cause ? `${labelOf(outcome)}: ${cause}` : labelOf(outcome);
}

export function FailedJobs({ jobs }: { jobs: FailedJobSummary[] }) {
  if (jobs.length === 0) return null;
  return (
    <section class="card">
      <h2 class="card-title">Failed jobs</h2>
      <ul class="rows">
        {jobs.map(({ id, subject, error, attempts, failedAt }) => (
          <li>
            <div class="row-main">
              <span class="row-title">{subject}</span>
              <p>
                <Words text={error} />
              </p>
              <p class="meta">
                <span>{counted(attempts, "attempt")}</span>
                <Time at={failedAt} />
              </p>
            </div>
            <PostForm action={paths.retryJob} hidden={{ id }}>
              <button aria-label={`Retry ${subject}`}>Retry</button>
            </PostForm>
          </li>
        ))}
      </ul>
      {jobs.length > 1 && (
        <PostForm action={paths.retryAllJobs} class="card-foot">
          <button>Retry all</button>
        </PostForm>
      )}
    </section>
  );
}

export const RecentWork = ({ work }: { work: OutcomeSummary[] }) => (
  <section class="card">
    <h2 class="card-title">Recent work</h2>
    {work.length === 0 && <p class="empty">The App has not looked at a pull request yet.</p>}
    <ul class="rows">
      {work.map(({ pullRequestUrl, state, headline, results, updatedAt }) => (
        <li>
          <div class="row-main">
            <span class="row-title">
              <PullRequestLink url={pullRequestUrl} />
            </span>
            <p>
              <Words text={headline} />
            </p>
            {state === "stopped" && (
              <p class="hint">It is not retried: the repository was unbound, or the App removed.</p>
            )}
            {results.map(({ id, outcome, reason }) => (
              <p class="meta">
                <code>{id}</code>
                <span>{why(outcome, reason)}</span>
              </p>
            ))}
          </div>
          <div class="row-side muted">
            <Time at={updatedAt} />
            <Badge state={state} />
          </div>
        </li>
      ))}
    </ul>
  </section>
);
