import { InputError } from "../../contract/errors.js";
import { parseRepository } from "../../contract/pull-request-url.js";
import { GITHUB_SETTINGS, TRACKER_SETTINGS } from "../../settings/groups.js";
import type { SettingName, Settings } from "../../settings/schema.js";
import { counted } from "../../text/escape.js";
import type { JsonOption, ReadSettings } from "../flags.js";
import { print, table } from "../output.js";
import { type Check, skipped } from "./check.js";
import type { ConfirmOptions } from "./confirm.js";
import { checkGitHubApp } from "./github-app.js";
import { checkGitHub } from "./github.js";
import { checkRepositorySetUp } from "./repository.js";
import { checkSettings } from "./settings.js";
import { checkBacklogTool, checkOpeningTool } from "./tools.js";

export async function runDoctor(
  read: ReadSettings,
  names: SettingName[],
  options: ConfirmOptions & { repository: string | undefined },
): Promise<void> {
  const repository = parseRepository(options.repository ?? "");
  if (options.repository !== undefined && !repository) {
    throw new InputError("The repository must be OWNER/REPO, such as acme/shop.");
  }
  const settings = checkSettings(read, names);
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
      checkRepositorySetUp({ ...values, "on-merge": onMerge }, options),
    ),
    using("GitHub", GITHUB_SETTINGS, (values) => checkGitHub(values, repository)),
    using("GitHub App", ["database", "github-api-url"], checkGitHubApp),
    checkBacklogTool(),
  ]);
  report([...settings.checks, ...results.flat(), ...checkOpeningTool(read)], options);
}

function report(checks: Check[], options: JsonOption): void {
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
  if (!ok) process.exitCode = 1;
}
