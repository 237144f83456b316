import { DomUtils } from "htmlparser2";
import { recordOutcome } from "../../../src/tracker/store/access/recent-work.js";
import { lifeOf, REPOSITORY, sha } from "../store/life.js";
import { startSite } from "./site.js";

let site, app, member, life;
beforeAll(async () => (site = await startSite()));
beforeEach(async () => {
  app = await site.newApp();
  [member, life] = [await app.signIn("admin"), lifeOf(app)];
});

const reportsNamed = async (...titles) => {
  const reports = [];
  for (const title of titles) reports.push(await app.report({ title }));
  return reports;
};
const found = async (path, query) =>
  (await member.open(`${path}?${new URLSearchParams(query)}`)).titles.toSorted();
const timelineOf = async ({ id }) =>
  /Timeline(.*)Add a note/s.exec((await member.open(`/reports/${id}`)).text)[1];

/** Sends a report through the form, and gives it with a way to reply to it. */
async function fromTester(title) {
  const [tester, form] = [site.visitor(), await app.formPath()];
  const [link] = (await (await tester.open(form)).submit(form, { title })).path.split("?");
  const report = (await app.reports()).at(-1);
  return { ...report, reply: async (fields) => (await tester.open(link)).submit(link, fields) };
}

describe("finding", () => {
  test("the inbox's version filter takes each spelling of a version, and no other version", async () => {
    const same = ["2.4.1", "2.4.1 (310)", "v2.4.1", "２.４.１"];
    for (const appVersion of [
      ...same,
      "2.4.10",
      "2.4.1-beta2",
      "12.4.1",
      "3.0 on iOS 2.4.1",
      "",
      "nightly",
    ]) {
      await app.report({ title: appVersion || "None", appVersion, description: "It crashes" });
    }
    expect(await found("/reports", { version: "2.4.1" })).toEqual(same);
    expect(await found("/reports", { version: "v2.4.1", search: "crashes" })).toEqual(same);
    expect(await found("/reports", { version: "2.4.1 (312)" })).not.toContain("2.4.1 (310)");
    expect(await found("/reports", { version: "Nightly" })).toEqual(["nightly"]);
    expect((await member.open("/reports?version=2.4.1")).text).toContain("All 4");
    expect((await member.open("/reports?version=9")).text).toContain("No report matches");
  });

  test("the inbox finds a reply, and the reports of a change request or a pull request", async () => {
    const [report] = [await fromTester("Wanted"), await app.report()];
    expect(await found("/reports", { search: "tunnel" })).toEqual([]);
    await report.reply({ answer: "detail", text: "Only in a Tunnel" });
    const id = await life.file(report);
    await life.record(2, "open", { references: [id] });
    const url = "https://github.com/Acme/shop/pull/2";
    for (const search of ["tunnel", id, `OpenTester: ${id}`, "acme/shop#2", url]) {
      expect(await found("/reports", { search })).toEqual(["Wanted"]);
    }
    expect(await found("/reports", { search: "acme/shop#20" })).toEqual([]);
    member = await app.signIn("feedback:read");
    expect(await found("/reports", { search: "acme/shop#2" })).toEqual([]);
    member = await (await site.newApp()).signIn("admin");
    expect(await found("/change-requests", { search: id })).toEqual([]);
  });

  test("change requests are searched, and filtered by stage and version", async () => {
    const file = async (title, instructions) =>
      (await app.changeRequest([await app.report()], { title, instructions })).id;
    await file("Keep drafts", "초안을 저장 100%");
    const [first, second] = [await file("Pay", "Keep the CART"), await file("Share", "Mend it")];
    await life.record(1, "merged", { references: [first] });
    await life.release(1, [1]);
    await life.record(2, "merged", { references: [second] });
    await life.release(2, [1, 2]);
    for (const [query, titles] of [
      [{ search: "keep" }, ["Keep drafts", "Pay"]],
      [{ search: "cart pay" }, ["Pay"]],
      [{ search: "초안 %" }, ["Keep drafts"]],
      [{ search: "acme/shop#2" }, ["Share"]],
      [{ search: first }, ["Pay"]],
      [{ search: "keep", stage: "waiting" }, ["Keep drafts"]],
      [{ stage: "released" }, ["Pay", "Share"]],
      [{ version: "v2.0" }, ["Share"]],
      [{ version: "3.0" }, []],
    ]) {
      expect([query, await found("/change-requests", query)]).toEqual([query, titles]);
    }
  });
});

