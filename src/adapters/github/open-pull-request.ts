import picomatch from "picomatch";
import * as z from "zod";
import { Failure, hasCode, InputError } from "../../core/contract/errors.js";
import {
  isCommitSha,
  type OpenedPullRequest,
  type OpenPullRequest,
  optionalTime,
} from "../../core/contract/open-pull-request.js";
import { parseRepository } from "../../core/contract/pull-request-url.js";
import { openOnce } from "../../runtime/retry/open-once.js";
import type { GitHubApi } from "./api.js";

const listedPull = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  head: z.object({ ref: z.string() }),
  base: z.object({ ref: z.string() }),
  user: z.object({ login: z.string() }).nullish(),
  created_at: optionalTime,
  updated_at: optionalTime,
  merged_at: optionalTime,
  closed_at: optionalTime,
  state: z.string(),
  html_url: z.string(),
});
const wholePull = listedPull.extend({ mergeable: z.boolean().nullish() });

const asOpened = (pull: z.output<typeof wholePull>): OpenedPullRequest => ({
  id: String(pull.number),
  title: pull.title,
  body: pull.body ?? "",
  headRef: pull.head.ref,
  baseRef: pull.base.ref,
  author: pull.user?.login ?? "",
  createTime: pull.created_at,
  updateTime: pull.updated_at,
  mergeTime: pull.merged_at,
  closeTime: pull.closed_at,
  declineTime: undefined,
  state: pull.merged_at ? "MERGED" : pull.state === "open" ? "OPEN" : "CLOSED",
  mergeability: mergeability(pull.mergeable),
  htmlUrl: pull.html_url,
});

/** GitHub gives null while it computes, and nothing in a list. */
function mergeability(mergeable: boolean | null | undefined): OpenedPullRequest["mergeability"] {
  if (mergeable === undefined) return "MERGEABILITY_UNSPECIFIED";
  if (mergeable === null) return "COMPUTING";
  return mergeable ? "MERGEABLE" : "CONFLICTING";
}

/** Opens pull requests in the repositories that `globs` allow. A glob that starts with "!" excludes. */
export function gitHubOpener(api: GitHubApi, globs: string[]): OpenPullRequest {
  // Left in the list, "!acme/secret" would match every other repository.
  const allowed = picomatch(
    globs.filter((glob) => !glob.startsWith("!")),
    {
      ignore: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
      nocase: true,
      dot: true,
    },
  );

  return async (name, wanted) => {
    const repository = parseRepository(name);
    if (!repository || !allowed(name)) {
      const message = `${name} is outside the server's pull-request-repos setting. Name an allowed repository, or have it added there.`;
      throw new Failure("forbidden", message);
    }
    const [head, base] = [branch("headRef", wanted.headRef), branch("baseRef", wanted.baseRef)];
    // Without an owner, GitHub ignores the filter and lists every pull request.
    const ownedHead = head.includes(":") ? head : `${repository.owner}:${head}`;

    async function find() {
      const open = await api.request({
        to: "look for the branch's pull request",
        needs: "pull-requests: write",
        route: "GET /repos/{owner}/{repo}/pulls",
        parameters: { ...repository, state: "open", head: ownedHead, base },
        reply: z.array(listedPull.transform(asOpened)),
      });
      return open.find(({ headRef }) => ownedHead.endsWith(`:${headRef}`));
    }
    const call = {
      to: "open the pull request",
      needs: "pull-requests: write",
      route: "POST /repos/{owner}/{repo}/pulls",
      parameters: { ...repository, title: wanted.title, body: wanted.body, head, base },
      reply: wholePull.transform(asOpened),
    };
    return openOnce(wanted, { find, create: (found) => api.create(call, found).catch(explain) });
  };
}

function branch(field: string, ref: string): string {
  if (!isCommitSha(ref)) return ref.replace(/^refs\/heads\//, "");
  throw new InputError(`pullRequest.${field} is a commit SHA. GitHub needs a branch's name.`);
}

/** GitHub answers 422 for a twin, a missing branch and an empty diff alike. */
function explain(error: unknown): never {
  if (!hasCode(error, "invalid_input")) throw error;
  if (/already exists/i.test(error.message)) {
    throw new Failure("conflict", `${error.message} Use that one.`, { cause: error });
  }
  throw new InputError(
    `${error.message} Check that both branches are pushed, and that headRef has commits that baseRef lacks.`,
  );
}
