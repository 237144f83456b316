import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  recordRemoteFirst
} from "./chunk-2E7S4Q3I.js";
import {
  actorOf,
  callerTracker,
  findChangeRequest,
  overlapsOn,
  retrieval,
  storeTracker,
  warningOf
} from "./chunk-L74QT7TO.js";
import {
  ALL_OPERATIONS
} from "./chunk-AUB3PHGU.js";
import {
  ROOM_FOR_REMOTE_WARNINGS,
  firstThatFit
} from "./chunk-ZOHNUGHJ.js";
import {
  hasCode
} from "./chunk-WOOIL2WA.js";

// src/tracker/follow/tracker.ts
function withWarnings(result, more) {
  if (more.length === 0) return result;
  const { retrieval: own } = result;
  const warnings = [...firstThatFit(more, ROOM_FOR_REMOTE_WARNINGS), ...own?.warnings ?? []];
  return { ...result, retrieval: retrieval(warnings) };
}
function copyTracker(follower, actor = "local", scopes) {
  const { remote } = follower;
  async function kept(reply) {
    const { changeRequest } = await reply;
    await follower.keep([changeRequest]);
    return { changeRequest: await findChangeRequest(await follower.copy(), changeRequest.id) };
  }
  const onCopy = (method) => async (input) => {
    const warnings = await follower.update();
    async function run() {
      const { db, app } = await follower.copy();
      return storeTracker(db, app, actor, scopes)[method](input);
    }
    const result = await run().catch(async (error) => {
      if (!hasCode(error, "not_found")) throw error;
      await follower.readTracker();
      return run();
    });
    return withWarnings(result, warnings);
  };
  const local = {
    ...Object.fromEntries(ALL_OPERATIONS.map(([method]) => [method, onCopy(method)])),
    description: remote.description,
    offers: (name) => Promise.resolve(name !== "get_screenshot")
  };
  return {
    ...local,
    getChangeRequest: (input) => kept(remote.getChangeRequest(input)),
    recordPullRequest: (input) => recordRemoteFirst(follower, { actor, scopes }, input),
    attachPullRequest: (input) => kept(remote.attachPullRequest(input)),
    async createChangeRequest(input) {
      const { changeRequest } = await kept(remote.createChangeRequest(input));
      return { changeRequest, overlaps: await overlapsOf(follower, changeRequest.id, scopes) };
    }
  };
}
async function overlapsOf(follower, id, scopes) {
  await follower.readTracker();
  const reading = await follower.copy();
  return overlapsOn({ ...reading, scopes }, (await findChangeRequest(reading, id)).issueIds, id);
}
function agentsTracker(follower, actor, scopes) {
  const { remote } = follower;
  async function withProgress(records) {
    await follower.keep(records);
    const reading = await follower.copy();
    return Promise.all(
      records.map(async (record) => {
        const { issueIds, stage, releasedIn, followUpOf, followUpKind, followUps } = await findChangeRequest(reading, record.id);
        return { issueIds, ...record, stage, releasedIn, followUpOf, followUpKind, followUps };
      })
    );
  }
  async function adding(reply, more) {
    const warnings = await follower.update();
    try {
      return withWarnings({ ...reply, ...await more() }, warnings);
    } catch (error) {
      return withWarnings(reply, [warningOf("database", error)]);
    }
  }
  const progressOf = async ({ changeRequest }) => ({
    changeRequest: (await withProgress([changeRequest]))[0]
  });
  return {
    ...copyTracker(follower, actor, scopes),
    listFeedback: remote.listFeedback,
    getFeedback: remote.getFeedback,
    async listChangeRequests(input) {
      const reply = await remote.listChangeRequests(input);
      return adding(reply, async () => ({
        changeRequests: await withProgress(reply.changeRequests)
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
        ...await progressOf(reply),
        overlaps: await overlapsOf(follower, reply.changeRequest.id, scopes)
      }));
    }
  };
}
function servedTracker(db, follower, caller) {
  if (!follower?.owns(caller.app)) return callerTracker(db, caller);
  return copyTracker(follower, actorOf(caller), caller.token.scopes);
}

export {
  copyTracker,
  agentsTracker,
  servedTracker
};
