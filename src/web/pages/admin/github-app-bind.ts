import type { Context } from "hono";
import { hasCode } from "../../../contract/errors.js";
import type { BindingReview } from "../../../contract/github-app-admin.js";
import { paths } from "../../paths.js";
import { BINDING_FIELDS, type BindFormState, type Question } from "../../views/bind-form.js";
import { readForm, valuesOf } from "../form.js";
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
  if (notFound) ask("by-name", notFound, `Bind the name ${name} anyway`);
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
    const input = { repository, trackerUrl, trackerToken };

    const review = await githubAppAdmin.review(app.id, input);
    const questions = questionsOf(review, repository.toLowerCase(), form.getAll("agreed"));
    const open = questions.filter(({ isAgreed }) => !isAgreed).map(({ problem }) => problem);
    let problems = { ...(open.length > 0 && { repository: open.join(" ") }), ...review.problems };
    let failure;
    context.status(400);
    if (Object.keys(problems).length === 0) {
      try {
        const { isSeen } = await githubAppAdmin.bind(app.id, input);
        return done(context, paths.gitHubApp, isSeen ? "bound" : "boundByName");
      } catch (error) {
        const message = refuse(context, error);
        if (hasCode(error, "conflict")) problems = { repository: message };
        else failure = message;
      }
    }
    const keptToken = trackerToken && githubAppAdmin.sealToken(trackerToken, session);
    const state = { values, questions, keptToken };
    return showForm(context, failure ? { ...state, failure } : { ...state, problems });
  });
}
