import { randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { ROUTED } from "../../../src/tracker/web/api/routed.js";
import { connectHttp } from "../../support/mcp.js";
import { screenshot } from "./images.js";
import { NASTY, startSite } from "./site.js";

const LINE = "12-31 04:00:01.123 E/AndroidRuntime: 결제 화면에서 저장하지 못했습니다\n";

let site, app, token, address, tester, formPath;
let clients = 0;
beforeAll(async () => {
  site = await startSite({ args: ["--trust-proxy", "127.0.0.1"] });
});
beforeEach(async () => {
  app = await site.newApp();
  ({ token } = await app.token("feedback:submit"));
  address = { "x-forwarded-for": `192.0.2.${++clients}` };
  [tester, formPath] = [site.visitor(address), await app.formPath()];
});

async function rest(method, route, body, bearer = token) {
  const headers = { authorization: `Bearer ${bearer}`, ...address };
  const response = await fetch(`${site.url}/api/v1${route}`, { method, body, headers });
  return { status: response.status, ...(await response.json()) };
}
const submit = (fields, bearer) =>
  rest("POST", "/feedback", JSON.stringify({ title: "Crash", ...fields }), bearer);
const sendForm = async (fields) => (await tester.open(formPath)).submit(formPath, fields);

describe("a feedback:submit token", () => {
  test("sends a report once, attaches files, and gets the same status link on a retry", async () => {
    const clientRequestId = randomUUID();
    const [first, again] = await Promise.all([1, 2].map(() => submit({ clientRequestId })));
    expect(again).toEqual(first);
    expect((await submit({ clientRequestId, title: "Another" })).status).toBe(409);
    expect(await app.reports()).toHaveLength(1);

    const route = `/feedback/${first.feedback.id}`;
    expect((await rest("POST", `${route}/screenshots`, await screenshot("red"))).status).toBe(201);
    expect((await rest("POST", `${route}/logs?name=logcat.txt`, LINE)).log.name).toBe("logcat.txt");
    const page = await tester.open(first.statusPath);
    expect([page.text.includes("logcat.txt"), page.all("img").length]).toEqual([true, 1]);
  });

  test("cannot attach to a report that it did not make", async () => {
    await sendForm({ title: "From the form" });
    const [{ id }] = await app.reports();
    expect((await rest("POST", `/feedback/${id}/logs`, LINE)).status).toBe(404);
  });

  test("is refused by every other route, and is offered no tool", async () => {
    const { id } = (await submit()).feedback;
    const allowed = [];
    for (const { route, operation } of ROUTED) {
      const path = route.path.replace(/\{\w+\}/g, id);
      const { status } = await rest(route.method.toUpperCase(), path);
      if (status !== 403) allowed.push(operation.name);
    }
    expect(allowed).toEqual(["add_feedback", "add_screenshot", "add_log"]);
    await expect(connectHttp(site.mcpUrl, token)).rejects.toThrow();
    expect((await tester.post("/sign-in", { token })).text).toContain("only sends reports");
  });

  test("shares the form's rate limit, which a feedback:write token does not have", async () => {
    await sendForm({ title: "From the form" });
    for (let sent = 1; sent < 30; sent++) expect((await submit()).status).toBe(201);
    expect((await submit()).status).toBe(429);
    expect((await submit({}, (await app.token("feedback:write")).token)).status).toBe(201);
  });
});

describe("a log", () => {
  test("is served only as text, to its tester and the team", async () => {
    const text = `<html>${NASTY}\n${LINE}`;
    const logs = new File([text], "log.html", { type: "text/html" });
    const refused = await sendForm({ logs });
    const page = await refused.submit(formPath, { title: "Crash", logs: new File([], "") });
    const [{ id }] = await app.reports();
    const member = await app.signIn("feedback:read");
    for (const [reader, shown] of [
      [tester, page],
      [member, await member.open(`/reports/${id}`)],
    ]) {
      const { href } = shown
        .all("a")
        .find(({ attribs }) => attribs.href.includes("/screenshots/")).attribs;
      const response = await reader.send(href);
      expect(response.headers.get("content-type")).toBe("text/plain; charset=utf-8");
      expect(response.headers.get("x-content-type-options")).toBe("nosniff");
      expect(await response.text()).toBe(text);
    }
  });

  test("reaches an agent whole, in pieces, and not as a screenshot", async () => {
    const text = LINE.repeat(1500);
    await sendForm({ title: "Crash", logs: new File([text], "logcat.txt") });
    const [report] = await app.reports();
    const { call } = await connectHttp(site.mcpUrl, (await app.token("admin")).token);
    const changeRequestId = (await app.changeRequest([report])).id;
    const { logs, screenshots } = await call("get_change_request_context", { changeRequestId });
    expect([logs.map(({ name }) => name), screenshots]).toEqual([["logcat.txt"], undefined]);
    expect((await call("get_feedback", { issueId: report.id })).logs).toEqual(logs);

    const pieces = [];
    for (let next; next !== null;) {
      const piece = await call("get_full_text", { logId: logs[0].id, next });
      pieces.push(piece.fields[0].text);
      ({ next } = piece);
    }
    expect(pieces.length).toBeGreaterThan(3);
    expect(pieces.join("")).toBe(text);
    const elsewhere = (await site.newApp()).tracker.getFullText({ logId: logs[0].id });
    await expect(elsewhere).rejects.toThrow("no log");
  });

  const text = LINE.repeat(20);
  test.each([
    ["PowerShell's UTF-16", iconv.encode(text, "utf-16le", { addBOM: true })],
    ["CP949", iconv.encode(text, "cp949")],
    [
      "UTF-8 with a line cut within a character",
      Buffer.concat([Buffer.from(LINE).subarray(0, -3), Buffer.from(`\n${text}`)]),
    ],
  ])("in %s is read as it was written", async (_, bytes) => {
    const { log } = await rest("POST", `/feedback/${(await submit()).feedback.id}/logs`, bytes);
    expect((await app.tracker.getFullText({ logId: log.id })).fields[0].text).toContain(text);
  });

  test("that is packed, too large or one too many is named, and the rest come back", async () => {
    const logs = [
      new File([gzipSync(text)], "log.gz"),
      new File(["x".repeat(2 * 1024 * 1024 + 1)], "long.txt"),
      ...["a", "b", "c", "d"].map((name) => new File([name], name)),
    ];
    const page = await sendForm({ title: "Crash", logs, screenshots: await screenshot("red") });
    expect(page.text).toMatch(/log.gz: .*not plain text.*\nlong.txt: .*2 MB.*\nd: .*up to 3 logs/);
    expect(
      page
        .all("input")
        .filter(({ attribs }) => "checked" in attribs && attribs.type === "checkbox"),
    ).toHaveLength(4);
  });
});
