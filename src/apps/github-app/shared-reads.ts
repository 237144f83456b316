import { LRUCache } from "lru-cache";

/** About as long as one job takes, so a shared answer is no older than a job's own would become. */
const SHARED_MS = 2000;

export type SharedReads = ReturnType<typeof createSharedReads>;

/** Lets the many jobs of one sweep share what they all ask GitHub, such as the policy. */
export function createSharedReads() {
  const reads = new LRUCache<string, { askedAt: number; answer: Promise<unknown> }>({
    max: 1000,
    ttl: SHARED_MS,
  });

  /** Uses another job's answer only if that was asked for after `since`, and never without one. */
  return function read<T>(key: string, since: string | undefined, ask: () => Promise<T>) {
    const known = reads.get(key);
    if (known && since && known.askedAt > Date.parse(since)) return known.answer as Promise<T>;
    const askedAt = Date.now();
    const answer = ask();
    reads.set(key, { askedAt, answer });
    answer.catch(() => reads.delete(key));
    return answer;
  };
}
