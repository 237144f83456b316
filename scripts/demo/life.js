// What happens after the link: a replaced pull request, a revert, a release and a hotfix.
import { randomUUID } from "node:crypto";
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

/** After the release of v1.1.0. */
export async function shipAHotfix(stage) {
  const { github, server, call } = stage;
  const repository = `/repos/${WITH_ACTION}`;
  step("A tester on 1.1.0 reports a crash, and its fix is merged into main");
  const { object } = await github.request(`GET ${repository}/git/ref/heads/main`);
  await github.request(`POST ${repository}/git/refs`, {
    ref: "refs/heads/release-1.1",
    sha: object.sha,
  });
  const sent = await fetch(`${server.url}/api/v1/feedback`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${await server.createToken(["feedback:submit"])}`,
      "content-type": "application/json",
    },
    body: JSON.stringify({ title: "It crashes when I pay", appVersion: "1.1.0" }),
  });
  const { feedback, statusPath } = await sent.json();
  const statusUrl = server.url + statusPath;
  async function confirmTold(expected) {
    const { step, fixedIn } = await (
      await fetch(statusUrl, { headers: { accept: "application/json" } })
    ).json();
    confirm("the tester's status link", [step, fixedIn], expected);
  }
  const { changeRequest } = await call("create_change_request", {
    title: "Stop the crash on paying",
    instructions: "Check for an empty cart.",
    issueIds: [feedback.id],
    clientRequestId: randomUUID(),
  });
  const number = await stage.openPullRequest(
    WITH_ACTION,
    changeRequest.title,
    `OpenTester: ${changeRequest.id}`,
  );
  const { sha } = await github.request(`PUT ${PULLS}/${number}/merge`, { merge_method: "squash" });
  await stage.runActionOn(number, "closed");
  await confirmTold(["onItsWay", null]);

  step("It is cherry-picked to the release branch, and ships as v1.1.1");
  await github.request(`PUT ${repository}/contents/hotfix.txt`, {
    branch: "release-1.1",
    message: `Hotfix\n\n(cherry picked from commit ${sha})`,
    content: Buffer.from("The fix").toString("base64"),
  });
  confirm("released", (await stage.publish("v1.1.1", "release-1.1")).released, [changeRequest.id]);
  await confirmTold(["fixed", "1.1.1"]);

  step('The tester presses "Still happens" on 1.1.0, and is told to update');
  const body = new URLSearchParams({ answer: "stillHappens", appVersion: "1.1.0" });
  const page = await (await fetch(statusUrl, { method: "POST", body })).text();
  const told = /You have [^<]*/.exec(page)?.[0] ?? "";
  quote(told);
  confirm("told of 1.1.1", told.includes("the fix is in 1.1.1"), true);
  confirm(
    "the report",
    (await call("get_feedback", { issueId: feedback.id })).feedback.status,
    "fixed",
  );
}
