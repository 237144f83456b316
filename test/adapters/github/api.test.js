// The adapter on GitHub's real host name, with the network off.
import { createRequire } from "node:module";
import nock from "nock";
import { logRequest } from "../../support/github-log.js";

import { gitHubPullRequests } from "../../../src/adapters/github/pull-requests.js";
import { tokenApi } from "../../../src/adapters/github/token-api.js";
import { GITHUB_SETTINGS } from "../../../src/runtime/settings/groups.js";
import { readSettings } from "../../../src/runtime/settings/read.js";

nock.disableNetConnect();

const { examples } = createRequire(import.meta.url)("@octokit/webhooks-examples").find(
  ({ name }) => name === "pull_request",
);
const example = examples[0].pull_request;
const ref = { owner: "acme", repo: "shop", number: 2 };
const COMMENTS = "/repos/acme/shop/issues/2/comments";
const RETRY = { retries: 1, deadlineMs: 30_000, firstDelayMs: 1, longestWaitMs: 1000 };
const comment = (id, login = "octocat") => ({ id, body: "Hello", user: { login, type: "User" } });

/** GitHub, which answers only requests that carry the token and name the API's version. */
const gitHub = () =>
  nock("https://api.github.com", {
    reqheaders: { authorization: "token secret", "x-github-api-version": "2022-11-28" },
  }).on("request", (request, _interceptor, body) => {
    logRequest({ method: request.method, url: request.path, headers: request.headers }, body);
  });

function adapter() {
  const settings = readSettings(GITHUB_SETTINGS, { GITHUB_TOKEN: "secret" });
  const api = tokenApi(settings, fetch, RETRY);
  return gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
}

afterEach(() => {
  const unused = nock.pendingMocks();
  nock.cleanAll();
  expect(unused).toEqual([]);
});
afterAll(() => {
  nock.restore();
  nock.enableNetConnect();
});

test("GitHub's example of a pull request is read, across a rename", async () => {
  const location = "https://api.github.com/repositories/186853002/pulls/2";
  gitHub()
    .get("/repos/acme/shop/pulls/2")
    .reply(301, {}, { location })
    .get("/repositories/186853002/pulls/2")
    .reply(200, example);
  expect(await adapter().get(ref)).toMatchObject({
    owner: "Codertocat",
    repo: "Hello-World",
    number: 2,
    body: example.body,
  });
});

test("comments are read from every page", async () => {
  const link = `<https://api.github.com${COMMENTS}?page=2>; rel="next"`;
  gitHub()
    .get(`${COMMENTS}?per_page=100&page=1`)
    .reply(200, [comment(1), comment(2)], { link })
    .get(`${COMMENTS}?per_page=100&page=2`)
    .reply(200, [comment(2), comment(3)]);
  expect((await adapter().comments(ref)).map(({ id }) => id)).toEqual([1, 2, 3]);
});

test("a comment is made, edited and removed", async () => {
  gitHub()
    .post(COMMENTS, { body: "Hello" })
    .reply(201, comment(7))
    .patch("/repos/acme/shop/issues/comments/7", { body: "Goodbye" })
    .reply(200, comment(7))
    .delete("/repos/acme/shop/issues/comments/7")
    .reply(204);
  const github = adapter();
  await github.createComment(ref, "Hello", async () => undefined);
  await github.updateComment(ref, 7, "Goodbye");
  await github.deleteComment(ref, 7);
  expect(await github.isSelf({ login: "octocat", isBot: false })).toBe(true);
});

test.each([
  [403, {}, { code: "forbidden", message: expect.stringContaining("pull-requests: read") }],
  [403, { "retry-after": "120" }, { code: "rate_limited", retryAfterMs: 120_000 }],
  [401, {}, { code: "unauthorized" }],
])("status %i with %j is read", async (status, headers, failure) => {
  gitHub().get("/repos/acme/shop/pulls/2").reply(status, { message: "No" }, headers);
  await expect(adapter().get(ref)).rejects.toMatchObject(failure);
});

describe("a failure is not kept, and an answer is", () => {
  test.each([
    ["an outage", 2, 502],
    ["a refused token", 1, 401],
    ["an unreadable reply", 1, 200],
  ])("GET /user after %s", async (_what, tries, status) => {
    gitHub().get("/user").times(tries).reply(status, {}).get("/user").reply(200, { login: "me" });
    const github = adapter();
    const me = { login: "me", isBot: false };
    await expect(github.isSelf(me)).rejects.toThrow(/whose token this is/);
    expect([await github.isSelf(me), await github.isSelf(me)]).toEqual([true, true]);
  });

  test.each([
    [{ data: { viewer: { login: "linker[bot]" } } }, true],
    [{ data: null, errors: [{ type: "FORBIDDEN" }] }, false],
  ])("GraphQL's viewer, when it is %j", async (answer, isSelf) => {
    gitHub()
      .get("/user")
      .reply(403, { message: "Resource not accessible by integration" })
      .post("/graphql")
      .reply(200, { errors: [{ type: "RATE_LIMITED" }] })
      .post("/graphql")
      .reply(200, answer);
    const github = adapter();
    const bot = { login: "linker[bot]", isBot: true };
    await expect(github.isSelf(bot)).rejects.toThrow(/whose token this is/);
    expect([await github.isSelf(bot), await github.isSelf(bot)]).toEqual([isSelf, isSelf]);
  });

  test("a person's permission", async () => {
    const path = "/repos/acme/shop/collaborators/octocat/permission";
    gitHub().get(path).twice().reply(502).get(path).reply(200, { permission: "write" });
    const github = adapter();
    const ask = () => github.canWrite(ref, "octocat");
    await expect(ask()).rejects.toMatchObject({ code: "unavailable" });
    expect([await ask(), await ask()]).toEqual([true, true]);
  });
});
