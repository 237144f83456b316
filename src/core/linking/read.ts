import pLimit from "p-limit";
import { asFailure, Failure } from "../contract/errors.js";
import type { Tracker } from "../contract/operations/tracker.js";
import { readReferences } from "../references/read.js";
import type { Reading } from "../references/reading.js";
import { type Command, parseCommand } from "./command.js";
import { type Header, readHeader } from "./comment-header.js";
import { ownComments } from "./comment.js";
import { findTitleIds, speaksOfReverting, type TitleId } from "./hints.js";
import { type HoldFacts, isCopy, isTrusted } from "./holds.js";
import { type Landing, readLanding } from "./landing.js";
import { type Lookup, trackerReader, unreachableReader } from "./lookup.js";
import type { LinkContext } from "./outcome.js";
import { type Comment, isMerged, type PullRequest, type PullRequests } from "./pull-requests.js";
import { findRequests, type LinkRequest } from "./requests.js";
import { readReverts } from "./reverts.js";
import { readStanding, type Refusal, type Standing, type StandingSources } from "./standing.js";

export interface Conversation {
  /** The commands of people with write permission, oldest first. */
  commands: Command[];
  /** The newest such command could not be read. */
  mistyped: boolean;
  /** Our own comments, oldest first. Absent if the comments could not be read. */
  own: Comment[] | undefined;
  /** What our comment records of earlier runs. */
  header: Header;
  /** Why the comments, or a commenter's permission, could not be read. */
  failure: Failure | undefined;
}

/** What a pull request's live comments say. */
export async function readConversation(
  pull: PullRequest,
  github: PullRequests,
  listing: Promise<Comment[]>,
): Promise<Conversation> {
  let failure: Failure | undefined;
  const remember = (error: unknown) => void (failure ??= asFailure(error));
  const comments = await listing.catch(remember);

  const commands: Command[] = [];
  let mistyped = false;
  for (const { body, author } of comments ?? []) {
    const command = parseCommand(body);
    if (!command || author.isBot) continue;
    if (!(await github.canWrite(pull, author.login).catch(remember))) continue;
    mistyped = command === "mistyped";
    if (command !== "mistyped") commands.push(command);
  }
  const own = comments && (await ownComments(comments, github).catch(remember));
  const header = readHeader(own?.map(({ body }) => body) ?? []);
  return { commands, mistyped, own, header, failure };
}

const MOST_HINT_LOOKUPS = 20;
export const CALLS_AT_ONCE = 8;

/** All that a plan is made from. A `Failure` stands for what could not be read. */
export interface Facts extends HoldFacts {
  reading: Reading;
  conversation: Conversation;
  requests: LinkRequest[];
  titleIds: TitleId[];
  /** The tracker is ours, and takes reports of a pull request's state. */
  keepsStages: boolean | Failure;
  /** For each request, if there is a tracker. */
  standings: Map<string, Standing>;
  /** For the IDs that are only ever read: attaching them would link what nobody asked for. */
  lookups: Map<string, Lookup>;
  missingScopes: Set<string>;
  /** Absent unless it is merged and that matters. */
  landing?: Landing | Failure | undefined;
  reverts: number[] | Failure;
  /** It was merged before `sweep-days`. */
  isOld: boolean;
}

/** Reads a request's standing again, after the tracker has refused a step. */
export type ReadAgain = (request: LinkRequest, refusal?: Refusal) => Promise<Standing>;

const DAY_MS = 86_400_000;
export const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS);

/** Whether a time is before `sweep-days`. The last day never is, so an event is not old. */
export const isOld = (time: string, { sweepDays }: LinkContext) =>
  sweepDays !== undefined && new Date(time) < daysAgo(Math.max(1, sweepDays));

