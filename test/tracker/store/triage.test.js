import { TOKEN_PRESETS } from "../../../src/core/contract/scopes.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { failureOf, openTestStore, pullRequest, workOn } from "../../support/trackers.js";
import { lifeOf } from "./life.js";

let store, own, tracker, life, a, b;

beforeAll(async () => (store = await openTestStore()));

beforeEach(async () => {
  own = await store.newApp();
  ({ tracker } = own);
  life = lifeOf(own);
  a = await own.addReport({ title: "a" });
  b = await own.addReport({ title: "b" });
});

const claim = (claimId, reports, minutes) =>
  tracker.claimFeedback({ claimId, issueIds: reports.map(({ id }) => id), minutes });
const offered = async () => (await life.offered()).map(({ title }) => title).join("");
const waiting = async () =>
  (await tracker.listUnclaimedFeedback({})).waitingChangeRequests.map(({ id }) => id);

describe("claims", () => {
  test("take all or none, and a conflict names the report and the time but not the claim", async () => {
    const { expiresAt } = (await claim("first", [a])).claim;
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 60_000)).toBe(120);
    const { code, message } = await failureOf(claim("second", [a, b]));
    expect(code).toBe("conflict");
    expect(message).toContain(`${a.id} until ${expiresAt}`);
    expect(message).not.toMatch(new RegExp(`first|${b.id}`));
    expect(await offered()).toBe("b");
  });

  test("are renewed and released only by their own ID", async () => {
    const first = await claim("first", [a], 1);
    const renewed = await claim("first", [a, b]);
    expect(renewed.claim.expiresAt > first.claim.expiresAt).toBe(true);
    await claim("second", [a, b], 0);
    expect(await offered()).toBe("");
    await claim("first", [a], 0);
    expect(await offered()).toBe("a");
  });

  test("lapse, and then another agent can take the report", async () => {
    await claim("dead", [a]);
    const past = { expiresAt: new Date(Date.now() - 1).toISOString() };
    await store.db.updateTable("claims").set(past).where("feedbackId", "=", a.id).execute();
    expect(await offered()).toBe("ba");
    await claim("next", [a]);
    expect(await failureOf(claim("dead", [a]))).toMatchObject({ code: "conflict" });
  });

  test("on a duplicate hold its original", async () => {
    await claim("first", [b]);
    await tracker.updateFeedback({ issueIds: [b.id], duplicateOf: a.id });
    expect(await offered()).toBe("");
    expect(await failureOf(claim("second", [a]))).toMatchObject({ code: "conflict" });
  });

  test("last through a review, and end with it or with the report", async () => {
    await claim("first", [a, b]);
    const fix = { references: [await life.file(a)] };
    await life.record(1, "open", fix);
    expect(await failureOf(claim("second", [a]))).toMatchObject({ code: "conflict" });
    await life.record(1, "closed", fix);
    await life.setStatus(b, "closed");
    await life.setStatus(b, "open");
    expect(await offered()).toBe("ba");
  });
});

describe("the agents' list", () => {
  test("is ordered by need, and can be filtered by status", async () => {
    const [c, d, , copy] = [
      ...[await own.addReport({ title: "c" }), await own.addReport({ title: "d" })],
      ...[await own.addReport({ title: "e" }), await own.addReport()],
    ];
    await life.setStatus(a, "fixed");
    await life.setStatus(a, "open");
    await life.setStatus(b, "confirmed");
    await tracker.updateFeedback({ issueIds: [copy.id], duplicateOf: c.id });
    expect(await offered()).toBe("abced");
    await life.setStatus(d, "confirmed");
    const { feedback, total } = await tracker.listUnclaimedFeedback({ status: "confirmed" });
    expect([feedback.map(({ title }) => title), total]).toEqual([["d", "b"], 2]);
  });

  test("counts a report's screenshots and logs, with its duplicates'", async () => {
    const image = (text) => ({ data: Buffer.from(text), width: 1, height: 1 });
    const add = ({ id }, text) => tracker.addScreenshot({ issueId: id, image: image(text) });
    const [, , { screenshot }] = [await add(a, "1"), await add(b, "2"), await add(b, "3")];
    const asLog = store.db.updateTable("screenshots").set({ logName: "logcat.txt" });
    await asLog.where("id", "=", screenshot.id).execute();
    await tracker.updateFeedback({ issueIds: [b.id], duplicateOf: a.id });
    expect(await life.offered()).toMatchObject([{ id: a.id, screenshots: 2, logs: 1 }]);
  });

  test("shows claims, as a search does, but never a claim's ID", async () => {
    const { expiresAt } = (await claim("secret", [a])).claim;
    const list = await tracker.listUnclaimedFeedback({});
    expect(list.claims).toEqual([{ issueId: a.id, title: "a", expiresAt }]);
    const found = await tracker.searchFeedback({ query: "a" });
    expect(found.feedback).toMatchObject([{ id: a.id, claimedUntil: expiresAt }]);
    expect(JSON.stringify([list, found])).not.toContain("secret");
  });
});

