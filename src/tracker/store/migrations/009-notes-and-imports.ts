import type { ColumnDefinitionBuilder } from "kysely";
import { type DialectName, type Migrating, required, sequenceType } from "./columns.js";

const ofReport = (column: ColumnDefinitionBuilder) =>
  column.notNull().references("feedback.id").onDelete("cascade");

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  await schema
    .createTable("notes")
    .addColumn("seq", sequenceType(dialect), (column) => column.primaryKey())
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("author", "text", required)
    .addColumn("text", "text", required)
    .addColumn("createdAt", "text", required)
    .execute();
  await schema.createIndex("notesByReport").on("notes").columns(["feedbackId", "seq"]).execute();

  await schema
    .createTable("importKeys")
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("source", "text", required)
    .addColumn("key", "text", required)
    .addPrimaryKeyConstraint("keyOncePerReport", ["feedbackId", "source", "key"])
    .execute();
  await schema.createIndex("reportsByImportKey").on("importKeys").column("key").execute();

  await schema
    .createTable("pendingImport")
    .addColumn("firstSeq", "bigint", required)
    .addColumn("lastSeq", "bigint", required)
    .execute();
}
