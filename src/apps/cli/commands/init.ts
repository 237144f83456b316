import { Option } from "commander";
import { settingsSchema } from "../../../runtime/settings/schema.js";
import { CLIENT_NAMES } from "../init/clients.js";
import type { InitOptions } from "../init/run.js";
import { addSettings, jsonOption } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

export function addInit(program: Command): void {
  const command = program
    .command("init")
    .description("Write the workflows, agent config, skills and PR template into this repository");
  const read = addSettings(command, [
    "tracker-url",
    "tracker-command",
    "tracker-env",
    "allow-http",
  ]);
  command
    .addOption(
      new Option(
        "--client <name...>",
        "Agents to configure. Unset: those that the repository shows signs of, or else claude-code",
      ).choices(CLIENT_NAMES),
    )
    .option("--action-ref <owner/repo@ref>", "Your copy of the Action. Unset: a marked placeholder")
    .addOption(
      new Option(
        "--on-merge <what>",
        "The workflows' on-merge. Unset: the Action's default, fixed",
      ).choices(settingsSchema.shape["on-merge"].unwrap().options),
    )
    .option("--dry-run", "List what would change, and write nothing")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      "\nHere --tracker-env takes OPENTESTER_* names too, since each becomes a secret.\nWith no tracker, init offers the OpenTester server in the repository's MCP config.",
    )
    .action(async (options: InitOptions) => {
      const { init } = await import("../init/run.js");
      init(read(), options, command.terminal);
    });
}
