import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decodeText
} from "./chunk-MVUWKJ52.js";
import {
  ignoreReasons,
  limitExplanations,
  limits,
  partLine,
  readReferences
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import {
  pullRequestLine
} from "./chunk-QJU52MXM.js";
import {
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/scan.ts
import { createReadStream } from "node:fs";
var MOST_BYTES = 4 * (limits.body + 1);
var THE_LINE = `"${pullRequestLine("<change-request id>")}"`;
var FILE_PROBLEMS = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied"
};
function addScan(program) {
  program.command("scan").description("Show how a pull request's body reads, offline").argument("[file]", "The body as Markdown; - for stdin", "-").addOption(jsonOption()).action((file, options) => scan(file, options, program.terminal));
}
async function scan(file, options, terminal) {
  const found = readReferences(decodeText(await readBytes(file, terminal)));
  if (found.limit) throw pastLimit(found.limit);
  const { references, parts, none } = found;
  const ignored = found.ignored.map(({ id, reason, line, partial }) => ({
    id,
    reason,
    line,
    ...partial && { partial }
  }));
  terminal.print(options, { references, parts, ignored, none }, describe(found));
}
var pastLimit = (limit) => new Failure("invalid_input", limitExplanations[limit]);
async function readBytes(file, terminal) {
  if (file === "-" && terminal.stdin.isTTY) terminal.warn("Paste the body, then press Ctrl-D.");
  const input = file === "-" ? terminal.stdin : createReadStream(file);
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
  addScan
};
