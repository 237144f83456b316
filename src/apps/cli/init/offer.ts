import { basename } from "node:path";
import { join, quote } from "shlex";
import { redact } from "../../../core/text/redact.js";
import { NAME } from "../../../runtime/package.js";
import { secretsIn } from "../../../runtime/settings/tracker-command.js";
import type { ExistingTracker } from "./existing.js";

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
