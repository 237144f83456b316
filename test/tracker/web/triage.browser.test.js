import { notesOn } from "../../../src/tracker/store/reports/notes.js";
import { lifeOf } from "../store/life.js";
import { launchChromium } from "./browsers.js";
import { network } from "./network.js";
import { person, PHONE } from "./person.js";
import { NASTY, startSite } from "./site.js";

const SCRIPT = [
  ["with", {}],
  ["without", { javaScriptEnabled: false }],
];

let site, browser, link, app, member;
beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchChromium()]);
  link = await network(site.url, 150);
});
beforeEach(async () => {
  app = await site.newApp();
});
afterEach(async () => {
  await member.page.context().close();
  expect(member.incidents).toEqual([]);
});

/** An admin on a phone, 150 ms from the server. */
async function signIn(path, options) {
  member = await person(browser, { ...PHONE, baseURL: link.url, ...options });
  const { cookies } = await app.signIn("admin");
  const jar = [...cookies].map(([name, value]) => ({ name, value, url: link.url }));
  await member.page.context().addCookies(jar);
  await member.page.goto(path);
  return member;
}

const box = (title) => member.page.getByLabel(`Select: ${title}`, { exact: true });
const titlesWith = async (status) =>
  (await app.reports()).filter((report) => report.status === status).map(({ title }) => title);

async function reportsNamed(titles) {
  const reports = [];
  for (const title of titles) reports.push(await app.report({ title }));
  return reports;
}

async function setStatus(status) {
  await member.page.getByLabel("New status").selectOption(status);
  await member.press("Set status");
}

test.each(SCRIPT)(
  "after Back no tick is on another report, %s the script",
  async (script, options) => {
    await reportsNamed(["Four", "Three", "Two", "One"]);
    const { page, follow, press, sees } = await signIn("/reports?status=open", options);
    for (const title of ["Two", "Three"]) await box(title).check();
    await follow("One");
    await press("Confirmed");
    await sees("The status is saved");
    await page.goBack();
    await page.goBack();
    await sees("Inbox");
    await setStatus("closed");
    await sees(script === "with" ? "2 reports changed to Closed" : "Tick at least one report");
    expect(await titlesWith("closed")).toEqual(script === "with" ? ["Three", "Two"] : []);
  },
);

test("ticks on two pages are kept until they are used, and the change can be undone", async () => {
  await reportsNamed(Array.from({ length: 22 }, (_, n) => `Report ${n + 1}`));
  const { page, follow, press, pressTwice, sees, expectAccessible } = await signIn("/reports");
  await box("Report 22").check();
  await follow("Older");
  await box("Report 1").check();
  await sees("and 1 on other pages");
  await press("Set status");
  await sees("Choose a status to set", "and 1 on other pages");
  await expectAccessible();
  await page.getByLabel("New status").selectOption("closed");
  await pressTwice("Set status");
  await sees("2 reports changed to Closed");
  expect(await titlesWith("closed")).toEqual(["Report 1", "Report 22"]);
  expect(await page.locator(".tick :checked, [data-elsewhere] input").count()).toBe(0);
  await expectAccessible();
  await press("Undo");
  await sees("their earlier statuses again");
  expect(await titlesWith("closed")).toEqual([]);
});

test.each(SCRIPT)(
  "Create, Back, Create makes one change request, %s the script",
  async (_, options) => {
    await reportsNamed(["One"]);
    const { page, press, pressTwice, type, sees } = await signIn("/reports", options);
    await box("One").check();
    await press("Create change request");
    await type("Instructions", "Fix it.");
    await pressTwice("Create change request");
    await sees("OpenTester: ");
    await page.goBack();
    await type("Instructions", "Fix it.");
    await press("Create change request");
    await sees("OpenTester: ");
    await page.goBack();
    await type("Instructions", "Fix it in another way.");
    await press("Create change request");
    await sees("has already created a change request");
    expect(await app.changeRequests()).toHaveLength(1);
    await press("Create a second change request");
    await sees("OpenTester: ");
    expect(await app.changeRequests()).toHaveLength(2);
    await page.goto("/reports");
    expect(await box("One").isChecked()).toBe(false);
  },
);

