import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure, messageOf } from "../../../core/contract/errors.js";

const LARGEST_FILE = 1024 * 1024;

/** What `init` does with one file. Paths are relative to the repository, with `/`. */
export interface Change {
  path: string;
  /** `keep`: the file differs from ours, and is the user's. */
  action: "create" | "update" | "unchanged" | "keep";
  /** The new content, for `create` and `update`. */
  content?: string;
  warning?: string;
}

export interface TextFile {
  path: string;
  /** Without the BOM, and with its own line ends. Empty if there is no such file. */
  text: string;
  exists: boolean;
  bom: string;
  eol: "\n" | "\r\n";
}

/** A file that we cannot merge into. `problem` must not quote it: it may hold a secret. */
export function fileFailure(path: string, problem: string): Failure {
  return new Failure(
    "invalid_input",
    `${path} ${problem}, then run this again. Nothing was written.`,
  );
}

/** The top of the Git work tree around a folder. */
export function findRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}

/** The names in a folder, or none if it is not one. */
export function namesIn(root: string, folder: string): string[] {
  return isFolder(root, folder) ? readdirSync(join(root, folder)).sort() : [];
}

export function isFolder(root: string, path: string): boolean {
  return existsSync(join(root, path)) && statSync(join(root, path)).isDirectory();
}

export function readTextFile(root: string, path: string): TextFile {
  const bytes = readBytes(root, path);
  const whole = bytes?.toString() ?? "";
  if (bytes && (whole.includes("\0") || !bytes.equals(Buffer.from(whole)))) {
    throw fileFailure(path, "is not UTF-8 text. Save it as UTF-8");
  }
  const bom = whole.startsWith("\uFEFF") ? "\uFEFF" : "";
  const eol = whole[whole.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
  return { path, text: whole.slice(bom.length), exists: bytes !== undefined, bom, eol };
}

function readBytes(root: string, path: string): Buffer | undefined {
  try {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isFile() && stats.size <= LARGEST_FILE) return readFileSync(join(root, path));
  } catch (error) {
    throw fileFailure(path, `cannot be read (${messageOf(error)}). Correct that`);
  }
  throw fileFailure(path, "is not a plain file of at most 1 MB. Move it away");
}

/** New text in the line ends of the file that it goes into. */
export function withEol(file: TextFile, text: string): string {
  return text.replace(/\r?\n/g, file.eol);
}

/** The file's text with a paragraph added at its end. */
export function appended(file: TextFile, paragraph: string): string {
  const lineEnds = /\n\r?\n$/.test(file.text) ? 0 : file.text.endsWith("\n") ? 1 : 2;
  return file.text + withEol(file, "\n".repeat(file.text ? lineEnds : 0) + paragraph);
}

export function changeTo(file: TextFile, text: string): Change {
  const { path, exists, bom } = file;
  if (exists && text === file.text) return { path, action: "unchanged" };
  return { path, action: exists ? "update" : "create", content: bom + text };
}
