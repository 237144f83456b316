import { unchecked } from "../contract/parse.js";
import { STORE_SETTINGS } from "../settings/groups.js";
import type { JsonOption } from "./flags.js";

export type Options = JsonOption & Record<string, unknown>;

/** The options that are an operation's input, rather than settings. */
export function inputOf(options: Options) {
  const others: string[] = [...STORE_SETTINGS, "json", "csv"];
  const fields = Object.entries(options).filter(([name]) => !others.includes(name));
  return unchecked(Object.fromEntries(fields));
}
