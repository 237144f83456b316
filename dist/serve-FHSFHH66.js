import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  eachQueue,
  withQueues
} from "./chunk-44REU3BG.js";
import {
  discardKilledImport
} from "./chunk-JFLAO42H.js";
import {
  REGISTERED_PATH,
  SETUP_PATH,
  WEBHOOK_PATH,
  answerDelivery,
  installUrlOf
} from "./chunk-WPRQSFG5.js";
import {
  authenticate,
  authenticateBearer,
  createToken,
  findCaller,
  isLiveAdmin,
  listTokens,
  revokeToken,
  tokenInput,
  tokenState
} from "./chunk-UMFRPCQD.js";
import {
  appTag
} from "./chunk-2WLHVFFM.js";
import "./chunk-5JMC4FSH.js";
import {
  send,
  targetOf
} from "./chunk-FECP7LVE.js";
import {
  listWebhooks,
  webhooksBehind
} from "./chunk-MZMZ5MMH.js";
import {
  createServer,
  trackerTools
} from "./chunk-UO2ZUNX2.js";
import {
  bind,
  excludeBound,
  lookUp,
  parseBindingName,
  unbind
} from "./chunk-UQQPDCM7.js";
import "./chunk-6CKWNIBE.js";
import {
  MOST_LISTED,
  failedJobs,
  retryAllJobs,
  retryJob
} from "./chunk-Y2O4SDCZ.js";
import {
  tryTracker
} from "./chunk-23KNAZTW.js";
import {
  listRecentWork
} from "./chunk-B6QLXRIA.js";
import "./chunk-FHNLH6KT.js";
import {
  sealer
} from "./chunk-AVFEGKPD.js";
import {
  CALL_RETRY
} from "./chunk-Q3BWQXOW.js";
import {
  findCredentials
} from "./chunk-YVGSSX4V.js";
import "./chunk-NFBPOHCD.js";
import {
  belongsTo,
  fallbackOf,
  listBindings
} from "./chunk-Y7WVYYLL.js";
import {
  allInstallations,
  appIdentity
} from "./chunk-DZTZ322Y.js";
import "./chunk-U2SC7VFO.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  listApps,
  updateApp
} from "./chunk-VIFT2U2A.js";
import {
  addReply,
  callerTracker,
  contentDigest,
  feedbackByIds,
  filterInbox,
  findChangeRequest,
  findScreenshot,
  insertScreenshot,
  insertStatusLink,
  isUnresolved,
  openStatusLink,
  rankedReports,
  repliesTo,
  reportsOfKeys,
  screenshotStorage,
  screenshotsOf,
  testerScreenshots,
  updateIndex
} from "./chunk-T4DPLT4R.js";
import {
  notesOn,
  write
} from "./chunk-MP3TOVBO.js";
import {
  attemptsOn,
  currentAttempt,
  duplicateCounts,
  feedbackNotFound,
  findFeedback,
  insertFeedback,
  originalsOf,
  selectDuplicates,
  selectFeedback
} from "./chunk-O2QUDBK6.js";
import {
  BATCH
} from "./chunk-XSJVMT6X.js";
import {
  addHistory,
  historyAfter,
  historyOf,
  lastPosition
} from "./chunk-43OTB5A6.js";
import "./chunk-SDM7GVBK.js";
import "./chunk-ZS2UHZAA.js";
import "./chunk-G4YHOQQE.js";
import {
  hashSecret,
  randomSecret
} from "./chunk-OOGTP34F.js";
import "./chunk-XRBCBQEQ.js";
import "./chunk-2VPO6ZQD.js";
import "./chunk-UM6MDNWV.js";
import "./chunk-IX3F42CE.js";
import {
  isJsonContentType
} from "./chunk-C4FNARLN.js";
import {
  DEFAULT_NEGOTIATED_PROTOCOL_VERSION,
  JSONRPCMessageSchema,
  SUPPORTED_PROTOCOL_VERSIONS,
  isInitializeRequest,
  isJSONRPCErrorResponse,
  isJSONRPCRequest,
  isJSONRPCResultResponse
} from "./chunk-INZGGDWB.js";
import "./chunk-LSHKDWQX.js";
import "./chunk-MI7IXSRV.js";
import "./chunk-7LWWGLW3.js";
import "./chunk-6IRCAWI6.js";
import "./chunk-OLVGACOM.js";
import "./chunk-M4OPGZO3.js";
import {
  ignoreReasons
} from "./chunk-S5HLPU7C.js";
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import "./chunk-JPYEUTPQ.js";
import {
  sqliteFile
} from "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import {
  diskFailures,
  requireWorkingDisk
} from "./chunk-WJT5UJYB.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import "./chunk-D34D2NDT.js";
import "./chunk-RRCX6GIJ.js";
import {
  ALL_OPERATIONS,
  ANSWERS,
  ERROR_CODES,
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  Failure,
  IMAGE_TYPES,
  InputError,
  LARGEST_IMAGE,
  LARGEST_IMAGE_MB,
  LARGEST_OFFSET,
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_REPORTS,
  MOST_SCREENSHOTS,
  NAME,
  REMOTE_SETTINGS,
  SCOPES,
  SCREENSHOT_TYPE,
  ScreenshotRefused,
  TOKEN_VARIABLE,
  TooLarge,
  UNRESOLVED_STATUSES,
  VERSION,
  _enum,
  addFeedbackInput,
  asFailure,
  boolean,
  counted,
  createChangeRequest,
  errorBody,
  hasCode,
  hasScope,
  integer,
  isBlank,
  isLoopback,
  isRecord,
  kind,
  localInputOf,
  messageOf,
  numeric,
  object,
  oneLine,
  packageFile,
  parseInput,
  parsePullRequestUrl,
  preprocess,
  pullRequestLine,
  pullRequestUrl,
  readSettings,
  recordSchemas,
  registry,
  remoteTarget,
  replyInput,
  requireScope,
  requiredText,
  shorten,
  status,
  statusOf,
  statusPath,
  string,
  text,
  toJSONSchema,
  unchecked,
  unlessMissing,
  uuid,
  warn,
  withApp,
  withPreset
} from "./chunk-XC4ZPBWL.js";

// src/cli/serve.ts
import { once as once2 } from "node:events";
import { setFlagsFromString } from "node:v8";
import { getRequestListener as getRequestListener2 } from "@hono/node-server";

// src/github-app/host.ts
import { getRequestListener } from "@hono/node-server";

// src/github-app/recent-work.ts
async function currentWork(jobs, appId) {
  const work = await listRecentWork(jobs.db, appId);
  const queued = /* @__PURE__ */ new Set();
  if (work.some(({ unfinished }) => unfinished)) {
    for (const state of ["waiting", "running"]) {
      for (const { payload: task } of await jobs.queue.list(state, MOST_LISTED)) {
        if (task.kind === "pull-request")
          queued.add(`${task.repository.repositoryId}#${task.number}`);
      }
    }
  }
  return work.map(({ repositoryId, number, unfinished, ...run }) => {
    if (unfinished && queued.has(`${repositoryId}#${number}`)) return { ...run, state: "retrying" };
    return run.state === "retrying" ? { ...run, state: "stopped" } : run;
  });
}

// src/github-app/review-binding.ts
function summaryOf(binding, all) {
  const trackerOf = ({ appId, tracker }) => appId === binding.appId ? tracker ?? "this app" : "another app\u2019s tracker";
  const fallback = fallbackOf(binding, all);
  return {
    repository: binding.repository,
    tracker: trackerOf(binding),
    isExcluded: binding.excluded === 1,
    isSeen: binding.ownerId !== null,
    fallback: fallback && { repository: fallback.repository, tracker: trackerOf(fallback) },
    createdAt: binding.createdAt
  };
}
function targetOf2({ trackerUrl, trackerToken }, allowHttp) {
  const given = { "tracker-url": trackerUrl, "tracker-token": trackerToken };
  return remoteTarget({ ...readSettings(REMOTE_SETTINGS, {}, given), "allow-http": allowHttp }, {});
}
async function reviewBinding(appId, input, allowHttp, parts) {
  const problems = await trackerProblems(input, allowHttp);
  let wanted, found;
  try {
    wanted = parseBindingName(input.repository);
    found = await lookUp(wanted, parts.github);
  } catch (error) {
    const repository = hasCode(error, "invalid_input") ? "Write the repository as OWNER/REPO or OWNER/*, such as acme/shop." : asFailure(error).message;
    return { problems: { repository, ...problems } };
  }
  const notFound = parts.github && found.unknown;
  if (Object.keys(problems).length > 0) return { problems, notFound };
  const { db } = parts.jobs;
  const own = await db.selectFrom("bindings").selectAll().where("appId", "=", appId).execute();
  const earlier = own.find(
    ({ repository, repositoryId }) => repository === wanted.name || repositoryId === found.repositoryId
  );
  if (earlier && holds(earlier, JSON.stringify(targetOf2(input, allowHttp)), parts)) {
    return { problems };
  }
  return { problems, notFound, replaces: earlier && summaryOf(earlier, await listBindings(db)) };
}
function holds(binding, target, { sealer: sealer2 }) {
  const { id, excluded, sealedTarget } = binding;
  try {
    return !excluded && target === (sealedTarget ? sealer2.open(sealedTarget, id) : void 0);
  } catch {
    return false;
  }
}
async function trackerProblems(input, allowHttp) {
  if (input.trackerToken && !input.trackerUrl) {
    return { trackerUrl: "Give the URL of the tracker that the token is for." };
  }
  try {
    const target = targetOf2(input, allowHttp);
    if (target) await tryTracker(target, { fetch: createFetch(), retry: CALL_RETRY });
    return {};
  } catch (error) {
    if (hasCode(error, "unauthorized")) {
      return { trackerToken: "The tracker refused the token. Give a current one." };
    }
    const message = asFailure(error).message.replaceAll("tracker-url", "the tracker URL").replaceAll("tracker-token", "the tracker token").replace(/^the/, "The");
    const isToken = hasCode(error, "forbidden") || message.startsWith("The tracker token");
    return isToken ? { trackerToken: message } : { trackerUrl: message };
  }
}

// src/github-app/status.ts
async function gitHubAppStatus(github, bindings) {
  if (!github) return { state: "not_running" };
  try {
    return await ask(github, bindings);
  } catch (error) {
    const isRefused = hasCode(error, "unauthorized", "not_found");
    return { state: isRefused ? "refused" : "unknown", cause: asFailure(error).message };
  }
}
async function ask(github, bindings) {
  const { slug } = await appIdentity(github.asApp);
  const installations = [];
  for await (const installation of allInstallations(github.asApp)) installations.push(installation);
  const inactive = {};
  for (const binding of bindings) {
    const state = stateOf(installations.filter((owner) => belongsTo(binding, owner)));
    if (state !== "installed") inactive[binding.repository] = state;
  }
  const installUrl = installUrlOf(github.apiUrl, slug);
  return { state: stateOf(installations), name: slug, installUrl, inactive };
}
function stateOf(installations) {
  if (installations.length === 0) return "not_installed";
  return installations.every(({ isSuspended }) => isSuspended) ? "suspended" : "installed";
}

// src/github-app/admin.ts
function createGitHubAppAdmin(jobs, settings, github) {
  const { db } = jobs;
  const secrets = sealer(settings["encryption-key"]);
  const parts = () => ({ jobs, sealer: secrets, github: github() });
  async function visibleTo(appId) {
    const bindings = await listBindings(db, appId);
    return (task) => {
      if (task.kind === "survey") return bindings.length > 0;
      if (task.kind === "installation") return bindings.some((one) => belongsTo(one, task));
      return task.appId === appId;
    };
  }
  return {
    get running() {
      return github() !== void 0;
    },
    status: async (appId) => gitHubAppStatus(github(), await listBindings(db, appId)),
    async bindings(appId) {
      const [own, all] = await Promise.all([listBindings(db, appId), listBindings(db)]);
      return own.map((binding) => summaryOf(binding, all));
    },
    review: (appId, input) => reviewBinding(appId, input, settings["allow-http"], parts()),
    async bind(appId, input) {
      const target = targetOf2(input, settings["allow-http"]);
      const request = { appId, repository: input.repository, target, confined: true };
      return summaryOf((await bind(request, parts())).binding, await listBindings(db));
    },
    async unbind(appId, repository) {
      await unbind(jobs, repository, appId);
    },
    exclude: (appId, repository) => excludeBound(jobs, repository, appId),
    sealToken: (token, session) => secrets.seal(token, session),
    openToken: (sealed, session) => secrets.open(sealed, session),
    recentWork: (appId) => currentWork(jobs, appId),
    failedJobs: async (appId) => failedJobs(jobs, await visibleTo(appId)),
    retryJob: async (appId, jobId) => retryJob([jobs], jobId, await visibleTo(appId)),
    retryAllJobs: async (appId) => (await retryAllJobs([jobs], await visibleTo(appId))).length
  };
}

// src/github-app/host.ts
function hostGitHubApp(jobs, settings, { log, metrics, readBody }) {
  const apiUrl = settings["github-api-url"];
  const receiver = { app: void 0, readBody, log };
  let github;
  async function start(credentials) {
    const { createProbot } = await import("./github-4SNXQULU.js");
    const { startGitHubApp } = await import("./start-HNMIZZTU.js");
    const created = await createProbot(credentials, apiUrl);
    await created.load(async (loaded) => {
      github = await startGitHubApp(loaded, jobs, settings, log);
    });
    receiver.app = { webhooks: created.webhooks, secret: credentials.secret };
  }
  const routes = /* @__PURE__ */ new Map();
  routes.set(WEBHOOK_PATH, async (request, response2) => {
    metrics.countDelivery(await answerDelivery(receiver, request, response2));
  });
  return {
    start,
    /** By path. */
    routes,
    admin: createGitHubAppAdmin(jobs, settings, () => github),
    /** Opens the manifest flow, and gives its link. */
    async offerSetup(app, publicUrl) {
      const { createSetup } = await import("./routes-CRPD5COL.js");
      const setup = createSetup({ db: jobs.db, app, apiUrl, publicUrl, start });
      const route = getRequestListener(setup.routes.fetch);
      routes.set(SETUP_PATH, route).set(REGISTERED_PATH, route);
      return setup.link;
    }
  };
}

// src/jobs/keep-indexed.ts
import { setTimeout as sleep } from "node:timers/promises";
var PAUSE_MS = 3e3;
async function keepIndexed(db, log, task) {
  const stop = new AbortController();
  const indexing = indexUntil(db, log, stop.signal);
  try {
    return await task();
  } finally {
    stop.abort();
    await indexing;
  }
}
async function indexUntil(db, log, signal) {
  let isFailing = false;
  while (await sleep(PAUSE_MS, true, { signal }).catch(() => false)) {
    try {
      await updateIndex(db, signal);
      isFailing = false;
    } catch (error) {
      if (!isFailing)
        log.warn(`Cannot update the search index, and will retry: ${messageOf(error)}`);
      isFailing = true;
    }
  }
}

// src/jobs/metrics.ts
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
function createMetrics(db, queues, operatorAppId) {
  const server = jobMetrics(queues);
  collectDefaultMetrics({ register: server.registry });
  const deliveries = new Counter({
    name: "opentester_link_deliveries_total",
    help: "Webhook deliveries, by the status of our answer",
    labelNames: ["status"],
    registers: [server.registry]
  });
  const droppedLines = new Counter({
    name: "opentester_link_log_lines_dropped_total",
    help: "Lines of the log that stdout did not take",
    registers: [server.registry]
  });
  new Counter({
    name: "opentester_link_disk_failures_total",
    help: "Statements that the database refused because its disk is full, read-only or failing",
    registers: [server.registry],
    collect() {
      this.reset();
      this.inc(diskFailures());
    }
  });
  const apps = /* @__PURE__ */ new Map([[operatorAppId, server]]);
  function ofApp(appId) {
    const metrics = apps.get(appId) ?? jobMetrics(queues, appTag(appId));
    apps.set(appId, metrics);
    return metrics;
  }
  for (const { events } of queues) {
    events.on("ran", ({ kind: kind2, appId = operatorAppId }, result, seconds) => {
      for (const { runs } of /* @__PURE__ */ new Set([server, ofApp(appId)]))
        runs.observe({ kind: kind2, result }, seconds);
    });
  }
  async function scrape(request) {
    const { token, app } = await authenticateBearer(db, request.headers.get("authorization"));
    requireScope(token.scopes, "admin");
    const { registry: registry2 } = ofApp(app.id);
    const headers = { "content-type": registry2.contentType, "cache-control": "no-store" };
    return new Response(await registry2.metrics(), { headers });
  }
  return {
    /** For more metrics of the whole server. */
    registry: server.registry,
    countDelivery: (status2) => deliveries.inc({ status: status2 }),
    countDroppedLine: () => droppedLines.inc(),
    answer: (request) => scrape(request).catch((error) => {
      const status2 = statusOf(asFailure(error));
      const headers = status2 === 401 ? { "www-authenticate": "Bearer" } : void 0;
      return Response.json(errorBody(error), { status: status2, headers });
    })
  };
}
function jobMetrics(queues, tag) {
  const registry2 = new Registry();
  const runs = new Histogram({
    name: "opentester_link_job_run_seconds",
    help: "Runs of jobs, by kind and by result: done, retry, deferred or failed",
    labelNames: ["kind", "result"],
    buckets: [0.1, 0.5, 2, 10, 60],
    registers: [registry2]
  });
  new Gauge({
    name: "opentester_link_jobs",
    help: "Jobs in the queues that all instances share, by state",
    labelNames: ["state"],
    registers: [registry2],
    async collect() {
      const counts = await Promise.all(queues.map(({ queue }) => queue.counts(tag)));
      this.reset();
      for (const [state, count] of counts.flatMap((one) => Object.entries(one)))
        this.inc({ state }, count);
    }
  });
  return { registry: registry2, runs };
}

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/requestBody.js
var DEFAULT_MAX_REQUEST_BODY_SIZE = 4 * 1024 * 1024;
var MAX_BATCH_SIZE = 100;
function requestBodyTooLargeMessage(maxBytes) {
  return `Payload Too Large: Request body must not exceed ${maxBytes} bytes`;
}
function resolveMaxRequestBodySize(value) {
  if (value === void 0) {
    return DEFAULT_MAX_REQUEST_BODY_SIZE;
  }
  if (typeof value !== "number" || !Number.isFinite(value) || value <= 0) {
    throw new RangeError(`maxRequestBodySize must be a positive number of bytes, got ${String(value)}`);
  }
  return value;
}
async function readRequestBody(request, maxBytes = DEFAULT_MAX_REQUEST_BODY_SIZE) {
  if (Number(request.headers.get("content-length")) > maxBytes) {
    return { tooLarge: true };
  }
  if (request.body === null) {
    return { tooLarge: false, text: "" };
  }
  const reader = request.body.getReader();
  const decoder = new TextDecoder();
  let received = 0;
  let text2 = "";
  try {
    for (; ; ) {
      const { done, value } = await reader.read();
      if (done) {
        break;
      }
      received += value.byteLength;
      if (received > maxBytes) {
        return { tooLarge: true };
      }
      text2 += decoder.decode(value, { stream: true });
    }
  } finally {
    reader.releaseLock();
  }
  return { tooLarge: false, text: text2 + decoder.decode() };
}

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/sessionEventStore.js
var STANDALONE_STREAM_ID = "_GET_stream";
var STORED_STANDALONE_NAME = "000000000000";
async function streamIdPrefix(sessionId) {
  if (!crypto.subtle)
    return crypto.randomUUID().slice(0, 24);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(sessionId));
  const hex = Array.from(new Uint8Array(digest, 0, 9), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-8${hex.slice(15)}-`;
}
function toTransportId(storedId, prefix) {
  if (prefix !== void 0 && !storedId?.startsWith(prefix))
    return void 0;
  return storedId?.endsWith(`-${STORED_STANDALONE_NAME}`) ? STANDALONE_STREAM_ID : storedId?.slice(prefix?.length);
}
function sessionEventStore(store, getSessionId) {
  let cached;
  const getPrefix = () => {
    const sessionId = getSessionId();
    if (sessionId === void 0)
      return void 0;
    if (cached?.sessionId !== sessionId)
      cached = { sessionId, prefix: streamIdPrefix(sessionId) };
    return cached.prefix;
  };
  return {
    ready: getPrefix,
    newStreamId: () => getSessionId() === void 0 ? crypto.randomUUID() : crypto.randomUUID().slice(-12),
    async storeEvent(streamId, message) {
      const prefix = getPrefix();
      if (prefix === void 0)
        return store.storeEvent(streamId, message);
      return store.storeEvent(await prefix + (streamId === STANDALONE_STREAM_ID ? STORED_STANDALONE_NAME : streamId), message);
    },
    get getStreamIdForEventId() {
      if (!store.getStreamIdForEventId)
        return;
      return async (eventId) => toTransportId(await store.getStreamIdForEventId?.(eventId), await getPrefix());
    },
    async replayEventsAfter(lastEventId, { send: send2 }) {
      const prefix = await getPrefix();
      let replayed = false;
      let detached = false;
      const storedId = await store.replayEventsAfter(lastEventId, {
        send: (eventId, message) => {
          if (detached)
            return Promise.resolve();
          replayed = true;
          return send2(eventId, message);
        }
      });
      const streamId = toTransportId(storedId, prefix);
      detached = streamId === void 0;
      if (!detached || replayed)
        return streamId;
      return storedId === STANDALONE_STREAM_ID ? storedId : "";
    }
  };
}

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/sseKeepAlive.js
var DEFAULT_SSE_KEEP_ALIVE_MS = 15e3;
var MAX_TIMER_DELAY_MS = 2 ** 31 - 1;
function armSseKeepAlive(intervalMs, onTick) {
  if (!Number.isFinite(intervalMs) || intervalMs < 1) {
    return void 0;
  }
  const timer = setInterval(onTick, Math.min(intervalMs, MAX_TIMER_DELAY_MS));
  timer.unref?.();
  return timer;
}

// node_modules/@modelcontextprotocol/sdk/dist/esm/server/webStandardStreamableHttp.js
var WebStandardStreamableHTTPServerTransport = class {
  constructor(options = {}) {
    this._started = false;
    this._hasHandledRequest = false;
    this._streamMapping = /* @__PURE__ */ new Map();
    this._requestToStreamMapping = /* @__PURE__ */ new Map();
    this._resumableStreams = /* @__PURE__ */ new Set();
    this._requestResponseMap = /* @__PURE__ */ new Map();
    this._initialized = false;
    this._enableJsonResponse = false;
    this._standaloneSseStreamId = STANDALONE_STREAM_ID;
    this._closed = false;
    this.sessionIdGenerator = options.sessionIdGenerator;
    this._enableJsonResponse = options.enableJsonResponse ?? false;
    this._eventStore = options.eventStore ? sessionEventStore(options.eventStore, () => this.sessionId) : void 0;
    this._onsessioninitialized = options.onsessioninitialized;
    this._onsessionclosed = options.onsessionclosed;
    this._allowedHosts = options.allowedHosts;
    this._allowedOrigins = options.allowedOrigins;
    this._enableDnsRebindingProtection = options.enableDnsRebindingProtection ?? false;
    this._retryInterval = options.retryInterval;
    this._keepAliveMs = options.keepAliveMs ?? DEFAULT_SSE_KEEP_ALIVE_MS;
    this._maxRequestBodySize = resolveMaxRequestBodySize(options.maxRequestBodySize);
  }
  /**
   * Arms a keep-alive interval for an SSE stream that periodically writes an SSE
   * comment frame so intermediaries and idle timeouts don't kill the connection.
   * The returned timer is owned by the stream it was armed for: the stream's
   * cancel/cleanup callbacks must clear it. The interval clears itself if a
   * write fails (stream already closed/cancelled).
   */
  startKeepAlive(controller, encoder) {
    if (this._closed)
      return void 0;
    const timer = armSseKeepAlive(this._keepAliveMs, () => {
      try {
        controller.enqueue(encoder.encode(": keepalive\n\n"));
      } catch {
        if (timer !== void 0)
          clearInterval(timer);
      }
    });
    return timer;
  }
  /**
   * Starts the transport. This is required by the Transport interface but is a no-op
   * for the Streamable HTTP transport as connections are managed per-request.
   */
  async start() {
    if (this._started) {
      throw new Error("Transport already started");
    }
    this._started = true;
  }
  /**
   * Helper to create a JSON error response
   */
  createJsonErrorResponse(status2, code, message, options) {
    const error = { code, message };
    if (options?.data !== void 0) {
      error.data = options.data;
    }
    return new Response(JSON.stringify({
      jsonrpc: "2.0",
      error,
      id: null
    }), {
      status: status2,
      headers: {
        "Content-Type": "application/json",
        ...options?.headers
      }
    });
  }
  /**
   * Validates request headers for DNS rebinding protection.
   * @returns Error response if validation fails, undefined if validation passes.
   */
  validateRequestHeaders(req) {
    if (!this._enableDnsRebindingProtection) {
      return void 0;
    }
    if (this._allowedHosts && this._allowedHosts.length > 0) {
      const hostHeader = req.headers.get("host");
      if (!hostHeader || !this._allowedHosts.includes(hostHeader)) {
        const error = `Invalid Host header: ${hostHeader}`;
        this.onerror?.(new Error(error));
        return this.createJsonErrorResponse(403, -32e3, error);
      }
    }
    if (this._allowedOrigins && this._allowedOrigins.length > 0) {
      const originHeader = req.headers.get("origin");
      if (originHeader && !this._allowedOrigins.includes(originHeader)) {
        const error = `Invalid Origin header: ${originHeader}`;
        this.onerror?.(new Error(error));
        return this.createJsonErrorResponse(403, -32e3, error);
      }
    }
    return void 0;
  }
  /**
   * Handles an incoming HTTP request, whether GET, POST, or DELETE
   * Returns a Response object (Web Standard)
   */
  async handleRequest(req, options) {
    if (this._closed) {
      return this.createJsonErrorResponse(404, -32001, "Session not found");
    }
    if (!this.sessionIdGenerator && this._hasHandledRequest) {
      throw new Error("Stateless transport cannot be reused across requests. Create a new transport per request.");
    }
    this._hasHandledRequest = true;
    const validationError = this.validateRequestHeaders(req);
    if (validationError) {
      return validationError;
    }
    switch (req.method) {
      case "POST":
        return this.handlePostRequest(req, options);
      case "GET":
        return this.handleGetRequest(req);
      case "DELETE":
        return this.handleDeleteRequest(req);
      default:
        return this.handleUnsupportedRequest();
    }
  }
  /**
   * Writes a priming event to establish resumption capability.
   * Only sends if eventStore is configured (opt-in for resumability) and
   * the client's protocol version supports empty SSE data (>= 2025-11-25).
   */
  async writePrimingEvent(controller, encoder, streamId, protocolVersion) {
    if (!this._eventStore) {
      return;
    }
    if (protocolVersion < "2025-11-25") {
      return;
    }
    const primingEventId = await this._eventStore.storeEvent(streamId, {});
    let primingEvent = `id: ${primingEventId}
data: 

`;
    if (this._retryInterval !== void 0) {
      primingEvent = `id: ${primingEventId}
retry: ${this._retryInterval}
data: 

`;
    }
    controller.enqueue(encoder.encode(primingEvent));
    this._resumableStreams.add(streamId);
  }
  /**
   * Handles GET requests for SSE stream
   */
  async handleGetRequest(req) {
    const acceptHeader = req.headers.get("accept");
    if (!acceptHeader?.includes("text/event-stream")) {
      this.onerror?.(new Error("Not Acceptable: Client must accept text/event-stream"));
      return this.createJsonErrorResponse(406, -32e3, "Not Acceptable: Client must accept text/event-stream");
    }
    const sessionError = this.validateSession(req);
    if (sessionError) {
      return sessionError;
    }
    const protocolError = this.validateProtocolVersion(req);
    if (protocolError) {
      return protocolError;
    }
    if (this._eventStore) {
      const lastEventId = req.headers.get("last-event-id");
      if (lastEventId) {
        return this.replayEvents(lastEventId);
      }
    }
    if (this._streamMapping.get(this._standaloneSseStreamId) !== void 0) {
      this.onerror?.(new Error("Conflict: Only one SSE stream is allowed per session"));
      return this.createJsonErrorResponse(409, -32e3, "Conflict: Only one SSE stream is allowed per session");
    }
    const encoder = new TextEncoder();
    let streamController;
    let keepAliveTimer = void 0;
    const readable = new ReadableStream({
      start: (controller) => {
        streamController = controller;
      },
      cancel: () => {
        if (keepAliveTimer !== void 0) {
          clearInterval(keepAliveTimer);
        }
        if (this._streamMapping.get(this._standaloneSseStreamId)?.controller === streamController) {
          this._streamMapping.delete(this._standaloneSseStreamId);
        }
      }
    });
    const headers = {
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-cache, no-transform",
      Connection: "keep-alive",
      "X-Accel-Buffering": "no"
    };
    if (this.sessionId !== void 0) {
      headers["mcp-session-id"] = this.sessionId;
    }
    this._streamMapping.set(this._standaloneSseStreamId, {
      controller: streamController,
      encoder,
      cleanup: () => {
        if (keepAliveTimer !== void 0) {
          clearInterval(keepAliveTimer);
        }
        this._streamMapping.delete(this._standaloneSseStreamId);
        try {
          streamController.close();
        } catch {
        }
      }
    });
    keepAliveTimer = this.startKeepAlive(streamController, encoder);
    return new Response(readable, { headers });
  }
  /**
   * Replays events that would have been sent after the specified event ID
   * Only used when resumability is enabled
   */
  async replayEvents(lastEventId) {
    if (!this._eventStore) {
      this.onerror?.(new Error("Event store not configured"));
      return this.createJsonErrorResponse(400, -32e3, "Event store not configured");
    }
    try {
      let streamId;
      if (this._eventStore.getStreamIdForEventId) {
        streamId = await this._eventStore.getStreamIdForEventId(lastEventId);
        if (!streamId) {
          this.onerror?.(new Error("Invalid event ID format"));
          return this.createJsonErrorResponse(400, -32e3, "Invalid event ID format");
        }
        if (this._streamMapping.get(streamId) !== void 0) {
          this.onerror?.(new Error("Conflict: Stream already has an active connection"));
          return this.createJsonErrorResponse(409, -32e3, "Conflict: Stream already has an active connection");
        }
      }
      const headers = {
        "Content-Type": "text/event-stream",
        "Cache-Control": "no-cache, no-transform",
        Connection: "keep-alive",
        "X-Accel-Buffering": "no"
      };
      if (this.sessionId !== void 0) {
        headers["mcp-session-id"] = this.sessionId;
      }
      const encoder = new TextEncoder();
      let streamController;
      let keepAliveTimer = void 0;
      let replayedStreamId = void 0;
      let cancelled = false;
      const readable = new ReadableStream({
        start: (controller) => {
          streamController = controller;
        },
        cancel: () => {
          cancelled = true;
          if (keepAliveTimer !== void 0) {
            clearInterval(keepAliveTimer);
          }
          if (replayedStreamId !== void 0 && this._streamMapping.get(replayedStreamId)?.controller === streamController) {
            this._streamMapping.delete(replayedStreamId);
          }
        }
      });
      const replayedEventIds = /* @__PURE__ */ new Set();
      replayedStreamId = await this._eventStore.replayEventsAfter(lastEventId, {
        send: async (eventId, message) => {
          const success = this.writeSSEEvent(streamController, encoder, message, eventId);
          if (!success) {
            this.onerror?.(new Error("Failed replay events"));
            try {
              streamController.close();
            } catch {
            }
          } else {
            replayedEventIds.add(eventId);
          }
        }
      });
      if (this._closed || cancelled) {
        try {
          streamController.close();
        } catch {
        }
        return this.createJsonErrorResponse(404, -32001, "Session not found");
      }
      if (replayedStreamId === void 0) {
        this.onerror?.(new Error("Unknown stream for event ID"));
        return this.createJsonErrorResponse(400, -32e3, "Unknown stream for event ID");
      }
      this._streamMapping.get(replayedStreamId)?.cleanup();
      this._streamMapping.set(replayedStreamId, {
        controller: streamController,
        encoder,
        replayedEventIds,
        cleanup: () => {
          if (keepAliveTimer !== void 0) {
            clearInterval(keepAliveTimer);
          }
          this._streamMapping.delete(replayedStreamId);
          try {
            streamController.close();
          } catch {
          }
        }
      });
      this._resumableStreams.add(replayedStreamId);
      keepAliveTimer = this.startKeepAlive(streamController, encoder);
      return new Response(readable, { headers });
    } catch (error) {
      this.onerror?.(error);
      return this.createJsonErrorResponse(500, -32e3, "Error replaying events");
    }
  }
  /**
   * Writes an event to an SSE stream via controller with proper formatting
   */
  writeSSEEvent(controller, encoder, message, eventId) {
    try {
      let eventData = `event: message
`;
      if (eventId) {
        eventData += `id: ${eventId}
`;
      }
      eventData += `data: ${JSON.stringify(message)}

`;
      controller.enqueue(encoder.encode(eventData));
      return true;
    } catch (error) {
      this.onerror?.(error);
      return false;
    }
  }
  /**
   * Handles unsupported requests (PUT, PATCH, etc.)
   */
  handleUnsupportedRequest() {
    this.onerror?.(new Error("Method not allowed."));
    return new Response(JSON.stringify({
      jsonrpc: "2.0",
      error: {
        code: -32e3,
        message: "Method not allowed."
      },
      id: null
    }), {
      status: 405,
      headers: {
        Allow: "GET, POST, DELETE",
        "Content-Type": "application/json"
      }
    });
  }
  /**
   * Handles POST requests containing JSON-RPC messages
   */
  async handlePostRequest(req, options) {
    try {
      const acceptHeader = req.headers.get("accept");
      if (!acceptHeader?.includes("application/json") || !acceptHeader.includes("text/event-stream")) {
        this.onerror?.(new Error("Not Acceptable: Client must accept both application/json and text/event-stream"));
        return this.createJsonErrorResponse(406, -32e3, "Not Acceptable: Client must accept both application/json and text/event-stream");
      }
      const ct = req.headers.get("content-type");
      if (!isJsonContentType(ct)) {
        this.onerror?.(new Error("Unsupported Media Type: Content-Type must be application/json"));
        return this.createJsonErrorResponse(415, -32e3, "Unsupported Media Type: Content-Type must be application/json");
      }
      const requestInfo = {
        headers: Object.fromEntries(req.headers.entries()),
        url: new URL(req.url)
      };
      let rawMessage;
      if (options?.parsedBody !== void 0) {
        rawMessage = options.parsedBody;
      } else {
        try {
          const body2 = await readRequestBody(req, this._maxRequestBodySize);
          if (body2.tooLarge) {
            const message = requestBodyTooLargeMessage(this._maxRequestBodySize);
            this.onerror?.(new Error(message));
            return this.createJsonErrorResponse(413, -32e3, message);
          }
          rawMessage = JSON.parse(body2.text);
        } catch {
          this.onerror?.(new Error("Parse error: Invalid JSON"));
          return this.createJsonErrorResponse(400, -32700, "Parse error: Invalid JSON");
        }
      }
      if (Array.isArray(rawMessage) && rawMessage.length > MAX_BATCH_SIZE) {
        this.onerror?.(new Error(`Invalid Request: Batch must not exceed ${MAX_BATCH_SIZE} messages`));
        return this.createJsonErrorResponse(400, -32600, `Invalid Request: Batch must not exceed ${MAX_BATCH_SIZE} messages`);
      }
      let messages;
      try {
        if (Array.isArray(rawMessage)) {
          messages = rawMessage.map((msg) => JSONRPCMessageSchema.parse(msg));
        } else {
          messages = [JSONRPCMessageSchema.parse(rawMessage)];
        }
      } catch {
        this.onerror?.(new Error("Parse error: Invalid JSON-RPC message"));
        return this.createJsonErrorResponse(400, -32700, "Parse error: Invalid JSON-RPC message");
      }
      if (this._closed) {
        return this.createJsonErrorResponse(404, -32001, "Session not found");
      }
      const isInitializationRequest = messages.some(isInitializeRequest);
      if (isInitializationRequest) {
        if (this._initialized && this.sessionId !== void 0) {
          this.onerror?.(new Error("Invalid Request: Server already initialized"));
          return this.createJsonErrorResponse(400, -32600, "Invalid Request: Server already initialized");
        }
        if (messages.length > 1) {
          this.onerror?.(new Error("Invalid Request: Only one initialization request is allowed"));
          return this.createJsonErrorResponse(400, -32600, "Invalid Request: Only one initialization request is allowed");
        }
        this.sessionId = this.sessionIdGenerator?.();
        this._initialized = true;
        if (this.sessionId && this._onsessioninitialized) {
          await Promise.resolve(this._onsessioninitialized(this.sessionId));
        }
        if (this._eventStore)
          await this._eventStore.ready();
      }
      if (!isInitializationRequest) {
        const sessionError = this.validateSession(req);
        if (sessionError) {
          return sessionError;
        }
        const protocolError = this.validateProtocolVersion(req);
        if (protocolError) {
          return protocolError;
        }
      }
      if (this._closed) {
        return this.createJsonErrorResponse(404, -32001, "Session not found");
      }
      const hasRequests = messages.some(isJSONRPCRequest);
      if (!hasRequests) {
        for (const message of messages) {
          this.onmessage?.(message, { authInfo: options?.authInfo, requestInfo });
        }
        return new Response(null, { status: 202 });
      }
      const streamId = this._eventStore?.newStreamId() ?? crypto.randomUUID();
      const initRequest = messages.find((m) => isInitializeRequest(m));
      const clientProtocolVersion = initRequest ? initRequest.params.protocolVersion : req.headers.get("mcp-protocol-version") ?? DEFAULT_NEGOTIATED_PROTOCOL_VERSION;
      if (this._enableJsonResponse) {
        return new Promise((resolve) => {
          this._streamMapping.set(streamId, {
            resolveJson: resolve,
            cleanup: () => {
              this._streamMapping.delete(streamId);
            }
          });
          for (const message of messages) {
            if (isJSONRPCRequest(message)) {
              this._requestToStreamMapping.set(message.id, streamId);
            }
          }
          for (const message of messages) {
            this.onmessage?.(message, { authInfo: options?.authInfo, requestInfo });
          }
        });
      }
      const encoder = new TextEncoder();
      let streamController;
      let keepAliveTimer = void 0;
      const readable = new ReadableStream({
        start: (controller) => {
          streamController = controller;
        },
        cancel: () => {
          if (keepAliveTimer !== void 0) {
            clearInterval(keepAliveTimer);
          }
          if (this._streamMapping.get(streamId)?.controller === streamController) {
            this._streamMapping.delete(streamId);
          }
        }
      });
      const headers = {
        "Content-Type": "text/event-stream",
        "Cache-Control": "no-cache, no-transform",
        Connection: "keep-alive",
        "X-Accel-Buffering": "no"
      };
      if (this.sessionId !== void 0) {
        headers["mcp-session-id"] = this.sessionId;
      }
      for (const message of messages) {
        if (isJSONRPCRequest(message)) {
          this._streamMapping.set(streamId, {
            controller: streamController,
            encoder,
            cleanup: () => {
              if (keepAliveTimer !== void 0) {
                clearInterval(keepAliveTimer);
              }
              this._streamMapping.delete(streamId);
              try {
                streamController.close();
              } catch {
              }
            }
          });
          this._requestToStreamMapping.set(message.id, streamId);
        }
      }
      try {
        await this.writePrimingEvent(streamController, encoder, streamId, clientProtocolVersion);
        for (const message of messages) {
          let closeSSEStream;
          let closeStandaloneSSEStream;
          if (isJSONRPCRequest(message) && this._eventStore && clientProtocolVersion >= "2025-11-25") {
            closeSSEStream = () => {
              this.closeSSEStream(message.id);
            };
            closeStandaloneSSEStream = () => {
              this.closeStandaloneSSEStream();
            };
          }
          this.onmessage?.(message, { authInfo: options?.authInfo, requestInfo, closeSSEStream, closeStandaloneSSEStream });
        }
      } catch (error) {
        this._streamMapping.get(streamId)?.cleanup();
        this._resumableStreams.delete(streamId);
        for (const message of messages) {
          if (isJSONRPCRequest(message)) {
            this._requestToStreamMapping.delete(message.id);
          }
        }
        throw error;
      }
      if (this._streamMapping.get(streamId)?.controller === streamController) {
        keepAliveTimer = this.startKeepAlive(streamController, encoder);
      }
      return new Response(readable, { status: 200, headers });
    } catch (error) {
      this.onerror?.(error);
      return this.createJsonErrorResponse(400, -32700, "Parse error", { data: String(error) });
    }
  }
  /**
   * Handles DELETE requests to terminate sessions
   */
  async handleDeleteRequest(req) {
    const sessionError = this.validateSession(req);
    if (sessionError) {
      return sessionError;
    }
    const protocolError = this.validateProtocolVersion(req);
    if (protocolError) {
      return protocolError;
    }
    try {
      await Promise.resolve(this._onsessionclosed?.(this.sessionId));
      return new Response(null, { status: 200 });
    } finally {
      await this.close();
    }
  }
  /**
   * Validates session ID for non-initialization requests.
   * Returns Response error if invalid, undefined otherwise
   */
  validateSession(req) {
    if (this.sessionIdGenerator === void 0) {
      return void 0;
    }
    if (!this._initialized) {
      this.onerror?.(new Error("Bad Request: Server not initialized"));
      return this.createJsonErrorResponse(400, -32e3, "Bad Request: Server not initialized");
    }
    const sessionId = req.headers.get("mcp-session-id");
    if (!sessionId) {
      this.onerror?.(new Error("Bad Request: Mcp-Session-Id header is required"));
      return this.createJsonErrorResponse(400, -32e3, "Bad Request: Mcp-Session-Id header is required");
    }
    if (sessionId !== this.sessionId) {
      this.onerror?.(new Error("Session not found"));
      return this.createJsonErrorResponse(404, -32001, "Session not found");
    }
    return void 0;
  }
  /**
   * Validates the MCP-Protocol-Version header on incoming requests.
   *
   * For initialization: Version negotiation handles unknown versions gracefully
   * (server responds with its supported version).
   *
   * For subsequent requests with MCP-Protocol-Version header:
   * - Accept if in supported list
   * - 400 if unsupported
   *
   * For HTTP requests without the MCP-Protocol-Version header:
   * - Accept and default to the version negotiated at initialization
   */
  validateProtocolVersion(req) {
    const protocolVersion = req.headers.get("mcp-protocol-version");
    if (protocolVersion !== null && !SUPPORTED_PROTOCOL_VERSIONS.includes(protocolVersion)) {
      this.onerror?.(new Error(`Bad Request: Unsupported protocol version: ${protocolVersion} (supported versions: ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")})`));
      return this.createJsonErrorResponse(400, -32e3, `Bad Request: Unsupported protocol version: ${protocolVersion} (supported versions: ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")})`);
    }
    return void 0;
  }
  async close() {
    if (this._closed) {
      return;
    }
    this._closed = true;
    this._streamMapping.forEach(({ cleanup }) => {
      cleanup();
    });
    this._streamMapping.clear();
    this._requestResponseMap.clear();
    this._resumableStreams.clear();
    this.onclose?.();
  }
  /**
   * Close an SSE stream for a specific request, triggering client reconnection.
   * Use this to implement polling behavior during long-running operations -
   * client will reconnect after the retry interval specified in the priming event.
   */
  closeSSEStream(requestId) {
    const streamId = this._requestToStreamMapping.get(requestId);
    if (!streamId)
      return;
    const stream = this._streamMapping.get(streamId);
    if (stream) {
      stream.cleanup();
    }
  }
  /**
   * Close the standalone GET SSE stream, triggering client reconnection.
   * Use this to implement polling behavior for server-initiated notifications.
   */
  closeStandaloneSSEStream() {
    const stream = this._streamMapping.get(this._standaloneSseStreamId);
    if (stream) {
      stream.cleanup();
    }
  }
  async send(message, options) {
    let requestId = options?.relatedRequestId;
    if (isJSONRPCResultResponse(message) || isJSONRPCErrorResponse(message)) {
      requestId = message.id;
    }
    if (requestId === void 0) {
      if (isJSONRPCResultResponse(message) || isJSONRPCErrorResponse(message)) {
        throw new Error("Cannot send a response on a standalone SSE stream unless resuming a previous client request");
      }
      let eventId;
      if (this._eventStore) {
        eventId = await this._eventStore.storeEvent(this._standaloneSseStreamId, message);
      }
      const standaloneSse = this._streamMapping.get(this._standaloneSseStreamId);
      if (standaloneSse === void 0) {
        return;
      }
      if (standaloneSse.controller && standaloneSse.encoder && (eventId === void 0 || !standaloneSse.replayedEventIds?.has(eventId))) {
        this.writeSSEEvent(standaloneSse.controller, standaloneSse.encoder, message, eventId);
      }
      return;
    }
    const streamId = this._requestToStreamMapping.get(requestId);
    if (!streamId) {
      throw new Error(`No connection established for request ID: ${String(requestId)}`);
    }
    let stream = this._streamMapping.get(streamId);
    if (!this._enableJsonResponse) {
      let eventId;
      if (this._eventStore) {
        eventId = await this._eventStore.storeEvent(streamId, message);
        stream = this._streamMapping.get(streamId);
      }
      if (stream?.controller && stream?.encoder && (eventId === void 0 || !stream.replayedEventIds?.has(eventId))) {
        const written = this.writeSSEEvent(stream.controller, stream.encoder, message, eventId);
        if (written && eventId !== void 0) {
          this._resumableStreams.add(streamId);
        }
      }
    }
    if (isJSONRPCResultResponse(message) || isJSONRPCErrorResponse(message)) {
      this._requestResponseMap.set(requestId, message);
      const relatedIds = Array.from(this._requestToStreamMapping.entries()).filter(([_, sid]) => sid === streamId).map(([id]) => id);
      const allResponsesReady = relatedIds.every((id) => this._requestResponseMap.has(id));
      if (allResponsesReady) {
        if (!stream) {
          if (this._closed) {
            for (const id of relatedIds) {
              this._requestResponseMap.delete(id);
              this._requestToStreamMapping.delete(id);
            }
            return;
          }
          if (!this._enableJsonResponse && this._eventStore && this._resumableStreams.has(streamId)) {
            for (const id of relatedIds) {
              this._requestResponseMap.delete(id);
              this._requestToStreamMapping.delete(id);
            }
            this._resumableStreams.delete(streamId);
            return;
          }
          for (const id of relatedIds) {
            this._requestResponseMap.delete(id);
            this._requestToStreamMapping.delete(id);
          }
          throw new Error(`No connection established for request ID: ${String(requestId)}`);
        }
        if (this._enableJsonResponse && stream.resolveJson) {
          const headers = {
            "Content-Type": "application/json"
          };
          if (this.sessionId !== void 0) {
            headers["mcp-session-id"] = this.sessionId;
          }
          const responses = relatedIds.map((id) => this._requestResponseMap.get(id));
          if (responses.length === 1) {
            stream.resolveJson(new Response(JSON.stringify(responses[0]), { status: 200, headers }));
          } else {
            stream.resolveJson(new Response(JSON.stringify(responses), { status: 200, headers }));
          }
        } else {
          stream.cleanup();
        }
        for (const id of relatedIds) {
          this._requestResponseMap.delete(id);
          this._requestToStreamMapping.delete(id);
        }
        this._resumableStreams.delete(streamId);
      }
    }
  }
};

