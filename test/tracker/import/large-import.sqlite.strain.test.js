import { statSync } from "node:fs";
import { withApp } from "../../../src/apps/cli/shared/connect.js";
import { discardKilledImport } from "../../../src/tracker/store/import/pending.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { filterInbox } from "../../../src/tracker/store/search/inbox.js";
import { CLI, startNode, until } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { fileWith, freshTracker } from "./support.js";

const ROWS = 20_000;
const FIRST_ID = "0f8fad5b-d9cb-469f-a165-70867728950e";
const FILE = `uuid,No,title,description
${FIRST_ID},0,Imported 0,${"a".repeat(10_001)}
${Array.from({ length: ROWS - 1 }, (_, n) => `,${n + 1},Imported ${n + 1},${"text ".repeat(40)}\n`).join("")}`;

test("an import under way or killed shows no row and keeps no writer out, and can be run again", async () => {
  const tracker = await freshTracker();
  const args = ["feedback", "import", fileWith(FILE), "--database", tracker.database];
  await withApp({ database: tracker.database, app: "default" }, async ({ db }, app) => {
    const tools = storeTracker(db, app);
    const count = async (table) =>
      (await db.selectFrom(table).select(db.fn.countAll().as("n")).executeTakeFirst()).n;
    async function expectOnly(titles) {
      expect((await tools.listFeedback({})).feedback.map(({ title }) => title)).toEqual(titles);
      expect((await tools.listUnclaimedFeedback({})).total).toBe(titles.length);
      await expect(tools.getFeedback({ issueId: FIRST_ID })).rejects.toThrow("no report");
      const found = await filterInbox(db, app.id, { search: "imported" }, { limit: 1, offset: 0 });
      expect(found.counts.all).toBe(0);
      expect((await tracker.run(["export"])).stdout).not.toMatch(/Imported|notes|importKeys/);
    }

    const killed = startNode([CLI, ...args]);
    await until(async () => (await count("feedback")) > 1);
    await tools.addFeedback({ title: "Meanwhile" });
    await discardKilledImport(db);
    killed.child.kill("SIGKILL");
    await killed.exited;
    expect(await count("notes")).toBe(1);
    await tools.addFeedback({ title: "Afterwards" });
    await expectOnly(["Afterwards", "Meanwhile"]);

    const { stdout, stderr } = await startNode([CLI, ...args]).exited;
    expect(stdout).toContain(`Imported ${ROWS} reports.`);
    expect(stderr).toContain(`Stored 10000 of ${ROWS} reports…`);
    expect((await tools.listFeedback({})).total).toBe(ROWS + 2);
    expect(await Promise.all(["feedback", "notes", "importKeys"].map(count))).toEqual([
      ROWS + 2,
      1,
      ROWS - 1,
    ]);
    const history = await db.selectFrom("history").select("action").orderBy("position").execute();
    expect(history.map(({ action }) => action.slice(9))).toEqual([
      "created",
      "created",
      "imported",
    ]);
    expect(statSync(`${tracker.database}-wal`).size).toBeLessThanOrEqual(8 * 1024 * 1024);
  });
});

test("the server deletes what a killed import left, and no other report", async () => {
  const tracker = await freshTracker();
  await tracker.import("No,title\n1,Before\n2,Hidden\n3,Hidden too\n4,After\n");
  const hidden = { firstSeq: 2, lastSeq: 3 };
  await tracker.inStore((db) => db.insertInto("pendingImport").values(hidden).execute());
  await startServer({ database: tracker.database });
  await until(async () => (await tracker.reports()).length === 2);
  expect(await tracker.reports()).toMatchObject([{ title: "Before" }, { title: "After" }]);
});
