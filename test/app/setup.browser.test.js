import { launchChromium } from "../web/browsers.js";
import { CODE, startSetup } from "./setup-world.js";

test("a person registers the App for an organization in three clicks", async () => {
  const { link, github, server } = await startSetup();
  const page = await (await launchChromium()).newPage({ viewport: { width: 360, height: 740 } });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  // GitHub's own form, which takes the manifest and sends the browser back with a code.
  await page.route(`${github.url}/organizations/acme/settings/apps/new?*`, (route) => {
    const manifest = JSON.parse(route.request().postDataJSON().manifest);
    const back = `${manifest.redirect_url}${new URL(route.request().url()).search}&code=${CODE}`;
    return route.fulfill({ contentType: "text/html", body: `<a href="${back}">Create</a>` });
  });
  const overflow = () =>
    page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);

  await page.goto(link);
  await page.getByLabel("Organization").fill("acme");
  await page.getByRole("button", { name: "Change the owner" }).click();
  const create = page.getByRole("button", { name: "Create it for acme" });
  await create.waitFor();
  expect(await overflow()).toBe(0);
  await create.click();
  await page.getByRole("link", { name: "Create" }).click();

  const install = page.getByRole("link", { name: "Choose its repositories" });
  expect(await install.getAttribute("href")).toBe(
    `${github.url}/apps/opentester-link/installations/new`,
  );
  expect([await overflow(), complaints]).toEqual([0, []]);
  expect((await server.cli("repo", "list")).bindings).toMatchObject([{ repository: "acme/*" }]);
});
