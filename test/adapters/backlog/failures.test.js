import { checkBacklog } from "../../../src/adapters/backlog/api.js";
import { createFetch } from "../../../src/runtime/http/fetch.js";
import { readBacklogSettings } from "../../../src/runtime/settings/backlog.js";
import {
  BACKLOG_KEY,
  backlogComments,
  backlogError,
  startBacklog,
} from "../../support/fake-backlog.js";
import { until } from "../../support/process.js";
import { startReader } from "./reader.js";

const inAMinute = { "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 60) };

function addFamily(backlog) {
  const parent = backlog.addIssue();
  const issue = backlog.addIssue({
    parentIssueId: parent.id,
    related: [parent],
    comments: backlogComments(1),
  });
  backlog.addIssue({ parentIssueId: issue.id });
  return issue.url;
}

test.each([
  ["a 401", "Unauthorized", "unauthorized", backlogError(401, 11)],
  ["a denial sent as 401", "Forbidden", "forbidden", backlogError(401, 4)],
  ["a 403 page", "Forbidden", "forbidden", (response) => response.writeHead(403).end("<html>")],
  ["a 404", "NotFound", "not_found", backlogError(404, 6)],
  ["a 429", "RateLimited", "rate_limited", backlogError(429, 13, inAMinute)],
  ["a 503", "Transport", "unavailable", backlogError(503, 1)],
  ["a dropped connection", "Transport", "unavailable", (response) => response.destroy()],
  ["a 400", "Schema", "unexpected_response", backlogError(400, 7)],
  ["HTML", "Schema", "unexpected_response", (response) => response.end("<html>")],
  ["other JSON", "Schema", "unexpected_response", (response) => response.end('{"id":"x"}')],
])("%s is a Backlog%sError", async (_, kind, code, fault) => {
  const { backlog, read } = await startReader();
  const { url } = backlog.addIssue();
  backlog.faults = { issue: fault };
  const failure = await read(url).catch((error) => error);
  expect(failure).toMatchObject({ code, message: expect.stringMatching(`^Backlog${kind}Error: `) });
  expect(failure.message).not.toContain(BACKLOG_KEY);
  expect(backlog.requests).toHaveLength(kind === "Transport" ? 2 : 1);

  backlog.faults = { related_issues: fault };
  expect((await read(url)).retrieval.warnings).toEqual([
    { source: "related_issues", error: `Backlog${kind}Error` },
  ]);
});

test.each([
  ["no answer", () => {}],
  ["half an answer", (response) => response.write("{")],
])("%s is a BacklogTimeoutError, and is not asked for again", async (_, fault) => {
  const { backlog, read } = await startReader({ BACKLOG_TIMEOUT_SECONDS: 0.3 });
  backlog.faults.issue = fault;
  await expect(read(backlog.addIssue().url)).rejects.toMatchObject({
    code: "timeout",
    message: expect.stringMatching(/^BacklogTimeoutError: /),
  });
  expect(backlog.requests.length).toBeLessThanOrEqual(1);
});

test("a side source that hangs leaves the rest", async () => {
  const { backlog, read } = await startReader({ BACKLOG_TIMEOUT_SECONDS: 3 });
  backlog.faults.child_issues = () => {};
  const { comments, retrieval } = await read(addFamily(backlog));
  expect(retrieval.warnings).toEqual([{ source: "child_issues", error: "BacklogTimeoutError" }]);
  expect(comments).toHaveLength(1);
});

test.each(["comments", "parent_issue", "child_issues", "related_issues"])(
  "%s failing alone makes the result partial",
  async (source) => {
    const { backlog, read } = await startReader();
    backlog.faults[source] = backlogError(403, 4);
    const { comments, relationships, retrieval } = await read(addFamily(backlog));
    expect({
      comments: comments.length,
      parent_issue: relationships.parent ? 1 : 0,
      child_issues: relationships.children.length,
      related_issues: relationships.related.length,
    }).toEqual({ comments: 1, parent_issue: 1, child_issues: 1, related_issues: 1, [source]: 0 });
    expect(retrieval.partial).toBe(true);
    expect(retrieval.warnings).toEqual([{ source, error: "BacklogForbiddenError" }]);
  },
);

test("a passing fault is retried", async () => {
  const { backlog, read } = await startReader();
  backlog.faults.issue = (response) => backlog.requests.length === 1 && response.destroy();
  expect((await read(backlog.addIssue().url)).retrieval.partial).toBe(false);
});

test("a redirect is not followed, even within the space", async () => {
  const { backlog, read } = await startReader();
  const location = `${backlog.url}/api/v2/users/myself`;
  backlog.faults.issue = (response) => response.writeHead(302, { location }).end();
  await expect(read(backlog.addIssue().url)).rejects.toThrow(/302.*BACKLOG_BASE_URL/);
  expect(backlog.requests).toHaveLength(1);
});

describe("the cache", () => {
  test("answers for the same issue under another spelling", async () => {
    const { backlog, read } = await startReader();
    const { url } = backlog.addIssue();
    const first = await read(url);
    backlog.requests = [];
    expect(await read(`${url.toLowerCase()}#comment-1`)).toEqual(first);
    expect(backlog.requests).toEqual([]);
  });

  test.each([0, 0.05])("forgets after %s s", async (seconds) => {
    const { backlog, read } = await startReader({ BACKLOG_CACHE_TTL_SECONDS: seconds });
    const comments = [];
    const { url } = backlog.addIssue({ comments });
    await read(url);
    comments.push(...backlogComments(1));
    expect(await until(async () => (await read(url)).comments[0])).toMatchObject({ id: 1 });
  });

  test("keeps no failure", async () => {
    const { backlog, read } = await startReader();
    const url = addFamily(backlog);
    backlog.faults = { issue: backlogError(404, 6) };
    await expect(read(url)).rejects.toThrow("404");
    backlog.faults = { comments: backlogError(404, 6) };
    expect((await read(url)).retrieval.partial).toBe(true);
    backlog.faults = {};
    expect((await read(url)).retrieval.partial).toBe(false);
  });

  test("holds 100 results", async () => {
    const { backlog, read } = await startReader({ BACKLOG_CACHE_TTL_SECONDS: 3600 });
    const urls = Array.from({ length: 101 }, () => backlog.addIssue().url);
    for (const url of urls) await read(url);
    backlog.requests = [];
    await read(urls[1]);
    expect(backlog.requests).toEqual([]);
    await read(urls[0]);
    expect(backlog.requests).not.toEqual([]);
  });
});

test("the set-up check reads the key's user and nothing else", async () => {
  const backlog = await startBacklog();
  const check = (env) =>
    checkBacklog(readBacklogSettings({ ...backlog.env, ...env }), createFetch());
  expect(await check()).toEqual({ name: "テスター" });
  expect(backlog.requests).toEqual(["GET /api/v2/users/myself"]);
  await expect(check({ BACKLOG_API_KEY: "another-key" })).rejects.toThrow("BACKLOG_API_KEY");
});
