import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonOption
} from "./chunk-G53TPTXV.js";
import "./chunk-HE3BCDE6.js";
import "./chunk-MM5GVI3O.js";
import "./chunk-IAAWMHIL.js";

// src/cli/commands/scan.ts
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action(async (file, options) => {
    const { scan } = await import("./scan-TJ22SBU4.js");
    await scan(file, options);
  });
}
export {
  addScan
};
