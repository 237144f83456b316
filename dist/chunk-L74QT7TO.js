import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BATCH,
  addHistory,
  addNotes,
  historyOf,
  isVisible,
  may,
  outsidePendingImport,
  write
} from "./chunk-O3IQ42G4.js";
import {
  identityOf,
  mentionsOf,
  namesOf,
  signsOf,
  subjectOf,
  titleKeys
} from "./chunk-RVMIEXGS.js";
import {
  inPassing
} from "./chunk-F2VIDNB7.js";
import {
  hashSecret,
  randomSecret
} from "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  expressionBuilder,
  sql
} from "./chunk-6LLEVYMM.js";
import {
  ALL_OPERATIONS,
  AttachmentRefused,
  DEFAULT_STORAGE_MB,
  SCREENSHOT_TYPE,
  requireRoom
} from "./chunk-AUB3PHGU.js";
import {
  MOST_ITEMS
} from "./chunk-N5GGTIEC.js";
import {
  MOST_REPLIES,
  QUESTION_HOLDS_DAYS,
  statusPath
} from "./chunk-QWYQDVJR.js";
import {
  localInputOf
} from "./chunk-E56Z7RJX.js";
import {
  BODY_FIELDS,
  REPORT_FIELDS,
  UNRESOLVED_STATUSES,
  pullRequestLine
} from "./chunk-QJU52MXM.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  TRACKER_RESULT_BYTES,
  fieldsOf,
  firstThatFit,
  jsonBytes,
  pieceOf
} from "./chunk-ZOHNUGHJ.js";
import {
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  parsePullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  uuid
} from "./chunk-OPVZSNON.js";
import {
  Failure,
  asFailure
} from "./chunk-WOOIL2WA.js";
import {
  __export
} from "./chunk-KPOE4I3O.js";

// src/core/context/retrieval.ts
var LONGEST_ERROR = 300;
function retrieval(warnings) {
  return { retrieved_at: (/* @__PURE__ */ new Date()).toISOString(), partial: warnings.length > 0, warnings };
}
function warningOf(source, error) {
  const { code, fullMessage } = asFailure(error);
  return { source, error: shorten(`${code}: ${fullMessage}`, LONGEST_ERROR) };
}

// src/tracker/store/reports/change-requests.ts
import { randomUUID } from "node:crypto";

// src/core/fixes/reports.ts
var IN_PROGRESS = ["waiting", "in_review"];
var MERGED = ["merged", "released"];
var FAILED = ["abandoned", "reverted"];
var isPart = ({ followUpKind }) => followUpKind === "part";
var isMissed = (part, all) => part.stage === "reverted" && !all.some(
  ({ rootId, stage, mergedAt }) => rootId === part.rootId && MERGED.includes(stage) && (mergedAt ?? "") > (part.endedAt ?? "")
);
function partsOf(fix, all) {
  const { releasedAt } = fix;
  return all.filter((part) => isPart(part) && !isPart(fix) && part.rootId === fix.rootId).filter((part) => !FAILED.includes(part.stage) || isMissed(part, all)).filter(({ builtAt }) => !releasedAt || !!builtAt && builtAt <= releasedAt);
}
function settle(attempts) {
  const standing = attempts.filter(
    (one) => !isPart(one) && !FAILED.includes(one.stage) && one.stage !== "withdrawn"
  );
  const isLater = (other, failed) => other.createdAt > (failed.endedAt ?? "");
  const isReplaced = (failed) => standing.some(
    (other) => other.repositoryId === failed.repositoryId || isLater(other, failed) || other.rootId === failed.rootId && other.followUpKind === "replacement"
  );
  const failure = attempts.find(
    (one) => isPart(one) ? isMissed(one, attempts) && !standing.some((other) => isLater(other, one)) : FAILED.includes(one.stage) && !isReplaced(one)
  );
  const merged = standing.filter((one) => MERGED.includes(one.stage) && !one.isReopened);
  const fixes = failure ? [] : merged.filter(({ landed }) => landed);
  const isAwaited = (one) => one.stage === "in_review" || one.stage === "waiting" && !fixes.some(({ rootId }) => rootId === one.rootId) || merged.includes(one) && !fixes.some(({ repositoryId }) => repositoryId === one.repositoryId);
  return {
    /** Those that have landed. None while there is a failure. */
    fixes,
    /** An attempt that was abandoned or reverted, and that nothing has replaced. */
    failure,
    /** There is a fix, and no other work on the report is still to land. */
    isFixed: fixes.length > 0 && !attempts.some(isAwaited)
  };
}

// src/tracker/store/reports/duplicates.ts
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

// src/tracker/store/reports/attempts.ts
var DRAFT_COUNTS_MS = 7 * 864e5;
var draftsSince = () => new Date(Date.now() - DRAFT_COUNTS_MS).toISOString();
var selectAttempts = (db) => db.selectFrom("changeRequestFeedback").innerJoin("changeRequests", "changeRequests.id", "changeRequestId");
var selectWork = (db) => db.selectFrom("changeRequests as request").leftJoin(
  "pullRequests as pull",
  (join) => join.onRef("pull.appId", "=", "request.appId").onRef("pull.repositoryId", "=", "request.repositoryId").onRef("pull.number", "=", "request.number")
).select([
  "id",
  "request.title",
  "rootId",
  "followUpKind",
  "stage",
  "createdAt",
  "pullRequestUrl"
]).select(["request.repositoryId", "request.number", "request.releasedIn", "request.releasedAt"]).select(["mergedAt", "pull.releasedIn as builtIn", "pull.releasedAt as builtAt"]).select((eb2) => eb2.fn.coalesce("endedAt", "request.updatedAt").as("endedAt"));
var isLive = (eb2) => eb2.or([
  eb2("stage", "in", IN_PROGRESS),
  eb2.and([eb2("stage", "in", ["abandoned", "reverted"]), eb2("draftAt", ">", draftsSince())]),
  eb2.and([
    eb2("stage", "in", MERGED),
    eb2("reopenedAt", "is", null),
    eb2("failureId", "is", null),
    eb2.or([eb2("followUpKind", "is", null), eb2("followUpKind", "!=", "part")])
  ])
]);
async function attemptsOn(db, reports) {
  if (reports.length === 0) return [];
  const ids = reports.map(({ id }) => id);
  const rows = await selectWork(db).innerJoin("changeRequestFeedback as cover", "changeRequestId", "id").innerJoin(selectGroups(db, ids), "memberId", "cover.feedbackId").select(["reportId as feedbackId", "memberId as coveredId", "request.landed"]).select(["marksReports", "marked", "reopenedAt", "failureId", "draftUrl", "draftAt"]).select((eb2) => isLive(eb2).as("live")).orderBy("seq", "desc").orderBy("marked").orderBy("live").execute();
  const distinct = new Map(rows.map((row) => [`${row.feedbackId} ${row.id}`, row]));
  return [...distinct.values()].map((row) => ({
    ...row,
    live: Boolean(row.live),
    landed: row.landed === 1,
    isReopened: row.reopenedAt !== null,
    draftUrl: (row.draftAt ?? "") > draftsSince() ? row.draftUrl : null,
    releasedIn: versionOf(row)
  }));
}
var summaryOf = ({ id, pullRequestUrl, stage, draftUrl }) => ({
  changeRequestId: id,
  pullRequestUrl,
  stage,
  ...draftUrl && { draftUrl }
});
var versionOf = ({ stage, releasedIn }) => stage === "released" ? releasedIn : null;
var FURTHEST_FIRST = ["released", "merged", "in_review", "waiting"];
function currentAttempt(attempts, reportId) {
  const own = attempts.filter(({ feedbackId }) => feedbackId === reportId);
  const rank2 = ({ stage }) => [...FURTHEST_FIRST, stage].indexOf(stage);
  return own.filter(({ live }) => live).sort((a, b) => rank2(a) - rank2(b))[0] ?? own[0];
}

// src/tracker/store/reports/change-requests.ts
function selectChangeRequests({ db, appId }) {
  return db.selectFrom("changeRequests").select(["id", "title", "instructions", "acceptanceCriteria", "pullRequestUrl", "stage"]).select(["releasedIn", "followUpOf", "followUpKind", "createdAt", "updatedAt"]).where("appId", "=", appId);
}
async function toRecords(db, rows) {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const covered = await db.selectFrom("changeRequestFeedback").select(["changeRequestId", "feedbackId"]).where("changeRequestId", "in", ids).orderBy("position").execute();
  const followUps = await db.selectFrom("changeRequests").select(["followUpOf", "id", "followUpKind", "pullRequestUrl", "stage", "releasedIn"]).where("followUpOf", "in", ids).orderBy("seq").$narrowType().execute();
  return rows.map((row) => ({
    ...row,
    releasedIn: versionOf(row),
    status: row.pullRequestUrl === null ? "open" : "pr_linked",
    issueIds: covered.filter((one) => one.changeRequestId === row.id).map((one) => one.feedbackId),
    followUps: followUps.flatMap(
      ({ followUpOf, ...one }) => followUpOf === row.id ? [{ ...one, releasedIn: versionOf(one) }] : []
    )
  }));
}
async function findChangeRequest(reading, id) {
  const rows = await selectChangeRequests(reading).where("id", "=", id).execute();
  const [changeRequest] = await toRecords(reading.db, rows);
  if (changeRequest) return changeRequest;
  const message = `This app has no change request ${id}. Take the ID from list_change_requests.`;
  throw new Failure("not_found", message);
}
var creatorOf = (actor) => actor.replace(/^token:/, "");
async function insertChangeRequest(writing, { issueIds, ...fields }, followUp) {
  const { db, appId, actor, time } = writing;
  const id = randomUUID();
  const made = { id, appId, creator: creatorOf(actor), createdAt: time, updatedAt: time };
  await db.insertInto("changeRequests").values({ ...fields, ...made, rootId: id, ...followUp }).execute();
  await db.insertInto("changeRequestFeedback").values(issueIds.map((feedbackId, position) => ({ changeRequestId: id, feedbackId, position }))).execute();
  const details = { followUpOf: followUp?.followUpOf };
  await addHistory(writing, [{ action: "change_request.created", recordId: id, details }]);
  return id;
}
async function attach(writing, id, link) {
  const { numUpdatedRows } = await writing.db.updateTable("changeRequests").set({ ...link, stage: "in_review", updatedAt: writing.time }).where("appId", "=", writing.appId).where("id", "=", id).where("stage", "=", "waiting").where("pullRequestUrl", "is", null).executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  const details = { from: "waiting", url: link.pullRequestUrl };
  await addHistory(writing, [{ action: "change_request.in_review", recordId: id, details }]);
  return true;
}

// src/tracker/store/reports/overlaps.ts
var MOST_OVERLAPS = 20;
async function overlapsOn(reading, issueIds, exceptId) {
  if (!may(reading, "work-items:read")) return [];
  const attempts = await attemptsOn(
    reading.db,
    issueIds.map((id) => ({ id }))
  );
  const others = attempts.filter(({ id, live }) => live && id !== exceptId);
  const distinct = new Map(others.map((attempt) => [attempt.id, summaryOf(attempt)]));
  return [...distinct.values()].slice(0, MOST_OVERLAPS);
}

// src/tracker/store/operations/tracker.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/tracker/store/operations/all.ts
var all_exports = {};
__export(all_exports, {
  addFeedback: () => addFeedback,
  addLog: () => addLog,
  addScreenshot: () => addScreenshot,
  attachPullRequest: () => attachPullRequest,
  claimFeedback: () => claimFeedback,
  createChangeRequest: () => createChangeRequest,
  createStatusLink: () => createStatusLink,
  deleteScreenshot: () => deleteScreenshot,
  getChangeRequest: () => getChangeRequest,
  getChangeRequestContext: () => getChangeRequestContext,
  getFeedback: () => getFeedback,
  getFullText: () => getFullText,
  getHistory: () => getHistory,
  getScreenshot: () => getScreenshot,
  listChangeRequests: () => listChangeRequests,
  listFeedback: () => listFeedback,
  listUnclaimedFeedback: () => listUnclaimedFeedback,
  recordHistory: () => recordHistory,
  recordPullRequest: () => recordPullRequest,
  searchFeedback: () => searchFeedback,
  setFeedbackStatus: () => setFeedbackStatus,
  updateChangeRequest: () => updateChangeRequest,
  updateFeedback: () => updateFeedback
});

// src/tracker/store/reports/attachments.ts
import { createHash, randomUUID as randomUUID2 } from "node:crypto";
var FIELDS = [
  "id",
  "feedbackId as issueId",
  "width",
  "height",
  "bytes",
  "createdAt",
  "logName"
];
var digestOf = ({ data }) => createHash("sha256").update(data).digest("hex");
var selectAttachments = ({ db, appId }) => db.selectFrom("screenshots").select(FIELDS).where("appId", "=", appId).orderBy("seq");
var attachmentsOf = (reading, reportIds) => selectAttachments(reading).where("feedbackId", "in", reportIds).execute();
function attachmentFields(all) {
  const screenshots = all.flatMap(({ id, issueId, logName }) => logName ? [] : { id, issueId });
  const logs = all.flatMap(
    ({ id, issueId, logName: name, bytes }) => name ? { id, issueId, name, bytes } : []
  );
  return { ...screenshots.length > 0 && { screenshots }, ...logs.length > 0 && { logs } };
}
async function findAttachment(reading, id, kind) {
  let query = selectAttachments(reading).select("data").where("id", "=", id);
  if (kind) query = query.where("logName", kind === "log" ? "is not" : "is", null);
  const found = await query.executeTakeFirst();
  if (found) return found;
  throw new Failure("not_found", `This app has no ${kind ?? "file"} ${id}. Check the ID.`);
}
async function screenshotStorage({ db, appId }) {
  const { used, screenshotMb } = await db.selectFrom("apps").select("screenshotMb").select(
    (eb2) => eb2.selectFrom("screenshots").select((inner) => inner.fn.sum("bytes").as("bytes")).where("appId", "=", appId).as("used")
  ).where("id", "=", appId).executeTakeFirstOrThrow();
  return { used: Number(used), most: (screenshotMb ?? DEFAULT_STORAGE_MB) * 1024 * 1024 };
}
async function insertAttachment(writing, feedbackId, file) {
  const { db, appId, actor: addedBy, time: createdAt } = writing;
  const { data, width, height, logName = null } = file;
  const [digest, bytes, id] = [digestOf(file), data.length, randomUUID2()];
  const ofReport = selectAttachments(writing).where("feedbackId", "=", feedbackId);
  const same = await ofReport.where("digest", "=", digest).executeTakeFirst();
  if (same) return same;
  requireRoom(await ofReport.execute(), file);
  const { used, most } = await screenshotStorage(writing);
  if (used + bytes > most) throw new AttachmentRefused("storageFull");
  const details = { screenshotId: id, logName };
  await addHistory(writing, [
    { action: "feedback.screenshot_added", recordId: feedbackId, details }
  ]);
  return db.insertInto("screenshots").values({
    id,
    appId,
    feedbackId,
    addedBy,
    createdAt,
    digest,
    width,
    height,
    bytes,
    logName,
    data
  }).returning(FIELDS).executeTakeFirstOrThrow();
}

// src/tracker/store/reports/feedback.ts
import { randomUUID as randomUUID3 } from "node:crypto";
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
  const id = randomUUID3();
  const feedback = await db.insertInto("feedback").values({ ...fields, id, appId, status: "open", createdAt: time, updatedAt: time }).returning(REPORT_FIELDS).executeTakeFirstOrThrow();
  await addHistory(writing, [{ action: "feedback.created", recordId: id }]);
  return feedback;
}
async function feedbackByIds(db, appId, ids) {
  if (ids.length === 0) return [];
  const query = db.selectFrom("feedback").select([...REPORT_FIELDS, "appId"]);
  const rows = await query.where("id", "in", ids).where(isVisible).execute();
  const found = rows.flatMap(({ appId: owner, ...report }) => owner === appId ? [report] : []);
  return ids.flatMap((id) => found.filter((report) => report.id === id));
}
async function findReports({ db, appId }, ids) {
  const found = await feedbackByIds(db, appId, ids);
  const missing = ids.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  return found;
}

// src/tracker/store/operations/attachments.ts
var screenshotOf = ({ id, issueId, width, height, bytes, createdAt }) => ({
  id,
  issueId,
  width,
  height,
  bytes,
  createdAt
});
async function getScreenshot(reading, { screenshotId }) {
  const found = await findAttachment(reading, screenshotId, "screenshot");
  const image = { mimeType: SCREENSHOT_TYPE, data: found.data.toString("base64") };
  return { screenshot: screenshotOf(found), image };
}
async function addScreenshot(writing, { issueId, image }) {
  return { screenshot: screenshotOf(await attach2(writing, issueId, image)) };
}
async function addLog(writing, { issueId, name, log }) {
  const { id, bytes, logName } = await attach2(writing, issueId, { ...log, logName: name });
  return { log: { id, issueId, name: logName ?? name, bytes } };
}
async function attach2(writing, issueId, file) {
  await findFeedback(writing, issueId);
  if (may(writing, "feedback:write")) return insertAttachment(writing, issueId, file);
  const [first] = await historyOf(writing, [issueId]);
  if (first?.action !== "feedback.created" || first.actor !== writing.actor)
    throw feedbackNotFound([issueId]);
  return insertAttachment({ ...writing, actor: "tester" }, issueId, file);
}
async function deleteScreenshot(writing, details) {
  const row = await writing.db.deleteFrom("screenshots").where("appId", "=", writing.appId).where("id", "=", details.screenshotId).returning(["feedbackId", "logName"]).executeTakeFirst();
  if (!row) return { deleted: false };
  await addHistory(writing, [
    {
      action: "feedback.screenshot_deleted",
      recordId: row.feedbackId,
      details: { ...details, logName: row.logName }
    }
  ]);
  return { deleted: true };
}

// src/tracker/store/operations/change-requests.ts
import { createHash as createHash2 } from "node:crypto";

// src/core/context/fit.ts
var FIELDS_LEFT_OUT = {
  source: "changeRequest",
  error: "too_large: Its longest fields are left out. Read them with get_full_text."
};
var ENVELOPE_BYTES = 300;
function fitChangeRequest(whole, bytes = TRACKER_RESULT_BYTES - ENVELOPE_BYTES) {
  if (jsonBytes(whole) <= bytes) return { changeRequest: whole, warnings: [] };
  const { id, ...fields } = whole;
  const kept = Object.entries(fields).sort((a, b) => jsonBytes(a) - jsonBytes(b));
  const changeRequest = () => ({ id, ...Object.fromEntries(kept) });
  while (kept.length > 0 && jsonBytes([changeRequest(), FIELDS_LEFT_OUT]) > bytes) kept.pop();
  return { changeRequest: changeRequest(), warnings: [FIELDS_LEFT_OUT] };
}
var leftOut = ({ id }) => ({
  source: `feedback/${id}`,
  error: "too_large: Left out to keep this result small. Read it with get_full_text."
});
function assemble(rest, reports, kept, warnings) {
  const missing = reports.filter((report) => !kept.includes(report)).map(leftOut);
  return { ...rest, feedback: kept, retrieval: retrieval([...warnings, ...missing]) };
}
function roomLeft(rest, reports, warnings) {
  return TRACKER_RESULT_BYTES - 1 - jsonBytes(assemble(rest, reports, [], warnings));
}
function withReportsThatFit(rest, reports, warnings) {
  let room = roomLeft(rest, reports, warnings);
  const kept = reports.filter((report) => {
    const cost = jsonBytes(report) + 1 - jsonBytes(leftOut(report));
    if (cost > room) return false;
    room -= cost;
    return true;
  });
  return assemble(rest, reports, kept, warnings);
}

