import Database from "better-sqlite3";
import { startSite } from "./site.js";

test("pages are read while another process holds the write lock, and a post goes through after it", async () => {
  const site = await startSite();
  const app = await site.newApp();
  const [path, tester] = [await app.formPath(), site.visitor()];
  const { token } = await app.token("feedback:read");
  const form = await tester.open(path);

  const other = new Database(site.database).exec("begin immediate");
  let isAnswered = false;
  const posted = form.submit(path, { title: "Waited" }).finally(() => (isAnswered = true));
  for (let reads = 0; reads < 5; reads++) expect((await tester.open(path)).status).toBe(200);
  const headers = { authorization: `Bearer ${token}` };
  expect((await tester.send("/api/v1/feedback", { headers })).status).toBe(200);
  expect(isAnswered).toBe(false);
  other.exec("rollback").close();
  expect((await posted).text).toContain("Thank you");
});
