import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  __export
} from "./chunk-XC4ZPBWL.js";

// src/store/migrations/001-tracker.ts
var tracker_exports = {};
__export(tracker_exports, {
  up: () => up
});

// src/store/migrations/columns.ts
var required = (column) => column.notNull();
var sequenceType = (dialect) => dialect === "sqlite" ? "integer" : "bigserial";

// src/store/migrations/001-tracker.ts
var inApp = (column) => column.notNull().references("apps.id");
async function up({ schema }, dialect) {
  await schema.createTable("apps").addColumn("id", "text", (column) => column.notNull().primaryKey()).addColumn("name", "text", (column) => column.notNull().unique()).addColumn("formKey", "text", (column) => column.notNull().unique()).addColumn("createdAt", "text", required).execute();
  await schema.createTable("tokens").addColumn("id", "text", (column) => column.notNull().primaryKey()).addColumn("appId", "text", inApp).addColumn("name", "text", required).addColumn("hash", "text", (column) => column.notNull().unique()).addColumn("scopes", "text", required).addColumn("createdAt", "text", required).addColumn("expiresAt", "text").addColumn("revokedAt", "text").execute();
  const records = (table) => schema.createTable(table).addColumn("seq", sequenceType(dialect), (column) => column.primaryKey()).addColumn("id", "text", (column) => column.notNull().unique()).addColumn("appId", "text", inApp).addColumn("createdAt", "text", required).addColumn("updatedAt", "text", required).addColumn("title", "text", required);
  await records("feedback").addColumn("kind", "text", required).addColumn("status", "text", required).addColumn("sourceKey", "text").addColumn("description", "text", required).addColumn("stepsToReproduce", "text", required).addColumn("expectedResult", "text", required).addColumn("actualResult", "text", required).addColumn("appVersion", "text", required).addColumn("deviceInfo", "text", required).addUniqueConstraint("feedbackOncePerSource", ["appId", "sourceKey"]).execute();
  await records("changeRequests").addColumn("creator", "text", required).addColumn("clientRequestId", "text", required).addColumn("pullRequestUrl", "text").addColumn("completedAt", "text").addColumn("instructions", "text", required).addColumn("acceptanceCriteria", "text", required).addUniqueConstraint("changeRequestOncePerRequest", ["appId", "creator", "clientRequestId"]).execute();
  await schema.createTable("changeRequestFeedback").addColumn("changeRequestId", "text", (c) => c.notNull().references("changeRequests.id")).addColumn("feedbackId", "text", (column) => column.notNull().references("feedback.id")).addColumn("position", "integer", required).addPrimaryKeyConstraint("reportOncePerChangeRequest", ["changeRequestId", "feedbackId"]).execute();
  const index = (name, table, columns) => schema.createIndex(name).on(table).columns(columns).execute();
  await index("feedbackByTime", "feedback", ["appId", "createdAt", "seq"]);
  await index("feedbackByKind", "feedback", ["appId", "kind", "createdAt", "seq"]);
  await index("feedbackByStatus", "feedback", ["appId", "status", "createdAt", "seq", "kind"]);
  await index("changeRequestsByTime", "changeRequests", ["appId", "createdAt", "seq"]);
  await index("changeRequestsByReport", "changeRequestFeedback", ["feedbackId"]);
}

// src/store/migrations/002-sessions.ts
var sessions_exports = {};
__export(sessions_exports, {
  up: () => up2
});
async function up2({ schema }) {
  const expiring = (table) => schema.createTable(table).addColumn("hash", "text", (column) => column.notNull().primaryKey()).addColumn("expiresAt", "text", required);
  await expiring("sessions").addColumn("tokenId", "text", (c) => c.notNull().references("tokens.id").onDelete("cascade")).addColumn("ownsToken", "integer", required).execute();
  await expiring("signInLinks").addColumn("appId", "text", (c) => c.notNull().references("apps.id").onDelete("cascade")).execute();
}

