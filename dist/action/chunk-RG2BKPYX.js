import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InputError,
  array,
  boolean,
  guid,
  int,
  preprocess,
  string
} from "./chunk-ZYWCIOFC.js";

// src/text/escape.ts
var INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
function oneLine(text2) {
  return text2.replace(INVISIBLE, " ");
}
function shorten(text2, length) {
  const points = Array.from(text2.slice(0, 2 * length + 1));
  return points.length > length ? `${points.slice(0, length - 1).join("")}\u2026` : text2;
}
function codeSpan(text2) {
  const line = oneLine(text2).trim() || " ";
  const longestRun = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 ? " " : "";
  return fence + padding + line + padding + fence;
}
function runnerText(text2) {
  return oneLine(text2).replace(/^(\s*):(?=:)/, "$1: ").replaceAll("##[", "## [");
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// src/references/grammar.ts
var name = "(?:change[ _-]?request|\uC218\uC815[ _-]?\uC791\uC5C5|\u4FEE\u6B63[ _-]?\u4F5C\u696D)";
var label = `(?:open[ _-]?tester(?:[ _-]?${name})?|${name})[s\uB4E4]?(?:[ _-]?ids?)?`;
var uuid = "[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}";
var whole = new RegExp(`^${uuid}$`, "i");
var longerToken = new RegExp(`^${uuid}(?![\\da-f]+$)`, "i");
var shortened = /^(?:[\da-f]{8,}|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6,7})(?:-|$)/i;
var mistyped = /^(?=.*\d)[a-z\d]{6,9}(?:-[a-z\d]{3,5}){3}-[a-z\d]{10,14}$/i;
var isId = (token2) => whole.test(token2);
var isBrokenId = (token2) => token2.length <= 40 && !longerToken.test(token2) && (shortened.test(token2) || mistyped.test(token2));
var idInPath = (url) => /^[^?#]*?\/change-requests\/([\w-]{1,64})/i.exec(url)?.[1] ?? "";
var matchesAt = (pattern, text2, offset) => matchAt(pattern, text2, offset) !== void 0;
function matchAt(pattern, text2, offset) {
  pattern.lastIndex = offset;
  return pattern.exec(text2)?.[0];
}

// src/contract/records.ts
var FEEDBACK_KINDS = ["bug", "feedback"];
var FEEDBACK_STATUSES = ["open", "confirmed", "fixed", "closed"];
var STAGES = [
  "waiting",
  "in_review",
  "abandoned",
  "merged",
  "reverted",
  "released",
  "withdrawn"
];
var FOLLOW_UP_KINDS = ["replacement", "beside", "part"];
var BODY_FIELDS = [
  "description",
  "stepsToReproduce",
  "expectedResult",
  "actualResult",
  "appVersion",
  "deviceInfo"
];
var REPORT_FIELDS = [
  "id",
  "kind",
  "status",
  "title",
  ...BODY_FIELDS,
  "createdAt",
  "updatedAt"
];
function pullRequestLine(changeRequestId) {
  return `OpenTester: ${changeRequestId}`;
}

// src/references/reading.ts
var ignoreReasons = {
  code: "in code",
  quoted: "in a quote",
  collapsed: "in a collapsed section",
  struck: "struck through",
  unchecked: "in an unticked task",
  mention: "only mentioned",
  malformed: "incomplete, hidden by angle brackets, or in a link to another ID"
};
var partLine = (id) => pullRequestLine(`part of ${id}`);
var limits = { body: 262144, references: 20 };
var limitExplanations = {
  body: "The body is longer than 262,144 characters, so nothing is linked until it is shortened.",
  references: "The body has more than 20 references, so nothing is linked until it names 20 or fewer."
};

// src/linking/command.ts
var ADDRESSED = /^\uFEFF?(?:\r?\n)* {0,3}\/opentester(?=\s|$)(.*)/i;
var ID = new RegExp(`^(\`?)(${uuid})\\1\\.?$`);
var VERBS = ["link", "continue"];
var commandFor = (id, verb = "link") => `/opentester ${verb} ${id}`;
function parseCommand(comment) {
  const line = ADDRESSED.exec(comment ?? "")?.[1];
  if (line === void 0) return void 0;
  const [first, ...words] = line.toLowerCase().match(/[^\s,、]+/g) ?? [];
  const verb = VERBS.find((known) => known === first);
  const ids = new Set(words.map((word) => ID.exec(word)?.[2] ?? ""));
  const valid = verb && ids.size > 0 && ids.size <= limits.references && !ids.has("");
  return valid ? { verb, ids: [...ids] } : "mistyped";
}

// src/action/runner.ts
import { appendFileSync as appendFileSync2 } from "node:fs";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os3 from "os";
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setOutput(name2, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name2, value));
  }
  process.stdout.write(os3.EOL);
  issueCommand("set-output", { name: name2 }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os3.EOL);
}

