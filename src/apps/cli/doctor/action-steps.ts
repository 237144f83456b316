import { isMap, parseDocument } from "yaml";
import { isRecord } from "../../../core/text/json.js";
import { ACTION_SETTINGS, type ActionSettings } from "../../../runtime/settings/groups.js";
import { readSettings, variableOf } from "../../../runtime/settings/read.js";
import type { TextFile } from "../init/repository.js";
import { eventsOf, findSteps, findWorkflows } from "../init/workflow-file.js";

type Data = Record<string, unknown>;

/** A step that runs the Action, with what it gets from its job and its workflow. */
export interface ActionStep {
  file: TextFile;
  uses: unknown;
  events: Data;
  permissions: unknown;
  runsOn: unknown;
  inputs: Data;
  env: Data;
  /** An input as it is written, or else its variable. */
  written(name: string): unknown;
}

const record = (value: unknown): Data => (isRecord(value) ? value : {});

export const isExpression = (value: unknown) => typeof value === "string" && value.includes("${{");

export function readActionSteps(root: string): ActionStep[] {
  return findWorkflows(root).flatMap((file) => {
    const nodes = findSteps(file);
    const document = parseDocument(file.text);
    const workflow = record(document.toJS());
    const jobs = document.get("jobs");
    return nodes.map((node) => {
      // The last job that starts above the step is the one that holds it.
      const pair = isMap(jobs)
        ? jobs.items.findLast(({ value }) => startOf(value) < startOf(node))
        : undefined;
      const job = record(record(workflow.jobs)[String(pair?.key)]);
      const step = record(node.toJS(document));
      const inputs = record(step.with);
      const env = { ...record(workflow.env), ...record(job.env), ...record(step.env) };
      return {
        file,
        uses: step.uses,
        events: eventsOf(file),
        permissions: job.permissions ?? workflow.permissions,
        runsOn: job["runs-on"],
        inputs,
        env,
        written: (name) => inputs[name] ?? env[variableOf(name)] ?? undefined,
      };
    });
  });
}

const startOf = (node: unknown) => (isMap(node) ? node.range?.[0] : undefined) ?? Infinity;

/** The step's settings, as the Action reads them. One that is an expression gets its default. */
export function settingsOf(step: ActionStep): ActionSettings {
  const given = ACTION_SETTINGS.map((name): [string, unknown] => {
    const value = step.written(name);
    return [name, isExpression(value) ? undefined : value];
  });
  return readSettings(ACTION_SETTINGS, {}, Object.fromEntries(given));
}
