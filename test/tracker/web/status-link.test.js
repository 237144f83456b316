import { addNotes, notesOn } from "../../../src/tracker/store/reports/notes.js";
import { fixFor } from "./fixes.js";
import { picture, screenshot } from "./images.js";
import { NASTY, startSite } from "./site.js";

let site, app, tester, formPath, link, report;
let testers = 0;
beforeAll(async () => {
  site = await startSite({ args: ["--trust-proxy", "127.0.0.1", "--log-level", "debug"] });
});
beforeEach(async () => {
  app = await site.newApp();
  formPath = await app.formPath();
  tester = site.visitor({ "x-forwarded-for": `192.0.2.${++testers}` });
  link = await send({ title: NASTY, appVersion: "2.4.0" });
  [report] = await app.reports();
});

const send = async (fields, from = tester) =>
  (await (await from.open(formPath)).submit(formPath, fields)).path.split("?")[0];
const reply = async (fields, to = link) => (await tester.open(to)).submit(to, fields);
const progress = async (of = link) => (await site.visitor().open(of)).all("h2")[0].children[0].data;
const offered = async () =>
  (await app.tracker.listUnclaimedFeedback({})).feedback.map(({ id }) => id);
const notes = async ({ id } = report) => (await notesOn(site.db, id)).map(({ text }) => text);

async function fixedIn(version) {
  const fix = await fixFor(app, report);
  await fix.merge();
  await fix.release(version);
}

test("the link follows a fix to its version, and shows nothing of the team's", async () => {
  expect(await progress()).toBe("Received");
  const abandoned = await fixFor(app, report);
  expect(await progress()).toBe("Being fixed");
  await abandoned.close();
  expect(await progress()).toBe("Received");
  const fix = await fixFor(app, report);
  await fix.merge();
  expect(await progress()).toBe("Fixed");
  await fix.release("2.4.2");
  expect(await progress()).toBe("Fixed in 2.4.2");

  await addNotes(site.db, [{ feedbackId: report.id, author: "tester", text: "Team's note" }]);
  const image = { data: await picture().webp().toBuffer(), width: 390, height: 844 };
  const added = await app.tracker.addScreenshot({ issueId: report.id, image });
  const page = await tester.open(link);
  expect(page.text).toContain(NASTY);
  expect(page.html).not.toMatch(new RegExp(`Team|github|acme|${fix.id}|${report.id}|<img`));
  expect((await tester.send(`${link}/screenshots/${added.screenshot.id}`)).status).toBe(404);
  expect(site.output.stdout + site.output.stderr).not.toContain(link.split("/").pop());
});

test('"still happens" returns the report to the agents, with the words, once', async () => {
  await fixedIn("2.4.2");
  expect(await offered()).toEqual([]);
  const page = await tester.open(link);
  const said = { answer: "stillHappens", appVersion: "2.4.10", text: "아직 안 돼요" };
  expect((await page.submit(link, { ...said, appVersion: "" })).text).toContain("App version must");
  await Promise.all([page.submit(link, said), page.submit(link, said)]);
  expect(await progress()).toBe("Received");
  expect((await app.tracker.listUnclaimedFeedback({})).feedback).toMatchObject([
    { id: report.id, stillHappens: { appVersion: "2.4.10", text: said.text } },
  ]);
  expect(await notes()).toEqual(["Still happens in version 2.4.10.\n아직 안 돼요"]);

  const again = await fixFor(app, report);
  await again.merge();
  expect(await progress()).toBe("Fix on its way");
  await again.release("2.5.0");
  expect(await progress()).toBe("Fixed in 2.5.0");
});

test('the same "still happens" counts again once the team has set Fixed again', async () => {
  const setFixed = () => app.tracker.setFeedbackStatus({ issueId: report.id, status: "fixed" });
  await setFixed();
  const page = await tester.open(link);
  await page.submit(link, { answer: "stillHappens" });
  await setFixed();
  await page.submit(link, { answer: "stillHappens" });
  expect(await offered()).toEqual([report.id]);
  expect(await notes()).toEqual(["Still happens.", "Still happens."]);
});