// src/tracker/store/paging.ts
async function newestFirst(query, { limit, offset }) {
  const matches = query;
  const newest = matches.orderBy("createdAt", "desc").orderBy("seq", "desc");
  const rows = await newest.limit(limit).offset(offset).execute();
  if (offset === 0 && rows.length < limit)
    return { rows, page: { total: rows.length, limit, offset } };
  const { total } = await matches.clearSelect().clearOrderBy().select((eb2) => eb2.fn.countAll().as("total")).executeTakeFirstOrThrow();
  return { rows, page: { total, limit, offset } };
}

// src/core/fixes/versions.ts
var STAGES = [
  "dev|nightly|snapshot|canary|next",
  "alpha|a(?=\\d)",
  "beta|b(?=\\d)",
  "rc|preview|pre"
];
var STAGE = new RegExp(
  `[-_. ]?(?<![a-z])(?:${STAGES.map((words) => `(${words})`).join("|")})(?![a-z])(?:[-_. ]?(?<count>\\d+(?:\\.\\d+)*))?`,
  "i"
);
var DOTTED = /(?<=^|[^a-z\d]|v|ver|version)(?:\d{4}-\d\d-\d\d(?:\.\d+)?|\d+(?:[._]\d+)+)/i;
var LONE = /(?<=^|[^a-z\d]|\b(?:[vrb]|build|alpha|beta|rc))\d+(?![a-z\d])/i;
var BUILD = /\s*(?:[([]\s*(?:build\W*)?|\bbuild\W*|[-+#/]| (?!\d+\.))(\d+(?:\.\d+)*)(?![a-z\d])[)\]]?/i;
var COMMIT = /[-+._ ]?(?<![a-z\d])g?(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/gi;
var PLATFORM = /\b(?:ios|ipados|macos|android|windows|iphone|pixel) +\d+(?:\.\d+)*/gi;
var FILLER = /(?<![a-z\d])(?:v|ver|version|release|build)(?![a-z\d])|バージョン|버전/g;
function parseVersion(text) {
  if (text.length > 255) return void 0;
  const plain = text.normalize("NFKC").replace(/。(?=\d)/g, ".").replace(COMMIT, "");
  const withoutPlatform = plain.replace(PLATFORM, "");
  const name = DOTTED.test(withoutPlatform) ? withoutPlatform : plain;
  const found = DOTTED.exec(name) ?? LONE.exec(name);
  if (!found) return void 0;
  const prefix = name.slice(0, found.index);
  const tail = name.slice(found.index + found[0].length);
  const stage = STAGE.exec(tail);
  const build = BUILD.exec(tail.replace(STAGE, ""))?.[1];
  const rest = tail.replace(STAGE, "").replace(BUILD, "");
  if (/\s[a-z]*\d+\.\d/i.test(rest.replace(/\(.*\)/, ""))) return void 0;
  const numbers = numbersIn(found[0]);
  const rank2 = stage ? STAGES.findIndex((_, index) => stage[index + 1]) : STAGES.length;
  return {
    series: `${seriesPart(prefix)}|${seriesPart(/^[\w.-]*/.exec(rest)?.[0] ?? "")}`,
    label: (found[0] + (stage?.[0] ?? "")).replaceAll("_", ".") + (build ? ` (${build})` : ""),
    major: numbers[0] ?? 0,
    isPrerelease: stage !== null || STAGE.test(prefix),
    numbers,
    stage: [rank2, ...numbersIn(stage?.groups?.count)],
    build: numbersIn(build)
  };
}
var numbersIn = (text = "") => text.match(/\d+/g)?.map(Number) ?? [];
var seriesPart = (text) => text.toLowerCase().replace(FILLER, "").replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
function compareVersions(a, b) {
  const isLone = (version) => version.numbers.length === 1;
  if (isLone(a) && !isLone(b)) return compareBuildNumbers(a.major, b.build[0]);
  if (isLone(b) && !isLone(a)) return compareBuildNumbers(a.build[0], b.major);
  const order = compareLists(numbersBeside(a, b), numbersBeside(b, a));
  if (order !== 0) return order;
  if (a.build.length === 0 || b.build.length === 0) return compareLists(a.stage, b.stage);
  const byBuild = compareLists(a.build, b.build);
  if (byBuild === 0 && a.isPrerelease !== b.isPrerelease) return 0;
  return compareLists(a.stage, b.stage) || byBuild;
}
function compareBuildNumbers(a = 0, b = 0) {
  return Math.min(a, b) * 2 > Math.max(a, b) ? Math.sign(a - b) : void 0;
}
function numbersBeside({ numbers, build }, other) {
  if (other.numbers.length <= numbers.length) return numbers;
  if (numbers.every((number, index) => number === build[index])) return build;
  return other.numbers.length === 4 ? [...numbers, 0].slice(0, 3).concat(build) : numbers;
}
function compareLists(a, b) {
  const longer = a.length > b.length ? a : b;
  const signs = longer.map((_, index) => Math.sign((a[index] ?? 0) - (b[index] ?? 0)));
  return signs.find((sign) => sign !== 0) ?? 0;
}

// src/core/fixes/builds.ts
function versioned(builds) {
  return builds.flatMap((build) => {
    const version = build.isWithdrawn ? void 0 : parseVersion(build.name);
    const isPrerelease = build.isPrerelease || !!version?.isPrerelease;
    return version ? [{ ...build, version, isPrerelease }] : [];
  }).sort((a, b) => a.at.localeCompare(b.at) || byVersion(a, b));
}
var byVersion = (a, b) => (compareVersions(a.version, b.version) ?? 0) || a.at.localeCompare(b.at);
function previousOf(build, builds) {
  return builds.filter(({ version }) => version.series === build.version.series).filter((other) => other.at <= build.at && byVersion(other, build) < 0).filter(({ isPrerelease }) => build.isPrerelease || !isPrerelease).sort(byVersion).at(-1);
}
function hasAll({ present, unknown }, numbers) {
  const missing = numbers.filter((number) => !present.includes(number));
  if (missing.length === 0) return true;
  return missing.every((number) => unknown.includes(number)) ? void 0 : false;
}
function listOf(build, previous, fixes) {
  const isIn2 = (one, { numbers, elsewhereAt = "" }) => !!one && elsewhereAt !== null && elsewhereAt <= one.at && hasAll(one, numbers);
  const [had, has] = [new Set(previous?.present), new Set(build.present)];
  const differs = (number) => had.has(number) !== has.has(number);
  const changed = fixes.filter(({ numbers, elsewhereAt }) => elsewhereAt || numbers.some(differs));
  return {
    fixed: changed.filter((fix) => isIn2(build, fix) && !isIn2(previous, fix)),
    takenBack: changed.filter((fix) => isIn2(previous, fix) && isIn2(build, fix) === false),
    unknown: fixes.filter(
      ({ numbers }) => numbers.some((one) => build.unknown.includes(one) && !previous?.unknown.includes(one))
    )
  };
}

// src/tracker/store/reports/builds.ts
async function readBuilds({ db, appId }, repositoryIds, ids) {
  let query = db.selectFrom("builds").selectAll().where("appId", "=", appId);
  if (ids) query = query.where("id", "in", ids);
  const rows = await query.where("repositoryId", "in", repositoryIds).execute();
  return rows.map((row) => ({
    ...row,
    isPrerelease: !!row.isPrerelease,
    isRelease: !!row.isRelease,
    isWithdrawn: !!row.isWithdrawn,
    present: JSON.parse(row.present),
    unknown: JSON.parse(row.unknown)
  }));
}
function piecesOf(fix, family, repositoryId) {
  const pieces = [fix, ...partsOf(fix, family)];
  const here = pieces.filter((piece) => piece.repositoryId === repositoryId);
  const times = pieces.flatMap((piece) => here.includes(piece) ? [] : [piece.builtAt]);
  return {
    numbers: here.flatMap(({ number }) => number ?? []),
    elsewhereAt: times.includes(null) ? null : times.sort().at(-1)
  };
}
async function listBuilds({ db, appId }) {
  const rows = await db.selectFrom("builds").innerJoin(
    "repositories as repo",
    (join) => join.onRef("repo.appId", "=", "builds.appId").onRef("repo.repositoryId", "=", "builds.repositoryId")
  ).select(["id", "builds.name", "at", "isPrerelease", "isWithdrawn"]).select(["builds.repositoryId", "repo.name as repository"]).where("builds.appId", "=", appId).execute();
  return versioned(
    rows.map((row) => ({
      ...row,
      isPrerelease: !!row.isPrerelease,
      isWithdrawn: !!row.isWithdrawn
    }))
  );
}
async function buildListOf(reading, build, all, since) {
  const { db, appId } = reading;
  const { repositoryId } = build;
  const previous = since ?? previousOf(
    build,
    all.filter((one) => one.repositoryId === repositoryId)
  );
  const read = await readBuilds(reading, [repositoryId], [build.id, previous?.id ?? build.id]);
  const [after, before] = [build, previous].map((one) => read.find(({ id }) => id === one?.id));
  if (!after) return { previous, fixed: [], takenBack: [], unknown: [] };
  const differing = new Set(after.present);
  for (const number of before?.present ?? []) if (!differing.delete(number)) differing.add(number);
  const roots = db.selectFrom("changeRequests").select("rootId").where((eb2) => eb2.and({ appId, repositoryId })).where("number", "in", [...differing, ...after.unknown]).unionAll(
    db.selectFrom("changeRequests as part").crossJoin("changeRequests as root").whereRef("root.id", "=", "part.rootId").select("part.rootId").where("part.followUpOf", ">", "").where("root.appId", "=", appId).where(sql`coalesce(root."repositoryId", 0) != part."repositoryId"`)
  );
  const members = await selectWork(db).where("rootId", "in", roots).orderBy("seq").execute();
  const families = /* @__PURE__ */ new Map();
  for (const one of members) families.set(one.rootId, [...families.get(one.rootId) ?? [], one]);
  const fixes = members.filter((one) => !isPart(one) && one.stage !== "abandoned").map((fix) => ({ ...fix, ...piecesOf(fix, families.get(fix.rootId) ?? [], repositoryId) })).filter(({ numbers }) => numbers.length > 0);
  const list = listOf(after, before, fixes);
  const isLast = (fix) => list.fixed.findLast((one) => one.rootId === fix.rootId) === fix;
  return { ...list, previous, fixed: list.fixed.filter(isLast) };
}
async function offeredBuilds(reading, attempts) {
  const { fixes } = settle(attempts);
  const all = fixes.flatMap((fix) => [fix, ...partsOf(fix, attempts)]);
  const repositoryIds = [...new Set(all.flatMap(({ repositoryId }) => repositoryId ?? []))];
  const builds = repositoryIds.length > 0 ? await readBuilds(reading, repositoryIds) : [];
  return versioned(builds).map((build) => {
    const answers = fixes.map((fix) => piecesOf(fix, attempts, build.repositoryId).numbers).flatMap((numbers) => numbers.length > 0 ? [hasAll(build, numbers)] : []);
    return {
      ...build,
      hasFix: answers.includes(true) || (answers.includes(void 0) ? void 0 : false)
    };
  });
}

// src/tracker/store/reports/claims.ts
var selectActiveClaims = (db) => db.selectFrom("claims").where("expiresAt", ">", now());
async function activeClaims(db, ids) {
  if (ids.length === 0) return [];
  return selectActiveClaims(db).innerJoin(selectGroups(db, ids), "memberId", "claims.feedbackId").select(["reportId as feedbackId", "claimId", "claimedBy", "expiresAt"]).orderBy("expiresAt", "desc").execute();
}
var deleteClaims = (db, ids) => db.deleteFrom("claims").where("feedbackId", "in", selectMembers(db, ids));
async function endClaims({ db }, changeRequestId) {
  const covered = await db.selectFrom("changeRequestFeedback").select("feedbackId").where("changeRequestId", "=", changeRequestId).execute();
  await deleteClaims(
    db,
    covered.map(({ feedbackId }) => feedbackId)
  ).execute();
}

// src/tracker/store/reports/feedback-status.ts
var idsOf = (reports) => reports.map(({ id }) => id);
var isUnresolved = (status) => UNRESOLVED_STATUSES.includes(status);
var isReopening = (from, to) => isUnresolved(to) && !isUnresolved(from);
function actionOf(from, to) {
  if (isReopening(from, to)) return "feedback.reopened";
  return to === "open" ? "feedback.unconfirmed" : `feedback.${to}`;
}
async function changeStatus(writing, reports, status, details) {
  const { db, time } = writing;
  const changing = reports.filter((report) => report.status !== status);
  if (status === "confirmed") {
    for (const report of reports) await doubtFix(writing, report, report.status === status);
  }
  if (changing.length === 0) return [];
  const originals = await asOriginals(writing, changing, status);
  await storeStatus(writing, originals, status, details);
  await coversOf(writing, changing).set({ marked: 0 }).execute();
  const reopened = changing.filter((report) => isReopening(report.status, status));
  if (reopened.length > 0) {
    const merged = selectAttempts(db).select("id").where("stage", "in", MERGED);
    await coversOf(writing, reopened).set({ reopenedAt: time }).where(
      (eb2) => eb2("reopenedAt", "is", null).or(
        "changeRequestId",
        "not in",
        merged.where(
          "changeRequestFeedback.feedbackId",
          "in",
          selectMembers(db, idsOf(reopened))
        )
      )
    ).execute();
  }
  for (const report of status === "fixed" ? originals : []) {
    const history = await historyOf(writing, [report.id]);
    const last = history.findLast(({ action }) => /\.(reopened|confirmed)$/.test(action));
    const reopening = history.findLast(({ action }) => action === "feedback.reopened");
    for (const entry of /* @__PURE__ */ new Set([last, reopening])) await restoreFixes(writing, report, entry?.at);
  }
  return idsOf(changing);
}
var coversOf = ({ db }, reports) => db.updateTable("changeRequestFeedback").where(
  "feedbackId",
  "in",
  selectMembers(
    db,
    reports.map(({ id }) => id)
  )
);
async function restoreFixes(writing, report, at) {
  if (!at) return;
  await coversOf(writing, [report]).set({ reopenedAt: null }).where("reopenedAt", "=", at).execute();
}
async function doubtFix(writing, { id, status }, isNews, details) {
  const attempts = isUnresolved(status) ? await attemptsOn(writing.db, [{ id }]) : [];
  if (!settle(attempts).isFixed) return;
  const builds = await offeredBuilds(writing, attempts);
  if (builds.length > 0 && builds.every(({ hasFix }) => hasFix === false)) return;
  await coversOf(writing, [{ id }]).set({ reopenedAt: writing.time }).where("reopenedAt", "is", null).execute();
  const recordId = (await originalsOf(writing.db, [id])).get(id) ?? id;
  const entry = { recordId, details: { ...details, from: status, to: status } };
  if (isNews) await addHistory(writing, [{ action: "feedback.reopened", ...entry }]);
}
async function reopen(writing, report, details) {
  if (isUnresolved(report.status)) await doubtFix(writing, report, true, details);
  else await changeStatus(writing, [report], "open", details);
}
async function asOriginals({ db }, reports, status) {
  const ids = idsOf(reports);
  const originals = await originalsOf(db, ids);
  for (const [id, originalId] of originals) {
    if (isUnresolved(status) || ids.includes(originalId)) continue;
    throw new Failure(
      "conflict",
      `Report ${id} is a duplicate of ${originalId}, and has its status. Set that report's status, or undo the duplicate first.`
    );
  }
  const statuses = new Map(reports.map(({ id, status: status2 }) => [originals.get(id) ?? id, status2]));
  return [...statuses].map(([id, status2]) => ({ id, status: status2 }));
}
async function storeStatus(writing, originals, to, details) {
  const { db, time, follows } = writing;
  if (follows) return;
  for (const { id, status: from } of originals.filter(({ status }) => status !== to)) {
    await db.updateTable("feedback").set({ status: to, updatedAt: time }).where("id", "in", selectMembers(db, [id])).execute();
    if (!isUnresolved(to)) await deleteClaims(db, [id]).execute();
    const entry = (recordId, more) => ({
      action: actionOf(from, to),
      recordId,
      details: { ...details, ...more, from, to }
    });
    const duplicates = await selectDuplicates(db, [id]).execute();
    const entries = [
      entry(id),
      ...duplicates.map(({ feedbackId }) => entry(feedbackId, { duplicateOf: id }))
    ];
    while (entries.length > 0) await addHistory(writing, entries.splice(0, BATCH));
  }
}

// src/tracker/store/reports/mark-reports.ts
async function allowMarking({ db, appId }, repositoryId, numbers, { withOlderLinks }) {
  if (numbers.length === 0) return;
  await db.updateTable("changeRequests").set({ marksReports: 1 }).where("appId", "=", appId).where("repositoryId", "=", repositoryId).where("number", "in", numbers).where("marksReports", "=", 0).where("predatesStages", "in", withOlderLinks ? [0, 1] : [0]).execute();
}
async function markReports(writing, changeRequestIds) {
  if (changeRequestIds.length === 0) return;
  const covered = await writing.db.selectFrom("changeRequestFeedback").select("feedbackId").distinct().where("changeRequestId", "in", changeRequestIds).execute();
  const ids = covered.map(({ feedbackId }) => feedbackId);
  await markGroups(writing, ids);
}
async function markGroups(writing, ids) {
  const originals = await originalsOf(writing.db, ids);
  const reports = await writing.db.selectFrom("feedback").select(["id", "status"]).where(
    "id",
    "in",
    ids.map((id) => originals.get(id) ?? id)
  ).orderBy("seq").execute();
  const all = await attemptsOn(writing.db, reports);
  for (const report of reports) {
    const attempts = all.filter(({ feedbackId }) => feedbackId === report.id);
    const { fixes, failure, isFixed } = settle(attempts);
    const failureId = failure?.id ?? null;
    for (const attempt of attempts.filter(({ stage }) => MERGED.includes(stage))) {
      if (attempt.failureId !== failureId) await setCover(writing, attempt, { failureId });
    }
    const undone = attempts.filter((one) => one.marked === 1 && !fixes.includes(one));
    for (const attempt of undone) await setCover(writing, attempt, { marked: 0 });
    if (undone[0] && fixes[0]) await setCover(writing, fixes[0], { marked: 1 });
    else if (undone[0]) await takeBack(writing, report, (failure ?? undone[0]).id);
    const fix = fixes.find(({ marksReports }) => marksReports === 1);
    if (!fix || !isFixed || !isUnresolved(report.status)) continue;
    await storeStatus(writing, [report], "fixed", { changeRequestId: fix.id });
    await setCover(writing, fix, { marked: 1 });
  }
}
async function staysFixed(writing, report) {
  if (report.status !== "fixed") return false;
  const { fixes } = settle(await attemptsOn(writing.db, [report]));
  const fix = fixes.find(({ marked }) => marked === 1) ?? fixes.find((one) => one.marksReports === 1);
  if (fix) await setCover(writing, fix, { marked: 1 });
  return !!fix;
}
async function takeBack(writing, report, changeRequestId) {
  if (report.status !== "fixed") return;
  await storeStatus(writing, [report], "open", { changeRequestId });
  await writing.db.updateTable("changeRequests").set((eb2) => ({ reopenedReports: eb2("reopenedReports", "+", 1) })).where("id", "=", changeRequestId).execute();
}
async function setCover({ db }, { id, coveredId }, fields) {
  await db.updateTable("changeRequestFeedback").set(fields).where("changeRequestId", "=", id).where("feedbackId", "=", coveredId).execute();
}

// src/tracker/store/reports/withdrawn.ts
var withdrawnFailure = (id) => new Failure("conflict", `Change request ${id} was withdrawn. Create a new change request.`);
async function markWithdrawn(writing, id) {
  await writing.db.updateTable("changeRequests").set({ stage: "withdrawn", updatedAt: writing.time }).where("id", "=", id).execute();
  const details = { from: "waiting" };
  await addHistory(writing, [{ action: "change_request.withdrawn", recordId: id, details }]);
}

// src/tracker/store/operations/change-requests.ts
function contentDigest({ title, instructions, acceptanceCriteria, issueIds }) {
  const content = [title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()];
  return createHash2("sha256").update(JSON.stringify(content)).digest("hex");
}
async function createChangeRequest(writing, request) {
  const { db, appId, actor } = writing;
  const earlier = await db.selectFrom("changeRequests").select(["id", "createdDigest"]).where("appId", "=", appId).where("creator", "=", creatorOf(actor)).where("clientRequestId", "=", request.clientRequestId).executeTakeFirst();
  if (!earlier) await findReports(writing, request.issueIds);
  const id = earlier?.id ?? await insertChangeRequest(writing, request);
  const changeRequest = await findChangeRequest(writing, id);
  if ((earlier?.createdDigest ?? contentDigest(changeRequest)) === contentDigest(request)) {
    return { changeRequest, overlaps: await overlapsOn(writing, changeRequest.issueIds, id) };
  }
  throw new Failure(
    "conflict",
    `This clientRequestId made change request ${id} from other input. Repeat that input to retry, or use a fresh clientRequestId for new work.`
  );
}
async function listChangeRequests(reading, { stage, releasedIn, ...range }) {
  let query = selectChangeRequests(reading);
  if (stage) query = query.where("stage", "=", stage);
  if (releasedIn)
    query = query.where("stage", "=", "released").where("releasedIn", "=", releasedIn);
  const { rows, page } = await newestFirst(query, range);
  return { changeRequests: await toRecords(reading.db, rows), ...page };
}
async function getChangeRequest(reading, { changeRequestId }) {
  return { changeRequest: await findChangeRequest(reading, changeRequestId) };
}
async function attachPullRequest(writing, { changeRequestId, url }) {
  await attach(writing, changeRequestId, { pullRequestUrl: url, linkedBy: "tool" });
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl === url) return { changeRequest };
  if (changeRequest.stage === "withdrawn") throw withdrawnFailure(changeRequestId);
  throw new Failure(
    "conflict",
    `Change request ${changeRequestId} is linked to another pull request, and a link is permanent. Create a new change request for this one.`
  );
}
var EDITABLE = ["title", "instructions", "acceptanceCriteria", "issueIds"];
async function updateChangeRequest(writing, update) {
  const { changeRequestId: id, withdraw } = update;
  const before = await findChangeRequest(writing, id);
  const fields = EDITABLE.filter(
    (name) => String(update[name] ?? before[name]) !== String(before[name])
  );
  if (before.stage === "waiting") {
    if (fields.length > 0) await edit(writing, before, update, fields.join(" "));
    if (withdraw) await markWithdrawn(writing, id);
    if (withdraw || update.issueIds) await markGroups(writing, before.issueIds);
  } else if (before.stage !== "withdrawn") {
    throw new Failure(
      "conflict",
      `Change request ${id} has a pull request, so it cannot be changed or withdrawn. Close the pull request to free its reports, and create a new change request.`
    );
  } else if (!withdraw || fields.length > 0) {
    throw withdrawnFailure(id);
  }
  const { changeRequest, warnings } = fitChangeRequest(await findChangeRequest(writing, id));
  return { changeRequest, retrieval: retrieval(warnings) };
}
async function edit(writing, before, update, fields) {
  const { db, time } = writing;
  const { changeRequestId: id, title, instructions, acceptanceCriteria, issueIds } = update;
  if (issueIds) {
    await findReports(writing, issueIds);
    await db.deleteFrom("changeRequestFeedback").where("changeRequestId", "=", id).execute();
    const rows = issueIds.map((feedbackId, position) => ({
      changeRequestId: id,
      feedbackId,
      position
    }));
    await db.insertInto("changeRequestFeedback").values(rows).execute();
  }
  await db.updateTable("changeRequests").set({ title, instructions, acceptanceCriteria, updatedAt: time }).set("createdDigest", (eb2) => eb2.fn.coalesce("createdDigest", eb2.val(contentDigest(before)))).where("id", "=", id).execute();
  const [was, is] = [before.issueIds, issueIds ?? before.issueIds];
  const moved = (ids, others, action) => ids.filter((one) => !others.includes(one)).map((recordId) => ({ action, recordId, details: { changeRequestId: id } }));
  await addHistory(writing, [
    ...moved(was, is, "feedback.removed_from_change_request"),
    { action: "change_request.edited", recordId: id, details: { fields } },
    ...moved(is, was, "feedback.added_to_change_request")
  ]);
}

// src/tracker/store/reports/send-report.ts
import { createHmac } from "node:crypto";

// src/tracker/store/reports/status-links.ts
async function insertStatusLink({ db, time }, { key, ...link }) {
  await db.insertInto("statusLinks").values({ ...link, hash: hashSecret(key), createdAt: time }).execute();
}
async function openStatusLink(db, key) {
  const link = await db.selectFrom("statusLinks").innerJoin("feedback", "feedback.id", "feedbackId").innerJoin("apps", "apps.id", "feedback.appId").select(["feedbackId", "appId", "statusLinks.formKey", "apps.formKey as currentFormKey"]).where("hash", "=", hashSecret(key)).executeTakeFirst();
  if (!link) throw new Failure("not_found", "There is no report at this link. Check it.");
  const { appId, feedbackId, formKey, currentFormKey } = link;
  return {
    appId,
    report: await findFeedback({ db, appId }, feedbackId),
    // Replacing the form's link must shut out those who had the old one.
    formKey: formKey === currentFormKey ? formKey : void 0
  };
}
async function hasStatusLink(db, feedbackId) {
  const query = db.selectFrom("statusLinks").select("hash").where("feedbackId", "=", feedbackId);
  return !!await query.limit(1).executeTakeFirst();
}
async function reportsOfKeys(db, appId, keys) {
  if (keys.length === 0) return [];
  const rows = await db.selectFrom("statusLinks").innerJoin("feedback", "feedback.id", "feedbackId").select(["hash", "feedback.id", "title", "status", "feedback.createdAt"]).where("appId", "=", appId).where("hash", "in", keys.map(hashSecret)).execute();
  return keys.flatMap((key) => {
    const row = rows.find(({ hash }) => hash === hashSecret(key));
    return row ? [{ ...row, key }] : [];
  });
}

// src/tracker/store/reports/send-report.ts
async function sendReport(writing, sent) {
  const { formKey, nonce, corrects, fields, attachments } = sent;
  const earlier = await reportsSentWith(writing, nonce);
  const isSame2 = ({ report: report2, digests }) => changedFields(report2, fields).length === 0 && attachments.every((file) => digests.includes(digestOf(file)));
  const open = earlier.filter(({ report: report2 }) => isUnresolved(report2.status));
  const corrected = open.find(({ key: key2 }) => key2 === corrects);
  const repeated = earlier.find(isSame2);
  if (repeated && !corrected) return { key: repeated.key };
  const wasSent = (file) => earlier.some(({ digests }) => digests.includes(digestOf(file)));
  if (corrects === null && open[0]) {
    const kept = attachments.map((file) => ({ ...file, wasSent: wasSent(file) }));
    return { sentBefore: { key: open[0].key, title: open[0].report.title }, kept };
  }
  const { report, key } = corrected ?? await insertWithLink(writing, fields, nonce, formKey);
  if (corrected) await correct(writing, report, fields);
  for (const file of attachments) {
    if (corrects !== null || !wasSent(file)) await insertAttachment(writing, report.id, file);
  }
  return { key };
}
async function submitReport(writing, fields, clientRequestId) {
  const nonce = `${writing.actor} ${clientRequestId ?? randomSecret()}`;
  const [earlier] = clientRequestId ? await reportsSentWith(writing, nonce) : [];
  if (earlier && changedFields(earlier.report, fields).length > 0) {
    throw new Failure(
      "conflict",
      "That clientRequestId was used for another report. Make a new UUID for this one."
    );
  }
  return earlier ?? insertWithLink(writing, fields, nonce);
}
async function insertWithLink(writing, fields, nonce, formKey) {
  const report = await insertFeedback(writing, fields);
  const key = statusKey(nonce, report.id);
  await insertStatusLink(writing, {
    key,
    feedbackId: report.id,
    formKey,
    nonceHash: hashSecret(nonce)
  });
  return { report, key };
}
var statusKey = (nonce, id) => createHmac("sha256", nonce).update(id).digest("base64url");
async function reportsSentWith({ db, appId }, nonce) {
  const ids = db.selectFrom("statusLinks").select("feedbackId").where("nonceHash", "=", hashSecret(nonce));
  const reports = await selectFeedback(db, appId).where("id", "in", ids).orderBy("seq", "desc").execute();
  const files = await db.selectFrom("screenshots").select(["feedbackId", "digest"]).where("feedbackId", "in", ids).execute();
  return reports.map((report) => ({
    report,
    key: statusKey(nonce, report.id),
    digests: files.filter(({ feedbackId }) => feedbackId === report.id).map(({ digest }) => digest)
  }));
}
var changedFields = (report, fields) => Object.keys(fields).filter(
  (name) => fields[name].trim() !== report[name].trim()
);
async function correct(writing, report, fields) {
  const names = changedFields(report, fields);
  if (names.length === 0) return;
  await writing.db.updateTable("feedback").set({ ...fields, updatedAt: writing.time }).where("id", "=", report.id).execute();
  const details = Object.fromEntries(names.map((name) => [name, report[name]]));
  await addHistory(writing, [{ action: "feedback.edited", recordId: report.id, details }]);
}

// src/tracker/store/operations/feedback.ts
async function listFeedback({ db, appId }, filter) {
  const { rows, page } = await newestFirst(selectFeedback(db, appId, filter), filter);
  return { feedback: rows, ...page };
}
async function getFeedback(reading, { issueId }) {
  return {
    feedback: await findFeedback(reading, issueId),
    ...attachmentFields(await attachmentsOf(reading, [issueId]))
  };
}
async function addFeedback(writing, input) {
  const { clientRequestId, ...fields } = input;
  const { report, key } = await submitReport(writing, fields, clientRequestId);
  return { feedback: report, statusPath: statusPath(key) };
}
async function setFeedbackStatus(writing, { issueId, status }) {
  await changeStatus(writing, [await findFeedback(writing, issueId)], status);
  return { feedback: await findFeedback(writing, issueId) };
}
async function createStatusLink(writing, { issueId }) {
  const [{ id }, key] = [await findFeedback(writing, issueId), randomSecret()];
  await insertStatusLink(writing, { key, feedbackId: id });
  await addHistory(writing, [{ action: "feedback.status_link_created", recordId: id }]);
  return { path: statusPath(key) };
}

// src/tracker/store/reports/group-notes.ts
var NOTES_LEFT_OUT = {
  source: "notes",
  error: "too_large: Some notes are cut or left out. Read a report's notes with get_full_text."
};
async function groupNotes(db, ids) {
  if (ids.length === 0) return [];
  return db.selectFrom("notes").innerJoin(selectGroups(db, ids), "memberId", "notes.feedbackId").select(["seq", "reportId", "feedbackId as issueId", "author", "createdAt"]).orderBy("seq").execute();
}
async function noteText(db, seq) {
  const query = db.selectFrom("notes").select("text").where("seq", "=", seq);
  return (await query.executeTakeFirstOrThrow()).text;
}
async function newestNotes(db, all, { bytes, longest }) {
  const notes = [];
  let isWhole = true;
  const distinct = new Map(all.map((note) => [note.seq, note]));
  for (const { seq, issueId, author, createdAt } of [...distinct.values()].reverse()) {
    const text = await noteText(db, seq);
    const note = { issueId, author, text: shorten(text, longest), createdAt };
    bytes -= jsonBytes(note) + 1;
    isWhole &&= bytes >= 0 && note.text === text;
    if (bytes < 0) break;
    notes.unshift(note);
  }
  return { notes, warnings: isWhole ? [] : [NOTES_LEFT_OUT] };
}

// src/tracker/store/operations/get-change-request-context.ts
var ROOM_FOR_NOTES = { bytes: 8e3, longest: 1200 };
var MOST_DUPLICATES = 20;
var MOST_FILES = { screenshots: 100, logs: 12 };
async function getChangeRequestContext(reading, { changeRequestId }) {
  const { db, appId } = reading;
  const changeRequest = await findChangeRequest(reading, changeRequestId);
  const { issueIds } = changeRequest;
  const otherIds = await restOfGroups(reading, issueIds);
  const ids = [...issueIds, ...otherIds.slice(0, MOST_DUPLICATES)];
  const { notes, warnings } = await newestNotes(db, await groupNotes(db, issueIds), ROOM_FOR_NOTES);
  if (otherIds.length > MOST_DUPLICATES) {
    const error = `too_many: ${otherIds.length - MOST_DUPLICATES} more are left out, with their screenshots. get_full_text on the original lists their IDs.`;
    warnings.push({ source: "duplicates", error });
  }
  const files = await attachmentsOf(reading, ids);
  files.sort((a, b) => ids.indexOf(a.issueId) - ids.indexOf(b.issueId));
  const attachments = attachmentFields(files);
  for (const source of ["screenshots", "logs"]) {
    if (!attachments[source]?.splice(MOST_FILES[source]).length) continue;
    warnings.push({ source, error: "too_many: Some are left out. get_feedback lists a report's." });
  }
  const originals = await originalsOf(db, ids);
  const reports = (await feedbackByIds(db, appId, ids)).map((report) => ({
    ...report,
    ...otherIds.includes(report.id) && { duplicateOf: originals.get(report.id) ?? null }
  }));
  const others = {
    ...otherIds.length > 0 && { duplicates: [] },
    ...notes.length > 0 && { notes },
    ...attachments,
    pull_request_line: pullRequestLine(changeRequestId)
  };
  const fitted = fitChangeRequest(
    changeRequest,
    roomLeft({ changeRequest: {}, ...others }, reports, warnings)
  );
  const { feedback, ...rest } = withReportsThatFit(
    { changeRequest: fitted.changeRequest, ...others },
    reports,
    [...fitted.warnings, ...warnings]
  );
  const duplicates = feedback.flatMap(
    ({ duplicateOf, ...report }) => duplicateOf === void 0 ? [] : { ...report, duplicateOf }
  );
  return {
    ...rest,
    feedback: feedback.filter(({ id }) => issueIds.includes(id)),
    ...rest.duplicates && { duplicates }
  };
}
async function restOfGroups({ db }, ids) {
  const rows = await db.selectFrom("feedback").select("id").where("id", "in", selectMembers(db, ids)).where("id", "not in", ids).orderBy(
    (eb2) => sql`length(description || ${eb2.ref("stepsToReproduce")} || ${eb2.ref("actualResult")})`,
    "desc"
  ).orderBy("seq").execute();
  return rows.map(({ id }) => id);
}

// src/tracker/store/operations/get-full-text.ts
async function getFullText(reading, { issueId, changeRequestId = "", logId, next }) {
  if (logId) {
    const { data } = await findAttachment(reading, logId, "log");
    return pieceOf(fieldsOf({ log: data.toString() }), next);
  }
  const fields = issueId ? await reportFields(reading, issueId) : fieldsOf(await findChangeRequest(reading, changeRequestId));
  return pieceOf(fields, next);
}
async function reportFields(reading, id) {
  const { db } = reading;
  const report = await findFeedback(reading, id);
  const duplicates = await selectDuplicates(db, [id]).orderBy("feedbackId").execute();
  const fields = fieldsOf({
    ...report,
    duplicateOf: (await originalsOf(db, [id])).get(id) ?? null,
    duplicates: duplicates.length,
    duplicateIds: duplicates.map(({ feedbackId }) => feedbackId),
    changeRequests: (await attemptsOn(db, [report])).map(summaryOf),
    logs: attachmentFields(await attachmentsOf(reading, [id])).logs ?? []
  });
  const notes = (await groupNotes(db, [id])).map(({ seq, issueId, author, createdAt }, index) => ({
    name: `note ${index + 1}, by ${author} at ${createdAt}${issueId === id ? "" : ` on ${issueId}`}`,
    read: () => noteText(db, seq)
  }));
  return [...fields, ...notes];
}

// src/core/fixes/edits.ts
function add(map, keys, item) {
  for (const key of keys) {
    const items = map.get(key);
    if (items) items.push(item);
    else map.set(key, [item]);
  }
}
function editsOf({ commits, pulls, repository }, graph) {
  const edits = /* @__PURE__ */ new Map();
  const mayCopy = /* @__PURE__ */ new Map();
  const mayRevert = /* @__PURE__ */ new Map();
  const pullsByName = new Map(pulls.map((pull) => [`#${pull.number}`, pull]));
  const newestFirst2 = commits.toSorted(
    (a, b) => b.at.localeCompare(a.at) || a.sha.localeCompare(b.sha)
  );
  const twins = new Map(newestFirst2.map((commit) => [identityOf(commit), commit.sha]));
  const byPrefix = /* @__PURE__ */ new Map();
  for (const commit of [...commits, ...pulls.flatMap((pull) => pull.commits)]) {
    add(byPrefix, [commit.sha.slice(0, 7)], commit);
  }
  const find = (hash) => byPrefix.get(hash.slice(0, 7))?.find(({ sha }) => sha.startsWith(hash));
  function rebased({ mergeCommit, commits: own }) {
    const identities = new Set(own.map(identityOf));
    const found = [];
    let commit = graph.get(mergeCommit);
    while (commit?.parents.length === 1 && identities.delete(identityOf(commit))) {
      found.push(commit);
      commit = graph.get(commit.parents[0]);
    }
    return found;
  }
  function rangeOf(name) {
    const [pull, own] = [pullsByName.get(name), find(name)];
    const twin = own && twins.get(identityOf(own));
    const last = graph.get(pull?.mergeCommit ?? name) ?? graph.get(twin);
    const first = (pull && rebased(pull).at(-1)) ?? last;
    return last && { before: [first?.parents[0] ?? ""], after: last.sha };
  }
  function addEdit(commit, undoes, said, given) {
    const name = find(said)?.sha ?? said;
    const range = given ?? rangeOf(name);
    if (range && graph.contains(range.after, commit)) return;
    const [from, to] = [range?.before[0] ?? "", range?.after ?? ""];
    const parents = graph.get(to)?.parents ?? [];
    const isOneCommit = parents.length === 1 && parents[0] === from;
    const within = !range ? [] : isOneCommit ? [to] : graph.between(from, to);
    add(edits, [.../* @__PURE__ */ new Set([name, ...within])], { commit, undoes, name, range });
  }
  const squashes = /* @__PURE__ */ new Set();
  const squashed = /* @__PURE__ */ new Map();
  for (const pull of pulls) {
    const [merge, head] = [graph.get(pull.mergeCommit), graph.get(pull.headSha)?.sha];
    if (!merge) continue;
    if (head && !graph.contains(merge.sha, head)) {
      const base = (rebased(pull).at(-1) ?? merge).parents[0] ?? "";
      addEdit(merge.sha, false, head, { before: graph.mergeBases(base, head), after: head });
      squashes.add(merge.sha);
    } else if (!head && merge.parents.length === 1 && rebased(pull).length === 0) {
      squashed.set(merge.sha, standing(pull.commits));
    }
    for (const number of pull.reverts) addEdit(merge.sha, true, `#${number}`);
    for (const number of pull.copies) {
      const original = pullsByName.get(`#${number}`)?.mergeCommit ?? "";
      if (!graph.contains(merge.sha, original)) addEdit(merge.sha, false, `#${number}`);
    }
  }
  for (const commit of commits) {
    const { sha } = commit;
    const identity = identityOf(commit);
    add(edits, [identity], { commit: sha, undoes: false, name: identity });
    const original = twins.get(identity) ?? sha;
    if (original !== sha) addEdit(sha, false, original);
    if (squashes.has(sha) || squashes.has(original)) continue;
    const inside = squashed.get(sha) ?? [];
    const all = [commit, ...inside].map((one) => signsOf(one, repository));
    const said = (kind) => all.flatMap((signs) => signs[kind]);
    for (const name of said("copies")) addEdit(sha, false, name);
    for (const hash of said("reverts")) addEdit(sha, true, hash);
    add(mayCopy, [...all[0]?.mayCopy ?? [], ...inside.map(identityOf)], sha);
    if (!said("reverts").some(find)) add(mayRevert, said("mayRevert"), sha);
  }
  function standing(own) {
    const undone = /* @__PURE__ */ new Set();
    return own.toReversed().filter((commit) => {
      if (undone.has(commit)) return false;
      const targets = signsOf(commit, repository).reverts.map(find);
      targets.forEach((target) => undone.add(target));
      return !targets.some((target) => target && own.includes(target));
    });
  }
  const lookUp = (map) => (name) => map.get(name) ?? [];
  return { about: lookUp(edits), mayCopy: lookUp(mayCopy), mayRevert: lookUp(mayRevert), rebased };
}

// src/core/fixes/graph.ts
function graphOf(commits) {
  const nodes = /* @__PURE__ */ new Map();
  const ordered = parentsFirst(commits);
  for (const [index, commit] of ordered.entries()) {
    const history = new Uint32Array((index >> 5) + 1);
    history[index >> 5] = 1 << index;
    let gapAt = "";
    for (const sha of commit.parents) {
      const parent = nodes.get(sha);
      parent?.history.forEach((bits, word) => history[word] = (history[word] ?? 0) | bits);
      const parentGap = parent?.gapAt ?? commit.at;
      if (parentGap > gapAt) gapAt = parentGap;
    }
    nodes.set(commit.sha, { commit, index, history, gapAt });
  }
  const includes = (node, index) => ((node?.history[index >> 5] ?? 0) & 1 << index) !== 0;
  return {
    get: (sha) => nodes.get(sha ?? "")?.commit,
    /** Whether `ancestor` is `sha` or in its history. */
    contains(sha, ancestor) {
      const index = nodes.get(ancestor)?.index;
      return index !== void 0 && includes(nodes.get(sha), index);
    },
    /** The commits that `to` has and `from` lacks. */
    between(from, to) {
      const [start, end] = [nodes.get(from), nodes.get(to)];
      const isNew = (_, index) => includes(end, index) && !includes(start, index);
      return ordered.filter(isNew).map(({ sha }) => sha);
    },
    /** The latest commits that both have. There are several after merges that cross. */
    mergeBases(a, b) {
      const [one, other] = [nodes.get(a), nodes.get(b)];
      const bases = [];
      for (const [index, { sha }] of [...ordered.entries()].reverse()) {
        const isShared = includes(one, index) && includes(other, index);
        if (isShared && !bases.some((base) => includes(nodes.get(base), index))) bases.push(sha);
      }
      return bases;
    },
    /** Whether all of a commit's history since a time has been read. */
    isRead: (sha, since) => (nodes.get(sha)?.gapAt ?? since) < since,
    /** The unread parents of the commits since a time, newest first. */
    gaps: (since) => commits.filter(({ at }) => at >= since).sort((a, b) => b.at.localeCompare(a.at)).flatMap(({ parents }) => parents.filter((sha) => !nodes.has(sha)))
  };
}
function parentsFirst(commits) {
  const left = new Map(commits.map((commit) => [commit.sha, commit]));
  const ordered = [];
  for (const start of left.values()) {
    left.delete(start.sha);
    const path = [start];
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const parent = left.get(last.parents.find((sha) => left.has(sha)) ?? "");
      if (parent) left.delete(parent.sha);
      if (parent) path.push(parent);
      else ordered.push(...path.splice(-1));
    }
  }
  return ordered;
}

// src/core/fixes/presence.ts
var EARLIEST_COPY_MS = 7 * 864e5;
function sinceOf(pull, graph) {
  const times = [pull.at, graph.get(pull.mergeCommit)?.at ?? pull.at].map(Date.parse);
  return new Date(Math.min(...times) - EARLIEST_COPY_MS).toISOString();
}
function followFix(pull, graph, edits, comparisons) {
  const within = (events2, sha) => events2.filter(({ commit }) => graph.contains(sha, commit));
  function holds(events2, sha) {
    const past = within(events2, sha);
    if (past.every(({ adds }) => adds)) return past.length > 0;
    const latest = past.filter(
      (one) => !past.some((other) => other !== one && graph.contains(other.commit, one.commit))
    );
    if (latest.every(({ adds }) => adds === latest[0]?.adds)) return !!latest[0]?.adds;
    const hasAll2 = (parent) => within(latest, parent).length === latest.length;
    let parents = [sha];
    for (let next = sha; next; next = parents.find(hasAll2)) {
      parents = graph.get(next)?.parents ?? [];
    }
    return holdsMerged(past, parents);
  }
  function holdsMerged(events2, [first, ...others]) {
    if (!first) return false;
    const held = holds(events2, first);
    const other = others.find((sha) => holds(events2, sha) !== held);
    return other ? !holdsMerged(events2, graph.mergeBases(first, other)) : held;
  }
  function eventsOf(names2, known2) {
    const effects = new Map(known2.map((e) => [e.commit, e.adds]));
    const commits = new Set(effects.keys());
    const found = /* @__PURE__ */ new Set();
    const keys = /* @__PURE__ */ new Set([...names2, ...commits]);
    for (const key of keys) {
      for (const edit2 of edits.about(key)) {
        found.add(edit2);
        commits.add(edit2.commit);
        keys.add(edit2.commit);
      }
    }
    const eventsAt = (shas) => [...commits].filter((commit) => shas?.some((sha) => graph.contains(sha, commit)) ?? true).flatMap((commit) => {
      if (!effects.has(commit)) effects.set(commit, void 0).set(commit, effectOf(commit));
      const adds = effects.get(commit);
      return adds === void 0 ? [] : [{ commit, adds }];
    });
    function effectOf(commit) {
      const own = [...found].filter((edit2) => edit2.commit === commit);
      for (const { name, undoes, range } of own.sort((a, b) => +a.undoes - +b.undoes)) {
        if (names2.includes(name)) return !undoes;
        if (!range) continue;
        const [before, after] = [range.before, [range.after]].map(
          (shas) => holdsMerged(eventsAt(shas), shas)
        );
        if (before !== after) return undoes ? before : after;
      }
      return void 0;
    }
    return eventsAt();
  }
  const { number, mergeCommit } = pull;
  const merge = graph.get(mergeCommit);
  const isRebase = edits.rebased(pull).length > 1;
  const landing = mergeCommit ? [{ commit: mergeCommit, adds: true }] : [];
  const byDiff = comparisons.filter(({ verdict }) => verdict === "same" || verdict === "inverse").map(({ sha, verdict }) => ({ commit: sha, adds: verdict === "same" }));
  const known = [...isRebase ? [] : landing, ...byDiff];
  const names = [`#${number}`, ...merge ? [] : [mergeCommit ?? ""]];
  if (merge && !isRebase) names.push(identityOf(merge));
  const parts = pull.commits.map((own) => eventsOf([...names, own.sha, identityOf(own)], known));
  if (parts.length === 0) parts.push(eventsOf(names, known));
  const base = (edits.rebased(pull).at(-1) ?? merge)?.parents[0] ?? "";
  const fresh = parts.filter((part) => !holds(part, base));
  const brought = fresh.length > 0 ? fresh : parts;
  const removals = new Set(parts.flat().flatMap(({ commit, adds }) => adds ? [] : commit));
  const events = [...new Set([...landing, ...parts.flat()].map(({ commit }) => commit))].flatMap(
    (commit) => {
      const adds = commit === mergeCommit || parts.every((part) => holds(part, commit));
      const removes = removals.has(commit) && !brought.some((part) => holds(part, commit));
      return adds || removes ? [{ commit, adds }] : [];
    }
  );
  const since = sinceOf(pull, graph);
  const [only, second] = pull.commits.map(({ message }) => subjectOf(message));
  const spoken = [`#${number}`, ...[pull.title, !second && only || ""].flatMap(titleKeys)];
  const isHeld = (sha) => holds(events, sha);
  const isLater = (sha) => (graph.get(sha)?.at ?? "") >= since && !graph.contains(mergeCommit ?? "", sha);
  const suspects = [
    ...new Set(spoken.flatMap(edits.mayRevert).filter((sha) => isLater(sha) && isHeld(sha)))
  ];
  const isPartOfCopy = (sha) => parts.flat().some(({ commit }) => commit === sha) && events.some(({ commit, adds }) => adds && graph.contains(commit, sha));
  const lookalikes = [...spoken, ...pull.commits.map(identityOf)].flatMap(edits.mayCopy).filter((sha) => isLater(sha) && !isHeld(sha) && !isPartOfCopy(sha));
  const verdictOn = (commit) => comparisons.find(({ sha }) => sha === commit)?.verdict;
  const uncompared = [.../* @__PURE__ */ new Set([...suspects, ...lookalikes])].filter((sha) => !verdictOn(sha));
  const doubtAt = (sha) => suspects.find(
    (suspect) => verdictOn(suspect) === "unclear" && graph.contains(sha, suspect) && !within(events, sha).some(({ commit }) => graph.contains(commit, suspect))
  );
  function at(sha) {
    if (!sha || !graph.isRead(sha, since)) return "unread";
    if (uncompared.some((commit) => graph.contains(sha, commit))) return "unread";
    if (isHeld(sha)) return doubtAt(sha) ? "doubtful" : "present";
    return within(events, sha).some(({ adds }) => adds) ? "reverted" : "absent";
  }
  function editsAt(sha) {
    const past = within(events, sha);
    const removals2 = past.filter(({ adds }) => !adds);
    return past.filter(({ commit }) => within(removals2, commit).length > 0);
  }
  return { at, doubtAt, editsAt, uncompared };
}

// src/core/fixes/derive.ts
var LAG_MS = 5 * 6e4;
var NEW_FIX = {
  fate: null,
  landed: false,
  endedAt: null,
  doubtfulCommit: null,
  affectedBy: []
};
function waysOf(start, { pulls, heads }) {
  const branches = new Set(start.flatMap(({ base }) => base ?? []));
  const carriers = [];
  for (const branch of branches) {
    if (branch === heads?.defaultBranch) continue;
    for (const pull of pulls.filter(({ head }) => head === branch)) {
      carriers.push(pull);
      if (pull.state === "merged" && pull.base) branches.add(pull.base);
    }
  }
  return { branches: [...branches], carriers };
}
function isAboutFix(mentions, facts) {
  const said = new Set(mentions);
  const fixes = said.size > 0 ? facts.pulls.filter(({ fix }) => fix) : [];
  const editors = new Set(fixes.flatMap(({ fix }) => fix?.affectedBy ?? []));
  const related = facts.pulls.filter(
    ({ number, copies }) => editors.has(number) || copies.length > 0
  );
  return [...fixes, ...related, ...waysOf(fixes, facts).carriers].some(
    (pull) => namesOf(pull).some((name) => said.has(name))
  );
}
function withOwnCommits(pull, graph) {
  const isFastForward = pull.commits.some(({ sha }) => sha === pull.mergeCommit);
  const base = isFastForward ? void 0 : graph.get(pull.mergeCommit)?.parents[0];
  return { ...pull, commits: pull.commits.filter(({ sha }) => !graph.contains(base ?? "", sha)) };
}
function derive(given, only) {
  const { heads, commitsSince = "" } = given;
  const graph = graphOf(given.commits);
  const facts = { ...given, pulls: given.pulls.map((pull) => withOwnCommits(pull, graph)) };
  const edits = editsOf(facts, graph);
  const builds = versioned(facts.builds);
  const contents = builds.map((build) => ({
    build,
    present: new Set(build.present),
    unknown: new Set(build.unknown)
  }));
  const headOf = (branch) => heads?.branches.find(({ name }) => name === branch)?.sha;
  const newestFirst2 = facts.pulls.toSorted((a, b) => b.at.localeCompare(a.at));
  const bringers = new Map(
    newestFirst2.flatMap(
      ({ number, state, mergeCommit, commits: commits2 }) => state === "merged" ? [mergeCommit, ...commits2.map(identityOf)].map((key) => [key, number]) : []
    )
  );
  function isGivenUp(pull, at) {
    const { branches: branches2, carriers: carriers2 } = waysOf([pull], facts);
    const merges = [pull, ...carriers2.filter(({ state }) => state === "merged")];
    const age = Math.min(
      ...merges.map((one) => Date.parse(heads?.readAt ?? "") - Date.parse(one.at))
    );
    if (!merges.every((one) => graph.get(one === pull ? one.mergeCommit : one.headSha)))
      return false;
    return branches2.every((branch) => {
      const sha = headOf(branch);
      if (!sha) return sha === null && age >= 0;
      const below = carriers2.filter(({ head }) => head === branch);
      const isClosed = below.every(({ state }) => state === "closed") && below.some((one) => one.headSha === sha);
      return isClosed || at(sha) === "absent" && age > LAG_MS;
    });
  }
  function stateOf(pull, before, fix) {
    const [main, base] = [headOf(heads?.defaultBranch), headOf(pull.base)];
    const isInMain = !["absent", "unread"].includes(fix.at(main));
    const head = (isInMain ? main : base) ?? "";
    const presence = fix.at(head);
    const isBuilt = contents.some(({ present }) => present.has(pull.number));
    if (fix.at(main) === "unread" || base && presence === "unread") {
      return isBuilt && before.fate === "merged" ? { ...before, landed: true } : before;
    }
    const changes = fix.editsAt(head).flatMap(({ commit }) => graph.get(commit) ?? []);
    const by = changes.flatMap(
      (one) => bringers.get(one.sha) ?? bringers.get(identityOf(one)) ?? []
    );
    const editedAt = changes.map(({ at }) => at).sort().at(-1);
    const state = {
      ...NEW_FIX,
      endedAt: editedAt ?? null,
      affectedBy: [...new Set(by)].sort((a, b) => a - b)
    };
    const ended = (fate, endedAt) => ({
      ...state,
      fate,
      endedAt: (before.fate === fate ? before.endedAt : null) ?? endedAt ?? pull.at
    });
    if (presence === "reverted") return ended("reverted", editedAt);
    if (before.fate === "reverted" && !isInMain && !base) return before;
    if (pull.state === "closed" && !isBuilt && ["absent", "unread"].includes(presence)) {
      return ended("abandoned", pull.at);
    }
    const isInDefault = pull.base === heads?.defaultBranch;
    if (pull.state === "merged" && !isInMain && !isBuilt && isGivenUp(pull, fix.at)) {
      return ended(isInDefault ? "reverted" : "abandoned", heads?.readAt);
    }
    const doubtfulCommit = fix.doubtAt(head) ?? null;
    return { ...state, fate: "merged", landed: isInMain || isBuilt || isInDefault, doubtfulCommit };
  }
  const fixes = facts.pulls.filter(({ fix, number }) => fix && (!only || only.includes(number)));
  const followed = fixes.filter((pull) => sinceOf(pull, graph) >= commitsSince);
  const states = /* @__PURE__ */ new Map();
  const comparisons = [];
  for (const pull of followed) {
    const { number, state } = pull;
    const own = facts.comparisons.filter((one) => one.number === number);
    const fix = state === "open" ? void 0 : followFix(pull, graph, edits, own);
    const since2 = sinceOf(pull, graph);
    for (const { build, present, unknown } of contents) {
      const presence = !fix || build.at < since2 ? "absent" : fix.at(build.commit);
      if (presence === "present") present.add(number);
      else if (presence !== "unread") present.delete(number);
      if (presence === "doubtful" || presence === "unread" && !present.has(number)) {
        unknown.add(number);
      } else unknown.delete(number);
    }
    states.set(number, fix ? stateOf(pull, pull.fix ?? NEW_FIX, fix) : NEW_FIX);
    comparisons.push(...(fix?.uncompared ?? []).map((sha) => ({ sha, number })));
  }
  const older = fixes.filter((pull) => sinceOf(pull, graph) < commitsSince);
  for (const { build, present } of older.length > 0 ? contents : []) {
    const previous = previousOf(build, builds);
    const had = contents.find((one) => one.build === previous)?.present;
    for (const { number, fix } of older) {
      if (fix?.fate === "merged" && had?.has(number)) present.add(number);
    }
  }
  const [since] = followed.map((pull) => sinceOf(pull, graph)).sort();
  const needed = since ? builds.filter(({ at }) => at >= since) : [];
  const { branches, carriers } = waysOf(followed, facts);
  const isRevert = ({ reverts, commits: commits2 }) => reverts.length > 0 || commits2.some((one) => signsOf(one, facts.repository).reverts.length > 0);
  const commits = [
    ...since ? [...[heads?.defaultBranch, ...branches].map(headOf), ...graph.gaps(since)] : [],
    ...needed.toReversed().map(({ commit }) => commit),
    ...carriers.map(
      ({ state, at, headSha }) => state === "merged" && at >= (since ?? "") && headSha
    ),
    ...followed.map(({ mergeCommit }) => mergeCommit),
    // A revert on any branch may be cherry-picked to one of these.
    ...facts.pulls.map((pull) => since && pull.at >= since && isRevert(pull) && pull.mergeCommit)
  ];
  const wanted = {
    commits: [...new Set(commits)].flatMap((sha) => sha && !graph.get(sha) ? sha : []),
    builds: needed.filter(({ commit }) => !commit).map(({ id }) => id),
    comparisons
  };
  const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
  return {
    states,
    wanted,
    builds: contents.map(({ build, present, unknown }) => ({
      ...build,
      present: ascending(present),
      unknown: ascending(unknown)
    }))
  };
}

// src/tracker/store/stages/facts.ts
import { isDeepStrictEqual } from "node:util";

// src/tracker/store/stages/update-stages.ts
var selectHeld = ({ db, appId }, repositoryId, numbers) => db.selectFrom("changeRequests").where("appId", "=", appId).where("repositoryId", "=", repositoryId).where("number", "in", numbers).orderBy("seq");
function readFamilies(reading, repositoryId, numbers) {
  return selectWork(reading.db).select(["unnamed", "completedAt", "request.landed", "fate", "pull.landed as pullLanded"]).where("rootId", "in", selectHeld(reading, repositoryId, numbers).select("rootId")).orderBy("seq").execute();
}
async function updateStages(writing, repositoryId, numbers) {
  const touched = [];
  for (let start = 0; start < numbers.length; start += BATCH) {
    const members = await readFamilies(writing, repositoryId, numbers.slice(start, start + BATCH));
    const wereInProgress = members.every(({ stage }) => IN_PROGRESS.includes(stage));
    const own = members.map((member) => ({ ...member, stage: stageOf(member) }));
    for (const [index, member] of members.entries()) {
      const { stage } = own[index] ?? member;
      const pieces = stage === "merged" ? [member, ...partsOf(member, own)] : [];
      const last = pieces.sort((a, b) => (a.builtAt ?? "").localeCompare(b.builtAt ?? "")).at(-1);
      const isReleased = pieces.length > 0 && pieces.every(({ builtAt }) => builtAt !== null);
      const built = isReleased ? last : void 0;
      await save(writing, member, {
        stage: built ? "released" : stage,
        landed: Number(stage === "merged" && (member.pullLanded === 1 || !!member.completedAt)),
        releasedIn: stage === "reverted" ? member.releasedIn : built?.builtIn ?? null,
        releasedAt: stage === "reverted" ? member.releasedAt : built?.builtAt ?? null
      });
    }
    const areInProgress = own.every(({ stage }) => IN_PROGRESS.includes(stage));
    if (!wereInProgress || !areInProgress) touched.push(...members.map(({ id }) => id));
  }
  while (touched.length > 0) await markReports(writing, touched.splice(0, BATCH));
}
function stageOf({ number, stage, unnamed, fate }) {
  if (number === null) return stage === "released" ? "merged" : stage;
  return unnamed === 1 ? "abandoned" : fate ?? "in_review";
}
async function save(writing, before, next) {
  const { stage, releasedIn } = next;
  const fields = ["stage", "landed", "releasedIn", "releasedAt"];
  if (fields.every((field) => next[field] === before[field])) return;
  const shows = stage !== before.stage || releasedIn !== before.releasedIn;
  await writing.db.updateTable("changeRequests").set({ ...next, updatedAt: shows ? writing.time : void 0 }).where("id", "=", before.id).execute();
  if (!shows) return;
  await updateCovers(writing, before, stage);
  if (before.stage === "in_review" && !isPart(before)) await endClaims(writing, before.id);
  await addHistory(writing, [
    {
      action: stage === before.stage ? "change_request.version_corrected" : `change_request.${stage}`,
      recordId: before.id,
      details: {
        from: before.stage,
        url: before.pullRequestUrl,
        ...stage === "released" && { releasedIn }
      }
    }
  ]);
}
async function updateCovers({ db }, before, stage) {
  const { id, mergedAt, completedAt } = before;
  const own = db.updateTable("changeRequestFeedback").where("changeRequestId", "=", id);
  if (stage === "reverted") {
    const fixed = db.selectFrom("feedback").select("id").where("status", "=", "fixed");
    await own.set({ marked: 1 }).where("reopenedAt", "is", null).where((eb2) => eb2.exists(fixed.whereRef("id", "=", db.dynamic.ref("feedbackId")))).execute();
  }
  if (!MERGED.includes(stage) || MERGED.includes(before.stage)) return;
  const cleared = own.set({ reopenedAt: null });
  if (before.stage !== "reverted") {
    await cleared.where("reopenedAt", "<=", mergedAt ?? completedAt).execute();
    return;
  }
  await cleared.execute();
  await db.updateTable("changeRequests").set({ reopenedReports: 0 }).where("id", "=", id).execute();
}

// src/tracker/store/stages/facts.ts
var MOST_COMMITS = 2e4;
var isIn = ({ appId, repositoryId }) => ({ appId, repositoryId });
var selectPulls = (within) => within.db.selectFrom("pullRequests").selectAll().where((eb2) => eb2.and(isIn(within)));
var updatePulls = (within, numbers) => within.db.updateTable("pullRequests").where((eb2) => eb2.and(isIn(within))).where("number", "in", numbers);
async function readRepository(within) {
  const query = within.db.selectFrom("repositories").selectAll();
  const row = await query.where((eb2) => eb2.and(isIn(within))).executeTakeFirst();
  const { name = "", heads, sweepCursor = null } = row ?? {};
  return { name, sweepCursor, heads: JSON.parse(heads ?? "null") };
}
async function saveRepository(within, fields) {
  await within.db.insertInto("repositories").values({ ...isIn(within), ...fields }).onConflict((on) => on.columns(["appId", "repositoryId"]).doUpdateSet(fields)).execute();
}
async function readPulls(within) {
  const { db } = within;
  const held = await db.selectFrom("changeRequests").select("number").where((eb2) => eb2.and(isIn(within))).execute();
  const holders = new Set(held.map(({ number }) => number));
  const relations = await db.selectFrom("pullRequestRelations").selectAll().where((eb2) => eb2.and(isIn(within))).execute();
  const targets = (row, kind) => relations.flatMap((one) => one.number === row.number && one.kind === kind ? one.target : []);
  return (await selectPulls(within).orderBy("number").execute()).map((row) => {
    const { number, title, state, head, headSha, mergeCommit, fate, endedAt, doubtfulCommit } = row;
    const affectedBy2 = JSON.parse(row.affectedBy);
    const fix = { fate, landed: row.landed === 1, endedAt, doubtfulCommit, affectedBy: affectedBy2 };
    return {
      row,
      number,
      title,
      state,
      base: row.branch,
      head,
      headSha,
      mergeCommit,
      at: row.mergedAt ?? (state === "open" ? now() : row.updatedAt),
      commits: JSON.parse(row.commits),
      reverts: targets(row, "reverts"),
      copies: targets(row, "copies"),
      fix: holders.has(number) ? fix : void 0
    };
  });
}
var selectCommits = (within) => within.db.selectFrom("commits").select(["sha", "parents", "at", "authoredAt", "message"]).where((eb2) => eb2.and(isIn(within)));
async function readCommits(within) {
  const read = async (query) => (await query.execute()).map((row) => ({
    ...row,
    parents: JSON.parse(row.parents)
  }));
  const commits = await read(selectCommits(within).orderBy("at", "desc").limit(MOST_COMMITS));
  if (commits.length < MOST_COMMITS) return { commits };
  const shas = new Set(commits.map(({ sha }) => sha));
  const older = commits.flatMap(({ parents: parents2 }) => parents2.filter((sha) => !shas.has(sha)));
  const parents = await read(selectCommits(within).where("sha", "in", older));
  return { commits: [...commits, ...parents], commitsSince: commits.at(-2)?.at };
}
async function updateFixes(within, { only, markFixed = false }) {
  const { db, repositoryId } = within;
  const { name: repository, heads } = await readRepository(within);
  const [pulls, builds] = [await readPulls(within), await readBuilds(within, [repositoryId])];
  const query = db.selectFrom("comparisons").select(["sha", "number", "verdict"]);
  const comparisons = await query.where((eb2) => eb2.and(isIn(within))).execute();
  const facts = { repository, heads, pulls, builds, comparisons, ...await readCommits(within) };
  const derived = derive(facts, only);
  const firstBuilds = /* @__PURE__ */ new Map();
  for (const build of derived.builds.toReversed()) {
    const { id, present, unknown } = build;
    present.forEach((number) => firstBuilds.set(number, build));
    const before = builds.find((one) => one.id === id);
    if (isDeepStrictEqual([present, unknown], [before?.present, before?.unknown])) continue;
    await db.updateTable("builds").set({ present: JSON.stringify(present), unknown: JSON.stringify(unknown) }).where((eb2) => eb2.and({ ...isIn(within), id })).execute();
  }
  const [changed, released, outdated] = [[], [], []];
  for (const { number, row, fix } of pulls) {
    if (!fix || only && !only.includes(number)) continue;
    const [state, first] = [derived.states.get(number) ?? fix, firstBuilds.get(number)];
    const next = {
      ...state,
      landed: Number(state.landed),
      affectedBy: JSON.stringify(state.affectedBy),
      releasedIn: first?.name ?? null,
      releasedAt: first?.at ?? null
    };
    if (isDeepStrictEqual({ ...row }, { ...row, ...next })) continue;
    await updatePulls(within, [number]).set(next).execute();
    changed.push(number);
    if (first && !row.releasedAt) released.push(number);
    if (state.fate !== fix.fate) outdated.push(number, ...state.affectedBy);
    outdated.push(...state.affectedBy.filter((one) => !fix.affectedBy.includes(one)));
  }
  if (outdated.length > 0) await updatePulls(within, outdated).set({ isOutdated: 1 }).execute();
  if (markFixed) await allowMarking(within, repositoryId, released, { withOlderLinks: false });
  await updateStages(within, repositoryId, changed);
  return derived.wanted;
}

// src/tracker/store/operations/history.ts
async function getHistory(reading, query) {
  const { repositoryId } = query;
  const within = { ...reading, repositoryId };
  const { heads, sweepCursor } = await readRepository(within);
  const pulls = await readPulls(within);
  const fixes = pulls.filter(({ fix }) => fix);
  const unreleased = fixes.filter(({ row }) => row.fate === "merged" && !row.releasedAt);
  const builds = await readBuilds(reading, [repositoryId]);
  const because = (why, some) => some.map(({ number }) => ({ number, why }));
  return {
    heads,
    sweepCursor,
    branches: waysOf(fixes, { pulls, heads }).branches,
    builds: builds.map(({ id, name, tag, tagObject, commit, at, ...flags }) => ({
      id,
      name,
      tag,
      tagObject,
      commit,
      at,
      isPrerelease: flags.isPrerelease,
      isRelease: flags.isRelease,
      isWithdrawn: flags.isWithdrawn
    })),
    unreleasedSince: unreleased.map(({ at }) => at).sort()[0] ?? null,
    pullRequests: [
      ...because(
        "open",
        fixes.filter(({ state }) => state === "open")
      ),
      ...because("unrecorded", await unrecordedLinks(reading, query.repository)),
      ...because(
        "outdated",
        pulls.filter(({ row }) => row.isOutdated === 1)
      )
    ],
    mentionsFix: isAboutFix(query.mentions, { pulls, heads }),
    lists: query.lists.length > 0 ? await listsOf(reading, query) : []
  };
}
async function unrecordedLinks({ db, appId }, repository) {
  const prefix = `https://github.com/${repository}/pull/`;
  const rows = await db.selectFrom("changeRequests").select("pullRequestUrl").distinct().where("appId", "=", appId).where("repositoryId", "is", null).where(sql`substr("pullRequestUrl", 1, ${sql.lit(prefix.length)})`, "=", prefix).execute();
  return rows.map((row) => ({ number: Number(row.pullRequestUrl?.slice(prefix.length)) }));
}
async function listsOf(reading, { repositoryId, lists }) {
  const all = lists.length > 0 ? await listBuilds(reading) : [];
  const builds = all.filter((one) => one.repositoryId === repositoryId);
  const shown = (fixes) => fixes.map(({ id, title, pullRequestUrl }) => ({ id, title, pullRequestUrl }));
  const found = [];
  for (const { id, since } of lists) {
    const [build, other] = [id, since].map((wanted) => builds.find((one) => one.id === wanted));
    if (!build) continue;
    const { previous, fixed, takenBack, unknown } = await buildListOf(
      reading,
      build,
      builds,
      other
    );
    const fixes = { fixed: shown(fixed), takenBack: shown(takenBack), unknown: shown(unknown) };
    found.push({ id, previous: previous?.name ?? null, ...fixes });
  }
  return found;
}
async function recordHistory(writing, facts) {
  const { repositoryId, repository: name, sweepCursor, commits, comparisons } = facts;
  const within = { ...writing, repositoryId };
  const { db } = writing;
  const stored2 = await readRepository(within);
  const isNewer = facts.heads && facts.heads.readAt >= (stored2.heads?.readAt ?? "");
  const heads = isNewer ? JSON.stringify(facts.heads) : void 0;
  await saveRepository(within, { name, heads, sweepCursor });
  if (commits.length > 0) {
    const rows = commits.map((one) => ({
      ...isIn(within),
      ...one,
      parents: JSON.stringify(one.parents)
    }));
    await db.insertInto("commits").values(rows).onConflict((on) => on.doNothing()).execute();
  }
  if (comparisons.length > 0) {
    const rows = comparisons.map((one) => ({ ...isIn(within), ...one }));
    await db.insertInto("comparisons").values(rows).onConflict((on) => on.doNothing()).execute();
  }
  for (const { isPrerelease, isRelease, isWithdrawn, ...build } of facts.builds) {
    const fields = {
      ...build,
      isPrerelease: +isPrerelease,
      isRelease: +isRelease,
      isWithdrawn: +isWithdrawn
    };
    await db.insertInto("builds").values({ ...isIn(within), ...fields, present: "[]", unknown: "[]" }).onConflict((on) => on.columns(["appId", "repositoryId", "id"]).doUpdateSet(fields)).execute();
  }
  const markRefused = facts.markFixed && !may(writing, "feedback:write");
  const wanted = await updateFixes(within, { markFixed: facts.markFixed && !markRefused });
  return {
    markRefused,
    wanted: {
      commits: wanted.commits.slice(0, MOST_ITEMS),
      builds: wanted.builds.slice(0, MOST_ITEMS),
      comparisons: wanted.comparisons.slice(0, MOST_ITEMS)
    }
  };
}

// src/tracker/store/reports/questions.ts
var selectUnanswered = (db) => db.selectFrom("questions").where("replyId", "is", null);
function selectAwaitingAnswer(db) {
  const since = new Date(Date.now() - QUESTION_HOLDS_DAYS * 864e5).toISOString();
  return selectUnanswered(db).select("feedbackId").where("askedAt", ">", since);
}
async function questionsOn(db, ids) {
  if (ids.length === 0) return [];
  return db.selectFrom("questions").leftJoin("testerReplies", "testerReplies.id", "replyId").select(["questions.feedbackId", "questions.text", "askedAt", "testerReplies.text as answer"]).where("questions.feedbackId", "in", ids).orderBy("questions.seq").execute();
}
var unanswered = (questions) => questions.filter(({ answer }) => answer === null).map(({ text }) => text);
function questionsField(all, id) {
  const questions = all.filter(({ feedbackId }) => feedbackId === id).slice(-2).map(({ text, askedAt, answer }) => ({
    text: shorten(text, 300),
    askedAt,
    answer: answer && shorten(answer, 1e3)
  }));
  return questions.length > 0 ? { questions } : {};
}
async function ask(writing, feedbackId, text) {
  const { db, actor: author, time } = writing;
  if (unanswered(await questionsOn(db, [feedbackId])).includes(text)) return;
  await db.insertInto("questions").values({ feedbackId, text, askedAt: time }).execute();
  const note = `Question to the tester.
${text}`;
  await addNotes(db, [{ feedbackId, author, createdAt: time, text: note }]);
  await addHistory(writing, [{ action: "feedback.noted", recordId: feedbackId }]);
}

// src/core/fixes/tester.ts
var NO_UPDATE = { fixedIn: null, orLater: false, isPrereleaseOnly: false };
var IDLE_MS = 90 * 864e5;
var isSame = (theirs) => (build) => compareVersions(theirs, build.version) === 0;
var timesOf = (series) => series.map(({ at }) => Date.parse(at));
function seriesFor(builds, theirs) {
  const keyOf = ({ repositoryId, version }) => `${repositoryId} ${version.series}`;
  const all = [...new Set(builds.map(keyOf))].map(
    (key) => builds.filter((build) => keyOf(build) === key).sort(byVersion)
  );
  const current = all.flatMap((series) => {
    const key = series.map(keyOf)[0] ?? "";
    const next = all.filter(
      (other) => key.endsWith("|") && other.every((build) => keyOf(build).startsWith(key)) && Math.min(...timesOf(other)) > Math.max(...timesOf(series))
    );
    return next.length > 0 ? next.map((other) => [...series, ...other]) : [series];
  });
  const newest = Math.max(...timesOf(builds));
  const clues = [
    ({ version }) => theirs?.series !== "|" && version.series === theirs?.series,
    (build) => !!theirs && isSame(theirs)(build),
    ({ version }) => version.major === theirs?.major,
    ({ isPrerelease }) => !isPrerelease,
    ({ at }) => Date.parse(at) > newest - IDLE_MS
  ];
  return clues.reduce((left, clue) => {
    const fitting = left.filter((series) => series.some(clue));
    return fitting.length > 0 ? fitting : left;
  }, current);
}
function hasFixIn(series, theirs) {
  if (!theirs) return void 0;
  const same = series.filter(isSame(theirs));
  if (same.length > 0) return agreed(same.map(({ hasFix }) => hasFix));
  const orders = series.map(({ version }) => compareVersions(theirs, version) ?? NaN);
  if (orders.every(Number.isNaN)) return void 0;
  if (orders.every((order) => order > 0)) return true;
  const below = series[orders.findLastIndex((order) => order > 0)];
  return below ? below.hasFix : false;
}
var agreed = (answers) => new Set(answers).size === 1 ? answers[0] : void 0;
function testerHasFix(builds, appVersion) {
  if (builds.length === 0) return void 0;
  if (builds.every(({ hasFix }) => hasFix === false)) return false;
  const theirs = parseVersion(appVersion);
  return agreed(seriesFor(builds, theirs).map((series) => hasFixIn(series, theirs)));
}
function updateIn(series, theirs) {
  const same = theirs ? series.filter(isSame(theirs)) : [];
  const runsPrereleases = same.length > 0 ? same.every((one) => one.isPrerelease) : theirs?.isPrerelease;
  const lowest = same.some(({ hasFix }) => !hasFix) ? 0 : 1;
  const above = series.filter(
    ({ version }) => !theirs || (compareVersions(version, theirs) ?? 1) >= lowest
  );
  const reachable = above.filter(({ isPrerelease }) => runsPrereleases === true || !isPrerelease);
  const first = [...reachable, ...above].find(({ hasFix }) => hasFix);
  if (!first) return void 0;
  const isPrereleaseOnly = !reachable.includes(first);
  const later = reachable.slice(reachable.indexOf(first));
  const orLater = !isPrereleaseOnly && later.every(({ hasFix }) => hasFix);
  return { fixedIn: first.version.label, orLater, isPrereleaseOnly };
}
function adviceFor(builds, appVersion) {
  const theirs = parseVersion(appVersion);
  const updates = seriesFor(builds, theirs).map((series) => updateIn(series, theirs));
  const isOnItsWay = updates.length > 0 && !updates.some(Boolean) && (testerHasFix(builds, appVersion) === false || !builds.some(({ hasFix }) => hasFix));
  const isAgreed = agreed(updates.map((one) => one?.fixedIn)) !== void 0;
  const update = updates.find((one) => !one?.orLater) ?? updates[0];
  return { isOnItsWay, update: isAgreed && update || NO_UPDATE };
}

// src/tracker/store/reports/progress.ts
async function lastVersion({ db }, id) {
  const reply = await db.selectFrom("testerReplies").select("appVersion").where((eb2) => eb2.and({ feedbackId: id, answer: "stillHappens" })).where("appVersion", "!=", "").orderBy("seq", "desc").executeTakeFirst();
  const report = db.selectFrom("feedback").select("appVersion").where("id", "=", id);
  return (reply ?? await report.executeTakeFirstOrThrow()).appVersion;
}
async function progressOf(reading, report) {
  const { status } = report;
  if (status === "closed") return { step: "closed", ...NO_UPDATE };
  const attempts = await attemptsOn(reading.db, [report]);
  const isFixed = status === "fixed" || settle(attempts).isFixed;
  const builds = isFixed ? await offeredBuilds(reading, attempts) : [];
  if (builds.length > 0) {
    const { isOnItsWay, update } = adviceFor(builds, await lastVersion(reading, report.id));
    return { step: isOnItsWay ? "onItsWay" : "fixed", ...update };
  }
  const isBeingFixed = attempts.some(({ live }) => live);
  return {
    step: status === "fixed" ? "fixed" : isBeingFixed ? "beingFixed" : "received",
    ...NO_UPDATE
  };
}
async function withProgress(reading, reports) {
  const all = [];
  for (const report of reports)
    all.push({ ...report, progress: await progressOf(reading, report) });
  return all;
}
async function buildHasFix(reading, report, appVersion) {
  const attempts = await attemptsOn(reading.db, [report]);
  return testerHasFix(await offeredBuilds(reading, attempts), appVersion);
}

// src/tracker/store/reports/tester-replies.ts
var repliesTo = ({ db }, feedbackId) => db.selectFrom("testerReplies").select(["id", "answer", "appVersion", "text", "createdAt"]).where("feedbackId", "=", feedbackId).orderBy("seq").execute();
async function lastStillHappens(db, reports) {
  const ids = reports.map(({ id }) => id);
  const latest = db.selectFrom("testerReplies").innerJoin(selectGroups(db, ids), "memberId", "feedbackId").select(["reportId", (eb2) => eb2.fn.max("seq").as("seq")]).where("answer", "=", "stillHappens").groupBy("reportId");
  const query = db.selectFrom("testerReplies").innerJoin(latest.as("latest"), "latest.seq", "testerReplies.seq").select(["reportId as feedbackId", "appVersion", "text", "createdAt"]);
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(
    rows.map(({ feedbackId, appVersion, text, createdAt }) => [
      feedbackId,
      { stillHappens: { appVersion, text: shorten(text, 1e3), createdAt } }
    ])
  );
}
var testerAttachments = (reading, feedbackId) => selectAttachments(reading).where("feedbackId", "=", feedbackId).where("addedBy", "=", "tester").execute();
var selectUnread = ({ db, appId }) => db.selectFrom("feedback").select(["id", "title", "unreadSince"]).where("appId", "=", appId).where("unreadSince", "is not", null).$narrowType();
async function unreadAmong(db, ids) {
  const query = db.selectFrom("feedback").select("id").where("id", "in", ids).where("unreadSince", "is not", null);
  return ids.length > 0 ? (await query.execute()).map(({ id }) => id) : [];
}
async function markRead(db, id) {
  if ((await unreadAmong(db, [id])).length === 0) return;
  await inPassing(
    db.updateTable("feedback").set({ unreadSince: null }).where("id", "=", id).execute()
  );
}
async function addReply(writing, feedbackId, sent) {
  const { db, actor: author, time: createdAt } = writing;
  const { reply, attachments, nonce } = sent;
  const history = await historyOf(writing, [feedbackId]);
  const since = history.findLast(({ actor }) => actor !== author)?.position;
  const digest = hashSecret(
    JSON.stringify([feedbackId, nonce, since, reply, attachments.map(digestOf)])
  );
  const earlier = await repliesTo(writing, feedbackId);
  if (earlier.at(-1)?.id.startsWith(digest)) return;
  const id = `${digest} ${earlier.length}`;
  if (earlier.length >= MOST_REPLIES) {
    throw new Failure("conflict", `A report takes ${MOST_REPLIES} replies. Send a new report.`);
  }
  await db.insertInto("testerReplies").values({ ...reply, id, feedbackId, createdAt }).execute();
  await db.updateTable("questions").set({ replyId: id }).where("feedbackId", "=", feedbackId).where("replyId", "is", null).execute();
  await db.updateTable("feedback").set((eb2) => ({
    repliedAt: createdAt,
    unreadSince: eb2.fn.coalesce("unreadSince", eb2.val(createdAt))
  })).where("id", "=", feedbackId).execute();
  for (const file of attachments) await insertAttachment(writing, feedbackId, file);
  await addNotes(db, [{ feedbackId, author, createdAt, text: noteOf(sent) }]);
  const details = { answer: reply.answer };
  await addHistory(writing, [{ action: "feedback.replied", recordId: feedbackId, details }]);
  if (reply.answer !== "stillHappens") return;
  const report = await findFeedback(writing, feedbackId);
  const hasFix = await buildHasFix(writing, report, reply.appVersion);
  if (hasFix !== false || report.status === "closed") await reopen(writing, report, details);
}
var HEADLINES = { detail: "More detail", works: "Works now", stillHappens: "Still happens" };
function noteOf({ reply: { answer, appVersion, text }, attachments }) {
  const version = appVersion && ` in version ${oneLine(appVersion)}`;
  const kinds = new Set(attachments.map(({ logName }) => logName ? "logs" : "screenshots"));
  const see = kinds.size > 0 ? ` (see the ${[...kinds].join(" and ")})` : "";
  return `${HEADLINES[answer]}${version}${see}.
${text}`.trimEnd();
}

// src/tracker/store/operations/list-unclaimed-feedback.ts
var originalOr = (column) => sql`coalesce(${sql.ref("duplicates.originalId")}, ${sql.ref(column)})`;
var selectClaimed = (db) => selectActiveClaims(db).leftJoin("duplicates", "duplicates.feedbackId", "claims.feedbackId").select(originalOr("claims.feedbackId").as("id"));
var coveredOriginal = originalOr("changeRequestFeedback.feedbackId");
var selectMergedOnce = (db) => selectAttempts(db).leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId").select(coveredOriginal.as("id")).where("stage", "in", ["merged", "released", "reverted"]);
function wantsFix({ db, follows }) {
  const eb2 = expressionBuilder();
  const isUnresolved2 = eb2("feedback.status", "in", UNRESOLVED_STATUSES);
  if (!follows) return isUnresolved2;
  const withUnresolvedDuplicate = db.selectFrom("duplicates").innerJoin("feedback as duplicate", "duplicate.id", "feedbackId").select("originalId").where("duplicate.status", "in", UNRESOLVED_STATUSES);
  const lastReverted = selectMergedOnce(db).groupBy(coveredOriginal).having(sql`max(seq) = max(case when stage = 'reverted' then seq end)`);
  return eb2.or([
    isUnresolved2,
    eb2("feedback.id", "in", withUnresolvedDuplicate),
    eb2("feedback.status", "=", "fixed").and("feedback.id", "in", lastReverted)
  ]);
}
function selectUnclaimed(reading, filter) {
  const { db, appId } = reading;
  const report = sql.ref("feedback.id");
  const live = selectAttempts(db).select("position").where(isLive);
  const onItself = live.where("feedbackId", "=", report);
  const onDuplicate = live.innerJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId").where("originalId", "=", report);
  return selectFeedback(db, appId, filter).where(wantsFix(reading)).where((eb2) => eb2.not(eb2.exists(onItself))).where((eb2) => eb2.not(eb2.exists(onDuplicate))).where((eb2) => eb2.not(isDuplicate)).where("id", "not in", selectClaimed(db)).where("id", "not in", selectAwaitingAnswer(db));
}
function byNeed({ db, appId }, query) {
  const reopened = db.selectFrom("history").select("recordId").where("appId", "=", appId).where("action", "=", "feedback.reopened");
  const duplicates = db.selectFrom("duplicates").select((eb2) => eb2.fn.countAll().as("count")).where("originalId", "=", sql.ref("feedback.id"));
  return query.orderBy((eb2) => eb2("id", "in", reopened).or("id", "in", selectMergedOnce(db)), "desc").orderBy((eb2) => eb2("status", "=", "confirmed"), "desc").orderBy(duplicates, "desc");
}
function selectWaiting(reading) {
  const { db } = reading;
  const covers = db.selectFrom("changeRequestFeedback").select("position").where("changeRequestId", "=", sql.ref("changeRequests.id"));
  const unresolved = covers.innerJoin("feedback", "feedback.id", "feedbackId").where(wantsFix(reading));
  const claimed = covers.leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId").where(coveredOriginal, "in", selectClaimed(db));
  return selectChangeRequests(reading).where("stage", "=", "waiting").where((eb2) => eb2("draftAt", "is", null).or("draftAt", "<=", draftsSince())).where((eb2) => eb2.exists(unresolved)).where((eb2) => eb2.not(eb2.exists(claimed)));
}
var WAITING_BYTES = 8e3;
async function waitingPage(reading, range) {
  const { rows, page } = await newestFirst(selectWaiting(reading), range);
  const records = await toRecords(reading.db, rows);
  const all = records.map(({ id, title, issueIds }) => ({ id, title, issueIds }));
  const shown = firstThatFit(all, WAITING_BYTES);
  const error = `too_large: Some of this page are left out. Read on at offset ${range.offset + shown.length}.`;
  return {
    fields: { waitingChangeRequests: shown, waitingTotal: page.total },
    warnings: shown.length < all.length ? [{ source: "waitingChangeRequests", error }] : []
  };
}
async function attachmentCounts(db, ids) {
  const query = db.selectFrom("screenshots").innerJoin(selectGroups(db, ids), "memberId", "feedbackId").select(({ fn }) => [
    "reportId",
    fn.countAll().as("all"),
    fn.count("logName").as("logs")
  ]).groupBy("reportId");
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(
    rows.map(({ reportId, all, logs }) => [reportId, { screenshots: all - logs, logs }])
  );
}
var MOST_CLAIMS = 10;
var latestClaims = ({ db, appId }) => selectActiveClaims(db).innerJoin("feedback", "feedback.id", "feedbackId").select(["feedbackId as issueId", "title", "expiresAt"]).where("appId", "=", appId).orderBy("expiresAt", "desc").limit(MOST_CLAIMS).execute();
var ROOM_FOR_NOTES2 = { bytes: 2e3, longest: 500 };
async function listUnclaimedFeedback(reading, filter) {
  const { db } = reading;
  const { rows, page } = await newestFirst(
    byNeed(reading, selectUnclaimed(reading, filter)),
    filter
  );
  const waiting = await waitingPage(reading, filter);
  const ids = rows.map(({ id }) => id);
  const attempts = await attemptsOn(db, rows);
  const replies = await lastStillHappens(db, rows);
  const questions = await questionsOn(db, ids);
  const counts = await duplicateCounts(db, ids);
  const attached = await attachmentCounts(db, ids);
  const claims = await latestClaims(reading);
  const allNotes = await groupNotes(db, ids);
  const described = await Promise.all(
    rows.map(async (report) => {
      const { id } = report;
      const earlierAttempts = attempts.filter(({ feedbackId }) => feedbackId === id).map(summaryOf);
      const own = allNotes.filter(({ reportId }) => reportId === id);
      const { notes, warnings } = await newestNotes(db, own, ROOM_FOR_NOTES2);
      const offered = {
        ...report,
        duplicates: counts.get(id) ?? 0,
        ...attached.get(id),
        ...earlierAttempts.length > 0 && { earlierAttempts },
        ...notes.length > 0 && { notes },
        ...replies.get(id),
        ...questionsField(questions, id)
      };
      return { offered, warnings };
    })
  );
  return withReportsThatFit(
    { ...page, ...waiting.fields, ...claims.length > 0 && { claims } },
    described.map(({ offered }) => offered),
    [...new Set([waiting, ...described].flatMap(({ warnings }) => warnings))]
  );
}

// src/tracker/store/stages/links.ts
import { randomUUID as randomUUID4 } from "node:crypto";
var ownSteps = (writing, pull, { by: linkedBy }) => ({
  attach: (id) => attach(writing, id, { ...pull, linkedBy }),
  file: (fields, family) => insertChangeRequest(writing, { ...fields, clientRequestId: randomUUID4() }, family)
});
async function holdByUrl({ db, appId }, { url, formerUrls, repositoryId }, number) {
  await db.updateTable("changeRequests").set({ repositoryId, number }).where("pullRequestUrl", "in", [url, ...formerUrls]).where("appId", "=", appId).where("repositoryId", "is", null).execute();
}
async function makeLink(reading, pull, { changeRequestId, followUp }, steps) {
  const linked = (heldAs) => ({ changeRequestId, outcome: "linked", heldAs });
  const refused = (outcome) => ({
    changeRequestId,
    outcome,
    heldAs: null
  });
  const named = await reading.db.selectFrom("changeRequests").select(["rootId", "followUpKind", "stage"]).where("appId", "=", reading.appId).where("id", "=", changeRequestId).executeTakeFirst();
  if (!named) return refused("not_found");
  const { rootId } = named;
  const asPart = followUp === "part" || isPart(named);
  const held = await selectHeld(reading, pull.repositoryId, [pull.number]).select(["id", "followUpKind"]).where("rootId", "=", rootId).execute();
  const same = held.find((one) => isPart(one) === asPart);
  if (same) return linked(same.id);
  if (named.stage === "withdrawn") return refused("conflict");
  const attachTo = async (id) => await steps.attach(id) ? linked(id) : refused("conflict");
  if (!followUp) return attachTo(changeRequestId);
  if (!may(reading, "work-items:read")) return refused("forbidden");
  const original = await findChangeRequest(reading, changeRequestId);
  const isReplaced = original.followUps.some(({ followUpKind }) => followUpKind === "replacement");
  if (followUp === "replacement" && isReplaced) return refused("conflict");
  const { title, instructions, acceptanceCriteria, issueIds } = original;
  const family = {
    followUpOf: changeRequestId,
    followUpKind: asPart ? "part" : followUp,
    rootId
  };
  return attachTo(await steps.file({ title, instructions, acceptanceCriteria, issueIds }, family));
}

// src/tracker/store/stages/naming.ts
async function updateNaming(writing, seen) {
  const { named, isMerged, isLate, justLinked } = seen;
  const held = await selectHeld(writing, seen.repositoryId, [seen.number]).select(["id", "rootId", "followUpKind", "linkedBy", "unnamed", "namingIsFinal"]).execute();
  if (held.length === 0) return;
  const roots = await rootsOf(writing, [...named.references, ...named.parts, ...named.commanded]);
  for (const request of held) {
    const isIn2 = (ids) => ids.some((id) => roots.get(id) === request.rootId);
    const inBody = isIn2(named.references) || isPart(request) && isIn2(named.parts);
    let { linkedBy, unnamed, namingIsFinal } = request;
    if (!isPart(request) && isIn2(named.commanded)) [linkedBy, unnamed] = ["command", 0];
    if (namingIsFinal === 0 && (isMerged || !isLate)) {
      linkedBy ??= inBody || named.recorded.includes(request.id) ? "body" : "tool";
      if (linkedBy === "body") unnamed = Number(!inBody && !justLinked.includes(request.id));
      namingIsFinal = Number(isMerged);
    }
    const next = { linkedBy, unnamed, namingIsFinal };
    if (Object.entries(next).every(([name, value]) => request[name] === value))
      continue;
    await writing.db.updateTable("changeRequests").set(next).where("id", "=", request.id).execute();
  }
}
async function rootsOf({ db }, ids) {
  if (ids.length === 0) return /* @__PURE__ */ new Map();
  const rows = await db.selectFrom("changeRequests").select(["id", "rootId"]).where("id", "in", ids).execute();
  return new Map(rows.map(({ id, rootId }) => [id, rootId]));
}

// src/tracker/store/operations/record-pull-request.ts
var FRESH_MS = 10 * 6e4;
async function recordPullRequest(writing, seen) {
  const { url, repositoryId, merge, named } = seen;
  const { owner, repo, number } = parsePullRequestUrl(url);
  const repository = `${owner}/${repo}`;
  const within = { ...writing, repositoryId };
  await holdByUrl(writing, seen, number);
  const before = await selectHeld(writing, repositoryId, [number]).select("id").execute();
  const links = [];
  const pull = { pullRequestUrl: url, repositoryId, number };
  for (const link of seen.links)
    links.push(await makeLink(writing, pull, link, ownSteps(writing, pull, link)));
  const justLinked = links.flatMap(
    ({ heldAs }) => heldAs && !before.some(({ id }) => id === heldAs) ? [heldAs] : []
  );
  const holds = before.length + justLinked.length > 0;
  const isLate = await savePull(within, { repository, number }, seen);
  if (!isLate) await saveDrafts(writing, seen);
  if (named && holds) {
    const naming = { repositoryId, number, named, isMerged: !!merge, isLate, justLinked };
    await updateNaming(writing, naming);
  }
  if (holds && seen.markFixed && may(writing, "feedback:write")) {
    await allowMarking(writing, repositoryId, [number], { withOlderLinks: !seen.old });
  }
  const needsHistory = seen.state !== "open" && await weigh(within, { repository, number, holds }, seen);
  if (holds) await updateStages(writing, repositoryId, [number]);
  if (seen.commits) {
    const query = writing.db.updateTable("pullRequests").set({ isOutdated: 0 });
    await query.where((eb2) => eb2.and({ ...isIn(within), number })).execute();
  }
  return {
    links,
    needsHistory,
    changeRequests: holds ? await heldBy(within, number) : [],
    affected: merge ? await affectedBy(within, number) : []
  };
}
async function savePull(within, key, seen) {
  const { state, updatedAt, readAt, title, base, head, merge, commits } = seen;
  const { db } = within;
  const { number } = key;
  const stored2 = await selectPulls(within).where("number", "=", number).executeTakeFirst();
  const isLate = !!stored2 && (state === "merged" === (stored2.state === "merged") ? updatedAt + readAt < stored2.updatedAt + stored2.readAt : stored2.state === "merged");
  const fix = {
    fate: { open: null, closed: "abandoned", merged: "merged" }[state],
    landed: Number(!!merge && base === seen.defaultBranch),
    endedAt: state === "closed" ? updatedAt : null,
    releasedIn: null,
    releasedAt: null
  };
  const fields = {
    ...key,
    state,
    updatedAt,
    readAt,
    title,
    branch: base,
    head: head?.branch ?? null,
    headSha: head?.sha ?? null,
    mergeCommit: merge?.commit ?? null,
    mergedAt: merge?.at ?? null,
    commits: commits && JSON.stringify(commits)
  };
  const changes = isLate ? { number, commits: state === stored2.state ? fields.commits : void 0 } : { ...fields, ...state !== stored2?.state && fix };
  await db.insertInto("pullRequests").values({ ...isIn(within), ...fields, ...fix }).onConflict((on) => on.columns(["appId", "repositoryId", "number"]).doUpdateSet(changes)).execute();
  if (!stored2) await saveRepository(within, { name: key.repository });
  const relations = ["reverts", "copies"].flatMap(
    (kind) => seen[kind].flatMap(
      (target) => target === number ? [] : { ...isIn(within), number, kind, target }
    )
  );
  if (merge && relations.length > 0) {
    const query = db.insertInto("pullRequestRelations").values(relations);
    await query.onConflict((on) => on.doNothing()).execute();
  }
  return isLate;
}
async function saveDrafts({ db, appId }, { url, drafts, updatedAt }) {
  const requests = db.updateTable("changeRequests").where("appId", "=", appId);
  await requests.set({ draftUrl: null, draftAt: null }).where("draftUrl", "=", url).execute();
  if (drafts.length === 0) return;
  await requests.set({ draftUrl: url, draftAt: updatedAt }).where("id", "in", drafts).execute();
}
async function weigh(within, { repository, number, holds }, { title, base, head, defaultBranch, merge, commits = [], reverts, copies }) {
  const { heads } = await readRepository(within);
  if (!heads && holds && merge) return true;
  const others = (await readPulls(within)).filter((pull) => pull.number !== number);
  const facts = { pulls: others, heads };
  const mentions = [
    ...mentionsOf([{ sha: merge?.commit ?? "", message: title }, ...commits], repository),
    ...[...reverts, ...copies].map((target) => `#${target}`)
  ];
  const { branches } = waysOf(
    others.filter(({ fix }) => fix),
    facts
  );
  const isBelow = !!head && head.branch !== defaultBranch && branches.includes(head.branch);
  const movesOthers = isBelow || !!merge && isAboutFix(mentions, facts);
  const isRead = !merge || await selectCommits(within).where("sha", "=", merge.commit).executeTakeFirst();
  if (heads && isRead && (holds || movesOthers)) {
    await updateFixes(within, { only: movesOthers ? void 0 : [number] });
  }
  const isPlain = base === defaultBranch && Date.now() - Date.parse(merge?.at ?? "") < FRESH_MS;
  return movesOthers || holds && !!merge && !(heads && isPlain);
}
async function heldBy(within, number) {
  const rows = await selectChangeRequests(within).select(["rootId", "marksReports", "unnamed"]).where((eb2) => eb2.and({ repositoryId: within.repositoryId, number })).orderBy("seq").execute();
  const records = await toRecords(within.db, rows);
  const marking = records.filter(({ marksReports }) => marksReports === 1);
  const reports = marking.flatMap(({ issueIds }) => issueIds.map((id) => ({ id })));
  const attempts = await attemptsOn(within.db, reports);
  const isSettled = (issueId) => {
    const own = attempts.filter(({ feedbackId }) => feedbackId === issueId);
    return settle(own.map((one) => ({ ...one, isReopened: false }))).isFixed;
  };
  return records.map(({ marksReports, unnamed, ...record }) => ({
    ...record,
    marksReports: marksReports === 1,
    isUnnamed: unnamed === 1,
    fixesReports: record.issueIds.every(isSettled)
  }));
}
async function affectedBy(within, number) {
  const rows = await selectPulls(within).where("affectedBy", "like", `%${number}%`).execute();
  const numbers = rows.flatMap(
    (row) => JSON.parse(row.affectedBy).includes(number) ? row.number : []
  );
  if (numbers.length === 0) return [];
  return selectHeld(within, within.repositoryId, numbers).select(["id", "stage", "pullRequestUrl", "reopenedReports"]).execute();
}

// node_modules/stemmer/index.js
var step2list = {
  ational: "ate",
  tional: "tion",
  enci: "ence",
  anci: "ance",
  izer: "ize",
  bli: "ble",
  alli: "al",
  entli: "ent",
  eli: "e",
  ousli: "ous",
  ization: "ize",
  ation: "ate",
  ator: "ate",
  alism: "al",
  iveness: "ive",
  fulness: "ful",
  ousness: "ous",
  aliti: "al",
  iviti: "ive",
  biliti: "ble",
  logi: "log"
};
var step3list = {
  icate: "ic",
  ative: "",
  alize: "al",
  iciti: "ic",
  ical: "ic",
  ful: "",
  ness: ""
};
var consonant = "[^aeiou]";
var vowel = "[aeiouy]";
var consonants = "(" + consonant + "[^aeiouy]*)";
var vowels = "(" + vowel + "[aeiou]*)";
var gt0 = new RegExp("^" + consonants + "?" + vowels + consonants);
var eq1 = new RegExp(
  "^" + consonants + "?" + vowels + consonants + vowels + "?$"
);
var gt1 = new RegExp("^" + consonants + "?(" + vowels + consonants + "){2,}");
var vowelInStem = new RegExp("^" + consonants + "?" + vowel);
var consonantLike = new RegExp("^" + consonants + vowel + "[^aeiouwxy]$");
var sfxLl = /ll$/;
var sfxE = /^(.+?)e$/;
var sfxY = /^(.+?)y$/;
var sfxIon = /^(.+?(s|t))(ion)$/;
var sfxEdOrIng = /^(.+?)(ed|ing)$/;
var sfxAtOrBlOrIz = /(at|bl|iz)$/;
var sfxEED = /^(.+?)eed$/;
var sfxS = /^.+?[^s]s$/;
var sfxSsesOrIes = /^.+?(ss|i)es$/;
var sfxMultiConsonantLike = /([^aeiouylsz])\1$/;
var step2 = /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/;
var step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/;
var step4 = /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;
function stemmer(value) {
  let result = String(value).toLowerCase();
  if (result.length < 3) {
    return result;
  }
  let firstCharacterWasLowerCaseY = false;
  if (result.codePointAt(0) === 121) {
    firstCharacterWasLowerCaseY = true;
    result = "Y" + result.slice(1);
  }
  if (sfxSsesOrIes.test(result)) {
    result = result.slice(0, -2);
  } else if (sfxS.test(result)) {
    result = result.slice(0, -1);
  }
  let match;
  if (match = sfxEED.exec(result)) {
    if (gt0.test(match[1])) {
      result = result.slice(0, -1);
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1];
    if (sfxAtOrBlOrIz.test(result)) {
      result += "e";
    } else if (sfxMultiConsonantLike.test(result)) {
      result = result.slice(0, -1);
    } else if (consonantLike.test(result)) {
      result += "e";
    }
  }
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1] + "i";
  }
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]];
  }
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]];
  }
  if (match = step4.exec(result)) {
    if (gt1.test(match[1])) {
      result = match[1];
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1];
  }
  if ((match = sfxE.exec(result)) && (gt1.test(match[1]) || eq1.test(match[1]) && !consonantLike.test(match[1]))) {
    result = match[1];
  }
  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1);
  }
  if (firstCharacterWasLowerCaseY) {
    result = "y" + result.slice(1);
  }
  return result;
}

