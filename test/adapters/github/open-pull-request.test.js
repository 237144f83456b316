import { text } from "node:stream/consumers";
import { startGitHub } from "../../support/emulate.js";
import { serveOnLoopback } from "../../support/loopback.js";
import { connectStdio } from "../../support/mcp.js";

let github, agent, requests, onPost, failLists;

const open = (headRef, fields = {}, name = "acme/app") =>
  agent.call("open-repo-pull-request", {
    name,
    pullRequest: { title: "Keep the draft", headRef, baseRef: "main", ...fields },
  });
const pullsOf = (branch) => github.request(`GET /repos/acme/app/pulls?head=acme:${branch}`);
const posts = () => requests.filter((request) => request.startsWith("POST"));
const answer = (response, status, body) =>
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
const refuse = (response, message) =>
  answer(response, 422, { message: "Validation Failed", errors: [{ code: "custom", message }] });

beforeAll(async () => {
  github = await startGitHub({ repos: ["acme/app", "acme/.github", "acme/secret", "other/app"] });
  // Stands between the server and GitHub. Each function in `onPost` handles one POST.
  const relay = await serveOnLoopback(async (request, response) => {
    const route = `${request.method} ${request.url}`;
    requests.push(route);
    const body = await text(request);
    const pass = () => github.request(route, body ? JSON.parse(body) : undefined);
    if (request.headers.authorization !== `token ${github.tokenOf("acme")}`)
      answer(response, 401, {});
    else if (body && onPost.length > 0) await onPost.shift()(response, pass);
    else if (!body && failLists) answer(response, 403, { message: "Not accessible" });
    else
      await pass().then(
        (reply) => answer(response, 200, reply),
        () => answer(response, 404, {}),
      );
  });
  agent = await connectStdio(["--pull-request-repos", "ACME/*,!acme/secret"], {
    ...github.env,
    GITHUB_API_URL: relay,
  });
  await agent.client.listTools();
});
beforeEach(() => {
  [requests, onPost, failLists] = [[], [], false];
});

test("opens a pull request, and ignores the fields that are only output", async () => {
  const branch = await github.createBranch({ branch: "fix/下書き" });
  const body = "下書きを保存する。\n\nOpenTester: none";
  const result = await open(`refs/heads/${branch}`, {
    body,
    id: "9",
    state: "MERGED",
    author: null,
  });
  const [pull] = await pullsOf(branch);
  expect(result).toEqual({
    id: String(pull.number),
    title: "Keep the draft",
    body,
    headRef: branch,
    baseRef: "main",
    author: "acme",
    createTime: pull.created_at,
    updateTime: expect.stringMatching(/^\d{4}-.*Z$/),
    state: "OPEN",
    mergeability: "MERGEABLE",
    htmlUrl: pull.html_url,
  });
});

test("a glob takes a repository whose name starts with a dot", async () => {
  const branch = await github.createBranch({ repo: "acme/.github" });
  expect(await open(branch, {}, "acme/.github")).toMatchObject({ state: "OPEN" });
});

test.each([
  [{ mergeable: null }, { mergeability: "COMPUTING" }],
  [
    { mergeable: false, state: "closed" },
    { mergeability: "CONFLICTING", state: "CLOSED" },
  ],
  [
    { state: "closed", merged_at: "2026-12-01T09:00:00+09:00" },
    { state: "MERGED", mergeTime: "2026-12-01T00:00:00.000Z" },
  ],
])("GitHub's %j is %j", async (fields, expected) => {
  onPost = [async (response, pass) => answer(response, 201, { ...(await pass()), ...fields })];
  expect(await open(await github.createBranch())).toMatchObject(expected);
});

test("an open pull request is a conflict with its URL, and a closed one is not", async () => {
  const { head, html_url, number } = await github.openPullRequest();
  const { error } = await open(head.ref);
  expect(error).toMatchObject({ code: "conflict", message: expect.stringContaining(html_url) });
  expect(posts()).toEqual([]);
  await github.request(`PATCH /repos/acme/app/pulls/${number}`, { state: "closed" });
  expect(await open(head.ref)).toMatchObject({ state: "OPEN" });
});

