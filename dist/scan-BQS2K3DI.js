import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  jsonOption
} from "./chunk-ZKQS4QKL.js";
import "./chunk-EUAZZE4E.js";
import "./chunk-FKXWCF2D.js";
import "./chunk-VAXHWORN.js";

// src/cli/commands/scan.ts
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action(async (file, options) => {
    const { scan } = await import("./scan-EQT5JY5A.js");
    await scan(file, options);
  });
}
export {
  addScan
};
