import { createReadStream } from "node:fs";
import { Failure, InputError, messageOf } from "../../../core/contract/errors.js";
import { pullRequestLine } from "../../../core/contract/records.js";
import { readReferences } from "../../../core/references/read.js";
import {
  type Ignored,
  ignoreReasons,
  type Limit,
  limitExplanations,
  limits,
  partLine,
  type BodyReferences,
} from "../../../core/references/reading.js";
import { decodeText } from "../../../core/text/decode.js";
import { type JsonOption, jsonOption } from "../shared/flags.js";
import type { Command, Terminal } from "../shared/terminal.js";

// A code point takes at most four bytes, and so does a byte order mark.
const MOST_BYTES = 4 * (limits.body + 1);
const THE_LINE = `"${pullRequestLine("<change-request id>")}"`;
const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function addScan(program: Command): void {
  program
    .command("scan")
    .description("Show how a pull request's body reads, offline")
    .argument("[file]", "The body as Markdown; - for stdin", "-")
    .addOption(jsonOption())
    .action((file: string, options: JsonOption) => scan(file, options, program.terminal));
}

async function scan(file: string, options: JsonOption, terminal: Terminal): Promise<void> {
  const found = readReferences(decodeText(await readBytes(file, terminal)));
  if (found.limit) throw pastLimit(found.limit);
  const { references, parts, none } = found;
  const ignored = found.ignored.map(({ id, reason, line, partial }) => ({
    id,
    reason,
    line,
    ...(partial && { partial }),
  }));
  terminal.print(options, { references, parts, ignored, none }, describe(found));
}

const pastLimit = (limit: Limit) => new Failure("invalid_input", limitExplanations[limit]);

async function readBytes(file: string, terminal: Terminal): Promise<Buffer> {
  if (file === "-" && terminal.stdin.isTTY) terminal.warn("Paste the body, then press Ctrl-D.");
  const input: AsyncIterable<Buffer> = file === "-" ? terminal.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of input) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_BYTES) break;
    }
  } catch (error) {
    const problem = FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
    throw new InputError(
      `Cannot read ${file}: ${problem}. Name a file that holds the body, or pipe the body in.`,
    );
  }
  if (size > MOST_BYTES) throw pastLimit("body");
  return Buffer.concat(chunks);
}

function describe({ references, parts, ignored, none }: BodyReferences): string[] {
  const lines = [
    ...references.map((id) => `Reference  ${id}`),
    ...parts.map((id) => `Part of    ${id}`),
  ];
  if (none) lines.push("The body says that it has no change request.");
  if (lines.length === 0) lines.push(`No reference. To link a change request, add ${THE_LINE}.`);
  return lines.concat(ignored.flatMap(describeIgnored));
}

function describeIgnored({ id, reason, line, partial }: Ignored): string[] {
  const [what, text] = partial ? ["it as a part", partLine(id)] : ["it", pullRequestLine(id)];
  const advice =
    reason === "malformed"
      ? "Write the whole ID, with no brackets or link around it."
      : `To link ${what}, write "${text}" as a paragraph of its own.`;
  return [
    "",
    `Ignored    ${id}`,
    `           On line ${line}, the ID is ${ignoreReasons[reason]}.`,
    `           ${advice}`,
  ];
}
