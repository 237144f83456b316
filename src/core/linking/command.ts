import { uuid } from "../references/grammar.js";
import { limits } from "../references/reading.js";

// Four spaces would make it a code block.
const ADDRESSED = /^\uFEFF?(?:\r?\n)* {0,3}\/opentester(?=\s|$)(.*)/i;
const ID = new RegExp(`^(\`?)(${uuid})\\1\\.?$`);
const VERBS = ["link", "continue"] as const;

export interface Command {
  verb: (typeof VERBS)[number];
  ids: string[];
}

export const commandFor = (id: string, verb: Command["verb"] = "link") =>
  `/opentester ${verb} ${id}`;

/**
 * The command in a comment; `mistyped` if it is addressed to us but its first line holds anything
 * but a verb and IDs. "link A, not B" must not link either on a guess.
 */
export function parseCommand(comment: string | null | undefined): Command | "mistyped" | undefined {
  const line = ADDRESSED.exec(comment ?? "")?.[1];
  if (line === undefined) return undefined;
  const [first, ...words] = line.toLowerCase().match(/[^\s,、]+/g) ?? [];
  const verb = VERBS.find((known) => known === first);
  const ids = new Set(words.map((word) => ID.exec(word)?.[2] ?? ""));
  const valid = verb && ids.size > 0 && ids.size <= limits.references && !ids.has("");
  return valid ? { verb, ids: [...ids] } : "mistyped";
}
