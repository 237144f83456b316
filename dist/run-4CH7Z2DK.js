import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  requireGitHubCom
} from "./chunk-6S5CPA3X.js";
import {
  optionalTools
} from "./chunk-J456FUD6.js";
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-TLRWJYCK.js";
import "./chunk-YVGSSX4V.js";
import "./chunk-NFBPOHCD.js";
import "./chunk-Y7WVYYLL.js";
import "./chunk-DZTZ322Y.js";
import {
  attempt,
  failed,
  ok,
  skipped,
  warning
} from "./chunk-GRJKIXPN.js";
import {
  tokenApi
} from "./chunk-KSP3A7KX.js";
import "./chunk-U2SC7VFO.js";
import {
  backlogApi
} from "./chunk-UOWHOF3N.js";
import "./chunk-5JB4GCB4.js";
import {
  callTool,
  createSession,
  offeredTools
} from "./chunk-LSHKDWQX.js";
import {
  endpointOf
} from "./chunk-MI7IXSRV.js";
import "./chunk-7LWWGLW3.js";
import "./chunk-6IRCAWI6.js";
import {
  PLACEHOLDER_REF,
  entrySchema,
  eventsOf,
  findLauncher,
  findRoot,
  findSteps,
  findWorkflows,
  optionalToolsIn,
  ownCommand,
  readConfig,
  readTextFile,
  sharedScheduleRisk,
  takeFlag,
  trackerFlags,
  urlOf,
  wordsOf
} from "./chunk-5C2L3DCU.js";
import {
  CLIENT_NAMES,
  clientOf
} from "./chunk-IAK6MLMT.js";
import "./chunk-M4OPGZO3.js";
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import {
  DEFAULT_RETRY
} from "./chunk-RRCX6GIJ.js";
import {
  ACTION_SETTINGS,
  Failure,
  GITHUB_SETTINGS,
  InputError,
  NAME,
  POLICY_SETTINGS,
  SECRET_SETTINGS,
  TOKEN_VARIABLE,
  TOOLS,
  TRACKER_SETTINGS,
  VARIABLE_PREFIX,
  array,
  asFailure,
  counted,
  hasCode,
  httpUrl,
  isLoopback,
  isRecord,
  join,
  object,
  oneLine,
  parseRepository,
  print,
  pullRequestUrl,
  readBacklogSettings,
  readSettings,
  redact,
  remoteTarget,
  secretsIn,
  splitCommand,
  string,
  table,
  unknown,
  variableOf,
  withTracker
} from "./chunk-XC4ZPBWL.js";

// src/cli/doctor/github-app.ts
var [APP, BINDINGS] = ["GitHub App", "Bindings"];
function checkGitHubApp(settings) {
  const fix = "Take APP_ID, PRIVATE_KEY (or PRIVATE_KEY_PATH) and WEBHOOK_SECRET from one App's settings on GitHub.";
  return attempt(APP, fix, async () => {
    const github = await connectAsApp(process.env, settings["github-api-url"]);
    if (!github) return skipped(APP, 'APP_ID is not set, and "serve --setup" has saved no App.');
    const { login } = await github.self();
    return [ok(APP, `Signed in as ${login}.`), ...await checkBindings(github, settings.database)];
  });
}
function checkBindings(github, database) {
  const fix = "Check the database setting, and the App's installations on GitHub.";
  return attempt(BINDINGS, fix, async () => {
    const { withExistingStore } = await import("./database-LMIWRVDR.js");
    const names = await withExistingStore(
      database,
      (store) => unboundRepositories(store?.db, github)
    );
    if (names.length === 0) return ok(BINDINGS, "No repository is installed but unbound.");
    return names.map(
      (name) => warning(
        BINDINGS,
        `${name} is installed but unbound, so the App ignores it.`,
        `Run: ${NAME} repo bind ${name}`
      )
    );
  });
}

