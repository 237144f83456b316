import { type Db, now } from "../database.js";
import type { Note } from "../tables.js";

export type NewNote = Omit<Note, "createdAt"> & { feedbackId: string; createdAt?: string };

/** Call this in the transaction of a write, on reports that are known to be the app's. */
export async function addNotes(db: Db, notes: NewNote[]): Promise<void> {
  if (notes.length === 0) return;
  const rows = notes.map((note) => ({ ...note, createdAt: note.createdAt ?? now() }));
  await db.insertInto("notes").values(rows).execute();
}

/** A report's notes, oldest first. */
export function notesOn(db: Db, feedbackId: string): Promise<Note[]> {
  return db
    .selectFrom("notes")
    .select(["author", "text", "createdAt"])
    .where("feedbackId", "=", feedbackId)
    .orderBy("seq")
    .execute();
}
