import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  OVERLAP_MS,
  REMEMBERED_MS,
  bareState,
  knownOf,
  speaksOfReverting,
  updateHistory
} from "./chunk-FWH5ZMVJ.js";
import {
  remembered
} from "./chunk-RKECKW6J.js";
import {
  recordRemoteFirst,
  saveChangeRequests,
  updateCopy,
  writeCopy
} from "./chunk-2E7S4Q3I.js";
import {
  findCopy,
  keyOf,
  knownCopy
} from "./chunk-XCZO7CKZ.js";
import {
  readChangeRequest
} from "./chunk-3KU5OB7O.js";
import {
  listBindings,
  wildcardOf
} from "./chunk-LYJK657U.js";
import {
  feedbackByIds,
  storeTracker,
  warningOf
} from "./chunk-L74QT7TO.js";
import {
  isOurs
} from "./chunk-J3FRUCRY.js";
import {
  readReferences
} from "./chunk-6KT57THL.js";
import {
  UNRESOLVED_STATUSES
} from "./chunk-QJU52MXM.js";
import {
  POLICY_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  readSettings
} from "./chunk-PIV2G2II.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  withDeadline
} from "./chunk-XI3PSGCP.js";
import {
  parsePullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  unlessMissing
} from "./chunk-WOOIL2WA.js";

// src/tracker/follow/github.ts
import { setImmediate as letOthersRun } from "node:timers/promises";
var MOST_LOOKUPS = 50;
var MOST_COMMIT_LISTS = 20;
async function readLinks({ db, appId }) {
  const unresolved = db.selectFrom("changeRequestFeedback").innerJoin("feedback", "feedback.id", "feedbackId").select("changeRequestId").where("status", "in", UNRESOLVED_STATUSES);
  const recently = new Date(Date.now() - REMEMBERED_MS).toISOString();
  const rows = await db.selectFrom("changeRequests").select(["pullRequestUrl", "repositoryId", "createdAt"]).select((eb) => eb("createdAt", ">", recently).or("id", "in", unresolved).as("matters")).where("appId", "=", appId).orderBy("seq", "desc").execute();
  return rows.flatMap(({ pullRequestUrl: url, ...row }) => {
    const ref = parsePullRequestUrl(url ?? "");
    return url && ref ? { ...row, ...ref, url, name: `${ref.owner}/${ref.repo}` } : [];
  });
}
async function readGitHub(reading, tracker, access) {
  const links = await readLinks(reading);
  const bindings = access.hasGitHubApp ? await listBindings(reading.db) : [];
  function isBound({ name, owner }) {
    const named = (repository) => bindings.find((one) => one.repository === repository);
    return (named(name) ?? named(wildcardOf(owner)))?.excluded === 0;
  }
  const repositories = new Map(
    links.filter((one) => one.matters && !isBound(one)).map((one) => [one.name, one])
  );
  if (repositories.size === 0) return [];
  const context = { github: access.connect(), tracker, policy: readSettings(POLICY_SETTINGS, {}) };
  const warnings = [];
  for (const [name, named] of repositories) {
    const source = `github/${name}`;
    try {
      const errors = await readRepository(reading, named, links, context);
      warnings.push(...errors.map((error) => ({ source, error })));
    } catch (error) {
      warnings.push(warningOf(source, error));
    }
  }
  return warnings;
}
async function readRepository({ db, appId }, named, all, context) {
  const { github, tracker } = context;
  const repository = await github.history.repository(named);
  const { repositoryId } = repository;
  const links = all.filter((one) => one.name === named.name || one.repositoryId === repositoryId);
  const unrecorded = links.filter((one) => one.repositoryId === null);
  const lastRead = (await knownOf(tracker, repository))?.heads?.readAt;
  const oldest = links.findLast((one) => one.matters)?.createdAt ?? "";
  const since = lastRead ? Date.parse(lastRead) - OVERLAP_MS : Date.parse(oldest) - REMEMBERED_MS;
  const listed = await github.listChanged(repository, new Date(since));
  const stored = await db.selectFrom("pullRequests").select(["number", "state", "updatedAt"]).where((eb) => eb.and({ appId, repositoryId })).execute();
  const versionOf = ({ number, state, updatedAt }) => `${number} ${state} ${Date.parse(updatedAt)}`;
  const versions = new Set(stored.map(versionOf));
  const isIn = (some, { number }) => some.some((one) => one.number === number);
  const concernsFixes = (pull) => isIn(links, pull) || readReferences(pull.body).references.length > 0 || speaksOfReverting(pull.title, pull.body, pull.headBranch);
  const pulls = listed.filter(
    (pull) => isIn(unrecorded, pull) || !versions.has(versionOf(pull)) && concernsFixes(pull)
  );
  const errors = [];
  const unlisted = unrecorded.filter((link) => link.matters && !isIn(listed, link));
  for (const link of unlisted.slice(0, MOST_LOOKUPS)) {
    const pull = await github.get({ ...repository, number: link.number }).catch(unlessMissing);
    if (pull) pulls.push(pull);
    else
      errors.push(
        `not_found: GitHub has no ${link.url}, and that link keeps its reports off the list. File them again.`
      );
  }
  if (unlisted.length > MOST_LOOKUPS) {
    errors.push("too_many: Some pull requests are still to be read. Call again in a minute.");
  }
  pulls.sort((a, b) => a.number - b.number);
  const lastEnded = pulls.filter(({ state }) => state !== "open").slice(-MOST_COMMIT_LISTS);
  for (const pull of pulls) {
    const state = bareState(pull, context);
    const isHeld = pull.state === "open" && pull.isDraft && !pull.isFromFork;
    await tracker.recordPullRequest({
      ...state,
      formerUrls: [...new Set(links.filter((one) => isIn([one], pull)).map(({ url }) => url))],
      commits: lastEnded.includes(pull) ? await github.commits(pull) : void 0,
      drafts: isHeld ? state.named?.references : []
    });
    await letOthersRun();
  }
  await updateHistory(repository, context);
  return errors;
}

