import { type SettingName, settingsSchema } from "../../../runtime/settings/schema.js";
import type { ConfirmOptions } from "../doctor/confirm.js";
import { addSettings, jsonOption } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

export function addDoctor(program: Command): void {
  const command = program
    .command("doctor")
    .description("Check the settings, the tracker, this repository's set-up, GitHub and Backlog")
    .argument("[owner/repo]", "A repository whose pull requests the GitHub token must read");
  const names = Object.keys(settingsSchema.shape) as SettingName[];
  const read = addSettings(command, names);
  command
    .option(
      "--run-commands",
      "Run the commands in this repository's workflows and MCP configs without asking",
    )
    .addOption(jsonOption())
    .action(async (repository: string | undefined, options: ConfirmOptions) => {
      const { runDoctor } = await import("../doctor/run.js");
      await runDoctor(read, names, { ...options, repository }, command.terminal);
    });
}
