import * as z from "zod";
import { boolean, httpUrl, list, token, wholeNumber } from "./values.js";

const IGNORED_AUTHORS = ["dependabot[bot]", "renovate[bot]", "mergify[bot]"];
const IGNORED_BRANCHES = [
  "dependabot/**",
  "renovate/**",
  "mergify/**",
  "release/**",
  "release-please--*",
  "changeset-release/**",
  "backport/**",
  "backport-*",
  "cherry-pick-*",
  "revert-+([0-9])-*",
];

/** Every setting, with its default and its description in `--help`, `action.yml` and the docs. */
export const settingsSchema = z.strictObject({
  "tracker-url": httpUrl()
    .optional()
    .describe("The tracker's Streamable HTTP MCP endpoint. HTTPS, unless it is on loopback"),
  "tracker-token": token().optional().describe("The bearer token for tracker-url"),
  "tracker-command": z
    .string()
    .optional()
    .describe("The command that starts OpenTester's stdio MCP server. It runs without a shell"),
  "tracker-env": list(
    z.string().regex(/^[a-z_]\w*$/i, "must be a variable's name, without a value"),
  )
    .default([])
    .describe("Names of variables to pass to tracker-command, besides OPENTESTER_*"),
  "allow-http": boolean()
    .default(false)
    .describe("Accept a plain http:// tracker-url that is not on loopback"),

  database: z
    .string()
    .optional()
    .describe("A SQLite file or a postgres:// URL. Unset: a file in the per-user data folder"),
  app: z.string().default("default").describe("The app in the database"),

  "github-token": token().optional().describe("The token with which GitHub is read and written"),
  "github-api-url": httpUrl()
    .overwrite((url) => url.replace(/\/$/, ""))
    .default("https://api.github.com")
    .describe("GitHub's API address"),

  host: z.string().default("127.0.0.1").describe("The address that serve binds"),
  port: wholeNumber(0, 65_535).default(3000).describe("The port that serve binds; 0 picks one"),
  "public-url": httpUrl()
    .optional()
    .describe("The address at which people and GitHub reach serve. Unset: the bound address"),
  "trust-proxy": list()
    .default([])
    .describe("Addresses or CIDR ranges of the proxies whose X-Forwarded-For is believed"),
  "encryption-key": z
    .string()
    .min(32, "must be at least 32 characters; make one with `openssl rand -base64 32`")
    .optional()
    .describe("Encrypts stored secrets. Unset: a generated file that only its owner can read"),
  "log-level": z
    .enum(["debug", "info", "warn", "error", "silent"])
    .default("info")
    .describe("How much serve logs"),
  workers: wholeNumber(0, 256)
    .default(8)
    .describe("How many jobs of each queue run at once; 0 only stores them"),
  "job-attempts": wholeNumber(1, 100)
    .default(10)
    .describe("How often a job is tried before it is kept as failed"),
  "job-lease-seconds": wholeNumber(1, 3600)
    .default(60)
    .describe("How long after a crash the jobs that were running are taken up again"),
  "sweep-minutes": wholeNumber(1, 10_080)
    .default(60)
    .describe("How often the App sweeps its repositories"),
  "history-days": wholeNumber(0, 36_500)
    .default(365)
    .describe("How many days the history of resolved reports is kept; 0 keeps it for ever"),

  "read-only": boolean().default(false).describe("List no MCP tool that writes"),
  "developer-connect": boolean()
    .default(false)
    .describe("Let open-repo-pull-request use Google Developer Connect"),
  "pull-request-repos": list()
    .default([])
    .describe(
      "OWNER/REPO globs in which open-repo-pull-request may open pull requests; ! excludes",
    ),

  "sweep-days": wholeNumber(0, 36_500)
    .default(7)
    .describe("How many days back a sweep takes merged pull requests"),
  "link-drafts": boolean().default(false).describe("Link drafts, rather than wait for review"),
  "require-link": boolean()
    .default(false)
    .describe("Fail unless the tracker holds the pull request, or it is exempt"),
  "dry-run": boolean()
    .default(false)
    .describe("Report what would be linked, and write nothing to the tracker or the pull request"),
  comment: boolean()
    .default(true)
    .describe("Keep one comment with the outcome on the pull request"),
  "show-details": boolean()
    .optional()
    .describe("Show titles, criteria and other tracker text. Unset: in private repositories only"),
  "ignore-authors": list()
    .default(IGNORED_AUTHORS)
    .describe("Logins whose pull requests copy other pull requests' text, and are held"),
  "ignore-branches": list()
    .default(IGNORED_BRANCHES)
    .describe("Globs of head branches whose pull requests copy others' text, and are held"),
  "on-conflict": z
    .enum(["fail", "continue"])
    .default("continue")
    .describe(
      "continue links a follow-up where a change request's pull request was abandoned or reverted; fail refuses",
    ),
  "on-merge": z
    .enum(["nothing", "fixed"])
    .default("fixed")
    .describe(
      "fixed marks the reports fixed when their fix lands; nothing leaves that to a person",
    ),
  "release-tags": list()
    .default([])
    .describe("Globs of the tags that count as releases. Unset: all"),
  release: z
    .string()
    .optional()
    .describe("A tag or a commit to record as a build, in place of what the event asks for"),
  version: z
    .string()
    .optional()
    .describe("The build's name as testers see it, such as 2.4.2 (312). Unset: the tag"),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;
export type SettingsOf<Names extends readonly SettingName[]> = Pick<Settings, Names[number]>;