// src/mcp/batch.ts
var MOST_CHARACTERS = 5e5;
function limitBatch(tools) {
  const inTurn = pLimit(1);
  const unmeasured = [];
  let characters = 0;
  async function run(tool, input) {
    for (const result2 of unmeasured.splice(0)) characters += JSON.stringify(result2).length;
    if (characters > MOST_CHARACTERS) {
      throw new TooLarge(
        "The batch's results are too large, so this call did not run. Send it alone."
      );
    }
    const result = await tool.run(input);
    unmeasured.push(result);
    return result;
  }
  return tools.map((tool) => ({ ...tool, run: (input) => inTurn(run, tool, input) }));
}

// src/mcp/http.ts
function mcpHandler({ db, optionalTools, readOnly }) {
  return async (request) => {
    const caller = await authenticateBearer(db, request.headers.get("authorization"));
    if (request.method !== "POST") {
      return new Response(null, { status: 405, headers: { allow: "POST" } });
    }
    const tracker = callerTracker(db, caller);
    const server = createServer({
      tracker: tracker.description,
      tools: limitBatch([...trackerTools(tracker), ...optionalTools]),
      scopes: caller.token.scopes,
      // With no session, the name that the client gave in `initialize` is not known here.
      client: request.headers.get("user-agent")?.split("/")[0],
      readOnly
    });
    server.removeNotificationHandler("notifications/cancelled");
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    try {
      return await transport.handleRequest(request);
    } finally {
      await server.close();
    }
  };
}

// src/web/app.ts
import { Hono as Hono3 } from "hono";
import { except } from "hono/combine";

// src/web/answers.ts
var LIMITS = { mostBytes: 32 * 1024 * 1024, graceMs: 5e3 };
var SMALL_ANSWER = 64 * 1024;
function limitedAnswers({ mostBytes, graceMs } = LIMITS) {
  const unsent = /* @__PURE__ */ new Set();
  const bytesOf = (some) => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const isNew = ({ since }) => performance.now() - since < graceMs;
  const isBehind = (client) => bytesOf([...unsent].filter((one) => one.client === client && isNew(one))) > mostBytes / 2;
  const busy = () => new Failure("unavailable", "The server is sending too much at once. Ask again in a moment.", {
    retryAfterMs: graceMs
  });
  function makeRoom(bytes) {
    for (const oldest of unsent) {
      if (bytesOf(unsent) + bytes <= mostBytes) break;
      if (isNew(oldest)) return false;
      oldest.drop();
    }
    return true;
  }
  function holdUntilSent({ incoming: { socket }, outgoing }, bytes, client) {
    const answer = { bytes, client, since: performance.now(), drop };
    function release() {
      unsent.delete(answer);
      socket.off("close", release);
    }
    function drop() {
      release();
      socket.destroy();
    }
    if (socket.destroyed) return;
    unsent.add(answer);
    outgoing.once("finish", release);
    socket.once("close", release);
  }
  return async (context, next) => {
    const client = context.req.header("authorization") ?? context.req.header("cookie");
    if (client && isBehind(client)) throw busy();
    await next();
    const { res } = context;
    if (!res.body) return;
    const body2 = await bytesIn(res.body);
    context.res = void 0;
    if (body2.length > SMALL_ANSWER) {
      if (!makeRoom(body2.length)) {
        context.res = new Response();
        throw busy();
      }
      holdUntilSent(context.env, body2.length, client);
    }
    context.res = new Response(body2, { status: res.status, headers: res.headers });
  };
}
async function bytesIn(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks[0] && chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}

// src/web/api/routed.ts
var PATH_FIELD = /\{(\w+)\}/g;
var ROUTED = ALL_OPERATIONS.flatMap(([method, operation]) => {
  const { route } = operation;
  if (!route) return [];
  const schema = toJSONSchema(route.upload ? operation.input : localInputOf(operation), {
    io: "input"
  });
  const inPath = Array.from(route.path.matchAll(PATH_FIELD), ([, name]) => name);
  const status2 = route.method === "post" ? 201 : 200;
  const hasJsonBody = !route.upload && route.method !== "get" && Object.keys(schema.properties ?? {}).some((name) => !inPath.includes(name));
  return [{ method, operation, route, schema, inPath, hasJsonBody, status: status2 }];
});

// src/web/api/openapi.ts
var API_ROOT = "/api/v1";
var OPENAPI_FILE = "/openapi.json";
var OPENAPI_PATH = API_ROOT + OPENAPI_FILE;
var reference = (name) => `#/components/schemas/${name}`;
var json = (schema) => ({ content: { "application/json": { schema } } });
var response = (description, output) => ({
  description,
  ...json({ $ref: reference(output) })
});
var IMAGE_FILE = Object.fromEntries(IMAGE_TYPES.map((type) => [type, {}]));
function openApiDocument(publicUrl) {
  const paths2 = {};
  for (const routed of ROUTED) {
    const { path, method } = routed.route;
    paths2[path] = { ...paths2[path], [method]: describe(routed) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: NAME,
      version: VERSION,
      description: `The REST API of a self-hosted ${NAME} tracker. The hosted OpenTester service does not have these routes.`
    },
    servers: [{ url: new URL(API_ROOT, publicUrl).href }],
    paths: paths2,
    components: {
      schemas: outputSchemas(),
      securitySchemes: { token: { type: "http", scheme: "bearer" } }
    }
  };
}
function describe({ operation, route, schema, inPath, hasJsonBody, status: status2 }) {
  const { properties = {}, required = [] } = schema;
  const inBody = (name) => hasJsonBody && !inPath.includes(name);
  const fields = Object.entries(properties);
  const body2 = {
    type: "object",
    properties: Object.fromEntries(fields.filter(([name]) => inBody(name))),
    required: required.filter(inBody),
    additionalProperties: false
  };
  return {
    operationId: operation.name,
    summary: operation.title,
    description: `${operation.description} Needs ${operation.scopes.join(" and ")}.`,
    security: [{ token: operation.scopes }],
    parameters: fields.filter(([name]) => !inBody(name)).map(([name, field]) => ({
      name,
      in: inPath.includes(name) ? "path" : "query",
      required: required.includes(name),
      schema: field
    })),
    ...hasJsonBody && { requestBody: { required: true, ...json(body2) } },
    ...route.upload && { requestBody: { required: true, content: IMAGE_FILE } },
    responses: {
      [status2]: response("Done", resultName(operation.name)),
      "4XX": response("Refused; the message says what to change", "ErrorResult"),
      "5XX": response("Failed; `retryable` says whether to try again", "ErrorResult")
    }
  };
}
var RESULT_NAMES = {
  list_feedback: "FeedbackPage",
  get_feedback: "FeedbackResult",
  add_feedback: "FeedbackResult",
  set_feedback_status: "FeedbackResult",
  list_change_requests: "ChangeRequestPage",
  get_change_request: "ChangeRequestResult",
  attach_pull_request: "ChangeRequestResult"
};
var resultName = (name) => RESULT_NAMES[name] ?? `${name}_result`.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
function outputSchemas() {
  const records = recordSchemas();
  const error = object({
    code: _enum(ERROR_CODES),
    message: string(),
    retryable: boolean()
  });
  const results = ROUTED.map(
    ({ operation }) => [resultName(operation.name), object(operation.output(records))]
  );
  const named = {
    Feedback: records.feedback,
    ChangeRequest: records.changeRequest,
    ErrorResult: object({ error }),
    ...Object.fromEntries(results)
  };
  const registry2 = registry();
  for (const [id, schema] of Object.entries(named)) registry2.add(schema, { id });
  const schemas = Object.entries(toJSONSchema(registry2, { uri: reference }).schemas);
  const unnamed = { $schema: void 0, $id: void 0, id: void 0 };
  return Object.fromEntries(schemas.map(([name, schema]) => [name, { ...schema, ...unnamed }]));
}

// src/web/api/routes.ts
import { Hono } from "hono";

// src/web/bodies.ts
var MB = 1024 * 1024;
var LIMITS2 = { mostBytes: 32 * MB, patienceMs: 2e4 };
var LEAST_PROGRESS = 32 * 1024;
var SMALL_BODY = 64 * 1024;
var CHUNK_OVERHEAD = 256;
var requestOf = (context) => context.env.incoming;
var chunksOf = (stream) => stream[Symbol.asyncIterator]();
var tooLarge = (largest) => new TooLarge(`The request is larger than ${largest / MB} MB. Send less.`);
var Dropped = class extends Failure {
  constructor() {
    const message = "The server is taking in too much at once. Send it again in a moment.";
    super("unavailable", message, { retryAfterMs: 5e3 });
  }
};
function bodiesInFlight({ mostBytes, patienceMs } = LIMITS2) {
  const shares = /* @__PURE__ */ new Set();
  const bytesOf = (some) => [...some].reduce((sum, { bytes }) => sum + bytes, 0);
  const cost = ({ bytes, since }) => bytes * (performance.now() - since);
  async function grow(share, bytes) {
    share.bytes += bytes;
    while (shares.has(share) && bytesOf(shares) > mostBytes) {
      const arriving = [...shares].filter(({ handling }) => !handling);
      if (bytesOf(arriving) > mostBytes) {
        const costliest = arriving.reduce((a, b) => cost(b) > cost(a) ? b : a);
        shares.delete(costliest);
        costliest.dropped.abort(new Dropped());
      } else if (share.bytes <= SMALL_BODY) break;
      else await Promise.race([...shares].flatMap(({ handling }) => handling ?? []));
    }
    share.dropped.signal.throwIfAborted();
  }
  async function holding(use) {
    const share = { bytes: 0, since: performance.now(), dropped: new AbortController() };
    shares.add(share);
    try {
      return await use(share);
    } finally {
      shares.delete(share);
    }
  }
  async function* paced(chunks, largest, { dropped }) {
    let [size, sizeAtLastProgress, patience] = [0, 0, patienceMs];
    for (; ; ) {
      const asked = performance.now();
      const next = await nextChunk(chunks, patience, dropped.signal);
      if (next.done) return;
      size += next.value.length;
      if (size > largest) throw tooLarge(largest);
      if (size - sizeAtLastProgress < LEAST_PROGRESS) patience -= performance.now() - asked;
      else [sizeAtLastProgress, patience] = [size, patienceMs];
      yield next.value;
    }
  }
  function read(chunks, largest, handle) {
    return holding(async (share) => {
      const parts = [];
      for await (const chunk of paced(chunks, largest, share)) {
        await grow(share, chunk.length + CHUNK_OVERHEAD);
        parts.push(chunk);
      }
      const result = Promise.resolve(handle(Buffer.concat(parts.splice(0))));
      share.handling = Promise.allSettled([result]).then(() => shares.delete(share));
      return result;
    });
  }
  return { read, holding, grow, paced };
}
function nextChunk(chunks, patienceMs, dropped) {
  dropped.throwIfAborted();
  return new Promise((resolve, reject) => {
    const onDrop = () => reject(dropped.reason);
    const onStall = () => reject(new InputError("The request arrived too slowly. Send it again."));
    const onBreak = (error) => reject(error instanceof Failure ? error : new InputError("The request was cut short."));
    const timer = setTimeout(onStall, Math.max(patienceMs, 0)).unref();
    dropped.addEventListener("abort", onDrop);
    void chunks.next().then(resolve, onBreak).finally(() => {
      clearTimeout(timer);
      dropped.removeEventListener("abort", onDrop);
    });
  });
}

// src/web/uploads/clean-image.ts
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
var LONGEST_DECODE_MS = 6e4;
var oneAtATime = pLimit(1);
var SIGNATURE = /^(?:\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF.{4}WEBP)/s;
async function cleanImage(upload) {
  if (!SIGNATURE.test(upload.toString("latin1", 0, 12))) throw new ScreenshotRefused("notAnImage");
  const decoded = await oneAtATime(decode, upload);
  if ("refusal" in decoded) throw new ScreenshotRefused(decoded.refusal);
  const { base64, width, height } = decoded;
  return { data: Buffer.from(base64, "base64"), width, height };
}
async function decode(upload) {
  const program = fileURLToPath(packageFile("dist/decoder.js"));
  const running = promisify(execFile)(process.execPath, [program], {
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    timeout: LONGEST_DECODE_MS,
    killSignal: "SIGKILL"
  });
  running.child.stdin?.on("error", () => void 0).end(upload);
  return JSON.parse((await running).stdout);
}

// src/web/uploads/image-body.ts
function withImageBody(bodies, context, use) {
  if (Number(context.req.header("content-length")) > LARGEST_IMAGE) throw tooLarge(LARGEST_IMAGE);
  const chunks = chunksOf(requestOf(context));
  return bodies.read(chunks, LARGEST_IMAGE, async (file) => use(await cleanImage(file)));
}

// src/web/api/input.ts
async function inputOf(request, { hasJsonBody, schema }) {
  const given = hasJsonBody ? await body(request) : query(request, schema);
  const inPath = request.param();
  for (const [name, value] of Object.entries(inPath)) {
    const repeated = given[name] ?? value;
    if (typeof repeated === "string" && repeated.toLowerCase() === value.toLowerCase()) continue;
    throw new InputError(`${name} differs from the one in the path. Give it in the path alone.`);
  }
  return { ...given, ...inPath };
}
function query(request, { properties = {} }) {
  const takesNumber = (name) => isRecord(properties[name]) && properties[name].type === "integer";
  const fields = Object.entries(request.queries()).map(([name, values]) => {
    if (values.length === 1)
      return [name, takesNumber(name) ? numeric(values[0]) : values[0]];
    throw new InputError(`"${oneLine(shorten(name, 50))}" is in the query twice. Give it once.`);
  });
  return Object.fromEntries(fields);
}
async function body(request) {
  if (Object.keys(request.queries()).length > 0) {
    throw new InputError("This route takes no query. Put the fields in the JSON body.");
  }
  const value = parseUtf8Json(await request.arrayBuffer());
  if (isRecord(value)) return value;
  throw new InputError("The body must be one JSON object, in UTF-8. Check its syntax.");
}
function parseUtf8Json(bytes) {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return void 0;
  }
}

// src/web/api/routes.ts
var pattern = (path) => path.replace(PATH_FIELD, ":$1");
var UPLOAD_ROUTES = ROUTED.filter(({ route }) => route.upload).map(
  ({ route }) => API_ROOT + pattern(route.path)
);
function apiRoutes({ db, publicUrl, bodies }) {
  const api = new Hono();
  const document = openApiDocument(publicUrl);
  api.get(OPENAPI_FILE, (context) => context.json(document));
  for (const routed of ROUTED) {
    const { method, operation, route, status: status2 } = routed;
    api.on(route.method, pattern(route.path), async (context) => {
      const caller = await authenticateBearer(db, context.req.header("authorization"));
      for (const scope of operation.scopes) requireScope(caller.token.scopes, scope);
      const input = await inputOf(context.req, routed);
      const run = (more) => callerTracker(db, caller)[method](unchecked({ ...input, ...more }));
      const result = await (route.upload ? withImageBody(bodies, context, (image) => run({ image })) : run());
      return context.json(result, status2);
    });
  }
  for (const [path, methods] of Object.entries(document.paths)) {
    const allow = Object.keys(methods).join(", ").toUpperCase();
    const refusal = errorBody(new InputError(`This route takes only ${allow}.`));
    api.all(pattern(path), (context) => context.json(refusal, 405, { allow }));
  }
  return api;
}

// src/web/failures.ts
function failWith(context, log, error) {
  const failure = asFailure(error);
  const status2 = statusOf(failure);
  if (status2 >= 500) log.error({ code: failure.code }, failure.message);
  context.status(status2);
  if (status2 === 401) context.header("www-authenticate", "Bearer");
  if (failure.retryAfterMs !== void 0) {
    context.header("retry-after", String(Math.ceil(failure.retryAfterMs / 1e3)));
  }
  return failure;
}

// src/web/guards.ts
import { isIP } from "node:net";
var LARGEST_BODY = 1024 * 1024;
function knownHost(publicUrl) {
  return (context, next) => {
    const { hostname } = new URL(context.req.url);
    const isAddress = isIP(hostname.replace(/^\[|\]$/g, "")) !== 0;
    if (isAddress || isLoopback(hostname) || hostname === publicUrl.hostname) return next();
    throw new Failure(
      "forbidden",
      "This server does not answer to that Host. Set public-url to it."
    );
  };
}
function ownOrigin(publicUrl) {
  return (context, next) => {
    const origin = context.req.header("origin");
    const own = [publicUrl.origin, new URL(context.req.url).origin];
    if (origin === void 0 || own.includes(origin)) return next();
    throw new Failure(
      "forbidden",
      "That Origin is not this server's. Set public-url if it should be."
    );
  };
}
function limitedBody(bodies) {
  return (context, next) => {
    const { url, method, headers } = context.req.raw;
    if (["GET", "HEAD", "TRACE"].includes(method)) return next();
    if (Number(headers.get("content-length")) > LARGEST_BODY) throw tooLarge(LARGEST_BODY);
    return bodies.read(chunksOf(requestOf(context)), LARGEST_BODY, (body2) => {
      context.req.raw = new Request(url, { method, headers, body: body2 });
      return next();
    });
  };
}

// src/web/pages/render.tsx
import { html } from "hono/html";

// src/web/languages/index.ts
import { createContext, useContext } from "hono/jsx";

// src/web/languages/en.ts
var en = {
  languageName: "English",
  languageSwitch: "Language",
  justNow: "just now",
  optional: "optional",
  sending: "Sending\u2026",
  fields: {
    kind: "What is it about?",
    title: "Title",
    description: "Description",
    stepsToReproduce: "Steps to reproduce",
    expectedResult: "Expected result",
    actualResult: "Actual result",
    appVersion: "App version",
    deviceInfo: "Device and system",
    screenshots: "Screenshots",
    text: "Details"
  },
  kinds: { bug: "Something is broken", feedback: "An idea or a comment" },
  titleHint: (most) => `One line, of up to ${most} characters.`,
  problems: {
    empty: (label) => `${label} must not be empty.`,
    tooLong: (label, most) => `${label} must be at most ${most} characters; shorten it.`,
    badCharacter: (label) => `${label} has a character that cannot be stored; retype it.`,
    other: (label) => `${label} cannot take this value.`
  },
  screenshots: {
    hint: `Up to ${MOST_SCREENSHOTS} PNG, JPEG or WebP images of ${LARGEST_IMAGE_MB} MB each. Location data is removed.`,
    kept: "These are still attached. Untick any that you do not want to send.",
    numbered: (number) => `Screenshot ${number}`,
    refusals: {
      notAnImage: "This is not a PNG, JPEG or WebP image. Take a screenshot of it instead.",
      corrupt: "This image is damaged. Take the screenshot again.",
      tooLarge: `This image is over ${LARGEST_IMAGE_MB} MB. Crop it, or take a screenshot of it.`,
      tooManyPixels: "This image has too many pixels. Crop it, or take a screenshot of it.",
      tooMany: `A report holds up to ${MOST_SCREENSHOTS} screenshots. Choose fewer.`,
      storageFull: "The team\u2019s space for screenshots is full. Send it without them.",
      busy: "The server could not take this image just now. Choose it again in a moment."
    }
  },
  form: {
    heading: "Send a report",
    headingFor: (app) => `Send a report on ${app}`,
    intro: "Only the title is required. Write in any language, and leave out passwords and personal details.",
    notSent: "This is not sent yet. What you typed is still below.",
    send: "Send report",
    earlier: "Sent from this device",
    forget: "Forget these on this device"
  },
  status: {
    heading: "Your report",
    thanks: "Thank you. It has reached the team.",
    linkHeading: "Keep this link",
    linkHint: "It shows how your report is doing. Anyone who has it can read and add to the report.",
    copy: "Copy",
    copied: "Copied",
    another: "Send another report",
    progress: { received: "Received", beingFixed: "Being fixed", fixed: "Fixed", closed: "Closed" },
    fixedIn: (version) => `Fixed in ${version}`,
    meaning: {
      received: "The team has your report. Come back to this page to see what happens.",
      beingFixed: "The team is working on a fix.",
      fixed: "The team has fixed this. The fix may reach you only with a coming update.",
      closed: "The team has closed this report."
    },
    updateTo: (version) => `Update the app to ${version} or later, and try it again.`
  },
  reply: {
    addHeading: "Add detail",
    checkHeading: "Does it work for you now?",
    versionHint: "The version that you have now.",
    answers: { detail: "Add detail", works: "Works now", stillHappens: "Still happens" },
    updateFirst: (yours, fixed) => `You have ${yours}, and the fix is in ${fixed}. Please update the app and try it again first. If you cannot update, press \u201CStill happens\u201D once more.`,
    earlier: "What you added"
  },
  failures: {
    heading: "That did not work",
    noForm: "This link to the report form is not in use. Ask the team for the current one.",
    noReport: "There is no report at this link. Check that you copied all of it.",
    forbidden: "The server does not accept requests at this address. Ask the team for the link.",
    unreadable: "It did not arrive whole. Check your connection, and send it again.",
    tooLarge: "That is too much to send at once. Shorten the text, or choose fewer images.",
    tooManyReplies: "Nothing more can be added to this report. Please send a new one.",
    rateLimited: (minutes) => `Too much was sent from your network. Try again in ${counted(minutes, "minute")}.`,
    server: "The server could not do that just now. Try again in a moment."
  }
};

