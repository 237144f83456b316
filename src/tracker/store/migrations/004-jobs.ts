import { type DialectName, type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  // On PostgreSQL, pg-boss keeps the jobs.
  if (dialect === "postgres") return;
  await schema
    .createTable("jobs")
    .addColumn("key", "text", (column) => column.notNull().primaryKey())
    .addColumn("id", "text", required)
    .addColumn("payload", "text", required)
    .addColumn("state", "text", required)
    // When it may next be claimed: for a running job, the lease's end. Null once it has failed.
    .addColumn("dueAt", "integer")
    .addColumn("lease", "text")
    .addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0))
    // 1 if the key was added during its current run.
    .addColumn("again", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("error", "text")
    .addColumn("updatedAt", "text", required)
    .execute();
  await schema.createIndex("jobsByDueTime").on("jobs").column("dueAt").execute();
}
