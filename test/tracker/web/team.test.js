import { lifeOf } from "../store/life.js";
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
    for (const appVersion of [...same, "2.4.10", "12.4.1", "3.0 on iOS 2.4.1", "", "nightly"]) {
      await app.report({ title: appVersion || "None", appVersion, description: "It crashes" });
    }
    expect(await found("/reports", { version: "2.4.1" })).toEqual(same);
    expect(await found("/reports", { version: "v2.4.1", search: "crashes" })).toEqual(same);
    expect(await found("/reports", { version: "2.4.1 (310)" })).toEqual(["2.4.1 (310)"]);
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