test("a change request waits until a report of it is claimed, or it has a pull request", async () => {
  const changeRequestId = await life.file(a, b);
  expect(await waiting()).toEqual([changeRequestId]);
  const { overlaps } = await claim("first", [b]);
  expect(overlaps).toEqual([{ changeRequestId, stage: "waiting", pullRequestUrl: null }]);
  expect(await waiting()).toEqual([]);
  await claim("first", [b], 0);
  expect(await waiting()).toEqual([changeRequestId]);
  await tracker.attachPullRequest({ changeRequestId, url: pullRequest(1) });
  expect(await waiting()).toEqual([]);
});

test("a change request stops waiting while all its reports are fixed or closed", async () => {
  const changeRequestId = await life.file(a, b);
  await life.setStatus(a, "closed");
  expect(await waiting()).toEqual([changeRequestId]);
  await life.setStatus(b, "fixed");
  expect(await tracker.listUnclaimedFeedback({})).toMatchObject({ waitingTotal: 0 });
  await life.setStatus(b, "open");
  expect(await waiting()).toEqual([changeRequestId]);
});

test("every waiting change request can be reached, also when a page of them is too large", async () => {
  const ids = [];
  while (ids.length < 25) {
    const work = workOn([a], { title: "한".repeat(160) });
    ids.unshift((await tracker.createChangeRequest(work)).changeRequest.id);
  }
  const first = await tracker.listUnclaimedFeedback({});
  const offset = Number(/offset (\d+)/.exec(first.retrieval.warnings[0].error)[1]);
  const second = await tracker.listUnclaimedFeedback({ offset });
  const found = [first, second].flatMap(({ waitingChangeRequests }) => waitingChangeRequests);
  expect(found.map(({ id }) => id)).toEqual(ids);
  expect([first.retrieval.partial, second.retrieval.partial]).toEqual([true, false]);
});

describe("a change request's context", () => {
  const mark = (report, of) =>
    tracker.updateFeedback({ issueIds: [report.id], duplicateOf: of.id });
  const contextOf = async (report) =>
    tracker.getChangeRequestContext({ changeRequestId: await life.file(report) });

  test("has the text and screenshots of its reports' duplicates and originals", async () => {
    const copy = await own.addReport({ actualResult: "NullPointerException at Cart.kt:42" });
    const image = { data: Buffer.from("pixels"), width: 1, height: 1 };
    const { screenshot } = await tracker.addScreenshot({ issueId: copy.id, image });
    await mark(copy, a);
    expect(await contextOf(a)).toMatchObject({
      feedback: [a],
      duplicates: [{ ...copy, duplicateOf: a.id }],
      screenshots: [{ id: screenshot.id, issueId: copy.id }],
      retrieval: { partial: false },
    });
    expect((await contextOf(copy)).duplicates).toEqual([{ ...a, duplicateOf: null }]);
  });

  test("says which duplicates do not fit, and get_full_text lists them all", async () => {
    const copies = [];
    while (copies.length < 23) {
      copies.push(await own.addReport({ description: "x".repeat(3000 - copies.length) }));
      await mark(copies.at(-1), a);
    }
    const context = await contextOf(a);
    expect(Buffer.byteLength(JSON.stringify(context))).toBeLessThanOrEqual(32_000);
    expect(context.feedback).toEqual([a]);
    const [tooMany, ...tooLarge] = context.retrieval.warnings;
    expect(tooMany.error).toMatch(/^too_many: 3 more/);
    const named = tooLarge.map(({ source }) => source.split("/")[1]);
    const ids = copies.map(({ id }) => id);
    expect([...context.duplicates.map(({ id }) => id), ...named]).toEqual(ids.slice(0, 20));
    const { fields } = await tracker.getFullText({ issueId: a.id });
    expect(JSON.parse(fields.find(({ name }) => name === "duplicateIds").text)).toEqual(ids.sort());
  });
});

test("a create names the live change requests on its reports, to a token that may read them", async () => {
  await life.record(1, "closed", { references: [await life.file(a)] });
  const live = await life.file(a, b);
  const { overlaps } = await tracker.createChangeRequest(workOn([a, b]));
  expect(overlaps.map(({ changeRequestId }) => changeRequestId)).toEqual([live]);
  const writer = storeTracker(store.db, own.app, "token:ci", ["work-items:write"]);
  expect((await writer.createChangeRequest(workOn([a]))).overlaps).toEqual([]);
});

