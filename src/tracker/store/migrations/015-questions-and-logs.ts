import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import { type DialectName, required, sequenceType } from "./columns.js";

type AnyTables = Kysely<Record<string, Record<string, string | null>>>;

const ofReport = (column: ColumnDefinitionBuilder) => column.notNull().references("feedback.id");

export async function up<Tables>(db: Kysely<Tables>, dialect: DialectName): Promise<void> {
  const { schema } = db;
  const index = (name: string, table: string, columns: string) =>
    schema.createIndex(name).on(table).expression(sql.raw(columns));

  await schema
    .createTable("questions")
    .addColumn("seq", sequenceType(dialect), (column) => column.primaryKey())
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("askedAt", "text", required)
    .addColumn("replyId", "text", (column) => column.references("testerReplies.id"))
    .addColumn("text", "text", required)
    .execute();
  await index("questionsByReport", "questions", `"feedbackId"`).execute();
  await index("questionsByReply", "questions", `"replyId", "askedAt"`).execute();

  await schema
    .createTable("pushSubscriptions")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("feedbackId", "text", ofReport)
    .addColumn("language", "text", required)
    .addColumn("sealedTarget", "text", required)
    .addColumn("toldAskedAt", "text", required)
    .addColumn("toldVersion", "text", required)
    .addColumn("createdAt", "text", required)
    .execute();
  await index("pushSubscriptionsByReport", "pushSubscriptions", `"feedbackId"`).execute();

  await schema.alterTable("screenshots").addColumn("logName", "text").execute();

  await schema.alterTable("feedback").addColumn("repliedAt", "text").execute();
  await schema.alterTable("feedback").addColumn("unreadSince", "text").execute();
  await (db as unknown as AnyTables)
    .updateTable("feedback")
    .set("repliedAt", (eb) =>
      eb
        .selectFrom("testerReplies")
        .select(({ fn }) => fn.max("testerReplies.createdAt").as("last"))
        .whereRef("feedbackId", "=", "feedback.id"),
    )
    .where("id", "in", (eb) => eb.selectFrom("testerReplies").select("feedbackId"))
    .execute();
  const newest = `(coalesce("repliedAt", "createdAt")), seq`;
  await index("inboxByTime", "feedback", `"appId", ${newest}`).execute();
  await index("inboxByKind", "feedback", `"appId", kind, ${newest}`).execute();
  await index("inboxByStatus", "feedback", `"appId", status, ${newest}, kind`).execute();
  await index("unreadReports", "feedback", `"appId", "unreadSince"`)
    .where(sql.ref("unreadSince"), "is not", null)
    .execute();
}
