import { urlOf } from "../../support/fake-github.js";
import { checksOf } from "../../support/github-app.js";
import { until } from "../../support/process.js";
import { lastCheck, runningWorld } from "./world.js";

const DOWN = { raw: "Bad gateway", status: 502 };

let world;
let server;
beforeAll(async () => {
  world = await runningWorld(["--job-attempts", "3"]);
  server = world.server;
});
afterEach(() => world.tracker.plot());

const writesOf = (requests) => requests().filter(({ method }) => method !== "GET");
const mergeGroup = (repository, sha) =>
  world.event("merge_group", repository, {
    action: "checks_requested",
    merge_group: { head_sha: sha },
  });

test("each head commit gets a check, which a command updates", async () => {
  const repository = world.newRepository({ policy: "require-link: true" });
  const { pull, record } = world.named(repository, { author: "stranger", fork: true });
  await server.handle(world.pullEvent(pull));
  const late = world.pullEvent(pull, "synchronize");
  pull.sha = "b".repeat(40);
  await server.handle(late);
  expect(repository.checks).toMatchObject([
    { name: "OpenTester", conclusion: "failure" },
    { head_sha: pull.sha, conclusion: "failure" },
  ]);
  const command = world.github.addComment(pull, "maintainer", `/opentester link ${record.id}`);
  await server.handle(world.commentEvent(pull, command));
  expect(checksOf(pull)).toMatchObject([{ conclusion: "success", output: { title: "1 linked." } }]);
});

test("our own comment causes no run, and another bot's does", async () => {
  const { pull } = world.named(world.newRepository());
  const requests = world.watch(pull.repository);
  const comment = (login) => world.commentEvent(pull, world.github.addComment(pull, login, "Hi"));
  await server.handle(comment(world.app.login));
  expect(requests()).toEqual([]);
  await server.handle(comment("agent[bot]"));
  expect(checksOf(pull)).toHaveLength(1);
});

test("two pull requests on one commit each have their own check", async () => {
  const repository = world.newRepository({ policy: "require-link: true" });
  const { pull } = world.named(repository);
  const twin = world.github.addPull(repository, { sha: pull.sha });
  for (const one of [pull, twin, pull, twin]) await server.handle(world.pullEvent(one));
  expect(repository.checks.map(({ conclusion }) => conclusion)).toEqual(["success", "failure"]);
});

test("a 502 after the check was created does not create another", async () => {
  const { pull } = world.named(world.newRepository());
  const fault = world.github.fail(/^POST .*check-runs$/, { after: true });
  await server.handle(world.pullEvent(pull));
  expect([fault.times, checksOf(pull).length]).toEqual([0, 1]);
});

test("a merge group passes, through an outage and despite a bad policy", async () => {
  const repository = world.newRepository({ policy: "require-link: perhaps" });
  world.github.fail(/^POST .*check-runs$/, { times: 3 });
  await server.handle(mergeGroup(repository, "c".repeat(40)));
  await server.handle(mergeGroup(repository, "c".repeat(40)));
  expect(repository.checks).toMatchObject([{ head_sha: "c".repeat(40), conclusion: "success" }]);
});

test("dry-run writes nothing anywhere", async () => {
  const repository = world.newRepository({ policy: "dry-run: true" });
  const { pull, record } = world.named(repository);
  const requests = world.watch(repository);
  await server.handle(world.pullEvent(pull));
  await server.handle(mergeGroup(repository, pull.sha));
  expect([writesOf(requests), record.pullRequestUrl]).toEqual([[], null]);
  await until(() => server.logs().some(({ msg }) => msg === "1 would be linked."));
});

test.each([
  ["check_run", (check) => ({ check_run: { ...check, pull_requests: [] } })],
  ["check_suite", ({ head_sha }) => ({ check_suite: { head_sha, pull_requests: [] } })],
])("a re-run by %s finds a fork's pull request, and always answers", async (name, fields) => {
  const { pull, record } = world.named(world.newRepository(), { author: "new", fork: true });
  await server.handle(world.pullEvent(pull));
  const event = world.event(name, pull.repository, {
    action: "rerequested",
    ...fields(lastCheck(pull)),
  });
  pull.repository.permissions.new = "write";
  await server.handle(event);
  expect(record.pullRequestUrl).toBe(urlOf(pull));
  const requests = world.watch(pull.repository);
  await server.handle(event);
  expect(writesOf(requests)).toMatchObject([{ method: "PATCH", body: { conclusion: "success" } }]);
});

