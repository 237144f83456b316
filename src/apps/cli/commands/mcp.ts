import {
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  TRACKER_SETTINGS,
} from "../../../runtime/settings/groups.js";
import { addSettings } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

export function addMcp(program: Command): void {
  const command = program.command("mcp").description("Run the MCP server on stdio");
  const essential = [...TRACKER_SETTINGS, "read-only"] as const;
  const read = addSettings(command, [...essential, ...OPTIONAL_TOOL_SETTINGS, ...GITHUB_SETTINGS]);
  command.action(async () => {
    const settings = read(essential);
    const { runMcp } = await import("../run/mcp.js");
    await runMcp(settings, read, command.terminal);
  });
}
