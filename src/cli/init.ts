import { InputError } from "../contract/errors.js";
import { checkActionRef, type ChoiceSettings, chooseTracker } from "../init/choice.js";
import { type ClientName, detectClients } from "../init/clients.js";
import { findExistingTrackers } from "../init/existing.js";
import { nextSteps, secretCommands, variablesNeeded } from "../init/next-steps.js";
import { offer } from "../init/offer.js";
import { findLauncher } from "../init/own-command.js";
import { planInit } from "../init/plan.js";
import { findRoot } from "../init/repository.js";
import { optionalToolsIn } from "../init/variables.js";
import { warningsFor } from "../init/warnings.js";
import type { StepChoice } from "../init/workflow.js";
import { writeChanges } from "../init/write.js";
import type { JsonOption } from "./flags.js";
import { print, warn } from "./output.js";

export interface InitOptions extends JsonOption {
  client?: ClientName[];
  actionRef?: string;
  onMerge?: StepChoice["onMerge"];
  splitSweep?: boolean;
  dryRun?: boolean;
}

export function init(settings: ChoiceSettings, options: InitOptions): void {
  const { actionRef, onMerge, splitSweep = false, dryRun = false } = options;
  checkActionRef(actionRef);
  const workTree = findRoot(process.cwd());
  const root = workTree ?? process.cwd();
  const existing = findExistingTrackers(root);
  const tracker = chooseTracker(settings, existing, process.env);
  if (!tracker) {
    warn(...existing.flatMap(offer));
    throw new InputError(
      "Choose a tracker: --tracker-url for an MCP endpoint, or --tracker-command for OpenTester's own stdio server. A workflow cannot reach a local database.",
    );
  }
  const clients = [...new Set(options.client ?? detectClients(root))];
  const launcher = findLauncher(process.env.PATH);
  const tools = optionalToolsIn(process.env);
  const plan = planInit({
    root,
    tracker,
    clients,
    actionRef,
    onMerge,
    splitSweep,
    launcher,
    existing,
    tools,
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
