import { Failure } from "../../../core/contract/errors.js";
import { NAME } from "../../../runtime/package.js";
import type { Environment } from "../../../runtime/settings/read.js";
import { readConfig } from "../init/agent-config.js";
import { type Client, CLIENT_NAMES, clientOf } from "../init/clients.js";
import { type Entry, entrySchema } from "../init/entry.js";
import { readTextFile } from "../init/repository.js";

/** Each client once for its config file, which Claude Code and VS Code share. */
export const CLIENTS = [
  ...new Map(CLIENT_NAMES.map(clientOf).map((client) => [client.config, client])).values(),
];

/** Our server's entry in a client's config, if it has one. */
export function readEntry(root: string, { config, servers }: Client): Entry | undefined {
  const value = readConfig(readTextFile(root, config), servers).servers[NAME];
  const { data } = entrySchema.safeParse(value);
  if (data || value === undefined) return data;
  throw new Failure(
    "invalid_input",
    `The server "${NAME}" in ${config} is malformed, or has more than one address or command.`,
  );
}

/** A value as the client hands it on. A variable that is not set stays as it is written. */
export function expand({ reference }: Client, value: string, env: Environment): string {
  if (!reference) return value;
  return value.replace(
    reference,
    (whole, name: string, fallback: unknown) =>
      env[name] ?? (typeof fallback === "string" ? fallback : whole),
  );
}

/** The environment in which the client starts an entry's command. */
export function environmentOf(
  client: Client,
  entry: Entry,
  env: Environment,
): Record<string, string> {
  const passed = Object.entries(env).filter(
    ([name]) => client.inherits(name) || entry.env_vars?.includes(name),
  );
  const given = Object.entries(entry.env ?? {}).map(
    ([name, value]) => [name, expand(client, String(value), env)] as const,
  );
  return Object.fromEntries(
    [...passed, ...given].flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}

/** The bearer token that the client sends to an entry's URL. */
export function tokenOf(client: Client, entry: Entry, env: Environment): string | undefined {
  if (entry.bearer_token_env_var) return env[entry.bearer_token_env_var];
  const headers = Object.entries({ ...entry.headers, ...entry.http_headers });
  const value = headers.find(([name]) => /^authorization$/i.test(name))?.[1];
  const token =
    typeof value === "string" ? expand(client, value, env).replace(/^bearer /i, "") : "";
  return /^[!-~]+$/.test(token) && !token.startsWith("$") ? token : undefined;
}