// src/cli/doctor/github.ts
var GITHUB = "GitHub";
function checkGitHub(settings, repository) {
  const fix = "Set GITHUB_TOKEN to a current token, such as that of `gh auth token`, and check github-api-url.";
  return attempt(GITHUB, fix, async () => {
    if (!settings["github-token"] && !repository) {
      return skipped(
        GITHUB,
        "No token in GITHUB_TOKEN or GH_TOKEN. The Action and the App bring their own."
      );
    }
    requireGitHubCom(settings["github-api-url"]);
    const api = tokenApi(settings, createFetch(), DEFAULT_RETRY);
    const identity = ok(GITHUB, `The token is ${await holder(api)}'s.`);
    return [identity, ...repository ? await checkRepository(api, repository) : []];
  });
}
async function holder(api) {
  const reply = object({ login: string() });
  try {
    return (await api.request({ route: "GET /user", to: "identify the token", needs: "none", reply })).login;
  } catch (error) {
    if (hasCode(error, "forbidden") && /by integration/i.test(error.message))
      return "a workflow's or an App";
    throw error;
  }
}
function checkRepository(api, { owner, repo }) {
  const name = "Repository";
  return attempt(
    name,
    `Check the name, and give the token access to ${owner}/${repo}.`,
    async () => {
      await api.request({
        route: "GET /repos/{owner}/{repo}/pulls",
        parameters: { owner, repo, per_page: 1 },
        to: "list the pull requests",
        needs: "pull-requests: read",
        reply: array(unknown())
      });
      return ok(name, `The pull requests of ${owner}/${repo} can be read.`);
    }
  );
}

// src/cli/doctor/client-entries.ts
var CLIENTS = [
  ...new Map(CLIENT_NAMES.map(clientOf).map((client) => [client.config, client])).values()
];
function readEntry(root, { config, servers }) {
  const value = readConfig(readTextFile(root, config), servers).servers[NAME];
  const { data } = entrySchema.safeParse(value);
  if (data || value === void 0) return data;
  throw new Failure("invalid_input", `${config} has a server "${NAME}" that a client cannot read.`);
}
function expand({ reference }, value, env) {
  if (!reference) return value;
  return value.replace(
    reference,
    (whole, name, fallback) => env[name] ?? (typeof fallback === "string" ? fallback : whole)
  );
}
function environmentOf(client, entry, env) {
  const passed = Object.entries(env).filter(
    ([name]) => client.inherits(name) || entry.env_vars?.includes(name)
  );
  const given = Object.entries(entry.env ?? {}).map(
    ([name, value]) => [name, expand(client, String(value), env)]
  );
  return Object.fromEntries(
    [...passed, ...given].flatMap(([name, value]) => value ? [[name, value]] : [])
  );
}
function tokenOf(client, entry, env) {
  if (entry.bearer_token_env_var) return env[entry.bearer_token_env_var];
  const headers = Object.entries({ ...entry.headers, ...entry.http_headers });
  const value = headers.find(([name]) => /^authorization$/i.test(name))?.[1];
  const token = typeof value === "string" ? expand(client, value, env).replace(/^bearer /i, "") : "";
  return /^[!-~]+$/.test(token) && !token.startsWith("$") ? token : void 0;
}

// src/cli/doctor/clients.ts
import { isDeepStrictEqual } from "node:util";

