import { Option } from "commander";
import { SECRET_SETTINGS } from "../../../runtime/settings/groups.js";
import { describeSetting, readSettings, variableOf } from "../../../runtime/settings/read.js";
import type { SettingName, Settings } from "../../../runtime/settings/schema.js";
import type { Command } from "./terminal.js";

export interface JsonOption {
  json?: boolean;
}

/** Reads some of a command's settings. */
export type ReadSettings<Name extends SettingName = SettingName> = <Some extends Name>(
  names: readonly Some[],
) => Pick<Settings, Some>;

export const jsonOption = () => new Option("--json", "Print JSON");

/**
 * Gives a command a flag for each setting that is not a secret. Call the result inside the
 * command's action to read those settings, or some of them.
 */
export function addSettings<Name extends SettingName>(command: Command, names: readonly Name[]) {
  const flags = new Map<Name, Option>();
  const secrets: string[] = [];
  for (const name of new Set(names)) {
    const { description, fallback, isSwitch } = describeSetting(name);
    if (SECRET_SETTINGS.includes(name)) {
      secrets.push(`  ${variableOf(name)}  ${description}`);
      continue;
    }
    const help = fallback ? `${description} (default: ${fallback})` : description;
    const flag = new Option(`--${name} ${isSwitch ? "[true|false]" : "<value>"}`, help);
    flags.set(name, flag);
    command.addOption(
      flag.helpGroup("Settings (each is also a variable, OPENTESTER_LINK_<NAME>):"),
    );
  }
  if (secrets.length > 0) {
    command.addHelpText("after", `\nSecrets, which have no flag:\n${secrets.join("\n")}`);
  }
  return <Some extends Name = Name>(some = names as readonly Some[]): Pick<Settings, Some> => {
    const given = some.map((name): [string, unknown] => [
      name,
      command.getOptionValue(flags.get(name)?.attributeName() ?? name),
    ]);
    return readSettings(some, command.terminal.env, Object.fromEntries(given));
  };
}
