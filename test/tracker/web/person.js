import axe from "axe-core";

export const PHONE = { viewport: { width: 390, height: 844 } };

/** Someone with a fresh browser profile. `incidents` collects what a page should never cause. */
export async function person(browser, options) {
  const page = await (await browser.newContext(options)).newPage();
  const incidents = [];
  page.on("dialog", (dialog) => (incidents.push("A script ran"), dialog.dismiss()));
  page.on("pageerror", (error) => incidents.push(error.message));
  page.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) incidents.push(message.text());
  });
  page.on("request", (request) => {
    const { referer } = request.headers();
    if (referer && new URL(referer).pathname !== "/") incidents.push(`Referer: ${referer}`);
  });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    incidents,
    press: (name) => button(name).click(),
    follow: (name) => page.getByRole("link", { name }).first().click(),
    type: (label, text) => page.getByLabel(label).fill(text),
    typed: (label) => page.getByLabel(label).inputValue(),

    /** Two clicks by the mouse, `gapMs` apart. Playwright's own would wait for the next page. */
    async pressTwice(name, gapMs = 100) {
      await button(name).hover();
      for (const wait of [gapMs, 0]) {
        await page.mouse.down();
        await page.mouse.up();
        await page.waitForTimeout(wait);
      }
    },

    /** Waits for these texts, on a page that has no injected markup and fits its window. */
    async sees(...texts) {
      for (const text of texts) await page.getByText(text).first().waitFor();
      await page.waitForLoadState();
      expect(await page.locator("body script, img[onerror], [style]").count()).toBe(0);
      const overflow = "document.documentElement.scrollWidth > innerWidth";
      expect(await page.evaluate(overflow)).toBe(false);
    },

    /** Runs axe-core on the page, in the light and the dark scheme. It needs JavaScript on. */
    async expectAccessible() {
      await page.evaluate(axe.source);
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect(found).toEqual([]);
      }
    },
  };
}