// src/cli/doctor/listed-tools.ts
var NEEDED = ["list_feedback", "get_feedback", "create_change_request"];
var FOR_LINKER = TOOLS.flatMap(
  ([, { audience, name }]) => audience === "linker" ? [name] : []
);
async function listTools(target) {
  const endpoint = endpointOf(target, createFetch());
  const session = createSession(endpoint, DEFAULT_RETRY);
  try {
    const tools = await session.run((ask) => offeredTools(ask, endpoint.quote));
    if (tools.includes("list_feedback")) {
      await session.run((ask) => callTool(ask, endpoint.quote, "list_feedback", { limit: 1 }));
    }
    return tools.filter((tool) => !FOR_LINKER.includes(tool));
  } finally {
    await session.close();
  }
}
async function checkListedTools(name, target) {
  const tools = await listTools(target);
  const problems = optionalToolsIn(process.env).filter((tool) => !tools.includes(tool.name)).map(
    ({ name: tool, scope, variables }) => warning(
      name,
      `${tool} is set up here, but is not listed.`,
      "url" in target ? `Set ${variables.join(", ")} where serve runs, and use a token with the scope ${scope}.` : `Check the values of ${variables.join(", ")}.`
    )
  );
  const missing = NEEDED.filter((tool) => !tools.includes(tool));
  if (missing.length > 0) {
    const detail = `It does not list ${missing.join(", ")}.`;
    const fix = "Check the token's scopes, and that read-only is off.";
    problems.push(
      missing.includes("list_feedback") ? failed(name, new InputError(detail), fix) : warning(name, detail, fix)
    );
  }
  return problems.length > 0 ? problems : [ok(name, `It lists ${counted(tools.length, "tool")}: ${tools.join(", ")}.`)];
}

// src/cli/doctor/confirm.ts
import { createInterface } from "node:readline/promises";
var shown = (words) => redact(
  join(words),
  words.flatMap((word, index) => secretsIn(word, words[index - 1]))
);
function confirmer({ json, runCommands }) {
  return async (path, words) => {
    if (runCommands) return true;
    if (json || !process.stdin.isTTY || !process.stderr.isTTY) return false;
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    const closed = new Promise((resolve) => terminal.once("close", () => resolve("")));
    const asked = terminal.question(
      oneLine(`${path} starts: ${shown(words)}  Run it? [y/N]`) + " "
    );
    const answer = await Promise.race([asked.catch(() => ""), closed]);
    terminal.close();
    return /^y(es)?$/i.test(answer.trim());
  };
}
var IF_TRUSTED = "If you trust this repository's files, run doctor again with --run-commands.";
var notRun = (name, path, words) => warning(name, `Not checked, since ${path} would run a command: ${shown(words)}`, IF_TRUSTED);