// src/core/search/terms.ts
var IGNORED = /['‘’ʼ´′＇\p{Default_Ignorable_Code_Point}]/gu;
var normalize = (text) => text.replace(IGNORED, "").normalize("NFKC");
var fold = (text) => normalize(text).toUpperCase().toLowerCase().replaceAll("\u03C2", "\u03C3");
var searchedWords = (search) => [...new Set(fold(search).match(/\S+/g))];
var CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
var IS_CJK = new RegExp(`^[${CJK}]`, "u");
var RUN = new RegExp(
  String.raw`[${CJK}]+|(?:(?![${CJK}])[\p{L}\p{N}\p{M}]|(?<=\d)\.(?=\d))+`,
  "gu"
);
var CAMEL_CASE = new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "u");
var LONGEST_TERM = 60;
var RANKED_LENGTH = 4e3;
var TITLE_WEIGHT = 3;
var KEPT_CHARACTERS = 3e5;
var STOP_WORDS = new Set(
  `a an and ar as at be but by for from i if in is it my not of on or that the then thi to wa when with
   \uB2C8\uB2E4 \uC2B5\uB2C8 \uD569\uB2C8 \uB429\uB2C8 \uC785\uB2C8 \uC5B4\uC694 \uD574\uC694 \uC5D0\uC11C \u307E\u3059 \u3067\u3059 \u307E\u305B \u305B\u3093 \u307E\u3057 \u3057\u305F \u306A\u3044 \u3057\u3066 \u3066\u3044 \u3044\u308B`.split(
    /\s+/
  )
);
function slices(run, length) {
  const letters = Array.from(run);
  return letters.slice(length - 1).map((_, at) => letters.slice(at, at + length).join(""));
}
function byRun(split) {
  const known = /* @__PURE__ */ new Map();
  let charactersRead = 0;
  return (text, take) => {
    if ((charactersRead += text.length) > KEPT_CHARACTERS) {
      known.clear();
      charactersRead = 0;
    }
    for (const run of text.match(RUN) ?? []) {
      const pieces = known.get(run) ?? split(run);
      known.set(run, pieces);
      for (const piece of pieces) take(piece);
    }
  };
}
var eachFragment = byRun((run) => slices(run, IS_CJK.test(run) ? 2 : 3));
function termsOfRun(run) {
  if (IS_CJK.test(run)) return run.length > 1 ? slices(run, 2) : [run];
  if (run.length > LONGEST_TERM) return [];
  const parts = run.split(CAMEL_CASE);
  return (parts.length > 1 ? [run, ...parts] : parts).map((word) => stemmer(fold(word)));
}
var eachTerm = byRun((run) => termsOfRun(run).filter((term) => !STOP_WORDS.has(term)));
function fragmentsOf(text) {
  const fragments = /* @__PURE__ */ new Set();
  eachFragment(text, (fragment) => fragments.add(fragment));
  return fragments;
}
function countIn(text) {
  const counts = /* @__PURE__ */ new Map();
  eachTerm(
    normalize(text.slice(0, RANKED_LENGTH)),
    (term) => counts.set(term, (counts.get(term) ?? 0) + 1)
  );
  return counts;
}
function termsOf({ title, body }) {
  const terms = countIn(body);
  for (const [term, count] of terms) terms.set(term, 1 + Math.log(count));
  for (const term of countIn(title).keys()) terms.set(term, (terms.get(term) ?? 0) + TITLE_WEIGHT);
  return terms;
}
function reportText(report) {
  return {
    title: report.title,
    body: BODY_FIELDS.map((field) => report[field]).join("\n").trim()
  };
}

