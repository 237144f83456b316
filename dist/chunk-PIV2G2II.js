import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  integer,
  numeric
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  boolean,
  preprocess,
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/runtime/settings/values.ts
var TRUTH = { true: true, 1: true, false: false, 0: false };
var boolean2 = () => preprocess(
  (value) => (typeof value === "string" ? TRUTH[value.toLowerCase()] : void 0) ?? value,
  boolean("must be true or false")
);
var wholeNumber = (min, max) => preprocess(numeric, integer(min, max));
var SEPARATOR = /[\r\n]|,(?![^{]*\})/;
var list = (item = string()) => preprocess(
  (value) => typeof value === "string" ? value.split(SEPARATOR).map((entry) => entry.trim()).filter(Boolean) : value,
  array(item, "must be a list, one a line or separated by commas")
);
var token = () => string().regex(/^[!-~]+$/, "must be one word of ASCII characters; check how it was pasted");
var httpUrl = () => string().refine((value) => {
  const url = URL.parse(value);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}, "must be an http:// or https:// URL without a user name or password");
function isLoopback(hostname) {
  return /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/i.test(hostname);
}

// src/runtime/settings/schema.ts
var IGNORED_AUTHORS = ["dependabot[bot]", "renovate[bot]", "mergify[bot]"];
var IGNORED_BRANCHES = [
  "dependabot/**",
  "renovate/**",
  "mergify/**",
  "release/**",
  "release-please--*",
  "changeset-release/**",
  "backport/**",
  "backport-*",
  "cherry-pick-*",
  "revert-+([0-9])-*"
];
var settingsSchema = strictObject({
  "tracker-url": httpUrl().optional().describe("The tracker's Streamable HTTP MCP endpoint. HTTPS, unless it is on loopback"),
  "tracker-token": token().optional().describe("The bearer token for tracker-url"),
  "tracker-command": string().optional().describe("The command that starts OpenTester's stdio MCP server. It runs without a shell"),
  "tracker-env": list(
    string().regex(/^[a-z_]\w*$/i, "must be a variable's name, without a value")
  ).default([]).describe("Names of variables to pass to tracker-command, besides OPENTESTER_*"),
  "allow-http": boolean2().default(false).describe("Accept a plain http:// tracker-url that is not on loopback"),
  database: string().optional().describe("A SQLite file or a postgres:// URL. Unset: a file in the per-user data folder"),
  app: string().default("default").describe("The app in the database"),
  "github-token": token().optional().describe("The token with which GitHub is read and written"),
  "github-api-url": httpUrl().overwrite((url) => url.replace(/\/$/, "")).default("https://api.github.com").describe("GitHub's API address"),
  host: string().default("127.0.0.1").describe("The address that serve binds"),
  port: wholeNumber(0, 65535).default(3e3).describe("The port that serve binds; 0 picks one"),
  "public-url": httpUrl().optional().describe("The address at which people and GitHub reach serve. Unset: the bound address"),
  "trust-proxy": list().default([]).describe("Addresses or CIDR ranges of the proxies whose X-Forwarded-For is believed"),
  "encryption-key": string().min(32, "must be at least 32 characters; make one with `openssl rand -base64 32`").optional().describe("Encrypts stored secrets. Unset: a generated file that only its owner can read"),
  "log-level": _enum(["debug", "info", "warn", "error", "silent"]).default("info").describe("How much serve logs"),
  workers: wholeNumber(0, 256).default(8).describe("How many jobs of each queue run at once; 0 only stores them"),
  "job-attempts": wholeNumber(1, 100).default(10).describe("How often a job is tried before it is kept as failed"),
  "job-lease-seconds": wholeNumber(1, 3600).default(60).describe("How long after a crash the jobs that were running are taken up again"),
  "sweep-minutes": wholeNumber(1, 10080).default(60).describe("How often the App sweeps its repositories"),
  "history-days": wholeNumber(0, 36500).default(365).describe("How many days the history of resolved reports is kept; 0 keeps it for ever"),
  "read-only": boolean2().default(false).describe("List no MCP tool that writes"),
  "developer-connect": boolean2().default(false).describe("Let open-repo-pull-request use Google Developer Connect"),
  "pull-request-repos": list().default([]).describe(
    "OWNER/REPO globs in which open-repo-pull-request may open pull requests; ! excludes"
  ),
  "sweep-days": wholeNumber(0, 36500).default(7).describe("How many days back a sweep takes merged pull requests"),
  "link-drafts": boolean2().default(false).describe("Link drafts, rather than wait for review"),
  "require-link": boolean2().default(false).describe("Fail unless the tracker holds the pull request, or it is exempt"),
  "dry-run": boolean2().default(false).describe("Report what would be linked, and write nothing to the tracker or the pull request"),
  comment: boolean2().default(true).describe("Keep one comment with the outcome on the pull request"),
  "show-details": boolean2().optional().describe("Show titles, criteria and other tracker text. Unset: in private repositories only"),
  "ignore-authors": list().default(IGNORED_AUTHORS).describe("Logins whose pull requests copy other pull requests' text, and are held"),
  "ignore-branches": list().default(IGNORED_BRANCHES).describe("Globs of head branches whose pull requests copy others' text, and are held"),
  "on-conflict": _enum(["fail", "continue"]).default("continue").describe(
    "continue links a follow-up where a change request's pull request was abandoned or reverted; fail refuses"
  ),
  "on-merge": _enum(["nothing", "fixed"]).default("fixed").describe(
    "fixed marks the reports fixed when their fix lands; nothing leaves that to a person"
  ),
  "release-tags": list().default([]).describe("Globs of the tags that count as releases. Unset: all"),
  release: string().optional().describe("A tag or a commit to record as a build, in place of what the event asks for"),
  version: string().optional().describe("The build's name as testers see it, such as 2.4.2 (312). Unset: the tag")
});

