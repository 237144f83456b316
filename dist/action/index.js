import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  boolean,
  codeSpan,
  conclude,
  findTitleIds,
  httpUrl,
  isLoopback,
  list,
  log,
  mayHoldId,
  parseCommand,
  parseInput,
  parseRepository,
  speaksOfReverting,
  token,
  wholeNumber
} from "./chunk-RG2BKPYX.js";
import {
  InputError,
  _enum,
  asFailure,
  messageOf,
  strictObject,
  string
} from "./chunk-ZYWCIOFC.js";
import "./chunk-GH4YIYQX.js";

// src/action/event.ts
import { readFileSync } from "node:fs";

// src/settings/schema.ts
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
  "allow-http": boolean().default(false).describe("Accept a plain http:// tracker-url that is not on loopback"),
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
  "read-only": boolean().default(false).describe("List no MCP tool that writes"),
  "developer-connect": boolean().default(false).describe("Let open-repo-pull-request use Google Developer Connect"),
  "pull-request-repos": list().default([]).describe(
    "OWNER/REPO globs in which open-repo-pull-request may open pull requests; ! excludes"
  ),
  "sweep-days": wholeNumber(0, 36500).default(7).describe("How many days back a sweep takes merged pull requests"),
  "link-drafts": boolean().default(false).describe("Link drafts, rather than wait for review"),
  "require-link": boolean().default(false).describe("Fail unless the tracker holds the pull request, or it is exempt"),
  "dry-run": boolean().default(false).describe("Report what would be linked, and write nothing to the tracker or the pull request"),
  comment: boolean().default(true).describe("Keep one comment with the outcome on the pull request"),
  "show-details": boolean().optional().describe("Show titles, criteria and other tracker text. Unset: in private repositories only"),
  "ignore-authors": list().default(IGNORED_AUTHORS).describe("Logins whose pull requests copy other pull requests' text, and are held"),
  "ignore-branches": list().default(IGNORED_BRANCHES).describe("Globs of head branches whose pull requests copy others' text, and are held"),
  "on-conflict": _enum(["fail", "continue"]).default("fail").describe(
    "continue files and links a follow-up when a change request's pull request was abandoned or reverted"
  ),
  "on-merge": _enum(["nothing", "fixed"]).default("nothing").describe(
    "fixed marks the reports fixed when a linked pull request reaches the default branch"
  ),
  "release-tags": list().default([]).describe("Globs of the tags that count as releases. Unset: all"),
  release: string().optional().describe("A tag whose fixes the Action records, in place of what the event asks for")
});

// src/settings/read.ts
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

