import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import "./chunk-XC4ZPBWL.js";

// src/cli/commands/scan.ts
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action(async (file, options) => {
    const { scan } = await import("./scan-HCPJ5L75.js");
    await scan(file, options);
  });
}
export {
  addScan
};
