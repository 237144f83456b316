import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import {
  Option
} from "./chunk-IRPQ2Q2W.js";
import {
  CLIENT_NAMES
} from "./chunk-2D2NCQHK.js";
import {
  settingsSchema
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/init.ts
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
      "The workflows' on-merge. Unset: the Action's default, fixed"
    ).choices(settingsSchema.shape["on-merge"].unwrap().options)
  ).option("--dry-run", "List what would change, and write nothing").addOption(jsonOption()).addHelpText(
    "after",
    "\nHere --tracker-env takes OPENTESTER_* names too, since each becomes a secret.\nWith no tracker, init offers the OpenTester server in the repository's MCP config."
  ).action(async (options) => {
    const { init } = await import("./run-5PPHGGNZ.js");
    init(read(), options, command.terminal);
  });
}
export {
  addInit
};
