// A team on a six-tool tracker, through the built `mcp`. A fifth of its reports are open, and each
// of the others was fixed by a pull request of its own. Calls are counted, since they cost the most.
import { randomUUID } from "node:crypto";
import { urlOf } from "../test/support/fake-github.js";
import { FIELD_NAMES, hostedTeam } from "../test/support/hosted-team.js";
import { cleanUp } from "../test/support/scratch.js";
import { time } from "./measure.js";

async function costsAt(count) {
  const team = await hostedTeam();
  const { tracker, github } = team;
  const reports = Array.from({ length: count }, (_, n) => team.report(`Fault ${n}`));
  const fixed = reports.filter((_, n) => n % 5 > 0);
  const ids = fixed.map(() => randomUUID());
  const pulls = team.git.mergeMany(fixed.length, (n) => ({ body: `OpenTester: ${ids[n]}` }));
  for (const [n, report] of fixed.entries()) {
    team.setStatus(report, "fixed");
    const input = { title: "Fix it", instructions: "Fix it.", issueIds: [report.id] };
    const record = FIELD_NAMES["like ours"].changeRequest(input);
    tracker.plan.changeRequests.unshift({ ...record, id: ids[n], pullRequestUrl: urlOf(pulls[n]) });
    pulls[n].updatedAt = new Date(Date.now() - 3_600_000).toISOString();
  }
  team.git.release("v1.0.0");

  /** Calls until the answer is whole, as the warning tells an agent to. */
  async function costOf({ call }) {
    [tracker.seen.length, github.requests.length] = [0, 0];
    const ms = await time(async () => {
      for (let warnings = [null]; warnings.length > 0;) {
        const { total, retrieval } = await call("list_unclaimed_feedback", { limit: 5 });
        ({ warnings } = retrieval);
        const failed = warnings.find(({ error }) => !error.startsWith("timeout"));
        if (failed || (!warnings[0] && total !== count / 5))
          throw new Error(failed?.error ?? total);
        if (warnings[0]) await new Promise((resolve) => setTimeout(resolve, 500));
      }
    });
    const calls = tracker.seen.filter((name) => /^(list|get)_/.test(name)).length;
    return { ms, calls, requests: github.requests.length };
  }
  const first = await costOf(await team.agent());
  const agent = await team.agent();
  return { first, later: await costOf(agent), again: await costOf(agent) };
}

export default async function measure() {
  try {
    const rows = [];
    for (const [count, mostCalls] of [
      [200, 6],
      [2000, 14],
    ]) {
      const { first, later, again } = await costsAt(count);
      const row = (what, value, unit, atMost) => ({
        name: `${count} reports: ${what}`,
        value,
        unit,
        atMost,
      });
      rows.push(
        row("the first call, on the tracker", first.calls, "calls"),
        row("the first call, on GitHub", first.requests, "requests"),
        row("the first call", first.ms / 1000, "s"),
        row("a new process later, on the tracker", later.calls, "calls", mostCalls),
        row("a new process later, on GitHub", later.requests, "requests", 10),
        row("a new process later, over the first call", later.ms / first.ms, "x"),
        row("the next call within a minute, on both", again.calls + again.requests, "calls", 0),
      );
    }
    return rows;
  } finally {
    await cleanUp();
  }
}
