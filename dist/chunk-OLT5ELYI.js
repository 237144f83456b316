import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/runtime/settings/groups.ts
var group = (...names) => names;
var SECRET_SETTINGS = ["tracker-token", "github-token", "encryption-key"];
var REMOTE_SETTINGS = group(
  "tracker-url",
  "tracker-token",
  "tracker-command",
  "tracker-env",
  "allow-http"
);
var STORE_SETTINGS = group("database", "app");
var TRACKER_SETTINGS = group(...REMOTE_SETTINGS, ...STORE_SETTINGS);
var GITHUB_SETTINGS = group("github-token", "github-api-url");
var OPTIONAL_TOOL_SETTINGS = group("developer-connect", "pull-request-repos");
var POLICY_SETTINGS = group(
  "link-drafts",
  "require-link",
  "dry-run",
  "comment",
  "show-details",
  "ignore-authors",
  "ignore-branches",
  "on-conflict",
  "on-merge",
  "release-tags"
);
var ACTION_SETTINGS = group(
  ...REMOTE_SETTINGS,
  ...GITHUB_SETTINGS,
  ...POLICY_SETTINGS,
  "sweep-days",
  "release",
  "version"
);
var SERVE_SETTINGS = group(
  ...STORE_SETTINGS,
  ...GITHUB_SETTINGS,
  "host",
  "port",
  "public-url",
  "trust-proxy",
  "encryption-key",
  "allow-http",
  "log-level",
  "read-only",
  "workers",
  "job-attempts",
  "job-lease-seconds",
  "sweep-minutes",
  "history-days",
  "sweep-days"
);

export {
  SECRET_SETTINGS,
  REMOTE_SETTINGS,
  STORE_SETTINGS,
  TRACKER_SETTINGS,
  GITHUB_SETTINGS,
  OPTIONAL_TOOL_SETTINGS,
  POLICY_SETTINGS,
  ACTION_SETTINGS,
  SERVE_SETTINGS
};
