import type { Context } from "hono";
import { hasCode } from "../../../contract/errors.js";
import { paths } from "../../paths.js";
import { FailedJobs, RecentWork } from "../../views/app-work.js";
import { BindForm, type BindFormState } from "../../views/bind-form.js";
import { Bindings } from "../../views/bindings.js";
import { FormFailure } from "../../views/fields.js";
import { GitHubAppState } from "../../views/github-app-state.js";
import { readForm } from "../form.js";
import type { SignedIn } from "../session.js";
import type { Site } from "../site.js";
import { addBind } from "./github-app-bind.js";
import { addUnbind } from "./github-app-unbind.js";

const LAYOUT = { title: "GitHub App", section: paths.gitHubApp };

export function addGitHubApp(site: Site): void {
  const { pages, githubAppAdmin, needs, show, done } = site;

  async function showApp(context: Context<SignedIn>, state: BindFormState = {}) {
    const appId = context.var.visitor.app.id;
    const [status, bindings, work, jobs] = await Promise.all([
      githubAppAdmin.status(appId),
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
        <GitHubAppState status={status} />
        <FailedJobs jobs={jobs} />
        <Bindings bindings={bindings} status={status}>
          <BindForm {...state} />
        </Bindings>
        <RecentWork work={work} />
      </>,
    );
  }

  pages.get(paths.gitHubApp, needs("admin"), (context) => showApp(context));
  addBind(site, showApp);
  addUnbind(site);

  pages.post(paths.retryJob, needs("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    try {
      await githubAppAdmin.retryJob(context.var.visitor.app.id, id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      return done(context, paths.gitHubApp, "notFailed");
    }
    return done(context, paths.gitHubApp, "retried");
  });

  pages.post(paths.retryAllJobs, needs("admin"), async (context) => {
    const count = await githubAppAdmin.retryAllJobs(context.var.visitor.app.id);
    return done(context, paths.gitHubApp, count > 0 ? "retriedAll" : "notFailed");
  });
}
