import { type Change, changeTo, readTextFile, type TextFile } from "./repository.js";
import { findSteps, findWorkflows } from "./workflow-file.js";
import { retargetStep } from "./workflow-step.js";
import {
  linkWorkflow,
  type StepChoice,
  SWEEP_PATH,
  sweepWorkflow,
  WORKFLOW_PATH,
} from "./workflow.js";

/** A change to a workflow, with the text that runs the Action afterwards, if any. */
export type WorkflowChange = Change & { text: string };

const planned = (file: TextFile, text: string): WorkflowChange => ({
  ...changeTo(file, text),
  text,
});

/** Writes the recommended workflows, or changes only the Action's step in those that run it. */
export function planWorkflows(root: string, choice: StepChoice): WorkflowChange[] {
  const changes = findWorkflows(root).flatMap((file) => {
    const steps = findSteps(file);
    if (steps.length === 0) return [];
    // From the last step up, so that the earlier ones stay where they were found.
    const text = steps.reduceRight(
      (current, step) => retargetStep({ ...file, text: current }, step, choice),
      file.text,
    );
    return [planned(file, text)];
  });
  if (changes.some(({ path }) => path !== SWEEP_PATH)) return changes;
  const link = create(root, WORKFLOW_PATH, linkWorkflow(choice));
  if (link.action === "keep" || changes.length > 0) return [link, ...changes];
  return [link, create(root, SWEEP_PATH, sweepWorkflow(choice))];
}

function create(root: string, path: string, text: string): WorkflowChange {
  const file = readTextFile(root, path);
  if (!file.text.trim()) return planned(file, text);
  const warning = `${path} does not run the Action, and was kept. Rename it and run init again to get the workflow.`;
  return { path, action: "keep", warning, text: "" };
}
