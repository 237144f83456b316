import { Failure, hasCode } from "../../../core/contract/errors.js";
import { type Db, now } from "../database.js";
import { hashSecret, randomSecret } from "../secrets.js";
import { findSession, SESSION_DAYS, startSession } from "./sessions.js";
import { createToken, isLiveAdmin, listTokens } from "./tokens.js";

export const LINK_MINUTES = 60;

/** A one-time code that signs in as admin. There is none while the app has an admin token. */
export async function offerSignInLink(db: Db, appId: string): Promise<string | undefined> {
  if ((await listTokens(db, appId)).some(isLiveAdmin)) return undefined;
  const code = randomSecret();
  const expiresAt = new Date(Date.now() + LINK_MINUTES * 60_000).toISOString();
  await db.deleteFrom("signInLinks").where("expiresAt", "<=", now()).execute();
  await db
    .insertInto("signInLinks")
    .values({ hash: hashSecret(code), appId, expiresAt })
    .execute();
  return code;
}

/** Both halves are secret, and only the browser that used the link has the second. */
const sessionSecret = (code: string, browserKey: string) => hashSecret(`${code} ${browserKey}`);

/** Throws unless the link would sign this browser in. Looking does not use it up. */
export async function checkSignInLink(db: Db, code: string, browserKey: string): Promise<void> {
  if (!(await findSession(db, sessionSecret(code, browserKey)))) await appOfLink(db, code);
}

/**
 * Gives the secret of an admin session. The browser that used the link up gets the same session
 * again, since a double click or a lost reply leaves it without the first answer's cookie.
 */
export async function redeemSignInLink(db: Db, code: string, browserKey: string, name: string) {
  const secret = sessionSecret(code, browserKey);
  try {
    return await useUp(db, code, secret, name);
  } catch (error) {
    if (hasCode(error, "unauthorized") && (await findSession(db, secret))) return secret;
    throw error;
  }
}

async function appOfLink(db: Db, code: string): Promise<string> {
  const link = await db
    .selectFrom("signInLinks")
    .select("appId")
    .where("hash", "=", hashSecret(code))
    .where("expiresAt", ">", now())
    .executeTakeFirst();
  if (!link) throw usedUp();
  return link.appId;
}

/** Starts an admin session on a token of its own, and voids every link to the app. */
function useUp(db: Db, code: string, secret: string, name: string): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const appId = await appOfLink(tx, code);
    const voided = await tx
      .deleteFrom("signInLinks")
      .where("appId", "=", appId)
      .returning("hash")
      .execute();
    // Of two requests that race, only one deletes the row.
    if (!voided.some(({ hash }) => hash === hashSecret(code))) throw usedUp();
    const owner = { name, scopes: ["admin"], expiresInDays: SESSION_DAYS };
    const { id } = await createToken(tx, appId, owner);
    return startSession(tx, id, { ownsToken: true, secret });
  });
}

function usedUp(): Failure {
  const message = "That sign-in link has been used or has expired. Sign in with a token.";
  return new Failure("unauthorized", message);
}
