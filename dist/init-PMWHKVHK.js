import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import {
  CLIENT_NAMES
} from "./chunk-IAK6MLMT.js";
import {
  Option
} from "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  settingsSchema
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/init.ts
function addInit(program) {
  const command = program.command("init").description("Write the workflows, agent config, skills and PR template into this repository");
  const read = addSettings(command, [
    "tracker-url",
    "tracker-command",
    "tracker-env",
    "allow-http"
  ]);
  command.addOption(
    new Option(
      "--client <name...>",
      "Agents to configure. Unset: those that the repository shows signs of, or else claude-code"
    ).choices(CLIENT_NAMES)
  ).option("--action-ref <owner/repo@ref>", "Your copy of the Action. Unset: a marked placeholder").addOption(
    new Option(
      "--on-merge <what>",
      "The workflows' on-merge. Unset: fixed in a new workflow with --tracker-url"
    ).choices(settingsSchema.shape["on-merge"].unwrap().options)
  ).option("--split-sweep", "Move an existing workflow's schedule to a file of its own").option("--dry-run", "List what would change, and write nothing").addOption(jsonOption()).addHelpText(
    "after",
    "\nHere --tracker-env takes OPENTESTER_* names too, since each becomes a secret.\nWith no tracker, init offers the OpenTester server in the repository's MCP config."
  ).action(async (options) => {
    const { init } = await import("./init-TKVQ3PMS.js");
    init(read(), options);
  });
}
export {
  addInit
};
