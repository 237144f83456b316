import type { GitHubAppStatus } from "../../contract/github-app-admin.js";
import { Notice } from "./layout.js";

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

export function GitHubAppState({ status }: { status: GitHubAppStatus }) {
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
