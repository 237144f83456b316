import { randomUUID } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import type { ImportedFeedback } from "../../../core/contract/imported-feedback.js";
import { REPORT_FIELDS } from "../../../core/contract/records.js";
import { untyped } from "../backup/export-tables.js";
import { inBatches } from "../bulk.js";
import { type Db, isSqlite, now, type Store, type Tables } from "../database.js";
import { POSTGRES_SCHEMA } from "../migrate.js";

// `spareId` is for a row whose own ID another app has, `minute` is its time if the file gave one,
// and `notes` is JSON.
const COLUMNS = [
  ...REPORT_FIELDS,
  "sourceKey",
  "earlierKey",
  "key",
  "source",
  "spareId",
  "minute",
  "notes",
];

/**
 * One connection with two temporary tables, writing to which holds up no one. `staged` has the
 * file's rows. `matched` pairs those that the app already has with their reports, one to one.
 */
export interface Staging {
  db: Db;
  appId: string;
  /** One of the store's own tables, for SQL that is written out. */
  table(name: keyof Tables): RawBuilder<unknown>;
}

export function withStaging<T>(
  { db }: Store,
  appId: string,
  task: (staging: Staging) => Promise<T>,
) {
  const columns = sql.join(COLUMNS.map((name) => sql`${sql.id(name)} text`));
  const table = (name: string) => sql.id(isSqlite(db) ? "main" : POSTGRES_SCHEMA, name);
  return db.connection().execute(async (db) => {
    await sql`create temporary table staged (position integer primary key, ${columns})`.execute(db);
    await sql`create temporary table matched (position integer primary key, "feedbackId" text unique)`.execute(
      db,
    );
    try {
      return await task({ db, appId, table });
    } finally {
      await sql`drop table staged`.execute(db);
      await sql`drop table matched`.execute(db);
    }
  });
}

export async function stage({ db }: Staging, reports: AsyncIterable<ImportedFeedback>) {
  const time = now();
  for await (const batch of inBatches(reports)) {
    const rows = batch.map((report) => ({
      ...report,
      id: report.id ?? randomUUID(),
      spareId: report.id && randomUUID(),
      minute: report.createdAt?.slice(0, 16),
      createdAt: report.createdAt ?? report.updatedAt ?? time,
      updatedAt: report.updatedAt ?? report.createdAt ?? time,
      notes: report.notes.length > 0 ? JSON.stringify(report.notes) : undefined,
    }));
    await untyped(db.withoutPlugins()).insertInto("staged").values(rows).execute();
  }
  // PostgreSQL gathers no statistics on a temporary table by itself.
  if (!isSqlite(db)) await sql`analyze staged`.execute(db);
}

/** The condition on `staged` that a row is no stored report. */
export const isFresh = sql`not exists (select 1 from matched where matched.position = staged.position)`;
