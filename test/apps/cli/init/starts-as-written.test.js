import { symlinkSync } from "node:fs";
import { delimiter, join as joinPath } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { join } from "shlex";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { pullRequestEvent, runAction } from "../../../support/action.js";
import { startFakeGitHub, urlOf } from "../../../support/fake-github.js";
import { CLI, cleanEnv } from "../../../support/process.js";
import { scratchFolder } from "../../../support/scratch.js";
import { startTracker } from "../../../support/server.js";
import { oauthClient } from "../../../tracker/web/oauth/client.js";
import { visitor } from "../../../tracker/web/site.js";
import { ALL_CLIENTS, repository, WORKFLOW } from "./repository.js";

/** How each client reads its config: the file, and the references that it expands. */
const CONFIGS = {
  "Claude Code and VS Code": [".mcp.json", /\$\{(\w+)\}/g],
  Cursor: [".cursor/mcp.json", /\$\{env:(\w+)\}/g],
  "Gemini CLI": [".gemini/settings.json", /\$\{?(\w+)\}?/g],
  Codex: [".codex/config.toml"],
};

function entryFor(client, repo, variables) {
  const [path, reference] = CONFIGS[client];
  if (!reference) {
    const entry = parseToml(repo.read(path)).mcp_servers["opentester-link"];
    const env = Object.fromEntries((entry.env_vars ?? []).map((name) => [name, variables[name]]));
    return { ...entry, env };
  }
  const expand = (_key, value) =>
    typeof value === "string" ? value.replace(reference, (_, name) => variables[name]) : value;
  return JSON.parse(repo.read(path), expand).mcpServers["opentester-link"];
}

/** Starts an entry as it stands, and asks it for the reports. */
async function reportsThrough(entry, PATH) {
  const client = await connect(entry, PATH);
  const result = await client.callTool({ name: "list_feedback" }).finally(() => client.close());
  return result.structuredContent.feedback;
}

async function connect({ url, httpUrl = url, command, args, env }, PATH) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(
    command
      ? new StdioClientTransport({ command, args, env: cleanEnv({ ...env, PATH }) })
      : new StreamableHTTPClientTransport(new URL(httpUrl), {
          authProvider: await signIn(httpUrl),
        }),
  );
  return client;
}

async function signIn(url) {
  const [client, person] = [oauthClient(url), visitor(tracker.url)];
  await person.post("/sign-in", { token: tracker.token });
  await client.approvedBy(person);
  return client.provider;
}

let tracker;
beforeAll(async () => (tracker = await startTracker()));

// A stand-in for the hosted service's server, which starts only if it gets both variables.
const HOSTED = `process.env.OPENTESTER_LINK_TRACKER_URL = process.env.ADDRESS;
process.env.OPENTESTER_LINK_TRACKER_TOKEN = process.env.OPENTESTER_KEY;
process.argv[2] = "mcp";
await import(${JSON.stringify(CLI)});`;

function byCommand(repo) {
  repo.write("hosted server.mjs", HOSTED);
  const command = join(["node", joinPath(repo.root, "hosted server.mjs")]);
  const args = ["--tracker-command", command, "--tracker-env", "OPENTESTER_KEY,ADDRESS"];
  return { args, variables: { OPENTESTER_KEY: tracker.token, ADDRESS: tracker.mcpUrl } };
}

const byUrl = () => ({
  args: ["--tracker-url", tracker.mcpUrl],
  variables: { OPENTESTER_LINK_TRACKER_TOKEN: tracker.token },
});

describe.each([
  ["tracker-url", byUrl],
  ["tracker-command", byCommand],
])("with %s", (_, choose) => {
  const repo = repository();
  let variables;
  beforeAll(async () => {
    const choice = choose(repo);
    const report = await repo.init([...choice.args, ...ALL_CLIENTS], { env: choice.variables });
    variables = choice.variables;
    expect(report.variables).toEqual(Object.keys(variables));
    expect(report.commands).toEqual(Object.keys(variables).map((name) => `gh secret set ${name}`));
    expect(JSON.stringify([report, repo.snapshot()])).not.toContain(tracker.token);
  });

  test.each(Object.keys(CONFIGS))("the entry for %s reaches the tracker", async (client) => {
    const entry = entryFor(client, repo, variables);
    expect(await reportsThrough(entry, process.env.PATH)).toEqual([tracker.feedback]);
  });

  test("the workflow's step links a pull request", async () => {
    const evaluate = (_key, value) =>
      typeof value === "string"
        ? value.replace(/\$\{\{ (\w+)\.(\S+) \}\}/, (_, context, name) =>
            context === "secrets" ? variables[name] : "",
          )
        : value;
    const { with: inputs, env } = parseYaml(repo.read(WORKFLOW), evaluate).jobs.link.steps[0];
    const [github, id] = await Promise.all([startFakeGitHub(), tracker.createChangeRequest()]);
    const body = repo.read(".github/pull_request_template.md").replace(/<!--.*-->/, id);
    const pull = github.addPull(github.addRepository(), { body });
    const run = await runAction({
      apiUrl: github.url,
      payload: pullRequestEvent(pull),
      inputs,
      env,
    });
    expect(run).toMatchObject({ code: 0, linked: [id] });
    expect(await tracker.linkOf(id)).toBe(urlOf(pull));
  });
});

test("the optional tools' variables reach our server, and neither the tracker nor the workflow", async () => {
  const repo = repository();
  const { args, variables } = byCommand(repo);
  const tools = {
    BACKLOG_BASE_URL: "https://example.backlog.com",
    BACKLOG_API_KEY: "s3cret-of-backlog",
    OPENTESTER_LINK_PULL_REQUEST_REPOS: "acme/*",
    GH_TOKEN: "s3cret-of-github",
  };
  await repo.init([...args, "--client", "codex"]);
  await repo.init([...args, "--client", "codex", "gemini"], { env: tools });
  for (const name of ["Codex", "Gemini CLI"]) {
    const entry = entryFor(name, repo, { ...variables, ...tools });
    const client = await connect(entry, process.env.PATH);
    const listed = await client.listTools().finally(() => client.close());
    expect(listed.tools.map((tool) => tool.name)).toEqual(
      expect.arrayContaining(["get_issue_context", "open-repo-pull-request"]),
    );
    expect(entry.args.join() + repo.read(WORKFLOW)).not.toMatch(/BACKLOG|GH_TOKEN/);
  }
  expect(JSON.stringify(repo.snapshot())).not.toContain("s3cret");
});

test("once the package is on PATH, the entry names no path of this machine", async () => {
  const [repo, bin] = [repository(), scratchFolder()];
  const { args, variables } = byCommand(repo);
  expect((await repo.init(args)).warnings).toContainEqual(expect.stringContaining("not on PATH"));
  symlinkSync(CLI, joinPath(bin, "opentester-link"));
  const PATH = bin + delimiter + process.env.PATH;
  await repo.init(args, { env: { PATH } });
  const entry = entryFor("Claude Code and VS Code", repo, variables);
  expect(entry.command).toBe("opentester-link");
  expect(await reportsThrough(entry, PATH)).toEqual([tracker.feedback]);
});
