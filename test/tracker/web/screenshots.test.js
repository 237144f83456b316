import { randomBytes } from "node:crypto";
import { request } from "node:http";
import sharp from "sharp";
import { connectHttp, connectStdio } from "../../support/mcp.js";
import { colourAt, fileOf, picture, screenshot } from "./images.js";
import { NASTY, posting, startSite } from "./site.js";

let site, app, path, form, token;
beforeAll(async () => {
  site = await startSite();
});
beforeEach(async () => {
  app = await site.newApp();
  path = await app.formPath();
  form = await site.visitor().open(path);
  ({ token } = await app.token("admin"));
});

const stored = () =>
  site.db
    .selectFrom("screenshots")
    .selectAll()
    .where("appId", "=", app.id)
    .orderBy("seq")
    .execute();

async function rest(method, route, body, bearer = token) {
  const headers = { authorization: `Bearer ${bearer}` };
  const response = await fetch(`${site.url}/api/v1${route}`, { method, body, headers });
  return { status: response.status, ...(await response.json()) };
}
const upload = ({ id }, body) => rest("POST", `/feedback/${id}/screenshots`, body);

test("a photo loses its location and what follows it, and stays upright", async () => {
  const blueHalf = { input: await picture("blue", 100, 100).png().toBuffer(), gravity: "east" };
  const photo = await picture("red", 200, 100)
    .composite([blueHalf])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: "SecretPhone" }, IFD3: { GPSLatitude: "37/1 33/1 0/1" } })
    .jpeg()
    .toBuffer();
  expect(photo.includes("SecretPhone")).toBe(true);
  const screenshots = new File([photo, "SecretTrailer"], "IMG_1.jpg");
  await form.submit(path, { title: "Photo", screenshots });

  const [{ data }] = await stored();
  const { width, height, exif, xmp, icc } = await sharp(data).metadata();
  expect({ width, height, exif, xmp, icc }).toEqual({ width: 100, height: 200 });
  expect([await colourAt(data, 50, 10), await colourAt(data, 50, 190)]).toEqual(["red", "blue"]);
  expect(data.includes("Secret")).toBe(false);
});