// src/core/context/search-result.ts
var LENGTH = 160;
var PIECE = /.{1,30}\s|.{1,30}/gsu;
function snippet(body, query = "") {
  const words = searchedWords(query);
  const pieces = oneLine(body).replace(/\s+/g, " ").trim().match(PIECE) ?? [];
  const from = (at, count) => pieces.slice(at, at + count).join("");
  const holdsWord = (text) => words.some((word) => text.includes(word));
  const found = pieces.findIndex((_, at) => holdsWord(fold(from(at, 2))));
  return shorten(found > 0 ? `\u2026${from(found, LENGTH)}` : from(0, LENGTH), LENGTH);
}
var LONGEST_VERSION = 60;
function searchRow(report, query) {
  const { id, kind, status, title, createdAt } = report;
  const appVersion = shorten(report.appVersion, LONGEST_VERSION);
  return { id, kind, status, title, appVersion, createdAt, snippet: snippet(report.body, query) };
}
var ROWS_LEFT_OUT = {
  source: "feedback",
  error: "too_large: The weakest matches are left out. Narrow the search with words or a status."
};
function searchResult(rows) {
  const whole = { feedback: rows, retrieval: retrieval([]) };
  if (jsonBytes(whole) <= TRACKER_RESULT_BYTES) return whole;
  const empty = { feedback: [], retrieval: retrieval([ROWS_LEFT_OUT]) };
  return { ...empty, feedback: firstThatFit(rows, TRACKER_RESULT_BYTES - jsonBytes(empty)) };
}

