import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { LRUCache } from "lru-cache";
import { numeric } from "../../../../core/contract/fields.js";
import { withPreset } from "../../../../core/contract/scopes.js";
import { lacksLastingWayIn } from "../../../store/access/sessions.js";
import {
  createToken,
  listTokens,
  OPERATOR_SCOPES,
  revokeToken,
  type TokenInfo,
  tokenInput,
  tokenState,
  toolScopes,
} from "../../../store/access/tokens.js";
import type { Db } from "../../../store/database.js";
import { hashSecret } from "../../../store/secrets.js";
import { write } from "../../../store/write.js";
import { findProblems, nonceOf, readForm } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import { Confirm, FormFailure } from "../../views/fields.js";
import { LastingWayIn, MadeEarlier, NewToken } from "../../views/new-token.js";
import { Badge, Time, Words } from "../../views/text.js";
import { NAME_FIELD, type TokenDraft, TokenForm } from "../../views/token-form.js";
import type { Visitor } from "../../views/visitor.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

const REMEMBERED_MS = 10 * 60_000;

/** A version 4 UUID whose random bits come from a text. */
const uuidFrom = (text: string) =>
  hashSecret(text).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

/**
 * Makes one token, however often its form is sent. For ten minutes the same request from the same
 * session gets the same secret, from memory. After that, or on another instance, a repeated form is
 * known by its token's ID, and gets `undefined`.
 */
function tokenMaker(db: Db) {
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

const TokenRows = ({ tokens, ownId }: { tokens: TokenInfo[]; ownId: string }) => (
  <ul class="card rows">
    {tokens.map((token) => (
      <TokenRow token={token} own={token.id === ownId} />
    ))}
  </ul>
);

const WARNINGS = {
  token: "Whatever uses it stops working at once.",
  grant: "The client loses its access at once.",
  person: "Their sessions and clients end at once. GitHub decides whether they can sign in again.",
};

function TokenRow({ token, own }: { token: TokenInfo; own: boolean }) {
  const state = tokenState(token);
  const warning = own ? "This signs you out." : WARNINGS[token.kind];
  return (
    <li>
      <div class="row-main">
        <span class="row-title">
          <Words text={token.name} /> <Badge state={state} />
        </span>
        <p class="meta">
          {own && <strong>You are signed in with this</strong>}
          <span>{token.scopes.join(", ")}</span>
          <span>
            Created <Time at={token.createdAt} />
          </span>
          {token.kind === "grant" && <span>Connected client</span>}
          {token.kind === "person" && <span>Signs in with GitHub</span>}
          {token.prefix && <code>{token.prefix}…</code>}
          {token.lastUsedAt ? (
            <span>
              Last used <Time at={token.lastUsedAt} />
            </span>
          ) : (
            <span>{token.prefix || token.kind !== "token" ? "Never used" : "No use recorded"}</span>
          )}
          {state === "active" && token.expiresAt && (
            <span>
              Expires <Time at={token.expiresAt} />
            </span>
          )}
        </p>
      </div>
      {state === "active" && (
        <Confirm
          label="Revoke"
          warning={warning}
          action={paths.revokeToken}
          hidden={{ id: token.id }}
        />
      )}
    </li>
  );
}

export function addTokens({ pages, db, publicUrl, needs, show, done, refuse }: Site): void {
  const createOnce = tokenMaker(db);

  async function showTokens(context: Context<SignedIn>, outcome?: Child, draft?: TokenDraft) {
    const { visitor } = context.var;
    return show(
      context,
      { title: "Tokens", section: paths.tokens },
      <>
        <h1>Tokens</h1>
        {outcome}
        {(await lacksLastingWayIn(db, visitor.session, visitor)) && (
          <LastingWayIn name={visitor.token.name} />
        )}
        <p class="hint">
          A person’s agent needs no token: give its client the address{" "}
          <code>{new URL(paths.mcp, publicUrl).href}</code>, and approve it.
        </p>
        <TokenRows tokens={await listTokens(db, visitor.app.id)} ownId={visitor.token.id} />
        <TokenForm draft={draft} />
      </>,
    );
  }

  pages.get(paths.tokens, needs("admin"), (context) => showTokens(context));

  // No redirect follows, so that no address shows the secret again.
  pages.post(paths.tokens, needs("admin"), async (context) => {
    const form = await readForm(context);
    const text = (name: string) => form.get(name) ?? "";
    const [name, preset, days] = [text("name"), text("preset"), text("expiresInDays")];
    const draft = { name, preset, days, scopes: form.getAll("scope") };
    const scopes = withPreset(preset, draft.scopes);
    let problems = findProblems(tokenInput, [NAME_FIELD], { name });
    if (scopes.length === 0) {
      problems = { ...problems, preset: "Choose a use, or tick at least one scope." };
    }
    const own: string[] = await toolScopes(db, context.var.visitor);
    const withheld = scopes.find((one) => OPERATOR_SCOPES.includes(one) && !own.includes(one));
    if (withheld) {
      const preset = `This server has several apps, so only its operator can give ${withheld}, with "token create".`;
      problems = { ...problems, preset };
    }
    if (problems) {
      context.status(400);
      return showTokens(context, <FormFailure problems={problems} />, { ...draft, problems });
    }
    let made;
    try {
      const input = { name, scopes, expiresInDays: days ? numeric(days) : undefined };
      made = await createOnce(context.var.visitor, nonceOf(form), input);
    } catch (error) {
      return showTokens(context, <FormFailure failure={refuse(context, error)} />, draft);
    }
    return showTokens(
      context,
      made ? <NewToken {...made} preset={preset} publicUrl={publicUrl} /> : <MadeEarlier />,
    );
  });

  pages.post(paths.revokeToken, needs("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    await revokeToken(db, context.var.visitor.app.id, id);
    return done(context, paths.tokens, "revoked");
  });
}