// src/cli/doctor/clients.ts
var RUN_INIT = `Run "${NAME} init" again, in this shell.`;
async function checkClients(context) {
  const checks = [];
  for (const client of CLIENTS) {
    const name = `Client ${client.config}`;
    const fix = `Check the server "${NAME}" in ${client.config}, and that its variables are set here.`;
    const found = await attempt(name, fix, () => {
      const entry = readEntry(context.root, client);
      if (!entry) return [];
      return (urlOf(entry) ? checkUrl : checkCommand)({ ...context, name, client, entry });
    });
    checks.push(...found);
  }
  return checks.length > 0 ? checks : [skipped("Clients", `No MCP config here has the server "${NAME}".`)];
}
function otherTracker({ name }) {
  return warning(name, "It names another tracker than the one checked here.", RUN_INIT);
}
async function checkUrl(subject) {
  const { name, client, entry, tracker, runCommands } = subject;
  const url = expand(client, urlOf(entry) ?? "", process.env);
  if (url !== tracker["tracker-url"]) return [otherTracker(subject)];
  const env = runCommands ? process.env : { [TOKEN_VARIABLE]: process.env[TOKEN_VARIABLE] };
  const token = tokenOf(client, entry, env);
  if (token) return checkListedTools(name, { url, token });
  if (tokenOf(client, entry, process.env)) {
    return [
      warning(
        name,
        `Not checked, since it sends another variable than ${TOKEN_VARIABLE}.`,
        IF_TRUSTED
      )
    ];
  }
  throw new InputError(
    `It has no token to send. The one that init writes takes ${TOKEN_VARIABLE}.`
  );
}
async function checkCommand(subject) {
  const { name, client, entry, tracker, confirm } = subject;
  const env = environmentOf(client, entry, process.env);
  const checks = [];
  const own = ownCommand(entry);
  if (own) {
    const given = (setting) => takeFlag(own.flags, `--${setting}`).value ?? env[variableOf(setting)];
    const [url, command2] = [given("tracker-url"), given("tracker-command")];
    if (!url && !command2) {
      return [warning(name, "It serves a local database, which no workflow can reach.", RUN_INIT)];
    }
    const checked = tracker["tracker-url"] ?? tracker["tracker-command"];
    if (checked && checked !== expand(client, url ?? command2 ?? "", process.env))
      checks.push(otherTracker(subject));
    for (const tool of optionalToolsIn(process.env)) {
      const withheld = tool.variables.filter((variable) => !env[variable]);
      const problem = `The client does not pass on ${withheld.join(", ")}, which ${tool.name} reads.`;
      if (withheld.length > 0) checks.push(failed(name, new InputError(problem), RUN_INIT));
    }
    if (checks.some(({ status }) => status === "failed")) return checks;
  }
  const words = wordsOf(entry);
  const shown2 = [...Object.keys(entry.env ?? {}).map((variable) => `${variable}=...`), ...words];
  if (!startsOnlyNamed(subject) && !await confirm(client.config, shown2)) {
    return [...checks, notRun(name, client.config, shown2)];
  }
  const command = join(words.map((word) => expand(client, word, process.env)));
  return [...checks, ...await checkListedTools(name, { command, env })];
}
function startsOnlyNamed({ client, entry, tracker }) {
  const own = ownCommand(entry);
  if (!own) return false;
  const { command, named, others } = trackerFlags(own.flags);
  const { env = {} } = entry;
  return isDeepStrictEqual(own.launcher, findLauncher(process.env.PATH)) && command !== void 0 && command === tracker["tracker-command"] && others.length === 0 && [...named, ...Object.keys(env)].every((variable) => /^\w+$/.test(variable)) && isDeepStrictEqual({ ...env }, client.stdio(Object.keys(env)).env ?? {});
}

// src/cli/doctor/tracker.ts
import { randomUUID } from "node:crypto";
var TRACKER = "Tracker";
async function onMissingRecord(write) {
  const url = pullRequestUrl({ owner: NAME, repo: "doctor", number: 1 });
  let reply;
  try {
    reply = await write({ changeRequestId: randomUUID(), url });
  } catch (error) {
    if (hasCode(error, "not_found")) return "Allowed. Nothing was written.";
    throw error;
  }
  throw reply === void 0 ? new Failure(
    "forbidden",
    "The tracker does not offer complete_change_request, which on-merge needs."
  ) : new Failure(
    "unexpected_response",
    "The tracker accepted a change request that does not exist."
  );
}
var PROBES = [
  [
    "feedback:read",
    async (tracker) => `${counted((await tracker.listFeedback({ limit: 1 })).total, "report")}.`
  ],
  [
    "work-items:read",
    async (tracker) => `${counted((await tracker.listChangeRequests({ limit: 1 })).total, "change request")}.`
  ],
  ["work-items:write", (tracker) => onMissingRecord((link) => tracker.attachPullRequest(link))]
];
var ON_MERGE = [
  "feedback:write",
  (tracker) => onMissingRecord((link) => tracker.completeChangeRequest(link))
];
async function checkTracker(settings) {
  const probes = settings["on-merge"] === "fixed" ? [...PROBES, ON_MERGE] : PROBES;
  return attempt(TRACKER, "Correct the tracker's settings.", async () => {
    if (remoteTarget(settings, process.env)) {
      const fix2 = settings["tracker-url"] ? `Check tracker-url, and set ${TOKEN_VARIABLE} to a current token of that tracker.` : "Run tracker-command by hand, and check that its variables are set here and named in tracker-env.";
      return withTracker(settings, (tracker) => probeRemote(tracker, probes, fix2));
    }
    const { checkDatabase } = await import("./database-LMIWRVDR.js");
    const fix = "Correct the database or app setting, or name a remote tracker.";
    const local = await attempt(TRACKER, fix, () => checkDatabase(TRACKER, settings));
    return [...local, skipped("Scopes", "A local tracker needs no token.")];
  });
}
async function probeRemote(tracker, probes, fix) {
  const scopes = probes.map(([scope]) => scope).join(" ");
  const newToken = `Use a token with that scope. On your own tracker: ${NAME} token create --name NAME --scope ${scopes}`;
  const failures = [];
  const checks = await Promise.all(
    probes.map(async ([scope, run]) => {
      const name = `Scope ${scope}`;
      try {
        return ok(name, await run(tracker));
      } catch (error) {
        failures.push(asFailure(error));
        return failed(name, error, hasCode(error, "forbidden") ? newToken : fix);
      }
    })
  );
  const [first] = failures;
  if (failures.filter(({ message }) => message === first?.message).length === probes.length) {
    return [failed(TRACKER, first, fix), skipped("Scopes", "The tracker must answer first.")];
  }
  return [ok(TRACKER, `Reached ${tracker.description}.`), ...checks];
}

