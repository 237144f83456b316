import type { Context } from "hono";
import { unlessMissing } from "../../../contract/errors.js";
import { paths, withQuery } from "../../paths.js";
import { UnbindChoice } from "../../views/bindings.js";
import { readForm } from "../form.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

export function addUnbind({ pages, githubAppAdmin, needs, show, done }: Site): void {
  async function find(context: Context<SignedIn>, name: string | null | undefined) {
    const bindings = await githubAppAdmin.bindings(context.var.visitor.app.id);
    return bindings.find(({ repository }) => repository === name);
  }

  pages.get(paths.unbind, needs("admin"), async (context) => {
    const binding = await find(context, context.req.query("repository"));
    if (!binding?.fallback) return context.redirect(paths.gitHubApp, 303);
    return show(
      context,
      { title: binding.repository, section: paths.gitHubApp, width: "medium" },
      <UnbindChoice {...binding} fallback={binding.fallback} />,
    );
  });

  pages.post(paths.unbind, needs("admin"), async (context) => {
    const form = await readForm(context);
    const binding = await find(context, form.get("repository"));
    if (!binding) return done(context, paths.gitHubApp, "noBinding");
    const { repository, fallback } = binding;
    // The owner may have been bound since the form was shown.
    if (fallback && form.get("fallback") !== fallback.repository) {
      return context.redirect(withQuery(paths.unbind, { repository }), 303);
    }
    await githubAppAdmin.unbind(context.var.visitor.app.id, repository).catch(unlessMissing);
    return done(context, paths.gitHubApp, fallback ? "handedOver" : "unbound");
  });

  pages.post(paths.exclude, needs("admin"), async (context) => {
    const binding = await find(context, (await readForm(context)).get("repository"));
    if (!binding) return done(context, paths.gitHubApp, "noBinding");
    await githubAppAdmin.exclude(context.var.visitor.app.id, binding.repository);
    return done(context, paths.gitHubApp, "excluded");
  });
}
