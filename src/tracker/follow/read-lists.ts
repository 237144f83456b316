// OpenTester's lists are newest first, 50 to a page, and cannot be asked what has changed. These
// functions read as few pages as still tell every report's status and every link.
import type { Warning } from "../../core/context/retrieval.js";
import { unlessMissing } from "../../core/contract/errors.js";
import { LARGEST_PAGE } from "../../core/contract/inputs.js";
import { readReport } from "../../core/contract/operations/remote-records.js";
import type { AnyChangeRequest, Tracker } from "../../core/contract/operations/tracker.js";
import { FEEDBACK_STATUSES, type FeedbackStatus } from "../../core/contract/records.js";

const LONGEST_LIST = 10_000;
/** The rest are looked up by the next reading. */
const MOST_LOOKUPS = 20;

export interface SeenReport {
  id: string;
  status: FeedbackStatus;
  /** Absent if only its status is known. */
  fields?: ReturnType<typeof readReport>;
}

/** Reads pages in turn until the list ends or `isEnough` says so. */
async function readList<Item extends { id: string | undefined }>(
  readPage: (range: { limit: number; offset: number }) => Promise<[page: Item[], total: number]>,
  isEnough: (ids: string[], total: number) => boolean = () => false,
) {
  const items: Item[] = [];
  const totals = new Set<number>();
  for (;;) {
    const [page, total] = await readPage({ limit: LARGEST_PAGE, offset: items.length });
    items.push(...page.slice(0, LARGEST_PAGE));
    totals.add(total);
    const ids = [...new Set(items.flatMap(({ id }) => id ?? []))];
    const hasEnded = page.length === 0 || items.length >= Math.min(total, LONGEST_LIST);
    if (!hasEnded && !isEnough(ids, total)) continue;
    // A list that changes between its pages can skip a record.
    return { items, ids, total, hasEnded, isWhole: totals.size === 1 && ids.length === total };
  }
}

const tooMany = (source: string, what: string, tool: string): Warning => ({
  source,
  error: `too_many: Only the newest ${LONGEST_LIST} ${what} are read. Read on with ${tool}.`,
});

/**
 * A report's status is known from the list that it is in. The longest list is read only as far as
 * its new reports, if its total shows that it holds every known report that the others lack.
 */
export async function readReports(
  remote: Tracker,
  known: Map<string, FeedbackStatus>,
  everyPage: boolean,
) {
  const read = async (status: FeedbackStatus, isEnough?: Parameters<typeof readList>[1]) => ({
    status,
    ...(await readList(async (range) => {
      const { feedback, total } = await remote.listFeedback({ status, ...range });
      return [feedback.map(readReport), total];
    }, isEnough)),
  });
  const countOf = (status: FeedbackStatus) => [...known.values()].filter((one) => one === status);
  const [commonest = "open", ...otherStatuses] = FEEDBACK_STATUSES.toSorted(
    (a, b) => countOf(b).length - countOf(a).length,
  );
  const others = await Promise.all(otherStatuses.map((status) => read(status)));
  const elsewhere = new Set(others.flatMap(({ ids }) => ids));
  const rest = [...known.keys()].filter((id) => !elsewhere.has(id));
  const mayInfer = !everyPage && others.every(({ isWhole }) => isWhole);
  const longest = await read(commonest, (ids, total) => {
    const addsUp = total > LONGEST_LIST || new Set([...rest, ...ids]).size === total;
    return mayInfer && known.has(ids.at(-1) ?? "") && addsUp;
  });

  const lists = [...others, longest];
  const seen = new Map<string, SeenReport>();
  if (!longest.hasEnded) for (const id of rest) seen.set(id, { id, status: commonest });
  for (const { status, items } of lists) {
    for (const fields of items.toReversed()) {
      if (fields.id) seen.set(fields.id, { id: fields.id, status, fields });
    }
  }
  const deleted = [];
  const unlisted = lists.every(({ isWhole }) => isWhole) ? rest.filter((id) => !seen.has(id)) : [];
  for (const issueId of unlisted.slice(0, MOST_LOOKUPS)) {
    if (!(await remote.getFeedback({ issueId }).catch(unlessMissing))) deleted.push(issueId);
  }

  const warnings = lists
    .filter(({ total }) => total > LONGEST_LIST)
    .map(({ status }) => tooMany("feedback", `${status} reports`, "list_feedback"));
  if (
    lists.some(({ items, ids }) => items.length > 2 * ids.length || items.some(({ id }) => !id))
  ) {
    const error = `unexpected_response: Reports with no ID of their own are left out. Read them with list_feedback, and run "opentester-link doctor".`;
    warnings.push({ source: "feedback", error });
  }
  return { seen: [...seen.values()], deleted, warnings };
}

/**
 * Only a change request that is `waiting` for a pull request can change. Those past the new ones
 * are read one by one, or by their pages if that takes fewer calls.
 */
export async function readChangeRequests(
  remote: Tracker,
  known: Set<string>,
  waiting: string[],
  everyPage: boolean,
) {
  const unseen = (ids: string[]) => waiting.filter((id) => !ids.includes(id));
  const { items, ids, total } = await readList<AnyChangeRequest>(
    async (range) => {
      const { changeRequests, total } = await remote.listChangeRequests(range);
      return [changeRequests, total];
    },
    (ids, total) =>
      !everyPage &&
      known.has(ids.at(-1) ?? "") &&
      new Set([...known, ...ids]).size >= Math.min(total, LONGEST_LIST) &&
      unseen(ids).length <= Math.min(MOST_LOOKUPS, (total - ids.length) / LARGEST_PAGE),
  );
  const deleted = [];
  for (const changeRequestId of unseen(ids).slice(0, MOST_LOOKUPS)) {
    const reply = await remote.getChangeRequest({ changeRequestId }).catch(unlessMissing);
    if (reply) items.push(reply.changeRequest);
    else deleted.push(changeRequestId);
  }
  const warnings =
    total > LONGEST_LIST
      ? [tooMany("changeRequests", "change requests", "list_change_requests")]
      : [];
  return { seen: items.toReversed(), deleted, warnings };
}
