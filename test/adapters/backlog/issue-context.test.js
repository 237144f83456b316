import {
  BACKLOG_KEY,
  backlogComment,
  backlogComments,
  backlogError,
  startBacklog,
} from "../../support/fake-backlog.js";
import { connectStdio } from "../../support/mcp.js";

let backlog, agent;
const context = (backlog_url, rest) => agent.call("get_issue_context", { backlog_url, ...rest });
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
const ids = (comments) => comments.map(({ id }) => id);

beforeAll(async () => {
  backlog = await startBacklog();
  agent = await connectStdio([], backlog.env);
  await agent.client.listTools();
});
beforeEach(() => Object.assign(backlog, { requests: [], faults: {} }));

test("returns an issue, its history and its relationships, with Japanese text unchanged", async () => {
  const parent = backlog.addIssue({ summary: "帳票の見直し" });
  const other = backlog.addIssue({ summary: "文字コード", status: { id: 4, name: "完了" } });
  const changeLog = [{ field: "status", originalValue: "未対応", newValue: "処理中" }];
  const issue = backlog.addIssue({
    description: "𠮷野家の注文も\r\n書き出す 🍚",
    parentIssueId: parent.id,
    related: [other],
    category: [{ id: 1, name: "画面" }],
    versions: [{ id: 2, name: "1.0" }],
    milestone: [{ id: 3, name: "1月" }],
    customFields: [
      { id: 1, fieldTypeId: 3, name: "件数", value: 0 },
      { id: 2, fieldTypeId: 5, name: "OS", value: { id: 1, name: "iOS" } },
      { id: 3, fieldTypeId: 7, name: "形式", value: [{ id: 1, name: "CSV" }], otherValue: "TSV" },
    ],
    comments: [
      backlogComment(11, { content: "PDFは対象外にします。" }),
      backlogComment(12, { content: null, changeLog }),
      backlogComment(13, { content: " \n" }),
    ],
  });
  const child = backlog.addIssue({ summary: "見出し行", parentIssueId: issue.id });
  const [time, user] = [issue.created, { id: 7, name: "テスター" }];

  expect(await context(issue.url)).toEqual({
    issue: {
      id: issue.id,
      key: issue.issueKey,
      summary: "注文をCSVで書き出す",
      description: "𠮷野家の注文も\r\n書き出す 🍚",
      status: "処理中",
      priority: "中",
      issue_type: "タスク",
      assignee: "テスター",
      created_at: time,
      updated_at: time,
      custom_fields: [
        { name: "件数", value: 0 },
        { name: "OS", value: "iOS" },
        { name: "形式", value: ["CSV"], other_value: "TSV" },
      ],
      categories: ["画面"],
      versions: ["1.0"],
      milestones: ["1月"],
    },
    comments: [
      {
        id: 11,
        content: "PDFは対象外にします。",
        created_user: user,
        created_at: time,
        updated_at: time,
      },
    ],
    change_logs: [
      {
        comment_id: 12,
        changed_at: time,
        changed_by: user,
        field: "status",
        original_value: "未対応",
        new_value: "処理中",
      },
    ],
    relationships: {
      parent: { key: parent.issueKey, summary: "帳票の見直し", status: "処理中" },
      children: [{ key: child.issueKey, summary: "見出し行", status: "処理中" }],
      related: [{ key: other.issueKey, summary: "文字コード", status: "完了" }],
    },
    retrieval: {
      source_url: issue.url,
      retrieved_at: expect.stringMatching(/^\d{4}-.*Z$/),
      comment_count: 1,
      comments_truncated: false,
      next_before_comment_id: null,
      children_truncated: false,
      related_issues_truncated: false,
      shortened: [],
      partial: false,
      warnings: [],
    },
  });
  expect(backlog.requests).toHaveLength(5);
  expect(backlog.requests.join()).not.toContain(BACKLOG_KEY);
});

test("takes null in every field that may hold it", async () => {
  const nulls = (...names) => Object.fromEntries(names.map((name) => [name, null]));
  const { url } = backlog.addIssue({
    ...nulls("description", "status", "priority", "issueType", "assignee", "updated"),
    ...nulls("category", "versions", "milestone"),
    customFields: [{ name: "OS", value: null, otherValue: null }],
    comments: [
      backlogComment(1, nulls("content", "changeLog")),
      backlogComment(2, {
        createdUser: null,
        changeLog: [{ field: "limitDate", ...nulls("originalValue", "newValue") }],
      }),
    ],
  });
  expect(await context(url)).toMatchObject({
    issue: {
      ...nulls("description", "status", "priority", "issue_type", "assignee", "updated_at"),
      categories: [],
      custom_fields: [{ name: "OS", value: null }],
    },
    comments: [{ id: 2, created_user: null }],
    change_logs: [{ field: "limitDate", original_value: null, new_value: null }],
    retrieval: { partial: false },
  });
});

