import { quote } from "shlex";
import { connectStdio } from "../support/mcp.js";
import { CLI } from "../support/process.js";
import { openTestStore, workOn } from "../support/trackers.js";

const WAYS = {
  "the store": (flags) => flags,
  "a remote tracker": (flags) => [
    "--tracker-command",
    [process.execPath, CLI, "mcp", ...flags].map(quote).join(" "),
  ],
};
const WHOLE = { retrieved_at: expect.stringMatching(/^\d{4}-.*Z$/), partial: false, warnings: [] };
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

describe.each(Object.keys(WAYS))("on %s", (way) => {
  let db, own, call;
  const create = async (...input) =>
    (await own.tracker.createChangeRequest(workOn(...input))).changeRequest;
  const contextOf = ({ id }) => call("get_change_request_context", { changeRequestId: id });

  async function addReports(count, fields) {
    const reports = [];
    while (reports.length < count) reports.push(await own.addReport(fields));
    return reports;
  }

  /** The reports of a result, with those that its warnings say how to fetch. */
  async function withTheRest({ feedback, retrieval }) {
    const rest = retrieval.warnings.filter(({ error }) => /^too_large.*get_feedback/.test(error));
    const calls = rest.map(({ source }) => call("get_feedback", { issueId: source.split("/")[1] }));
    return [...feedback, ...(await Promise.all(calls)).map((result) => result.feedback)];
  }

  beforeAll(async () => {
    const store = await openTestStore();
    [db, own] = [store.db, await store.newApp("default")];
    const agent = await connectStdio(WAYS[way](["--database", store.database]));
    await agent.client.listTools();
    ({ call } = agent);
  });

  beforeEach(async () => {
    for (const table of ["changeRequestFeedback", "changeRequests", "feedback"]) {
      await db.deleteFrom(table).execute();
    }
  });

  test("a change request comes with its reports, in order, and its line", async () => {
    const feedback = (await addReports(20)).reverse();
    const changeRequest = await create(feedback);
    expect(await contextOf(changeRequest)).toEqual({
      changeRequest,
      feedback,
      pull_request_line: `OpenTester: ${changeRequest.id}`,
      retrieval: WHOLE,
    });
  });

  test("a missing change request fails the tool", async () => {
    expect((await contextOf(await own.addReport())).error.code).toBe("not_found");
  });

  test("unclaimed reports are the open and confirmed ones of no change request", async () => {
    const reports = [];
    for (const [day, status] of [
      "open",
      "confirmed",
      "open",
      "fixed",
      "closed",
      "open",
    ].entries()) {
      const { id } = await own.addReport({ kind: day === 1 ? "feedback" : "bug" });
      const createdAt = `2026-01-0${day + 1}T00:00:00.000Z`;
      await db.updateTable("feedback").set({ createdAt }).where("id", "=", id).execute();
      reports.push((await own.tracker.setFeedbackStatus({ issueId: id, status })).feedback);
    }
    await create([reports[5]]);
    const list = (input) => call("list_unclaimed_feedback", input);
    const feedback = reports.slice(0, 3).reverse();
    expect(await list()).toEqual({ feedback, total: 3, limit: 20, offset: 0, retrieval: WHOLE });
    expect(await list({ limit: 1, offset: 1 })).toMatchObject({ feedback: [reports[1]], total: 3 });
    expect(await list({ kind: "feedback" })).toMatchObject({ feedback: [reports[1]], total: 1 });
  });

  test("reports that do not fit 60 KB are left out whole, and can be fetched", async () => {
    const reports = await addReports(20, { description: "下書き".repeat(2000) });
    const unclaimed = await call("list_unclaimed_feedback");
    for (const result of [unclaimed, await contextOf(await create(reports))]) {
      expect(bytes(result)).toBeLessThan(60_000);
      expect([result.feedback.length, result.retrieval.partial]).toEqual([3, true]);
      expect(new Set(await withTheRest(result))).toEqual(new Set(reports));
    }
  });

  test("a change request that is too large by itself loses whole fields", async () => {
    const reports = await addReports(2);
    const text = { instructions: "指".repeat(9990), acceptanceCriteria: "基".repeat(10_000) };
    const changeRequest = await create(reports, text);
    const context = await contextOf(changeRequest);
    expect(bytes(context)).toBeLessThan(60_000);
    expect(context.changeRequest).toEqual({ ...changeRequest, acceptanceCriteria: undefined });
    expect(context.feedback).toEqual(reports);
    expect(context.retrieval.warnings).toEqual([
      { source: "changeRequest", error: expect.stringMatching(/^too_large.*get_change_request/) },
    ]);
  });
});
