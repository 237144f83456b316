import { gitHubPullRequests } from "../../src/adapters/github/pull-requests.js";
import { tokenApi } from "../../src/adapters/github/token-api.js";
import { followCommits, mayMoveFix, readPush } from "../../src/core/linking/push.js";
import { reconcileAt } from "../../src/core/linking/reconcile.js";
import { release } from "../../src/core/linking/release.js";
import { sweep } from "../../src/core/linking/sweep.js";
import { POLICY_SETTINGS } from "../../src/runtime/settings/groups.js";
import { readSettings } from "../../src/runtime/settings/read.js";
import { JOB_TOKEN, nameOf } from "./fake-github.js";
import { QUICK_RETRY } from "./trackers.js";

const SWEEP_DAYS = 7;

/** The linker's runs on one repository of the fake GitHub, in this process. */
export function linkerFor(github, repository, tracker, inputs = {}) {
  const settings = { "github-token": JOB_TOKEN, "github-api-url": github.url };
  const named = { owner: repository.owner.login, repo: repository.name };
  /** Each run has a client of its own, as it would in a process of its own. */
  const context = () => ({
    github: gitHubPullRequests(tokenApi(settings, fetch, QUICK_RETRY), {
      apiUrl: github.url,
      self: "github-actions[bot]",
    }),
    tracker,
    policy: readSettings(POLICY_SETTINGS, {}, inputs),
    sweepDays: SWEEP_DAYS,
  });
  return {
    named,
    context,
    reconcile: ({ number }, more) => reconcileAt({ ...named, number }, { ...context(), ...more }),
    release: (tag) => release(named, { tag }, context()),
    async push(event) {
      const live = {
        ...named,
        repositoryId: repository.id,
        isPrivate: false,
        defaultBranch: repository.defaultBranch,
      };
      const mayMove = await mayMoveFix(live, readPush(event, nameOf(repository)), tracker);
      if (mayMove) await followCommits(live, context());
    },
    sweep: () => sweep(named, SWEEP_DAYS, context(), () => undefined),
  };
}
