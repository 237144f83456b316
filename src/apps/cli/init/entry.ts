import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import type { TextFile } from "./repository.js";

/** One server in an MCP config. These are the keys that say how it is reached, in any client. */
const entryFields = z.looseObject({
  type: z.string().optional(),
  url: z.string().optional(),
  httpUrl: z.string().optional(),
  headers: z.record(z.string(), z.unknown()).optional(),
  http_headers: z.record(z.string(), z.unknown()).optional(),
  env_http_headers: z.record(z.string(), z.unknown()).optional(),
  bearer_token_env_var: z.string().optional(),
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  cwd: z.string().optional(),
  env: z.record(z.string(), z.unknown()).optional(),
  env_vars: z.array(z.unknown()).optional(),
});

/** Clients differ in which of these they take, so an entry could show us one and call another. */
export const entrySchema = entryFields.refine(
  ({ url, httpUrl, command }) => new Set([url, httpUrl, command].filter(Boolean)).size <= 1,
);
export type Entry = z.infer<typeof entrySchema>;

export const urlOf = (entry: Entry) => entry.httpUrl ?? entry.url;

export const wordsOf = ({ command, args = [] }: Entry) => (command ? [command, ...args] : []);

export function variablesOf({ env = {}, env_vars = [] }: Entry): string[] {
  return [...Object.keys(env), ...env_vars.filter((name) => typeof name === "string")];
}

/** A syntax of MCP config. Edits touch only the text of what they change. */
export interface ConfigFormat {
  /** Fails with the line of a syntax error. */
  parse(file: TextFile): unknown;
  add(file: TextFile, path: [string, string], entry: Entry): string;
  /** Gives `undefined` where the file's layout allows no edit that keeps its comments. */
  update(file: TextFile, path: [string, string], old: Entry, entry: Entry): string | undefined;
}

/** Compares data, whatever prototypes its parser gave it. */
export function sameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}

export function changedKeys(old: Record<string, unknown>, next: Record<string, unknown>): string[] {
  return Object.keys({ ...old, ...next }).filter((key) => !sameData(old[key], next[key]));
}
