import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  settingsSchema
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/doctor.ts
function addDoctor(program) {
  const command = program.command("doctor").description("Check the settings, the tracker, this repository's set-up, GitHub and Backlog").argument("[owner/repo]", "A repository whose pull requests the GitHub token must read");
  const names = Object.keys(settingsSchema.shape);
  const read = addSettings(command, names);
  command.option(
    "--run-commands",
    "Run the commands in this repository's workflows and MCP configs without asking"
  ).addOption(jsonOption()).action(async (repository, options) => {
    const { runDoctor } = await import("./run-4CH7Z2DK.js");
    await runDoctor(read, names, { ...options, repository });
  });
}
export {
  addDoctor
};
