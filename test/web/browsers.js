import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { onCleanUp } from "../support/scratch.js";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

async function launch(type, variable, names, options) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const executablePath = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error(`Install ${names[0]}, or set ${variable} to its program.`);
  const browser = await type.launch({ executablePath, ...options });
  onCleanUp(() => browser.close());
  return browser;
}

export const launchChromium = () =>
  launch(chromium, "CHROMIUM_PATH", ["chromium", "chromium-browser", "google-chrome"], {
    args: OFFLINE,
  });

/** The system's own Firefox, which Playwright drives through WebDriver BiDi. */
export const launchFirefox = () =>
  launch(firefox, "FIREFOX_PATH", ["firefox-esr", "firefox"], { channel: "moz-firefox" });
