import type { SelectQueryBuilder } from "kysely";
import type { Page } from "../../core/contract/operations/tracker.js";
import type { Tables } from "./database.js";

type Records = "feedback" | "changeRequests";

/** One page of a query, newest first within any order that it has, with the count of every match. */
export async function newestFirst<Table extends Records, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { limit, offset }: Omit<Page, "total">,
): Promise<{ rows: Row[]; page: Page }> {
  const matches = query as SelectQueryBuilder<Tables, Records, Row>;
  const newest = matches.orderBy("createdAt", "desc").orderBy("seq", "desc");
  const rows = await newest.limit(limit).offset(offset).execute();
  // A first page that is not full has every match, which saves a search its second pass.
  if (offset === 0 && rows.length < limit)
    return { rows, page: { total: rows.length, limit, offset } };
  const { total } = await matches
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  return { rows, page: { total, limit, offset } };
}
