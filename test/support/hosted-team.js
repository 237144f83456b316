// A team whose tracker has only OpenTester's six tools: that tracker, a GitHub with a real git
// repository, the team's agents and its Action.
import { randomUUID } from "node:crypto";
import { pullRequestEvent, runAction } from "./action.js";
import { freshDatabase } from "./database.js";
import { JOB_TOKEN, nameOf, repositoryJson, startFakeGitHub } from "./fake-github.js";
import { serveForeignTracker } from "./foreign-tracker.js";
import { addGit } from "./git-repository.js";
import { connectStdio } from "./mcp.js";

const now = () => new Date().toISOString();

/** OpenTester does not document its records' fields, so the stand-in can name them in two ways. */
export const FIELD_NAMES = {
  "like ours": {
    report: (title) => ({ kind: "bug", title, createdAt: now() }),
    status: (status) => ({ status, updatedAt: now() }),
    changeRequest: (input) => ({ ...input, createdAt: now() }),
  },
  "unlike ours": {
    report: (headline) => ({ category: "bug", headline }),
    status: (state) => ({ state, updated_at: now() }),
    changeRequest: ({ title, instructions, issueIds }) => ({
      title,
      instructions,
      linked: issueIds,
    }),
  },
};

export async function hostedTeam({ names = FIELD_NAMES["like ours"], ownProcess } = {}) {
  const plan = { feedback: [], changeRequests: [], asChangeRequest: names.changeRequest };
  const [tracker, github] = [await serveForeignTracker(plan), await startFakeGitHub()];
  const repository = github.addRepository("acme/shop");
  const database = await freshDatabase();
  const flags = ["--tracker-url", tracker.url, "--github-api-url", github.url];
  const act = (event, payload) =>
    runAction({
      apiUrl: github.url,
      ownProcess,
      event,
      payload,
      inputs: { "tracker-url": tracker.url, "tracker-token": "the-action-s-token" },
      env: { GITHUB_REPOSITORY: nameOf(repository) },
    });
  const team = {
    tracker,
    github,
    repository,
    database,
    flags,
    git: addGit(github, repository),
    env: { GITHUB_TOKEN: JOB_TOKEN },

    /** A tester sends a report. */
    report(title = "The draft is lost") {
      plan.feedback.unshift({ id: randomUUID(), ...names.status("open"), ...names.report(title) });
      return plan.feedback[0];
    },
    /** A person sets a status in OpenTester's dashboard. */
    setStatus: (report, status) => Object.assign(report, names.status(status)),

    /** A new `mcp` on the team's machine. */
    agent: (env = team.env) =>
      connectStdio([...flags, "--database", database], env, { ownProcess }),

    /** An agent files a change request. It gives the line for the pull request's body. */
    async file({ call }, ...reports) {
      const { changeRequest } = await call("create_change_request", {
        title: "Keep the draft",
        instructions: "Save the form as it is typed.",
        issueIds: reports.map(({ id }) => id),
        clientRequestId: randomUUID(),
      });
      return { changeRequestId: changeRequest.id, body: `OpenTester: ${changeRequest.id}` };
    },

    runAction: (pull) =>
      act("pull_request", pullRequestEvent(pull, pull.state === "open" ? "opened" : "closed")),

    publish(tag) {
      const release = team.git.release(tag);
      return act("release", {
        action: "published",
        release,
        repository: repositoryJson(repository),
      });
    },
  };
  return team;
}