// src/web/languages/ja.ts
var ja = {
  languageName: "\u65E5\u672C\u8A9E",
  languageSwitch: "\u8A00\u8A9E",
  justNow: "\u305F\u3063\u305F\u4ECA",
  optional: "\u4EFB\u610F",
  sending: "\u9001\u4FE1\u4E2D\u2026",
  fields: {
    kind: "\u3069\u306E\u3088\u3046\u306A\u5185\u5BB9\u3067\u3059\u304B\uFF1F",
    title: "\u30BF\u30A4\u30C8\u30EB",
    description: "\u8AAC\u660E",
    stepsToReproduce: "\u518D\u73FE\u624B\u9806",
    expectedResult: "\u671F\u5F85\u3057\u305F\u7D50\u679C",
    actualResult: "\u5B9F\u969B\u306E\u7D50\u679C",
    appVersion: "\u30A2\u30D7\u30EA\u306E\u30D0\u30FC\u30B8\u30E7\u30F3",
    deviceInfo: "\u7AEF\u672B\u3068OS",
    screenshots: "\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8",
    text: "\u8A73\u3057\u3044\u5185\u5BB9"
  },
  kinds: { bug: "\u6B63\u3057\u304F\u52D5\u304B\u306A\u3044", feedback: "\u63D0\u6848\u30FB\u3054\u610F\u898B" },
  titleHint: (most) => `1\u884C\u3001${most}\u6587\u5B57\u307E\u3067\u5165\u529B\u3067\u304D\u307E\u3059\u3002`,
  problems: {
    empty: (label) => `\u300C${label}\u300D\u3092\u5165\u529B\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
    tooLong: (label, most) => `\u300C${label}\u300D\u306F${most}\u6587\u5B57\u4EE5\u5185\u306B\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
    badCharacter: (label) => `\u300C${label}\u300D\u306B\u4FDD\u5B58\u3067\u304D\u306A\u3044\u6587\u5B57\u304C\u3042\u308A\u307E\u3059\u3002\u5165\u529B\u3057\u76F4\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
    other: (label) => `\u300C${label}\u300D\u306E\u5024\u304C\u6B63\u3057\u304F\u3042\u308A\u307E\u305B\u3093\u3002`
  },
  screenshots: {
    hint: `PNG\u30FBJPEG\u30FBWebP\u306E\u753B\u50CF\u3092${MOST_SCREENSHOTS}\u679A\u307E\u3067\u6DFB\u4ED8\u3067\u304D\u307E\u3059\uFF081\u679A${LARGEST_IMAGE_MB}MB\u307E\u3067\uFF09\u3002\u4F4D\u7F6E\u60C5\u5831\u306F\u524A\u9664\u3055\u308C\u307E\u3059\u3002`,
    kept: "\u6B21\u306E\u753B\u50CF\u306F\u6DFB\u4ED8\u3055\u308C\u305F\u307E\u307E\u3067\u3059\u3002\u9001\u3089\u306A\u3044\u753B\u50CF\u306F\u30C1\u30A7\u30C3\u30AF\u3092\u5916\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    numbered: (number) => `\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8${number}`,
    refusals: {
      notAnImage: "PNG\u30FBJPEG\u30FBWebP\u306E\u753B\u50CF\u3067\u306F\u3042\u308A\u307E\u305B\u3093\u3002\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      corrupt: "\u753B\u50CF\u304C\u58CA\u308C\u3066\u3044\u307E\u3059\u3002\u64AE\u308A\u76F4\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      tooLarge: `\u753B\u50CF\u304C${LARGEST_IMAGE_MB}MB\u3092\u8D85\u3048\u3066\u3044\u307E\u3059\u3002\u5207\u308A\u629C\u304F\u304B\u3001\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
      tooManyPixels: "\u753B\u50CF\u306E\u753B\u7D20\u6570\u304C\u591A\u3059\u304E\u307E\u3059\u3002\u5207\u308A\u629C\u304F\u304B\u3001\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      tooMany: `1\u4EF6\u306E\u5831\u544A\u306B\u6DFB\u4ED8\u3067\u304D\u308B\u306E\u306F${MOST_SCREENSHOTS}\u679A\u307E\u3067\u3067\u3059\u3002\u679A\u6570\u3092\u6E1B\u3089\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
      storageFull: "\u30C1\u30FC\u30E0\u306E\u753B\u50CF\u306E\u4FDD\u5B58\u5BB9\u91CF\u304C\u3044\u3063\u3071\u3044\u3067\u3059\u3002\u753B\u50CF\u306A\u3057\u3067\u9001\u4FE1\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      busy: "\u73FE\u5728\u3053\u306E\u753B\u50CF\u3092\u53D7\u3051\u4ED8\u3051\u3089\u308C\u307E\u305B\u3093\u3002\u5C11\u3057\u5F85\u3063\u3066\u304B\u3089\u9078\u3073\u76F4\u3057\u3066\u304F\u3060\u3055\u3044\u3002"
    }
  },
  form: {
    heading: "\u5831\u544A\u3092\u9001\u308B",
    headingFor: (app) => `${app}\u306B\u3064\u3044\u3066\u5831\u544A\u3059\u308B`,
    intro: "\u5FC5\u9808\u9805\u76EE\u306F\u30BF\u30A4\u30C8\u30EB\u3060\u3051\u3067\u3059\u3002\u3069\u306E\u8A00\u8A9E\u3067\u3082\u69CB\u3044\u307E\u305B\u3093\u3002\u30D1\u30B9\u30EF\u30FC\u30C9\u3084\u500B\u4EBA\u60C5\u5831\u306F\u66F8\u304B\u306A\u3044\u3067\u304F\u3060\u3055\u3044\u3002",
    notSent: "\u307E\u3060\u9001\u4FE1\u3055\u308C\u3066\u3044\u307E\u305B\u3093\u3002\u5165\u529B\u3057\u305F\u5185\u5BB9\u306F\u4E0B\u306B\u6B8B\u3063\u3066\u3044\u307E\u3059\u3002",
    send: "\u5831\u544A\u3092\u9001\u4FE1",
    earlier: "\u3053\u306E\u7AEF\u672B\u304B\u3089\u9001\u3063\u305F\u5831\u544A",
    forget: "\u3053\u306E\u7AEF\u672B\u304B\u3089\u4E00\u89A7\u3092\u6D88\u3059"
  },
  status: {
    heading: "\u3042\u306A\u305F\u306E\u5831\u544A",
    thanks: "\u3042\u308A\u304C\u3068\u3046\u3054\u3056\u3044\u307E\u3059\u3002\u30C1\u30FC\u30E0\u306B\u5C4A\u304D\u307E\u3057\u305F\u3002",
    linkHeading: "\u3053\u306E\u30EA\u30F3\u30AF\u3092\u4FDD\u5B58\u3057\u3066\u304F\u3060\u3055\u3044",
    linkHint: "\u5831\u544A\u306E\u5BFE\u5FDC\u72B6\u6CC1\u3092\u78BA\u8A8D\u3067\u304D\u307E\u3059\u3002\u30EA\u30F3\u30AF\u3092\u77E5\u3063\u3066\u3044\u308B\u4EBA\u306F\u8AB0\u3067\u3082\u3001\u5831\u544A\u3092\u8AAD\u3093\u3060\u308A\u8FFD\u8A18\u3057\u305F\u308A\u3067\u304D\u307E\u3059\u3002",
    copy: "\u30B3\u30D4\u30FC",
    copied: "\u30B3\u30D4\u30FC\u3057\u307E\u3057\u305F",
    another: "\u5225\u306E\u5831\u544A\u3092\u9001\u308B",
    progress: { received: "\u53D7\u4ED8\u6E08\u307F", beingFixed: "\u4FEE\u6B63\u4E2D", fixed: "\u4FEE\u6B63\u6E08\u307F", closed: "\u5BFE\u5FDC\u7D42\u4E86" },
    fixedIn: (version) => `${version}\u3067\u4FEE\u6B63\u6E08\u307F`,
    meaning: {
      received: "\u30C1\u30FC\u30E0\u304C\u5831\u544A\u3092\u53D7\u3051\u4ED8\u3051\u307E\u3057\u305F\u3002\u5BFE\u5FDC\u72B6\u6CC1\u306F\u3053\u306E\u30DA\u30FC\u30B8\u3067\u78BA\u8A8D\u3067\u304D\u307E\u3059\u3002",
      beingFixed: "\u30C1\u30FC\u30E0\u304C\u4FEE\u6B63\u306B\u53D6\u308A\u7D44\u3093\u3067\u3044\u307E\u3059\u3002",
      fixed: "\u30C1\u30FC\u30E0\u304C\u4FEE\u6B63\u3057\u307E\u3057\u305F\u3002\u304A\u624B\u5143\u306B\u5C4A\u304F\u306E\u306F\u4ECA\u5F8C\u306E\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u306B\u306A\u308B\u5834\u5408\u304C\u3042\u308A\u307E\u3059\u3002",
      closed: "\u30C1\u30FC\u30E0\u304C\u3053\u306E\u5831\u544A\u306E\u5BFE\u5FDC\u3092\u7D42\u4E86\u3057\u307E\u3057\u305F\u3002"
    },
    updateTo: (version) => `\u30A2\u30D7\u30EA\u3092${version}\u4EE5\u964D\u306B\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002`
  },
  reply: {
    addHeading: "\u8FFD\u8A18\u3059\u308B",
    checkHeading: "\u554F\u984C\u306F\u89E3\u6D88\u3057\u307E\u3057\u305F\u304B\uFF1F",
    versionHint: "\u73FE\u5728\u304A\u4F7F\u3044\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u3067\u3059\u3002",
    answers: { detail: "\u8FFD\u8A18\u3059\u308B", works: "\u89E3\u6D88\u3057\u305F", stillHappens: "\u307E\u3060\u767A\u751F\u3059\u308B" },
    updateFirst: (yours, fixed) => `\u304A\u4F7F\u3044\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u306F${yours}\u3067\u3059\u304C\u3001\u3053\u306E\u554F\u984C\u306F${fixed}\u3067\u4FEE\u6B63\u3055\u308C\u3066\u3044\u307E\u3059\u3002\u307E\u305A\u30A2\u30D7\u30EA\u3092\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3067\u304D\u306A\u3044\u5834\u5408\u306F\u300C\u307E\u3060\u767A\u751F\u3059\u308B\u300D\u3092\u3082\u3046\u4E00\u5EA6\u62BC\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
    earlier: "\u8FFD\u8A18\u3057\u305F\u5185\u5BB9"
  },
  failures: {
    heading: "\u51E6\u7406\u3067\u304D\u307E\u305B\u3093\u3067\u3057\u305F",
    noForm: "\u3053\u306E\u5831\u544A\u30D5\u30A9\u30FC\u30E0\u306E\u30EA\u30F3\u30AF\u306F\u4F7F\u308F\u308C\u3066\u3044\u307E\u305B\u3093\u3002\u30C1\u30FC\u30E0\u306B\u6700\u65B0\u306E\u30EA\u30F3\u30AF\u3092\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    noReport: "\u3053\u306E\u30EA\u30F3\u30AF\u306E\u5831\u544A\u306F\u898B\u3064\u304B\u308A\u307E\u305B\u3093\u3002\u30EA\u30F3\u30AF\u5168\u4F53\u3092\u30B3\u30D4\u30FC\u3057\u305F\u304B\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    forbidden: "\u3053\u306E\u30A2\u30C9\u30EC\u30B9\u3067\u306F\u53D7\u3051\u4ED8\u3051\u3089\u308C\u307E\u305B\u3093\u3002\u30C1\u30FC\u30E0\u306B\u30EA\u30F3\u30AF\u3092\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    unreadable: "\u5185\u5BB9\u304C\u6700\u5F8C\u307E\u3067\u5C4A\u304D\u307E\u305B\u3093\u3067\u3057\u305F\u3002\u901A\u4FE1\u72B6\u6CC1\u3092\u78BA\u8A8D\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u9001\u4FE1\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    tooLarge: "\u4E00\u5EA6\u306B\u9001\u308B\u306B\u306F\u5927\u304D\u3059\u304E\u307E\u3059\u3002\u6587\u7AE0\u3092\u77ED\u304F\u3059\u308B\u304B\u3001\u753B\u50CF\u3092\u6E1B\u3089\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    tooManyReplies: "\u3053\u306E\u5831\u544A\u306B\u306F\u3053\u308C\u4EE5\u4E0A\u8FFD\u8A18\u3067\u304D\u307E\u305B\u3093\u3002\u65B0\u3057\u3044\u5831\u544A\u3092\u9001\u3063\u3066\u304F\u3060\u3055\u3044\u3002",
    rateLimited: (minutes) => `\u540C\u3058\u30CD\u30C3\u30C8\u30EF\u30FC\u30AF\u304B\u3089\u306E\u9001\u4FE1\u304C\u591A\u3059\u304E\u307E\u3059\u3002${minutes}\u5206\u5F8C\u306B\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002`,
    server: "\u73FE\u5728\u30B5\u30FC\u30D0\u30FC\u3067\u51E6\u7406\u3067\u304D\u307E\u305B\u3093\u3002\u5C11\u3057\u5F85\u3063\u3066\u304B\u3089\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002"
  }
};

// src/web/languages/ko.ts
var ko = {
  languageName: "\uD55C\uAD6D\uC5B4",
  languageSwitch: "\uC5B8\uC5B4",
  justNow: "\uBC29\uAE08",
  optional: "\uC120\uD0DD",
  sending: "\uBCF4\uB0B4\uB294 \uC911\u2026",
  fields: {
    kind: "\uC5B4\uB5A4 \uB0B4\uC6A9\uC778\uAC00\uC694?",
    title: "\uC81C\uBAA9",
    description: "\uC124\uBA85",
    stepsToReproduce: "\uC7AC\uD604 \uBC29\uBC95",
    expectedResult: "\uAE30\uB300\uD55C \uACB0\uACFC",
    actualResult: "\uC2E4\uC81C \uACB0\uACFC",
    appVersion: "\uC571 \uBC84\uC804",
    deviceInfo: "\uAE30\uAE30 \uBC0F \uC6B4\uC601\uCCB4\uC81C",
    screenshots: "\uC2A4\uD06C\uB9B0\uC0F7",
    text: "\uC790\uC138\uD55C \uB0B4\uC6A9"
  },
  kinds: { bug: "\uC81C\uB300\uB85C \uC791\uB3D9\uD558\uC9C0 \uC54A\uC544\uC694", feedback: "\uC81C\uC548\uC774\uB098 \uC758\uACAC\uC774 \uC788\uC5B4\uC694" },
  titleHint: (most) => `\uD55C \uC904\uB85C ${most}\uC790\uAE4C\uC9C0 \uC4F8 \uC218 \uC788\uC2B5\uB2C8\uB2E4.`,
  problems: {
    empty: (label) => `${label} \uD56D\uBAA9\uC744 \uC785\uB825\uD574 \uC8FC\uC138\uC694.`,
    tooLong: (label, most) => `${label} \uD56D\uBAA9\uC744 ${most}\uC790 \uC774\uB0B4\uB85C \uC904\uC5EC \uC8FC\uC138\uC694.`,
    badCharacter: (label) => `${label} \uD56D\uBAA9\uC5D0 \uC800\uC7A5\uD560 \uC218 \uC5C6\uB294 \uBB38\uC790\uAC00 \uC788\uC2B5\uB2C8\uB2E4. \uB2E4\uC2DC \uC785\uB825\uD574 \uC8FC\uC138\uC694.`,
    other: (label) => `${label} \uD56D\uBAA9\uC758 \uAC12\uC774 \uC62C\uBC14\uB974\uC9C0 \uC54A\uC2B5\uB2C8\uB2E4.`
  },
  screenshots: {
    hint: `PNG, JPEG, WebP \uC774\uBBF8\uC9C0\uB97C ${MOST_SCREENSHOTS}\uC7A5\uAE4C\uC9C0, \uD55C \uC7A5\uC5D0 ${LARGEST_IMAGE_MB}MB\uAE4C\uC9C0 \uCCA8\uBD80\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uC704\uCE58 \uC815\uBCF4\uB294 \uC0AD\uC81C\uB429\uB2C8\uB2E4.`,
    kept: "\uC544\uB798 \uC774\uBBF8\uC9C0\uB294 \uADF8\uB300\uB85C \uCCA8\uBD80\uB418\uC5B4 \uC788\uC2B5\uB2C8\uB2E4. \uBCF4\uB0B4\uC9C0 \uC54A\uC73C\uB824\uBA74 \uC120\uD0DD\uC744 \uD574\uC81C\uD558\uC138\uC694.",
    numbered: (number) => `\uC2A4\uD06C\uB9B0\uC0F7 ${number}`,
    refusals: {
      notAnImage: "PNG, JPEG, WebP \uC774\uBBF8\uC9C0\uAC00 \uC544\uB2D9\uB2C8\uB2E4. \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.",
      corrupt: "\uC774\uBBF8\uC9C0\uAC00 \uC190\uC0C1\uB418\uC5C8\uC2B5\uB2C8\uB2E4. \uB2E4\uC2DC \uCEA1\uCC98\uD574 \uC8FC\uC138\uC694.",
      tooLarge: `\uC774\uBBF8\uC9C0\uAC00 ${LARGEST_IMAGE_MB}MB\uB97C \uB118\uC2B5\uB2C8\uB2E4. \uC798\uB77C \uB0B4\uAC70\uB098 \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.`,
      tooManyPixels: "\uC774\uBBF8\uC9C0\uC758 \uD574\uC0C1\uB3C4\uAC00 \uB108\uBB34 \uB192\uC2B5\uB2C8\uB2E4. \uC798\uB77C \uB0B4\uAC70\uB098 \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.",
      tooMany: `\uC81C\uBCF4 \uD558\uB098\uC5D0 ${MOST_SCREENSHOTS}\uC7A5\uAE4C\uC9C0 \uCCA8\uBD80\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uC7A5\uC218\uB97C \uC904\uC5EC \uC8FC\uC138\uC694.`,
      storageFull: "\uD300\uC758 \uC2A4\uD06C\uB9B0\uC0F7 \uC800\uC7A5 \uACF5\uAC04\uC774 \uAC00\uB4DD \uCC3C\uC2B5\uB2C8\uB2E4. \uC2A4\uD06C\uB9B0\uC0F7 \uC5C6\uC774 \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
      busy: "\uC9C0\uAE08\uC740 \uC11C\uBC84\uAC00 \uC774 \uC774\uBBF8\uC9C0\uB97C \uBC1B\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC7A0\uC2DC \uD6C4 \uB2E4\uC2DC \uC120\uD0DD\uD574 \uC8FC\uC138\uC694."
    }
  },
  form: {
    heading: "\uC81C\uBCF4\uD558\uAE30",
    headingFor: (app) => `${app} \uC81C\uBCF4\uD558\uAE30`,
    intro: "\uC81C\uBAA9\uB9CC \uD544\uC218\uC785\uB2C8\uB2E4. \uC5B4\uB5A4 \uC5B8\uC5B4\uB85C \uC368\uB3C4 \uAD1C\uCC2E\uC2B5\uB2C8\uB2E4. \uBE44\uBC00\uBC88\uD638\uC640 \uAC1C\uC778\uC815\uBCF4\uB294 \uC801\uC9C0 \uB9C8\uC138\uC694.",
    notSent: "\uC544\uC9C1 \uC804\uC1A1\uB418\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uC785\uB825\uD55C \uB0B4\uC6A9\uC740 \uC544\uB798\uC5D0 \uADF8\uB300\uB85C \uC788\uC2B5\uB2C8\uB2E4.",
    send: "\uC81C\uBCF4 \uBCF4\uB0B4\uAE30",
    earlier: "\uC774 \uAE30\uAE30\uC5D0\uC11C \uBCF4\uB0B8 \uC81C\uBCF4",
    forget: "\uC774 \uAE30\uAE30\uC5D0\uC11C \uBAA9\uB85D \uC9C0\uC6B0\uAE30"
  },
  status: {
    heading: "\uB0B4 \uC81C\uBCF4",
    thanks: "\uAC10\uC0AC\uD569\uB2C8\uB2E4. \uD300\uC5D0 \uC804\uB2EC\uB418\uC5C8\uC2B5\uB2C8\uB2E4.",
    linkHeading: "\uC774 \uB9C1\uD06C\uB97C \uBCF4\uAD00\uD574 \uC8FC\uC138\uC694",
    linkHint: "\uC81C\uBCF4\uC758 \uC9C4\uD589 \uC0C1\uD669\uC744 \uBCFC \uC218 \uC788\uB294 \uB9C1\uD06C\uC785\uB2C8\uB2E4. \uB9C1\uD06C\uB97C \uC544\uB294 \uC0AC\uB78C\uC740 \uB204\uAD6C\uB098 \uC81C\uBCF4\uB97C \uC77D\uACE0 \uB0B4\uC6A9\uC744 \uCD94\uAC00\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
    copy: "\uBCF5\uC0AC",
    copied: "\uBCF5\uC0AC\uB428",
    another: "\uB2E4\uB978 \uC81C\uBCF4 \uBCF4\uB0B4\uAE30",
    progress: { received: "\uC811\uC218\uB428", beingFixed: "\uC218\uC815 \uC911", fixed: "\uC218\uC815\uB428", closed: "\uC885\uB8CC\uB428" },
    fixedIn: (version) => `${version}\uC5D0\uC11C \uC218\uC815\uB428`,
    meaning: {
      received: "\uD300\uC774 \uC81C\uBCF4\uB97C \uBC1B\uC558\uC2B5\uB2C8\uB2E4. \uC9C4\uD589 \uC0C1\uD669\uC740 \uC774 \uD398\uC774\uC9C0\uC5D0\uC11C \uD655\uC778\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
      beingFixed: "\uD300\uC774 \uC218\uC815\uD558\uACE0 \uC788\uC2B5\uB2C8\uB2E4.",
      fixed: "\uD300\uC774 \uBB38\uC81C\uB97C \uC218\uC815\uD588\uC2B5\uB2C8\uB2E4. \uB2E4\uC74C \uC5C5\uB370\uC774\uD2B8\uBD80\uD130 \uBC18\uC601\uB420 \uC218\uB3C4 \uC788\uC2B5\uB2C8\uB2E4.",
      closed: "\uD300\uC774 \uC774 \uC81C\uBCF4\uB97C \uC885\uB8CC\uD588\uC2B5\uB2C8\uB2E4."
    },
    updateTo: (version) => `\uC571\uC744 ${version} \uC774\uC0C1\uC73C\uB85C \uC5C5\uB370\uC774\uD2B8\uD55C \uB4A4 \uB2E4\uC2DC \uD655\uC778\uD574 \uC8FC\uC138\uC694.`
  },
  reply: {
    addHeading: "\uB0B4\uC6A9 \uCD94\uAC00",
    checkHeading: "\uC774\uC81C \uC798 \uB418\uB098\uC694?",
    versionHint: "\uC9C0\uAE08 \uC0AC\uC6A9 \uC911\uC778 \uBC84\uC804\uC785\uB2C8\uB2E4.",
    answers: { detail: "\uB0B4\uC6A9 \uCD94\uAC00", works: "\uC774\uC81C \uC798 \uB3FC\uC694", stillHappens: "\uC5EC\uC804\uD788 \uBC1C\uC0DD\uD574\uC694" },
    updateFirst: (yours, fixed) => `${yours} \uBC84\uC804\uC744 \uC0AC\uC6A9 \uC911\uC774\uBA70, \uC774 \uBB38\uC81C\uB294 ${fixed} \uBC84\uC804\uC5D0\uC11C \uC218\uC815\uB418\uC5C8\uC2B5\uB2C8\uB2E4. \uBA3C\uC800 \uC571\uC744 \uC5C5\uB370\uC774\uD2B8\uD55C \uB4A4 \uB2E4\uC2DC \uD655\uC778\uD574 \uC8FC\uC138\uC694. \uC5C5\uB370\uC774\uD2B8\uD560 \uC218 \uC5C6\uB2E4\uBA74 \u2018\uC5EC\uC804\uD788 \uBC1C\uC0DD\uD574\uC694\u2019\uB97C \uD55C \uBC88 \uB354 \uB20C\uB7EC \uC8FC\uC138\uC694.`,
    earlier: "\uCD94\uAC00\uD55C \uB0B4\uC6A9"
  },
  failures: {
    heading: "\uCC98\uB9AC\uD558\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4",
    noForm: "\uC0AC\uC6A9\uD560 \uC218 \uC5C6\uB294 \uC81C\uBCF4 \uB9C1\uD06C\uC785\uB2C8\uB2E4. \uD300\uC5D0 \uCD5C\uC2E0 \uB9C1\uD06C\uB97C \uC694\uCCAD\uD574 \uC8FC\uC138\uC694.",
    noReport: "\uC774 \uB9C1\uD06C\uC5D0 \uD574\uB2F9\uD558\uB294 \uC81C\uBCF4\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4. \uB9C1\uD06C \uC804\uCCB4\uB97C \uBCF5\uC0AC\uD588\uB294\uC9C0 \uD655\uC778\uD574 \uC8FC\uC138\uC694.",
    forbidden: "\uC774 \uC8FC\uC18C\uB85C\uB294 \uC694\uCCAD\uC744 \uBC1B\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uD300\uC5D0 \uB9C1\uD06C\uB97C \uC694\uCCAD\uD574 \uC8FC\uC138\uC694.",
    unreadable: "\uB0B4\uC6A9\uC774 \uC628\uC804\uD788 \uB3C4\uCC29\uD558\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uC5F0\uACB0 \uC0C1\uD0DC\uB97C \uD655\uC778\uD558\uACE0 \uB2E4\uC2DC \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
    tooLarge: "\uD55C \uBC88\uC5D0 \uBCF4\uB0B4\uAE30\uC5D0\uB294 \uC6A9\uB7C9\uC774 \uB108\uBB34 \uD07D\uB2C8\uB2E4. \uAE00\uC774\uB098 \uC774\uBBF8\uC9C0 \uC218\uB97C \uC904\uC5EC \uC8FC\uC138\uC694.",
    tooManyReplies: "\uC774 \uC81C\uBCF4\uC5D0\uB294 \uB354 \uC774\uC0C1 \uB0B4\uC6A9\uC744 \uCD94\uAC00\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC0C8 \uC81C\uBCF4\uB97C \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
    rateLimited: (minutes) => `\uAC19\uC740 \uB124\uD2B8\uC6CC\uD06C\uC5D0\uC11C \uB108\uBB34 \uB9CE\uC774 \uC804\uC1A1\uB418\uC5C8\uC2B5\uB2C8\uB2E4. ${minutes}\uBD84 \uD6C4\uC5D0 \uB2E4\uC2DC \uC2DC\uB3C4\uD574 \uC8FC\uC138\uC694.`,
    server: "\uC9C0\uAE08\uC740 \uC11C\uBC84\uAC00 \uC694\uCCAD\uC744 \uCC98\uB9AC\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC7A0\uC2DC \uD6C4 \uB2E4\uC2DC \uC2DC\uB3C4\uD574 \uC8FC\uC138\uC694."
  }
};

// src/web/languages/index.ts
var LANGUAGES = ["ko", "ja", "en"];
var CATALOGUES = { ko, ja, en };
var LanguageContext = createContext("en");
var useMessages = () => CATALOGUES[useContext(LanguageContext)];

// src/web/views/layout.tsx
import { useContext as useContext3 } from "hono/jsx";

// src/web/paths.ts
var paths = {
  inbox: "/reports",
  report: (id) => `/reports/${id}`,
  screenshot: (report, id) => `/reports/${report}/screenshots/${id}`,
  notes: (id) => `/reports/${id}/notes`,
  duplicate: (id) => `/reports/${id}/duplicate`,
  setStatus: "/reports/status",
  undoStatus: "/reports/status/undo",
  changeRequests: "/change-requests",
  newChangeRequest: "/change-requests/new",
  changeRequest: (id) => `/change-requests/${id}`,
  editChangeRequest: (id) => `/change-requests/${id}/edit`,
  withdraw: (id) => `/change-requests/${id}/withdraw`,
  signIn: "/sign-in",
  signInLink: (code) => `/sign-in/${code}`,
  signOut: "/sign-out",
  testerForm: (key) => `/form/${key}`,
  forgetReports: (key) => `/form/${key}/forget`,
  status: statusPath,
  ownScreenshot: (key, id) => `/status/${key}/screenshots/${id}`,
  formLink: "/admin/form",
  displayName: "/admin/form/name",
  tokens: "/admin/tokens",
  revokeToken: "/admin/tokens/revoke",
  gitHubApp: "/admin/github",
  bind: "/admin/github/bind",
  unbind: "/admin/github/unbind",
  exclude: "/admin/github/exclude",
  retryJob: "/admin/github/retry",
  retryAllJobs: "/admin/github/retry-all",
  webhooks: "/admin/webhooks",
  retryDelivery: "/admin/webhooks/retry",
  stylesheet: "/assets/style.css",
  script: "/assets/script.js",
  icon: "/assets/icon.svg"
};
function pathOfEvent({ data: { issueId, changeRequestId } }) {
  if (changeRequestId) return paths.changeRequest(changeRequestId);
  return issueId ? paths.report(issueId) : paths.inbox;
}
function withQuery(path, query2) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query2)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
function inboxPath(back) {
  const path = localPath(back);
  return path.startsWith(`${paths.inbox}?`) ? path : void 0;
}
function localPath(wanted) {
  const base = "http://local.invalid";
  const url = wanted?.startsWith("/") ? URL.parse(wanted, base) : null;
  return url?.origin === base && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}

// src/web/views/visitor.tsx
import { createContext as createContext2, useContext as useContext2 } from "hono/jsx";
import { jsx, jsxs } from "hono/jsx/jsx-runtime";
var VisitorContext = createContext2(void 0);
var may = (visitor, scope) => hasScope(visitor?.token.scopes ?? [], scope);
var useMay = (scope) => may(useContext2(VisitorContext), scope);
function PostForm({ hidden, children, ...form }) {
  const fields = { csrf: useContext2(VisitorContext)?.csrf, ...hidden };
  return /* @__PURE__ */ jsxs("form", { method: "post", ...form, children: [
    Object.entries(fields).map(
      ([name, value]) => value && /* @__PURE__ */ jsx("input", { type: "hidden", name, value })
    ),
    children
  ] });
}

// src/web/views/layout.tsx
import { jsx as jsx2, jsxs as jsxs2 } from "hono/jsx/jsx-runtime";
var SECTIONS = [
  { path: paths.inbox, label: "Inbox", scope: "feedback:read" },
  { path: paths.changeRequests, label: "Change requests", scope: "work-items:read" },
  { path: paths.formLink, label: "Tester form", scope: "admin" },
  { path: paths.tokens, label: "Tokens", scope: "admin" },
  { path: paths.gitHubApp, label: "GitHub App", scope: "admin" },
  { path: paths.webhooks, label: "Webhooks", scope: "admin" }
];
var sectionsFor = (visitor) => SECTIONS.filter(({ scope }) => may(visitor, scope));
function Layout(props) {
  const { title, language, section, width, notice, children } = props;
  const visitor = useContext3(VisitorContext);
  return /* @__PURE__ */ jsxs2("html", { lang: language ?? "en", children: [
    /* @__PURE__ */ jsxs2("head", { children: [
      /* @__PURE__ */ jsx2("meta", { charset: "utf-8" }),
      /* @__PURE__ */ jsx2("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      /* @__PURE__ */ jsx2("meta", { name: "color-scheme", content: "light dark" }),
      /* @__PURE__ */ jsx2("title", { children: language ? title : `${title} \xB7 ${NAME}` }),
      /* @__PURE__ */ jsx2("link", { rel: "stylesheet", href: paths.stylesheet }),
      /* @__PURE__ */ jsx2("link", { rel: "icon", href: paths.icon, type: "image/svg+xml" }),
      /* @__PURE__ */ jsx2("script", { type: "module", src: paths.script })
    ] }),
    /* @__PURE__ */ jsxs2("body", { children: [
      visitor && /* @__PURE__ */ jsx2(Masthead, { visitor, section }),
      /* @__PURE__ */ jsxs2("main", { id: "content", class: width, children: [
        notice && /* @__PURE__ */ jsx2(Notice, { tone: notice.tone, children: notice.text }),
        children
      ] })
    ] })
  ] });
}
function Masthead({ visitor, section }) {
  return /* @__PURE__ */ jsxs2("header", { class: "masthead", children: [
    /* @__PURE__ */ jsx2("a", { class: "skip", href: "#content", children: "Skip to the content" }),
    /* @__PURE__ */ jsxs2("a", { class: "brand", href: "/", children: [
      /* @__PURE__ */ jsx2("img", { src: paths.icon, alt: "", width: "24", height: "24" }),
      NAME
    ] }),
    /* @__PURE__ */ jsx2("nav", { "aria-label": "Sections", children: sectionsFor(visitor).map(({ path, label }) => /* @__PURE__ */ jsx2("a", { href: path, "aria-current": path === section ? "page" : void 0, children: label })) }),
    /* @__PURE__ */ jsxs2(PostForm, { action: paths.signOut, class: "account", children: [
      /* @__PURE__ */ jsxs2("span", { title: `Signed in with the token "${visitor.token.name}"`, children: [
        "App: ",
        /* @__PURE__ */ jsx2("strong", { children: visitor.app.name })
      ] }),
      /* @__PURE__ */ jsx2("button", { class: "quiet", children: "Sign out" })
    ] })
  ] });
}
function Notice({ tone, children }) {
  return /* @__PURE__ */ jsx2("div", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status", children });
}

// src/web/pages/render.tsx
import { jsx as jsx3 } from "hono/jsx/jsx-runtime";
var HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  // Paths can be secrets. `no-referrer` would hide them too, but makes a form's Origin `null`.
  "referrer-policy": "strict-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex, nofollow",
  "cross-origin-opener-policy": "same-origin"
};
function render(context, layout, content) {
  const visitor = context.get("visitor");
  const page = /* @__PURE__ */ jsx3(VisitorContext.Provider, { value: visitor, children: /* @__PURE__ */ jsx3(LanguageContext.Provider, { value: layout.language ?? "en", children: /* @__PURE__ */ jsx3(Layout, { ...layout, children: content }) }) });
  const caching = visitor ? "no-store" : "private, no-cache";
  for (const [name, value] of Object.entries({ ...HEADERS, "cache-control": caching })) {
    context.header(name, value);
  }
  return context.html(html`<!doctype html>${page}`);
}

// src/web/pages/error.tsx
import { jsx as jsx4, jsxs as jsxs3 } from "hono/jsx/jsx-runtime";
var HEADINGS = {
  invalid_input: "That could not be read",
  forbidden: "Not allowed",
  not_found: "Not found"
};
function explain({ code, message }) {
  if (["internal", "unavailable", "timeout"].includes(code)) {
    return "The server could not do that just now. Try again in a moment; its log has the cause.";
  }
  return message.replace(/Take the ID from list_\w+\./, "Check the link.");
}
var noSuchPage = () => new Failure("not_found", "There is no page at this address. Check the link.");
function linkedId(value) {
  const { data } = uuid().safeParse(value);
  if (!data) throw noSuchPage();
  return data;
}
var linkedReports = (fields) => [
  ...new Set(fields.getAll("report").map(linkedId))
];
function errorPage(context, failure) {
  const title = HEADINGS[failure.code] ?? "That did not work";
  return render(
    context,
    { title, width: "narrow" },
    /* @__PURE__ */ jsxs3("div", { class: "card padded stack", children: [
      /* @__PURE__ */ jsx4("h1", { children: title }),
      /* @__PURE__ */ jsx4("p", { children: explain(failure) }),
      context.req.method === "POST" && /* @__PURE__ */ jsxs3("p", { class: "muted", children: [
        "Your browser\u2019s Back button returns to the form",
        failure instanceof TooLarge && ", where you can shorten the text",
        "."
      ] }),
      /* @__PURE__ */ jsx4("a", { href: "/", children: "Go to the home page" })
    ] })
  );
}

// src/web/pages/routes.ts
import { Hono as Hono2 } from "hono";

// src/store/tester-form.ts
async function formKeyOf(db, appId) {
  const query2 = db.selectFrom("apps").select("formKey").where("id", "=", appId);
  return (await query2.executeTakeFirstOrThrow()).formKey;
}
async function rotateFormKey(db, appId) {
  await db.updateTable("apps").set({ formKey: randomSecret() }).where("id", "=", appId).execute();
}
async function appOfFormKey(db, key) {
  const query2 = db.selectFrom("apps").select(["id", "name", "displayName"]);
  const app = !key.includes("\0") && await query2.where("formKey", "=", key).executeTakeFirst();
  if (!app) throw new Failure("not_found", "This link to the report form is not in use.");
  const { id, name, displayName } = app;
  return { id, shownName: displayName ?? (name === DEFAULT_APP ? void 0 : name) };
}

// src/web/views/fields.tsx
import { Fragment, jsx as jsx5, jsxs as jsxs4 } from "hono/jsx/jsx-runtime";
function Fields({ fields, ...state }) {
  return /* @__PURE__ */ jsx5(Fragment, { children: fields.map((field) => /* @__PURE__ */ jsx5(Field, { field, ...state })) });
}
function Field({ field, values, problems }) {
  const { name, rows, secret } = field;
  const value = values?.[name] ?? "";
  return /* @__PURE__ */ jsx5(FieldFrame, { field, problems, children: (control) => rows ? (
    // HTML drops a text area's first line break.
    /* @__PURE__ */ jsx5("textarea", { ...control, dir: "auto", rows, children: `
${value}` })
  ) : /* @__PURE__ */ jsx5(
    "input",
    {
      ...control,
      dir: "auto",
      type: secret ? "password" : "text",
      value: secret ? "" : value
    }
  ) });
}
function FieldFrame({ field, problems, children }) {
  const { name, label, hint, required } = field;
  const problem = problems?.[name];
  const notes = [hint && `${name}-hint`, problem && `${name}-problem`].filter(Boolean).join(" ");
  return /* @__PURE__ */ jsxs4("div", { class: "field", children: [
    /* @__PURE__ */ jsxs4("label", { for: name, children: [
      label,
      " ",
      !required && /* @__PURE__ */ jsx5("span", { class: "optional", children: useMessages().optional })
    ] }),
    hint && /* @__PURE__ */ jsx5("p", { class: "hint", id: `${name}-hint`, children: hint }),
    problem && /* @__PURE__ */ jsx5("p", { class: "problem", id: `${name}-problem`, children: problem }),
    children({
      id: name,
      name,
      required,
      "aria-describedby": notes || void 0,
      "aria-invalid": problem && "true"
    })
  ] });
}
function FormFailure({ failure, problems, children }) {
  if (!failure && !problems) return null;
  return /* @__PURE__ */ jsxs4(Notice, { tone: "bad", children: [
    failure && /* @__PURE__ */ jsx5("p", { children: failure }),
    Object.entries(problems ?? {}).map(([name, problem]) => /* @__PURE__ */ jsx5("p", { children: /* @__PURE__ */ jsx5("a", { href: `#${name}`, children: problem }) })),
    children
  ] });
}
function Confirm({ label, warning, ...form }) {
  return /* @__PURE__ */ jsxs4("details", { class: "confirm", children: [
    /* @__PURE__ */ jsxs4("summary", { class: "button", children: [
      label,
      "\u2026"
    ] }),
    /* @__PURE__ */ jsxs4(PostForm, { ...form, children: [
      /* @__PURE__ */ jsx5("p", { class: "hint", children: warning }),
      /* @__PURE__ */ jsx5("button", { class: "danger", children: label })
    ] })
  ] });
}

// src/web/views/text.tsx
import { useContext as useContext4 } from "hono/jsx";
import { jsx as jsx6, jsxs as jsxs5 } from "hono/jsx/jsx-runtime";
function languageOf(text2) {
  if (new RegExp("\\p{Script=Hangul}", "u").test(text2)) return "ko";
  return /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text2) ? "ja" : void 0;
}
var Words = ({ text: text2 }) => /* @__PURE__ */ jsx6("bdi", { lang: languageOf(text2), children: text2 });
var Typed = ({ text: text2 }) => /* @__PURE__ */ jsx6("p", { class: "typed", dir: "auto", lang: languageOf(text2), children: text2 });
function Passage({ heading, text: text2 }) {
  if (!text2.trim()) return null;
  return /* @__PURE__ */ jsxs5("section", { class: "passage", children: [
    /* @__PURE__ */ jsx6("h2", { children: heading }),
    /* @__PURE__ */ jsx6(Typed, { text: text2 })
  ] });
}
var Copyable = ({ children }) => /* @__PURE__ */ jsx6("code", { class: "copyable", tabindex: 0, children });
function CopyButton() {
  const { copy, copied } = useMessages().status;
  return /* @__PURE__ */ jsx6("button", { type: "button", "data-copy": copied, "aria-live": "polite", hidden: true, children: copy });
}
var AGES = [
  ["day", 864e5],
  ["hour", 36e5],
  ["minute", 6e4]
];
var LONGEST_AGE_MS = 30 * 864e5;
function Time({ at }) {
  const age = Date.now() - Date.parse(at);
  const [unit, size] = AGES.find(([, length]) => age >= length) ?? [];
  const ages = new Intl.RelativeTimeFormat(useContext4(LanguageContext));
  const recent = unit ? ages.format(-Math.floor(age / size), unit) : useMessages().justNow;
  return /* @__PURE__ */ jsx6("time", { datetime: at, title: `${at.slice(0, 16).replace("T", " ")} UTC`, children: age > -6e4 && age < LONGEST_AGE_MS ? recent : at.slice(0, 10) });
}
function PullRequestLink({ url }) {
  const ref = parsePullRequestUrl(url);
  if (!ref) return /* @__PURE__ */ jsx6(Words, { text: url });
  return /* @__PURE__ */ jsx6("a", { href: pullRequestUrl(ref), rel: "noreferrer", children: `${ref.owner}/${ref.repo}#${ref.number}` });
}
var labelOf = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
var Badge = ({ state, label = labelOf(state) }) => /* @__PURE__ */ jsx6("span", { class: "badge", "data-state": state, children: label });