// src/linking/outcome.ts
var asText = (value) => typeof value === "string" && value.trim() ? value : void 0;
function resultOf({ id, source }, outcome, record) {
  return {
    id,
    source,
    ...outcome,
    pullRequestUrl: record?.pullRequestUrl ?? null,
    title: asText(record?.title),
    criteria: asText(record?.acceptanceCriteria),
    trackerText: outcome.outcome === "error" ? outcome.failure.trackerText : void 0
  };
}
function linkedAs(named, record, followUp) {
  const continuedAs = record.id === named.id ? void 0 : record.id;
  return { ...resultOf(named, { outcome: "linked" }, record), followUp, continuedAs };
}
var failed = (failure) => ({
  outcome: "error",
  reason: failure.code,
  failure
});
function publicResult({ id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs }) {
  return { id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs };
}
var isLinked = ({ outcome }) => outcome === "linked";
var heldId = ({ id, continuedAs }) => continuedAs ?? id;
var linkedIds = (results) => [...new Set(results.filter(isLinked).map(heldId))];

// src/action/runner.ts
var log = (...lines) => lines.forEach((line) => info(runnerText(line)));
var notice2 = (text2) => notice(runnerText(text2));
var warning2 = (text2) => warning(runnerText(text2));
function conclude({ passed, headline, markdown, results, released = [] }) {
  setOutput("linked", linkedIds(results));
  setOutput("results", results.map(publicResult));
  setOutput("released", released);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync2(summary, `${markdown}
`);
  if (!passed) setFailed(runnerText(headline));
}

// src/contract/pull-request-url.ts
var PULL_REQUEST_URL_FORM = "https://github.com/OWNER/REPO/pull/NUMBER";
var LONGEST_URL = 2048;
var PULL_REQUEST_URL = /^https:\/\/github\.com\/([^/]+\/[^/]+)\/pull\/([1-9]\d*)\/?$/i;
var REPOSITORY = /^(?<owner>[a-z\d][\w-]*)\/(?!\.\.?$)(?<repo>[\w.-]+)$/i;
function parseRepository(name2) {
  const { owner, repo } = REPOSITORY.exec(name2)?.groups ?? {};
  return owner && repo ? { owner, repo } : void 0;
}
function parsePullRequestUrl(url) {
  if (url.length > LONGEST_URL) return void 0;
  const [, name2 = "", digits] = PULL_REQUEST_URL.exec(url) ?? [];
  const repository = parseRepository(name2);
  const number = Number(digits);
  return repository && Number.isSafeInteger(number) ? { ...repository, number } : void 0;
}
function pullRequestUrl({ owner, repo, number }) {
  return `https://github.com/${owner}/${repo}/pull/${number}`.toLowerCase();
}
function samePullRequestUrl(a, b) {
  const [first, second] = [parsePullRequestUrl(a), parsePullRequestUrl(b)];
  return !!first && !!second && pullRequestUrl(first) === pullRequestUrl(second);
}

// src/linking/hints.ts
var ID2 = new RegExp(`(?<![\\da-f])${uuid}(?![\\da-f])`, "gi");
function findTitleIds(title = "", branch = "") {
  const idsIn = (text2) => text2.toLowerCase().match(ID2) ?? [];
  const inTitle = idsIn(title);
  return [.../* @__PURE__ */ new Set([...inTitle, ...idsIn(branch)])].map((id) => ({
    id,
    place: inTitle.includes(id) ? "title" : "branch name"
  }));
}
function speaksOfReverting(...texts) {
  return texts.some((text2) => /revert|reappl/i.test(text2 ?? ""));
}

