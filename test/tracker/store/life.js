import { pullRequest, workOn } from "../../support/trackers.js";

export const REPOSITORY = { repository: "acme/shop", repositoryId: 2 ** 40 };
export const sha = (number) => String(number).padStart(40, "0");

/** By app and repository, the commits of `main` and `develop`, which both start at the root. */
const histories = new Map();
const ROOT = sha(0);

/** Shorthands for telling a tracker what the linker saw. Each call is later than the one before. */
export function lifeOf(own, tracker = own.tracker) {
  let clock = Date.now();
  const tick = () => new Date((clock = Math.max(clock + 1, Date.now()))).toISOString();

  function historyOf(repositoryId) {
    const key = `${own.app?.id ?? own.id} ${repositoryId}`;
    const at = tick();
    const commits = [{ sha: ROOT, parents: [], at, authoredAt: at, message: "Start" }];
    if (!histories.has(key)) histories.set(key, { commits, heads: { main: ROOT, develop: ROOT } });
    return histories.get(key);
  }

  function commit(repositoryId, branch, id, message, merged = []) {
    const { commits, heads } = historyOf(repositoryId);
    if (commits.some((one) => one.sha === id)) return;
    const at = tick();
    commits.push({ sha: id, parents: [heads[branch], ...merged], at, authoredAt: at, message });
    heads[branch] = id;
  }

  function recordHistory({ repositoryId = REPOSITORY.repositoryId, ...more } = {}) {
    const { commits, heads } = historyOf(repositoryId);
    const branches = Object.entries(heads).map(([name, sha]) => ({ name, sha }));
    return tracker.recordHistory({
      ...REPOSITORY,
      repositoryId,
      commits: commits.slice(-250),
      markFixed: true,
      heads: { readAt: tick(), defaultBranch: "main", branches },
      ...more,
    });
  }

  /** What is recorded of a pull request. The body names `references` and `parts`, and links them. */
  function seen(number, state, { references = [], parts = [], followUp, ...rest } = {}) {
    const time = tick();
    return {
      url: pullRequest(number),
      repositoryId: REPOSITORY.repositoryId,
      state,
      updatedAt: time,
      readAt: time,
      title: `Fix ${number}`,
      defaultBranch: "main",
      base: "main",
      merge: state === "merged" ? { commit: sha(number), at: time } : undefined,
      commits: state === "open" ? undefined : [],
      named: { references, parts, commanded: [], recorded: [] },
      links: [
        ...references.map((changeRequestId) => ({ changeRequestId, by: "body", followUp })),
        ...parts.map((changeRequestId) => ({ changeRequestId, by: "body", followUp: "part" })),
      ],
      markFixed: true,
      ...rest,
    };
  }

  /** A merge adds a commit, which is read as the linker would read it. */
  async function record(number, ...what) {
    const input = seen(number, ...what);
    const { repositoryId, base, merge, markFixed } = input;
    if (merge) commit(repositoryId, base, merge.commit, `Fix ${number} (#${number})`);
    const first = await tracker.recordPullRequest(input);
    if (!merge) return first;
    await recordHistory({ repositoryId, markFixed });
    return { ...(await tracker.recordPullRequest({ ...input, links: [] })), links: first.links };
  }

  /** Records version `n`.0, at the merge of the last of `upTo`, and gives its list. */
  async function release(n, upTo, { version = `${n}.0`, isPrerelease = false, ...more } = {}) {
    const build = { id: version, name: version, tag: null, tagObject: null, at: tick() };
    const flags = { isPrerelease, isRelease: false, isWithdrawn: false };
    const builds = [{ ...build, ...flags, commit: sha(upTo.at(-1) ?? 0) }];
    const { markRefused } = await recordHistory({ builds, ...more });
    const { repository, repositoryId } = { ...REPOSITORY, ...more };
    const known = await own.tracker.getHistory({
      repository,
      repositoryId,
      lists: [{ id: version }],
    });
    return { ...known.lists[0], markRefused };
  }

  const get = async (changeRequestId) =>
    (await own.tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return {
    seen,
    get,
    record,
    release,
    /** Merges `develop` into `main` by a push. */
    mergeDevelop() {
      const { repositoryId } = REPOSITORY;
      const { commits, heads } = historyOf(repositoryId);
      commit(repositoryId, "main", sha(9e6 + commits.length), "Merge develop", [heads.develop]);
      return recordHistory();
    },
    file: async (...reports) =>
      (await own.tracker.createChangeRequest(workOn(reports))).changeRequest.id,
    stageOf: async (id) => (await get(id)).stage,
    statusOf: async ({ id }) => (await own.tracker.getFeedback({ issueId: id })).feedback.status,
    setStatus: ({ id }, status) => own.tracker.setFeedbackStatus({ issueId: id, status }),
    offered: async () => (await own.tracker.listUnclaimedFeedback({})).feedback,
  };
}