// src/tracker/store/reports/mark-duplicates.ts
async function markDuplicates(writing, ids, namedId) {
  const { status } = await findFeedback(writing, namedId);
  if (status === "closed" && !may(writing, "feedback:write")) {
    throw new Failure(
      "forbidden",
      `Report ${namedId} is closed, and closing its duplicates needs the feedback:write scope. Leave a note that names it instead.`
    );
  }
  const originalId = (await originalsOf(writing.db, [namedId])).get(namedId) ?? namedId;
  if (ids.includes(originalId)) {
    throw new Failure(
      "conflict",
      `Report ${namedId} is a duplicate of ${originalId}, so it cannot be its original. Undo that first, with duplicateOf "".`
    );
  }
  for (const id of ids) {
    if ((await originalsOf(writing.db, [id])).get(id) === originalId) continue;
    const former = await leaveGroup(writing, id);
    const report = await findFeedback(writing, id);
    const ownStatus = former?.ownStatus ?? (isUnresolved(report.status) ? report.status : "open");
    const original = await findFeedback(writing, originalId);
    if (original.status !== "closed" && await buildHasFix(writing, original, report.appVersion)) {
      await reopen(writing, original, { regression: id });
    }
    await joinGroup(writing, report, await findFeedback(writing, originalId), ownStatus);
  }
}
async function unmarkDuplicates(writing, ids) {
  for (const id of ids) {
    const former = await leaveGroup(writing, id);
    if (!former) continue;
    const details = { duplicateOf: former.originalId };
    await addHistory(writing, [{ action: "feedback.unmarked_duplicate", recordId: id, details }]);
    const report = await findFeedback(writing, id);
    if (!await staysFixed(writing, report))
      await storeStatus(writing, [report], former.ownStatus);
    await markGroups(writing, [id]);
  }
}
async function joinGroup(writing, report, original, ownStatus) {
  const { db, time } = writing;
  const [{ id }, originalId] = [report, original.id];
  const covers = db.updateTable("changeRequestFeedback").where("feedbackId", "in", selectMembers(db, [id]));
  const attemptsOf = (member) => selectAttempts(db).select("id").where("feedbackId", "in", selectMembers(db, [member]));
  await covers.set({ marked: 0 }).execute();
  await covers.set({ reopenedAt: time }).where("reopenedAt", "is", null).where("changeRequestId", "in", attemptsOf(id).where("landed", "=", 1)).where("changeRequestId", "not in", attemptsOf(originalId)).execute();
  const details = { duplicateOf: originalId };
  await addHistory(writing, [{ action: "feedback.marked_duplicate", recordId: id, details }]);
  await storeStatus(writing, [report], original.status, details);
  await db.updateTable("duplicates").set({ originalId }).where("originalId", "=", id).execute();
  await db.insertInto("duplicates").values({ feedbackId: id, originalId, ownStatus }).execute();
  await markGroups(writing, [originalId]);
}
async function leaveGroup(writing, id) {
  const { db } = writing;
  const former = await db.deleteFrom("duplicates").where("feedbackId", "=", id).returningAll().executeTakeFirst();
  if (!former) return void 0;
  const history = await historyOf(writing, [id]);
  const last = history.findLast(
    ({ action, details }) => action === "feedback.marked_duplicate" || action === "feedback.replied" && details.answer === "stillHappens"
  );
  if (last?.action === "feedback.marked_duplicate") await restoreFixes(writing, { id }, last.at);
  const original = await findFeedback(writing, former.originalId);
  const hadMarked = await selectAttempts(db).select("id").where("feedbackId", "=", id).where("marked", "=", 1).executeTakeFirst();
  if (hadMarked && !await staysFixed(writing, original)) {
    await storeStatus(writing, [original], "open");
  }
  await markGroups(writing, [original.id]);
  return former;
}

