import { startFakeGitHub } from "../../../support/fake-github.js";
import { runCli } from "../../../support/process.js";
import { scratchFolder } from "../../../support/scratch.js";

/** Runs the built `doctor --json` beside a stand-in for GitHub. `statuses` is by check's name. */
export async function doctor(args = [], { env, cwd = scratchFolder(), github } = {}) {
  github ??= await startFakeGitHub();
  const run = await runCli(["doctor", "--json", "--github-api-url", github.url, ...args], {
    env,
    cwd,
  });
  const { ok, checks } = JSON.parse(run.stdout);
  expect({ code: run.code, stderr: run.stderr }).toEqual({ code: ok ? 0 : 1, stderr: "" });
  for (const { status, fix } of checks)
    expect(Boolean(fix)).toBe(["failed", "warning"].includes(status));
  return {
    ok,
    stdout: run.stdout,
    statuses: Object.fromEntries(checks.map(({ name, status }) => [name, status])),
    named: (name) => checks.filter((check) => check.name === name),
  };
}
