import type { ColumnDefinitionBuilder } from "kysely";
import { type Migrating, required } from "./columns.js";

const ofReport = (column: ColumnDefinitionBuilder) => column.notNull().references("feedback.id");

export async function up({ schema }: Migrating): Promise<void> {
  await schema
    .createTable("duplicates")
    .addColumn("feedbackId", "text", (column) => ofReport(column).primaryKey())
    .addColumn("originalId", "text", ofReport)
    .addColumn("ownStatus", "text", required)
    .execute();
  await schema
    .createIndex("duplicatesByOriginal")
    .on("duplicates")
    .columns(["originalId", "feedbackId"])
    .execute();

  await schema
    .createTable("claims")
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("claimId", "text", required)
    .addColumn("claimedBy", "text", required)
    .addColumn("expiresAt", "text", required)
    .addPrimaryKeyConstraint("reportOncePerClaim", ["feedbackId", "claimId"])
    .execute();

  await schema.alterTable("changeRequests").addColumn("createdDigest", "text").execute();
}
