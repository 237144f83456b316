import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isVisible
} from "./chunk-XSJVMT6X.js";
import {
  addHistory
} from "./chunk-43OTB5A6.js";
import {
  expressionBuilder
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  REPORT_FIELDS
} from "./chunk-XC4ZPBWL.js";

// src/store/duplicates.ts
var eb = expressionBuilder();
var isDuplicate = eb.exists(
  eb.selectFrom("duplicates").select("originalId").whereRef("feedbackId", "=", "feedback.id")
);
var selectDuplicates = (db, originalIds) => db.selectFrom("duplicates").select("feedbackId").where("originalId", "in", originalIds);
async function originalsOf(db, ids) {
  const query = db.selectFrom("duplicates").selectAll().where("feedbackId", "in", ids);
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(rows.map(({ feedbackId, originalId }) => [feedbackId, originalId]));
}
async function duplicateCounts(db, ids) {
  const query = selectDuplicates(db, ids).clearSelect().select(["originalId", ({ fn }) => fn.countAll().as("count")]).groupBy("originalId");
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(rows.map(({ originalId, count }) => [originalId, count]));
}
function selectGroups(db, ids) {
  const originals = db.selectFrom("feedback").leftJoin("duplicates", "feedbackId", "id").select(["id as reportId", ({ fn }) => fn.coalesce("originalId", "id").as("memberId")]).where("id", "in", ids);
  const duplicates = db.selectFrom(originals.as("original")).innerJoin("duplicates", "originalId", "original.memberId").select(["reportId", "feedbackId as memberId"]);
  return originals.unionAll(duplicates).as("group");
}
var selectMembers = (db, ids) => db.selectFrom(selectGroups(db, ids)).select("memberId");

// src/store/stages/rules.ts
var IN_PROGRESS = ["waiting", "in_review"];
var MERGED = ["merged", "released"];
var isPart = ({ followUpKind }) => followUpKind === "part";
function stageOfPullRequest({ unnamed, completedAt }, pull, stands) {
  const isCompleted = completedAt !== null && (!pull || pull.readAt <= completedAt);
  const state = isCompleted ? "merged" : pull?.state ?? "open";
  if (state === "closed" || unnamed === 1) return "abandoned";
  if (state === "open") return "in_review";
  return stands ? "merged" : "reverted";
}
var timeOf = (release) => release.releasedAt ?? "";
var oldestFirst = (all) => all.filter(timeOf).sort((a, b) => timeOf(a).localeCompare(timeOf(b)));
function releaseOfPullRequest(own, { undoing, restoring }) {
  if (!own?.releasedAt) return void 0;
  const lost = oldestFirst(undoing).at(-1);
  if (!lost || timeOf(lost) <= timeOf(own)) return own;
  return oldestFirst(restoring).find((release) => timeOf(release) > timeOf(lost));
}
function releaseOfFix(own, parts, releasedAt) {
  const counted = parts.filter(
    ({ firstReleasedAt }) => !releasedAt || !!firstReleasedAt && firstReleasedAt <= releasedAt
  );
  if (!own || counted.some(({ stage }) => stage === "in_review" || stage === "merged"))
    return void 0;
  return counted.filter(({ stage }) => stage === "released").reduce((last, part) => timeOf(part) > timeOf(last) ? part : last, own);
}

// src/store/stages/attempts.ts
var selectAttempts = (db) => db.selectFrom("changeRequestFeedback").innerJoin("changeRequests", "changeRequests.id", "changeRequestId");
var isLive = (eb2) => eb2.or([
  eb2("stage", "in", IN_PROGRESS),
  eb2.and([
    eb2("stage", "in", MERGED),
    eb2("reopenedAt", "is", null),
    eb2("revertedPartId", "is", null),
    eb2.or([eb2("followUpKind", "is", null), eb2("followUpKind", "!=", "part")])
  ])
]);
async function attemptsOn(db, reports) {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  const rows = await selectAttempts(db).innerJoin(selectGroups(db, ids), "memberId", "changeRequestFeedback.feedbackId").select(["reportId as feedbackId", "memberId as coveredId"]).select(["id", "title", "createdAt", "pullRequestUrl", "stage", "releasedIn"]).select(["followUpKind", "landed", "marksReports", "marked", "revertedPartId"]).select((eb2) => isLive(eb2).as("live")).orderBy("seq", "desc").orderBy("marked").orderBy("live").execute();
  const distinct = new Map(rows.map((row) => [`${row.feedbackId} ${row.id}`, row]));
  return [...distinct.values()].map((row) => ({
    ...row,
    live: Boolean(row.live),
    releasedIn: versionOf(row)
  }));
}
var summaryOf = ({ id, pullRequestUrl, stage }) => ({
  changeRequestId: id,
  pullRequestUrl,
  stage
});
var versionOf = ({ stage, releasedIn }) => stage === "released" ? releasedIn : null;
var FURTHEST_FIRST = ["released", "merged", "in_review", "waiting"];
function currentAttempt(attempts, reportId) {
  const own = attempts.filter(({ feedbackId }) => feedbackId === reportId);
  const rank = ({ stage }) => FURTHEST_FIRST.indexOf(stage);
  return own.filter(({ live }) => live).sort((a, b) => rank(a) - rank(b))[0] ?? own[0];
}

// src/store/feedback.ts
import { randomUUID } from "node:crypto";
function selectFeedback(db, appId, { kind, status } = {}) {
  let query = db.selectFrom("feedback").select(REPORT_FIELDS).where("appId", "=", appId).where(isVisible);
  if (kind) query = query.where("kind", "=", kind);
  if (status) query = query.where("status", "=", status);
  return query;
}
function feedbackNotFound(ids) {
  const message = `This app has no report ${ids.join(", ")}. Take the ID from list_feedback.`;
  return new Failure("not_found", message);
}
async function findFeedback({ db, appId }, id) {
  const feedback = await selectFeedback(db, appId).where("id", "=", id).executeTakeFirst();
  if (!feedback) throw feedbackNotFound([id]);
  return feedback;
}
async function insertFeedback(writing, fields) {
  const { db, appId, time } = writing;
  const id = randomUUID();
  const feedback = await db.insertInto("feedback").values({ ...fields, id, appId, status: "open", createdAt: time, updatedAt: time }).returning(REPORT_FIELDS).executeTakeFirstOrThrow();
  await addHistory(writing, [{ action: "feedback.created", recordId: id }]);
  return feedback;
}

export {
  selectFeedback,
  feedbackNotFound,
  findFeedback,
  insertFeedback,
  isDuplicate,
  selectDuplicates,
  originalsOf,
  duplicateCounts,
  selectGroups,
  selectMembers,
  IN_PROGRESS,
  MERGED,
  isPart,
  stageOfPullRequest,
  releaseOfPullRequest,
  releaseOfFix,
  selectAttempts,
  isLive,
  attemptsOn,
  summaryOf,
  versionOf,
  currentAttempt
};
