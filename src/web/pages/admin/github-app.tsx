import type { Context } from "hono";
import { paths } from "../../paths.js";
import { FormFailure, type FormState } from "../../views/fields.js";
import { BINDING_FIELDS, Bindings } from "../../views/bindings.js";
import { FailedJobs, NotRunning, RecentWork } from "../../views/app-work.js";
import { readForm, valuesOf } from "../form.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";

const LAYOUT = { title: "GitHub App", section: paths.gitHubApp };

export function addGitHubApp({ pages, githubAppAdmin, needs, show, done, refuse }: Site): void {
  const showApp = async (context: Context<SignedIn>, state: FormState = {}) => {
    const appId = context.var.visitor.app.id;
    const [bindings, work, jobs] = await Promise.all([
      githubAppAdmin.bindings(appId),
      githubAppAdmin.recentWork(appId),
      githubAppAdmin.failedJobs(appId),
    ]);
    return show(
      context,
      LAYOUT,
      <>
        <h1>GitHub App</h1>
        <FormFailure {...state} />
        {!githubAppAdmin.running && <NotRunning />}
        <FailedJobs jobs={jobs} />
        <Bindings bindings={bindings} {...state} />
        <RecentWork work={work} />
      </>,
    );
  };

  pages.get(paths.gitHubApp, needs("admin"), (context) => showApp(context));

  pages.post(paths.bind, needs("admin"), async (context) => {
    const values = valuesOf(await readForm(context), BINDING_FIELDS);
    const given = (name: string) => values[name]?.trim() || undefined;
    try {
      await githubAppAdmin.bind(context.var.visitor.app.id, {
        repository: given("repository") ?? "",
        trackerUrl: given("trackerUrl"),
        trackerToken: given("trackerToken"),
      });
      return done(context, paths.gitHubApp, "bound");
    } catch (error) {
      return showApp(context, { values, failure: refuse(context, error) });
    }
  });

  pages.post(paths.unbind, needs("admin"), async (context) => {
    const repository = (await readForm(context)).get("repository") ?? "";
    await githubAppAdmin.unbind(context.var.visitor.app.id, repository);
    return done(context, paths.gitHubApp, "unbound");
  });

  pages.post(paths.retryJob, needs("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    await githubAppAdmin.retryJob(context.var.visitor.app.id, id);
    return done(context, paths.gitHubApp, "retried");
  });
}
