import { freshPostgres, freshSqlite } from "../../support/database.js";
import { freshTracker } from "../import/support.js";
import { contentsOf, fullTracker } from "./full-store.js";

test("a store moves from SQLite to PostgreSQL and back with nothing lost", async () => {
  let from = await fullTracker(freshSqlite());
  const original = await contentsOf(from);
  for (const database of [await freshPostgres(), freshSqlite()]) {
    const to = await freshTracker(database);
    const { stdout } = await from.run(["export"]);
    expect((await to.run(["restore", "-"], { input: stdout })).code).toBe(0);
    expect(await contentsOf(to)).toEqual(original);
    from = to;
  }
});
