import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Settings } from "../settings/schema.js";
import { isSqlite } from "../sqlite.js";
import type { AnyTask, Handler, OpenQueue, QueueDefinition } from "./definition.js";
import type { Connection, Queue, QueueOptions } from "./queue/queue.js";
import { sqliteQueue } from "./queue/sqlite.js";
import { startSchedule } from "./schedule.js";
import { runJob, startWorker } from "./worker.js";

export async function openQueue<Payload>(
  connection: Connection,
  options: QueueOptions,
): Promise<Queue<Payload>> {
  if (isSqlite(connection.db)) return sqliteQueue(connection.db, options);
  return (await import("./queue/postgres.js")).postgresQueue(connection, options);
}

interface WorkOptions extends Pick<Settings, "workers" | "job-attempts"> {
  log: Logger;
}

/** An open queue, with the worker and schedules that this process runs for it. */
export interface Jobs<Task extends AnyTask = AnyTask, Db = unknown> extends OpenQueue<Task> {
  db: Db;
  /** Resolves once the job is on disk. */
  add(task: Task): Promise<void>;
  /** Starts running the queue's jobs, unless `workers` is 0. */
  work(handler: Handler<Task>, options: WorkOptions): Promise<void>;
  /** Adds a task once in each interval, however many instances share the database. */
  every(schedule: { name: string; intervalMs: number; task: Task }, log: Logger): Promise<void>;
  /** Has `drain` also stop something else that adds jobs. */
  onDrain(stop: () => Promise<void>): void;
  /** Stops the worker and the schedules, and waits for the running jobs. Adding still works. */
  drain(): Promise<void>;
  /** Drains, and waits for the jobs that are being added. The database stays open. */
  close(): Promise<void>;
}

/** The tag of every job that belongs to an app. */
export const appTag = (appId: string) => `app:${appId}`;

export async function openJobs<Task extends AnyTask, Store extends Connection>(
  store: Store,
  definition: QueueDefinition<Task>,
  settings: Pick<Settings, "job-lease-seconds">,
): Promise<Jobs<Task, Store["db"]>> {
  const leaseMs = settings["job-lease-seconds"] * 1000;
  const queue = await openQueue<Task>(store, { name: definition.name, leaseMs });
  const stops: (() => Promise<void>)[] = [];
  let drained: Promise<unknown> = Promise.resolve();

  const jobs: Jobs<Task, Store["db"]> = {
    db: store.db,
    queue,
    events: new EventEmitter(),
    subject: (task) => definition.subject(task),

    async add(task) {
      const { tags = [], ...job } = definition.job(task);
      const ofApp = task.appId === undefined ? [] : [appTag(task.appId)];
      await queue.add({ ...job, payload: task, tags: [...tags, ...ofApp] });
      jobs.events.emit("due");
    },

    async work(handler, { workers, "job-attempts": mostAttempts, log }) {
      if (workers === 0) return;
      await queue.startWorking();
      const stop = startWorker(jobs, {
        workers,
        leaseMs,
        log,
        shares: (task) => handler.shares?.(task) ?? {},
        run: (job, waitFor) => runJob(job, { jobs, handler, mostAttempts, log, waitFor }),
      });
      stops.push(() => stop().then(() => handler.close?.()));
    },

    async every({ task, ...schedule }, log) {
      stops.push(await startSchedule(store.db, { ...schedule, act: () => jobs.add(task) }, log));
    },

    onDrain: (stop) => void stops.push(stop),

    async drain() {
      await (drained = Promise.all([drained, ...stops.splice(0).map((stop) => stop())]));
    },
    close: () => jobs.drain().then(() => queue.close()),
  };
  return jobs;
}
