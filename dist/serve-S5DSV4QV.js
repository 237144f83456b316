import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  targetToFollow
} from "./chunk-PATFMO7B.js";
import "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  addSettings
} from "./chunk-QXLJJMYG.js";
import {
  OPTIONAL_TOOL_SETTINGS,
  REMOTE_SETTINGS,
  SERVE_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/serve.ts
function addServe(program) {
  const command = program.command("serve").description("Run the tracker's pages, REST API and MCP endpoint, and the GitHub App").option("--setup", "Print a one-time link that registers the GitHub App");
  const read = addSettings(command, [
    ...SERVE_SETTINGS,
    ...REMOTE_SETTINGS,
    ...OPTIONAL_TOOL_SETTINGS
  ]);
  command.action(async ({ setup = false }) => {
    const settings = read(SERVE_SETTINGS);
    const { optionalTools } = await import("./optional-tools-AS3XGC4G.js");
    const { serve } = await import("./serve-Y5LCZZJC.js");
    const { terminal } = command;
    const tools = await optionalTools(read, terminal.warn, terminal.env);
    await serve({
      settings,
      target: targetToFollow(read, command),
      optionalTools: tools,
      setup,
      terminal
    });
  });
}
export {
  addServe
};
