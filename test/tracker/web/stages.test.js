import { lifeOf } from "../store/life.js";
import { NASTY, startSite } from "./site.js";

test("the pages follow a fix from its first attempt to its release", async () => {
  const app = await (await startSite()).newApp();
  const [life, person, report] = [lifeOf(app), await app.signIn("admin"), await app.report()];
  const textOf = async (path) => (await person.open(path)).text;
  const id = await life.file(report);
  const fix = { references: [id] };

  await life.record(1, "closed", fix);
  expect(await textOf("/reports")).toMatch(/acme\/shop#1Last attempt: Abandoned/);
  expect(await textOf(`/change-requests/${id}`)).toContain(`/opentester continue ${id}`);
  expect(await textOf(`/change-requests/new?report=${report.id}`)).not.toContain("already covers");

  const { links } = await life.record(2, "merged", { ...fix, followUp: "replacement" });
  await life.release(1, [2], { version: NASTY });
  const released = `Released in ${NASTY.slice(0, 20)}`;
  const inbox = await textOf("/reports");
  expect([inbox.includes(`acme/shop#2${released}`), inbox.includes("shop#1")]).toEqual([
    true,
    false,
  ]);
  for (const path of ["/change-requests", `/reports/${report.id}`]) {
    expect(await textOf(path)).toMatch(/Replacement.*shop#2Released in .*shop#1Abandoned/);
  }
  const first = await textOf(`/change-requests/${id}`);
  expect(first).toMatch(/1 follow-upReplacementacme\/shop#2Released/);
  expect(first).not.toContain("/opentester continue");
  expect(await textOf(`/change-requests/${links[0].heldAs}`)).toContain(released);
});
