import { stringify } from "yaml";
import { createProgram } from "../../src/apps/cli/cli.js";
import { createTerminal } from "../../src/apps/cli/shared/terminal.js";
import { backlogSettingsSchema } from "../../src/runtime/settings/backlog.js";
import { gitHubAppVariables } from "../../src/runtime/settings/github-app.js";
import { ACTION_SETTINGS, SECRET_SETTINGS } from "../../src/runtime/settings/groups.js";
import { describeSetting } from "../../src/runtime/settings/read.js";
import { settingsSchema } from "../../src/runtime/settings/schema.js";
import { code, prose, table } from "./markdown.js";
import { operationBlocks } from "./operations.js";

const OUTPUTS = {
  linked: "A JSON array of the change-request IDs that the tracker holds for the pull request",
  results:
    "A JSON array of {id, outcome, reason?, pullRequestUrl, continuedAs?}, one for each ID. pullRequestUrl is the tracker's, or null",
  released:
    "A JSON array of the IDs of the change requests that the build has and the one before it lacks",
};

function settingsTable(names) {
  const rows = names.map((name) => {
    const { description, fallback } = describeSetting(name);
    const shown = fallback.split(", ").filter(Boolean).map(code).join(", ");
    return [
      code(name) + (SECRET_SETTINGS.includes(name) ? " (secret)" : ""),
      shown,
      prose(description),
    ];
  });
  return table(["Name", "Default", "Meaning"], rows);
}

function variablesTable(schema) {
  const rows = Object.entries(schema.shape).map(([name, field]) => {
    const fallback = field.safeParse(undefined).data;
    return [code(name), fallback === undefined ? "" : code(fallback), prose(field.description)];
  });
  return table(["Variable", "Default", "Meaning"], rows);
}

function commandRows(command, parents = []) {
  return command.commands.flatMap((child) => {
    const words = [...parents, child.name()];
    if (child.commands.length > 0) return commandRows(child, words);
    const names = child.registeredArguments.map((one) =>
      one.required ? `<${one.name()}>` : `[${one.name()}]`,
    );
    return [[code([...words, ...names].join(" ")), prose(child.description())]];
  });
}

/** The blocks between `<!-- generated: NAME -->` and `<!-- end -->` in the Markdown files. */
export const blocks = {
  ...operationBlocks,
  "action-inputs": `${ACTION_SETTINGS.map(code).join(", ")}.`,
  "action-outputs": table(
    ["Output", "Meaning"],
    Object.entries(OUTPUTS).map(([name, meaning]) => [code(name), meaning]),
  ),
  settings: settingsTable(Object.keys(settingsSchema.shape)),
  "backlog-variables": variablesTable(backlogSettingsSchema),
  "app-variables": variablesTable(gitHubAppVariables),
  commands: table(["Command", "Does"], commandRows(await createProgram(createTerminal(process)))),
};

// Defaults are described but not declared: a declared one would beat an OPENTESTER_LINK_* variable.
function actionInput(name) {
  const { description, fallback } = describeSetting(name);
  if (name === "github-token") return { description, default: "${{ github.token }}" };
  return { description: fallback ? `${description}. Default: ${fallback}` : description };
}

export const actionYml = `# Written by "npm run generate" from src/runtime/settings/schema.ts.\n${stringify(
  {
    name: "OpenTester link",
    description: "Link OpenTester change requests to the pull requests that name them",
    branding: { icon: "link", color: "blue" },
    inputs: Object.fromEntries(ACTION_SETTINGS.map((name) => [name, actionInput(name)])),
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]),
    ),
    runs: { using: "node24", main: "dist/action/index.js" },
  },
)}`;
