import { LRUCache } from "lru-cache";
import { remoteTracker } from "../../adapters/opentester/tracker.js";
import { Failure, hasCode } from "../../core/contract/errors.js";
import {
  callOf,
  chosenLater,
  type OpenTracker,
  type Tracker,
  trackerMethods,
} from "../../core/contract/operations/tracker.js";
import { createFetch } from "../../runtime/http/fetch.js";
import type { Run } from "../../runtime/jobs/definition.js";
import { CALL_RETRY } from "../../runtime/jobs/retry.js";
import { remembered } from "../../runtime/retry/remembered.js";
import type { RemoteTarget } from "../../runtime/settings/remote-target.js";
import { follow, type Follower } from "../../tracker/follow/follower.js";
import { copyTracker } from "../../tracker/follow/tracker.js";
import { appOfBinding, type Binding } from "../../tracker/store/access/bindings.js";
import type { Db } from "../../tracker/store/database.js";
import { storeTracker } from "../../tracker/store/operations/tracker.js";
import type { Sealer } from "../../tracker/store/sealing.js";

const IDLE_MS = 10 * 60_000;
const BREAK_MS = 30_000;

export type Trackers = ReturnType<typeof createTrackers>;

/** The tracker of each binding. A remote one's connection is kept while it is in use. */
export function createTrackers(db: Db, sealer: Sealer, follower?: Follower) {
  const fetch = createFetch();
  const closing = new Set<Promise<unknown>>();
  const remotes = new LRUCache<string, OpenTracker>({
    max: 1000,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose(tracker) {
      const closed: Promise<unknown> = Promise.allSettled([tracker.close()]).then(() =>
        closing.delete(closed),
      );
      closing.add(closed);
    },
  });

  /** A tracker with only the six tools is followed, if the token may read it, so that builds are recorded too. */
  function connect(target: RemoteTarget): OpenTracker {
    const remote = withCircuitBreaker(remoteTracker(target, { fetch, retry: CALL_RETRY }));
    const own = follow({ openDb: () => Promise.resolve(db), remote, target });
    const choose = remembered(async () => {
      if (!(await own.isFollowed())) return remote;
      try {
        await own.copy();
        return copyTracker(own, "github-app");
      } catch (error) {
        if (hasCode(error, "forbidden")) return remote;
        throw error;
      }
    });
    return { ...chosenLater(remote.description, choose), close: () => remote.close() };
  }

  return {
    async of(binding: Binding, run: Pick<Run<unknown>, "waitFor">): Promise<Tracker> {
      const { id, sealedTarget } = binding;
      if (sealedTarget === null) {
        const app = await appOfBinding(db, binding);
        if (!follower?.owns(app)) return storeTracker(db, app, "github-app");
        return aroundCalls(copyTracker(follower, "github-app"), (call) => run.waitFor(call()));
      }
      const tracker =
        remotes.get(id) ?? connect(JSON.parse(sealer.open(sealedTarget, id)) as RemoteTarget);
      remotes.set(id, tracker);
      return aroundCalls(tracker, (call) =>
        run.waitFor(call()).catch((error: unknown) => {
          throw blameBinding(error, binding);
        }),
      );
    },

    async close(): Promise<void> {
      remotes.clear();
      await Promise.all(closing);
    },
  };
}

/** A tracker's errors name the Action's settings. For the App, those are in a binding. */
function blameBinding(error: unknown, { repository }: Binding) {
  if (!(error instanceof Failure)) return error;
  const message = error.message.replace(/tracker-(url|token|command|env)/g, "the binding's $1");
  if (message === error.message && !hasCode(error, "unauthorized", "forbidden")) return error;
  return new Failure(
    error.code,
    `${message} To change the binding, bind ${repository} again.`,
    error,
  );
}

/** After a timeout, calls fail at once for a while, so that no more jobs wait on a hung tracker. */
export function withCircuitBreaker(tracker: OpenTracker): OpenTracker {
  let tripped: { failure: Failure; until: number } | undefined;
  return aroundCalls(tracker, async (call) => {
    if (tripped && Date.now() < tripped.until) {
      // A job that came back during the break would use up attempts without making a call.
      const retryAfterMs = tripped.until - Date.now();
      throw new Failure("timeout", tripped.failure.message, { retryAfterMs });
    }
    return call().catch((error: unknown) => {
      if (hasCode(error, "timeout")) tripped = { failure: error, until: Date.now() + BREAK_MS };
      throw error;
    });
  });
}

function aroundCalls<Wrapped extends Tracker>(
  tracker: Wrapped,
  around: <T>(call: () => Promise<T>) => Promise<T>,
): Wrapped {
  return {
    ...tracker,
    ...trackerMethods((method) => (input) => around(() => callOf(tracker, method)(input))),
  };
}
