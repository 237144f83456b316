import { hasCode } from "../../../core/contract/errors.js";
import { type Db, now } from "../database.js";
import { hashSecret, randomSecret } from "../secrets.js";
import { type Caller, findCaller, isLiveAdmin, listTokens, revokeToken } from "./tokens.js";

export const SESSION_DAYS = 30;
export const SESSION_SECONDS = SESSION_DAYS * 86_400;

/** Gives the secret for the cookie. With `ownsToken`, signing out revokes the token too. */
export async function startSession(
  db: Db,
  tokenId: string,
  { ownsToken = false, secret = randomSecret() } = {},
) {
  await db.deleteFrom("sessions").where("expiresAt", "<=", now()).execute();
  await db
    .insertInto("sessions")
    .values({
      id: hashSecret(secret),
      tokenId,
      ownsToken: Number(ownsToken),
      expiresAt: new Date(Date.now() + SESSION_SECONDS * 1000).toISOString(),
    })
    .execute();
  return secret;
}

/** Who a session stands for, as long as both it and its token live. */
export async function findSession(db: Db, secret: string): Promise<Caller | undefined> {
  const session = await db
    .selectFrom("sessions")
    .select("tokenId")
    .where("id", "=", hashSecret(secret))
    .where("expiresAt", ">", now())
    .executeTakeFirst();
  if (!session) return undefined;
  try {
    return await findCaller(db, "id", session.tokenId);
  } catch (error) {
    if (hasCode(error, "unauthorized")) return undefined;
    throw error;
  }
}

/** Takes a session to another of its person's apps. */
export async function moveSession(db: Db, secret: string, tokenId: string): Promise<void> {
  await db.updateTable("sessions").set({ tokenId }).where("id", "=", hashSecret(secret)).execute();
}

/** Whether a sign-in link started this session, and the app has no other admin token. */
export async function lacksLastingWayIn(db: Db, secret: string, { app, token }: Caller) {
  const query = db.selectFrom("sessions").select("ownsToken");
  const session = await query.where("id", "=", hashSecret(secret)).executeTakeFirst();
  if (!session?.ownsToken) return false;
  return !(await listTokens(db, app.id)).some(
    (other) => other.id !== token.id && isLiveAdmin(other),
  );
}

export function endSession(db: Db, secret: string, { app, token }: Caller): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const session = await tx
      .deleteFrom("sessions")
      .where("id", "=", hashSecret(secret))
      .returning("ownsToken")
      .executeTakeFirst();
    if (session?.ownsToken) await revokeToken(tx, app.id, token.id);
  });
}
