import { freshDatabase } from "../../../support/database.js";
import { cliJson } from "../../../support/process.js";
import { doctor } from "./doctor.js";

const trackerCheck = async (...args) => (await doctor(["--database", ...args])).named("Tracker")[0];

test("a database that is not set up stays so", async () => {
  const database = await freshDatabase();
  for (let run = 0; run < 2; run++) {
    expect(await trackerCheck(database)).toMatchObject({
      status: "warning",
      detail: expect.stringContaining("not set up"),
    });
  }
});

test("an app is looked for, and never made", async () => {
  const database = await freshDatabase();
  await cliJson(["app", "create", "shop", "--database", database]);
  await cliJson(["feedback", "add", "--title", "Lost", "--database", database, "--app", "shop"]);
  expect(await trackerCheck(database, "--app", "shop")).toMatchObject({
    status: "ok",
    detail: expect.stringContaining("with 1 report"),
  });
  expect((await trackerCheck(database)).status).toBe("ok");
  expect((await trackerCheck(database, "--app", "shpo")).status).toBe("failed");
  expect((await cliJson(["app", "list", "--database", database])).apps).toMatchObject([
    { name: "shop" },
  ]);
});
