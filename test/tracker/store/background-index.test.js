import { until } from "../../support/process.js";
import { startServer } from "../../support/server.js";
import { openTestStore } from "../../support/trackers.js";

test("serve indexes another process's reports before anyone searches", async () => {
  const { db, database, newApp } = await openTestStore();
  await startServer({ database });
  await (await newApp()).addReport({ title: "Marmalade" });
  const indexed = () => db.selectFrom("searchTexts").select("title").executeTakeFirst();
  await until(indexed);
  expect(await indexed()).toEqual({ title: "marmalade" });
});
