import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  OPTIONAL_TOOL_SETTINGS,
  SERVE_SETTINGS,
  warn
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/serve.ts
function addServe(program) {
  const command = program.command("serve").description("Run the tracker's pages, REST API and MCP endpoint, and the GitHub App").option("--setup", "Print a one-time link that registers the GitHub App");
  const read = addSettings(command, [...SERVE_SETTINGS, ...OPTIONAL_TOOL_SETTINGS]);
  command.action(async ({ setup = false }) => {
    const settings = read(SERVE_SETTINGS);
    const { optionalTools } = await import("./optional-tools-WGJCLSXY.js");
    const { serve } = await import("./serve-FHSFHH66.js");
    await serve({ settings, optionalTools: optionalTools(read, warn), setup });
  });
}
export {
  addServe
};
