import { connectHttp } from "../../support/mcp.js";
import { projectFile } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { fileWith, freshTracker } from "../import/support.js";
import { contentsOf, fullTracker, PULL_REQUEST } from "./full-store.js";

let source, exported;
beforeAll(async () => {
  source = await fullTracker();
  exported = (await source.run(["export"])).stdout;
});

const restore = (tracker, input) => tracker.run(["restore", "-"], { input });

test("everything comes back in order, under a server that has only just started", async () => {
  const server = await startServer();
  const target = await freshTracker(server.database);
  const { stdout, stderr } = await restore(target, exported);
  expect(stdout).toBe("Restored 2 apps, 452 reports, 1 change request, 1 token, 1 binding.\n");
  expect(stderr).toContain("Move the encryption key too");

  const before = await contentsOf(source);
  expect(Object.keys(before).filter((table) => before[table].length === 0)).toEqual([]);
  expect(await contentsOf(target)).toEqual(before);

  const { call } = await connectHttp(server.mcpUrl, source.token);
  expect(await call("list_feedback")).toEqual(await source.json("feedback", "list"));
  expect((await target.import("title\nReport 1\nNew\n")).imported).toBe(1);
});

test.each([
  ["a report", ["feedback", "add", "--title", "Mine"]],
  ["an app", ["app", "create", "mine"]],
  ["a token", ["token", "create", "--name", "mine", "--scope", "admin"]],
])("a store with %s is refused and left untouched", async (_, command) => {
  const target = await freshTracker();
  await target.json(...command);
  const before = await contentsOf(target);
  expect(await restore(target, exported)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(await contentsOf(target)).toEqual(before);
});

test("a file that is not a whole export restores nothing", async () => {
  const target = await freshTracker();
  await target.json("feedback", "list");
  const before = await contentsOf(target);
  const lines = exported.split(/(?<=\n)/);
  for (const [content, message] of [
    [lines.slice(0, -1).join(""), /cut short: its last line/],
    [exported.slice(0, -400), /cut short at line \d+/],
    [exported.replace("Report 7", "Report 8"), /checksum/],
    [lines.toSpliced(9, 1).join(""), /checksum/],
    [lines.toSpliced(9, 0, lines[9]).join(""), /damaged: its feedback were refused/],
    [exported + exported, /past its end/],
    [exported.replace('"version":2', '"version":3'), /newer format 3.*Upgrade/],
    [exported.replace(/"schema":\d+/, '"schema":999'), /newer schema 999.*Upgrade/],
    ["title\nA report\n", /not an export.*feedback import/],
    ["", /not an export/],
  ]) {
    expect(await restore(target, content)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  }
  expect(await contentsOf(target)).toEqual(before);
});

test("an export that PowerShell saved is restored", async () => {
  const saved = Buffer.from(`\ufeff${exported.replaceAll("\n", "\r\n")}`, "utf16le");
  const target = await freshTracker();
  expect((await target.json("restore", fileWith(saved))).counts.feedback).toBe(452);
});

// Never regenerate this file: it stands for the backups that people already have.
test("format 1 is still restored", async () => {
  const target = await freshTracker();
  await target.json("restore", projectFile("test/tracker/store/fixtures/export-format-1.jsonl"));
  const { feedback } = await target.json("feedback", "list");
  expect(feedback.map(({ title }) => title)).toEqual(["下書きが消える 👩‍🎨", "Report 1", "Report 0"]);
  expect(await contentsOf(target)).toMatchObject({
    changeRequests: [{ pullRequestUrl: PULL_REQUEST }],
    changeRequestFeedback: [{ feedbackId: feedback[0].id }],
    bindings: [{ repository: "acme/shop", repositoryId: 2 ** 40 }],
  });
});

test("a browser's sign-in is neither exported nor in the way of a restore", async () => {
  const target = await freshTracker();
  await target.json("token", "create", "--name", "browser", "--scope", "admin");
  await target.inStore(async (db) => {
    const { id } = await db.selectFrom("tokens").select("id").executeTakeFirstOrThrow();
    const session = { id: "0", tokenId: id, ownsToken: 1, expiresAt: "2100-01-01T00:00:00.000Z" };
    await db.insertInto("sessions").values(session).execute();
  });
  expect((await target.run(["export"])).stdout).not.toContain("browser");
  expect((await restore(target, exported)).code).toBe(0);
});
