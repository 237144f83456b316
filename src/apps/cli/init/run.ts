import { InputError } from "../../../core/contract/errors.js";
import { NAME } from "../../../runtime/package.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import type { JsonOption } from "../shared/flags.js";
import type { Terminal } from "../shared/terminal.js";
import { checkActionRef, type ChoiceSettings, chooseTracker } from "./choice.js";
import { type ClientName, detectClients } from "./clients.js";
import { findExistingTrackers, offer } from "./existing.js";
import { nextSteps, secretCommands, variablesNeeded } from "./next-steps.js";
import { findLauncher } from "./own-command.js";
import { type Plan, planInit, writeChanges } from "./plan.js";
import { findRoot } from "./repository.js";
import { gitHubTokenVariable, optionalToolsIn } from "./variables.js";
import { PLACEHOLDER_REF, type StepChoice } from "./workflow.js";

/** What would keep the written files from working. */
function warningsFor(plan: Plan): string[] {
  const { tracker, launcher, existing, workflows, tools } = plan;
  const holds = (pattern: string | RegExp) => workflows.search(pattern) >= 0;
  const warnings = [
    ...plan.changes.map(({ warning }) => warning ?? false),
    holds(PLACEHOLDER_REF) &&
      `The workflow names the placeholder ${PLACEHOLDER_REF}, and fails until you run init again with --action-ref OWNER/REPO@REF.`,
    holds(/tracker-(url|command): +["']?\$\{\{/) &&
      "The workflow takes its tracker from an expression, which was kept. Check that it gives this tracker.",
  ];
  if ("url" in tracker) {
    warnings.push(
      isLoopback(new URL(tracker.url).hostname) &&
        "tracker-url is on loopback, which GitHub's hosted runners cannot reach. Use the tracker's public address, or a self-hosted runner.",
      ...tools.map(
        ({ name, variables, scope }) =>
          `Over tracker-url, ${name} runs on the tracker. It is listed only if serve has ${variables.join(", ")}, and the agent the scope ${scope}.`,
      ),
    );
  } else {
    const known = existing.find(({ variables }) => variables.length > 0);
    warnings.push(
      launcher[0] !== NAME &&
        `${NAME} is not on PATH, so a new MCP entry starts it by a path of this machine. Before you share the config, put it on PATH and run init again.`,
      tracker.variables.length === 0 &&
        `tracker-command is given no variables. If it needs credentials, name them all with --tracker-env${known ? `, as ${known.config} does: ${known.variables.join(",")}` : ""}.`,
    );
  }
  return warnings.filter((warning) => warning !== false);
}

export interface InitOptions extends JsonOption {
  client?: ClientName[];
  actionRef?: string;
  onMerge?: StepChoice["onMerge"];
  dryRun?: boolean;
}

export function init(settings: ChoiceSettings, options: InitOptions, terminal: Terminal): void {
  const { env, cwd, print, warn } = terminal;
  const { actionRef, onMerge, dryRun = false } = options;
  checkActionRef(actionRef);
  const workTree = findRoot(cwd());
  const root = workTree ?? cwd();
  const existing = findExistingTrackers(root);
  const tracker = chooseTracker(settings, existing, env);
  if (!tracker) {
    warn(...existing.flatMap(offer));
    throw new InputError(
      "Choose a tracker: --tracker-url for an MCP endpoint, or --tracker-command for OpenTester's own stdio server. A workflow cannot reach a local database.",
    );
  }
  const clients = [...new Set(options.client ?? detectClients(root))];
  const launcher = findLauncher(env.PATH);
  const tools = optionalToolsIn(env);
  const plan = planInit({
    root,
    tracker,
    clients,
    actionRef,
    onMerge,
    launcher,
    existing,
    tools,
    gitHubTokenVariable: gitHubTokenVariable(env),
  });
  writeChanges(root, plan.changes, { dryRun });

  const warnings = warningsFor(plan);
  if (!workTree)
    warnings.unshift(`${root} is not in a Git repository. It was taken as the top of one.`);
  const files = plan.changes.map(({ path, action }) => ({ path, action }));
  const [commands, variables, steps] = [
    secretCommands(plan),
    variablesNeeded(plan),
    nextSteps(plan),
  ];
  print(options, { root, dryRun, clients, files, commands, variables, steps, warnings }, [
    `${dryRun ? "Dry run: nothing is written. Would set" : "Set"} up ${root} for ${clients.join(", ")}.`,
    ...files.map(({ path, action }) => `  ${action.padEnd(9)}  ${path}`),
    "",
    "What is left to do:",
    ...steps.flatMap((step, index) => [
      `  ${index + 1}. ${step.text}`,
      ...step.commands.map((command) => `       ${command}`),
    ]),
  ]);
  if (!options.json) warn(...warnings.map((warning) => `warning: ${warning}`));
}