// src/tracker/store/search/ranked.ts
import { setImmediate as letOthersRun3 } from "node:timers/promises";

// src/core/search/rank.ts
var MONTH_MS = 30 * 864e5;
var SAME_DAY_BONUS = 0.5;
var rarity = ({ reports, holding }, term) => Math.log(1 + reports / (holding.get(term) ?? 1));
function countTerms(reports) {
  const holding = /* @__PURE__ */ new Map();
  for (const { terms } of reports) {
    for (const term of terms.keys()) holding.set(term, (holding.get(term) ?? 0) + 1);
  }
  return { reports: reports.length, holding };
}
function rank(wanted, reports, counts) {
  function product(a, b) {
    let sum = 0;
    for (const [term, weight] of a) {
      const other = b.get(term);
      if (other) sum += weight * other * rarity(counts, term) ** 2;
    }
    return sum;
  }
  const wantedSquare = product(wanted.terms, wanted.terms);
  function score({ terms, createdAt = "" }) {
    const shared = product(terms, wanted.terms);
    const months = Math.abs(Date.parse(createdAt) - Date.parse(wanted.createdAt ?? "")) / MONTH_MS;
    const bonus = Number.isNaN(months) ? 0 : SAME_DAY_BONUS / (1 + months);
    return shared && shared / Math.sqrt(wantedSquare * product(terms, terms)) * (1 + bonus);
  }
  return reports.map((report) => ({ report, score: score(report) })).sort((a, b) => b.score - a.score);
}
var LEAST_LIKENESS = 0.05;
function asCandidate(report) {
  return { ...report, terms: termsOf(report) };
}
var wantedBy = ({ query = "", example }) => example ?? { terms: termsOf({ title: query, body: "" }) };
function bestMatches(search, candidates, counts) {
  const wanted = wantedBy(search);
  const words = searchedWords(search.query ?? "");
  const others = candidates.filter(({ id }) => id !== search.example?.id);
  const exact = words.length > 0 ? others.filter((report) => holdsAll(report, words)) : others;
  const sharesEnough = ({ terms }) => [...wanted.terms.keys()].filter((term) => terms.has(term)).length >= (wanted.terms.size === 1 ? 1 : 2);
  const matches = exact.length > 0 || search.example ? exact : others.filter(sharesEnough);
  return rank(wanted, matches, counts).filter(({ score }) => !search.example || score >= LEAST_LIKENESS).map(({ report }) => report);
}
function holdsAll({ id, title, body }, words) {
  const text = fold(`${title}
${body}`);
  return words.every((word) => word === id || text.includes(word));
}

