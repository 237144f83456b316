import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import type { ImportedFeedback } from "../contract/imported-feedback.js";
import { type Feedback, REPORT_FIELDS } from "../contract/records.js";
import { inBatches } from "./bulk.js";
import { type Db, now, type Store, type Tables } from "./database.js";
import { addHistory } from "./history.js";
import { write } from "./write.js";

const STAGING = { sqlite: "temp.staged", postgres: "pg_temp.staged" } as const;
const COPIED = [...REPORT_FIELDS, "sourceKey"] as const;

type Staging = (typeof STAGING)[keyof typeof STAGING];
type Staged = Feedback & { sourceKey: string; position: number; spareId: string | null };
type Connection = Kysely<Tables & Record<Staging, Staged>>;

/**
 * Adds the reports that the app lacks, all or none, and gives their number. They are gathered in a
 * temporary table, so that other writers wait only for the one statement that copies them in.
 */
export function importFeedback(
  { db, dialect }: Store,
  appId: string,
  reports: AsyncIterable<ImportedFeedback>,
  { dryRun }: { dryRun: boolean },
): Promise<number> {
  const table = STAGING[dialect];
  return db
    .withTables<Record<Staging, Staged>>()
    .connection()
    .execute(async (connection) => {
      let create = connection.schema
        .createTable(table)
        .addColumn("position", "integer", (column) => column.primaryKey());
      for (const column of [...COPIED, "spareId"]) create = create.addColumn(column, "text");
      await create.execute();
      try {
        const staged = await stage(connection, table, reports);
        const fresh = staged - (await dropKnown(connection, table, appId));
        return dryRun || fresh === 0
          ? fresh
          : await connection.transaction().execute((tx) => copyIn(tx, table, appId));
      } finally {
        await connection.schema.dropTable(table).execute();
      }
    });
}

async function stage(db: Connection, table: Staging, reports: AsyncIterable<ImportedFeedback>) {
  const time = now();
  let count = 0;
  for await (const batch of inBatches(reports)) {
    const rows = batch.map((report) => ({
      ...report,
      id: report.id ?? randomUUID(),
      spareId: report.id ? randomUUID() : null,
      createdAt: report.createdAt ?? report.updatedAt ?? time,
      updatedAt: report.updatedAt ?? report.createdAt ?? time,
    }));
    await db.insertInto(table).values(rows).execute();
    count += rows.length;
  }
  return count;
}

const stored = (db: Connection, column: "id" | "sourceKey") =>
  db
    .selectFrom("feedback")
    .select("seq")
    .where(column, "=", sql<string>`staged.${sql.id(column)}`);

async function dropKnown(db: Connection, table: Staging, appId: string): Promise<number> {
  let count = 0;
  for (const column of ["sourceKey", "id"] as const) {
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where((eb) => eb.exists(stored(db, column).where("appId", "=", appId)))
      .executeTakeFirstOrThrow();
    count += Number(numDeletedRows);
  }
  return count;
}

async function copyIn(db: Connection, table: Staging, appId: string): Promise<number> {
  // A report keeps the ID that it came with, unless another app has it.
  await db
    .updateTable(table)
    .set({ id: sql.ref("spareId") })
    .where("spareId", "is not", null)
    .where((eb) => eb.exists(stored(db, "id")))
    .execute();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("feedback")
    .columns([...COPIED, "appId"])
    .expression(
      db
        .selectFrom(table)
        .select([...COPIED, sql.val(appId).as("appId")])
        .orderBy("position"),
    )
    // Another import of the same file may have finished meanwhile.
    .onConflict((conflict) => conflict.columns(["appId", "sourceKey"]).doNothing())
    .executeTakeFirstOrThrow();
  const count = Number(numInsertedOrUpdatedRows);
  // Last, so that on PostgreSQL the app's other writers do not wait for the copy.
  const entry = { action: "feedback.imported", recordId: null, details: { count } } as const;
  if (count > 0)
    await write({ db: db as unknown as Db, appId, actor: "local" }, (writing) =>
      addHistory(writing, [entry]),
    );
  return count;
}
