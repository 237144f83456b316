import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isSqlite,
  now
} from "./chunk-BBR6F2ME.js";
import {
  hasScope
} from "./chunk-XC4ZPBWL.js";

// src/store/write.ts
var may = ({ scopes }, scope) => !scopes || hasScope(scopes, scope);
function write({ db, appId, actor, scopes }, task) {
  async function run(tx) {
    if (!isSqlite(tx)) {
      await tx.selectFrom("apps").select("id").where("id", "=", appId).forNoKeyUpdate().execute();
    }
    return task({ db: tx, appId, actor, scopes, time: now() });
  }
  return db.isTransaction ? run(db) : db.transaction().execute(run);
}

// src/store/notes.ts
async function addNotes(db, notes) {
  if (notes.length === 0) return;
  const rows = notes.map((note) => ({ ...note, createdAt: note.createdAt ?? now() }));
  await db.insertInto("notes").values(rows).execute();
}
function notesOn(db, feedbackId) {
  return db.selectFrom("notes").select(["author", "text", "createdAt"]).where("feedbackId", "=", feedbackId).orderBy("seq").execute();
}

export {
  may,
  write,
  addNotes,
  notesOn
};
