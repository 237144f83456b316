import { type JsonOption, jsonOption } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

export function addScan(program: Command): void {
  program
    .command("scan")
    .description("Show how a pull request's body reads, offline")
    .argument("[file]", "The body as Markdown; - for stdin", "-")
    .addOption(jsonOption())
    .action(async (file: string, options: JsonOption) => {
      const { scan } = await import("../run/scan.js");
      await scan(file, options, program.terminal);
    });
}
