import { parse, stringify, TomlError } from "smol-toml";
import { changedKeys, type ConfigFormat, sameData } from "./entry.js";
import { appended, fileFailure, withEol } from "./repository.js";

const parseToml = (text: string) => parse(text, { integersAsBigInt: "asNeeded" });

/** What a line says by itself, if it is a whole statement. */
function statement(line: string): Record<string, unknown> | undefined {
  try {
    return parseToml(line);
  } catch {
    return undefined;
  }
}

/** A statement's comment, with the space before it. A `#` in a string starts none. */
function commentOf(line: string): string {
  const starts = [...line.matchAll(/[ \t]*#/g)].map(({ index }) => index);
  const start = starts.find((index) => statement(line.slice(0, index)));
  return start === undefined ? "" : line.slice(start).trimEnd();
}

const assignment = (key: string, value: unknown) => stringify({ [key]: value }).trim();

export const tomlFormat: ConfigFormat = {
  parse({ path, text }) {
    try {
      return parseToml(text);
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw fileFailure(path, `is not valid TOML at line ${error.line}. Correct it`);
    }
  },

  add(file, [servers, name], entry) {
    return appended(file, `${stringify({ [servers]: { [name]: entry } }).trim()}\n`);
  },

  update(file, [servers, name], old, entry) {
    const lines = file.text.split(/(?<=\n)/);
    const header = lines.findIndex((line) =>
      sameData(statement(line), { [servers]: { [name]: {} } }),
    );
    if (header < 0) return undefined;
    let added = "";
    for (const key of changedKeys(old, entry)) {
      const wanted = key in entry ? assignment(key, entry[key]) : "";
      if (!(key in old)) {
        added += `${wanted}\n`;
        continue;
      }
      const at = lines.findIndex(
        (line, index) => index > header && sameData(statement(line), { [key]: old[key] }),
      );
      const line = lines[at];
      if (line === undefined) return undefined;
      const kept = (wanted + commentOf(line)).trim();
      lines[at] = kept && line.replace(line.trim(), () => kept);
    }
    lines.splice(header + 1, 0, withEol(file, added));
    return lines.join("");
  },
};
