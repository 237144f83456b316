import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  addSettings,
  jsonOption
} from "./chunk-SCNKQPOG.js";
import "./chunk-JIR5MLFK.js";
import "./chunk-QSCF4QBX.js";
import {
  GITHUB_SETTINGS,
  POLICY_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-XC4ZPBWL.js";

// src/cli/commands/link.ts
var LINK_SETTINGS = [...TRACKER_SETTINGS, ...GITHUB_SETTINGS, ...POLICY_SETTINGS];
function addLink(program) {
  const link = program.command("link <pr-url>").description("Link one pull request, by the same rules as the Action");
  const readLink = addSettings(link, LINK_SETTINGS);
  link.addOption(jsonOption()).action(async (url, options) => {
    await (await import("./link-EU4D457P.js")).runLink(url, readLink(), options);
  });
  const sweep = program.command("sweep <owner/repo>").description("Link a repository's open and recently merged pull requests");
  const readSweep = addSettings(sweep, [...LINK_SETTINGS, "sweep-days"]);
  sweep.addOption(jsonOption()).action(async (name, options) => {
    await (await import("./link-EU4D457P.js")).runSweep(name, readSweep(), options);
  });
  const release = program.command("release <owner/repo> <tag>").description("Record which fixes a tag is the first to contain, and list them").option("--version <name>", "What testers call this version (default: the tag)").option("--since <tag>", "On a tracker that keeps no stages, the tag to compare with");
  const readRelease = addSettings(release, LINK_SETTINGS);
  release.addOption(jsonOption()).action(async (name, tag, options) => {
    const { version, since } = options;
    await (await import("./link-EU4D457P.js")).runRelease(name, { tag, version, since }, readRelease(), options);
  });
}
export {
  addLink
};
