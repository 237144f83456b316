import pLimit from "p-limit";
import { asFailure, Failure } from "../contract/errors.js";
import type { Commit } from "../fixes/facts.js";
import { readReferences } from "../references/read.js";
import type { BodyReferences } from "../references/reading.js";
import { type Command, parseCommand } from "./command.js";
import { type Header, readHeader } from "./comment-header.js";
import { ownComments } from "./comment.js";
import { findTitleIds, speaksOfReverting, type TitleId } from "./hints.js";
import { type HoldFacts, isCopy, isTrusted } from "./holds.js";
import { linkedIn, readInMemory, readRecentFixes } from "./in-memory.js";
import {
  keepsFacts as offersFacts,
  type Lookup,
  trackerReader,
  unreachableReader,
} from "./lookup.js";
import type { FixStates, LinkContext, TrackerContext } from "./outcome.js";
import {
  CALLS_AT_ONCE,
  type Comment,
  type PullRequest,
  type PullRequests,
} from "./pull-requests.js";
import { findRequests, type LinkRequest } from "./requests.js";
import { readStanding, type Refusal, type Standing, type StandingSources } from "./standing.js";

interface Conversation {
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
async function readConversation(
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

/** All that a plan is made from. A `Failure` stands for what could not be read. */
export interface Facts extends HoldFacts {
  reading: BodyReferences;
  conversation: Conversation;
  requests: LinkRequest[];
  titleIds: TitleId[];
  /** The tracker stores what we tell it of pull requests and commits. */
  keepsFacts: boolean | Failure;
  /** For each request, if there is a tracker. */
  standings: Map<string, Standing>;
  /** For the IDs that are only ever read: attaching them would link what nobody asked for. */
  lookups: Map<string, Lookup>;
  missingScopes: Set<string>;
  /** Its own commits, once it has ended, for a tracker that keeps facts. */
  commits?: Commit[] | undefined;
  /** On any other tracker, what became of the fixes in hand. */
  fixStates?: FixStates | undefined;
  /** The pull requests whose fixes it reverted or restored. */
  affects: number[];
  /** Why its commits, or the repository's, could not be read. */
  historyFailure?: Failure | undefined;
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
    pull,
    policy,
    reading,
    conversation,
    requests,
    titleIds,
    hasTracker: tracker !== undefined,
    isOld: !!pull.merge && isOld(pull.merge.at, context),
  };
  const [trusted, { readAgain, ...fromTracker }] = await Promise.all([
    isAsked && isTrusted(pull, github).catch(asFailure),
    readTracker(known, context),
  ]);
  const facts: Facts = { ...known, ...fromTracker, trusted, affects: [] };
  try {
    const mayBeFix = isAsked || context.mayBeLinked;
    if (facts.keepsFacts === true && (pull.merge || (pull.state === "closed" && mayBeFix))) {
      facts.commits = await github.commits(pull);
    } else if (facts.keepsFacts === false && tracker) {
      await followInMemory(facts, { ...context, tracker });
    }
  } catch (error) {
    facts.historyFailure = asFailure(error);
  }
  return readAgain ? { facts, readAgain } : { facts };
}

/** With only the six tools, the commits alone tell whether a fix was reverted. */
async function followInMemory(facts: Facts, context: TrackerContext): Promise<void> {
  const { pull, standings, lookups } = facts;
  const attempts = [...standings.values()].flatMap((one) =>
    "attempts" in one ? one.attempts : [],
  );
  const own = [
    ...[...standings.values()].flatMap((one) => ("held" in one ? one.held : [])),
    ...[...standings.values(), ...lookups.values()].flatMap((one) =>
      one.state === "ours" ? one : [],
    ),
  ];
  const inHand = [...own.map(({ record }) => ({ record, pull })), ...attempts].flatMap((one) =>
    one.pull?.repositoryId === pull.repositoryId && one.pull.state !== "open"
      ? {
          ...linkedIn(pull, one.record),
          number: one.pull.number,
          at: one.pull.merge?.at ?? one.pull.updatedAt,
        }
      : [],
  );
  let states = context.fixStates;
  if (!states && pull.merge && speaksOfReverting(pull.title, pull.body, pull.headBranch)) {
    states = await readRecentFixes(pull, context);
  }
  if (inHand.some(({ number }) => !states?.has(number))) {
    const since = new Date(Math.min(...inHand.map(({ at }) => Date.parse(at))));
    const read = await readInMemory(pull, { linked: inHand, since }, context);
    states = new Map([...read.states, ...(states ?? [])]);
  }
  facts.fixStates = states;
  facts.affects = [...(states ?? [])].flatMap(([number, { affectedBy }]) =>
    affectedBy.includes(pull.number) ? number : [],
  );
}

type Known = Pick<Facts, "pull" | "reading" | "conversation" | "requests" | "titleIds">;
type FromTracker = Pick<Facts, "keepsFacts" | "standings" | "lookups" | "missingScopes">;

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
      keepsFacts: false,
      standings: new Map(),
      lookups: new Map(),
      missingScopes: new Set(),
    };
  }
  const keepsFacts = await offersFacts(tracker).catch(asFailure);
  const reader =
    keepsFacts instanceof Failure
      ? unreachableReader(keepsFacts)
      : trackerReader(pull, tracker, github);
  const sources: StandingSources = {
    pull,
    reader,
    github,
    keepsFacts: keepsFacts === true,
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
    keepsFacts,
    readAgain,
    standings: new Map(standings),
    lookups: new Map(lookups),
    missingScopes: reader.missingScopes,
  };
}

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
