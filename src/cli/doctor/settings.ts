import { readSettings, VARIABLE_PREFIX, variableOf } from "../../settings/read.js";
import { SECRET_SETTINGS } from "../../settings/groups.js";
import type { SettingName } from "../../settings/schema.js";
import type { ReadSettings } from "../flags.js";
import { type Check, failed, ok } from "./check.js";

const NAME = "Settings";

/** Reads each setting alone, so that every bad one is named. */
export function checkSettings(read: ReadSettings, names: SettingName[]) {
  const checks: Check[] = [];
  const bad = new Set<SettingName>();
  for (const variable of Object.keys(process.env).filter((key) =>
    key.startsWith(VARIABLE_PREFIX),
  )) {
    try {
      readSettings([], { [variable]: process.env[variable] });
    } catch (error) {
      checks.push(failed(NAME, error, `Unset ${variable}, or correct its name.`));
      // It would stop every later reading of a setting.
      Reflect.deleteProperty(process.env, variable);
    }
  }
  for (const name of names) {
    try {
      read([name]);
    } catch (error) {
      const flag = SECRET_SETTINGS.includes(name) ? "" : `--${name} or `;
      checks.push(failed(NAME, error, `Correct ${flag}${variableOf(name)}.`));
      bad.add(name);
    }
  }
  return { checks: checks.length > 0 ? checks : [ok(NAME, "Every value is valid.")], bad };
}