// src/web/views/form-url.tsx
import { Fragment as Fragment2, jsx as jsx7, jsxs as jsxs6 } from "hono/jsx/jsx-runtime";
var FormUrl = ({ url }) => /* @__PURE__ */ jsxs6(Fragment2, { children: [
  /* @__PURE__ */ jsx7(Copyable, { children: url.href }),
  isLoopback(url.hostname) && /* @__PURE__ */ jsxs6("p", { class: "hint", children: [
    "This address works only on the server\u2019s own machine. For testers elsewhere, set",
    " ",
    /* @__PURE__ */ jsx7("code", { children: "public-url" }),
    ", as ",
    /* @__PURE__ */ jsx7("code", { children: "docs/self-hosting.md" }),
    " describes."
  ] })
] });

// src/web/pages/form.ts
import { randomUUID } from "node:crypto";
var parseForm = (body2) => new URLSearchParams(body2.replace(/%0D%0A/gi, "%0A"));
var readForm = async (context) => parseForm(await context.req.text());
function valuesOf(form, fields) {
  return Object.fromEntries(fields.map(({ name }) => [name, form.get(name) ?? ""]));
}
function nonceOf(form) {
  const nonce = form.get("nonce") ?? "";
  return /^[\w-]{32,64}$/.test(nonce) ? nonce : randomUUID();
}
var sentPath = (context, path, query2) => withQuery(path, { ...query2, sent: context.req.query("send") ?? "1" });
var sentTo = (context, path, query2) => context.redirect(sentPath(context, path, query2), 303);
function findProblems({ shape }, fields, values, { problems: messages } = en) {
  function describe3(issue, label, value = "") {
    const longest = issue.code === "custom" && issue.params?.longest;
    if (typeof longest === "number") return messages.tooLong(label, longest);
    if (isBlank(value)) return messages.empty(label);
    return value.includes("\0") ? messages.badCharacter(label) : messages.other(label);
  }
  const problems = fields.flatMap(({ name, label }) => {
    const issue = shape[name]?.safeParse(values[name]).error?.issues[0];
    return issue ? [[name, describe3(issue, label, values[name])]] : [];
  });
  return problems.length > 0 ? Object.fromEntries(problems) : void 0;
}

// src/web/pages/admin/form-link.tsx
import { Fragment as Fragment3, jsx as jsx8, jsxs as jsxs7 } from "hono/jsx/jsx-runtime";
var FIELDS = [
  { name: "displayName", label: "Display name", hint: "What the form calls your app." }
];
var megabytes = (bytes) => Math.ceil(bytes / 1024 / 1024);
function addFormLink({ pages, db, publicUrl, needs, show, done }) {
  async function showPage(context, state) {
    const appId = context.var.visitor.app.id;
    const url = new URL(paths.testerForm(await formKeyOf(db, appId)), publicUrl);
    const values = { displayName: (await appOptions(db, appId)).displayName ?? "" };
    const { used, most } = await screenshotStorage({ db, appId });
    return show(
      context,
      { title: "Tester form", section: paths.formLink, width: "medium" },
      /* @__PURE__ */ jsxs7(Fragment3, { children: [
        /* @__PURE__ */ jsx8("h1", { children: "Tester form" }),
        /* @__PURE__ */ jsx8(Link, { url }),
        /* @__PURE__ */ jsxs7(PostForm, { action: paths.displayName, class: "card padded stack", children: [
          /* @__PURE__ */ jsx8(Fields, { fields: FIELDS, values, ...state }),
          /* @__PURE__ */ jsx8("div", { class: "actions", children: /* @__PURE__ */ jsx8("button", { children: "Save the name" }) })
        ] }),
        /* @__PURE__ */ jsxs7("section", { class: "card padded stack", children: [
          /* @__PURE__ */ jsx8("h2", { children: "Screenshots" }),
          /* @__PURE__ */ jsxs7("p", { children: [
            `They take ${megabytes(used)} of ${megabytes(most)} MB. Delete them on their reports, or allow more with `,
            /* @__PURE__ */ jsx8("code", { children: "app update --screenshot-mb" }),
            "."
          ] })
        ] }),
        /* @__PURE__ */ jsx8(Replace, {})
      ] })
    );
  }
  pages.get(paths.formLink, needs("admin"), (context) => showPage(context));
  pages.post(paths.formLink, needs("admin"), async (context) => {
    await rotateFormKey(db, context.var.visitor.app.id);
    return done(context, paths.formLink, "rotated");
  });
  pages.post(paths.displayName, needs("admin"), async (context) => {
    const values = valuesOf(await readForm(context), FIELDS);
    const problems = findProblems(appOptionsInput, FIELDS, values);
    if (problems) {
      context.status(400);
      return showPage(context, { values, problems });
    }
    await updateApp(db, context.var.visitor.app.id, values);
    return done(context, paths.formLink, "named");
  });
}
var Link = ({ url }) => /* @__PURE__ */ jsxs7("section", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx8("p", { children: "Anyone with this link can send a report to the inbox. They need no account, and see no other report." }),
  /* @__PURE__ */ jsx8(FormUrl, { url }),
  /* @__PURE__ */ jsxs7("p", { class: "hint", children: [
    "Your app can open it with ",
    /* @__PURE__ */ jsx8("code", { children: "?version=2.4.1&device=Pixel+9" }),
    " to fill those in."
  ] }),
  /* @__PURE__ */ jsx8("div", { class: "actions", children: /* @__PURE__ */ jsx8("a", { class: "button primary", href: url.pathname, children: "Open the form" }) })
] });
var Replace = () => /* @__PURE__ */ jsxs7("section", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx8("h2", { children: "If the link reaches the wrong people" }),
  /* @__PURE__ */ jsx8("p", { children: "Replace it, and send your testers the new one. The reports and their status links stay." }),
  /* @__PURE__ */ jsx8(
    Confirm,
    {
      label: "Replace the link",
      warning: "The present link stops working at once.",
      action: paths.formLink
    }
  )
] });

// src/web/views/app-work.tsx
import { jsx as jsx9, jsxs as jsxs8 } from "hono/jsx/jsx-runtime";
var CAUSES = {
  closed: "it was closed without merging",
  copied: "this author or branch repeats other pull requests\u2019 text",
  untrusted: "the author has no write access",
  draft: "it is a draft",
  no_secrets: "the run could not reach the tracker",
  not_verified: "the link could not be checked",
  conflict: "another pull request has this change request",
  feedback: "that is a report\u2019s ID"
};
var IGNORED = {
  ...ignoreReasons,
  title: "only in the title",
  "branch name": "only in the branch name"
};
function why(outcome, reason) {
  if (outcome === "ignored") return `Ignored: the ID is ${IGNORED[reason ?? ""] ?? "no reference"}`;
  const cause = outcome === "error" ? reason?.replaceAll("_", " ") : CAUSES[reason ?? outcome];
  return cause ? `${labelOf(outcome)}: ${cause}` : labelOf(outcome);
}
function FailedJobs({ jobs }) {
  if (jobs.length === 0) return null;
  return /* @__PURE__ */ jsxs8("section", { class: "card", children: [
    /* @__PURE__ */ jsx9("h2", { class: "card-title", children: "Failed jobs" }),
    /* @__PURE__ */ jsx9("ul", { class: "rows", children: jobs.map(({ id, subject, error, attempts, failedAt }) => /* @__PURE__ */ jsxs8("li", { children: [
      /* @__PURE__ */ jsxs8("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx9("span", { class: "row-title", children: subject }),
        /* @__PURE__ */ jsx9("p", { children: /* @__PURE__ */ jsx9(Words, { text: error }) }),
        /* @__PURE__ */ jsxs8("p", { class: "meta", children: [
          /* @__PURE__ */ jsx9("span", { children: counted(attempts, "attempt") }),
          /* @__PURE__ */ jsx9(Time, { at: failedAt })
        ] })
      ] }),
      /* @__PURE__ */ jsx9(PostForm, { action: paths.retryJob, hidden: { id }, children: /* @__PURE__ */ jsx9("button", { "aria-label": `Retry ${subject}`, children: "Retry" }) })
    ] })) }),
    jobs.length > 1 && /* @__PURE__ */ jsx9(PostForm, { action: paths.retryAllJobs, class: "card-foot", children: /* @__PURE__ */ jsx9("button", { children: "Retry all" }) })
  ] });
}
var RecentWork = ({ work }) => /* @__PURE__ */ jsxs8("section", { class: "card", children: [
  /* @__PURE__ */ jsx9("h2", { class: "card-title", children: "Recent work" }),
  work.length === 0 && /* @__PURE__ */ jsx9("p", { class: "empty", children: "The App has not looked at a pull request yet." }),
  /* @__PURE__ */ jsx9("ul", { class: "rows", children: work.map(({ pullRequestUrl: pullRequestUrl2, state, headline, results, updatedAt }) => /* @__PURE__ */ jsxs8("li", { children: [
    /* @__PURE__ */ jsxs8("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx9("span", { class: "row-title", children: /* @__PURE__ */ jsx9(PullRequestLink, { url: pullRequestUrl2 }) }),
      /* @__PURE__ */ jsx9("p", { children: /* @__PURE__ */ jsx9(Words, { text: headline }) }),
      state === "stopped" && /* @__PURE__ */ jsx9("p", { class: "hint", children: "It is not retried: the repository was unbound, or the App removed." }),
      results.map(({ id, outcome, reason }) => /* @__PURE__ */ jsxs8("p", { class: "meta", children: [
        /* @__PURE__ */ jsx9("code", { children: id }),
        /* @__PURE__ */ jsx9("span", { children: why(outcome, reason) })
      ] }))
    ] }),
    /* @__PURE__ */ jsxs8("div", { class: "row-side muted", children: [
      /* @__PURE__ */ jsx9(Time, { at: updatedAt }),
      /* @__PURE__ */ jsx9(Badge, { state })
    ] })
  ] })) })
] });

// src/web/views/bind-form.tsx
import { jsx as jsx10, jsxs as jsxs9 } from "hono/jsx/jsx-runtime";
var REPOSITORY = {
  name: "repository",
  label: "Repository",
  hint: "OWNER/REPO, or OWNER/* for all of an owner\u2019s.",
  required: true
};
var TRACKER_URL = { name: "trackerUrl", label: "Tracker URL", hint: "Its MCP endpoint." };
var TOKEN = { name: "trackerToken", label: "Tracker token", secret: true };
var BINDING_FIELDS = [REPOSITORY, TRACKER_URL, TOKEN];
function BindForm({ questions = [], keptToken = "", ...state }) {
  const hint = keptToken ? "The one you gave is kept. Type to replace it." : "Stored encrypted.";
  return /* @__PURE__ */ jsxs9(PostForm, { action: paths.bind, class: "card-foot stack", hidden: { keptToken }, novalidate: true, children: [
    /* @__PURE__ */ jsx10(Fields, { fields: [REPOSITORY], ...state }),
    questions.map(({ label, answer, isAgreed }) => /* @__PURE__ */ jsxs9("label", { class: "option", children: [
      /* @__PURE__ */ jsx10("input", { type: "checkbox", name: "agreed", value: answer, checked: isAgreed }),
      label
    ] })),
    /* @__PURE__ */ jsxs9("details", { open: Boolean(state.values?.trackerUrl || keptToken), children: [
      /* @__PURE__ */ jsx10("summary", { children: "Link in another tracker instead of this app" }),
      /* @__PURE__ */ jsx10("div", { class: "pair", children: /* @__PURE__ */ jsx10(Fields, { fields: [TRACKER_URL, { ...TOKEN, hint }], ...state }) })
    ] }),
    /* @__PURE__ */ jsx10("div", { class: "actions", children: /* @__PURE__ */ jsx10("button", { class: "primary", children: "Bind repository" }) })
  ] });
}

// src/web/views/bindings.tsx
import { jsx as jsx11, jsxs as jsxs10 } from "hono/jsx/jsx-runtime";
var INACTIVE = {
  not_installed: "The App is not installed on this owner, so nothing is linked.",
  suspended: "The App is suspended on this owner, so nothing is linked."
};
var Bindings = ({ bindings, status: status2, children }) => /* @__PURE__ */ jsxs10("section", { class: "card", children: [
  /* @__PURE__ */ jsx11("h2", { class: "card-title", children: "Repositories" }),
  bindings.length === 0 && /* @__PURE__ */ jsx11("p", { class: "empty", children: "None is bound. The App acts only on the repositories that you bind here." }),
  /* @__PURE__ */ jsx11("ul", { class: "rows", children: bindings.map((binding) => /* @__PURE__ */ jsx11(BindingRow, { binding, status: status2 })) }),
  children
] });
function BindingRow({ binding, status: status2 }) {
  const { repository, tracker, isExcluded, isSeen, createdAt } = binding;
  const inactive = "inactive" in status2 && !isExcluded && status2.inactive[repository];
  return /* @__PURE__ */ jsxs10("li", { children: [
    /* @__PURE__ */ jsxs10("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx11("span", { class: "row-title", children: repository }),
      isExcluded ? /* @__PURE__ */ jsxs10("p", { class: "meta", children: [
        /* @__PURE__ */ jsx11(Badge, { state: "excluded" }),
        " The App ignores it."
      ] }) : /* @__PURE__ */ jsxs10("p", { class: "meta", children: [
        /* @__PURE__ */ jsxs10("span", { children: [
          "Links in ",
          /* @__PURE__ */ jsx11(Words, { text: tracker })
        ] }),
        /* @__PURE__ */ jsxs10("span", { children: [
          "Bound ",
          /* @__PURE__ */ jsx11(Time, { at: createdAt })
        ] })
      ] }),
      inactive && /* @__PURE__ */ jsx11("p", { class: "problem", children: INACTIVE[inactive] }),
      !isSeen && /* @__PURE__ */ jsx11("p", { class: "hint", children: "The App has not seen this name on GitHub yet. Check its spelling, and install the App there." })
    ] }),
    /* @__PURE__ */ jsx11(Unbind, { ...binding })
  ] });
}
function Unbind({ repository, isExcluded, fallback }) {
  const label = isExcluded ? "Remove" : "Unbind";
  if (fallback) {
    const href = withQuery(paths.unbind, { repository });
    return /* @__PURE__ */ jsxs10("a", { class: "button", href, "aria-label": `${label} ${repository}`, children: [
      label,
      "\u2026"
    ] });
  }
  const warning = repository.endsWith("/*") ? "Only repositories with a binding of their own go on linking. Existing links stay." : "Its pull requests will not be linked. Existing links stay.";
  return /* @__PURE__ */ jsx11(Confirm, { label, warning, action: paths.unbind, hidden: { repository } });
}
var UnbindChoice = ({ repository, isExcluded, fallback }) => /* @__PURE__ */ jsxs10("div", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx11("h1", { children: isExcluded ? `Stop excluding ${repository}?` : `Unbind ${repository}?` }),
  /* @__PURE__ */ jsxs10("p", { children: [
    /* @__PURE__ */ jsxs10("strong", { children: [
      fallback.repository,
      " would take over,"
    ] }),
    " and link this repository\u2019s pull requests in ",
    /* @__PURE__ */ jsx11(Words, { text: fallback.tracker }),
    ". A link cannot be undone."
  ] }),
  !isExcluded && /* @__PURE__ */ jsx11("p", { children: "To stop linking them, exclude the repository. Existing links stay." }),
  /* @__PURE__ */ jsxs10("div", { class: "actions", children: [
    !isExcluded && /* @__PURE__ */ jsx11(PostForm, { action: paths.exclude, hidden: { repository }, children: /* @__PURE__ */ jsx11("button", { class: "primary", children: "Exclude it" }) }),
    /* @__PURE__ */ jsx11(PostForm, { action: paths.unbind, hidden: { repository, fallback: fallback.repository }, children: /* @__PURE__ */ jsx11("button", { class: "danger", children: "Let it take over" }) }),
    /* @__PURE__ */ jsx11("a", { href: paths.gitHubApp, children: "Cancel" })
  ] })
] });

// src/web/views/github-app-state.tsx
import { jsx as jsx12, jsxs as jsxs11 } from "hono/jsx/jsx-runtime";
var NotRunning = () => /* @__PURE__ */ jsxs11(Notice, { tone: "warn", children: [
  /* @__PURE__ */ jsxs11("p", { children: [
    /* @__PURE__ */ jsx12("strong", { children: "The GitHub App is not running on this server." }),
    " To register one, restart",
    " ",
    /* @__PURE__ */ jsx12("code", { children: "serve" }),
    " with ",
    /* @__PURE__ */ jsx12("code", { children: "--setup" }),
    " and open the link that it prints.",
    " ",
    /* @__PURE__ */ jsx12("code", { children: "docs/app.md" }),
    " also covers an App that you already have."
  ] }),
  /* @__PURE__ */ jsx12("p", { children: "The GitHub Action links pull requests without it, and needs no binding." })
] });
var RefusedKey = () => /* @__PURE__ */ jsx12(Notice, { tone: "bad", children: /* @__PURE__ */ jsxs11("p", { children: [
  /* @__PURE__ */ jsx12("strong", { children: "GitHub refuses the App\u2019s key, so nothing is linked." }),
  " The key or the App may have been deleted, or this server\u2019s clock may be wrong. Give the server the App\u2019s",
  " ",
  /* @__PURE__ */ jsx12("code", { children: "APP_ID" }),
  ", a current ",
  /* @__PURE__ */ jsx12("code", { children: "PRIVATE_KEY" }),
  " and its ",
  /* @__PURE__ */ jsx12("code", { children: "WEBHOOK_SECRET" }),
  ", and restart it."
] }) });
var STATES = {
  installed: ["is installed.", "Choose its repositories on GitHub"],
  not_installed: ["is not installed, so nothing is linked.", "Install it on GitHub"],
  suspended: ["is suspended, so nothing is linked.", "Unsuspend it on GitHub"]
};
function GitHubAppState({ status: status2 }) {
  if (status2.state === "not_running") return /* @__PURE__ */ jsx12(NotRunning, {});
  if (status2.state === "refused") return /* @__PURE__ */ jsx12(RefusedKey, {});
  if (!("name" in status2)) {
    return /* @__PURE__ */ jsx12(Notice, { tone: "warn", children: /* @__PURE__ */ jsxs11("p", { children: [
      /* @__PURE__ */ jsx12("strong", { children: "The App\u2019s state is not known." }),
      " ",
      status2.cause
    ] }) });
  }
  const [state, link2] = STATES[status2.state];
  const words = /* @__PURE__ */ jsxs11("p", { children: [
    /* @__PURE__ */ jsxs11("strong", { children: [
      status2.name,
      " ",
      state
    ] }),
    " ",
    /* @__PURE__ */ jsx12("a", { href: status2.installUrl, rel: "noreferrer", children: link2 })
  ] });
  return status2.state === "installed" ? words : /* @__PURE__ */ jsx12(Notice, { tone: "bad", children: words });
}

// src/web/pages/admin/github-app-bind.ts
function questionsOf({ notFound, replaces }, name, answers) {
  const questions = [];
  function ask2(kind2, problem, label) {
    const answer = `${kind2} ${name}`;
    questions.push({ answer, problem, label, isAgreed: answers.includes(answer) });
  }
  if (notFound) ask2("by-name", notFound, `Bind the name ${name} anyway`);
  if (replaces) {
    const now2 = replaces.isExcluded ? "is excluded" : `already links in ${replaces.tracker}`;
    ask2("replace", `${replaces.repository} ${now2}.`, "Replace that binding with this one");
  }
  return questions;
}
function addBind({ pages, githubAppAdmin, needs, done, refuse }, showForm2) {
  pages.post(paths.bind, needs("admin"), async (context) => {
    const { app, session } = context.var.visitor;
    const form = await readForm(context);
    const values = valuesOf(form, BINDING_FIELDS);
    const given = (name) => form.get(name)?.trim() || void 0;
    const [repository = "", trackerUrl, kept] = ["repository", "trackerUrl", "keptToken"].map(
      given
    );
    const trackerToken = given("trackerToken") ?? (trackerUrl && kept && githubAppAdmin.openToken(kept, session));
    const input = { repository, trackerUrl, trackerToken };
    const review = await githubAppAdmin.review(app.id, input);
    const questions = questionsOf(review, repository.toLowerCase(), form.getAll("agreed"));
    const open = questions.filter(({ isAgreed }) => !isAgreed).map(({ problem }) => problem);
    let problems = { ...open.length > 0 && { repository: open.join(" ") }, ...review.problems };
    let failure;
    context.status(400);
    if (Object.keys(problems).length === 0) {
      try {
        const { isSeen } = await githubAppAdmin.bind(app.id, input);
        return done(context, paths.gitHubApp, isSeen ? "bound" : "boundByName");
      } catch (error) {
        const message = refuse(context, error);
        if (hasCode(error, "conflict")) problems = { repository: message };
        else failure = message;
      }
    }
    const keptToken = trackerToken && githubAppAdmin.sealToken(trackerToken, session);
    const state = { values, questions, keptToken };
    return showForm2(context, failure ? { ...state, failure } : { ...state, problems });
  });
}

// src/web/pages/admin/github-app-unbind.tsx
import { jsx as jsx13 } from "hono/jsx/jsx-runtime";
function addUnbind({ pages, githubAppAdmin, needs, show, done }) {
  async function find(context, name) {
    const bindings = await githubAppAdmin.bindings(context.var.visitor.app.id);
    return bindings.find(({ repository }) => repository === name);
  }
  pages.get(paths.unbind, needs("admin"), async (context) => {
    const binding = await find(context, context.req.query("repository"));
    if (!binding?.fallback) return context.redirect(paths.gitHubApp, 303);
    return show(
      context,
      { title: binding.repository, section: paths.gitHubApp, width: "medium" },
      /* @__PURE__ */ jsx13(UnbindChoice, { ...binding, fallback: binding.fallback })
    );
  });
  pages.post(paths.unbind, needs("admin"), async (context) => {
    const form = await readForm(context);
    const binding = await find(context, form.get("repository"));
    if (!binding) return done(context, paths.gitHubApp, "noBinding");
    const { repository, fallback } = binding;
    if (fallback && form.get("fallback") !== fallback.repository) {
      return context.redirect(withQuery(paths.unbind, { repository }), 303);
    }
    await githubAppAdmin.unbind(context.var.visitor.app.id, repository).catch(unlessMissing);
    return done(context, paths.gitHubApp, fallback ? "handedOver" : "unbound");
  });
  pages.post(paths.exclude, needs("admin"), async (context) => {
    const binding = await find(context, (await readForm(context)).get("repository"));
    if (!binding) return done(context, paths.gitHubApp, "noBinding");
    await githubAppAdmin.exclude(context.var.visitor.app.id, binding.repository);
    return done(context, paths.gitHubApp, "excluded");
  });
}

// src/web/pages/admin/github-app.tsx
import { Fragment as Fragment4, jsx as jsx14, jsxs as jsxs12 } from "hono/jsx/jsx-runtime";
var LAYOUT = { title: "GitHub App", section: paths.gitHubApp };
function addGitHubApp(site) {
  const { pages, githubAppAdmin, needs, show, done } = site;
  async function showApp(context, state = {}) {
    const appId = context.var.visitor.app.id;
    const [status2, bindings, work, jobs] = await Promise.all([
      githubAppAdmin.status(appId),
      githubAppAdmin.bindings(appId),
      githubAppAdmin.recentWork(appId),
      githubAppAdmin.failedJobs(appId)
    ]);
    return show(
      context,
      LAYOUT,
      /* @__PURE__ */ jsxs12(Fragment4, { children: [
        /* @__PURE__ */ jsx14("h1", { children: "GitHub App" }),
        /* @__PURE__ */ jsx14(FormFailure, { ...state }),
        /* @__PURE__ */ jsx14(GitHubAppState, { status: status2 }),
        /* @__PURE__ */ jsx14(FailedJobs, { jobs }),
        /* @__PURE__ */ jsx14(Bindings, { bindings, status: status2, children: /* @__PURE__ */ jsx14(BindForm, { ...state }) }),
        /* @__PURE__ */ jsx14(RecentWork, { work })
      ] })
    );
  }
  pages.get(paths.gitHubApp, needs("admin"), (context) => showApp(context));
  addBind(site, showApp);
  addUnbind(site);
  pages.post(paths.retryJob, needs("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    try {
      await githubAppAdmin.retryJob(context.var.visitor.app.id, id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      return done(context, paths.gitHubApp, "notFailed");
    }
    return done(context, paths.gitHubApp, "retried");
  });
  pages.post(paths.retryAllJobs, needs("admin"), async (context) => {
    const count = await githubAppAdmin.retryAllJobs(context.var.visitor.app.id);
    return done(context, paths.gitHubApp, count > 0 ? "retriedAll" : "notFailed");
  });
}

// src/store/sessions.ts
var SESSION_DAYS = 30;
var SESSION_SECONDS = SESSION_DAYS * 86400;
async function startSession(db, tokenId, { ownsToken = false, secret = randomSecret() } = {}) {
  await db.deleteFrom("sessions").where("expiresAt", "<=", now()).execute();
  await db.insertInto("sessions").values({
    hash: hashSecret(secret),
    tokenId,
    ownsToken: Number(ownsToken),
    expiresAt: new Date(Date.now() + SESSION_SECONDS * 1e3).toISOString()
  }).execute();
  return secret;
}
async function findSession(db, secret) {
  const session = await db.selectFrom("sessions").select("tokenId").where("hash", "=", hashSecret(secret)).where("expiresAt", ">", now()).executeTakeFirst();
  if (!session) return void 0;
  try {
    return await findCaller(db, "id", session.tokenId);
  } catch (error) {
    if (hasCode(error, "unauthorized")) return void 0;
    throw error;
  }
}
async function lacksLastingWayIn(db, secret, { app, token }) {
  const query2 = db.selectFrom("sessions").select("ownsToken");
  const session = await query2.where("hash", "=", hashSecret(secret)).executeTakeFirst();
  if (!session?.ownsToken) return false;
  return !(await listTokens(db, app.id)).some(
    (other) => other.id !== token.id && isLiveAdmin(other)
  );
}
function endSession(db, secret, { app, token }) {
  return db.transaction().execute(async (tx) => {
    const session = await tx.deleteFrom("sessions").where("hash", "=", hashSecret(secret)).returning("ownsToken").executeTakeFirst();
    if (session?.ownsToken) await revokeToken(tx, app.id, token.id);
  });
}

// src/web/views/new-token.tsx
import { randomUUID as randomUUID2 } from "node:crypto";
import { Fragment as Fragment5, jsx as jsx15, jsxs as jsxs13 } from "hono/jsx/jsx-runtime";
function stepsFor({ secret, preset, publicUrl }) {
  const at = (path) => new URL(path, publicUrl).href;
  const exported = `export ${TOKEN_VARIABLE}=${secret}`;
  if (preset === "agent") {
    return [
      ["Set it where your agent starts:", exported],
      ["In your repository, write the agent\u2019s config:", `${NAME} init --tracker-url ${at("/mcp")}`]
    ];
  }
  if (preset === "action") {
    return [
      ["In your repository, run this and paste the token:", `gh secret set ${TOKEN_VARIABLE}`],
      ["Give the workflow\u2019s step the tracker:", `tracker-url: ${at("/mcp")}`],
      ["And the token:", `tracker-token: \${{ secrets.${TOKEN_VARIABLE} }}`]
    ];
  }
  if (preset === "admin") return [["Keep it in a password manager. Sign in at:", at(paths.signIn)]];
  const call = `curl -H "Authorization: Bearer ${secret}" ${at(`${API_ROOT}/feedback`)}`;
  return preset === "reader" ? [["Sign in with it, or read the reports:", call]] : [[`Send it as a bearer token to ${at(API_ROOT)}, or to the MCP endpoint:`, at("/mcp")]];
}
var ToCopy = ({ text: text2 }) => /* @__PURE__ */ jsxs13("div", { class: "actions", children: [
  /* @__PURE__ */ jsx15(Copyable, { children: text2 }),
  /* @__PURE__ */ jsx15(CopyButton, {})
] });
var NewToken = (props) => /* @__PURE__ */ jsxs13(Notice, { tone: "good", children: [
  /* @__PURE__ */ jsxs13("p", { children: [
    /* @__PURE__ */ jsx15("strong", { children: "Copy the token now." }),
    " Only its hash is stored.",
    props.isRepeat && " It is the one that you made a moment ago, and no second one is made."
  ] }),
  /* @__PURE__ */ jsx15(ToCopy, { text: props.secret }),
  stepsFor(props).map(([words, line]) => /* @__PURE__ */ jsxs13(Fragment5, { children: [
    /* @__PURE__ */ jsx15("p", { children: words }),
    /* @__PURE__ */ jsx15(ToCopy, { text: line })
  ] }))
] });
var MadeEarlier = () => /* @__PURE__ */ jsx15(Notice, { tone: "warn", children: /* @__PURE__ */ jsx15("p", { children: "That form has made its token already, and no second one is made. If you have lost the token, revoke it and create another." }) });
var LastingWayIn = () => /* @__PURE__ */ jsxs13(Notice, { tone: "warn", children: [
  /* @__PURE__ */ jsxs13("p", { children: [
    /* @__PURE__ */ jsx15("strong", { children: "You have no way to sign in again." }),
    " The sign-in link worked once, and this app has no other admin token."
  ] }),
  /* @__PURE__ */ jsx15(
    PostForm,
    {
      action: paths.tokens,
      hidden: { name: "owner", preset: "admin", nonce: randomUUID2() },
      children: /* @__PURE__ */ jsx15("button", { class: "primary", children: "Create an admin token" })
    }
  )
] });

// src/web/views/token-form.tsx
import { randomUUID as randomUUID3 } from "node:crypto";
import { jsx as jsx16, jsxs as jsxs14 } from "hono/jsx/jsx-runtime";
var USES = {
  reader: "A reader",
  agent: "A coding agent",
  action: "The GitHub Action",
  admin: "An admin",
  other: "Something else"
};
var PURPOSES = {
  "feedback:read": "Read reports",
  "feedback:write": "Add reports and set their status",
  "work-items:read": "Read change requests",
  "work-items:write": "Create change requests and link pull requests",
  "backlog:read": "Read Backlog with this server\u2019s key",
  "pull-requests:write": "Open pull requests with this server\u2019s credentials",
  admin: "Everything in this app, tokens included"
};
var LIFETIMES = [
  ["", "Never"],
  ["7", "In 7 days"],
  ["30", "In 30 days"],
  ["90", "In 90 days"],
  ["365", "In a year"]
];
var NAME_FIELD = {
  name: "name",
  label: "Name",
  hint: "Who or what uses it.",
  required: true
};
var BLANK = { name: "", preset: "reader", scopes: [], days: "" };
var TokenForm = ({ draft = BLANK }) => /* @__PURE__ */ jsxs14(
  PostForm,
  {
    action: paths.tokens,
    class: "card padded stack",
    hidden: { nonce: randomUUID3() },
    novalidate: true,
    children: [
      /* @__PURE__ */ jsx16("h2", { children: "New token" }),
      /* @__PURE__ */ jsxs14("div", { class: "pair", children: [
        /* @__PURE__ */ jsx16(Fields, { fields: [NAME_FIELD], values: { name: draft.name }, problems: draft.problems }),
        /* @__PURE__ */ jsxs14("div", { class: "field", children: [
          /* @__PURE__ */ jsx16("label", { for: "expiresInDays", children: "Expires" }),
          /* @__PURE__ */ jsx16("select", { id: "expiresInDays", name: "expiresInDays", children: LIFETIMES.map(([days, label]) => /* @__PURE__ */ jsx16("option", { value: days, selected: days === draft.days, children: label })) })
        ] })
      ] }),
      /* @__PURE__ */ jsx16(Presets, { ...draft }),
      /* @__PURE__ */ jsx16(MoreScopes, { ...draft }),
      /* @__PURE__ */ jsx16("div", { class: "actions", children: /* @__PURE__ */ jsx16("button", { class: "primary", children: "Create token" }) })
    ]
  }
);
var Presets = ({ preset: chosen, problems }) => /* @__PURE__ */ jsxs14("fieldset", { id: "preset", children: [
  /* @__PURE__ */ jsx16("legend", { children: "It is for" }),
  problems?.preset && /* @__PURE__ */ jsx16("p", { class: "problem", children: problems.preset }),
  /* @__PURE__ */ jsx16("div", { class: "pair tight", children: Object.entries(USES).map(([preset, use]) => /* @__PURE__ */ jsxs14("label", { class: "option", children: [
    /* @__PURE__ */ jsx16("input", { type: "radio", name: "preset", value: preset, checked: preset === chosen }),
    /* @__PURE__ */ jsxs14("span", { children: [
      use,
      " ",
      /* @__PURE__ */ jsx16("span", { class: "hint", children: withPreset(preset, []).join(", ") || "Tick its scopes below" })
    ] })
  ] })) })
] });
var MoreScopes = ({ preset, scopes }) => /* @__PURE__ */ jsxs14("details", { open: preset === "other" || scopes.length > 0, children: [
  /* @__PURE__ */ jsx16("summary", { children: "More scopes" }),
  /* @__PURE__ */ jsx16("div", { class: "pair tight", children: SCOPES.map((scope) => /* @__PURE__ */ jsxs14("label", { class: "option", children: [
    /* @__PURE__ */ jsx16("input", { type: "checkbox", name: "scope", value: scope, checked: scopes.includes(scope) }),
    /* @__PURE__ */ jsxs14("span", { children: [
      scope,
      " ",
      /* @__PURE__ */ jsx16("span", { class: "hint", children: PURPOSES[scope] })
    ] })
  ] })) })
] });

// src/web/views/tokens.tsx
import { jsx as jsx17, jsxs as jsxs15 } from "hono/jsx/jsx-runtime";
var TokenRows = ({ tokens, ownId }) => /* @__PURE__ */ jsx17("ul", { class: "card rows", children: tokens.map((token) => /* @__PURE__ */ jsx17(TokenRow, { token, own: token.id === ownId })) });
function TokenRow({ token, own }) {
  const state = tokenState(token);
  const warning = own ? "This signs you out, and you need another token to sign in." : "Whatever uses it stops working at once.";
  return /* @__PURE__ */ jsxs15("li", { children: [
    /* @__PURE__ */ jsxs15("div", { class: "row-main", children: [
      /* @__PURE__ */ jsxs15("span", { class: "row-title", children: [
        /* @__PURE__ */ jsx17(Words, { text: token.name }),
        " ",
        /* @__PURE__ */ jsx17(Badge, { state })
      ] }),
      /* @__PURE__ */ jsxs15("p", { class: "meta", children: [
        own && /* @__PURE__ */ jsx17("strong", { children: "You are signed in with this" }),
        /* @__PURE__ */ jsx17("span", { children: token.scopes.join(", ") }),
        /* @__PURE__ */ jsxs15("span", { children: [
          "Created ",
          /* @__PURE__ */ jsx17(Time, { at: token.createdAt })
        ] }),
        token.prefix && /* @__PURE__ */ jsxs15("code", { children: [
          token.prefix,
          "\u2026"
        ] }),
        token.lastUsedAt ? /* @__PURE__ */ jsxs15("span", { children: [
          "Last used ",
          /* @__PURE__ */ jsx17(Time, { at: token.lastUsedAt })
        ] }) : /* @__PURE__ */ jsx17("span", { children: token.prefix ? "Never used" : "No use recorded" }),
        state === "active" && token.expiresAt && /* @__PURE__ */ jsxs15("span", { children: [
          "Expires ",
          /* @__PURE__ */ jsx17(Time, { at: token.expiresAt })
        ] })
      ] })
    ] }),
    state === "active" && /* @__PURE__ */ jsx17(
      Confirm,
      {
        label: "Revoke",
        warning,
        action: paths.revokeToken,
        hidden: { id: token.id }
      }
    )
  ] });
}

// src/web/pages/admin/tokens-once.ts
import { LRUCache } from "lru-cache";
var REMEMBERED_MS = 10 * 6e4;
var uuidFrom = (text2) => hashSecret(text2).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
function tokenMaker(db) {
  const recent = new LRUCache({
    max: 1e3,
    ttl: REMEMBERED_MS,
    ttlAutopurge: true
  });
  return ({ app, session, token }, nonce, input) => write({ db, appId: app.id, actor: `token:${token.name}` }, async ({ db: tx }) => {
    const request = hashSecret(JSON.stringify([session, input]));
    const id = uuidFrom(request + nonce);
    const tokens = await listTokens(tx, app.id);
    const earlier = recent.get(request);
    if (earlier && tokens.some((one) => one.id === earlier.id && tokenState(one) === "active")) {
      return { secret: earlier.secret, isRepeat: true };
    }
    if (tokens.some((one) => one.id === id)) return void 0;
    const { token: secret } = await createToken(tx, app.id, input, id);
    recent.set(request, { id, secret });
    return { secret, isRepeat: false };
  });
}

