// The loop for a team on the hosted OpenTester, played by a stand-in that has only its six tools.
import { hostedTeam } from "../../test/support/hosted-team.js";
import { confirm, quote, say, step } from "./tell.js";

export async function withSixTools() {
  step("A team's tracker has only OpenTester's six tools, and two agents run mcp on one machine");
  const team = await hostedTeam({ ownProcess: true });
  const { git } = team;
  const [draft, total] = [team.report("My draft vanishes"), team.report("The total is wrong")];
  const [first, second] = await Promise.all([team.agent(), team.agent()]);

  /** Asks a new process, which reads the tracker and GitHub first. */
  async function confirmOffered(...reports) {
    const { feedback } = await (await team.agent()).call("list_unclaimed_feedback");
    const titles = (some) => some.map(({ title }) => title).sort();
    confirm("offered to agents", titles(feedback), titles(reports));
    return feedback;
  }

  async function fix(agent, report) {
    const { body } = await team.file(agent, report);
    const pull = git.merge(git.openPull({ body }), "squash");
    const { results } = await team.runAction(pull);
    confirm(`#${pull.number}, for "${report.title}"`, results[0].outcome, "linked");
    return pull;
  }

  await confirmOffered(draft, total);
  await first.call("claim_feedback", { issueIds: [draft.id], claimId: "first" });
  const { error } = await second.call("claim_feedback", {
    issueIds: [draft.id],
    claimId: "second",
  });
  confirm("a second claim on one report", error.code, "conflict");

  step("Both fixes merge, and the release names the reports to mark there");
  await fix(first, draft);
  const undone = await fix(second, total);
  await confirmOffered();
  const { summary } = await team.publish("v1.0.0");
  quote(summary);
  const toMark = summary.split("## Mark these reports fixed")[1];
  confirm("both are listed", toMark.includes(draft.id) && toMark.includes(total.id), true);
  for (const report of [draft, total]) team.setStatus(report, "fixed");
  say("A person marks them fixed in OpenTester");

  step("One fix is reverted, and its report goes back to the agents");
  await team.runAction(git.merge(git.revert(undone), "squash"));
  quote(undone.comments.at(-1).body);
  const [{ earlierAttempts }] = await confirmOffered(total);
  confirm("its earlier attempt", earlierAttempts[0].stage, "reverted");
  const next = await team.publish("v1.0.1");
  quote(next.summary);
  confirm("to reopen", next.summary.split("## Reopen these reports")[1].includes(total.id), true);
}