describe("updating a change request", () => {
  let create, changeRequestId;
  const update = (fields) => tracker.updateChangeRequest({ changeRequestId, ...fields });

  beforeEach(async () => {
    create = workOn([a], { acceptanceCriteria: "It is kept" });
    changeRequestId = (await tracker.createChangeRequest(create)).changeRequest.id;
  });

  test("replaces what is given, and a retry of the create still returns the record", async () => {
    await update({ title: "Corrected", acceptanceCriteria: "" });
    const { changeRequest } = await update({ issueIds: [b.id] });
    const { instructions } = create;
    const fields = { title: "Corrected", instructions, acceptanceCriteria: "", issueIds: [b.id] };
    expect(changeRequest).toMatchObject(fields);
    expect(await offered()).toBe("a");
    expect((await tracker.createChangeRequest(create)).changeRequest).toEqual(changeRequest);
    const other = tracker.createChangeRequest({ ...create, ...fields });
    expect(await failureOf(other)).toMatchObject({ code: "conflict" });
  });

  test("changes nothing if a report is another app's, or once it has a pull request", async () => {
    const issueIds = [(await (await store.newApp()).addReport()).id];
    expect(await failureOf(update({ title: "X", issueIds }))).toMatchObject({ code: "not_found" });
    expect(await failureOf(update({}))).toMatchObject({ code: "invalid_input" });
    await tracker.attachPullRequest({ changeRequestId, url: pullRequest(1) });
    for (const fields of [{ title: "X" }, { withdraw: true }])
      expect(await failureOf(update(fields))).toMatchObject({ code: "conflict" });
    expect(await life.get(changeRequestId)).toMatchObject({
      title: create.title,
      stage: "in_review",
    });
  });

  test("withdrawing frees its reports, can be repeated, and refuses every link", async () => {
    const { changeRequest } = await update({ withdraw: true });
    expect((await update({ withdraw: true })).changeRequest).toEqual(changeRequest);
    expect([await offered(), await waiting()]).toEqual(["ba", []]);
    const refusal = { code: "conflict", message: expect.stringContaining("withdrawn") };
    const attach = tracker.attachPullRequest({ changeRequestId, url: pullRequest(1) });
    expect(await failureOf(attach)).toMatchObject(refusal);
    expect(await failureOf(update({ title: "X" }))).toMatchObject(refusal);
    const named = { references: [changeRequestId], parts: [changeRequestId] };
    const { links } = await life.record(1, "open", named);
    expect(links.map(({ outcome }) => outcome)).toEqual(["conflict", "conflict"]);
  });
});

describe("a token of the agent preset", () => {
  const update = (fields, scopes = TOKEN_PRESETS.agent) =>
    storeTracker(store.db, own.app, "token:agent", scopes).updateFeedback({
      issueIds: [a.id],
      ...fields,
    });

  test("adds notes and marks duplicates", async () => {
    await update({ note: "The same crash.", duplicateOf: b.id });
    expect(await life.offered()).toMatchObject([
      { id: b.id, duplicates: 1, notes: [{ text: "The same crash." }] },
    ]);
  });

  test.each(["confirmed", "fixed", "closed"])("cannot set a report %s", async (status) => {
    expect(await failureOf(update({ status }))).toMatchObject({ code: "forbidden" });
    expect(await life.statusOf(a)).toBe("open");
    await update({ status }, ["feedback:write"]);
    expect(await life.statusOf(a)).toBe(status);
  });

  test("cannot close a report as the duplicate of a closed one", async () => {
    await life.setStatus(b, "closed");
    expect(await failureOf(update({ duplicateOf: b.id }))).toMatchObject({ code: "forbidden" });
    expect(await offered()).toBe("a");
  });
});

test("a note reaches the next agent, in the list and in the context", async () => {
  await tracker.updateFeedback({ issueIds: [a.id], note: "Cannot reproduce on 2.4." });
  const notes = [{ issueId: a.id, author: "local", text: "Cannot reproduce on 2.4." }];
  expect((await life.offered())[1]).toMatchObject({ notes });
  const context = await tracker.getChangeRequestContext({ changeRequestId: await life.file(a, b) });
  expect(context).toMatchObject({ notes, retrieval: { partial: false } });
});

test("a search shows that a similar report is fixed, and in which version", async () => {
  const old = await own.addReport({ title: "Crash when uploading a photo", appVersion: "0.9" });
  const changeRequestId = await life.file(old);
  await life.record(1, "merged", { references: [changeRequestId] });
  await life.release(1, [1]);
  const { id } = await own.addReport({ title: "Photo upload crashes", description: "On Wi-Fi" });
  const changeRequests = [{ changeRequestId, stage: "released", releasedIn: "1.0" }];
  expect((await tracker.searchFeedback({ similarTo: id })).feedback).toMatchObject([
    { id: old.id, status: "fixed", appVersion: "0.9", changeRequests },
  ]);
  await tracker.updateFeedback({ issueIds: [id], duplicateOf: old.id });
  expect(
    (await tracker.searchFeedback({ query: "wi-fi", status: "fixed" })).feedback,
  ).toMatchObject([{ id, duplicateOf: old.id, snippet: "On Wi-Fi", changeRequests }]);
  expect(await failureOf(tracker.searchFeedback({}))).toMatchObject({ code: "invalid_input" });
});
