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

/** Every way in which the app's reports spell this version. */
export async function spellingsOf({ db, appId }: Reading, version: string): Promise<string[]> {
  const first = db
    .selectFrom("feedback")
    .select("appVersion")
    .where("appId", "=", appId)
    .orderBy("appVersion")
    .limit(1);
  // This steps through the index from one spelling to the next. DISTINCT would read every report.
  const { rows } = await sql<{ spelling: string }>`
    with recursive known (spelling) as (
      select ${first}
      union all
      select ${first.where("appVersion", ">", sql<string>`spelling`)} from known where spelling is not null
    ) select spelling from known where spelling is not null
  `.execute(db);
  return rows.map(({ spelling }) => spelling).filter((spelling) => isVersion(version, spelling));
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
