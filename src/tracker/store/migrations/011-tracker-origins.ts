import { type Kysely, sql } from "kysely";
import type { DialectName } from "./columns.js";

// A remote tracker was described by its URL's origin and path, and a path can hold a key.
// The description stands in each binding, and in the JSON of each of its jobs.
const WITH_PATH = String.raw`(the one at https?://[^/"\\]+)/[^"\\]*`;

type Texts = Kysely<Record<string, Record<string, string>>>;

async function dropPaths(db: Texts, table: string, key: string, column: string) {
  const rows = db.selectFrom(table).select([`${key} as key`, `${column} as text`]);
  for (const row of await rows.where(column, "like", "%the one at http%").execute()) {
    const text = row.text.replace(new RegExp(WITH_PATH), "$1");
    await db.updateTable(table).set(column, text).where(key, "=", row.key).execute();
  }
}

export async function up<Tables>(migrating: Kysely<Tables>, dialect: DialectName): Promise<void> {
  const db = migrating as unknown as Texts;
  await dropPaths(db, "bindings", "id", "tracker");
  if (dialect === "sqlite") return dropPaths(db, "jobs", "key", "payload");
  // pg-boss may have no table yet. With `to_regclass`, this connection would remember it as missing.
  const { rows } = await sql`
    select from pg_tables where schemaname = 'opentester_link_jobs' and tablename = 'job'
  `.execute(db);
  if (rows.length === 0) return;
  await sql`
    update opentester_link_jobs.job set data = regexp_replace(data::text, ${WITH_PATH}, '\\1')::jsonb
    where data::text like '%the one at http%'
  `.execute(db);
}
