import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql, type SqlBool } from "kysely";
import { uuid } from "../../../core/contract/fields.js";
import { fragmentsOf, searchedWords } from "../../../core/search/terms.js";
import { type Db, isSqlite } from "../database.js";
import { reportsWith } from "./tokens.js";

/** The inbox's order: a tester's reply moves a report up. Indexes have this very expression. */
export const lastHeardOf = sql<string>`coalesce("repliedAt", "createdAt")`;

/** SQLite runs in the server's own thread, so no statement may read many reports. */
const READ_AT_ONCE = 400;

/**
 * The app's indexed reports that hold each word of the query, or have it as their ID, in batches.
 * Those in `alsoIds` match whatever they hold.
 */
export async function* matchingReports(
  db: Db,
  appId: string,
  query: string,
  alsoIds: string[] = [],
) {
  const words = searchedWords(query);
  const ids = [...alsoIds, ...words.filter((word) => uuid().safeParse(word).success)];
  const position = sql.raw(isSqlite(db) ? "instr" : "strpos");
  const holds = (column: string, word: string) =>
    sql<SqlBool>`${position}(${sql.ref(`searchTexts.${column}`)}, ${word}) > 0`;
  const inTitle = sql.join([sql`true`, ...words.map((word) => holds("title", word))], sql` and `);
  const matches = db
    .selectFrom("searchTexts")
    .innerJoin("feedback", "seq", "feedbackSeq")
    .select(["seq", "id", "appId", "kind", "status", "appVersion", "createdAt"])
    .select(lastHeardOf.as("heardAt"))
    .select(sql<number>`cast((${inTitle}) as integer)`.as("inTitle"))
    .where((eb) =>
      eb.or([
        eb.and(
          words.map((word) =>
            eb.or([holds("title", word), holds("body", word), eb("id", "=", word)]),
          ),
        ),
        ...alsoIds.map((id) => eb("id", "=", id)),
      ]),
    );

  const named = db.selectFrom("feedback").select("seq").where("id", "in", ids);
  const seqs = [
    ...new Set([
      ...(ids.length > 0 ? await named.execute() : []).map(({ seq }) => seq),
      ...(await reportsWith(db, appId, [...fragmentsOf(words.join(" "))])),
    ]),
  ];
  for (let at = 0; at < seqs.length; at += READ_AT_ONCE) {
    const rows = await matches
      .where("feedbackSeq", "in", seqs.slice(at, at + READ_AT_ONCE))
      .execute();
    // The app is checked here, since SQLite would rather walk its index than look up the rows.
    yield rows.filter((row) => row.appId === appId);
    await letOthersRun();
  }
}

interface Dated {
  createdAt: string;
  seq: number;
}

export const byNewest = (a: Dated, b: Dated) =>
  a.createdAt === b.createdAt ? b.seq - a.seq : a.createdAt < b.createdAt ? 1 : -1;
