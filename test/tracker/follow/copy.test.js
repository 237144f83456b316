import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { follow } from "../../../src/tracker/follow/follower.js";
import { agentsTracker } from "../../../src/tracker/follow/tracker.js";
import { listApps } from "../../../src/tracker/store/access/apps.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { freshSqlite } from "../../support/database.js";
import {
  aChangeRequest,
  aReport,
  serveForeignTracker,
  textResult,
} from "../../support/foreign-tracker.js";
import { connectStdio } from "../../support/mcp.js";
import { scratchFolder } from "../../support/scratch.js";
import {
  failureOf,
  openRemote,
  openTestStore,
  pullRequest,
  workOn,
} from "../../support/trackers.js";

const some = (count, fields) => Array.from({ length: count }, () => aReport(fields));
const idsOf = (records) => records.map(({ id }) => id);
const covering = (...reports) => aChangeRequest({ reports: idsOf(reports) });
const warning = (source, error) => ({ source, error: expect.stringMatching(error) });

let store;
beforeAll(async () => (store = await openTestStore()));

/** A six-tool tracker. Each `agent()` is as a new process: it reads the tracker at its first call. */
async function hosted(plan) {
  const server = await serveForeignTracker(plan);
  function follower(token) {
    const target = { url: server.url, token };
    return follow({ openDb: async () => store.db, remote: openRemote(target), target });
  }
  const agent = (token) => agentsTracker(follower(token));
  const list = (input) => agent().listUnclaimedFeedback({ limit: 50, ...input });
  const offered = async () => idsOf((await list()).feedback);
  /** The tools that a new process calls before its first answer. */
  async function callsToList() {
    server.seen.length = 0;
    await list();
    return server.seen.filter((name) => /^(list|get)_/.test(name));
  }
  return { ...server, follower, agent, list, offered, callsToList };
}

test("reports and change requests are copied whatever their fields are called", async () => {
  const [taken, crash] = [aReport(), aReport({ category: "feedback", trace: "ﾛｸﾞｲﾝ後に落ちる" })];
  const request = covering(taken);
  const { agent } = await hosted({
    feedback: [crash, taken, aReport({ state: "fixed" })],
    changeRequests: [request],
  });
  const tracker = agent();
  expect(await tracker.listUnclaimedFeedback({})).toMatchObject({
    feedback: [{ id: crash.id, kind: "feedback", status: "open" }],
    waitingChangeRequests: [{ id: request.id, issueIds: [taken.id] }],
    retrieval: { partial: false },
  });
  expect(idsOf((await tracker.searchFeedback({ query: "ログイン" })).feedback)).toEqual([crash.id]);
  const { feedback } = await tracker.getChangeRequestContext({ changeRequestId: request.id });
  expect(feedback[0].description).toContain(taken.headline);
});

test("the six tools give the remote tracker's own answers, and add stages and overlaps", async () => {
  const [report] = some(1);
  const { agent, plan } = await hosted({ feedback: [report] });
  const tracker = agent();
  expect(await tracker.getFeedback({ issueId: report.id })).toEqual({ feedback: report });
  await tracker.listUnclaimedFeedback({});
  // An agent on another machine files first.
  const rival = covering(report);
  plan.changeRequests = [rival];
  const work = workOn([report]);
  const { changeRequest, overlaps } = await tracker.createChangeRequest(work);
  expect(changeRequest).toMatchObject({ ...plan.changeRequests[0], stage: "waiting" });
  expect(overlaps).toEqual([{ changeRequestId: rival.id, pullRequestUrl: null, stage: "waiting" }]);
  expect((await tracker.createChangeRequest(work)).changeRequest).toEqual(changeRequest);

  const link = { changeRequestId: changeRequest.id, url: pullRequest(1) };
  await tracker.attachPullRequest(link);
  expect((await tracker.listChangeRequests({})).changeRequests).toMatchObject([
    { ...plan.changeRequests[0], pullRequestUrl: link.url, stage: "in_review" },
    rival,
  ]);
  const second = tracker.attachPullRequest({ ...link, url: pullRequest(2) });
  expect(await failureOf(second)).toMatchObject({ code: "conflict" });
});

