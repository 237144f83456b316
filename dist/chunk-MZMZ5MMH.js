import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  lastPosition
} from "./chunk-43OTB5A6.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/store/webhooks.ts
var missing = () => new Failure(
  "not_found",
  'The app has no webhook with that ID. Take it from "opentester-link webhook list".'
);
async function insertWebhook(db, webhook) {
  const position = await lastPosition({ db, appId: webhook.appId });
  await db.insertInto("webhooks").values({ ...webhook, position, createdAt: now() }).execute();
}
function findWebhook(db, appId, id) {
  const ofApp = db.selectFrom("webhooks").selectAll().where("appId", "=", appId);
  return ofApp.where("id", "=", id).executeTakeFirstOrThrow(missing);
}
async function listWebhooks(db, appId) {
  const count = (state) => db.selectFrom("webhookDeliveries").select((eb) => eb.fn.countAll().as("count")).whereRef("webhookId", "=", db.dynamic.ref("webhooks.id")).where("state", "=", state).as(state);
  const webhooks = await db.selectFrom("webhooks").select(["id", "name", "format", "events", "createdAt", count("pending"), count("failed")]).where("appId", "=", appId).orderBy("createdAt").execute();
  return webhooks.map((webhook) => ({
    ...webhook,
    events: webhook.events.split(" "),
    pending: Number(webhook.pending),
    failed: Number(webhook.failed)
  }));
}
async function removeWebhook(db, appId, id) {
  const query = db.deleteFrom("webhooks").where("appId", "=", appId).where("id", "=", id);
  await query.returning("id").executeTakeFirstOrThrow(missing);
}
function webhooksBehind(db) {
  return db.selectFrom("webhooks").innerJoin("apps", "apps.id", "webhooks.appId").select(["webhooks.id", "appId", "apps.name as app", "events", "position"]).where(
    "position",
    "<",
    (eb) => eb.selectFrom("history").select((inner) => inner.fn.max("history.position").as("last")).whereRef("history.appId", "=", "webhooks.appId")
  ).execute();
}

export {
  insertWebhook,
  findWebhook,
  listWebhooks,
  removeWebhook,
  webhooksBehind
};
