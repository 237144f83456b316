import { LRUCache } from "lru-cache";
import type { Db } from "../../../store/database.js";
import { hashSecret } from "../../../store/secrets.js";
import { createToken, listTokens, tokenState } from "../../../store/tokens.js";
import { write } from "../../../store/write.js";
import type { Visitor } from "../../views/visitor.js";

const REMEMBERED_MS = 10 * 60_000;

/** A version 4 UUID whose random bits come from a text. */
const uuidFrom = (text: string) =>
  hashSecret(text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

/**
 * Makes one token, however often its form is sent. For ten minutes the same request from the same
 * session gets the same secret, from memory. After that, or on another instance, a repeated form is
 * known by its token's ID, and gets `undefined`.
 */
export function tokenMaker(db: Db) {
  const recent = new LRUCache<string, { id: string; secret: string }>({
    max: 1000,
    ttl: REMEMBERED_MS,
    ttlAutopurge: true,
  });

  return ({ app, session, token }: Visitor, nonce: string, input: object) =>
    write({ db, appId: app.id, actor: `token:${token.name}` }, async ({ db: tx }) => {
      const request = hashSecret(JSON.stringify([session, input]));
      const id = uuidFrom(request + nonce);
      const tokens = await listTokens(tx, app.id);
      const earlier = recent.get(request);
      if (earlier && tokens.some((one) => one.id === earlier.id && tokenState(one) === "active")) {
        return { secret: earlier.secret, isRepeat: true };
      }
      if (tokens.some((one) => one.id === id)) return undefined;
      const { token: secret } = await createToken(tx, app.id, input, id);
      recent.set(request, { id, secret });
      return { secret, isRepeat: false };
    });
}
