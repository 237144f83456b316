import { type DialectName, type Migrating, required, sequenceType } from "./columns.js";

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  await schema
    .createTable("webhooks")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("name", "text", required)
    .addColumn("format", "text", required)
    .addColumn("events", "text", required)
    .addColumn("sealedTarget", "text", required)
    .addColumn("position", "bigint", required)
    .addColumn("createdAt", "text", required)
    .execute();

  await schema
    .createTable("webhookDeliveries")
    .addColumn("seq", sequenceType(dialect), (column) => column.primaryKey())
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("webhookId", "text", (c) =>
      c.notNull().references("webhooks.id").onDelete("cascade"),
    )
    .addColumn("event", "text", required)
    .addColumn("state", "text", required)
    .addColumn("queued", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("attempts", "integer", required)
    .addColumn("error", "text")
    .addColumn("updatedAt", "text", required)
    .execute();
  const index = (name: string, columns: string[]) =>
    schema.createIndex(name).on("webhookDeliveries").columns(columns).execute();
  await index("deliveriesToQueue", ["state", "queued", "seq"]);
  await index("deliveriesByWebhook", ["webhookId", "state"]);
}
