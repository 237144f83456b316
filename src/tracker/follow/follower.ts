import pLimit from "p-limit";
import { type Warning, warningOf } from "../../core/context/retrieval.js";
import { readChangeRequest } from "../../core/contract/operations/remote-records.js";
import {
  type AnyChangeRequest,
  isOurs,
  type Tracker,
} from "../../core/contract/operations/tracker.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import { remembered } from "../../runtime/retry/remembered.js";
import type { RemoteTarget } from "../../runtime/settings/remote-target.js";
import type { Db } from "../store/database.js";
import { storeTracker } from "../store/operations/tracker.js";
import { feedbackByIds } from "../store/reports/feedback.js";
import type { ReadAccess } from "../store/write.js";
import { type Copy, findCopy, keyOf, knownCopy } from "./copy.js";
import { type GitHubAccess, readGitHub } from "./github.js";
import { recordRemoteFirst } from "./links.js";
import { saveChangeRequests } from "./save.js";
import { updateCopy, writeCopy } from "./update.js";

/** A little under a minute, which leaves time for the reading itself. */
const FRESH_MS = 50_000;
/** MCP clients give up on a call after a minute. */
const LONGEST_WAIT_MS = 20_000;

const STILL_READING: Warning = {
  source: "tracker",
  error: "timeout: The remote tracker or GitHub is still being read. Call again in a moment.",
};

export interface FollowOptions {
  /** It is called when the database is first needed, which OpenTester's own lists of reports do not. */
  openDb: () => Promise<Db>;
  remote: Tracker;
  target: RemoteTarget;
  /** Absent for the GitHub App's own bindings, whose jobs read GitHub. */
  github?: GitHubAccess;
}

export type Follower = ReturnType<typeof follow>;

/** Keeps a copy of a remote tracker in our database, at most a minute behind while it is in use. */
export function follow({ openDb, remote, target, github }: FollowOptions) {
  const [db, key, inTurn] = [remembered(openDb), keyOf(target), pLimit(1)];
  let appId: string | undefined;
  let last: { startedAt: number; isRunning: boolean; warnings: Promise<Warning[]> } | undefined;

  /** The remote tracker is asked which copy is its own only if no reading has told us. */
  async function copy(): Promise<ReadAccess & { app: Copy }> {
    const app = (await knownCopy(await db(), key)) ?? (await findCopy(await db(), remote, key));
    appId = app.id;
    return { db: await db(), appId: app.id, follows: app.follows, app };
  }

  const readTracker = () =>
    inTurn(async () =>
      updateCopy(await db(), await findCopy(await db(), remote, key), remote),
    ).catch((error: unknown) => [warningOf("tracker", error)]);

  async function readAll(): Promise<Warning[]> {
    const warnings = await readTracker();
    try {
      if (!github) return warnings;
      const reading = await copy();
      const tracker: Tracker = {
        ...storeTracker(reading.db, reading.app, "remote"),
        recordPullRequest: (input) => recordRemoteFirst(follower, { actor: "remote" }, input),
      };
      return [...warnings, ...(await readGitHub(reading, tracker, github))];
    } catch (error) {
      return [...warnings, warningOf("github", error)];
    }
  }

  const follower = {
    remote,
    copy,
    /** Whether an app is its copy, once `copy` has been called. */
    owns: (app: { id: string }) => app.id === appId,
    /** Reads the remote tracker now. Like `update`, it gives what it could not read. */
    readTracker,

    /** Our own server keeps everything itself. One that does not answer is what it was last time. */
    isFollowed: remembered(async () => {
      try {
        return !(await isOurs(remote));
      } catch (error) {
        if (await knownCopy(await db(), key)) return true;
        throw error;
      }
    }),

    /** Reads the remote tracker and GitHub, unless that was just done. It never fails. */
    update(): Promise<Warning[]> {
      if (last && (last.isRunning || Date.now() < last.startedAt + FRESH_MS)) return last.warnings;
      const [startedAt, reading] = [Date.now(), readAll()];
      const inTime = withDeadline("The tracker", LONGEST_WAIT_MS, () => reading);
      last = { startedAt, isRunning: true, warnings: inTime.catch(() => [STILL_READING]) };
      void reading.then(() => (last = { startedAt, isRunning: false, warnings: reading }));
      return last.warnings;
    },

    /** Stores change requests that the remote tracker has just shown us, with their reports. */
    async keep(records: AnyChangeRequest[]): Promise<void> {
      const ids = [...new Set(records.flatMap((one) => readChangeRequest(one).issueIds ?? []))];
      const before = await copy();
      const isNew = (await feedbackByIds(before.db, before.appId, ids)).length < ids.length;
      if (isNew) await readTracker();
      await writeCopy(await copy(), (writing) => saveChangeRequests(writing, records));
    },
  };
  return follower;
}
