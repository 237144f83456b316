import type { Context } from "hono";
import { hasCode, unlessMissing } from "../../../../core/contract/errors.js";
import type { BindingReview } from "../../../../core/contract/github-app-admin.js";
import { readForm, valuesOf } from "../../http/form.js";
import { paths, withQuery } from "../../http/paths.js";
import { type BindFormState, BINDING_FIELDS, type Question } from "../../views/bind-form.js";
import { UnbindChoice } from "../../views/bindings.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

type ShowForm = (context: Context<SignedIn>, state: BindFormState) => Promise<Response>;

/** An answer names its repository, so that it does not count for a name that is typed later. */
function questionsOf({ notFound, replaces }: BindingReview, name: string, answers: string[]) {
  const questions: Question[] = [];
  function ask(kind: string, problem: string, label: string) {
    const answer = `${kind} ${name}`;
    questions.push({ answer, problem, label, isAgreed: answers.includes(answer) });
  }
  if (notFound) ask("by-name", notFound, `Save the name ${name} anyway`);
  if (replaces) {
    const now = replaces.isExcluded ? "is excluded" : `already links in ${replaces.tracker}`;
    ask("replace", `${replaces.repository} ${now}.`, "Replace that binding with this one");
  }
  return questions;
}

export function addBind({ pages, githubAppAdmin, needs, done, refuse }: Site, showForm: ShowForm) {
  pages.post(paths.bind, needs("admin"), async (context) => {
    const { app, session } = context.var.visitor;
    const form = await readForm(context);
    const values = valuesOf(form, BINDING_FIELDS);
    const given = (name: string) => form.get(name)?.trim() || undefined;
    const [repository = "", trackerUrl, kept] = ["repository", "trackerUrl", "keptToken"].map(
      given,
    );
    const trackerToken =
      given("trackerToken") ?? (trackerUrl && kept && githubAppAdmin.openToken(kept, session));
    const excluded = form.has("exclude");
    const input = excluded ? { repository, excluded } : { repository, trackerUrl, trackerToken };

    const review = await githubAppAdmin.review(app.id, input);
    const questions = questionsOf(review, repository.toLowerCase(), form.getAll("agreed"));
    const open = questions.filter(({ isAgreed }) => !isAgreed).map(({ problem }) => problem);
    let problems = { ...(open.length > 0 && { repository: open.join(" ") }), ...review.problems };
    let failure;
    context.status(400);
    if (Object.keys(problems).length === 0) {
      try {
        const { isSeen } = await githubAppAdmin.bind(app.id, input);
        return done(
          context,
          paths.gitHubApp,
          !isSeen ? "boundByName" : excluded ? "excluded" : "bound",
        );
      } catch (error) {
        const message = refuse(context, error);
        if (hasCode(error, "conflict", "invalid_input")) problems = { repository: message };
        else failure = message;
      }
    }
    const keptToken = trackerToken && githubAppAdmin.sealToken(trackerToken, session);
    const state = { values, questions, keptToken, excluded };
    return showForm(context, failure ? { ...state, failure } : { ...state, problems });
  });
}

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
    await githubAppAdmin.unbind(repository).catch(unlessMissing);
    return done(context, paths.gitHubApp, fallback ? "handedOver" : "unbound");
  });
}
