import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  backlogApi,
  errorName
} from "./chunk-OJ46EFFX.js";
import "./chunk-5JB4GCB4.js";
import {
  childrenOf,
  entriesOf,
  issueReply,
  parentOf,
  relatedTo,
  squeeze,
  take,
  wholePart
} from "./chunk-PQMFLBRL.js";
import {
  fieldsOf,
  pieceOf
} from "./chunk-ZCBKW4LW.js";
import {
  LARGEST_RESULT_BYTES,
  jsonBytes
} from "./chunk-MG75QXRY.js";
import "./chunk-U46IW3MH.js";
import "./chunk-R62YWSD2.js";
import {
  Failure,
  InputError
} from "./chunk-NYOXJQVO.js";

// src/backlog/reader.ts
import { LRUCache } from "lru-cache";

// src/backlog/issue-context.ts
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

// src/backlog/issue-key.ts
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

// src/backlog/reader.ts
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
  issueReader
};
