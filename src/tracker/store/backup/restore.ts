import { sql } from "kysely";
import { Failure, messageOf } from "../../../core/contract/errors.js";
import { type Db, isSqlite, type Store } from "../database.js";
import { LATEST_VERSION, migrate, POSTGRES_SCHEMA } from "../migrate.js";
import { type Batch, readExport, refusal } from "./export-format.js";
import { type Counts, EXPORTED_TABLES, lastingRows, noRows, untyped } from "./export-tables.js";
import { allBatches, countEncrypted, type Transferred } from "./export.js";

/** Merely running a command or the server makes the default app and a schedule. */
async function refuseUsed(db: Db, description: string): Promise<void> {
  for (const table of EXPORTED_TABLES.filter((name) => name !== "schedules").reverse()) {
    let rows = lastingRows(db, table).selectAll().limit(1);
    if (table === "apps") rows = rows.where("name", "!=", "default");
    if (!(await rows.executeTakeFirst())) continue;
    throw new Failure(
      "conflict",
      `Cannot restore into ${description}: it is not empty (it has ${table}). It was left untouched. Name a new database with --database.`,
    );
  }
}

async function insertAll(db: Db, batches: AsyncIterable<Batch>): Promise<Counts> {
  const counts = noRows();
  for await (const { table, rows } of batches) {
    try {
      await untyped(db).insertInto(table).values(rows).execute();
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw refusal(`The export is damaged: its ${table} were refused (${messageOf(error)}).`);
    }
    counts[table] += rows.length;
  }
  return counts;
}

function fillEmpty({ db, description }: Store, batches: AsyncIterable<Batch>) {
  return db.transaction().execute(async (tx) => {
    // Every record refers to an app, so this keeps other writers out, as SQLite's transaction does.
    if (!isSqlite(db)) {
      await sql`lock table ${sql.id(POSTGRES_SCHEMA, "apps")} in exclusive mode`.execute(tx);
    }
    await refuseUsed(tx, description);
    for (const table of ["schedules", "tokens", "apps"] as const)
      await tx.deleteFrom(table).execute();
    const counts = await insertAll(tx, batches);
    return { counts, encryptedBindings: await countEncrypted(tx) };
  });
}

/**
 * Fills an empty store from the text of an export, all or nothing. An older export is first loaded
 * into a temporary database of its own age and migrated there, so that a backup and a live
 * database are upgraded by the same steps.
 */
export async function restoreStore(
  store: Store,
  text: AsyncIterable<string>,
): Promise<Transferred> {
  const { schema, batches } = await readExport(text);
  if (schema === LATEST_VERSION) return fillEmpty(store, batches);
  const temporary = (await import("../temporary-sqlite.js")).openTemporarySqlite();
  try {
    await migrate(temporary, schema);
    await temporary.db.transaction().execute((tx) => insertAll(tx, batches));
    await migrate(temporary);
    return await fillEmpty(store, allBatches(temporary.db));
  } finally {
    await temporary.close();
  }
}
