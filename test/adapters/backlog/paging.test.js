import { backlogComments, backlogError } from "../../support/fake-backlog.js";
import { startReader } from "./reader.js";

const ids = (comments) => comments.map(({ id }) => id);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

describe.each([true, false])("when maxId is inclusive: %s", (inclusiveBounds) => {
  test.each([0, 1, 100, 101, 150])("%i comments come in one call", async (count) => {
    const { backlog, read } = await startReader({}, { inclusiveBounds });
    const result = await read(backlog.addIssue({ comments: backlogComments(count) }).url);
    expect(ids(result.comments)).toEqual(range(1, count));
    expect(result.retrieval).toMatchObject({ comment_count: count, partial: false });
  });

  test.each([500, 5000])(
    "%i comments come newest first, within 32,000 bytes a call",
    async (count) => {
      const { backlog, read } = await startReader({}, { inclusiveBounds });
      const { url } = backlog.addIssue({ comments: backlogComments(count) });
      const seen = [];
      let before;
      do {
        backlog.requests = [];
        const result = await read(url, before);
        before = result.retrieval.next_before_comment_id;
        expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThanOrEqual(32_000);
        expect(result.retrieval).toMatchObject({ comments_truncated: !!before, partial: !!before });
        expect(backlog.requests.length).toBeLessThanOrEqual(8);
        seen.unshift(...ids(result.comments));
      } while (before);
      expect(seen).toEqual(range(1, count));
    },
  );

  test.each([
    [100, false],
    [101, true],
  ])("at a cap of 100, %i comments are cut: %s", async (count, cut) => {
    const { backlog, read } = await startReader({ BACKLOG_MAX_COMMENTS: 100 }, { inclusiveBounds });
    const result = await read(backlog.addIssue({ comments: backlogComments(count) }).url);
    expect(ids(result.comments)).toEqual(range(count - 99, count));
    expect(result.retrieval).toMatchObject({ comments_truncated: cut, partial: cut });
  });
});

test("empty comments count towards the cap, and the cursor passes them", async () => {
  const { backlog, read } = await startReader();
  const { url } = backlog.addIssue({ comments: backlogComments(5000, { content: null }) });
  expect((await read(url)).retrieval).toMatchObject({
    comment_count: 0,
    next_before_comment_id: 4501,
  });
});

test("a failed page keeps the pages already read", async () => {
  const { backlog, read } = await startReader();
  backlog.faults.comments = (response, url) =>
    url.searchParams.has("maxId") && backlogError(429, 13)(response);
  const result = await read(backlog.addIssue({ comments: backlogComments(250) }).url);
  expect(ids(result.comments)).toEqual(range(151, 250));
  expect(result.retrieval).toMatchObject({
    comments_truncated: true,
    next_before_comment_id: 151,
    warnings: [{ source: "comments", error: "BacklogRateLimitedError" }],
  });
});

test("a Backlog that ignores maxId is not asked for ever", async () => {
  const { backlog, read } = await startReader();
  backlog.faults.comments = (response) => response.end(JSON.stringify(backlogComments(100)));
  const { comments, retrieval } = await read(backlog.addIssue().url);
  expect(ids(comments)).toEqual(range(1, 100));
  expect(retrieval.warnings).toEqual([{ source: "comments", error: "BacklogSchemaError" }]);
});

test.each([
  [20, 20, false],
  [20, 21, true],
  [0, 1, true],
  [120, 120, false],
  [120, 121, true],
])("at a cap of %i, %i children and related issues are cut: %s", async (most, count, cut) => {
  const { backlog, read } = await startReader({ BACKLOG_MAX_RELATED_ISSUES: most });
  const related = [];
  const { id, url } = backlog.addIssue({ related });
  range(1, count).forEach(() =>
    related.push(backlog.addIssue({ parentIssueId: id, summary: "子" })),
  );
  const { relationships, retrieval } = await read(url);
  const kept = related.slice(0, most).map(({ issueKey }) => issueKey);
  expect(relationships.children.map(({ key }) => key)).toEqual(kept);
  expect(relationships.related.map(({ key }) => key)).toEqual(kept);
  expect(retrieval).toMatchObject({
    children_truncated: cut,
    related_issues_truncated: cut,
    partial: cut,
  });
});
