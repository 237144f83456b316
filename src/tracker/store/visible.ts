import { expressionBuilder, sql } from "kysely";
import type { Tables } from "./database.js";

const pending = expressionBuilder<Tables>().selectFrom("pendingImport");
const first = pending.select("firstSeq");
const lastOrZero = pending.select(sql<number>`coalesce(max("lastSeq"), 0)`.as("last"));

/**
 * The condition that a column with a report's `seq` names no report of an unfinished import.
 * Without one it costs a row one comparison. The plus keeps the planner from choosing an index by it.
 */
export function outsidePendingImport(column: string) {
  const seq = sql`+${sql.raw(column)}`;
  return sql<boolean>`(${seq} > ${lastOrZero} or ${seq} < ${first})`;
}

/**
 * What every query of `feedback` needs, and `selectFeedback` has. It reads only `seq`, which every
 * index of reports holds.
 */
export const isVisible = outsidePendingImport("feedback.seq");
