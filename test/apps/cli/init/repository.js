import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { runCli } from "../../../support/process.js";
import { scratchFolder } from "../../../support/scratch.js";

export const WORKFLOW = ".github/workflows/opentester-link.yml";
export const SWEEP = ".github/workflows/opentester-link-sweep.yml";
export const TRACKER_URL = "https://tracker.example/mcp";
export const BY_URL = ["--tracker-url", TRACKER_URL];
export const BY_COMMAND = ["--tracker-command", "npx -y hosted-mcp"];
export const ALL_CLIENTS = ["--client", "claude-code", "codex", "cursor", "vscode", "gemini"];

/** A scratch repository that holds `files`, with the built `init` to run in it. */
export function repository(files = {}) {
  const root = scratchFolder();
  mkdirSync(join(root, ".git"));
  const read = (path) => readFileSync(join(root, path), "utf8");
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  const run = (args, options) => runCli(["init", ...args], { cwd: root, ...options });
  return {
    root,
    read,
    write,
    run,
    /** Fails unless `init` succeeds, and gives its report. */
    async init(args, options) {
      const { code, stdout, stderr } = await run([...args, "--json"], options);
      if (code !== 0) throw new Error(`init exited with ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
    /** Every file's text and every folder, by path. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
          const path = relative(root, join(entry.parentPath, entry.name));
          return [path, entry.isFile() ? read(path) : null];
        }),
      ),
  };
}

/** As Notepad may save a text. */
export const forWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

/** The lines of `before` that `after` does not have, in the same order. */
export function lostLines(before, after) {
  const rest = after.split("\n");
  return before.split("\n").filter((line) => {
    const at = rest.indexOf(line);
    rest.splice(0, at + 1);
    return at < 0;
  });
}