test("gives out no account's address, no key and no query", async () => {
  const { url } = backlog.addIssue({
    description: `Try it with ${BACKLOG_KEY}`,
    comments: backlogComments(2),
  });
  const result = await context(`${url.toLowerCase()}/?apiKey=pasted#comment-2`);
  expect(result.retrieval.source_url).toBe(url);
  expect(result.issue.description).toBe("Try it with ***");
  expect(JSON.stringify(result) + backlog.requests.join()).not.toMatch(/@|pasted/);
  expect(agent.output.stderr).toBe("");
});

test("sends one request at a time, however many calls run", async () => {
  const issues = Array.from({ length: 6 }, () => backlog.addIssue());
  backlog.mostAtOnce = 0;
  const results = await Promise.all(issues.map(({ url }) => context(url)));
  expect(results.map(({ issue }) => issue.id)).toEqual(ids(issues));
  expect(backlog.mostAtOnce).toBe(1);
});

test("refuses another space, or a bad cursor, before any request", async () => {
  const elsewhere = await startBacklog();
  const { error } = await context(elsewhere.addIssue().url);
  expect(error.code).toBe("invalid_input");
  expect(error.message).toContain(`${backlog.url}/view/KEY-1`);
  const cursor = await context(`${backlog.url}/view/SHOP-1`, { before_comment_id: 0 });
  expect(cursor.error.message).toMatch(/^before_comment_id must be a whole number/);
  expect([...backlog.requests, ...elsewhere.requests]).toEqual([]);
});

test("a failed issue fails the tool, and names the kind of failure", async () => {
  backlog.faults.issue = backlogError(403, 5);
  const result = await agent.client.callTool({
    name: "get_issue_context",
    arguments: { backlog_url: backlog.addIssue().url },
  });
  expect(result.isError).toBe(true);
  expect(result.structuredContent.error).toEqual({
    code: "forbidden",
    message: expect.stringMatching(/^BacklogForbiddenError: .* is in the project/),
    retryable: false,
  });
});

describe("the size of a result", () => {
  test("long comments are left out whole, and the next call starts with them", async () => {
    const comments = backlogComments(5, { content: "長".repeat(4000) });
    const { url } = backlog.addIssue({ comments });
    const first = await context(url);
    expect(ids(first.comments)).toEqual([4, 5]);
    expect(first.comments[0].content).toHaveLength(4000);
    expect(first.retrieval).toMatchObject({ next_before_comment_id: 4, shortened: [] });
    expect(ids((await context(url, { before_comment_id: 4 })).comments)).toEqual([2, 3]);
  });

  test("a long description stays whole while it fits", async () => {
    const description = "長".repeat(9000);
    const result = await context(
      backlog.addIssue({ description, comments: backlogComments(99) }).url,
    );
    expect(result.issue.description).toBe(description);
    expect(result.retrieval).toMatchObject({ comments_truncated: true, shortened: [] });
    expect(bytes(result)).toBeLessThanOrEqual(32_000);
  });

  async function wholePart(url, part) {
    const record = {};
    let next;
    do {
      const piece = await context(url, { part, next });
      expect(bytes(piece)).toBeLessThanOrEqual(32_000);
      for (const { name, text } of piece.fields) record[name] = (record[name] ?? "") + text;
      ({ next } = piece);
    } while (next);
    return record;
  }

  test("a text that is too long by itself is shortened, named, and read in pieces", async () => {
    const huge = "🍚\u0001".repeat(10_000);
    const changeLog = [{ field: "description", originalValue: huge, newValue: huge }];
    const comments = [backlogComment(1), backlogComment(2, { content: huge, changeLog })];
    const { url } = backlog.addIssue({ description: huge, comments });
    const result = await context(url);
    expect(bytes(result)).toBeLessThanOrEqual(32_000);
    expect(result.issue.description).toMatch(/^(🍚.){1000,}🍚?…$/u);
    expect(result.retrieval).toMatchObject({
      shortened: ["issue", "comment 2"],
      next_before_comment_id: 2,
      partial: true,
    });

    expect((await wholePart(url, "issue")).description).toBe(huge);
    const comment = await wholePart(url, "comment 2");
    expect(comment.content).toBe(huge);
    expect(JSON.parse(comment.change_logs)).toMatchObject([{ new_value: huge }]);
    expect((await context(url, { part: "comment 3" })).error.code).toBe("not_found");
  });
});
