import type { ColumnDefinitionBuilder } from "kysely";
import { type DialectName, type Migrating, required, sequenceType } from "./columns.js";

const inApp = (column: ColumnDefinitionBuilder) => column.notNull().references("apps.id");

export async function up({ schema }: Migrating, dialect: DialectName): Promise<void> {
  await schema
    .createTable("apps")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("name", "text", (column) => column.notNull().unique())
    .addColumn("formKey", "text", (column) => column.notNull().unique())
    .addColumn("createdAt", "text", required)
    .execute();

  await schema
    .createTable("tokens")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("appId", "text", inApp)
    .addColumn("name", "text", required)
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("scopes", "text", required)
    .addColumn("createdAt", "text", required)
    .addColumn("expiresAt", "text")
    .addColumn("revokedAt", "text")
    .execute();

  const records = (table: string) =>
    schema
      .createTable(table)
      .addColumn("seq", sequenceType(dialect), (column) => column.primaryKey())
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("appId", "text", inApp)
      .addColumn("createdAt", "text", required)
      .addColumn("updatedAt", "text", required)
      .addColumn("title", "text", required);

  await records("feedback")
    .addColumn("kind", "text", required)
    .addColumn("status", "text", required)
    .addColumn("sourceKey", "text")
    .addColumn("description", "text", required)
    .addColumn("stepsToReproduce", "text", required)
    .addColumn("expectedResult", "text", required)
    .addColumn("actualResult", "text", required)
    .addColumn("appVersion", "text", required)
    .addColumn("deviceInfo", "text", required)
    .addUniqueConstraint("feedbackOncePerSource", ["appId", "sourceKey"])
    .execute();

  await records("changeRequests")
    .addColumn("creator", "text", required)
    .addColumn("clientRequestId", "text", required)
    .addColumn("pullRequestUrl", "text")
    .addColumn("completedAt", "text")
    .addColumn("instructions", "text", required)
    .addColumn("acceptanceCriteria", "text", required)
    .addUniqueConstraint("changeRequestOncePerRequest", ["appId", "creator", "clientRequestId"])
    .execute();

  await schema
    .createTable("changeRequestFeedback")
    .addColumn("changeRequestId", "text", (c) => c.notNull().references("changeRequests.id"))
    .addColumn("feedbackId", "text", (column) => column.notNull().references("feedback.id"))
    .addColumn("position", "integer", required)
    .addPrimaryKeyConstraint("reportOncePerChangeRequest", ["changeRequestId", "feedbackId"])
    .execute();

  const index = (name: string, table: string, columns: string[]) =>
    schema.createIndex(name).on(table).columns(columns).execute();
  await index("feedbackByTime", "feedback", ["appId", "createdAt", "seq"]);
  await index("feedbackByKind", "feedback", ["appId", "kind", "createdAt", "seq"]);
  await index("feedbackByStatus", "feedback", ["appId", "status", "createdAt", "seq", "kind"]);
  await index("changeRequestsByTime", "changeRequests", ["appId", "createdAt", "seq"]);
  await index("changeRequestsByReport", "changeRequestFeedback", ["feedbackId"]);
}
