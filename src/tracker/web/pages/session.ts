import { createHmac, timingSafeEqual } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { Failure } from "../../../core/contract/errors.js";
import { requireScope, type Scope } from "../../../core/contract/scopes.js";
import { isStillAllowed } from "../../store/access/people.js";
import { findSession, SESSION_SECONDS } from "../../store/access/sessions.js";
import { readForm } from "../http/form.js";
import type { WebOptions } from "../http/options.js";
import { paths, withQuery } from "../http/paths.js";
import type { Visitor } from "../views/visitor.js";
import { cookie } from "./cookie.js";

export interface SignedIn {
  Variables: { visitor: Visitor };
}

export const sessionCookie = (publicUrl: URL) => cookie(publicUrl, "session", SESSION_SECONDS);

/** Finds who is signed in, if anyone is, and so gives the page its navigation. */
export async function identify(options: WebOptions, context: Context) {
  const { db, publicUrl, githubPeople, follower } = options;
  const session = sessionCookie(publicUrl).get(context);
  const caller = session && (await findSession(db, session));
  if (!caller || !(await isStillAllowed(db, caller, githubPeople.recheck))) return undefined;
  const csrf = createHmac("sha256", session).update("csrf").digest("base64url");
  const behind = follower?.owns(caller.app)
    ? (await follower.update()).map(({ error }) => error.replace(/^\w+: /, ""))
    : caller.app.follows
      ? ["This server does not follow it. Start it with that tracker-url or tracker-command."]
      : [];
  const visitor: Visitor = { ...caller, session, csrf, behind };
  context.set("visitor", visitor);
  return visitor;
}

/** Admits a live session whose token has these scopes. A post must carry its CSRF token too. */
export function signedIn(options: WebOptions, ...scopes: Scope[]): MiddlewareHandler<SignedIn> {
  return async (context, next) => {
    const visitor = await identify(options, context);
    const isPost = context.req.method === "POST";
    if (!visitor) {
      const here = !isPost && context.req.path !== "/" ? currentPath(context) : undefined;
      return context.redirect(withQuery(paths.signIn, { next: here }), 303);
    }
    if (isPost && !same((await readForm(context)).get("csrf") ?? "", visitor.csrf)) {
      const message = "That form is from another sign-in. Reload its page and send it again.";
      throw new Failure("forbidden", message);
    }
    for (const scope of scopes) requireScope(visitor.token.scopes, scope);
    return next();
  };
}

export function currentPath(context: Context): string {
  const { pathname, search } = new URL(context.req.url);
  return pathname + search;
}

function same(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