// src/tracker/store/search/matching.ts
import { setImmediate as letOthersRun } from "node:timers/promises";

// src/tracker/store/search/tokens.ts
var appToken = (appId) => `app${appId.replaceAll("-", "")}`;
var stored = (db, appId, tokens) => {
  const text = [appToken(appId), ...tokens].join(" ");
  return isSqlite(db) ? sql`${text}` : sql`string_to_array(${text}, ' ')`;
};
async function replaceTokens(db, reports) {
  const rows = reports.map(({ seq, appId, tokens }) => ({
    rowid: seq,
    tokens: stored(db, appId, tokens)
  }));
  const seqs = reports.map(({ seq }) => seq);
  await db.deleteFrom("searchTokens").where("rowid", "in", seqs).execute();
  await db.insertInto("searchTokens").values(rows).execute();
}
async function reportsWith(db, appId, tokens) {
  const quoted = [appToken(appId), ...tokens].map((token) => `"${token}"`);
  const hasAll2 = isSqlite(db) ? sql`"searchTokens" match ${quoted.join(" ")}` : sql`tokens @> ${stored(db, appId, tokens)}`;
  const { seqs } = await db.selectFrom("searchTokens").select(sql`string_agg(cast(rowid as text), ',')`.as("seqs")).where(hasAll2).executeTakeFirstOrThrow();
  return JSON.parse(`[${seqs ?? ""}]`).sort((a, b) => b - a);
}

