import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS,
  config
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    config({ jitless: true });
    const settings = read(essential);
    const { runMcp } = await import("./mcp-HUCE2MWT.js");
    await runMcp(settings, read);
  });
}
export {
  addMcp
};
