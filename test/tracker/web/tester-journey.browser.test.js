import { join } from "node:path";
import { CATALOGUES, LANGUAGES } from "../../../src/tracker/web/languages/index.js";
import { freePort } from "../../support/free-port.js";
import { until } from "../../support/process.js";
import { scratchFolder } from "../../support/scratch.js";
import { behindTls, certificate } from "../../support/tls.js";
import { launchChromium, launchFirefox } from "./browsers.js";
import { fixFor } from "./fixes.js";
import { picture } from "./images.js";
import { person, PHONE } from "./person.js";
import { startSite } from "./site.js";

let browser, site, front;
beforeAll(async () => {
  browser = await launchChromium();
  const port = await freePort();
  front = await behindTls(`http://127.0.0.1:${port}`, certificate());
  site = await startSite({ args: ["--port", String(port), "--public-url", front.url] });
});

// CI runs this file on PostgreSQL too.
test.each(LANGUAGES)("a report and its fix, on a phone behind TLS, in %s", async (locale) => {
  const { fields, form, problems, reply, screenshots, status, failures } = CATALOGUES[locale];
  const app = await site.newApp();
  const tester = await person(browser, { ...PHONE, locale, ignoreHTTPSErrors: true });
  const { page, type, typed, press, follow, expectAccessible } = tester;
  async function sees(...texts) {
    await tester.sees(...texts);
    await expectAccessible();
  }

  await page.goto(`${front.url}${await app.formPath()}?version=2.4.0`);
  await sees(form.intro);
  await type(fields.description, "保存できない 저장 안 됨");
  await page.getByLabel(fields.screenshots).setInputFiles([
    { name: "good.png", mimeType: "image/png", buffer: await picture().png().toBuffer() },
    { name: "bad.png", mimeType: "image/png", buffer: Buffer.from("text") },
  ]);
  await press(form.send);
  await sees(problems.empty(fields.title), screenshots.refusals.notAnImage, "good.png");
  await type(fields.title, "Cannot save");
  await press(form.send);
  await sees(status.thanks, status.meaning.received, `${front.url}/status/`);
  expect(await page.getByRole("img").evaluate((image) => image.naturalWidth)).toBe(390);

  await page.goBack();
  await type(fields.deviceInfo, "Pixel 9");
  await press(form.send);
  await sees(form.sentBefore("Cannot save"));
  await page.getByRole("button", { name: form.asCorrection }).first().click();
  await tester.sees(status.thanks, "Pixel 9");
  const reports = await app.reports();
  expect(reports).toMatchObject([{ appVersion: "2.4.0", description: "保存できない 저장 안 됨" }]);

  const fix = await fixFor(app, reports[0]);
  await fix.merge();
  await fix.release("2.4.2");
  await follow(status.another);
  await sees(form.earlier, status.fixedIn("2.4.2"));
  expect(await typed(fields.title)).toBe("");
  await follow("Cannot save");
  await sees(status.updateTo("2.4.2"));

  await type(fields.appVersion, "2.4.0");
  await type(fields.text, "Only when offline");
  await press(reply.answers.stillHappens);
  await sees(reply.updateFirst("2.4.0", "2.4.2"));
  await type(fields.appVersion, "2.4.2");
  await press(reply.answers.stillHappens);
  await sees(status.thanks, status.meaning.received, "Only when offline");
  expect(await app.reports()).toMatchObject([{ status: "open" }]);

  await page.goto(`${front.url}/status/unknown`);
  await sees(failures.noReport);
  expect(tester.incidents).toEqual([]);
});

test("the same in Firefox, with a reload and Back", async () => {
  const { form, problems, fields, reply, status } = CATALOGUES.ja;
  const app = await site.newApp();
  const firefox = await launchFirefox({
    acceptInsecureCerts: true,
    defaultViewport: PHONE.viewport,
    extraPrefsFirefox: { "intl.accept_languages": "ja" },
  });
  const page = await firefox.newPage();
  // Asked anew each time, since Puppeteer's own waiting misses a page that Back restores.
  const sees = (text) =>
    until(
      () => {
        const shown = "document.readyState === 'complete' ? document.body.innerText : ''";
        return page.evaluate(shown).then(
          (all) => all.includes(text),
          () => false,
        );
      },
      { what: text },
    );
  const file = join(scratchFolder(), "画面.png");
  await picture().toFile(file);

  await page.goto(front.url + (await app.formPath()));
  await page.type("#description", "Typed before a reload");
  await page.reload();
  await (await page.$("#screenshots")).uploadFile(file);
  await page.click("button.primary");
  await sees(problems.empty(fields.title));
  await sees("画面.png");
  await page.type("#title", "Cannot save\n");
  await page.click("button.primary", { count: 2 });
  await sees(status.thanks);
  const link = await page.evaluate("location.pathname");
  await page.evaluate("history.back()");
  await sees(form.intro);
  await page.type("#deviceInfo", "Pixel 9");
  await page.click("button.primary");
  await sees(form.asCorrection);
  await page.click("[name=corrects]");
  await sees(status.thanks);
  const reports = await app.reports();
  expect(reports).toMatchObject([{ description: "Typed before a reload", deviceInfo: "Pixel 9" }]);
  expect(await page.$$eval("img", (all) => all.map((image) => image.naturalWidth))).toEqual([390]);

  const fix = await fixFor(app, reports[0]);
  await fix.merge();
  await fix.release("2.4.2");
  await page.goto(front.url + link);
  await sees(status.fixedIn("2.4.2"));
  await page.type("#appVersion", "2.4.0");
  await page.click("[value=stillHappens]");
  await sees(reply.updateFirst("2.4.0", "2.4.2"));
  await page.type("#appVersion", "2.4.2");
  await page.click("[value=stillHappens]");
  await sees(status.meaning.received);
  expect(await app.reports()).toMatchObject([{ status: "open" }]);
});
