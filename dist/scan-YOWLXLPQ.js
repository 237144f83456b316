import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonOption
} from "./chunk-NBYXUDQG.js";
import "./chunk-D2LOTQI3.js";
import "./chunk-FTUIYBR7.js";

// src/cli/commands/scan.ts
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action(async (file, options) => {
    const { scan } = await import("./scan-FOEO5XA3.js");
    await scan(file, options);
  });
}
export {
  addScan
};
