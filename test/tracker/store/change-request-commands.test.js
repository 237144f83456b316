import { parse } from "csv-parse/sync";
import { cliJson, runCli } from "../../support/process.js";
import { openTestStore, pullRequest } from "../../support/trackers.js";
import { lifeOf } from "./life.js";

const VERSION = "=2.4\x1b[31m";
let flags, first, second, reports;

beforeAll(async () => {
  const store = await openTestStore();
  const own = await store.newApp("default");
  const life = lifeOf(own);
  flags = ["--database", store.database];
  reports = [await own.addReport(), await own.addReport()];
  first = await life.file(reports[0]);
  await life.record(1, "closed", { references: [first, await life.file(reports[1])] });
  const { links } = await life.record(2, "merged", {
    references: [first],
    followUp: "replacement",
  });
  second = links[0].heldAs;
  await life.release(1, [2], { version: VERSION });
});

test("list filters by stage and version", async () => {
  const list = (...filter) => cliJson(["change-request", "list", ...filter, ...flags]);
  expect((await list("--stage", "abandoned")).total).toBe(2);
  expect((await list("--released-in", VERSION)).changeRequests).toMatchObject([{ id: second }]);
  const { stdout } = await runCli(["change-request", "list", "--limit", "1", ...flags]);
  expect(stdout).toMatch(new RegExp(`${second} +released +=2.4.* acme/shop#2 .*\n2 more`));
  expect(stdout).not.toContain("\x1b");
  expect(await runCli(["change-request", "list", "--stage", "done", ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("stage must be one of: waiting"),
  });
});

test("show gives the stage and the follow-ups", async () => {
  const { stdout } = await runCli(["change-request", "show", first, ...flags]);
  expect(stdout).toMatch(/Stage: +abandoned/);
  expect(stdout).toMatch(new RegExp(`${second} +replacement +released +${pullRequest(2)}`));
});

test("the CSV gives a report's fix and its version, but no abandoned pull request", async () => {
  const { stdout } = await runCli(["feedback", "list", "--csv", ...flags]);
  expect(parse(stdout, { bom: true, columns: true })).toMatchObject([
    { id: reports[1].id, pullRequestUrl: "", releasedIn: "" },
    { id: reports[0].id, pullRequestUrl: pullRequest(2), releasedIn: `'${VERSION}` },
  ]);
});
