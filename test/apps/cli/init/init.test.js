import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { projectFile } from "../../../support/process.js";
import { scratchFolder } from "../../../support/scratch.js";
import { ALL_CLIENTS, BY_COMMAND, BY_URL, forWindows, repository, WORKFLOW } from "./repository.js";

const SKILL = ".claude/skills/fix-feedback/SKILL.md";

test("a first run writes everything and says what is left to do", async () => {
  const repo = repository();
  const { code, stdout, stderr } = await repo.run(BY_URL);
  expect(code).toBe(0);
  for (const path of [WORKFLOW, ".mcp.json", SKILL, ".github/pull_request_template.md"]) {
    expect(stdout).toContain(`create     ${path}\n`);
  }
  expect(stdout).toContain("  gh secret set OPENTESTER_LINK_TRACKER_TOKEN\n");
  expect(stdout).toMatch(
    /--action-ref[^]*token create[^]*gh secret set[^]*export [^]* doctor --tracker-url [^]*git add/,
  );
  expect(stderr).toMatch(/^warning: .*placeholder.*--action-ref/);
  const skills = (folder) => readdirSync(folder, { recursive: true }).sort();
  expect(skills(join(repo.root, ".claude/skills"))).toEqual(skills(projectFile("skills")));
  expect(repo.read(SKILL)).toBe(readFileSync(projectFile("skills/fix-feedback/SKILL.md"), "utf8"));
});

test.each([
  ["tracker-url", BY_URL],
  ["tracker-command", [...BY_COMMAND, "--tracker-env", "OPENTESTER_KEY,REGION"]],
])("a repeat with %s changes nothing, also after a checkout on Windows", async (_, tracker) => {
  const repo = repository();
  const args = [...tracker, ...ALL_CLIENTS];
  await repo.init(args);
  for (const save of [String, forWindows]) {
    for (const [path, text] of Object.entries(repo.snapshot()))
      if (text) repo.write(path, save(text));
    const before = repo.snapshot();
    const { files } = await repo.init(args);
    expect(files.filter(({ action }) => action !== "unchanged")).toEqual([]);
    expect(repo.snapshot()).toEqual(before);
  }
});

test("--dry-run writes nothing, and lists what a real run then does", async () => {
  const repo = repository({ ".mcp.json": "{}" });
  const before = repo.snapshot();
  const planned = await repo.init([...BY_URL, "--dry-run"]);
  expect(repo.snapshot()).toEqual(before);
  expect(planned).toEqual({ ...(await repo.init(BY_URL)), dryRun: true });
});

test("it finds the top of the repository, and the clients in use there", async () => {
  const repo = repository({ ".cursorrules": "", "GEMINI.md": "", "src/deep/a.js": "" });
  const { clients } = await repo.init(BY_URL, { cwd: join(repo.root, "src/deep") });
  expect(clients).toEqual(["cursor", "gemini"]);
  expect(repo.read(".agents/skills/fix-feedback/SKILL.md")).toContain("name: fix-feedback");
  expect(repo.snapshot()).not.toHaveProperty([".mcp.json"]);
});

test("--client can be repeated", async () => {
  const report = await repository().init([...BY_URL, "--client", "codex", "--client", "vscode"]);
  expect(report.clients).toEqual(["codex", "vscode"]);
});

test("an edited skill is kept", async () => {
  const repo = repository({ [SKILL]: "Our own steps.\n" });
  const { files, warnings } = await repo.init(BY_URL);
  expect(repo.read(SKILL)).toBe("Our own steps.\n");
  expect(files).toContainEqual({ path: SKILL, action: "keep" });
  expect(warnings).toContainEqual(expect.stringContaining(`${SKILL} differs`));
});

