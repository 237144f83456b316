import { InputError } from "../../../core/contract/errors.js";
import { readBacklogSettings } from "../../../runtime/settings/backlog.js";
import { GITHUB_SETTINGS, type OPTIONAL_TOOL_SETTINGS } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import type { Tool } from "../../mcp/tool.js";
import { getIssueContext } from "../../mcp/tools/get-issue-context.js";
import { openRepoPullRequest } from "../../mcp/tools/open-repo-pull-request.js";
import { lateFetch, onFirstCall } from "./connect.js";
import type { ReadSettings } from "./flags.js";

type Name = (typeof GITHUB_SETTINGS)[number] | (typeof OPTIONAL_TOOL_SETTINGS)[number];
export type ReadToolSettings = ReadSettings<Name>;

/** The configured tools that reach outside the tracker. A misconfigured one is reported and left out. */
export function optionalTools(
  read: ReadToolSettings,
  report: (problem: string) => void,
  env: Environment,
): Tool[] {
  function ifSound<T>(what: string, build: (read: ReadToolSettings) => T): T | undefined {
    try {
      return build(read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(`warning: ${what} is off. ${error.message}`);
      return undefined;
    }
  }
  const backlog = ifSound("get_issue_context", () => backlogTool(env));
  const gitHub = ifSound("open-repo-pull-request for GitHub", onGitHub);
  const developerConnect = ifSound("open-repo-pull-request for Developer Connect", onGoogle);
  const opener = (gitHub ?? developerConnect) && openRepoPullRequest({ gitHub, developerConnect });
  return [backlog, opener].filter((tool) => tool !== undefined);
}

function backlogTool(env: Environment) {
  const settings = readBacklogSettings(env);
  if (!settings) return undefined;
  const readIssue = onFirstCall(async () =>
    (await import("../../../adapters/backlog/reader.js")).issueReader(settings, lateFetch()),
  );
  return getIssueContext(settings.BACKLOG_BASE_URL, readIssue);
}

function onGitHub(read: ReadToolSettings) {
  const globs = read(["pull-request-repos"])["pull-request-repos"];
  if (globs.length === 0) return undefined;
  const shaped = (glob: string) => /\/|\*\*/.test(glob) && !glob.includes(":");
  if (!globs.every(shaped) || globs.every((glob) => glob.startsWith("!"))) {
    throw new InputError("pull-request-repos must allow OWNER/REPO globs, such as acme/*.");
  }
  const settings = read(GITHUB_SETTINGS);
  if (!settings["github-token"]) {
    throw new InputError("pull-request-repos needs a token. Set GITHUB_TOKEN or GH_TOKEN.");
  }
  return onFirstCall(async () => {
    const { DEFAULT_RETRY } = await import("../../../runtime/retry/retry.js");
    const { tokenApi } = await import("../../../adapters/github/token-api.js");
    const { gitHubOpener } = await import("../../../adapters/github/open-pull-request.js");
    return gitHubOpener(tokenApi(settings, lateFetch(), DEFAULT_RETRY), globs);
  });
}

function onGoogle(read: ReadToolSettings) {
  if (!read(["developer-connect"])["developer-connect"]) return undefined;
  return onFirstCall(async () => {
    const { DEFAULT_RETRY } = await import("../../../runtime/retry/retry.js");
    const { defaultCredentials } =
      await import("../../../adapters/developer-connect/credentials.js");
    const { developerConnectOpener } =
      await import("../../../adapters/developer-connect/open-pull-request.js");
    return developerConnectOpener(defaultCredentials(), lateFetch(), DEFAULT_RETRY);
  });
}
