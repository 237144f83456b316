import { sql } from "kysely";
import type { Stage } from "../../../core/contract/records.js";
import { isSqlite } from "../database.js";
import { selectChangeRequests } from "../reports/change-requests.js";
import type { ReadAccess } from "../write.js";
import { changeRequestsNamed, isVersion } from "./filters.js";

export interface ChangeRequestFilter {
  stage?: Stage | undefined;
  /** The version that it was released in. */
  version?: string | undefined;
  search?: string | undefined;
}

/** Change requests are far fewer than reports, so a search reads their texts and has no index. */
export async function filterChangeRequests(reading: ReadAccess, filter: ChangeRequestFilter) {
  const { stage, version, search } = filter;
  let query = selectChangeRequests(reading);
  if (stage) query = query.where("stage", "=", stage);
  if (version) {
    query = query.where("stage", "=", "released");
    const all = await query.clearSelect().select("releasedIn").distinct().execute();
    const names = all
      .map(({ releasedIn }) => releasedIn ?? "")
      .filter((name) => isVersion(version, name));
    query = query.where((eb) => eb.or(names.map((name) => eb("releasedIn", "=", name))));
  }
  const named = search ? await changeRequestsNamed(reading, search) : [];
  if (named.length > 0) return query.where("id", "in", named);
  const position = sql.raw(isSqlite(reading.db) ? "instr" : "strpos");
  const text = sql`lower(title || ' ' || instructions || ' ' || "acceptanceCriteria")`;
  for (const word of search?.match(/\S+/g) ?? []) {
    query = query.where(sql<boolean>`${position}(${text}, lower(${word})) > 0`);
  }
  return query;
}
