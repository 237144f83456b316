// What happens after the link: a replaced pull request, a revert and a release.
import { WITH_ACTION } from "./stage.js";
import { confirm, quote, say, step } from "./tell.js";

const PULLS = `/repos/${WITH_ACTION}/pulls`;

/** `first` is linked to the change request, and `second` is in conflict with it. */
export async function followTheFix(stage, { id, line, first, second }) {
  const { github, call } = stage;
  const recordOf = async (changeRequestId) =>
    (await call("get_change_request", { changeRequestId })).changeRequest;
  const [issueId] = (await recordOf(id)).issueIds;

  async function confirmReport(status, isOffered) {
    confirm("the report", (await call("get_feedback", { issueId })).feedback.status, status);
    const { feedback } = await call("list_unclaimed_feedback");
    confirm(
      "offered to agents",
      feedback.some((report) => report.id === issueId),
      isOffered,
    );
  }

  async function merge(number) {
    const { sha } = await github.request(`PUT ${PULLS}/${number}/merge`, {
      merge_method: "squash",
    });
    say(`Merged ${WITH_ACTION}#${number}`);
    return { sha, ...(await stage.runActionOn(number, "closed")) };
  }

  step("The first is closed, and the second takes over through a follow-up");
  await github.request(`PATCH ${PULLS}/${first}`, { state: "closed" });
  await stage.runActionOn(first, "closed");
  const { stage: ended, followUps } = await recordOf(id);
  confirm("the first one's stage", ended, "abandoned");
  confirm(
    "its follow-ups",
    followUps.map((one) => one.stage),
    ["in_review"],
  );
  await stage.showComment(WITH_ACTION, second);

  step("It merges, and the report is marked fixed");
  const { sha } = await merge(second);
  await confirmReport("fixed", false);

  step("It is reverted, and the report goes back to the agents");
  const title = 'Revert "Another fix"';
  const head = await github.createBranch({
    message: `${title}\n\nThis reverts commit ${sha}.`,
    branch: `revert-${second}-fix`,
    path: "reverted.txt",
  });
  const revert = await github.openPullRequest({ title, head });
  await merge(revert.number);
  await stage.showComment(WITH_ACTION, revert.number);
  await confirmReport("open", true);

  step("A third pull request fixes it again, and a release gives the fix its version");
  const { linked } = await merge(await stage.openPullRequest(WITH_ACTION, "Keep the draft", line));
  await confirmReport("fixed", false);
  const { released, summary } = await stage.publish("v1.1.0");
  confirm("released", released, linked);
  confirm("releasedIn", (await recordOf(linked[0])).releasedIn, "v1.1.0");
  quote(summary);
}
