import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-QXLJJMYG.js";
import {
  GITHUB_SETTINGS,
  POLICY_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-OLT5ELYI.js";
import "./chunk-IRPQ2Q2W.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/commands/link.ts
var LINK_SETTINGS = [...TRACKER_SETTINGS, ...GITHUB_SETTINGS, ...POLICY_SETTINGS];
function addLink(program) {
  const link = program.command("link <pr-url>").description("Link one pull request, by the same rules as the Action");
  const readLink = addSettings(link, LINK_SETTINGS);
  link.addOption(jsonOption()).action(async (url, options) => {
    await (await import("./link-7WLOFITU.js")).runLink(url, readLink(), options, program.terminal);
  });
  const sweep = program.command("sweep <owner/repo>").description("Link a repository's open and recently merged pull requests");
  const readSweep = addSettings(sweep, [...LINK_SETTINGS, "sweep-days"]);
  sweep.addOption(jsonOption()).action(async (name, options) => {
    await (await import("./link-7WLOFITU.js")).runSweep(name, readSweep(), options, program.terminal);
  });
  const release = program.command("release <owner/repo> <tag-or-commit>").description("Record a tag or a commit as a build, and list its fixes").option("--version <name>", "The build's name as testers see it (default: the tag)").option("--since <tag>", "The tag to compare with (default: the build before)");
  const readRelease = addSettings(release, LINK_SETTINGS);
  release.addOption(jsonOption()).action(async (name, tag, options) => {
    const { version, since } = options;
    await (await import("./link-7WLOFITU.js")).runRelease(name, { tag, version, since }, readRelease(), options, program.terminal);
  });
}
export {
  addLink
};
