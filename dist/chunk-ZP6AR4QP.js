import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  authenticateBearer,
  bearerOf,
  createSecretless,
  findCaller,
  revokeToken,
  toolScopes
} from "./chunk-K5ZOBSXK.js";
import {
  paths
} from "./chunk-5JUVSCIR.js";
import {
  findBinding
} from "./chunk-LYJK657U.js";
import {
  TOKEN_PRESETS,
  hasScope
} from "./chunk-QNH6O5IC.js";
import {
  hashSecret
} from "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/access/grants.ts
var ACCESS_TOKEN_PREFIX = "otla_";
var CODE_SECONDS = 600;
var IDLE_SECONDS = 30 * 86400;
var inSeconds = (seconds) => new Date(Date.now() + seconds * 1e3).toISOString();
async function createGrant(db, { app, token }, client, scopes) {
  const ownSession = db.selectFrom("sessions").select("id").where("ownsToken", "=", 1);
  const isOwner = await ownSession.where("tokenId", "=", token.id).executeTakeFirst();
  return createSecretless(db, {
    appId: app.id,
    name: `${token.name} via ${client.name}`,
    scopes: scopes.join(" "),
    clientId: client.id,
    parentId: isOwner ? null : token.id,
    expiresAt: inSeconds(CODE_SECONDS)
  });
}
async function findGrant(db, id) {
  const grant = await findCaller(db, "id", id);
  const row = db.selectFrom("tokens").select("parentId").where("id", "=", id);
  const { parentId } = await row.executeTakeFirstOrThrow();
  if (!parentId) return { grant };
  const person = await findCaller(db, "id", parentId);
  grant.token.scopes = grant.token.scopes.filter((scope) => hasScope(person.token.scopes, scope));
  return { grant, person };
}
async function renewGrant(db, id) {
  const { person } = await findGrant(db, id);
  const idle = inSeconds(IDLE_SECONDS);
  const [expiresAt] = [idle, person?.token.expiresAt ?? idle].sort();
  await db.updateTable("tokens").set({ expiresAt }).where("id", "=", id).execute();
}
async function grantOfAccessToken(db, secret, resource) {
  const issued = await db.selectFrom("oauthAccessToken").select("userId").where("token", "=", hashSecret(secret)).where("resources", "=", JSON.stringify([resource])).where("expiresAt", ">", now()).where("revoked", "is", null).executeTakeFirst();
  if (issued) return findGrant(db, issued.userId);
  const message = "The access token has ended, or is for another server. Connect again.";
  throw new Failure("unauthorized", message);
}
var findClient = (db, clientId) => db.selectFrom("oauthClient").select("name").where("clientId", "=", clientId).executeTakeFirst();
async function pruneOAuth(db) {
  const expiring = [
    "oauthAccessToken",
    "oauthRefreshToken",
    "oauthCode",
    "oauthClientAssertion"
  ];
  for (const table of expiring) await db.deleteFrom(table).where("expiresAt", "<", now()).execute();
  const approved = db.selectFrom("tokens").select("clientId").where("clientId", "is not", null);
  await db.deleteFrom("oauthClient").where("createdAt", "<", inSeconds(-86400)).where("clientId", "not in", approved.$castTo()).execute();
}

