import { CATALOGUES } from "../../../src/tracker/web/languages/index.js";
import { until } from "../../support/process.js";
import { fixFor } from "./fixes.js";
import { startPushService } from "./push-service.js";
import { startSite } from "./site.js";

let site;
beforeAll(async () => {
  site = await startSite({ args: ["--log-level", "debug"] });
});

/** A new report, whose tester's browser has a subscription that it can turn on and off. */
async function newTester({ on = site, refusals } = {}) {
  const app = await on.newApp();
  const sent = await app.tracker.addFeedback({ title: "결제 안 됨", appVersion: "2.4.0" });
  const [report, link, tester] = [sent.feedback, sent.statusPath, on.visitor()];
  const offer = (await tester.open(link))
    .all("section")
    .find(({ attribs }) => attribs["data-push-key"]);
  const service = await startPushService(offer.attribs["data-push-key"], refusals);
  async function turn(method, more) {
    const body = JSON.stringify({ ...service.subscription, language: "ko", ...more });
    return (await tester.send(offer.attribs["data-action"], { method, body })).status;
  }
  const ask = (question) => app.tracker.updateFeedback({ issueIds: [report.id], question });
  const stored = () =>
    on.db.selectFrom("pushSubscriptions").selectAll().where("feedbackId", "=", report.id).execute();
  return { app, report, turn, ask, stored, ...service };
}

test("a tester hears of a question and of the fix's version, once each and in their language", async () => {
  const { app, report, turn, ask, received, stored, subscription } = await newTester();
  await ask("On the page already");
  expect(await turn("PUT")).toBe(204);
  await ask("어느 카드인가요?");
  await received(1);
  const fix = await fixFor(app, report);
  await fix.merge();
  // The second question's job finds this pre-release, which a stable tester cannot update to.
  await fix.release("2.4.2-beta.1", { isPrerelease: true });
  await ask("와이파이인가요?");
  await received(2);
  await fix.release("2.4.2");
  await received(3);
  await turn("PUT", { language: "ja" });
  await ask("最後");
  expect(await received(4)).toEqual([
    {
      title: CATALOGUES.ko.reply.questionHeading,
      body: "결제 안 됨\n어느 카드인가요?",
      lang: "ko",
    },
    expect.objectContaining({ body: "결제 안 됨\n와이파이인가요?" }),
    { title: "2.4.2에서 수정됨", body: "결제 안 됨", lang: "ko" },
    { title: CATALOGUES.ja.reply.questionHeading, body: "결제 안 됨\n最後", lang: "ja" },
  ]);
  const kept = JSON.stringify(await stored()) + site.output.stdout;
  for (const secret of ["secret-endpoint", subscription.keys.auth])
    expect(kept).not.toContain(secret);
});

test("a busy push service is tried again, and a subscription that is gone is deleted", async () => {
  const [busy, gone] = [await newTester({ refusals: [503] }), await newTester({ refusals: [410] })];
  for (const { turn, ask } of [busy, gone]) await turn("PUT").then(() => ask("Which card?"));
  expect(await busy.received(1)).toHaveLength(1);
  await until(async () => (await gone.stored()).length === 0);
});

test("turning it off deletes the subscription, and a report keeps five", async () => {
  const { turn, stored, subscription } = await newTester();
  await turn("PUT");
  await turn("DELETE");
  expect(await stored()).toEqual([]);
  for (let n = 0; n < 6; n++) await turn("PUT", { endpoint: subscription.endpoint + n });
  expect(await stored()).toHaveLength(5);
});

test("bad keys are refused, and so is a loopback endpoint on a public server", async () => {
  const local = await newTester();
  expect(await local.turn("PUT", { keys: { ...local.subscription.keys, p256dh: "AAAA" } })).toBe(
    400,
  );
  const on = await startSite({ args: ["--public-url", "https://tracker.example"] });
  const { turn, stored, subscription } = await newTester({ on });
  expect(await turn("PUT")).toBe(400);
  expect(await turn("PUT", { endpoint: subscription.endpoint.replace("http:", "https:") })).toBe(
    400,
  );
  expect(await stored()).toEqual([]);
});