// src/web/pages/admin/tokens.tsx
import { Fragment as Fragment6, jsx as jsx18, jsxs as jsxs16 } from "hono/jsx/jsx-runtime";
function addTokens({ pages, db, publicUrl, needs, show, done, refuse }) {
  const createOnce = tokenMaker(db);
  async function showTokens(context, outcome, draft) {
    const { visitor } = context.var;
    return show(
      context,
      { title: "Tokens", section: paths.tokens },
      /* @__PURE__ */ jsxs16(Fragment6, { children: [
        /* @__PURE__ */ jsx18("h1", { children: "Tokens" }),
        outcome,
        await lacksLastingWayIn(db, visitor.session, visitor) && /* @__PURE__ */ jsx18(LastingWayIn, {}),
        /* @__PURE__ */ jsx18(TokenRows, { tokens: await listTokens(db, visitor.app.id), ownId: visitor.token.id }),
        /* @__PURE__ */ jsx18(TokenForm, { draft })
      ] })
    );
  }
  pages.get(paths.tokens, needs("admin"), (context) => showTokens(context));
  pages.post(paths.tokens, needs("admin"), async (context) => {
    const form = await readForm(context);
    const text2 = (name2) => form.get(name2) ?? "";
    const [name, preset, days] = [text2("name"), text2("preset"), text2("expiresInDays")];
    const draft = { name, preset, days, scopes: form.getAll("scope") };
    const scopes = withPreset(preset, draft.scopes);
    let problems = findProblems(tokenInput, [NAME_FIELD], { name });
    if (scopes.length === 0) {
      problems = { ...problems, preset: "Choose a use, or tick at least one scope." };
    }
    if (problems) {
      context.status(400);
      return showTokens(context, /* @__PURE__ */ jsx18(FormFailure, { problems }), { ...draft, problems });
    }
    let made;
    try {
      const input = { name, scopes, expiresInDays: days ? numeric(days) : void 0 };
      made = await createOnce(context.var.visitor, nonceOf(form), input);
    } catch (error) {
      return showTokens(context, /* @__PURE__ */ jsx18(FormFailure, { failure: refuse(context, error) }), draft);
    }
    return showTokens(
      context,
      made ? /* @__PURE__ */ jsx18(NewToken, { ...made, preset, publicUrl }) : /* @__PURE__ */ jsx18(MadeEarlier, {})
    );
  });
  pages.post(paths.revokeToken, needs("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    await revokeToken(db, context.var.visitor.app.id, id);
    return done(context, paths.tokens, "revoked");
  });
}

// src/store/webhook-deliveries.ts
import { randomUUID as randomUUID4 } from "node:crypto";
var MOST_LISTED2 = 50;
var withWebhook = (db) => db.selectFrom("webhookDeliveries").innerJoin("webhooks", "webhooks.id", "webhookId");
var parseEvent = (text2) => JSON.parse(text2);
function addDeliveries(db, webhook, position, events) {
  return db.transaction().execute(async (tx) => {
    const moved = await tx.updateTable("webhooks").set({ position }).where("id", "=", webhook.id).where("position", "=", webhook.position).returning("id").executeTakeFirst();
    if (!moved || events.length === 0) return;
    const rows = events.map((event) => ({
      id: randomUUID4(),
      webhookId: webhook.id,
      event: JSON.stringify(event),
      state: "pending",
      attempts: 0,
      updatedAt: now()
    }));
    await tx.insertInto("webhookDeliveries").values(rows).execute();
  });
}
function unqueuedDeliveries(db) {
  return withWebhook(db).select(["webhookDeliveries.id", "webhookId", "appId", "attempts"]).where("state", "=", "pending").where("queued", "=", 0).orderBy("seq").limit(BATCH).execute();
}
async function markQueued(db, read) {
  for (const attempts of new Set(read.map((delivery) => delivery.attempts))) {
    const ids = read.filter((delivery) => delivery.attempts === attempts).map(({ id }) => id);
    const unchanged = db.updateTable("webhookDeliveries").where("attempts", "=", attempts);
    await unchanged.where("id", "in", ids).set({ queued: 1 }).execute();
  }
}
async function findUndelivered(db, id) {
  const found = await withWebhook(db).selectAll("webhooks").select("event").where("webhookDeliveries.id", "=", id).where("state", "!=", "delivered").executeTakeFirst();
  return found && { webhook: found, event: parseEvent(found.event) };
}
async function recordAttempt(db, id, state, error) {
  await db.updateTable("webhookDeliveries").set((eb) => ({ state, error, attempts: eb("attempts", "+", 1), queued: 1, updatedAt: now() })).where("id", "=", id).where("state", "!=", "delivered").execute();
}
async function retryDelivery(db, appId, id, attempts) {
  await db.updateTable("webhookDeliveries").set({ state: "pending", error: null, queued: 0 }).where("id", "=", id).where("attempts", "=", attempts).where("error", "is not", null).where("webhookId", "in", db.selectFrom("webhooks").select("id").where("appId", "=", appId)).execute();
}
async function recentDeliveries(db, appId, states) {
  const rows = await withWebhook(db).select(["webhookDeliveries.id", "webhookId", "name", "format", "event"]).select(["state", "attempts", "error", "updatedAt"]).where("appId", "=", appId).where("state", "in", states).orderBy("seq", "desc").limit(MOST_LISTED2).execute();
  return rows.map((row) => ({ ...row, event: parseEvent(row.event) }));
}

// src/web/views/webhooks.tsx
import { jsx as jsx19, jsxs as jsxs17 } from "hono/jsx/jsx-runtime";
var nameOf = ({ name, format }, id) => name || `${format} ${id.slice(0, 8)}`;
var Webhooks = ({ webhooks }) => /* @__PURE__ */ jsxs17("section", { class: "card", children: [
  /* @__PURE__ */ jsx19("h2", { class: "card-title", children: "Where events go" }),
  webhooks.length === 0 && /* @__PURE__ */ jsxs17("p", { class: "empty", children: [
    "Nowhere yet. To tell Slack, a GitHub workflow or your own service of new reports and fixes, run ",
    /* @__PURE__ */ jsx19("code", { children: "opentester-link webhook add" }),
    " on the server."
  ] }),
  /* @__PURE__ */ jsx19("ul", { class: "rows", children: webhooks.map((webhook) => /* @__PURE__ */ jsxs17("li", { children: [
    /* @__PURE__ */ jsxs17("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx19("span", { class: "row-title", children: /* @__PURE__ */ jsx19(Words, { text: nameOf(webhook, webhook.id) }) }),
      /* @__PURE__ */ jsx19("p", { children: webhook.events.join(", ") }),
      /* @__PURE__ */ jsxs17("p", { class: "meta", children: [
        /* @__PURE__ */ jsx19("span", { children: webhook.format }),
        /* @__PURE__ */ jsx19("code", { children: webhook.id })
      ] })
    ] }),
    /* @__PURE__ */ jsxs17("div", { class: "row-side", children: [
      webhook.pending > 0 && /* @__PURE__ */ jsx19(Badge, { state: "retrying", label: `${webhook.pending} pending` }),
      webhook.failed > 0 && /* @__PURE__ */ jsx19(Badge, { state: "failed", label: `${webhook.failed} failed` })
    ] })
  ] })) })
] });
function Delivery({ delivery }) {
  const { id, event, state, attempts, error, updatedAt } = delivery;
  const { title = counted(event.data.count ?? 0, "report") } = event.data;
  const shown = state === "pending" && error ? "retrying" : state;
  return /* @__PURE__ */ jsxs17("li", { children: [
    /* @__PURE__ */ jsxs17("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx19("a", { class: "row-title", href: pathOfEvent(event), children: /* @__PURE__ */ jsx19(Words, { text: title }) }),
      error && /* @__PURE__ */ jsx19("p", { children: error }),
      /* @__PURE__ */ jsxs17("p", { class: "meta", children: [
        /* @__PURE__ */ jsx19("span", { children: event.type }),
        /* @__PURE__ */ jsxs17("span", { children: [
          "To ",
          /* @__PURE__ */ jsx19(Words, { text: nameOf(delivery, delivery.webhookId) })
        ] }),
        /* @__PURE__ */ jsx19("span", { children: counted(attempts, "attempt") }),
        /* @__PURE__ */ jsx19(Time, { at: updatedAt })
      ] })
    ] }),
    /* @__PURE__ */ jsxs17("div", { class: "row-side", children: [
      /* @__PURE__ */ jsx19(Badge, { state: shown === "delivered" ? "passed" : shown, label: labelOf(shown) }),
      error && /* @__PURE__ */ jsx19(PostForm, { action: paths.retryDelivery, hidden: { id, attempts: `${attempts}` }, children: /* @__PURE__ */ jsx19("button", { "aria-label": `Retry ${event.type}: ${title}`, children: "Retry" }) })
    ] })
  ] });
}
var Deliveries = (props) => /* @__PURE__ */ jsxs17("section", { class: "card", children: [
  /* @__PURE__ */ jsx19("h2", { class: "card-title", children: props.heading }),
  props.deliveries.length === 0 && /* @__PURE__ */ jsx19("p", { class: "empty", children: "None." }),
  /* @__PURE__ */ jsx19("ul", { class: "rows", children: props.deliveries.map((delivery) => /* @__PURE__ */ jsx19(Delivery, { delivery })) })
] });

// src/web/pages/admin/webhooks.tsx
import { Fragment as Fragment7, jsx as jsx20, jsxs as jsxs18 } from "hono/jsx/jsx-runtime";
var retryInput = object({ id: uuid(), attempts: preprocess(numeric, integer(0, 1e6)) });
function addWebhooks({ pages, db, needs, show, done }) {
  pages.get(paths.webhooks, needs("admin"), async (context) => {
    const appId = context.var.visitor.app.id;
    const [webhooks, failed, others] = await Promise.all([
      listWebhooks(db, appId),
      recentDeliveries(db, appId, ["failed"]),
      recentDeliveries(db, appId, ["pending", "delivered"])
    ]);
    return show(
      context,
      { title: "Webhooks", section: paths.webhooks },
      /* @__PURE__ */ jsxs18(Fragment7, { children: [
        /* @__PURE__ */ jsx20("h1", { children: "Webhooks" }),
        /* @__PURE__ */ jsx20(Webhooks, { webhooks }),
        failed.length > 0 && /* @__PURE__ */ jsx20(Deliveries, { heading: "Failed deliveries", deliveries: failed }),
        webhooks.length > 0 && /* @__PURE__ */ jsx20(Deliveries, { heading: "Recent deliveries", deliveries: others })
      ] })
    );
  });
  pages.post(paths.retryDelivery, needs("admin"), async (context) => {
    const { id, attempts } = parseInput(retryInput, Object.fromEntries(await readForm(context)));
    await retryDelivery(db, context.var.visitor.app.id, id, attempts);
    return done(context, paths.webhooks, "redelivering");
  });
}

// src/web/pages/assets.ts
import { readFileSync } from "node:fs";
import { etag } from "hono/etag";

// src/web/styles/base.ts
var BASE = `
:root {
  --page: #f6f7f9; --card: #fff; --sunken: #f1f3f6; --line: #e1e4ea; --edge: #8b93a1;
  --text: #1b202a; --muted: #5a6372; --accent: #3457d5; --on-accent: #fff;
  --blue: #2a49b8; --blue-bg: #e9eefd; --green: #17683a; --green-bg: #e2f5e9;
  --amber: #7d5200; --amber-bg: #fdf1d6; --red: #b3261e; --red-bg: #fdecea;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111419; --card: #1a1e25; --sunken: #232830; --line: #2e343e; --edge: #6b7482;
    --text: #e6e9ee; --muted: #a0a8b5; --accent: #94abff; --on-accent: #0e1430;
    --blue: #aebfff; --blue-bg: #212b4b; --green: #86dba5; --green-bg: #173325;
    --amber: #f0c56c; --amber-bg: #382c12; --red: #ff9f96; --red-bg: #3e1f1d;
  }
}

*, ::before, ::after { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-block: 4rem 8rem; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.9375rem/1.55 system-ui, -apple-system, "Segoe UI", "Noto Sans", sans-serif;
}
:lang(ko) { word-break: keep-all; }
h1, h2, h3, p, ul, ol { margin: 0; }
h1 { font-size: 1.5rem; font-weight: 650; line-height: 1.3; letter-spacing: -0.01em; }
h2 { font-size: 1.0625rem; font-weight: 600; }
h3, strong { font-size: inherit; font-weight: 600; }
a { color: var(--accent); text-underline-offset: 0.15em; }
code { font: 0.875em ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
p > code { display: inline-block; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

.muted, .hint, .meta, .optional { color: var(--muted); }
.hint, .meta, .optional { font-size: 0.8125rem; font-weight: 400; }
.typed { white-space: pre-wrap; }
.copyable {
  display: block; padding: 0.6rem 0.75rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--sunken); color: var(--text); -webkit-user-select: all; user-select: all;
}
`;

// src/web/styles/controls.ts
var CONTROLS = `
button, .button, select, textarea, input:not([type="checkbox"], [type="radio"]) {
  min-height: 2.25rem; padding: 0.35rem 0.7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: var(--text); font: inherit;
}
button, .button {
  display: inline-flex; align-items: center; justify-content: center; padding-inline: 0.9rem;
  font-weight: 500; text-decoration: none; white-space: nowrap; cursor: pointer;
}
button:hover, .button:hover { background: var(--sunken); }
.primary, .primary:hover { border-color: transparent; background: var(--accent); }
.primary { color: var(--on-accent); }
.primary:hover { filter: brightness(1.1); }
[data-copy] { justify-self: start; }
.danger { border-color: var(--red); color: var(--red); }
.quiet { padding-inline: 0.5rem; border-color: transparent; background: none; color: inherit; }
[type="checkbox"], [type="radio"] {
  flex: none; width: 1rem; height: 1rem; margin: 0; accent-color: var(--accent);
}
textarea { resize: vertical; }
::placeholder { color: var(--muted); }

fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
legend { margin-bottom: 0.35rem; padding: 0; }
legend, .field label { font-weight: 600; }
.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.2rem; }
:is(.field, .search) [aria-invalid] { border-color: var(--red); box-shadow: 0 0 0 1px var(--red); }
.optional { margin-left: 0.25rem; }
.problem { color: var(--red); font-weight: 500; }
.problem, .notice a { white-space: pre-line; }
.option {
  display: flex; align-items: center; gap: 0.7rem; padding: 0.55rem 0.8rem;
  border: 1px solid var(--line); border-radius: 6px; cursor: pointer;
}
.option:has(:checked) { border-color: var(--accent); background: var(--blue-bg); }
.option .hint { display: block; }

.choices { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; }
.choices [aria-pressed="true"] {
  border-color: var(--accent); background: var(--blue-bg); color: var(--blue); font-weight: 650;
}
.search, .joined { display: flex; gap: 0.5rem; }
.search { flex: 0 1 30rem; flex-wrap: wrap; min-width: 0; }
.search .problem { flex-basis: 100%; }
.search input { flex: 1; width: 0; }

summary { cursor: pointer; }
details[open] > summary { margin-bottom: 0.5rem; }
.confirm form { display: grid; justify-items: start; gap: 0.4rem; }
.rows .confirm { max-width: 45%; text-align: end; }
.rows .confirm form { justify-items: end; }

@media (max-width: 46rem) {
  /* Phones zoom in on a field with smaller type. */
  select, textarea, input:not([type="checkbox"], [type="radio"]) { font-size: 1rem; }
  button, .button { min-height: 2.5rem; }
  .search { flex-grow: 1; }
  .search input { flex-basis: 100%; }
  .search select { flex: 1; }
}
`;

// src/web/styles/layout.ts
var LAYOUT2 = `
.masthead {
  display: flex; flex-wrap: wrap; align-items: center; column-gap: 1.75rem;
  padding-inline: max(1rem, 50% - 31rem);
  border-bottom: 1px solid var(--line); background: var(--card);
}
.brand { display: flex; align-items: center; gap: 0.55rem; color: inherit; }
a.brand { font-weight: 650; text-decoration: none; }
h1.brand { font-size: 1.25rem; }
.skip { position: absolute; top: -4rem; padding: 0.5rem 1rem; background: var(--card); }
.skip:focus { top: 0.5rem; }
.account {
  display: flex; flex: 1; align-items: center; justify-content: end; gap: 0.25rem; min-width: 0;
  padding-block: 0.5rem; color: var(--muted); font-size: 0.8125rem;
}
.account span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.masthead nav, .tabs { display: flex; flex-wrap: wrap; column-gap: 1.25rem; }
.masthead nav a, .tabs a {
  margin-bottom: -1px; padding-block: 0.95rem 0.85rem; border-bottom: 2px solid transparent;
  color: var(--muted); font-weight: 500; text-decoration: none;
}
.masthead nav a:hover, .tabs a:hover { color: var(--text); }
.masthead nav [aria-current], .tabs [aria-current] {
  border-color: var(--accent); color: var(--text);
}
.tabs { padding-inline: 1rem; border-bottom: 1px solid var(--line); }
.tabs a { padding-block: 0.7rem 0.6rem; }
.count { margin-left: 0.15rem; color: var(--muted); font-size: 0.8125rem; font-weight: 400; }

main, .stack { display: flex; flex-direction: column; gap: 1rem; min-width: 0; }
main { max-width: 64rem; margin-inline: auto; padding: 1.75rem 1rem 3rem; }
main.medium { max-width: 46rem; }
main.narrow { max-width: 32rem; padding-top: 12vh; }
.heading { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0.75rem; }
.heading h1 { align-self: center; }
.split { display: grid; grid-template-columns: minmax(0, 1fr) 19rem; gap: 1rem 1.5rem; }
.split:has(> aside) { grid-template-rows: auto 1fr; }
.split > aside { grid-row: span 2; }
.pair { display: grid; grid-template-columns: 1fr 1fr; align-items: end; gap: 1rem; }
.pair.tight { gap: 0.5rem 1rem; align-items: stretch; }
.actions, .pager { display: flex; flex-wrap: wrap; align-items: center; gap: 1rem; }
.actions.top { align-items: start; }
.pager { justify-content: end; gap: 0.5rem; }
.pager span { margin-right: auto; }
.aside { gap: 0.6rem; padding-inline: 0.25rem; color: var(--muted); font-size: 0.875rem; }

.card { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.padded { padding: 1.25rem 1.5rem 1.5rem; }
.card-title { padding: 0.7rem 1rem; border-bottom: 1px solid var(--line); font-size: inherit; }
.card-foot { padding: 1rem; border-top: 1px solid var(--line); }
.empty { padding: 2rem 1rem; color: var(--muted); text-align: center; }

.notice {
  display: grid; gap: 0.4rem; padding: 0.7rem 1rem; border-left: 3px solid; border-radius: 6px;
}
.notice a { color: inherit; }
.notice.good { border-color: var(--green); background: var(--green-bg); }
.notice.warn { border-color: var(--amber); background: var(--amber-bg); }
.notice.bad { border-color: var(--red); background: var(--red-bg); }

@media (max-width: 60rem) {
  .masthead nav { order: 1; width: 100%; column-gap: 1.1rem; }
  .masthead nav a { padding-block: 0.5rem; }
}
@media (max-width: 46rem) {
  main { padding: 1.25rem 0.75rem 2rem; }
  h1 { font-size: 1.3rem; }
  .split, .pair { grid-template-columns: minmax(0, 1fr); }
  .split > aside { grid-row: auto; }
  .padded { padding: 1rem; }
  .masthead { column-gap: 0.5rem; padding-inline: 0.75rem; }
  .masthead nav, .tabs { column-gap: 0.6rem; font-size: 0.8125rem; }
  .tabs { justify-content: space-between; padding-inline: 0.75rem; }
  .tabs a { display: grid; min-width: 2.5rem; padding-block: 0.45rem; text-align: center; }
}
`;

// src/web/styles/records.ts
var RECORDS = `
.rows { padding: 0; list-style: none; }
.rows > li { display: flex; align-items: center; gap: 0.25rem 1rem; padding: 0.65rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li:has(:checked) { background: var(--blue-bg); }
.tick {
  display: flex; align-items: center; align-self: stretch;
  margin: -0.65rem -1rem; padding: 0 0.85rem 0 1rem; cursor: pointer;
}
.row-main { flex: 1; min-width: 0; }
.row-title { color: inherit; font-weight: 550; text-decoration: none; }
a.row-title:hover { color: var(--accent); text-decoration: underline; }
.row-side {
  display: flex; align-items: center; gap: 0.25rem 0.75rem; max-width: 42%; font-size: 0.8125rem;
}
.attempt { display: flex; flex-wrap: wrap; justify-content: end; column-gap: 0.75rem; }
.attempt > :last-child { color: var(--muted); }
.meta { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.85rem; }

.badge {
  flex: none; padding: 0.1rem 0.6rem; border-radius: 1rem; background: var(--sunken);
  color: var(--muted); font-size: 0.75rem; font-weight: 600; white-space: nowrap;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
}
[data-state="open"], [data-state="waiting"] { background: var(--blue-bg); color: var(--blue); }
[data-state="confirmed"], [data-state="retrying"], [data-state="in_review"] {
  background: var(--amber-bg); color: var(--amber);
}
[data-state="fixed"], [data-state="linked"], [data-state="passed"], [data-state="active"],
[data-state="merged"], [data-state="released"] {
  background: var(--green-bg); color: var(--green);
}
[data-state="failed"], [data-state="reverted"] { background: var(--red-bg); color: var(--red); }

.selection { counter-reset: selected; }
.selection .tick :checked { counter-increment: selected; }
.selection-bar {
  bottom: 0; display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 1rem;
  padding: 0.65rem 1rem; border-top: 1px solid var(--line); border-radius: 0 0 10px 10px;
  background: var(--card);
}
.selection-bar .problem { flex-basis: 100%; }
.selection-bar .quiet { min-height: 0; padding-block: 0.1rem; text-decoration: underline; }
.selection:has(.tick :checked, [data-elsewhere] input, .problem) .selection-bar {
  position: sticky; box-shadow: 0 -4px 12px rgb(0 0 0 / 8%);
}
.selected { margin-right: auto; }
.selected::before { content: counter(selected) " "; }

.similar .rows form, .similar .rows .confirm { max-width: none; margin-top: 0.35rem; text-align: start; }
.similar .rows .confirm form { justify-items: start; }
.similar .rows :is(button, .button) { font-size: 0.8125rem; }
.timeline { display: grid; gap: 0.75rem; padding: 1rem; list-style: none; }
.timeline .typed { margin-top: 0.25rem; padding: 0.6rem 0.75rem; border-radius: 6px; background: var(--sunken); }
.card > .pager { padding: 0 1rem 1rem; }

.record-head, .passage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4rem; }
.passage h2 { color: var(--muted); font-size: 0.8125rem; }
.passage .typed { margin-top: -0.25rem; }
aside .passage h2 { color: inherit; font-size: inherit; }
aside .copyable { font-size: 0.75rem; }
.steps { display: grid; gap: 1.25rem; padding-left: 1.25rem; }
.steps li::marker { color: var(--muted); font-weight: 600; }
.steps .copyable { margin-block: 0.5rem 0.25rem; }

@media (max-width: 46rem) {
  .rows > li:has(.row-side) { position: relative; display: block; }
  .rows > li:has(.tick) { padding-left: 2.85rem; }
  .tick { position: absolute; inset: 0 auto 0 0; margin: 0; }
  .row-side { flex-direction: row-reverse; justify-content: flex-end; max-width: none; margin-top: 0.3rem; }
  .attempt { justify-content: start; }
  .selection-bar { column-gap: 0.5rem; }
  .selection-bar .primary { flex: 1 0 100%; }
  .selection-bar select { width: 7rem; }
}
`;

// src/web/styles/tester.ts
var TESTER = `
.languages { display: flex; justify-content: end; gap: 0.25rem; margin-block: -0.75rem -0.5rem; }
.languages a { padding: 0.5rem; font-size: 0.875rem; }
.languages [aria-current] { color: var(--text); font-weight: 600; text-decoration: none; }

.progress-name { font-size: 1.25rem; }
.progress { display: flex; gap: 0.35rem; padding: 0; list-style: none; font-size: 0.8125rem; }
.progress li { flex: 1; padding-top: 0.35rem; border-top: 5px solid var(--green); }
.progress [aria-current] { font-weight: 650; }
.progress [aria-current] ~ li { border-color: var(--line); color: var(--muted); }
.actions .copyable { flex-basis: 100%; }

.kept { display: grid; gap: 0.35rem; margin-top: 0.4rem; }
::file-selector-button {
  margin-right: 0.7rem; padding: 0.25rem 0.7rem; border: 0; border-radius: 4px;
  background: var(--blue-bg); color: var(--blue); font: inherit;
}
.gallery { display: flex; flex-wrap: wrap; gap: 0.75rem; padding: 0; list-style: none; }
.gallery li { display: grid; align-content: start; justify-items: start; gap: 0.4rem; max-width: 9.5rem; }
.gallery img {
  display: block; width: 9.5rem; height: 14rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--sunken); object-fit: contain;
}
`;

