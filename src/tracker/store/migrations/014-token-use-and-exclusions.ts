import type { Migrating } from "./columns.js";

export async function up({ schema }: Migrating): Promise<void> {
  await schema.alterTable("tokens").addColumn("prefix", "text").execute();
  await schema.alterTable("tokens").addColumn("lastUsedAt", "text").execute();
  await schema
    .alterTable("bindings")
    .addColumn("excluded", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
