// The whole loop on this machine. It exits with 1 if any step does not come out as it says.
import { randomUUID } from "node:crypto";
import { until } from "../../test/support/process.js";
import { cleanUp } from "../../test/support/scratch.js";
import { withSixTools } from "./hosted.js";
import { followTheFix, shipAHotfix } from "./life.js";
import { setStage, WITH_ACTION, WITH_APP } from "./stage.js";
import { confirm, say, step } from "./tell.js";

/** What an agent does up to writing the fix. Gives the change request's ID and its line. */
async function takeUpFeedback({ call }, title, acceptanceCriteria) {
  const { feedback } = await call("list_unclaimed_feedback");
  say(`list_unclaimed_feedback: ${feedback.map((report) => report.title).join("; ")}`);
  const { changeRequest } = await call("create_change_request", {
    title,
    instructions: `${title}.`,
    acceptanceCriteria,
    issueIds: feedback.map(({ id }) => id),
    clientRequestId: randomUUID(),
  });
  confirm("create_change_request", changeRequest.status, "open");
  const context = await call("get_change_request_context", { changeRequestId: changeRequest.id });
  say(`get_change_request_context: write "${context.pull_request_line}"`);
  return { id: changeRequest.id, line: context.pull_request_line };
}

async function confirmLink({ call }, changeRequestId, pullRequestUrl) {
  const { changeRequest } = await call("get_change_request", { changeRequestId });
  confirm("status", changeRequest.status, pullRequestUrl ? "pr_linked" : "open");
  confirm("pullRequestUrl", changeRequest.pullRequestUrl, pullRequestUrl);
}

async function withTheAction(stage) {
  step("A tester reports a problem");
  const { feedback } = await stage.cli("feedback", "add", "--title", "My draft vanishes offline");
  confirm("feedback add", feedback.status, "open");

  step("An agent takes it up, over MCP");
  const { id, line } = await takeUpFeedback(
    stage,
    "Keep the draft offline",
    "The text survives a lost connection",
  );

  async function openAndRun(title, body, outcomes, exitCode) {
    const number = await stage.openPullRequest(WITH_ACTION, title, body);
    say(`open-repo-pull-request: ${WITH_ACTION}#${number}`);
    const { results, code } = await stage.runActionOn(number);
    confirm(
      "the Action's outcomes",
      results.map(({ outcome }) => outcome),
      outcomes,
    );
    confirm("its exit code", code, exitCode);
    await stage.showComment(WITH_ACTION, number);
    return number;
  }

  step("A pull request with the ID in a code block is not linked");
  await openAndRun("Document the line", `For example:\n\n\`\`\`\n${line}\n\`\`\``, [], 0);
  await confirmLink(stage, id, null);

  step("The agent opens the fix, and the Action links it");
  const first = await openAndRun(
    "Keep the draft offline",
    `Saves as you type.\n\n${line}`,
    ["linked"],
    0,
  );
  const url = `https://github.com/${WITH_ACTION}/pull/${first}`;
  await confirmLink(stage, id, url);

  step("A second pull request gets a conflict");
  const second = await openAndRun("Another fix", line, ["conflict"], 1);
  await confirmLink(stage, id, url);
  await followTheFix(stage, { id, line, first, second });
  await shipAHotfix(stage);
}

async function withTheApp(stage) {
  step("In another repository, the App does the same from a signed webhook");
  await stage.cli("repo", "bind", WITH_APP);
  await stage.cli("feedback", "add", "--title", "The total ignores my coupon");
  const { id, line } = await takeUpFeedback(
    stage,
    "Apply coupons to the total",
    "A coupon lowers the total",
  );
  const number = await stage.openPullRequest(WITH_APP, "Apply coupons", line);
  const { head } = await stage.github.request(`GET /repos/${WITH_APP}/pulls/${number}`);
  const check = await until(
    async () => {
      const reply = await stage.github.request(
        `GET /repos/${WITH_APP}/commits/${head.sha}/check-runs`,
      );
      return reply.check_runs.find(({ status }) => status === "completed");
    },
    { what: "the App's check" },
  );
  // The sweep that follows a binding would link it too, so the log must show the webhook.
  confirm(
    "webhook stored",
    stage.server.output.stdout.includes(`"event":"pull_request","job":"${WITH_APP}#${number}"`),
    true,
  );
  confirm(`the check "${check.name}"`, check.conclusion, "success");
  await stage.showComment(WITH_APP, number);
  await confirmLink(stage, id, `https://github.com/${WITH_APP}/pull/${number}`);
}

try {
  step("Starting the server on a temporary SQLite file, and a local GitHub");
  const stage = await setStage();
  say(`Server: ${stage.server.url}\nGitHub: ${stage.github.url}`);
  await withTheAction(stage);
  await withTheApp(stage);
  await withSixTools();
  console.log("\nThe loop is closed. Next: npm start");
} catch (error) {
  console.error(`\nThe demo failed. ${error.message}`);
  process.exitCode = 1;
} finally {
  await cleanUp();
}
