import { connectHttp } from "../../support/mcp.js";
import { launchChromium } from "./browsers.js";
import { person, PHONE } from "./person.js";
import { NASTY, startSite } from "./site.js";

const PR = "https://github.com/acme/shop/pull/7";
const REPORT_FIELDS = [
  "Title",
  "Description",
  "Steps to reproduce",
  "Expected result",
  "Actual result",
  "App version",
  "Device and system",
];
const CHANGE_FIELDS = ["Title", "Instructions", "Acceptance criteria"];

const typedIn = (label) => `</textarea></title>${NASTY} ${label}`;

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});

async function fill({ type }, labels) {
  for (const label of labels) await type(label, typedIn(label));
}

test.each([
  // Without the policy, so that escaping alone has to keep scripts from running.
  ["on and no content security policy", { bypassCSP: true }],
  ["off, on a phone", { javaScriptEnabled: false, ...PHONE }],
])("from a tester's form to a linked pull request, with JavaScript %s", async (_, options) => {
  const site = await startSite();
  const [owner, tester] = [await person(browser, options), await person(browser, options)];

  await owner.page.goto(/http:\S+\/sign-in\/\S+/.exec(site.output.stderr)[0]);
  await owner.press("Sign in");
  await owner.sees("No reports yet");

  await tester.page.goto(await owner.page.getByText("/form/").textContent());
  await fill(tester, REPORT_FIELDS);
  await tester.page.getByLabel("Title").fill("あ".repeat(161));
  await tester.press("Send report");
  await tester.sees("Title must be at most 160 characters");
  await fill(tester, ["Title"]);
  await tester.press("Send report");
  await tester.sees("Thank you");

  await owner.page.reload();
  await owner.page.getByRole("searchbox").fill("<SCRIPT> 저장 保存");
  await owner.page.keyboard.press("Enter");
  await owner.page.waitForURL(/search=/);
  await owner.follow(typedIn("Title"));
  await owner.sees(...REPORT_FIELDS.map(typedIn));
  await owner.press("Confirmed");
  await owner.sees("The status is saved");

  await owner.follow("Inbox");
  await owner.page.getByRole("checkbox").check();
  await owner.press("Create change request");
  await fill(owner, CHANGE_FIELDS);
  await owner.press("Create change request");
  await owner.sees("The change request is created", ...CHANGE_FIELDS.map(typedIn));
  const line = await owner.page.getByText("OpenTester: ").textContent();
  const changeRequestPage = owner.page.url();

  await owner.follow("Tokens");
  await fill(owner, ["Name"]);
  await owner.page.getByLabel("A coding agent").check();
  await owner.press("Create token");
  await owner.sees("Copy the token now", typedIn("Name"));
  const { call } = await connectHttp(
    site.mcpUrl,
    await owner.page.getByText(/^otl_[\w-]{43}$/).textContent(),
  );
  await call("attach_pull_request", { changeRequestId: line.split(" ")[1], url: PR });

  for (const url of [changeRequestPage, `${site.url}/change-requests`, site.url]) {
    await owner.page.goto(url);
    await owner.sees(typedIn("Title"));
    const link = owner.page.getByRole("link", { name: "acme/shop#7" });
    expect(await link.getAttribute("href")).toBe(PR);
  }
  expect([...owner.incidents, ...tester.incidents]).toEqual([]);
});
