import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SECRET_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  Option
} from "./chunk-IRPQ2Q2W.js";
import {
  describeSetting,
  readSettings,
  variableOf
} from "./chunk-PIV2G2II.js";

// src/apps/cli/shared/flags.ts
var jsonOption = () => new Option("--json", "Print JSON");
function addSettings(command, names) {
  const flags = /* @__PURE__ */ new Map();
  const secrets = [];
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
      flag.helpGroup("Settings (each is also a variable, OPENTESTER_LINK_<NAME>):")
    );
  }
  if (secrets.length > 0) {
    command.addHelpText("after", `
Secrets, which have no flag:
${secrets.join("\n")}`);
  }
  return (some = names) => {
    const given = some.map((name) => [
      name,
      command.getOptionValue(flags.get(name)?.attributeName() ?? name)
    ]);
    return readSettings(some, command.terminal.env, Object.fromEntries(given));
  };
}

export {
  jsonOption,
  addSettings
};
