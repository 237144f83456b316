import type { ErrorCode, Failure } from "../contract/errors.js";
import type { Output } from "../contract/operation.js";
import type { Operations } from "../contract/operations/all.js";
import type { AnyChangeRequest, Tracker } from "../contract/operations/tracker.js";
import type { FixState } from "../fixes/facts.js";
import type { Ignored, Limit } from "../references/reading.js";
import type { TitleId } from "./hints.js";
import type { Policy } from "./policy.js";
import type { PullRequest, PullRequests } from "./pull-requests.js";

/** By number, what became of linked pull requests, where no tracker stores that. */
export type FixStates = Map<number, FixState & { changeRequestIds: string[] }>;

export interface LinkContext {
  github: PullRequests;
  /** Absent in a run that has no secrets. Such a run writes nothing. */
  tracker: Tracker | undefined;
  policy: Policy;
  /** This run cannot update the pull request's own check, so a new link asks for a re-run. */
  outsideCheck?: boolean;
  /** No other run works on the pull request at the same time. */
  exclusive?: boolean;
  /** The tracker may hold the pull request even if nothing on it names a change request. */
  mayBeLinked?: boolean;
  /** The run is part of a sweep, which reads the new commits when it ends. */
  inSweep?: boolean;
  /** The repository's commits have just been read. */
  hasHistory?: boolean;
  /** What that gave, if the tracker could not be told. */
  fixStates?: FixStates | undefined;
  /** `sweep-days`, where the run has it. */
  sweepDays?: number;
}

export type TrackerContext = LinkContext & { tracker: Tracker };

/** `no_secrets` stands for "it would be linked, but this run cannot reach the tracker". */
export type Hold = "closed" | "copied" | "untrusted" | "draft" | "no_secrets";

/**
 * Why a follow-up was filed: it takes over from a pull request that has ended, stands beside one
 * that has not, or does a part of the work.
 */
export type FollowUpKind = "replacement" | "beside" | "part";

/** What became of the other pull request that a change request is linked to. */
export type Fate = "open" | "merged" | "closed" | "abandoned" | "reverted" | "unknown";

export type Outcome =
  | { outcome: "linked"; reason?: "not_verified" }
  | { outcome: "would_link"; reason?: undefined }
  | { outcome: "held"; reason: Hold }
  /** Without a reason, another pull request has it. */
  | { outcome: "conflict"; reason?: "cannot_copy" | "edited" | "withdrawn" }
  | { outcome: "not_found"; reason?: "feedback" }
  | { outcome: "error"; reason: ErrorCode; failure: Failure };

/** What became of one ID. In `Findings`, it holds only the tracker text that may be shown. */
export type Result = Outcome & {
  id: string;
  /** Where the ID came from. `earlier` is a link that neither the body nor a command asks for. */
  source: "body" | "command" | "earlier";
  /** The pull request that the tracker holds. */
  pullRequestUrl: string | null;
  /** Set when the link is, or would be, through a follow-up. */
  followUp?: FollowUpKind | undefined;
  /** That follow-up's ID. */
  continuedAs?: string | undefined;
  /** Set when another pull request is in the way. */
  fate?: Fate | undefined;
  /** The fields that a follow-up needs and the tracker's record lacks. */
  lacks?: string[];
  title?: string | undefined;
  criteria?: string | undefined;
  /** The tracker's words for an error. */
  trackerText?: string | undefined;
  /** The link stands, but no longer leads to a fix. */
  setback?: "abandoned" | "reverted" | undefined;
  /** Set for a link on a tracker that keeps facts. */
  progress?: Progress;
  /** `on-merge` marks its reports fixed, or has done so. */
  marksReports?: boolean;
};

export type Recorded = Output<Operations["recordPullRequest"]>;

type Progress = Pick<Recorded["changeRequests"][number], "fixesReports" | "isUnnamed" | "rootId">;

/** All that is known of a pull request once each of its IDs has an outcome. */
export interface Findings {
  pull: PullRequest;
  results: Result[];
  /** The ignored IDs that are worth telling about. */
  ignored: Ignored[];
  /** Free change requests that only the title or the branch names. */
  titleIds: TitleId[];
  /** The change requests whose fixes this pull request undoes, or restores. */
  affected: Recorded["affected"];
  none: boolean;
  limit: Limit | undefined;
  /** The pull request's own check may be red for lack of a link that exists by now. */
  asksReRun: boolean;
  /** Sentences of our own. */
  notes: string[];
  /** Failures that belong to no one ID. */
  problems: Failure[];
}

export interface Verdict {
  passed: boolean;
  /** One plain sentence. It counts each outcome, or names the exemption. */
  headline: string;
  /** `require-link` failed it, and no ID is waiting to be linked. */
  wantsReference: boolean;
}

/** What `reconcile` found and did. */
export interface Reconciled extends Findings {
  verdict: Verdict;
  /** For a comment, a check or a job summary. */
  markdown: string;
  /** The change requests whose pull request, this one or one that it reverts, will not fix them. */
  endedIds: string[];
  /** Every failure of the run. Show their `message`, never their `trackerText`. */
  failures: Failure[];
  /** The comment could not be written. That never changes the verdict. */
  commentFailure?: Failure | undefined;
}

const asText = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);

export function resultOf(
  { id, source }: Pick<Result, "id" | "source">,
  outcome: Outcome,
  record?: AnyChangeRequest,
): Result {
  return {
    id,
    source,
    ...outcome,
    pullRequestUrl: record?.pullRequestUrl ?? null,
    title: asText(record?.title),
    criteria: asText(record?.acceptanceCriteria),
    trackerText: outcome.outcome === "error" ? outcome.failure.trackerText : undefined,
  };
}

/** `record` is what the tracker holds for the pull request: the named one, or its follow-up. */
export function linkedAs(
  named: Pick<Result, "id" | "source">,
  record: AnyChangeRequest,
  followUp?: FollowUpKind,
): Result {
  const continuedAs = record.id === named.id ? undefined : record.id;
  return { ...resultOf(named, { outcome: "linked" }, record), followUp, continuedAs };
}

export const failed = (failure: Failure): Outcome => ({
  outcome: "error",
  reason: failure.code,
  failure,
});

/** A result as outputs and `--json` give it. */
export function publicResult({ id, outcome, reason, pullRequestUrl, continuedAs }: Result) {
  return { id, outcome, reason, pullRequestUrl, continuedAs };
}

export const isLinked = ({ outcome }: Result) => outcome === "linked";

/** The change request that the tracker holds for a linked result. */
export const heldId = ({ id, continuedAs }: Result) => continuedAs ?? id;

export const linkedIds = (results: Result[]) => [...new Set(results.filter(isLinked).map(heldId))];
