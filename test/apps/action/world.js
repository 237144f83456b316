import { withShorthands } from "../../core/linking/shorthands.js";
import { commentEvent, pullRequestEvent, runAction } from "../../support/action.js";
import { nameOf, repositoryJson, startFakeGitHub } from "../../support/fake-github.js";
import { AGENT_SCOPES, startTracker } from "../../support/server.js";
import { behindTls, certificate } from "../../support/tls.js";

/**
 * Starts one tracker for a test file. Call the result for a GitHub and repository of a test's own.
 * With `ownProcess` the built Action runs, and with `tls` it also reaches both over HTTPS.
 */
export function actionWorlds({ tls = false, ownProcess = false } = {}) {
  const trusted = tls ? certificate() : undefined;
  const reach = async (url) => (tls ? (await behindTls(url, trusted)).url : url);
  let trackerUrl;
  let tracker;
  let token;
  let count = 0;
  beforeAll(async () => {
    tracker = await startTracker();
    trackerUrl = await reach(tracker.mcpUrl);
    token = await tracker.createToken([...AGENT_SCOPES, "feedback:write"]);
  });
  return async () => {
    const github = await startFakeGitHub();
    github.url = await reach(github.url);
    const repository = github.addRepository(`acme/shop-${++count}`);
    async function act(event, payload, inputs, env) {
      const result = await runAction({
        apiUrl: github.url,
        ownProcess,
        event,
        payload,
        inputs: { "tracker-url": trackerUrl, "tracker-token": token, ...inputs },
        env: { GITHUB_REPOSITORY: nameOf(repository), ...trusted?.env, ...env },
      });
      expect(result.stderr).toBe("");
      expect(JSON.stringify(result)).not.toContain(token);
      return { ...result, passed: result.code === 0 };
    }
    return withShorthands({
      github,
      tracker,
      repository,
      self: "github-actions[bot]",
      act,
      run: (pull, inputs, env) => act("pull_request", pullRequestEvent(pull), inputs, env),
      command: (pull, login, text, inputs) =>
        act("issue_comment", commentEvent(pull, github.addComment(pull, login, text)), inputs),
      publish: (release, inputs) =>
        act(
          "release",
          { action: "published", release, repository: repositoryJson(repository) },
          inputs,
        ),
      push: (branch, inputs) => act("push", repository.git.pushEvent(branch), inputs),
      sweep: (inputs) => act("schedule", {}, inputs),
    });
  };
}
