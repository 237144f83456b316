import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  copyOf,
  followUpKey
} from "./chunk-VQGYPD6S.js";
import {
  readChangeRequest,
  readReport
} from "./chunk-3KU5OB7O.js";
import {
  actionOf,
  attach,
  deleteClaims,
  feedbackByIds,
  findChangeRequest,
  holdByUrl,
  isUnresolved,
  makeLink,
  markWithdrawn,
  selectChangeRequests,
  selectMembers,
  selectWork,
  storeTracker,
  toRecords,
  warningOf
} from "./chunk-L74QT7TO.js";
import {
  BATCH,
  addHistory,
  write
} from "./chunk-O3IQ42G4.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import {
  OPERATIONS
} from "./chunk-AUB3PHGU.js";
import {
  LARGEST_PAGE,
  LONGEST_TITLE
} from "./chunk-YJNHLCEU.js";
import {
  BODY_FIELDS,
  FEEDBACK_STATUSES,
  UNRESOLVED_STATUSES
} from "./chunk-QJU52MXM.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  parsePullRequestUrl,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  hasCode,
  unlessMissing
} from "./chunk-WOOIL2WA.js";

// src/tracker/follow/links.ts
import { isDeepStrictEqual } from "node:util";

// src/tracker/follow/update.ts
import { setImmediate as letOthersRun } from "node:timers/promises";

// src/tracker/follow/read-lists.ts
var LONGEST_LIST = 1e4;
var MOST_LOOKUPS = 20;
async function readList(readPage, isEnough = () => false) {
  const items = [];
  const totals = /* @__PURE__ */ new Set();
  for (; ; ) {
    const [page, total] = await readPage({ limit: LARGEST_PAGE, offset: items.length });
    items.push(...page.slice(0, LARGEST_PAGE));
    totals.add(total);
    const ids = [...new Set(items.flatMap(({ id }) => id ?? []))];
    const hasEnded = page.length === 0 || items.length >= Math.min(total, LONGEST_LIST);
    if (!hasEnded && !isEnough(ids, total)) continue;
    return { items, ids, total, hasEnded, isWhole: totals.size === 1 && ids.length === total };
  }
}
var tooMany = (source, what, tool) => ({
  source,
  error: `too_many: Only the newest ${LONGEST_LIST} ${what} are read. Read on with ${tool}.`
});
async function readReports(remote, known, everyPage) {
  const read = async (status, isEnough) => ({
    status,
    ...await readList(async (range) => {
      const { feedback, total } = await remote.listFeedback({ status, ...range });
      return [feedback.map(readReport), total];
    }, isEnough)
  });
  const countOf = (status) => [...known.values()].filter((one) => one === status);
  const [commonest = "open", ...otherStatuses] = FEEDBACK_STATUSES.toSorted(
    (a, b) => countOf(b).length - countOf(a).length
  );
  const others = await Promise.all(otherStatuses.map((status) => read(status)));
  const elsewhere = new Set(others.flatMap(({ ids }) => ids));
  const rest = [...known.keys()].filter((id) => !elsewhere.has(id));
  const mayInfer = !everyPage && others.every(({ isWhole }) => isWhole);
  const longest = await read(commonest, (ids, total) => {
    const addsUp = total > LONGEST_LIST || (/* @__PURE__ */ new Set([...rest, ...ids])).size === total;
    return mayInfer && known.has(ids.at(-1) ?? "") && addsUp;
  });
  const lists = [...others, longest];
  const seen = /* @__PURE__ */ new Map();
  if (!longest.hasEnded) for (const id of rest) seen.set(id, { id, status: commonest });
  for (const { status, items } of lists) {
    for (const fields of items.toReversed()) {
      if (fields.id) seen.set(fields.id, { id: fields.id, status, fields });
    }
  }
  const deleted = [];
  const unlisted = lists.every(({ isWhole }) => isWhole) ? rest.filter((id) => !seen.has(id)) : [];
  for (const issueId of unlisted.slice(0, MOST_LOOKUPS)) {
    if (!await remote.getFeedback({ issueId }).catch(unlessMissing)) deleted.push(issueId);
  }
  const warnings = lists.filter(({ total }) => total > LONGEST_LIST).map(({ status }) => tooMany("feedback", `${status} reports`, "list_feedback"));
  if (lists.some(({ items, ids }) => items.length > 2 * ids.length || items.some(({ id }) => !id))) {
    const error = `unexpected_response: Reports with no ID of their own are left out. Read them with list_feedback, and run "opentester-link doctor".`;
    warnings.push({ source: "feedback", error });
  }
  return { seen: [...seen.values()], deleted, warnings };
}
async function readChangeRequests(remote, known, waiting, everyPage) {
  const unseen = (ids2) => waiting.filter((id) => !ids2.includes(id));
  const { items, ids, total } = await readList(
    async (range) => {
      const { changeRequests, total: total2 } = await remote.listChangeRequests(range);
      return [changeRequests, total2];
    },
    (ids2, total2) => !everyPage && known.has(ids2.at(-1) ?? "") && (/* @__PURE__ */ new Set([...known, ...ids2])).size >= Math.min(total2, LONGEST_LIST) && unseen(ids2).length <= Math.min(MOST_LOOKUPS, (total2 - ids2.length) / LARGEST_PAGE)
  );
  const deleted = [];
  for (const changeRequestId of unseen(ids).slice(0, MOST_LOOKUPS)) {
    const reply = await remote.getChangeRequest({ changeRequestId }).catch(unlessMissing);
    if (reply) items.push(reply.changeRequest);
    else deleted.push(changeRequestId);
  }
  const warnings = total > LONGEST_LIST ? [tooMany("changeRequests", "change requests", "list_change_requests")] : [];
  return { seen: items.toReversed(), deleted, warnings };
}

