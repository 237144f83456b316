import { ALL_TOOLS } from "../../support/all-tools.js";
import { startGitHub } from "../../support/emulate.js";
import { startBacklog } from "../../support/fake-backlog.js";
import { connectHttp, connectStdio } from "../../support/mcp.js";
import { until } from "../../support/process.js";
import { AGENT_SCOPES, startServer } from "../../support/server.js";
import { decide, oauthClient } from "../../tracker/web/oauth/client.js";
import { startSite } from "../../tracker/web/site.js";

const [BACKLOG, OPENER] = ["get_issue_context", "open-repo-pull-request"];

async function optionalNames({ client }) {
  const { tools } = await client.listTools();
  return tools.map(({ name }) => name).filter((name) => [BACKLOG, OPENER].includes(name));
}

test("neither is listed unless configured, and a GitHub token alone opens nothing", async () => {
  const agent = await connectStdio([], { GITHUB_TOKEN: ALL_TOOLS.GITHUB_TOKEN });
  expect(await optionalNames(agent)).toEqual([]);
  expect(agent.output.stderr).toBe("");
});

const noGoogle = { OPENTESTER_LINK_DEVELOPER_CONNECT: "" };

test.each([
  [{ BACKLOG_API_KEY: "" }, "BACKLOG_API_KEY is required", [OPENER]],
  [{ ...noGoogle, GITHUB_TOKEN: "" }, "pull-request-repos needs a token", [BACKLOG]],
  [{ ...noGoogle, OPENTESTER_LINK_PULL_REQUEST_REPOS: "acme" }, "OWNER/REPO globs", [BACKLOG]],
  [{ ...noGoogle, OPENTESTER_LINK_PULL_REQUEST_REPOS: "!a/b" }, "OWNER/REPO globs", [BACKLOG]],
  [{ GITHUB_TOKEN: "${GITHUB_TOKEN}" }, "for GitHub is off", [BACKLOG, OPENER]],
  [{ OPENTESTER_LINK_DEVELOPER_CONNECT: "maybe" }, "must be true or false", [BACKLOG, OPENER]],
])("%j is reported, and the rest goes on", async (fault, words, left) => {
  const agent = await connectStdio([], { ...ALL_TOOLS, ...fault });
  expect(await optionalNames(agent)).toEqual(left);
  expect(await agent.call("list_feedback")).toMatchObject({ total: 0 });
  const stderr = await until(() => agent.output.stderr);
  expect(stderr).toMatch(/^warning: .*\n$/);
  expect(stderr).toContain(words);
  expect(stderr).not.toContain("unused-");
});

test("over HTTP, each needs its own scope", async () => {
  const [backlog, github] = [await startBacklog(), await startGitHub()];
  const server = await startServer({
    args: ["--pull-request-repos", "acme/app"],
    env: { ...backlog.env, ...github.env },
  });
  const holding = async (scopes) => connectHttp(server.mcpUrl, await server.createToken(scopes));
  const issue = { backlog_url: backlog.addIssue().url };
  const pullRequest = { title: "Export", headRef: await github.createBranch(), baseRef: "main" };
  const opening = { name: "acme/app", pullRequest };

  const plain = await holding(AGENT_SCOPES);
  expect(await optionalNames(plain)).toEqual([]);
  expect((await plain.call(BACKLOG, issue)).error.message).toContain("backlog:read");
  expect((await plain.call(OPENER, opening)).error.message).toContain("pull-requests:write");
  expect(backlog.requests).toEqual([]);
  expect(await github.request("GET /repos/acme/app/pulls")).toEqual([]);

  const reader = await holding(["backlog:read"]);
  expect(await optionalNames(reader)).toEqual([BACKLOG]);
  expect((await reader.call(BACKLOG, issue)).issue.key).toBe("SHOP-1");

  const opener = await holding(["pull-requests:write"]);
  expect(await optionalNames(opener)).toEqual([OPENER]);
  expect(await opener.call(OPENER, opening)).toMatchObject({ id: "1", state: "OPEN" });
});

test("with several apps, an admin can neither use them nor pass them on", async () => {
  const site = await startSite({ env: (await startBacklog()).env });
  const app = await site.newApp("default");
  const namesFor = async (...scopes) =>
    optionalNames(await connectHttp(site.mcpUrl, (await app.token(...scopes)).token));
  expect(await namesFor("admin")).toEqual([BACKLOG]);
  await site.newApp();
  expect([await namesFor("admin"), await namesFor("backlog:read")]).toEqual([[], [BACKLOG]]);

  const admin = await app.signIn("admin");
  const form = { name: "Mine", preset: "other", scope: "backlog:read" };
  const page = await (await admin.open("/admin/tokens")).submit("/admin/tokens", form);
  expect([page.status, page.text]).toEqual([400, expect.stringContaining("only its operator")]);
  expect(await decide(admin, await oauthClient(site.url).start(), form)).toBeNull();
});
