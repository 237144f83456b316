import * as z from "zod";
import { Failure } from "../../core/contract/errors.js";
import type { BacklogApi } from "./api.js";
import { type Entry, entryReply, type IssueHeading, issueHeading } from "./replies.js";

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

export async function* parentOf(read: BacklogApi, id: number | null): AsyncGenerator<IssueHeading> {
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
