import { randomUUID } from "node:crypto";
import { runAction } from "../../test/support/action.js";
import { startGitHub } from "../../test/support/emulate.js";
import { freePort } from "../../test/support/free-port.js";
import { connectHttp } from "../../test/support/mcp.js";
import { cliJson } from "../../test/support/process.js";
import { AGENT_SCOPES, startServer } from "../../test/support/server.js";
import { confirm, quote } from "./tell.js";

// A repository uses the Action or the App, not both.
export const WITH_ACTION = "acme/shop";
export const WITH_APP = "acme/checkout";

/** Starts a local GitHub, the real server on a temporary SQLite file, and an agent's MCP client. */
export async function setStage() {
  // GitHub must know the webhook's address before the server can be given the App's key.
  const [port, webhookSecret] = [String(await freePort()), randomUUID()];
  const github = await startGitHub({
    repos: [WITH_ACTION, WITH_APP],
    app: { webhookUrl: `http://127.0.0.1:${port}/api/github/webhooks`, webhookSecret },
  });
  const env = {
    ...github.env,
    APP_ID: String(github.app.id),
    PRIVATE_KEY: github.app.privateKey,
    WEBHOOK_SECRET: webhookSecret,
  };
  const server = await startServer({
    env,
    args: ["--port", port, "--pull-request-repos", "acme/*"],
  });
  const agent = await connectHttp(
    server.mcpUrl,
    await server.createToken([...AGENT_SCOPES, "pull-requests:write"]),
  );
  const inputs = {
    "tracker-url": server.mcpUrl,
    "tracker-token": await server.createToken([...AGENT_SCOPES, "feedback:write"]),
    "github-token": github.env.GITHUB_TOKEN,
  };

  async function call(tool, input) {
    const result = await agent.call(tool, input);
    if (result.error) throw new Error(`${tool}: ${result.error.message}`);
    return result;
  }

  return {
    github,
    server,
    call,
    cli: (...args) => cliJson([...args, "--database", server.database], { env }),

    /** Pushes a branch, and has the agent open its pull request. Gives the number. */
    async openPullRequest(name, title, body) {
      const pullRequest = {
        title,
        body,
        headRef: await github.createBranch({ repo: name, path: `${randomUUID()}.txt` }),
        baseRef: "main",
      };
      return Number((await call("open-repo-pull-request", { name, pullRequest })).id);
    },

    /** Runs the built Action as a process, as a runner would. */
    async runActionOn(number, action = "opened") {
      const pull = await github.request(`GET /repos/${WITH_ACTION}/pulls/${number}`);
      const payload = { action, pull_request: pull, repository: pull.base.repo };
      return runAction({ apiUrl: github.url, payload, inputs });
    },

    /** Tags a branch, publishes a release, and runs the Action on that event. */
    async publish(tag, branch = "main") {
      const path = `/repos/${WITH_ACTION}`;
      const { object } = await github.request(`GET ${path}/git/ref/heads/${branch}`);
      await github.request(`POST ${path}/git/refs`, { ref: `refs/tags/${tag}`, sha: object.sha });
      const release = await github.request(`POST ${path}/releases`, { tag_name: tag });
      const payload = { action: "published", release, repository: { full_name: WITH_ACTION } };
      return runAction({ apiUrl: github.url, event: "release", payload, inputs });
    },

    async showComment(name, number) {
      const comments = await github.request(`GET /repos/${name}/issues/${number}/comments`);
      confirm("comments", comments.length, 1);
      quote(comments[0].body);
    },
  };
}
