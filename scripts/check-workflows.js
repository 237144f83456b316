// Runs actionlint on our own workflows, on all that `init` writes, and on those in the docs.
// Usage: node scripts/check-workflows.js ACTIONLINT
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliJson, projectFile } from "../test/support/process.js";
import { cleanUp, scratchFolder } from "../test/support/scratch.js";

const actionlint = (cwd) => execFileSync(process.argv[2], [], { cwd, stdio: "inherit" });
const BY_URL = ["--tracker-url", "https://tracker.example.com/mcp"];
const CASES = [
  BY_URL,
  ["--tracker-command", "opentester-server --stdio", "--tracker-env", "API_KEY"],
];

try {
  actionlint(projectFile(""));
  for (const page of ["README.md", "docs/events.md"]) {
    const [, input] = /```yaml\n(.*?)```/s.exec(readFileSync(projectFile(page), "utf8"));
    execFileSync(process.argv[2], ["-"], { input, stdio: ["pipe", "inherit", "inherit"] });
    console.log(`actionlint passes the workflow in ${page}`);
  }
  for (const args of CASES) {
    const cwd = scratchFolder();
    const folder = join(cwd, ".github/workflows");
    execFileSync("git", ["init", "--quiet"], { cwd });
    await cliJson(["init", ...args, "--action-ref", "acme/link@v1"], { cwd });
    // As a local action, its inputs are checked against action.yml too.
    for (const path of ["action.yml", "dist/action"]) {
      cpSync(projectFile(path), join(cwd, "link", path), { recursive: true });
    }
    const workflows = readdirSync(folder).map((name) => join(folder, name));
    for (const workflow of workflows) {
      writeFileSync(workflow, readFileSync(workflow, "utf8").replace("acme/link@v1", "./link"));
    }
    actionlint(cwd);
    console.log(`actionlint passes the ${workflows.length} workflows for ${args[0]}`);
  }
} finally {
  await cleanUp();
}
