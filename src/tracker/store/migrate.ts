import { sql } from "kysely";
import { Failure } from "../../core/contract/errors.js";
import { type Db, isSqlite, now, type Store } from "./database.js";
import * as tracker from "./migrations/001-tracker.js";
import * as sessions from "./migrations/002-sessions.js";
import * as githubApp from "./migrations/003-github-app.js";
import * as jobs from "./migrations/004-jobs.js";
import * as history from "./migrations/005-history.js";
import * as search from "./migrations/006-search.js";
import * as jobQueues from "./migrations/007-job-queues.js";
import * as stages from "./migrations/008-stages.js";
import * as notesAndImports from "./migrations/009-notes-and-imports.js";
import * as testers from "./migrations/010-testers.js";
import * as trackerOrigins from "./migrations/011-tracker-origins.js";
import * as webhooks from "./migrations/012-webhooks.js";
import * as triage from "./migrations/013-triage.js";
import * as tokenUseAndExclusions from "./migrations/014-token-use-and-exclusions.js";
import * as questionsAndLogs from "./migrations/015-questions-and-logs.js";
import * as remoteTrackers from "./migrations/016-remote-trackers.js";
import * as oauth from "./migrations/017-oauth.js";
import * as teamPages from "./migrations/018-team-pages.js";
import * as commitsAndBuilds from "./migrations/019-commits-and-builds.js";
import { type DialectName, required } from "./migrations/columns.js";

// Append only: a released migration never changes. Older exports go through these too.
const MIGRATIONS: { up(db: Db, dialect: DialectName): Promise<void> }[] = [
  tracker,
  sessions,
  githubApp,
  jobs,
  history,
  search,
  jobQueues,
  stages,
  notesAndImports,
  testers,
  trackerOrigins,
  webhooks,
  triage,
  tokenUseAndExclusions,
  questionsAndLogs,
  remoteTrackers,
  oauth,
  teamPages,
  commitsAndBuilds,
];

export const LATEST_VERSION = MIGRATIONS.length;
export const VERSIONS_TABLE = "opentesterLinkMigrations";
export const POSTGRES_SCHEMA = "opentester_link";
const POSTGRES_LOCK = 7_162_534_901;

export class NotMigrated extends Failure {
  constructor(description: string) {
    super("not_found", `${description} is not set up for this version yet.`);
  }
}

export function refuseNewer(version: number, description: string): void {
  if (version <= LATEST_VERSION) return;
  throw new Failure(
    "invalid_input",
    `${description} was written by a newer opentester-link (format ${version}; this one reads up to ${LATEST_VERSION}). It was left untouched. Upgrade opentester-link.`,
  );
}

export function notOurs(description: string): Failure {
  return new Failure(
    "invalid_input",
    `${description} is not an opentester-link database. It was left untouched. Point the database setting somewhere else.`,
  );
}

/**
 * Brings the schema up to date in one transaction that other processes wait for. kysely's own
 * migrator takes neither a transaction nor a lock on SQLite.
 */
export async function migrate({ db, description }: Store, upTo = LATEST_VERSION): Promise<void> {
  const dialect = isSqlite(db) ? "sqlite" : "postgres";
  await db.transaction().execute(async (tx) => {
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
      // "If not exists" reads a cache, which can miss a schema made while we waited for the lock.
      const found = sql`select from pg_namespace where nspname = ${POSTGRES_SCHEMA}`;
      const { rows } = await found.execute(tx);
      if (rows.length === 0) await tx.schema.createSchema(POSTGRES_SCHEMA).execute();
    }
    await tx.schema
      .createTable(VERSIONS_TABLE)
      .ifNotExists()
      .addColumn("version", "integer", (column) => column.primaryKey())
      .addColumn("appliedAt", "text", required)
      .execute();
    const applied = await tx.selectFrom(VERSIONS_TABLE).select("version").execute();
    const current = Math.max(0, ...applied.map(({ version }) => version));
    refuseNewer(current, description);
    for (const [index, migration] of MIGRATIONS.slice(0, upTo).entries()) {
      if (index < current) continue;
      await migration.up(tx, dialect);
      await tx
        .insertInto(VERSIONS_TABLE)
        .values({ version: index + 1, appliedAt: now() })
        .execute();
    }
  });
}
