import { setImmediate as letOthersRun } from "node:timers/promises";
import { sql } from "kysely";
import { Failure } from "../../../core/contract/errors.js";
import { BODY_FIELDS } from "../../../core/contract/records.js";
import { countTerms } from "../../../core/search/rank.js";
import {
  fold,
  fragmentsOf,
  reportText,
  type Searched,
  termsOf,
} from "../../../core/search/terms.js";
import { type Db, isSqlite } from "../database.js";
import { outsidePendingImport } from "../visible.js";
import { replaceTokens } from "./tokens.js";

/** One transaction indexes no more than this, so that other writers wait only a moment. */
const MOST_REPORTS = 500;
const MOST_CHARACTERS = 150_000;
const LONGEST_WAIT_MS = 45_000;
const POSTGRES_LOCK = 7_162_534_917;

/** The row of `searchTerms` that counts all of an app's reports. */
export const EVERY_REPORT = "";

/** The batch that this process is indexing. Callers share it, rather than repeat it. */
const underWay = new WeakMap<Db, Promise<void>>();

/** An unfinished import's reports are not indexed, so no search finds them or waits for them. */
const selectPending = (db: Db) =>
  db.selectFrom("searchPending").where(outsidePendingImport('"feedbackSeq"'));

/** Indexes what was added or changed before this call, until `signal` aborts. True if it is done. */
export async function updateIndex(db: Db, signal?: AbortSignal): Promise<boolean> {
  const pending = selectPending(db).select("seq").limit(1);
  const last = await pending.orderBy("seq", "desc").executeTakeFirst();
  while (last && (await pending.where("seq", "<=", last.seq).executeTakeFirst())) {
    if (signal?.aborted) return false;
    const batch = underWay.get(db) ?? indexBatch(db).finally(() => underWay.delete(db));
    underWay.set(db, batch);
    await batch;
    await letOthersRun();
  }
  return true;
}

/** A search of half an index would pass for a whole one, so it waits, and then refuses. */
export async function requireIndex(db: Db): Promise<void> {
  if (await updateIndex(db, AbortSignal.timeout(LONGEST_WAIT_MS))) return;
  const message = "Many new reports are still being indexed for search. Try again in a minute.";
  throw new Failure("unavailable", message);
}

async function indexBatch(db: Db): Promise<void> {
  const pending = await oldestPending(db);
  if (pending.length === 0) return;
  const seqs = pending.map(({ feedbackSeq }) => feedbackSeq);
  const rows = await db
    .selectFrom("feedback")
    .select(["seq", "appId", "title", ...BODY_FIELDS])
    .where("seq", "in", seqs)
    .orderBy("seq")
    .execute();
  const replies = await db
    .selectFrom("testerReplies")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .select(["feedback.seq", "text"])
    .where("feedback.seq", "in", seqs)
    .execute();
  // The slow part is done before the transaction, which other writers wait for.
  const entries = rows.map((row) =>
    entryOf(
      row,
      replies.filter(({ seq }) => seq === row.seq),
    ),
  );
  await db.transaction().execute(async (tx) => {
    if (!isSqlite(tx)) await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    const taken = await tx
      .deleteFrom("searchPending")
      .where(
        "seq",
        "in",
        pending.map(({ seq }) => seq),
      )
      .returning("feedbackSeq")
      .execute();
    // Another process may have indexed some of them meanwhile, and from a newer text.
    const ours = new Set(taken.map(({ feedbackSeq }) => feedbackSeq));
    await save(
      tx,
      entries.filter(({ seq }) => ours.has(seq)),
    );
  });
}

async function oldestPending(db: Db) {
  const lengths = BODY_FIELDS.map((field) => sql`length(${sql.ref(field)})`);
  const length = db
    .selectFrom("feedback")
    .select(sql<number>`${sql.join(lengths, sql` + `)}`.as("length"))
    .where("feedback.seq", "=", sql<number>`"feedbackSeq"`);
  const oldest = await selectPending(db)
    .select(["seq", "feedbackSeq", length.as("length")])
    .orderBy("seq")
    .limit(MOST_REPORTS)
    .execute();
  let characters = 0;
  return oldest.filter(
    ({ length }, at) => (characters += length ?? 0) <= MOST_CHARACTERS || at === 0,
  );
}

/** A search finds a report by its tester's replies too. They do not make it similar to another. */
function entryOf(report: Searched & { seq: number; appId: string }, replies: { text: string }[]) {
  const text = reportText(report);
  const body = fold([text.body, ...replies.map((reply) => reply.text)].join("\n"));
  const [title, terms] = [fold(text.title), termsOf(text)];
  const tokens = fragmentsOf(`${title} ${body}`);
  for (const term of terms.keys()) tokens.add(term);
  return { seq: report.seq, appId: report.appId, title, body, terms, tokens: [...tokens] };
}

async function save(db: Db, entries: ReturnType<typeof entryOf>[]): Promise<void> {
  if (entries.length === 0) return;
  await replaceTokens(db, entries);
  const replaced = await db
    .deleteFrom("searchTexts")
    .where(
      "feedbackSeq",
      "in",
      entries.map(({ seq }) => seq),
    )
    .returning("feedbackSeq")
    .execute();
  const texts = entries.map(({ seq, title, body }) => ({ feedbackSeq: seq, title, body }));
  await db.insertInto("searchTexts").values(texts).execute();

  // The counts only weigh terms, so a report that is edited stays counted as it first was.
  const added = entries.filter(({ seq }) => !replaced.some((row) => row.feedbackSeq === seq));
  for (const appId of new Set(added.map((entry) => entry.appId))) {
    const { reports, holding } = countTerms(added.filter((entry) => entry.appId === appId));
    await addCounts(db, appId, holding.set(EVERY_REPORT, reports));
  }
}

async function addCounts(db: Db, appId: string, counts: Map<string, number>) {
  // As JSON, since there may be more terms than a statement may have parameters.
  const json = JSON.stringify(Object.fromEntries(counts));
  const each = isSqlite(db) ? sql`json_each(${json})` : sql`json_each_text(${json})`;
  await db
    .insertInto("searchTerms")
    .columns(["appId", "term", "reports"])
    .expression(sql`select ${appId}, key, cast(value as integer) from ${each} where true`)
    .onConflict((conflict) =>
      conflict.columns(["appId", "term"]).doUpdateSet({
        reports: sql`"searchTerms".reports + excluded.reports`,
      }),
    )
    .execute();
}
