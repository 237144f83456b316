import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  backlogApi,
  errorName
} from "./chunk-X6ENOU5K.js";
import "./chunk-5JB4GCB4.js";
import {
  LARGEST_RESULT_BYTES,
  fieldsOf,
  jsonBytes,
  longestThatFits,
  pieceOf
} from "./chunk-ZOHNUGHJ.js";
import "./chunk-PPBSJ2AL.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import {
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  array,
  boolean,
  int,
  number,
  object,
  string,
  union
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/adapters/backlog/reader.ts
import { LRUCache } from "lru-cache";

// src/adapters/backlog/fit.ts
async function take(source, most) {
  const items = [];
  let bytes = 1;
  try {
    for await (const item of source) {
      bytes += jsonBytes(item) + 1;
      const full = items.length >= most.items || items.length > 0 && bytes > most.bytes;
      if (full) return { items, truncated: true };
      items.push(item);
    }
    return { items, truncated: false };
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    return { items, truncated: items.length > 0, failure };
  }
}
function squeeze(item, bytes) {
  if (jsonBytes(item) <= bytes) return item;
  const cutTo = (length) => JSON.parse(JSON.stringify(item), (_name, value) => {
    if (typeof value === "string") return shorten(value, length);
    return Array.isArray(value) ? value.slice(0, length) : value;
  });
  return longestThatFits((length) => cutTo(Math.max(1, length)), bytes);
}

// src/adapters/backlog/replies.ts
var orNull = (schema) => schema.nullish().transform((value) => value ?? null);
var listOf = (item) => array(item).nullish().transform((items) => items ?? []);
var text = orNull(string());
var name = object({ name: string() }).transform((named) => named.name);
var user = orNull(object({ id: orNull(number()), name: text }));
var scalar = union([string(), number(), boolean(), name]);
var customField = object({ name: text, value: orNull(union([scalar, array(scalar)])), otherValue: text }).transform(({ otherValue, ...field }) => ({ ...field, other_value: otherValue ?? void 0 }));
var heading = { issueKey: string(), summary: text, status: orNull(name) };
var issueHeading = object(heading).transform(({ issueKey: issueKey2, summary, status }) => ({ key: issueKey2, summary, status }));
var issueReply = object({
  ...heading,
  id: int(),
  description: text,
  priority: orNull(name),
  issueType: orNull(name),
  assignee: user,
  parentIssueId: orNull(int()),
  category: listOf(name),
  versions: listOf(name),
  milestone: listOf(name),
  customFields: listOf(customField),
  created: text,
  updated: text
}).transform((reply) => ({
  parentId: reply.parentIssueId,
  issue: {
    id: reply.id,
    key: reply.issueKey,
    summary: reply.summary,
    description: reply.description,
    status: reply.status,
    priority: reply.priority,
    issue_type: reply.issueType,
    assignee: reply.assignee?.name ?? null,
    created_at: reply.created,
    updated_at: reply.updated,
    custom_fields: reply.customFields,
    categories: reply.category,
    versions: reply.versions,
    milestones: reply.milestone
  }
}));
var change = object({ field: text, originalValue: orNull(scalar), newValue: orNull(scalar) });
var entryReply = object({
  id: int(),
  content: text,
  changeLog: listOf(change),
  createdUser: user,
  created: text,
  updated: text
}).transform(({ id, content, changeLog, createdUser, created, updated }) => ({
  id,
  comments: content?.trim() ? [{ id, content, created_user: createdUser, created_at: created, updated_at: updated }] : [],
  changes: changeLog.map(({ field, originalValue, newValue }) => ({
    comment_id: id,
    changed_at: created,
    changed_by: createdUser,
    field,
    original_value: originalValue,
    new_value: newValue
  }))
}));

