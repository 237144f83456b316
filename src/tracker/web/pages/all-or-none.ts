import type { Db } from "../../store/database.js";
import { callerTracker, type StoreTracker } from "../../store/operations/tracker.js";
import { type ReadAccess, write } from "../../store/write.js";
import type { Visitor } from "../views/visitor.js";

/** Runs several reads and operations in one transaction, with no other write between them. */
export function allOrNone<T>(
  db: Db,
  visitor: Visitor,
  task: (tracker: StoreTracker, reading: ReadAccess) => Promise<T>,
): Promise<T> {
  const access = { db, appId: visitor.app.id, actor: `token:${visitor.token.name}` } as const;
  return write(access, (writing) => task(callerTracker(writing.db, visitor), writing));
}
