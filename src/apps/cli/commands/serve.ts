import {
  OPTIONAL_TOOL_SETTINGS,
  REMOTE_SETTINGS,
  SERVE_SETTINGS,
} from "../../../runtime/settings/groups.js";
import { targetToFollow } from "../shared/app-settings.js";
import { addSettings } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("Run the tracker's pages, REST API and MCP endpoint, and the GitHub App")
    .option("--setup", "Print a one-time link that registers the GitHub App");
  const read = addSettings(command, [
    ...SERVE_SETTINGS,
    ...REMOTE_SETTINGS,
    ...OPTIONAL_TOOL_SETTINGS,
  ]);
  command.action(async ({ setup = false }: { setup?: boolean }) => {
    const settings = read(SERVE_SETTINGS);
    const { optionalTools } = await import("../shared/optional-tools.js");
    const { serve } = await import("../run/serve.js");
    const { terminal } = command;
    const tools = await optionalTools(read, terminal.warn, terminal.env);
    await serve({
      settings,
      target: targetToFollow(read, command),
      optionalTools: tools,
      setup,
      terminal,
    });
  });
}
