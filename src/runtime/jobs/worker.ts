import type { Logger } from "pino";
import { messageOf } from "../../core/contract/errors.js";
import type { AnyTask, OpenQueue, Run, Shares } from "./definition.js";
import { createLanes, type Entry } from "./lanes.js";
import type { LeasedJob, RunResult } from "./queue/queue.js";

const POLL_MS = 500;
/** Polling is faster while deferred jobs are coming due, so that they do not pile up. */
const BACKLOG_POLL_MS = 50;
const LEASED_AT_ONCE = 64;
/** A job whose call takes longer lends its worker to others until the answer comes. */
const SLOW_CALL_MS = 100;

interface WorkerOptions<Task> {
  workers: number;
  leaseMs: number;
  log: Logger;
  shares: (task: Task) => Shares;
  /** It never throws. */
  run: (job: LeasedJob<Task>, waitFor: Run<Task>["waitFor"]) => Promise<RunResult>;
}

/** Runs jobs until the function that it returns is called, which waits for those in progress. */
export function startWorker<Task extends AnyTask>(
  { queue, events }: OpenQueue<Task>,
  { workers, leaseMs, log, shares, run }: WorkerOptions<Task>,
) {
  const lanes = createLanes<Task>(workers);
  const runs = new Set<Promise<void>>();
  let stopping = false;
  let isDown = false;
  let wake: () => void = () => undefined;

  /** Nothing is lost while the database is away: a lease that lapses frees its job. */
  async function unlessDown<T>(step: Promise<T>): Promise<T | undefined> {
    try {
      const result = await step;
      if (isDown) log.info("The queue is back");
      isDown = false;
      return result;
    } catch (error) {
      if (!isDown) log.error({ cause: messageOf(error) }, "The queue cannot be reached");
      isDown = true;
      return undefined;
    }
  }
  const defer = (job: LeasedJob<Task>, delayMs: number) =>
    unlessDown(queue.finish(job, { as: "deferred", delayMs }));

  function waitFor<T>(entry: Entry<Task>, call: Promise<T>): Promise<T> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      entry.slowCalls++;
      startWhatFits();
    }, SLOW_CALL_MS);
    return call.finally(() => {
      clearTimeout(timer);
      if (isSlow) entry.slowCalls--;
    });
  }

  function startWhatFits() {
    for (let next; !stopping && (next = lanes.next());) {
      const entry = next;
      const finished = run(entry.job, (call) => waitFor(entry, call)).then(async (result) => {
        await unlessDown(queue.finish(entry.job, result));
        lanes.finish(entry);
        runs.delete(finished);
        startWhatFits();
        wake();
      });
      runs.add(finished);
    }
  }

  /** Leases even while every worker is busy, to look past a long line of one lane's jobs. */
  async function leaseSome(): Promise<boolean> {
    const jobs = (await unlessDown(queue.lease(LEASED_AT_ONCE))) ?? [];
    const deferrals = jobs.flatMap((job) => {
      const delayMs = lanes.offer(job, shares(job.payload));
      return delayMs === undefined ? [] : [defer(job, delayMs)];
    });
    // First hand these back, or a job that crashes the process at once would count against them.
    await Promise.all(deferrals);
    startWhatFits();
    return jobs.length === LEASED_AT_ONCE;
  }

  async function loop() {
    while (!stopping) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const hasMore = await leaseSome();
      const pollMs = lanes.hasBacklog() ? BACKLOG_POLL_MS : POLL_MS;
      // SQLite answers without yielding, so even a zero wait is needed to let requests in.
      const timer = setTimeout(() => wake(), hasMore ? 0 : pollMs);
      await woken;
      clearTimeout(timer);
    }
  }

  events.on("due", () => wake());
  const renewal = setInterval(() => {
    if (lanes.held().length > 0) void unlessDown(queue.renew(lanes.held()));
  }, leaseMs / 3);
  const looping = loop();

  return async function stop(): Promise<void> {
    stopping = true;
    wake();
    await looping;
    await Promise.all([...lanes.giveUpWaiting().map((job) => defer(job, 0)), ...runs]);
    clearInterval(renewal);
  };
}
