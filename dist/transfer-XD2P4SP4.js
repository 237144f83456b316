import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  EXPORTED,
  EXPORTED_TABLES,
  decode,
  lastingRows,
  noRows,
  peek,
  readBytes,
  untyped
} from "./chunk-6COPFRWS.js";
import {
  removingAfter,
  writeToFile,
  writeToStdout
} from "./chunk-FSBN74JT.js";
import {
  DETECTED_BYTES,
  detectEncoding
} from "./chunk-MVUWKJ52.js";
import {
  withStore
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-L74QT7TO.js";
import {
  BATCH,
  inSnapshot,
  isVisible
} from "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import {
  LATEST_VERSION,
  POSTGRES_SCHEMA,
  migrate
} from "./chunk-KHI6NEEE.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import {
  dataFolder,
  databaseLocation
} from "./chunk-AWKN5HHT.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import {
  NAME
} from "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-ZOHNUGHJ.js";
import {
  counted
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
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
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/transfer.ts
import { existsSync as existsSync2, realpathSync as realpathSync2 } from "node:fs";

// src/tracker/store/backup/export-format.ts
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

// src/tracker/store/backup/export.ts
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

// src/tracker/store/backup/restore.ts
async function refuseUsed(db, description) {
  for (const table of EXPORTED_TABLES.filter((name) => name !== "schedules").reverse()) {
    let rows = lastingRows(db, table).selectAll().limit(1);
    if (table === "apps") rows = rows.where("name", "!=", "default");
    if (!await rows.executeTakeFirst()) continue;
    throw new Failure(
      "conflict",
      `Cannot restore into ${description}: it is not empty (it has ${table}). It was left untouched. Name a new database with --database.`
    );
  }
}
async function insertAll(db, batches) {
  const counts = noRows();
  for await (const { table, rows } of batches) {
    try {
      await untyped(db).insertInto(table).values(rows).execute();
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw refusal(`The export is damaged: its ${table} were refused (${messageOf(error)}).`);
    }
    counts[table] += rows.length;
  }
  return counts;
}
function fillEmpty({ db, description }, batches) {
  return db.transaction().execute(async (tx) => {
    if (!isSqlite(db)) {
      await sql`lock table ${sql.id(POSTGRES_SCHEMA, "apps")} in exclusive mode`.execute(tx);
    }
    await refuseUsed(tx, description);
    for (const table of ["schedules", "tokens", "apps"])
      await tx.deleteFrom(table).execute();
    const counts = await insertAll(tx, batches);
    return { counts, encryptedBindings: await countEncrypted(tx) };
  });
}
async function restoreStore(store, text) {
  const { schema, batches } = await readExport(text);
  if (schema === LATEST_VERSION) return fillEmpty(store, batches);
  const temporary = (await import("./temporary-sqlite-SXHAABXH.js")).openTemporarySqlite();
  try {
    await migrate(temporary, schema);
    await temporary.db.transaction().execute((tx) => insertAll(tx, batches));
    await migrate(temporary);
    return await fillEmpty(store, allBatches(temporary.db));
  } finally {
    await temporary.close();
  }
}

// src/apps/cli/shared/read-only-database.ts
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { chmod, copyFile, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
var SUFFIXES = ["", "-wal"];
function isWritable(path) {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
async function copyStopped(from, to) {
  const state = () => SUFFIXES.map((suffix) => statSync(from + suffix, { throwIfNoEntry: false })).map((file) => `${file?.size} ${file?.mtimeMs}`).join();
  const before = state();
  try {
    for (const suffix of SUFFIXES.filter((one) => existsSync(from + one))) {
      await copyFile(from + suffix, to + suffix);
      await chmod(to + suffix, 384);
    }
  } catch (error) {
    throw new Failure(
      "invalid_input",
      `Cannot copy the read-only ${from}: ${messageOf(error)}. Check that you may read it, and that TMPDIR has room for it.`
    );
  }
  if (state() === before) return;
  throw new Failure(
    "unavailable",
    `${from} is read-only for you, and changed while it was read. Stop the server, or export as its user.`
  );
}
async function withWritable(setting, task) {
  const location = databaseLocation(setting);
  if (location.includes("://")) return task(location);
  const file = realpathSync(location);
  if ([file, dirname(file)].every(isWritable)) return task(location);
  const folder = await mkdtemp(join(tmpdir(), "opentester-link-")).catch((error) => {
    const message = `${file} is read-only, and there is no place for a copy: ${messageOf(error)}. Set TMPDIR to a folder that you can write.`;
    throw new Failure("invalid_input", message);
  });
  return removingAfter(folder, async () => {
    const copy = join(folder, "copy-of-the-database");
    await copyStopped(file, copy);
    return task(copy);
  });
}

// src/apps/cli/commands/transfer.ts
function addTransfer(program) {
  addExport(program.command("export").description("Write the whole database to stdout or a file"));
  addRestore(
    program.command("restore <file>").description("Fill an empty database from an export, or from stdin for -")
  );
}
function contents({ counts }) {
  return [
    counted(counts.apps, "app"),
    counted(counts.feedback, "report"),
    counted(counts.changeRequests, "change request"),
    counted(counts.tokens, "token"),
    counted(counts.bindings, "binding")
  ].join(", ");
}
function keyAdvice({ encryptedBindings, counts }) {
  const holders = Object.entries({ binding: encryptedBindings, webhook: counts.webhooks }).filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  if (holders.length === 0) return [];
  return [
    `The secrets of ${holders.join(" and ")} stay encrypted, and an export does not hold the key. Move the encryption key too: OPENTESTER_LINK_ENCRYPTION_KEY, or else the file encryption-key in ${dataFolder()}.`
  ];
}
function checkPaths(database, output) {
  const location = databaseLocation(database);
  if (location.includes("://")) return;
  if (!existsSync2(location)) {
    throw new Failure("not_found", `There is no database at ${location}. Check --database.`);
  }
  const ownFiles = ["", "-wal", "-shm"].map((suffix) => realpathSync2(location) + suffix);
  if (output && existsSync2(output) && ownFiles.includes(realpathSync2(output))) {
    throw new InputError("--output is the database itself. Name another file.");
  }
}
function addExport(command) {
  const { print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.option("-o, --output <file>", "Write here instead, readable only by you").addOption(jsonOption()).action(async (options) => {
    const settings = read();
    const output = options.output === "-" ? void 0 : options.output;
    checkPaths(settings.database, output);
    async function write(text) {
      if (output) return writeToFile(output, text);
      if (await writeToStdout(command.terminal.stdout, text)) return;
      throw new Failure("unavailable", "The export was cut short, as its reader left.");
    }
    const result = await withWritable(
      settings.database,
      (database) => withStore({ database }, (store) => exportStore(store, write))
    );
    const summary = `Exported ${contents(result)}${output ? ` to ${output}` : ""}.`;
    if (output) print(options, result, [summary]);
    else warn(summary);
    warn(...keyAdvice(result));
  });
}
function addRestore(command) {
  const { print, warn } = command.terminal;
  const read = addSettings(command, ["database"]);
  command.addOption(jsonOption()).action(async (file, options) => {
    const settings = read();
    const { head, all } = await peek(readBytes(file, command.terminal), DETECTED_BYTES);
    const text = decode(all, detectEncoding(Buffer.concat(head)), "It is damaged, or no export.");
    const result = await withStore(settings, (store) => restoreStore(store, text));
    print(options, result, [`Restored ${contents(result)}.`]);
    warn(...keyAdvice(result));
    if (result.counts.bindings > 0) {
      warn(
        'Pending jobs are not exported. If any were left, run "opentester-link sweep OWNER/REPO".'
      );
    }
  });
}
export {
  addTransfer
};
