import { FIXED } from "../../core/linking/shorthands.js";
import { commentEvent, pullRequestEvent } from "../../support/action.js";
import { urlOf } from "../../support/fake-github.js";
import { inFrontOf } from "../../support/tracker-proxy.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();
const NO_SECRETS = { "tracker-token": "" };
const REQUIRED = { "require-link": true };

test("a link takes five GitHub requests and two tools, and sets the outputs", async () => {
  const { named, run, github, tracker } = await newWorld();
  const { id, pull } = await named();
  const { url, seen } = await inFrontOf(tracker);
  const { linked, results, summary } = await run(pull, { ...FIXED, "tracker-url": url });
  expect(seen).toEqual([
    ...["initialize", "notifications/initialized"],
    ...["get_change_request", "record_pull_request_state"],
  ]);
  expect(linked).toEqual([id]);
  expect(results).toEqual([{ id, outcome: "linked", pullRequestUrl: urlOf(pull) }]);
  expect(summary).toMatch(/^\*\*OpenTester:\*\* 1 linked\.\n/);
  expect(github.requests).toHaveLength(5);
});

test("an unrelated open pull request costs no request", async () => {
  const { addPull, run, github, tracker } = await newWorld();
  const { url, seen } = await inFrontOf(tracker);
  const open = addPull({ title: "Revert the icon", body: "Bump the SDK." });
  const nothing = { code: 0, linked: [], results: [] };
  expect(await run(open, { ...FIXED, "tracker-url": url })).toMatchObject(nothing);
  expect([...github.requests, ...seen]).toEqual([]);
});

test("the live body is judged, not the event's", async () => {
  const { named, act, tracker } = await newWorld();
  const { id: old, pull } = await named();
  const stale = pullRequestEvent(pull);
  const id = await tracker.createChangeRequest();
  pull.body = `OpenTester: ${id}`;
  expect((await act("pull_request", stale)).linked).toEqual([id]);
  expect(await tracker.linkOf(old)).toBeNull();
});

test("a re-run reads the pull request, though the old event names nothing", async () => {
  const { named, act } = await newWorld();
  const { id, pull } = await named();
  const stale = pullRequestEvent({ ...pull, body: null });
  expect((await act("pull_request", stale, {}, { GITHUB_RUN_ATTEMPT: "2" })).linked).toEqual([id]);
});

test("an edit that removes a held reference removes the comment", async () => {
  const { named, run, act, ours } = await newWorld();
  const { pull } = await named({ draft: true });
  await run(pull);
  const changes = { body: { from: pull.body } };
  pull.body = "";
  await act("pull_request", { ...pullRequestEvent(pull, "edited"), changes });
  expect(ours(pull)).toEqual([]);
});

test("reopening releases a command, though the body names nothing", async () => {
  const { addPull, act, github, tracker } = await newWorld();
  const [pull, id] = [addPull(), await tracker.createChangeRequest()];
  github.addComment(pull, "maintainer", `/opentester link ${id}`);
  expect((await act("pull_request", pullRequestEvent(pull, "reopened"))).linked).toEqual([id]);
});

test("merge_group passes without a request", async () => {
  const { act, github } = await newWorld();
  expect((await act("merge_group", { merge_group: {} }, REQUIRED)).code).toBe(0);
  expect(github.requests).toEqual([]);
});

test("an ordinary comment, or a command on an issue, costs no request", async () => {
  const { named, act, command, github } = await newWorld();
  const { id, pull } = await named();
  const onIssue = {
    ...commentEvent(pull, { body: `/opentester link ${id}` }),
    issue: { number: 1 },
  };
  expect((await command(pull, "maintainer", "Looks good")).code).toBe(0);
  expect((await act("issue_comment", onIssue)).code).toBe(0);
  expect(github.requests).toEqual([]);
});

test("another event is an error that lists ours", async () => {
  const { code, stdout } = await (await newWorld()).act("gollum", {});
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /::error::.*gollum.*pull_request, pull_request_target, issue_comment, merge_group, push, release, schedule or workflow_dispatch/,
  );
});

describe("a run without secrets", () => {
  test.each([
    ["a stranger's fork", { author: "stranger", fork: true }, "untrusted"],
    ["a maintainer's fork", { fork: true }, "no_secrets"],
    ["Dependabot", { author: "dependabot[bot]" }, "copied"],
  ])("%s gets a notice with the command, and no write", async (_name, fields, reason) => {
    const { named, run, github } = await newWorld();
    const { id, pull } = await named(fields);
    const { code, stdout, results } = await run(pull, {
      "tracker-url": "",
      "tracker-command": "never-started",
      ...NO_SECRETS,
    });
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`::notice::.*/opentester link ${id}`));
    expect(results).toEqual([{ id, outcome: "held", reason, pullRequestUrl: null }]);
    expect(github.writes()).toEqual([]);
  });

  test("it survives a 403 on the permission", async () => {
    const { named, run, fail } = await newWorld();
    const { pull } = await named({ author: "stranger", fork: true });
    fail("GET", "permission", { status: 403, message: "Forbidden" });
    expect((await run(pull, NO_SECRETS)).code).toBe(0);
  });

  test("under require-link it trusts our comment, and no copy of it", async () => {
    const { named, addPull, run, command, github, said } = await newWorld();
    const { id, pull } = await named({ author: "stranger", fork: true });
    const inputs = { ...NO_SECRETS, ...REQUIRED };
    expect((await run(pull, inputs)).code).toBe(1);
    await command(pull, "maintainer", `/opentester link ${id}`, REQUIRED);
    expect(said(pull)).toContain("re-run it");

    const again = await run(pull, inputs);
    expect(again).toMatchObject({
      code: 0,
      results: [{ outcome: "linked", reason: "not_verified" }],
    });
    expect(again.summary).toContain("Not verified");

    const forger = addPull({ author: "stranger", fork: true, body: pull.body });
    github.addComment(forger, "stranger", said(pull));
    expect((await run(forger, inputs)).code).toBe(1);
  });

  test("pull_request_target has secrets, and links a maintainer's fork", async () => {
    const { named, act } = await newWorld();
    const { id, pull } = await named({ fork: true });
    expect((await act("pull_request_target", pullRequestEvent(pull))).linked).toEqual([id]);
  });
});
