import { type Migrating, required } from "./columns.js";

export async function up({ schema }: Migrating): Promise<void> {
  const expiring = (table: string) =>
    schema
      .createTable(table)
      .addColumn("hash", "text", (column) => column.notNull().primaryKey())
      .addColumn("expiresAt", "text", required);

  await expiring("sessions")
    .addColumn("tokenId", "text", (c) => c.notNull().references("tokens.id").onDelete("cascade"))
    .addColumn("ownsToken", "integer", required)
    .execute();

  await expiring("signInLinks")
    .addColumn("appId", "text", (c) => c.notNull().references("apps.id").onDelete("cascade"))
    .execute();
}
