// The inverted index, from a token to the reports that have it: FTS5 on SQLite, GIN on PostgreSQL.
import { sql } from "kysely";
import { type Db, isSqlite } from "../database.js";

/** Each report has its app's token, so that a look-up stays within the app. */
const appToken = (appId: string) => `app${appId.replaceAll("-", "")}`;

/** Tokens hold only letters, digits and full stops, so a space can part them. */
const stored = (db: Db, appId: string, tokens: string[]) => {
  const text = [appToken(appId), ...tokens].join(" ");
  return isSqlite(db) ? sql<string>`${text}` : sql<string>`string_to_array(${text}, ' ')`;
};

export async function replaceTokens(
  db: Db,
  reports: { seq: number; appId: string; tokens: string[] }[],
): Promise<void> {
  const rows = reports.map(({ seq, appId, tokens }) => ({
    rowid: seq,
    tokens: stored(db, appId, tokens),
  }));
  const seqs = reports.map(({ seq }) => seq);
  await db.deleteFrom("searchTokens").where("rowid", "in", seqs).execute();
  await db.insertInto("searchTokens").values(rows).execute();
}

/** The `seq` of each of the app's reports that has all these tokens, newest first. */
export async function reportsWith(db: Db, appId: string, tokens: string[]) {
  const quoted = [appToken(appId), ...tokens].map((token) => `"${token}"`);
  const hasAll = isSqlite(db)
    ? sql<boolean>`"searchTokens" match ${quoted.join(" ")}`
    : sql<boolean>`tokens @> ${stored(db, appId, tokens)}`;
  // One value is read far sooner than a row for each report.
  const { seqs } = await db
    .selectFrom("searchTokens")
    .select(sql<string | null>`string_agg(cast(rowid as text), ',')`.as("seqs"))
    .where(hasAll)
    .executeTakeFirstOrThrow();
  return (JSON.parse(`[${seqs ?? ""}]`) as number[]).sort((a, b) => b - a);
}