// src/tracker/store/access/people.ts
var RECHECK_MS = 30 * 6e4;
var MOST_KEPT = 10;
var TRIAGE = TOKEN_PRESETS.action.join(" ");
async function appOf(db, repository) {
  const binding = await findBinding(db, repository);
  return binding?.tracker === null ? binding.appId : void 0;
}
var rowsOf = (db, userId) => db.selectFrom("tokens").select(["id", "appId", "scopes"]).where("githubUserId", "=", userId).where("revokedAt", "is", null).orderBy("createdAt").execute();
async function admit(db, user) {
  const byApp = /* @__PURE__ */ new Map();
  for (const repository of user.repositories) {
    const appId = await appOf(db, repository);
    if (appId) byApp.set(appId, [...byApp.get(appId) ?? [], repository]);
  }
  const earlier = await rowsOf(db, user.id);
  const ids = [];
  for (const [appId, writable] of byApp) {
    const owned = writable.filter(({ isAdmin }) => isAdmin);
    const fields = {
      name: `@${user.login}`,
      scopes: owned.length > 0 ? "admin" : TRIAGE,
      repositories: JSON.stringify((owned.length > 0 ? owned : writable).slice(0, MOST_KEPT)),
      checkedAt: now()
    };
    const row = earlier.find((one) => one.appId === appId);
    if (row) await db.updateTable("tokens").set(fields).where("id", "=", row.id).execute();
    ids.push(row?.id ?? await createSecretless(db, { ...fields, appId, githubUserId: user.id }));
  }
  for (const { id, appId } of earlier) if (!ids.includes(id)) await revokeToken(db, appId, id);
  return ids;
}
async function isStillAllowed(db, { app, token }, recheck) {
  if (token.kind !== "person") return true;
  const { githubUserId, repositories, checkedAt } = await db.selectFrom("tokens").select(["githubUserId", "repositories", "checkedAt"]).where("id", "=", token.id).$narrowType().executeTakeFirstOrThrow();
  if (Date.now() - Date.parse(checkedAt) < RECHECK_MS) return true;
  for (const kept of JSON.parse(repositories)) {
    const live = await recheck(githubUserId, kept);
    if (!live || kept.isAdmin && !live.isAdmin || await appOf(db, live) !== app.id) continue;
    await db.updateTable("tokens").set({ checkedAt: now() }).where("id", "=", token.id).execute();
    return true;
  }
  await revokeToken(db, app.id, token.id);
  return false;
}
async function inEachApp(db, caller) {
  const own = db.selectFrom("tokens").select("githubUserId").where("id", "=", caller.token.id);
  const { githubUserId } = await own.executeTakeFirstOrThrow();
  if (githubUserId === null) return [caller];
  return Promise.all((await rowsOf(db, githubUserId)).map(({ id }) => findCaller(db, "id", id)));
}

// src/tracker/web/oauth/resource.ts
var ADVERTISED_SCOPES = [...TOKEN_PRESETS.agent, "offline_access"];
var RESOURCE_METADATA = "/.well-known/oauth-protected-resource";
var mcpUrl = (publicUrl) => new URL(paths.mcp, publicUrl).href;
var resourceMetadata = (publicUrl) => ({
  resource: mcpUrl(publicUrl),
  authorization_servers: [publicUrl.origin],
  scopes_supported: TOKEN_PRESETS.agent,
  bearer_methods_supported: ["header"]
});
var challenge = (publicUrl) => `Bearer resource_metadata="${publicUrl.origin}${RESOURCE_METADATA}${paths.mcp}", scope="${TOKEN_PRESETS.agent.join(" ")}"`;
async function mcpCaller(options, header) {
  const caller = await holderOf(options, header);
  return { ...caller, token: { ...caller.token, scopes: await toolScopes(options.db, caller) } };
}
async function holderOf(options, header) {
  const { db, publicUrl, githubPeople } = options;
  const secret = bearerOf(header);
  if (!secret?.startsWith(ACCESS_TOKEN_PREFIX)) return authenticateBearer(db, header);
  const { grant, person } = await grantOfAccessToken(db, secret, mcpUrl(publicUrl));
  if (!person || await isStillAllowed(db, person, githubPeople.recheck)) return grant;
  throw new Failure("unauthorized", "Your permission on GitHub has changed. Connect again.");
}

export {
  ACCESS_TOKEN_PREFIX,
  CODE_SECONDS,
  IDLE_SECONDS,
  createGrant,
  renewGrant,
  findClient,
  pruneOAuth,
  admit,
  isStillAllowed,
  inEachApp,
  ADVERTISED_SCOPES,
  RESOURCE_METADATA,
  mcpUrl,
  resourceMetadata,
  challenge,
  mcpCaller
};
