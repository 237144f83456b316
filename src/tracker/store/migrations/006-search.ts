import { type Kysely, sql } from "kysely";
import { type DialectName, required, sequenceType } from "./columns.js";

const SEARCHED = `"appId", title, description, "stepsToReproduce", "expectedResult", "actualResult", "appVersion", "deviceInfo"`;

// Triggers note which reports to index, so that no writer can forget to.
const STATEMENTS = {
  sqlite: [
    `create virtual table "searchTokens" using fts5(
       tokens, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '.'")`,
    ...Object.entries({ indexNew: "insert", indexChanged: `update of ${SEARCHED}` }).map(
      ([name, event]) => `create trigger "${name}" after ${event} on feedback
        begin insert into "searchPending" ("feedbackSeq") values (new.seq); end`,
    ),
    `insert into "searchPending" ("feedbackSeq") select seq from feedback order by seq`,
  ],
  postgres: [
    `create table opentester_link."searchTokens" (rowid bigint primary key, tokens text[] collate "C" not null)`,
    `create index "reportsByToken" on opentester_link."searchTokens" using gin (tokens)`,
    `create function opentester_link."indexLater"() returns trigger language plpgsql as $$ begin
       insert into opentester_link."searchPending" ("feedbackSeq") values (new.seq); return null;
     end $$`,
    `create trigger "indexLater" after insert or update of ${SEARCHED} on opentester_link.feedback
       for each row execute function opentester_link."indexLater"()`,
    `insert into opentester_link."searchPending" ("feedbackSeq")
       select seq from opentester_link.feedback order by seq`,
  ],
};

export async function up<Tables>(db: Kysely<Tables>, dialect: DialectName): Promise<void> {
  const number = dialect === "sqlite" ? "integer" : "bigint";
  await db.schema
    .createTable("searchPending")
    // SQLite would otherwise give the number of an entry that is done to a new one.
    .addColumn("seq", sequenceType(dialect), (column) =>
      dialect === "sqlite" ? column.primaryKey().autoIncrement() : column.primaryKey(),
    )
    .addColumn("feedbackSeq", number, required)
    .execute();
  await db.schema
    .createTable("searchTexts")
    .addColumn("feedbackSeq", number, (column) => column.primaryKey())
    .addColumn("title", "text", required)
    .addColumn("body", "text", required)
    .execute();
  await db.schema
    .createTable("searchTerms")
    .addColumn("appId", "text", required)
    .addColumn("term", "text", required)
    .addColumn("reports", "integer", required)
    .addPrimaryKeyConstraint("termOncePerApp", ["appId", "term"])
    .execute();
  for (const statement of STATEMENTS[dialect]) await sql.raw(statement).execute(db);
}