// src/cli/doctor/workflow.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/cli/doctor/action-steps.ts
import { isMap, parseDocument } from "yaml";
var record = (value) => isRecord(value) ? value : {};
var isExpression = (value) => typeof value === "string" && value.includes("${{");
function readActionSteps(root) {
  return findWorkflows(root).flatMap((file) => {
    const nodes = findSteps(file);
    const document = parseDocument(file.text);
    const workflow = record(document.toJS());
    const jobs = document.get("jobs");
    return nodes.map((node) => {
      const pair = isMap(jobs) ? jobs.items.findLast(({ value }) => startOf(value) < startOf(node)) : void 0;
      const job = record(record(workflow.jobs)[String(pair?.key)]);
      const step = record(node.toJS(document));
      const inputs = record(step.with);
      const env = { ...record(workflow.env), ...record(job.env), ...record(step.env) };
      return {
        file,
        uses: step.uses,
        events: eventsOf(file),
        permissions: job.permissions ?? workflow.permissions,
        runsOn: job["runs-on"],
        inputs,
        env,
        written: (name) => inputs[name] ?? env[variableOf(name)] ?? void 0
      };
    });
  });
}
var startOf = (node) => (isMap(node) ? node.range?.[0] : void 0) ?? Infinity;
function settingsOf(step) {
  const given = ACTION_SETTINGS.map((name) => {
    const value = step.written(name);
    return [name, isExpression(value) ? void 0 : value];
  });
  return readSettings(ACTION_SETTINGS, {}, Object.fromEntries(given));
}

