import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CUT_SHORT,
  PRIORITY,
  SUSPECT_AFTER,
  changesOf,
  groupCommit,
  jobOf,
  tally
} from "./chunk-7HHW7I7K.js";
import {
  CompiledQuery,
  sql
} from "./chunk-6LLEVYMM.js";
import {
  DEFAULT_RETRY,
  withRetries
} from "./chunk-XI3PSGCP.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/runtime/jobs/queue/boss.ts
import PgBoss from "pg-boss";
var SCHEMA = "opentester_link_jobs";
var SCHEMA_VERSION = 24;
var INSTALL_LOCK = 7162534902;
var JOBS = sql.raw(`${SCHEMA}.job`);
var STATE_TYPE = sql.raw(`${SCHEMA}.job_state`);
function through(db) {
  return {
    executeSql: (text, values) => db.getExecutor().executeQuery(CompiledQuery.raw(text, values))
  };
}
function pooled(db) {
  return {
    executeSql: (text, values) => db.connection().execute(async (one) => {
      try {
        return await through(one).executeSql(text, values);
      } catch (error) {
        await sql`rollback`.execute(one);
        throw error;
      }
    })
  };
}
async function startBoss({ db, description }, queue) {
  const boss = new PgBoss({ db: pooled(db), schema: SCHEMA, supervise: false, schedule: false });
  try {
    await db.transaction().execute((tx) => install(boss, tx, queue));
    return boss;
  } catch (error) {
    if (error instanceof Failure) throw error;
    const message = `Cannot keep jobs in schema ${SCHEMA} of ${description}: ${messageOf(error)}`;
    throw new Failure("invalid_input", message);
  }
}
async function install(boss, tx, queue) {
  await sql`select pg_advisory_xact_lock(${INSTALL_LOCK})`.execute(tx);
  const { rows } = await sql`
    select relname as name from pg_class join pg_namespace n on n.oid = relnamespace
    where nspname = ${SCHEMA}
  `.execute(tx);
  const has = (name) => rows.some((row) => row.name === name);
  if (rows.length > 0 && !(has("version") && has("job"))) {
    throw new Error("it holds other tables. It was left untouched. Use another database.");
  }
  if (rows.length > 0 && Number(await boss.schemaVersion()) > SCHEMA_VERSION) {
    throw new Error("a newer version wrote it. It was left untouched. Upgrade opentester-link.");
  }
  await boss.start();
  await boss.createQueue(queue);
  if (has("job_by_tag")) return;
  await sql`
    create index if not exists job_running on ${JOBS} (started_on) where state = 'active';
    drop index if exists ${sql.raw(SCHEMA)}.job_by_age;
    create index job_by_turn on ${JOBS} (name, priority desc, created_on, id, start_after) where state < 'active';
    create index job_by_tag on ${JOBS} using gin ((output -> 'tags')) with (fastupdate = off)
  `.execute(tx);
}
async function fetchIds(boss, db, queue, batchSize) {
  let statement;
  const jobs = await boss.fetch(queue, {
    batchSize,
    db: { executeSql: (text, values) => statement = through(db).executeSql(text, values) }
  });
  await statement;
  return jobs.map(({ id }) => id);
}

