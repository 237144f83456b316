import { freshDatabase } from "../../support/database.js";
import { freePort } from "../../support/free-port.js";
import { hostedTeam } from "../../support/hosted-team.js";
import { connectHttp } from "../../support/mcp.js";
import { cliJson, runCli } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { workOn } from "../../support/trackers.js";
import { visitor } from "../web/site.js";
import { startReceiver } from "../webhooks/receiver.js";

/** A server that follows the team's tracker. `cli` runs a command with the same settings. */
async function following(team) {
  const { database, tracker, github } = team;
  const env = {
    ...team.env,
    GITHUB_API_URL: github.url,
    OPENTESTER_LINK_TRACKER_URL: tracker.url,
    OPENTESTER_LINK_DATABASE: database,
  };
  const server = await startServer({ database, env });
  const cli = (...words) => cliJson(words, { env });
  const token = async (name, preset) =>
    (await cli("token", "create", "--name", name, "--preset", preset)).token;
  async function signIn() {
    const person = visitor(server.url);
    await person.post("/sign-in", { token: await token("owner", "admin") });
    return person;
  }
  return { ...server, env, cli, token, signIn };
}

test("agents on several machines share claims, and the pages and events work on the copy", async () => {
  const team = await hostedTeam();
  const [a, b] = [team.report("Lost draft"), team.report("Slow start")];
  const server = await following(team);
  const receiver = await startReceiver();
  await server.cli("webhook", "add", receiver.url, "--event", "feedback.confirmed");
  const agent = async (name) => connectHttp(server.mcpUrl, await server.token(name, "agent"));
  const [ana, bo] = [await agent("ana"), await agent("bo")];
  await ana.call("claim_feedback", { issueIds: [a.id], claimId: "ana" });
  expect((await bo.call("list_unclaimed_feedback")).feedback).toMatchObject([{ id: b.id }]);
  expect(await bo.call("get_feedback", { issueId: b.id })).toEqual({ feedback: b });

  team.setStatus(b, "confirmed");
  const person = await server.signIn();
  const inbox = await person.open("/reports");
  expect(inbox.titles).toEqual(["Slow start", "Lost draft"]);
  expect(inbox.text).not.toMatch(/Tester form|may be behind/);
  expect((await person.open(`/reports/${b.id}`)).html).not.toContain("/reports/status");
  const form = await person.open(`/change-requests/new?report=${b.id}`);
  const created = await form.submit("/change-requests", { instructions: "Start faster." });
  const [{ id, instructions }] = team.tracker.plan.changeRequests;
  expect([created.path.split("?")[0], instructions]).toEqual([
    `/change-requests/${id}`,
    "Start faster.",
  ]);
  expect((await receiver.received(1))[0].json).toMatchObject({ data: { issueId: b.id } });

  const headers = {
    authorization: `Bearer ${await server.token("script", "action")}`,
    "content-type": "application/json",
  };
  const rest = (method, path, body) =>
    fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  expect((await rest("POST", "/change-requests", workOn([a]))).ok).toBe(true);
  expect(team.tracker.plan.changeRequests).toHaveLength(2);
  expect((await rest("PATCH", `/feedback/${a.id}`, { status: "fixed" })).status).toBe(403);
  expect((await server.cli("app", "list")).apps).toHaveLength(1);
});

test("a server whose remote tracker has stopped answering starts, and its pages say so", async () => {
  const team = await hostedTeam();
  team.report("Lost draft");
  await (await team.agent()).call("list_unclaimed_feedback");
  team.tracker.plan.token = "rotated";
  const inbox = await (await (await following(team)).signIn()).open("/reports");
  expect(inbox.titles).toEqual(["Lost draft"]);
  expect(inbox.text).toMatch(/may be behind.*tracker-token/);
});

test("serve refuses a tracker that it has never reached, and does not follow itself", async () => {
  const { tracker } = await hostedTeam();
  tracker.plan.token = "secret";
  const [database, port] = [await freshDatabase(), String(await freePort())];
  const words = ["--database", database, "--port", port, "--tracker-url"];
  expect(await runCli(["serve", ...words, tracker.url])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/tracker-token.*unset tracker-url/),
  });
  const server = await startServer({ database, args: [...words, `http://127.0.0.1:${port}/mcp`] });
  expect((await server.cli("app", "list")).apps).toMatchObject([{ name: "default" }]);
});

test("commands act on the remote tracker's copy, and refuse what only that tracker can do", async () => {
  const team = await hostedTeam();
  const { id } = team.report("Lost draft");
  const settings = [...team.flags, "--database", team.database];
  await cliJson(["feedback", "update", id, "--note", "Seen on 2.4.", ...settings]);
  expect((await cliJson(["feedback", "list", ...settings])).feedback).toMatchObject([{ id }]);
  const { feedback } = await (await team.agent()).call("list_unclaimed_feedback");
  expect(feedback).toMatchObject([{ notes: [{ text: "Seen on 2.4." }] }]);
  for (const words of [
    ["add", "--title", "Here"],
    ["update", id, "--status", "fixed"],
    ["import", "-"],
  ]) {
    const { code, stderr } = await runCli(["feedback", ...words, ...settings], {
      input: "title\nHere\n",
    });
    expect([code > 0, stderr]).toEqual([true, expect.stringContaining("remote tracker")]);
  }
});
