// Finding reports and change requests by a version, or by a name of the work.
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { parsePullRequestUrl, pullRequestUrl } from "../../../core/contract/pull-request-url.js";
import { compareVersions, parseVersion, type Version } from "../../../core/fixes/versions.js";
import { fold } from "../../../core/search/terms.js";
import { selectFeedback } from "../reports/feedback.js";
import type { ReadAccess } from "../write.js";

/** The index has the start of each report's version. */
const LONGEST = 100;
const spelling = sql<string>`substr("appVersion", 1, ${sql.lit(LONGEST)})`;

/** Most texts recur, such as a version that a thousand reports name. */
const parsed = new LRUCache<string, { version: Version | undefined }>({
  max: 10_000,
  memoMethod: (text) => ({ version: parseVersion(text) }),
});

/** "2.4.1" is "v2.4.1" and "2.4.1 (310)", but neither "2.4.10" nor "3.0 on iOS 2.4.1". */
export function isVersion(wanted: string, written: string): boolean {
  const [a, b] = [wanted, written].map((text) => parsed.memo(text.slice(0, LONGEST)).version);
  if (!a || !b) return !a && fold(written).trim() === fold(wanted);
  // Most differ in their second number, which is far quicker to see.
  return (
    (a.numbers[1] ?? b.numbers[1]) === (b.numbers[1] ?? a.numbers[1]) && compareVersions(a, b) === 0
  );
}

/** Each text that the app's reports have as their version. */
export async function versionSpellings({ db, appId }: ReadAccess): Promise<string[]> {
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
  return rows.map(({ known }) => known);
}

/** A condition for `feedback`: the report has this version, in any of these spellings. */
export function hasVersion(version: string, spellings: string[]) {
  const found = spellings.filter((known) => isVersion(version, known));
  return found.length > 0 ? sql<boolean>`${spelling} in (${sql.join(found)})` : sql<boolean>`false`;
}

/** How many of the app's reports name each of these versions. */
export async function countByVersion(reading: ReadAccess, versions: string[]): Promise<number[]> {
  const spellings = await versionSpellings(reading);
  const reports = selectFeedback(reading.db, reading.appId)
    .clearSelect()
    .select(sql<number>`count(*)`.as("count"));
  const rows = await Promise.all(
    versions.map((one) => reports.where(hasVersion(one, spellings)).executeTakeFirstOrThrow()),
  );
  return rows.map(({ count }) => count);
}

/** The change requests that a search names: by ID, or by pull request, as `acme/shop#2` or a URL. */
export async function changeRequestsNamed({ db, appId }: ReadAccess, search: string) {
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