// src/web/pages/assets.ts
var ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#3457d5"/>
<g fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round">
<path d="M13 10.5h-1.5a5.5 5.5 0 0 0 0 11H13M19 10.5h1.5a5.5 5.5 0 0 1 0 11H19M12 16h8"/>
</g>
</svg>`;
function addAssets({ pages }) {
  const serve2 = (path, type, body2) => pages.get(
    path,
    etag(),
    (context) => context.body(body2, 200, { "content-type": type, "cache-control": "max-age=300" })
  );
  serve2(paths.stylesheet, "text/css; charset=utf-8", BASE + LAYOUT2 + CONTROLS + RECORDS + TESTER);
  const script = readFileSync(packageFile("dist/browser/main.js"), "utf8");
  serve2(paths.script, "text/javascript; charset=utf-8", script);
  serve2(paths.icon, "image/svg+xml", ICON);
}

// src/web/views/stage.tsx
import { Fragment as Fragment8, jsx as jsx21, jsxs as jsxs19 } from "hono/jsx/jsx-runtime";
var FOLLOW_UP_LABELS = {
  replacement: "Replacement",
  beside: "Follow-up",
  part: "Part"
};
var StageText = ({ stage, releasedIn }) => /* @__PURE__ */ jsxs19(Fragment8, { children: [
  releasedIn ? "Released in " : labelOf(stage),
  releasedIn && /* @__PURE__ */ jsx21(Words, { text: shorten(releasedIn, 24) })
] });
var StageBadge = (progress) => /* @__PURE__ */ jsx21("span", { class: "badge", "data-state": progress.stage, children: /* @__PURE__ */ jsx21(StageText, { ...progress }) });

// src/web/views/progress.tsx
import { Fragment as Fragment9, jsx as jsx22, jsxs as jsxs20 } from "hono/jsx/jsx-runtime";
var OUTCOMES = {
  in_review: "is in review. The link is permanent.",
  abandoned: "was closed without merging, or stopped naming this change request.",
  merged: "was merged. The fix is not released yet.",
  reverted: "was merged, and then reverted.",
  released: "was merged and released."
};
function PullRequest({ request }) {
  const { id, stage, pullRequestUrl: pullRequestUrl2, followUps } = request;
  const needsAnother = (stage === "abandoned" || stage === "reverted") && !followUps.some(({ followUpKind }) => followUpKind !== "part");
  return /* @__PURE__ */ jsxs20("section", { class: "card padded passage", children: [
    /* @__PURE__ */ jsx22("h2", { children: "Pull request" }),
    pullRequestUrl2 && /* @__PURE__ */ jsxs20("p", { children: [
      /* @__PURE__ */ jsx22(PullRequestLink, { url: pullRequestUrl2 }),
      " ",
      OUTCOMES[stage]
    ] }),
    stage === "withdrawn" && /* @__PURE__ */ jsx22("p", { children: "None. This change request was withdrawn." }),
    stage === "waiting" && /* @__PURE__ */ jsxs20(Fragment9, { children: [
      /* @__PURE__ */ jsx22("p", { children: "None yet. Put this line in a pull request\u2019s body, and the Action or the App links it:" }),
      /* @__PURE__ */ jsx22(Copyable, { children: pullRequestLine(id) }),
      /* @__PURE__ */ jsx22(CopyButton, {})
    ] }),
    needsAnother && /* @__PURE__ */ jsxs20(Fragment9, { children: [
      /* @__PURE__ */ jsx22("p", { children: "To go on in another pull request, comment this on it:" }),
      /* @__PURE__ */ jsx22(Copyable, { children: `/opentester continue ${id}` }),
      /* @__PURE__ */ jsx22(CopyButton, {})
    ] })
  ] });
}
var FollowUps = ({ followUps }) => /* @__PURE__ */ jsxs20("section", { class: "card", children: [
  /* @__PURE__ */ jsx22("h2", { class: "card-title", children: counted(followUps.length, "follow-up") }),
  /* @__PURE__ */ jsx22("ul", { class: "rows", children: followUps.map(({ id, followUpKind, pullRequestUrl: pullRequestUrl2, ...progress }) => /* @__PURE__ */ jsxs20("li", { children: [
    /* @__PURE__ */ jsx22("div", { class: "row-main", children: /* @__PURE__ */ jsx22("a", { class: "row-title", href: paths.changeRequest(id), children: FOLLOW_UP_LABELS[followUpKind] }) }),
    /* @__PURE__ */ jsxs20("div", { class: "row-side", children: [
      pullRequestUrl2 && /* @__PURE__ */ jsx22(PullRequestLink, { url: pullRequestUrl2 }),
      /* @__PURE__ */ jsx22(StageBadge, { ...progress })
    ] })
  ] })) })
] });

// src/web/views/rows.tsx
import { jsx as jsx23, jsxs as jsxs21 } from "hono/jsx/jsx-runtime";
function ReportRows(props) {
  const { reports, attempts = [], originals, ticked, back, below } = props;
  return /* @__PURE__ */ jsx23("ul", { class: "rows", children: reports.map((report) => {
    const { id, title, kind: kind2, status: status2, appVersion, deviceInfo, createdAt } = report;
    return /* @__PURE__ */ jsxs21("li", { children: [
      ticked && /* @__PURE__ */ jsx23("label", { class: "tick", children: /* @__PURE__ */ jsx23(
        "input",
        {
          type: "checkbox",
          name: "report",
          value: id,
          checked: ticked.includes(id),
          autocomplete: "off",
          "aria-label": `Select: ${title}`
        }
      ) }),
      /* @__PURE__ */ jsxs21("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx23("a", { class: "row-title", href: withQuery(paths.report(id), { back }), children: /* @__PURE__ */ jsx23(Words, { text: title }) }),
        /* @__PURE__ */ jsxs21("p", { class: "meta", children: [
          /* @__PURE__ */ jsx23("span", { children: labelOf(kind2) }),
          originals?.has(id) && /* @__PURE__ */ jsx23("strong", { children: "Duplicate" }),
          /* @__PURE__ */ jsx23(Time, { at: createdAt }),
          [appVersion, deviceInfo].map(
            (text2) => text2.trim() && /* @__PURE__ */ jsx23(Words, { text: oneLine(shorten(text2, 40)) })
          )
        ] }),
        below?.(report)
      ] }),
      /* @__PURE__ */ jsxs21("div", { class: "row-side", children: [
        /* @__PURE__ */ jsx23(AttemptLink, { attempt: currentAttempt(attempts, id) }),
        /* @__PURE__ */ jsx23(Badge, { state: status2 })
      ] })
    ] });
  }) });
}
function AttemptLink({ attempt }) {
  if (!attempt) return null;
  const { id, pullRequestUrl: pullRequestUrl2, live } = attempt;
  return /* @__PURE__ */ jsxs21("span", { class: "attempt", children: [
    pullRequestUrl2 && /* @__PURE__ */ jsx23(PullRequestLink, { url: pullRequestUrl2 }),
    /* @__PURE__ */ jsxs21("a", { href: paths.changeRequest(id), children: [
      !live && "Last attempt: ",
      attempt.stage === "waiting" ? "Change request" : /* @__PURE__ */ jsx23(StageText, { ...attempt })
    ] })
  ] });
}
function ChangeRequestRows({ changeRequests }) {
  return /* @__PURE__ */ jsx23("ul", { class: "rows", children: changeRequests.map(
    ({ id, title, pullRequestUrl: pullRequestUrl2, createdAt, issueIds, followUpKind, ...progress }) => /* @__PURE__ */ jsxs21("li", { children: [
      /* @__PURE__ */ jsxs21("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx23("a", { class: "row-title", href: paths.changeRequest(id), children: /* @__PURE__ */ jsx23(Words, { text: title }) }),
        /* @__PURE__ */ jsxs21("p", { class: "meta", children: [
          followUpKind && /* @__PURE__ */ jsx23("span", { children: FOLLOW_UP_LABELS[followUpKind] }),
          issueIds && /* @__PURE__ */ jsx23("span", { children: counted(issueIds.length, "report") }),
          /* @__PURE__ */ jsx23(Time, { at: createdAt })
        ] })
      ] }),
      /* @__PURE__ */ jsxs21("div", { class: "row-side", children: [
        pullRequestUrl2 && /* @__PURE__ */ jsx23(PullRequestLink, { url: pullRequestUrl2 }),
        /* @__PURE__ */ jsx23(StageBadge, { ...progress })
      ] })
    ] })
  ) });
}

// src/web/pages/change-request.tsx
import { Fragment as Fragment10, jsx as jsx24, jsxs as jsxs22 } from "hono/jsx/jsx-runtime";
function addChangeRequest({ pages, db, needs, show }) {
  pages.get(paths.changeRequest(":changeRequestId"), needs("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const id = linkedId(context.req.param("changeRequestId"));
    const changeRequest = await findChangeRequest({ db, appId: visitor.app.id }, id);
    const reports = may(visitor, "feedback:read") ? await feedbackByIds(db, visitor.app.id, changeRequest.issueIds) : void 0;
    const layout = { title: changeRequest.title, section: paths.changeRequests };
    return show(
      context,
      layout,
      /* @__PURE__ */ jsxs22(Fragment10, { children: [
        context.req.query("sent") && /* @__PURE__ */ jsx24("span", { hidden: true, "data-untick": changeRequest.issueIds.join(" ") }),
        /* @__PURE__ */ jsx24(Details, { request: changeRequest, reports })
      ] })
    );
  });
}
var Details = ({ request, reports }) => /* @__PURE__ */ jsxs22(Fragment10, { children: [
  /* @__PURE__ */ jsxs22("header", { class: "record-head", children: [
    /* @__PURE__ */ jsx24("h1", { children: /* @__PURE__ */ jsx24(Words, { text: request.title }) }),
    /* @__PURE__ */ jsxs22("p", { class: "meta", children: [
      /* @__PURE__ */ jsx24(StageBadge, { ...request }),
      request.followUpKind && request.followUpOf && /* @__PURE__ */ jsxs22("span", { children: [
        FOLLOW_UP_LABELS[request.followUpKind],
        " of",
        " ",
        /* @__PURE__ */ jsx24("a", { href: paths.changeRequest(request.followUpOf), children: "an earlier change request" })
      ] }),
      /* @__PURE__ */ jsxs22("span", { children: [
        "Created ",
        /* @__PURE__ */ jsx24(Time, { at: request.createdAt })
      ] })
    ] })
  ] }),
  /* @__PURE__ */ jsx24(PullRequest, { request }),
  request.followUps.length > 0 && /* @__PURE__ */ jsx24(FollowUps, { followUps: request.followUps }),
  /* @__PURE__ */ jsxs22("article", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx24(Passage, { heading: "Instructions", text: request.instructions }),
    /* @__PURE__ */ jsx24(Passage, { heading: "Acceptance criteria", text: request.acceptanceCriteria }),
    useMay("work-items:write") && request.stage === "waiting" && /* @__PURE__ */ jsxs22("div", { class: "actions top", children: [
      /* @__PURE__ */ jsx24("a", { class: "button", href: paths.editChangeRequest(request.id), children: "Edit" }),
      /* @__PURE__ */ jsx24(
        Confirm,
        {
          label: "Withdraw",
          warning: "No pull request can be linked to it afterwards, and its reports go back to the agents.",
          action: paths.withdraw(request.id)
        }
      )
    ] })
  ] }),
  /* @__PURE__ */ jsxs22("section", { class: "card", children: [
    /* @__PURE__ */ jsx24("h2", { class: "card-title", children: counted(request.issueIds.length, "report") }),
    reports ? /* @__PURE__ */ jsx24(ReportRows, { reports }) : /* @__PURE__ */ jsxs22("p", { class: "empty", children: [
      "Reading reports takes the ",
      /* @__PURE__ */ jsx24("code", { children: "feedback:read" }),
      " scope."
    ] })
  ] })
] });

// src/web/views/pager.tsx
import { jsx as jsx25, jsxs as jsxs23 } from "hono/jsx/jsx-runtime";
var PAGE_SIZE = MOST_REPORTS;
var LAST_PAGE = LARGEST_OFFSET / PAGE_SIZE + 1;
var pageNumber = preprocess(numeric, integer(1, LAST_PAGE)).catch(1);
var lastPage = (total) => Math.min(LAST_PAGE, Math.max(1, Math.ceil(total / PAGE_SIZE)));
var rangeOf = (page) => ({ limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
var grouped = (count) => count.toLocaleString("en");
function Pager({ page, total, link: link2 }) {
  if (total <= PAGE_SIZE) return null;
  const { offset } = rangeOf(page);
  return /* @__PURE__ */ jsxs23("nav", { class: "pager", "aria-label": "Pages", children: [
    /* @__PURE__ */ jsxs23("span", { class: "muted", children: [
      grouped(offset + 1),
      "\u2013",
      grouped(Math.min(total, offset + PAGE_SIZE)),
      " of ",
      grouped(total)
    ] }),
    page > 1 && /* @__PURE__ */ jsx25("a", { class: "button", rel: "prev", href: link2(page - 1), children: "Newer" }),
    page < lastPage(total) && /* @__PURE__ */ jsx25("a", { class: "button", rel: "next", href: link2(page + 1), children: "Older" })
  ] });
}

// src/web/pages/change-requests.tsx
import { Fragment as Fragment11, jsx as jsx26, jsxs as jsxs24 } from "hono/jsx/jsx-runtime";
var link = (page) => withQuery(paths.changeRequests, { page });
function addChangeRequests({ pages, db, needs, show }) {
  pages.get(paths.changeRequests, needs("work-items:read"), async (context) => {
    const page = pageNumber.parse(context.req.query("page"));
    const tracker = callerTracker(db, context.var.visitor);
    const { changeRequests, total } = await tracker.listChangeRequests(rangeOf(page));
    if (page > lastPage(total)) return context.redirect(link(lastPage(total)), 303);
    return show(
      context,
      { title: "Change requests", section: paths.changeRequests },
      /* @__PURE__ */ jsxs24(Fragment11, { children: [
        /* @__PURE__ */ jsx26("h1", { children: "Change requests" }),
        /* @__PURE__ */ jsx26("div", { class: "card", children: total > 0 ? /* @__PURE__ */ jsx26(ChangeRequestRows, { changeRequests }) : /* @__PURE__ */ jsxs24("p", { class: "empty", children: [
          "None yet. Select reports in the inbox to create one, or let an agent call",
          " ",
          /* @__PURE__ */ jsx26("code", { children: "create_change_request" }),
          "."
        ] }) }),
        /* @__PURE__ */ jsx26(Pager, { page, total, link })
      ] })
    );
  });
}

// src/web/views/report-fields.ts
function reportFields({ fields, titleHint }) {
  const field = (name, more) => ({ ...more, name, label: fields[name] });
  const title = field("title", { hint: titleHint(LONGEST_TITLE), required: true });
  const story = [field("description", { rows: 4 }), field("stepsToReproduce", { rows: 4 })];
  const results = [field("expectedResult", { rows: 3 }), field("actualResult", { rows: 3 })];
  const setup = [field("appVersion"), field("deviceInfo")];
  return { title, story, results, setup, details: [...story, ...results, ...setup] };
}
var { title: TITLE_FIELD, details: DETAIL_FIELDS } = reportFields(en);

// src/web/views/change-request-fields.ts
var CHANGE_REQUEST_FIELDS = [
  TITLE_FIELD,
  { name: "instructions", label: "Instructions", hint: "What to change.", required: true, rows: 6 },
  {
    name: "acceptanceCriteria",
    label: "Acceptance criteria",
    hint: "How a reviewer can tell that it is done.",
    rows: 4
  }
];

// src/web/views/draft-form.tsx
import { randomUUID as randomUUID5 } from "node:crypto";
import { jsx as jsx27, jsxs as jsxs25 } from "hono/jsx/jsx-runtime";
function DraftForm(props) {
  const { action, nonce = randomUUID5(), draft, uploads, hidden, children } = props;
  const [path = "", query2] = action.split("?");
  const unique = new URLSearchParams(query2);
  unique.set("send", randomUUID5().slice(0, 8));
  return /* @__PURE__ */ jsxs25(
    PostForm,
    {
      action: `${path}?${unique.toString()}`,
      class: props.class,
      hidden: { ...hidden, nonce },
      "data-draft": draft ?? path,
      enctype: uploads ? "multipart/form-data" : void 0,
      novalidate: true,
      children: [
        /* @__PURE__ */ jsx27("button", { disabled: true, hidden: true }),
        children
      ]
    }
  );
}
var Sending = () => /* @__PURE__ */ jsx27("span", { class: "muted", role: "status", "data-sending": useMessages().sending });

// src/web/pages/all-or-none.ts
function allOrNone(db, visitor, task) {
  const access = { db, appId: visitor.app.id, actor: `token:${visitor.token.name}` };
  return write(access, (writing) => task(callerTracker(writing.db, visitor), writing));
}

// src/web/pages/edit-change-request.tsx
import { Fragment as Fragment12, jsx as jsx28, jsxs as jsxs26 } from "hono/jsx/jsx-runtime";
var LAYOUT3 = {
  title: "Edit the change request",
  section: paths.changeRequests,
  width: "medium"
};
var NOT_WAITING = "Nothing is saved: the change request has a pull request, or was withdrawn. Create a new one with this text.";
var CHANGED = "Nothing is saved: the change request was edited after this form was opened. Save again to replace that edit with this text.";
var idIn = (context) => linkedId(context.req.param("changeRequestId"));
function addEditChangeRequest(site) {
  const { pages, db, needs, done, refuse } = site;
  const allowed = needs("work-items:read", "work-items:write");
  const route = paths.editChangeRequest(":changeRequestId");
  const find = (context) => findChangeRequest({ db, appId: context.var.visitor.app.id }, idIn(context));
  pages.get(route, allowed, async (context) => {
    const request = await find(context);
    if (request.stage === "waiting") return showForm(site, context, request, {});
    return done(context, paths.changeRequest(request.id), "notWaiting");
  });
  pages.post(route, allowed, async (context) => {
    const { visitor } = context.var;
    const [id, form] = [idIn(context), await readForm(context)];
    const values = valuesOf(form, CHANGE_REQUEST_FIELDS);
    const ticked = may(visitor, "feedback:read") ? linkedReports(form) : void 0;
    const basedOn = form.get("basedOn") ?? "";
    const again = async (edit) => showForm(site, context, await find(context), { values, ticked, basedOn, ...edit });
    const problems = {
      ...findProblems(createChangeRequest.input, CHANGE_REQUEST_FIELDS, values),
      ...ticked?.length === 0 && {
        reports: "Keep at least one report, or withdraw the change request."
      }
    };
    if (Object.keys(problems).length > 0) {
      context.status(400);
      return again({ problems });
    }
    try {
      await allOrNone(db, visitor, async (tracker, reading) => {
        const before = await findChangeRequest(reading, id);
        if (before.stage !== "waiting") throw new Failure("conflict", NOT_WAITING);
        await tracker.updateChangeRequest({ changeRequestId: id, ...values, issueIds: ticked });
        const after = contentDigest(await findChangeRequest(reading, id));
        if (![basedOn, after].includes(contentDigest(before)))
          throw new Failure("conflict", CHANGED);
      });
    } catch (error) {
      const failure = refuse(context, error);
      return again(hasCode(error, "conflict") ? { failure, basedOn: void 0 } : { failure });
    }
    return done(context, sentPath(context, paths.changeRequest(id)), "edited");
  });
  pages.post(paths.withdraw(":changeRequestId"), allowed, async (context) => {
    const changeRequestId = idIn(context);
    const page = paths.changeRequest(changeRequestId);
    try {
      const tracker = callerTracker(db, context.var.visitor);
      await tracker.updateChangeRequest({ changeRequestId, withdraw: true });
      return done(context, page, "withdrawn");
    } catch (error) {
      if (!hasCode(error, "conflict")) throw error;
      return done(context, page, "notWaiting");
    }
  });
}
async function showForm({ db, show }, context, request, edit) {
  const { visitor } = context.var;
  const { id, title, instructions, acceptanceCriteria, issueIds } = request;
  const {
    values = { title, instructions, acceptanceCriteria },
    ticked = issueIds,
    problems
  } = edit;
  const reports = may(visitor, "feedback:read") && await feedbackByIds(db, visitor.app.id, issueIds);
  return show(
    context,
    LAYOUT3,
    /* @__PURE__ */ jsxs26(Fragment12, { children: [
      /* @__PURE__ */ jsx28("h1", { children: LAYOUT3.title }),
      /* @__PURE__ */ jsx28(FormFailure, { ...edit }),
      /* @__PURE__ */ jsxs26(
        DraftForm,
        {
          action: paths.editChangeRequest(id),
          class: "card padded stack",
          hidden: { basedOn: edit.basedOn ?? contentDigest(request) },
          children: [
            /* @__PURE__ */ jsx28(Fields, { fields: CHANGE_REQUEST_FIELDS, values, problems }),
            reports && /* @__PURE__ */ jsxs26("fieldset", { id: "reports", children: [
              /* @__PURE__ */ jsx28("legend", { children: "Reports" }),
              /* @__PURE__ */ jsx28("p", { class: "hint", children: "Untick those that this work does not fix." }),
              problems?.reports && /* @__PURE__ */ jsx28("p", { class: "problem", children: problems.reports }),
              /* @__PURE__ */ jsx28(ReportRows, { reports, ticked })
            ] }),
            /* @__PURE__ */ jsxs26("div", { class: "actions", children: [
              /* @__PURE__ */ jsx28("button", { class: "primary", children: "Save" }),
              /* @__PURE__ */ jsx28("a", { href: paths.changeRequest(id), children: "Cancel" })
            ] })
          ]
        }
      )
    ] })
  );
}

// src/web/pages/home.tsx
import { jsx as jsx29, jsxs as jsxs27 } from "hono/jsx/jsx-runtime";
function addHome({ pages, needs, show }) {
  pages.get("/", needs(), (context) => {
    const [first] = sectionsFor(context.var.visitor);
    if (first) return context.redirect(first.path, 303);
    return show(
      context,
      { title: "Nothing to show", width: "narrow" },
      /* @__PURE__ */ jsxs27("div", { class: "card padded stack", children: [
        /* @__PURE__ */ jsx29("h1", { children: "Nothing to show" }),
        /* @__PURE__ */ jsxs27("p", { children: [
          "This token may read neither reports nor change requests. Sign in with one that has the",
          " ",
          /* @__PURE__ */ jsx29("code", { children: "feedback:read" }),
          " or ",
          /* @__PURE__ */ jsx29("code", { children: "work-items:read" }),
          " scope."
        ] })
      ] })
    );
  });
}

// src/web/data-flags.ts
var shellWord = (word) => /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var dataFlags = (databaseFile, appName) => `--database ${shellWord(databaseFile ?? "postgres://\u2026")} --app ${shellWord(appName)}`;

// src/web/views/first-steps.tsx
import { Fragment as Fragment13, jsx as jsx30, jsxs as jsxs28 } from "hono/jsx/jsx-runtime";
function FirstSteps({ admin }) {
  return /* @__PURE__ */ jsxs28("div", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx30("h2", { children: "No reports yet" }),
    /* @__PURE__ */ jsxs28("ol", { class: "steps", children: [
      /* @__PURE__ */ jsxs28("li", { children: [
        /* @__PURE__ */ jsx30("h3", { children: "Send testers to the report form" }),
        admin ? /* @__PURE__ */ jsxs28(Fragment13, { children: [
          /* @__PURE__ */ jsxs28("p", { children: [
            "They need no account. ",
            /* @__PURE__ */ jsx30("a", { href: admin.formUrl.pathname, children: "Try it yourself" }),
            ", or share the link:"
          ] }),
          /* @__PURE__ */ jsx30(FormUrl, { url: admin.formUrl })
        ] }) : /* @__PURE__ */ jsx30("p", { children: "They need no account. Ask an admin for its link." })
      ] }),
      /* @__PURE__ */ jsxs28("li", { children: [
        /* @__PURE__ */ jsx30("h3", { children: "Or bring the reports that you have" }),
        admin ? /* @__PURE__ */ jsxs28(Fragment13, { children: [
          /* @__PURE__ */ jsxs28("p", { children: [
            "On the server, import a CSV, TSV or JSON file",
            !admin.databaseFile && ", with your database\u2019s URL filled in",
            ":"
          ] }),
          /* @__PURE__ */ jsx30(Copyable, { children: `${NAME} feedback import reports.csv ${dataFlags(admin.databaseFile, admin.appName)}` }),
          /* @__PURE__ */ jsx30(CopyButton, {})
        ] }) : /* @__PURE__ */ jsx30("p", { children: "An admin can import a CSV, TSV or JSON file on the server." })
      ] }),
      admin && /* @__PURE__ */ jsxs28("li", { children: [
        /* @__PURE__ */ jsx30("h3", { children: "Let an agent work on them" }),
        /* @__PURE__ */ jsxs28("p", { children: [
          /* @__PURE__ */ jsx30("a", { href: paths.tokens, children: "Create a token" }),
          " for your coding agent, and another for the GitHub Action that links its pull requests."
        ] })
      ] })
    ] })
  ] });
}

// src/web/views/inbox-filters.tsx
import { jsx as jsx31, jsxs as jsxs29 } from "hono/jsx/jsx-runtime";
function SearchForm({
  filter,
  problem
}) {
  return /* @__PURE__ */ jsxs29("form", { class: "search", role: "search", action: paths.inbox, children: [
    filter.status && /* @__PURE__ */ jsx31("input", { type: "hidden", name: "status", value: filter.status }),
    /* @__PURE__ */ jsx31(
      "input",
      {
        type: "search",
        name: "search",
        value: filter.search,
        placeholder: "Search reports",
        "aria-label": "Search reports",
        "aria-invalid": problem && "true",
        "aria-describedby": problem && "search-problem"
      }
    ),
    /* @__PURE__ */ jsxs29("select", { name: "kind", "aria-label": "Kind", children: [
      /* @__PURE__ */ jsx31("option", { value: "", children: "Any kind" }),
      FEEDBACK_KINDS.map((kind2) => /* @__PURE__ */ jsx31("option", { value: kind2, selected: kind2 === filter.kind, children: labelOf(kind2) }))
    ] }),
    /* @__PURE__ */ jsx31("button", { children: "Search" }),
    problem && /* @__PURE__ */ jsx31("p", { class: "problem", id: "search-problem", role: "alert", children: problem })
  ] });
}
function StatusTabs({ filter, counts }) {
  return /* @__PURE__ */ jsx31("nav", { class: "tabs", "aria-label": "Status", children: [void 0, ...FEEDBACK_STATUSES].map((status2) => /* @__PURE__ */ jsxs29(
    "a",
    {
      href: withQuery(paths.inbox, { ...filter, status: status2 }),
      "aria-current": status2 === filter.status ? "true" : void 0,
      children: [
        labelOf(status2 ?? "all"),
        " ",
        /* @__PURE__ */ jsx31("span", { class: "count", children: grouped(counts[status2 ?? "all"]) })
      ]
    }
  )) });
}

// src/web/views/selection.tsx
import { Fragment as Fragment14, jsx as jsx32, jsxs as jsxs30 } from "hono/jsx/jsx-runtime";
var SelectionBar = ({ status: status2, problem, hasPages }) => /* @__PURE__ */ jsxs30("div", { class: "selection-bar", children: [
  problem && /* @__PURE__ */ jsx32("p", { class: "problem", role: "alert", children: problem }),
  /* @__PURE__ */ jsxs30("span", { class: "selected muted", children: [
    "selected",
    /* @__PURE__ */ jsx32("span", { "data-elsewhere": true }),
    hasPages && /* @__PURE__ */ jsx32("noscript", { children: " (without JavaScript, ticks are lost on another page)" }),
    " ",
    /* @__PURE__ */ jsx32("button", { type: "button", class: "quiet", "data-clear": true, hidden: true, children: "Untick all" })
  ] }),
  useMay("feedback:write") && /* @__PURE__ */ jsxs30("span", { class: "joined", children: [
    /* @__PURE__ */ jsxs30("select", { name: "status", "aria-label": "New status", children: [
      /* @__PURE__ */ jsx32("option", { value: "", children: "Status\u2026" }),
      FEEDBACK_STATUSES.map((choice) => /* @__PURE__ */ jsx32("option", { value: choice, selected: choice === status2, children: labelOf(choice) }))
    ] }),
    /* @__PURE__ */ jsx32("button", { children: "Set status" })
  ] }),
  useMay("work-items:write") && /* @__PURE__ */ jsx32("button", { class: "primary", formaction: paths.newChangeRequest, children: "Create change request" })
] });
var BulkChangeNotice = ({ appId, change, count, status: status2, next }) => /* @__PURE__ */ jsx32(Notice, { tone: "good", children: /* @__PURE__ */ jsx32(
  PostForm,
  {
    action: paths.undoStatus,
    class: "actions",
    hidden: { change, next },
    "data-untick-all": appId,
    children: count > 0 ? /* @__PURE__ */ jsxs30(Fragment14, { children: [
      /* @__PURE__ */ jsx32("p", { children: `${counted(count, "report")} changed to ${labelOf(status2)}.` }),
      /* @__PURE__ */ jsx32("button", { children: "Undo" })
    ] }) : /* @__PURE__ */ jsx32("p", { children: "Nothing is changed: the ticked reports have that status already." })
  }
) });

// src/web/pages/cookie.ts
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
var A_YEAR = 365 * 86400;
function cookie(publicUrl, purpose, maxAge) {
  const secure = publicUrl.protocol === "https:";
  const name = `${secure ? "__Host-" : ""}opentester_link_${purpose}`;
  const options = { path: "/", httpOnly: true, sameSite: "Lax", secure };
  return {
    get: (context) => getCookie(context, name),
    set: (context, value) => setCookie(context, name, value, { ...options, maxAge }),
    clear: (context) => void deleteCookie(context, name, options)
  };
}

// src/web/pages/bulk-change.ts
var bulkChangeCookie = (publicUrl) => cookie(publicUrl, "change", 60);
var nameBulkChange = (after, last) => `${after}-${last - after}`;
async function readBulkChange(reading, name) {
  const [, after = 0, count = 0] = /^(\d{1,9})-(\d{1,5})$/.exec(name) ?? [];
  const entries = await historyAfter(reading, Number(after), Number(count));
  return entries.flatMap(
    ({ recordId: id, position, details: { from, to, duplicateOf } }) => id && to ? [{ id, position, from, to: String(to), isDuplicate: Boolean(duplicateOf) }] : []
  );
}

// src/web/pages/inbox.tsx
import { Fragment as Fragment15, jsx as jsx33, jsxs as jsxs31 } from "hono/jsx/jsx-runtime";
var LONGEST_SEARCH = 100;
var LAYOUT4 = { title: "Inbox", section: paths.inbox };
var NONE_TICKED = "Tick at least one report first.";
var searchInput = object({ search: text(LONGEST_SEARCH) });
var inboxQuery = object({
  kind: kind.optional().catch(void 0),
  status: status.optional().catch(void 0),
  page: pageNumber
});
function addInbox(site) {
  site.pages.get(
    paths.inbox,
    site.needs("feedback:read"),
    (context) => showInbox(site, context, new URL(context.req.url).searchParams)
  );
}
function refuseTicks(site, context, refused) {
  requireScope(context.var.visitor.token.scopes, "feedback:read");
  const list = new URL(inboxPath(refused.form.get("next")) ?? paths.inbox, site.publicUrl);
  context.status(400);
  return showInbox(site, context, list.searchParams, refused);
}
async function showInbox(site, context, query2, refused) {
  const { db, show } = site;
  const { visitor } = context.var;
  const { page: wanted, ...choices } = inboxQuery.parse(Object.fromEntries(query2));
  const search = query2.get("search")?.trim() ?? "";
  const problem = findProblems(searchInput, [{ name: "search", label: "A search" }], {
    search
  })?.search;
  if (problem) context.status(400);
  const filter = { ...choices, search: problem ? "" : search };
  const { counts, read } = await filterInbox(db, visitor.app.id, filter, rangeOf(wanted));
  if (counts.all === 0 && !filter.kind && !search) return showFirstSteps(site, context);
  const total = counts[filter.status ?? "all"];
  const page = Math.min(wanted, lastPage(total));
  const reports = total > 0 ? await read(rangeOf(page)) : [];
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, reports) : [];
  const originals = await originalsOf(
    db,
    reports.map(({ id }) => id)
  );
  const selectable = may(visitor, "feedback:write") || may(visitor, "work-items:write");
  const link2 = (to) => withQuery(paths.inbox, { ...filter, page: to > 1 ? to : void 0 });
  const here = link2(page);
  const change = await takeBulkChange(site, context);
  return show(
    context,
    LAYOUT4,
    /* @__PURE__ */ jsxs31(Fragment15, { children: [
      change && /* @__PURE__ */ jsx33(BulkChangeNotice, { ...change, next: here }),
      /* @__PURE__ */ jsxs31("div", { class: "heading", children: [
        /* @__PURE__ */ jsx33("h1", { children: "Inbox" }),
        /* @__PURE__ */ jsx33(SearchForm, { filter: { ...filter, search }, problem })
      ] }),
      /* @__PURE__ */ jsxs31("div", { class: "card", children: [
        /* @__PURE__ */ jsx33(StatusTabs, { filter, counts }),
        total === 0 ? /* @__PURE__ */ jsxs31("p", { class: "empty", children: [
          "No report matches. ",
          /* @__PURE__ */ jsx33("a", { href: paths.inbox, children: "Show all reports" })
        ] }) : /* @__PURE__ */ jsxs31(
          PostForm,
          {
            action: paths.setStatus,
            class: "selection",
            hidden: { next: here },
            "data-ticks": selectable ? visitor.app.id : void 0,
            children: [
              /* @__PURE__ */ jsx33(
                ReportRows,
                {
                  ...{ reports, attempts, originals },
                  ticked: selectable ? refused?.form.getAll("report") ?? [] : void 0,
                  back: inboxPath(here)
                }
              ),
              selectable && /* @__PURE__ */ jsx33(
                SelectionBar,
                {
                  status: refused?.form.get("status"),
                  problem: refused?.problem,
                  hasPages: lastPage(total) > 1
                }
              )
            ]
          }
        )
      ] }),
      /* @__PURE__ */ jsx33(Pager, { page, total, link: link2 })
    ] })
  );
}
async function takeBulkChange({ db, publicUrl }, context) {
  const pending = bulkChangeCookie(publicUrl);
  const change = pending.get(context);
  if (!change) return void 0;
  pending.clear(context);
  const appId = context.var.visitor.app.id;
  const changed = await readBulkChange({ db, appId }, change);
  return { appId, change, count: changed.length, status: changed[0]?.to ?? "" };
}
async function showFirstSteps({ db, databaseFile, publicUrl, show }, context) {
  const { visitor } = context.var;
  const key = may(visitor, "admin") ? await formKeyOf(db, visitor.app.id) : void 0;
  const formUrl = key ? new URL(paths.testerForm(key), publicUrl) : void 0;
  return show(
    context,
    { ...LAYOUT4, width: "medium" },
    /* @__PURE__ */ jsxs31(Fragment15, { children: [
      /* @__PURE__ */ jsx33("h1", { children: "Inbox" }),
      /* @__PURE__ */ jsx33(FirstSteps, { admin: formUrl && { formUrl, databaseFile, appName: visitor.app.name } })
    ] })
  );
}

// src/web/pages/new-change-request.tsx
import { randomUUID as randomUUID6 } from "node:crypto";
import { Fragment as Fragment16, jsx as jsx34, jsxs as jsxs32 } from "hono/jsx/jsx-runtime";
var LAYOUT5 = {
  title: "New change request",
  section: paths.changeRequests,
  width: "medium"
};
var ALREADY_SENT = "This form has already created a change request. To correct that one, edit it on its own page.";
function formPath(issueIds, back) {
  const reports = issueIds.map((id) => `&report=${id}`).join("");
  return `${withQuery(paths.newChangeRequest, { nonce: randomUUID6(), back: inboxPath(back) })}${reports}`;
}
function addNewChangeRequest(site) {
  const { pages, db, needs, show, done, refuse } = site;
  const allowed = needs("feedback:read", "work-items:write");
  pages.post(paths.newChangeRequest, allowed, async (context) => {
    const form = await readForm(context);
    const ids = linkedReports(form);
    if (ids.length > 0 && ids.length <= MOST_REPORTS) {
      return context.redirect(formPath(ids, form.get("next")), 303);
    }
    const tooMany = `A change request takes ${MOST_REPORTS} reports, and ${ids.length} are ticked.`;
    return refuseTicks(site, context, { form, problem: ids.length > 0 ? tooMany : NONE_TICKED });
  });
  pages.get(paths.newChangeRequest, allowed, (context) => {
    const query2 = new URL(context.req.url).searchParams;
    const [issueIds, nonce] = [linkedReports(query2), query2.get("nonce")];
    if (!nonce) return context.redirect(formPath(issueIds, query2.get("back")), 303);
    return showDraft(site, context, { issueIds, nonce: linkedId(nonce) });
  });
  pages.post(paths.changeRequests, allowed, async (context) => {
    const { visitor } = context.var;
    const form = await readForm(context);
    const values = valuesOf(form, CHANGE_REQUEST_FIELDS);
    const issueIds = form.get("reports")?.split(" ").map(linkedId) ?? [];
    const draft = {
      issueIds,
      nonce: nonceOf(form),
      second: form.get("second") ?? void 0,
      values
    };
    const problems = findProblems(createChangeRequest.input, CHANGE_REQUEST_FIELDS, values);
    if (problems) {
      context.status(400);
      return showDraft(site, context, { ...draft, problems });
    }
    try {
      const input = { ...values, issueIds, clientRequestId: draft.second ?? draft.nonce };
      const created = await callerTracker(db, visitor).createChangeRequest(unchecked(input));
      const { changeRequest } = created;
      if (changeRequest.stage === "withdrawn") throw new Failure("conflict", ALREADY_SENT);
      if (may(visitor, "work-items:read"))
        return done(context, sentPath(context, paths.changeRequest(changeRequest.id)), "created");
      return await show(context, LAYOUT5, /* @__PURE__ */ jsx34(PullRequest, { request: changeRequest }));
    } catch (error) {
      if (!hasCode(error, "conflict")) {
        return showDraft(site, context, { ...draft, failure: refuse(context, error) });
      }
      const failure = refuse(context, new Failure("conflict", ALREADY_SENT));
      return showDraft(site, context, { ...draft, failure, second: randomUUID6() });
    }
  });
}
async function showDraft({ db, show }, context, draft) {
  const { visitor } = context.var;
  const { issueIds, nonce, second } = draft;
  if (issueIds.length === 0 || issueIds.length > MOST_REPORTS) throw noSuchPage();
  const reports = await feedbackByIds(db, visitor.app.id, issueIds);
  const missing = issueIds.filter((id) => !reports.some((report) => report.id === id));
  if (missing.length > 0) throw feedbackNotFound(missing);
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, reports) : [];
  const { values = { title: reports[0]?.title ?? "" } } = draft;
  const back = inboxPath(context.req.query("back"));
  return show(
    context,
    LAYOUT5,
    /* @__PURE__ */ jsxs32(Fragment16, { children: [
      /* @__PURE__ */ jsx34("h1", { children: LAYOUT5.title }),
      /* @__PURE__ */ jsx34(FormFailure, { ...draft }),
      attempts.some(({ live }) => live) && /* @__PURE__ */ jsx34(Notice, { tone: "warn", children: "A change request already covers some of these reports." }),
      /* @__PURE__ */ jsxs32("section", { class: "card", children: [
        /* @__PURE__ */ jsxs32("h2", { class: "card-title", children: [
          "For ",
          counted(reports.length, "report")
        ] }),
        /* @__PURE__ */ jsx34(ReportRows, { reports, attempts, back })
      ] }),
      /* @__PURE__ */ jsxs32(
        DraftForm,
        {
          action: withQuery(paths.changeRequests, { back }),
          nonce,
          draft: `${paths.newChangeRequest} ${issueIds.toSorted().join(" ")}`,
          class: "card padded stack",
          hidden: { reports: issueIds.join(" "), second: second ?? "" },
          children: [
            /* @__PURE__ */ jsx34(Fields, { fields: CHANGE_REQUEST_FIELDS, values, problems: draft.problems }),
            /* @__PURE__ */ jsxs32("div", { class: "actions", children: [
              /* @__PURE__ */ jsxs32("button", { class: "primary", children: [
                "Create ",
                second && "a second ",
                "change request"
              ] }),
              /* @__PURE__ */ jsx34("a", { href: back ?? paths.inbox, children: "Cancel" })
            ] })
          ]
        }
      )
    ] })
  );
}

// src/web/views/duplicates.tsx
import { jsx as jsx35, jsxs as jsxs33 } from "hono/jsx/jsx-runtime";
var ORIGINAL_FIELD = {
  name: "original",
  label: "The original\u2019s ID or link",
  hint: "This report takes its status, and agents are offered only the original.",
  required: true
};
var actionOf = ({ id, back }) => withQuery(paths.duplicate(id), { back });
var DuplicateOf = ({ original: original2, ...page }) => /* @__PURE__ */ jsx35(Notice, { tone: "warn", children: /* @__PURE__ */ jsxs33(PostForm, { action: actionOf(page), class: "actions", children: [
  /* @__PURE__ */ jsxs33("p", { children: [
    "This is a duplicate of",
    " ",
    /* @__PURE__ */ jsx35("a", { href: withQuery(paths.report(original2.id), { back: page.back }), children: /* @__PURE__ */ jsx35(Words, { text: original2.title }) }),
    ", and has its status."
  ] }),
  useMay("feedback:write") && /* @__PURE__ */ jsx35("button", { name: "undo", value: "1", children: "Undo the duplicate" })
] }) });
var Duplicates = ({ reports, count, back }) => /* @__PURE__ */ jsxs33("section", { class: "card", children: [
  /* @__PURE__ */ jsx35("h2", { class: "card-title", children: counted(count, "duplicate") }),
  /* @__PURE__ */ jsx35(ReportRows, { reports, back }),
  count > reports.length && /* @__PURE__ */ jsxs33("p", { class: "card-foot muted", children: [
    "And ",
    count - reports.length,
    " more."
  ] })
] });
function SimilarReports({ reports, attempts, id, back, values, problems }) {
  const action = actionOf({ id, back });
  const mayMark = useMay("feedback:write");
  const mark = ({ id: original2, status: status2 }) => UNRESOLVED_STATUSES.includes(status2) ? /* @__PURE__ */ jsx35(PostForm, { action, hidden: { original: original2 }, children: /* @__PURE__ */ jsx35("button", { children: "Mark as a duplicate of this" }) }) : /* @__PURE__ */ jsx35(
    Confirm,
    {
      label: "Mark as a duplicate of this",
      warning: `This report becomes ${status2} too, and agents are not offered it. If the problem has come back, leave it open.`,
      action,
      hidden: { original: original2 }
    }
  );
  return /* @__PURE__ */ jsxs33("section", { class: "card similar", children: [
    /* @__PURE__ */ jsx35("h2", { class: "card-title", children: "Similar reports" }),
    reports?.length ? /* @__PURE__ */ jsx35(ReportRows, { ...{ reports, attempts, back }, below: mayMark ? mark : void 0 }) : /* @__PURE__ */ jsx35("p", { class: "empty", children: reports ? "None found." : "The search is not ready. Reload in a moment." }),
    mayMark && /* @__PURE__ */ jsxs33("details", { class: "card-foot", open: Boolean(problems?.original), children: [
      /* @__PURE__ */ jsx35("summary", { children: "It is a duplicate of another report\u2026" }),
      /* @__PURE__ */ jsxs33(PostForm, { action, class: "stack", novalidate: true, children: [
        /* @__PURE__ */ jsx35(Fields, { fields: [ORIGINAL_FIELD], values, problems }),
        /* @__PURE__ */ jsx35("div", { class: "actions", children: /* @__PURE__ */ jsx35("button", { children: "Mark as a duplicate" }) })
      ] })
    ] })
  ] });
}

// src/web/uploads/read-upload.ts
import { EventEmitter, on } from "node:events";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
var NEW_IMAGES = "screenshots";
var KEPT_IMAGES = "kept";
var LARGEST_UPLOAD = 100 * 1024 * 1024;
var MOST_PARTS = 60;
var keptValue = ({ data, name }) => `${data.toString("base64")} ${name}`;
function readUpload(options, handle) {
  const { bodies, request } = options;
  const upload = { form: new URLSearchParams(), images: [], refused: [] };
  return bodies.holding(async (share) => {
    try {
      if (/^multipart\//i.test(request.headers["content-type"] ?? "")) {
        await readParts(options, share, upload);
      } else {
        const text2 = await bodies.read(chunksOf(request), LARGEST_BODY, String);
        upload.form = parseForm(text2);
      }
    } catch (error) {
      const malformed = new InputError("The form's data is malformed. Send it again.");
      upload.failure = error instanceof Failure ? error : malformed;
    }
    return handle(upload);
  });
}
async function readParts(options, share, upload) {
  const { bodies, request } = options;
  let textBytes = 0;
  const body2 = bodies.paced(chunksOf(request), LARGEST_UPLOAD, share);
  for await (const [field, part, fileName] of partsOf(request, body2)) {
    if (field === NEW_IMAGES || field === KEPT_IMAGES) {
      const image = await readImage(options, upload, chunksOf(part), fileName);
      await bodies.grow(share, image?.data.length ?? 0);
    } else {
      const text2 = await bodies.read(chunksOf(part), LARGEST_BODY, (bytes) => bytes);
      if ((textBytes += text2.length) > LARGEST_BODY) throw new TooLarge("The text is over 1 MB.");
      await bodies.grow(share, text2.length);
      upload.form.append(field, text2.toString().replaceAll("\r\n", "\n"));
    }
  }
}
async function* partsOf(request, body2) {
  const headers = request.headers;
  const parser = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MOST_PARTS } });
  const events = new EventEmitter().on("error", () => void 0);
  const parts = [];
  const fail = (error) => {
    for (const part of parts) part.destroy(error);
    events.emit("error", error);
  };
  parser.on("partsLimit", () => fail(new TooLarge("The form has too many fields.")));
  parser.on("file", (field, part, fileName) => {
    parts.push(part.on("error", () => void 0));
    events.emit("part", field, part, fileName);
  });
  const arriving = on(events, "part", { close: ["end"] });
  pipeline(body2, parser).then(() => events.emit("end"), fail);
  yield* arriving;
}
async function readImage({ bodies, clean }, { images, refused }, chunks, fileName) {
  let name = fileName ?? "";
  const label = () => shorten(oneLine(name), 80);
  try {
    return await bodies.read(chunks, LARGEST_IMAGE, async (bytes) => {
      if (!clean || bytes.length === 0 && !name) return void 0;
      if (fileName === void 0) [bytes, name] = parseKept(bytes);
      const image = { ...await clean(bytes), name: label() };
      if (images.some(({ data }) => data.equals(image.data))) return void 0;
      if (images.length === MOST_SCREENSHOTS) {
        throw new ScreenshotRefused("tooMany");
      }
      images.push(image);
      return image;
    });
  } catch (error) {
    refused.push({ name: label(), reason: reasonFor(error) });
    while (!(await chunks.next()).done) ;
    return void 0;
  }
}
function parseKept(value) {
  const [base64 = "", ...name] = value.toString().split(" ", 80);
  return [Buffer.from(base64, "base64"), name.join(" ")];
}
function reasonFor(error) {
  if (error instanceof ScreenshotRefused) return error.reason;
  if (error instanceof TooLarge) return "tooLarge";
  if (error instanceof Dropped) return "busy";
  throw error;
}

// src/web/views/screenshots.tsx
import { Fragment as Fragment17, jsx as jsx36, jsxs as jsxs34 } from "hono/jsx/jsx-runtime";
function ScreenshotsField({ kept = [], problems }) {
  const { fields, screenshots } = useMessages();
  const field = { name: NEW_IMAGES, label: fields.screenshots, hint: screenshots.hint };
  return /* @__PURE__ */ jsx36(FieldFrame, { field, problems, children: (control) => /* @__PURE__ */ jsxs34(Fragment17, { children: [
    /* @__PURE__ */ jsx36(
      "input",
      {
        ...control,
        type: "file",
        multiple: true,
        accept: IMAGE_TYPES.join(),
        "data-most": MOST_SCREENSHOTS,
        "data-largest": LARGEST_IMAGE,
        "data-too-many": screenshots.refusals.tooMany,
        "data-too-large": screenshots.refusals.tooLarge
      }
    ),
    kept.length > 0 && /* @__PURE__ */ jsxs34("fieldset", { class: "kept", children: [
      /* @__PURE__ */ jsx36("legend", { class: "hint", children: screenshots.kept }),
      kept.map((image, index) => /* @__PURE__ */ jsxs34("label", { class: "option", children: [
        /* @__PURE__ */ jsx36("input", { type: "checkbox", name: KEPT_IMAGES, value: keptValue(image), checked: true }),
        /* @__PURE__ */ jsx36(Words, { text: image.name || screenshots.numbered(index + 1) })
      ] }))
    ] })
  ] }) });
}
function Gallery({ screenshots, pathOf, below }) {
  const messages = useMessages();
  if (screenshots.length === 0) return null;
  return /* @__PURE__ */ jsxs34("section", { class: "passage", children: [
    /* @__PURE__ */ jsx36("h2", { children: messages.fields.screenshots }),
    /* @__PURE__ */ jsx36("ul", { class: "gallery", children: screenshots.map((screenshot, index) => /* @__PURE__ */ jsxs34("li", { children: [
      /* @__PURE__ */ jsx36("a", { href: pathOf(screenshot), children: /* @__PURE__ */ jsx36("img", { src: pathOf(screenshot), alt: messages.screenshots.numbered(index + 1) }) }),
      below?.(screenshot)
    ] })) })
  ] });
}

// src/web/views/report.tsx
import { jsx as jsx37, jsxs as jsxs35 } from "hono/jsx/jsx-runtime";
var NOTE_FIELD = {
  name: "note",
  label: "Add a note",
  hint: "The team and its agents read it. The tester does not.",
  required: true,
  rows: 3
};
var ReportHead = ({ report, back }) => /* @__PURE__ */ jsxs35("header", { class: "record-head", children: [
  /* @__PURE__ */ jsx37("p", { children: /* @__PURE__ */ jsx37("a", { href: back ?? paths.inbox, children: "\u2190 Back to the list" }) }),
  /* @__PURE__ */ jsx37("h1", { children: /* @__PURE__ */ jsx37(Words, { text: report.title }) }),
  /* @__PURE__ */ jsxs35("p", { class: "meta", children: [
    /* @__PURE__ */ jsx37(Badge, { state: report.status }),
    /* @__PURE__ */ jsx37("span", { children: labelOf(report.kind) }),
    /* @__PURE__ */ jsxs35("span", { children: [
      "Reported ",
      /* @__PURE__ */ jsx37(Time, { at: report.createdAt })
    ] })
  ] })
] });
function ReportText({
  report,
  screenshots
}) {
  const pathOf = ({ issueId, id }) => paths.screenshot(issueId, id);
  const remove = (screenshot) => /* @__PURE__ */ jsx37(Confirm, { label: "Delete", warning: "It cannot be brought back.", action: pathOf(screenshot) });
  return /* @__PURE__ */ jsxs35("article", { class: "card padded stack", children: [
    DETAIL_FIELDS.map(({ name, label }) => /* @__PURE__ */ jsx37(Passage, { heading: label, text: report[name] })),
    /* @__PURE__ */ jsx37(
      Gallery,
      {
        screenshots,
        pathOf,
        below: useMay("feedback:write") ? remove : void 0
      }
    ),
    screenshots.length === 0 && DETAIL_FIELDS.every(({ name }) => !report[name].trim()) && /* @__PURE__ */ jsx37("p", { class: "muted", children: "This report has only a title." })
  ] });
}
var ReportActions = ({
  report: { id, status: status2 },
  back,
  isDuplicate
}) => /* @__PURE__ */ jsxs35("aside", { class: "stack", children: [
  useMay("feedback:write") && !isDuplicate && /* @__PURE__ */ jsx37(
    PostForm,
    {
      action: paths.setStatus,
      hidden: { report: id, next: withQuery(paths.report(id), { back }) },
      children: /* @__PURE__ */ jsxs35("fieldset", { children: [
        /* @__PURE__ */ jsx37("legend", { children: "Status" }),
        /* @__PURE__ */ jsx37("div", { class: "choices", children: FEEDBACK_STATUSES.map((choice) => /* @__PURE__ */ jsx37("button", { name: "status", value: choice, "aria-pressed": String(choice === status2), children: labelOf(choice) })) })
      ] })
    }
  ),
  useMay("work-items:write") && /* @__PURE__ */ jsx37("a", { class: "button primary", href: withQuery(paths.newChangeRequest, { report: id, back }), children: "Create change request" }),
  /* @__PURE__ */ jsxs35("section", { class: "passage", children: [
    /* @__PURE__ */ jsx37("h2", { children: "Report ID" }),
    /* @__PURE__ */ jsx37(Copyable, { children: id }),
    /* @__PURE__ */ jsx37(CopyButton, {})
  ] })
] });
var NoteForm = ({ report, back, values, problems }) => /* @__PURE__ */ jsxs35(DraftForm, { action: withQuery(paths.notes(report.id), { back }), class: "card-foot stack", children: [
  /* @__PURE__ */ jsx37(Fields, { fields: [NOTE_FIELD], values, problems }),
  /* @__PURE__ */ jsx37("div", { class: "actions", children: /* @__PURE__ */ jsx37("button", { children: "Save note" }) })
] });

// src/web/views/timeline.tsx
import { Fragment as Fragment18, jsx as jsx38, jsxs as jsxs36 } from "hono/jsx/jsx-runtime";
var ACTORS = /* @__PURE__ */ new Map([
  ["local", "a local command or agent"],
  ["tester", "the tester"],
  ["github-app", "the GitHub App"],
  ["import", "an import"]
]);
var actorName = (actor) => ACTORS.get(actor) ?? actor.replace(/^token:/, "");
var statusSet = ({ to, duplicateOf, changeRequestId }) => {
  const cause = duplicateOf ? ", with its original" : changeRequestId && ", after a pull request";
  return `Status set to ${labelOf(String(to))}${cause || ""}`;
};
var original = ({ duplicateOf }) => /* @__PURE__ */ jsx38("a", { href: paths.report(String(duplicateOf)), children: "another report" });
var WORDS = {
  "feedback.created": null,
  "feedback.imported": null,
  "feedback.noted": null,
  "feedback.replied": null,
  "feedback.confirmed": statusSet,
  "feedback.unconfirmed": statusSet,
  "feedback.reopened": statusSet,
  "feedback.fixed": statusSet,
  "feedback.closed": statusSet,
  "feedback.edited": "Edited",
  "feedback.status_link_created": "Status link made",
  "feedback.screenshot_added": "Screenshot added",
  "feedback.screenshot_deleted": "Screenshot deleted",
  "feedback.claimed": ({ expiresAt }) => `Claimed until ${String(expiresAt).slice(0, 16).replace("T", " ")} UTC`,
  "feedback.claim_released": "Claim released",
  "feedback.marked_duplicate": (details) => /* @__PURE__ */ jsxs36(Fragment18, { children: [
    "Marked as a duplicate of ",
    original(details)
  ] }),
  "feedback.unmarked_duplicate": (details) => /* @__PURE__ */ jsxs36(Fragment18, { children: [
    "Unmarked as a duplicate of ",
    original(details)
  ] }),
  // These follow a link to the change request.
  "change_request.created": "created",
  "change_request.edited": "edited",
  "change_request.waiting": "waiting",
  "change_request.in_review": "in review",
  "change_request.abandoned": "abandoned",
  "change_request.merged": "merged",
  "change_request.reverted": "reverted",
  "change_request.released": "released",
  "change_request.version_corrected": "given a corrected version",
  "change_request.withdrawn": "withdrawn"
};
function describe2({ action, recordId, details }) {
  const words = WORDS[action];
  const said = typeof words === "function" ? words(details) : words;
  if (!action.startsWith("change_request.")) return said;
  const { url, releasedIn } = details;
  return /* @__PURE__ */ jsxs36(Fragment18, { children: [
    /* @__PURE__ */ jsx38("a", { href: paths.changeRequest(String(recordId)), children: "Change request" }),
    " ",
    said,
    releasedIn && /* @__PURE__ */ jsxs36(Fragment18, { children: [
      " ",
      "in ",
      /* @__PURE__ */ jsx38(Words, { text: String(releasedIn) })
    ] }),
    url && /* @__PURE__ */ jsxs36(Fragment18, { children: [
      " ",
      "(",
      /* @__PURE__ */ jsx38(PullRequestLink, { url: String(url) }),
      ")"
    ] })
  ] });
}
function timelineOf(createdAt, history, notes) {
  const by = history.find(({ action }) => action === "feedback.created")?.actor;
  const later = [
    ...notes.map(({ createdAt: at, author, text: text2 }) => ({ at, by: author, what: "Note", text: text2 })),
    ...history.flatMap((entry) => {
      const what = describe2(entry);
      return what ? [{ at: entry.at, by: entry.actor, what }] : [];
    })
  ];
  const reported = { at: createdAt, by, what: "Reported" };
  return [reported, ...later.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))];
}
var Timeline = ({ items }) => /* @__PURE__ */ jsx38("ol", { class: "timeline", children: items.map(({ at, by, what, text: text2 }) => /* @__PURE__ */ jsxs36("li", { children: [
  /* @__PURE__ */ jsxs36("p", { children: [
    what,
    " ",
    /* @__PURE__ */ jsxs36("span", { class: "hint", children: [
      by && /* @__PURE__ */ jsxs36(Fragment18, { children: [
        "by ",
        /* @__PURE__ */ jsx38(Words, { text: actorName(by) }),
        ",",
        " "
      ] }),
      /* @__PURE__ */ jsx38(Time, { at })
    ] })
  ] }),
  text2 && /* @__PURE__ */ jsx38(Typed, { text: text2 })
] })) });

// src/web/pages/related-reports.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var MOST_SIMILAR = 5;
var LONGEST_WAIT_MS = 5e3;
async function relatedReports({ db, appId }, report) {
  const { id } = report;
  const [original2] = await feedbackByIds(db, appId, [...(await originalsOf(db, [id])).values()]);
  if (original2) return { original: original2 };
  const rows = await selectDuplicates(db, [id]).orderBy("feedbackId").limit(PAGE_SIZE).execute();
  const duplicates = {
    reports: await feedbackByIds(
      db,
      appId,
      rows.map(({ feedbackId }) => feedbackId)
    ),
    count: (await duplicateCounts(db, [id])).get(id) ?? 0
  };
  const late = sleep2(LONGEST_WAIT_MS, void 0, { ref: false });
  return { duplicates, similar: await Promise.race([similarTo({ db, appId }, report), late]) };
}
async function similarTo({ db, appId }, example) {
  try {
    const found = (await rankedReports(db, appId, { example })).map(({ id }) => id);
    const originals = await originalsOf(db, found);
    const ids = new Set(found.map((id) => originals.get(id) ?? id));
    ids.delete(example.id);
    return await feedbackByIds(db, appId, [...ids].slice(0, MOST_SIMILAR));
  } catch (error) {
    if (hasCode(error, "unavailable")) return void 0;
    throw error;
  }
}

// src/web/pages/report.tsx
import { Fragment as Fragment19, jsx as jsx39, jsxs as jsxs37 } from "hono/jsx/jsx-runtime";
function addReport(site) {
  site.pages.get(
    paths.report(":issueId"),
    site.needs("feedback:read"),
    (context) => showReport(site, context)
  );
}
async function showReport({ db, show }, context, state = {}) {
  const { visitor } = context.var;
  const reading = { db, appId: visitor.app.id };
  const id = linkedId(context.req.param("issueId"));
  const back = inboxPath(context.req.query("back"));
  const report = await findFeedback(reading, id);
  const screenshots = await screenshotsOf(reading, [id]);
  const { original: original2, duplicates, similar } = await relatedReports(reading, report);
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, [report, ...similar ?? []]) : [];
  const ownAttempts = attempts.filter(({ feedbackId }) => feedbackId === id);
  const history = await historyOf(reading, [id, ...ownAttempts.map((attempt) => attempt.id)]);
  const timeline = timelineOf(report.createdAt, history, await notesOn(db, id));
  const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(timeline.length));
  const { offset, limit } = rangeOf(page);
  const link2 = (to) => `${withQuery(paths.report(id), { back, page: to })}#timeline`;
  return show(
    context,
    { title: report.title, section: paths.inbox },
    /* @__PURE__ */ jsxs37(Fragment19, { children: [
      /* @__PURE__ */ jsx39(FormFailure, { ...state }),
      /* @__PURE__ */ jsx39(ReportHead, { report, back }),
      original2 && /* @__PURE__ */ jsx39(DuplicateOf, { ...{ id, back, original: original2 } }),
      /* @__PURE__ */ jsxs37("div", { class: "split", children: [
        /* @__PURE__ */ jsx39(ReportText, { report, screenshots }),
        /* @__PURE__ */ jsx39(ReportActions, { report, back, isDuplicate: Boolean(original2) }),
        /* @__PURE__ */ jsxs37("div", { class: "stack", children: [
          ownAttempts.length > 0 && /* @__PURE__ */ jsxs37("section", { class: "card", children: [
            /* @__PURE__ */ jsx39("h2", { class: "card-title", children: "Change requests" }),
            /* @__PURE__ */ jsx39(ChangeRequestRows, { changeRequests: ownAttempts })
          ] }),
          duplicates && duplicates.count > 0 && /* @__PURE__ */ jsx39(Duplicates, { ...duplicates, back }),
          !original2 && /* @__PURE__ */ jsx39(SimilarReports, { reports: similar, ...{ id, back, attempts }, ...state }),
          /* @__PURE__ */ jsxs37("section", { class: "card", id: "timeline", children: [
            /* @__PURE__ */ jsx39("h2", { class: "card-title", children: "Timeline" }),
            /* @__PURE__ */ jsx39(Timeline, { items: timeline.slice(-offset - limit, timeline.length - offset) }),
            /* @__PURE__ */ jsx39(Pager, { page, total: timeline.length, link: link2 }),
            may(visitor, "feedback:write") && /* @__PURE__ */ jsx39(NoteForm, { report, back, ...state })
          ] })
        ] })
      ] })
    ] })
  );
}

