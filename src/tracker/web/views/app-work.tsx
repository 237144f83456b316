import type { FailedJobSummary, OutcomeSummary } from "../../../core/contract/github-app-admin.js";
import { ignoreReasons } from "../../../core/references/reading.js";
import { counted } from "../../../core/text/escape.js";
import { paths } from "../http/paths.js";
import { OUTCOMES } from "./progress.js";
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
  edited: "the change request was edited after its follow-up was filed",
  cannot_copy: "the change request cannot be copied into a follow-up",
  feedback: "that is a report’s ID",
  not_found: "the tracker has no such change request",
  undone: "this pull request reverts its fix",
  restored: "this pull request brings its fix back",
};

const IGNORED: Record<string, string> = {
  ...ignoreReasons,
  title: "only in the title",
  "branch name": "only in the branch name",
};

type LinkSummary = OutcomeSummary["results"][number];

/** Why a link no longer leads to a fix. The run may be older than that. */
function setbackOf({ outcome, stage, setback }: LinkSummary) {
  const now = stage ?? setback;
  return outcome === "linked" && (now === "abandoned" || now === "reverted") ? now : undefined;
}

function why(result: LinkSummary): string {
  const { outcome, reason } = result;
  const setback = setbackOf(result);
  if ([reason, result.stage].includes("withdrawn")) return "Not linked: it was withdrawn";
  if (setback) return `Linked, but the pull request ${OUTCOMES[setback]}`;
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

const MOST_WITHOUT_ID = 5;

const namesNothing = ({ state, results }: OutcomeSummary) =>
  state === "passed" && results.length === 0;

const needsLook = ({ state, results }: OutcomeSummary) =>
  state !== "passed" ||
  results.some((one) => setbackOf(one) ?? !["linked", "restored"].includes(one.outcome));

/** What needs a look comes first, and of the pull requests that name no ID only a few are shown. */
export function RecentWork({ work }: { work: OutcomeSummary[] }) {
  const withoutId = work.filter(namesNothing);
  const shown = [
    ...work.filter((run) => needsLook(run) && run.results.length > 0),
    ...work.filter((run) => needsLook(run) && run.results.length === 0),
    ...work.filter((run) => !needsLook(run) && !namesNothing(run)),
    ...withoutId.slice(0, MOST_WITHOUT_ID),
  ];
  return (
    <section class="card">
      <h2 class="card-title">Recent work</h2>
      {work.length === 0 && <p class="empty">The App has not looked at a pull request yet.</p>}
      <ul class="rows">
        {shown.map((run) => (
          <Run {...run} />
        ))}
      </ul>
      {work.length > shown.length && (
        <p class="card-foot muted">
          And {work.length - shown.length} more that name no change request.
        </p>
      )}
    </section>
  );
}

function Run({ pullRequestUrl, state, headline, results, updatedAt }: OutcomeSummary) {
  const setback = state === "passed" && results.map(setbackOf).find(Boolean);
  return (
    <li>
      <div class="row-main">
        <span class="row-title">
          <PullRequestLink url={pullRequestUrl} />
        </span>
        {!setback && (
          <p>
            <Words text={headline} />
          </p>
        )}
        {state === "stopped" && (
          <p class="hint">It is not retried: the repository was unbound, or the App removed.</p>
        )}
        {results.map((result) => {
          const id = result.continuedAs ?? result.id;
          return (
            <p class="meta">
              <code>{result.stage ? <a href={paths.changeRequest(id)}>{id}</a> : id}</code>
              <span>{why(result)}</span>
            </p>
          );
        })}
      </div>
      <div class="row-side muted">
        <Time at={updatedAt} />
        <Badge state={setback || state} />
      </div>
    </li>
  );
}