// src/action/event.ts
var DEPENDABOT = "dependabot[bot]";
function readTask(env) {
  const event = env.GITHUB_EVENT_NAME;
  const { release } = readSettings(["release"], env, { release: env.INPUT_RELEASE });
  if (release) return { kind: "release", repository: repositoryOf(env), tag: release };
  switch (event) {
    case "release": {
      const payload = readPayload(env);
      const { action, release: release2 } = payload;
      if (!release2)
        throw new InputError("The release event holds no release. Check GITHUB_EVENT_PATH.");
      if (release2.draft || action === "deleted" || action === "unpublished") {
        return { kind: "nothing", why: "The release is not published." };
      }
      return { kind: "release", repository: repositoryOf(env, payload), tag: release2.tag_name };
    }
    case "merge_group":
      return {
        kind: "nothing",
        why: "The pull request was judged when it entered the merge queue."
      };
    case "schedule":
    case "workflow_dispatch":
      return { kind: "sweep", repository: repositoryOf(env) };
    case "issue_comment": {
      const payload = readPayload(env);
      const { issue, comment } = payload;
      if (!issue?.pull_request || !parseCommand(comment?.body)) {
        return {
          kind: "nothing",
          why: "The comment is not an /opentester command on a pull request."
        };
      }
      return { kind: "command", ref: { ...repositoryOf(env, payload), number: issue.number } };
    }
    case "pull_request":
    case "pull_request_target":
      return pullRequestTask(event, env);
    default:
      throw new InputError(
        `This Action cannot run on ${event ? `the event ${event}` : "no event"}. Use pull_request, pull_request_target, issue_comment, merge_group, release, schedule or workflow_dispatch, or give the input release.`
      );
  }
}
function pullRequestTask(event, env) {
  const payload = readPayload(env);
  const { pull_request: pull, action, sender } = payload;
  if (!pull)
    throw new InputError(`The ${event} event holds no pull request. Check GITHUB_EVENT_PATH.`);
  const { title, body, head, base } = pull;
  const before = payload.action === "edited" ? payload.changes : void 0;
  const fromFork = head?.repo?.full_name !== base?.repo.full_name;
  const reopened = action === "reopened";
  const mayBeStale = (env.GITHUB_RUN_ATTEMPT ?? "1") !== "1" || reopened && !!pull.comments;
  const mayName = [body, before?.body?.from].some(mayHoldId) || [title, before?.title?.from].some((text) => findTitleIds(text, head?.ref).length > 0);
  const mayRevert = !!pull.merged_at && speaksOfReverting(title, body, head?.ref);
  return {
    kind: "pull_request",
    ref: { ...repositoryOf(env, payload), number: pull.number },
    secretless: event === "pull_request" && fromFork || [env.GITHUB_ACTOR, sender?.login].includes(DEPENDABOT),
    unrelated: !mayBeStale && !mayName && !mayRevert,
    ended: pull.state === "closed",
    reopened
  };
}
function readPayload(env) {
  try {
    return Object(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8")));
  } catch (error) {
    throw new InputError(`Cannot read the event: ${messageOf(error)}. Check GITHUB_EVENT_PATH.`);
  }
}
function repositoryOf(env, payload = {}) {
  const repository = parseRepository(payload.repository?.full_name ?? env.GITHUB_REPOSITORY ?? "");
  if (repository) return repository;
  throw new InputError("The event names no repository. Set GITHUB_REPOSITORY to OWNER/REPO.");
}

// src/settings/groups.ts
var group = (...names) => names;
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
  "release"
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

// src/settings/remote-target.ts
function remoteTarget(settings, env) {
  const { "tracker-url": url, "tracker-token": token2, "tracker-command": command } = settings;
  if (url && command) {
    throw new InputError("tracker-url and tracker-command are both set. Keep one of them.");
  }
  if (command) return { command, env: childVariables(settings["tracker-env"], env) };
  if (!url) {
    if (token2) throw new InputError("tracker-token is set without tracker-url. Set both.");
    return void 0;
  }
  const { protocol, hostname } = new URL(url);
  if (protocol === "http:" && !isLoopback(hostname) && !settings["allow-http"]) {
    throw new InputError(
      "tracker-url would send the token unencrypted. Use https://, or set allow-http on a network that you trust."
    );
  }
  return { url, token: token2 };
}
var NEVER_PASSED = new RegExp(`^(INPUT_|${VARIABLE_PREFIX}|(GITHUB|GH)_TOKEN$)`, "i");
function childVariables(named, env) {
  const refused = named.find((name) => NEVER_PASSED.test(name));
  if (refused) {
    throw new InputError(`tracker-env names ${refused}, which no tracker may see. Remove it.`);
  }
  const passed = (name) => named.includes(name) || name.startsWith("OPENTESTER_") && !NEVER_PASSED.test(name);
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => value && passed(name) ? [[name, value]] : [])
  );
}

// src/action/inputs.ts
function readInputs(env) {
  const inputs = Object.entries(env).filter(([variable, value]) => variable.startsWith("INPUT_") && value).map(([variable, value]) => [variable.slice("INPUT_".length).toLowerCase(), value]);
  return readSettings(ACTION_SETTINGS, env, Object.fromEntries(inputs));
}
function trackerTarget(settings, env, secretless) {
  if (secretless && !settings["tracker-token"]) return void 0;
  const target = remoteTarget(settings, env);
  if (!target) {
    throw new InputError(
      "No tracker is set. Give tracker-url and tracker-token for your own server, or tracker-command for the hosted OpenTester."
    );
  }
  if ("url" in target && !target.token) {
    throw new InputError(
      "tracker-token is empty. Check that the secret which it names exists in this repository."
    );
  }
  return target;
}

// src/action/main.ts
function nothingToDo(headline) {
  log(headline);
  return { passed: true, headline, markdown: headline, results: [] };
}
async function run() {
  const task = readTask(process.env);
  if (task.kind === "nothing") return nothingToDo(task.why);
  const settings = readInputs(process.env);
  const isPull = task.kind === "pull_request";
  const target = trackerTarget(settings, process.env, isPull && task.secretless);
  const mayMark = isPull && task.ended && settings["on-merge"] === "fixed";
  if (isPull && task.unrelated && !settings["require-link"] && !mayMark) {
    return nothingToDo("No change request is named.");
  }
  const { runTask } = await import("./run-task-A6RMOQ35.js");
  return runTask(task, settings, target);
}
conclude(
  await run().catch((error) => {
    const { code, message } = asFailure(error);
    const headline = `${code}: ${message}`;
    return {
      passed: false,
      headline,
      markdown: `**OpenTester:** ${codeSpan(headline)}`,
      results: []
    };
  })
);
