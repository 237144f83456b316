import { startSite } from "./site.js";

let site;
beforeAll(async () => {
  site = await startSite();
});

describe("search", () => {
  let reader, first;
  beforeAll(async () => {
    const app = await site.newApp();
    first = await app.report({ title: "Stuck at 100% forever", deviceInfo: "Galaxy S25" });
    for (const title of [
      "Stuck at 1000 items",
      "user_name is empty!",
      "user-name in C:\\temp",
      "오프라인에서 저장이 안 됩니다",
      "オフラインで保存できない",
      "ÉCHEC ПРИ оплате",
      "ﾛｸﾞｲﾝでエラー５００",
      "Can’t pay in 2.4.1",
      "로그인이 느려요".normalize("NFD"),
    ]) {
      await app.report({ title });
    }
    await (await site.newApp()).report({ title: "Stuck in another app" });
    reader = await app.signIn("feedback:read");
  });
  const search = (words) => reader.open(`/reports?search=${encodeURIComponent(words)}`);

  test.each([
    ["STUCK", ["Stuck at 1000 items", "Stuck at 100% forever"]],
    ["galaxy\u3000stuck", ["Stuck at 100% forever"]],
    ["%", ["Stuck at 100% forever"]],
    ["user_name", ["user_name is empty!"]],
    ["!", ["user_name is empty!"]],
    ["c:\\", ["user-name in C:\\temp"]],
    ["저장", ["오프라인에서 저장이 안 됩니다"]],
    ["保存", ["オフラインで保存できない"]],
    ["échec при ОПЛАТЕ", ["ÉCHEC ПРИ оплате"]],
    ["ログイン", ["ﾛｸﾞｲﾝでエラー５００"]],
    ["ｴﾗｰ500", ["ﾛｸﾞｲﾝでエラー５００"]],
    ["Can't", ["Can’t pay in 2.4.1"]],
    ["cant 4.1", ["Can’t pay in 2.4.1"]],
    ["로그인", ["로그인이 느려요".normalize("NFD")]],
    ["오프라인".normalize("NFD"), ["오프라인에서 저장이 안 됩니다"]],
    ["存", ["オフラインで保存できない"]],
    ["oreve", ["Stuck at 100% forever"]],
    ['"stuck" OR NEAR(*', []],
    ["' or 1=1 --", []],
    [Array.from({ length: 100 }, (_, n) => String.fromCodePoint(0x460 + 2 * n)).join(""), []],
  ])("for %s", async (words, titles) => {
    const page = await search(words);
    expect(page.status).toBe(200);
    expect(page.titles).toEqual(titles);
    expect(page.text).toContain(`All ${titles.length}`);
  });

  test("for a report's ID", async () => {
    expect((await search(first.id.toUpperCase())).titles).toEqual([first.title]);
  });

  test.each([
    ["search=a%00", 400, "A search has a character"],
    [`search=${"a".repeat(101)}`, 400, "A search must be at most 100"],
    ["status=done&page=-1", 200, "All 10"],
  ])("%s shows the whole inbox", async (query, status, message) => {
    const page = await reader.open(`/reports?${query}`);
    expect([page.status, page.titles.length]).toEqual([status, 10]);
    expect(page.text).toContain(message);
  });
});

test("paging keeps the filter, and a page past the end is the last", async () => {
  const app = await site.newApp();
  for (let n = 1; n <= 46; n++) {
    await app.report({ title: `Report ${n}`, kind: n % 2 ? "bug" : "feedback" });
  }
  const reader = await app.signIn("feedback:read");
  const first = await reader.open("/reports?kind=bug&search=");
  expect(first.titles).toHaveLength(20);
  expect(first.text).toContain("1–20 of 23");
  const older = first.all("a").find(({ attribs }) => attribs.rel === "next").attribs.href;
  const last = ["Report 5", "Report 3", "Report 1"];
  expect((await reader.open(older)).titles).toEqual(last);
  expect((await reader.open("/reports?kind=bug&page=9")).titles).toEqual(last);
});

