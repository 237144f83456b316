import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CHECK_NAME,
  PLACEHOLDER_NOTE,
  PLACEHOLDER_REF,
  SWEEP_PATH,
  WORKFLOW_PATH,
  appended,
  changeTo,
  entrySchema,
  fileFailure,
  findLauncher,
  findRoot,
  findSteps,
  findWorkflows,
  flagsFor,
  gitHubTokenVariable,
  isFolder,
  isPassable,
  linkWorkflow,
  namedVariables,
  namesIn,
  optionalToolsIn,
  ownCommand,
  planAgentConfig,
  readConfig,
  readTextFile,
  sameData,
  sweepWorkflow,
  takesOAuth,
  trackerFlags,
  trackerStep,
  urlOf,
  variablesOf,
  withEol,
  wordsOf
} from "./chunk-4ELB5GCG.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import "./chunk-KV7XPOTU.js";
import {
  isSecretName,
  join,
  quote,
  secretsIn,
  splitCommand
} from "./chunk-ENNMQPAP.js";
import {
  NAME,
  packageFile
} from "./chunk-5MJIMC5E.js";
import {
  readReferences
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import {
  pullRequestLine
} from "./chunk-QJU52MXM.js";
import {
  CLIENT_NAMES,
  clientOf,
  detectClients
} from "./chunk-2D2NCQHK.js";
import {
  TOKEN_VARIABLE,
  isLoopback
} from "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import "./chunk-PPBSJ2AL.js";
import "./chunk-UL6IYCQG.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  messageOf,
  redact
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/init/choice.ts
import { isDeepStrictEqual } from "node:util";

// src/apps/cli/init/existing.ts
import { basename } from "node:path";
function findExistingTrackers(root) {
  const configs = new Map(
    CLIENT_NAMES.map(clientOf).map(({ config, servers }) => [config, servers])
  );
  return [...configs.set(".vscode/mcp.json", "servers")].flatMap(([config, key]) => {
    try {
      const { servers } = readConfig(readTextFile(root, config), key);
      return Object.entries(servers).flatMap(([name, value]) => {
        const entry = entrySchema.safeParse(value).data;
        const tracker = entry && trackerOf(name, entry);
        return tracker ? [{ config, name, ...tracker, secrets: secretsOf(entry) }] : [];
      });
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}
function trackerOf(name, entry) {
  const variables = variablesOf(entry).filter(isPassable);
  const own = ownCommand(entry);
  if (own && [name, ...own.launcher].some((word) => word.includes(NAME))) {
    const { command = "", named } = trackerFlags(own.flags);
    const unnamed = namedVariables(variables).filter((variable) => !named.includes(variable));
    const passed = variables.filter((variable) => !unnamed.includes(variable));
    return command ? { url: void 0, words: splitCommand(command), variables: passed } : void 0;
  }
  const [url, words] = [urlOf(entry), wordsOf(entry)];
  const names = [name, url ?? "", ...words.filter((word) => !/^([/.~]|\w:)/.test(word))];
  const isTracker = names.some((word) => /open[-_ ]?tester/i.test(word));
  return isTracker && (url ?? words[0]) ? { url, words, variables } : void 0;
}
function secretsOf({ env, headers, http_headers }) {
  return Object.entries({ ...env, ...headers, ...http_headers }).flatMap(
    ([name, value]) => typeof value === "string" && isSecretName(name) ? [value.replace(/^bearer /i, "")] : []
  );
}
var HIDDEN = "***";
var looksSecret = (word) => secretsIn(word).length > 0;
function offer({ config, name, url, words, variables, secrets }) {
  const shownUrl = url?.replace(/[?#].*/s, "").replace(/[^/]+/g, (part) => looksSecret(part) ? HIDDEN : part);
  const flags = shownUrl ? `--tracker-url ${quote(redact(shownUrl, secrets))}` : `--tracker-command ${quote(redact(join(withoutValues(words, variables)), secrets).replaceAll(`'${HIDDEN}'`, HIDDEN))}`;
  const names = !url && variables.length > 0 ? ` --tracker-env ${variables.join(",")}` : "";
  return [
    `${config} has the server "${name}". To use it, run:`,
    `  ${NAME} init ${flags}${names}`,
    ...flags.includes(HIDDEN) ? [
      `Fill in each ${HIDDEN} that is not a secret. Pass a secret as a variable, named in --tracker-env.`
    ] : []
  ];
}
var LAUNCHER = /^(npx|npm|pnpx|pnpm|yarn|bunx|bun|node|deno|uvx|uv|pipx|python3?|docker|podman|cmd)(\.\w+)?$/;
var HARMLESS = /^(--[a-z][a-z-]*|-[a-z]|-it|--|\/c|run|exec|dlx|mcp|stdio|serve|server|start)$/;
var TAKES_NO_SECRET = /^(-y|--yes|-q|--quiet|-i|-it|--rm|-m|--|[^-].*)$/;
function withoutValues(words, variables) {
  let programSeen = false;
  return words.map((word, index) => {
    if (HARMLESS.test(word) || variables.includes(word)) return word;
    const flag = /^--[a-z][a-z-]*=/.exec(word)?.[0];
    if (flag) return flag + HIDDEN;
    const isProgram = !programSeen && TAKES_NO_SECRET.test(words[index - 1] ?? "--");
    if (!isProgram || /^-|[=\s]/.test(word) || looksSecret(word)) return HIDDEN;
    programSeen = !LAUNCHER.test(basename(word));
    return word;
  });
}

// src/apps/cli/init/choice.ts
function chooseTracker(settings, existing, env) {
  const target = remoteTarget({ ...settings, "tracker-token": void 0 }, {});
  if (!target) return void 0;
  const secrets = [
    ...existing.flatMap((tracker) => tracker.secrets),
    ...Object.keys(env).filter(isSecretName).map((name) => env[name])
  ];
  const named = settings["tracker-env"];
  if ("url" in target) {
    if (named.length > 0) throw new InputError("tracker-env goes with tracker-command. Remove it.");
    refuseUnfit("tracker-url", target.url);
    if (/[?#]/.test(target.url) || redact(target.url, secrets) !== target.url) {
      throw new InputError(
        `tracker-url has a query, a fragment or a secret, and would be committed. Remove that part: the token goes in ${TOKEN_VARIABLE}.`
      );
    }
    return { url: target.url, allowHttp: settings["allow-http"] };
  }
  const reserved = named.find((name) => !isPassable(name));
  if (reserved) {
    throw new InputError(
      `tracker-env names ${reserved}, which a workflow cannot take from a secret. Remove it.`
    );
  }
  const words = checkedWords(target.command, secrets);
  const known = existing.filter((tracker) => isDeepStrictEqual(tracker.words, words));
  const variables = named.length > 0 ? named : known.flatMap((tracker) => tracker.variables);
  return { command: target.command, variables: [...new Set(variables)] };
}
function refuseUnfit(name, value) {
  if (/\$[{\w]/.test(value)) {
    throw new InputError(
      `${name} holds a $ reference, which GitHub and each MCP client would read differently. Write its value, unless that is a secret.`
    );
  }
  if (new RegExp("\\p{Cc}", "u").test(value)) throw new InputError(`${name} must be one line of text.`);
  if (value.includes(HIDDEN)) throw new InputError(`${name} still holds ${HIDDEN}. Fill it in.`);
}
function checkedWords(command, secrets) {
  refuseUnfit("tracker-command", command);
  const words = splitCommand(command);
  const at = words.findIndex(
    (word, index) => secretsIn(word, words[index - 1]).length > 0 || redact(word, secrets) !== word
  );
  if (at >= 0) {
    throw new InputError(
      `Word ${at + 1} of tracker-command looks like a secret, and would be committed. Pass it as a variable, named in --tracker-env.`
    );
  }
  return words;
}
function checkActionRef(ref) {
  if (ref === void 0 || /^[\w-]+(\/[\w.-]+)+@\w[\w./+-]*$/.test(ref)) return;
  throw new InputError("--action-ref must be OWNER/REPO@REF, such as acme/opentester-link@v1.");
}

// src/apps/cli/init/next-steps.ts
var variablesNeeded = ({ tracker }) => "url" in tracker ? [TOKEN_VARIABLE] : tracker.variables;
function secretCommands({ tracker, workflows }) {
  const keys = "url" in tracker ? ["tracker-url", "tracker-token"] : tracker.variables;
  const uses = workflows.matchAll(/([\w-]+): +["']?\$\{\{ *secrets\.(\w+)/g);
  const names = [...uses].flatMap(([, key = "", name = ""]) => keys.includes(key) ? [name] : []);
  return [...new Set(names)].map((name) => `gh secret set ${name}`);
}
function nextSteps(plan) {
  const { tracker, workflows } = plan;
  const scopes = [
    "feedback:read work-items:read work-items:write",
    .../^ *on-merge: +["']?nothing/m.test(workflows) ? [] : ["feedback:write"]
  ];
  const agentScopes = plan.tools.map(({ scope }) => ` --scope ${scope}`).join("");
  const byOAuth = "url" in tracker && takesOAuth(tracker.url);
  const written = plan.changes.flatMap(
    ({ path, content }) => content === void 0 ? [] : [path.replace(/(\/skills\/[^/]+)\/.*/, "$1")]
  );
  const when = (condition, ...commands) => condition ? commands : [];
  return [
    {
      text: "Push a copy of this package to GitHub, with its dist/, and name it:",
      commands: when(
        workflows.includes(PLACEHOLDER_REF),
        `${join([NAME, "init", ...flagsFor(tracker)])} --action-ref OWNER/REPO@REF`
      )
    },
    {
      text: "Create a token, on the machine that has the tracker's database:",
      commands: when(
        "url" in tracker,
        `${NAME} token create --name github --scope ${scopes.join(" ")}`
      )
    },
    { text: "Give the workflows their secrets:", commands: secretCommands(plan) },
    {
      text: "url" in tracker ? "Set that token here too, for doctor:" : "Set these variables here, and where your agent starts:",
      commands: variablesNeeded(plan).map((name) => `export ${name}=...`)
    },
    {
      text: "Also set a token that can read pull requests and contents, so that agents see closed and reverted fixes:",
      commands: when("command" in tracker, `export ${plan.gitHubTokenVariable}=...`)
    },
    {
      text: "Check the set-up:",
      // doctor reaches a tracker only when the user names it.
      commands: [join([NAME, "doctor", ...flagsFor(tracker)])]
    },
    {
      text: `Create your agent's own token, and set it as ${TOKEN_VARIABLE} where the agent starts:`,
      commands: when(
        "url" in tracker && !byOAuth,
        `${NAME} token create --name agent --preset agent${agentScopes}`
      )
    },
    {
      text: "Commit the files, and bring them to the default branch:",
      commands: when(
        written.length > 0,
        join(["git", "add", ...new Set(written)]),
        'git commit -m "Set up OpenTester"'
      )
    }
  ].filter(({ commands }) => commands.length > 0).concat(
    byOAuth ? {
      text: "Start your agent, and approve it in the browser. It needs no token.",
      commands: when(plan.clients.includes("codex"), `codex mcp login ${NAME}`)
    } : []
  ).concat({
    text: `To enforce links, add "require-link: true" to the step, and require the check "${CHECK_NAME}".`,
    commands: []
  });
}

// src/apps/cli/init/plan.ts
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename as basename2, dirname, isAbsolute, join as join2, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// src/apps/cli/init/workflow-step.ts
import { isMap, isScalar, Lexer, parseDocument } from "yaml";
var planned = (file, text) => ({
  ...changeTo(file, text),
  text
});
function planWorkflows(root, choice) {
  const changes = findWorkflows(root).flatMap((file) => {
    const steps = findSteps(file);
    if (steps.length === 0) return [];
    const text = steps.reduceRight(
      (current, step) => retargetStep({ ...file, text: current }, step, choice),
      file.text
    );
    return [planned(file, text)];
  });
  if (changes.some(({ path }) => path !== SWEEP_PATH)) return changes;
  const link = create(root, WORKFLOW_PATH, linkWorkflow(choice));
  if (link.action === "keep" || changes.length > 0) return [link, ...changes];
  return [link, create(root, SWEEP_PATH, sweepWorkflow(choice))];
}
function create(root, path, text) {
  const file = readTextFile(root, path);
  if (!file.text.trim()) return planned(file, text);
  const warning = `${path} does not run the Action, and was kept. Rename it and run init again to get the workflow.`;
  return { path, action: "keep", warning, text: "" };
}
var TRACKER_INPUTS = [
  "tracker-url",
  "tracker-token",
  "tracker-command",
  "tracker-env",
  "allow-http"
];
function edit(step, { tracker, actionRef, onMerge }) {
  const { with: inputs, env } = trackerStep(tracker);
  const switches = !step.hasIn(["with", "url" in tracker ? "tracker-url" : "tracker-command"]);
  const put = (section, name, value) => {
    if (!isMap(step.get(section))) step.set(section, step.createNode({}));
    step.setIn([section, name], value);
  };
  for (const name of TRACKER_INPUTS) {
    const [old, wanted] = [step.getIn(["with", name]), inputs[name]];
    if (wanted === void 0) {
      if (switches && old !== void 0) step.deleteIn(["with", name]);
    } else if (typeof old !== "string") {
      put("with", name, wanted);
    } else if (name === "tracker-env") {
      const listed = old.split(/[\s,]+/).filter(Boolean);
      const added = String(wanted).split(",").filter((variable) => !listed.includes(variable));
      if (added.length > 0) put("with", name, [...listed, ...added].join(","));
    } else if (!old.includes("${{") && name !== "tracker-token") {
      put("with", name, wanted);
    }
  }
  for (const [name, value] of Object.entries(env)) {
    if (!step.hasIn(["env", name])) put("env", name, value);
  }
  if (onMerge && onMerge !== (step.getIn(["with", "on-merge"]) ?? "fixed")) {
    put("with", "on-merge", onMerge);
  }
  const uses = step.get("uses", true);
  if (actionRef && isScalar(uses)) {
    uses.value = actionRef;
    if (uses.comment === PLACEHOLDER_NOTE) uses.comment = null;
  }
}
function countComments(text) {
  const tokens = [...new Lexer().lex(text)];
  return tokens.filter((token) => token.startsWith("#") && !token.includes(PLACEHOLDER_NOTE)).length;
}
function retargetStep(file, node, choice) {
  const [start = 0, end = 0] = node.range ?? [];
  const source = file.text.slice(start, end).replace(/(\n[ \t]*(#.*)?\r?)+$/, "").trimEnd();
  const column = start - file.text.lastIndexOf("\n", start) - 1;
  const step = parseDocument(" ".repeat(column) + source.replaceAll("\r\n", "\n"));
  const refusal = fileFailure(
    file.path,
    "runs the Action in a step that cannot be changed without loss. Set its tracker by hand as docs/setup.md shows"
  );
  if (/:\s+\*\w/.test(source)) throw refusal;
  const before = step.toJS();
  edit(step, choice);
  if (sameData(before, step.toJS())) return file.text;
  const depth = /(?:with|env):.*\r?\n( +)/.exec(source)?.[1]?.length ?? 0;
  const written = step.toString({ lineWidth: 0, indent: depth > column ? depth - column : 2 }).trimEnd().replace(/\n(?=.)/g, `
${" ".repeat(column)}`);
  const text = file.text.slice(0, start) + withEol(file, written) + file.text.slice(start + source.length);
  if (parseDocument(text).errors.length > 0 || countComments(text) < countComments(file.text))
    throw refusal;
  return text;
}

// src/apps/cli/init/plan.ts
var FOLDERS = [".github", ".", "docs"];
var TEMPLATE = /^pull_request_template(\.(md|markdown|txt))?$/i;
var LINE = pullRequestLine(
  "<!-- Replace this comment with the change request's ID, or with: none -->"
);
var SAMPLE_ID = "00000000-0000-4000-8000-000000000000";
var LABELLED = /^([^\p{L}\n]*(?:opentester|change[ _-]?request)[^:：\r\n]*[:：]?).*/gimu;
function findTemplates(root) {
  const within = (folder) => namesIn(root, folder).map((name) => posix.join(folder, name));
  return FOLDERS.flatMap(within).filter((path) => TEMPLATE.test(posix.basename(path))).flatMap(
    (path) => isFolder(root, path) ? within(path).filter((name) => /\.(md|markdown|txt)$/i.test(name)) : [path]
  );
}
function takesAnId(text) {
  const filled = text.replace(LABELLED, `$1 ${SAMPLE_ID}`);
  return readReferences(filled).references.includes(SAMPLE_ID);
}
function planTemplates(root) {
  const found = findTemplates(root);
  return (found.length > 0 ? found : [".github/pull_request_template.md"]).map((path) => {
    const file = readTextFile(root, path);
    if (file.text.includes(LINE) || takesAnId(file.text)) return changeTo(file, file.text);
    const atEnd = appended(file, `${LINE}
`);
    return changeTo(file, takesAnId(atEnd) ? atEnd : withEol(file, `${LINE}

`) + file.text);
  });
}
function planInit(request) {
  const { root, tracker, launcher } = request;
  const clients = request.clients.map(clientOf);
  const configs = new Map(clients.map((client) => [client.config, client]));
  const toolVariables = [
    ...request.tools.flatMap(({ variables }) => variables),
    ..."command" in tracker ? [request.gitHubTokenVariable] : []
  ];
  const workflows = planWorkflows(root, request);
  const changes = [
    ...workflows,
    ...[...configs.values()].map(
      (client) => planAgentConfig(root, { client, tracker, launcher, toolVariables })
    ),
    ...[...new Set(clients.map(({ skills }) => skills))].flatMap(
      (folder) => planSkills(root, folder)
    ),
    ...planTemplates(root)
  ];
  return { ...request, changes, workflows: workflows.map(({ text }) => text).join("\n") };
}
function filesUnder(root, path) {
  if (!isFolder(root, path)) return [path];
  return namesIn(root, path).flatMap((name) => filesUnder(root, posix.join(path, name)));
}
function planSkills(root, folder) {
  const source = fileURLToPath(packageFile("skills"));
  return filesUnder(source, ".").map((name) => {
    const file = readTextFile(root, posix.join(folder, name));
    const text = withEol(file, readTextFile(source, name).text);
    if (!file.exists || file.text === text) return changeTo(file, text);
    const warning = `${file.path} differs from this version's, and was kept. Delete it and run init again to get ours.`;
    return { path: file.path, action: "keep", warning };
  });
}
function resolved(path) {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return join2(resolved(dirname(path)), basename2(path));
}
function checkWritable(path) {
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  else checkWritable(dirname(path));
}
function attempt(path, task) {
  try {
    return task();
  } catch (error) {
    throw fileFailure(path, `cannot be written (${messageOf(error)}). Correct that`);
  }
}
function targetOf(root, path) {
  const target = attempt(path, () => resolved(join2(root, path)));
  const fromRoot = relative(fs.realpathSync(root), target);
  if (fromRoot.startsWith(`..${sep}`) || isAbsolute(fromRoot)) {
    throw fileFailure(
      path,
      "leads out of the repository through a symbolic link. Replace the link"
    );
  }
  attempt(path, () => checkWritable(target));
  return target;
}
function writeChanges(root, changes, { dryRun = false }) {
  const writes = changes.flatMap(({ path, content }) => {
    if (content === void 0) return [];
    const target = targetOf(root, path);
    return [{ path, content, target, staged: `${target}.${randomUUID()}.tmp` }];
  });
  if (dryRun) return;
  const made = [];
  try {
    for (const { path, content, target, staged } of writes) {
      attempt(path, () => {
        const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
        made.push(fs.mkdirSync(dirname(target), { recursive: true }) ?? staged);
        fs.writeFileSync(staged, content, { flag: "wx", mode });
        if (mode !== void 0) fs.chmodSync(staged, mode);
      });
    }
  } catch (error) {
    for (const path of made) fs.rmSync(path, { recursive: true, force: true });
    throw error;
  }
  for (const { staged, target } of writes) fs.renameSync(staged, target);
}

// src/apps/cli/init/run.ts
function warningsFor(plan) {
  const { tracker, launcher, existing, workflows, tools } = plan;
  const holds = (pattern) => workflows.search(pattern) >= 0;
  const warnings = [
    ...plan.changes.map(({ warning }) => warning ?? false),
    holds(PLACEHOLDER_REF) && `The workflow names the placeholder ${PLACEHOLDER_REF}, and fails until you run init again with --action-ref OWNER/REPO@REF.`,
    holds(/tracker-(url|command): +["']?\$\{\{/) && "The workflow takes its tracker from an expression, which was kept. Check that it gives this tracker."
  ];
  if ("url" in tracker) {
    warnings.push(
      isLoopback(new URL(tracker.url).hostname) && "tracker-url is on loopback, which GitHub's hosted runners cannot reach. Use the tracker's public address, or a self-hosted runner.",
      ...tools.map(
        ({ name, variables, scope }) => `Over tracker-url, ${name} runs on the tracker. It is listed only if serve has ${variables.join(", ")}, and the agent the scope ${scope}.`
      )
    );
  } else {
    const known = existing.find(({ variables }) => variables.length > 0);
    warnings.push(
      launcher[0] !== NAME && `${NAME} is not on PATH, so a new MCP entry starts it by a path of this machine. Before you share the config, put it on PATH and run init again.`,
      tracker.variables.length === 0 && `tracker-command is given no variables. If it needs credentials, name them all with --tracker-env${known ? `, as ${known.config} does: ${known.variables.join(",")}` : ""}.`
    );
  }
  return warnings.filter((warning) => warning !== false);
}
function init(settings, options, terminal) {
  const { env, cwd, print, warn } = terminal;
  const { actionRef, onMerge, dryRun = false } = options;
  checkActionRef(actionRef);
  const workTree = findRoot(cwd());
  const root = workTree ?? cwd();
  const existing = findExistingTrackers(root);
  const tracker = chooseTracker(settings, existing, env);
  if (!tracker) {
    warn(...existing.flatMap(offer));
    throw new InputError(
      "Choose a tracker: --tracker-url for an MCP endpoint, or --tracker-command for OpenTester's own stdio server. A workflow cannot reach a local database."
    );
  }
  const clients = [...new Set(options.client ?? detectClients(root))];
  const launcher = findLauncher(env.PATH);
  const tools = optionalToolsIn(env);
  const plan = planInit({
    root,
    tracker,
    clients,
    actionRef,
    onMerge,
    launcher,
    existing,
    tools,
    gitHubTokenVariable: gitHubTokenVariable(env)
  });
  writeChanges(root, plan.changes, { dryRun });
  const warnings = warningsFor(plan);
  if (!workTree)
    warnings.unshift(`${root} is not in a Git repository. It was taken as the top of one.`);
  const files = plan.changes.map(({ path, action }) => ({ path, action }));
  const [commands, variables, steps] = [
    secretCommands(plan),
    variablesNeeded(plan),
    nextSteps(plan)
  ];
  print(options, { root, dryRun, clients, files, commands, variables, steps, warnings }, [
    `${dryRun ? "Dry run: nothing is written. Would set" : "Set"} up ${root} for ${clients.join(", ")}.`,
    ...files.map(({ path, action }) => `  ${action.padEnd(9)}  ${path}`),
    "",
    "What is left to do:",
    ...steps.flatMap((step, index) => [
      `  ${index + 1}. ${step.text}`,
      ...step.commands.map((command) => `       ${command}`)
    ])
  ]);
  if (!options.json) warn(...warnings.map((warning) => `warning: ${warning}`));
}
export {
  init
};
