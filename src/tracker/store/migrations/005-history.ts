import { type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating): Promise<void> {
  await schema
    .createTable("history")
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("position", "bigint", required)
    .addColumn("at", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("action", "text", required)
    .addColumn("recordId", "text")
    .addColumn("details", "text", required)
    .addPrimaryKeyConstraint("historyInOrder", ["appId", "position"])
    .execute();
  await schema
    .createIndex("historyByRecord")
    .on("history")
    .columns(["appId", "recordId"])
    .execute();
}
