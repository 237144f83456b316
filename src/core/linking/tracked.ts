import type { Result } from "../contract/operation.js";
import type { Operations } from "../contract/operations/all.js";
import type { Input, Tracker } from "../contract/operations/tracker.js";
import type { Repository } from "../contract/pull-request-url.js";

export type Tracked = Result<Operations["listPullRequests"]>["pullRequests"][number];

/**
 * A repository's pull requests that the tracker waits to hear about: by default those in review,
 * and those that are merged and have not landed. `undefined` if the tracker does not list them to us.
 */
export async function listTracked(
  tracker: Tracker,
  { owner, repo, repositoryId }: Repository & { repositoryId?: number | undefined },
  query: Pick<Input<"listPullRequests">, "need" | "releasedAfter"> = { need: "state" },
): Promise<Tracked[] | undefined> {
  const all: Tracked[] = [];
  for (let after: number | null = 0; after !== null;) {
    const input: Input<"listPullRequests"> = {
      ...query,
      repository: `${owner}/${repo}`,
      repositoryId,
      after,
    };
    const page = await tracker.listPullRequests(input);
    if (!page) return undefined;
    all.push(...page.pullRequests);
    after = page.next;
  }
  return all;
}
