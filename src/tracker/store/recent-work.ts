import type { OutcomeSummary } from "../../core/contract/github-app-admin.js";
import { type Db, now, type Tables } from "./database.js";

const KEPT = 200;

type Row = Tables["recentWork"];
export type RunOutcome = Pick<Row, "appId" | "repositoryId" | "number" | "state"> &
  Omit<OutcomeSummary, "state" | "updatedAt"> & { unfinished: boolean };

/** Keeps the latest outcome of each pull request: the newest few, and those that ended in an error. */
export async function recordOutcome(db: Db, outcome: RunOutcome): Promise<void> {
  const row: Row = {
    ...outcome,
    results: JSON.stringify(outcome.results),
    unfinished: Number(outcome.unfinished),
    updatedAt: now(),
  };
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto("recentWork")
      .values(row)
      .onConflict((conflict) =>
        conflict.columns(["appId", "repositoryId", "number"]).doUpdateSet(row),
      )
      .execute();
    const oldestKept = newest(tx, outcome.appId).select("updatedAt").limit(1);
    for (const [unfinished, kept] of [
      [0, KEPT],
      [1, 50 * KEPT],
    ] as const) {
      await tx
        .deleteFrom("recentWork")
        .where("appId", "=", outcome.appId)
        .where("unfinished", "=", unfinished)
        .where("updatedAt", "<", oldestKept.offset(kept - 1))
        .execute();
    }
  });
}

const newest = (db: Db, appId: string) =>
  db.selectFrom("recentWork").where("appId", "=", appId).orderBy("updatedAt", "desc");

export async function listRecentWork(db: Db, appId: string) {
  const rows = await newest(db, appId)
    .select(["pullRequestUrl", "state", "headline", "results", "updatedAt"])
    .select(["repositoryId", "number", "unfinished"])
    .limit(KEPT)
    .execute();
  return rows.map((row) => ({ ...row, results: JSON.parse(row.results) as RunOutcome["results"] }));
}

/** The last run of each of a repository's pull requests, by number, as far as it is kept. */
export async function lastRuns(db: Db, appId: string, repositoryId: number) {
  const rows = await newest(db, appId)
    .select(["number", "unfinished", "updatedAt"])
    .where("repositoryId", "=", repositoryId)
    .execute();
  return new Map(rows.map(({ number, ...run }) => [number, run]));
}