// src/adapters/backlog/issue-context.ts
var PAGE_SIZE = 100;
async function* entriesOf(read, key, before = Infinity) {
  for (; ; ) {
    const page = await read({
      what: `the comments of ${key}`,
      path: `/issues/${key}/comments`,
      query: {
        count: String(PAGE_SIZE),
        order: "desc",
        ...before < Infinity && { maxId: String(before) }
      },
      reply: array(entryReply)
    });
    const older = page.filter(({ id }) => id < before).sort((a, b) => b.id - a.id);
    yield* older;
    if (page.length < PAGE_SIZE) return;
    const oldest = older.at(-1);
    if (!oldest) throw new Failure("unexpected_response", "Backlog repeated a page of comments.");
    before = oldest.id;
  }
}
async function* parentOf(read, id) {
  if (id !== null) yield read({ what: "the parent", path: `/issues/${id}`, reply: issueHeading });
}
async function* childrenOf(read, id, most) {
  const count = Math.min(most + 1, PAGE_SIZE);
  const query = { "parentIssueId[]": String(id), sort: "created", order: "asc" };
  for (let offset = 0; ; offset += count) {
    const page = await read({
      what: "the child issues",
      path: "/issues",
      query: { ...query, count: String(count), offset: String(offset) },
      reply: array(issueHeading)
    });
    yield* page;
    if (page.length < count) return;
  }
}
async function* relatedTo(read, key) {
  const path = `/issues/${key}/relatedIssues`;
  yield* await read({ what: "the related issues", path, reply: array(issueHeading) });
}
var ENVELOPE_BYTES = 1500;
var LIST_BYTES = LARGEST_RESULT_BYTES / 4;
var LEAST_COMMENT_BYTES = LARGEST_RESULT_BYTES / 5;
async function gatherContext(read, settings, key, beforeCommentId) {
  const whole = await read({ what: key, path: `/issues/${key}`, reply: issueReply });
  const list = { items: settings.BACKLOG_MAX_RELATED_ISSUES, bytes: LIST_BYTES };
  const parent = await take(parentOf(read, whole.parentId), { ...list, items: 1 });
  const children = await take(childrenOf(read, whole.issue.id, list.items), list);
  const related = await take(relatedTo(read, key), list);
  const relationships = {
    parent: parent.items[0] ?? null,
    children: children.items,
    related: related.items
  };
  const room = LARGEST_RESULT_BYTES - ENVELOPE_BYTES - jsonBytes(relationships);
  const spare = room - jsonBytes(whole.issue);
  const history = await take(entriesOf(read, key, beforeCommentId), {
    items: settings.BACKLOG_MAX_COMMENTS,
    bytes: spare > 0 ? spare : LEAST_COMMENT_BYTES
  });
  const issue = squeeze(
    whole.issue,
    room - Math.min(jsonBytes(history.items), LEAST_COMMENT_BYTES)
  );
  const left = room - jsonBytes(issue);
  const entries = history.items.map((entry) => squeeze(entry, left)).reverse();
  const comments = entries.flatMap((entry) => entry.comments);
  const shortened = [
    ...issue === whole.issue ? [] : ["issue"],
    ...history.items.filter((entry) => !entries.includes(entry)).map(({ id }) => `comment ${id}`)
  ];
  const sources = Object.entries({
    comments: history,
    parent_issue: parent,
    child_issues: children,
    related_issues: related
  });
  const warnings = sources.flatMap(
    ([source, { failure }]) => failure ? [{ source, error: errorName(failure) }] : []
  );
  const cut = sources.some(([, { truncated }]) => truncated);
  return {
    issue,
    comments,
    change_logs: entries.flatMap((entry) => entry.changes),
    relationships,
    retrieval: {
      source_url: `${settings.BACKLOG_BASE_URL}/view/${key}`,
      retrieved_at: (/* @__PURE__ */ new Date()).toISOString(),
      comment_count: comments.length,
      comments_truncated: history.truncated,
      next_before_comment_id: (history.truncated ? entries[0]?.id : void 0) ?? null,
      children_truncated: children.truncated,
      related_issues_truncated: related.truncated,
      shortened,
      partial: cut || shortened.length > 0 || warnings.length > 0,
      warnings
    }
  };
}

// src/adapters/backlog/reader.ts
var LONGEST_URL = 2048;
var ISSUE_PATH = /^\/view\/(\w{1,64}-[1-9]\d{0,9})\/?$/;
function issueKey(address, origin) {
  const url = address.length <= LONGEST_URL ? URL.parse(address) : null;
  const ours = url?.origin === origin && !url.username && !url.password;
  const key = ours && ISSUE_PATH.exec(url.pathname)?.[1];
  if (key) return key.toUpperCase();
  throw new InputError(
    `backlog_url must have the form ${origin}/view/KEY-1, without credentials. This server reads no other space.`
  );
}
async function wholePart(read, settings, key, part) {
  const most = settings.BACKLOG_MAX_RELATED_ISSUES;
  if (part === "related") return { related: await first(most, relatedTo(read, key)) };
  if (part.startsWith("comment")) {
    const id = Number(part.split(" ")[1]);
    const [entry] = await first(1, entriesOf(read, key, id + 1));
    if (entry?.id === id) return { ...entry.comments[0], change_logs: entry.changes };
    throw new Failure("not_found", `${key} has no ${part}. Take it from retrieval.shortened.`);
  }
  const { issue } = await read({ what: key, path: `/issues/${key}`, reply: issueReply });
  if (part === "issue") return issue;
  return { children: await first(most, childrenOf(read, issue.id, most)) };
}
async function first(most, source) {
  const { items, failure } = await take(source, { items: most, bytes: Infinity });
  if (failure) throw failure;
  return items;
}
var MOST_CACHED = 100;
function issueReader(settings, fetch) {
  const read = backlogApi(settings, fetch);
  const ttl = settings.BACKLOG_CACHE_TTL_SECONDS * 1e3;
  const cache = new LRUCache({ max: MOST_CACHED, ttl });
  return async (address, beforeCommentId, whole) => {
    const key = issueKey(address, settings.BACKLOG_BASE_URL);
    if (whole) {
      const part = await wholePart(read, settings, key, whole.part).catch(nameKind);
      return pieceOf(fieldsOf(part), whole.next);
    }
    const slot = `${key} ${beforeCommentId ?? ""}`;
    const cached = cache.get(slot);
    if (cached) return cached;
    const context = await gatherContext(read, settings, key, beforeCommentId).catch(nameKind);
    if (ttl > 0 && context.retrieval.warnings.length === 0) cache.set(slot, context);
    return context;
  };
}
function nameKind(error) {
  if (!(error instanceof Failure)) throw error;
  throw new Failure(error.code, `${errorName(error)}: ${error.message}`, { cause: error });
}
export {
  issueKey,
  issueReader
};
