import { LRUCache } from "lru-cache";
import { fieldsOf, pieceOf } from "../context/pieces.js";
import { Failure } from "../contract/errors.js";
import type { Fetch } from "../contract/fetch.js";
import type { BacklogSettings } from "../settings/backlog.js";
import { backlogApi } from "./api.js";
import { errorName } from "./errors.js";
import { gatherContext, type IssueContext } from "./issue-context.js";
import { issueKey } from "./issue-key.js";
import { wholePart } from "./whole-part.js";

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
