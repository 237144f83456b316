import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";
import {
  __export
} from "./chunk-KPOE4I3O.js";

// src/tracker/store/migrations/001-tracker.ts
var tracker_exports = {};
__export(tracker_exports, {
  up: () => up
});

// src/tracker/store/migrations/columns.ts
var required = (column) => column.notNull();
var sequenceType = (dialect) => dialect === "sqlite" ? "integer" : "bigserial";

// src/tracker/store/migrations/001-tracker.ts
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

// src/tracker/store/migrations/002-sessions.ts
var sessions_exports = {};
__export(sessions_exports, {
  up: () => up2
});
async function up2({ schema }) {
  const expiring = (table) => schema.createTable(table).addColumn("hash", "text", (column) => column.notNull().primaryKey()).addColumn("expiresAt", "text", required);
  await expiring("sessions").addColumn("tokenId", "text", (c) => c.notNull().references("tokens.id").onDelete("cascade")).addColumn("ownsToken", "integer", required).execute();
  await expiring("signInLinks").addColumn("appId", "text", (c) => c.notNull().references("apps.id").onDelete("cascade")).execute();
}

// src/tracker/store/migrations/003-github-app.ts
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

// src/tracker/store/migrations/004-jobs.ts
var jobs_exports = {};
__export(jobs_exports, {
  up: () => up4
});
async function up4({ schema }, dialect) {
  if (dialect === "postgres") return;
  await schema.createTable("jobs").addColumn("key", "text", (column) => column.notNull().primaryKey()).addColumn("id", "text", required).addColumn("payload", "text", required).addColumn("state", "text", required).addColumn("dueAt", "integer").addColumn("lease", "text").addColumn("attempts", "integer", (column) => column.notNull().defaultTo(0)).addColumn("again", "integer", (column) => column.notNull().defaultTo(0)).addColumn("error", "text").addColumn("updatedAt", "text", required).execute();
  await schema.createIndex("jobsByDueTime").on("jobs").column("dueAt").execute();
}

// src/tracker/store/migrations/005-history.ts
var history_exports = {};
__export(history_exports, {
  up: () => up5
});
async function up5({ schema }) {
  await schema.createTable("history").addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("position", "bigint", required).addColumn("at", "text", required).addColumn("actor", "text", required).addColumn("action", "text", required).addColumn("recordId", "text").addColumn("details", "text", required).addPrimaryKeyConstraint("historyInOrder", ["appId", "position"]).execute();
  await schema.createIndex("historyByRecord").on("history").columns(["appId", "recordId"]).execute();
}

// src/tracker/store/migrations/006-search.ts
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

// src/tracker/store/migrations/007-job-queues.ts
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

// src/tracker/store/migrations/008-stages.ts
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

// src/tracker/store/migrations/009-notes-and-imports.ts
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

// src/tracker/store/migrations/010-testers.ts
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

// src/tracker/store/migrations/011-tracker-origins.ts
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

// src/tracker/store/migrations/012-webhooks.ts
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

// src/tracker/store/migrations/013-triage.ts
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

// src/tracker/store/migrations/014-token-use-and-exclusions.ts
var token_use_and_exclusions_exports = {};
__export(token_use_and_exclusions_exports, {
  up: () => up14
});
async function up14({ schema }) {
  await schema.alterTable("tokens").addColumn("prefix", "text").execute();
  await schema.alterTable("tokens").addColumn("lastUsedAt", "text").execute();
  await schema.alterTable("bindings").addColumn("excluded", "integer", (column) => column.notNull().defaultTo(0)).execute();
}

