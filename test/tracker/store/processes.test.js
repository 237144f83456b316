import { freshDatabase } from "../../support/database.js";
import { connectStdio } from "../../support/mcp.js";
import { cliJson, until } from "../../support/process.js";
import { openTestStore, pullRequest, workOn } from "../../support/trackers.js";

const OWN = { ownProcess: true };
const times = (count, task) =>
  Promise.all(Array.from({ length: count }, (_, index) => task(index)));

async function agentsOnOneDatabase(count) {
  const store = await openTestStore();
  const { addReport, tracker } = await store.newApp("default");
  const agents = await times(count, () => connectStdio(["--database", store.database], {}, OWN));
  return { store, tracker, agents, report: await addReport() };
}

test("first runs at the same moment all succeed, in one app", async () => {
  const database = ["--database", await freshDatabase()];
  await times(6, (index) => cliJson(["feedback", "add", "--title", `R${index}`, ...database], OWN));
  expect((await cliJson(["feedback", "list", ...database])).total).toBe(6);
  expect((await cliJson(["app", "list", ...database])).apps).toHaveLength(1);
});

describe("several processes on one database", () => {
  let agents, tracker, report;
  beforeAll(async () => ({ agents, tracker, report } = await agentsOnOneDatabase(3)));

  test("50 creates with one clientRequestId make one record", async () => {
    const input = workOn([report]);
    const results = await times(50, (n) => agents[n % 3].call("create_change_request", input));
    const { changeRequests } = await tracker.listChangeRequests({});
    expect(changeRequests).toHaveLength(1);
    expect(results).toEqual(Array(50).fill({ changeRequest: changeRequests[0], overlaps: [] }));
  });

  test("of racing claims on overlapping reports exactly one wins, with all its reports", async () => {
    const add = async () => (await tracker.addFeedback({ title: "Contested" })).feedback.id;
    for (let round = 0; round < 10; round++) {
      const [shared, ...others] = await times(7, add);
      const results = await times(6, (n) => {
        const issueIds = n % 2 ? [shared, others[n]] : [others[n], shared];
        return agents[n % 3].call("claim_feedback", { issueIds, claimId: `${round}-${n}` });
      });
      expect(results.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(5).fill("conflict"));
      const { feedback } = await tracker.listUnclaimedFeedback({});
      const taken = others.filter((id) => !feedback.some((report) => report.id === id));
      expect(taken).toEqual([others[results.findIndex(({ error }) => !error)]]);
    }
  });

  test("of pull requests racing for a change request, one wins and the others conflict", async () => {
    for (let round = 0; round < 15; round++) {
      const { changeRequest } = await tracker.createChangeRequest(workOn([report]));
      const changeRequestId = changeRequest.id;
      const results = await times(3, (n) =>
        agents[n].call("attach_pull_request", { changeRequestId, url: pullRequest(n + 1) }),
      );
      const winner = results.findIndex(({ error }) => !error);
      expect(results.flatMap(({ error }) => error?.code ?? [])).toEqual(["conflict", "conflict"]);
      const stored = await tracker.getChangeRequest({ changeRequestId });
      expect(stored.changeRequest.pullRequestUrl).toBe(pullRequest(winner + 1));
    }
  });
});

test("every acknowledged write survives kill -9, and none is half made", async () => {
  const { store, agents, report } = await agentsOnOneDatabase(2);
  // No connection outlives the writers, so the next one has to recover their log.
  await store.close();
  const acknowledged = [];
  const writers = times(8, async (n) => {
    for (;;) {
      const result = await agents[n % 2]
        .call("create_change_request", workOn([report]))
        .catch(() => undefined);
      if (!result) return;
      acknowledged.push(result.changeRequest.id);
    }
  });
  await until(() => acknowledged.length >= 60);
  for (const { pid } of agents) process.kill(pid, "SIGKILL");
  await writers;

  const { db } = await openTestStore(store.database);
  const stored = await db
    .selectFrom("changeRequests")
    .leftJoin("changeRequestFeedback", "changeRequestId", "id")
    .select(["id", "feedbackId"])
    .execute();
  expect(stored.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(stored.filter(({ feedbackId }) => feedbackId !== report.id)).toEqual([]);
});
