import { LRUCache } from "lru-cache";
import { fieldsOf, pieceOf } from "../../core/context/pieces.js";
import { Failure, InputError } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import type { BacklogSettings } from "../../runtime/settings/backlog.js";
import { type BacklogApi, backlogApi, errorName } from "./api.js";
import { take } from "./fit.js";
import {
  childrenOf,
  entriesOf,
  gatherContext,
  type IssueContext,
  relatedTo,
} from "./issue-context.js";
import { issueReply } from "./replies.js";

const LONGEST_URL = 2048;
const ISSUE_PATH = /^\/view\/(\w{1,64}-[1-9]\d{0,9})\/?$/;

/** The key in the address of an issue of this space. Nothing else of the address is ever used. */
export function issueKey(address: string, origin: string): string {
  const url = address.length <= LONGEST_URL ? URL.parse(address) : null;
  const ours = url?.origin === origin && !url.username && !url.password;
  const key = ours && ISSUE_PATH.exec(url.pathname)?.[1];
  if (key) return key.toUpperCase();
  throw new InputError(
    `backlog_url must have the form ${origin}/view/KEY-1, without credentials. This server reads no other space.`,
  );
}

/** One part of an issue's context, at any size. `part` is as `retrieval.shortened` names it. */
async function wholePart(
  read: BacklogApi,
  settings: BacklogSettings,
  key: string,
  part: string,
): Promise<object> {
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

async function first<Item>(most: number, source: AsyncIterable<Item>) {
  const { items, failure } = await take(source, { items: most, bytes: Infinity });
  if (failure) throw failure;
  return items;
}

const MOST_CACHED = 100;

/** With `whole`, it gives one piece of a part that the context had to cut. */
export type ReadIssue = (
  address: string,
  beforeCommentId?: number,
  whole?: { part: string; next: string | undefined },
) => Promise<object>;

/** Reads issues by their addresses, through a cache that keeps no failure. */
export function issueReader(settings: BacklogSettings, fetch: Fetch): ReadIssue {
  const read = backlogApi(settings, fetch);
  const ttl = settings.BACKLOG_CACHE_TTL_SECONDS * 1000;
  const cache = new LRUCache<string, IssueContext>({ max: MOST_CACHED, ttl });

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
    // To lru-cache, a ttl of 0 means forever.
    if (ttl > 0 && context.retrieval.warnings.length === 0) cache.set(slot, context);
    return context;
  };
}

function nameKind(error: unknown): never {
  if (!(error instanceof Failure)) throw error;
  throw new Failure(error.code, `${errorName(error)}: ${error.message}`, { cause: error });
}
