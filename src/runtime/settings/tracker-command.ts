import { split } from "shlex";
import { InputError } from "../../core/contract/errors.js";
import { redact } from "../../core/text/redact.js";

/** The program and the arguments of `tracker-command`. */
export function splitCommand(command: string): [string, ...string[]] {
  let words: string[];
  try {
    words = split(command);
  } catch {
    throw new InputError("tracker-command has an unclosed quote or ends in a backslash. Fix it.");
  }
  const [program, ...args] = words;
  if (program && !/^\w+=/.test(program) && !command.includes("\0")) return [program, ...args];
  throw new InputError(
    "tracker-command must start with a program, since it runs without a shell. Pass variables with tracker-env.",
  );
}

const SECRET_NAME =
  /token|secret|pass(word|wd|phrase)|credential|authorization|bearer|(api|access|private|\b|_)key\b/i;
/** Such as `--token-file`, whose value only says where the secret is. */
const POINTER_NAME = /[-_](file|path|env|var|url)$/i;
/** A name and its value: `--api-key=VALUE`, `X-Key: VALUE`, `Bearer VALUE`, `sh -c "… --key VALUE"`. */
const NAMED_VALUE = /(?<![^\s=])([\w-]+)(?:=|: |(?<=bearer|\s--?[\w-]+) )(?=(\S+))/gi;
/** A long run of letters with digits among them, as after the prefix of `ghp_...`. */
const RANDOM_RUN = /(?<![^\s_=-])(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{24,}/gi;

export const isSecretName = (name: string) => SECRET_NAME.test(name) && !POINTER_NAME.test(name);

/** What looks like a credential in one word of a command, by its form or by the flag before it. */
export function secretsIn(word: string, previous = ""): string[] {
  const followsFlag = /^--?[\w-]+$/.test(previous) && !word.startsWith("-");
  return [
    ...((followsFlag && isSecretName(previous)) || redact(word) !== word ? [word] : []),
    ...[...word.matchAll(NAMED_VALUE)].flatMap(([, name = "", value = ""]) =>
      isSecretName(name) ? [value] : [],
    ),
    ...(word.match(RANDOM_RUN) ?? []),
  ];
}
