import type { ColumnDefinitionBuilder, Kysely } from "kysely";
import { type Migrating, required } from "./columns.js";

type AnyTables = Kysely<Record<string, Record<string, string | number | null>>>;

/** Completing set its own time, and then the reports'. */
const SAME_WRITE_MS = 2000;

const zero = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export async function up<Tables>(db: Kysely<Tables>): Promise<void> {
  await addColumns(db);
  await addTables(db);
  await fillIn(db as unknown as AnyTables);
}

async function addColumns({ schema }: Migrating) {
  const requests = schema.alterTable("changeRequests");
  await requests.addColumn("stage", "text", (c) => c.notNull().defaultTo("waiting")).execute();
  await requests.addColumn("rootId", "text", (c) => c.notNull().defaultTo("")).execute();
  for (const name of ["followUpOf", "followUpKind", "linkedBy", "releasedIn", "releasedAt"]) {
    await requests.addColumn(name, "text").execute();
  }
  for (const name of ["repositoryId", "number"]) await requests.addColumn(name, "bigint").execute();
  const counts = [
    "unnamed",
    "namingIsFinal",
    "predatesStages",
    "landed",
    "marksReports",
    "reopenedReports",
  ];
  for (const name of counts) await requests.addColumn(name, "integer", zero).execute();

  const covered = schema.alterTable("changeRequestFeedback");
  await covered.addColumn("marked", "integer", zero).execute();
  for (const name of ["reopenedAt", "revertedPartId"])
    await covered.addColumn(name, "text").execute();

  const index = (name: string, columns: string[]) =>
    schema.createIndex(name).on("changeRequests").columns(columns).execute();
  await index("changeRequestsByUrl", ["pullRequestUrl"]);
  await index("changeRequestsByPullRequest", ["appId", "repositoryId", "number"]);
  await index("changeRequestsByRoot", ["rootId"]);
  await index("changeRequestsByFollowed", ["followUpOf"]);
}

async function addTables({ schema }: Migrating) {
  const ofPullRequest = (table: string) =>
    schema
      .createTable(table)
      .addColumn("appId", "text", (column) => column.notNull().references("apps.id"))
      .addColumn("repositoryId", "bigint", required)
      .addColumn("number", "bigint", required);

  let pullRequests = ofPullRequest("pullRequests").addColumn("landed", "integer", required);
  for (const name of ["repository", "state", "updatedAt", "readAt", "notIn"]) {
    pullRequests = pullRequests.addColumn(name, "text", required);
  }
  for (const name of [
    "mergeCommit",
    "mergedAt",
    "branch",
    "releaseTag",
    "releasedIn",
    "releasedAt",
  ]) {
    pullRequests = pullRequests.addColumn(name, "text");
  }
  await pullRequests
    .addPrimaryKeyConstraint("pullRequestOnce", ["appId", "repositoryId", "number"])
    .execute();

  await ofPullRequest("pullRequestRelations")
    .addColumn("kind", "text", required)
    .addColumn("target", "bigint", required)
    .addPrimaryKeyConstraint("relationOnce", ["appId", "repositoryId", "number", "kind", "target"])
    .execute();
}

async function fillIn(db: AnyTables) {
  const requests = db.updateTable("changeRequests");
  await requests.set((eb) => ({ rootId: eb.ref("id") })).execute();
  await requests
    .set({ stage: "in_review", predatesStages: 1 })
    .where("pullRequestUrl", "is not", null)
    .execute();
  await requests
    .set({ stage: "merged", landed: 1, marksReports: 1, namingIsFinal: 1 })
    .where("completedAt", "is not", null)
    .execute();

  const completed = await db
    .selectFrom("changeRequestFeedback")
    .innerJoin("changeRequests", "changeRequests.id", "changeRequestId")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .select([
      "changeRequestId",
      "feedbackId",
      "completedAt",
      "status",
      "feedback.updatedAt as changedAt",
    ])
    .where("completedAt", "is not", null)
    .execute();
  for (const { changeRequestId, feedbackId, completedAt, status, changedAt } of completed) {
    const after = Date.parse(String(changedAt)) - Date.parse(String(completedAt));
    const marked = status === "fixed" && after >= 0 && after <= SAME_WRITE_MS;
    // Completing left none of its reports open or confirmed, so someone reopened this one.
    const reopened = status === "open" || status === "confirmed";
    if (!marked && !reopened) continue;
    await db
      .updateTable("changeRequestFeedback")
      .set(marked ? { marked: 1 } : { reopenedAt: changedAt })
      .where("changeRequestId", "=", changeRequestId)
      .where("feedbackId", "=", feedbackId)
      .execute();
  }
}
