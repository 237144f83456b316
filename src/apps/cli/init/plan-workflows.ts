import { isMap, isNode, isScalar, parseDocument } from "yaml";
import { type Change, changeTo, fileFailure, readTextFile, type TextFile } from "./repository.js";
import {
  eventsOf,
  findSteps,
  findWorkflows,
  sharedScheduleRisk,
  SWEEP_EVENTS,
} from "./workflow-file.js";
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
export function planWorkflows(root: string, choice: StepChoice, split: boolean): WorkflowChange[] {
  const edited = findWorkflows(root).flatMap((file) => {
    const steps = findSteps(file);
    if (steps.length === 0) return [];
    // From the last step up, so that the earlier ones stay where they were found.
    const text = steps.reduceRight(
      (current, step) => retargetStep({ ...file, text: current }, step, choice),
      file.text,
    );
    return [{ file, text }];
  });
  const shared = edited.filter(({ file }) => sharedScheduleRisk(file));
  const changes = edited.flatMap(({ file, text }) => {
    if (split && file === shared[0]?.file) return moveSchedule(root, file, text);
    const risk = sharedScheduleRisk(file);
    const warning =
      risk &&
      `${risk} To move the schedule to a file of its own, run init again with --split-sweep.`;
    return [{ ...planned(file, text), ...(warning && { warning }) }];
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

/** The new file is a copy with only the sweep's events, so that it runs as the schedule did. */
function moveSchedule(root: string, file: TextFile, text: string): WorkflowChange[] {
  const sweep = readTextFile(root, SWEEP_PATH);
  if (sweep.text.trim()) throw fileFailure(SWEEP_PATH, "is in the way of --split-sweep. Rename it");
  const edited = { ...file, text };
  const others = Object.keys(eventsOf(edited)).filter((name) => !SWEEP_EVENTS.includes(name));
  const copy = withoutEvents(edited, others).replace(/^name: .*/m, "name: OpenTester sweep");
  return [planned(file, withoutEvents(edited, ["schedule"])), planned(sweep, copy)];
}

/** Takes out the lines of these events, and keeps every other byte. */
function withoutEvents(file: TextFile, names: string[]): string {
  const refusal = fileFailure(
    file.path,
    "lists its events in a way that cannot be split. Move the schedule by hand as the README shows",
  );
  const on = parseDocument(file.text).get("on");
  if (!isMap(on) || on.flow) throw refusal;
  const text = on.items.reduceRight((rest, { key, value }) => {
    if (!isScalar(key) || !key.range || !names.includes(String(key.value))) return rest;
    const last = (isNode(value) && value.range ? value.range : key.range)[1] - 1;
    const end = rest.indexOf("\n", last) + 1 || rest.length;
    return rest.slice(0, rest.lastIndexOf("\n", key.range[0]) + 1) + rest.slice(end);
  }, file.text);
  if (parseDocument(text).errors.length > 0) throw refusal;
  return text;
}