describe("a timeline", () => {
  test("has the words and version of a duplicate's tester who reopens the report", async () => {
    const [original, copy] = [await app.report(), await fromTester("A copy")];
    await app.tracker.updateFeedback({ issueIds: [copy.id], duplicateOf: original.id });
    await life.setStatus(original, "fixed");
    await copy.reply({ answer: "stillHappens", appVersion: "2.4.3", text: "On the train" });
    expect(await timelineOf(original)).toMatch(
      /version 2\.4\.3.*On the train.*Open, since it still happens/s,
    );
  });

  test("gains no fix that a duplicate had before it was marked", async () => {
    const [original, copy] = await reportsNamed("Original", "Copy");
    await life.record(1, "merged", { references: [await life.file(copy)] });
    await life.release(1, [1]);
    await app.tracker.updateFeedback({ issueIds: [copy.id], duplicateOf: original.id });
    expect(await timelineOf(original)).toMatch(
      /^Reported[^A]*Another report marked as its duplicate/,
    );
    expect(await timelineOf(original)).not.toContain("Change request");
    expect(await timelineOf(copy)).toMatch(/Change request released.*Marked as a duplicate/);
    await life.file(original);
    expect(await timelineOf(copy)).toMatch(/Marked as a duplicate.*Change request created/);
  });

  test("has a change request for as long as it covered the report, and names a revert", async () => {
    const [dropped, added] = await reportsNamed("Dropped", "Added");
    const changeRequestId = await life.file(dropped);
    await app.tracker.updateChangeRequest({ changeRequestId, issueIds: [added.id] });
    await life.record(1, "merged", { references: [changeRequestId] });
    await life.record(2, "merged", { reverts: [1] });
    expect(await timelineOf(dropped)).toMatch(
      /Change request created.*Taken out of a change request/,
    );
    expect(await timelineOf(dropped)).not.toMatch(/edited|merged/);
    expect(await timelineOf(added)).toMatch(
      /Added to a change request.*merged.*Open, since its fix was reverted/,
    );
    expect(await timelineOf(added)).not.toContain("created");
  });
});

test("a pasted link to a closed original is asked about before it closes the report", async () => {
  const [original, copy] = await reportsNamed("Old", "New");
  await life.setStatus(original, "closed");
  const action = `/reports/${copy.id}/duplicate`;
  const { csrf } = (await member.open("/reports")).fields("/sign-out");
  const asked = await member.post(action, { csrf, original: `${site.url}/reports/${original.id}` });
  expect(asked.text).toContain("“Old” is closed. This report becomes closed too");
  expect(await life.statusOf(copy)).toBe("open");
  await asked.submit(action);
  expect(await life.statusOf(copy)).toBe("closed");
});

describe("editing a change request", () => {
  test("asks about another's edit, and then keeps both", async () => {
    const [kept, unticked, added] = await reportsNamed("Kept", "Unticked", "Added");
    const { id } = await app.changeRequest([kept, unticked]);
    const path = `/change-requests/${id}/edit`;
    const form = await member.open(path);
    const theirs = { title: "Their title", instructions: "Their\ninstructions" };
    const issueIds = [kept.id, unticked.id, added.id];
    await app.tracker.updateChangeRequest({ changeRequestId: id, ...theirs, issueIds });

    const asked = await form.submit(path, { title: "My title", report: kept.id });
    expect(asked.text).toMatch(/someone else edited.*yours would replaceTheir title/);
    expect(await life.get(id)).toMatchObject({ ...theirs, issueIds });
    const ticked = asked.all("input").filter(({ attribs }) => "checked" in attribs);
    await asked.submit(path, { report: ticked.map(({ attribs }) => attribs.value) });
    expect(await life.get(id)).toMatchObject({
      ...theirs,
      title: "My title",
      issueIds: [kept.id, added.id],
    });
  });

  test("takes pasted reports, but no other app's and no more than fit", async () => {
    const [first, second] = await reportsNamed("First", "Second");
    const { id } = await app.changeRequest([first]);
    const path = `/change-requests/${id}/edit`;
    const form = await member.open(path);
    for (const add of ["Second", (await (await site.newApp()).report()).id]) {
      expect((await form.submit(path, { add })).text).toContain("Paste only the IDs or links");
    }
    await form.submit(path, { add: `${site.url}/reports/${second.id}` });
    const many = await reportsNamed(...Array(19).fill("More"));
    const choice = await member.open(`/change-requests?add=${many.map((one) => one.id).join("+")}`);
    expect((await choice.submit(`/change-requests/${id}/reports`)).text).toContain(
      "takes 20 reports",
    );
    expect((await life.get(id)).issueIds).toEqual([first.id, second.id]);
  });
});

const sectionsOf = async (path) =>
  (await member.open(path)).all("section").map((section) => DomUtils.textContent(section));
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const fixTitled = async (title, report) =>
  (await app.changeRequest([report ?? (await app.report())], { title })).id;

