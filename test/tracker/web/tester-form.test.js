import { NASTY, startSite } from "./site.js";

const TYPED = {
  kind: "feedback",
  title: NASTY,
  description: `\n</textarea>${NASTY}\n&amp; a second line`,
  stepsToReproduce: "1. 開く\n2. 누르기",
  expectedResult: "100%0D%0A",
  actualResult: NASTY,
  appVersion: "2.4.1",
  deviceInfo: "Pixel 9",
};

let site, app, path, form;
let testers = 0;
beforeAll(async () => {
  site = await startSite({ args: ["--trust-proxy", "127.0.0.1", "--log-level", "debug"] });
});
beforeEach(async () => {
  app = await site.newApp();
  path = await app.formPath();
  form = await site.visitor({ "x-forwarded-for": `192.0.2.${++testers}` }).open(path);
});

test("a report is stored as typed, with no account, and no other report is shown", async () => {
  await app.report({ title: "Somebody else's" });
  const thanks = await form.submit(path, TYPED);
  expect(thanks.text).toContain("Thank you");
  expect((await app.reports())[1]).toMatchObject({ ...TYPED, status: "open" });
  expect(thanks.html + (await site.visitor().open(path)).html).not.toContain("Somebody");
});

test("a double submit is stored once with one link, and another tester's is kept", async () => {
  const [first, second] = await Promise.all([form.submit(path, TYPED), form.submit(path, TYPED)]);
  expect(second.path).toBe(first.path);
  expect(await app.reports()).toHaveLength(1);
  await (await site.visitor().open(path)).submit(path, TYPED);
  expect(await app.reports()).toHaveLength(2);
});

describe("a form that is sent again", () => {
  const FIRST = { title: "App crashes", description: "It closes when I tap the Pay button." };
  const answer = (asked, label) => {
    const button = asked.all("button").find(({ children }) => children[0]?.data === label);
    return asked.submit(path, { corrects: button.attribs.value });
  };

  test.each([
    { description: "It closes when I tap the Share button." },
    { title: "App crashes at launch" },
    { description: "" },
    { deviceInfo: "iPhone 17" },
  ])("with %j is asked about, and both reports are kept", async (change) => {
    await form.submit(path, FIRST);
    const asked = await form.submit(path, { ...FIRST, ...change });
    expect(asked.text).toContain("You have already sent “App crashes”");
    expect(await app.reports()).toMatchObject([FIRST]);
    await Promise.all([1, 2].map(() => answer(asked, "Send as a new report")));
    expect(await app.reports()).toMatchObject([FIRST, { ...FIRST, ...change }]);
  });

  test("corrects its report if the tester says so, and the timeline keeps the earlier text", async () => {
    const sent = await form.submit(path, { ...FIRST, title: "App crahses" });
    const asked = await form.submit(path, { ...FIRST, description: "Share" });
    const answers = await Promise.all([1, 2].map(() => answer(asked, "Correct that report")));
    expect(answers[1].path.split("?")[0]).toBe(sent.path.split("?")[0]);
    const reports = await app.reports();
    expect(reports).toMatchObject([{ title: "App crashes", description: "Share" }]);
    const { text } = await (await app.signIn("admin")).open(`/reports/${reports[0].id}`);
    expect(text).toContain(`Title was: App crahses\nDescription was: ${FIRST.description}`);
    expect(text.match(/Corrected/g)).toHaveLength(1);
  });

  test("cannot correct a report from another form", async () => {
    const other = await (await site.visitor().open(path)).submit(path, FIRST);
    await form.submit(path, { title: "Mine", corrects: other.path.match(/status\/([\w-]+)/)[1] });
    expect(await app.reports()).toMatchObject([FIRST, { title: "Mine" }]);
  });

  test("adds nothing to a report that is closed, where nobody would read it", async () => {
    await form.submit(path, FIRST);
    const [{ id }] = await app.reports();
    await app.tracker.setFeedbackStatus({ issueId: id, status: "closed" });
    await form.submit(path, FIRST);
    await form.submit(path, { ...FIRST, appVersion: "3" });
    expect(await app.reports()).toMatchObject([
      { appVersion: "" },
      { appVersion: "3", status: "open" },
    ]);
  });
});

test.each(["\u3164", "\u200b \uffa0\u2800", "\u3000"])("the title %j is empty", async (title) => {
  expect((await form.submit(path, { title })).text).toContain("Title must not be empty.");
  await expect(app.report({ title })).rejects.toThrow("title must not be empty");
});

test("the form has the app's display name, and what its link prefills", async () => {
  await site.cli("app", "update", app.name, "--display-name", "Shop");
  expect((await site.visitor().open(path)).text).toContain("Send a report on Shop");
  const admin = await app.signIn("admin");
  await (await admin.open("/admin/form")).submit("/admin/form/name", { displayName: NASTY });
  const query = new URLSearchParams({ version: "2.4.1", device: NASTY });
  const page = await site.visitor().open(`${path}/?${query}`);
  expect(page.text).toContain(`Send a report on ${NASTY}`);
  expect(page.fields(path)).toMatchObject({ appVersion: "2.4.1", deviceInfo: NASTY });
});