// src/web/pages/report-triage.ts
var noteInput = object({ note: requiredText(LONGEST_TEXT) });
var AN_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
function addReportTriage(site) {
  const { pages, db, needs, done, refuse } = site;
  const allowed = needs("feedback:read", "feedback:write");
  pages.post(paths.notes(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const values = { note: (await readForm(context)).get("note") ?? "" };
    const problems = findProblems(noteInput, [{ ...NOTE_FIELD, label: "A note" }], values);
    if (problems) {
      context.status(400);
      return showReport(site, context, { values, problems });
    }
    try {
      await callerTracker(db, context.var.visitor).updateFeedback({ issueIds: [id], ...values });
    } catch (error) {
      return showReport(site, context, { values, failure: refuse(context, error) });
    }
    const back = inboxPath(context.req.query("back"));
    return done(context, sentPath(context, paths.report(id), { back }), "noted");
  });
  pages.post(paths.duplicate(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const form = await readForm(context);
    const values = { original: form.get("original") ?? "" };
    const again = (original2) => {
      context.status(400);
      return showReport(site, context, { values, problems: { original: original2 } });
    };
    const duplicateOf = form.has("undo") ? "" : AN_ID.exec(values.original)?.[0].toLowerCase();
    if (duplicateOf === void 0) return again("Paste the original\u2019s report ID, or its link.");
    if (duplicateOf === id) return again("That is this report. Name the one that it repeats.");
    try {
      await callerTracker(db, context.var.visitor).updateFeedback({ issueIds: [id], duplicateOf });
    } catch (error) {
      if (hasCode(error, "not_found")) return again("This app has no report with that ID.");
      if (!hasCode(error, "conflict")) throw error;
      return again("That report is a duplicate of this one. Undo that on its page first.");
    }
    const here = withQuery(paths.report(id), { back: inboxPath(context.req.query("back")) });
    return done(context, here, duplicateOf ? "marked" : "unmarked");
  });
}

// src/web/pages/screenshots.ts
var sendScreenshot = (context, data) => context.body(new Uint8Array(data), 200, {
  "content-type": SCREENSHOT_TYPE,
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex"
});
function addScreenshots({ pages, db, needs, done }) {
  const route = paths.screenshot(":issueId", ":screenshotId");
  pages.get(route, needs("feedback:read"), async (context) => {
    const screenshotId = linkedId(context.req.param("screenshotId"));
    const { image } = await callerTracker(db, context.var.visitor).getScreenshot({ screenshotId });
    return sendScreenshot(context, Buffer.from(image.data, "base64"));
  });
  pages.post(route, needs("feedback:write"), async (context) => {
    const issueId = linkedId(context.req.param("issueId"));
    const screenshotId = linkedId(context.req.param("screenshotId"));
    await callerTracker(db, context.var.visitor).deleteScreenshot({ screenshotId });
    return done(context, paths.report(issueId), "screenshotDeleted");
  });
}

// src/web/pages/set-status.ts
var MOST_TICKED = 200;
var IS_DUPLICATE = "Nothing is changed. A duplicate has its original\u2019s status: set the original\u2019s, or undo the duplicate on its page.";
function addSetStatus(site) {
  const { pages, db, publicUrl, needs, done } = site;
  pages.post(paths.setStatus, needs("feedback:write"), async (context) => {
    const form = await readForm(context);
    const ids = linkedReports(form);
    const { data: status2 } = status.safeParse(form.get("status"));
    const next = localPath(form.get("next"));
    const fromInbox = next.split("?")[0] === paths.inbox;
    const refuse = (problem) => refuseTicks(site, context, { form, problem });
    if (ids.length === 0) return refuse(NONE_TICKED);
    if (ids.length > MOST_TICKED) return refuse(`Tick at most ${MOST_TICKED} reports.`);
    if (!status2) return refuse("Choose a status to set.");
    try {
      const change = await allOrNone(
        db,
        context.var.visitor,
        (tracker, reading) => setStatuses(tracker, reading, ids, status2)
      );
      if (!fromInbox) return done(context, next, "statusSet");
      bulkChangeCookie(publicUrl).set(context, change);
      return context.redirect(next, 303);
    } catch (error) {
      if (!hasCode(error, "conflict")) throw error;
      if (!fromInbox) throw new Failure("conflict", IS_DUPLICATE);
      return refuse(IS_DUPLICATE);
    }
  });
  pages.post(paths.undoStatus, needs("feedback:write"), async (context) => {
    const form = await readForm(context);
    const isWhole = await allOrNone(
      db,
      context.var.visitor,
      (tracker, reading) => undo(tracker, reading, form.get("change") ?? "")
    );
    return done(context, localPath(form.get("next")), isWhole ? "undone" : "partlyUndone");
  });
}
async function setStatuses(tracker, reading, ids, status2) {
  const before = await lastPosition(reading);
  const originals = await originalsOf(reading.db, ids);
  const ordered = ids.toSorted((a, b) => Number(originals.has(a)) - Number(originals.has(b)));
  for (const issueId of ordered) await tracker.setFeedbackStatus({ issueId, status: status2 });
  return nameBulkChange(before, await lastPosition(reading));
}
async function undo(tracker, reading, change) {
  const changed = (await readBulkChange(reading, change)).filter(({ isDuplicate }) => !isDuplicate);
  let isWhole = changed.length > 0;
  for (const { id, position, from } of changed.slice(0, MOST_TICKED)) {
    const changedSince = (await historyOf(reading, [id])).some(
      ({ position: later, action, details }) => later > position && (details.to !== void 0 || action === "feedback.marked_duplicate")
    );
    if (!changedSince) await tracker.setFeedbackStatus(unchecked({ issueId: id, status: from }));
    else if ((await findFeedback(reading, id)).status !== from) isWhole = false;
  }
  return isWhole;
}

// src/store/sign-in-links.ts
var LINK_MINUTES = 60;
async function offerSignInLink(db, appId) {
  if ((await listTokens(db, appId)).some(isLiveAdmin)) return void 0;
  const code = randomSecret();
  const expiresAt = new Date(Date.now() + LINK_MINUTES * 6e4).toISOString();
  await db.deleteFrom("signInLinks").where("expiresAt", "<=", now()).execute();
  await db.insertInto("signInLinks").values({ hash: hashSecret(code), appId, expiresAt }).execute();
  return code;
}
var sessionSecret = (code, browserKey) => hashSecret(`${code} ${browserKey}`);
async function checkSignInLink(db, code, browserKey) {
  if (!await findSession(db, sessionSecret(code, browserKey))) await appOfLink(db, code);
}
async function redeemSignInLink(db, code, browserKey) {
  const secret = sessionSecret(code, browserKey);
  try {
    return await useUp(db, code, secret);
  } catch (error) {
    if (hasCode(error, "unauthorized") && await findSession(db, secret)) return secret;
    throw error;
  }
}
async function appOfLink(db, code) {
  const link2 = await db.selectFrom("signInLinks").select("appId").where("hash", "=", hashSecret(code)).where("expiresAt", ">", now()).executeTakeFirst();
  if (!link2) throw usedUp();
  return link2.appId;
}
function useUp(db, code, secret) {
  return db.transaction().execute(async (tx) => {
    const appId = await appOfLink(tx, code);
    const voided = await tx.deleteFrom("signInLinks").where("appId", "=", appId).returning("hash").execute();
    if (!voided.some(({ hash }) => hash === hashSecret(code))) throw usedUp();
    const owner = { name: "sign-in link", scopes: ["admin"], expiresInDays: SESSION_DAYS };
    const { id } = await createToken(tx, appId, owner);
    return startSession(tx, id, { ownsToken: true, secret });
  });
}
function usedUp() {
  const message = "That sign-in link has been used or has expired. Sign in with a token.";
  return new Failure("unauthorized", message);
}

// src/web/rate-limit.ts
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
var WINDOW_SECONDS = 600;
function rateLimit(clientOf, most, things) {
  const limiter = new RateLimiterMemory({ points: most, duration: WINDOW_SECONDS });
  async function refund(context) {
    await limiter.reward(clientOf(context));
  }
  async function count(context) {
    try {
      await limiter.consume(clientOf(context));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      await refund(context);
      const wait = counted(Math.ceil(refusal.msBeforeNext / 6e4), "minute");
      throw new Failure(
        "rate_limited",
        `Too many ${things} came from your network. Try again in ${wait}.`,
        { retryAfterMs: refusal.msBeforeNext }
      );
    }
  }
  async function countIfDone(context, task) {
    await count(context);
    try {
      return await task();
    } catch (error) {
      await refund(context);
      throw error;
    }
  }
  return { count, refund, countIfDone };
}