// src/cli/doctor/workflow.ts
var WORKFLOW = "Workflow";
async function checkWorkflows(root) {
  const uses = [];
  const fix = `Correct the file, or delete it and run "${NAME} init".`;
  const checks = await attempt(WORKFLOW, fix, () => {
    const steps = readActionSteps(root);
    if (steps.length === 0) return skipped(WORKFLOW, "No workflow here runs the Action.");
    const found = steps.flatMap((step) => {
      const { path } = step.file;
      try {
        const settings = settingsOf(step);
        remoteTarget({ ...settings, "tracker-token": void 0 }, {});
        uses.push({ path, settings });
        return checkStep(step, settings);
      } catch (error) {
        return failed(WORKFLOW, error, `Correct the step's inputs in ${path}.`);
      }
    });
    return [...found, ...compare(uses), ...missingEvents(steps)];
  });
  return { checks, uses };
}
function checkStep(step, settings) {
  const { path } = step.file;
  const fails = (problem, fix) => failed(WORKFLOW, new InputError(`${path} ${problem}`), fix);
  const warns = (problem, fix) => warning(WORKFLOW, `${path} ${problem}`, fix);
  const has = (name) => Boolean(step.written(name));
  const unknown2 = Object.keys(step.inputs).find(
    (name) => !ACTION_SETTINGS.includes(name)
  );
  const unset = settings["tracker-env"].find((name) => !(name in step.env));
  const pullRequest = step.events.pull_request ?? step.events.pull_request_target;
  const types = isRecord(pullRequest) ? [pullRequest.types].flat() : [];
  const needed = settings["on-merge"] === "fixed" ? ["edited", "closed"] : ["edited"];
  const missed = takesPullRequests(step) && needed.find((type) => !types.includes(type));
  const writes = settings.comment && !settings["dry-run"] && (takesPullRequests(step) || "schedule" in step.events);
  const risk = sharedScheduleRisk(step.file);
  const problems = [
    step.uses === PLACEHOLDER_REF && fails(
      "still names a placeholder for the Action.",
      `Run "${NAME} init" again with --action-ref OWNER/REPO@REF.`
    ),
    !has("tracker-url") && !has("tracker-command") && fails("names no tracker.", "Give the step tracker-url or tracker-command."),
    has("tracker-url") && !has("tracker-token") && warns("has tracker-url and no tracker-token.", "Give the step tracker-token, from a secret."),
    has("tracker-token") && !isExpression(step.written("tracker-token")) && fails(
      "has its tracker-token written out.",
      "Revoke that token, and take a new one from a secret."
    ),
    unset && fails(
      `names ${unset} in tracker-env, and does not set it.`,
      "Set it in the step's env, from a secret."
    ),
    writes && !grants(step, "pull-requests", "write") && fails("may not comment on pull requests.", 'Add "pull-requests: write" to its permissions.'),
    ("release" in step.events || has("release")) && !grants(step, "contents", "read") && fails("may not read what a release contains.", 'Add "contents: read" to its permissions.'),
    unknown2 && warns(
      `has the input ${unknown2}, which the Action does not take.`,
      "Correct its name. docs/action.md lists the inputs."
    ),
    missed && warns(
      `does not run when a pull request is ${missed}.`,
      `Add ${missed} to the event's types.`
    ),
    "pull_request_target" in step.events && warns(
      "runs on pull_request_target, which GitHub blocks by default in public repositories.",
      "Use pull_request, unless the repository is private or allows that event."
    ),
    risk && warning(WORKFLOW, risk, `Run "${NAME} init" again with --split-sweep.`)
  ].filter((check) => typeof check === "object");
  return [
    ...problems.length > 0 ? problems : [ok(WORKFLOW, `${path} runs the Action.`)],
    ...checkRunner(step, settings)
  ];
}
var takesPullRequests = ({ events }) => "pull_request" in events || "pull_request_target" in events;
function grants({ permissions }, name, level) {
  const given = isRecord(permissions) ? permissions[name] : permissions ?? "write";
  return typeof given === "string" && (given.startsWith("write") || given.startsWith(level));
}
function checkRunner({ file, runsOn }, { "tracker-url": url }) {
  const hosted = typeof runsOn === "string" && /^(ubuntu|windows|macos)-/.test(runsOn);
  if (!hosted || !url || !isLoopback(new URL(url).hostname)) return [];
  const detail = `${file.path} has a tracker-url on loopback, which GitHub's runners cannot reach.`;
  return [warning("Runner", detail, "Use the tracker's public address, or a self-hosted runner.")];
}
function compare([first, ...others]) {
  const names = ["tracker-url", "tracker-command", ...POLICY_SETTINGS];
  return others.flatMap(({ path, settings }) => {
    const differs = names.filter(
      (name) => name !== "require-link" && !isDeepStrictEqual2(settings[name], first?.settings[name])
    );
    if (!first || differs.length === 0) return [];
    return warning(
      WORKFLOW,
      `${first.path} and ${path} differ in ${differs.join(", ")}.`,
      "Give both steps the same inputs."
    );
  });
}
function missingEvents(steps) {
  const on = (event) => steps.some((step) => event in step.events);
  const releases = on("release") || steps.some((step) => step.written("release"));
  return [
    ...on("schedule") ? [] : [
      skipped(
        "Sweeps",
        "No workflow has a schedule, so a pull request that gets no run stays unlinked."
      )
    ],
    ...releases ? [] : [
      skipped(
        "Releases",
        'No workflow has the release event. With it and "contents: read", each fix gets its version.'
      )
    ]
  ];
}

