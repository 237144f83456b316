// The copy of a remote tracker is an app of our store, whose records have the remote tracker's IDs.
import { randomUUID } from "node:crypto";
import { hasCode, InputError } from "../../core/contract/errors.js";
import { LARGEST_PAGE } from "../../core/contract/inputs.js";
import { readReport } from "../../core/contract/operations/remote-records.js";
import type { Tracker } from "../../core/contract/operations/tracker.js";
import { type App, APP_COLUMNS } from "../store/apps.js";
import { type Db, now } from "../store/database.js";
import { randomSecret } from "../store/secrets.js";

export type Copy = App & { readWholeAt: string };

/** The copy that this key has led to before. */
export function knownCopy(db: Db, key: string): Promise<Copy | undefined> {
  return db
    .selectFrom("remoteTrackers")
    .innerJoin("apps", "apps.id", "appId")
    .select([...APP_COLUMNS, "readWholeAt"])
    .where("key", "=", key)
    .executeTakeFirst();
}

/**
 * A remote tracker's copy, which is made if there is none. A new token is a new key, so a key that
 * has led to no reports yet takes the copy that holds this tracker's records, with its claims and notes.
 */
export async function findCopy(db: Db, remote: Tracker, key: string): Promise<Copy> {
  const known = await knownCopy(db, key);
  const reports = db.selectFrom("feedback").select("id").limit(1);
  if (known && (await reports.where("appId", "=", known.id).executeTakeFirst())) return known;

  const appId =
    (await ownerOf(db, await someIds(remote))) ?? known?.id ?? (await createCopy(db, remote, key));
  await db
    .insertInto("remoteTrackers")
    .values({ key, appId, readWholeAt: "" })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ appId }))
    .execute();
  return (await knownCopy(db, key)) as Copy;
}

/** Its oldest reports and its newest change requests, as far as the token may read them. */
async function someIds(remote: Tracker): Promise<string[]> {
  async function reportIds() {
    const { total } = await remote.listFeedback({ limit: 1 });
    const offset = Math.max(0, total - LARGEST_PAGE);
    const { feedback } = await remote.listFeedback({ limit: LARGEST_PAGE, offset });
    return feedback.flatMap((report) => readReport(report).id ?? []);
  }
  try {
    return await reportIds();
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
    return (await remote.listChangeRequests({})).changeRequests.map(({ id }) => id);
  }
}

async function ownerOf(db: Db, ids: string[]): Promise<string | undefined> {
  if (ids.length === 0) return undefined;
  const holders = (table: "feedback" | "changeRequests") =>
    db.selectFrom(table).select("appId").where("id", "in", ids);
  const owner = await db
    .selectFrom("apps")
    .select(APP_COLUMNS)
    .where("id", "in", holders("feedback").union(holders("changeRequests")))
    .executeTakeFirst();
  if (!owner || owner.follows) return owner?.id;
  throw new InputError(
    `The app "${owner.name}" in this database has the remote tracker's reports as its own. Set database to another file.`,
  );
}

/** It is named after the key, so that processes which start together make one. */
async function createCopy(db: Db, remote: Tracker, key: string): Promise<string> {
  const name = `remote-${key.slice(0, 8)}`;
  const app = { id: randomUUID(), name, formKey: randomSecret(), createdAt: now() };
  const { id } = await db
    .insertInto("apps")
    .values({ ...app, follows: remote.description })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
