import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonBytes,
  longestThatFits
} from "./chunk-MG75QXRY.js";
import {
  Failure,
  array,
  boolean,
  int,
  number,
  object,
  shorten,
  string,
  union
} from "./chunk-NYOXJQVO.js";

// src/backlog/fit.ts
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

// src/backlog/replies.ts
var orNull = (schema) => schema.nullish().transform((value) => value ?? null);
var listOf = (item) => array(item).nullish().transform((items) => items ?? []);
var text = orNull(string());
var name = object({ name: string() }).transform((named) => named.name);
var user = orNull(object({ id: orNull(number()), name: text }));
var scalar = union([string(), number(), boolean(), name]);
var customField = object({ name: text, value: orNull(union([scalar, array(scalar)])), otherValue: text }).transform(({ otherValue, ...field }) => ({ ...field, other_value: otherValue ?? void 0 }));
var heading = { issueKey: string(), summary: text, status: orNull(name) };
var issueHeading = object(heading).transform(({ issueKey, summary, status }) => ({ key: issueKey, summary, status }));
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

// src/backlog/sources.ts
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

// src/backlog/whole-part.ts
var PART = /^(?:issue|children|related|comment [1-9]\d{0,14})$/;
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

export {
  take,
  squeeze,
  issueReply,
  entriesOf,
  parentOf,
  childrenOf,
  relatedTo,
  PART,
  wholePart
};