// src/tracker/store/search/matching.ts
var lastHeardOf = sql`coalesce("repliedAt", "createdAt")`;
var READ_AT_ONCE = 400;
async function* matchingReports(db, appId, query, alsoIds = []) {
  const words = searchedWords(query);
  const ids = [...alsoIds, ...words.filter((word) => uuid().safeParse(word).success)];
  const position = sql.raw(isSqlite(db) ? "instr" : "strpos");
  const holds = (column, word) => sql`${position}(${sql.ref(`searchTexts.${column}`)}, ${word}) > 0`;
  const inTitle = sql.join([sql`true`, ...words.map((word) => holds("title", word))], sql` and `);
  const matches = db.selectFrom("searchTexts").innerJoin("feedback", "seq", "feedbackSeq").select(["seq", "id", "appId", "kind", "status", "appVersion", "createdAt"]).select(lastHeardOf.as("heardAt")).select(sql`cast((${inTitle}) as integer)`.as("inTitle")).where(
    (eb2) => eb2.or([
      eb2.and(
        words.map(
          (word) => eb2.or([holds("title", word), holds("body", word), eb2("id", "=", word)])
        )
      ),
      ...alsoIds.map((id) => eb2("id", "=", id))
    ])
  );
  const named = db.selectFrom("feedback").select("seq").where("id", "in", ids);
  const seqs = [
    .../* @__PURE__ */ new Set([
      ...(ids.length > 0 ? await named.execute() : []).map(({ seq }) => seq),
      ...await reportsWith(db, appId, [...fragmentsOf(words.join(" "))])
    ])
  ];
  for (let at = 0; at < seqs.length; at += READ_AT_ONCE) {
    const rows = await matches.where("feedbackSeq", "in", seqs.slice(at, at + READ_AT_ONCE)).execute();
    yield rows.filter((row) => row.appId === appId);
    await letOthersRun();
  }
}
var byNewest = (a, b) => a.createdAt === b.createdAt ? b.seq - a.seq : a.createdAt < b.createdAt ? 1 : -1;

// src/tracker/store/search/update-index.ts
import { setImmediate as letOthersRun2 } from "node:timers/promises";
var MOST_REPORTS = 500;
var MOST_CHARACTERS = 15e4;
var LONGEST_WAIT_MS = 45e3;
var POSTGRES_LOCK = 7162534917;
var EVERY_REPORT = "";
var underWay = /* @__PURE__ */ new WeakMap();
var selectPending = (db) => db.selectFrom("searchPending").where(outsidePendingImport('"feedbackSeq"'));
async function updateIndex(db, signal) {
  const pending = selectPending(db).select("seq").limit(1);
  const last = await pending.orderBy("seq", "desc").executeTakeFirst();
  while (last && await pending.where("seq", "<=", last.seq).executeTakeFirst()) {
    if (signal?.aborted) return false;
    const batch = underWay.get(db) ?? indexBatch(db).finally(() => underWay.delete(db));
    underWay.set(db, batch);
    await batch;
    await letOthersRun2();
  }
  return true;
}
async function requireIndex(db) {
  if (await updateIndex(db, AbortSignal.timeout(LONGEST_WAIT_MS))) return;
  const message = "Many new reports are still being indexed for search. Try again in a minute.";
  throw new Failure("unavailable", message);
}
async function indexBatch(db) {
  const pending = await oldestPending(db);
  if (pending.length === 0) return;
  const seqs = pending.map(({ feedbackSeq }) => feedbackSeq);
  const rows = await db.selectFrom("feedback").select(["seq", "appId", "title", ...BODY_FIELDS]).where("seq", "in", seqs).orderBy("seq").execute();
  const replies = await db.selectFrom("testerReplies").innerJoin("feedback", "feedback.id", "feedbackId").select(["feedback.seq", "text"]).where("feedback.seq", "in", seqs).execute();
  const entries = rows.map(
    (row) => entryOf(
      row,
      replies.filter(({ seq }) => seq === row.seq)
    )
  );
  await db.transaction().execute(async (tx) => {
    if (!isSqlite(tx)) await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const taken = await tx.deleteFrom("searchPending").where(
      "seq",
      "in",
      pending.map(({ seq }) => seq)
    ).returning("feedbackSeq").execute();
    const ours = new Set(taken.map(({ feedbackSeq }) => feedbackSeq));
    await save2(
      tx,
      entries.filter(({ seq }) => ours.has(seq))
    );
  });
}
async function oldestPending(db) {
  const lengths = BODY_FIELDS.map((field) => sql`length(${sql.ref(field)})`);
  const length = db.selectFrom("feedback").select(sql`${sql.join(lengths, sql` + `)}`.as("length")).where("feedback.seq", "=", sql`"feedbackSeq"`);
  const oldest = await selectPending(db).select(["seq", "feedbackSeq", length.as("length")]).orderBy("seq").limit(MOST_REPORTS).execute();
  let characters = 0;
  return oldest.filter(
    ({ length: length2 }, at) => (characters += length2 ?? 0) <= MOST_CHARACTERS || at === 0
  );
}
function entryOf(report, replies) {
  const text = reportText(report);
  const body = fold([text.body, ...replies.map((reply) => reply.text)].join("\n"));
  const [title, terms] = [fold(text.title), termsOf(text)];
  const tokens = fragmentsOf(`${title} ${body}`);
  for (const term of terms.keys()) tokens.add(term);
  return { seq: report.seq, appId: report.appId, title, body, terms, tokens: [...tokens] };
}
async function save2(db, entries) {
  if (entries.length === 0) return;
  await replaceTokens(db, entries);
  const replaced = await db.deleteFrom("searchTexts").where(
    "feedbackSeq",
    "in",
    entries.map(({ seq }) => seq)
  ).returning("feedbackSeq").execute();
  const texts = entries.map(({ seq, title, body }) => ({ feedbackSeq: seq, title, body }));
  await db.insertInto("searchTexts").values(texts).execute();
  const added = entries.filter(({ seq }) => !replaced.some((row) => row.feedbackSeq === seq));
  for (const appId of new Set(added.map((entry) => entry.appId))) {
    const { reports, holding } = countTerms(added.filter((entry) => entry.appId === appId));
    await addCounts(db, appId, holding.set(EVERY_REPORT, reports));
  }
}
async function addCounts(db, appId, counts) {
  const json = JSON.stringify(Object.fromEntries(counts));
  const each = isSqlite(db) ? sql`json_each(${json})` : sql`json_each_text(${json})`;
  await db.insertInto("searchTerms").columns(["appId", "term", "reports"]).expression(sql`select ${appId}, key, cast(value as integer) from ${each} where true`).onConflict(
    (conflict) => conflict.columns(["appId", "term"]).doUpdateSet({
      reports: sql`"searchTerms".reports + excluded.reports`
    })
  ).execute();
}

// src/tracker/store/search/ranked.ts
var MOST_CANDIDATES = 100;
var MOST_TERMS = 40;
var MOST_ENTRIES = 5e4;
var READ_AT_ONCE2 = 1e3;
var candidateOf = (report) => asCandidate({ ...report, ...reportText(report) });
async function rankedReports(db, appId, asked) {
  const { query, status } = asked;
  const search = { query, example: asked.example && candidateOf(asked.example) };
  await requireIndex(db);
  let seqs = query ? await holdingEveryWord(db, appId, query, status) : [];
  if (seqs.length === 0) seqs = await sharingTerms(db, appId, search, status);
  if (seqs.length === 0) return [];
  const selected = db.selectFrom("feedback").select([...REPORT_FIELDS, "seq"]);
  const candidates = [];
  for (const report of (await selected.where("seq", "in", seqs).execute()).sort(byNewest)) {
    if (candidates.push(candidateOf(report)) % 20 === 0) await letOthersRun3();
  }
  const terms = [wantedBy(search), ...candidates].flatMap(({ terms: terms2 }) => [...terms2.keys()]);
  return bestMatches(search, candidates, await termCounts(db, appId, terms));
}
async function holdingEveryWord(db, appId, query, status) {
  let best = [];
  for await (const rows of matchingReports(db, appId, query)) {
    best = [...best, ...rows.filter((row) => row.status === (status ?? row.status))].sort((a, b) => b.inTitle - a.inTitle || byNewest(a, b)).slice(0, MOST_CANDIDATES);
  }
  return best.map(({ seq }) => seq);
}
async function sharingTerms(db, appId, search, status) {
  const { terms } = wantedBy(search);
  const counts = await termCounts(db, appId, [...terms.keys()]);
  const holding = (term) => counts.holding.get(term) ?? 1;
  const telling = [...terms].filter(([term]) => !search.example || holding(term) > 1).map(([term, weight]) => ({ term, weight: weight * rarity(counts, term) ** 2 })).sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS);
  const scores = /* @__PURE__ */ new Map();
  let entries = 0;
  for (const { term, weight } of telling) {
    if (entries > 0 && entries + holding(term) > MOST_ENTRIES) continue;
    const seqs = await reportsWith(db, appId, [term]);
    for (const seq of seqs) scores.set(seq, (scores.get(seq) ?? 0) + weight);
    entries += seqs.length;
    await letOthersRun3();
  }
  const ordered = [...scores].sort(([, a], [, b]) => b - a).map(([seq]) => seq);
  return firstCandidates(db, appId, ordered, status);
}
async function firstCandidates(db, appId, seqs, status) {
  const kept = [];
  for (let at = 0; at < seqs.length && kept.length < MOST_CANDIDATES; at += READ_AT_ONCE2) {
    const some = seqs.slice(at, at + READ_AT_ONCE2);
    const query = db.selectFrom("feedback").select(["seq", "appId", "status"]);
    const rows = await query.where("seq", "in", some).execute();
    const fit = rows.filter((row) => row.appId === appId && row.status === (status ?? row.status));
    const fitting = new Set(fit.map(({ seq }) => seq));
    kept.push(...some.filter((seq) => fitting.has(seq)));
    await letOthersRun3();
  }
  return kept.slice(0, MOST_CANDIDATES);
}
async function termCounts(db, appId, terms) {
  const distinct = [...new Set(terms).add(EVERY_REPORT)];
  const holding = /* @__PURE__ */ new Map();
  for (let at = 0; at < distinct.length; at += READ_AT_ONCE2) {
    const rows = await db.selectFrom("searchTerms").select(["term", "reports"]).where("appId", "=", appId).where("term", "in", distinct.slice(at, at + READ_AT_ONCE2)).execute();
    for (const { term, reports } of rows) holding.set(term, reports);
    await letOthersRun3();
  }
  return { reports: holding.get(EVERY_REPORT) ?? 1, holding };
}

// src/tracker/store/operations/triage.ts
async function searchFeedback(reading, { query, similarTo, status, limit }) {
  const { db, appId } = reading;
  const example = similarTo ? await findFeedback(reading, similarTo) : void 0;
  const found = (await rankedReports(db, appId, { query, example, status })).slice(0, limit);
  const attempts = await attemptsOn(db, found);
  const ids = found.map(({ id }) => id);
  const [originals, claims] = [await originalsOf(db, ids), await activeClaims(db, ids)];
  const rows = found.map((report) => ({
    ...searchRow(report, query),
    duplicateOf: originals.get(report.id) ?? null,
    claimedUntil: claims.find(({ feedbackId }) => feedbackId === report.id)?.expiresAt,
    changeRequests: attempts.filter(({ feedbackId }) => feedbackId === report.id).map((attempt) => ({ ...summaryOf(attempt), releasedIn: attempt.releasedIn }))
  }));
  return searchResult(rows);
}
async function claimFeedback(writing, { issueIds, claimId, minutes }) {
  const { db, time, actor: claimedBy } = writing;
  await findReports(writing, issueIds);
  const claims = await activeClaims(db, issueIds);
  const held = issueIds.filter(
    (id) => claims.some((claim) => claim.feedbackId === id && claim.claimId === claimId)
  );
  const overlaps = await overlapsOn(writing, issueIds);
  if (minutes === 0) {
    await deleteClaims(db, issueIds).where("claimId", "=", claimId).execute();
    await addHistory(
      writing,
      held.map((recordId) => ({ action: "feedback.claim_released", recordId }))
    );
    return { claim: { claimId, issueIds, expiresAt: null }, overlaps };
  }
  const wanted = issueIds.filter((id) => !held.includes(id));
  const taken = wanted.flatMap((id) => claims.find(({ feedbackId }) => feedbackId === id) ?? []);
  if (taken.length > 0) {
    const list = taken.map(({ feedbackId, expiresAt: expiresAt2 }) => `${feedbackId} until ${expiresAt2}`);
    const message = `Another agent has claimed ${list.join(", ")}. Nothing was claimed. Choose other reports.`;
    throw new Failure("conflict", message);
  }
  const expiresAt = new Date(Date.parse(time) + minutes * 6e4).toISOString();
  await deleteClaims(db, issueIds).where((eb2) => eb2("claimId", "=", claimId).or("expiresAt", "<=", time)).execute();
  await db.insertInto("claims").values(issueIds.map((feedbackId) => ({ feedbackId, claimId, claimedBy, expiresAt }))).execute();
  await addHistory(
    writing,
    wanted.map((recordId) => ({ action: "feedback.claimed", recordId, details: { expiresAt } }))
  );
  return { claim: { claimId, issueIds, expiresAt }, overlaps };
}
async function updateFeedback(writing, { issueIds, status, duplicateOf, note, question }) {
  if (status && !may(writing, "feedback:write")) {
    throw new Failure(
      "forbidden",
      "Setting a status needs the feedback:write scope, so nothing was changed. Call again with only a note that says what a person should decide."
    );
  }
  const read = () => findReports(writing, issueIds);
  await read();
  if (duplicateOf) await markDuplicates(writing, issueIds, duplicateOf);
  if (duplicateOf === "") await unmarkDuplicates(writing, issueIds);
  if (status) await changeStatus(writing, await read(), status);
  if (note) for (const id of issueIds) await addNote(writing, id, note);
  if (question) for (const id of issueIds) await ask(writing, id, question);
  const originals = await originalsOf(writing.db, issueIds);
  const feedback = (await read()).map(({ id, status: status2 }) => ({
    id,
    status: status2,
    duplicateOf: originals.get(id) ?? null
  }));
  return { feedback };
}
async function addNote(writing, feedbackId, text) {
  const { db, actor: author, time: createdAt } = writing;
  const last = await db.selectFrom("notes").select(["author", "text"]).where("feedbackId", "=", feedbackId).orderBy("seq", "desc").limit(1).executeTakeFirst();
  if (last?.author === author && last.text === text) return;
  await addNotes(db, [{ feedbackId, author, text, createdAt }]);
  await addHistory(writing, [{ action: "feedback.noted", recordId: feedbackId }]);
}

// src/tracker/store/operations/tracker.ts
var implementations = { ...all_exports };
var NOT_FOLLOWED = "This app is a copy of a remote tracker. Set tracker-url or tracker-command to it.";
var SET_IT_THERE = "Only the remote tracker sets a report's status. Set it there, or leave a note.";
var NO_TESTERS = "The remote tracker's testers cannot be reached from here. Leave a note.";
var NO_EDITS = "The remote tracker cannot edit a change request. Withdraw it, and create another.";
var REFUSED_ON_COPY = {
  createChangeRequest: NOT_FOLLOWED,
  attachPullRequest: NOT_FOLLOWED,
  "recordPullRequest.links": NOT_FOLLOWED,
  addFeedback: "This app is a copy of a remote tracker. Add the report there.",
  createStatusLink: NO_TESTERS,
  setFeedbackStatus: SET_IT_THERE,
  "updateFeedback.status": SET_IT_THERE,
  "updateFeedback.question": NO_TESTERS,
  "updateChangeRequest.title": NO_EDITS,
  "updateChangeRequest.instructions": NO_EDITS,
  "updateChangeRequest.acceptanceCriteria": NO_EDITS,
  "updateChangeRequest.issueIds": NO_EDITS
};
function allowedOnCopy(method, input) {
  const given = Object.entries(input).filter(
    ([, value]) => value !== void 0 && !isDeepStrictEqual2(value, [])
  );
  const names = [method, ...given.map(([field]) => `${method}.${field}`)];
  const message = names.map((name) => REFUSED_ON_COPY[name]).find(Boolean);
  if (message) throw new Failure("forbidden", `${message} Nothing was changed.`);
  return "markFixed" in input ? { ...input, markFixed: false } : input;
}
function storeTracker(db, app, actor = "local", scopes) {
  const access = { db, appId: app.id, follows: app.follows, actor, scopes };
  const methods = ALL_OPERATIONS.map(([method, operation]) => {
    const run = implementations[method];
    async function call(input) {
      const checked = parseInput(localInputOf(operation), input);
      if (operation.effect === "reads") return run(access, checked);
      const allowed = app.follows ? allowedOnCopy(method, checked) : checked;
      return write(access, (writing) => run(writing, allowed));
    }
    return [method, call];
  });
  const description = `the app "${app.name}" on this server`;
  return {
    ...Object.fromEntries(methods),
    description,
    offers: () => Promise.resolve(true)
  };
}
var actorOf = ({ token }) => `token:${token.name}`;
var callerTracker = (db, caller) => storeTracker(db, caller.app, actorOf(caller), caller.token.scopes);

export {
  attachmentsOf,
  findAttachment,
  screenshotStorage,
  selectFeedback,
  feedbackNotFound,
  findFeedback,
  feedbackByIds,
  retrieval,
  warningOf,
  newestFirst,
  settle,
  isDuplicate,
  selectDuplicates,
  originalsOf,
  duplicateCounts,
  selectMembers,
  selectWork,
  attemptsOn,
  currentAttempt,
  selectChangeRequests,
  toRecords,
  findChangeRequest,
  attach,
  parseVersion,
  compareVersions,
  versioned,
  previousOf,
  hasAll,
  listOf,
  listBuilds,
  buildListOf,
  deleteClaims,
  isUnresolved,
  actionOf,
  overlapsOn,
  markWithdrawn,
  openStatusLink,
  hasStatusLink,
  reportsOfKeys,
  sendReport,
  NEW_FIX,
  waysOf,
  derive,
  selectUnanswered,
  questionsOn,
  unanswered,
  progressOf,
  withProgress,
  buildHasFix,
  repliesTo,
  testerAttachments,
  selectUnread,
  unreadAmong,
  markRead,
  addReply,
  holdByUrl,
  makeLink,
  fold,
  lastHeardOf,
  matchingReports,
  byNewest,
  updateIndex,
  requireIndex,
  rankedReports,
  storeTracker,
  actorOf,
  callerTracker
};
