import { jsonBytes, LARGEST_RESULT_BYTES } from "../../core/context/size.js";
import type { BacklogSettings } from "../../runtime/settings/backlog.js";
import { type BacklogApi, errorName } from "./api.js";
import { squeeze, take } from "./fit.js";
import { issueReply } from "./replies.js";
import { childrenOf, entriesOf, parentOf, relatedTo } from "./sources.js";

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
