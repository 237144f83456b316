import { json } from "node:stream/consumers";
import { developerConnectOpener } from "../../../src/adapters/developer-connect/open-pull-request.js";
import { createFetch } from "../../../src/runtime/http/fetch.js";
import { serveOnLoopback } from "../../support/loopback.js";

const NAME = "projects/shop/locations/us-central1/connections/hub/gitRepositoryLinks/app";
const TOKEN = "injected-google-token";
const WANTED = {
  title: "Keep the draft",
  body: "OpenTester: none",
  headRef: "fix",
  baseRef: "main",
};
const SHAS = { headRef: "a1".repeat(20), baseRef: "b2".repeat(20) };

const fail = (code, status) => (response) => {
  const error = { code, status, message: `Refused for ${TOKEN}` };
  response.writeHead(code).end(JSON.stringify({ error }));
};

/** Google's two methods on loopback, two to a page. Each function in `onPost` handles one POST. */
async function startGoogle({ deadlineMs = 30_000 } = {}) {
  const google = { pulls: [], posts: [], onPost: [] };
  google.add = (fields) => {
    const id = String(google.pulls.length + 1);
    const createTime = new Date().toISOString();
    const htmlUrl = `https://scm.example/acme/app/pull/${id}`;
    google.pulls.push({ id, state: "OPEN", author: "bot", createTime, htmlUrl, ...fields });
    return google.pulls.at(-1);
  };
  const standIn = await serveOnLoopback(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, standIn);
    const route = `${request.method} ${pathname}`;
    if (route === `POST /v1/${NAME}:openPullRequest`) {
      const body = await json(request);
      google.posts.push({ body, headers: request.headers });
      const create = (fields) => google.add({ ...body.pullRequest, ...fields });
      if (google.onPost.length > 0) google.onPost.shift()(response, create);
      else response.end(JSON.stringify(create()));
    } else if (route === `GET /v1/${NAME}:fetchPullRequestList` && !google.onList) {
      const from = Number(searchParams.get("pageToken"));
      const pullRequests = google.pulls.length > 0 ? google.pulls.slice(from, from + 2) : undefined;
      const nextPageToken = from + 2 < google.pulls.length ? String(from + 2) : undefined;
      response.end(JSON.stringify({ pullRequests, nextPageToken }));
    } else (google.onList ?? fail(404, "NOT_FOUND"))(response);
  });
  const opener = developerConnectOpener(
    async () => new Headers({ authorization: `Bearer ${TOKEN}`, "x-goog-user-project": "quota" }),
    (url, init) => createFetch()(standIn + url.pathname + url.search, init),
    { retries: 2, deadlineMs, firstDelayMs: 1, longestWaitMs: 0 },
  );
  google.open = (fields) => opener(NAME, { ...WANTED, ...fields });
  return google;
}

test.each([{}, SHAS])(
  "sends the four fields and the library's headers, with refs %j",
  async (refs) => {
    const google = await startGoogle();
    expect(await google.open(refs)).toEqual({
      ...google.pulls[0],
      mergeability: "MERGEABILITY_UNSPECIFIED",
    });
    expect(google.posts).toHaveLength(1);
    expect(google.posts[0].body).toEqual({ pullRequest: { ...WANTED, ...refs } });
    expect(google.posts[0].headers).toMatchObject({
      authorization: `Bearer ${TOKEN}`,
      "x-goog-user-project": "quota",
      "content-type": "application/json",
    });
  },
);

test("times end in Z, and unknown fields and values do not get through", async () => {
  const google = await startGoogle();
  const fields = {
    createTime: "2026-12-01T09:00:00.045123456Z",
    declineTime: "2026-12-01T18:00:00+09:00",
    state: "DECLINED",
    mergeability: "SOMETHING_NEW",
    etag: "x",
  };
  google.onPost = [(response, create) => response.end(JSON.stringify(create(fields)))];
  const result = await google.open();
  expect(result).toMatchObject({
    createTime: fields.createTime,
    declineTime: "2026-12-01T09:00:00.000Z",
    state: "DECLINED",
    mergeability: "MERGEABILITY_UNSPECIFIED",
  });
  expect(result).not.toHaveProperty("etag");
});

test("a timeout after the pull request was created opens no second one", async () => {
  const google = await startGoogle({ deadlineMs: 1500 });
  for (const headRef of ["a", "b", "c"]) google.add({ ...WANTED, headRef });
  google.onPost = [(_response, create) => create()];
  expect(await google.open()).toMatchObject({ id: "4", headRef: "fix" });
  expect(google.posts).toHaveLength(1);
});

test("it is found when Google lists SHAs, and an old one with the same text is not", async () => {
  const google = await startGoogle();
  google.add({ ...WANTED, ...SHAS, createTime: "2020-01-01T00:00:00Z" });
  google.add({ ...WANTED, ...SHAS, title: "Other work" });
  google.onPost = [(response, create) => (create(SHAS), response.destroy())];
  expect(await google.open()).toMatchObject({ id: "3" });
  expect(google.posts).toHaveLength(1);
});

test("it is sent again only once the list shows that none was created", async () => {
  const google = await startGoogle();
  google.onPost = [fail(503, "UNAVAILABLE"), fail(409, "ABORTED")];
  expect(await google.open()).toMatchObject({ id: "1" });
  expect(google.posts).toHaveLength(3);
});

test("without the right to list, it opens but never sends again", async () => {
  const google = await startGoogle();
  google.onList = fail(403, "PERMISSION_DENIED");
  expect(await google.open()).toMatchObject({ id: "1" });
  google.onPost = [fail(504, "DEADLINE_EXCEEDED")];
  await expect(google.open({ headRef: "next" })).rejects.toThrow("may have been opened");
  expect(google.posts).toHaveLength(2);
});

test("an existing pull request is a conflict with its URL", async () => {
  const google = await startGoogle();
  const { htmlUrl } = google.add(WANTED);
  await expect(google.open()).rejects.toMatchObject({
    code: "conflict",
    message: expect.stringContaining(htmlUrl),
  });
  expect(google.posts).toEqual([]);
});

test.each([
  [400, "FAILED_PRECONDITION", "forbidden", /approved projects.*OWNER\/REPO/],
  [400, "INVALID_ARGUMENT", "invalid_input", /refs are pushed/],
  [401, "UNAUTHENTICATED", "unauthorized", /Application Default Credentials/],
  [403, "PERMISSION_DENIED", "forbidden", /gitRepositoryLinks\.openPullRequest/],
  [404, "NOT_FOUND", "not_found", /Check name/],
  [409, "ALREADY_EXISTS", "conflict", /open pull request/],
  [429, "RESOURCE_EXHAUSTED", "rate_limited", /later/],
])("%i %s is %s", async (httpStatus, status, code, advice) => {
  const google = await startGoogle();
  google.onPost = Array(3).fill(fail(httpStatus, status));
  const failure = await google.open().catch((error) => error);
  expect(failure).toMatchObject({ code, message: expect.stringMatching(advice) });
  expect(failure.message).toContain("Refused for ***");
  expect(google.posts).toHaveLength(code === "rate_limited" ? 3 : 1);
});
