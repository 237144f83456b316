import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-C55JXRQM.js";
import {
  openOnce
} from "./chunk-NACNZC4D.js";
import {
  isCommitSha,
  optionalTime
} from "./chunk-LWP3GOPJ.js";
import {
  parseRepository
} from "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  hasCode
} from "./chunk-WOOIL2WA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/adapters/github/open-pull-request.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var listedPull = object({
  number: number(),
  title: string(),
  body: string().nullish(),
  head: object({ ref: string() }),
  base: object({ ref: string() }),
  user: object({ login: string() }).nullish(),
  created_at: optionalTime,
  updated_at: optionalTime,
  merged_at: optionalTime,
  closed_at: optionalTime,
  state: string(),
  html_url: string()
});
var wholePull = listedPull.extend({ mergeable: boolean().nullish() });
var asOpened = (pull) => ({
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
  declineTime: void 0,
  state: pull.merged_at ? "MERGED" : pull.state === "open" ? "OPEN" : "CLOSED",
  mergeability: mergeability(pull.mergeable),
  htmlUrl: pull.html_url
});
function mergeability(mergeable) {
  if (mergeable === void 0) return "MERGEABILITY_UNSPECIFIED";
  if (mergeable === null) return "COMPUTING";
  return mergeable ? "MERGEABLE" : "CONFLICTING";
}
function gitHubOpener(api, globs) {
  const allowed = (0, import_picomatch.default)(
    globs.filter((glob) => !glob.startsWith("!")),
    {
      ignore: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)),
      nocase: true,
      dot: true
    }
  );
  return async (name, wanted) => {
    const repository = parseRepository(name);
    if (!repository || !allowed(name)) {
      const message = `${name} is outside the server's pull-request-repos setting. Name an allowed repository, or have it added there.`;
      throw new Failure("forbidden", message);
    }
    const [head, base] = [branch("headRef", wanted.headRef), branch("baseRef", wanted.baseRef)];
    const ownedHead = head.includes(":") ? head : `${repository.owner}:${head}`;
    async function find() {
      const open = await api.request({
        to: "look for the branch's pull request",
        needs: "pull-requests: write",
        route: "GET /repos/{owner}/{repo}/pulls",
        parameters: { ...repository, state: "open", head: ownedHead, base },
        reply: array(listedPull.transform(asOpened))
      });
      return open.find(({ headRef }) => ownedHead.endsWith(`:${headRef}`));
    }
    const call = {
      to: "open the pull request",
      needs: "pull-requests: write",
      route: "POST /repos/{owner}/{repo}/pulls",
      parameters: { ...repository, title: wanted.title, body: wanted.body, head, base },
      reply: wholePull.transform(asOpened)
    };
    return openOnce(wanted, { find, create: (found) => api.create(call, found).catch(explain) });
  };
}
function branch(field, ref) {
  if (!isCommitSha(ref)) return ref.replace(/^refs\/heads\//, "");
  throw new InputError(`pullRequest.${field} is a commit SHA. GitHub needs a branch's name.`);
}
function explain(error) {
  if (!hasCode(error, "invalid_input")) throw error;
  if (/already exists/i.test(error.message)) {
    throw new Failure("conflict", `${error.message} Use that one.`, { cause: error });
  }
  throw new InputError(
    `${error.message} Check that both branches are pushed, and that headRef has commits that baseRef lacks.`
  );
}
export {
  gitHubOpener
};