// src/web/pages/session.ts
import { createHmac, timingSafeEqual } from "node:crypto";
var sessionCookie = (publicUrl) => cookie(publicUrl, "session", SESSION_SECONDS);
async function identify({ db, publicUrl }, context) {
  const session = sessionCookie(publicUrl).get(context);
  const caller = session && await findSession(db, session);
  if (!caller) return void 0;
  const csrf = createHmac("sha256", session).update("csrf").digest("base64url");
  const visitor = { ...caller, session, csrf };
  context.set("visitor", visitor);
  return visitor;
}
function signedIn(options, ...scopes) {
  return async (context, next) => {
    const visitor = await identify(options, context);
    const isPost = context.req.method === "POST";
    if (!visitor) {
      const here = !isPost && context.req.path !== "/" ? currentPath(context) : void 0;
      return context.redirect(withQuery(paths.signIn, { next: here }), 303);
    }
    if (isPost && !same((await readForm(context)).get("csrf") ?? "", visitor.csrf)) {
      const message = "That form is from another sign-in. Reload its page and send it again.";
      throw new Failure("forbidden", message);
    }
    for (const scope of scopes) requireScope(visitor.token.scopes, scope);
    return next();
  };
}
function currentPath(context) {
  const { pathname, search } = new URL(context.req.url);
  return pathname + search;
}
function same(given, expected) {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

// src/web/pages/sign-out.tsx
import { Fragment as Fragment20, jsx as jsx40, jsxs as jsxs38 } from "hono/jsx/jsx-runtime";
function addSignOut({ pages, db, publicUrl, needs, show, done }) {
  pages.post(paths.signOut, needs(), async (context) => {
    const { visitor } = context.var;
    const isSure = (await readForm(context)).has("anyway");
    if (!isSure && await lacksLastingWayIn(db, visitor.session, visitor)) {
      return context.redirect(paths.signOut, 303);
    }
    await endSession(db, visitor.session, visitor);
    sessionCookie(publicUrl).clear(context);
    return done(context, paths.signIn, "signedOut");
  });
  pages.get(paths.signOut, needs(), async (context) => {
    const { visitor } = context.var;
    if (!await lacksLastingWayIn(db, visitor.session, visitor)) return context.redirect("/", 303);
    return show(
      context,
      { title: "Before you sign out", width: "medium" },
      /* @__PURE__ */ jsxs38(Fragment20, { children: [
        /* @__PURE__ */ jsx40("h1", { children: "Before you sign out" }),
        /* @__PURE__ */ jsx40(LastingWayIn, {}),
        /* @__PURE__ */ jsx40("p", { children: "Without one, you need to restart the server for a new link, or run a command on it." }),
        /* @__PURE__ */ jsx40(PostForm, { action: paths.signOut, hidden: { anyway: "yes" }, children: /* @__PURE__ */ jsx40("button", { class: "danger", children: "Sign out anyway" }) })
      ] })
    );
  });
}

// src/web/pages/sign-in.tsx
import { Fragment as Fragment21, jsx as jsx41, jsxs as jsxs39 } from "hono/jsx/jsx-runtime";
var MOST_FAILURES = 10;
var LAYOUT6 = { title: "Sign in", width: "narrow" };
function addSignIn(site) {
  const { pages, db, show, refuse } = site;
  const session = sessionCookie(site.publicUrl);
  const browserKey = cookie(site.publicUrl, "sign_in", LINK_MINUTES * 60);
  const failures = rateLimit(site.clientOf, MOST_FAILURES, "failed sign-ins");
  async function attempt(context, next, start) {
    try {
      await failures.count(context);
      session.set(context, await start());
      await failures.refund(context);
      return context.redirect(next, 303);
    } catch (error) {
      if (!hasCode(error, "unauthorized", "rate_limited")) await failures.refund(context);
      const failure = refuse(context, error);
      const isToken = context.req.path === paths.signIn && hasCode(error, "unauthorized");
      const state = isToken ? { problems: { token: failure } } : { failure };
      return show(context, LAYOUT6, /* @__PURE__ */ jsx41(TokenForm2, { next, ...state }));
    }
  }
  pages.get(
    paths.signIn,
    (context) => show(context, LAYOUT6, /* @__PURE__ */ jsx41(TokenForm2, { next: localPath(context.req.query("next")) }))
  );
  pages.post(paths.signIn, async (context) => {
    const form = await readForm(context);
    return attempt(context, localPath(form.get("next")), async () => {
      const { token } = await authenticate(db, form.get("token")?.trim() ?? "");
      return startSession(db, token.id);
    });
  });
  pages.get(paths.signInLink(":code"), async (context) => {
    const key = browserKey.get(context) || randomSecret();
    try {
      await checkSignInLink(db, context.req.param("code"), key);
      browserKey.set(context, key);
      return await show(context, LAYOUT6, /* @__PURE__ */ jsx41(LinkForm, { action: context.req.path }));
    } catch (error) {
      return show(context, LAYOUT6, /* @__PURE__ */ jsx41(TokenForm2, { next: "/", failure: refuse(context, error) }));
    }
  });
  pages.post(paths.signInLink(":code"), (context) => {
    const key = browserKey.get(context) || randomSecret();
    return attempt(context, "/", () => redeemSignInLink(db, context.req.param("code"), key));
  });
  addSignOut(site);
}
var Door = ({ children }) => /* @__PURE__ */ jsxs39("div", { class: "card padded stack", children: [
  /* @__PURE__ */ jsxs39("h1", { class: "brand", children: [
    /* @__PURE__ */ jsx41("img", { src: paths.icon, alt: "", width: "32", height: "32" }),
    "Sign in to ",
    NAME
  ] }),
  children
] });
var TokenForm2 = ({ next, failure, problems }) => /* @__PURE__ */ jsxs39(Fragment21, { children: [
  /* @__PURE__ */ jsxs39(Door, { children: [
    /* @__PURE__ */ jsx41(FormFailure, { failure }),
    /* @__PURE__ */ jsxs39(PostForm, { action: paths.signIn, class: "stack", hidden: { next }, children: [
      /* @__PURE__ */ jsx41(
        Fields,
        {
          fields: [{ name: "token", label: "Token", required: true, secret: true }],
          problems
        }
      ),
      /* @__PURE__ */ jsx41("button", { class: "primary", children: "Sign in" })
    ] })
  ] }),
  /* @__PURE__ */ jsxs39("div", { class: "aside stack", children: [
    /* @__PURE__ */ jsx41("p", { children: "No token? Ask an admin for one. If this is your server, run this on it:" }),
    /* @__PURE__ */ jsx41(Copyable, { children: `${NAME} token create --name owner --scope admin` }),
    /* @__PURE__ */ jsxs39("p", { children: [
      "In a clone of the repository, write ",
      /* @__PURE__ */ jsx41("code", { children: "node dist/cli.js" }),
      " for ",
      /* @__PURE__ */ jsx41("code", { children: NAME }),
      ". Add the ",
      /* @__PURE__ */ jsx41("code", { children: "--database" }),
      " and ",
      /* @__PURE__ */ jsx41("code", { children: "--app" }),
      " that the server was given, if any."
    ] }),
    /* @__PURE__ */ jsx41("p", { children: "While there is no admin token, each start of the server prints a new sign-in link." })
  ] })
] });
var LinkForm = ({ action }) => /* @__PURE__ */ jsxs39(Door, { children: [
  /* @__PURE__ */ jsx41("p", { children: "This link signs you in as the admin, and works once." }),
  /* @__PURE__ */ jsx41(PostForm, { action, class: "stack", children: /* @__PURE__ */ jsx41("button", { class: "primary", autofocus: true, children: "Sign in" }) })
] });

// src/web/client-address.ts
import { BlockList, isIP as isIP2 } from "node:net";
import { getConnInfo } from "@hono/node-server/conninfo";
var family = (address) => isIP2(address) === 6 ? "ipv6" : "ipv4";
function clientAddress(trustProxy) {
  const proxies = proxyList(trustProxy);
  return (context) => {
    let client = getConnInfo(context).remote.address ?? "";
    const hops = (context.req.header("x-forwarded-for") ?? "").split(",").map(withoutPort);
    for (const hop of hops.reverse()) {
      if (!isIP2(hop) || !proxies.check(client, family(client))) break;
      client = hop;
    }
    return isIP2(client) === 6 ? network(client) : client;
  };
}
function proxyList(entries) {
  const list = new BlockList();
  for (const [index, entry] of entries.entries()) {
    const [, address = "", prefix] = /^([^/%]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = family(address) === "ipv6" ? 128 : 32;
    if (!isIP2(address) || Number(prefix) > bits) {
      throw new InputError(
        `trust-proxy takes IP addresses and CIDR ranges, such as 127.0.0.1 or 10.0.0.0/8. Correct its entry number ${index + 1}.`
      );
    }
    list.addSubnet(address, Number(prefix ?? bits), family(address));
  }
  return list;
}
var withoutPort = (hop) => hop.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
function network(address) {
  const canonical = new URL(`http://[${address.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split("::").map((half) => half.match(/\w+/g) ?? []);
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  if (groups.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return groups.slice(0, 4).join(":");
  const words = groups.slice(6).map((group) => parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join(".");
}

// src/web/pages/notices.ts
var NOTICES = {
  statusSet: { tone: "good", text: "The status is saved." },
  undone: { tone: "good", text: "The reports have their earlier statuses again." },
  partlyUndone: {
    tone: "bad",
    text: "Some of the reports were changed again meanwhile, and are left as they are. Any others have their earlier statuses."
  },
  noted: { tone: "good", text: "The note is saved." },
  marked: { tone: "good", text: "The report is marked as a duplicate." },
  unmarked: { tone: "good", text: "The report is not a duplicate any more." },
  edited: { tone: "good", text: "The change request is saved." },
  withdrawn: { tone: "good", text: "The change request is withdrawn." },
  notWaiting: {
    tone: "bad",
    text: "Nothing is changed: the change request has a pull request, or was withdrawn."
  },
  created: { tone: "good", text: "The change request is created." },
  rotated: { tone: "good", text: "The link is replaced. The old one no longer works." },
  named: { tone: "good", text: "The name is saved." },
  screenshotDeleted: { tone: "good", text: "The screenshot is deleted." },
  revoked: { tone: "good", text: "The token is revoked." },
  bound: { tone: "good", text: "The binding is saved." },
  boundByName: {
    tone: "warn",
    text: "Only the name is saved. The App has not found it on GitHub."
  },
  unbound: { tone: "good", text: "The binding is removed." },
  handedOver: { tone: "warn", text: "The repository is still linked, under its owner\u2019s binding." },
  excluded: { tone: "good", text: "The repository is excluded. The App ignores it." },
  noBinding: { tone: "warn", text: "That binding is gone already. The list shows what is left." },
  retried: { tone: "good", text: "The job is queued again." },
  retriedAll: { tone: "good", text: "Every failed job is queued again." },
  notFailed: { tone: "warn", text: "Nothing was left to retry. It may be running already." },
  redelivering: { tone: "good", text: "The retry is noted. Reload to see how it went." },
  signedOut: { tone: "good", text: "You are signed out." }
};
function notices(publicUrl) {
  const pending = cookie(publicUrl, "notice", 60);
  return {
    redirect(context, path, name) {
      pending.set(context, name);
      return context.redirect(path, 303);
    },
    take(context) {
      const name = pending.get(context);
      if (name) pending.clear(context);
      return Object.entries(NOTICES).find(([known2]) => known2 === name)?.[1];
    }
  };
}

// src/web/pages/site.ts
function createSite(pages, options) {
  const pending = notices(options.publicUrl);
  return {
    ...options,
    pages,
    clientOf: clientAddress(options.trustProxy),
    needs: (...scopes) => signedIn(options, ...scopes),
    show: (context, layout, content) => render(context, { notice: pending.take(context), ...layout }, content),
    done: (context, path, notice) => pending.redirect(context, path, notice),
    refuse: (context, error) => explain(failWith(context, options.log, error))
  };
}

// src/web/pages/tester/language.ts
import { parseAccept } from "hono/utils/accept";
var known = (tag) => LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);
function languageOf2(context, publicUrl) {
  const chosen = cookie(publicUrl, "language", A_YEAR);
  const asked = known(context.req.query("lang"));
  if (asked) chosen.set(context, asked);
  const accepted = parseAccept(context.req.header("accept-language") ?? "");
  const ofBrowser = accepted.flatMap(({ type, q }) => q > 0 && known(type) || []);
  return asked ?? known(chosen.get(context)) ?? ofBrowser[0] ?? "en";
}

// src/web/pages/tester/page.tsx
import { Fragment as Fragment22, jsx as jsx42, jsxs as jsxs40 } from "hono/jsx/jsx-runtime";
var prefillOf = (context) => ({
  version: context.req.query("version"),
  device: context.req.query("device")
});
function testerPage(context, publicUrl) {
  const language = languageOf2(context, publicUrl);
  const here = (query2 = {}) => withQuery(new URL(context.req.url).pathname, { ...prefillOf(context), ...query2 });
  return {
    messages: CATALOGUES[language],
    /** This page's path, with its prefilled values. */
    here,
    show: async (title, content) => render(
      context,
      { title, language, width: "medium" },
      /* @__PURE__ */ jsxs40(Fragment22, { children: [
        /* @__PURE__ */ jsx42(LanguageSwitch, { current: language, link: (lang) => here({ lang }) }),
        content
      ] })
    )
  };
}
var LanguageSwitch = (props) => /* @__PURE__ */ jsx42("nav", { class: "languages", "aria-label": CATALOGUES[props.current].languageSwitch, children: LANGUAGES.map((language) => /* @__PURE__ */ jsx42(
  "a",
  {
    href: props.link(language),
    lang: language,
    "aria-current": language === props.current ? "true" : void 0,
    children: CATALOGUES[language].languageName
  }
)) });
var isTesterPath = (path) => /^\/(form|status)(\/|$)/.test(path);
function explainToTester(context, { failures }, failure) {
  switch (failure.code) {
    case "not_found":
      return context.req.path.startsWith(paths.testerForm("")) ? failures.noForm : failures.noReport;
    case "invalid_input":
      return failure instanceof TooLarge ? failures.tooLarge : failures.unreadable;
    case "forbidden":
      return failures.forbidden;
    case "conflict":
      return failures.tooManyReplies;
    case "rate_limited":
      return failures.rateLimited(Math.ceil((failure.retryAfterMs ?? 1) / 6e4));
    default:
      return failures.server;
  }
}
function testerErrorPage(context, publicUrl, failure) {
  const { messages, show } = testerPage(context, publicUrl);
  return show(
    messages.failures.heading,
    /* @__PURE__ */ jsxs40("div", { class: "card padded stack", children: [
      /* @__PURE__ */ jsx42("h1", { children: messages.failures.heading }),
      /* @__PURE__ */ jsx42("p", { children: explainToTester(context, messages, failure) })
    ] })
  );
}

// src/web/pages/tester/posts.ts
var MOST_POSTS = 30;
var MOST_IMAGES = 300;
function testerPosts({ bodies, clientOf, log, publicUrl }) {
  const posts = rateLimit(clientOf, MOST_POSTS, "reports");
  const images = rateLimit(clientOf, MOST_IMAGES, "images");
  async function clean(context, file) {
    try {
      await images.count(context);
      return await cleanImage(file);
    } catch (error) {
      if (error instanceof ScreenshotRefused) throw error;
      if (!hasCode(error, "rate_limited"))
        log.error(`The image decoder failed: ${messageOf(error)}`);
      throw new ScreenshotRefused("busy");
    }
  }
  return async (context, { open, check, store, again }) => {
    const page = testerPage(context, publicUrl);
    const { refusals } = page.messages.screenshots;
    const [opened] = await Promise.allSettled([open()]);
    const target = opened.status === "fulfilled" ? opened.value : void 0;
    const isStranger = opened.status === "rejected" && hasCode(opened.reason, "not_found");
    const options = {
      bodies,
      request: requestOf(context),
      clean: isStranger ? void 0 : (file) => clean(context, file)
    };
    return readUpload(options, async (upload) => {
      const refused = upload.refused.map(({ name, reason }) => `${name}: ${refusals[reason]}`);
      const ofImages = refused.length > 0 ? { [NEW_IMAGES]: refused.join("\n") } : void 0;
      try {
        if (opened.status === "rejected") throw opened.reason;
        if (upload.failure) throw upload.failure;
        const problems = { ...check(page, upload, opened.value), ...ofImages };
        if (Object.keys(problems).length > 0) {
          context.status(400);
          return await again(page, upload, { problems }, target);
        }
        return await posts.countIfDone(context, () => store(page, upload, opened.value));
      } catch (error) {
        const failure = failWith(context, log, error);
        const state = failure instanceof ScreenshotRefused ? { problems: { [NEW_IMAGES]: refusals[failure.reason] } } : { problems: ofImages, failure: explainToTester(context, page.messages, failure) };
        return again(page, upload, state, target);
      }
    });
  };
}

// src/store/progress.ts
function progressIn(attempts, { id, status: status2 }) {
  const attempt = currentAttempt(attempts, id);
  const live = attempt?.live ? attempt : void 0;
  if (status2 === "fixed") return { step: "fixed", fixedIn: live?.releasedIn ?? null };
  return { step: status2 === "closed" ? "closed" : live ? "beingFixed" : "received", fixedIn: null };
}
var progressOf = async ({ db }, report) => progressIn(await attemptsOn(db, [report]), report);
async function withProgress({ db }, reports) {
  const attempts = await attemptsOn(db, reports);
  return reports.map((report) => ({ ...report, progress: progressIn(attempts, report) }));
}

// src/web/pages/tester/progress.tsx
import { jsx as jsx43, jsxs as jsxs41 } from "hono/jsx/jsx-runtime";
var STEPS = ["received", "beingFixed", "fixed"];
var COLOURS = { received: "open", beingFixed: "confirmed", fixed: "fixed", closed: "closed" };
var nameOf2 = ({ status: status2 }, { step: step2, fixedIn }) => fixedIn ? status2.fixedIn(fixedIn) : status2.progress[step2];
var ProgressBadge = ({ progress }) => /* @__PURE__ */ jsx43(Badge, { state: COLOURS[progress.step], label: nameOf2(useMessages(), progress) });
function ProgressCard({ progress }) {
  const messages = useMessages();
  const { status: status2 } = messages;
  const { step: step2, fixedIn } = progress;
  return /* @__PURE__ */ jsxs41("section", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx43("h2", { class: "progress-name", children: nameOf2(messages, progress) }),
    step2 !== "closed" && /* @__PURE__ */ jsx43("ol", { class: "progress", children: STEPS.map((name) => /* @__PURE__ */ jsx43("li", { "aria-current": name === step2 ? "step" : void 0, children: status2.progress[name] })) }),
    /* @__PURE__ */ jsx43("p", { children: fixedIn ? status2.updateTo(fixedIn) : status2.meaning[step2] })
  ] });
}

// src/web/pages/tester/reply-form.tsx
import { jsx as jsx44, jsxs as jsxs42 } from "hono/jsx/jsx-runtime";
var replyFields = ({ fields, reply }) => [
  { name: "appVersion", label: fields.appVersion, hint: reply.versionHint },
  { name: "text", label: fields.text, rows: 3 }
];
function ReplyForm(props) {
  const { action, isResolved, needsVersion, toldToUpdate = "", nonce, kept, ...state } = props;
  const messages = useMessages();
  const { reply } = messages;
  const fields = replyFields(messages).map((field) => ({
    ...field,
    required: field.name === "appVersion" && needsVersion
  }));
  return /* @__PURE__ */ jsxs42(
    DraftForm,
    {
      action,
      nonce,
      hidden: { toldToUpdate },
      class: "card padded stack",
      uploads: true,
      children: [
        /* @__PURE__ */ jsx44("h2", { children: isResolved ? reply.checkHeading : reply.addHeading }),
        /* @__PURE__ */ jsx44(Fields, { fields, ...state }),
        /* @__PURE__ */ jsx44(ScreenshotsField, { kept, ...state }),
        /* @__PURE__ */ jsxs42("div", { class: "actions", children: [
          (isResolved ? ANSWERS : ["detail"]).map((answer, index) => /* @__PURE__ */ jsx44("button", { name: "answer", value: answer, class: index === 0 ? "primary" : void 0, children: reply.answers[answer] })),
          /* @__PURE__ */ jsx44(Sending, {})
        ] })
      ]
    }
  );
}

// src/web/pages/tester/versions.ts
import { compareVersions, validate } from "compare-versions";
var VERSION2 = /\d+(?:\.\d+){1,3}(?:-(?:alpha|beta|rc|pre|dev)[a-z]*[\d.]*)?/gi;
function versionIn(text2) {
  const plain2 = text2.normalize("NFKC").trim();
  const [first, second] = plain2.match(VERSION2) ?? plain2.match(/(?<=^v?)\d+$/i) ?? [];
  return first && !second && validate(first) ? first : void 0;
}
function isOlderVersion(theirs, fixedIn) {
  const [a, b] = [versionIn(theirs), versionIn(fixedIn)];
  if (!a || !b || a.includes(".") !== b.includes(".")) return false;
  return compareVersions(a, b) < 0;
}

// src/web/pages/tester/replies.tsx
import { Fragment as Fragment23, jsx as jsx45, jsxs as jsxs43 } from "hono/jsx/jsx-runtime";
function addReplies({ pages, db }, takePost) {
  async function open(key) {
    const { appId, report } = await openStatusLink(db, key);
    return { appId, report, progress: await progressOf({ db, appId }, report) };
  }
  pages.post(paths.status(":key"), (context) => {
    const key = context.req.param("key");
    return takePost(context, {
      open: () => open(key),
      check: ({ messages }, upload, { progress }) => problemsOf(upload, progress, messages),
      async store({ messages }, { form, images }, { appId, report }) {
        const typed = { ...valuesOf(form, replyFields(messages)), answer: form.get("answer") };
        const sent = { reply: parseInput(replyInput, typed), images, nonce: nonceOf(form) };
        await write(
          { db, appId, actor: "tester" },
          (writing) => addReply(writing, report.id, sent)
        );
        return sentTo(context, paths.status(key), prefillOf(context));
      },
      async again({ messages, here, show }, { form, images }, state, target) {
        const version = form.get("appVersion") ?? "";
        const answer = form.get("answer");
        const isTold = answer === "stillHappens" && state.problems?.appVersion !== void 0;
        return show(
          messages.status.heading,
          /* @__PURE__ */ jsxs43(Fragment23, { children: [
            /* @__PURE__ */ jsx45("h1", { children: target ? /* @__PURE__ */ jsx45(Words, { text: target.report.title }) : messages.status.heading }),
            /* @__PURE__ */ jsx45(FormFailure, { ...state, children: /* @__PURE__ */ jsx45("p", { children: messages.form.notSent }) }),
            target && /* @__PURE__ */ jsx45(ProgressCard, { progress: target.progress }),
            /* @__PURE__ */ jsx45(
              ReplyForm,
              {
                action: here(),
                isResolved: answer !== "detail" || !!target && !isUnresolved(target.report.status),
                needsVersion: !!target?.progress.fixedIn,
                toldToUpdate: isTold ? version : form.get("toldToUpdate") ?? "",
                values: valuesOf(form, replyFields(messages)),
                nonce: nonceOf(form),
                kept: images,
                ...state
              }
            )
          ] })
        );
      }
    });
  });
}
function problemsOf(upload, { fixedIn }, messages) {
  const { form, images, refused } = upload;
  const fields = replyFields(messages);
  const values = valuesOf(form, fields);
  const { appVersion = "", text: text2 = "" } = values;
  const answer = form.get("answer");
  const problems = findProblems(replyInput, fields, values, messages);
  if (problems) return problems;
  if (answer === "detail" && isBlank(appVersion + text2) && images.length + refused.length === 0) {
    return { text: messages.problems.empty(messages.fields.text) };
  }
  if (answer !== "stillHappens" || !fixedIn) return void 0;
  if (isBlank(appVersion))
    return { appVersion: messages.problems.empty(messages.fields.appVersion) };
  if (isOlderVersion(appVersion, fixedIn) && form.get("toldToUpdate") !== appVersion) {
    return { appVersion: messages.reply.updateFirst(appVersion.trim(), fixedIn) };
  }
  return void 0;
}

// src/store/send-report.ts
import { createHmac as createHmac2 } from "node:crypto";
var STORY = ["description", "stepsToReproduce", "expectedResult", "actualResult"];
async function sendReport(writing, sent) {
  const { formKey, nonce, fields, images } = sent;
  const nonceHash = hashSecret(nonce);
  const keyOf = (id) => createHmac2("sha256", nonce).update(id).digest("base64url");
  const earlier = await selectFeedback(writing.db, writing.appId).where(
    "id",
    "in",
    (eb) => eb.selectFrom("statusLinks").select("feedbackId").where("nonceHash", "=", nonceHash)
  ).orderBy("seq", "desc").execute();
  let report = earlier.find((candidate) => isSameReport(candidate, fields));
  if (report) await complete(writing, report, fields);
  else {
    report = await insertFeedback(writing, fields);
    await insertStatusLink(writing, {
      key: keyOf(report.id),
      feedbackId: report.id,
      formKey,
      nonceHash
    });
  }
  for (const image of images) await insertScreenshot(writing, report.id, image);
  return keyOf(report.id);
}
var plain = (text2) => text2.normalize("NFKC").replace(/\s+/g, "").toLowerCase();
function isSameReport(earlier, fields) {
  if (!isUnresolved(earlier.status)) return Object.keys(changes(earlier, fields)).length === 0;
  const [before, after] = [plain(earlier.title), plain(fields.title)];
  const titleGoesOn = after.startsWith(before) && !/^\d/.test(after.slice(before.length));
  return titleGoesOn && STORY.every((name) => isMostlyKept(plain(earlier[name]), plain(fields[name])));
}
function isMostlyKept(before, after) {
  if (!after || after.includes(before)) return true;
  let [start, end] = [0, 0];
  while (start < before.length && before[start] === after[start]) start++;
  while (start + end < before.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end >= 0.8 * before.length;
}
function changes(earlier, fields) {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    entries.filter(([name, value]) => value.trim() && value.trim() !== earlier[name].trim())
  );
}
async function complete(writing, report, fields) {
  const changed = changes(report, fields);
  const names = Object.keys(changed).join(" ");
  if (!names) return;
  await writing.db.updateTable("feedback").set({ ...changed, updatedAt: writing.time }).where("id", "=", report.id).execute();
  await addHistory(writing, [
    { action: "feedback.edited", recordId: report.id, details: { fields: names } }
  ]);
}

// src/web/pages/tester/remembered.tsx
import { jsx as jsx46, jsxs as jsxs44 } from "hono/jsx/jsx-runtime";
var MOST_REMEMBERED = 40;
function rememberedKeys(publicUrl) {
  const kept = cookie(publicUrl, "reports", A_YEAR);
  const get = (context) => kept.get(context)?.split(".", MOST_REMEMBERED) ?? [];
  return {
    get,
    forget: kept.clear,
    add(context, key) {
      kept.set(context, [.../* @__PURE__ */ new Set([key, ...get(context)])].slice(0, MOST_REMEMBERED).join("."));
    }
  };
}
function RememberedReports(props) {
  const { form } = useMessages();
  if (props.reports.length === 0) return null;
  return /* @__PURE__ */ jsxs44("section", { class: "card", id: "earlier", children: [
    /* @__PURE__ */ jsx46("h2", { class: "card-title", children: form.earlier }),
    /* @__PURE__ */ jsx46("ul", { class: "rows", children: props.reports.map(({ key, title, createdAt, progress }) => /* @__PURE__ */ jsx46("li", { children: /* @__PURE__ */ jsxs44("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx46("a", { class: "row-title", href: paths.status(key), children: /* @__PURE__ */ jsx46(Words, { text: title }) }),
      /* @__PURE__ */ jsxs44("p", { class: "meta", children: [
        /* @__PURE__ */ jsx46(ProgressBadge, { progress }),
        /* @__PURE__ */ jsx46(Time, { at: createdAt })
      ] })
    ] }) })) }),
    /* @__PURE__ */ jsx46(PostForm, { action: props.forgetPath, class: "card-foot", children: /* @__PURE__ */ jsx46("button", { children: form.forget }) })
  ] });
}

// src/web/pages/tester/report-form.tsx
import { Fragment as Fragment24, jsx as jsx47, jsxs as jsxs45 } from "hono/jsx/jsx-runtime";
function fieldsOf(messages) {
  const { title, details } = reportFields(messages);
  return [{ name: "kind", label: messages.fields.kind }, title, ...details];
}
function typedIn(form, messages) {
  return { ...valuesOf(form, fieldsOf(messages)), kind: form.get("kind") ?? "bug" };
}
var headingOf = ({ form }, app) => app?.shownName ? form.headingFor(app.shownName) : form.heading;
function addReportForm({ pages, db, publicUrl }, takePost) {
  const remembered = rememberedKeys(publicUrl);
  const route = paths.testerForm(":key");
  const formPath2 = (key) => paths.testerForm(encodeURIComponent(key));
  pages.get(route, async (context) => {
    const key = context.req.param("key");
    const app = await appOfFormKey(db, key);
    const sent = await reportsOfKeys(db, app.id, remembered.get(context));
    const reports = await withProgress({ db, appId: app.id }, sent);
    const { version = "", device = "" } = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    const heading = headingOf(messages, app);
    return show(
      heading,
      /* @__PURE__ */ jsxs45(Fragment24, { children: [
        /* @__PURE__ */ jsx47(
          ReportForm,
          {
            heading,
            action: here(),
            values: { appVersion: version, deviceInfo: device },
            earlier: reports.length
          }
        ),
        /* @__PURE__ */ jsx47(RememberedReports, { reports, forgetPath: paths.forgetReports(key) })
      ] })
    );
  });
  pages.post(route, (context) => {
    const formKey = context.req.param("key");
    return takePost(context, {
      open: () => appOfFormKey(db, formKey),
      check: ({ messages }, { form }) => findProblems(addFeedbackInput, fieldsOf(messages), typedIn(form, messages), messages),
      async store({ messages }, { form, images }, app) {
        const fields = parseInput(addFeedbackInput, typedIn(form, messages));
        const key = await write(
          { db, appId: app.id, actor: "tester" },
          (writing) => sendReport(writing, { formKey, nonce: nonceOf(form), fields, images })
        );
        remembered.add(context, key);
        return sentTo(context, paths.status(key), prefillOf(context));
      },
      async again({ messages, here, show }, { form, images }, state, app) {
        const heading = headingOf(messages, app);
        const typed = { values: typedIn(form, messages), nonce: nonceOf(form), kept: images };
        return show(
          heading,
          /* @__PURE__ */ jsx47(ReportForm, { heading, action: here(), ...typed, ...state })
        );
      }
    });
  });
  pages.post(paths.forgetReports(":key"), (context) => {
    remembered.forget(context);
    return context.redirect(formPath2(context.req.param("key")), 303);
  });
  pages.get(
    `${route}/sent`,
    (context) => context.redirect(formPath2(context.req.param("key")), 303)
  );
}
function ReportForm({ heading, action, nonce, kept, earlier = 0, ...state }) {
  const messages = useMessages();
  const { title, story, results, setup } = reportFields(messages);
  return /* @__PURE__ */ jsxs45(Fragment24, { children: [
    /* @__PURE__ */ jsxs45("header", { class: "record-head", children: [
      /* @__PURE__ */ jsx47("h1", { children: heading }),
      /* @__PURE__ */ jsx47("p", { class: "muted", children: messages.form.intro }),
      earlier > 0 && /* @__PURE__ */ jsx47("a", { href: "#earlier", children: `${messages.form.earlier} (${earlier})` })
    ] }),
    /* @__PURE__ */ jsx47(FormFailure, { ...state, children: /* @__PURE__ */ jsx47("p", { children: messages.form.notSent }) }),
    /* @__PURE__ */ jsxs45(DraftForm, { action, nonce, class: "card padded stack", uploads: true, children: [
      /* @__PURE__ */ jsxs45("fieldset", { id: "kind", children: [
        /* @__PURE__ */ jsx47("legend", { children: messages.fields.kind }),
        /* @__PURE__ */ jsx47("div", { class: "pair tight", children: FEEDBACK_KINDS.map((kind2) => /* @__PURE__ */ jsxs45("label", { class: "option", children: [
          /* @__PURE__ */ jsx47(
            "input",
            {
              type: "radio",
              name: "kind",
              value: kind2,
              checked: kind2 === (state.values?.kind ?? "bug")
            }
          ),
          messages.kinds[kind2]
        ] })) })
      ] }),
      /* @__PURE__ */ jsx47(Fields, { fields: [title, ...story], ...state }),
      /* @__PURE__ */ jsx47("div", { class: "pair", children: /* @__PURE__ */ jsx47(Fields, { fields: [...results, ...setup], ...state }) }),
      /* @__PURE__ */ jsx47(ScreenshotsField, { kept, ...state }),
      /* @__PURE__ */ jsxs45("div", { class: "actions", children: [
        /* @__PURE__ */ jsx47("button", { class: "primary", children: messages.form.send }),
        /* @__PURE__ */ jsx47(Sending, {})
      ] })
    ] })
  ] });
}

// src/web/pages/tester/status.tsx
import { Fragment as Fragment25, jsx as jsx48, jsxs as jsxs46 } from "hono/jsx/jsx-runtime";
function addStatusPage({ pages, db, publicUrl }) {
  pages.get(paths.status(":key"), async (context) => {
    const key = context.req.param("key");
    const { appId, report, formKey } = await openStatusLink(db, key);
    const reading = { db, appId };
    const progress = await progressOf(reading, report);
    const screenshots = await testerScreenshots(reading, report.id);
    const replies = await repliesTo(reading, report.id);
    const prefill = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    return show(
      messages.status.heading,
      /* @__PURE__ */ jsxs46(Fragment25, { children: [
        context.req.query("sent") && /* @__PURE__ */ jsx48(Notice, { tone: "good", children: messages.status.thanks }),
        /* @__PURE__ */ jsxs46("header", { class: "record-head", children: [
          /* @__PURE__ */ jsx48("h1", { children: /* @__PURE__ */ jsx48(Words, { text: report.title }) }),
          /* @__PURE__ */ jsxs46("p", { class: "meta", children: [
            /* @__PURE__ */ jsx48("span", { children: messages.status.heading }),
            /* @__PURE__ */ jsx48(Time, { at: report.createdAt })
          ] })
        ] }),
        /* @__PURE__ */ jsx48(ProgressCard, { progress }),
        /* @__PURE__ */ jsx48(
          OwnLink,
          {
            url: new URL(paths.status(key), publicUrl),
            formPath: formKey && withQuery(paths.testerForm(formKey), prefill)
          }
        ),
        /* @__PURE__ */ jsx48(
          ReplyForm,
          {
            action: here(),
            isResolved: !isUnresolved(report.status),
            needsVersion: !!progress.fixedIn,
            values: { appVersion: prefill.version ?? "" }
          }
        ),
        /* @__PURE__ */ jsxs46("article", { class: "card padded stack", children: [
          /* @__PURE__ */ jsx48(Passage, { heading: messages.fields.title, text: report.title }),
          reportFields(messages).details.map(({ name, label }) => /* @__PURE__ */ jsx48(Passage, { heading: label, text: report[name] })),
          /* @__PURE__ */ jsx48(Gallery, { screenshots, pathOf: ({ id }) => paths.ownScreenshot(key, id) })
        ] }),
        /* @__PURE__ */ jsx48(Replies, { replies })
      ] })
    );
  });
  pages.get(paths.ownScreenshot(":key", ":id"), async (context) => {
    const { key, id } = context.req.param();
    const { appId, report } = await openStatusLink(db, key);
    const own = await testerScreenshots({ db, appId }, report.id);
    if (!own.some((screenshot) => screenshot.id === id)) {
      throw new Failure("not_found", "The report has no such screenshot.");
    }
    return sendScreenshot(context, (await findScreenshot({ db, appId }, id)).data);
  });
}
function OwnLink({ url, formPath: formPath2 }) {
  const { status: status2 } = useMessages();
  return /* @__PURE__ */ jsxs46("section", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx48("h2", { children: status2.linkHeading }),
    /* @__PURE__ */ jsx48("p", { class: "muted", children: status2.linkHint }),
    /* @__PURE__ */ jsxs46("div", { class: "actions", children: [
      /* @__PURE__ */ jsx48(Copyable, { children: url.href }),
      /* @__PURE__ */ jsx48(CopyButton, {}),
      formPath2 && /* @__PURE__ */ jsx48("a", { class: "button", href: formPath2, children: status2.another })
    ] })
  ] });
}
function Replies({ replies }) {
  const { reply } = useMessages();
  if (replies.length === 0) return null;
  return /* @__PURE__ */ jsxs46("section", { class: "card", children: [
    /* @__PURE__ */ jsx48("h2", { class: "card-title", children: reply.earlier }),
    /* @__PURE__ */ jsx48("ul", { class: "rows", children: replies.map(({ answer, appVersion, text: text2, createdAt }) => /* @__PURE__ */ jsx48("li", { children: /* @__PURE__ */ jsxs46("div", { class: "row-main", children: [
      /* @__PURE__ */ jsxs46("p", { class: "meta", children: [
        answer !== "detail" && /* @__PURE__ */ jsx48("strong", { children: reply.answers[answer] }),
        appVersion && /* @__PURE__ */ jsx48(Words, { text: appVersion }),
        /* @__PURE__ */ jsx48(Time, { at: createdAt })
      ] }),
      /* @__PURE__ */ jsx48("p", { class: "typed", children: /* @__PURE__ */ jsx48(Words, { text: text2 }) })
    ] }) })) })
  ] });
}

// src/web/pages/tester/routes.ts
function addTesterPages(site) {
  const takePost = testerPosts(site);
  addReportForm(site, takePost);
  addStatusPage(site);
  addReplies(site, takePost);
}

// src/web/pages/routes.ts
var GROUPS = [
  addAssets,
  addTesterPages,
  addSignIn,
  addHome,
  addInbox,
  addSetStatus,
  addReport,
  addReportTriage,
  addScreenshots,
  addChangeRequests,
  addNewChangeRequest,
  addChangeRequest,
  addEditChangeRequest,
  addFormLink,
  addTokens,
  addGitHubApp,
  addWebhooks
];
function pageRoutes(options) {
  const site = createSite(new Hono2(), options);
  for (const add of GROUPS) add(site);
  return site.pages;
}

// src/web/app.ts
var UPLOADS = [paths.testerForm(":key"), paths.status(":key"), ...UPLOAD_ROUTES];
function createWebApp(options) {
  const { db, log, publicUrl, mounts, bodies } = options;
  const app = new Hono3();
  app.get("/healthz", async (context) => {
    await db.selectFrom("apps").select("id").limit(1).execute();
    requireWorkingDisk();
    return context.json({ status: "ok" });
  });
  app.use(knownHost(publicUrl), ownOrigin(publicUrl), except(UPLOADS, limitedBody(bodies)));
  app.use(limitedAnswers());
  for (const [path, handle] of Object.entries(mounts)) {
    app.all(path, (context) => handle(context.req.raw));
  }
  app.route(API_ROOT, apiRoutes(options));
  app.route("/", pageRoutes(options));
  const forPrograms = ({ req: { path } }) => /^\/(api|healthz|\.well-known)(\/|$)/.test(path) || Object.hasOwn(mounts, path);
  const answer = (error, context) => {
    const failure = failWith(context, log, error);
    if (forPrograms(context)) return context.json(errorBody(failure));
    if (isTesterPath(context.req.path)) return testerErrorPage(context, publicUrl, failure);
    return errorPage(context, failure);
  };
  app.onError(answer);
  app.notFound(async (context) => {
    if (forPrograms(context)) {
      const message = `There is no such route. ${OPENAPI_PATH} lists the REST API's.`;
      return answer(new Failure("not_found", message), context);
    }
    const { pathname, search } = new URL(context.req.url);
    if (context.req.method === "GET" && /.\/$/.test(pathname)) {
      return context.redirect(localPath(pathname.slice(0, -1) + search), 303);
    }
    if (!isTesterPath(pathname)) await identify(options, context);
    return answer(noSuchPage(), context);
  });
  return app;
}

// src/web/welcome.ts
async function welcome(db, app, publicUrl) {
  const at = (path) => new URL(path, publicUrl).href;
  const code = await offerSignInLink(db, app.id);
  const signIn = code ? [
    `Sign in as admin with this link, which works once, for ${LINK_MINUTES} minutes:`,
    `  ${at(paths.signInLink(code))}`
  ] : [`Pages: ${at("/")} (the sign-in page says how to get a token)`];
  return [...signIn, `MCP endpoint: ${at("/mcp")}`];
}

// src/store/retention.ts
import { setImmediate as yieldToOthers } from "node:timers/promises";
var DELIVERED_DAYS = 30;
var daysAgo = (days) => new Date(Date.now() - days * 864e5).toISOString();
async function lastUnneeded(reading) {
  const newest = await lastPosition(reading);
  const webhooks = reading.db.selectFrom("webhooks").where("appId", "=", reading.appId);
  const seen = await webhooks.select("position").execute();
  return Math.min(newest - 1, ...seen.map(({ position }) => position));
}
function deleteEntries({ db, appId }, positions) {
  const recordId = db.dynamic.ref("history.recordId");
  const unresolved = db.selectFrom("feedback").select("id").where("status", "in", UNRESOLVED_STATUSES);
  const covered = unresolved.innerJoin("changeRequestFeedback", "feedbackId", "feedback.id");
  return db.deleteFrom("history").where("appId", "=", appId).where("position", "in", positions).where((eb) => eb.not(eb.exists(unresolved.whereRef("id", "=", recordId)))).where((eb) => eb.not(eb.exists(covered.whereRef("changeRequestId", "=", recordId)))).execute();
}
async function pruneHistory(reading, before) {
  const last = await lastUnneeded(reading);
  for (let after = 0; after !== void 0; ) {
    const old = (await historyAfter(reading, after, BATCH)).filter(({ at, position }) => at < before && position <= last).map(({ position }) => position);
    if (old.length > 0) await deleteEntries(reading, old);
    after = old.at(-1);
    await yieldToOthers();
  }
}
async function pruneDeliveries(db, before) {
  const old = db.selectFrom("webhookDeliveries").select("seq").where("state", "=", "delivered").where("updatedAt", "<", before).limit(BATCH);
  const query2 = db.deleteFrom("webhookDeliveries").where("seq", "in", old);
  while ((await query2.executeTakeFirst()).numDeletedRows > 0) await yieldToOthers();
}
async function prune(db, historyDays) {
  await pruneDeliveries(db, daysAgo(DELIVERED_DAYS));
  if (historyDays === 0) return;
  for (const { id } of await listApps(db))
    await pruneHistory({ db, appId: id }, daysAgo(historyDays));
}

// src/webhooks/delivery.ts
function deliveryHandler(db, sealer2, pageOf) {
  return {
    shares: ({ webhookId }) => ({ remote: webhookId }),
    async run({ deliveryId: id }, run) {
      const delivery = await findUndelivered(db, id);
      if (!delivery) return;
      const { webhook, event } = delivery;
      try {
        const message = { id, event, pageUrl: pageOf(event) };
        await run.waitFor(send(webhook.format, targetOf(webhook, sealer2), message));
      } catch (error) {
        const failure = asFailure(error);
        await recordAttempt(db, id, run.willRetry(failure) ? "pending" : "failed", failure.message);
        throw failure;
      }
      await recordAttempt(db, id, "delivered", null);
    },
    reportCrashes: ({ deliveryId }, { message }) => recordAttempt(db, deliveryId, "failed", message)
  };
}

// src/webhooks/follow-history.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/store/events.ts
var textOf = (detail) => typeof detail === "string" ? detail : void 0;
async function aboutReport({ db }, issueId, { details }) {
  const query2 = db.selectFrom("feedback").select(["title", "kind"]).where("id", "=", issueId);
  return { issueId, ...await query2.executeTakeFirst(), status: textOf(details.to) ?? "open" };
}
async function aboutChangeRequest({ db }, changeRequestId) {
  const changeRequest = await db.selectFrom("changeRequests").select(["title", "pullRequestUrl"]).where("id", "=", changeRequestId).executeTakeFirst();
  const reports = await db.selectFrom("changeRequestFeedback").select("feedbackId").where("changeRequestId", "=", changeRequestId).orderBy("position").execute();
  return { changeRequestId, ...changeRequest, issueIds: reports.map((row) => row.feedbackId) };
}
async function dataOf(reading, entry) {
  const { action, recordId, details } = entry;
  if (recordId === null) return { count: Number(details.count) };
  if (action.startsWith("feedback.")) return aboutReport(reading, recordId, entry);
  return { ...await aboutChangeRequest(reading, recordId), version: textOf(details.releasedIn) };
}
async function eventsOf(reading, entries, webhook) {
  const wanted = new Set(webhook.events.split(" "));
  if (wanted.has("feedback.created")) wanted.add("feedback.imported");
  const events = [];
  for (const entry of entries) {
    if (!wanted.has(entry.action) || entry.details.duplicateOf) continue;
    const { action, at, actor, position: sequence } = entry;
    const data = { app: webhook.app, actor, sequence, ...await dataOf(reading, entry) };
    events.push({ type: action, timestamp: at, data });
  }
  return events;
}

// src/webhooks/follow-history.ts
var POLL_MS = 500;
async function step(jobs) {
  const { db } = jobs;
  const behind = await webhooksBehind(db);
  for (const webhook of behind) {
    const reading = { db, appId: webhook.appId };
    const entries = await historyAfter(reading, webhook.position, BATCH);
    const position = entries.at(-1)?.position ?? webhook.position;
    await addDeliveries(db, webhook, position, await eventsOf(reading, entries, webhook));
  }
  const unqueued = await unqueuedDeliveries(db);
  await Promise.all(
    unqueued.map(
      ({ id, webhookId, appId }) => jobs.add({ kind: "webhook", appId, webhookId, deliveryId: id })
    )
  );
  await markQueued(db, unqueued);
  return behind.length + unqueued.length > 0;
}
function followHistory(jobs, log) {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function follow() {
    let hasWarned = false;
    while (!signal.aborted) {
      let isBusy = false;
      try {
        isBusy = await step(jobs);
        hasWarned = false;
      } catch (error) {
        if (!hasWarned) log.warn({ cause: messageOf(error) }, "Outgoing events must wait");
        hasWarned = true;
      }
      await sleep3(isBusy ? POLL_MS / 10 : POLL_MS, void 0, { signal }).catch(() => void 0);
    }
  }
  const following = follow();
  return () => {
    stopping.abort();
    return following;
  };
}

// src/cli/background.ts
var HOUR_MS = 36e5;
var DAY_MS = 24 * HOUR_MS;
async function startBackgroundWork({ webhooks, housekeeping }, settings, log) {
  if (settings.workers === 0) return;
  const [{ db }, options] = [webhooks, { ...settings, log }];
  const publicUrl = settings["public-url"];
  const pageOf = (event) => publicUrl && new URL(pathOfEvent(event), publicUrl).href;
  await webhooks.work(deliveryHandler(db, sealer(settings["encryption-key"]), pageOf), options);
  webhooks.onDrain(followHistory(webhooks, log));
  const chores = {
    retention: { intervalMs: DAY_MS, run: () => prune(db, settings["history-days"]) },
    "killed-import": { intervalMs: HOUR_MS, run: () => discardKilledImport(db) }
  };
  await housekeeping.work({ run: ({ kind: kind2 }) => chores[kind2].run() }, options);
  for (const kind2 of ["retention", "killed-import"]) {
    const { intervalMs } = chores[kind2];
    await housekeeping.every({ name: kind2, intervalMs, task: { kind: kind2 } }, log);
  }
}

// src/cli/listen.ts
import { once } from "node:events";
import { createServer as createServer2 } from "node:http";
import { isIPv6 } from "node:net";
var IDLE_CONNECTION_MS = 65e3;
async function listen(host, port) {
  const server = createServer2({ keepAliveTimeout: IDLE_CONNECTION_MS }).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const message = `Cannot listen: ${messageOf(error)}. Choose another --host or --port.`;
    throw new Failure("unavailable", message);
  }
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return { server, url: new URL(`http://${name}:${server.address().port}`) };
}
var LAST_REQUESTS_MS = 1e4;
async function stopListening(server) {
  const closed = once(server.close(), "close");
  server.prependListener("request", (_request, response2) => response2.shouldKeepAlive = false);
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const rest = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(rest);
}

// src/cli/log.ts
import { writeSync } from "node:fs";
import { pino } from "pino";
var MOST_WAITING_LINES = 5e3;
var RETRY_MS = 100;
function openLog(level, onDropped) {
  const { fd } = process.stdout;
  const waiting = [];
  let isFailing = false;
  const retry = setTimeout(flush, RETRY_MS).unref();
  function flush() {
    try {
      for (let line; line = waiting[0]; ) {
        const written = writeSync(fd, line);
        if (written < line.length) waiting[0] = line.subarray(written);
        else waiting.shift();
      }
      isFailing = false;
    } catch (error) {
      isFailing = error.code !== "EAGAIN";
      retry.refresh();
    }
  }
  function write2(line) {
    if (isFailing || waiting.length >= MOST_WAITING_LINES) {
      onDropped();
      return;
    }
    waiting.push(Buffer.from(line));
    flush();
  }
  process.once("exit", flush);
  process.stderr.on("error", () => void 0);
  return pino({ level }, { write: write2 });
}

// src/cli/serve.ts
function serve(options) {
  const { settings } = options;
  setFlagsFromString("--heap-growing-percent=50");
  const credentials = findCredentials(process.env);
  async function run(store, app, queues) {
    const metrics = createMetrics(store.db, eachQueue(queues), app.id);
    const log = openLog(settings["log-level"], metrics.countDroppedLine);
    const bodies = bodiesInFlight();
    const githubApp = hostGitHubApp(queues.github, settings, {
      log,
      metrics,
      readBody: bodies.read
    });
    const stopped = Promise.race([once2(process, "SIGINT"), once2(process, "SIGTERM")]);
    if (credentials) await githubApp.start(credentials);
    await startBackgroundWork(queues, settings, log);
    const serving = { ...options, store, app, queues, metrics, githubApp, bodies, log };
    await keepIndexed(store.db, log, () => answerUntil(stopped, serving));
  }
  return withApp(
    settings,
    (store, app) => withQueues(store, (queues) => run(store, app, queues), settings)
  );
}
async function answerUntil(stopped, serving) {
  const { settings, optionalTools, store, app, queues, metrics, githubApp, log } = serving;
  const { db, description } = store;
  const { server, url } = await listen(settings.host, settings.port);
  try {
    const publicUrl = new URL(settings["public-url"] ?? url);
    const web = createWebApp({
      db,
      databaseFile: sqliteFile(settings.database),
      log,
      publicUrl,
      trustProxy: settings["trust-proxy"],
      mounts: { "/mcp": mcpHandler({ db, optionalTools, readOnly: settings["read-only"] }) },
      bodies: serving.bodies,
      githubAppAdmin: githubApp.admin
    });
    const handle = getRequestListener2(web.fetch);
    const scrape = getRequestListener2(metrics.answer);
    server.on("request", (request, response2) => {
      const [path = ""] = (request.url ?? "").split("?", 1);
      const route = path === "/metrics" ? scrape : githubApp.routes.get(path);
      void (route ?? handle)(request, response2);
    });
    const aboutGitHubApp = await introduceGitHubApp(serving, publicUrl);
    const lines = [...await welcome(db, app, publicUrl), ...aboutGitHubApp];
    warn(...lines, `Listening on ${url.origin}, with ${description}`);
    await stopped;
    log.info("Stopping, once the running jobs are done");
    await Promise.all(eachQueue(queues).map((jobs) => jobs.drain()));
  } finally {
    await stopListening(server);
  }
}
async function introduceGitHubApp({ githubApp, app, setup }, publicUrl) {
  if (githubApp.admin.running) {
    const webhook = `GitHub App's webhook: ${new URL(WEBHOOK_PATH, publicUrl).href}`;
    return setup ? [webhook, "The GitHub App is set up already, so --setup does nothing."] : [webhook];
  }
  if (!setup) return ["GitHub App: not set up. To register one, add --setup."];
  return [
    `Register the GitHub App (this link works once): ${await githubApp.offerSetup(app, publicUrl)}`
  ];
}
export {
  serve
};