describe("Needs attention", () => {
  const listed = async () => (await member.open("/attention")).titles;

  test("has a reopened report, a reply and a question, each until it is dealt with", async () => {
    const [back, asked] = [await fromTester("Back again"), await fromTester("Unclear")];
    await life.setStatus(back, "fixed");
    expect((await member.open("/attention")).text).toContain("Nothing needs you");
    await back.reply({ answer: "stillHappens" });
    await app.tracker.updateFeedback({ issueIds: [asked.id], question: "Which screen?" });
    expect(await sectionsOf("/attention")).toEqual([
      expect.stringMatching(/^Reopened reportsBack againReopened since/),
      expect.stringMatching(/^Unread repliesBack again/),
      expect.stringMatching(/^Unanswered questionsUnclear/),
    ]);
    await member.open(`/reports/${back.id}`);
    await life.file(back);
    await asked.reply({ answer: "detail", text: "The cart" });
    expect(await sectionsOf("/attention")).toEqual([
      expect.stringMatching(/^Unread repliesUnclear/),
    ]);
  });

  test("has failed work until something replaces it, or its report is closed", async () => {
    const [one, two] = await reportsNamed("One", "Two");
    await life.record(1, "closed", { references: [await fixTitled("Abandoned", one)] });
    await life.record(2, "merged", { references: [await fixTitled("Reverted", two)] });
    await life.record(3, "merged", { reverts: [2] });
    expect(await listed()).toEqual(["Two", "Reverted", "Abandoned"]);
    member = await app.signIn("feedback:read");
    expect(await listed()).toEqual(["Two"]);
    member = await app.signIn("admin");
    await life.file(one);
    await life.setStatus(two, "closed");
    expect(await listed()).toEqual([]);
  });

  test("has drafts, conflicts and a fix that may have been reverted, and links to GitHub", async () => {
    const [drafted, doubted] = [await fixTitled("Drafted"), await fixTitled("Doubted")];
    await life.record(1, "open", { drafts: [drafted] });
    const results = [
      { id: doubted, outcome: "conflict" },
      { id: drafted, outcome: "held", reason: "copied" },
    ];
    const run = {
      appId: app.id,
      repositoryId: 1,
      number: 9,
      state: "failed",
      headline: "",
      unfinished: false,
    };
    await recordOutcome(site.db, {
      ...run,
      results,
      pullRequestUrl: "https://github.com/acme/shop/pull/9",
    });
    await life.record(2, "merged", { references: [doubted] });
    const at = daysAgo(-0.001);
    await app.tracker.recordHistory({
      ...REPOSITORY,
      commits: [{ sha: sha(77), parents: [sha(2)], at, authoredAt: at, message: "Revert #2" }],
      heads: { readAt: at, defaultBranch: "main", branches: [{ name: "main", sha: sha(77) }] },
      comparisons: [{ sha: sha(77), number: 2, verdict: "unclear" }],
    });
    const page = await member.open("/attention");
    expect(page.titles).toEqual([doubted, "Drafted", "Doubted"]);
    expect(page.text).toMatch(/In conflict since.*Held as a draft since.*Perhaps reverted since/);
    expect(page.html).toContain(`href="https://github.com/acme/shop/commit/${sha(77)}"`);
    expect((await member.open(`/change-requests/${drafted}`)).text).toContain(
      "acme/shop#1 is a draft",
    );
  });

  test("has work that is a week in its stage, and shows more on request", async () => {
    const age = (id, createdAt, updatedAt) =>
      site.db
        .updateTable("changeRequests")
        .set({ createdAt: daysAgo(createdAt), updatedAt: daysAgo(updatedAt) })
        .where("id", "=", id)
        .execute();
    const [reviewed, fresh, landed] = [
      await fixTitled("In review"),
      await fixTitled("Fresh"),
      await fixTitled("Landed"),
    ];
    await life.record(1, "open", { references: [reviewed] });
    await life.record(2, "open", { references: [fresh] });
    await life.record(3, "merged", { references: [landed] });
    await Promise.all([age(reviewed, 30, 9), age(fresh, 30, 6), age(landed, 30, 10)]);
    await age(await fixTitled("Waiting"), 8, 1);
    expect(await listed()).toEqual(["In review", "Waiting"]);
    await life.release(1, []);
    expect(await listed()).toEqual(["Landed", "In review", "Waiting"]);
    for (let n = 0; n < 9; n++) await age(await fixTitled("More"), 20, 20);
    expect(await listed()).toHaveLength(10);
    expect((await member.open("/attention?all=stale")).titles).toHaveLength(12);
    member = await (await site.newApp()).signIn("admin");
    expect(await listed()).toEqual([]);
  });
});

test("Releases has what each build fixed and took back, its reports, and what is in none", async () => {
  for (const [number, title] of [
    [1, "Kept"],
    [2, "Undone"],
  ]) {
    await life.record(number, "merged", { references: [await fixTitled(title)] });
  }
  await life.release(1, [2]);
  await life.record(3, "merged", { reverts: [2] });
  await life.record(4, "merged", { references: [await fixTitled("Newer")] });
  await life.release(2, [4]);
  await life.record(5, "merged", { references: [await fixTitled("Unbuilt")] });
  for (const appVersion of ["v1.0", "1.0 (7)", "1.0.1"]) await app.report({ appVersion });
  expect(await sectionsOf("/releases")).toEqual([
    expect.stringMatching(/^Landed, and in no build yetUnbuilt/),
    expect.stringMatching(
      /^2\.0.*0 reports from itFixedNewer acme\/shop#4Taken backUndone acme\/shop#2Release notes/,
    ),
    expect.stringMatching(
      /^1\.0.*2 reports from itFixedKept acme\/shop#1Undone acme\/shop#2Release notes/,
    ),
  ]);
  member = await app.signIn("work-items:read");
  expect((await member.open("/releases")).text).not.toContain("from it");
  member = await (await site.newApp()).signIn("admin");
  expect(await sectionsOf("/releases")).toEqual([]);
});