// src/cli/doctor/repository.ts
async function checkRepositorySetUp(given, options) {
  const root = findRoot(process.cwd()) ?? process.cwd();
  const { checks, uses } = await checkWorkflows(root);
  const confirm = confirmer(options);
  const marksFixed = [given, ...uses.map((use) => use.settings)].some(
    (one) => one["on-merge"] === "fixed"
  );
  let tracker;
  const trackerChecks = await attempt(TRACKER, "Correct the workflow's tracker.", async () => {
    const isGiven = given["tracker-url"] ?? given["tracker-command"] ?? given.database;
    const broken = uses.length === 0 && checks.some(({ status }) => status === "failed");
    if (!isGiven && broken) return skipped(TRACKER, "The workflow must be corrected first.");
    const chosen = isGiven ? given : await fromFiles(root, given, uses, confirm);
    if ("status" in chosen) return chosen;
    tracker = chosen;
    return checkTracker({ ...chosen, "on-merge": marksFixed ? "fixed" : "nothing" });
  });
  const runCommands = options.runCommands ?? false;
  const clients = await checkClients({ root, tracker: tracker ?? {}, confirm, runCommands });
  return [
    ...trackerChecks,
    ...checks,
    ...tracker ? otherTrackers(tracker, uses) : [],
    ...clients
  ];
}
var trackerOf = (settings) => settings["tracker-url"] ?? settings["tracker-command"];
async function fromFiles(root, given, uses, confirm) {
  const use = uses.find(({ settings }) => trackerOf(settings));
  if (use) {
    const { "tracker-url": url, "tracker-command": command, "tracker-env": names } = use.settings;
    if (!command) return { ...given, "tracker-url": url, "allow-http": use.settings["allow-http"] };
    const words = splitCommand(command);
    if (!await confirm(use.path, words)) return notRun(TRACKER, use.path, words);
    return {
      ...given,
      "tracker-command": command,
      "tracker-env": names,
      "tracker-token": void 0
    };
  }
  if (uses[0]) {
    const fix = "Name the tracker with --tracker-url or --tracker-command.";
    return warning(
      TRACKER,
      `Not checked, since ${uses[0].path} does not write its tracker out.`,
      fix
    );
  }
  return { ...given, "tracker-url": clientUrl(root) };
}
function clientUrl(root) {
  for (const client of CLIENTS) {
    try {
      const { data } = httpUrl().safeParse(urlOf(readEntry(root, client) ?? {}));
      if (data) return data;
    } catch {
    }
  }
  return void 0;
}
function otherTrackers(tracker, uses) {
  const other = uses.find(
    ({ settings }) => trackerOf(settings) && trackerOf(settings) !== trackerOf(tracker)
  );
  const fix = "To check that one, give doctor no tracker and no database.";
  return other ? [warning(WORKFLOW, `${other.path} names another tracker than the one checked here.`, fix)] : [];
}