// src/runtime/settings/read.ts
var VARIABLE_PREFIX = "OPENTESTER_LINK_";
var FALLBACK_VARIABLES = {
  "github-token": ["GITHUB_TOKEN", "GH_TOKEN"],
  "github-api-url": ["GITHUB_API_URL"]
};
function variableOf(name) {
  return VARIABLE_PREFIX + name.toUpperCase().replaceAll("-", "_");
}
function variablesFor(name) {
  return [variableOf(name), ...FALLBACK_VARIABLES[name] ?? []];
}
var TOKEN_VARIABLE = variableOf("tracker-token");
function readSettings(names, environment, given = {}) {
  const env = withoutServiceLinks(environment);
  refuseUnknownVariables(env);
  const values = { ...given };
  for (const name of names) {
    values[name] = [given[name], ...variablesFor(name).map((variable) => env[variable])].map((value) => settingValue(name, value)).find((value) => value !== void 0);
  }
  const shape = Object.fromEntries(
    names.map((name) => [name, settingsSchema.shape[name]])
  );
  return parseInput(strictObject(shape), values);
}
function settingValue(name, value) {
  if (typeof value !== "string") return value ?? void 0;
  const trimmed = value.trim();
  if (/^\$\{[\w:]+\}$/.test(trimmed)) {
    throw new InputError(
      `${name} is the literal text ${trimmed}. Set that variable where the MCP client starts.`
    );
  }
  return trimmed || void 0;
}
var SERVICE_LINK = /_(SERVICE_HOST|SERVICE_PORT(_\w+)?|PORT_\d+_(TCP|UDP|SCTP)(_(PROTO|PORT|ADDR))?)$/;
function withoutServiceLinks(env) {
  const isLink = (name, value = "") => SERVICE_LINK.test(name) || name.endsWith("_PORT") && /^(tcp|udp|sctp):\/\//.test(value);
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isLink(name, value)));
}
function refuseUnknownVariables(env) {
  const known = Object.keys(settingsSchema.shape).map(variableOf);
  const unknown = Object.keys(env).find(
    (variable) => variable.startsWith(VARIABLE_PREFIX) && !known.includes(variable)
  );
  if (unknown === void 0) return;
  throw new InputError(`${unknown} is not a setting. See docs/settings.md for the names.`);
}
function describeSetting(name) {
  const schema = settingsSchema.shape[name];
  const fallback = schema.parse(void 0);
  return {
    description: schema.description ?? "",
    /** Empty if there is none. */
    fallback: [fallback ?? []].flat().join(", "),
    isSwitch: typeof schema.safeParse(true).data === "boolean"
  };
}

export {
  wholeNumber,
  token,
  httpUrl,
  isLoopback,
  settingsSchema,
  VARIABLE_PREFIX,
  variableOf,
  variablesFor,
  TOKEN_VARIABLE,
  readSettings,
  settingValue,
  describeSetting
};