// src/tracker/follow/save.ts
var paragraphs = (...texts) => texts.filter(Boolean).join("\n\n");
var firstLine = (text) => shorten(text.split("\n", 1)[0] ?? "", LONGEST_TITLE);
function textsOf(fields) {
  const description = paragraphs(fields.description, fields.rest);
  const texts = Object.fromEntries(BODY_FIELDS.map((name) => [name, fields[name] ?? ""]));
  return {
    ...texts,
    kind: fields.kind ?? "bug",
    title: fields.title ?? firstLine(description),
    description
  };
}
async function saveReports(writing, reports, known) {
  const { db, appId, time } = writing;
  const ids = reports.map(({ id }) => id);
  const stored = new Map((await feedbackByIds(db, appId, ids)).map((one) => [one.id, one]));
  const added = [];
  for (const { id, status, fields } of reports) {
    const before = stored.get(id);
    if (before && before.status === (known.get(id) ?? "closed")) {
      await updateReport(writing, before, { id, status, ...fields && { fields } });
    } else if (!before && fields) {
      const { createdAt = time, updatedAt = createdAt } = fields;
      added.push({ ...textsOf(fields), id, appId, status, createdAt, updatedAt, sourceKey: id });
    }
  }
  if (added.length > 0) await db.insertInto("feedback").values(added).execute();
  await addHistory(
    writing,
    added.map(({ id }) => ({ action: "feedback.created", recordId: id }))
  );
}
async function updateReport(writing, before, { status, fields }) {
  const { db, time } = writing;
  const { id, status: from } = before;
  const updatedAt = fields?.updatedAt ?? (status === from ? before.updatedAt : time);
  const next = { ...fields && textsOf(fields), status, updatedAt };
  if (Object.entries(next).every(([name, value]) => before[name] === value))
    return;
  await db.updateTable("feedback").set({ ...next, sourceKey: id }).where("id", "=", id).execute();
  if (status !== from) {
    const details = { from, to: status };
    await addHistory(writing, [{ action: actionOf(from, status), recordId: id, details }]);
    if (!isUnresolved(status)) await deleteClaims(db, [id]).execute();
  }
  if (isUnresolved(status)) await noteUnresolved(writing, id, updatedAt);
}
async function noteUnresolved({ db }, id, at) {
  const mergedLater = selectWork(db).clearSelect().select("id").where("id", "=", sql.ref("changeRequestId")).where("mergedAt", ">=", at);
  await db.updateTable("changeRequestFeedback").set({ reopenedAt: at }).where("feedbackId", "in", selectMembers(db, [id])).where((eb) => eb.not(eb.exists(mergedLater))).execute();
}
async function closeDeleted(writing, ids) {
  for (const report of await feedbackByIds(writing.db, writing.appId, ids)) {
    await updateReport(writing, report, { id: report.id, status: "closed" });
    const update = writing.db.updateTable("feedback").set({ sourceKey: null });
    await update.where("id", "=", report.id).execute();
  }
}
async function saveChangeRequests(writing, records) {
  const { db, appId } = writing;
  const ids = records.map(({ id }) => id);
  const stored = await db.selectFrom("changeRequests").leftJoin("changeRequestFeedback", "changeRequestId", "id").select(["id", "pullRequestUrl", "feedbackId"]).where("id", "in", ids).execute();
  for (const record of new Map(records.map((one) => [one.id, one])).values()) {
    const { id } = record;
    const fields = readChangeRequest(record);
    const rows = stored.filter((row) => row.id === id);
    if (rows.length === 0) await insert(writing, id, fields);
    const { issueIds = [] } = fields;
    const uncovered = issueIds.filter((one) => !rows.some(({ feedbackId }) => feedbackId === one));
    for (const report of await feedbackByIds(db, appId, uncovered)) {
      const isTouched = isUnresolved(report.status) && report.updatedAt > report.createdAt;
      const cover = { changeRequestId: id, feedbackId: report.id };
      const position = issueIds.indexOf(report.id);
      await db.insertInto("changeRequestFeedback").values({ ...cover, position, reopenedAt: isTouched ? report.updatedAt : null }).execute();
    }
    const ref = parsePullRequestUrl(record.pullRequestUrl ?? "");
    if (!ref || rows[0]?.pullRequestUrl) continue;
    await db.updateTable("changeRequests").set({ stage: "waiting" }).where("id", "=", id).execute();
    await attach(writing, id, { pullRequestUrl: pullRequestUrl(ref), linkedBy: null });
  }
}
async function insert(writing, id, fields) {
  const { db, appId, actor: creator, time } = writing;
  const instructions = paragraphs(fields.instructions, fields.rest);
  const { title = firstLine(instructions), acceptanceCriteria = "", createdAt = time } = fields;
  await db.insertInto("changeRequests").values({
    id,
    appId,
    creator,
    clientRequestId: id,
    rootId: id,
    title,
    instructions,
    acceptanceCriteria,
    createdAt,
    updatedAt: time
  }).execute();
  await addHistory(writing, [{ action: "change_request.created", recordId: id }]);
}

