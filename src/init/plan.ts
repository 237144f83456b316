import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { packageFile } from "../package-root.js";
import { planAgentConfig } from "./agent-config.js";
import { type ClientName, clientOf } from "./clients.js";
import type { ExistingTracker } from "./existing.js";
import { planWorkflows } from "./plan-workflows.js";
import { type Change, changeTo, isFolder, namesIn, readTextFile, withEol } from "./repository.js";
import { planTemplates } from "./template.js";
import type { OptionalTool } from "./variables.js";
import type { StepChoice } from "./workflow.js";

export interface Request extends StepChoice {
  root: string;
  clients: ClientName[];
  splitSweep: boolean;
  launcher: string[];
  existing: ExistingTracker[];
  tools: OptionalTool[];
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
  const toolVariables = request.tools.flatMap(({ variables }) => variables);
  const workflows = planWorkflows(root, request, request.splitSweep);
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