// src/cli/doctor/settings.ts
var NAME2 = "Settings";
function checkSettings(read, names) {
  const checks = [];
  const bad = /* @__PURE__ */ new Set();
  for (const variable of Object.keys(process.env).filter(
    (key) => key.startsWith(VARIABLE_PREFIX)
  )) {
    try {
      readSettings([], { [variable]: process.env[variable] });
    } catch (error) {
      checks.push(failed(NAME2, error, `Unset ${variable}, or correct its name.`));
      Reflect.deleteProperty(process.env, variable);
    }
  }
  for (const name of names) {
    try {
      read([name]);
    } catch (error) {
      const flag = SECRET_SETTINGS.includes(name) ? "" : `--${name} or `;
      checks.push(failed(NAME2, error, `Correct ${flag}${variableOf(name)}.`));
      bad.add(name);
    }
  }
  return { checks: checks.length > 0 ? checks : [ok(NAME2, "Every value is valid.")], bad };
}

// src/backlog/check.ts
function checkBacklog(settings, fetch) {
  const read = backlogApi(settings, fetch);
  const reply = object({ name: string() });
  return read({ what: "the key's user", path: "/users/myself", reply });
}

// src/cli/doctor/tools.ts
function checkBacklogTool() {
  const name = "Backlog";
  const fix = "Set BACKLOG_BASE_URL to your space's address and BACKLOG_API_KEY to a current key of it, or unset both.";
  return attempt(name, fix, async () => {
    const settings = readBacklogSettings(process.env);
    if (!settings) return skipped(name, "BACKLOG_BASE_URL and BACKLOG_API_KEY are not set.");
    const user = await checkBacklog(settings, createFetch());
    return ok(name, `${settings.BACKLOG_BASE_URL} knows the key as ${user.name}'s.`);
  });
}
function checkOpeningTool(read) {
  const [name, tool] = ["Opening PRs", "open-repo-pull-request"];
  const problems = [];
  const tools = optionalTools(read, (problem) => problems.push(problem.replace(/^warning: /, "")));
  const fix = "Correct it, or unset pull-request-repos and developer-connect.";
  const failures = problems.filter((problem) => problem.startsWith(tool));
  if (failures.length > 0)
    return failures.map((problem) => failed(name, new InputError(problem), fix));
  return tools.some((one) => one.name === tool) ? [ok(name, `${tool} is on. Its right to write is tried only by using it.`)] : [skipped(name, "Neither pull-request-repos nor developer-connect is set.")];
}

// src/cli/doctor/run.ts
async function runDoctor(read, names, options) {
  const repository = parseRepository(options.repository ?? "");
  if (options.repository !== void 0 && !repository) {
    throw new InputError("The repository must be OWNER/REPO, such as acme/shop.");
  }
  const settings = checkSettings(read, names);
  async function using(name, needed, check) {
    const bad = needed.find((one) => settings.bad.has(one));
    return bad ? [skipped(name, `${bad} must be corrected first.`)] : check(read(needed));
  }
  const onMerge = settings.bad.has("on-merge") ? "nothing" : read(["on-merge"])["on-merge"];
  const results = await Promise.all([
    using(
      "Tracker",
      TRACKER_SETTINGS,
      (values) => checkRepositorySetUp({ ...values, "on-merge": onMerge }, options)
    ),
    using("GitHub", GITHUB_SETTINGS, (values) => checkGitHub(values, repository)),
    using("GitHub App", ["database", "github-api-url"], checkGitHubApp),
    checkBacklogTool()
  ]);
  report([...settings.checks, ...results.flat(), ...checkOpeningTool(read)], options);
}
function report(checks, options) {
  const count = (status) => checks.filter((check) => check.status === status).length;
  const rows = checks.flatMap(({ status, name, detail, fix }) => [
    [status, name, detail],
    ...fix ? [["", "", `Fix: ${fix}`]] : []
  ]);
  const ok2 = count("failed") === 0;
  print(options, { ok: ok2, checks }, [
    ...table(["RESULT", "CHECK", "DETAIL"], rows, ""),
    "",
    `${counted(count("failed"), "failure")}, ${counted(count("warning"), "warning")}. Nothing was changed.`
  ]);
  if (!ok2) process.exitCode = 1;
}
export {
  runDoctor
};
