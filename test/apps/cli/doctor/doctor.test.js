import { join } from "shlex";
import { BACKLOG_KEY, startBacklog } from "../../../support/fake-backlog.js";
import { JOB_TOKEN, startFakeGitHub } from "../../../support/fake-github.js";
import { aChangeRequest, aReport, serveForeignTracker } from "../../../support/foreign-tracker.js";
import { CLI, runCli } from "../../../support/process.js";
import { scratchFolder } from "../../../support/scratch.js";
import { AGENT_SCOPES, startTracker } from "../../../support/server.js";
import { repository } from "../init/repository.js";
import { doctor } from "./doctor.js";

let tracker;
beforeAll(async () => (tracker = await startTracker()));
const reaching = (token) => ({
  OPENTESTER_LINK_TRACKER_URL: tracker.mcpUrl,
  OPENTESTER_LINK_TRACKER_TOKEN: token,
});

test("a sound set-up passes, and nothing is written anywhere", async () => {
  const [github, backlog] = await Promise.all([startFakeGitHub(), startBacklog()]);
  github.addRepository();
  github.tokens.set("ghp_of-a-person", "maintainer");
  const id = await tracker.createChangeRequest();
  const repo = repository();
  await repo.init([
    "--tracker-url",
    tracker.mcpUrl,
    "--action-ref",
    "acme/opentester-link@v1",
    "--on-merge",
    "nothing",
  ]);
  const env = { ...reaching(tracker.token), ...backlog.env, GH_TOKEN: "ghp_of-a-person" };
  const args = ["acme/shop", "--pull-request-repos", "acme/*"];
  const { statuses, stdout } = await doctor(args, { env, github, cwd: repo.root });

  const scopes = AGENT_SCOPES.map((scope) => `Scope ${scope}`);
  for (const name of [
    "Settings",
    "Tracker",
    ...scopes,
    "Workflow",
    "GitHub",
    "Repository",
    "Backlog",
    "Opening PRs",
  ]) {
    expect(statuses).toHaveProperty([name], "ok");
  }
  for (const secret of [tracker.token, BACKLOG_KEY, env.GH_TOKEN])
    expect(stdout).not.toContain(secret);
  expect(github.writes()).toEqual([]);
  expect(backlog.requests).toEqual(["GET /api/v2/users/myself"]);
  expect(await tracker.call("list_change_requests")).toMatchObject({
    changeRequests: [{ id, pullRequestUrl: null }],
  });
});

test("what is not configured is said to be skipped", async () => {
  const { ok, statuses } = await doctor();
  expect(ok).toBe(true);
  for (const name of ["Scopes", "Workflow", "GitHub", "GitHub App", "Backlog", "Opening PRs"]) {
    expect(statuses).toHaveProperty([name], "skipped");
  }
});

test.each(AGENT_SCOPES)("a token without %s fails that scope alone", async (missing) => {
  const token = await tracker.createToken(AGENT_SCOPES.filter((scope) => scope !== missing));
  const { statuses, named } = await doctor([], { env: reaching(token) });
  expect(Object.keys(statuses).filter((name) => statuses[name] === "failed")).toEqual([
    `Scope ${missing}`,
  ]);
  expect(named(`Scope ${missing}`)[0].fix).toContain("token create");
});

test("a token that cannot mark reports fixed gets a warning", async () => {
  const tokens = [tracker.token, await tracker.createToken([...AGENT_SCOPES, "feedback:write"])];
  const runs = await Promise.all(
    tokens.map((token) => doctor(["--on-merge", "fixed"], { env: reaching(token) })),
  );
  expect(runs.map(({ statuses }) => statuses["Scope feedback:write"])).toEqual(["warning", "ok"]);
});

test("says which fields another tracker's records have, and what is lost without the others", async () => {
  const report = aReport({ created_at: "2026-12-01T09:00:00+09:00" });
  const request = aChangeRequest({ reports: [report.id], title: "Keep it", instructions: "So." });
  const { url } = await serveForeignTracker({ feedback: [report], changeRequests: [request] });
  const { ok, named } = await doctor(["--tracker-url", url]);
  expect(ok).toBe(true);
  expect(named("Report fields")[0].detail).toMatch(/^Found id, kind, createdAt\. Without title, /);
  expect(named("Change request fields")).toMatchObject([
    { status: "ok", detail: "Found issueIds, title, instructions." },
  ]);
});

test("one failure hides no other, and no secret is shown", async () => {
  const backlog = await startBacklog();
  const { statuses, named, stdout } = await doctor(["--port", "many", "--on-merge", "close"], {
    env: {
      ...reaching("s3cret-of-the-tracker"),
      ...backlog.env,
      BACKLOG_API_KEY: "s3cret-of-backlog",
      GITHUB_TOKEN: "s3cret-of-github",
      OPENTESTER_LINK_TRACKER_TOKN: "s3cret-misnamed",
      OPENTESTER_LINK_PULL_REQUEST_REPOS: "shop",
    },
  });
  expect(named("Settings").map(({ detail }) => detail.split(" ")[0])).toEqual([
    "OPENTESTER_LINK_TRACKER_TOKN",
    "port",
    "on-merge",
  ]);
  expect(statuses).toMatchObject({
    Tracker: "failed",
    Scopes: "skipped",
    GitHub: "failed",
    Backlog: "failed",
    "Opening PRs": "failed",
  });
  expect(stdout).not.toContain("s3cret");
});

test("a check whose own setting is bad waits for it", async () => {
  const { named } = await doctor(["--tracker-url", "tracker.example"]);
  expect(named("Tracker")).toMatchObject([
    { status: "skipped", detail: expect.stringContaining("tracker-url") },
  ]);
});

test("a tracker-command is started and probed", async () => {
  const command = join([process.execPath, CLI, "mcp", "--database", tracker.database]);
  const { statuses } = await doctor(["--tracker-command", command]);
  expect(statuses).toMatchObject({ Tracker: "ok", "Scope work-items:write": "ok" });
});

test("a child's own words are shown, without its secrets", async () => {
  const script = "console.error('No app for', process.env.OPENTESTER_KEY); process.exit(3)";
  const { named } = await doctor(["--tracker-command", join([process.execPath, "-e", script])], {
    env: { OPENTESTER_KEY: "s3cret-value" },
  });
  expect(named("Tracker")).toMatchObject([
    { status: "failed", detail: expect.stringContaining("No app for ***") },
  ]);
});

test("a job's token passes, and a repository that it cannot see fails", async () => {
  const { statuses } = await doctor(["acme/hidden"], { env: { GITHUB_TOKEN: JOB_TOKEN } });
  expect(statuses).toMatchObject({ GitHub: "ok", Repository: "failed" });
});

test("for people, each failure is followed by its fix", async () => {
  const github = await startFakeGitHub();
  const env = { ...reaching("a-wrong-token"), GITHUB_API_URL: github.url };
  const { code, stdout } = await runCli(["doctor"], { env, cwd: scratchFolder() });
  expect(code).toBe(1);
  expect(stdout).toMatch(/^failed +Tracker +.*401.*\n +Fix: .*OPENTESTER_LINK_TRACKER_TOKEN/m);
  expect(stdout).toMatch(/\n1 failure, 0 warnings\. Nothing was changed\.\n$/);
});
