import { TOKEN_PRESETS } from "../../../src/core/contract/scopes.js";
import { connectHttp } from "../../support/mcp.js";
import { startReceiver } from "../webhooks/receiver.js";
import { NASTY, startSite } from "./site.js";

let site, app, tester, formPath, link, report;
beforeAll(async () => {
  site = await startSite();
});
beforeEach(async () => {
  app = await site.newApp();
  formPath = await app.formPath();
  tester = site.visitor();
  const sent = await (await tester.open(formPath)).submit(formPath, { title: "Cannot pay" });
  link = sent.path.split("?")[0];
  [report] = await app.reports();
});

const ask = (question) => app.tracker.updateFeedback({ issueIds: [report.id], question });
const answer = async (text) => (await tester.open(link)).submit(link, { answer: "detail", text });
const offered = async () => (await app.tracker.listUnclaimedFeedback({})).feedback;

test("an agent asks, the tester answers, and the report comes back with both", async () => {
  const { call } = await connectHttp(site.mcpUrl, (await app.token(...TOKEN_PRESETS.agent)).token);
  const input = { issueIds: [report.id], question: NASTY, note: "Team's own" };
  await call("update_feedback", input);
  await call("update_feedback", { issueIds: [report.id], question: NASTY });
  expect(await offered()).toEqual([]);
  expect((await tester.open(formPath)).text).toContain("Question for you");
  const page = await tester.open(link);
  expect(page.text.split(NASTY)).toHaveLength(2);
  expect(page.html).not.toMatch(/<script>|Team's own|token:/);

  const thanks = await answer("With Visa");
  expect(thanks.text).not.toContain("The team has a question");
  expect(thanks.text).toMatch(/The team asked.*保存できない.*With Visa/s);
  expect((await tester.open(formPath)).text).not.toContain("Question for you");
  expect((await call("list_unclaimed_feedback", {})).feedback).toMatchObject([
    { id: report.id, questions: [{ text: NASTY, answer: "With Visa" }] },
  ]);
});

test.each([
  [6.9, []],
  [7.1, [{ questions: [{ text: "Which card?", answer: null }] }]],
])("%d days after a question from the CLI, the agents get %j", async (days, expected) => {
  await site.cli("feedback", "update", report.id, "--app", app.name, "--question", "Which card?");
  const askedAt = new Date(Date.now() - days * 86_400_000).toISOString();
  await site.db
    .updateTable("questions")
    .set({ askedAt })
    .where("feedbackId", "=", report.id)
    .execute();
  expect(await offered()).toMatchObject(expected);
});

test("the same words answer a second question, also after Back", async () => {
  await ask("Is it on Wi-Fi?");
  const page = await tester.open(link);
  await page.submit(link, { answer: "detail", text: "Yes" });
  await ask("And on mobile data?");
  expect(await offered()).toEqual([]);
  await page.submit(link, { answer: "detail", text: "Yes" });
  expect(await offered()).toMatchObject([{ questions: [{ answer: "Yes" }, { answer: "Yes" }] }]);
});

test("a status link answers in JSON, with nothing of the team's", async () => {
  await app.tracker.updateFeedback({ issueIds: [report.id], note: "Team's", question: "Which?" });
  const json = (path) => tester.send(path, { headers: { accept: "application/json" } });
  const status = await (await json(link)).json();
  expect(status).toMatchObject({
    title: "Cannot pay",
    step: "received",
    fixedIn: null,
    questions: [{ text: "Which?", answer: null }],
  });
  expect(JSON.stringify(status)).not.toMatch(new RegExp(`Team|${report.id}`));
  expect((await (await json("/status/unknown")).json()).error.code).toBe("not_found");
});

test("a person asks on the report's page, and a refused question comes back", async () => {
  const member = await app.signIn(...TOKEN_PRESETS.agent);
  const [page, action] = [
    await member.open(`/reports/${report.id}`),
    `/reports/${report.id}/questions`,
  ];
  const refused = await page.submit(action, { question: "?".repeat(2001) });
  expect(refused.text).toContain("A question must be at most 2000 characters");
  expect(refused.fields(action).question).toHaveLength(2001);
  const asked = await page.submit(action, { question: "Which card?" });
  expect(asked.text).toContain("Waiting for an answerWhich card?");
  expect((await tester.open(link)).text).toContain("Which card?");
});

test("a reply moves its report up, and marks it until a person opens it", async () => {
  await app.report({ title: "Cannot pay either" });
  const member = await app.signIn("feedback:read");
  await answer("With Visa");
  await offered();
  for (const query of ["", "?status=open", "?kind=bug", "?search=pay"]) {
    const inbox = await member.open(`/reports${query}`);
    expect(inbox.titles).toEqual(["Cannot pay", "Cannot pay either"]);
    expect(inbox.text.match(/New reply/g)).toHaveLength(1);
  }
  expect((await member.open(`/reports/${report.id}`)).text).toContain("With Visa");
  expect((await member.open("/reports")).text).not.toContain("New reply");
});

test("every reply is sent as feedback.replied, without the tester's words", async () => {
  const receiver = await startReceiver();
  await site.cli("webhook", "add", receiver.url, "--app", app.name, "--event", "feedback.replied");
  await app.tracker.setFeedbackStatus({ issueId: report.id, status: "confirmed" });
  await answer("With Visa");
  const [{ json, body }] = await receiver.received(1);
  expect(json).toMatchObject({
    type: "feedback.replied",
    data: { issueId: report.id, status: "confirmed", answer: "detail", actor: "tester" },
  });
  expect(body).not.toContain("Visa");
});