// src/tracker/follow/update.ts
var WHOLE_READING_MS = 36e5;
var NO_REPORTS = {
  source: "changeRequests",
  error: `unexpected_response: A change request does not say which reports it has, so they are offered again. Check list_change_requests before you file one, and run "opentester-link doctor".`
};
var writeCopy = (reading, task) => write({ ...reading, actor: "remote" }, task);
async function updateCopy(db, copy, remote) {
  const [reading, startedAt] = [{ db, appId: copy.id }, now()];
  const everyPage = copy.readWholeAt < new Date(Date.now() - WHOLE_READING_MS).toISOString();
  const failures = [];
  const orNothing = (source) => (error) => void failures.push(warningOf(source, error));
  const requests = await readRequests(reading, remote, everyPage).catch(
    orNothing("changeRequests")
  );
  const warnings = await updateReports(reading, remote, everyPage).catch(orNothing("feedback"));
  if (requests) {
    await inBatches(reading, requests.seen, saveChangeRequests);
    await inBatches(reading, requests.deleted, withdrawDeleted);
    if (requests.seen.some((one) => !readChangeRequest(one).issueIds)) {
      requests.warnings.push(NO_REPORTS);
    }
  }
  if (failures.length > 0 || everyPage) {
    const readWholeAt = failures.length > 0 ? "" : startedAt;
    await db.updateTable("remoteTrackers").set({ readWholeAt }).where("appId", "=", copy.id).execute();
  }
  return [...failures, ...warnings ?? [], ...requests?.warnings ?? []];
}
async function updateReports(reading, remote, everyPage) {
  const rows = await reading.db.selectFrom("feedback").select(["id", "status"]).where("appId", "=", reading.appId).where("sourceKey", "is not", null).execute();
  const known = new Map(rows.map(({ id, status }) => [id, status]));
  const { seen, deleted, warnings } = await readReports(remote, known, everyPage);
  const news = seen.filter(({ id, status, fields }) => fields ?? status !== known.get(id));
  await inBatches(reading, news, (writing, some) => saveReports(writing, some, known));
  await inBatches(reading, deleted, closeDeleted);
  return warnings;
}
async function readRequests({ db, appId }, remote, everyPage) {
  const all = db.selectFrom("changeRequests").select("changeRequests.id").where("changeRequests.appId", "=", appId);
  const waiting = all.innerJoin("changeRequestFeedback", "changeRequestId", "changeRequests.id").innerJoin("feedback", "feedback.id", "feedbackId").where("stage", "=", "waiting").where("feedback.status", "in", UNRESOLVED_STATUSES).distinct();
  const ids = async (query) => (await query.execute()).map(({ id }) => id);
  return readChangeRequests(remote, new Set(await ids(all)), await ids(waiting), everyPage);
}
async function withdrawDeleted(writing, ids) {
  for (const id of ids) await markWithdrawn(writing, id);
}
async function inBatches(reading, items, save) {
  for (let at = 0; at < items.length; at += BATCH) {
    await writeCopy(reading, (writing) => save(writing, items.slice(at, at + BATCH)));
    await letOthersRun();
  }
}

