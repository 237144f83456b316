import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  backlogSettingsSchema
} from "./chunk-KV7XPOTU.js";
import {
  NAME,
  packageFile
} from "./chunk-5MJIMC5E.js";
import {
  TOKEN_VARIABLE,
  VARIABLE_PREFIX,
  isLoopback,
  variableOf,
  variablesFor
} from "./chunk-PIV2G2II.js";
import {
  isRecord
} from "./chunk-PPBSJ2AL.js";
import {
  array,
  looseObject,
  record,
  string,
  unknown
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/apps/cli/init/repository.ts
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
var LARGEST_FILE = 1024 * 1024;
function fileFailure(path, problem) {
  return new Failure(
    "invalid_input",
    `${path} ${problem}, then run this again. Nothing was written.`
  );
}
function findRoot(folder) {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : findRoot(dirname(folder));
}
function namesIn(root, folder) {
  return isFolder(root, folder) ? readdirSync(join(root, folder)).sort() : [];
}
function isFolder(root, path) {
  return existsSync(join(root, path)) && statSync(join(root, path)).isDirectory();
}
function readTextFile(root, path) {
  const bytes = readBytes(root, path);
  const whole = bytes?.toString() ?? "";
  if (bytes && (whole.includes("\0") || !bytes.equals(Buffer.from(whole)))) {
    throw fileFailure(path, "is not UTF-8 text. Save it as UTF-8");
  }
  const bom = whole.startsWith("\uFEFF") ? "\uFEFF" : "";
  const eol = whole[whole.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
  return { path, text: whole.slice(bom.length), exists: bytes !== void 0, bom, eol };
}
function readBytes(root, path) {
  try {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (stats.isFile() && stats.size <= LARGEST_FILE) return readFileSync(join(root, path));
  } catch (error) {
    throw fileFailure(path, `cannot be read (${messageOf(error)}). Correct that`);
  }
  throw fileFailure(path, "is not a plain file of at most 1 MB. Move it away");
}
function withEol(file, text2) {
  return text2.replace(/\r?\n/g, file.eol);
}
function appended(file, paragraph) {
  const lineEnds = /\n\r?\n$/.test(file.text) ? 0 : file.text.endsWith("\n") ? 1 : 2;
  return file.text + withEol(file, "\n".repeat(file.text ? lineEnds : 0) + paragraph);
}
function changeTo(file, text2) {
  const { path, exists, bom } = file;
  if (exists && text2 === file.text) return { path, action: "unchanged" };
  return { path, action: exists ? "update" : "create", content: bom + text2 };
}

// src/apps/cli/init/own-command.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { delimiter, join as join2, win32 } from "node:path";
import { fileURLToPath } from "node:url";

// src/apps/cli/init/entry.ts
import { isDeepStrictEqual } from "node:util";
var entryFields = looseObject({
  type: string().optional(),
  url: string().optional(),
  httpUrl: string().optional(),
  headers: record(string(), unknown()).optional(),
  http_headers: record(string(), unknown()).optional(),
  env_http_headers: record(string(), unknown()).optional(),
  bearer_token_env_var: string().optional(),
  command: string().optional(),
  args: array(string()).optional(),
  cwd: string().optional(),
  env: record(string(), unknown()).optional(),
  env_vars: array(unknown()).optional()
});
var entrySchema = entryFields.refine(
  ({ url, httpUrl, command }) => new Set([url, httpUrl, command].filter(Boolean)).size <= 1
);
var urlOf = (entry) => entry.httpUrl ?? entry.url;
var wordsOf = ({ command, args = [] }) => command ? [command, ...args] : [];
function variablesOf({ env = {}, env_vars = [] }) {
  return [...Object.keys(env), ...env_vars.filter((name) => typeof name === "string")];
}
function sameData(a, b) {
  return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}
function changedKeys(old, next) {
  return Object.keys({ ...old, ...next }).filter((key) => !sameData(old[key], next[key]));
}

// src/apps/cli/init/own-command.ts
function findLauncher(path = "") {
  const cli = realpathSync(fileURLToPath(packageFile("dist/cli.js")));
  const bin = path.split(delimiter).filter((folder) => !/node_modules[\\/]\.bin/.test(folder)).map((folder) => join2(folder, NAME)).find((file) => existsSync2(file));
  return bin && realpathSync(bin) === cli ? [NAME] : ["node", cli];
}
function isByPath([program, file = "", ...more]) {
  return program === "node" && win32.isAbsolute(file) && more.length === 0;
}
function ownCommand(entry) {
  const words = wordsOf(entry);
  const at = words.indexOf("mcp");
  const program = words[at - 1] ?? "";
  if (!program.includes(NAME) && !/dist[\\/]cli\.js$/.test(program)) return void 0;
  return { launcher: words.slice(0, at), flags: words.slice(at + 1) };
}
function takeFlag(words, flag) {
  const at = words.findIndex((word) => word === flag || word.startsWith(`${flag}=`));
  if (at < 0) return { rest: words };
  const taken = words.slice(at, at + (words[at] === flag ? 2 : 1));
  return {
    value: taken.join("=").slice(flag.length + 1),
    rest: [...words.slice(0, at), ...words.slice(at + taken.length)]
  };
}
function trackerFlags(flags) {
  const command = takeFlag(flags, "--tracker-command");
  const named = takeFlag(command.rest, "--tracker-env");
  return {
    command: command.value,
    named: named.value?.split(",").map((name) => name.trim()) ?? [],
    others: named.rest
  };
}

// src/apps/cli/init/variables.ts
var RESERVED = new RegExp(
  `^((GITHUB_|INPUT_|${VARIABLE_PREFIX}).*|GH_TOKEN|PATH|HOME|NODE_OPTIONS)$`,
  "i"
);
function isPassable(name) {
  return /^[a-z_]\w*$/i.test(name) && !RESERVED.test(name);
}
function namedVariables(variables) {
  return variables.filter((name) => !name.startsWith("OPENTESTER_"));
}
var gitHubTokenVariable = (env) => variablesFor("github-token").find((name) => env[name]) ?? "GITHUB_TOKEN";
function optionalToolsIn(env) {
  const ifSet = (...names) => names.filter((name) => env[name]);
  const when = (first, others) => env[first] ? ifSet(first, ...others) : [];
  const backlog = env.BACKLOG_BASE_URL ? ifSet(...Object.keys(backlogSettingsSchema.shape)) : [];
  const github = when(variableOf("pull-request-repos"), [
    ...variablesFor("github-token"),
    ...variablesFor("github-api-url")
  ]);
  const google = /^(false|0)$/i.test(env[variableOf("developer-connect")] ?? "") ? [] : when(variableOf("developer-connect"), [
    "GOOGLE_APPLICATION_CREDENTIALS",
    "GOOGLE_CLOUD_QUOTA_PROJECT"
  ]);
  return [
    { name: "get_issue_context", scope: "backlog:read", variables: backlog },
    {
      name: "open-repo-pull-request",
      scope: "pull-requests:write",
      variables: [...github, ...google]
    }
  ].filter(({ variables }) => variables.length > 0);
}

// src/apps/cli/init/workflow.ts
import { stringify } from "yaml";
var WORKFLOW_PATH = ".github/workflows/opentester-link.yml";
var SWEEP_PATH = ".github/workflows/opentester-link-sweep.yml";
var CHECK_NAME = "OpenTester link";
var PLACEHOLDER_REF = "YOUR_ORG/opentester-link@YOUR_REF";
var PLACEHOLDER_NOTE = " PLACEHOLDER: name your copy of the Action";
var secret = (name) => `\${{ secrets.${name} }}`;
function text(name, value) {
  if (!value.includes("${{")) return value;
  throw new InputError(`${name} holds "\${{", which GitHub would evaluate. Remove it.`);
}
function trackerStep(tracker) {
  if ("url" in tracker) {
    const inputs = {
      "tracker-url": text("tracker-url", tracker.url),
      "tracker-token": secret(TOKEN_VARIABLE),
      ...tracker.allowHttp && { "allow-http": true }
    };
    return { with: inputs, env: {} };
  }
  const named = namedVariables(tracker.variables).join(",");
  return {
    with: {
      "tracker-command": text("tracker-command", tracker.command),
      ...named && { "tracker-env": named }
    },
    env: Object.fromEntries(tracker.variables.map((name) => [name, secret(name)]))
  };
}
function runAction({ tracker, actionRef, onMerge }, more = {}) {
  const { with: inputs, env } = trackerStep(tracker);
  const settings = {
    with: { ...inputs, ...onMerge === "nothing" && { "on-merge": onMerge }, ...more },
    ...Object.keys(env).length > 0 && { env }
  };
  const uses = actionRef ? stringify(text("action-ref", actionRef), { lineWidth: 0 }).trimEnd() : `${PLACEHOLDER_REF} #${PLACEHOLDER_NOTE}`;
  return `    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: ${uses}
${stringify(settings, { lineWidth: 0 }).replace(/^(?=.)/gm, "        ")}`;
}
var PERMISSIONS = `permissions:
  contents: read
  pull-requests: write`;
var linkWorkflow = (choice) => `name: OpenTester

on:
  pull_request:
    types: [opened, edited, synchronize, reopened, ready_for_review, closed]
  issue_comment:
    types: [created, edited]
  merge_group:
  push:
    branches: [main, master, develop, "release/**"]
  release:
    types: [published, released, deleted]

${PERMISSIONS}

# No cancel-in-progress: a cancelled run can block a merge.
# Other comments get a group of their own, so that they never displace a waiting command.
concurrency:
  group: >-
    opentester-link-\${{ github.event_name }}-\${{ github.event.pull_request.number
    || (startsWith(github.event.comment.body, '/opentester') && github.event.issue.number)
    || github.run_id }}

jobs:
  link:
    # Require the check "${CHECK_NAME}". Other events use another name, so they cannot pass it.
    name: >-
      \${{ (startsWith(github.event_name, 'pull_request') || github.event_name == 'merge_group')
      && '${CHECK_NAME}' || 'OpenTester upkeep' }}
    if: >-
      github.event_name != 'issue_comment'
      || (github.event.issue.pull_request && startsWith(github.event.comment.body, '/opentester'))
${runAction(choice)}`;
var sweepWorkflow = (choice) => `name: OpenTester sweep

# Takes the pull requests, pushes and releases that got no run. It has a file of its own because GitHub
# disables a workflow with a schedule after 60 idle days in a public repository.
on:
  schedule:
    - cron: "23 */6 * * *"
  workflow_dispatch:
    inputs:
      sweep-days:
        description: How many days back to take merged pull requests
        required: false

${PERMISSIONS}

jobs:
  sweep:
${runAction(choice, { "sweep-days": "${{ inputs.sweep-days }}" })}`;

// src/apps/cli/init/merge-entry.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function flagsFor(tracker) {
  if ("url" in tracker)
    return ["--tracker-url", tracker.url, ...tracker.allowHttp ? ["--allow-http"] : []];
  const named = namedVariables(tracker.variables).join(",");
  return ["--tracker-command", tracker.command, ...named ? ["--tracker-env", named] : []];
}
function takesOAuth(url) {
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || isLoopback(hostname);
}
function newEntry(wanted, otherFlags = []) {
  const { client, tracker, launcher, toolVariables } = wanted;
  if ("url" in tracker)
    return { ...client.http(tracker.url), ...!takesOAuth(tracker.url) && client.bearer };
  const [command, ...args] = [...launcher, "mcp", ...flagsFor(tracker), ...otherFlags];
  return { command, args, ...client.stdio([.../* @__PURE__ */ new Set([...tracker.variables, ...toolVariables])]) };
}
function mergeEntry(old, wanted) {
  const { tracker, client, toolVariables } = wanted;
  const own = ownCommand(old);
  const overUrl = takeFlag(own?.flags ?? [], "--tracker-url").value ?? old.env?.[variableOf("tracker-url")];
  if ("url" in tracker && (overUrl ?? urlOf(old)) === tracker.url) {
    if (own) return withVariables(old, client, toolVariables);
    if (Object.keys(old).some((key) => /headers|bearer|auth/i.test(key))) return old;
  }
  if ("command" in tracker && own && !overUrl && !variablesOf(old).includes(TOKEN_VARIABLE)) {
    const { named, others } = trackerFlags(own.flags);
    const launcher = isByPath(own.launcher) ? wanted.launcher : own.launcher;
    const variables = [.../* @__PURE__ */ new Set([...named, ...tracker.variables])];
    const { command, args } = newEntry(
      { ...wanted, launcher, tracker: { ...tracker, variables } },
      others
    );
    return withVariables({ ...old, command, args }, client, [...variables, ...toolVariables]);
  }
  if (!isUnedited(old, client)) return void 0;
  const options = Object.entries(old).filter(([key]) => !Object.hasOwn(entrySchema.shape, key));
  const keepsToken = "url" in tracker && Object.keys(client.bearer).some((key) => old[key]);
  return { ...newEntry(wanted), ...keepsToken && client.bearer, ...Object.fromEntries(options) };
}
function withVariables(entry, client, variables) {
  const missing = [...new Set(variables)].filter((name) => !variablesOf(entry).includes(name));
  const { env, env_vars } = client.stdio(missing);
  return {
    ...entry,
    ...env && { env: { ...entry.env, ...env } },
    ...env_vars && { env_vars: [...entry.env_vars ?? [], ...env_vars] }
  };
}
function isUnedited(entry, client) {
  const own = ownCommand(entry);
  const isBare = own && (own.launcher.join() === NAME || isByPath(own.launcher));
  if (entry.command && !(isBare && trackerFlags(own.flags).others.length === 0)) return false;
  const ours = own ? client.stdio(variablesOf(entry)) : client.bearer;
  const replaceable = ["type", "url", "httpUrl", "command", "args"];
  return Object.keys(entrySchema.shape).every(
    (key) => replaceable.includes(key) || Object.keys(entry[key] ?? {}).length === 0 || isDeepStrictEqual2(entry[key], ours[key])
  );
}

// src/apps/cli/init/agent-config.ts
import { parse as parse2, stringify as stringify2, TomlError } from "smol-toml";

// src/apps/cli/init/json-config.ts
import {
  applyEdits,
  findNodeAtLocation,
  modify,
  parse,
  parseTree,
  visit
} from "jsonc-parser";
var LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
function read({ path, text: text2 }) {
  const errors = [];
  const data = parse(text2, errors, LENIENT);
  if (!errors[0]) return data;
  const line = text2.slice(0, errors[0].offset).split("\n").length;
  throw fileFailure(path, `is not valid JSON at line ${line}. Correct it`);
}
function set(file, path, value) {
  const indent = /^[ \t]+(?=")/m.exec(file.text)?.[0] ?? "  ";
  const insertSpaces = !indent.includes("	");
  const edits = modify(file.text, path, value, {
    formattingOptions: { eol: file.eol, insertSpaces, tabSize: insertSpaces ? indent.length : 4 },
    // Adding at the end would part the last property from its comment, and reformat its line.
    getInsertionIndex: () => 0
  });
  return applyEdits(file.text, edits);
}
function insert(file, path, value) {
  const inside = (text3, parent2) => {
    const tree = parseTree(text3, [], LENIENT);
    const node = tree && findNodeAtLocation(tree, parent2);
    return node && node.offset + 1;
  };
  const parent = path.slice(0, inside(file.text, path.slice(0, -1)) ? -1 : -2);
  const start = inside(file.text, parent) ?? 0;
  const comment = /^[ \t]*(\/\/.*|\/\*.*?\*\/)/.exec(file.text.slice(start))?.[0] ?? "";
  const bare = file.text.slice(0, start) + file.text.slice(start + comment.length);
  const text2 = set({ ...file, text: bare }, path, value);
  const end = inside(text2, parent);
  return text2.slice(0, end) + comment + text2.slice(end);
}
function setDifferences(file, path, old, next) {
  if (old === void 0) return insert(file, path, next);
  if (!isRecord(old) || !isRecord(next)) return set(file, path, next);
  return changedKeys(old, next).reduceRight(
    (text2, key) => setDifferences({ ...file, text: text2 }, [...path, key], old[key], next[key]),
    file.text
  );
}
function countComments(text2) {
  let count = 0;
  visit(text2, { onComment: () => count++ }, LENIENT);
  return count;
}
var jsonFormat = {
  parse: read,
  add(file, path, entry) {
    const text2 = read(file) === void 0 ? appended(file, "{}\n") : file.text;
    return insert({ ...file, text: text2 }, path, entry);
  },
  update(file, path, old, entry) {
    const text2 = setDifferences(file, path, old, entry);
    return countComments(text2) === countComments(file.text) ? text2 : void 0;
  }
};

// src/apps/cli/init/agent-config.ts
var parseToml = (text2) => parse2(text2, { integersAsBigInt: "asNeeded" });
function statement(line) {
  try {
    return parseToml(line);
  } catch {
    return void 0;
  }
}
function commentOf(line) {
  const starts = [...line.matchAll(/[ \t]*#/g)].map(({ index }) => index);
  const start = starts.find((index) => statement(line.slice(0, index)));
  return start === void 0 ? "" : line.slice(start).trimEnd();
}
var assignment = (key, value) => stringify2({ [key]: value }).trim();
var tomlFormat = {
  parse({ path, text: text2 }) {
    try {
      return parseToml(text2);
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      throw fileFailure(path, `is not valid TOML at line ${error.line}. Correct it`);
    }
  },
  add(file, [servers, name], entry) {
    return appended(file, `${stringify2({ [servers]: { [name]: entry } }).trim()}
`);
  },
  update(file, [servers, name], old, entry) {
    const lines = file.text.split(/(?<=\n)/);
    const header = lines.findIndex(
      (line) => sameData(statement(line), { [servers]: { [name]: {} } })
    );
    if (header < 0) return void 0;
    let added = "";
    for (const key of changedKeys(old, entry)) {
      const wanted = key in entry ? assignment(key, entry[key]) : "";
      if (!(key in old)) {
        added += `${wanted}
`;
        continue;
      }
      const at = lines.findIndex(
        (line2, index) => index > header && sameData(statement(line2), { [key]: old[key] })
      );
      const line = lines[at];
      if (line === void 0) return void 0;
      const kept = (wanted + commentOf(line)).trim();
      lines[at] = kept && line.replace(line.trim(), () => kept);
    }
    lines.splice(header + 1, 0, withEol(file, added));
    return lines.join("");
  }
};
var formatOf = ({ path }) => path.endsWith(".toml") ? tomlFormat : jsonFormat;
function readConfig(file, key) {
  const parsed = formatOf(file).parse(file);
  const data = parsed === void 0 ? {} : parsed;
  if (isRecord(data)) {
    const { [key]: servers = {} } = data;
    if (isRecord(servers)) return { data, servers };
  }
  throw fileFailure(
    file.path,
    `must hold an object with the servers by name in "${key}". Correct it`
  );
}
function readsAs(file, expected) {
  try {
    return sameData(formatOf(file).parse(file), expected);
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}
function planAgentConfig(root, wanted) {
  const { config, servers: key } = wanted.client;
  const file = readTextFile(root, config);
  const { data, servers } = readConfig(file, key);
  const old = entrySchema.safeParse(servers[NAME]).data;
  const entry = NAME in servers ? old && mergeEntry(old, wanted) : newEntry(wanted);
  if (!entry) {
    throw fileFailure(
      config,
      `has a server "${NAME}" with settings of your own, which this tracker would replace. Change its tracker by hand, or rename it`
    );
  }
  if (sameData(old, entry)) return changeTo(file, file.text);
  const format = formatOf(file);
  const text2 = old ? format.update(file, [key, NAME], old, entry) : format.add(file, [key, NAME], entry);
  const expected = { ...data, [key]: { ...servers, [NAME]: entry } };
  if (text2 !== void 0 && readsAs({ ...file, text: text2 }, expected)) return changeTo(file, text2);
  throw fileFailure(
    config,
    `is laid out so that "${NAME}" cannot be set in "${key}" without loss. Set it by hand as docs/setup.md shows`
  );
}

// src/apps/cli/init/workflow-file.ts
import { existsSync as existsSync3, readFileSync as readFileSync2 } from "node:fs";
import { join as join3, posix } from "node:path";
import { isMap, parseDocument, visit as visit2 } from "yaml";
function findSteps(file) {
  const document = parseDocument(file.text);
  const [error] = document.errors;
  if (error) {
    throw fileFailure(
      file.path,
      `is not valid YAML at line ${error.linePos?.[0].line ?? 1}. Correct it`
    );
  }
  const steps = [];
  visit2(document, {
    Map(_key, step) {
      const [uses, inputs] = [step.get("uses"), step.get("with")];
      if (typeof uses !== "string" || /\.ya?ml(@|$)/.test(uses)) return;
      const names = (input) => isMap(inputs) && inputs.has(input);
      const takesTracker = names("tracker-command") || names("tracker-url") && names("tracker-token");
      if (uses.includes(`/${NAME}@`) || takesTracker) steps.push(step);
    }
  });
  return steps;
}
function findWorkflows(root) {
  const folder = posix.dirname(WORKFLOW_PATH);
  const mentionsUs = (path) => /opentester-link@|tracker-(url|command):/.test(readFileSync2(join3(root, path), "latin1"));
  return namesIn(root, folder).map((name) => posix.join(folder, name)).filter(
    (path) => /\.ya?ml$/.test(path) && existsSync3(join3(root, path)) && !isFolder(root, path)
  ).filter((path) => path === WORKFLOW_PATH || mentionsUs(path)).map((path) => readTextFile(root, path));
}
function eventsOf({ text: text2 }) {
  const data = parseDocument(text2).toJS();
  const on = isRecord(data) ? data.on : void 0;
  if (isRecord(on)) return on;
  return Object.fromEntries([on ?? []].flat().map((name) => [String(name), null]));
}

export {
  entrySchema,
  urlOf,
  wordsOf,
  variablesOf,
  sameData,
  fileFailure,
  findRoot,
  namesIn,
  isFolder,
  readTextFile,
  withEol,
  appended,
  changeTo,
  findLauncher,
  ownCommand,
  takeFlag,
  trackerFlags,
  isPassable,
  namedVariables,
  gitHubTokenVariable,
  optionalToolsIn,
  flagsFor,
  takesOAuth,
  readConfig,
  planAgentConfig,
  WORKFLOW_PATH,
  SWEEP_PATH,
  CHECK_NAME,
  PLACEHOLDER_REF,
  PLACEHOLDER_NOTE,
  trackerStep,
  linkWorkflow,
  sweepWorkflow,
  findSteps,
  findWorkflows,
  eventsOf
};
