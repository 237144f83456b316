import { type Kysely, sql } from "kysely";
import type { DialectName } from "./columns.js";

// A search finds a report by its tester's replies, so each reply has the report indexed again.
const INDEX_REPLIES = {
  sqlite: [
    `create trigger "indexReplied" after insert on "testerReplies" begin
       insert into "searchPending" ("feedbackSeq") select seq from feedback where id = new."feedbackId"; end`,
    `insert into "searchPending" ("feedbackSeq")
       select seq from feedback where id in (select "feedbackId" from "testerReplies")`,
  ],
  postgres: [
    `create function opentester_link."indexReplied"() returns trigger language plpgsql as $$ begin
       insert into opentester_link."searchPending" ("feedbackSeq")
         select seq from opentester_link.feedback where id = new."feedbackId"; return null;
     end $$`,
    `create trigger "indexReplied" after insert on opentester_link."testerReplies"
       for each row execute function opentester_link."indexReplied"()`,
    `insert into opentester_link."searchPending" ("feedbackSeq") select seq from opentester_link.feedback
       where id in (select "feedbackId" from opentester_link."testerReplies")`,
  ],
};

export async function up<Tables>(db: Kysely<Tables>, dialect: DialectName): Promise<void> {
  const { schema } = db;
  await schema.alterTable("webhooks").addColumn("disabledReason", "text").execute();

  const index = (name: string, table: string, columns: string) =>
    schema.createIndex(name).on(table).expression(sql.raw(columns));
  // PostgreSQL limits the size of an index's keys, and a version may be 10,000 characters long.
  const version = `(substr("appVersion", 1, 100))`;
  const newest = `(coalesce("repliedAt", "createdAt")), seq`;
  await index(
    "inboxByVersion",
    "feedback",
    `"appId", ${version}, status, ${newest}, kind`,
  ).execute();
  await index(
    "changeRequestsByStage",
    "changeRequests",
    `"appId", stage, "createdAt", seq`,
  ).execute();
  await index("reopenings", "history", `"appId", position, "recordId"`)
    .where(sql.ref("action"), "=", "feedback.reopened")
    .execute();

  for (const statement of INDEX_REPLIES[dialect]) await sql.raw(statement).execute(db);
}
