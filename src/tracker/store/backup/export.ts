import { sql } from "kysely";
import { BATCH, inSnapshot } from "../bulk.js";
import type { Db, Store } from "../database.js";
import { LATEST_VERSION } from "../migrate.js";
import { isVisible } from "../visible.js";
import { type Batch, writeExport } from "./export-format.js";
import {
  type AnyRow,
  type Counts,
  type Exported,
  EXPORTED,
  EXPORTED_TABLES,
  type ExportedTable,
  lastingRows,
  noRows,
} from "./export-tables.js";

export interface Transferred {
  counts: Counts;
  /** How many bindings hold secrets that only the encryption key opens. */
  encryptedBindings: number;
}

export async function countEncrypted(db: Db): Promise<number> {
  const sealed = db.selectFrom("bindings").select("id").where("sealedTarget", "is not", null);
  return (await sealed.execute()).length;
}

/** Leaves out an unfinished import. */
function exportedRows(db: Db, table: ExportedTable) {
  const rows = lastingRows(db, table);
  if (table === "feedback") return rows.where(isVisible);
  if (table !== "notes" && table !== "importKeys") return rows;
  const report = db.selectFrom("feedback").select("seq").where(isVisible);
  return rows.where((eb) => eb.exists(report.where("id", "=", sql<string>`"feedbackId"`)));
}

async function* batchesOf(db: Db, table: ExportedTable): AsyncGenerator<Batch> {
  const { key, omit = [], large }: Exported = EXPORTED[table];
  const keys = sql.join(key.map((name) => sql.ref(name)));
  const ordered = exportedRows(db, table)
    .selectAll()
    .orderBy(keys)
    .limit(large ? 1 : BATCH);
  for (let query = ordered; ;) {
    const rows: AnyRow[] = await query.execute();
    const last = rows.at(-1);
    if (!last) return;
    const columns = Object.keys(last).filter((name) => name !== "seq" && !omit.includes(name));
    const pick = (row: AnyRow) =>
      Object.fromEntries(columns.map((name) => [name, row[name] ?? null]));
    yield { table, rows: rows.map(pick) };
    query = ordered.where(sql<boolean>`(${keys}) > (${sql.join(key.map((name) => last[name]))})`);
  }
}

export async function* allBatches(db: Db): AsyncGenerator<Batch> {
  for (const table of EXPORTED_TABLES) yield* batchesOf(db, table);
}

/** Hands `write` the text of an export of the store as it is now, while others go on writing. */
export function exportStore(
  store: Store,
  write: (text: AsyncIterable<string>) => Promise<void>,
): Promise<Transferred> {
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
