import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-NBYXUDQG.js";
import "./chunk-D2LOTQI3.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-FTUIYBR7.js";

// src/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    const settings = read(essential);
    const { runMcp } = await import("./mcp-OZ4MS7JC.js");
    await runMcp(settings, read);
  });
}
export {
  addMcp
};
