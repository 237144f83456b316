import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  connectAsApp,
  unboundRepositories
} from "./chunk-KXCFH5TG.js";
import {
  table
} from "./chunk-MUHHPFC5.js";
import "./chunk-SVJBATV2.js";
import "./chunk-MKZQBD7Q.js";
import {
  requireGitHubCom
} from "./chunk-RKECKW6J.js";
import {
  withTracker
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import {
  readChangeRequest,
  readReport
} from "./chunk-3KU5OB7O.js";
import "./chunk-LYJK657U.js";
import {
  optionalTools
} from "./chunk-SCDGI7GJ.js";
import "./chunk-G333TIYJ.js";
import "./chunk-EGKMY5XG.js";
import {
  attempt,
  failed,
  ok,
  skipped,
  warning
} from "./chunk-UBOT5HQY.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import {
  callTool,
  createSession,
  endpointOf,
  offeredTools
} from "./chunk-5HTLXUTD.js";
import "./chunk-FRQ2PRGE.js";
import {
  TOOLS,
  isOurs
} from "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-IQLLSMSL.js";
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
  takeFlag,
  trackerFlags,
  urlOf,
  wordsOf
} from "./chunk-4ELB5GCG.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import {
  readBacklogSettings
} from "./chunk-KV7XPOTU.js";
import {
  join,
  secretsIn,
  splitCommand
} from "./chunk-ENNMQPAP.js";
import {
  NAME
} from "./chunk-5MJIMC5E.js";
import "./chunk-QJU52MXM.js";
import {
  ACTION_SETTINGS,
  GITHUB_SETTINGS,
  POLICY_SETTINGS,
  SECRET_SETTINGS,
  TRACKER_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  CLIENT_NAMES,
  clientOf
} from "./chunk-2D2NCQHK.js";
import {
  TOKEN_VARIABLE,
  VARIABLE_PREFIX,
  httpUrl,
  isLoopback,
  readSettings,
  variableOf,
  variablesFor
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  checkBacklog
} from "./chunk-X6ENOU5K.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-ZOHNUGHJ.js";
import {
  isRecord
} from "./chunk-PPBSJ2AL.js";
import {
  tokenApi
} from "./chunk-VMSNUR4U.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import {
  DEFAULT_RETRY
} from "./chunk-XI3PSGCP.js";
import {
  counted,
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import "./chunk-LWP3GOPJ.js";
import {
  parseRepository,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
  array,
  object,
  string,
  unknown
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  asFailure,
  hasCode,
  redact
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/doctor/github.ts
var [APP, BINDINGS] = ["GitHub App", "Bindings"];
function checkGitHubApp(settings, env) {
  const fix = "Take APP_ID, PRIVATE_KEY (or PRIVATE_KEY_PATH) and WEBHOOK_SECRET from one App's settings on GitHub.";
  return attempt(APP, fix, async () => {
    const github = await connectAsApp(env, settings["github-api-url"]);
    if (!github) return skipped(APP, 'APP_ID is not set, and "serve --setup" has saved no App.');
    const { login } = await github.self();
    return [ok(APP, `Signed in as ${login}.`), ...await checkBindings(github, settings.database)];
  });
}
function checkBindings(github, database) {
  const fix = "Check the database setting, and the App's installations on GitHub.";
  return attempt(BINDINGS, fix, async () => {
    const { withExistingStore } = await import("./database-2KFYMJNM.js");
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

// src/apps/cli/doctor/client-entries.ts
var CLIENTS = [
  ...new Map(CLIENT_NAMES.map(clientOf).map((client) => [client.config, client])).values()
];
function readEntry(root, { config, servers }) {
  const value = readConfig(readTextFile(root, config), servers).servers[NAME];
  const { data } = entrySchema.safeParse(value);
  if (data || value === void 0) return data;
  throw new Failure(
    "invalid_input",
    `The server "${NAME}" in ${config} is malformed, or has more than one address or command.`
  );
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

// src/apps/cli/doctor/clients.ts
import { isDeepStrictEqual } from "node:util";

// src/apps/cli/doctor/confirm.ts
import { createInterface } from "node:readline/promises";
var shown = (words) => redact(
  join(words),
  words.flatMap((word, index) => secretsIn(word, words[index - 1]))
);
function confirmer({ json, runCommands }, terminal) {
  return async (path, words) => {
    if (runCommands) return true;
    if (json || !terminal.stdin.isTTY || !terminal.stderr.isTTY) return false;
    const reader = createInterface({ input: terminal.stdin, output: terminal.stderr });
    const closed = new Promise((resolve) => reader.once("close", () => resolve("")));
    const asked = reader.question(oneLine(`${path} starts: ${shown(words)}  Run it? [y/N]`) + " ");
    const answer = await Promise.race([asked.catch(() => ""), closed]);
    reader.close();
    return /^y(es)?$/i.test(answer.trim());
  };
}
var IF_TRUSTED = "If you trust this repository's files, run doctor again with --run-commands.";
var notRun = (name, path, words) => warning(name, `Not checked, since ${path} would run a command: ${shown(words)}`, IF_TRUSTED);

// src/apps/cli/doctor/clients.ts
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
async function checkListedTools({ name, env }, target) {
  const tools = await listTools(target);
  const problems = optionalToolsIn(env).filter((tool) => !tools.includes(tool.name)).map(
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
  const url2 = expand(client, urlOf(entry) ?? "", subject.env);
  if (!tracker["tracker-url"] && !tracker["tracker-command"]) {
    return [skipped(name, "Its URL is called only if you name it with --tracker-url.")];
  }
  if (url2 !== tracker["tracker-url"]) return [otherTracker(subject)];
  if (!Object.keys(entry).some((key) => /headers|bearer/.test(key)))
    return [await checkOAuth(name, url2)];
  const env = runCommands ? subject.env : { [TOKEN_VARIABLE]: subject.env[TOKEN_VARIABLE] };
  const token = tokenOf(client, entry, env);
  if (token) return checkListedTools(subject, { url: url2, token });
  if (tokenOf(client, entry, subject.env)) {
    return [
      warning(
        name,
        `Not checked, since it sends another variable than ${TOKEN_VARIABLE}.`,
        IF_TRUSTED
      )
    ];
  }
  throw new InputError("It has no token to send.");
}
async function checkOAuth(name, url2) {
  const { origin, pathname } = new URL(url2);
  const response = await createFetch()(
    `${origin}/.well-known/oauth-protected-resource${pathname}`,
    {
      signal: AbortSignal.timeout(DEFAULT_RETRY.deadlineMs)
    }
  );
  const metadata = await response.json().catch(() => void 0);
  const resource = isRecord(metadata) ? metadata.resource : void 0;
  if (resource === url2) return ok(name, "It signs in by OAuth, which the tracker offers.");
  const [problem, fix] = typeof resource === "string" ? [
    `knows itself as ${shorten(resource, 200)}`,
    "Use that address, or correct its public-url."
  ] : ["offers no OAuth", "Upgrade it, or give the entry a token as docs/setup.md shows."];
  return failed(name, new InputError(`It has no token, and the tracker ${problem}.`), fix);
}
async function checkCommand(subject) {
  const { name, client, entry, tracker, confirm } = subject;
  const env = environmentOf(client, entry, subject.env);
  const checks = [];
  const own = ownCommand(entry);
  if (own) {
    const given = (setting) => takeFlag(own.flags, `--${setting}`).value ?? env[variableOf(setting)];
    const [url2, command2] = [given("tracker-url"), given("tracker-command")];
    if (!url2 && !command2) {
      return [warning(name, "It serves a local database, which no workflow can reach.", RUN_INIT)];
    }
    const checked = tracker["tracker-url"] ?? tracker["tracker-command"];
    if (checked && checked !== expand(client, url2 ?? command2 ?? "", subject.env))
      checks.push(otherTracker(subject));
    for (const tool of optionalToolsIn(subject.env)) {
      const withheld = tool.variables.filter((variable) => !env[variable]);
      const problem = `The client does not pass on ${withheld.join(", ")}, which ${tool.name} reads.`;
      if (withheld.length > 0) checks.push(failed(name, new InputError(problem), RUN_INIT));
    }
    if (checks.some(({ status }) => status === "failed")) return checks;
    if (command2 && !variablesFor("github-token").some((variable) => /^[^$]/.test(env[variable] ?? ""))) {
      const problem = "It gets no GitHub token, so agents are not offered the reports of closed and reverted fixes.";
      checks.push(
        warning(
          name,
          problem,
          "Set GITHUB_TOKEN here and where the client starts, and run init again."
        )
      );
    }
  }
  const words = wordsOf(entry);
  const shown2 = [...Object.keys(entry.env ?? {}).map((variable) => `${variable}=...`), ...words];
  if (!startsOnlyNamed(subject) && !await confirm(client.config, shown2)) {
    return [...checks, notRun(name, client.config, shown2)];
  }
  const command = join(words.map((word) => expand(client, word, subject.env)));
  return [...checks, ...await checkListedTools(subject, { command, env })];
}
function startsOnlyNamed({ client, entry, tracker, env: { PATH } }) {
  const own = ownCommand(entry);
  if (!own) return false;
  const { command, named, others } = trackerFlags(own.flags);
  const { env = {} } = entry;
  return isDeepStrictEqual(own.launcher, findLauncher(PATH)) && command !== void 0 && command === tracker["tracker-command"] && others.length === 0 && named.every((variable) => tracker["tracker-env"]?.includes(variable)) && Object.keys(env).every((variable) => /^\w+$/.test(variable)) && isDeepStrictEqual({ ...env }, client.stdio(Object.keys(env)).env ?? {});
}

// src/apps/cli/doctor/tracker.ts
import { randomUUID } from "node:crypto";
var TRACKER = "Tracker";
async function onMissingRecord(write) {
  try {
    await write(randomUUID());
  } catch (error) {
    if (hasCode(error, "not_found")) return "Allowed. Nothing was written.";
    throw error;
  }
  throw new Failure("unexpected_response", "The tracker accepted a record that does not exist.");
}
var url = pullRequestUrl({ owner: NAME, repo: "doctor", number: 1 });
var PROBES = [
  [
    "feedback:read",
    async (tracker) => `${counted((await tracker.listFeedback({ limit: 1 })).total, "report")}.`
  ],
  [
    "work-items:read",
    async (tracker) => `${counted((await tracker.listChangeRequests({ limit: 1 })).total, "change request")}.`
  ],
  [
    "work-items:write",
    (tracker) => onMissingRecord((changeRequestId) => tracker.attachPullRequest({ changeRequestId, url }))
  ]
];
async function checkMarking(tracker) {
  const name = "Scope feedback:write";
  if (!await tracker.offers("claim_feedback")) {
    return skipped(name, "This tracker offers no way to mark reports fixed.");
  }
  try {
    if (await tracker.offers("update_feedback")) {
      const mark = (id) => tracker.updateFeedback({ issueIds: [id], status: "fixed" });
      return ok(name, await onMissingRecord(mark));
    }
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
  }
  return warning(
    name,
    "This token links pull requests, but cannot mark their reports fixed.",
    `Give the Action a token that can: ${NAME} token create --name github --preset action`
  );
}
async function checkTracker(settings, env) {
  const marksFixed = settings["on-merge"] === "fixed";
  return attempt(TRACKER, "Correct the tracker's settings.", async () => {
    if (remoteTarget(settings, env)) {
      const fix2 = settings["tracker-url"] ? `Check tracker-url, and set ${TOKEN_VARIABLE} to a current token of that tracker.` : "Run tracker-command by hand, and check that its variables are set here and named in tracker-env.";
      return withTracker(settings, env, (tracker) => probeRemote(tracker, marksFixed, fix2));
    }
    const { checkDatabase } = await import("./database-2KFYMJNM.js");
    const fix = "Correct the database or app setting, or name a remote tracker.";
    const local = await attempt(TRACKER, fix, () => checkDatabase(TRACKER, settings));
    return [...local, skipped("Scopes", "A local tracker needs no token.")];
  });
}
async function probeRemote(tracker, marksFixed, fix) {
  const scopes = PROBES.map(([scope]) => scope).join(" ");
  const newToken = `Use a token with that scope. On your own tracker: ${NAME} token create --name NAME --scope ${scopes}`;
  const failures = [];
  const checks = await Promise.all(
    PROBES.map(async ([scope, run]) => {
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
  if (failures.filter(({ message }) => message === first?.message).length === PROBES.length) {
    return [failed(TRACKER, first, fix), skipped("Scopes", "The tracker must answer first.")];
  }
  if (!await isOurs(tracker)) checks.push(...await checkFields(tracker));
  if (marksFixed) checks.push(await checkMarking(tracker));
  return [ok(TRACKER, `Reached ${tracker.description}.`), ...checks];
}
var REPORT_LOSSES = {
  id: "no report can be offered or claimed",
  kind: "every report counts as a bug",
  title: "a report's first line stands in for it",
  appVersion: "a regression cannot be told from an old report",
  createdAt: "reports are dated when they are first seen",
  updatedAt: "a report that is marked fixed and reopened between two readings is not offered again"
};
var CHANGE_REQUEST_LOSSES = {
  issueIds: "reports are offered although they have a change request",
  title: "no follow-up can be filed",
  instructions: "no follow-up can be filed"
};
async function checkFields(tracker) {
  const reports = await tracker.listFeedback({}).catch(() => void 0);
  const requests = await tracker.listChangeRequests({}).catch(() => void 0);
  return [
    check("Report fields", REPORT_LOSSES, reports?.feedback.map(readReport)),
    check(
      "Change request fields",
      CHANGE_REQUEST_LOSSES,
      requests?.changeRequests.map(readChangeRequest)
    )
  ];
}
function check(name, losses, records = []) {
  if (records.length === 0) return skipped(name, "There is no record to read them from.");
  const has = (field) => records.some((record2) => record2[field] !== void 0);
  const found = `Found ${Object.keys(losses).filter(has).join(", ") || "none"}.`;
  const lost = Object.entries(losses).filter(([field]) => !has(field));
  if (lost.length === 0) return ok(name, found);
  return warning(
    name,
    [found, ...lost.map(([field, loss]) => `Without ${field}, ${loss}.`)].join(" "),
    "Report the names of this tracker's fields to opentester-link's maintainers."
  );
}

// src/apps/cli/doctor/workflow.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/apps/cli/doctor/action-steps.ts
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

// src/apps/cli/doctor/workflow.ts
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
  const missed = takesPullRequests(step) && ["edited", "closed"].find((type) => !types.includes(type));
  const writes = settings.comment && !settings["dry-run"] && (takesPullRequests(step) || "schedule" in step.events);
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
    "schedule" in step.events && takesPullRequests(step) && warns(
      "has a schedule, so after 60 idle days in a public repository GitHub disables it, and pull requests get no check.",
      "Move the schedule to a workflow of its own."
    )
  ].filter((check2) => typeof check2 === "object");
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
function checkRunner({ file, runsOn }, { "tracker-url": url2 }) {
  const hosted = typeof runsOn === "string" && /^(ubuntu|windows|macos)-/.test(runsOn);
  if (!hosted || !url2 || !isLoopback(new URL(url2).hostname)) return [];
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

// src/apps/cli/doctor/repository.ts
async function checkRepositorySetUp(given, options, terminal) {
  const { env, cwd } = terminal;
  const root = findRoot(cwd()) ?? cwd();
  const { checks, uses } = await checkWorkflows(root);
  const confirm = confirmer(options, terminal);
  const onMerge = (uses[0]?.settings ?? given)["on-merge"];
  let tracker;
  const trackerChecks = await attempt(TRACKER, "Correct the workflow's tracker.", async () => {
    const isGiven = given["tracker-url"] ?? given["tracker-command"] ?? given.database;
    const broken = uses.length === 0 && checks.some(({ status }) => status === "failed");
    if (!isGiven && broken) return skipped(TRACKER, "The workflow must be corrected first.");
    const chosen = isGiven ? given : await fromFiles(root, given, uses, confirm);
    if ("status" in chosen) return chosen;
    tracker = chosen;
    return checkTracker({ ...chosen, "on-merge": onMerge }, env);
  });
  const runCommands = options.runCommands ?? false;
  const clients = await checkClients({ root, env, tracker: tracker ?? {}, confirm, runCommands });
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
    const { "tracker-url": url2, "tracker-command": command, "tracker-env": names } = use.settings;
    if (!command) return notCalled(use.path, url2 ?? "");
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
  return clientUrl(root) ?? given;
}
function notCalled(path, url2) {
  const shown2 = redact(url2, []);
  return warning(
    TRACKER,
    `Not checked, since only ${path} names ${shown2}, which would get your token.`,
    `If that is your tracker, run: ${join([NAME, "doctor", "--tracker-url", shown2])}`
  );
}
function clientUrl(root) {
  for (const client of CLIENTS) {
    try {
      const { data } = httpUrl().safeParse(urlOf(readEntry(root, client) ?? {}));
      if (data) return notCalled(client.config, data);
    } catch {
    }
  }
  return void 0;
}
function otherTrackers(tracker, uses) {
  const other = uses.find(
    ({ settings }) => trackerOf(settings) && trackerOf(settings) !== trackerOf(tracker)
  );
  const fix = "To check that one, name it with --tracker-url or --tracker-command.";
  return other ? [warning(WORKFLOW, `${other.path} names another tracker than the one checked here.`, fix)] : [];
}

// src/apps/cli/doctor/run.ts
var NAME2 = "Settings";
function checkSettings(read, names, env) {
  const checks = [];
  const bad = /* @__PURE__ */ new Set();
  for (const variable of Object.keys(env).filter((key) => key.startsWith(VARIABLE_PREFIX))) {
    try {
      readSettings([], { [variable]: env[variable] });
    } catch (error) {
      checks.push(failed(NAME2, error, `Unset ${variable}, or correct its name.`));
      Reflect.deleteProperty(env, variable);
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
function checkBacklogTool(env) {
  const name = "Backlog";
  const fix = "Set BACKLOG_BASE_URL to your space's address and BACKLOG_API_KEY to a current key of it, or unset both.";
  return attempt(name, fix, async () => {
    const settings = readBacklogSettings(env);
    if (!settings) return skipped(name, "BACKLOG_BASE_URL and BACKLOG_API_KEY are not set.");
    const user = await checkBacklog(settings, createFetch());
    return ok(name, `${settings.BACKLOG_BASE_URL} knows the key as ${user.name}'s.`);
  });
}
async function checkOpeningTool(read, env) {
  const [name, tool] = ["Opening PRs", "open-repo-pull-request"];
  const problems = [];
  const tools = await optionalTools(
    read,
    (problem) => problems.push(problem.replace(/^warning: /, "")),
    env
  );
  const fix = "Correct it, or unset pull-request-repos and developer-connect.";
  const failures = problems.filter((problem) => problem.startsWith(tool));
  if (failures.length > 0)
    return failures.map((problem) => failed(name, new InputError(problem), fix));
  return tools.some((one) => one.name === tool) ? [ok(name, `${tool} is on. Its right to write is tried only by using it.`)] : [skipped(name, "Neither pull-request-repos nor developer-connect is set.")];
}
async function runDoctor(read, names, options, terminal) {
  const { env } = terminal;
  const repository = parseRepository(options.repository ?? "");
  if (options.repository !== void 0 && !repository) {
    throw new InputError("The repository must be OWNER/REPO, such as acme/shop.");
  }
  const settings = checkSettings(read, names, env);
  async function using(name, needed, check2) {
    const bad = needed.find((one) => settings.bad.has(one));
    return bad ? [skipped(name, `${bad} must be corrected first.`)] : check2(read(needed));
  }
  const onMerge = settings.bad.has("on-merge") ? "nothing" : read(["on-merge"])["on-merge"];
  const results = await Promise.all([
    using(
      "Tracker",
      TRACKER_SETTINGS,
      (values) => checkRepositorySetUp({ ...values, "on-merge": onMerge }, options, terminal)
    ),
    using("GitHub", GITHUB_SETTINGS, (values) => checkGitHub(values, repository)),
    using("GitHub App", ["database", "github-api-url"], (values) => checkGitHubApp(values, env)),
    checkBacklogTool(env)
  ]);
  report(
    [...settings.checks, ...results.flat(), ...await checkOpeningTool(read, env)],
    options,
    terminal
  );
}
function report(checks, options, { print, setExitCode }) {
  const count = (status) => checks.filter((check2) => check2.status === status).length;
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
  if (!ok2) setExitCode(1);
}
export {
  runDoctor
};