test("a change request is drafted, copied by keyboard, edited and withdrawn", async () => {
  const [one, two] = await reportsNamed(["One", "Two"]);
  const { page, follow, press, pressTwice, type, typed, sees, expectAccessible } = await signIn(
    `/change-requests/new?report=${one.id}&report=${two.id}`,
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  await type("Instructions", NASTY);
  await page.reload();
  expect(await typed("Instructions")).toBe(NASTY);
  await expectAccessible();
  await press("Create change request");
  await sees("The change request is created");
  await expectAccessible();

  const line = `OpenTester: ${(await app.changeRequests())[0].id}`;
  await page.getByRole("button", { name: "Sign out" }).focus();
  await page.keyboard.press("Tab");
  expect(await page.evaluate("String(getSelection())")).toBe(line);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await sees("Copied");
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(line);

  await follow("Edit");
  await type("Title", "");
  await box("Two").uncheck();
  await press("Save");
  await sees("Title must not be empty");
  await expectAccessible();
  await type("Title", "A better title");
  await pressTwice("Save");
  await sees("The change request is saved", "A better title", "1 report", NASTY);
  await page.getByText("Withdraw…").click();
  await pressTwice("Withdraw");
  await sees("This change request was withdrawn");
  await follow("Change requests");
  await page.locator(".badge", { hasText: "Withdrawn" }).waitFor();
  await expectAccessible();
});

test.each(SCRIPT)(
  "a report is noted, marked as a duplicate and unmarked, %s the script",
  async (script, options) => {
    const [original, copy] = await reportsNamed([
      "Saving a draft offline fails",
      "Offline drafts fail to save",
    ]);
    await app.tracker.setFeedbackStatus({ issueId: original.id, status: "confirmed" });
    const { page, follow, press, pressTwice, type, sees } = await signIn(
      "/reports?kind=bug",
      options,
    );
    const expectAccessible = script === "with" ? member.expectAccessible : () => {};
    await follow(copy.title);
    await press("Save note");
    await sees("A note must not be empty");
    await type("Add a note", NASTY);
    await pressTwice("Save note");
    await sees("Note by test", NASTY);
    expect(await notesOn(site.db, copy.id)).toHaveLength(1);

    await page.getByText("a duplicate of another report…").click();
    await type("The original’s ID or link", page.url());
    await press("Mark as a duplicate");
    await sees("That is this report");
    await expectAccessible();
    await pressTwice("Mark as a duplicate of this");
    await sees("This is a duplicate of", "Status set to Confirmed, with its original");
    await expectAccessible();
    await follow(original.title);
    await sees("1 duplicate", "None found");
    await follow(copy.title);
    await pressTwice("Undo the duplicate");
    await sees("Unmarked as a duplicate");
    expect(await titlesWith("open")).toEqual([copy.title]);
    await follow("Back to the list");
    await page.waitForURL(`/reports?kind=bug#report-${copy.id}`);
    expect(await page.locator("li:target").textContent()).toContain(copy.title);
  },
);

test("an edit's draft keeps its ticks and its starting point, and Cancel discards it", async () => {
  const { id } = await app.changeRequest(await reportsNamed(["One", "Two"]));
  const theirEdit = (instructions) =>
    app.tracker.updateChangeRequest({ changeRequestId: id, instructions });
  const { page, follow, press, type, typed, sees, expectAccessible } = await signIn(
    `/change-requests/${id}/edit`,
  );
  await type("Instructions", "Cancelled");
  await follow("Cancel");
  await theirEdit("A colleague's");
  await follow("Edit");
  await type("Title", "My title");
  await box("Two").uncheck();
  expect(await typed("Instructions")).toBe("A colleague's");

  await type("Instructions", "Mine");
  await theirEdit("A colleague's second");
  await page.reload();
  expect(await box("Two").isChecked()).toBe(false);
  await press("Save");
  await sees("someone else edited", "A colleague's second");
  await expectAccessible();
  await press("Save");
  await sees("The change request is saved", "My title", "Mine", "1 report");
});

test.each(SCRIPT)(
  "forgotten reports are added by keyboard, %s the script",
  async (script, options) => {
    const [first, third] = await reportsNamed(["First", "Third", "Second"]);
    await app.changeRequest([first], { title: "The fix" });
    const { page, press, follow, type, sees, expectAccessible } = await signIn("/reports", options);
    const posts = [];
    page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await box("Second").focus();
    for (const key of ["Space", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.waitForURL(/#actions$/);
    expect(posts).toEqual([]);
    await page.keyboard.press("Tab");
    expect(await page.locator("#actions :focus").count()).toBe(1);
    await press("Add to change request");
    await type("Search change requests", "fix");
    await press("Search");
    await page.waitForURL(/search=fix/);
    if (script === "with") await expectAccessible();
    await press("Add to: The fix");
    await sees("has those reports now", "2 reports");

    await page.goto(`/reports/${third.id}`);
    await follow("Add to change request");
    await press("Add to: The fix");
    await sees("3 reports");
    for (const link of await page.locator(".masthead :is(nav a, button)").all()) {
      const { width, height } = await link.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  },
);

test.each(SCRIPT)(
  "a release is checked, and what needs attention followed up, %s the script",
  async (script, options) => {
    const life = lifeOf(app);
    const [fixed, failed] = await reportsNamed(["Fixed", "Failed"]);
    await life.record(1, "merged", {
      references: [(await app.changeRequest([fixed], { title: NASTY })).id],
    });
    await life.record(2, "closed", {
      references: [(await app.changeRequest([failed], { title: "Gave up" })).id],
    });
    await life.release(1, [1], { version: "v2.4.1" });
    await app.report({ title: "From the build", appVersion: "2.4.1 (310)" });
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, follow, press, type, sees } = await signIn("/", { ...options, permissions });
    const expectAccessible = script === "with" ? member.expectAccessible : () => {};

    await follow("Releases");
    await page.getByText("Release notes").click();
    await sees("Fixed in this version", NASTY);
    await expectAccessible();
    if (script === "with") {
      await press("Copy");
      await sees("Copied");
      expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
        /^## Fixed in this version\n\n- .*pull\/1\)$/,
      );
    }
    await follow("1 report from it");
    await sees("From the build");
    expect(await page.locator(".row-title").count()).toBe(1);

    await follow("Change requests");
    await type("Version", "2.4.1");
    await page.getByLabel("Stage").selectOption("released");
    await press("Search");
    await page.waitForURL(/version=2.4.1/);
    expect(await page.locator(".row-title").allTextContents()).toEqual([NASTY]);

    await follow("Needs attention");
    await sees("Gave up", "Abandoned since");
    await expectAccessible();
    await follow("Continue it in another pull request");
    await sees("/opentester continue");
  },
);

test("a long repository name leaves the title its room, and a long search stays in the inbox", async () => {
  const { id } = await app.changeRequest(await reportsNamed(["One"]));
  const url = `https://github.com/${"o".repeat(39)}/${"r".repeat(100)}/pull/1`;
  await app.tracker.attachPullRequest({ changeRequestId: id, url });
  const { page, press, type, typed, sees, expectAccessible } = await signIn("/", {
    viewport: { width: 768, height: 1024 },
  });
  for (const path of ["/change-requests", "/reports"]) {
    await page.goto(path);
    await sees("#1");
    expect((await page.locator(".row-main").boundingBox()).width).toBeGreaterThan(300);
  }
  await type("Search reports", "a".repeat(101));
  await press("Search");
  await sees("A search must be at most 100 characters", "One");
  expect(await typed("Search reports")).toHaveLength(101);
  await expectAccessible();
});

test("a broken link keeps the navigation, and the empty inbox names its database", async () => {
  const { page, follow, sees, expectAccessible } = await signIn("/");
  for (const path of ["/reports/1", "/change-requests/1", "/change-requests/new", "/nowhere"]) {
    expect((await page.goto(path)).status()).toBe(404);
    await sees("There is no page at this address", "Inbox");
  }
  await expectAccessible();
  await follow("Inbox");
  const database = site.database.includes("://") ? "'postgres://…'" : site.database;
  await sees(`feedback import reports.csv --database ${database} --app ${app.name}`);
  await expectAccessible();
});
