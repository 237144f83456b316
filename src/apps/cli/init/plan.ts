import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../../core/contract/errors.js";
import { pullRequestLine } from "../../../core/contract/records.js";
import { readReferences } from "../../../core/references/read.js";
import { packageFile } from "../../../runtime/package.js";
import { planAgentConfig } from "./agent-config.js";
import { type ClientName, clientOf } from "./clients.js";
import type { ExistingTracker } from "./existing.js";
import {
  appended,
  type Change,
  changeTo,
  fileFailure,
  isFolder,
  namesIn,
  readTextFile,
  withEol,
} from "./repository.js";
import type { OptionalTool } from "./variables.js";
import { planWorkflows } from "./workflow-step.js";
import type { StepChoice } from "./workflow.js";

const FOLDERS = [".github", ".", "docs"];
const TEMPLATE = /^pull_request_template(\.(md|markdown|txt))?$/i;
const LINE = pullRequestLine(
  "<!-- Replace this comment with the change request's ID, or with: none -->",
);
const SAMPLE_ID = "00000000-0000-4000-8000-000000000000";
/** A line that begins with one of our labels, and what stands in for the ID after it. */
const LABELLED = /^([^\p{L}\n]*(?:opentester|change[ _-]?request)[^:：\r\n]*[:：]?).*/gimu;

function findTemplates(root: string): string[] {
  const within = (folder: string) => namesIn(root, folder).map((name) => posix.join(folder, name));
  return FOLDERS.flatMap(within)
    .filter((path) => TEMPLATE.test(posix.basename(path)))
    .flatMap((path) =>
      isFolder(root, path)
        ? within(path).filter((name) => /\.(md|markdown|txt)$/i.test(name))
        : [path],
    );
}

/** Whether an ID pasted after one of the template's labels would count. */
function takesAnId(text: string): boolean {
  const filled = text.replace(LABELLED, `$1 ${SAMPLE_ID}`);
  return readReferences(filled).references.includes(SAMPLE_ID);
}

/** Gives every pull request template a line for the ID, and makes a template if there is none. */
function planTemplates(root: string): Change[] {
  const found = findTemplates(root);
  return (found.length > 0 ? found : [".github/pull_request_template.md"]).map((path) => {
    const file = readTextFile(root, path);
    if (file.text.includes(LINE) || takesAnId(file.text)) return changeTo(file, file.text);
    const atEnd = appended(file, `${LINE}\n`);
    // A template may end inside a code block or <details>, where no ID counts.
    return changeTo(file, takesAnId(atEnd) ? atEnd : withEol(file, `${LINE}\n\n`) + file.text);
  });
}

export interface Request extends StepChoice {
  root: string;
  clients: ClientName[];
  launcher: string[];
  existing: ExistingTracker[];
  tools: OptionalTool[];
  gitHubTokenVariable: string;
}

export interface Plan extends Request {
  changes: Change[];
  /** The text of the workflows that run the Action, as they will be. */
  workflows: string;
}

/** Works out every change, and writes none. */
export function planInit(request: Request): Plan {
  const { root, tracker, launcher } = request;
  const clients = request.clients.map(clientOf);
  const configs = new Map(clients.map((client) => [client.config, client]));
  const toolVariables = [
    ...request.tools.flatMap(({ variables }) => variables),
    ...("command" in tracker ? [request.gitHubTokenVariable] : []),
  ];
  const workflows = planWorkflows(root, request);
  const changes = [
    ...workflows,
    ...[...configs.values()].map((client) =>
      planAgentConfig(root, { client, tracker, launcher, toolVariables }),
    ),
    ...[...new Set(clients.map(({ skills }) => skills))].flatMap((folder) =>
      planSkills(root, folder),
    ),
    ...planTemplates(root),
  ];
  return { ...request, changes, workflows: workflows.map(({ text }) => text).join("\n") };
}

function filesUnder(root: string, path: string): string[] {
  if (!isFolder(root, path)) return [path];
  return namesIn(root, path).flatMap((name) => filesUnder(root, posix.join(path, name)));
}

/** Copies the package's skills into a folder. A file that differs is the user's, and stays. */
function planSkills(root: string, folder: string): Change[] {
  const source = fileURLToPath(packageFile("skills"));
  return filesUnder(source, ".").map((name) => {
    const file = readTextFile(root, posix.join(folder, name));
    const text = withEol(file, readTextFile(source, name).text);
    if (!file.exists || file.text === text) return changeTo(file, text);
    const warning = `${file.path} differs from this version's, and was kept. Delete it and run init again to get ours.`;
    return { path: file.path, action: "keep", warning };
  });
}

/** Where a path leads once symbolic links are followed, whether or not its end exists. */
function resolved(path: string): string {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return join(resolved(dirname(path)), basename(path));
}

function checkWritable(path: string): void {
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  else checkWritable(dirname(path));
}

function attempt<T>(path: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw fileFailure(path, `cannot be written (${messageOf(error)}). Correct that`);
  }
}

function targetOf(root: string, path: string): string {
  const target = attempt(path, () => resolved(join(root, path)));
  const fromRoot = relative(fs.realpathSync(root), target);
  if (fromRoot.startsWith(`..${sep}`) || isAbsolute(fromRoot)) {
    throw fileFailure(
      path,
      "leads out of the repository through a symbolic link. Replace the link",
    );
  }
  attempt(path, () => checkWritable(target));
  return target;
}

/** Puts every new content beside its file before replacing any, so that a failure changes none. */
export function writeChanges(root: string, changes: Change[], { dryRun = false }): void {
  const writes = changes.flatMap(({ path, content }) => {
    if (content === undefined) return [];
    const target = targetOf(root, path);
    return [{ path, content, target, staged: `${target}.${randomUUID()}.tmp` }];
  });
  if (dryRun) return;
  const made: string[] = [];
  try {
    for (const { path, content, target, staged } of writes) {
      attempt(path, () => {
        const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
        made.push(fs.mkdirSync(dirname(target), { recursive: true }) ?? staged);
        fs.writeFileSync(staged, content, { flag: "wx", mode });
        if (mode !== undefined) fs.chmodSync(staged, mode);
      });
    }
  } catch (error) {
    for (const path of made) fs.rmSync(path, { recursive: true, force: true });
    throw error;
  }
  for (const { staged, target } of writes) fs.renameSync(staged, target);
}