// src/tracker/store/migrations/015-questions-and-logs.ts
var questions_and_logs_exports = {};
__export(questions_and_logs_exports, {
  up: () => up15
});
var ofReport4 = (column) => column.notNull().references("feedback.id");
async function up15(db, dialect) {
  const { schema } = db;
  const index = (name, table, columns) => schema.createIndex(name).on(table).expression(sql.raw(columns));
  await schema.createTable("questions").addColumn("seq", sequenceType(dialect), (column) => column.primaryKey()).addColumn("feedbackId", "text", ofReport4).addColumn("askedAt", "text", required).addColumn("replyId", "text", (column) => column.references("testerReplies.id")).addColumn("text", "text", required).execute();
  await index("questionsByReport", "questions", `"feedbackId"`).execute();
  await index("questionsByReply", "questions", `"replyId", "askedAt"`).execute();
  await schema.createTable("pushSubscriptions").addColumn("id", "text", (column) => column.notNull().primaryKey()).addColumn("feedbackId", "text", ofReport4).addColumn("language", "text", required).addColumn("sealedTarget", "text", required).addColumn("toldAskedAt", "text", required).addColumn("toldVersion", "text", required).addColumn("createdAt", "text", required).execute();
  await index("pushSubscriptionsByReport", "pushSubscriptions", `"feedbackId"`).execute();
  await schema.alterTable("screenshots").addColumn("logName", "text").execute();
  await schema.alterTable("feedback").addColumn("repliedAt", "text").execute();
  await schema.alterTable("feedback").addColumn("unreadSince", "text").execute();
  await db.updateTable("feedback").set(
    "repliedAt",
    (eb) => eb.selectFrom("testerReplies").select(({ fn }) => fn.max("testerReplies.createdAt").as("last")).whereRef("feedbackId", "=", "feedback.id")
  ).where("id", "in", (eb) => eb.selectFrom("testerReplies").select("feedbackId")).execute();
  const newest = `(coalesce("repliedAt", "createdAt")), seq`;
  await index("inboxByTime", "feedback", `"appId", ${newest}`).execute();
  await index("inboxByKind", "feedback", `"appId", kind, ${newest}`).execute();
  await index("inboxByStatus", "feedback", `"appId", status, ${newest}, kind`).execute();
  await index("unreadReports", "feedback", `"appId", "unreadSince"`).where(sql.ref("unreadSince"), "is not", null).execute();
}

// src/tracker/store/migrations/016-remote-trackers.ts
var remote_trackers_exports = {};
__export(remote_trackers_exports, {
  up: () => up16
});
async function up16({ schema }) {
  await schema.alterTable("apps").addColumn("follows", "text").execute();
  await schema.createTable("remoteTrackers").addColumn("key", "text", (column) => column.notNull().primaryKey()).addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("readWholeAt", "text", required).execute();
}

// src/tracker/store/migrations/017-oauth.ts
var oauth_exports = {};
__export(oauth_exports, {
  up: () => up17
});
var ofGrant = (column) => column.notNull().references("tokens.id").onDelete("cascade");
var words = (text) => text.match(/\w+/g) ?? [];
async function up17({ schema }) {
  await schema.alterTable("sessions").renameColumn("hash", "id").execute();
  for (const name of words("parentId clientId repositories checkedAt")) {
    await schema.alterTable("tokens").addColumn(name, "text").execute();
  }
  await schema.alterTable("tokens").addColumn("githubUserId", "bigint").execute();
  function table(name, texts, integers = "") {
    let made = schema.createTable(name).addColumn("id", "text", (c) => c.notNull().primaryKey());
    for (const column of words(texts)) made = made.addColumn(column, "text");
    for (const column of words(integers)) made = made.addColumn(column, "integer");
    return made;
  }
  const approved = (name, texts) => table(name, `clientId referenceId resources requestedUserInfoClaims scopes createdAt ${texts}`).addColumn("userId", "text", ofGrant).execute();
  const issued = "token sessionId authorizationCodeId confirmation expiresAt revoked";
  await table(
    "oauthClient",
    `clientId clientSecret clientDiscoveryId subjectType scopes clientCredentialsScopes userId
     createdAt updatedAt name uri icon contacts tos policy softwareId softwareVersion
     softwareStatement redirectUris postLogoutRedirectUris backchannelLogoutUri
     tokenEndpointAuthMethod applicationType jwks jwksUri grantTypes responseTypes referenceId metadata`,
    `disabled skipConsent enableEndSession backchannelLogoutSessionRequired requirePKCE
     dpopBoundAccessTokens`
  ).execute();
  await table(
    "oauthResource",
    "identifier name signingAlgorithm signingKeyId allowedScopes customClaims createdAt updatedAt metadata",
    "accessTokenTtl refreshTokenTtl dpopBoundAccessTokensRequired disabled policyVersion"
  ).execute();
  await table("oauthClientResource", "clientId resourceId metadata createdAt").execute();
  await table("oauthClientAssertion", "expiresAt").execute();
  await table("oauthCode", "identifier value expiresAt createdAt updatedAt").execute();
  await approved("oauthConsent", "updatedAt");
  await approved("oauthAccessToken", `${issued} refreshId`);
  await approved(
    "oauthRefreshToken",
    `${issued} rotatedAt rotationReplayResponse rotationReplayExpiresAt authTime`
  );
  const index = (name, column) => schema.createIndex(`${name}_${column}`).on(name).column(column);
  await index("oauthClient", "clientId").unique().execute();
  await index("oauthResource", "identifier").unique().execute();
  await index("oauthCode", "identifier").execute();
  for (const name of ["oauthAccessToken", "oauthRefreshToken"]) {
    await index(name, "token").unique().execute();
    await index(name, "authorizationCodeId").execute();
    await index(name, "userId").execute();
  }
}

