import type { ExpressionBuilder } from "kysely";
import type { OutcomeSummary } from "../../../core/contract/github-app-admin.js";
import { type Db, now, type Tables } from "../database.js";

const KEPT = 200;
const NO_RESULTS = "[]";

type Row = Tables["recentWork"];
export type FinishedRun = Pick<Row, "appId" | "repositoryId" | "number" | "state"> &
  Omit<OutcomeSummary, "state" | "updatedAt"> & { unfinished: boolean };

/**
 * Keeps the latest outcome of each pull request: those that ended in an error, and the newest few
 * others. Those that name no ID are counted apart, or one sweep would push all the rest out.
 */
export async function recordOutcome(db: Db, outcome: FinishedRun): Promise<void> {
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
    const isAlike = (eb: ExpressionBuilder<Tables, "recentWork">) =>
      eb("appId", "=", row.appId)
        .and("unfinished", "=", row.unfinished)
        .and("results", row.results === NO_RESULTS ? "=" : "!=", NO_RESULTS);
    const oldestKept = newest(tx, row.appId)
      .select("updatedAt")
      .where(isAlike)
      .limit(1)
      .offset((outcome.unfinished ? 50 * KEPT : KEPT) - 1);
    await tx.deleteFrom("recentWork").where(isAlike).where("updatedAt", "<", oldestKept).execute();
  });
}

const newest = (db: Db, appId: string) =>
  db.selectFrom("recentWork").where("appId", "=", appId).orderBy("updatedAt", "desc");

/** The newest runs, with the stage that each of the app's own change requests has now. */
export async function listRecentWork(db: Db, appId: string) {
  const rows = await newest(db, appId)
    .select(["pullRequestUrl", "state", "headline", "results", "updatedAt"])
    .select(["repositoryId", "number", "unfinished"])
    .limit(3 * KEPT)
    .execute();
  const runs = rows.map((row) => ({
    ...row,
    results: JSON.parse(row.results) as FinishedRun["results"],
  }));
  const ids = runs.flatMap(({ results }) => results.map((one) => one.continuedAs ?? one.id));
  const query = db.selectFrom("changeRequests").select(["id", "appId", "stage"]);
  const found = ids.length > 0 ? await query.where("id", "in", ids).execute() : [];
  const stages = new Map(
    found.filter((one) => one.appId === appId).map((one) => [one.id, one.stage]),
  );
  return runs.map((run) => ({
    ...run,
    results: run.results.map((one) => ({ ...one, stage: stages.get(one.continuedAs ?? one.id) })),
  }));
}

/** The last run of each of a repository's pull requests, by number, as far as it is kept. */
export async function lastRuns(db: Db, appId: string, repositoryId: number) {
  const rows = await newest(db, appId)
    .select(["number", "unfinished", "updatedAt"])
    .where("repositoryId", "=", repositoryId)
    .execute();
  return new Map(rows.map(({ number, ...run }) => [number, run]));
}
