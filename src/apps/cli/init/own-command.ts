import { existsSync, realpathSync } from "node:fs";
import { delimiter, join, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { NAME, packageFile } from "../../../runtime/package.js";
import { type Entry, wordsOf } from "./entry.js";

/** The words that start this very installation: its name if that is on PATH, or else its file. */
export function findLauncher(path = ""): string[] {
  const cli = realpathSync(fileURLToPath(packageFile("dist/cli.js")));
  const bin = path
    .split(delimiter)
    // npm adds these for one run only, so an MCP client will not have them.
    .filter((folder) => !/node_modules[\\/]\.bin/.test(folder))
    .map((folder) => join(folder, NAME))
    .find((file) => existsSync(file));
  return bin && realpathSync(bin) === cli ? [NAME] : ["node", cli];
}

/** Whether a launcher is `node` and an absolute path, as `findLauncher` gives when we are not on PATH. */
export function isByPath([program, file = "", ...more]: string[]): boolean {
  return program === "node" && win32.isAbsolute(file) && more.length === 0;
}

/** If the entry starts this package's `mcp`: the words before that, and those after. */
export function ownCommand(entry: Entry): { launcher: string[]; flags: string[] } | undefined {
  const words = wordsOf(entry);
  const at = words.indexOf("mcp");
  const program = words[at - 1] ?? "";
  if (!program.includes(NAME) && !/dist[\\/]cli\.js$/.test(program)) return undefined;
  return { launcher: words.slice(0, at), flags: words.slice(at + 1) };
}

/** A flag's value, be it the next word or joined by `=`, and the words without the flag. */
export function takeFlag(words: string[], flag: string): { value?: string; rest: string[] } {
  const at = words.findIndex((word) => word === flag || word.startsWith(`${flag}=`));
  if (at < 0) return { rest: words };
  const taken = words.slice(at, at + (words[at] === flag ? 2 : 1));
  return {
    value: taken.join("=").slice(flag.length + 1),
    rest: [...words.slice(0, at), ...words.slice(at + taken.length)],
  };
}

/** The tracker's flags among those of `mcp`, and the user's own. */
export function trackerFlags(flags: string[]) {
  const command = takeFlag(flags, "--tracker-command");
  const named = takeFlag(command.rest, "--tracker-env");
  return {
    command: command.value,
    named: named.value?.split(",").map((name) => name.trim()) ?? [],
    others: named.rest,
  };
}