// src/tracker/store/migrations/018-team-pages.ts
var team_pages_exports = {};
__export(team_pages_exports, {
  up: () => up18
});
var INDEX_REPLIES = {
  sqlite: [
    `create trigger "indexReplied" after insert on "testerReplies" begin
       insert into "searchPending" ("feedbackSeq") select seq from feedback where id = new."feedbackId"; end`,
    `insert into "searchPending" ("feedbackSeq")
       select seq from feedback where id in (select "feedbackId" from "testerReplies")`
  ],
  postgres: [
    `create function opentester_link."indexReplied"() returns trigger language plpgsql as $$ begin
       insert into opentester_link."searchPending" ("feedbackSeq")
         select seq from opentester_link.feedback where id = new."feedbackId"; return null;
     end $$`,
    `create trigger "indexReplied" after insert on opentester_link."testerReplies"
       for each row execute function opentester_link."indexReplied"()`,
    `insert into opentester_link."searchPending" ("feedbackSeq") select seq from opentester_link.feedback
       where id in (select "feedbackId" from opentester_link."testerReplies")`
  ]
};
async function up18(db, dialect) {
  const { schema } = db;
  await schema.alterTable("webhooks").addColumn("disabledReason", "text").execute();
  const index = (name, table, columns) => schema.createIndex(name).on(table).expression(sql.raw(columns));
  const version = `(substr("appVersion", 1, 100))`;
  const newest = `(coalesce("repliedAt", "createdAt")), seq`;
  await index(
    "inboxByVersion",
    "feedback",
    `"appId", ${version}, status, ${newest}, kind`
  ).execute();
  await index(
    "changeRequestsByStage",
    "changeRequests",
    `"appId", stage, "createdAt", seq`
  ).execute();
  await index("reopenings", "history", `"appId", position, "recordId"`).where(sql.ref("action"), "=", "feedback.reopened").execute();
  for (const statement of INDEX_REPLIES[dialect]) await sql.raw(statement).execute(db);
}

