import { InputError } from "../../../core/contract/errors.js";
import { DEFAULT_RETRY } from "../../../runtime/retry/retry.js";
import { readBacklogSettings } from "../../../runtime/settings/backlog.js";
import { GITHUB_SETTINGS, type OPTIONAL_TOOL_SETTINGS } from "../../../runtime/settings/groups.js";
import type { Environment } from "../../../runtime/settings/read.js";
import type { Tool } from "../../mcp/tool.js";
import { getIssueContext } from "../../mcp/tools/get-issue-context.js";
import { openRepoPullRequest } from "../../mcp/tools/open-repo-pull-request.js";
import type { ReadSettings } from "./flags.js";

type Name = (typeof GITHUB_SETTINGS)[number] | (typeof OPTIONAL_TOOL_SETTINGS)[number];
export type ReadToolSettings = ReadSettings<Name>;

/** The configured tools that reach outside the tracker. A misconfigured one is reported and left out. */
export async function optionalTools(
  read: ReadToolSettings,
  report: (problem: string) => void,
  env: Environment,
): Promise<Tool[]> {
  async function ifSound<T>(what: string, build: (read: ReadToolSettings) => Promise<T>) {
    try {
      return await build(read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(`warning: ${what} is off. ${error.message}`);
      return undefined;
    }
  }
  const backlog = await ifSound("get_issue_context", () => backlogTool(env));
  const gitHub = await ifSound("open-repo-pull-request for GitHub", onGitHub);
  const developerConnect = await ifSound("open-repo-pull-request for Developer Connect", onGoogle);
  const opener = (gitHub ?? developerConnect) && openRepoPullRequest({ gitHub, developerConnect });
  return [backlog, opener].filter((tool) => tool !== undefined);
}

// Most servers have none of these tools, so each loads its libraries only if it is configured.
const loadFetch = async () => (await import("../../../runtime/http/fetch.js")).createFetch();

async function backlogTool(env: Environment) {
  const settings = readBacklogSettings(env);
  if (!settings) return undefined;
  const { issueReader } = await import("../../../adapters/backlog/reader.js");
  const readIssue = issueReader(settings, await loadFetch());
  return getIssueContext(settings.BACKLOG_BASE_URL, readIssue);
}

async function onGitHub(read: ReadToolSettings) {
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
  const { tokenApi } = await import("../../../adapters/github/token-api.js");
  const { gitHubOpener } = await import("../../../adapters/github/open-pull-request.js");
  return gitHubOpener(tokenApi(settings, await loadFetch(), DEFAULT_RETRY), globs);
}

async function onGoogle(read: ReadToolSettings) {
  if (!read(["developer-connect"])["developer-connect"]) return undefined;
  const { defaultCredentials, developerConnectOpener } =
    await import("../../../adapters/developer-connect/open-pull-request.js");
  return developerConnectOpener(defaultCredentials(), await loadFetch(), DEFAULT_RETRY);
}
