import { randomBytes } from "node:crypto";
import { NAME } from "../../../runtime/package.js";
import { paths } from "../../../tracker/web/http/paths.js";
import { WEBHOOK_PATH } from "../webhook.js";

export const SETUP_PATH = "/github-app/setup";
export const REGISTERED_PATH = "/github-app/registered";

/** A test holds app.yml, which gives the reason for each, to this. */
const ACCESS = {
  public: false,
  default_permissions: {
    checks: "write",
    contents: "read",
    issues: "read",
    merge_queues: "read",
    metadata: "read",
    pull_requests: "write",
  },
  default_events: [
    "check_run",
    "check_suite",
    "issue_comment",
    "merge_group",
    "pull_request",
    "push",
    "release",
    "repository",
  ],
};

export type Manifest = ReturnType<typeof createManifest>;

export function createManifest(publicUrl: URL) {
  return {
    // An App's name must be unique on GitHub, whose form lets the owner change it.
    name: `${NAME}-${randomBytes(3).toString("hex")}`,
    description: "Links OpenTester change requests to pull requests.",
    url: publicUrl.origin,
    hook_attributes: { url: new URL(WEBHOOK_PATH, publicUrl).href },
    redirect_url: new URL(REGISTERED_PATH, publicUrl).href,
    callback_urls: [new URL(paths.gitHubCallback, publicUrl).href],
    ...ACCESS,
  };
}

/** GitHub's website, given its API. */
export function siteOf(apiUrl: string): string {
  const { hostname, origin } = new URL(apiUrl);
  return hostname === "api.github.com" ? "https://github.com" : origin;
}

export const installUrlOf = (apiUrl: string, slug: string) =>
  `${siteOf(apiUrl)}/apps/${encodeURIComponent(slug)}/installations/new`;