// src/store/migrations/003-github-app.ts
var github_app_exports = {};
__export(github_app_exports, {
  up: () => up3
});
async function up3({ schema }) {
  await schema.createTable("bindings").addColumn("id", "text", (column) => column.notNull().primaryKey()).addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("repository", "text", required).addColumn("ownerId", "bigint").addColumn("repositoryId", "bigint").addColumn("tracker", "text").addColumn("sealedTarget", "text").addColumn("createdAt", "text", required).addColumn("listedAt", "text", required).execute();
  const once = (name) => schema.createIndex(name).on("bindings").unique();
  await once("bindingOncePerRepository").columns(["ownerId", "repositoryId"]).execute();
  await once("bindingOncePerOwner").column("ownerId").where(sql.ref("repositoryId"), "is", null).execute();
  await once("bindingOncePerName").column("repository").where(sql.ref("ownerId"), "is", null).execute();
  await schema.createTable("sweeps").addColumn(
    "bindingId",
    "text",
    (c) => c.notNull().references("bindings.id").onDelete("cascade")
  ).addColumn("repositoryId", "bigint", required).addColumn("sweptAt", "text", required).addColumn("policy", "text").addPrimaryKeyConstraint("sweepOncePerRepository", ["bindingId", "repositoryId"]).execute();
  await schema.createTable("recentWork").addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("repositoryId", "bigint", required).addColumn("number", "bigint", required).addColumn("pullRequestUrl", "text", required).addColumn("state", "text", required).addColumn("headline", "text", required).addColumn("results", "text", required).addColumn("unfinished", "integer", required).addColumn("updatedAt", "text", required).addPrimaryKeyConstraint("workOncePerPullRequest", ["appId", "repositoryId", "number"]).execute();
  await schema.createIndex("recentWorkByTime").on("recentWork").columns(["appId", "updatedAt"]).execute();
  await schema.createTable("schedules").addColumn("name", "text", (column) => column.notNull().primaryKey()).addColumn("ranAt", "text", required).execute();
}

// src/store/migrations/004-jobs.ts
var jobs_exports = {};
__export(jobs_exports, {
  up: () => up4
});
async function up4({ schema }, dialect) {
  if (dialect === "postgres") return;
  await schema.createTable("jobs").addColumn("key", "text", (column) => column.notNull().primaryKey()).addColumn("id", "text", required).addColumn("payload", "text", required).addColumn("state", "text", required).addColumn("dueAt", "integer").addColumn("lease", "text").addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0)).addColumn("again", "integer", (column) => column.notNull().defaultTo(0)).addColumn("error", "text").addColumn("updatedAt", "text", required).execute();
  await schema.createIndex("jobsByDueTime").on("jobs").column("dueAt").execute();
}

// src/store/migrations/005-history.ts
var history_exports = {};
__export(history_exports, {
  up: () => up5
});
async function up5({ schema }) {
  await schema.createTable("history").addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("position", "bigint", required).addColumn("at", "text", required).addColumn("actor", "text", required).addColumn("action", "text", required).addColumn("recordId", "text").addColumn("details", "text", required).addPrimaryKeyConstraint("historyInOrder", ["appId", "position"]).execute();
  await schema.createIndex("historyByRecord").on("history").columns(["appId", "recordId"]).execute();
}

