import { LRUCache } from "lru-cache";
import type { ResponseHeaders } from "../github/errors.js";

/** The part of an installation's hourly requests that sweeps leave for live events. */
const RESERVED_PART = 0.2;

/** What GitHub has said of each installation's rate limit. */
export function createRateLimits(mostInstallations: number) {
  const pausedUntil = new LRUCache<number, number>({ max: mostInstallations });
  const lowUntil = new LRUCache<number, number>({ max: mostInstallations });
  const msUntil = (time = 0) => Math.max(0, time - Date.now());

  return {
    pause: (id: number, forMs: number) => void pausedUntil.set(id, Date.now() + forMs),
    /** How long GitHub has told this installation to wait. */
    pauseMs: (id: number) => msUntil(pausedUntil.get(id)),

    noteReply(id: number, headers: ResponseHeaders): void {
      const read = (name: string) => Number(headers[`x-ratelimit-${name}`]);
      const isLow = read("remaining") < read("limit") * RESERVED_PART;
      if (isLow && read("reset") > 0) lowUntil.set(id, read("reset") * 1000);
    },
    /** How long its background jobs must wait, since only the reserve is left. */
    backgroundPauseMs: (id: number) => msUntil(lowUntil.get(id)),
  };
}