test("agents share claims, notes and duplicates, also with another token, and not across trackers", async () => {
  const [a, b, c] = some(3);
  const [ours, theirs] = [
    await hosted({ feedback: [a, b, c] }),
    await hosted({ feedback: some(1) }),
  ];
  await ours.agent().claimFeedback({ issueIds: [a.id], claimId: "first" });
  await ours.agent().updateFeedback({ issueIds: [c.id], duplicateOf: b.id, note: "The same." });
  const other = ours.agent("a-rotated-token");
  expect((await other.listUnclaimedFeedback({})).feedback).toMatchObject([
    { id: b.id, duplicates: 1, notes: [{ text: "The same." }] },
  ]);
  const claim = { issueIds: [a.id], claimId: "second" };
  expect(await failureOf(other.claimFeedback(claim))).toMatchObject({ code: "conflict" });
  expect(await failureOf(theirs.agent().claimFeedback(claim))).toMatchObject({ code: "not_found" });
});

test("a report that is newer than the copy can be claimed at once", async () => {
  const { agent, plan } = await hosted({ feedback: some(1) });
  const tracker = agent();
  await tracker.listUnclaimedFeedback({});
  plan.feedback.unshift(aReport());
  const issueIds = [plan.feedback[0].id];
  expect((await tracker.claimFeedback({ issueIds, claimId: "x" })).claim).toMatchObject({
    issueIds,
  });
});

describe("only the remote tracker sets a status", () => {
  test("so what it cannot store is refused, and a change request can only be withdrawn", async () => {
    const [report] = some(1);
    const request = covering(report);
    const { agent, offered, follower } = await hosted({
      feedback: [report],
      changeRequests: [request],
    });
    const [tracker, issueIds, changeRequestId] = [agent(), [report.id], request.id];
    // As the pages of a server that has stopped following it.
    const bare = storeTracker(store.db, (await follower().copy()).app);
    for (const refused of [
      () => tracker.updateFeedback({ issueIds, status: "fixed" }),
      () => tracker.updateFeedback({ issueIds, question: "Which phone?" }),
      () => tracker.updateChangeRequest({ changeRequestId, title: "Other" }),
      () => bare.addFeedback({ title: "Only here" }),
      () => bare.createChangeRequest(workOn([report])),
      () => bare.attachPullRequest({ changeRequestId, url: pullRequest(1) }),
    ]) {
      expect(await failureOf(refused())).toMatchObject({ code: "forbidden" });
    }
    await tracker.updateChangeRequest({ changeRequestId, withdraw: true });
    expect(await offered()).toEqual(issueIds);
  });

  test("so an open duplicate keeps its status, and keeps its original on offer", async () => {
    const [copy, original] = [aReport(), aReport({ state: "fixed" })];
    const { agent, offered } = await hosted({ feedback: [copy, original] });
    const mark = { issueIds: [copy.id], duplicateOf: original.id };
    expect((await agent().updateFeedback(mark)).feedback).toMatchObject([{ status: "open" }]);
    expect(await offered()).toEqual([original.id]);
    copy.state = "closed";
    expect(await offered()).toEqual([]);
  });
});

