import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readReferences
} from "./chunk-NLI3FEVK.js";
import "./chunk-IAW2YIBJ.js";
import {
  ignoreReasons,
  limitExplanations,
  limits,
  partLine
} from "./chunk-S5HLPU7C.js";
import {
  Failure,
  InputError,
  messageOf,
  print,
  pullRequestLine,
  warn
} from "./chunk-XC4ZPBWL.js";

// src/cli/scan.ts
import { createReadStream } from "node:fs";
var MOST_BYTES = 4 * (limits.body + 1);
var THE_LINE = `"${pullRequestLine("<change-request id>")}"`;
var FILE_PROBLEMS = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied"
};
async function scan(file, options) {
  const reading = readReferences(decode(await readBytes(file)));
  if (reading.limit) throw pastLimit(reading.limit);
  const { references, parts, none } = reading;
  const ignored = reading.ignored.map(({ id, reason, line, partial }) => ({
    id,
    reason,
    line,
    ...partial && { partial }
  }));
  print(options, { references, parts, ignored, none }, describe(reading));
}
var pastLimit = (limit) => new Failure("invalid_input", limitExplanations[limit]);
async function readBytes(file) {
  if (file === "-" && process.stdin.isTTY) warn("Paste the body, then press Ctrl-D.");
  const input = file === "-" ? process.stdin : createReadStream(file);
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of input) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_BYTES) break;
    }
  } catch (error) {
    const problem = FILE_PROBLEMS[error.code ?? ""] ?? messageOf(error);
    throw new InputError(
      `Cannot read ${file}: ${problem}. Name a file that holds the body, or pipe the body in.`
    );
  }
  if (size > MOST_BYTES) throw pastLimit("body");
  return Buffer.concat(chunks);
}
function decode(bytes) {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
function describe({ references, parts, ignored, none }) {
  const lines = [
    ...references.map((id) => `Reference  ${id}`),
    ...parts.map((id) => `Part of    ${id}`)
  ];
  if (none) lines.push("The body says that it has no change request.");
  if (lines.length === 0) lines.push(`No reference. To link a change request, add ${THE_LINE}.`);
  return lines.concat(ignored.flatMap(describeIgnored));
}
function describeIgnored({ id, reason, line, partial }) {
  const [what, text] = partial ? ["it as a part", partLine(id)] : ["it", pullRequestLine(id)];
  const advice = reason === "malformed" ? "Write the whole ID, with no brackets or link around it." : `To link ${what}, write "${text}" as a paragraph of its own.`;
  return [
    "",
    `Ignored    ${id}`,
    `           On line ${line}, the ID is ${ignoreReasons[reason]}.`,
    `           ${advice}`
  ];
}
export {
  scan
};