test.each([
  [[], /Choose a tracker: --tracker-url .* --tracker-command/],
  [[...BY_URL, ...BY_COMMAND], /both set/],
  [["--tracker-url", "http://tracker.example/mcp"], /unencrypted/],
  [["--tracker-url", "https://tracker.example/${{secrets.A}}"], /\$ reference/],
  [["--tracker-command", "serve ${{ github.event.comment.body }}"], /\$ reference/],
  [["--tracker-command", "serve $HOME"], /\$ reference/],
  [["--tracker-command", "serve\nrun: other"], /one line/],
  [["--tracker-command", "serve 'open"], /unclosed quote/],
  [["--tracker-command", "REGION=eu serve"], /without a shell/],
  [[...BY_COMMAND, "--tracker-env", "GITHUB_TOKEN"], /GITHUB_TOKEN/],
  [[...BY_COMMAND, "--tracker-env", "PATH"], /PATH/],
  [[...BY_URL, "--action-ref", "acme/link"], /OWNER\/REPO@REF/],
  [[...BY_URL, "--client", "emacs"], /claude-code, codex, cursor, vscode, gemini/],
])("%j is wrong usage", async (args, message) => {
  const repo = repository();
  const { code, stderr } = await repo.run(args);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  expect(repo.snapshot()).toEqual({ ".git": null });
});

test.each(
  [
    [".mcp.json", '{\n  "key": "s3cret-value",\n  oops\n}', /is not valid JSON at line 3/],
    [".mcp.json", "[]", /must hold an object/],
    [".mcp.json", '{"mcpServers": []}', /must hold an object/],
    [".mcp.json", '{"mcpServers": {}, "mcpServers": {"a": {}}}', /by hand/],
    [".mcp.json", Buffer.from("\uFEFF{}", "utf16le"), /is not UTF-8/],
    [".mcp.json", " ".repeat(1_100_000), /at most 1 MB/],
    [".codex/config.toml", 'a = 1\nkey = "s3cret-value\n', /is not valid TOML at line 2/],
    [".codex/config.toml", 'mcp_servers = { a = { command = "a" } }\n', /by hand/],
    [WORKFLOW, "key: s3cret-value\nkey: 2\n", /is not valid YAML at line 2/],
    ["docs/pull_request_template.md", Buffer.from("Résumé", "latin1"), /is not UTF-8/],
  ].map(([path, content, message]) => ({ path, content, message })),
)(
  "an unusable $path is named, and nothing is written: $message",
  async ({ path, content, message }) => {
    const repo = repository({ [path]: content });
    const before = repo.snapshot();
    const { code, stderr } = await repo.run([...BY_URL, ...ALL_CLIENTS]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(stderr).toMatch(new RegExp(`^error: ${path} .* Nothing was written\\.\n$`));
    expect(stderr).not.toContain("s3cret");
    expect(repo.snapshot()).toEqual(before);
  },
);

test("a file in a folder's place stops the run before anything is written", async () => {
  const repo = repository({ ".claude": "" });
  const { code, stderr } = await repo.run(BY_URL);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(".claude/skills") });
  expect(repo.snapshot()).toEqual({ ".git": null, ".claude": "" });
});

test("links inside the repository and a file's mode survive", async () => {
  const repo = repository({ "shared.json": "{}" });
  chmodSync(join(repo.root, "shared.json"), 0o600);
  symlinkSync("shared.json", join(repo.root, ".mcp.json"));
  mkdirSync(join(repo.root, ".agents"));
  symlinkSync(".agents", join(repo.root, ".claude"));
  await repo.init([...BY_URL, ...ALL_CLIENTS]);
  expect(repo.read("shared.json")).toContain("opentester-link");
  expect(statSync(join(repo.root, "shared.json")).mode & 0o777).toBe(0o600);
  expect(Object.keys(repo.snapshot()).filter((path) => path.endsWith(".tmp"))).toEqual([]);
});

test("nothing is written through a link that leaves the repository", async () => {
  const [repo, elsewhere] = [repository(), scratchFolder()];
  symlinkSync(elsewhere, join(repo.root, ".claude"));
  const { code, stderr } = await repo.run(BY_URL);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("symbolic link") });
  expect(readdirSync(elsewhere)).toEqual([]);
  expect(readdirSync(repo.root).sort()).toEqual([".claude", ".git"]);
});
