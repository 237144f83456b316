import { checkBacklog } from "../../../adapters/backlog/api.js";
import { InputError } from "../../../core/contract/errors.js";
import { parseRepository } from "../../../core/contract/pull-request-url.js";
import { counted } from "../../../core/text/escape.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { readBacklogSettings } from "../../../runtime/settings/backlog.js";
import {
  GITHUB_SETTINGS,
  SECRET_SETTINGS,
  TRACKER_SETTINGS,
} from "../../../runtime/settings/groups.js";
import {
  type Environment,
  readSettings,
  VARIABLE_PREFIX,
  variableOf,
} from "../../../runtime/settings/read.js";
import type { SettingName, Settings } from "../../../runtime/settings/schema.js";
import type { JsonOption, ReadSettings } from "../shared/flags.js";
import { optionalTools } from "../shared/optional-tools.js";
import { table } from "../shared/output.js";
import type { Terminal } from "../shared/terminal.js";
import { attempt, type Check, failed, ok, skipped } from "./check.js";
import type { ConfirmOptions } from "./confirm.js";
import { checkGitHub, checkGitHubApp } from "./github.js";
import { checkRepositorySetUp } from "./repository.js";

const NAME = "Settings";

/** Reads each setting alone, so that every bad one is named. */
function checkSettings(read: ReadSettings, names: SettingName[], env: Environment) {
  const checks: Check[] = [];
  const bad = new Set<SettingName>();
  for (const variable of Object.keys(env).filter((key) => key.startsWith(VARIABLE_PREFIX))) {
    try {
      readSettings([], { [variable]: env[variable] });
    } catch (error) {
      checks.push(failed(NAME, error, `Unset ${variable}, or correct its name.`));
      // It would stop every later reading of a setting.
      Reflect.deleteProperty(env, variable);
    }
  }
  for (const name of names) {
    try {
      read([name]);
    } catch (error) {
      const flag = SECRET_SETTINGS.includes(name) ? "" : `--${name} or `;
      checks.push(failed(NAME, error, `Correct ${flag}${variableOf(name)}.`));
      bad.add(name);
    }
  }
  return { checks: checks.length > 0 ? checks : [ok(NAME, "Every value is valid.")], bad };
}

function checkBacklogTool(env: Environment): Promise<Check[]> {
  const name = "Backlog";
  const fix =
    "Set BACKLOG_BASE_URL to your space's address and BACKLOG_API_KEY to a current key of it, or unset both.";
  return attempt(name, fix, async () => {
    const settings = readBacklogSettings(env);
    if (!settings) return skipped(name, "BACKLOG_BASE_URL and BACKLOG_API_KEY are not set.");
    const user = await checkBacklog(settings, createFetch());
    return ok(name, `${settings.BACKLOG_BASE_URL} knows the key as ${user.name}'s.`);
  });
}

/** Asks the MCP server's own wiring, so that the two cannot disagree. */
async function checkOpeningTool(read: ReadSettings, env: Environment): Promise<Check[]> {
  const [name, tool] = ["Opening PRs", "open-repo-pull-request"];
  const problems: string[] = [];
  const tools = await optionalTools(
    read,
    (problem) => problems.push(problem.replace(/^warning: /, "")),
    env,
  );
  const fix = "Correct it, or unset pull-request-repos and developer-connect.";
  const failures = problems.filter((problem) => problem.startsWith(tool));
  if (failures.length > 0)
    return failures.map((problem) => failed(name, new InputError(problem), fix));
  return tools.some((one) => one.name === tool)
    ? [ok(name, `${tool} is on. Its right to write is tried only by using it.`)]
    : [skipped(name, "Neither pull-request-repos nor developer-connect is set.")];
}

export async function runDoctor(
  read: ReadSettings,
  names: SettingName[],
  options: ConfirmOptions & { repository: string | undefined },
  terminal: Terminal,
): Promise<void> {
  const { env } = terminal;
  const repository = parseRepository(options.repository ?? "");
  if (options.repository !== undefined && !repository) {
    throw new InputError("The repository must be OWNER/REPO, such as acme/shop.");
  }
  const settings = checkSettings(read, names, env);
  async function using<Name extends SettingName>(
    name: string,
    needed: readonly Name[],
    check: (values: Pick<Settings, Name>) => Promise<Check[]>,
  ) {
    const bad = needed.find((one) => settings.bad.has(one));
    return bad ? [skipped(name, `${bad} must be corrected first.`)] : check(read(needed));
  }
  const onMerge = settings.bad.has("on-merge") ? "nothing" : read(["on-merge"])["on-merge"];
  const results = await Promise.all([
    using("Tracker", TRACKER_SETTINGS, (values) =>
      checkRepositorySetUp({ ...values, "on-merge": onMerge }, options, terminal),
    ),
    using("GitHub", GITHUB_SETTINGS, (values) => checkGitHub(values, repository)),
    using("GitHub App", ["database", "github-api-url"], (values) => checkGitHubApp(values, env)),
    checkBacklogTool(env),
  ]);
  report(
    [...settings.checks, ...results.flat(), ...(await checkOpeningTool(read, env))],
    options,
    terminal,
  );
}

function report(checks: Check[], options: JsonOption, { print, setExitCode }: Terminal): void {
  const count = (status: Check["status"]) =>
    checks.filter((check) => check.status === status).length;
  const rows = checks.flatMap(({ status, name, detail, fix }) => [
    [status, name, detail],
    ...(fix ? [["", "", `Fix: ${fix}`]] : []),
  ]);
  const ok = count("failed") === 0;
  print(options, { ok, checks }, [
    ...table(["RESULT", "CHECK", "DETAIL"], rows, ""),
    "",
    `${counted(count("failed"), "failure")}, ${counted(count("warning"), "warning")}. Nothing was changed.`,
  ]);
  if (!ok) setExitCode(1);
}
