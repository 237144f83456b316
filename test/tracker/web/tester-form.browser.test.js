import { join } from "node:path";
import { rotateFormKey } from "../../../src/tracker/store/access/tester-form.js";
import { scratchFolder } from "../../support/scratch.js";
import { launchChromium } from "./browsers.js";
import { picture } from "./images.js";
import { network } from "./network.js";
import { person, PHONE } from "./person.js";
import { startSite } from "./site.js";

let browser, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
});

async function atForm(options) {
  const [app, link] = [await site.newApp(), await network(site.url, 150)];
  const tester = await person(browser, { ...PHONE, ...options });
  const url = link.url + (await app.formPath());
  await tester.page.goto(url);
  async function sendInVain() {
    await tester.press("Send report");
    await tester.page.waitForURL(/^chrome-error:/);
    link.fault = undefined;
  }
  // From the disk, since Back brings back only such files.
  async function choose(colour) {
    const file = join(scratchFolder(), `${colour}.png`);
    await picture(colour).toFile(file);
    await tester.page.locator("#screenshots").setInputFiles(file);
  }
  return { ...tester, choose, app, link, url, sendInVain };
}

describe.each([
  ["on", {}],
  ["off", { javaScriptEnabled: false }],
])("with JavaScript %s", (_, options) => {
  test("Enter, a double click and Back leave one corrected report", async () => {
    const { page, app, type, press, pressTwice, sees } = await atForm(options);
    await type("Title", "First");
    await page.keyboard.press("Enter");
    await type("Description", "Typed after Enter");
    await pressTwice("Send report");
    await sees("Thank you");
    await page.reload();
    await page.goBack();
    await type("Device and system", "Pixel 9");
    await press("Send report");
    await sees("You have already sent “First”");
    await page.getByRole("button", { name: "Correct that report" }).first().click();
    await sees("Thank you", "Pixel 9");
    const first = { title: "First", description: "Typed after Enter", deviceInfo: "Pixel 9" };
    expect(await app.reports()).toMatchObject([first]);
  });

  test("a new report after Back does not inherit the first one's screenshot", async () => {
    const { page, app, type, press, sees, choose } = await atForm(options);
    await type("Title", "First");
    await choose("red");
    await press("Send report");
    await sees("Thank you");
    await page.goBack();
    await type("Title", "Second");
    await press("Send report");
    expect(await page.getByRole("checkbox", { name: "red.png" }).isChecked()).toBe(false);
    await page.getByRole("button", { name: "Send as a new report" }).last().click();
    await sees("Thank you");
    expect(await app.reports()).toMatchObject([{ title: "First" }, { title: "Second" }]);
    expect(await page.getByRole("img").count()).toBe(0);
  });

  test("a refusal, an outage and Back lose no text", async () => {
    const { page, app, link, type, typed, press, sees, sendInVain } = await atForm(options);
    await type("Description", "Before the refusal");
    await press("Send report");
    await sees("Title must not be empty");
    await type("Title", "After the refusal");
    link.fault = "down";
    await sendInVain();
    await page.goBack();
    expect(await typed("Title")).toBe("After the refusal");
    await press("Send report");
    await sees("Thank you");
    expect(await app.reports()).toMatchObject([{ description: "Before the refusal" }]);
  });
});

test("a draft outlives a reload, another language and a lost reply, and ends when it is stored", async () => {
  const tester = await atForm();
  const { page, app, link, url, type, typed, press, follow, sees } = tester;
  await type("Title", "Draft");
  await page.getByLabel("An idea").check();
  await page.reload();
  await follow("한국어");
  await sees("제보하기");
  expect(await typed("제목")).toBe("Draft");
  await follow("English");

  link.fault = "replies";
  await tester.sendInVain();
  await page.goto(url);
  await type("App version", "2.4.1");
  await press("Send report");
  await page.getByRole("button", { name: "Correct that report" }).first().click();
  await sees("Thank you");
  expect(await app.reports()).toMatchObject([
    { title: "Draft", kind: "feedback", appVersion: "2.4.1" },
  ]);
  await follow("Send another report");
  await sees("Sent from this device");
  expect(await typed("Title")).toBe("");
  expect(tester.incidents).toEqual([]);
});

test("each tab keeps its own draft, also when it is closed", async () => {
  const { page, url, type, typed } = await atForm();
  async function newTab() {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
  }
  await type("Title", "In the first tab");
  const second = await newTab();
  await second.getByLabel("Title").fill("From the second tab");
  await second.getByRole("button", { name: "Send report" }).click();
  await second.getByText("Thank you").waitFor();
  await page.reload();
  expect(await typed("Title")).toBe("In the first tab");
  await page.close();
  expect(await (await newTab()).getByLabel("Title").inputValue()).toBe("In the first tab");
});

test("the draft and the list carry over to a replaced link", async () => {
  const { page, app, link, type, typed, press, follow, sees } = await atForm();
  await type("Title", "Sent before");
  await press("Send report");
  await follow("Send another report");
  await type("Title", "Half written");
  await rotateFormKey(site.db, app.id);
  await press("Send report");
  await sees("Ask the team for the current one");
  await type("Description", "Typed on the refusal");
  await page.goto(link.url + (await app.formPath()));
  await sees("Sent before");
  expect([await typed("Title"), await typed("Description")]).toEqual([
    "Half written",
    "Typed on the refusal",
  ]);
});

test("images add up, show as previews, can be removed, and outlive another language", async () => {
  const tester = await atForm();
  const { page, app, type, press, follow, sees, choose } = tester;
  await type("Title", "Three colours");
  for (const colour of ["red", "green", "blue"]) await choose(colour);
  await press("Remove: green.png");
  await page.waitForFunction(
    "[...document.images].map((image) => image.naturalWidth) == '390,390'",
  );
  await tester.expectAccessible();
  await follow("日本語");
  await sees("について報告する", "red.png", "blue.png");
  expect(await app.reports()).toEqual([]);
  await choose("white");
  await press("報告を送信");
  await sees("ありがとうございます", "Three colours");
  expect(await page.getByRole("img").count()).toBe(3);
  expect(tester.incidents).toEqual([]);
});

test("a file that is too large is taken out before the upload, and the link can be copied", async () => {
  const { page, type, press, sees } = await atForm({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByLabel("Screenshots").setInputFiles([
    { name: "film.png", mimeType: "image/png", buffer: Buffer.alloc(10 * 1024 * 1024 + 1) },
    { name: "film.mp4", mimeType: "video/mp4", buffer: Buffer.alloc(10 * 1024 * 1024 + 1) },
    { name: "good.png", mimeType: "image/png", buffer: await picture().png().toBuffer() },
  ]);
  await sees("film.png: This image is over 10 MB", "film.mp4: Recordings are not taken");
  await page.getByLabel("Logs").setInputFiles({
    name: "logcat.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("E/Shop: 실패"),
  });
  await type("Title", "One image");
  await press("Send report");
  await sees("Thank you");
  expect(await page.getByRole("img").count()).toBe(1);
  await press("Copy");
  await sees("Copied");
  const copied = await page.evaluate("navigator.clipboard.readText()");
  expect(copied).toBe(site.url + new URL(page.url()).pathname);
  await page.getByRole("link", { name: "logcat.txt" }).click();
  await page.getByText("E/Shop: 실패").waitFor();
});

test("an admin copies the form's link", async () => {
  const { page, app, type, press, sees } = await atForm({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(`${site.url}/admin/form`);
  await type("Token", (await app.token("admin")).token);
  await press("Sign in");
  await press("Copy");
  await sees("Copied");
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(
    site.url + (await app.formPath()),
  );
});
