import type { Context } from "hono";
import { hasCode } from "../../../../core/contract/errors.js";
import type { GitHubAppStatus } from "../../../../core/contract/github-app-admin.js";
import { readForm } from "../../http/form.js";
import { paths } from "../../http/paths.js";
import { FailedJobs, RecentWork } from "../../views/app-work.js";
import { AskTheOperator, BindForm, type BindFormState } from "../../views/bind-form.js";
import { Bindings } from "../../views/bindings.js";
import { FormFailure } from "../../views/fields.js";
import { Notice } from "../../views/layout.js";
import type { SignedIn } from "../session.js";
import { howToOfferGitHubSignIn } from "../sign-in-github.js";
import type { Site } from "../site.js";
import { addBind, addUnbind } from "./github-app-bind.js";

const NotRunning = () => (
  <Notice tone="warn">
    <p>
      <strong>The GitHub App is not running on this server.</strong> To register one, restart{" "}
      <code>serve</code> with <code>--setup</code> and open the link that it prints.{" "}
      <code>docs/app.md</code> also covers an App that you already have.
    </p>
    <p>The GitHub Action links pull requests without it, and needs no binding.</p>
  </Notice>
);

const RefusedKey = () => (
  <Notice tone="bad">
    <p>
      <strong>GitHub refuses the App’s key, so nothing is linked.</strong> The key or the App may
      have been deleted, or this server’s clock may be wrong. Give the server the App’s{" "}
      <code>APP_ID</code>, a current <code>PRIVATE_KEY</code> and its <code>WEBHOOK_SECRET</code>,
      and restart it.
    </p>
  </Notice>
);

const STATES = {
  installed: ["is installed.", "Choose its repositories on GitHub"],
  not_installed: ["is not installed, so nothing is linked.", "Install it on GitHub"],
  suspended: ["is suspended, so nothing is linked.", "Unsuspend it on GitHub"],
};

function GitHubAppState({ status }: { status: GitHubAppStatus }) {
  if (status.state === "not_running") return <NotRunning />;
  if (status.state === "refused") return <RefusedKey />;
  if (!("name" in status)) {
    return (
      <Notice tone="warn">
        <p>
          <strong>The App’s state is not known.</strong> {status.cause}
        </p>
      </Notice>
    );
  }
  const [state, link] = STATES[status.state];
  const words = (
    <p>
      <strong>
        {status.name} {state}
      </strong>{" "}
      <a href={status.installUrl} rel="noreferrer">
        {link}
      </a>
    </p>
  );
  return status.state === "installed" ? words : <Notice tone="bad">{words}</Notice>;
}

const LAYOUT = { title: "GitHub App", section: paths.gitHubApp };

export function addGitHubApp(site: Site): void {
  const { pages, databaseFile, githubAppAdmin, needs, show, done } = site;

  async function showApp(context: Context<SignedIn>, state: BindFormState = {}) {
    const { id: appId, name: appName } = context.var.visitor.app;
    const [status, mayBind, bindings, work, jobs] = await Promise.all([
      githubAppAdmin.status(appId),
      githubAppAdmin.mayBind(),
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
        {githubAppAdmin.running && !site.githubPeople.isOffered && (
          <p class="hint">{howToOfferGitHubSignIn(site.publicUrl)}</p>
        )}
        <FailedJobs jobs={jobs} />
        <Bindings bindings={bindings} status={status} mayBind={mayBind}>
          {mayBind ? (
            <BindForm {...state} />
          ) : (
            <AskTheOperator databaseFile={databaseFile} appName={appName} />
          )}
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
