import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  randomSecret
} from "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  integer,
  isBlank,
  text
} from "./chunk-OPVZSNON.js";
import {
  object,
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/access/apps.ts
import { randomUUID } from "node:crypto";
var DEFAULT_APP = "default";
var APP_COLUMNS = ["id", "name", "createdAt", "follows"];
var appInput = object({
  app: string().regex(/^[a-z\d][\w.-]{0,63}$/i, "must be 1-64 letters, digits, '.', '_' or '-'")
});
function insertApp(db, name) {
  return db.insertInto("apps").values({ id: randomUUID(), name, formKey: randomSecret(), createdAt: now() }).onConflict((conflict) => conflict.column("name").doNothing()).returning(APP_COLUMNS).executeTakeFirst();
}
async function createApp(db, name) {
  const app = await insertApp(db, parseInput(appInput, { app: name }).app);
  if (app) return app;
  throw new Failure("conflict", `An app named ${name} exists already. Choose another name.`);
}
async function findApp(db, name) {
  parseInput(appInput, { app: name });
  const query = db.selectFrom("apps").select(APP_COLUMNS).where("name", "=", name);
  const app = await query.executeTakeFirst();
  if (app) return app;
  if (name === DEFAULT_APP) return await insertApp(db, name) ?? query.executeTakeFirstOrThrow();
  throw new Failure(
    "not_found",
    `There is no app named ${name}. See "opentester-link app list", or run "opentester-link app create ${name}".`
  );
}
function listApps(db) {
  return db.selectFrom("apps").select(APP_COLUMNS).orderBy("name").execute();
}
async function isShared(db) {
  const apps = await db.selectFrom("apps").select("id").where(
    (eb) => eb("follows", "is", null).or("id", "in", db.selectFrom("tokens").select("appId"))
  ).execute();
  return apps.length > 1;
}
var appOptionsInput = strictObject({
  displayName: text(80, string().trim()).transform((name) => isBlank(name) ? null : name).optional(),
  screenshotMb: integer(0, 1e6).optional()
});
function appOptions(db, appId) {
  const query = db.selectFrom("apps").select(["displayName", "screenshotMb"]);
  return query.where("id", "=", appId).executeTakeFirstOrThrow();
}
async function updateApp(db, appId, input) {
  const options = parseInput(appOptionsInput, input);
  await db.updateTable("apps").set(options).where("id", "=", appId).execute();
}

export {
  DEFAULT_APP,
  APP_COLUMNS,
  createApp,
  findApp,
  listApps,
  isShared,
  appOptionsInput,
  appOptions,
  updateApp
};