// src/tracker/follow/follower.ts
var FRESH_MS = 5e4;
var LONGEST_WAIT_MS = 2e4;
var STILL_READING = {
  source: "tracker",
  error: "timeout: The remote tracker or GitHub is still being read. Call again in a moment."
};
function follow({ openDb, remote, target, github }) {
  const [db, key, inTurn] = [remembered(openDb), keyOf(target), pLimit(1)];
  let appId;
  let last;
  async function copy() {
    const app = await knownCopy(await db(), key) ?? await findCopy(await db(), remote, key);
    appId = app.id;
    return { db: await db(), appId: app.id, follows: app.follows, app };
  }
  const readTracker = () => inTurn(
    async () => updateCopy(await db(), await findCopy(await db(), remote, key), remote)
  ).catch((error) => [warningOf("tracker", error)]);
  async function readAll() {
    const warnings = await readTracker();
    try {
      if (!github) return warnings;
      const reading = await copy();
      const tracker = {
        ...storeTracker(reading.db, reading.app, "remote"),
        recordPullRequest: (input) => recordRemoteFirst(follower, { actor: "remote" }, input)
      };
      return [...warnings, ...await readGitHub(reading, tracker, github)];
    } catch (error) {
      return [...warnings, warningOf("github", error)];
    }
  }
  const follower = {
    remote,
    copy,
    /** Whether an app is its copy, once `copy` has been called. */
    owns: (app) => app.id === appId,
    /** Reads the remote tracker now. Like `update`, it gives what it could not read. */
    readTracker,
    /** Our own server keeps everything itself. One that does not answer is what it was last time. */
    isFollowed: remembered(async () => {
      try {
        return !await isOurs(remote);
      } catch (error) {
        if (await knownCopy(await db(), key)) return true;
        throw error;
      }
    }),
    /** Reads the remote tracker and GitHub, unless that was just done. It never fails. */
    update() {
      if (last && (last.isRunning || Date.now() < last.startedAt + FRESH_MS)) return last.warnings;
      const [startedAt, reading] = [Date.now(), readAll()];
      const inTime = withDeadline("The tracker", LONGEST_WAIT_MS, () => reading);
      last = { startedAt, isRunning: true, warnings: inTime.catch(() => [STILL_READING]) };
      void reading.then(() => last = { startedAt, isRunning: false, warnings: reading });
      return last.warnings;
    },
    /** Stores change requests that the remote tracker has just shown us, with their reports. */
    async keep(records) {
      const ids = [...new Set(records.flatMap((one) => readChangeRequest(one).issueIds ?? []))];
      const before = await copy();
      const isNew = (await feedbackByIds(before.db, before.appId, ids)).length < ids.length;
      if (isNew) await readTracker();
      await writeCopy(await copy(), (writing) => saveChangeRequests(writing, records));
    }
  };
  return follower;
}

export {
  follow
};
