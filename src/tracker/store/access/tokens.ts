import { randomUUID } from "node:crypto";
import type { Insertable } from "kysely";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { Failure } from "../../../core/contract/errors.js";
import { integer, requiredText, uuid } from "../../../core/contract/fields.js";
import { parseInput } from "../../../core/contract/parse.js";
import { hasScope, type Scope, SCOPES } from "../../../core/contract/scopes.js";
import { type Db, now, type Tables } from "../database.js";
import { inPassing } from "../in-passing.js";
import { hashSecret, randomSecret } from "../secrets.js";
import { type App, isShared } from "./apps.js";

export interface TokenInfo {
  id: string;
  /** Only a `token` has a secret. A `person` signs in with GitHub, and a `grant` is an OAuth client's. */
  kind: "token" | "person" | "grant";
  name: string;
  scopes: Scope[];
  createdAt: string;
  expiresAt: string | null;
  revokedAt: string | null;
  /** The start of its secret. Null for a token that was made before prefixes were kept. */
  prefix: string | null;
  /** To the minute. */
  lastUsedAt: string | null;
}

/** Who is calling: a live token and its app. */
export interface Caller {
  app: App;
  token: TokenInfo;
}

const DAY_MS = 86_400_000;
const COLUMNS = [
  "id",
  "name",
  "scopes",
  "createdAt",
  "expiresAt",
  "revokedAt",
  "prefix",
  "lastUsedAt",
  "clientId",
  "githubUserId",
] as const;
const PREFIX_LENGTH = 10;

/** The tokens whose use this process has noted in the last minute. */
const noted = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

export const tokenInput = z.strictObject({
  name: requiredText(100),
  scopes: z.array(z.enum(SCOPES)).min(1, "must name at least one scope"),
  expiresInDays: integer(1, 3650).optional(),
});

type Row = Pick<Tables["tokens"], (typeof COLUMNS)[number]>;

const toInfo = ({ clientId, githubUserId, ...row }: Row): TokenInfo => ({
  ...row,
  kind: clientId ? "grant" : githubUserId ? "person" : "token",
  scopes: row.scopes.split(" ") as Scope[],
});

/** The secret is in this result and nowhere else. */
export async function createToken(
  db: Db,
  appId: string,
  input: unknown,
  id: string = randomUUID(),
) {
  const { name, scopes, expiresInDays } = parseInput(tokenInput, input);
  const token = `otl_${randomSecret()}`;
  const row = await db
    .insertInto("tokens")
    .values({
      id,
      appId,
      name,
      hash: hashSecret(token),
      prefix: token.slice(0, PREFIX_LENGTH),
      scopes: [...new Set(scopes)].join(" "),
      createdAt: now(),
      expiresAt: expiresInDays ? new Date(Date.now() + expiresInDays * DAY_MS).toISOString() : null,
    })
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
  return { token, ...toInfo(row) };
}

/** Adds a person or a grant, which no bearer token reaches, and gives its ID. */
export async function createSecretless(
  db: Db,
  fields: Omit<Insertable<Tables["tokens"]>, "id" | "hash" | "createdAt">,
): Promise<string> {
  const id = randomUUID();
  const row = { ...fields, id, hash: `none:${id}`, createdAt: now() };
  await db.insertInto("tokens").values(row).execute();
  return id;
}

export async function listTokens(db: Db, appId: string): Promise<TokenInfo[]> {
  const query = db.selectFrom("tokens").select(COLUMNS).where("appId", "=", appId);
  return (await query.orderBy("createdAt", "desc").orderBy("id").execute()).map(toInfo);
}

/** The grants that were approved with it end too. */
export async function revokeToken(db: Db, appId: string, tokenId: string): Promise<TokenInfo> {
  const { id } = parseInput(z.object({ id: uuid() }), { id: tokenId });
  const rows = await db
    .updateTable("tokens")
    .set((eb) => ({ revokedAt: eb.fn.coalesce("revokedAt", eb.val(now())) }))
    .where("appId", "=", appId)
    .where((eb) => eb("id", "=", id).or("parentId", "=", id))
    .returning(COLUMNS)
    .execute();
  const row = rows.find((one) => one.id === id);
  if (row) return toInfo(row);
  throw new Failure("not_found", `This app has no token ${id}. Take the ID from the token list.`);
}

export function tokenState({ revokedAt, expiresAt }: TokenInfo): "active" | "revoked" | "expired" {
  if (revokedAt) return "revoked";
  return expiresAt && expiresAt <= now() ? "expired" : "active";
}

export const isLiveAdmin = (token: TokenInfo) =>
  token.scopes.includes("admin") && tokenState(token) === "active";

/** These spend the operator's Backlog, GitHub and Google credentials. */
export const OPERATOR_SCOPES: readonly string[] = ["backlog:read", "pull-requests:write"];

/**
 * What a caller may do with the tools, and pass on to others. With several apps, `admin` leaves out
 * the operator's scopes, which only the command line then gives.
 */
export async function toolScopes(db: Db, { token }: Caller): Promise<Scope[]> {
  const isLimited = token.scopes.includes("admin") && (await isShared(db));
  return SCOPES.filter((scope) =>
    isLimited && OPERATOR_SCOPES.includes(scope)
      ? token.scopes.includes(scope)
      : hasScope(token.scopes, scope) && scope !== "admin" && scope !== "feedback:submit",
  );
}

export const bearerOf = (header: string | null | undefined) =>
  /^Bearer +(\S+)$/i.exec(header ?? "")?.[1];

/** Checks an `Authorization: Bearer` header. */
export function authenticateBearer(db: Db, header: string | null | undefined): Promise<Caller> {
  const secret = bearerOf(header);
  if (secret) return authenticate(db, secret);
  return Promise.reject(unauthorized('No "Authorization: Bearer" token was sent'));
}

export function authenticate(db: Db, secret: string): Promise<Caller> {
  return findCaller(db, "hash", hashSecret(secret));
}

/** The caller that a token stands for, unless it is unknown, revoked or expired. */
export async function findCaller(db: Db, key: "id" | "hash", value: string): Promise<Caller> {
  const row = await db
    .selectFrom("tokens")
    .innerJoin("apps", "apps.id", "tokens.appId")
    .select(COLUMNS.map((column) => `tokens.${column}` as const))
    .select(["appId", "apps.name as appName", "apps.createdAt as appCreatedAt", "follows"])
    .where(`tokens.${key}`, "=", value)
    .executeTakeFirst();
  if (!row) throw unauthorized("The token is not known here");
  const { appId, appName, appCreatedAt, follows, ...columns } = row;
  const token = toInfo(columns);
  const state = tokenState(token);
  if (state !== "active") throw unauthorized(`The token is ${state}`);
  await noteUse(db, token.id);
  return { app: { id: appId, name: appName, createdAt: appCreatedAt, follows }, token };
}

async function noteUse(db: Db, id: string): Promise<void> {
  if (noted.has(id)) return;
  noted.set(id, true);
  const update = db.updateTable("tokens").set({ lastUsedAt: now() }).where("id", "=", id);
  await inPassing(update.execute());
}

function unauthorized(cause: string): Failure {
  return new Failure("unauthorized", `${cause}. Make one with "opentester-link token create".`);
}
