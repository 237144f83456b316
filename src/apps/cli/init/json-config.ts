import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parse,
  type ParseError,
  parseTree,
  visit,
} from "jsonc-parser";
import { isRecord } from "../../../core/text/json.js";
import { changedKeys, type ConfigFormat } from "./entry.js";
import { appended, fileFailure, type TextFile } from "./repository.js";

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

function read({ path, text }: TextFile): unknown {
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, LENIENT);
  if (!errors[0]) return data;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw fileFailure(path, `is not valid JSON at line ${line}. Correct it`);
}

function set(file: TextFile, path: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(file.text)?.[0] ?? "  ";
  const insertSpaces = !indent.includes("\t");
  const edits = modify(file.text, path, value, {
    formattingOptions: { eol: file.eol, insertSpaces, tabSize: insertSpaces ? indent.length : 4 },
    // Adding at the end would part the last property from its comment, and reformat its line.
    getInsertionIndex: () => 0,
  });
  return applyEdits(file.text, edits);
}

/** Like `set`, but a comment beside the opening brace stays there, ahead of a new property. */
function insert(file: TextFile, path: string[], value: unknown): string {
  const inside = (text: string, parent: string[]) => {
    const tree = parseTree(text, [], LENIENT);
    const node = tree && findNodeAtLocation(tree, parent);
    return node && node.offset + 1;
  };
  const parent = path.slice(0, inside(file.text, path.slice(0, -1)) ? -1 : -2);
  const start = inside(file.text, parent) ?? 0;
  const comment = /^[ \t]*(\/\/.*|\/\*.*?\*\/)/.exec(file.text.slice(start))?.[0] ?? "";
  const bare = file.text.slice(0, start) + file.text.slice(start + comment.length);
  const text = set({ ...file, text: bare }, path, value);
  const end = inside(text, parent);
  return text.slice(0, end) + comment + text.slice(end);
}

function setDifferences(file: TextFile, path: string[], old: unknown, next: unknown): string {
  if (old === undefined) return insert(file, path, next);
  if (!isRecord(old) || !isRecord(next)) return set(file, path, next);
  return changedKeys(old, next).reduceRight(
    (text, key) => setDifferences({ ...file, text }, [...path, key], old[key], next[key]),
    file.text,
  );
}

function countComments(text: string): number {
  let count = 0;
  visit(text, { onComment: () => count++ }, LENIENT);
  return count;
}

export const jsonFormat: ConfigFormat = {
  parse: read,
  add(file, path, entry) {
    const text = read(file) === undefined ? appended(file, "{}\n") : file.text;
    return insert({ ...file, text }, path, entry);
  },
  update(file, path, old, entry) {
    const text = setDifferences(file, path, old, entry);
    return countComments(text) === countComments(file.text) ? text : undefined;
  },
};