describe("triage", () => {
  let app, person, reports, inbox;
  beforeEach(async () => {
    app = await site.newApp();
    reports = [await app.report({ title: "One" }), await app.report(), await app.report()];
    person = await app.signIn("admin");
    inbox = await person.open("/reports?status=open");
  });
  const statuses = async () => (await app.reports()).map(({ status }) => status);
  const draft = (report) =>
    person.post("/change-requests/new", { ...inbox.fields("/reports/status"), report });

  test("the ticked reports get a status, and the notice shows once", async () => {
    const report = [reports[0].id, reports[2].id];
    const page = await inbox.submit("/reports/status", { report, status: "closed" });
    expect(await statuses()).toEqual(["closed", "open", "closed"]);
    expect(page.path).toBe("/reports?status=open");
    expect(page.text).toMatch(/2 reports changed to Closed.*All 3Open 1Confirmed 0Fixed 0Closed 2/);
    expect((await person.open(page.path)).text).not.toContain("changed to");
  });

  test("nothing changes if one of them is another app's", async () => {
    const foreign = await (await site.newApp()).report();
    const report = [...reports.map(({ id }) => id), foreign.id];
    expect((await inbox.submit("/reports/status", { report, status: "fixed" })).status).toBe(404);
    expect(await statuses()).toEqual(["open", "open", "open"]);
  });

  test("with nothing ticked or no status chosen, the inbox says so", async () => {
    expect((await inbox.submit("/reports/status")).text).toContain("Tick at least one");
    const noStatus = { report: reports[0].id, status: "" };
    expect((await inbox.submit("/reports/status", noStatus)).text).toContain("Choose a status");
    expect((await draft([])).text).toContain("Tick at least one");
  });

  test("an undo leaves a report that has changed since, and can be repeated", async () => {
    await app.tracker.setFeedbackStatus({ issueId: reports[0].id, status: "confirmed" });
    const report = reports.map(({ id }) => id);
    const page = await inbox.submit("/reports/status", { report, status: "closed" });
    await app.tracker.setFeedbackStatus({ issueId: reports[2].id, status: "fixed" });
    for (let repeat = 0; repeat < 2; repeat++) {
      expect((await page.submit("/reports/status/undo")).text).toContain("changed again");
      expect(await statuses()).toEqual(["confirmed", "open", "fixed"]);
    }
  });

  test("a duplicate is closed only with its original, and counted", async () => {
    const [original, copy] = reports.map(({ id }) => id);
    await app.tracker.updateFeedback({ issueIds: [copy], duplicateOf: original });
    const refused = await inbox.submit("/reports/status", { report: copy, status: "closed" });
    expect(refused.text).toMatch(/A duplicate has its original’s status.*for: “[^“]+”\./);
    expect(refused.fields("/reports/status").report).toBe(copy);
    const both = { report: [copy, original], status: "closed" };
    const page = await refused.submit("/reports/status", both);
    expect(page.text).toContain("2 reports changed to Closed");
    await page.submit("/reports/status/undo");
    expect(await statuses()).toEqual(["open", "open", "open"]);
  });

  test("a long timeline is paged from its newest end", async () => {
    const [{ id }] = reports;
    for (let n = 1; n <= 21; n++)
      await app.tracker.updateFeedback({ issueIds: [id], note: `#${n};` });
    const notes = async (query) =>
      (await person.open(`/reports/${id}${query}`)).text.match(/#\d+;/g);
    expect(await notes("")).toEqual(Array.from({ length: 20 }, (_, n) => `#${n + 2};`));
    expect(await notes("?page=2")).toEqual(["#1;"]);
  });

  test("an edit is stored once, and asks before it replaces someone else's", async () => {
    const { id } = await app.changeRequest([reports[0]]);
    const path = `/change-requests/${id}/edit`;
    const form = await person.open(path);
    for (let repeat = 0; repeat < 2; repeat++) {
      expect((await form.submit(path, { title: "First" })).text).toContain("request is saved");
    }
    const asked = await form.submit(path, { title: "Second" });
    expect([asked.status, (await app.changeRequests())[0].title]).toEqual([409, "First"]);
    await asked.submit(path);
    expect((await app.changeRequests())[0].title).toBe("Second");

    const url = "https://github.com/acme/shop/pull/1";
    await app.tracker.attachPullRequest({ changeRequestId: id, url });
    const late = await form.submit(path, { title: "Third" });
    expect([late.status, late.fields(path).title]).toEqual([409, "Third"]);
    const withdrawal = await person.post(`/change-requests/${id}/withdraw`, late.fields(path));
    expect(withdrawal.text).toContain("Nothing is changed");
  });

  test("a double submit creates one change request", async () => {
    const form = await draft([reports[0].id, reports[1].id]);
    const typed = { instructions: "a\r\n".repeat(5000) };
    const pages = await Promise.all([1, 2].map(() => form.submit("/change-requests", typed)));
    const [{ id, title }, ...others] = await app.changeRequests();
    expect([title, others]).toEqual(["One", []]);
    for (const page of pages) expect(page.text).toContain(`OpenTester: ${id}`);
    expect(pages[0].titles).toEqual(["One", "A report"]);
  });

  test("the same form with other text asks before it creates a second", async () => {
    const form = await draft(reports[0].id);
    await form.submit("/change-requests", { instructions: "First" });
    const asked = await form.submit("/change-requests", { instructions: "Second" });
    expect(asked.status).toBe(409);
    expect(asked.text).toContain("already covers");
    expect(await app.changeRequests()).toHaveLength(1);
    expect((await asked.submit("/change-requests")).text).toContain("Second");
    expect((await person.open("/change-requests?page=4")).titles).toEqual(["One", "One"]);
  });

  test("a refused change request keeps what was typed", async () => {
    const typed = { title: "t".repeat(161), instructions: "Keep me", acceptanceCriteria: "Me too" };
    const page = await (await draft(reports[0].id)).submit("/change-requests", typed);
    expect(page.status).toBe(400);
    expect(page.text).toContain("Title must be at most 160");
    expect(page.fields("/change-requests")).toMatchObject(typed);
  });
});
