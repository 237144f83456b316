import { basename } from "node:path";
import { join, quote } from "shlex";
import { Failure } from "../../../core/contract/errors.js";
import { redact } from "../../../core/text/redact.js";
import { NAME } from "../../../runtime/package.js";
import {
  isSecretName,
  secretsIn,
  splitCommand,
} from "../../../runtime/settings/tracker-command.js";
import { readConfig } from "./agent-config.js";
import { CLIENT_NAMES, clientOf } from "./clients.js";
import { type Entry, entrySchema, urlOf, variablesOf, wordsOf } from "./entry.js";
import { ownCommand, trackerFlags } from "./own-command.js";
import { readTextFile } from "./repository.js";
import { isPassable, namedVariables } from "./variables.js";

/** An OpenTester server that one of the repository's MCP configs already names. */
export interface ExistingTracker {
  config: string;
  name: string;
  url: string | undefined;
  /** Its command. This may hold secrets, as may `url`. */
  words: string[];
  variables: string[];
  /** The credentials written out in its entry. */
  secrets: string[];
}

export function findExistingTrackers(root: string): ExistingTracker[] {
  const configs = new Map(
    CLIENT_NAMES.map(clientOf).map(({ config, servers }) => [config, servers]),
  );
  return [...configs.set(".vscode/mcp.json", "servers")].flatMap(([config, key]) => {
    try {
      const { servers } = readConfig(readTextFile(root, config), key);
      return Object.entries(servers).flatMap(([name, value]) => {
        const entry = entrySchema.safeParse(value).data;
        const tracker = entry && trackerOf(name, entry);
        return tracker ? [{ config, name, ...tracker, secrets: secretsOf(entry) }] : [];
      });
    } catch (error) {
      // A broken config is reported if it is one that we must write.
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}

function trackerOf(name: string, entry: Entry) {
  const variables = variablesOf(entry).filter(isPassable);
  const own = ownCommand(entry);
  if (own && [name, ...own.launcher].some((word) => word.includes(NAME))) {
    const { command = "", named } = trackerFlags(own.flags);
    const unnamed = namedVariables(variables).filter((variable) => !named.includes(variable));
    const passed = variables.filter((variable) => !unnamed.includes(variable));
    return command
      ? { url: undefined, words: splitCommand(command), variables: passed }
      : undefined;
  }
  const [url, words] = [urlOf(entry), wordsOf(entry)];
  // Paths are left out: any server may be installed in a folder named "opentester".
  const names = [name, url ?? "", ...words.filter((word) => !/^([/.~]|\w:)/.test(word))];
  const isTracker = names.some((word) => /open[-_ ]?tester/i.test(word));
  return isTracker && (url ?? words[0]) ? { url, words, variables } : undefined;
}

function secretsOf({ env, headers, http_headers }: Entry): string[] {
  return Object.entries({ ...env, ...headers, ...http_headers }).flatMap(([name, value]) =>
    typeof value === "string" && isSecretName(name) ? [value.replace(/^bearer /i, "")] : [],
  );
}

export const HIDDEN = "***";

const looksSecret = (word: string) => secretsIn(word).length > 0;

/** The `init` command that chooses an existing tracker, without any of its secrets. */
export function offer({ config, name, url, words, variables, secrets }: ExistingTracker): string[] {
  const shownUrl = url
    ?.replace(/[?#].*/s, "")
    .replace(/[^/]+/g, (part) => (looksSecret(part) ? HIDDEN : part));
  const flags = shownUrl
    ? `--tracker-url ${quote(redact(shownUrl, secrets))}`
    : `--tracker-command ${quote(redact(join(withoutValues(words, variables)), secrets).replaceAll(`'${HIDDEN}'`, HIDDEN))}`;
  const names = !url && variables.length > 0 ? ` --tracker-env ${variables.join(",")}` : "";
  return [
    `${config} has the server "${name}". To use it, run:`,
    `  ${NAME} init ${flags}${names}`,
    ...(flags.includes(HIDDEN)
      ? [
          `Fill in each ${HIDDEN} that is not a secret. Pass a secret as a variable, named in --tracker-env.`,
        ]
      : []),
  ];
}

const LAUNCHER =
  /^(npx|npm|pnpx|pnpm|yarn|bunx|bun|node|deno|uvx|uv|pipx|python3?|docker|podman|cmd)(\.\w+)?$/;
const HARMLESS = /^(--[a-z][a-z-]*|-[a-z]|-it|--|\/c|run|exec|dlx|mcp|stdio|serve|server|start)$/;
/** A launcher's flags after which the program may follow. */
const TAKES_NO_SECRET = /^(-y|--yes|-q|--quiet|-i|-it|--rm|-m|--|[^-].*)$/;

/**
 * A command from someone's config, fit to print. Any argument may be a secret, so only the
 * program, the names of flags and the names of `variables` are shown.
 */
function withoutValues(words: string[], variables: string[]): string[] {
  let programSeen = false;
  return words.map((word, index) => {
    if (HARMLESS.test(word) || variables.includes(word)) return word;
    const flag = /^--[a-z][a-z-]*=/.exec(word)?.[0];
    if (flag) return flag + HIDDEN;
    const isProgram = !programSeen && TAKES_NO_SECRET.test(words[index - 1] ?? "--");
    if (!isProgram || /^-|[=\s]/.test(word) || looksSecret(word)) return HIDDEN;
    programSeen = !LAUNCHER.test(basename(word));
    return word;
  });
}
