import { type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating): Promise<void> {
  await schema.alterTable("apps").addColumn("follows", "text").execute();
  await schema
    .createTable("remoteTrackers")
    .addColumn("key", "text", (column) => column.notNull().primaryKey())
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("readWholeAt", "text", required)
    .execute();
}
