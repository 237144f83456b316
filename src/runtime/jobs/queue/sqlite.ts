import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { openLockFile } from "../../sqlite.js";
import {
  type Connection,
  type JobState,
  type LeasedJob,
  type Queue,
  type QueueOptions,
  type Sql,
  SUSPECT_AFTER,
} from "./queue.js";
import {
  changesOf,
  CUT_SHORT,
  groupCommit,
  jobOf,
  type NewRow,
  PRIORITY,
  type Row,
  tally,
} from "./rows.js";

/**
 * Every process that works on a queue holds its lock file shared. So whoever can lock it
 * exclusively is the only worker, and runs `whileAlone`. Gives the shared lock's release.
 */
async function joinWorkers(db: Sql, queue: string, whileAlone: () => Promise<unknown>) {
  const lock = await openLockFile(db, queue);
  const release = lock.tryExclusive();
  if (release) await whileAlone().finally(release);
  return lock.shared();
}

const COLUMNS = sql`
  id, key, payload, state, priority, attempts, crashes, error, updatedAt,
  (select json_group_array(tag) from jobTags where jobTags.key = jobs.key) as tags
`;
const stamp = () => new Date().toISOString();
const each = (values: unknown[]) => sql`json_each(${JSON.stringify(values)})`;
const isHeld = ({ key, leaseId }: LeasedJob<unknown>) => sql`key = ${key} and lease = ${leaseId}`;
const hasTag = (tags: string[]) =>
  sql`key in (select key from jobTags where tag in (select value from ${each(tags)}))`;

/** One row a key. Each change is one statement or transaction, so processes need no other lock. */
export function sqliteQueue<Payload>(
  db: Connection["db"],
  { name, leaseMs }: QueueOptions,
): Queue<Payload> {
  const adding = groupCommit((rows) => db.transaction().execute((tx) => addRows(tx, name, rows)));
  let leaveWorkers: (() => void) | undefined;

  // The plus sign keeps SQLite from reading the whole queue when there is a tag to go by.
  const inQueue = sql`+queue = ${name}`;
  async function select(rest: RawBuilder<unknown>) {
    const query = sql<Row>`select ${COLUMNS} from jobs where ${inQueue} and ${rest}`;
    return (await query.execute(db)).rows.map(jobOf<Payload>);
  }

  return {
    add: (job) => adding.add(job),

    async close() {
      await adding.close();
      leaveWorkers?.();
    },

    async startWorking() {
      leaveWorkers ??= await joinWorkers(db, name, () =>
        sql`update jobs set dueAt = 0 where queue = ${name} and state = 'running'`.execute(db),
      );
    },

    async lease(count) {
      const now = Date.now();
      const leaseId = randomUUID();
      const { rows } = await sql<Row>`
        update jobs set
          crashes = crashes + (state = 'running' and crashes < ${SUSPECT_AFTER}),
          error = iif(state = 'running', ${CUT_SHORT}, error),
          state = 'running', again = 0,
          lease = ${leaseId}, dueAt = ${now + leaseMs}, updatedAt = ${stamp()}
        where rowid in (
          select rowid from jobs
          where queue = ${name} and priority in (${PRIORITY.live}, ${PRIORITY.background}) and dueAt <= ${now}
          order by priority desc, dueAt limit ${count}
        )
        returning ${COLUMNS}
      `.execute(db);
      return rows.map((row) => ({ ...jobOf<Payload>(row), leaseId }));
    },

    async renew(jobs) {
      if (jobs.length === 0) return;
      const held = each(jobs.map(({ key, leaseId }) => [key, leaseId]));
      await sql`
        update jobs set dueAt = ${Date.now() + leaseMs}
        where (key, lease) in (select value ->> 0, value ->> 1 from ${held})
      `.execute(db);
    },

    async startSuspect(job) {
      await sql`update jobs set crashes = crashes + 1 where ${isHeld(job)}`.execute(db);
    },

    async tag(job, tags) {
      await sql`
        insert or ignore into jobTags (key, tag)
        select job.key, value from (select key from jobs where ${isHeld(job)}) job, ${each(tags)}
      `.execute(db);
    },

    async finish(job, result) {
      if (result.as === "done") {
        const gone = await sql`delete from jobs where ${isHeld(job)} and not again`.execute(db);
        if (gone.numAffectedRows) return;
      }
      const now = Date.now();
      const { failed, delayMs, attempted, error, keepsCrashes } = changesOf(result);
      await sql`
        update jobs set
          state = iif(again, 'waiting', ${failed ? "failed" : "waiting"}),
          dueAt = iif(again, ${now}, ${failed ? null : now + delayMs}),
          attempts = iif(again, 0, attempts + ${attempted}),
          crashes = ${job.crashes * keepsCrashes},
          error = ${result.as === "deferred" ? sql`error` : error},
          again = 0, lease = null, updatedAt = ${stamp()}
        where ${isHeld(job)}
      `.execute(db);
    },

    list: (state, limit) =>
      select(sql`state = ${state} order by updatedAt desc, rowid desc limit ${limit}`),
    tagged: (tags) => select(hasTag(tags)),

    async revive(id) {
      const { numAffectedRows } = await sql`
        update jobs set state = 'waiting', attempts = 0, crashes = max(0, crashes - 1),
          dueAt = ${Date.now()}, updatedAt = ${stamp()}
        where queue = ${name} and state = 'failed' and id = ${id}
      `.execute(db);
      return Boolean(numAffectedRows);
    },

    async discard(ids) {
      await sql`
        delete from jobs where state = 'failed' and id in (select value from ${each(ids)})
      `.execute(db);
    },

    async counts(tag) {
      const { rows } = await sql<{ state: JobState; count: number }>`
        select state, count(*) as count from jobs
        where ${inQueue} and ${tag === undefined ? sql`true` : hasTag([tag])} group by state
      `.execute(db);
      return tally(rows);
    },
  };
}

async function addRows(tx: Sql, queue: string, rows: NewRow[]): Promise<void> {
  const jobs = rows.map(({ key, payload, priority }) => [key, randomUUID(), payload, priority]);
  await sql`
    insert into jobs (key, id, payload, priority, queue, state, dueAt, updatedAt)
    select value ->> 0, value ->> 1, value ->> 2, value ->> 3, ${queue}, 'waiting', ${Date.now()}, ${stamp()}
    from ${each(jobs)} where true
    on conflict (key) do update set
      payload = excluded.payload,
      updatedAt = excluded.updatedAt,
      priority = iif(state = 'failed', excluded.priority, max(priority, excluded.priority)),
      crashes = max(0, crashes - (state = 'failed' and excluded.priority = ${PRIORITY.live})),
      again = state = 'running',
      state = iif(state = 'running', state, 'waiting'),
      attempts = iif(state = 'failed' or (state = 'waiting' and excluded.priority = ${PRIORITY.live}), 0, attempts),
      dueAt = iif(state = 'running' or dueAt < excluded.dueAt, dueAt, excluded.dueAt)
  `.execute(tx);
  const pairs = rows.flatMap(({ key, tags }) => tags.map((tag) => [key, tag]));
  await sql`
    insert or ignore into jobTags (key, tag) select value ->> 0, value ->> 1 from ${each(pairs)}
  `.execute(tx);
}
