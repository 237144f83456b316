import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../../core/contract/errors.js";
import { isRecord } from "../../../core/text/json.js";
import { NAME } from "../../../runtime/package.js";
import {
  ACTION_SETTINGS,
  type ActionSettings,
  POLICY_SETTINGS,
} from "../../../runtime/settings/groups.js";
import { remoteTarget } from "../../../runtime/settings/remote-target.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import { PLACEHOLDER_REF } from "../init/workflow.js";
import { type ActionStep, isExpression, readActionSteps, settingsOf } from "./action-steps.js";
import { attempt, type Check, failed, ok, skipped, warning } from "./check.js";

export const WORKFLOW = "Workflow";

/** The settings with which one workflow runs the Action. */
export interface Use {
  path: string;
  settings: ActionSettings;
}

/** Checks what the repository's workflows say. It starts and calls nothing. */
export async function checkWorkflows(root: string): Promise<{ checks: Check[]; uses: Use[] }> {
  const uses: Use[] = [];
  const fix = `Correct the file, or delete it and run "${NAME} init".`;
  const checks = await attempt(WORKFLOW, fix, () => {
    const steps = readActionSteps(root);
    if (steps.length === 0) return skipped(WORKFLOW, "No workflow here runs the Action.");
    const found = steps.flatMap((step) => {
      const { path } = step.file;
      try {
        const settings = settingsOf(step);
        // This refuses a pair of trackers, and plain HTTP.
        remoteTarget({ ...settings, "tracker-token": undefined }, {});
        uses.push({ path, settings });
        return checkStep(step, settings);
      } catch (error) {
        return failed(WORKFLOW, error, `Correct the step's inputs in ${path}.`);
      }
    });
    return [...found, ...compare(uses), ...missingEvents(steps)];
  });
  return { checks, uses };
}

function checkStep(step: ActionStep, settings: ActionSettings): Check[] {
  const { path } = step.file;
  const fails = (problem: string, fix: string) =>
    failed(WORKFLOW, new InputError(`${path} ${problem}`), fix);
  const warns = (problem: string, fix: string) => warning(WORKFLOW, `${path} ${problem}`, fix);
  const has = (name: string) => Boolean(step.written(name));
  const unknown = Object.keys(step.inputs).find(
    (name) => !(ACTION_SETTINGS as readonly string[]).includes(name),
  );
  const unset = settings["tracker-env"].find((name) => !(name in step.env));
  const pullRequest = step.events.pull_request ?? step.events.pull_request_target;
  const types = isRecord(pullRequest) ? [pullRequest.types].flat() : [];
  const missed =
    takesPullRequests(step) && ["edited", "closed"].find((type) => !types.includes(type));
  const writes =
    settings.comment &&
    !settings["dry-run"] &&
    (takesPullRequests(step) || "schedule" in step.events);
  const problems = [
    step.uses === PLACEHOLDER_REF &&
      fails(
        "still names a placeholder for the Action.",
        `Run "${NAME} init" again with --action-ref OWNER/REPO@REF.`,
      ),
    !has("tracker-url") &&
      !has("tracker-command") &&
      fails("names no tracker.", "Give the step tracker-url or tracker-command."),
    has("tracker-url") &&
      !has("tracker-token") &&
      warns("has tracker-url and no tracker-token.", "Give the step tracker-token, from a secret."),
    has("tracker-token") &&
      !isExpression(step.written("tracker-token")) &&
      fails(
        "has its tracker-token written out.",
        "Revoke that token, and take a new one from a secret.",
      ),
    unset &&
      fails(
        `names ${unset} in tracker-env, and does not set it.`,
        "Set it in the step's env, from a secret.",
      ),
    writes &&
      !grants(step, "pull-requests", "write") &&
      fails("may not comment on pull requests.", 'Add "pull-requests: write" to its permissions.'),
    ("release" in step.events || has("release")) &&
      !grants(step, "contents", "read") &&
      fails("may not read what a release contains.", 'Add "contents: read" to its permissions.'),
    unknown &&
      warns(
        `has the input ${unknown}, which the Action does not take.`,
        "Correct its name. docs/action.md lists the inputs.",
      ),
    missed &&
      warns(
        `does not run when a pull request is ${missed}.`,
        `Add ${missed} to the event's types.`,
      ),
    "pull_request_target" in step.events &&
      warns(
        "runs on pull_request_target, which GitHub blocks by default in public repositories.",
        "Use pull_request, unless the repository is private or allows that event.",
      ),
    "schedule" in step.events &&
      takesPullRequests(step) &&
      warns(
        "has a schedule, so after 60 idle days in a public repository GitHub disables it, and pull requests get no check.",
        "Move the schedule to a workflow of its own.",
      ),
  ].filter((check) => typeof check === "object");
  return [
    ...(problems.length > 0 ? problems : [ok(WORKFLOW, `${path} runs the Action.`)]),
    ...checkRunner(step, settings),
  ];
}

const takesPullRequests = ({ events }: ActionStep) =>
  "pull_request" in events || "pull_request_target" in events;

/** With no `permissions`, the repository's default applies, which we cannot see. */
function grants({ permissions }: ActionStep, name: string, level: "read" | "write"): boolean {
  const given = isRecord(permissions) ? permissions[name] : (permissions ?? "write");
  return typeof given === "string" && (given.startsWith("write") || given.startsWith(level));
}

function checkRunner(
  { file, runsOn }: ActionStep,
  { "tracker-url": url }: ActionSettings,
): Check[] {
  const hosted = typeof runsOn === "string" && /^(ubuntu|windows|macos)-/.test(runsOn);
  if (!hosted || !url || !isLoopback(new URL(url).hostname)) return [];
  const detail = `${file.path} has a tracker-url on loopback, which GitHub's runners cannot reach.`;
  return [warning("Runner", detail, "Use the tracker's public address, or a self-hosted runner.")];
}

/** A sweep with other settings would link what the pull request's own run holds back, or the reverse. */
function compare([first, ...others]: Use[]): Check[] {
  const names = ["tracker-url", "tracker-command", ...POLICY_SETTINGS] as const;
  return others.flatMap(({ path, settings }) => {
    const differs = names.filter(
      (name) =>
        name !== "require-link" && !isDeepStrictEqual(settings[name], first?.settings[name]),
    );
    if (!first || differs.length === 0) return [];
    return warning(
      WORKFLOW,
      `${first.path} and ${path} differ in ${differs.join(", ")}.`,
      "Give both steps the same inputs.",
    );
  });
}

function missingEvents(steps: ActionStep[]): Check[] {
  const on = (event: string) => steps.some((step) => event in step.events);
  const releases = on("release") || steps.some((step) => step.written("release"));
  return [
    ...(on("schedule")
      ? []
      : [
          skipped(
            "Sweeps",
            "No workflow has a schedule, so a pull request that gets no run stays unlinked.",
          ),
        ]),
    ...(releases
      ? []
      : [
          skipped(
            "Releases",
            'No workflow has the release event. With it and "contents: read", each fix gets its version.',
          ),
        ]),
  ];
}
