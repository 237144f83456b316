import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import {
  settingsSchema
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/doctor.ts
function addDoctor(program) {
  const command = program.command("doctor").description("Check the settings, the tracker, this repository's set-up, GitHub and Backlog").argument("[owner/repo]", "A repository whose pull requests the GitHub token must read");
  const names = Object.keys(settingsSchema.shape);
  const read = addSettings(command, names);
  command.option(
    "--run-commands",
    "Run the commands in this repository's workflows and MCP configs without asking"
  ).addOption(jsonOption()).action(async (repository, options) => {
    const { runDoctor } = await import("./run-YSW57ZSP.js");
    await runDoctor(read, names, { ...options, repository }, command.terminal);
  });
}
export {
  addDoctor
};
