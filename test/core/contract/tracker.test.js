import { randomUUID } from "node:crypto";
import { quote } from "shlex";
import { createToken } from "../../../src/tracker/store/access/tokens.js";
import { CLI } from "../../support/process.js";
import { AGENT_SCOPES, startServer } from "../../support/server.js";
import {
  failureOf,
  openRemote,
  openTestStore,
  pullRequest,
  workOn,
} from "../../support/trackers.js";
import { lifeOf } from "../../tracker/store/life.js";
import { BAD_INPUT } from "./bad-input.js";

const WAYS = {
  "the store": (_store, { tracker }) => tracker,
  async HTTP({ db, database }, { app }) {
    const scopes = [...AGENT_SCOPES, "feedback:write"];
    const { token } = await createToken(db, app.id, { name: "agent", scopes });
    return openRemote({ url: (await startServer({ database })).mcpUrl, token });
  },
  "a child process"({ database }, { app }) {
    const words = [process.execPath, CLI, "mcp", "--database", database, "--app", app.name];
    return openRemote({ command: words.map(quote).join(" "), env: {} });
  },
};
const UTC = expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
const ids = (records) => records.map(({ id }) => id);
const codeOf = async (promise) => (await failureOf(promise)).code;

describe.each(Object.keys(WAYS))("the contract, through %s", (way) => {
  let store, own, tracker, first, second, foreignReport, foreignRequest;
  const create = async (input) => (await tracker.createChangeRequest(input)).changeRequest;
  const countRequests = async () => (await tracker.listChangeRequests({})).total;

  beforeAll(async () => {
    store = await openTestStore();
    own = await store.newApp();
    tracker = await WAYS[way](store, own);
    const other = await store.newApp();
    foreignReport = await other.addReport();
    foreignRequest = (await other.tracker.createChangeRequest(workOn([foreignReport])))
      .changeRequest;
  });

  beforeEach(async () => {
    for (const table of ["changeRequests", "feedback"]) {
      const owned = store.db.selectFrom(table).select("id").where("appId", "=", own.app.id);
      const link = table === "feedback" ? "feedbackId" : "changeRequestId";
      await store.db.deleteFrom("changeRequestFeedback").where(link, "in", owned).execute();
      await store.db.deleteFrom("statusLinks").where("feedbackId", "in", owned).execute();
      await store.db.deleteFrom(table).where("id", "in", owned).execute();
    }
    first = await own.addReport();
    second = await own.addReport({ kind: "feedback" });
  });

  test("a report has every field, with empty text where none was given", async () => {
    expect(await tracker.getFeedback({ issueId: first.id.toUpperCase() })).toEqual({
      feedback: {
        id: first.id,
        kind: "bug",
        status: "open",
        title: "The draft is lost",
        description: "",
        stepsToReproduce: "",
        expectedResult: "",
        actualResult: "",
        appVersion: "",
        deviceInfo: "",
        createdAt: UTC,
        updatedAt: UTC,
      },
    });
  });

  test("reports are filtered, and total counts every match", async () => {
    await own.tracker.setFeedbackStatus({ issueId: first.id, status: "confirmed" });
    const list = async (filter) => ids((await tracker.listFeedback(filter)).feedback);
    expect(await list({ kind: "feedback" })).toEqual([second.id]);
    expect(await list({ status: "confirmed" })).toEqual([first.id]);
    expect(await list({ kind: "feedback", status: "confirmed" })).toEqual([]);
    expect(await tracker.listFeedback({ limit: 1 })).toEqual({
      feedback: [second],
      total: 2,
      limit: 1,
      offset: 0,
    });
    expect(await tracker.listFeedback({ offset: 100_000 })).toEqual({
      feedback: [],
      total: 2,
      limit: 20,
      offset: 100_000,
    });
  });

  test("pages are newest first, and stable when times tie", async () => {
    const reports = [first, second, await own.addReport(), await own.addReport()];
    const requests = [];
    for (const report of reports) requests.push(await create(workOn([report])));
    for (const table of ["feedback", "changeRequests"]) {
      await store.db.updateTable(table).set({ createdAt: first.createdAt }).execute();
    }
    const paged = { feedback: [], changeRequests: [] };
    for (const offset of [0, 3]) {
      const range = { limit: 3, offset };
      paged.feedback.push(...ids((await tracker.listFeedback(range)).feedback));
      paged.changeRequests.push(...ids((await tracker.listChangeRequests(range)).changeRequests));
    }
    expect(paged).toEqual({
      feedback: ids(reports).reverse(),
      changeRequests: ids(requests).reverse(),
    });
  });

  test("a new change request is open, trimmed, and keeps the order of its reports", async () => {
    const issueIds = [second.id.toUpperCase(), first.id];
    const changeRequest = await create(
      workOn([], { title: " T\n", instructions: "\tI ", issueIds }),
    );
    expect(changeRequest).toEqual({
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      title: "T",
      instructions: "I",
      acceptanceCriteria: "",
      issueIds: [second.id, first.id],
      status: "open",
      pullRequestUrl: null,
      stage: "waiting",
      releasedIn: null,
      followUpOf: null,
      followUpKind: null,
      followUps: [],
      createdAt: UTC,
      updatedAt: UTC,
    });
    const changeRequestId = changeRequest.id.toUpperCase();
    expect(await tracker.getChangeRequest({ changeRequestId })).toEqual({ changeRequest });
  });

  test("text comes back unchanged, and limits count code points", async () => {
    const text = {
      title: "😀".repeat(160),
      instructions: "😀".repeat(10_000),
      acceptanceCriteria: " 下書き\r\n'); drop table feedback; -- \\ \u2028 <b>e\u0301\t",
    };
    const reports = [first, second];
    while (reports.length < 20) reports.push(await own.addReport());
    const { id } = await create(workOn(reports, text));
    const { changeRequest } = await tracker.getChangeRequest({ changeRequestId: id });
    expect(changeRequest).toMatchObject({ ...text, issueIds: ids(reports) });
  });

  test("a retry gives the record as it is now", async () => {
    const input = workOn([first, second], {
      clientRequestId: "ABCDEF00-0000-0000-0000-000000000001",
    });
    const { id } = await create(input);
    await tracker.attachPullRequest({ changeRequestId: id, url: pullRequest(1) });
    const retried = await create({
      ...input,
      title: ` ${input.title} `,
      acceptanceCriteria: "",
      issueIds: input.issueIds.toReversed(),
      clientRequestId: input.clientRequestId.toLowerCase(),
    });
    expect(retried).toMatchObject({ id, status: "pr_linked" });
    expect(await countRequests()).toBe(1);
  });

  test("a used clientRequestId with other input is a conflict; a fresh one is new work", async () => {
    const input = workOn([first]);
    await create(input);
    const changes = [
      { title: "Other" },
      { instructions: "Other" },
      { acceptanceCriteria: "Other" },
      { issueIds: [first.id, second.id] },
    ];
    for (const change of changes) {
      expect(await codeOf(create({ ...input, ...change }))).toBe("conflict");
    }
    await create(workOn([first]));
    expect(await countRequests()).toBe(2);
  });

  test("50 concurrent creates with one clientRequestId make one record", async () => {
    const input = workOn([first]);
    const created = await Promise.all(Array.from({ length: 50 }, () => create(input)));
    expect(new Set(ids(created)).size).toBe(1);
    expect(await countRequests()).toBe(1);
  });

  test("a change request takes one pull request, and no report changes", async () => {
    const { id: changeRequestId } = await create(workOn([first]));
    const attach = (url) => tracker.attachPullRequest({ changeRequestId, url });
    const linked = await attach("https://github.com/Acme/Shop/pull/7/");
    expect(linked.changeRequest).toMatchObject({
      status: "pr_linked",
      pullRequestUrl: pullRequest(7),
    });
    expect(await attach(pullRequest(7))).toEqual(linked);
    expect(await failureOf(attach(pullRequest(8)))).toMatchObject({
      code: "conflict",
      retryable: false,
    });
    expect(await tracker.getChangeRequest({ changeRequestId })).toEqual(linked);
    expect(await tracker.getFeedback({ issueId: first.id })).toEqual({ feedback: first });
  });

  test("another app's records, like unknown ones, are not found", async () => {
    for (const [issueId, changeRequestId] of [
      [foreignReport.id, foreignRequest.id],
      [randomUUID(), randomUUID()],
    ]) {
      const codes = await Promise.all([
        codeOf(tracker.getFeedback({ issueId })),
        codeOf(tracker.getChangeRequest({ changeRequestId })),
        codeOf(tracker.attachPullRequest({ changeRequestId, url: pullRequest(1) })),
        codeOf(create(workOn([first, { id: issueId }]))),
      ]);
      expect(codes).toEqual(Array(4).fill("not_found"));
    }
    expect(await countRequests()).toBe(0);
    const links = await store.db.selectFrom("changeRequests").select("pullRequestUrl").execute();
    expect(links).toEqual([{ pullRequestUrl: null }]);
  });

  test("the linker's operations take a fix to its release", async () => {
    const life = lifeOf(own, tracker);
    const id = await life.file(first);
    expect((await life.record(1, "merged", { references: [id] })).changeRequests).toMatchObject([
      { id, stage: "merged", fixesReports: true },
    ]);
    expect((await life.release(1, [1])).fixed).toMatchObject([{ id }]);
  });

  test("a failed create does not use up its clientRequestId", async () => {
    const input = workOn([{ id: randomUUID() }]);
    await failureOf(create(input));
    expect(await create({ ...input, issueIds: [first.id] })).toMatchObject({ status: "open" });
  });

  test.each(BAD_INPUT)("bad input %#: %s", async (message, method, input) => {
    expect(await failureOf(tracker[method](input))).toMatchObject({
      code: "invalid_input",
      message: expect.stringMatching(message),
    });
    expect(await countRequests()).toBe(0);
  });
});