describe("a later reading", () => {
  test("takes a page of each list, however long they are", async () => {
    const feedback = [...some(5), ...some(400, { state: "fixed" })];
    const changeRequests = feedback.slice(5).map((report) => covering(report));
    const { callsToList } = await hosted({ feedback, changeRequests });
    expect((await callsToList()).length).toBeGreaterThan(16);
    expect(await callsToList()).toHaveLength(5);
  });

  test("sees old reports swap their statuses, though no total changes", async () => {
    const feedback = [...some(120, { state: "fixed" }), ...some(60)];
    const { list } = await hosted({ feedback });
    await list();
    [feedback[119].state, feedback[179].state] = ["open", "fixed"];
    const pages = [await list(), await list({ offset: 50 })];
    expect(pages.flatMap((page) => idsOf(page.feedback)).sort()).toEqual(
      idsOf(feedback.slice(119, 179)).sort(),
    );
  });

  test("sees an old change request get its link, and records that were deleted", async () => {
    const [linked, freed, deleted] = some(3);
    const old = [covering(linked), covering(freed)];
    const done = aReport({ state: "fixed" });
    const changeRequests = [...Array.from({ length: 200 }, () => covering(done)), ...old];
    const plan = { feedback: [linked, freed, deleted, done], changeRequests };
    const { list } = await hosted(plan);
    expect(await list()).toMatchObject({ feedback: [{ id: deleted.id }], waitingTotal: 2 });
    old[0].pullRequestUrl = pullRequest(1);
    changeRequests.pop();
    plan.feedback.splice(2, 1);
    expect(await list()).toMatchObject({ feedback: [{ id: freed.id }], waitingTotal: 0 });
  });

  test("happens within a minute in a running process, and not at every call", async () => {
    const { agent, plan } = await hosted({ feedback: some(1) });
    const tracker = agent();
    const total = async () => (await tracker.listUnclaimedFeedback({})).total;
    await total();
    plan.feedback.unshift(aReport());
    expect(await total()).toBe(1);
    const { now } = Date;
    Date.now = () => now() + 55_000;
    expect(await total().finally(() => (Date.now = now))).toBe(2);
  });
});

describe("the result is partial, and says why", () => {
  test("when the tracker has stopped answering", async () => {
    const [report] = some(1);
    const { list, plan } = await hosted({ feedback: [report] });
    await list();
    plan.token = "rotated";
    expect(await list()).toMatchObject({
      feedback: [{ id: report.id }],
      retrieval: {
        partial: true,
        warnings: ["changeRequests", "feedback"].map((list) => warning(list, /tracker-token/)),
      },
    });
  });

  test("when one list fails, and is whole again once it answers", async () => {
    const [report] = some(1);
    const failing = ({ name, arguments: { status } }) =>
      name === "list_feedback" && status && { result: textResult({ error: "internal" }, true) };
    const plan = { feedback: [report], changeRequests: [covering(report)], stepFor: failing };
    const { list } = await hosted(plan);
    expect((await list()).retrieval.warnings).toEqual([warning("feedback", /^internal/)]);
    delete plan.stepFor;
    expect(await list()).toMatchObject({
      total: 0,
      waitingTotal: 1,
      retrieval: { partial: false },
    });
  });

  test("when records lack what tells them apart", async () => {
    const plan = { feedback: [aReport({ id: 7 }), aReport()], changeRequests: [aChangeRequest()] };
    expect(await (await hosted(plan)).list()).toMatchObject({
      total: 1,
      retrieval: {
        warnings: [
          warning("feedback", /no ID.*doctor/),
          warning("changeRequests", /which reports/),
        ],
      },
    });
  });
});

describe("mcp", () => {
  test("keeps the copy apart from the database's own apps, in a file that only its owner reads", async () => {
    const [database, { url }] = [freshSqlite(), await serveForeignTracker({ feedback: some(2) })];
    const remote = await connectStdio(["--tracker-url", url, "--database", database]);
    expect((await remote.call("list_unclaimed_feedback")).total).toBe(2);
    expect(statSync(database).mode & 0o077).toBe(0);
    const local = await connectStdio(["--database", database]);
    expect((await local.call("list_unclaimed_feedback")).total).toBe(0);
    expect(await listApps((await openTestStore(database)).db)).toMatchObject([
      { name: "default", follows: null },
      { follows: `the one at ${new URL(url).origin}` },
    ]);
  });

  test("serves the six tools although the database cannot be opened", async () => {
    const database = join(scratchFolder(), "notes.txt");
    writeFileSync(database, "These are somebody's notes.\n");
    const [report] = some(1);
    const { url } = await serveForeignTracker({ feedback: [report] });
    const { call } = await connectStdio(["--tracker-url", url, "--database", database]);
    expect(await call("create_change_request", workOn([report]))).toMatchObject({
      changeRequest: { reports: [report.id] },
      retrieval: { warnings: [warning("database", /not an opentester-link database/)] },
    });
  });
});
