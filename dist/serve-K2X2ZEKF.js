import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  warn
} from "./chunk-JSMZ3DSB.js";
import {
  addSettings
} from "./chunk-NBYXUDQG.js";
import "./chunk-D2LOTQI3.js";
import {
  OPTIONAL_TOOL_SETTINGS,
  SERVE_SETTINGS
} from "./chunk-FTUIYBR7.js";

// src/cli/commands/serve.ts
function addServe(program) {
  const command = program.command("serve").description("Run the tracker's pages, REST API and MCP endpoint, and the GitHub App").option("--setup", "Print a one-time link that registers the GitHub App");
  const read = addSettings(command, [...SERVE_SETTINGS, ...OPTIONAL_TOOL_SETTINGS]);
  command.action(async ({ setup = false }) => {
    const settings = read(SERVE_SETTINGS);
    const { optionalTools } = await import("./optional-tools-VPLY5U26.js");
    const { serve } = await import("./serve-EZWBOV3N.js");
    await serve({ settings, optionalTools: optionalTools(read, warn), setup });
  });
}
export {
  addServe
};
