import { parse, stringify, TomlError } from "smol-toml";
import { Failure } from "../../../core/contract/errors.js";
import { isRecord } from "../../../core/text/json.js";
import { NAME } from "../../../runtime/package.js";
import { changedKeys, type ConfigFormat, entrySchema, sameData } from "./entry.js";
import { jsonFormat } from "./json-config.js";
import { mergeEntry, newEntry, type Wanted } from "./merge-entry.js";
import {
  appended,
  type Change,
  changeTo,
  fileFailure,
  readTextFile,
  type TextFile,
  withEol,
} from "./repository.js";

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

const tomlFormat: ConfigFormat = {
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

const formatOf = ({ path }: TextFile) => (path.endsWith(".toml") ? tomlFormat : jsonFormat);

/** A config's data, and the servers that it lists under `key`. */
export function readConfig(file: TextFile, key: string) {
  const parsed = formatOf(file).parse(file);
  const data = parsed === undefined ? {} : parsed;
  if (isRecord(data)) {
    const { [key]: servers = {} } = data;
    if (isRecord(servers)) return { data, servers };
  }
  throw fileFailure(
    file.path,
    `must hold an object with the servers by name in "${key}". Correct it`,
  );
}

function readsAs(file: TextFile, expected: unknown): boolean {
  try {
    return sameData(formatOf(file).parse(file), expected);
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** Adds our server to a client's config, or brings it to the wanted tracker. */
export function planAgentConfig(root: string, wanted: Wanted): Change {
  const { config, servers: key } = wanted.client;
  const file = readTextFile(root, config);
  const { data, servers } = readConfig(file, key);
  const old = entrySchema.safeParse(servers[NAME]).data;
  const entry = NAME in servers ? old && mergeEntry(old, wanted) : newEntry(wanted);
  if (!entry) {
    throw fileFailure(
      config,
      `has a server "${NAME}" with settings of your own, which this tracker would replace. Change its tracker by hand, or rename it`,
    );
  }
  if (sameData(old, entry)) return changeTo(file, file.text);
  const format = formatOf(file);
  const text = old
    ? format.update(file, [key, NAME], old, entry)
    : format.add(file, [key, NAME], entry);
  // Repeated keys and inline tables can make an edit mean something else.
  const expected = { ...data, [key]: { ...servers, [NAME]: entry } };
  if (text !== undefined && readsAs({ ...file, text }, expected)) return changeTo(file, text);
  throw fileFailure(
    config,
    `is laid out so that "${NAME}" cannot be set in "${key}" without loss. Set it by hand as docs/setup.md shows`,
  );
}
