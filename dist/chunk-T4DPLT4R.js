import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addNotes,
  may,
  write
} from "./chunk-MP3TOVBO.js";
import {
  IN_PROGRESS,
  MERGED,
  attemptsOn,
  duplicateCounts,
  feedbackNotFound,
  findFeedback,
  insertFeedback,
  isDuplicate,
  isLive,
  isPart,
  originalsOf,
  releaseOfFix,
  releaseOfPullRequest,
  selectAttempts,
  selectDuplicates,
  selectFeedback,
  selectGroups,
  selectMembers,
  stageOfPullRequest,
  summaryOf,
  versionOf
} from "./chunk-O2QUDBK6.js";
import {
  BATCH,
  isVisible,
  outsidePendingImport
} from "./chunk-XSJVMT6X.js";
import {
  addHistory
} from "./chunk-43OTB5A6.js";
import {
  MOST_WAITING,
  waitingFields
} from "./chunk-SDM7GVBK.js";
import {
  asCandidate,
  bestMatches,
  countTerms,
  fold,
  fragmentsOf,
  rarity,
  searchResult,
  searchRow,
  searchedWords,
  termsOf,
  wantedBy
} from "./chunk-ZS2UHZAA.js";
import {
  fieldsOf,
  pieceOf
} from "./chunk-G4YHOQQE.js";
import {
  hashSecret,
  randomSecret
} from "./chunk-OOGTP34F.js";
import {
  fitChangeRequest,
  fitContext
} from "./chunk-XRBCBQEQ.js";
import {
  withReportsThatFit
} from "./chunk-2VPO6ZQD.js";
import {
  retrieval
} from "./chunk-UM6MDNWV.js";
import {
  jsonBytes
} from "./chunk-IX3F42CE.js";
import {
  isSqlite,
  now
} from "./chunk-BBR6F2ME.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  ALL_OPERATIONS,
  BODY_FIELDS,
  DEFAULT_STORAGE_MB,
  FEEDBACK_STATUSES,
  Failure,
  MOST_REPLIES,
  MOST_SCREENSHOTS,
  MOST_TAGS_KEPT,
  REPORT_FIELDS,
  SCREENSHOT_TYPE,
  ScreenshotRefused,
  UNRESOLVED_STATUSES,
  __export,
  localInputOf,
  oneLine,
  parseInput,
  parsePullRequestUrl,
  shorten,
  statusPath,
  uuid
} from "./chunk-XC4ZPBWL.js";

// src/store/operations.ts
var operations_exports = {};
__export(operations_exports, {
  addFeedback: () => addFeedback,
  addScreenshot: () => addScreenshot,
  attachPullRequest: () => attachPullRequest,
  claimFeedback: () => claimFeedback,
  completeChangeRequest: () => completeChangeRequest,
  createChangeRequest: () => createChangeRequest,
  createStatusLink: () => createStatusLink,
  deleteScreenshot: () => deleteScreenshot,
  getChangeRequest: () => getChangeRequest,
  getChangeRequestContext: () => getChangeRequestContext,
  getFeedback: () => getFeedback,
  getFullText: () => getFullText,
  getScreenshot: () => getScreenshot,
  listChangeRequests: () => listChangeRequests,
  listFeedback: () => listFeedback,
  listPullRequests: () => listPullRequests,
  listUnclaimedFeedback: () => listUnclaimedFeedback,
  recordPullRequest: () => recordPullRequest,
  recordRelease: () => recordRelease,
  searchFeedback: () => searchFeedback,
  setFeedbackStatus: () => setFeedbackStatus,
  updateChangeRequest: () => updateChangeRequest,
  updateFeedback: () => updateFeedback
});

// src/store/operations/add-feedback.ts
async function addFeedback(writing, fields) {
  return { feedback: await insertFeedback(writing, fields) };
}

// src/store/screenshots.ts
import { createHash, randomUUID } from "node:crypto";
var FIELDS = ["id", "feedbackId as issueId", "width", "height", "bytes", "createdAt"];
var digestOf = ({ data }) => createHash("sha256").update(data).digest("hex");
var selectScreenshots = ({ db, appId }) => db.selectFrom("screenshots").select(FIELDS).where("appId", "=", appId).orderBy("seq");
var screenshotsOf = (reading, reportIds) => selectScreenshots(reading).where("feedbackId", "in", reportIds).execute();
async function screenshotsField(reading, reportIds) {
  const screenshots = (await screenshotsOf(reading, reportIds)).map(({ id, issueId }) => ({
    id,
    issueId
  }));
  return screenshots.length > 0 ? { screenshots } : {};
}
async function findScreenshot(reading, id) {
  const query = selectScreenshots(reading).select("data").where("id", "=", id);
  const found = await query.executeTakeFirst();
  if (!found) throw new Failure("not_found", `This app has no screenshot ${id}. Check the ID.`);
  const { data, ...screenshot } = found;
  return { screenshot, data };
}
async function screenshotStorage({ db, appId }) {
  const { used, screenshotMb } = await db.selectFrom("apps").select("screenshotMb").select(
    (eb) => eb.selectFrom("screenshots").select((inner) => inner.fn.sum("bytes").as("bytes")).where("appId", "=", appId).as("used")
  ).where("id", "=", appId).executeTakeFirstOrThrow();
  return { used: Number(used), most: (screenshotMb ?? DEFAULT_STORAGE_MB) * 1024 * 1024 };
}
async function insertScreenshot(writing, feedbackId, image) {
  const { db, appId, actor: addedBy, time: createdAt } = writing;
  const [digest, bytes, id] = [digestOf(image), image.data.length, randomUUID()];
  const ofReport = selectScreenshots(writing).where("feedbackId", "=", feedbackId);
  const same = await ofReport.where("digest", "=", digest).executeTakeFirst();
  if (same) return same;
  if ((await ofReport.execute()).length >= MOST_SCREENSHOTS) throw new ScreenshotRefused("tooMany");
  const { used, most } = await screenshotStorage(writing);
  if (used + bytes > most) throw new ScreenshotRefused("storageFull");
  const { data, width, height } = image;
  await addHistory(writing, [
    { action: "feedback.screenshot_added", recordId: feedbackId, details: { screenshotId: id } }
  ]);
  return db.insertInto("screenshots").values({ id, appId, feedbackId, addedBy, createdAt, digest, width, height, bytes, data }).returning(FIELDS).executeTakeFirstOrThrow();
}

// src/store/operations/add-screenshot.ts
async function addScreenshot(writing, { issueId, image }) {
  const { id } = await findFeedback(writing, issueId);
  return { screenshot: await insertScreenshot(writing, id, image) };
}

// src/store/change-requests.ts
import { randomUUID as randomUUID2 } from "node:crypto";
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
  const id = randomUUID2();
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

// src/store/withdrawn.ts
var withdrawnFailure = (id) => new Failure("conflict", `Change request ${id} was withdrawn. Create a new change request.`);
async function markWithdrawn(writing, id) {
  await writing.db.updateTable("changeRequests").set({ stage: "withdrawn", updatedAt: writing.time }).where("id", "=", id).execute();
  const details = { from: "waiting" };
  await addHistory(writing, [{ action: "change_request.withdrawn", recordId: id, details }]);
}

