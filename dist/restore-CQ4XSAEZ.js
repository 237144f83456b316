import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allBatches,
  countEncrypted,
  readExport,
  refusal
} from "./chunk-UZP5VSGZ.js";
import {
  EXPORTED_TABLES,
  lastingRows,
  noRows,
  untyped
} from "./chunk-6WUWIBND.js";
import "./chunk-XSJVMT6X.js";
import {
  LATEST_VERSION,
  POSTGRES_SCHEMA,
  migrate
} from "./chunk-LJVN2CCO.js";
import "./chunk-BBR6F2ME.js";
import {
  sql
} from "./chunk-D34D2NDT.js";
import {
  Failure,
  messageOf
} from "./chunk-XC4ZPBWL.js";

// src/store/restore.ts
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
function fillEmpty({ db, dialect, description }, batches) {
  return db.transaction().execute(async (tx) => {
    if (dialect === "postgres") {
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
  const temporary = (await import("./temporary-sqlite-IPGKEKJM.js")).openTemporarySqlite();
  try {
    await migrate(temporary, schema);
    await temporary.db.transaction().execute((tx) => insertAll(tx, batches));
    await migrate(temporary);
    return await fillEmpty(store, allBatches(temporary.db));
  } finally {
    await temporary.close();
  }
}
export {
  restoreStore
};
