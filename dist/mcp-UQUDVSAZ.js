import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings
} from "./chunk-ZKQS4QKL.js";
import "./chunk-EUAZZE4E.js";
import "./chunk-FKXWCF2D.js";
import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS,
  config
} from "./chunk-VAXHWORN.js";

// src/cli/commands/mcp.ts
function addMcp(program) {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"];
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    config({ jitless: true });
    const settings = read(essential);
    const { runMcp } = await import("./mcp-P3NAESIJ.js");
    await runMcp(settings, read);
  });
}
export {
  addMcp
};
