import type { Context } from "hono";
import type { PropsWithChildren } from "hono/jsx";
import { hasCode } from "../../../core/contract/errors.js";
import { isBlank } from "../../../core/contract/fields.js";
import { refuseSubmitOnly } from "../../../core/contract/scopes.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import { NAME } from "../../../runtime/package.js";
import { endSession, lacksLastingWayIn, startSession } from "../../store/access/sessions.js";
import {
  checkSignInLink,
  LINK_MINUTES,
  redeemSignInLink,
} from "../../store/access/sign-in-links.js";
import { authenticate } from "../../store/access/tokens.js";
import { randomSecret } from "../../store/secrets.js";
import { readForm } from "../http/form.js";
import { localPath, paths, withQuery } from "../http/paths.js";
import { rateLimit } from "../http/rate-limit.js";
import { Fields, FormFailure, type FormState } from "../views/fields.js";
import { LastingWayIn } from "../views/new-token.js";
import { Copyable } from "../views/text.js";
import { PostForm } from "../views/visitor.js";
import { cookie } from "./cookie.js";
import { sessionCookie } from "./session.js";
import { addGitHubSignIn, type FinishSignIn } from "./sign-in-github.js";
import type { Site } from "./site.js";

const MOST_FAILURES = 10;
const LAYOUT = { title: "Sign in", width: "narrow" } as const;

export function addSignIn(site: Site): void {
  const { pages, db, show, refuse, githubPeople } = site;
  const session = sessionCookie(site.publicUrl);
  const browserKey = cookie(site.publicUrl, "sign_in", LINK_MINUTES * 60);
  const failures = rateLimit(site.clientOf, MOST_FAILURES, "failed sign-ins");

  const showForm = (context: Context, next: string, state?: FormState) =>
    show(
      context,
      { ...LAYOUT, connecting: next.startsWith(paths.authorize) },
      <SignInForm next={next} withGitHub={githubPeople.isOffered} {...state} />,
    );

  const attempt: FinishSignIn = async (context, next, start) => {
    try {
      session.set(context, await start());
      return context.redirect(next, 303);
    } catch (cause) {
      // Only a failure is limited, so that a stranger behind the same proxy locks nobody out.
      const error = hasCode(cause, "unauthorized")
        ? await failures.count(context).then(
            () => cause,
            (tooMany: unknown) => tooMany,
          )
        : cause;
      const failure = refuse(context, error);
      const isToken = context.req.path === paths.signIn && hasCode(error, "unauthorized");
      return showForm(context, next, isToken ? { problems: { token: failure } } : { failure });
    }
  };

  pages.get(paths.signIn, (context) => showForm(context, localPath(context.req.query("next"))));

  pages.post(paths.signIn, async (context) => {
    const form = await readForm(context);
    return attempt(context, localPath(form.get("next")), async () => {
      const { token } = await authenticate(db, form.get("token")?.trim() ?? "");
      refuseSubmitOnly(token.scopes);
      return startSession(db, token.id);
    });
  });

  // Chat programs and mail scanners fetch links, so only the button uses this one up.
  pages.get(paths.signInLink(":code"), async (context) => {
    const key = browserKey.get(context) || randomSecret();
    try {
      await checkSignInLink(db, context.req.param("code"), key);
      browserKey.set(context, key);
      return await show(context, LAYOUT, <LinkForm action={context.req.path} />);
    } catch (error) {
      return showForm(context, "/", { failure: refuse(context, error) });
    }
  });

  pages.post(paths.signInLink(":code"), async (context) => {
    const typed = oneLine((await readForm(context)).get("name") ?? "").trim();
    const name = isBlank(typed) ? "owner" : shorten(typed, 100);
    const key = browserKey.get(context) || randomSecret();
    return attempt(context, "/", () => redeemSignInLink(db, context.req.param("code"), key, name));
  });

  addGitHubSignIn(site, attempt);
  addSignOut(site);
}

const Door = ({ children }: PropsWithChildren) => (
  <div class="card padded stack">
    <h1 class="brand">
      <img src={paths.icon} alt="" width="32" height="32" />
      Sign in to {NAME}
    </h1>
    {children}
  </div>
);

interface SignInProps extends FormState {
  next: string;
  withGitHub: boolean;
}

const SignInForm = ({ next, withGitHub, failure, problems }: SignInProps) => (
  <>
    <Door>
      <FormFailure failure={failure} />
      {withGitHub && (
        <a class="button primary" href={withQuery(paths.gitHubSignIn, { next })}>
          Sign in with GitHub
        </a>
      )}
      <PostForm action={paths.signIn} class="stack" hidden={{ next }}>
        <Fields
          fields={[{ name: "token", label: "Token", required: true, secret: true }]}
          problems={problems}
        />
        <button class={withGitHub ? undefined : "primary"}>Sign in</button>
      </PostForm>
    </Door>
    <div class="aside stack">
      <p>No token? Ask an admin for one. If this is your server, run this on it:</p>
      <Copyable>{`${NAME} token create --name owner --scope admin`}</Copyable>
      <p>
        In a clone of the repository, write <code>node dist/cli.js</code> for <code>{NAME}</code>.
        Add the <code>--database</code> and <code>--app</code> that the server was given, if any.
      </p>
      <p>While there is no admin token, each start of the server prints a new sign-in link.</p>
    </div>
  </>
);

const LinkForm = ({ action }: { action: string }) => (
  <Door>
    <p>This link signs you in as the admin, and works once.</p>
    <PostForm action={action} class="stack">
      <Fields fields={[{ name: "name", label: "Your name", hint: "The history shows it." }]} />
      <button class="primary">Sign in</button>
    </PostForm>
  </Door>
);

function addSignOut({ pages, db, publicUrl, needs, show, done }: Site): void {
  pages.post(paths.signOut, needs(), async (context) => {
    const { visitor } = context.var;
    const isSure = (await readForm(context)).has("anyway");
    if (!isSure && (await lacksLastingWayIn(db, visitor.session, visitor))) {
      return context.redirect(paths.signOut, 303);
    }
    await endSession(db, visitor.session, visitor);
    sessionCookie(publicUrl).clear(context);
    return done(context, paths.signIn, "signedOut");
  });

  pages.get(paths.signOut, needs(), async (context) => {
    const { visitor } = context.var;
    if (!(await lacksLastingWayIn(db, visitor.session, visitor))) return context.redirect("/", 303);
    return show(
      context,
      { title: "Before you sign out", width: "medium" },
      <>
        <h1>Before you sign out</h1>
        <LastingWayIn name={visitor.token.name} />
        <p>Without one, you need to restart the server for a new link, or run a command on it.</p>
        <PostForm action={paths.signOut} hidden={{ anyway: "yes" }}>
          <button class="danger">Sign out anyway</button>
        </PostForm>
      </>,
    );
  });
}
