import { createHash } from "node:crypto";
import * as z from "zod";
import { Failure } from "../../../core/contract/errors.js";
import { NAME } from "../../../runtime/package.js";
import { BATCH } from "../bulk.js";
import { now } from "../database.js";
import { LATEST_VERSION } from "../migrate.js";
import { type AnyRow, EXPORTED_TABLES, type ExportedTable } from "./export-tables.js";

// JSON Lines: a header, one line a row, and a last line with the SHA-256 of the lines before it.
// The header's `schema` is the number of the last migration that the rows have been through.
const FORMAT = `${NAME}-export`;
const EXPORT_VERSION = 2;
const SCHEMA_OF_FORMAT_1 = 4;
const LONGEST_LINE = 64 * 1024 * 1024;
const BATCH_CHARACTERS = 4 * 1024 * 1024;

export interface Batch {
  table: ExportedTable;
  rows: AnyRow[];
}

export interface Export {
  schema: number;
  /** Throws before it ends unless the export is whole, so its reader must keep nothing until then. */
  batches: AsyncIterable<Batch>;
}

function withBase64(row: AnyRow): object {
  const encoded: Record<string, unknown> = { ...row };
  for (const [name, value] of Object.entries(row)) {
    if (ArrayBuffer.isView(value))
      encoded[name] = { base64: Buffer.from(value).toString("base64") };
  }
  return encoded;
}

export async function* writeExport({ schema, batches }: Export): AsyncGenerator<string> {
  const checksum = createHash("sha256");
  const lines = (values: object[]) => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join("");
    checksum.update(text);
    return text;
  };
  yield lines([{ format: FORMAT, version: EXPORT_VERSION, schema, exportedAt: now() }]);
  for await (const { table, rows } of batches) {
    yield lines(rows.map((row) => ({ table, row: withBase64(row) })));
  }
  yield lines([{ end: true, sha256: checksum.copy().digest("hex") }]);
}

export const refusal = (cause: string, advice = "Use another copy, or export again.") =>
  new Failure("invalid_input", `${cause} Nothing was restored. ${advice}`);

/** Lines without their ends, which a copy through Windows may have changed. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let line = "";
  for await (const chunk of chunks) {
    const [first = "", ...others] = chunk.split("\n");
    line += first;
    for (const next of others) {
      yield line.endsWith("\r") ? line.slice(0, -1) : line;
      line = next;
    }
    if (line.length > LONGEST_LINE) break;
  }
  yield line;
}

function parseLine<Schema extends z.ZodType>(schema: Schema, line: string) {
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

function schemaInHeader(line: string): number {
  const header = parseLine(
    z.object({
      format: z.literal(FORMAT),
      version: z.int().min(1),
      schema: z.int().min(SCHEMA_OF_FORMAT_1).default(SCHEMA_OF_FORMAT_1),
    }),
    line,
  );
  if (!header) {
    throw refusal(
      `The file is not an export of ${NAME}.`,
      `For a spreadsheet or a list of reports, use "${NAME} feedback import".`,
    );
  }
  const newer = (what: string, found: number, known: number) =>
    refusal(
      `The export is of the newer ${what} ${found}; this ${NAME} reads up to ${known}.`,
      `Upgrade ${NAME}.`,
    );
  if (header.version > EXPORT_VERSION) throw newer("format", header.version, EXPORT_VERSION);
  if (header.schema > LATEST_VERSION) throw newer("schema", header.schema, LATEST_VERSION);
  return header.schema;
}

function lineSchema() {
  const bytes = z
    .strictObject({ base64: z.string() })
    .transform(({ base64 }) => Buffer.from(base64, "base64"));
  const value = z.union([z.string(), z.number(), z.null(), bytes]);
  return z.union([
    z.strictObject({ table: z.enum(EXPORTED_TABLES), row: z.record(z.string(), value) }),
    z.strictObject({ end: z.literal(true), sha256: z.string() }),
  ]);
}

async function* checkedRows(header: string, lines: AsyncIterable<string>) {
  const [checksum, schema] = [createHash("sha256").update(`${header}\n`), lineSchema()];
  let [number, ended] = [1, false];
  for await (const line of lines) {
    number += 1;
    if (line.trim() === "") continue;
    if (ended) throw refusal(`The export goes on past its end, at line ${number}.`);
    const entry = parseLine(schema, line);
    if (!entry) throw refusal(`The export is damaged or cut short at line ${number}.`);
    if ("table" in entry) yield { ...entry, characters: line.length };
    else if (entry.sha256 === checksum.copy().digest("hex")) ended = true;
    else throw refusal("The export is damaged or was edited: its checksum does not match.");
    checksum.update(`${line}\n`);
  }
  if (!ended) throw refusal("The export is cut short: its last line is missing.");
}

async function* batched(rows: ReturnType<typeof checkedRows>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let size = 0;
  for await (const { table, row, characters } of rows) {
    if (batch?.table !== table || batch.rows.length >= BATCH || size >= BATCH_CHARACTERS) {
      if (batch) yield batch;
      [batch, size] = [{ table, rows: [] }, 0];
    }
    batch.rows.push(row);
    size += characters;
  }
  if (batch) yield batch;
}

export async function readExport(chunks: AsyncIterable<string>): Promise<Export> {
  const lines = linesOf(chunks);
  const header = (await lines.next()).value ?? "";
  return { schema: schemaInHeader(header), batches: batched(checkedRows(header, lines)) };
}