// src/store/migrations/006-search.ts
var search_exports = {};
__export(search_exports, {
  up: () => up6
});
var SEARCHED = `"appId", title, description, "stepsToReproduce", "expectedResult", "actualResult", "appVersion", "deviceInfo"`;
var STATEMENTS = {
  sqlite: [
    `create virtual table "searchTokens" using fts5(
       tokens, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '.'")`,
    ...Object.entries({ indexNew: "insert", indexChanged: `update of ${SEARCHED}` }).map(
      ([name, event]) => `create trigger "${name}" after ${event} on feedback
        begin insert into "searchPending" ("feedbackSeq") values (new.seq); end`
    ),
    `insert into "searchPending" ("feedbackSeq") select seq from feedback order by seq`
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
       select seq from opentester_link.feedback order by seq`
  ]
};
async function up6(db, dialect) {
  const number = dialect === "sqlite" ? "integer" : "bigint";
  await db.schema.createTable("searchPending").addColumn(
    "seq",
    sequenceType(dialect),
    (column) => dialect === "sqlite" ? column.primaryKey().autoIncrement() : column.primaryKey()
  ).addColumn("feedbackSeq", number, required).execute();
  await db.schema.createTable("searchTexts").addColumn("feedbackSeq", number, (column) => column.primaryKey()).addColumn("title", "text", required).addColumn("body", "text", required).execute();
  await db.schema.createTable("searchTerms").addColumn("appId", "text", required).addColumn("term", "text", required).addColumn("reports", "integer", required).addPrimaryKeyConstraint("termOncePerApp", ["appId", "term"]).execute();
  for (const statement of STATEMENTS[dialect]) await sql.raw(statement).execute(db);
}

// src/store/migrations/007-job-queues.ts
var job_queues_exports = {};
__export(job_queues_exports, {
  up: () => up7
});
async function up7({ schema }, dialect) {
  if (dialect === "postgres") return;
  const jobs = schema.alterTable("jobs");
  await jobs.addColumn("queue", "text", (column) => column.notNull().defaultTo("jobs")).execute();
  for (const name of ["priority", "crashes"]) {
    await jobs.addColumn(name, "integer", (column) => column.notNull().defaultTo(0)).execute();
  }
  await schema.dropIndex("jobsByDueTime").execute();
  await schema.createIndex("jobsByTurn").on("jobs").columns(["queue", "priority desc", "dueAt"]).execute();
  await schema.createTable("jobTags").addColumn("key", "text", (c) => c.notNull().references("jobs.key").onDelete("cascade")).addColumn("tag", "text", required).addPrimaryKeyConstraint("tagOncePerJob", ["key", "tag"]).execute();
  await schema.createIndex("jobsByTag").on("jobTags").column("tag").execute();
}

// src/store/migrations/008-stages.ts
var stages_exports = {};
__export(stages_exports, {
  up: () => up8
});
var SAME_WRITE_MS = 2e3;
var zero = (column) => column.notNull().defaultTo(0);
async function up8(db) {
  await addColumns(db);
  await addTables(db);
  await fillIn(db);
}
async function addColumns({ schema }) {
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
    "reopenedReports"
  ];
  for (const name of counts) await requests.addColumn(name, "integer", zero).execute();
  const covered = schema.alterTable("changeRequestFeedback");
  await covered.addColumn("marked", "integer", zero).execute();
  for (const name of ["reopenedAt", "revertedPartId"])
    await covered.addColumn(name, "text").execute();
  const index = (name, columns) => schema.createIndex(name).on("changeRequests").columns(columns).execute();
  await index("changeRequestsByUrl", ["pullRequestUrl"]);
  await index("changeRequestsByPullRequest", ["appId", "repositoryId", "number"]);
  await index("changeRequestsByRoot", ["rootId"]);
  await index("changeRequestsByFollowed", ["followUpOf"]);
}
async function addTables({ schema }) {
  const ofPullRequest = (table) => schema.createTable(table).addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("repositoryId", "bigint", required).addColumn("number", "bigint", required);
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
    "releasedAt"
  ]) {
    pullRequests = pullRequests.addColumn(name, "text");
  }
  await pullRequests.addPrimaryKeyConstraint("pullRequestOnce", ["appId", "repositoryId", "number"]).execute();
  await ofPullRequest("pullRequestRelations").addColumn("kind", "text", required).addColumn("target", "bigint", required).addPrimaryKeyConstraint("relationOnce", ["appId", "repositoryId", "number", "kind", "target"]).execute();
}
async function fillIn(db) {
  const requests = db.updateTable("changeRequests");
  await requests.set((eb) => ({ rootId: eb.ref("id") })).execute();
  await requests.set({ stage: "in_review", predatesStages: 1 }).where("pullRequestUrl", "is not", null).execute();
  await requests.set({ stage: "merged", landed: 1, marksReports: 1, namingIsFinal: 1 }).where("completedAt", "is not", null).execute();
  const completed = await db.selectFrom("changeRequestFeedback").innerJoin("changeRequests", "changeRequests.id", "changeRequestId").innerJoin("feedback", "feedback.id", "feedbackId").select([
    "changeRequestId",
    "feedbackId",
    "completedAt",
    "status",
    "feedback.updatedAt as changedAt"
  ]).where("completedAt", "is not", null).execute();
  for (const { changeRequestId, feedbackId, completedAt, status, changedAt } of completed) {
    const after = Date.parse(String(changedAt)) - Date.parse(String(completedAt));
    const marked = status === "fixed" && after >= 0 && after <= SAME_WRITE_MS;
    const reopened = status === "open" || status === "confirmed";
    if (!marked && !reopened) continue;
    await db.updateTable("changeRequestFeedback").set(marked ? { marked: 1 } : { reopenedAt: changedAt }).where("changeRequestId", "=", changeRequestId).where("feedbackId", "=", feedbackId).execute();
  }
}

// src/store/migrations/009-notes-and-imports.ts
var notes_and_imports_exports = {};
__export(notes_and_imports_exports, {
  up: () => up9
});
var ofReport = (column) => column.notNull().references("feedback.id").onDelete("cascade");
async function up9({ schema }, dialect) {
  await schema.createTable("notes").addColumn("seq", sequenceType(dialect), (column) => column.primaryKey()).addColumn("feedbackId", "text", ofReport).addColumn("author", "text", required).addColumn("text", "text", required).addColumn("createdAt", "text", required).execute();
  await schema.createIndex("notesByReport").on("notes").columns(["feedbackId", "seq"]).execute();
  await schema.createTable("importKeys").addColumn("feedbackId", "text", ofReport).addColumn("source", "text", required).addColumn("key", "text", required).addPrimaryKeyConstraint("keyOncePerReport", ["feedbackId", "source", "key"]).execute();
  await schema.createIndex("reportsByImportKey").on("importKeys").column("key").execute();
  await schema.createTable("pendingImport").addColumn("firstSeq", "bigint", required).addColumn("lastSeq", "bigint", required).execute();
}

// src/store/migrations/010-testers.ts
var testers_exports = {};
__export(testers_exports, {
  up: () => up10
});
var ofReport2 = (column) => column.notNull().references("feedback.id");
async function up10({ schema }, dialect) {
  await schema.alterTable("apps").addColumn("displayName", "text").execute();
  await schema.alterTable("apps").addColumn("screenshotMb", "integer").execute();
  const records = (table) => schema.createTable(table).addColumn("seq", sequenceType(dialect), (column) => column.primaryKey()).addColumn("id", "text", (column) => column.notNull().unique()).addColumn("feedbackId", "text", ofReport2).addColumn("createdAt", "text", required);
  await records("screenshots").addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("addedBy", "text", required).addColumn("digest", "text", required).addColumn("width", "integer", required).addColumn("height", "integer", required).addColumn("bytes", "integer", required).addColumn("data", dialect === "sqlite" ? "blob" : "bytea", required).addUniqueConstraint("screenshotOncePerReport", ["feedbackId", "digest"]).execute();
  await records("testerReplies").addColumn("answer", "text", required).addColumn("appVersion", "text", required).addColumn("text", "text", required).execute();
  await schema.createTable("statusLinks").addColumn("hash", "text", (column) => column.notNull().primaryKey()).addColumn("feedbackId", "text", ofReport2).addColumn("formKey", "text").addColumn("nonceHash", "text").addColumn("createdAt", "text", required).execute();
  const index = (name, table, columns) => schema.createIndex(name).on(table).columns(columns).execute();
  await index("screenshotBytesByApp", "screenshots", ["appId", "bytes"]);
  await index("testerRepliesByReport", "testerReplies", ["feedbackId"]);
  await index("statusLinksByReport", "statusLinks", ["feedbackId"]);
  await index("statusLinksByNonce", "statusLinks", ["nonceHash"]);
}

// src/store/migrations/011-tracker-origins.ts
var tracker_origins_exports = {};
__export(tracker_origins_exports, {
  up: () => up11
});
var WITH_PATH = String.raw`(the one at https?://[^/"\\]+)/[^"\\]*`;
async function dropPaths(db, table, key, column) {
  const rows = db.selectFrom(table).select([`${key} as key`, `${column} as text`]);
  for (const row of await rows.where(column, "like", "%the one at http%").execute()) {
    const text = row.text.replace(new RegExp(WITH_PATH), "$1");
    await db.updateTable(table).set(column, text).where(key, "=", row.key).execute();
  }
}
async function up11(migrating, dialect) {
  const db = migrating;
  await dropPaths(db, "bindings", "id", "tracker");
  if (dialect === "sqlite") return dropPaths(db, "jobs", "key", "payload");
  const { rows } = await sql`
    select from pg_tables where schemaname = 'opentester_link_jobs' and tablename = 'job'
  `.execute(db);
  if (rows.length === 0) return;
  await sql`
    update opentester_link_jobs.job set data = regexp_replace(data::text, ${WITH_PATH}, '\\1')::jsonb
    where data::text like '%the one at http%'
  `.execute(db);
}

// src/store/migrations/012-webhooks.ts
var webhooks_exports = {};
__export(webhooks_exports, {
  up: () => up12
});
async function up12({ schema }, dialect) {
  await schema.createTable("webhooks").addColumn("id", "text", (column) => column.notNull().primaryKey()).addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("name", "text", required).addColumn("format", "text", required).addColumn("events", "text", required).addColumn("sealedTarget", "text", required).addColumn("position", "bigint", required).addColumn("createdAt", "text", required).execute();
  await schema.createTable("webhookDeliveries").addColumn("seq", sequenceType(dialect), (column) => column.primaryKey()).addColumn("id", "text", (column) => column.notNull().unique()).addColumn(
    "webhookId",
    "text",
    (c) => c.notNull().references("webhooks.id").onDelete("cascade")
  ).addColumn("event", "text", required).addColumn("state", "text", required).addColumn("queued", "integer", (column) => column.notNull().defaultTo(0)).addColumn("attempts", "integer", required).addColumn("error", "text").addColumn("updatedAt", "text", required).execute();
  const index = (name, columns) => schema.createIndex(name).on("webhookDeliveries").columns(columns).execute();
  await index("deliveriesToQueue", ["state", "queued", "seq"]);
  await index("deliveriesByWebhook", ["webhookId", "state"]);
}

// src/store/migrations/013-triage.ts
var triage_exports = {};
__export(triage_exports, {
  up: () => up13
});
var ofReport3 = (column) => column.notNull().references("feedback.id");
async function up13({ schema }) {
  await schema.createTable("duplicates").addColumn("feedbackId", "text", (column) => ofReport3(column).primaryKey()).addColumn("originalId", "text", ofReport3).addColumn("ownStatus", "text", required).execute();
  await schema.createIndex("duplicatesByOriginal").on("duplicates").columns(["originalId", "feedbackId"]).execute();
  await schema.createTable("claims").addColumn("feedbackId", "text", ofReport3).addColumn("claimId", "text", required).addColumn("claimedBy", "text", required).addColumn("expiresAt", "text", required).addPrimaryKeyConstraint("reportOncePerClaim", ["feedbackId", "claimId"]).execute();
  await schema.alterTable("changeRequests").addColumn("createdDigest", "text").execute();
}

// src/store/migrations/014-token-use-and-exclusions.ts
var token_use_and_exclusions_exports = {};
__export(token_use_and_exclusions_exports, {
  up: () => up14
});
async function up14({ schema }) {
  await schema.alterTable("tokens").addColumn("prefix", "text").execute();
  await schema.alterTable("tokens").addColumn("lastUsedAt", "text").execute();
  await schema.alterTable("bindings").addColumn("excluded", "integer", (column) => column.notNull().defaultTo(0)).execute();
}

// src/store/migrate.ts
var MIGRATIONS = [
  tracker_exports,
  sessions_exports,
  github_app_exports,
  jobs_exports,
  history_exports,
  search_exports,
  job_queues_exports,
  stages_exports,
  notes_and_imports_exports,
  testers_exports,
  tracker_origins_exports,
  webhooks_exports,
  triage_exports,
  token_use_and_exclusions_exports
];
var LATEST_VERSION = MIGRATIONS.length;
var VERSIONS_TABLE = "opentesterLinkMigrations";
var POSTGRES_SCHEMA = "opentester_link";
var POSTGRES_LOCK = 7162534901;
var NotMigrated = class extends Failure {
  constructor(description) {
    super("not_found", `${description} is not set up for this version yet.`);
  }
};
function refuseNewer(version, description) {
  if (version <= LATEST_VERSION) return;
  throw new Failure(
    "invalid_input",
    `${description} was written by a newer opentester-link (format ${version}; this one reads up to ${LATEST_VERSION}). It was left untouched. Upgrade opentester-link.`
  );
}
function notOurs(description) {
  return new Failure(
    "invalid_input",
    `${description} is not an opentester-link database. It was left untouched. Point the database setting somewhere else.`
  );
}
async function migrate({ db, dialect, description }, upTo = LATEST_VERSION) {
  await db.transaction().execute(async (tx) => {
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
      const found = sql`select from pg_namespace where nspname = ${POSTGRES_SCHEMA}`;
      const { rows } = await found.execute(tx);
      if (rows.length === 0) await tx.schema.createSchema(POSTGRES_SCHEMA).execute();
    }
    await tx.schema.createTable(VERSIONS_TABLE).ifNotExists().addColumn("version", "integer", (column) => column.primaryKey()).addColumn("appliedAt", "text", required).execute();
    const applied = await tx.selectFrom(VERSIONS_TABLE).select("version").execute();
    const current = Math.max(0, ...applied.map(({ version }) => version));
    refuseNewer(current, description);
    for (const [index, migration] of MIGRATIONS.slice(0, upTo).entries()) {
      if (index < current) continue;
      await migration.up(tx, dialect);
      await tx.insertInto(VERSIONS_TABLE).values({ version: index + 1, appliedAt: now() }).execute();
    }
  });
}

export {
  LATEST_VERSION,
  VERSIONS_TABLE,
  POSTGRES_SCHEMA,
  NotMigrated,
  refuseNewer,
  notOurs,
  migrate
};
