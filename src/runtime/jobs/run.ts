import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { asFailure, Failure, messageOf } from "../../core/contract/errors.js";
import { type AnyTask, type Handler, type OpenQueue, Postponed, type Run } from "./definition.js";
import { type LeasedJob, type RunResult, SUSPECT_AFTER } from "./queue/queue.js";
import { backoffMs, isTransient } from "./retry.js";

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
): Promise<RunResult> {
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