// src/tracker/follow/links.ts
async function recordRemoteFirst(follower, { actor, scopes }, input) {
  const seen = parseInput(OPERATIONS.recordPullRequest.input, input);
  const { url, repositoryId } = seen;
  const { number } = parsePullRequestUrl(url);
  const { remote } = follower;
  const copy = await follower.copy();
  const steps = {
    async attach(changeRequestId) {
      const reply = await remote.attachPullRequest({ changeRequestId, url }).catch((error) => {
        if (!hasCode(error, "conflict")) throw error;
        return remote.getChangeRequest({ changeRequestId });
      });
      await follower.keep([reply.changeRequest]);
      return (await findChangeRequest(copy, changeRequestId)).pullRequestUrl === url;
    },
    async file(fields, family) {
      const clientRequestId = followUpKey(
        family.followUpOf,
        family.followUpKind,
        `${repositoryId}/${number}`
      );
      const followed = await remote.getChangeRequest({ changeRequestId: family.followUpOf });
      const text = copyOf(followed.changeRequest).copy ?? fields;
      const { changeRequest } = await remote.createChangeRequest({ ...text, clientRequestId });
      await follower.keep([changeRequest]);
      await setFamily(copy, changeRequest.id, family);
      return changeRequest.id;
    }
  };
  await findFollowUps(copy, seen);
  const links = [];
  for (const link of seen.links) {
    await writeCopy(copy, (writing) => holdByUrl(writing, seen, number));
    links.push(await makeLink({ ...copy, scopes }, { repositoryId, number }, link, steps));
  }
  const tracker = storeTracker(copy.db, copy.app, actor, scopes);
  return { ...await tracker.recordPullRequest({ ...seen, links: [] }), links };
}
var setFamily = (reading, id, family) => writeCopy(
  reading,
  ({ db }) => db.updateTable("changeRequests").set(family).where("id", "=", id).execute()
);
var isSameWork = (a, b) => a.title === b.title && isDeepStrictEqual(a.issueIds.toSorted(), b.issueIds.toSorted());
async function findFollowUps(reading, seen) {
  const { references = [], parts = [], commanded = [] } = seen.named ?? {};
  const ids = [...references, ...parts, ...commanded];
  if (ids.length === 0) return;
  const all = selectChangeRequests(reading).select("rootId");
  const held = all.where("pullRequestUrl", "in", [seen.url, ...seen.formerUrls]).where("followUpOf", "is", null).where("id", "not in", ids);
  const records = async (query) => toRecords(reading.db, await query.execute());
  for (const followUp of await records(held)) {
    const named = (await records(all.where("id", "in", ids))).find(
      (one) => isSameWork(one, followUp)
    );
    if (!named) continue;
    const isPart = parts.includes(named.id);
    const followed = isPart ? named : await lastReplacement(reading, named);
    const followUpKind = isPart ? "part" : followed.stage === "in_review" ? "beside" : "replacement";
    await setFamily(reading, followUp.id, {
      followUpOf: followed.id,
      followUpKind,
      rootId: named.rootId
    });
  }
}
async function lastReplacement(reading, record) {
  const next = record.followUps.find(({ followUpKind }) => followUpKind === "replacement");
  return next ? lastReplacement(reading, await findChangeRequest(reading, next.id)) : record;
}

export {
  saveChangeRequests,
  writeCopy,
  updateCopy,
  recordRemoteFirst
};
