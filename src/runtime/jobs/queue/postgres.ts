// pg-boss keeps the queues, and inserts and fetches the jobs. It has no call that renews a lease,
// replaces a payload, checks who ends a run or lists jobs, so those are statements on its table:
//   data         the payload's JSON as a string, since jsonb cannot hold every character
//   output       {at, error, again, crashes, tags}; `again` means that it was added during its run
//   created_on   when the job fell due, since pg-boss fetches in this order
//   started_on   set while it runs, and so the ID of its lease
import { type RawBuilder, sql } from "kysely";
import { fetchIds, JOBS, startBoss, STATE_TYPE } from "./boss.js";
import { addJobs, CRASHES, tagsWith } from "./postgres-add.js";
import {
  type Connection,
  type JobState,
  type LeasedJob,
  type Queue,
  type QueueOptions,
  SUSPECT_AFTER,
} from "./queue.js";
import { changesOf, CUT_SHORT, groupCommit, jobOf, type Row, tally } from "./rows.js";

const EXPIRE_EVERY_MS = 500;
const STATE = sql`case state when 'active' then 'running' when 'failed' then 'failed' else 'waiting' end`;
const AGAIN = sql`output @> '{"again": true}'`;
const COLUMNS = sql`
  id, singleton_key as key, data as payload, ${STATE} as state, priority, retry_count as attempts,
  ${CRASHES} as crashes, coalesce(output ->> 'tags', '[]') as tags, output ->> 'error' as error,
  coalesce(greatest(started_on, (output ->> 'at')::timestamptz), created_on) as "updatedAt"
`;
const milliseconds = (count: number) => sql`${count} * interval '1 ms'`;
const json = (value: unknown) => sql`${JSON.stringify(value)}::jsonb`;
const hasTag = (tags: string[]) => sql`output -> 'tags' ?| ${tags}::text[]`;

type BossRow = Omit<Row, "updatedAt"> & { updatedAt: Date };

export async function postgresQueue<Payload>(
  connection: Connection,
  { name, leaseMs }: QueueOptions,
): Promise<Queue<Payload>> {
  const { db } = connection;
  const boss = await startBoss(connection, name);
  const extended = sql`expire_in = clock_timestamp() - started_on + ${milliseconds(leaseMs)}`;
  const isLeased = (leaseId: unknown) =>
    sql`name = ${name} and state = 'active' and extract(epoch from started_on)::text = ${leaseId}`;
  const isHeld = ({ id, leaseId }: LeasedJob<Payload>) => sql`id = ${id} and ${isLeased(leaseId)}`;

  const read = ({ error, updatedAt, ...row }: BossRow) =>
    jobOf<Payload>({
      ...row,
      error: JSON.parse(error ?? "null") as string | null,
      updatedAt: updatedAt.toISOString(),
    });

  async function select(rest: RawBuilder<unknown>) {
    const query = sql<BossRow>`select ${COLUMNS} from ${JOBS} where name = ${name} and ${rest}`;
    return (await query.execute(db)).rows.map(read);
  }

  let expiredAt = -Infinity;
  /** pg-boss's own `expire` would overwrite `output`, and count an attempt. */
  async function expireLeases() {
    if (performance.now() - expiredAt < EXPIRE_EVERY_MS) return;
    expiredAt = performance.now();
    await sql`
      update ${JOBS} set state = 'created', started_on = null,
        output = (coalesce(output, '{}') - 'again') || ${json({ error: JSON.stringify(CUT_SHORT) })}
          || jsonb_build_object('at', now(), 'crashes', ${CRASHES} + (${CRASHES} < ${SUSPECT_AFTER})::int)
      where name = ${name} and id = any(array(
        select id from ${JOBS} where name = ${name} and state = 'active' and started_on + expire_in < now()
        for update skip locked
      ))
    `.execute(db);
  }

  return {
    ...groupCommit((batch) => addJobs(boss, db, name, batch)),

    // Another instance may be working on another machine, so only a lease's end tells of a crash.
    startWorking: () => Promise.resolve(),

    async lease(count) {
      if (count === 0) return [];
      await expireLeases();
      return db.transaction().execute(async (tx) => {
        const ids = await fetchIds(boss, tx, name, count);
        if (ids.length === 0) return [];
        const { rows } = await sql<BossRow & { leaseId: string }>`
          update ${JOBS} set ${extended} where name = ${name} and id = any(${ids}::uuid[])
          returning ${COLUMNS}, extract(epoch from started_on)::text as "leaseId"
        `.execute(tx);
        return rows.map((row) => ({ ...read(row), leaseId: row.leaseId }));
      });
    },

    async renew(jobs) {
      if (jobs.length === 0) return;
      const leases = json(jobs.map(({ id, leaseId }) => ({ id, lease: leaseId })));
      await sql`
        update ${JOBS} set ${extended}
        where name = ${name} and id = any(array(
          select id from jsonb_to_recordset(${leases}) as held (id uuid, lease text)
          join ${JOBS} job using (id) where ${isLeased(sql`lease`)} order by id for update of job
        ))
      `.execute(db);
    },

    async startSuspect(job) {
      await sql`
        update ${JOBS} set output = output || jsonb_build_object('crashes', ${CRASHES} + 1)
        where ${isHeld(job)}
      `.execute(db);
    },

    async tag(job, tags) {
      await sql`
        update ${JOBS} set output = coalesce(output, '{}') || jsonb_build_object('tags', ${tagsWith(json(tags))})
        where ${isHeld(job)}
      `.execute(db);
    },

    async finish(job, result) {
      if (result.as === "done") {
        const gone = await sql`delete from ${JOBS} where ${isHeld(job)} and not ${AGAIN}`.execute(
          db,
        );
        if (gone.numAffectedRows) return;
      }
      const { failed, delayMs, attempted, error, keepsCrashes } = changesOf(result);
      const due = sql`now() + case when ${AGAIN} then interval '0' else ${milliseconds(delayMs)} end`;
      const note = result.as === "deferred" ? {} : { error: JSON.stringify(error) };
      await sql`
        update ${JOBS} set
          state = case when ${failed} and not ${AGAIN} then 'failed' else 'created' end::${STATE_TYPE},
          start_after = ${due}, created_on = ${due}, started_on = null,
          retry_count = case when ${AGAIN} then 0 else retry_count + ${attempted} end,
          output = (output - 'again') || ${json(note)}
            || jsonb_build_object('at', now(), 'crashes', ${job.crashes * keepsCrashes}::int)
        where ${isHeld(job)}
      `.execute(db);
    },

    list: (state, limit) =>
      select(sql`${STATE} = ${state} order by "updatedAt" desc limit ${limit}`),
    tagged: (tags) => select(hasTag(tags)),

    async revive(id) {
      const { numAffectedRows } = await sql`
        update ${JOBS} set state = 'created', retry_count = 0, start_after = now(), created_on = now(),
          output = output || jsonb_build_object('at', now(), 'crashes', greatest(0, ${CRASHES} - 1))
        where name = ${name} and state = 'failed' and id::text = ${id}
      `.execute(db);
      return Boolean(numAffectedRows);
    },

    async discard(ids) {
      await sql`
        delete from ${JOBS} where name = ${name} and state = 'failed' and id = any(${ids}::uuid[])
      `.execute(db);
    },

    async counts(tag) {
      const { rows } = await sql<{ state: JobState; count: number }>`
        select ${STATE} as state, count(*)::int as count from ${JOBS}
        where name = ${name} and ${tag === undefined ? sql`true` : hasTag([tag])} group by 1
      `.execute(db);
      return tally(rows);
    },
  };
}
