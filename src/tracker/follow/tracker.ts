import { retrieval, type Warning, warningOf } from "../../core/context/retrieval.js";
import { firstThatFit, ROOM_FOR_REMOTE_WARNINGS } from "../../core/context/size.js";
import { hasCode } from "../../core/contract/errors.js";
import { ALL_OPERATIONS, type Method } from "../../core/contract/operations/all.js";
import type { AnyChangeRequest, Call, Tracker } from "../../core/contract/operations/tracker.js";
import type { Scope } from "../../core/contract/scopes.js";
import type { Caller } from "../store/access/tokens.js";
import type { Db } from "../store/database.js";
import {
  actorOf,
  callerTracker,
  storeTracker,
  type StoreTracker,
} from "../store/operations/tracker.js";
import { findChangeRequest } from "../store/reports/change-requests.js";
import { overlapsOn } from "../store/reports/overlaps.js";
import type { Actor } from "../store/write.js";
import type { Follower } from "./follower.js";
import { recordRemoteFirst } from "./links.js";

/** Adds to a result's `retrieval`. A result that has none gets one only if something is missing. */
function withWarnings<Result extends object>(result: Result, more: Warning[]): Result {
  if (more.length === 0) return result;
  const { retrieval: own } = result as { retrieval?: { warnings: Warning[] } };
  const warnings = [...firstThatFit(more, ROOM_FOR_REMOTE_WARNINGS), ...(own?.warnings ?? [])];
  return { ...result, retrieval: retrieval(warnings) };
}

/** Every operation, on an up-to-date copy. Creating and linking go to the remote tracker first. */
export function copyTracker(
  follower: Follower,
  actor: Actor = "local",
  scopes?: readonly Scope[],
): StoreTracker {
  const { remote } = follower;

  async function kept(reply: Promise<{ changeRequest: AnyChangeRequest }>) {
    const { changeRequest } = await reply;
    await follower.keep([changeRequest]);
    return { changeRequest: await findChangeRequest(await follower.copy(), changeRequest.id) };
  }

  const onCopy = (method: Method) => async (input: unknown) => {
    const warnings = await follower.update();
    async function run() {
      const { db, app } = await follower.copy();
      return (storeTracker(db, app, actor, scopes)[method] as Call)(input);
    }
    // The record may be newer than the copy.
    const result = await run().catch(async (error: unknown) => {
      if (!hasCode(error, "not_found")) throw error;
      await follower.readTracker();
      return run();
    });
    return withWarnings(result as object, warnings);
  };
  const local = {
    ...Object.fromEntries(ALL_OPERATIONS.map(([method]) => [method, onCopy(method)])),
    description: remote.description,
    offers: (name: string) => Promise.resolve(name !== "get_screenshot"),
  } as unknown as StoreTracker;

  return {
    ...local,
    getChangeRequest: (input) => kept(remote.getChangeRequest(input)),
    recordPullRequest: (input) => recordRemoteFirst(follower, { actor, scopes }, input),
    attachPullRequest: (input) => kept(remote.attachPullRequest(input)),
    async createChangeRequest(input) {
      const { changeRequest } = await kept(remote.createChangeRequest(input));
      return { changeRequest, overlaps: await overlapsOf(follower, changeRequest.id, scopes) };
    },
  };
}

/** An agent on another machine may have filed its own a moment ago. */
async function overlapsOf(follower: Follower, id: string, scopes: readonly Scope[] | undefined) {
  await follower.readTracker();
  const reading = await follower.copy();
  return overlapsOn({ ...reading, scopes }, (await findChangeRequest(reading, id)).issueIds, id);
}

/**
 * The tracker as agents see it. OpenTester's six tools give the remote tracker's own answers, to
 * which the copy only adds. They still answer if the copy fails.
 */
export function agentsTracker(
  follower: Follower,
  actor?: Actor,
  scopes?: readonly Scope[],
): Tracker {
  const { remote } = follower;

  async function withProgress(records: AnyChangeRequest[]) {
    await follower.keep(records);
    const reading = await follower.copy();
    return Promise.all(
      records.map(async (record) => {
        const { issueIds, stage, releasedIn, followUpOf, followUpKind, followUps } =
          await findChangeRequest(reading, record.id);
        return { issueIds, ...record, stage, releasedIn, followUpOf, followUpKind, followUps };
      }),
    );
  }

  async function adding<Reply extends object>(reply: Reply, more: () => Promise<object>) {
    const warnings = await follower.update();
    try {
      return withWarnings({ ...reply, ...(await more()) }, warnings);
    } catch (error) {
      return withWarnings(reply, [warningOf("database", error)]);
    }
  }

  const progressOf = async ({ changeRequest }: { changeRequest: AnyChangeRequest }) => ({
    changeRequest: (await withProgress([changeRequest]))[0],
  });

  return {
    ...copyTracker(follower, actor, scopes),
    listFeedback: remote.listFeedback,
    getFeedback: remote.getFeedback,
    async listChangeRequests(input) {
      const reply = await remote.listChangeRequests(input);
      return adding(reply, async () => ({
        changeRequests: await withProgress(reply.changeRequests),
      }));
    },
    async getChangeRequest(input) {
      const reply = await remote.getChangeRequest(input);
      return adding(reply, () => progressOf(reply));
    },
    async attachPullRequest(input) {
      const reply = await remote.attachPullRequest(input);
      return adding(reply, () => progressOf(reply));
    },
    async createChangeRequest(input) {
      const reply = await remote.createChangeRequest(input);
      return adding(reply, async () => ({
        ...(await progressOf(reply)),
        overlaps: await overlapsOf(follower, reply.changeRequest.id, scopes),
      }));
    },
  };
}

/** The tracker of a token's app, on a server that may follow a remote tracker. */
export function servedTracker(
  db: Db,
  follower: Follower | undefined,
  caller: Caller,
): StoreTracker {
  if (!follower?.owns(caller.app)) return callerTracker(db, caller);
  return copyTracker(follower, actorOf(caller), caller.token.scopes);
}
