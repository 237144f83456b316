import type { Warning } from "../../../core/context/retrieval.js";
import { jsonBytes } from "../../../core/context/size.js";
import { shorten } from "../../../core/text/escape.js";
import type { Db } from "../database.js";
import { selectGroups } from "./duplicates.js";

const NOTES_LEFT_OUT: Warning = {
  source: "notes",
  error: "too_large: Some notes are cut or left out. Read a report's notes with get_full_text.",
};

/**
 * The notes on these reports and on the rest of their groups, oldest first. `issueId` is the report
 * that a note was written on. Their texts are read one by one, since together they have no limit.
 */
export async function groupNotes(db: Db, ids: string[]) {
  if (ids.length === 0) return [];
  return db
    .selectFrom("notes")
    .innerJoin(selectGroups(db, ids), "memberId", "notes.feedbackId")
    .select(["seq", "reportId", "feedbackId as issueId", "author", "createdAt"])
    .orderBy("seq")
    .execute();
}

export async function noteText(db: Db, seq: number): Promise<string> {
  const query = db.selectFrom("notes").select("text").where("seq", "=", seq);
  return (await query.executeTakeFirstOrThrow()).text;
}

interface Room {
  bytes: number;
  /** Of one note, in characters. */
  longest: number;
}

/** The newest of these notes that fit, oldest first, and a warning if that is not all of them. */
export async function newestNotes(
  db: Db,
  all: Awaited<ReturnType<typeof groupNotes>>,
  { bytes, longest }: Room,
) {
  const notes = [];
  let isWhole = true;
  // Reports of one group bring the same notes.
  const distinct = new Map(all.map((note) => [note.seq, note]));
  for (const { seq, issueId, author, createdAt } of [...distinct.values()].reverse()) {
    const text = await noteText(db, seq);
    const note = { issueId, author, text: shorten(text, longest), createdAt };
    bytes -= jsonBytes(note) + 1;
    isWhole &&= bytes >= 0 && note.text === text;
    if (bytes < 0) break;
    notes.unshift(note);
  }
  return { notes, warnings: isWhole ? [] : [NOTES_LEFT_OUT] };
}
