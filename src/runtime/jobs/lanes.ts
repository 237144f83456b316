import type { AnyTask, Shares } from "./definition.js";
import { type LeasedJob, SUSPECT_AFTER } from "./queue/queue.js";

/** The gap between a crowded lane's deferred jobs. Even the least is faster than GitHub's rate limit. */
const LEAST_GAP_MS = 20;
const MOST_GAP_MS = 250;
const SHORTEST_DEFERRAL_MS = 200;
/** Jobs deferred by more than this get the least gap, since their lane may speed up again. */
const LONGEST_SLOW_MS = 60_000;
/** Beyond this many waiting jobs, only a lane that has none may keep one. */
const MOST_WAITING = 1024;

/** A leased job in this process. Jobs that compete for the same things are in one lane. */
export interface Entry<Task> extends Shares {
  job: LeasedJob<Task>;
  lane: string;
  leasedAt: number;
  /** How many slow calls to its remote server it is waiting for. With any, it needs no worker. */
  slowCalls: number;
}

/** The time slots of a lane's deferred jobs, by key and earliest first, and the last slot's time. */
interface Backlog {
  slots: Map<string, number>;
  endsAt: number;
}

/**
 * Shares the workers out. A few jobs of each lane wait here, and the rest go back to the queue,
 * spaced out, so that other lanes' jobs come to its front.
 */
export function createLanes<Task extends AnyTask>(workers: number) {
  const waiting = new Set<Entry<Task>>();
  const running = new Set<Entry<Task>>();
  const backlogs = new Map<string, Backlog>();
  const share = (part: number) => Math.max(1, Math.floor(workers * part));
  const held = () => [...running, ...waiting].map(({ job }) => job);
  const isSuspect = ({ crashes }: LeasedJob<Task>) => crashes >= SUSPECT_AFTER;

  /**
   * Jobs come back about twice as fast as their lane has been starting them. Any faster, and a large
   * backlog would keep the database busy with leasing and deferring instead of with the work.
   */
  function gapMs(lane: string, now: number): number {
    const waits = [...waiting].filter((one) => one.lane === lane).map((one) => now - one.leasedAt);
    const msPerJob = Math.max(0, ...waits) / Math.max(1, waits.length);
    return Math.min(Math.max(Math.round(msPerJob / 2), LEAST_GAP_MS), MOST_GAP_MS);
  }

  function forgetPastSlots(now: number) {
    for (const [lane, { slots }] of backlogs) {
      for (const [key, time] of slots) {
        if (time > now) break;
        slots.delete(key);
      }
      if (slots.size === 0) backlogs.delete(lane);
    }
  }

  function deferralMs(lane: string, { key }: LeasedJob<Task>): number {
    const now = Date.now();
    forgetPastSlots(now);
    const backlog = backlogs.get(lane) ?? {
      slots: new Map<string, number>(),
      endsAt: now + SHORTEST_DEFERRAL_MS,
    };
    backlogs.set(lane, backlog);
    // A job that an event or a sweep brought back early reuses its time slot.
    const slot = backlog.slots.get(key);
    if (slot) return slot - now;
    backlog.endsAt += backlog.endsAt - now < LONGEST_SLOW_MS ? gapMs(lane, now) : LEAST_GAP_MS;
    backlog.slots.set(key, backlog.endsAt);
    return backlog.endsAt - now;
  }

  return {
    held,
    finish: (entry: Entry<Task>) => void running.delete(entry),

    hasBacklog() {
      forgetPastSlots(Date.now());
      return backlogs.size > 0;
    },

    giveUpWaiting() {
      const jobs = [...waiting].map(({ job }) => job);
      waiting.clear();
      return jobs;
    },

    /** Keeps a job for its turn, or else says how long to defer it. */
    offer(job: LeasedJob<Task>, { account, remote }: Shares): number | undefined {
      // One suspect at a time, so that a further crash tells which job is the cause.
      if (isSuspect(job) && held().some(isSuspect)) return deferralMs("suspects", job);
      const lane = JSON.stringify([job.payload.kind, job.isBackground, account, remote]);
      const room = waiting.size < MOST_WAITING ? share(1 / 2) : 1;
      if (countBy(waiting, (entry) => entry.lane)(lane) >= room) return deferralMs(lane, job);
      return void waiting.add({ job, lane, account, remote, leasedAt: Date.now(), slowCalls: 0 });
    },

    /** The job to start now: a live one if any fits, from the lane that has the fewest running. */
    next(): Entry<Task> | undefined {
      const working = [...running].filter(({ slowCalls }) => slowCalls === 0);
      if (working.length >= workers) return undefined;
      const ofKey = countBy(running, ({ job }) => job.key);
      const ofLane = countBy(running, ({ lane }) => lane);
      const ofRemote = countBy(running, ({ remote }) => remote);
      const ofAccount = countBy(working, ({ account }) => account);
      const fits = ({ job, account, remote }: Entry<Task>) =>
        // After a lease has lapsed, we may be handed a job that we are still running.
        ofKey(job.key) === 0 &&
        ofAccount(account) < share(3 / 4) &&
        (remote === undefined || ofRemote(remote) < share(1 / 2));
      const [entry] = [...waiting]
        .filter(fits)
        .sort(
          (a, b) =>
            Number(a.job.isBackground) - Number(b.job.isBackground) ||
            ofLane(a.lane) - ofLane(b.lane),
        );
      if (!entry) return undefined;
      waiting.delete(entry);
      running.add(entry);
      // Accounts take turns: this one's other jobs go to the back.
      for (const other of [...waiting].filter(({ account }) => account === entry.account)) {
        waiting.delete(other);
        waiting.add(other);
      }
      return entry;
    },
  };
}

/** Gives a function that tells how many items have a value. */
function countBy<Item, Value>(items: Iterable<Item>, valueOf: (item: Item) => Value) {
  const counts = new Map<Value, number>();
  const countOf = (value: Value) => counts.get(value) ?? 0;
  for (const item of items) counts.set(valueOf(item), countOf(valueOf(item)) + 1);
  return countOf;
}
