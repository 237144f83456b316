import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import { Failure, messageOf } from "../../../core/contract/errors.js";
import type { Connection, Sql } from "./queue.js";

const SCHEMA = "opentester_link_jobs";
/** The layout of pg-boss's tables that our statements are written for. */
const SCHEMA_VERSION = 24;
const INSTALL_LOCK = 7_162_534_902;

export const JOBS = sql.raw(`${SCHEMA}.job`);
export const STATE_TYPE = sql.raw(`${SCHEMA}.job_state`);

/** Lets pg-boss run its statements on our connection. */
export function through(db: Sql): PgBoss.Db {
  return {
    executeSql: (text, values) => db.getExecutor().executeQuery(CompiledQuery.raw(text, values)),
  };
}

/** pg-boss opens transactions within its statements, and leaves them open when they fail. */
function pooled(db: Connection["db"]): PgBoss.Db {
  return {
    executeSql: (text, values) =>
      db.connection().execute(async (one) => {
        try {
          return await through(one).executeSql(text, values);
        } catch (error) {
          await sql`rollback`.execute(one);
          throw error;
        }
      }),
  };
}

/** Installs pg-boss as needed. Its timers stay off, so nothing archives or drops a job. */
export async function startBoss({ db, description }: Connection, queue: string): Promise<PgBoss> {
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

async function install(boss: PgBoss, tx: Sql, queue: string) {
  // pg-boss's own lock is not enough: the process that waited for it fails to create the schema.
  await sql`select pg_advisory_xact_lock(${INSTALL_LOCK})`.execute(tx);
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class join pg_namespace n on n.oid = relnamespace
    where nspname = ${SCHEMA}
  `.execute(tx);
  const has = (name: string) => rows.some((row) => row.name === name);
  if (rows.length > 0 && !(has("version") && has("job"))) {
    throw new Error("it holds other tables. It was left untouched. Use another database.");
  }
  if (rows.length > 0 && Number(await boss.schemaVersion()) > SCHEMA_VERSION) {
    throw new Error("a newer version wrote it. It was left untouched. Upgrade opentester-link.");
  }
  await boss.start();
  await boss.createQueue(queue);
  if (has("job_by_tag")) return;
  // Without these, each lease and each search by tag would read every waiting job.
  await sql`
    create index if not exists job_running on ${JOBS} (started_on) where state = 'active';
    drop index if exists ${sql.raw(SCHEMA)}.job_by_age;
    create index job_by_turn on ${JOBS} (name, priority desc, created_on, id, start_after) where state < 'active';
    create index job_by_tag on ${JOBS} using gin ((output -> 'tags')) with (fastupdate = off)
  `.execute(tx);
}

/** pg-boss's own `fetch` reports any error, even a lost connection, as an empty queue. */
export async function fetchIds(boss: PgBoss, db: Sql, queue: string, batchSize: number) {
  let statement: Promise<{ rows: unknown[] }> | undefined;
  const jobs = await boss.fetch(queue, {
    batchSize,
    db: { executeSql: (text, values) => (statement = through(db).executeSql(text, values)) },
  });
  await statement;
  return jobs.map(({ id }) => id);
}
