import { pullRequest, workOn } from "../../support/trackers.js";

export const REPOSITORY = { repository: "acme/shop", repositoryId: 2 ** 40 };
export const sha = (number) => String(number).padStart(40, "0");

/** Shorthands for telling a tracker what the linker saw. Each call is later than the one before. */
export function lifeOf(own, tracker = own.tracker) {
  let clock = Date.now();
  const tick = () => new Date((clock = Math.max(clock + 1, Date.now()))).toISOString();

  /** The input of `record_pull_request`. The body names `references` and `parts`, and links them. */
  function seen(
    number,
    state,
    { references = [], parts = [], followUp, landed = true, ...rest } = {},
  ) {
    const time = tick();
    return {
      url: pullRequest(number),
      repositoryId: REPOSITORY.repositoryId,
      state,
      updatedAt: time,
      readAt: time,
      merge:
        state === "merged" ? { commit: sha(number), at: time, branch: "main", landed } : undefined,
      named: { references, parts, commanded: [], recorded: [] },
      links: [
        ...references.map((changeRequestId) => ({ changeRequestId, by: "body", followUp })),
        ...parts.map((changeRequestId) => ({ changeRequestId, by: "body", followUp: "part" })),
      ],
      markFixed: true,
      ...rest,
    };
  }

  const get = async (changeRequestId) =>
    (await own.tracker.getChangeRequest({ changeRequestId })).changeRequest;
  return {
    seen,
    get,
    record: (...what) => tracker.recordPullRequest(seen(...what)),
    file: async (...reports) =>
      (await own.tracker.createChangeRequest(workOn(reports))).changeRequest.id,
    stageOf: async (id) => (await get(id)).stage,
    statusOf: async ({ id }) => (await own.tracker.getFeedback({ issueId: id })).feedback.status,
    setStatus: ({ id }, status) => own.tracker.setFeedbackStatus({ issueId: id, status }),
    offered: async () => (await own.tracker.listUnclaimedFeedback({})).feedback,
    list: async (need, more) =>
      (await tracker.listPullRequests({ ...REPOSITORY, need, ...more })).pullRequests,
    /** Release `n` is published on the nth of January. */
    release: (n, contains, more) =>
      tracker.recordRelease({
        ...REPOSITORY,
        tag: `v${n}`,
        version: `${n}.0`,
        publishedAt: `2027-01-0${n}T00:00:00Z`,
        contains,
        lacks: [],
        ...more,
      }),
  };
}
