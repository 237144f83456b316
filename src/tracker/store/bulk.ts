import type { Transaction } from "kysely";
import type { Store, Tables } from "./database.js";

/** Few enough rows to bound memory and a statement's parameters. */
export const BATCH = 200;

export async function* inBatches<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Every query of the task sees the store as it was at one moment, and holds up no writer. */
export function inSnapshot<T>(
  { db }: Pick<Store, "db">,
  task: (snapshot: Transaction<Tables>) => Promise<T>,
): Promise<T> {
  return db
    .transaction()
    .setAccessMode("read only")
    .setIsolationLevel("repeatable read")
    .execute(task);
}
