import type { ColumnDefinitionBuilder } from "kysely";
import { type DialectName, type Migrating, required, sequenceType } from "./columns.js";

const ofReport = (column: ColumnDefinitionBuilder) => column.notNull().references("feedback.id");

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  await schema.alterTable("apps").addColumn("displayName", "text").execute();
  await schema.alterTable("apps").addColumn("screenshotMb", "integer").execute();

  const records = (table: string) =>
    schema
      .createTable(table)
      .addColumn("seq", sequenceType(dialect), (column) => column.primaryKey())
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("feedbackId", "text", ofReport)
      .addColumn("createdAt", "text", required);

  await records("screenshots")
    .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
    .addColumn("addedBy", "text", required)
    .addColumn("digest", "text", required)
    .addColumn("width", "integer", required)
    .addColumn("height", "integer", required)
    .addColumn("bytes", "integer", required)
    // Last, since SQLite reads through a row's earlier columns to reach a later one.
    .addColumn("data", dialect === "sqlite" ? "blob" : "bytea", required)
    .addUniqueConstraint("screenshotOncePerReport", ["feedbackId", "digest"])
    .execute();

  await records("testerReplies")
    .addColumn("answer", "text", required)
    .addColumn("appVersion", "text", required)
    .addColumn("text", "text", required)
    .execute();

  await schema
    .createTable("statusLinks")
    .addColumn("hash", "text", (column) => column.notNull().primaryKey())
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("formKey", "text")
    .addColumn("nonceHash", "text")
    .addColumn("createdAt", "text", required)
    .execute();

  const index = (name: string, table: string, columns: string[]) =>
    schema.createIndex(name).on(table).columns(columns).execute();
  await index("screenshotBytesByApp", "screenshots", ["appId", "bytes"]);
  await index("testerRepliesByReport", "testerReplies", ["feedbackId"]);
  await index("statusLinksByReport", "statusLinks", ["feedbackId"]);
  await index("statusLinksByNonce", "statusLinks", ["nonceHash"]);
}
