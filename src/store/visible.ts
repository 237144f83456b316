import { expressionBuilder, sql } from "kysely";
import type { Tables } from "./database.js";

const bound = (column: keyof Tables["pendingImport"]) =>
  sql`coalesce(${expressionBuilder<Tables>().selectFrom("pendingImport").select(column)}, 0)`;

/** The condition that a column with a report's `seq` names no report of an unfinished import. */
export const outsidePendingImport = (column: string) =>
  sql<boolean>`${sql.raw(column)} not between ${bound("firstSeq")} and ${bound("lastSeq")}`;

/**
 * What every query of `feedback` needs, and `selectFeedback` has. It reads only `seq`, which every
 * index of reports holds.
 */
export const isVisible = outsidePendingImport("feedback.seq");
