// Conditions that the inbox and the list of change requests share.
import { sql } from "kysely";
import { parsePullRequestUrl, pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import { fold } from "../../../core/search/terms.js";
import type { Reading } from "../write.js";

const numbersIn = (text: string): string[] => fold(text).match(/\d+(?:\.\d+)*/g) ?? [];

/** "2.4.1" is "v2.4.1" and "2.4.1 (310)", but neither "2.4.10" nor "3.0 on iOS 2.4.1". */
export function isVersion(wanted: string, written: string): boolean {
  const [asked, found] = [numbersIn(wanted), numbersIn(written)];
  if (asked.length === 0) return fold(written).trim() === fold(wanted);
  return asked.every((number, at) => number === found[at]);
}

/** As the index has it. */
const spelling = sql<string>`substr("appVersion", 1, 100)`;

/** A condition for `feedback`: the report has this version, in any of its spellings. */
export async function hasVersion({ db, appId }: Reading, version: string) {
  const first = db
    .selectFrom("feedback")
    .select(spelling.as("next"))
    .where("appId", "=", appId)
    .orderBy(spelling)
    .limit(1);
  // This steps through the index from one spelling to the next. DISTINCT would read every report.
  const { rows } = await sql<{ known: string }>`
    with recursive spellings (known) as (
      select ${first}
      union all
      select ${first.where(spelling, ">", sql<string>`known`)} from spellings where known is not null
    ) select known from spellings where known is not null
  `.execute(db);
  const found = rows.map(({ known }) => known).filter((known) => isVersion(version, known));
  return found.length > 0 ? sql<boolean>`${spelling} in (${sql.join(found)})` : sql<boolean>`false`;
}

/** The change requests that a search names: by ID, or by pull request, as `acme/shop#2` or a URL. */
export async function changeRequestsNamed({ db, appId }: Reading, search: string) {
  const name = search.toLowerCase();
  const pull = parsePullRequestUrl(name.replace(/^([^/]+\/[^/]+)#/, "https://github.com/$1/pull/"));
  const found = await db
    .selectFrom("changeRequests")
    .select(["id", "appId"])
    .where(
      pull ? "pullRequestUrl" : "id",
      "=",
      pull ? pullRequestUrl(pull) : (name.split(/[\s/]/).at(-1) ?? ""),
    )
    .execute();
  return found.filter((one) => one.appId === appId).map(({ id }) => id);
}
