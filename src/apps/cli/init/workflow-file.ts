import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { isMap, parseDocument, visit, type YAMLMap } from "yaml";
import { isRecord } from "../../../core/text/json.js";
import { NAME } from "../../../runtime/package.js";
import { fileFailure, isFolder, namesIn, readTextFile, type TextFile } from "./repository.js";
import { WORKFLOW_PATH } from "./workflow.js";

/** The steps that run the Action, under whatever name its repository has. */
export function findSteps(file: TextFile): YAMLMap[] {
  const document = parseDocument(file.text);
  const [error] = document.errors;
  if (error) {
    throw fileFailure(
      file.path,
      `is not valid YAML at line ${error.linePos?.[0].line ?? 1}. Correct it`,
    );
  }
  const steps: YAMLMap[] = [];
  visit(document, {
    Map(_key, step) {
      const [uses, inputs] = [step.get("uses"), step.get("with")];
      if (typeof uses !== "string" || /\.ya?ml(@|$)/.test(uses)) return;
      const names = (input: string) => isMap(inputs) && inputs.has(input);
      const takesTracker =
        names("tracker-command") || (names("tracker-url") && names("tracker-token"));
      if (uses.includes(`/${NAME}@`) || takesTracker) steps.push(step);
    },
  });
  return steps;
}

/** The workflows that may run the Action. Others are not parsed, so a fault in one stops nothing. */
export function findWorkflows(root: string): TextFile[] {
  const folder = posix.dirname(WORKFLOW_PATH);
  const mentionsUs = (path: string) =>
    /opentester-link@|tracker-(url|command):/.test(readFileSync(join(root, path), "latin1"));
  return namesIn(root, folder)
    .map((name) => posix.join(folder, name))
    .filter(
      (path) => /\.ya?ml$/.test(path) && existsSync(join(root, path)) && !isFolder(root, path),
    )
    .filter((path) => path === WORKFLOW_PATH || mentionsUs(path))
    .map((path) => readTextFile(root, path));
}

/** A workflow's events, each with its options. */
export function eventsOf({ text }: TextFile): Record<string, unknown> {
  const data: unknown = parseDocument(text).toJS();
  const on = isRecord(data) ? data.on : undefined;
  if (isRecord(on)) return on;
  return Object.fromEntries([on ?? []].flat().map((name: unknown) => [String(name), null]));
}
