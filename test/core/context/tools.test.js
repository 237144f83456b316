import { quote } from "shlex";
import { BODY_FIELDS } from "../../../src/core/contract/records.js";
import { connectStdio } from "../../support/mcp.js";
import { CLI } from "../../support/process.js";
import { openTestStore, workOn } from "../../support/trackers.js";

const WAYS = {
  "the store": (flags) => flags,
  "a remote tracker": (flags) => [
    "--tracker-command",
    [process.execPath, CLI, "mcp", ...flags].map(quote).join(" "),
  ],
};
const WHOLE = { retrieved_at: expect.stringMatching(/^\d{4}-.*Z$/), partial: false, warnings: [] };
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
const idsOf = (records) => records.map(({ id }) => id).sort();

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

  /** A record's fields, put together from the pieces of `get_full_text`. */
  async function fullText(input) {
    const record = {};
    let next;
    do {
      const piece = await call("get_full_text", { ...input, next });
      expect(bytes(piece)).toBeLessThanOrEqual(32_000);
      for (const { name, text } of piece.fields) record[name] = (record[name] ?? "") + text;
      ({ next } = piece);
    } while (next);
    return record;
  }

  beforeAll(async () => {
    const store = await openTestStore();
    [db, own] = [store.db, await store.newApp("default")];
    const agent = await connectStdio(WAYS[way](["--database", store.database]));
    await agent.client.listTools();
    ({ call } = agent);
  });

  beforeEach(async () => {
    for (const table of ["changeRequestFeedback", "changeRequests", "statusLinks", "feedback"]) {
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
    const { id, title, issueIds } = await create([reports[5]]);
    const list = (input) => call("list_unclaimed_feedback", input);
    const feedback = [reports[1], reports[2], reports[0]].map((report) => ({
      ...report,
      duplicates: 0,
    }));
    expect(await list()).toEqual({
      feedback,
      total: 3,
      limit: 20,
      offset: 0,
      waitingChangeRequests: [{ id, title, issueIds }],
      waitingTotal: 1,
      retrieval: WHOLE,
    });
    expect(await list({ limit: 1, offset: 1 })).toMatchObject({ feedback: [reports[2]], total: 3 });
    expect(await list({ kind: "feedback" })).toMatchObject({ feedback: [reports[1]], total: 1 });
  });

  test("reports that do not fit are left out whole, and named", async () => {
    const reports = await addReports(20, { description: "下書き".repeat(900) });
    const unclaimed = await call("list_unclaimed_feedback");
    for (const result of [unclaimed, await contextOf(await create(reports))]) {
      const { feedback, retrieval } = result;
      expect(bytes(result)).toBeLessThanOrEqual(32_000);
      expect([feedback.length, retrieval.partial]).toEqual([3, true]);
      const named = retrieval.warnings.map(({ source }) => ({ id: source.split("/")[1] }));
      expect(idsOf([...feedback, ...named])).toEqual(idsOf(reports));
    }
  });

  test("a change request that is too large by itself loses whole fields, which come in pieces", async () => {
    const reports = await addReports(2);
    const text = { instructions: "指".repeat(9000), acceptanceCriteria: "基".repeat(10_000) };
    const changeRequest = await create(reports, text);
    const changeRequestId = changeRequest.id;
    const context = await contextOf(changeRequest);
    expect(context.feedback).toEqual(reports);
    const updated = await call("update_change_request", { changeRequestId, ...text });
    for (const result of [context, updated]) {
      expect(bytes(result)).toBeLessThanOrEqual(32_000);
      expect(result.changeRequest).toEqual({ ...changeRequest, acceptanceCriteria: undefined });
      expect(result.retrieval.warnings).toEqual([
        { source: "changeRequest", error: expect.stringMatching(/^too_large.*get_full_text/) },
      ]);
    }
    expect(await fullText({ changeRequestId })).toMatchObject(text);
  });

  test("every part of a maximal Korean report, and every note, comes in pieces", async () => {
    const longest = (index) => String.fromCodePoint(0xac00 + index).repeat(10_000);
    const fields = Object.fromEntries(BODY_FIELDS.map((name, index) => [name, longest(index)]));
    const report = await own.addReport({ title: "한".repeat(160), ...fields });
    const notes = [longest(10), "😀".repeat(10_000), '"\u0001'.repeat(5000), "Newest"];
    for (const note of notes) await call("update_feedback", { issueIds: [report.id], note });

    const context = await contextOf(await create([report]));
    expect(bytes(context)).toBeLessThanOrEqual(32_000);
    expect(context.notes.at(-1).text).toBe("Newest");
    const sources = context.retrieval.warnings.map(({ source }) => source);
    expect(sources).toEqual(["notes", `feedback/${report.id}`]);
    const whole = await fullText({ issueId: report.id });
    expect(whole).toMatchObject(report);
    expect(Object.values(whole).slice(-notes.length)).toEqual(notes);
  });

  test("a search with too many long rows drops the last, and says so", async () => {
    await addReports(50, { title: "한글 ".repeat(50), description: "로그인 ".repeat(100) });
    const result = await call("search_feedback", { query: "로그인", limit: 50 });
    expect(bytes(result)).toBeLessThanOrEqual(32_000);
    expect(result.feedback.length).toBeGreaterThan(25);
    expect(result.retrieval.partial).toBe(true);
  });
});
