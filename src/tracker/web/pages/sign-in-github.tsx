import { createHash } from "node:crypto";
import type { Context } from "hono";
import { Failure } from "../../../core/contract/errors.js";
import { admit, inEachApp } from "../../store/access/people.js";
import { moveSession, startSession } from "../../store/access/sessions.js";
import { randomSecret } from "../../store/secrets.js";
import { readForm } from "../http/form.js";
import { localPath, paths } from "../http/paths.js";
import { AppChoice } from "../views/app-choice.js";
import { PostForm } from "../views/visitor.js";
import { cookie } from "./cookie.js";
import type { Site } from "./site.js";

/** Starts the session that `start` gives and goes on to `next`, or shows why not. */
export type FinishSignIn = (
  context: Context,
  next: string,
  start: () => Promise<string>,
) => Promise<Response>;

/** For an App that was registered by hand, or before it could sign people in. */
export const howToOfferGitHubSignIn = (publicUrl: URL) =>
  `To let people sign in with GitHub, add the callback URL ${new URL(paths.gitHubCallback, publicUrl).href} in the App's settings, generate a client secret there, and start the server with GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET.`;

export function addGitHubSignIn(site: Site, finish: FinishSignIn): void {
  const { pages, db, publicUrl, githubPeople, needs, show } = site;
  const started = cookie(publicUrl, "github", 600);
  const callback = new URL(paths.gitHubCallback, publicUrl).href;

  pages.get(paths.gitHubSignIn, (context) => {
    const [state, verifier] = [randomSecret(), randomSecret()];
    const challenge = createHash("sha256").update(verifier).digest("base64url");
    const url = githubPeople.signInUrl({ callback, state, challenge });
    started.set(context, [state, verifier, localPath(context.req.query("next"))].join(" "));
    return context.redirect(url, 303);
  });

  pages.get(paths.gitHubCallback, (context) => {
    const [expected, verifier, next] = started.get(context)?.split(" ") ?? [];
    const { code, state } = context.req.query();
    started.clear(context);
    return finish(context, localPath(next), async () => {
      if (!code || !verifier || state !== expected) {
        const message = "That sign-in was cancelled, is too old, or began elsewhere. Try again.";
        throw new Failure("unauthorized", message);
      }
      const user = await githubPeople.identify({ callback, code, verifier });
      const [tokenId] = await admit(db, user);
      if (tokenId) return startSession(db, tokenId);
      throw new Failure(
        "forbidden",
        `@${user.login} cannot write to any repository that is bound to an app here. Ask for write permission on one, or for a token.`,
      );
    });
  });

  pages.get(paths.apps, needs(), async (context) => {
    const { visitor } = context.var;
    return show(
      context,
      { title: "Your apps", width: "narrow" },
      <PostForm action={paths.apps} class="card padded stack">
        <h1>Your apps</h1>
        <AppChoice callers={await inEachApp(db, visitor)} current={visitor} />
        <p class="hint">If your permissions on GitHub have grown, sign in again.</p>
        <button class="primary">Open</button>
      </PostForm>,
    );
  });

  pages.post(paths.apps, needs(), async (context) => {
    const { visitor } = context.var;
    const appId = (await readForm(context)).get("app");
    const chosen = (await inEachApp(db, visitor)).find(({ app }) => app.id === appId);
    if (chosen) await moveSession(db, visitor.session, chosen.token.id);
    return context.redirect(chosen ? "/" : paths.apps, 303);
  });
}
