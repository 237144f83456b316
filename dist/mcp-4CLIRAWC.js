import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-BB4LWEB2.js";
import "./chunk-EKIS34ZF.js";
import "./chunk-NPKKJDUC.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS,
  config
} from "./chunk-HAS4MHMM.js";

// src/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    config({ jitless: true });
    const settings = read(essential);
    const { runMcp } = await import("./mcp-7OBYDXWL.js");
    await runMcp(settings, read);
  });
}
export {
  addMcp
};