test("a duplicate shows its original's progress, and can reopen it unseen by its tester", async () => {
  const copyLink = await send({ title: "Copy" });
  const [, copy] = await app.reports();
  await app.tracker.updateFeedback({ issueIds: [copy.id], duplicateOf: report.id, note: "Team's" });
  await fixedIn("2.4.2");
  expect(await progress(copyLink)).toBe("Fixed in 2.4.2");
  expect((await tester.open(copyLink)).html).not.toMatch(new RegExp(`Team|alert|${report.id}`));

  await reply({ answer: "stillHappens", appVersion: "2.4.2", text: "Not for me" }, copyLink);
  expect((await app.tracker.listUnclaimedFeedback({})).feedback).toMatchObject([
    { id: report.id, stillHappens: { text: "Not for me" } },
  ]);
  expect([await progress(), await progress(copyLink)]).toEqual(["Received", "Received"]);
  expect((await tester.open(link)).text).not.toContain("Not for me");
});

test("a tester whose build lacks the fix is told to update, however often they press", async () => {
  await fixedIn("2.4.2+312");
  for (const text of ["Same as ever", "Still"]) {
    const told = await reply({ answer: "stillHappens", appVersion: "2.4.2 (310)", text });
    expect(told.text).toContain(
      "You have 2.4.2 (310), and the fix is in 2.4.2 (312). Please update",
    );
  }
  expect([await progress(), await offered()]).toEqual(["Fixed in 2.4.2 (312)", []]);
  expect(await notes()).toHaveLength(2);
});

test('"still happens" between the merge and the release is a note, and the fix stands', async () => {
  const fix = await fixFor(app, report);
  await fix.releaseWithout("2.4.0");
  await fix.merge();
  expect((await tester.open(link)).text).not.toContain("Still happens");
  await reply({ answer: "stillHappens", appVersion: "2.4.0" });
  expect([await progress(), await offered()]).toEqual(["Fix on its way", []]);
  await fix.release("2.5.0-beta.1");
  expect((await tester.open(link)).text).toContain("only the pre-release 2.5.0-beta.1 has the fix");
  await fix.release("2.5.0");
  expect((await tester.open(link)).text).toContain("Update the app to 2.5.0 or later");
});

test("a released fix that marked nothing is shown, and can come back", async () => {
  const fix = await fixFor(app, report);
  await fix.merge({ markFixed: false });
  await fix.release("2.4.2", { markFixed: false });
  expect([await progress(), await offered()]).toEqual(["Fixed in 2.4.2", []]);
  await reply({ answer: "stillHappens", appVersion: "2.4.2" });
  expect([await progress(), await offered()]).toEqual(["Received", [report.id]]);
});

test('"works now" and more detail reach the team, and change no status', async () => {
  await fixedIn("2.4.2");
  expect((await reply({ answer: "detail" })).status).toBe(400);
  await reply({ answer: "detail", text: NASTY, screenshots: await screenshot("red") });
  const page = await reply({ answer: "works", appVersion: "2.4.2" });
  expect(await notes()).toEqual([
    `More detail (see the screenshots).\n${NASTY}`,
    "Works now in version 2.4.2.",
  ]);
  expect(await progress()).toBe("Fixed in 2.4.2");
  expect((await tester.send(page.all("img")[0].attribs.src)).status).toBe(200);
});

test("a device lists the reports that it sent to this form, until it forgets them", async () => {
  await send({ title: "Second" });
  await send({ title: "From another device" }, site.visitor());
  await fixedIn("2.4.2");
  const form = await tester.open(formPath);
  expect(form.titles).toEqual(["Second", NASTY]);
  expect(form.text).toContain("Fixed in 2.4.2");
  expect((await tester.open(await (await site.newApp()).formPath())).titles).toEqual([]);
  expect((await form.submit(`${formPath}/forget`)).titles).toEqual([]);
});

test("a status link outlives the form's link, and does not give away the new one", async () => {
  expect((await tester.open(link)).html).toContain(formPath);
  await (await (await app.signIn("admin")).open("/admin/form")).submit("/admin/form");
  const page = await tester.open(link);
  expect([page.status, page.html.includes("/form/")]).toEqual([200, false]);
});

test("an app that reports over REST can ask for a link", async () => {
  const { id } = await app.report({ title: "From the app" });
  const headers = { authorization: `Bearer ${(await app.token("admin")).token}` };
  const route = `${site.url}/api/v1/feedback/${id}/status-links`;
  const { path } = await (await fetch(route, { method: "POST", headers })).json();
  expect((await tester.open(path)).text).toContain("From the app");
});