// src/tracker/store/migrations/019-commits-and-builds.ts
var commits_and_builds_exports = {};
__export(commits_and_builds_exports, {
  up: () => up19
});
var starts = (value) => (column) => column.notNull().defaultTo(value);
async function up19(db) {
  await addTables2(db);
  const pulls = db.schema.alterTable("pullRequests");
  for (const name of ["head", "headSha", "fate", "endedAt", "doubtfulCommit"]) {
    await pulls.addColumn(name, "text").execute();
  }
  await pulls.addColumn("title", "text", starts("")).execute();
  for (const name of ["commits", "affectedBy"]) {
    await pulls.addColumn(name, "text", starts("[]")).execute();
  }
  await pulls.addColumn("isOutdated", "integer", starts(0)).execute();
  for (const name of ["draftUrl", "draftAt"]) {
    await db.schema.alterTable("changeRequests").addColumn(name, "text").execute();
  }
  const index = db.schema.createIndex("changeRequestsByDraft").on("changeRequests");
  await index.column("draftUrl").execute();
  const covers = db.schema.alterTable("changeRequestFeedback");
  await covers.renameColumn("revertedPartId", "failureId").execute();
  await fillIn2(db);
  for (const name of ["notIn", "releaseTag"]) await pulls.dropColumn(name).execute();
}
async function addTables2({ schema }) {
  async function create(table, key, columns) {
    let made = schema.createTable(table).addColumn("appId", "text", (column) => column.notNull().references("apps.id")).addColumn("repositoryId", "bigint", required);
    for (const name of columns.texts ?? []) made = made.addColumn(name, "text", required);
    for (const name of columns.optional ?? []) made = made.addColumn(name, "text");
    for (const name of columns.numbers ?? []) made = made.addColumn(name, "bigint", required);
    const whole = ["appId", "repositoryId", ...key];
    await made.addPrimaryKeyConstraint(`${table}Once`, whole).execute();
  }
  await create("repositories", [], { texts: ["name"], optional: ["heads", "sweepCursor"] });
  await create("commits", ["sha"], { texts: ["sha", "parents", "at", "authoredAt", "message"] });
  await create("comparisons", ["sha", "number"], {
    texts: ["sha", "verdict"],
    numbers: ["number"]
  });
  await create("builds", ["id"], {
    texts: ["id", "name", "at", "present", "unknown"],
    optional: ["tag", "tagObject", "commit"],
    numbers: ["isPrerelease", "isRelease", "isWithdrawn"]
  });
}
async function fillIn2(db) {
  const pulls = db.updateTable("pullRequests");
  const holders = db.selectFrom("changeRequests").select("id").whereRef("changeRequests.appId", "=", "pullRequests.appId").whereRef("changeRequests.repositoryId", "=", "pullRequests.repositoryId").whereRef("changeRequests.number", "=", "pullRequests.number");
  const since = holders.clearSelect().select("changeRequests.updatedAt").limit(1);
  await pulls.set({ fate: "merged" }).where("state", "=", "merged").execute();
  await pulls.set({ fate: "abandoned", endedAt: since }).where("state", "=", "closed").execute();
  await pulls.set({ fate: "reverted", endedAt: since }).where((eb) => eb.exists(holders.where("stage", "=", "reverted"))).execute();
  await pulls.set({ landed: 1 }).where((eb) => eb.exists(holders.where("changeRequests.landed", "=", 1))).execute();
  const rows = await db.selectFrom("pullRequests").selectAll().orderBy("readAt").execute();
  const keyOf = ({ appId, repositoryId }) => `${appId} ${repositoryId}`;
  for (const [key, last] of new Map(rows.map((row) => [keyOf(row), row]))) {
    const { appId, repositoryId, repository: name } = last;
    await db.insertInto("repositories").values({ appId, repositoryId, name }).execute();
    const released = rows.filter((row) => keyOf(row) === key && row.releaseTag !== null);
    for (const [tag, first] of new Map(released.map((row) => [row.releaseTag, row]))) {
      const numbers = (isOne) => JSON.stringify(released.filter(isOne).map(({ number }) => number));
      const at = first.releasedAt;
      await db.insertInto("builds").values({
        appId,
        repositoryId,
        id: tag,
        tag,
        name: first.releasedIn,
        at,
        isPrerelease: 0,
        isRelease: 0,
        isWithdrawn: 0,
        present: numbers((row) => row.releaseTag === tag),
        // Only a fix's first release was stored, so nothing is known of its later ones.
        unknown: numbers((row) => row.releaseTag !== tag && String(row.releasedAt) <= String(at))
      }).execute();
    }
  }
}

// src/tracker/store/migrate.ts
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
  token_use_and_exclusions_exports,
  questions_and_logs_exports,
  remote_trackers_exports,
  oauth_exports,
  team_pages_exports,
  commits_and_builds_exports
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
async function migrate({ db, description }, upTo = LATEST_VERSION) {
  const dialect = isSqlite(db) ? "sqlite" : "postgres";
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