// src/store/operations/attach-pull-request.ts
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

// src/store/claims.ts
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

// src/store/search/matching.ts
import { setImmediate as letOthersRun } from "node:timers/promises";

// src/store/search/tokens.ts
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
  const hasAll = isSqlite(db) ? sql`"searchTokens" match ${quoted.join(" ")}` : sql`tokens @> ${stored(db, appId, tokens)}`;
  const { seqs } = await db.selectFrom("searchTokens").select(sql`string_agg(cast(rowid as text), ',')`.as("seqs")).where(hasAll).executeTakeFirstOrThrow();
  return JSON.parse(`[${seqs ?? ""}]`).sort((a, b) => b - a);
}

// src/store/search/matching.ts
var READ_AT_ONCE = 400;
async function* matchingReports(db, appId, query) {
  const words = searchedWords(query);
  const ids = words.filter((word) => uuid().safeParse(word).success);
  const position = sql.raw(isSqlite(db) ? "instr" : "strpos");
  const holds = (column, word) => sql`${position}(${sql.ref(`searchTexts.${column}`)}, ${word}) > 0`;
  const inTitle = sql.join([sql`true`, ...words.map((word) => holds("title", word))], sql` and `);
  const matches = db.selectFrom("searchTexts").innerJoin("feedback", "seq", "feedbackSeq").select(["seq", "id", "appId", "kind", "status", "createdAt"]).select(sql`cast((${inTitle}) as integer)`.as("inTitle")).where(
    (eb) => eb.and(
      words.map(
        (word) => eb.or([holds("title", word), holds("body", word), eb("id", "=", word)])
      )
    )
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

// src/store/search/update-index.ts
import { setImmediate as letOthersRun2 } from "node:timers/promises";

// src/search/report-text.ts
function reportText(report) {
  return {
    title: report.title,
    body: BODY_FIELDS.map((field) => report[field]).join("\n").trim()
  };
}

// src/store/search/update-index.ts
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
  const entries = rows.map(entryOf);
  await db.transaction().execute(async (tx) => {
    if (!isSqlite(tx)) await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const taken = await tx.deleteFrom("searchPending").where(
      "seq",
      "in",
      pending.map(({ seq }) => seq)
    ).returning("feedbackSeq").execute();
    const ours = new Set(taken.map(({ feedbackSeq }) => feedbackSeq));
    await save(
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
function entryOf(report) {
  const text = reportText(report);
  const [title, body, terms] = [fold(text.title), fold(text.body), termsOf(text)];
  const tokens = fragmentsOf(`${title} ${body}`);
  for (const term of terms.keys()) tokens.add(term);
  return { seq: report.seq, appId: report.appId, title, body, terms, tokens: [...tokens] };
}
async function save(db, entries) {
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

// src/store/inbox.ts
async function filterInbox(db, appId, filter, range) {
  const { kind, status, search } = filter;
  const counts = Object.fromEntries(
    [...FEEDBACK_STATUSES, "all"].map((name) => [name, 0])
  );
  const add = (counted, count) => {
    counts[counted] += count;
    counts.all += count;
  };
  if (!search) {
    for (const row of await countByStatus(db, appId, kind)) add(row.status, row.count);
    const newest2 = selectFeedback(db, appId, filter).orderBy("createdAt", "desc").orderBy("seq", "desc");
    return {
      counts,
      read: ({ limit, offset }) => newest2.limit(limit).offset(offset).execute()
    };
  }
  await requireIndex(db);
  let newest = [];
  for await (const rows of matchingReports(db, appId, search)) {
    const ofKind = rows.filter((row) => row.kind === (kind ?? row.kind));
    for (const row of ofKind) add(row.status, 1);
    const shown = ofKind.filter((row) => row.status === (status ?? row.status));
    newest = newest.concat(shown).sort(byNewest).slice(0, range.offset + range.limit);
  }
  const ids = newest.map(({ id }) => id);
  const read = ({ limit, offset }) => feedbackByIds(db, appId, ids.slice(offset, offset + limit));
  return { counts, read };
}
function countByStatus(db, appId, kind) {
  const count = kind ? sql`count(*) filter (where kind = ${kind})` : sql`count(*)`;
  return selectFeedback(db, appId).clearSelect().select(["status", count.as("count")]).groupBy("status").execute();
}
async function feedbackByIds(db, appId, ids) {
  if (ids.length === 0) return [];
  const query = db.selectFrom("feedback").select([...REPORT_FIELDS, "appId"]);
  const rows = await query.where("id", "in", ids).where(isVisible).execute();
  const found = rows.flatMap(({ appId: owner, ...report }) => owner === appId ? [report] : []);
  return ids.flatMap((id) => found.filter((report) => report.id === id));
}

// src/store/find-reports.ts
async function findReports({ db, appId }, ids) {
  const found = await feedbackByIds(db, appId, ids);
  const missing = ids.filter((id) => !found.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  return found;
}

// src/store/overlaps.ts
var MOST_OVERLAPS = 20;
async function overlapsOn(writing, issueIds, exceptId) {
  if (!may(writing, "work-items:read")) return [];
  const attempts = await attemptsOn(
    writing.db,
    issueIds.map((id) => ({ id }))
  );
  const others = attempts.filter(({ id, live }) => live && id !== exceptId);
  const distinct = new Map(others.map((attempt) => [attempt.id, summaryOf(attempt)]));
  return [...distinct.values()].slice(0, MOST_OVERLAPS);
}

// src/store/operations/claim-feedback.ts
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
  await deleteClaims(db, issueIds).where((eb) => eb("claimId", "=", claimId).or("expiresAt", "<=", time)).execute();
  await db.insertInto("claims").values(issueIds.map((feedbackId) => ({ feedbackId, claimId, claimedBy, expiresAt }))).execute();
  await addHistory(
    writing,
    wanted.map((recordId) => ({ action: "feedback.claimed", recordId, details: { expiresAt } }))
  );
  return { claim: { claimId, issueIds, expiresAt }, overlaps };
}

// src/store/feedback-status.ts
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
  if (changing.length === 0) return [];
  await storeStatus(writing, await asOriginals(writing, changing, status), status, details);
  const coversOf = (some) => db.updateTable("changeRequestFeedback").where("feedbackId", "in", selectMembers(db, idsOf(some)));
  await coversOf(changing).set({ marked: 0 }).execute();
  const reopened = changing.filter((report) => isReopening(report.status, status));
  if (reopened.length > 0) await coversOf(reopened).set({ reopenedAt: time }).execute();
  return idsOf(changing);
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
  const { db, time } = writing;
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

// src/store/stages/mark-reports.ts
var isLandedFix = ({ live, stage, landed }) => live && MERGED.includes(stage) && landed === 1;
async function allowMarking({ db, appId }, repositoryId, numbers, { withOlderLinks }) {
  await db.updateTable("changeRequests").set({ marksReports: 1 }).where("appId", "=", appId).where("repositoryId", "=", repositoryId).where("number", "in", numbers).where("marksReports", "=", 0).where("predatesStages", "in", withOlderLinks ? [0, 1] : [0]).execute();
}
async function markReports(writing, changeRequestIds, options) {
  if (changeRequestIds.length === 0) return [];
  const covered = await writing.db.selectFrom("changeRequestFeedback").select("feedbackId").distinct().where("changeRequestId", "in", changeRequestIds).execute();
  const ids = covered.map(({ feedbackId }) => feedbackId);
  return markGroups(writing, ids, options);
}
async function markGroups(writing, ids, { waitForReviews = true } = {}) {
  const originals = await originalsOf(writing.db, ids);
  const originalOf = (id) => originals.get(id) ?? id;
  const reports = await writing.db.selectFrom("feedback").select(["id", "status"]).where("id", "in", ids.map(originalOf)).orderBy("seq").execute();
  const all = await attemptsOn(writing.db, reports);
  const marked = [];
  for (const report of reports) {
    const attempts = all.filter(({ feedbackId }) => feedbackId === report.id);
    const fixes = attempts.filter(isLandedFix);
    const markedBy = attempts.find((attempt) => attempt.marked === 1);
    if (markedBy && !fixes.includes(markedBy)) await takeBack(writing, report, markedBy, fixes[0]);
    const fix = fixes.find(({ marksReports }) => marksReports === 1);
    const waits = waitForReviews && attempts.some(({ stage }) => stage === "in_review");
    if (!fix || waits || !isUnresolved(report.status)) continue;
    await storeStatus(writing, [report], "fixed", { changeRequestId: fix.id });
    await setMarked(writing, fix, 1);
    marked.push(report.id);
  }
  return ids.filter((id) => marked.includes(originalOf(id)));
}
async function staysFixed(writing, report) {
  if (report.status !== "fixed") return false;
  const fixes = (await attemptsOn(writing.db, [report])).filter(isLandedFix);
  const fix = fixes.find(({ marked }) => marked === 1) ?? fixes.find((one) => one.marksReports === 1);
  if (fix) await setMarked(writing, fix, 1);
  return !!fix;
}
async function takeBack(writing, report, undone, other) {
  await setMarked(writing, undone, 0);
  if (other) return setMarked(writing, other, 1);
  const changeRequestId = undone.revertedPartId ?? undone.id;
  await storeStatus(writing, [report], "open", { changeRequestId });
  await writing.db.updateTable("changeRequests").set((eb) => ({ reopenedReports: eb("reopenedReports", "+", 1) })).where("id", "=", changeRequestId).execute();
}
async function setMarked({ db }, { id, coveredId }, marked) {
  await db.updateTable("changeRequestFeedback").set({ marked }).where("changeRequestId", "=", id).where("feedbackId", "=", coveredId).execute();
}

// src/store/stages/pull-requests.ts
var selectPullRequests = ({ db, appId }, repositoryId) => db.selectFrom("pullRequests").selectAll().where("appId", "=", appId).where("repositoryId", "=", repositoryId);
var updatePullRequests = ({ db, appId }, repositoryId, numbers) => db.updateTable("pullRequests").where("appId", "=", appId).where("repositoryId", "=", repositoryId).where("number", "in", numbers);
var selectHeld = ({ db, appId }, repositoryId, numbers) => db.selectFrom("changeRequests").where("appId", "=", appId).where("repositoryId", "=", repositoryId).where("number", "in", numbers).orderBy("seq");
async function readRelated(reading, repositoryId, start) {
  const relations = await reading.db.selectFrom("pullRequestRelations").select(["number", "kind", "target"]).where("appId", "=", reading.appId).where("repositoryId", "=", repositoryId).orderBy("number").execute();
  const actingOn = (target, kind) => relations.filter((one) => one.target === target && one.kind === (kind ?? one.kind)).map((one) => one.number);
  const targetsOf = (number, kind) => relations.filter((one) => one.number === number && one.kind === (kind ?? one.kind)).map((one) => one.target);
  const numbers = reach(start, (number) => [...actingOn(number), ...targetsOf(number)]);
  const found = await selectPullRequests(reading, repositoryId).where("number", "in", numbers).execute();
  const rows = new Map(found.map((row) => [row.number, row]));
  const rowsOf = (some) => some.flatMap((one) => rows.get(one) ?? []);
  const revertsOf = (number, path) => actingOn(number, "reverts").filter((other) => !path.includes(other));
  const stands = (number, path = [number]) => !revertsOf(number, path).some((revert) => stands(revert, [...path, revert]));
  function commitsOf(number, path = [number], inherited = []) {
    const sha = rows.get(number)?.mergeCommit;
    if (!sha) return [];
    const revertedBy = [
      ...inherited,
      ...revertsOf(number, path).flatMap((revert) => commitsOf(revert, [...path, revert]))
    ];
    const copies = actingOn(number, "copies").filter((copy) => !path.includes(copy));
    return [
      { sha, revertedBy },
      ...copies.flatMap((copy) => commitsOf(copy, [...path, copy], revertedBy))
    ];
  }
  function revertsAbove(number) {
    const next = (numbers2) => numbers2.flatMap((one) => actingOn(one, "reverts"));
    const undoing = reach(next([number]), (one) => next(next([one])));
    return { undoing: rowsOf(undoing), restoring: rowsOf(next(undoing)) };
  }
  const releaseOf = (number) => releaseOfPullRequest(rows.get(number), revertsAbove(number));
  function hasLanded(number, path = [number]) {
    const carriers = reach(
      [number],
      (one) => actingOn(one, "copies").filter((copy) => stands(copy))
    );
    const isUndone = (revert) => revertsOf(revert, [...path, revert]).some((next) => hasLanded(next, [...path, revert, next]));
    return carriers.some(releaseOf) || rowsOf(carriers).some((row) => row.landed === 1) && revertsOf(number, path).every(isUndone);
  }
  return {
    repositoryId,
    numbers,
    rows,
    revertsAbove,
    releaseOf,
    revertsOf: (number) => rowsOf(revertsOf(number, [number])),
    stands: (number) => stands(number),
    hasLanded: (number) => hasLanded(number),
    commitsOf: (number) => commitsOf(number),
    /** Those that it reverts, those that they revert, and so on. */
    undoneBy: (number) => reach([number], (one) => targetsOf(one, "reverts")).slice(1)
  };
}
function reach(start, next) {
  const reached = new Set(start);
  for (const number of reached) for (const other of next(number)) reached.add(other);
  return [...reached];
}

// src/store/stages/update-stages.ts
async function updateRelated(writing, related) {
  const held = await selectHeld(writing, related.repositoryId, related.numbers).select(["id", "rootId"]).execute();
  await markReports(writing, await updateStages(writing, held, related));
}
async function updateStages(writing, changed, related) {
  if (changed.length === 0) return [];
  const members = await readFamilies(
    writing,
    changed.map(({ rootId }) => rootId)
  );
  const areInProgress = () => members.every(({ stage }) => IN_PROGRESS.includes(stage));
  const wereInProgress = areInProgress();
  const ids = new Set(changed.map(({ id }) => id));
  for (const member of members.toSorted((a, b) => Number(isPart(b)) - Number(isPart(a)))) {
    const family = members.filter(({ rootId }) => rootId === member.rootId);
    const own = ids.has(member.id) ? fromPullRequest(member, related) : member;
    const parts = isPart(member) ? [] : family.filter(isPart);
    const isMerged = MERGED.includes(own.stage);
    const release = isMerged ? releaseOfFix(await ownRelease(writing, member, related), parts, member.releasedAt) : void 0;
    const { releasedIn, releasedAt } = release ?? member;
    const stage = release ? "released" : isMerged ? "merged" : own.stage;
    const next = { stage, landed: own.landed, releasedIn, releasedAt };
    await save2(writing, member, next);
    Object.assign(member, next);
  }
  return wereInProgress && areInProgress() ? [] : members.map(({ id }) => id);
}
function readFamilies({ db }, rootIds) {
  return db.selectFrom("changeRequests as request").leftJoin(
    "pullRequests as pull",
    (join) => join.onRef("pull.appId", "=", "request.appId").onRef("pull.repositoryId", "=", "request.repositoryId").onRef("pull.number", "=", "request.number")
  ).select(["id", "rootId", "followUpKind", "pullRequestUrl", "unnamed", "completedAt", "stage"]).select(["request.number", "request.landed", "request.releasedIn", "request.releasedAt"]).select(["request.repositoryId", "mergedAt", "pull.releasedAt as firstReleasedAt"]).where("rootId", "in", [...new Set(rootIds)]).orderBy("seq").execute();
}
function fromPullRequest(member, related) {
  const { number, completedAt } = member;
  const known = related && number !== null;
  const stage = stageOfPullRequest(
    member,
    known ? related.rows.get(number) : void 0,
    !known || related.stands(number)
  );
  const landed = completedAt !== null || known && related.hasLanded(number);
  return { stage, landed: Number(stage === "merged" && !!landed) };
}
async function ownRelease(writing, member, related) {
  const { repositoryId, number, firstReleasedAt } = member;
  if (!firstReleasedAt || !repositoryId || !number) return void 0;
  const isRead = related?.repositoryId === repositoryId && related.rows.has(number);
  return (isRead ? related : await readRelated(writing, repositoryId, [number])).releaseOf(number);
}
async function save2(writing, before, next) {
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
  const { id, rootId, mergedAt, completedAt } = before;
  const covers = db.updateTable("changeRequestFeedback");
  const own = covers.where("changeRequestId", "=", id);
  const family = db.selectFrom("changeRequests").select("id").where("rootId", "=", rootId);
  if (stage === "reverted" && isPart(before)) {
    await covers.set({ revertedPartId: id }).where("changeRequestId", "in", family.where("stage", "in", MERGED)).where("revertedPartId", "is", null).execute();
  }
  if (!MERGED.includes(stage) || MERGED.includes(before.stage)) return;
  if (before.stage !== "reverted") {
    await own.set({ reopenedAt: null }).where("reopenedAt", "<=", mergedAt ?? completedAt).execute();
    return;
  }
  await own.set({ reopenedAt: null }).execute();
  const otherRevertedPart = family.where("followUpKind", "=", "part").where("stage", "=", "reverted").limit(1);
  await covers.set({ revertedPartId: otherRevertedPart }).where("changeRequestId", "in", family).where("revertedPartId", "=", id).execute();
  await db.updateTable("changeRequests").set({ reopenedReports: 0 }).where("id", "=", id).execute();
}

// src/store/operations/complete-change-request.ts
async function completeChangeRequest(writing, { changeRequestId, url }) {
  const changeRequest = await findChangeRequest(writing, changeRequestId);
  if (changeRequest.pullRequestUrl !== url) {
    throw new Failure(
      "conflict",
      `Change request ${changeRequestId} is not linked to this pull request. Give the URL that attach_pull_request stored.`
    );
  }
  const completed = await writing.db.updateTable("changeRequests").set({ completedAt: writing.time, marksReports: 1, namingIsFinal: 1 }).where("id", "=", changeRequestId).where("completedAt", "is", null).where("stage", "not in", ["abandoned", "reverted"]).returning(["id", "rootId", "repositoryId", "number"]).executeTakeFirst();
  if (!completed) return { changeRequest, fixedIssueIds: [] };
  const { repositoryId, number } = completed;
  const related = repositoryId && number ? await readRelated(writing, repositoryId, [number]) : void 0;
  await updateStages(writing, [completed], related);
  const marked = await markReports(writing, [changeRequestId], {
    waitForReviews: isPart(changeRequest)
  });
  return {
    changeRequest: await findChangeRequest(writing, changeRequestId),
    fixedIssueIds: changeRequest.issueIds.filter((id) => marked.includes(id))
  };
}

// src/store/content-digest.ts
import { createHash as createHash2 } from "node:crypto";
function contentDigest({ title, instructions, acceptanceCriteria, issueIds }) {
  const content = [title, instructions, acceptanceCriteria.trim(), issueIds.toSorted()];
  return createHash2("sha256").update(JSON.stringify(content)).digest("hex");
}

// src/store/operations/create-change-request.ts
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

// src/store/status-links.ts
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
async function reportsOfKeys(db, appId, keys) {
  if (keys.length === 0) return [];
  const rows = await db.selectFrom("statusLinks").innerJoin("feedback", "feedback.id", "feedbackId").select(["hash", "feedback.id", "title", "status", "feedback.createdAt"]).where("appId", "=", appId).where("hash", "in", keys.map(hashSecret)).execute();
  return keys.flatMap((key) => {
    const row = rows.find(({ hash }) => hash === hashSecret(key));
    return row ? [{ ...row, key }] : [];
  });
}

// src/store/operations/create-status-link.ts
async function createStatusLink(writing, { issueId }) {
  const [{ id }, key] = [await findFeedback(writing, issueId), randomSecret()];
  await insertStatusLink(writing, { key, feedbackId: id });
  await addHistory(writing, [{ action: "feedback.status_link_created", recordId: id }]);
  return { path: statusPath(key) };
}

// src/store/operations/delete-screenshot.ts
async function deleteScreenshot(writing, details) {
  const row = await writing.db.deleteFrom("screenshots").where("appId", "=", writing.appId).where("id", "=", details.screenshotId).returning("feedbackId").executeTakeFirst();
  if (!row) return { deleted: false };
  await addHistory(writing, [
    { action: "feedback.screenshot_deleted", recordId: row.feedbackId, details }
  ]);
  return { deleted: true };
}

// src/store/operations/get-change-request.ts
async function getChangeRequest(reading, { changeRequestId }) {
  return { changeRequest: await findChangeRequest(reading, changeRequestId) };
}

// src/store/group-notes.ts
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

// src/store/operations/get-change-request-context.ts
var ROOM_FOR_NOTES = { bytes: 8e3, longest: 1200 };
async function getChangeRequestContext(reading, { changeRequestId }) {
  const changeRequest = await findChangeRequest(reading, changeRequestId);
  const reports = await feedbackByIds(reading.db, reading.appId, changeRequest.issueIds);
  const allNotes = await groupNotes(reading.db, changeRequest.issueIds);
  const { notes, warnings } = await newestNotes(reading.db, allNotes, ROOM_FOR_NOTES);
  return fitContext(
    changeRequest,
    reports.map((report) => [report.id, report]),
    warnings,
    {
      ...notes.length > 0 && { notes },
      ...await screenshotsField(reading, changeRequest.issueIds)
    }
  );
}

// src/store/operations/get-feedback.ts
async function getFeedback(reading, { issueId }) {
  return {
    feedback: await findFeedback(reading, issueId),
    ...await screenshotsField(reading, [issueId])
  };
}

// src/store/operations/get-full-text.ts
async function getFullText(reading, { issueId, changeRequestId = "", next }) {
  const fields = issueId ? await reportFields(reading, issueId) : fieldsOf(await findChangeRequest(reading, changeRequestId));
  return pieceOf(fields, next);
}
async function reportFields(reading, id) {
  const { db } = reading;
  const report = await findFeedback(reading, id);
  const fields = fieldsOf({
    ...report,
    duplicateOf: (await originalsOf(db, [id])).get(id) ?? null,
    duplicates: (await duplicateCounts(db, [id])).get(id) ?? 0,
    changeRequests: (await attemptsOn(db, [report])).map(summaryOf)
  });
  const notes = (await groupNotes(db, [id])).map(({ seq, issueId, author, createdAt }, index) => ({
    name: `note ${index + 1}, by ${author} at ${createdAt}${issueId === id ? "" : ` on ${issueId}`}`,
    read: () => noteText(db, seq)
  }));
  return [...fields, ...notes];
}

// src/store/operations/get-screenshot.ts
async function getScreenshot(reading, { screenshotId }) {
  const { screenshot, data } = await findScreenshot(reading, screenshotId);
  return { screenshot, image: { mimeType: SCREENSHOT_TYPE, data: data.toString("base64") } };
}

// src/store/paging.ts
async function newestFirst(query, { limit, offset }) {
  const matches = query;
  const [rows, { total }] = await Promise.all([
    matches.orderBy("createdAt", "desc").orderBy("seq", "desc").limit(limit).offset(offset).execute(),
    matches.clearSelect().select((eb) => eb.fn.countAll().as("total")).executeTakeFirstOrThrow()
  ]);
  return { rows, page: { total, limit, offset } };
}

// src/store/operations/list-change-requests.ts
async function listChangeRequests(reading, { stage, releasedIn, ...range }) {
  let query = selectChangeRequests(reading);
  if (stage) query = query.where("stage", "=", stage);
  if (releasedIn)
    query = query.where("stage", "=", "released").where("releasedIn", "=", releasedIn);
  const { rows, page } = await newestFirst(query, range);
  return { changeRequests: await toRecords(reading.db, rows), ...page };
}

// src/store/operations/list-feedback.ts
async function listFeedback({ db, appId }, filter) {
  const { rows, page } = await newestFirst(selectFeedback(db, appId, filter), filter);
  return { feedback: rows, ...page };
}

// src/store/stages/unreleased-reverts.ts
async function unreleasedReverts(reading, repositoryId, releasedAfter) {
  const reverted = reading.db.selectFrom("pullRequestRelations").select("target").where("appId", "=", reading.appId).where("repositoryId", "=", repositoryId).where("kind", "=", "reverts");
  const rows = await selectPullRequests(reading, repositoryId).where("number", "in", reverted).where("releaseTag", "is not", null).execute();
  const fixes = rows.map(({ number }) => number);
  if (fixes.length === 0) return [];
  const related = await readRelated(reading, repositoryId, fixes);
  const isUnreleased = ({ releasedAt }) => !releasedAt || !!releasedAfter && releasedAt > releasedAfter;
  return rows.flatMap((released) => {
    const fix = released.number;
    const { undoing, restoring } = related.revertsAbove(fix);
    const isLost = !isUnreleased(released) && !related.releaseOf(fix) && related.stands(fix);
    return [...undoing, ...restoring].filter((row) => isUnreleased(row) && related.revertsOf(row.number).every(isUnreleased)).map((row) => ({
      number: row.number,
      brings: isLost && restoring.includes(row) ? [fix] : []
    }));
  });
}

// src/store/operations/list-pull-requests.ts
var SHOWN = ["id", "title", "stage", "followUpKind"];
async function listPullRequests(reading, query) {
  const repositoryId = query.repositoryId ?? await repositoryIdOf(reading, query.repository) ?? 0;
  const unrecorded = query.need === "state" ? await unrecordedLinks(reading, query.repository) : [];
  const reverts = query.need === "release" ? await unreleasedReverts(reading, repositoryId, query.releasedAfter) : [];
  const recorded = await recordedNumbers(reading, repositoryId, query);
  const all = [
    .../* @__PURE__ */ new Set([...recorded, ...[...unrecorded, ...reverts].map(({ number }) => number)])
  ].filter((number) => number > query.after).sort((a, b) => a - b);
  const numbers = all.slice(0, query.limit);
  if (numbers.length === 0) return { pullRequests: [], next: null };
  const onPage = new Set(numbers);
  const related = await readRelated(reading, repositoryId, numbers);
  const held = [
    ...await selectHeld(reading, repositoryId, related.numbers).select([...SHOWN, "number"]).execute(),
    ...unrecorded.filter(({ number }) => onPage.has(number))
  ];
  const pullRequests = numbers.map((number) => {
    const row = related.rows.get(number);
    const { releaseTag: tag, releasedIn: version, releasedAt: publishedAt } = row ?? {};
    const brought = reverts.flatMap((one) => one.number === number ? one.brings : []);
    return {
      number,
      state: row?.state ?? null,
      branch: row?.branch ?? null,
      mergedAt: row?.mergedAt ?? null,
      landed: related.hasLanded(number),
      commits: related.commitsOf(number),
      release: tag && version && publishedAt ? { tag, version, publishedAt } : null,
      notIn: JSON.parse(row?.notIn ?? "[]"),
      changeRequests: held.filter((request) => [number, ...brought].some((one) => one === request.number)).map(({ id, title, stage, followUpKind }) => ({ id, title, stage, followUpKind }))
    };
  });
  return { pullRequests, next: all.length > numbers.length ? Math.max(...numbers) : null };
}
async function repositoryIdOf({ db, appId }, repository) {
  const row = await db.selectFrom("pullRequests").select("repositoryId").where("appId", "=", appId).where("repository", "=", repository).orderBy("readAt", "desc").limit(1).executeTakeFirst();
  return row?.repositoryId;
}
async function unrecordedLinks({ db, appId }, repository) {
  const prefix = `https://github.com/${repository}/pull/`;
  const rows = await db.selectFrom("changeRequests").select([...SHOWN, "pullRequestUrl"]).where("appId", "=", appId).where("repositoryId", "is", null).where(sql`substr("pullRequestUrl", 1, ${sql.lit(prefix.length)})`, "=", prefix).orderBy("seq").execute();
  return rows.map((row) => ({
    ...row,
    number: Number(row.pullRequestUrl?.slice(prefix.length))
  }));
}
async function recordedNumbers(reading, repositoryId, query) {
  const { need, releasedAfter, after, limit } = query;
  const holders = reading.db.selectFrom("changeRequests").select("number").where("appId", "=", reading.appId).where("repositoryId", "=", repositoryId);
  const inReview = holders.where("stage", "=", "in_review");
  const merged = holders.where("stage", "in", MERGED);
  const reverts = reading.db.selectFrom("pullRequestRelations").where("appId", "=", reading.appId).where("repositoryId", "=", repositoryId).where("kind", "=", "reverts");
  const restoredAndWaiting = reverts.select("target").where("target", "in", merged.where("landed", "=", 0));
  const rows = await selectPullRequests(reading, repositoryId).clearSelect().select("number").where("number", ">", after).where(
    (eb) => need === "state" ? eb.or([
      eb("number", "in", inReview),
      eb("number", "in", merged.where("landed", "=", 0)),
      eb("number", "in", merged).and("mergeCommit", "is", null),
      eb.and([
        eb("number", "in", reverts.select("number")),
        eb("landed", "=", 0),
        eb.exists(restoredAndWaiting)
      ])
    ]) : eb.and([
      eb("number", "in", merged),
      eb("mergeCommit", "is not", null),
      eb.or([
        eb("releaseTag", "is", null),
        ...releasedAfter ? [eb("releasedAt", ">", releasedAfter)] : []
      ])
    ])
  ).orderBy("number").limit(limit + 1).execute();
  return rows.map(({ number }) => number);
}

// src/store/tester-replies.ts
var repliesTo = ({ db }, feedbackId) => db.selectFrom("testerReplies").select(["id", "answer", "appVersion", "text", "createdAt"]).where("feedbackId", "=", feedbackId).orderBy("seq").execute();
async function lastStillHappens(db, reports) {
  const ids = reports.map(({ id }) => id);
  const latest = db.selectFrom("testerReplies").innerJoin(selectGroups(db, ids), "memberId", "feedbackId").select(["reportId", (eb) => eb.fn.max("seq").as("seq")]).where("answer", "=", "stillHappens").groupBy("reportId");
  const query = db.selectFrom("testerReplies").innerJoin(latest.as("latest"), "latest.seq", "testerReplies.seq").select(["reportId as feedbackId", "appVersion", "text", "createdAt"]);
  const rows = ids.length > 0 ? await query.execute() : [];
  return new Map(
    rows.map(({ feedbackId, appVersion, text, createdAt }) => [
      feedbackId,
      { stillHappens: { appVersion, text: shorten(text, 1e3), createdAt } }
    ])
  );
}
var testerScreenshots = (reading, feedbackId) => selectScreenshots(reading).where("feedbackId", "=", feedbackId).where("addedBy", "=", "tester").execute();
async function addReply(writing, feedbackId, sent) {
  const { db, actor: author, time: createdAt } = writing;
  const { reply, images, nonce } = sent;
  const id = hashSecret(JSON.stringify([feedbackId, nonce, reply, images.map(digestOf)]));
  const earlier = await repliesTo(writing, feedbackId);
  if (earlier.some((other) => other.id === id)) return;
  if (earlier.length >= MOST_REPLIES) {
    throw new Failure("conflict", `A report takes ${MOST_REPLIES} replies. Send a new report.`);
  }
  await db.insertInto("testerReplies").values({ ...reply, id, feedbackId, createdAt }).execute();
  for (const image of images) await insertScreenshot(writing, feedbackId, image);
  await addNotes(db, [{ feedbackId, author, createdAt, text: noteOf(sent) }]);
  const details = { answer: reply.answer };
  await addHistory(writing, [{ action: "feedback.replied", recordId: feedbackId, details }]);
  const report = await findFeedback(writing, feedbackId);
  if (reply.answer === "stillHappens" && !isUnresolved(report.status)) {
    await changeStatus(writing, [report], "open", details);
  }
}
var HEADLINES = { detail: "More detail", works: "Works now", stillHappens: "Still happens" };
function noteOf({ reply: { answer, appVersion, text }, images }) {
  const version = appVersion && ` in version ${oneLine(appVersion)}`;
  const screenshots = images.length > 0 ? " (see the screenshots)" : "";
  return `${HEADLINES[answer]}${version}${screenshots}.
${text}`.trimEnd();
}

// src/store/unclaimed.ts
var originalOr = (column) => sql`coalesce(${sql.ref("duplicates.originalId")}, ${sql.ref(column)})`;
var selectClaimed = (db) => selectActiveClaims(db).leftJoin("duplicates", "duplicates.feedbackId", "claims.feedbackId").select(originalOr("claims.feedbackId").as("id"));
function selectUnclaimed(...[db, ...scope]) {
  const report = sql.ref("feedback.id");
  const live = selectAttempts(db).select("position").where(isLive);
  const onItself = live.where("feedbackId", "=", report);
  const onDuplicate = live.innerJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId").where("originalId", "=", report);
  return selectFeedback(db, ...scope).where("status", "in", UNRESOLVED_STATUSES).where((eb) => eb.not(eb.exists(onItself))).where((eb) => eb.not(eb.exists(onDuplicate))).where((eb) => eb.not(isDuplicate)).where("id", "not in", selectClaimed(db));
}
function selectWaiting(reading) {
  const { db } = reading;
  const claimedCovers = db.selectFrom("changeRequestFeedback").leftJoin("duplicates", "duplicates.feedbackId", "changeRequestFeedback.feedbackId").select("position").where("changeRequestId", "=", sql.ref("changeRequests.id")).where(originalOr("changeRequestFeedback.feedbackId"), "in", selectClaimed(db));
  return selectChangeRequests(reading).where("stage", "=", "waiting").where((eb) => eb.not(eb.exists(claimedCovers)));
}

// src/store/operations/list-unclaimed-feedback.ts
var ROOM_FOR_NOTES2 = { bytes: 2e3, longest: 500 };
async function listUnclaimedFeedback(reading, filter) {
  const { db, appId } = reading;
  const { rows, page } = await newestFirst(selectUnclaimed(db, appId, filter), filter);
  const waiting = await newestFirst(selectWaiting(reading), { limit: MOST_WAITING, offset: 0 });
  const ids = rows.map(({ id }) => id);
  const attempts = await attemptsOn(db, rows);
  const replies = await lastStillHappens(db, rows);
  const counts = await duplicateCounts(db, ids);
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
        ...earlierAttempts.length > 0 && { earlierAttempts },
        ...notes.length > 0 && { notes },
        ...replies.get(id)
      };
      return { offered, warnings };
    })
  );
  return withReportsThatFit(
    { ...page, ...waitingFields(await toRecords(db, waiting.rows), waiting.page.total) },
    described.map(({ offered }) => [offered.id, offered]),
    [...new Set(described.flatMap(({ warnings }) => warnings))]
  );
}

// src/store/stages/links.ts
import { randomUUID as randomUUID3 } from "node:crypto";
async function makeLink(writing, pull, link) {
  const { changeRequestId, by: linkedBy, followUp } = link;
  const linked = (heldAs) => ({ changeRequestId, outcome: "linked", heldAs });
  const refused = (outcome) => ({
    changeRequestId,
    outcome,
    heldAs: null
  });
  const named = await writing.db.selectFrom("changeRequests").select(["rootId", "followUpKind", "stage"]).where("appId", "=", writing.appId).where("id", "=", changeRequestId).executeTakeFirst();
  if (!named) return refused("not_found");
  const { rootId } = named;
  const asPart = followUp === "part" || isPart(named);
  const held = await selectHeld(writing, pull.repositoryId, [pull.number]).select(["id", "followUpKind"]).where("rootId", "=", rootId).execute();
  const same = held.find((one) => isPart(one) === asPart);
  if (same) return linked(same.id);
  if (named.stage === "withdrawn") return refused("conflict");
  if (!followUp) {
    return await attach(writing, changeRequestId, { ...pull, linkedBy }) ? linked(changeRequestId) : refused("conflict");
  }
  if (!may(writing, "work-items:read")) return refused("forbidden");
  const original = await findChangeRequest(writing, changeRequestId);
  const isReplaced = original.followUps.some(({ followUpKind }) => followUpKind === "replacement");
  if (followUp === "replacement" && isReplaced) return refused("conflict");
  const { title, instructions, acceptanceCriteria, issueIds } = original;
  const id = await insertChangeRequest(
    writing,
    { title, instructions, acceptanceCriteria, issueIds, clientRequestId: randomUUID3() },
    { followUpOf: changeRequestId, followUpKind: asPart ? "part" : followUp, rootId }
  );
  await attach(writing, id, { ...pull, linkedBy });
  return linked(id);
}

// src/store/stages/naming.ts
async function updateNaming(writing, seen) {
  const { named, isMerged, isLate: isLate2, justLinked } = seen;
  const held = await selectHeld(writing, seen.repositoryId, [seen.number]).select(["id", "rootId", "followUpKind", "linkedBy", "unnamed", "namingIsFinal"]).execute();
  if (held.length === 0) return;
  const roots = await rootsOf(writing, [...named.references, ...named.parts, ...named.commanded]);
  for (const request of held) {
    const isIn = (ids) => ids.some((id) => roots.get(id) === request.rootId);
    const inBody = isIn(named.references) || isPart(request) && isIn(named.parts);
    let { linkedBy, unnamed, namingIsFinal } = request;
    if (!isPart(request) && isIn(named.commanded)) [linkedBy, unnamed] = ["command", 0];
    if (namingIsFinal === 0 && (isMerged || !isLate2)) {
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

// src/store/stages/save-pull-request.ts
function isLate(seen, stored2) {
  if (seen.state === "merged" !== (stored2.state === "merged")) return stored2.state === "merged";
  return seen.updatedAt === stored2.updatedAt ? seen.readAt < stored2.readAt : seen.updatedAt < stored2.updatedAt;
}
async function savePullRequest(writing, ref, seen) {
  const { repositoryId, state, updatedAt, readAt, merge } = seen;
  const stored2 = await selectPullRequests(writing, repositoryId).where("number", "=", ref.number).executeTakeFirst();
  const late = !!stored2 && isLate(seen, stored2);
  const landed = Number(stored2?.landed === 1 || !!merge?.landed);
  const fields = {
    repository: `${ref.owner}/${ref.repo}`,
    state,
    updatedAt,
    readAt,
    landed,
    ...merge && { mergeCommit: merge.commit, mergedAt: merge.at, branch: merge.branch }
  };
  await writing.db.insertInto("pullRequests").values({ appId: writing.appId, repositoryId, number: ref.number, notIn: "[]", ...fields }).onConflict(
    (on) => on.columns(["appId", "repositoryId", "number"]).doUpdateSet(late ? { landed } : fields)
  ).execute();
  return { isLate: late };
}
function relationsOf({ merge, reverts, copies }, number) {
  const all = [
    ...reverts.map((target) => ({ kind: "reverts", target })),
    ...copies.map((target) => ({ kind: "copies", target }))
  ];
  return merge ? all.filter(({ target }) => target !== number) : [];
}
async function saveRelations({ db, appId }, seen, number) {
  const rows = relationsOf(seen, number).map((one) => ({
    appId,
    repositoryId: seen.repositoryId,
    number,
    ...one
  }));
  if (rows.length === 0) return false;
  const { numInsertedOrUpdatedRows } = await db.insertInto("pullRequestRelations").values(rows).onConflict((on) => on.doNothing()).executeTakeFirst();
  return Number(numInsertedOrUpdatedRows) > 0;
}

// src/store/operations/record-pull-request.ts
async function recordPullRequest(writing, seen) {
  const { url, repositoryId, merge, named } = seen;
  const ref = parsePullRequestUrl(url);
  const { number } = ref;
  const markRefused = seen.markFixed && !may(writing, "feedback:write");
  await writing.db.updateTable("changeRequests").set({ repositoryId, number }).where("pullRequestUrl", "in", [url, ...seen.formerUrls]).where("appId", "=", writing.appId).where("repositoryId", "is", null).execute();
  const heldIds = async () => (await selectHeld(writing, repositoryId, [number]).select("id").execute()).map(({ id }) => id);
  const before = await heldIds();
  const links = [];
  for (const link of seen.links)
    links.push(await makeLink(writing, { pullRequestUrl: url, repositoryId, number }, link));
  const justLinked = links.flatMap(
    ({ heldAs }) => heldAs && !before.includes(heldAs) ? [heldAs] : []
  );
  const isOfInterest = before.length + justLinked.length + relationsOf(seen, number).length > 0 || await selectPullRequests(writing, repositoryId).where("number", "=", number).executeTakeFirst();
  if (!isOfInterest) return { links, changeRequests: [], affected: [], markRefused };
  const { isLate: isLate2 } = await savePullRequest(writing, ref, seen);
  const hasNewRelation = await saveRelations(writing, seen, number);
  if (named)
    await updateNaming(writing, {
      repositoryId,
      number,
      named,
      isMerged: !!merge,
      isLate: isLate2,
      justLinked
    });
  if (merge && seen.markFixed && !markRefused) {
    await allowMarking(writing, repositoryId, [number], { withOlderLinks: !seen.old });
  }
  if (merge && hasNewRelation && seen.reverts.length > 0) {
    await updatePullRequests(writing, repositoryId, seen.reverts).set({ releaseTag: null, releasedIn: null, releasedAt: null }).where("releasedAt", ">=", merge.at).execute();
  }
  const related = await readRelated(writing, repositoryId, [number]);
  if (hasNewRelation)
    await updatePullRequests(writing, repositoryId, related.numbers).set({ notIn: "[]" }).execute();
  await updateRelated(writing, related);
  const changeRequests = await heldBy(writing, repositoryId, number);
  return { links, changeRequests, affected: await undoneBy(writing, related, number), markRefused };
}
async function heldBy(writing, repositoryId, number) {
  const rows = await selectChangeRequests(writing).select(["rootId", "landed", "marksReports"]).where("repositoryId", "=", repositoryId).where("number", "=", number).orderBy("seq").execute();
  const records = await toRecords(writing.db, rows);
  const attempts = await attemptsOn(
    writing.db,
    records.flatMap(({ issueIds }) => issueIds.map((id) => ({ id })))
  );
  return records.map((record) => ({
    ...record,
    landed: record.landed === 1,
    marksReports: record.marksReports === 1,
    othersInReview: attempts.some(
      ({ id, stage, feedbackId }) => stage === "in_review" && id !== record.id && record.issueIds.includes(feedbackId)
    )
  }));
}
async function undoneBy(writing, related, number) {
  const numbers = related.undoneBy(number);
  if (numbers.length === 0) return [];
  return selectHeld(writing, related.repositoryId, numbers).select(["id", "stage", "pullRequestUrl", "reopenedReports"]).execute();
}

// src/store/operations/record-release.ts
async function recordRelease(writing, release) {
  const { repositoryId, tag, version, publishedAt, contains, lacks } = release;
  const markRefused = release.markFixed && !may(writing, "feedback:write");
  const merged = async (numbers2) => numbers2.length === 0 ? [] : selectPullRequests(writing, repositoryId).where("state", "=", "merged").where("number", "in", numbers2).execute();
  for (const { number, notIn } of await merged(lacks)) {
    const tags = JSON.parse(notIn);
    if (tags.includes(tag)) continue;
    await updatePullRequests(writing, repositoryId, [number]).set({ notIn: JSON.stringify([...tags, tag].slice(-MOST_TAGS_KEPT)) }).execute();
  }
  const numbers = (await merged(contains)).map(({ number }) => number);
  if (numbers.length > 0) {
    await updatePullRequests(writing, repositoryId, numbers).set({ releaseTag: tag, releasedIn: version, releasedAt: publishedAt }).where(
      (eb) => eb.or([
        eb("releaseTag", "is", null),
        eb("releaseTag", "=", tag),
        eb("releasedAt", ">", publishedAt)
      ])
    ).execute();
    if (release.markFixed && !markRefused)
      await allowMarking(writing, repositoryId, numbers, { withOlderLinks: false });
    await updateRelated(writing, await readRelated(writing, repositoryId, numbers));
  }
  const changeRequests = may(writing, "work-items:read") ? await releasedBy(writing, release) : [];
  return { changeRequests, markRefused };
}
async function releasedBy(writing, { repositoryId, tag }) {
  const contained = selectPullRequests(writing, repositoryId).where("releaseTag", "=", tag).clearSelect();
  const released = selectChangeRequests(writing).where("stage", "=", "released").where("releasedIn", "in", contained.select("releasedIn")).where("releasedAt", "in", contained.select("releasedAt"));
  const roots = released.where("repositoryId", "=", repositoryId).clearSelect().select("rootId");
  const rows = await released.where("rootId", "in", roots).orderBy("seq").execute();
  return toRecords(writing.db, rows);
}

// src/store/search/ranked.ts
import { setImmediate as letOthersRun3 } from "node:timers/promises";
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

// src/store/operations/search-feedback.ts
async function searchFeedback(reading, { query, similarTo, status, limit }) {
  const { db, appId } = reading;
  const example = similarTo ? await findFeedback(reading, similarTo) : void 0;
  const found = (await rankedReports(db, appId, { query, example, status })).slice(0, limit);
  const attempts = await attemptsOn(db, found);
  const originals = await originalsOf(
    db,
    found.map(({ id }) => id)
  );
  const rows = found.map((report) => ({
    ...searchRow(report, query),
    duplicateOf: originals.get(report.id) ?? null,
    changeRequests: attempts.filter(({ feedbackId }) => feedbackId === report.id).map((attempt) => ({ ...summaryOf(attempt), releasedIn: attempt.releasedIn }))
  }));
  return searchResult(rows, []);
}

// src/store/operations/set-feedback-status.ts
async function setFeedbackStatus(writing, { issueId, status }) {
  await changeStatus(writing, [await findFeedback(writing, issueId)], status);
  return { feedback: await findFeedback(writing, issueId) };
}

// src/store/operations/update-change-request.ts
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
  await db.updateTable("changeRequests").set({ title, instructions, acceptanceCriteria, updatedAt: time }).set("createdDigest", (eb) => eb.fn.coalesce("createdDigest", eb.val(contentDigest(before)))).where("id", "=", id).execute();
  await addHistory(writing, [
    { action: "change_request.edited", recordId: id, details: { fields } }
  ]);
}

// src/store/mark-duplicates.ts
async function markDuplicates(writing, ids, namedId) {
  await findFeedback(writing, namedId);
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
  await covers.set({ reopenedAt: time }).where("changeRequestId", "in", attemptsOf(id).where("landed", "=", 1)).where("changeRequestId", "not in", attemptsOf(originalId)).execute();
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
  const original = await findFeedback(writing, former.originalId);
  const hadMarked = await selectAttempts(db).select("id").where("feedbackId", "=", id).where("marked", "=", 1).executeTakeFirst();
  if (hadMarked && !await staysFixed(writing, original)) {
    await storeStatus(writing, [original], "open");
  }
  await markGroups(writing, [original.id]);
  return former;
}

// src/store/operations/update-feedback.ts
async function updateFeedback(writing, { issueIds, status, duplicateOf, note }) {
  const read = () => findReports(writing, issueIds);
  await read();
  if (duplicateOf) await markDuplicates(writing, issueIds, duplicateOf);
  if (duplicateOf === "") await unmarkDuplicates(writing, issueIds);
  if (status) await changeStatus(writing, await read(), status);
  if (note) for (const id of issueIds) await addNote(writing, id, note);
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

// src/store/tracker.ts
function storeTracker(db, app, actor = "local", scopes) {
  const access = { db, appId: app.id, actor, scopes };
  const methods = ALL_OPERATIONS.map(([method, operation]) => {
    const run = operations_exports[method];
    async function call(input) {
      const checked = parseInput(localInputOf(operation), input);
      if (operation.effect === "reads") return run(access, checked);
      return write(access, (writing) => run(writing, checked));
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
var callerTracker = (db, { app, token }) => storeTracker(db, app, `token:${token.name}`, token.scopes);

export {
  screenshotsOf,
  findScreenshot,
  screenshotStorage,
  insertScreenshot,
  findChangeRequest,
  updateIndex,
  filterInbox,
  feedbackByIds,
  isUnresolved,
  contentDigest,
  insertStatusLink,
  openStatusLink,
  reportsOfKeys,
  repliesTo,
  testerScreenshots,
  addReply,
  rankedReports,
  storeTracker,
  callerTracker
};
