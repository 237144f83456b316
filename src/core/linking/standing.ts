import { asFailure, Failure } from "../contract/errors.js";
import type { AnyChangeRequest } from "../contract/operations/tracker.js";
import { parsePullRequestUrl } from "../contract/pull-request-url.js";
import type { ChangeRequest } from "../contract/records.js";
import type { RecordedFollowUp } from "./comment-header.js";
import type { Reader } from "./lookup.js";
import type { Fate, FollowUpKind } from "./outcome.js";
import type { PullRequest, PullRequests } from "./pull-requests.js";
import type { LinkRequest } from "./requests.js";

/** A change request that another pull request has, and what became of that one. */
export interface EarlierLink {
  record: AnyChangeRequest;
  fate: Fate;
  /** That pull request, if it was read. */
  pull?: PullRequest;
}

interface HeldFollowUp {
  kind: FollowUpKind;
  record: AnyChangeRequest;
}

/** How a named change request stands towards the pull request. */
export type Standing =
  | {
      state: "free" | "ours" | "taken";
      record: AnyChangeRequest;
      /** Its follow-ups that this pull request has. */
      held: HeldFollowUp[];
      /** The change request and then its replacements, as far as other pull requests have them. */
      attempts: EarlierLink[];
    }
  | { state: "missing"; isFeedback: boolean }
  /** The tracker would not attach it, and does not show us who has it. */
  | { state: "refused" }
  | { state: "denied" | "failed"; failure: Failure };

/** What the tracker answered when an earlier plan was carried out. */
export interface Refusal {
  code: "conflict" | "not_found";
  /** Replacements that other pull requests turned out to have, by the ID that they follow. */
  replacements: Map<string, string>;
}

export interface StandingSources {
  pull: PullRequest;
  reader: Reader;
  github: PullRequests;
  /** Only then do a record's `stage` and `followUps` mean what we take them to. */
  keepsFacts: boolean;
  recorded: RecordedFollowUp[];
  /** Whether it is worth a request to GitHub to learn what became of another pull request. */
  wantsFates: (request: LinkRequest) => boolean;
}

/** These stages need no second opinion from GitHub. */
const FATE_OF_STAGE: Partial<Record<ChangeRequest["stage"], Fate>> = {
  abandoned: "abandoned",
  reverted: "reverted",
  merged: "merged",
  released: "merged",
};

export async function readStanding(
  request: LinkRequest,
  sources: StandingSources,
  refusal?: Refusal,
): Promise<Standing> {
  const { reader } = sources;
  const found = refusal?.code === "not_found" ? undefined : await reader.lookUp(request.id);
  if (!found || found.state === "missing") {
    return { state: "missing", isFeedback: await reader.isFeedback(request.id) };
  }
  if (refusal && (found.state === "denied" || found.state === "free")) return { state: "refused" };
  if (!found.record) return found;
  try {
    const { held, replacements } = await readFollowUps(found.record, sources, refusal);
    const needsNone = request.kind === "part" || held.some(({ kind }) => kind !== "part");
    const asksGitHub = !needsNone && sources.wantsFates(request);
    const attempts: EarlierLink[] = [];
    for (const record of found.state === "taken" ? [found.record, ...replacements] : []) {
      attempts.push(await readAttempt(record, sources, asksGitHub));
    }
    return { ...found, held, attempts };
  } catch (error) {
    return { state: "failed", failure: asFailure(error) };
  }
}

/** The follow-ups that this pull request has, and the chain of replacements that others have. */
async function readFollowUps(named: AnyChangeRequest, sources: StandingSources, refusal?: Refusal) {
  const held: HeldFollowUp[] = [];
  const chain = [named];
  // The loop also visits the records that it adds.
  for (const record of chain) {
    for (const { id, kind, isVerified } of followUpsOf(record, sources, refusal)) {
      const found = await sources.reader.lookUp(id);
      if (found.state === "failed") throw found.failure;
      if (found.state === "ours") held.push({ kind, record: found.record });
      const isNext = isVerified && kind === "replacement" && !chain.some((one) => one.id === id);
      if (found.state === "taken" && isNext) chain.push(found.record);
    }
  }
  return { held, replacements: chain.slice(1) };
}

/** Those worth a look. Anyone with write access can edit our comment, so its word is not verified. */
function followUpsOf(record: AnyChangeRequest, sources: StandingSources, refusal?: Refusal) {
  if (sources.keepsFacts) {
    return (record as ChangeRequest).followUps.flatMap(({ id, followUpKind, pullRequestUrl }) => {
      const mayBeOurs = parsePullRequestUrl(pullRequestUrl ?? "")?.number === sources.pull.number;
      const matters = followUpKind === "replacement" || mayBeOurs;
      return matters ? [{ id, kind: followUpKind, isVerified: true }] : [];
    });
  }
  const replacement = refusal?.replacements.get(record.id);
  return [
    ...sources.recorded
      .filter(({ named }) => named === record.id)
      .map(({ id, kind }) => ({ id, kind, isVerified: false })),
    ...(replacement ? [{ id: replacement, kind: "replacement", isVerified: true } as const] : []),
  ];
}

async function readAttempt(
  record: AnyChangeRequest,
  { github, keepsFacts }: StandingSources,
  asksGitHub: boolean,
): Promise<EarlierLink> {
  const fate = keepsFacts ? FATE_OF_STAGE[(record as ChangeRequest).stage] : undefined;
  const ref = parsePullRequestUrl(record.pullRequestUrl ?? "");
  if (fate || !ref || !asksGitHub) return { record, fate: fate ?? "unknown" };
  try {
    const pull = await github.get(ref);
    return { record, fate: pull.state, pull };
  } catch (error) {
    // An outage must not pass for a conflict, which nothing would try again.
    if (error instanceof Failure && !error.retryable) return { record, fate: "unknown" };
    throw error;
  }
}
