import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { Failure, unlessMissing } from "../../../core/contract/errors.js";
import type { Comment, PullRequest, PullRequests } from "../../../core/linking/pull-requests.js";
import { remembered } from "../../../runtime/retry/remembered.js";
import { readPolicy } from "../policy.js";
import type { TaskOf } from "../tasks.js";
import { isSameRepository, type JobContext, liveRepository } from "./context.js";

export type PullRequestReader = Awaited<ReturnType<typeof pullRequestReader>>;

/**
 * GitHub as one run sees one pull request, in as few requests as it can. `sweptAt` lets it share
 * the policy and people's permissions with the other jobs of a sweep that began then.
 */
export async function pullRequestReader(
  { installationId, repository, number }: TaskOf<"pull-request">,
  context: JobContext,
  sweptAt?: string,
) {
  const { apiUrl, asInstallation } = context.github;
  const self = await context.github.self();
  const api = asInstallation(installationId);
  const direct = gitHubPullRequests(api, { apiUrl, self: self.login });
  const shared = <T>(what: string, ask: () => Promise<T>) =>
    context.sharedReads(`${repository.repositoryId} ${what}`, sweptAt, ask);

  let comments: (() => Promise<Comment[]>) | undefined;
  let hasCommented = false;
  const github: PullRequests = {
    ...direct,
    canWrite: (where, login) => shared(`permission ${login}`, () => direct.canWrite(where, login)),
    comments: (ref) =>
      hasCommented || ref.number !== number
        ? direct.comments(ref)
        : (comments ??= remembered(() => direct.comments(ref)))(),
    createComment(...call) {
      hasCommented = true;
      return direct.createComment(...call);
    },
  };

  return {
    api,
    github,
    self,
    policy: (pull: PullRequest) => shared("policy", () => readPolicy(api, pull)),

    /** `undefined` if the repository is gone. One that has taken its name is never taken for it. */
    async live(): Promise<PullRequest | undefined> {
      const named = await github.get({ ...repository, number }).catch(unlessMissing);
      if (named && isSameRepository(named, repository)) return named;
      const renamed = await liveRepository(api, repository);
      if (!renamed) return undefined;
      const pull = await github.get({ ...renamed, number }).catch(unlessMissing);
      if (pull && isSameRepository(pull, repository)) return pull;
      // An event can arrive before GitHub has the pull request everywhere.
      throw new NotShown();
    },
  };
}

export class NotShown extends Failure {
  constructor() {
    super("unavailable", "GitHub does not show the pull request. Check that it exists.");
  }
}
