import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonOption
} from "./chunk-BB4LWEB2.js";
import "./chunk-EKIS34ZF.js";
import "./chunk-NPKKJDUC.js";
import "./chunk-HAS4MHMM.js";

// src/cli/commands/scan.ts
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action(async (file, options) => {
    const { scan } = await import("./scan-6CQBXHRC.js");
    await scan(file, options);
  });
}
export {
  addScan
};