test("bad files are each named, and the text and the good images come back to be sent", async () => {
  const png = await picture().png().toBuffer();
  const screenshots = await Promise.all([
    screenshot("red"),
    fileOf("drawing.png", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    fileOf("잘림.png", png.subarray(0, png.length / 2)),
    fileOf("heavy.png", Buffer.concat([png, Buffer.alloc(10 * 1024 * 1024)])),
    fileOf("vast.png", picture("red", 7200, 7200).png({ compressionLevel: 1 })),
    fileOf("empty.png", ""),
    fileOf("青 1.webp", picture("blue").webp()),
  ]);
  const typed = { title: "Files", description: `${NASTY}\nMore` };
  const page = await form.submit(path, { ...typed, screenshots });
  expect(page.status).toBe(400);
  expect(page.text).toMatch(
    /drawing.png: This is not.*\n잘림.png: .*damaged.*\nheavy.png: .*10 MB.*\nvast.png: .*pixels.*\nempty.png: This is not/,
  );
  expect(page.text).toContain("青 1.webp");
  expect(await app.reports()).toEqual([]);

  const kept = page.all("input").filter(({ attribs }) => attribs.name === "kept");
  const again = { kept: kept.map(({ attribs }) => attribs.value) };
  await page.submit(path, { ...again, screenshots: await screenshot("green") });
  expect(await app.reports()).toMatchObject([typed]);
  const colours = await Promise.all((await stored()).map(({ data }) => colourAt(data)));
  expect(colours).toEqual(["red", "blue", "green"]);
});

test("a photo from a 50 MP sensor is taken, and a recording is told what to do instead", async () => {
  const film = new File([Buffer.alloc(25 * 1024 * 1024)], "film.mp4", { type: "video/mp4" });
  const photo = await fileOf(
    "photo.jpg",
    picture("red", 8160, 6144).jpeg({ optimiseCoding: false }),
  );
  const page = await form.submit(path, { title: "Look", screenshots: [film, photo] });
  expect(page.text).toContain("film.mp4: Recordings are not taken. Send screenshots");
  await page.submit(path, { screenshots: new File([], "") });
  expect(await stored()).toHaveLength(1);
});

test("a report holds five, and the same image again is not another", async () => {
  const files = await Promise.all(
    ["red", "green", "blue", "black", "white", "gray"].map(screenshot),
  );
  const refused = await form.submit(path, { title: "Six", screenshots: files });
  expect(refused.text).toContain("gray.png: A report holds up to 5");
  await form.submit(path, { title: "Six", screenshots: files.slice(0, 5) });
  const [report] = await app.reports();
  expect((await upload(report, files[0])).screenshot.id).toBe((await stored())[0].id);
  expect(await upload(report, files[5])).toMatchObject({ status: 409 });
  expect(await stored()).toHaveLength(5);
});

test("a noisy photo is made small enough for an agent, and an app's storage has a limit", async () => {
  await site.cli("app", "update", app.name, "--screenshot-mb", "1");
  const raw = { width: 1400, height: 1400, channels: 3 };
  const noise = await fileOf("noise.png", sharp(randomBytes(1400 * 1400 * 3), { raw }).png());
  const { screenshot: first } = await upload(await app.report(), noise);
  expect(first.bytes).toBeLessThanOrEqual(720_000);
  expect(first.width).toBeGreaterThan(700);

  const image = { data: Buffer.alloc(1024 * 1024 - first.bytes), width: 1, height: 1 };
  await app.tracker.addScreenshot({ issueId: first.issueId, image });
  const full = await form.submit(path, { title: "No room", screenshots: await screenshot("red") });
  expect(full.text).toContain("space for screenshots and logs is full");
  expect(await app.reports()).toHaveLength(1);
  expect(await rest("DELETE", `/screenshots/${first.id}`)).toEqual({ status: 200, deleted: true });
  expect((await full.submit(path, { screenshots: new File([], "") })).text).toContain("Thank you");
  expect(await stored()).toHaveLength(2);
});

test.each([
  ["a GIF", () => picture().gif().toBuffer(), 400, "not a PNG, JPEG or WebP"],
  ["over 10 MB", () => Buffer.alloc(10 * 1024 * 1024 + 1), 413, "larger than 10 MB"],
  ["too wide to decode", () => picture("red", 20_000, 2).png().toBuffer(), 400, "16384"],
  [
    "progressive, of 17 megapixels",
    () => picture("red", 4200, 4100).jpeg({ progressive: true }).toBuffer(),
    400,
    "progressive",
  ],
])("REST refuses a file that is %s", async (_, make, status, words) => {
  const result = await upload(await app.report(), await make());
  expect(result).toMatchObject({ status, error: { message: expect.stringContaining(words) } });
});

test("the team and its agents see a screenshot, and another app cannot", async () => {
  await form.submit(path, { title: "Look", screenshots: await screenshot("blue") });
  const [[report], [{ id }]] = [await app.reports(), await stored()];
  const listed = [{ id, issueId: report.id }];
  const changeRequestId = (await app.changeRequest([report])).id;
  const remote = { OPENTESTER_LINK_TRACKER_TOKEN: token };
  for (const { client, call } of [
    await connectHttp(site.mcpUrl, token),
    await connectStdio(["--tracker-url", site.mcpUrl], remote),
  ]) {
    await client.listTools();
    expect((await call("get_change_request_context", { changeRequestId })).screenshots).toEqual(
      listed,
    );
    expect((await call("get_feedback", { issueId: report.id })).screenshots).toEqual(listed);
    const { content, structuredContent } = await client.callTool({
      name: "get_screenshot",
      arguments: { screenshotId: id },
    });
    // Given this, Codex would drop the image.
    expect(structuredContent).toBeUndefined();
    const image = content.find(({ type }) => type === "image");
    expect(image.mimeType).toBe("image/webp");
    expect(await colourAt(Buffer.from(image.data, "base64"))).toBe("blue");
  }

  const member = await app.signIn("admin");
  const page = await member.open(`/reports/${report.id}`);
  const { src } = page.all("img").at(-1).attribs;
  expect(await colourAt(await (await member.send(src)).arrayBuffer())).toBe("blue");

  const other = await site.newApp();
  const { token: theirs } = await other.token("admin");
  expect((await (await other.signIn("admin")).send(src)).status).toBe(404);
  expect((await rest("DELETE", `/screenshots/${id}`, undefined, theirs)).deleted).toBe(false);
  expect(
    (await rest("POST", `/feedback/${report.id}/screenshots`, await screenshot("red"), theirs))
      .status,
  ).toBe(404);
  await page.submit(src);
  expect(await stored()).toEqual([]);
});

test("an upload that is cut short anywhere stores nothing, and gives back its text", async () => {
  const whole = new Response(posting({ title: "Cut", screenshots: await screenshot("red") }).body);
  const headers = { "content-type": whole.headers.get("content-type") };
  const bytes = Buffer.from(await whole.arrayBuffer());
  const fileStart = bytes.indexOf("PNG\r\n");
  for (const length of [0, 20, 90, fileStart - 20, fileStart + 100, bytes.length - 9]) {
    const body = bytes.subarray(0, length);
    const page = await site.visitor().open(path, { method: "POST", headers, body });
    expect([length, page.status]).toEqual([length, 400]);
    if (length > fileStart) expect(page.fields(path).title).toBe("Cut");
  }
  expect(await app.reports()).toEqual([]);
});

test("uploads that stall give way to a tester who is sending", async () => {
  const [{ id }, chunk] = [await app.report(), Buffer.alloc(9 * 1024 * 1024)];
  const headers = { authorization: `Bearer ${token}`, "content-length": chunk.length + 1 };
  const stalled = Array.from({ length: 8 }, () =>
    request(`${site.url}/api/v1/feedback/${id}/screenshots`, { method: "POST", headers }),
  );
  const firstAnswer = new Promise((resolve) => {
    for (const sender of stalled)
      sender
        .on("response", resolve)
        .on("error", () => {})
        .write(chunk);
  });
  expect(await firstAnswer).toMatchObject({ statusCode: 503, headers: { "retry-after": "5" } });
  const sent = await form.submit(path, { title: "Through", screenshots: await screenshot("red") });
  expect(sent.text).toContain("Thank you");
  for (const sender of stalled) sender.destroy();
});
