import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isShared
} from "./chunk-6UKX2MYP.js";
import {
  inPassing
} from "./chunk-F2VIDNB7.js";
import {
  SCOPES,
  hasScope
} from "./chunk-QNH6O5IC.js";
import {
  hashSecret,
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
  requiredText,
  uuid
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  object,
  strictObject
} from "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/access/tokens.ts
import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
var DAY_MS = 864e5;
var COLUMNS = [
  "id",
  "name",
  "scopes",
  "createdAt",
  "expiresAt",
  "revokedAt",
  "prefix",
  "lastUsedAt",
  "clientId",
  "githubUserId"
];
var PREFIX_LENGTH = 10;
var noted = new LRUCache({ max: 1e4, ttl: 6e4 });
var tokenInput = strictObject({
  name: requiredText(100),
  scopes: array(_enum(SCOPES)).min(1, "must name at least one scope"),
  expiresInDays: integer(1, 3650).optional()
});
var toInfo = ({ clientId, githubUserId, ...row }) => ({
  ...row,
  kind: clientId ? "grant" : githubUserId ? "person" : "token",
  scopes: row.scopes.split(" ")
});
async function createToken(db, appId, input, id = randomUUID()) {
  const { name, scopes, expiresInDays } = parseInput(tokenInput, input);
  const token = `otl_${randomSecret()}`;
  const row = await db.insertInto("tokens").values({
    id,
    appId,
    name,
    hash: hashSecret(token),
    prefix: token.slice(0, PREFIX_LENGTH),
    scopes: [...new Set(scopes)].join(" "),
    createdAt: now(),
    expiresAt: expiresInDays ? new Date(Date.now() + expiresInDays * DAY_MS).toISOString() : null
  }).returning(COLUMNS).executeTakeFirstOrThrow();
  return { token, ...toInfo(row) };
}
async function createSecretless(db, fields) {
  const id = randomUUID();
  const row = { ...fields, id, hash: `none:${id}`, createdAt: now() };
  await db.insertInto("tokens").values(row).execute();
  return id;
}
async function listTokens(db, appId) {
  const query = db.selectFrom("tokens").select(COLUMNS).where("appId", "=", appId);
  return (await query.orderBy("createdAt", "desc").orderBy("id").execute()).map(toInfo);
}
async function revokeToken(db, appId, tokenId) {
  const { id } = parseInput(object({ id: uuid() }), { id: tokenId });
  const rows = await db.updateTable("tokens").set((eb) => ({ revokedAt: eb.fn.coalesce("revokedAt", eb.val(now())) })).where("appId", "=", appId).where((eb) => eb("id", "=", id).or("parentId", "=", id)).returning(COLUMNS).execute();
  const row = rows.find((one) => one.id === id);
  if (row) return toInfo(row);
  throw new Failure("not_found", `This app has no token ${id}. Take the ID from the token list.`);
}
function tokenState({ revokedAt, expiresAt }) {
  if (revokedAt) return "revoked";
  return expiresAt && expiresAt <= now() ? "expired" : "active";
}
var isLiveAdmin = (token) => token.scopes.includes("admin") && tokenState(token) === "active";
var OPERATOR_SCOPES = ["backlog:read", "pull-requests:write"];
async function toolScopes(db, { token }) {
  const isLimited = token.scopes.includes("admin") && await isShared(db);
  return SCOPES.filter(
    (scope) => isLimited && OPERATOR_SCOPES.includes(scope) ? token.scopes.includes(scope) : hasScope(token.scopes, scope) && scope !== "admin" && scope !== "feedback:submit"
  );
}
var bearerOf = (header) => /^Bearer +(\S+)$/i.exec(header ?? "")?.[1];
function authenticateBearer(db, header) {
  const secret = bearerOf(header);
  if (secret) return authenticate(db, secret);
  return Promise.reject(unauthorized('No "Authorization: Bearer" token was sent'));
}
function authenticate(db, secret) {
  return findCaller(db, "hash", hashSecret(secret));
}
async function findCaller(db, key, value) {
  const row = await db.selectFrom("tokens").innerJoin("apps", "apps.id", "tokens.appId").select(COLUMNS.map((column) => `tokens.${column}`)).select(["appId", "apps.name as appName", "apps.createdAt as appCreatedAt", "follows"]).where(`tokens.${key}`, "=", value).executeTakeFirst();
  if (!row) throw unauthorized("The token is not known here");
  const { appId, appName, appCreatedAt, follows, ...columns } = row;
  const token = toInfo(columns);
  const state = tokenState(token);
  if (state !== "active") throw unauthorized(`The token is ${state}`);
  await noteUse(db, token.id);
  return { app: { id: appId, name: appName, createdAt: appCreatedAt, follows }, token };
}
async function noteUse(db, id) {
  if (noted.has(id)) return;
  noted.set(id, true);
  const update = db.updateTable("tokens").set({ lastUsedAt: now() }).where("id", "=", id);
  await inPassing(update.execute());
}
function unauthorized(cause) {
  return new Failure("unauthorized", `${cause}. Make one with "opentester-link token create".`);
}

export {
  tokenInput,
  createToken,
  createSecretless,
  listTokens,
  revokeToken,
  tokenState,
  isLiveAdmin,
  OPERATOR_SCOPES,
  toolScopes,
  bearerOf,
  authenticateBearer,
  authenticate,
  findCaller
};
