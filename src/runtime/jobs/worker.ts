import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { asFailure, Failure, messageOf } from "../../core/contract/errors.js";
import {
  type AnyTask,
  type Handler,
  type OpenQueue,
  Postponed,
  type Run,
  type Shares,
} from "./definition.js";
import { createLanes, type Entry } from "./lanes.js";
import { type LeasedJob, type JobEnd, SUSPECT_AFTER } from "./queue/queue.js";
import { backoffMs, isTransient } from "./retry.js";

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
  run: (job: LeasedJob<Task>, waitFor: Run<Task>["waitFor"]) => Promise<JobEnd>;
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

const MOST_CRASHES = 5;
const LOG_LEVELS = { done: "debug", deferred: "debug", retry: "warn", failed: "error" } as const;

interface Running<Task extends AnyTask> extends Pick<Run<Task>, "waitFor"> {
  jobs: OpenQueue<Task>;
  handler: Handler<Task>;
  mostAttempts: number;
  log: Logger;
}

/** Runs one job and says what is to become of it. It never throws. */
export async function runJob<Task extends AnyTask>(job: LeasedJob<Task>, running: Running<Task>) {
  const { jobs } = running;
  const { payload: task, attempts } = job;
  const log = running.log.child({ job: jobs.subject(task), deliveryId: task.deliveryId });
  const started = performance.now();
  const result = await attempt(job, { ...running, log });
  const { as, ...details } = result;
  jobs.events.emit("ran", task, as, (performance.now() - started) / 1000);
  log[LOG_LEVELS[as]]({ result: as, attempt: attempts + 1, ...details }, "The job ended");
  return result;
}

async function attempt<Task extends AnyTask>(
  job: LeasedJob<Task>,
  { jobs, handler, mostAttempts, log, waitFor }: Running<Task>,
): Promise<JobEnd> {
  const { payload: task, attempts, crashes } = job;
  const pauseMs = () => handler.pauseMs?.(task) ?? 0;
  const paused = () => ({ as: "deferred", delayMs: pauseMs() + randomInt(500) }) as const;
  const willRetry = (failure: Failure) =>
    pauseMs() > 0 || (isTransient(failure) && attempts + 1 < mostAttempts);
  const run = { job, log, willRetry, waitFor };

  if (pauseMs() > 0) return paused();
  if (crashes > SUSPECT_AFTER && crashes > Math.min(mostAttempts, MOST_CRASHES - 1)) {
    const error = `The server stopped during each of this job's last ${crashes} runs, so the job may be the cause. See the server's log.`;
    const failure = new Failure("internal", error);
    await handler.reportCrashes?.(task, failure, run).catch((cause: unknown) => {
      if (cause !== failure) log.warn({ cause: messageOf(cause) }, "The crashes were not reported");
    });
    return { as: "failed", error };
  }
  try {
    if (crashes >= SUSPECT_AFTER) await jobs.queue.startSuspect(job);
    await handler.run(task, run);
    return { as: "done" };
  } catch (error) {
    if (error instanceof Postponed) return { as: "deferred", delayMs: error.delayMs };
    if (pauseMs() > 0) {
      log.warn({ delayMs: pauseMs() }, "A rate limit has paused the job");
      return paused();
    }
    const failure = asFailure(error);
    if (!willRetry(failure)) return { as: "failed", error: failure.message };
    return { as: "retry", error: failure.message, delayMs: backoffMs(attempts, failure) };
  }
}
