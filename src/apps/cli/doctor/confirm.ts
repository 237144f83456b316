import { createInterface } from "node:readline/promises";
import { join } from "shlex";
import { oneLine } from "../../../core/text/escape.js";
import { redact } from "../../../core/text/redact.js";
import { secretsIn } from "../../../runtime/settings/tracker-command.js";
import type { Terminal } from "../shared/terminal.js";
import { type Check, warning } from "./check.js";

export interface ConfirmOptions {
  json?: boolean;
  runCommands?: boolean;
}

/** Whether the user lets us run a command that we found in a file of the repository. */
export type Confirm = (path: string, words: string[]) => Promise<boolean>;

const shown = (words: string[]) =>
  redact(
    join(words),
    words.flatMap((word, index) => secretsIn(word, words[index - 1])),
  );

/** Asks on a terminal. Elsewhere the answer is no, unless `--run-commands` was given. */
export function confirmer({ json, runCommands }: ConfirmOptions, terminal: Terminal): Confirm {
  return async (path, words) => {
    if (runCommands) return true;
    if (json || !terminal.stdin.isTTY || !terminal.stderr.isTTY) return false;
    const reader = createInterface({ input: terminal.stdin, output: terminal.stderr });
    // Ctrl-D ends the question with an error, or with no answer at all.
    const closed = new Promise<string>((resolve) => reader.once("close", () => resolve("")));
    const asked = reader.question(oneLine(`${path} starts: ${shown(words)}  Run it? [y/N]`) + " ");
    const answer = await Promise.race([asked.catch(() => ""), closed]);
    reader.close();
    return /^y(es)?$/i.test(answer.trim());
  };
}

export const IF_TRUSTED =
  "If you trust this repository's files, run doctor again with --run-commands.";

export const notRun = (name: string, path: string, words: string[]): Check =>
  warning(name, `Not checked, since ${path} would run a command: ${shown(words)}`, IF_TRUSTED);
