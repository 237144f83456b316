import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  EXPORTED,
  EXPORTED_TABLES,
  lastingRows,
  noRows
} from "./chunk-6WUWIBND.js";
import {
  BATCH,
  inSnapshot,
  isVisible
} from "./chunk-XSJVMT6X.js";
import {
  LATEST_VERSION
} from "./chunk-LJVN2CCO.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  NAME,
  _enum,
  _null,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  union
} from "./chunk-XC4ZPBWL.js";

// src/store/export-format.ts
import { createHash } from "node:crypto";
var FORMAT = `${NAME}-export`;
var EXPORT_VERSION = 2;
var SCHEMA_OF_FORMAT_1 = 4;
var LONGEST_LINE = 64 * 1024 * 1024;
var BATCH_CHARACTERS = 4 * 1024 * 1024;
function withBase64(row) {
  const encoded = { ...row };
  for (const [name, value] of Object.entries(row)) {
    if (ArrayBuffer.isView(value))
      encoded[name] = { base64: Buffer.from(value).toString("base64") };
  }
  return encoded;
}
async function* writeExport({ schema, batches }) {
  const checksum = createHash("sha256");
  const lines = (values) => {
    const text = values.map((value) => `${JSON.stringify(value)}
`).join("");
    checksum.update(text);
    return text;
  };
  yield lines([{ format: FORMAT, version: EXPORT_VERSION, schema, exportedAt: now() }]);
  for await (const { table, rows } of batches) {
    yield lines(rows.map((row) => ({ table, row: withBase64(row) })));
  }
  yield lines([{ end: true, sha256: checksum.copy().digest("hex") }]);
}
var refusal = (cause, advice = "Use another copy, or export again.") => new Failure("invalid_input", `${cause} Nothing was restored. ${advice}`);
async function* linesOf(chunks) {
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
function parseLine(schema, line) {
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return void 0;
  }
}
function schemaInHeader(line) {
  const header = parseLine(
    object({
      format: literal(FORMAT),
      version: int().min(1),
      schema: int().min(SCHEMA_OF_FORMAT_1).default(SCHEMA_OF_FORMAT_1)
    }),
    line
  );
  if (!header) {
    throw refusal(
      `The file is not an export of ${NAME}.`,
      `For a spreadsheet or a list of reports, use "${NAME} feedback import".`
    );
  }
  const newer = (what, found, known) => refusal(
    `The export is of the newer ${what} ${found}; this ${NAME} reads up to ${known}.`,
    `Upgrade ${NAME}.`
  );
  if (header.version > EXPORT_VERSION) throw newer("format", header.version, EXPORT_VERSION);
  if (header.schema > LATEST_VERSION) throw newer("schema", header.schema, LATEST_VERSION);
  return header.schema;
}
function lineSchema() {
  const bytes = strictObject({ base64: string() }).transform(({ base64 }) => Buffer.from(base64, "base64"));
  const value = union([string(), number(), _null(), bytes]);
  return union([
    strictObject({ table: _enum(EXPORTED_TABLES), row: record(string(), value) }),
    strictObject({ end: literal(true), sha256: string() })
  ]);
}
async function* checkedRows(header, lines) {
  const [checksum, schema] = [createHash("sha256").update(`${header}
`), lineSchema()];
  let [number2, ended] = [1, false];
  for await (const line of lines) {
    number2 += 1;
    if (line.trim() === "") continue;
    if (ended) throw refusal(`The export goes on past its end, at line ${number2}.`);
    const entry = parseLine(schema, line);
    if (!entry) throw refusal(`The export is damaged or cut short at line ${number2}.`);
    if ("table" in entry) yield { ...entry, characters: line.length };
    else if (entry.sha256 === checksum.copy().digest("hex")) ended = true;
    else throw refusal("The export is damaged or was edited: its checksum does not match.");
    checksum.update(`${line}
`);
  }
  if (!ended) throw refusal("The export is cut short: its last line is missing.");
}
async function* batched(rows) {
  let batch;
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
async function readExport(chunks) {
  const lines = linesOf(chunks);
  const header = (await lines.next()).value ?? "";
  return { schema: schemaInHeader(header), batches: batched(checkedRows(header, lines)) };
}

// src/store/export.ts
async function countEncrypted(db) {
  const sealed = db.selectFrom("bindings").select("id").where("sealedTarget", "is not", null);
  return (await sealed.execute()).length;
}
function exportedRows(db, table) {
  const rows = lastingRows(db, table);
  if (table === "feedback") return rows.where(isVisible);
  if (table !== "notes" && table !== "importKeys") return rows;
  const report = db.selectFrom("feedback").select("seq").where(isVisible);
  return rows.where((eb) => eb.exists(report.where("id", "=", sql`"feedbackId"`)));
}
async function* batchesOf(db, table) {
  const { key, omit = [], large } = EXPORTED[table];
  const keys = sql.join(key.map((name) => sql.ref(name)));
  const ordered = exportedRows(db, table).selectAll().orderBy(keys).limit(large ? 1 : BATCH);
  for (let query = ordered; ; ) {
    const rows = await query.execute();
    const last = rows.at(-1);
    if (!last) return;
    const columns = Object.keys(last).filter((name) => name !== "seq" && !omit.includes(name));
    const pick = (row) => Object.fromEntries(columns.map((name) => [name, row[name] ?? null]));
    yield { table, rows: rows.map(pick) };
    query = ordered.where(sql`(${keys}) > (${sql.join(key.map((name) => last[name]))})`);
  }
}
async function* allBatches(db) {
  for (const table of EXPORTED_TABLES) yield* batchesOf(db, table);
}
function exportStore(store, write) {
  return inSnapshot(store, async (snapshot) => {
    const counts = noRows();
    async function* batches() {
      for await (const batch of allBatches(snapshot)) {
        counts[batch.table] += batch.rows.length;
        yield batch;
      }
    }
    const encryptedBindings = await countEncrypted(snapshot);
    await write(writeExport({ schema: LATEST_VERSION, batches: batches() }));
    return { counts, encryptedBindings };
  });
}

export {
  refusal,
  readExport,
  countEncrypted,
  allBatches,
  exportStore
};
