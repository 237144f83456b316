import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-QXLJJMYG.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    const settings = read(essential);
    const { runMcp } = await import("./mcp-FXG3L5GB.js");
    await runMcp(settings, read, command.terminal);
  });
}
export {
  addMcp
};
