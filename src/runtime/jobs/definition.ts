import type { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { Failure } from "../../core/contract/errors.js";
import type { Job, LeasedJob, Queue, JobEnd } from "./queue/queue.js";

/** What a job is to do. It is stored as JSON, and must stay readable for later releases. */
export interface AnyTask {
  /** A label in the metrics. */
  kind: string;
  /** The app whose admin may see the job. Without one, it is the server's own. */
  appId?: string;
  /** The webhook delivery that caused it, for the log. */
  deliveryId?: string;
}

/** One queue of related tasks: all that is needed to add and list them. */
export interface QueueDefinition<Task> {
  name: string;
  /** Start each key with the task's kind, since keys must differ between queues too. */
  job(task: Task): Omit<Job<Task>, "payload">;
  /** What the task is about, for people. */
  subject(task: Task): string;
}

/** What a worker needs of an open queue. */
export interface OpenQueue<Task> {
  queue: Queue<Task>;
  events: EventEmitter<{
    /** This process has made a job due. */
    due: [];
    ran: [task: AnyTask, result: JobEnd["as"], seconds: number];
  }>;
  subject(task: Task): string;
}

/** One run of a job, as its handler sees it. */
export interface Run<Task> {
  job: LeasedJob<Task>;
  log: Logger;
  /** Whether the job will run again if it ends with this failure. */
  willRetry(failure: Failure): boolean;
  /** Awaits a call to the job's remote server. If that is slow, its worker serves others meanwhile. */
  waitFor<T>(call: Promise<T>): Promise<T>;
}

/** What a job counts against when the workers are shared out. */
export interface Shares {
  /** On whose behalf it runs. One account gets at most three quarters of the workers. */
  account?: string | undefined;
  /** The remote server that it calls. One server gets at most half of them. */
  remote?: string | undefined;
}

/** How a queue's tasks are carried out. */
export interface Handler<Task> {
  /** Returns when the task is done. A transient failure is retried, and any other fails the job. */
  run(task: Task, run: Run<Task>): Promise<void>;
  shares?(task: Task): Shares;
  /** How long a rate limit holds the task up. That costs no attempt. */
  pauseMs?(task: Task): number;
  /** Tells the task's owner that it is given up, since the process stopped in each of its runs. */
  reportCrashes?(task: Task, failure: Failure, run: Run<Task>): Promise<void>;
  /** Called once the last run has ended. */
  close?(): Promise<void>;
}

/** Thrown by a handler to have its job run later, at no cost in attempts. */
export class Postponed extends Error {
  readonly delayMs: number;

  constructor(delayMs: number) {
    super("The job is postponed.");
    this.delayMs = delayMs;
  }
}
