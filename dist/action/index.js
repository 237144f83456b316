import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InputError,
  __toESM,
  _enum,
  asFailure,
  boolean2 as boolean,
  codeSpan,
  findTitleIds,
  httpUrl,
  isLoopback,
  linkedIds,
  list,
  mayHoldId,
  messageOf,
  parseCommand,
  parseInput,
  parseRepository,
  publicResult,
  require_tunnel,
  require_undici,
  runnerText,
  speaksOfReverting,
  strictObject,
  string,
  token,
  wholeNumber
} from "./chunk-3DYUESYV.js";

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
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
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
  process.stdout.write(message + os4.EOL);
}

// src/apps/action/event.ts
import { readFileSync } from "node:fs";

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

// src/apps/action/event.ts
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
      const repository = repositoryOf(env, payload);
      if (action === "deleted" || action === "unpublished") return { kind: "builds", repository };
      if (release2.draft) return { kind: "nothing", why: "The release is not published." };
      return { kind: "release", repository, tag: release2.tag_name };
    }
    case "push":
      return { kind: "push", event: readPayload(env) };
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
      const { issue: issue2, comment } = payload;
      if (!issue2?.pull_request || !parseCommand(comment?.body)) {
        return {
          kind: "nothing",
          why: "The comment is not an /opentester command on a pull request."
        };
      }
      return { kind: "command", ref: { ...repositoryOf(env, payload), number: issue2.number } };
    }
    case "pull_request":
    case "pull_request_target":
      return pullRequestTask(event, env);
    default:
      throw new InputError(
        `This Action cannot run on ${event ? `the event ${event}` : "no event"}. Use pull_request, pull_request_target, issue_comment, merge_group, push, release, schedule or workflow_dispatch, or give the input release.`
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
  } catch (error2) {
    throw new InputError(`Cannot read the event: ${messageOf(error2)}. Check GITHUB_EVENT_PATH.`);
  }
}
function repositoryOf(env, payload = {}) {
  const repository = parseRepository(payload.repository?.full_name ?? env.GITHUB_REPOSITORY ?? "");
  if (repository) return repository;
  throw new InputError("The event names no repository. Set GITHUB_REPOSITORY to OWNER/REPO.");
}

// src/runtime/settings/groups.ts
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

// src/runtime/settings/remote-target.ts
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

// src/apps/action/inputs.ts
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

// src/apps/action/runner.ts
import { appendFileSync as appendFileSync2 } from "node:fs";
function createRunner(toolkit, summaryFile) {
  return {
    log: (...lines) => lines.forEach((line) => toolkit.info(runnerText(line))),
    notice: (text) => toolkit.notice(runnerText(text)),
    warning: (text) => toolkit.warning(runnerText(text)),
    conclude({ passed, headline, markdown, results, released = [] }) {
      toolkit.setOutput("linked", linkedIds(results));
      toolkit.setOutput("results", results.map(publicResult));
      toolkit.setOutput("released", released);
      if (summaryFile) appendFileSync2(summaryFile, `${markdown}
`);
      if (!passed) toolkit.setFailed(runnerText(headline));
    }
  };
}

// src/apps/action/action.ts
async function runAction(env, toolkit) {
  const runner = createRunner(toolkit, env.GITHUB_STEP_SUMMARY);
  runner.conclude(await handleEvent(env, runner).catch(failed));
}
async function handleEvent(env, runner) {
  function nothingToDo(headline) {
    runner.log(headline);
    return { passed: true, headline, markdown: headline, results: [] };
  }
  const task = readTask(env);
  if (task.kind === "nothing") return nothingToDo(task.why);
  const settings = readInputs(env);
  const isPull = task.kind === "pull_request";
  const target = trackerTarget(settings, env, isPull && task.secretless);
  const mayMoveFix = isPull && (task.ended || task.reopened) && !!target;
  if (isPull && task.unrelated && !settings["require-link"] && !mayMoveFix) {
    return nothingToDo("No change request is named.");
  }
  const { runTask } = await import("./run-task-5EZST2VW.js");
  return runTask(task, settings, target, runner);
}
function failed(error2) {
  const { code, message } = asFailure(error2);
  const headline = `${code}: ${message}`;
  const markdown = `**OpenTester:** ${codeSpan(headline)}`;
  return { passed: false, headline, markdown, results: [] };
}

// src/apps/action/main.ts
await runAction(process.env, { info, notice, setFailed, setOutput, warning });
