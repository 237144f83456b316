import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-G53TPTXV.js";
import "./chunk-HE3BCDE6.js";
import "./chunk-MM5GVI3O.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS,
  config
} from "./chunk-IAAWMHIL.js";

// src/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    config({ jitless: true });
    const settings = read(essential);
    const { runMcp } = await import("./mcp-X3J7ID3N.js");
    await runMcp(settings, read);
  });
}
export {
  addMcp
};