/** Reads GitHub and the tracker, side by side where it can. It never throws. */
export async function readFacts(
  pull: PullRequest,
  context: LinkContext,
  comments: Promise<Comment[]>,
): Promise<{ facts: Facts; readAgain?: ReadAgain }> {
  const { github, tracker, policy } = context;
  const reading = readReferences(pull.body);
  const conversation = await readConversation(pull, github, comments);
  const requests = findRequests(reading, conversation.commands);
  const isAsked = requests.length > 0 || conversation.header.linked.length > 0;
  const inBody = [...requests, ...reading.ignored].map(({ id }) => id);
  const titleIds = findTitleIds(pull.title, pull.headBranch).filter(
    ({ id }) => !inBody.includes(id) && pull.state !== "closed" && !isCopy(pull, policy),
  );
  const known = {
    ...{ pull, policy, reading, conversation, requests, titleIds },
    hasTracker: tracker !== undefined,
    isOld: isMerged(pull) && isOld(pull.merge.at, context),
  };
  const [trusted, { readAgain, ...fromTracker }] = await Promise.all([
    isAsked && isTrusted(pull, github).catch(asFailure),
    readTracker(known, context),
  ]);
  const facts: Facts = { ...known, ...fromTracker, trusted, reverts: [] };

  if (isMerged(pull) && facts.keepsStages === true) {
    if (isAsked || context.mayBeLinked || pull.baseBranch === pull.defaultBranch) {
      facts.landing = await readLanding(pull, github).catch(asFailure);
    }
    if (speaksOfReverting(pull.title, pull.body, pull.headBranch)) {
      facts.reverts = await readReverts(pull, github).catch(asFailure);
    }
  }
  return readAgain ? { facts, readAgain } : { facts };
}

type Known = Pick<Facts, "pull" | "reading" | "conversation" | "requests" | "titleIds">;
type FromTracker = Pick<Facts, "keepsStages" | "standings" | "lookups" | "missingScopes">;

async function readTracker(
  known: Known,
  { github, tracker, policy, mayBeLinked }: LinkContext,
): Promise<FromTracker & { readAgain?: ReadAgain }> {
  const { pull, conversation, requests } = known;
  const others = otherIds(known);
  // A tool can attach a pull request whose body names nothing, and the tracker must hear of its end.
  const matters = requests.length + others.length > 0 || pull.state !== "open" || mayBeLinked;
  if (!tracker || !matters) {
    return {
      keepsStages: false,
      standings: new Map(),
      lookups: new Map(),
      missingScopes: new Set(),
    };
  }
  const keepsStages = await offersStages(tracker);
  const reader =
    keepsStages instanceof Failure
      ? unreachableReader(keepsStages)
      : trackerReader(pull, tracker, github);
  const sources: StandingSources = {
    ...{ pull, reader, github },
    keepsStages: keepsStages === true,
    recorded: conversation.header.followUps,
    wantsFates: ({ commanded }) => pull.state !== "closed" && (commanded || !isCopy(pull, policy)),
  };
  const readAgain: ReadAgain = (request, refusal) => readStanding(request, sources, refusal);
  const limit = pLimit(CALLS_AT_ONCE);
  const [standings, lookups] = await Promise.all([
    limit.map(requests, async (request) => [request.id, await readAgain(request)] as const),
    limit.map(others, async (id) => [id, await reader.lookUp(id)] as const),
  ]);
  return {
    ...{ keepsStages, readAgain },
    standings: new Map(standings),
    lookups: new Map(lookups),
    missingScopes: reader.missingScopes,
  };
}

const offersStages = (tracker: Tracker) => tracker.offers("record_pull_request").catch(asFailure);

/** Earlier links, and the likeliest of the IDs that stand where they do not count. */
function otherIds({ reading, conversation, requests, titleIds }: Known): string[] {
  const { linked, followUps } = conversation.header;
  const isRequested = (id: string) => requests.some((request) => request.id === id);
  const ignored = reading.ignored
    .filter(({ id, reason }) => reason !== "malformed" && !isRequested(id))
    .sort((a, b) => Number(b.labelled) - Number(a.labelled));
  const hints = [...titleIds, ...ignored].slice(0, MOST_HINT_LOOKUPS).map(({ id }) => id);
  // A follow-up is read with the request that it belongs to.
  const read = followUps.filter(({ named }) => isRequested(named)).map(({ id }) => id);
  return [...new Set([...linked, ...hints])].filter((id) => !isRequested(id) && !read.includes(id));
}