test.each([
  ["ko-KR,ko;q=0.9,en;q=0.8", "ko"],
  ["fr, en;q=0.5, JA-jp;q=0.7", "ja"],
  ["ko;q=0, zh-CN", "en"],
  ["kok, *", "en"],
])("Accept-Language: %s gives %s", async (accepted, language) => {
  const page = await site.visitor({ "accept-language": accepted }).open(path);
  expect(page.all("html")[0].attribs.lang).toBe(language);
});

test.each(["ko", "ja"])("once %s is chosen, no page or error has English", async (language) => {
  const tester = site.visitor({ "accept-language": "en" });
  const blank = await tester.open(`${path}?lang=${language}`);
  const sent = await blank.submit(path, { title: "1" });
  const status = sent.path.split("?")[0];
  const pages = [
    blank,
    sent,
    await tester.open(path),
    await blank.submit(path, { title: "2" }),
    await blank.submit(path, { description: "\0", screenshots: new File(["1"], "1") }),
    await blank.submit(path, { title: "1".repeat(161), kind: "1" }),
    await blank.submit(path, { title: "1".repeat(2 ** 20) }),
    await sent.submit(status, { answer: "detail" }),
    await tester.post(path, {}, { origin: "https://elsewhere.example" }),
    ...(await Promise.all(["/form/1", "/status/1", `${path}/1`].map((to) => tester.open(to)))),
  ];
  for (const page of pages) {
    expect(page.all("html")[0].attribs.lang).toBe(language);
    const names = new RegExp(`English|JPEG|WebP|PNG|http[\\w:/.-]+|${app.name}`, "g");
    expect(page.text.replace(names, "")).not.toMatch(/[a-z]{3}/i);
  }
});

test("a line break counts once, and every field can be full of the widest characters", async () => {
  const full = Object.keys(TYPED).map((name) => [name, "😀".repeat(10_000)]);
  const lines = { kind: "bug", title: "😀".repeat(160), description: "a\r\n".repeat(5000) };
  await form.submit(path, { ...Object.fromEntries(full), ...lines });
  const [stored] = await app.reports();
  expect(stored.description).toBe("a\n".repeat(5000));
  expect(stored.deviceInfo).toBe("😀".repeat(10_000));
});

test("a refused report comes back whole, with each problem under the field's label", async () => {
  const typed = { ...TYPED, title: " ", stepsToReproduce: "あ".repeat(10_001) };
  const page = await form.submit(path, typed);
  expect(page.status).toBe(400);
  expect(page.text).toContain("Title must not be empty.");
  expect(page.text).toContain("Steps to reproduce must be at most 10000 characters");
  expect(page.fields(path)).toMatchObject(typed);
  expect(page.html).not.toContain("<script>");
  expect(await app.reports()).toEqual([]);
});

test.each(["apps", "feedback"])("a report outlives a database without %s", async (table) => {
  const rename = (from, to) => site.db.schema.alterTable(from).renameTo(to).execute();
  await rename(table, "away");
  const page = await form.submit(path, TYPED).finally(() => rename("away", table));
  expect(page.status).toBe(500);
  expect(page.text).toContain("Try again in a moment");
  expect(page.text).not.toContain("Unexpected error");
  await page.submit(path);
  expect(await app.reports()).toMatchObject([TYPED]);
  expect(site.output.stdout).toContain("Unexpected error");
  expect(site.output.stdout + site.output.stderr).not.toContain(path.split("/").pop());
});

test("a replaced link stops working, but gives back what was typed", async () => {
  const admin = await app.signIn("admin");
  const replaced = await (await admin.open("/admin/form")).submit("/admin/form");
  expect(replaced.text).toContain(site.url + (await app.formPath()));
  expect((await site.visitor().open(path)).status).toBe(404);
  const page = await form.submit(path, TYPED);
  expect(page.status).toBe(404);
  expect(page.fields(path)).toMatchObject(TYPED);
  expect(await app.reports()).toEqual([]);
});

test.each(["/form/unknown", "/form/unknown/sent", "/form/%00", "/form/%E0%A4"])(
  "%s is not found",
  async (unknown) => {
    const page = await site.visitor().open(unknown);
    expect(page.status).toBe(404);
    expect(page.text).toContain("Ask the team for the current one");
  },
);

test("a post past 1 MB is refused with a page", async () => {
  const page = await form.submit(path, { title: "Big", description: "a".repeat(1024 * 1024) });
  expect(page.status).toBe(413);
  expect(page.text).toContain("too much to send at once");
});

test("the page allows only its own script, and keeps its path out of Referer headers", () => {
  expect(form.headers.get("content-security-policy")).toMatch(/^default-src 'none'; /);
  expect(form.headers.get("content-security-policy")).toContain("script-src 'self';");
  expect(form.headers.get("referrer-policy")).toBe("strict-origin");
});
