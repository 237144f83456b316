import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  randomSecret
} from "./chunk-OOGTP34F.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  Failure,
  integer,
  isBlank,
  object,
  parseInput,
  strictObject,
  string,
  text
} from "./chunk-XC4ZPBWL.js";

// src/store/apps.ts
import { randomUUID } from "node:crypto";
var DEFAULT_APP = "default";
var COLUMNS = ["id", "name", "createdAt"];
var appInput = object({
  app: string().regex(/^[a-z\d][\w.-]{0,63}$/i, "must be 1-64 letters, digits, '.', '_' or '-'")
});
function insertApp(db, name) {
  return db.insertInto("apps").values({ id: randomUUID(), name, formKey: randomSecret(), createdAt: now() }).onConflict((conflict) => conflict.column("name").doNothing()).returning(COLUMNS).executeTakeFirst();
}
async function createApp(db, name) {
  const app = await insertApp(db, parseInput(appInput, { app: name }).app);
  if (app) return app;
  throw new Failure("conflict", `An app named ${name} exists already. Choose another name.`);
}
async function findApp(db, name) {
  parseInput(appInput, { app: name });
  const query = db.selectFrom("apps").select(COLUMNS).where("name", "=", name);
  const app = await query.executeTakeFirst();
  if (app) return app;
  if (name === DEFAULT_APP) return await insertApp(db, name) ?? query.executeTakeFirstOrThrow();
  throw new Failure(
    "not_found",
    `There is no app named ${name}. See "opentester-link app list", or run "opentester-link app create ${name}".`
  );
}
function listApps(db) {
  return db.selectFrom("apps").select(COLUMNS).orderBy("name").execute();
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
  createApp,
  findApp,
  listApps,
  appOptionsInput,
  appOptions,
  updateApp
};
