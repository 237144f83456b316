// The copy of a remote tracker is an app of our store, whose records have the remote tracker's IDs.
import { createHash, randomUUID } from "node:crypto";
import { InputError } from "../../core/contract/errors.js";
import { LARGEST_PAGE } from "../../core/contract/inputs.js";
import { readReport } from "../../core/contract/operations/remote-records.js";
import type { Tracker } from "../../core/contract/operations/tracker.js";
import type { RemoteTarget } from "../../runtime/settings/remote-target.js";
import { type App, APP_COLUMNS } from "../store/access/apps.js";
import { type Db, now } from "../store/database.js";
import { randomSecret } from "../store/secrets.js";

export type Copy = App & { readWholeAt: string };

export function keyOf(target: RemoteTarget): string {
  const parts =
    "url" in target
      ? [target.url, target.token]
      : [target.command, Object.entries(target.env).sort()];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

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
 * has led to no reports yet takes the copy that holds this tracker's reports, with its claims and notes.
 */
export async function findCopy(db: Db, remote: Tracker, key: string): Promise<Copy> {
  const known = await knownCopy(db, key);
  const reports = db.selectFrom("feedback").select("id").limit(1);
  if (known && (await reports.where("appId", "=", known.id).executeTakeFirst())) return known;

  const appId = (await ownerOf(db, remote)) ?? known?.id ?? (await createCopy(db, remote, key));
  await db
    .insertInto("remoteTrackers")
    .values({ key, appId, readWholeAt: "" })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ appId }))
    .execute();
  return (await knownCopy(db, key)) as Copy;
}

/** The copy that has the remote tracker's oldest reports. It fails unless the token may read both lists. */
async function ownerOf(db: Db, remote: Tracker): Promise<string | undefined> {
  const [{ total }] = await Promise.all([
    remote.listFeedback({ limit: 1 }),
    remote.listChangeRequests({ limit: 1 }),
  ]);
  const offset = Math.max(0, total - LARGEST_PAGE);
  const { feedback } = await remote.listFeedback({ limit: LARGEST_PAGE, offset });
  const ids = feedback.flatMap((report) => readReport(report).id ?? []);
  if (ids.length === 0) return undefined;
  const owner = await db
    .selectFrom("apps")
    .select(APP_COLUMNS)
    .where("id", "in", db.selectFrom("feedback").select("appId").where("id", "in", ids))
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
