import { createHash } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type PgBoss from "pg-boss";
import { DEFAULT_RETRY, withRetries } from "../../retry/retry.js";
import { JOBS, through } from "./boss.js";
import type { Connection, Sql } from "./queue.js";
import { type NewRow, PRIORITY } from "./rows.js";

/** The worker decides when a job has failed, and nothing retires a job for its age. */
const FOR_EVER = { retryLimit: 2 ** 31 - 1, keepUntil: "infinity" };

/**
 * The ID comes from the key, so a key has one row. pg-boss's singleton policies would give it two,
 * and a fetch that meets the waiting twin of a running job returns nothing at all.
 */
const idOf = (key: string) => createHash("sha256").update(key).digest("hex").slice(0, 32);

export const CRASHES = sql`coalesce((output ->> 'crashes')::int, 0)`;

/** The row's tags and these, each once. */
export const tagsWith = (more: RawBuilder<unknown>) => sql`(
  select coalesce(jsonb_agg(distinct tag), '[]')
  from jsonb_array_elements(coalesce(output -> 'tags', '[]') || ${more}) tag
)`;

export async function addJobs(
  boss: PgBoss,
  db: Connection["db"],
  name: string,
  batch: NewRow[],
): Promise<void> {
  // Every writer locks rows in the order of their IDs, which rules out deadlocks between them.
  let jobs = batch
    .map((job) => ({ ...job, id: idOf(job.key) }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  async function write(tx: Sql) {
    const rows = jobs.map(({ id, key, priority }) => ({
      id,
      name,
      priority,
      singletonKey: key,
      ...FOR_EVER,
    }));
    await boss.insert(rows, { db: through(tx) });
    const written = await sql<{ key: string }>`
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

  // A row can be deleted between the two statements, by a run that ends just then.
  while (jobs.length > 0) {
    const written = await withRetries("The database", { ...DEFAULT_RETRY, retries: 1 }, () =>
      db.transaction().execute(write),
    );
    jobs = jobs.filter(({ key }) => !written.has(key));
  }
}