test("a re-run is answered though a comment's job took its place", async () => {
  const { pull } = world.named(world.newRepository());
  await server.handle(world.pullEvent(pull));
  const requests = world.watch(pull.repository);
  // The rate limit keeps the job waiting while both events arrive.
  const limit = { status: 429, headers: { "retry-after": "1" } };
  const fault = world.github.fail(new RegExp(`${pull.repository.name}/pulls/1$`), limit);
  await server.deliver(world.pullEvent(pull));
  await until(() => fault.times === 0);
  const check_run = lastCheck(pull);
  await server.deliver(
    world.event("check_run", pull.repository, { action: "rerequested", check_run }),
  );
  await server.handle(world.commentEvent(pull, world.github.addComment(pull, "maintainer", "Hi")));
  expect(writesOf(requests)).toMatchObject([{ method: "PATCH", body: { conclusion: "success" } }]);
});

test.each([
  [
    "# Ours\nlink-drafts: true\nrequire-link: perhaps",
    "Line 3: require-link must be true or false",
  ],
  ["comment: true\ntracker-url: https://x.example/mcp", 'Line 2: Unknown key "tracker-url"'],
  ["tracker-command: sh", 'Line 1: Unknown key "tracker-command"'],
  ["on-merge: closed", "Line 1: on-merge must be one of: nothing, fixed"],
  ["ignore-authors:\n  - a\n  - {b: c}", "Line 1: ignore-authors.1"],
  ["comment: true\ncomment: false", "Line 2: Map keys must be unique"],
  ["- require-link", 'Line 1: It must hold settings as "key: value"'],
  ["comment: *missing", "Line 1: "],
  ['"@team `x`": 1', '`` Line 1: Unknown key "@team `x`"'],
  [`# ${"x".repeat(20_000)}`, "at most 16384 characters"],
])("the policy %#, which is bad, links nothing and says where", async (policy, problem) => {
  const { pull, record } = world.named(world.newRepository({ policy }));
  await server.handle(world.pullEvent(pull));
  expect(lastCheck(pull).conclusion).toBe("failure");
  expect(lastCheck(pull).output.title).toContain(".github/opentester.yml");
  expect(lastCheck(pull).output.summary).toContain(problem);
  expect([record.pullRequestUrl, pull.comments]).toEqual([null, []]);
});

test.each(["", "# Nothing yet\n", "---\n", "\uFEFFcomment:\r\nignore-branches: []\r\n"])(
  "the empty policy %# changes nothing",
  async (policy) => {
    const { pull, record } = world.named(world.newRepository({ policy }));
    await server.handle(world.pullEvent(pull));
    expect([record.pullRequestUrl, pull.comments.length]).toEqual([urlOf(pull), 1]);
  },
);

test("a policy that may not be read links nothing, and names the permission", async () => {
  const { pull, record } = world.named(world.newRepository());
  const fault = world.github.fail(/contents/, { status: 403, message: "No", times: Infinity });
  await server.handle(world.pullEvent(pull));
  fault.times = 0;
  expect(lastCheck(pull).output.summary).toContain("contents: read");
  expect([lastCheck(pull).conclusion, record.pullRequestUrl]).toEqual(["failure", null]);
});

test("while the tracker is down the check says so, even after it had passed", async () => {
  const { pull, record } = world.named(world.newRepository(), { body: null });
  await server.handle(world.pullEvent(pull));
  world.tracker.plot("attach_pull_request", DOWN);
  pull.body = `OpenTester: ${record.id}`;
  await server.deliver(world.pullEvent(pull, "edited"));
  await until(() => lastCheck(pull).status === "in_progress");
  expect(lastCheck(pull).output.title).toContain("Retrying");
  world.tracker.plot();
  await server.idle();
  expect([lastCheck(pull).conclusion, record.pullRequestUrl]).toEqual(["success", urlOf(pull)]);
  expect(pull.comments).toHaveLength(1);
});

test("an exhausted job fails its check, and is kept for jobs retry", async () => {
  const { pull, record } = world.named(world.newRepository());
  world.tracker.plot("attach_pull_request", DOWN);
  await server.handle(world.pullEvent(pull));
  expect(checksOf(pull)).toMatchObject([{ status: "completed", conclusion: "failure" }]);
  const { jobs } = await world.cli("jobs", "list");
  const job = jobs.find(({ subject }) => subject === `acme/${pull.repository.name}#1`);
  expect(job).toMatchObject({
    state: "failed",
    attempts: 3,
    error: expect.stringContaining("502"),
  });

  world.tracker.plot();
  expect(await world.cli("jobs", "retry", job.id)).toEqual({ retried: [job.id] });
  await server.idle();
  expect([lastCheck(pull).conclusion, record.pullRequestUrl]).toEqual(["success", urlOf(pull)]);
  expect((await world.runCli(["jobs", "retry", job.id])).stderr).toContain("No failed job");
  expect((await world.runCli(["jobs", "retry"])).code).toBe(2);
});
