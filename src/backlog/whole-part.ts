import { Failure } from "../contract/errors.js";
import type { BacklogSettings } from "../settings/backlog.js";
import type { BacklogApi } from "./api.js";
import { take } from "./fit.js";
import { issueReply } from "./replies.js";
import { childrenOf, entriesOf, relatedTo } from "./sources.js";

/** One part of an issue's context, at any size. `part` is as `retrieval.shortened` names it. */
export async function wholePart(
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
