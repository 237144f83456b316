import { join } from "shlex";
import { redact } from "../../../core/text/redact.js";
import { NAME } from "../../../runtime/package.js";
import type { TrackerSettings } from "../../../runtime/settings/groups.js";
import type { Settings } from "../../../runtime/settings/schema.js";
import { splitCommand } from "../../../runtime/settings/tracker-command.js";
import { httpUrl } from "../../../runtime/settings/values.js";
import { urlOf } from "../init/entry.js";
import { findRoot } from "../init/repository.js";
import type { Terminal } from "../shared/terminal.js";
import { attempt, type Check, skipped, warning } from "./check.js";
import { CLIENTS, readEntry } from "./client-entries.js";
import { checkClients } from "./clients.js";
import { type Confirm, confirmer, type ConfirmOptions, notRun } from "./confirm.js";
import { checkTracker, TRACKER } from "./tracker.js";
import { checkWorkflows, type Use, WORKFLOW } from "./workflow.js";

type Given = TrackerSettings & Pick<Settings, "on-merge">;

/**
 * Checks the current repository's workflows, tracker and clients. The tracker is the one that the
 * user gives, or else the workflow's command if they confirm it, or else the local database. A URL
 * in a file is never called: whoever wrote that file would get the user's token.
 */
export async function checkRepositorySetUp(
  given: Given,
  options: ConfirmOptions,
  terminal: Terminal,
): Promise<Check[]> {
  const { env, cwd } = terminal;
  const root = findRoot(cwd()) ?? cwd();
  const { checks, uses } = await checkWorkflows(root);
  const confirm = confirmer(options, terminal);
  const onMerge = (uses[0]?.settings ?? given)["on-merge"];
  let tracker: Given | undefined;
  const trackerChecks = await attempt(TRACKER, "Correct the workflow's tracker.", async () => {
    const isGiven = given["tracker-url"] ?? given["tracker-command"] ?? given.database;
    const broken = uses.length === 0 && checks.some(({ status }) => status === "failed");
    if (!isGiven && broken) return skipped(TRACKER, "The workflow must be corrected first.");
    const chosen = isGiven ? given : await fromFiles(root, given, uses, confirm);
    if ("status" in chosen) return chosen;
    tracker = chosen;
    return checkTracker({ ...chosen, "on-merge": onMerge }, env);
  });
  const runCommands = options.runCommands ?? false;
  const clients = await checkClients({ root, env, tracker: tracker ?? {}, confirm, runCommands });
  return [
    ...trackerChecks,
    ...checks,
    ...(tracker ? otherTrackers(tracker, uses) : []),
    ...clients,
  ];
}

const trackerOf = (settings: Pick<Given, "tracker-url" | "tracker-command">) =>
  settings["tracker-url"] ?? settings["tracker-command"];

async function fromFiles(
  root: string,
  given: Given,
  uses: Use[],
  confirm: Confirm,
): Promise<Given | Check> {
  const use = uses.find(({ settings }) => trackerOf(settings));
  if (use) {
    const { "tracker-url": url, "tracker-command": command, "tracker-env": names } = use.settings;
    if (!command) return notCalled(use.path, url ?? "");
    const words = splitCommand(command);
    if (!(await confirm(use.path, words))) return notRun(TRACKER, use.path, words);
    return {
      ...given,
      "tracker-command": command,
      "tracker-env": names,
      "tracker-token": undefined,
    };
  }
  if (uses[0]) {
    const fix = "Name the tracker with --tracker-url or --tracker-command.";
    return warning(
      TRACKER,
      `Not checked, since ${uses[0].path} does not write its tracker out.`,
      fix,
    );
  }
  return clientUrl(root) ?? given;
}

function notCalled(path: string, url: string): Check {
  const shown = redact(url, []);
  return warning(
    TRACKER,
    `Not checked, since only ${path} names ${shown}, which would get your token.`,
    `If that is your tracker, run: ${join([NAME, "doctor", "--tracker-url", shown])}`,
  );
}

/** A repository that uses the GitHub App has no workflow, but its clients name the tracker. */
function clientUrl(root: string): Check | undefined {
  for (const client of CLIENTS) {
    try {
      const { data } = httpUrl().safeParse(urlOf(readEntry(root, client) ?? {}));
      if (data) return notCalled(client.config, data);
    } catch {
      // The client's own check reports a config that cannot be read.
    }
  }
  return undefined;
}

function otherTrackers(tracker: Given, uses: Use[]): Check[] {
  const other = uses.find(
    ({ settings }) => trackerOf(settings) && trackerOf(settings) !== trackerOf(tracker),
  );
  const fix = "To check that one, name it with --tracker-url or --tracker-command.";
  return other
    ? [warning(WORKFLOW, `${other.path} names another tracker than the one checked here.`, fix)]
    : [];
}
