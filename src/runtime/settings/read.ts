import * as z from "zod";
import { InputError } from "../../core/contract/errors.js";
import { parseInput } from "../../core/contract/parse.js";
import { type SettingName, type Settings, settingsSchema } from "./schema.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export const VARIABLE_PREFIX = "OPENTESTER_LINK_";

const FALLBACK_VARIABLES: Partial<Record<SettingName, string[]>> = {
  "github-token": ["GITHUB_TOKEN", "GH_TOKEN"],
  "github-api-url": ["GITHUB_API_URL"],
};

export function variableOf(name: string): string {
  return VARIABLE_PREFIX + name.toUpperCase().replaceAll("-", "_");
}

/** The variables that a setting is read from. The first that is set wins. */
export function variablesFor(name: SettingName): string[] {
  return [variableOf(name), ...(FALLBACK_VARIABLES[name] ?? [])];
}

/** The tracker token's name as a repository secret and in an agent's environment. */
export const TOKEN_VARIABLE = variableOf("tracker-token");

/**
 * Reads the named settings. A `given` value (a flag, an input or a file's entry) beats a variable.
 * Only these are checked, so a bad value stops nothing that does not use it.
 */
export function readSettings<Name extends SettingName>(
  names: readonly Name[],
  environment: Environment,
  given: Readonly<Record<string, unknown>> = {},
): Pick<Settings, Name> {
  const env = withoutServiceLinks(environment);
  refuseUnknownVariables(env);
  const values = { ...given };
  for (const name of names) {
    values[name] = [given[name], ...variablesFor(name).map((variable) => env[variable])]
      .map((value) => settingValue(name, value))
      .find((value) => value !== undefined);
  }
  const shape: z.ZodRawShape = Object.fromEntries(
    names.map((name) => [name, settingsSchema.shape[name]]),
  );
  return parseInput(z.strictObject(shape), values) as Pick<Settings, Name>;
}

/** A raw value, trimmed, or `undefined` if it is empty. */
export function settingValue(name: string, value: unknown): unknown {
  if (typeof value !== "string") return value ?? undefined;
  const trimmed = value.trim();
  // Taking this for unset would quietly put an agent on the wrong tracker.
  if (/^\$\{[\w:]+\}$/.test(trimmed)) {
    throw new InputError(
      `${name} is the literal text ${trimmed}. Set that variable where the MCP client starts.`,
    );
  }
  return trimmed || undefined;
}

const SERVICE_LINK =
  /_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_\d+_(TCP|UDP|SCTP)(_(PROTO|PORT|ADDR))?)$/;

/**
 * Kubernetes gives a pod such variables for every Service, and those of a Service named
 * `opentester-link` or `opentester-link-db` have our prefix. One is `OPENTESTER_LINK_PORT=tcp://…`.
 */
function withoutServiceLinks(env: Environment): Environment {
  const isLink = (name: string, value = "") =>
    SERVICE_LINK.test(name) || (name.endsWith("_PORT") && /^(tcp|udp|sctp):\/\//.test(value));
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isLink(name, value)));
}

function refuseUnknownVariables(env: Environment): void {
  const known = Object.keys(settingsSchema.shape).map(variableOf);
  const unknown = Object.keys(env).find(
    (variable) => variable.startsWith(VARIABLE_PREFIX) && !known.includes(variable),
  );
  if (unknown === undefined) return;
  throw new InputError(`${unknown} is not a setting. See docs/settings.md for the names.`);
}

/** A setting as help and docs show it, taken from its schema. */
export function describeSetting(name: SettingName) {
  const schema = settingsSchema.shape[name];
  const fallback = schema.parse(undefined);
  return {
    description: schema.description ?? "",
    /** Empty if there is none. */
    fallback: [fallback ?? []].flat().join(", "),
    isSwitch: typeof schema.safeParse(true).data === "boolean",
  };
}
