import type { SettingName, SettingsOf } from "./schema.js";

const group = <const Names extends SettingName[]>(...names: Names) => names;

/** These have no flag, since other users of a machine can read its command lines. */
export const SECRET_SETTINGS: SettingName[] = ["tracker-token", "github-token", "encryption-key"];

export const REMOTE_SETTINGS = group(
  "tracker-url",
  "tracker-token",
  "tracker-command",
  "tracker-env",
  "allow-http",
);
export const STORE_SETTINGS = group("database", "app");
export const TRACKER_SETTINGS = group(...REMOTE_SETTINGS, ...STORE_SETTINGS);
export const GITHUB_SETTINGS = group("github-token", "github-api-url");
export const OPTIONAL_TOOL_SETTINGS = group("developer-connect", "pull-request-repos");

export const POLICY_SETTINGS = group(
  "link-drafts",
  "require-link",
  "dry-run",
  "comment",
  "show-details",
  "ignore-authors",
  "ignore-branches",
  "on-conflict",
  "on-merge",
  "release-tags",
);

export const ACTION_SETTINGS = group(
  ...REMOTE_SETTINGS,
  ...GITHUB_SETTINGS,
  ...POLICY_SETTINGS,
  "sweep-days",
  "release",
  "version",
);

export const SERVE_SETTINGS = group(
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
  "sweep-days",
);

export type RemoteSettings = SettingsOf<typeof REMOTE_SETTINGS>;
export type StoreSettings = SettingsOf<typeof STORE_SETTINGS>;
export type TrackerSettings = SettingsOf<typeof TRACKER_SETTINGS>;
export type GitHubSettings = SettingsOf<typeof GITHUB_SETTINGS>;
export type ActionSettings = SettingsOf<typeof ACTION_SETTINGS>;
export type ServeSettings = SettingsOf<typeof SERVE_SETTINGS>;
