import { Failure } from "../contract/errors.js";
import { NAME } from "../version.js";
import { isRecord } from "../text/json.js";
import { entrySchema, sameData } from "./entry.js";
import { jsonFormat } from "./json-config.js";
import { mergeEntry, newEntry, type Wanted } from "./merge-entry.js";
import { type Change, changeTo, fileFailure, readTextFile, type TextFile } from "./repository.js";
import { tomlFormat } from "./toml-config.js";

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