// src/runtime/jobs/queue/postgres-add.ts
import { createHash } from "node:crypto";
var FOR_EVER = { retryLimit: 2 ** 31 - 1, keepUntil: "infinity" };
var idOf = (key) => createHash("sha256").update(key).digest("hex").slice(0, 32);
var CRASHES = sql`coalesce((output ->> 'crashes')::int, 0)`;
var tagsWith = (more) => sql`(
  select coalesce(jsonb_agg(distinct tag), '[]')
  from jsonb_array_elements(coalesce(output -> 'tags', '[]') || ${more}) tag
)`;
async function addJobs(boss, db, name, batch) {
  let jobs = batch.map((job) => ({ ...job, id: idOf(job.key) })).sort((a, b) => a.id < b.id ? -1 : 1);
  async function write(tx) {
    const rows = jobs.map(({ id, key, priority }) => ({
      id,
      name,
      priority,
      singletonKey: key,
      ...FOR_EVER
    }));
    await boss.insert(rows, { db: through(tx) });
    const written = await sql`
      with held as (
        select id, payload, tags, added.priority
        from json_to_recordset(${JSON.stringify(jobs)}) as added (id uuid, payload text, tags jsonb, priority int)
        join ${JOBS} job using (id) where name = ${name} order by id for update of job
      )
      update ${JOBS} job set
        data = to_jsonb(payload),
        output = coalesce(output, '{}') || jsonb_build_object(
          'at', now(), 'again', state = 'active', 'tags', ${tagsWith(sql`held.tags`)},
          'crashes', greatest(0, ${CRASHES} - (state = 'failed' and held.priority = ${PRIORITY.live})::int)
        ),
        priority = case when state = 'failed' then held.priority else greatest(job.priority, held.priority) end,
        state = case when state = 'failed' then 'created' else state end,
        retry_count = case when state = 'failed' or (started_on is null and held.priority = ${PRIORITY.live})
          then 0 else retry_count end,
        start_after = least(start_after, now()),
        created_on = case when state = 'failed' then now() else least(created_on, now()) end
      from held where name = ${name} and job.id = held.id
      returning singleton_key as key
    `.execute(tx);
    return new Set(written.rows.map(({ key }) => key));
  }
  while (jobs.length > 0) {
    const written = await withRetries(
      "The database",
      { ...DEFAULT_RETRY, retries: 1 },
      () => db.transaction().execute(write)
    );
    jobs = jobs.filter(({ key }) => !written.has(key));
  }
}

// src/runtime/jobs/queue/postgres.ts
var EXPIRE_EVERY_MS = 500;
var STATE = sql`case state when 'active' then 'running' when 'failed' then 'failed' else 'waiting' end`;
var AGAIN = sql`output @> '{"again": true}'`;
var COLUMNS = sql`
  id, singleton_key as key, data as payload, ${STATE} as state, priority, retry_count as attempts,
  ${CRASHES} as crashes, coalesce(output ->> 'tags', '[]') as tags, output ->> 'error' as error,
  coalesce(greatest(started_on, (output ->> 'at')::timestamptz), created_on) as "updatedAt"
`;
var milliseconds = (count) => sql`${count} * interval '1 ms'`;
var json = (value) => sql`${JSON.stringify(value)}::jsonb`;
var hasTag = (tags) => sql`output -> 'tags' ?| ${tags}::text[]`;
async function postgresQueue(connection, { name, leaseMs }) {
  const { db } = connection;
  const boss = await startBoss(connection, name);
  const extended = sql`expire_in = clock_timestamp() - started_on + ${milliseconds(leaseMs)}`;
  const isLeased = (leaseId) => sql`name = ${name} and state = 'active' and extract(epoch from started_on)::text = ${leaseId}`;
  const isHeld = ({ id, leaseId }) => sql`id = ${id} and ${isLeased(leaseId)}`;
  const read = ({ error, updatedAt, ...row }) => jobOf({
    ...row,
    error: JSON.parse(error ?? "null"),
    updatedAt: updatedAt.toISOString()
  });
  async function select(rest) {
    const query = sql`select ${COLUMNS} from ${JOBS} where name = ${name} and ${rest}`;
    return (await query.execute(db)).rows.map(read);
  }
  let expiredAt = -Infinity;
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
        const { rows } = await sql`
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
          db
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
    list: (state, limit) => select(sql`${STATE} = ${state} order by "updatedAt" desc limit ${limit}`),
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
      const { rows } = await sql`
        select ${STATE} as state, count(*)::int as count from ${JOBS}
        where name = ${name} and ${tag === void 0 ? sql`true` : hasTag([tag])} group by 1
      `.execute(db);
      return tally(rows);
    }
  };
}
export {
  postgresQueue
};
