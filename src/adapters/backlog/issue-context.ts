import * as z from "zod";
import { jsonBytes, LARGEST_RESULT_BYTES } from "../../core/context/size.js";
import { Failure } from "../../core/contract/errors.js";
import type { BacklogSettings } from "../../runtime/settings/backlog.js";
import { type BacklogApi, errorName } from "./api.js";
import { squeeze, take } from "./fit.js";
import { type Entry, entryReply, type IssueHeading, issueHeading, issueReply } from "./replies.js";

const PAGE_SIZE = 100;

/** An issue's comments, newest first. A page is read only when its first item is asked for. */
export async function* entriesOf(
  read: BacklogApi,
  key: string,
  before = Infinity,
): AsyncGenerator<Entry> {
  for (;;) {
    const page = await read({
      what: `the comments of ${key}`,
      path: `/issues/${key}/comments`,
      query: {
        count: String(PAGE_SIZE),
        order: "desc",
        ...(before < Infinity && { maxId: String(before) }),
      },
      reply: z.array(entryReply),
    });
    // Backlog does not say whether maxId itself is included.
    const older = page.filter(({ id }) => id < before).sort((a, b) => b.id - a.id);
    yield* older;
    if (page.length < PAGE_SIZE) return;
    const oldest = older.at(-1);
    if (!oldest) throw new Failure("unexpected_response", "Backlog repeated a page of comments.");
    before = oldest.id;
  }
}

async function* parentOf(read: BacklogApi, id: number | null): AsyncGenerator<IssueHeading> {
  if (id !== null) yield read({ what: "the parent", path: `/issues/${id}`, reply: issueHeading });
}

export async function* childrenOf(
  read: BacklogApi,
  id: number,
  most: number,
): AsyncGenerator<IssueHeading> {
  // Backlog gives no total, so one more than we keep tells whether any were left out.
  const count = Math.min(most + 1, PAGE_SIZE);
  const query = { "parentIssueId[]": String(id), sort: "created", order: "asc" };
  for (let offset = 0; ; offset += count) {
    const page = await read({
      what: "the child issues",
      path: "/issues",
      query: { ...query, count: String(count), offset: String(offset) },
      reply: z.array(issueHeading),
    });
    yield* page;
    if (page.length < count) return;
  }
}

export async function* relatedTo(read: BacklogApi, key: string): AsyncGenerator<IssueHeading> {
  const path = `/issues/${key}/relatedIssues`;
  yield* await read({ what: "the related issues", path, reply: z.array(issueHeading) });
}

// Room for `retrieval` and the result's field names.
const ENVELOPE_BYTES = 1500;
// For children and for related issues, each.
const LIST_BYTES = LARGEST_RESULT_BYTES / 4;
// What a description that has to be cut leaves for comments, so that each call gets further.
const LEAST_COMMENT_BYTES = LARGEST_RESULT_BYTES / 5;

export type IssueContext = Awaited<ReturnType<typeof gatherContext>>;

/** An issue and what surrounds it. Only the issue itself failing fails this. */
export async function gatherContext(
  read: BacklogApi,
  settings: BacklogSettings,
  key: string,
  beforeCommentId?: number,
) {
  const whole = await read({ what: key, path: `/issues/${key}`, reply: issueReply });
  const list = { items: settings.BACKLOG_MAX_RELATED_ISSUES, bytes: LIST_BYTES };
  const parent = await take(parentOf(read, whole.parentId), { ...list, items: 1 });
  const children = await take(childrenOf(read, whole.issue.id, list.items), list);
  const related = await take(relatedTo(read, key), list);
  const relationships = {
    parent: parent.items[0] ?? null,
    children: children.items,
    related: related.items,
  };

  const room = LARGEST_RESULT_BYTES - ENVELOPE_BYTES - jsonBytes(relationships);
  const spare = room - jsonBytes(whole.issue);
  // Later comments overrule earlier ones, so a cut keeps the newest.
  const history = await take(entriesOf(read, key, beforeCommentId), {
    items: settings.BACKLOG_MAX_COMMENTS,
    bytes: spare > 0 ? spare : LEAST_COMMENT_BYTES,
  });
  const issue = squeeze(
    whole.issue,
    room - Math.min(jsonBytes(history.items), LEAST_COMMENT_BYTES),
  );
  const left = room - jsonBytes(issue);
  const entries = history.items.map((entry) => squeeze(entry, left)).reverse();
  const comments = entries.flatMap((entry) => entry.comments);

  const shortened = [
    ...(issue === whole.issue ? [] : ["issue"]),
    ...history.items.filter((entry) => !entries.includes(entry)).map(({ id }) => `comment ${id}`),
  ];
  const sources = Object.entries({
    comments: history,
    parent_issue: parent,
    child_issues: children,
    related_issues: related,
  });
  const warnings = sources.flatMap(([source, { failure }]) =>
    failure ? [{ source, error: errorName(failure) }] : [],
  );
  const cut = sources.some(([, { truncated }]) => truncated);

  return {
    issue,
    comments,
    change_logs: entries.flatMap((entry) => entry.changes),
    relationships,
    retrieval: {
      source_url: `${settings.BACKLOG_BASE_URL}/view/${key}`,
      retrieved_at: new Date().toISOString(),
      comment_count: comments.length,
      comments_truncated: history.truncated,
      next_before_comment_id: (history.truncated ? entries[0]?.id : undefined) ?? null,
      children_truncated: children.truncated,
      related_issues_truncated: related.truncated,
      shortened,
      partial: cut || shortened.length > 0 || warnings.length > 0,
      warnings,
    },
  };
}
