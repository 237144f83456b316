import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { onCleanUp } from "../../support/scratch.js";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findProgram(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const program = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!program) throw new Error(`Install ${names[0]}, or set ${variable} to its program.`);
  return program;
}

export async function launchChromium(args = []) {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath = findProgram("CHROMIUM_PATH", names);
  const browser = await chromium.launch({ executablePath, args: [...OFFLINE, ...args] });
  onCleanUp(() => browser.close());
  return browser;
}

/** A Puppeteer browser, since Playwright drives only its own build of Firefox. */
export async function launchFirefox(options) {
  const { launch } = await import("puppeteer-core");
  const executablePath = findProgram("FIREFOX_PATH", ["firefox-esr", "firefox"]);
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    ...options,
  });
  onCleanUp(() => browser.close());
  return browser;
}
