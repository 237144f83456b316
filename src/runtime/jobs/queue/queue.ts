import type { QueryExecutorProvider } from "kysely";

export type Sql = QueryExecutorProvider;

interface Lending {
  execute<T>(task: (lent: Sql) => Promise<T>): Promise<T>;
}

/** What the queue needs of an open database. */
export interface Connection {
  /** Fit to print. */
  description: string;
  db: Sql & { introspection: object; connection(): Lending; transaction(): Lending };
}

/**
 * A crash counts against every job that the process had leased, until a job has this many. It is
 * then a suspect, and a further crash counts only if it had started: see `startSuspect`.
 */
export const SUSPECT_AFTER = 2;

export interface Job<Payload> {
  /** Jobs with one key never run at once, and those that wait collapse into one. */
  key: string;
  payload: Payload;
  /** Labels by which it can be found. A collapsed job has the tags of all that went into it. */
  tags?: string[];
  /** It yields to all other due jobs. A collapsed job does so only if all of its parts did. */
  isBackground?: boolean;
}

export type JobState = "waiting" | "running" | "failed";

export interface StoredJob<Payload> extends Required<Job<Payload>> {
  id: string;
  state: JobState;
  /** How many earlier runs failed. Deferrals and crashes do not count. */
  attempts: number;
  /** How many runs in a row never ended, since their process stopped. Adding a job keeps it. */
  crashes: number;
  error: string | null;
  updatedAt: string;
}

export interface LeasedJob<Payload> extends StoredJob<Payload> {
  /** Tells this run from a later one of the same job. */
  leaseId: string;
}

export type JobEnd =
  | { as: "done" }
  /** Runs again after the delay, with one more attempt counted. */
  | { as: "retry"; delayMs: number; error: string }
  /** Runs again after the delay, with no attempt counted. */
  | { as: "deferred"; delayMs: number }
  /** Kept until a person retries it, or a later job with its key takes its place. */
  | { as: "failed"; error: string };

/** Durable jobs that several processes share. */
export interface Queue<Payload> {
  /**
   * Resolves once the job is on disk. Its payload replaces its key's older one, and it is due at
   * once, or, if its key is running, as soon as that run is finished. Its attempts start from
   * zero, and if its key has failed, its crash count drops by one. Re-adding a background job lowers
   * neither the crash count nor a waiting job's attempts.
   */
  add(job: Job<Payload>): Promise<void>;
  /**
   * Says that this process is about to lease jobs, until `close`. If it can be known that no other
   * process is working, the leases that a crash left behind lapse at once.
   */
  startWorking(): Promise<void>;
  /** Leases up to `count` due jobs, longest due first. A lapsed lease is a crash, unless the job is a suspect. */
  lease(count: number): Promise<LeasedJob<Payload>[]>;
  /** Extends the leases of jobs that are still running. */
  renew(jobs: LeasedJob<Payload>[]): Promise<void>;
  /** Counts a crash before a suspect runs, in case it never ends. `finish` undoes that. */
  startSuspect(job: LeasedJob<Payload>): Promise<void>;
  /** Adds tags to a running job. */
  tag(job: LeasedJob<Payload>, tags: string[]): Promise<void>;
  /** Ends a run. It does nothing if the lease has passed to someone else. */
  finish(job: LeasedJob<Payload>, result: JobEnd): Promise<void>;
  /** Most recently changed first. */
  list(state: JobState, limit: number): Promise<StoredJob<Payload>[]>;
  /** The jobs, in any state, that have one of these tags. */
  tagged(tags: string[]): Promise<StoredJob<Payload>[]>;
  /** Gives a failed job a fresh start, and lowers its crash count by one. False if none has this ID. */
  revive(id: string): Promise<boolean>;
  /** Deletes those of these jobs that have failed. */
  discard(ids: string[]): Promise<void>;
  /** Of all jobs, or of those with a tag. */
  counts(tag?: string): Promise<Record<JobState, number>>;
  /** Waits for the jobs that are being added. The connection stays open. */
  close(): Promise<void>;
}

export interface QueueOptions {
  /** Queues share a table, so no two of them may use the same key. */
  name: string;
  /** How long a lease lasts unless it is renewed. */
  leaseMs: number;
}
