import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readReport
} from "./chunk-3KU5OB7O.js";
import {
  APP_COLUMNS
} from "./chunk-6UKX2MYP.js";
import {
  randomSecret
} from "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  LARGEST_PAGE
} from "./chunk-YJNHLCEU.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/tracker/follow/copy.ts
import { createHash, randomUUID } from "node:crypto";
function keyOf(target) {
  const parts = "url" in target ? [target.url, target.token] : [target.command, Object.entries(target.env).sort()];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}
function knownCopy(db, key) {
  return db.selectFrom("remoteTrackers").innerJoin("apps", "apps.id", "appId").select([...APP_COLUMNS, "readWholeAt"]).where("key", "=", key).executeTakeFirst();
}
async function findCopy(db, remote, key) {
  const known = await knownCopy(db, key);
  const reports = db.selectFrom("feedback").select("id").limit(1);
  if (known && await reports.where("appId", "=", known.id).executeTakeFirst()) return known;
  const appId = await ownerOf(db, remote) ?? known?.id ?? await createCopy(db, remote, key);
  await db.insertInto("remoteTrackers").values({ key, appId, readWholeAt: "" }).onConflict((conflict) => conflict.column("key").doUpdateSet({ appId })).execute();
  return await knownCopy(db, key);
}
async function ownerOf(db, remote) {
  const [{ total }] = await Promise.all([
    remote.listFeedback({ limit: 1 }),
    remote.listChangeRequests({ limit: 1 })
  ]);
  const offset = Math.max(0, total - LARGEST_PAGE);
  const { feedback } = await remote.listFeedback({ limit: LARGEST_PAGE, offset });
  const ids = feedback.flatMap((report) => readReport(report).id ?? []);
  if (ids.length === 0) return void 0;
  const owner = await db.selectFrom("apps").select(APP_COLUMNS).where("id", "in", db.selectFrom("feedback").select("appId").where("id", "in", ids)).executeTakeFirst();
  if (!owner || owner.follows) return owner?.id;
  throw new InputError(
    `The app "${owner.name}" in this database has the remote tracker's reports as its own. Set database to another file.`
  );
}
async function createCopy(db, remote, key) {
  const name = `remote-${key.slice(0, 8)}`;
  const app = { id: randomUUID(), name, formKey: randomSecret(), createdAt: now() };
  const { id } = await db.insertInto("apps").values({ ...app, follows: remote.description }).onConflict((conflict) => conflict.column("name").doUpdateSet({ name })).returning("id").executeTakeFirstOrThrow();
  return id;
}

export {
  keyOf,
  knownCopy,
  findCopy
};
