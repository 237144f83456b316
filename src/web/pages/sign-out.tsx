import { endSession, lacksLastingWayIn } from "../../store/sessions.js";
import { paths } from "../paths.js";
import { LastingWayIn } from "../views/new-token.js";
import { PostForm } from "../views/visitor.js";
import { readForm } from "./form.js";
import { sessionCookie } from "./session.js";
import type { Site } from "./site.js";

export function addSignOut({ pages, db, publicUrl, needs, show, done }: Site): void {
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
        <LastingWayIn />
        <p>Without one, you need to restart the server for a new link, or run a command on it.</p>
        <PostForm action={paths.signOut} hidden={{ anyway: "yes" }}>
          <button class="danger">Sign out anyway</button>
        </PostForm>
      </>,
    );
  });
}
