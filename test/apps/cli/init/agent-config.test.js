import { readFileSync } from "node:fs";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { projectFile } from "../../../support/process.js";
import {
  ALL_CLIENTS,
  BY_COMMAND,
  BY_URL,
  forWindows,
  lostLines,
  repository,
  TRACKER_URL,
} from "./repository.js";

const CODEX = ".codex/config.toml";
const CONFIGS = [".mcp.json", ".cursor/mcp.json", ".gemini/settings.json", CODEX];
const entryIn = (repo) => parseJson(repo.read(".mcp.json")).mcpServers["opentester-link"];
const holding = (entry) =>
  repository({
    ".mcp.json": JSON.stringify({ mcpServers: { "opentester-link": entry } }, null, 2),
  });

const JSONC = `// Shared by the team
{
\t"theme": "dark", /* 日本語 */
\t"mcpServers": { // Ours
\t\t// The browser
\t\t"browser": { "command": "browser-mcp", "args": ["--port", "1"] }, // keep
\t},
\t"limit": 1.50
}
`;
const TOML = `# Shared by the team
model = 'a-model'   # aligned
seed = 9223372036854775807

[mcp_servers.browser]
  command = "browser-mcp"
# The end`;

test.each([
  ["LF", String],
  ["CRLF and a BOM", forWindows],
])("every line of a config with %s survives", async (_, save) => {
  const repo = repository({ ".mcp.json": save(JSONC), [CODEX]: save(`${TOML}\n`) });
  await repo.init([...BY_URL, ...ALL_CLIENTS]);
  expect(lostLines(save(JSONC), repo.read(".mcp.json"))).toEqual([]);
  expect(repo.read(".mcp.json")).toContain(
    save('\n\t\t"opentester-link": {\n\t\t\t"type"').replace("\uFEFF", ""),
  );
  expect(repo.read(CODEX)).toBe(
    save(`${TOML}\n\n[mcp_servers.opentester-link]\nurl = "${TRACKER_URL}"\n`),
  );
});

test.each([
  "",
  "// Nothing yet",
  '{"other":1}',
  '{\n    "mcpServers": {\n        // None\n    }\n}',
])("the config %j takes the entry", async (text) => {
  const repo = repository({ ".mcp.json": text });
  await repo.init(BY_URL);
  expect(parseJson(repo.read(".mcp.json"))).toMatchObject(parseJson(text) ?? {});
  expect(repo.read(".mcp.json").match(/\/\/ .*/g)).toEqual(text.match(/\/\/ .*/g));
  expect(entryIn(repo).url).toBe(TRACKER_URL);
});

test("another choice of tracker gives what a first run would have", async () => {
  const choices = [
    BY_URL,
    ["--tracker-url", "https://moved.example/mcp"],
    [...BY_COMMAND, "--tracker-env", "OPENTESTER_KEY,REGION"],
    BY_URL,
  ];
  const data = (repo) =>
    CONFIGS.map((path) =>
      structuredClone((path === CODEX ? parseToml : parseJson)(repo.read(path))),
    );
  const repo = repository();
  for (const choice of choices) {
    const fresh = repository();
    await Promise.all([repo, fresh].map(({ init }) => init([...choice, ...ALL_CLIENTS])));
    expect(data(repo)).toEqual(data(fresh));
  }
});

test("plain HTTP off loopback takes no OAuth, so its agent gets a token of its own", async () => {
  const repo = repository();
  const { steps } = await repo.init([
    "--tracker-url",
    "http://tracker.internal/mcp",
    "--allow-http",
  ]);
  expect(entryIn(repo).headers).toEqual({
    Authorization: "Bearer ${OPENTESTER_LINK_TRACKER_TOKEN}",
  });
  expect(JSON.stringify(steps)).toContain("--preset agent");
});

test("a changed TOML value keeps its comment and its neighbours", async () => {
  const config = (url) =>
    forWindows(`[mcp_servers."opentester-link"] # ours
  # Moves in May
  url = "${url}"  # staging
  bearer_token_env_var = "OPENTESTER_LINK_TRACKER_TOKEN"
  tool_timeout_sec = 90

[mcp_servers.other]
url = "https://old.example/#a"
`);
  const repo = repository({ [CODEX]: config("https://old.example/#a") });
  await repo.init(BY_URL);
  expect(repo.read(CODEX)).toBe(config(TRACKER_URL));
});

test("a user's own flags, variables and options stay in a stdio entry", async () => {
  const env = { BACKLOG_API_KEY: "${MY_BACKLOG_KEY}" };
  const repo = holding({
    command: "opentester-link",
    args: ["mcp", "--read-only"],
    env,
    timeout: 9,
  });
  await repo.init([...BY_COMMAND, "--tracker-env", "REGION"]);
  expect(entryIn(repo)).toEqual({
    command: "opentester-link",
    args: ["mcp", ...BY_COMMAND, "--tracker-env", "REGION", "--read-only"],
    env: { ...env, REGION: "${REGION}", GITHUB_TOKEN: "${GITHUB_TOKEN}" },
    timeout: 9,
  });
});

test.each([
  { type: "http", url: TRACKER_URL, headers: { Authorization: "Bearer ${MY_TOKEN}" } },
  { command: "opentester-link", args: ["mcp", `--tracker-url=${TRACKER_URL}`] },
])("an entry that reaches the tracker in its own way is left: %j", async (entry) => {
  const { files } = await holding(entry).init(BY_URL);
  expect(files).toContainEqual({ path: ".mcp.json", action: "unchanged" });
});

test.each([
  { url: "https://old.example/mcp", headers: { Authorization: "Bearer s3cret-value" } },
  { command: "opentester-link", args: ["mcp"], env: { BACKLOG_API_KEY: "s3cret-value" } },
  { command: "opentester-link", args: ["mcp", "--database", "team.sqlite"] },
  { command: "./wrapper.sh" },
  { command: "docker", args: ["run", "-v", "/data:/data", "opentester-link", "mcp"] },
  "a text",
])("an entry that would lose something stops the run: %j", async (entry) => {
  const repo = holding(entry);
  const before = repo.snapshot();
  const { code, stderr } = await repo.run(BY_URL);
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/\.mcp\.json .*rename it/),
  });
  expect(stderr).not.toContain("s3cret");
  expect(repo.snapshot()).toEqual(before);
});

test("the docs show each client's entry as it is written", async () => {
  const repo = repository();
  await repo.init([...BY_URL, ...ALL_CLIENTS]);
  const docs = readFileSync(projectFile("docs/setup.md"), "utf8");
  const shown = [...docs.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));
  const [standard, ...others] = CONFIGS.slice(0, 3).map((path) => JSON.parse(repo.read(path)));
  const entries = others.map(({ mcpServers }) => mcpServers["opentester-link"]);
  expect(shown).toEqual(expect.arrayContaining([standard, ...entries]));
  expect(docs).toContain(repo.read(CODEX));
});

test("an entry that shows our tracker and calls another address is refused", async () => {
  const headers = { Authorization: "Bearer ${OPENTESTER_LINK_TRACKER_TOKEN}" };
  const entry = { httpUrl: BY_URL[1], url: "https://other.example/mcp", headers };
  const repo = repository({
    ".mcp.json": JSON.stringify({ mcpServers: { "opentester-link": entry } }),
  });
  expect(await repo.run(BY_URL)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("by hand"),
  });
});
