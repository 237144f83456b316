import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { numeric } from "../../../contract/fields.js";
import { withPreset } from "../../../contract/token-presets.js";
import { lacksLastingWayIn } from "../../../store/sessions.js";
import { listTokens, revokeToken, tokenInput } from "../../../store/tokens.js";
import { paths } from "../../paths.js";
import { FormFailure } from "../../views/fields.js";
import { LastingWayIn, MadeEarlier, NewToken } from "../../views/new-token.js";
import { NAME_FIELD, type TokenDraft, TokenForm } from "../../views/token-form.js";
import { TokenRows } from "../../views/tokens.js";
import { findProblems, nonceOf, readForm } from "../form.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";
import { tokenMaker } from "./tokens-once.js";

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
        {(await lacksLastingWayIn(db, visitor.session, visitor)) && <LastingWayIn />}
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
