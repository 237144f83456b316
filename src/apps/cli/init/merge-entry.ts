import { isDeepStrictEqual } from "node:util";
import { NAME } from "../../../runtime/package.js";
import { TOKEN_VARIABLE, variableOf } from "../../../runtime/settings/read.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import type { Client } from "./clients.js";
import { type Entry, entrySchema, urlOf, variablesOf } from "./entry.js";
import { isByPath, ownCommand, takeFlag, trackerFlags } from "./own-command.js";
import { namedVariables } from "./variables.js";
import type { TrackerChoice } from "./workflow.js";

export interface Wanted {
  client: Client;
  tracker: TrackerChoice;
  /** The words that start this package. */
  launcher: string[];
  /** The optional tools' variables and GitHub's token. They are for our server, and not for the tracker. */
  toolVariables: string[];
}

/** The command-line flags that name a tracker. */
export function flagsFor(tracker: TrackerChoice): string[] {
  if ("url" in tracker)
    return ["--tracker-url", tracker.url, ...(tracker.allowHttp ? ["--allow-http"] : [])];
  const named = namedVariables(tracker.variables).join(",");
  return ["--tracker-command", tracker.command, ...(named ? ["--tracker-env", named] : [])];
}

/** Clients take OAuth only over HTTPS, or on loopback. */
export function takesOAuth(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || isLoopback(hostname);
}

export function newEntry(wanted: Wanted, otherFlags: string[] = []): Entry {
  const { client, tracker, launcher, toolVariables } = wanted;
  if ("url" in tracker)
    return { ...client.http(tracker.url), ...(!takesOAuth(tracker.url) && client.bearer) };
  const [command, ...args] = [...launcher, "mcp", ...flagsFor(tracker), ...otherFlags];
  return { command, args, ...client.stdio([...new Set([...tracker.variables, ...toolVariables])]) };
}

/** Points our existing entry at the wanted tracker. `undefined` if that would lose the user's edits. */
export function mergeEntry(old: Entry, wanted: Wanted): Entry | undefined {
  const { tracker, client, toolVariables } = wanted;
  const own = ownCommand(old);
  const overUrl =
    takeFlag(own?.flags ?? [], "--tracker-url").value ?? old.env?.[variableOf("tracker-url")];
  if ("url" in tracker && (overUrl ?? urlOf(old)) === tracker.url) {
    if (own) return withVariables(old, client, toolVariables);
    if (Object.keys(old).some((key) => /headers|bearer|auth/i.test(key))) return old;
  }
  if ("command" in tracker && own && !overUrl && !variablesOf(old).includes(TOKEN_VARIABLE)) {
    const { named, others } = trackerFlags(own.flags);
    // An absolute path works on one machine only, so it is replaced by this machine's launcher.
    const launcher = isByPath(own.launcher) ? wanted.launcher : own.launcher;
    const variables = [...new Set([...named, ...tracker.variables])];
    const { command, args } = newEntry(
      { ...wanted, launcher, tracker: { ...tracker, variables } },
      others,
    );
    return withVariables({ ...old, command, args }, client, [...variables, ...toolVariables]);
  }
  if (!isUnedited(old, client)) return undefined;
  const options = Object.entries(old).filter(([key]) => !Object.hasOwn(entrySchema.shape, key));
  const keepsToken = "url" in tracker && Object.keys(client.bearer).some((key) => old[key]);
  return { ...newEntry(wanted), ...(keepsToken && client.bearer), ...Object.fromEntries(options) };
}

function withVariables(entry: Entry, client: Client, variables: string[]): Entry {
  const missing = [...new Set(variables)].filter((name) => !variablesOf(entry).includes(name));
  const { env, env_vars } = client.stdio(missing);
  return {
    ...entry,
    ...(env && { env: { ...entry.env, ...env } }),
    ...(env_vars && { env_vars: [...(entry.env_vars ?? []), ...env_vars] }),
  };
}

/** Whether the entry reaches its server with nothing but what `init` writes. */
function isUnedited(entry: Entry, client: Client): boolean {
  const own = ownCommand(entry);
  const isBare = own && (own.launcher.join() === NAME || isByPath(own.launcher));
  if (entry.command && !(isBare && trackerFlags(own.flags).others.length === 0)) return false;
  const ours = own ? client.stdio(variablesOf(entry)) : client.bearer;
  const replaceable = ["type", "url", "httpUrl", "command", "args"];
  return Object.keys(entrySchema.shape).every(
    (key) =>
      replaceable.includes(key) ||
      Object.keys(entry[key] ?? {}).length === 0 ||
      isDeepStrictEqual(entry[key], ours[key]),
  );
}
