import { Failure } from "../../../core/contract/errors.js";
import { hasScope, type Scope } from "../../../core/contract/scopes.js";
import { type Db, now } from "../database.js";
import { hashSecret } from "../secrets.js";
import { type Caller, createSecretless, findCaller } from "./tokens.js";

// A grant is what a person has approved for one OAuth client. It is a row of `tokens`, so it is
// listed, revoked and named in the history as any token is.

export const ACCESS_TOKEN_PREFIX = "otla_";
export const CODE_SECONDS = 600;
/** A grant that is not refreshed for this long ends. */
export const IDLE_SECONDS = 30 * 86_400;

const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();

/** Gives the grant's ID. It lasts only as long as its code, until the client trades that in. */
export async function createGrant(
  db: Db,
  { app, token }: Caller,
  client: { id: string; name: string },
  scopes: Scope[],
): Promise<string> {
  // The sign-in link's token ends with its session, but the owner's clients should not.
  const ownSession = db.selectFrom("sessions").select("id").where("ownsToken", "=", 1);
  const isOwner = await ownSession.where("tokenId", "=", token.id).executeTakeFirst();
  return createSecretless(db, {
    appId: app.id,
    name: `${token.name} via ${client.name}`,
    scopes: scopes.join(" "),
    clientId: client.id,
    parentId: isOwner ? null : token.id,
    expiresAt: inSeconds(CODE_SECONDS),
  });
}

/** A live grant, with no scope that its person has since lost. */
async function findGrant(db: Db, id: string): Promise<{ grant: Caller; person?: Caller }> {
  const grant = await findCaller(db, "id", id);
  const row = db.selectFrom("tokens").select("parentId").where("id", "=", id);
  const { parentId } = await row.executeTakeFirstOrThrow();
  if (!parentId) return { grant };
  const person = await findCaller(db, "id", parentId);
  grant.token.scopes = grant.token.scopes.filter((scope) => hasScope(person.token.scopes, scope));
  return { grant, person };
}

/** Call it before tokens are issued. It fails with `unauthorized` if the grant has ended. */
export async function renewGrant(db: Db, id: string): Promise<void> {
  const { person } = await findGrant(db, id);
  const idle = inSeconds(IDLE_SECONDS);
  const [expiresAt] = [idle, person?.token.expiresAt ?? idle].sort();
  await db.updateTable("tokens").set({ expiresAt }).where("id", "=", id).execute();
}

/** The grant behind an access token, if that is live and was issued for this resource. */
export async function grantOfAccessToken(db: Db, secret: string, resource: string) {
  const issued = await db
    .selectFrom("oauthAccessToken")
    .select("userId")
    .where("token", "=", hashSecret(secret))
    .where("resources", "=", JSON.stringify([resource]))
    .where("expiresAt", ">", now())
    .where("revoked", "is", null)
    .executeTakeFirst();
  if (issued) return findGrant(db, issued.userId);
  const message = "The access token has ended, or is for another server. Connect again.";
  throw new Failure("unauthorized", message);
}

export const findClient = (db: Db, clientId: string) =>
  db.selectFrom("oauthClient").select("name").where("clientId", "=", clientId).executeTakeFirst();

/** Deletes what has expired, and the clients that nobody approved within a day of registering. */
export async function pruneOAuth(db: Db): Promise<void> {
  const expiring = [
    "oauthAccessToken",
    "oauthRefreshToken",
    "oauthCode",
    "oauthClientAssertion",
  ] as const;
  for (const table of expiring) await db.deleteFrom(table).where("expiresAt", "<", now()).execute();
  const approved = db.selectFrom("tokens").select("clientId").where("clientId", "is not", null);
  await db
    .deleteFrom("oauthClient")
    .where("createdAt", "<", inSeconds(-86_400))
    .where("clientId", "not in", approved.$castTo<{ clientId: string }>())
    .execute();
}
