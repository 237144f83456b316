import { type DialectName, type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  // On PostgreSQL, pg-boss's table has room for all of this.
  if (dialect === "postgres") return;
  const jobs = schema.alterTable("jobs");
  await jobs.addColumn("queue", "text", (column) => column.notNull().defaultTo("jobs")).execute();
  for (const name of ["priority", "crashes"]) {
    await jobs.addColumn(name, "integer", (column) => column.notNull().defaultTo(0)).execute();
  }
  await schema.dropIndex("jobsByDueTime").execute();
  await schema
    .createIndex("jobsByTurn")
    .on("jobs")
    .columns(["queue", "priority desc", "dueAt"])
    .execute();

  await schema
    .createTable("jobTags")
    .addColumn("key", "text", (c) => c.notNull().references("jobs.key").onDelete("cascade"))
    .addColumn("tag", "text", required)
    .addPrimaryKeyConstraint("tagOncePerJob", ["key", "tag"])
    .execute();
  await schema.createIndex("jobsByTag").on("jobTags").column("tag").execute();
}