test("a pull request that someone opens just before ours is a conflict too", async () => {
  const head = await github.createBranch();
  onPost = [
    async (response) => {
      await github.openPullRequest({ head });
      refuse(response, `A pull request already exists for acme:${head}.`);
    },
  ];
  const { error } = await open(head);
  expect(error.code).toBe("conflict");
  expect(error.message).toContain((await pullsOf(head))[0].html_url);
});

test("a branch without commits is the caller's mistake", async () => {
  onPost = [(response) => refuse(response, "No commits between main and empty")];
  expect((await open("empty")).error).toMatchObject({
    code: "invalid_input",
    message: expect.stringMatching(/No commits between.*both branches are pushed/),
  });
});

describe("after an unclear failure", () => {
  test.each([
    ["a 502", (response) => answer(response, 502, {})],
    ["a dropped connection", (response) => response.destroy()],
    ["an unreadable reply", (response) => answer(response, 201, {})],
  ])("such as %s, the pull request that was opened is returned", async (_, fail) => {
    const branch = await github.createBranch();
    onPost = [async (response, pass) => pass().then(() => fail(response))];
    const result = await open(branch);
    expect((await pullsOf(branch)).map((pull) => pull.html_url)).toEqual([result.htmlUrl]);
    expect(posts()).toHaveLength(1);
  });

  test("it is sent again when none was opened", async () => {
    const branch = await github.createBranch();
    onPost = [(response) => answer(response, 503, {})];
    expect(await open(branch)).toMatchObject({ state: "OPEN" });
    expect(await pullsOf(branch)).toHaveLength(1);
  });

  test("a first try that lands late is recognised when the second is refused", async () => {
    const branch = await github.createBranch();
    onPost = [
      (response) => answer(response, 504, {}),
      (response, pass) => pass().then(() => refuse(response, "A pull request already exists")),
    ];
    expect((await open(branch)).htmlUrl).toBe((await pullsOf(branch))[0].html_url);
  });

  test("someone else's pull request is not passed off as ours", async () => {
    const head = await github.createBranch();
    onPost = [(response) => github.openPullRequest({ head }).then(() => response.destroy())];
    expect((await open(head)).error.code).toBe("conflict");
    expect(posts()).toHaveLength(1);
  });

  test("nothing is sent again when we cannot look", async () => {
    failLists = true;
    onPost = [(response) => answer(response, 502, {})];
    const { error } = await open(await github.createBranch());
    expect(error.message).toContain("may have been opened");
    expect(posts()).toHaveLength(1);
  });
});

test.each([
  ["other/app", {}, "forbidden", "pull-request-repos"],
  ["acme/secret", {}, "forbidden", "pull-request-repos"],
  ["Acme/SECRET", {}, "forbidden", "pull-request-repos"],
  ["acme-evil/app", {}, "forbidden", "pull-request-repos"],
  [
    "projects/p/locations/l/connections/c/gitRepositoryLinks/r",
    {},
    "forbidden",
    "developer-connect",
  ],
  ["acme/..", {}, "invalid_input", "name must be"],
  ["acme/app/../../other/app", {}, "invalid_input", "name must be"],
  ["acme/app%2F..", {}, "invalid_input", "name must be"],
  ["acme/app?x=", {}, "invalid_input", "name must be"],
  ["acme/app\n", {}, "invalid_input", "name must be"],
  ["acme/app", { headRef: "a1".repeat(20) }, "invalid_input", "needs a branch's name"],
  ["acme/app", { baseRef: "two words" }, "invalid_input", "pullRequest.baseRef must be"],
  ["acme/app", { title: " " }, "invalid_input", "pullRequest.title must not be empty"],
  ["acme/app", { draft: true }, "invalid_input", 'Unknown field "pullRequest.draft"'],
])("%j with %j is refused before any request", async (name, fields, code, words) => {
  const { error } = await open("fix", fields, name);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(requests).toEqual([]);
});
