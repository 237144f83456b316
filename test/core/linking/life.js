// Shorthands for following a fix through its life, on a real git repository.
import { addGit } from "../../support/git-repository.js";

const adminTokens = new WeakMap();

export function lifeShorthands({ github, tracker, repository }) {
  async function rest(method, path, body) {
    if (!adminTokens.has(tracker)) adminTokens.set(tracker, tracker.createToken(["admin"]));
    const authorization = `Bearer ${await adminTokens.get(tracker)}`;
    const response = await fetch(`${tracker.url}/api/v1${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization, "content-type": "application/json" },
    });
    return (await response.json()).feedback;
  }
  const recordOf = async (changeRequestId) =>
    (await tracker.call("get_change_request", { changeRequestId })).changeRequest;

  return {
    recordOf,
    /** The repository's history, which is made when it is first asked for. */
    history: () => repository.git ?? addGit(github, repository),

    /** Changes a pull request as a person would on GitHub. */
    change: (pull, fields) => Object.assign(pull, { updatedAt: new Date().toISOString() }, fields),

    /** A report of its own, and a change request for it. */
    async newWork() {
      const { id: issueId } = await rest("POST", "/feedback", { title: "The draft is lost" });
      const id = await tracker.createChangeRequest({ issueIds: [issueId] });
      return {
        id,
        issueId,
        body: `OpenTester: ${id}`,
        setStatus: (status) => rest("PATCH", `/feedback/${issueId}`, { status }),
        /** Such as "in_review, open" or "abandoned, offered": the stage, and what the report is. */
        async state(changeRequestId = id) {
          const { status } = (await tracker.call("get_feedback", { issueId })).feedback;
          const unclaimed = await tracker.call("list_unclaimed_feedback", { limit: 20 });
          const isOffered = unclaimed.feedback.some((report) => report.id === issueId);
          return `${(await recordOf(changeRequestId)).stage}, ${isOffered ? "offered" : status}`;
        },
      };
    },
  };
}
