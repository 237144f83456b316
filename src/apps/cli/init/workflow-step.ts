import { type Document, isMap, isScalar, Lexer, parseDocument, type YAMLMap } from "yaml";
import { sameData } from "./entry.js";
import {
  type Change,
  changeTo,
  fileFailure,
  readTextFile,
  type TextFile,
  withEol,
} from "./repository.js";
import { findSteps, findWorkflows } from "./workflow-file.js";
import {
  linkWorkflow,
  PLACEHOLDER_NOTE,
  type StepChoice,
  SWEEP_PATH,
  sweepWorkflow,
  trackerStep,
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

const TRACKER_INPUTS = [
  "tracker-url",
  "tracker-token",
  "tracker-command",
  "tracker-env",
  "allow-http",
];

function edit(step: Document, { tracker, actionRef, onMerge }: StepChoice): void {
  const { with: inputs, env } = trackerStep(tracker);
  const switches = !step.hasIn(["with", "url" in tracker ? "tracker-url" : "tracker-command"]);
  const put = (section: string, name: string, value: unknown) => {
    if (!isMap(step.get(section))) step.set(section, step.createNode({}));
    step.setIn([section, name], value);
  };
  for (const name of TRACKER_INPUTS) {
    const [old, wanted] = [step.getIn(["with", name]), inputs[name]];
    if (wanted === undefined) {
      if (switches && old !== undefined) step.deleteIn(["with", name]);
    } else if (typeof old !== "string") {
      put("with", name, wanted);
    } else if (name === "tracker-env") {
      const listed = old.split(/[\s,]+/).filter(Boolean);
      const added = String(wanted)
        .split(",")
        .filter((variable) => !listed.includes(variable));
      if (added.length > 0) put("with", name, [...listed, ...added].join(","));
    } else if (!old.includes("${{") && name !== "tracker-token") {
      // A secret or variable of the user's choosing stays.
      put("with", name, wanted);
    }
  }
  for (const [name, value] of Object.entries(env)) {
    if (!step.hasIn(["env", name])) put("env", name, value);
  }
  if (onMerge && onMerge !== (step.getIn(["with", "on-merge"]) ?? "fixed")) {
    put("with", "on-merge", onMerge);
  }
  const uses = step.get("uses", true);
  if (actionRef && isScalar(uses)) {
    uses.value = actionRef;
    if (uses.comment === PLACEHOLDER_NOTE) uses.comment = null;
  }
}

function countComments(text: string): number {
  const tokens = [...new Lexer().lex(text)];
  return tokens.filter((token) => token.startsWith("#") && !token.includes(PLACEHOLDER_NOTE))
    .length;
}

/** Points a step at a tracker. Only the step is written again, so the rest keeps every byte. */
function retargetStep(file: TextFile, node: YAMLMap, choice: StepChoice): string {
  const [start = 0, end = 0] = node.range ?? [];
  // The parser counts the comments below a step as its own, and would indent them so.
  const source = file.text
    .slice(start, end)
    .replace(/(\n[ \t]*(#.*)?\r?)+$/, "")
    .trimEnd();
  const column = start - file.text.lastIndexOf("\n", start) - 1;
  const step = parseDocument(" ".repeat(column) + source.replaceAll("\r\n", "\n"));
  const refusal = fileFailure(
    file.path,
    "runs the Action in a step that cannot be changed without loss. Set its tracker by hand as docs/setup.md shows",
  );
  // An alias's value is defined outside the step, and other steps may share it.
  if (/:\s+\*\w/.test(source)) throw refusal;
  const before: unknown = step.toJS();
  edit(step, choice);
  if (sameData(before, step.toJS())) return file.text;

  const depth = /(?:with|env):.*\r?\n( +)/.exec(source)?.[1]?.length ?? 0;
  const written = step
    .toString({ lineWidth: 0, indent: depth > column ? depth - column : 2 })
    .trimEnd()
    .replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);
  const text =
    file.text.slice(0, start) + withEol(file, written) + file.text.slice(start + source.length);
  if (parseDocument(text).errors.length > 0 || countComments(text) < countComments(file.text))
    throw refusal;
  return text;
}
