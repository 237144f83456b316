import {
  GITHUB_SETTINGS,
  POLICY_SETTINGS,
  TRACKER_SETTINGS,
} from "../../../runtime/settings/groups.js";
import { addSettings, type JsonOption, jsonOption } from "../shared/flags.js";
import type { Command } from "../shared/terminal.js";

const LINK_SETTINGS = [...TRACKER_SETTINGS, ...GITHUB_SETTINGS, ...POLICY_SETTINGS];

type ReleaseOptions = JsonOption & { version?: string; since?: string };

export function addLink(program: Command): void {
  const link = program
    .command("link <pr-url>")
    .description("Link one pull request, by the same rules as the Action");
  const readLink = addSettings(link, LINK_SETTINGS);
  link.addOption(jsonOption()).action(async (url: string, options: JsonOption) => {
    await (await import("../run/link.js")).runLink(url, readLink(), options, program.terminal);
  });

  const sweep = program
    .command("sweep <owner/repo>")
    .description("Link a repository's open and recently merged pull requests");
  const readSweep = addSettings(sweep, [...LINK_SETTINGS, "sweep-days"]);
  sweep.addOption(jsonOption()).action(async (name: string, options: JsonOption) => {
    await (await import("../run/link.js")).runSweep(name, readSweep(), options, program.terminal);
  });

  const release = program
    .command("release <owner/repo> <tag-or-commit>")
    .description("Record a tag or a commit as a build, and list its fixes")
    .option("--version <name>", "The build's name as testers see it (default: the tag)")
    .option("--since <tag>", "The tag to compare with (default: the build before)");
  const readRelease = addSettings(release, LINK_SETTINGS);
  release
    .addOption(jsonOption())
    .action(async (name: string, tag: string, options: ReleaseOptions) => {
      const { version, since } = options;
      await (
        await import("../run/link.js")
      ).runRelease(name, { tag, version, since }, readRelease(), options, program.terminal);
    });
}