// src/references/may-hold-id.ts
var screenshot = new RegExp(`https://github\\.com/user-attachments/assets/${uuid}`, "gi");
var markup = "[\\][*_~`$\\\\\\xad\\u02ff-\\u206f\\u3164\\ud800-\\udfff\\ufdff-\\uffff]";
var before = `[\\da-f]{4}|(?:${markup}|[>);]|&#?\\w{1,8})[\\da-f]{0,3}`;
var after = `[\\da-f]{4}|[\\da-f]{0,3}(?:${markup}|[<&])`;
var hyphenOfId = new RegExp(`-(?<=(?:${before})-)(?=${after})|&#(?:0*45|x0*2d)`, "gi");
var openLabel = new RegExp(`${label.replaceAll("[ _-]?", "[\\s*_-]{0,9}")}(?!: none)`, "i");
var afterLabelOrLineStart = /(?<=(?:^|[>|]|\[x\]|&\w{1,9};|tester|requests?|ids?|part[^a-z]{1,9}of)[^a-z]{0,40})/imy;
function mayHoldId(body) {
  if (!body) return false;
  if (body.length > limits.body) return true;
  const hyphens = body.replace(screenshot, "").match(hyphenOfId) ?? [];
  return hyphens.length >= 4 || mayHoldBrokenId(body);
}
function mayHoldBrokenId(body) {
  const start = body.search(openLabel);
  if (start < 0) return false;
  const rest = body.slice(start);
  for (const { 0: token2, index } of rest.matchAll(/[a-z\d][a-z\d-]{5,}/gi)) {
    if (isBrokenId(token2) && matchesAt(afterLabelOrLineStart, rest, index)) return true;
  }
  return false;
}

// src/contract/parse.ts
var MOST_PROBLEMS = 5;
function parseInput(schema, value) {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue2) => describeIssue(issue2, schema));
  throw new InputError([...new Set(problems)].slice(0, MOST_PROBLEMS).join(" "));
}
function describeIssue(issue2, schema) {
  const field = issue2.path.join(".") || "The input";
  if (issue2.code === "unrecognized_keys") {
    const names = issue2.keys.map((key) => `"${[...issue2.path, key].join(".")}"`).join(", ");
    const known = issue2.path.length === 0 && "shape" in schema && Object.keys(schema.shape);
    const advice = known ? `The fields are: ${known.join(", ")}.` : "Remove it.";
    return `Unknown field ${oneLine(shorten(names, 200))}. ${advice}`;
  }
  if (issue2.code === "invalid_type" && issue2.input === void 0) return `${field} is required.`;
  if (issue2.code === "invalid_value") return `${field} must be one of: ${issue2.values.join(", ")}.`;
  if (/^[a-z]/.test(issue2.message)) return `${field} ${issue2.message}.`;
  return issue2.code === "invalid_type" ? `${field} must be of type ${issue2.expected}.` : `${field}: ${issue2.message}.`;
}

// src/contract/fields.ts
var A_UUID = "must be a UUID: 32 hexadecimal digits in groups of 8-4-4-4-12";
var uuid2 = () => guid(A_UUID).toLowerCase();
function integer(min, max) {
  const range = `must be a whole number from ${min} to ${max}`;
  return int(range).min(min, range).max(max, range);
}
function text(max, base = string()) {
  return base.refine((value) => fits(value, max), {
    error: `must be at most ${max} characters; shorten it`,
    params: { longest: max }
  }).refine(
    (value) => value.isWellFormed() && !value.includes("\0"),
    "must not hold NUL or half of a surrogate pair; remove it"
  );
}
var isBlank = (value) => !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u.test(value);
function requiredText(max) {
  const empty = "must not be empty";
  return text(max, string().trim().min(1, empty)).refine((value) => !isBlank(value), empty);
}
function fits(value, max) {
  return value.length <= max || value.length <= 2 * max && Array.from(value).length <= max;
}
function numeric(value) {
  return typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
}

// src/settings/values.ts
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

export {
  oneLine,
  shorten,
  codeSpan,
  counted,
  PULL_REQUEST_URL_FORM,
  parseRepository,
  parsePullRequestUrl,
  pullRequestUrl,
  samePullRequestUrl,
  label,
  uuid,
  isId,
  isBrokenId,
  idInPath,
  matchesAt,
  matchAt,
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  STAGES,
  FOLLOW_UP_KINDS,
  pullRequestLine,
  ignoreReasons,
  partLine,
  limits,
  limitExplanations,
  commandFor,
  parseCommand,
  findTitleIds,
  speaksOfReverting,
  mayHoldId,
  parseInput,
  uuid2,
  integer,
  text,
  requiredText,
  boolean2 as boolean,
  wholeNumber,
  list,
  token,
  httpUrl,
  isLoopback,
  resultOf,
  linkedAs,
  failed,
  isLinked,
  heldId,
  linkedIds,
  log,
  notice2 as notice,
  warning2 as warning,
  conclude
};
