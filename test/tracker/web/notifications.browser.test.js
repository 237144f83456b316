import { until } from "../../support/process.js";
import { launchChromium } from "./browsers.js";
import { person, PHONE } from "./person.js";
import { startPushService } from "./push-service.js";
import { startSite } from "./site.js";

let browser, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), startSite()]);
});

/** Chromium subscribes only with Google's service, so this stands in for that one call. */
function subscribeWith(json) {
  const { PushManager, localStorage } = globalThis;
  const subscription = {
    options: {},
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("subscribed", applicationServerKey);
    return subscription;
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.getItem("subscribed") ? subscription : null;
}

async function atStatusPage(options) {
  const app = await site.newApp();
  const { feedback, statusPath } = await app.tracker.addFeedback({ title: "Cannot pay" });
  const tester = await person(browser, { ...PHONE, ...options });
  await tester.page.goto(site.url + statusPath);
  const key = await tester.page.locator("[data-push-key]").getAttribute("data-push-key");
  const service = await startPushService(key);
  await tester.page.addInitScript(subscribeWith, service.subscription);
  await tester.page.reload();
  const ask = (question) => app.tracker.updateFeedback({ issueIds: [feedback.id], question });
  const stored = () =>
    site.db
      .selectFrom("pushSubscriptions")
      .select("id")
      .where("feedbackId", "=", feedback.id)
      .execute();
  return { ...tester, app, service, ask, stored, link: site.url + statusPath };
}

test("a tester is notified of a question, answers it, and turns notifications off", async () => {
  const tester = await atStatusPage({ permissions: ["notifications"], locale: "ja" });
  const { page, app, service, press, type, sees, ask, stored } = tester;
  const devTools = await page.context().newCDPSession(page);
  let worker;
  devTools.on(
    "ServiceWorker.workerRegistrationUpdated",
    ({ registrations }) => (worker ??= registrations[0]),
  );
  await devTools.send("ServiceWorker.enable");
  await press("通知を受け取る");
  await sees("通知はオンです");
  expect(worker.scopeURL).toBe(tester.link);

  await ask("どのカードですか？");
  const [message] = await service.received(1);
  const push = {
    origin: site.url,
    registrationId: worker.registrationId,
    data: JSON.stringify(message),
  };
  await devTools.send("ServiceWorker.deliverPushMessage", push);
  const shown =
    "navigator.serviceWorker.ready.then((worker) => worker.getNotifications()).then((all) => all.map(({ title, body }) => title + body)[0])";
  expect(await until(() => page.evaluate(shown))).toBe(
    "チームから質問がありますCannot pay\nどのカードですか？",
  );

  await page.reload();
  await sees("どのカードですか？", "通知はオンです");
  await tester.expectAccessible();
  await type("詳しい内容", "Visa");
  await press("追記する");
  await sees("ありがとうございます");
  expect((await app.tracker.listUnclaimedFeedback({})).feedback).toMatchObject([
    { questions: [{ answer: "Visa" }] },
  ]);
  await press("通知をオフにする");
  await sees("通知を受け取る");
  expect(await stored()).toEqual([]);
  expect(tester.incidents).toEqual([]);
});

test("a refused permission is explained", async () => {
  const { press, sees, stored } = await atStatusPage({ permissions: [] });
  await press("Notify me");
  await sees("could not be turned on");
  expect(await stored()).toEqual([]);
});

test("without JavaScript nothing is offered, and a question is still answered", async () => {
  const { page, ask, type, press, sees } = await atStatusPage({ javaScriptEnabled: false });
  await ask("Which card?");
  await page.reload();
  expect(await page.locator("[data-push-key]").isVisible()).toBe(false);
  await type("Details", "Visa");
  await press("Add detail");
  await sees("The team asked", "Visa");
});
