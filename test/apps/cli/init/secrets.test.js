import { split } from "shlex";
import { parse } from "yaml";
import { ALL_CLIENTS, lostLines, repository, WORKFLOW } from "./repository.js";

const SECRET = "s3cret-value";
const config = (entry) => JSON.stringify({ mcpServers: { opentester: entry } }, null, 2);
const HOSTED = config({
  command: "npx",
  args: ["-y", "@example/opentester-mcp@1.2"],
  env: { OPENTESTER_API_KEY: SECRET, TESTED_APP: "app-of-ours", PATH: "/opt/bin" },
});

async function offered(files) {
  const { code, stdout, stderr } = await repository(files).run([]);
  expect(code).toBe(2);
  expect(stdout + stderr).not.toContain("s3cret");
  return split(/^ {2}opentester-link init (.*)/m.exec(stderr)[1]);
}

test("the offered command sets up the hosted service, without its values", async () => {
  const args = await offered({ ".mcp.json": HOSTED });
  expect(args).toEqual([
    ...["--tracker-command", "npx -y @example/opentester-mcp@1.2"],
    ...["--tracker-env", "OPENTESTER_API_KEY,TESTED_APP"],
  ]);
  const repo = repository({ ".mcp.json": HOSTED });
  const report = await repo.init([...args, ...ALL_CLIENTS]);
  expect(report.commands).toEqual(["gh secret set OPENTESTER_API_KEY", "gh secret set TESTED_APP"]);
  expect(lostLines(HOSTED, repo.read(".mcp.json"))).toEqual([]);
  const everything = JSON.stringify([report, repo.snapshot()]);
  expect(everything.match(/s3cret-value|app-of-ours/g)).toEqual([SECRET, "app-of-ours"]);
});

test("the variables of an entry with the same command are taken without asking", async () => {
  const repo = repository({ ".cursor/mcp.json": HOSTED });
  await repo.init(["--tracker-command", "npx -y '@example/opentester-mcp@1.2'"]);
  expect(parse(repo.read(WORKFLOW)).jobs.link.steps[0]).toMatchObject({
    with: { "tracker-env": "TESTED_APP" },
    env: {
      OPENTESTER_API_KEY: "${{ secrets.OPENTESTER_API_KEY }}",
      TESTED_APP: "${{ secrets.TESTED_APP }}",
    },
  });
});

test("a client added later gets the variables of the first run", async () => {
  const repo = repository();
  await repo.init(["--tracker-command", "hosted", "--tracker-env", "OPENTESTER_KEY,REGION"]);
  await repo.init(["--tracker-command", "hosted", "--client", "codex"]);
  expect(repo.read(".codex/config.toml")).toContain(
    'env_vars = [ "OPENTESTER_KEY", "REGION", "GITHUB_TOKEN" ]',
  );
});

test.each([
  [["npx", "-y", "hosted", "--token", SECRET], "npx -y hosted --token ***"],
  [["npx", "hosted", `--app=${SECRET}`, "-k", SECRET], "npx hosted '--app=***' -k ***"],
  [["hosted", "stdio", SECRET, `-k${SECRET}`], "hosted stdio *** ***"],
  [["docker", "run", "-e", `K=${SECRET}`, "--rm", "hosted"], "docker run -e *** --rm hosted"],
  [
    ["npx", "--otp", SECRET, "-y", `https://a:${SECRET}@host.example/a.tgz`],
    "npx --otp *** -y ***",
  ],
  [["sh", "-c", `K=${SECRET} hosted`], "sh -c ***"],
  [[`hosted --app ${SECRET}`], "***"],
])("an offer of %j shows no argument's value", async ([command, ...args], shown) => {
  expect(await offered({ ".mcp.json": config({ command, args }) })).toEqual([
    "--tracker-command",
    shown,
  ]);
});

test("entries are found in Codex's and VS Code's own files", async () => {
  const toml = `[mcp_servers.OpenTester]\ncommand = "hosted"\nenv_vars = ["A"]\nenv = { B = "${SECRET}" }`;
  expect(await offered({ ".codex/config.toml": toml })).toEqual([
    "--tracker-command",
    "hosted",
    "--tracker-env",
    "B,A",
  ]);
  const url = `https://user:${SECRET}@opentester.example/mcp?key=${SECRET}`;
  const json = JSON.stringify({ servers: { qa: { url, headers: { Authorization: SECRET } } } });
  expect(await offered({ ".vscode/mcp.json": json })).toEqual([
    "--tracker-url",
    "https://opentester.example/mcp",
  ]);
});

test.each([
  ["--tracker-command", "hosted --api-key s3cret"],
  ["--tracker-command", "hosted --token=s3cret"],
  ["--tracker-command", "docker run -e APP_SECRET=s3cret hosted"],
  ["--tracker-command", "proxy --header 'Authorization: Bearer s3cret'"],
  ["--tracker-command", "proxy https://tracker.example/mcp?k=s3cret"],
  ["--tracker-command", "hosted ot_s3cretA1b2C3d4E5f6G7h8I9j0K1"],
  ["--tracker-command", `hosted ${SECRET}`],
  ["--tracker-command", "hosted s3cret-of-the-shell"],
  ["--tracker-url", "https://tracker.example/mcp?k=s3cret"],
  ["--tracker-url", "https://user:s3cret@tracker.example/mcp"],
  ["--tracker-url", `https://tracker.example/${SECRET}/mcp`],
])("%s %s is refused without being repeated", async (...args) => {
  const repo = repository({ ".mcp.json": HOSTED });
  const env = { OPENTESTER_TOKEN: "s3cret-of-the-shell" };
  const { code, stdout, stderr } = await repo.run(args, { env });
  expect(code).toBe(2);
  expect(stdout + stderr).not.toContain("s3cret");
  expect(repo.snapshot()).toEqual({ ".git": null, ".mcp.json": HOSTED });
});

test.each([
  "hosted --token-file /run/token --app 11111111-1111-4111-8111-111111111111",
  "docker run -i -e OPENTESTER_TOKEN hosted@sha256:0123456789abcdef0123456789abcdef",
  "npx -y github:acme/hosted#0123456789abcdef0123456789abcdef01234567",
  "node /nix/store/0123456789abcdfghijklmnpqrsvwxyz-hosted/cli.js",
])("%s is not taken for a secret", async (command) => {
  const repo = repository();
  await repo.init(["--tracker-command", command]);
  expect(parse(repo.read(WORKFLOW)).jobs.link.steps[0].with["tracker-command"]).toBe(command);
});
