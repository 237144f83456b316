import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  discardKilledImport
} from "./chunk-LBCX7VIS.js";
import {
  bind,
  lookUp,
  parseBindingName,
  tryTracker,
  unbind
} from "./chunk-4H7OPNDE.js";
import {
  EVENT_TYPES,
  Gone,
  addWebhook,
  checkUrl,
  checkedFetch,
  disableWebhook,
  enableWebhook,
  listWebhooks,
  removeWebhook,
  send,
  targetOf,
  testWebhook,
  webhooksBehind
} from "./chunk-FBRPAVWE.js";
import {
  MOST_LISTED,
  eachQueue,
  failedJobs,
  retryAllJobs,
  retryJob,
  withQueues
} from "./chunk-FEVKNBH2.js";
import {
  appTag
} from "./chunk-F4N5NIJM.js";
import {
  listRecentWork
} from "./chunk-G5G6FPNS.js";
import {
  sealer
} from "./chunk-M7ODQQS7.js";
import "./chunk-7I6QNHRV.js";
import {
  REGISTERED_PATH,
  SETUP_PATH,
  WEBHOOK_PATH,
  answerDelivery,
  installUrlOf,
  siteOf
} from "./chunk-6NNWVZAR.js";
import {
  decodeText
} from "./chunk-MVUWKJ52.js";
import {
  releaseNotes
} from "./chunk-JZ53MUEQ.js";
import {
  findCredentials
} from "./chunk-SVJBATV2.js";
import "./chunk-MKZQBD7Q.js";
import {
  openFollower
} from "./chunk-M44BABAK.js";
import "./chunk-4T2HXQNR.js";
import "./chunk-FWH5ZMVJ.js";
import "./chunk-RKECKW6J.js";
import {
  agentsTracker,
  servedTracker
} from "./chunk-CBOTNQGI.js";
import "./chunk-2E7S4Q3I.js";
import "./chunk-VQGYPD6S.js";
import {
  createServer,
  trackerTools
} from "./chunk-WZ7AGD7G.js";
import {
  withStore
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  RESOURCE_METADATA,
  admit,
  challenge,
  createGrant,
  findClient,
  inEachApp,
  isStillAllowed,
  mcpCaller,
  mcpUrl,
  pruneOAuth,
  resourceMetadata
} from "./chunk-ZP6AR4QP.js";
import {
  OPERATOR_SCOPES,
  authenticate,
  authenticateBearer,
  createToken,
  findCaller,
  isLiveAdmin,
  listTokens,
  revokeToken,
  tokenInput,
  tokenState,
  toolScopes
} from "./chunk-K5ZOBSXK.js";
import {
  inboxPath,
  localPath,
  pathOfEvent,
  paths,
  withQuery
} from "./chunk-5JUVSCIR.js";
import {
  belongsTo,
  fallbackOf,
  listBindings
} from "./chunk-LYJK657U.js";
import "./chunk-7HHW7I7K.js";
import "./chunk-G333TIYJ.js";
import {
  CALL_RETRY
} from "./chunk-DRS3IZNL.js";
import {
  allInstallations,
  appIdentity,
  getRepository,
  installationSchema,
  repositorySchema
} from "./chunk-EGKMY5XG.js";
import {
  diskFailures,
  requireWorkingDisk
} from "./chunk-AEAHL4BC.js";
import {
  actorOf,
  addReply,
  attachmentsOf,
  attemptsOn,
  buildHasFix,
  buildListOf,
  byNewest,
  callerTracker,
  compareVersions,
  currentAttempt,
  duplicateCounts,
  feedbackByIds,
  feedbackNotFound,
  findAttachment,
  findChangeRequest,
  findFeedback,
  fold,
  hasStatusLink,
  isDuplicate,
  isUnresolved,
  lastHeardOf,
  listBuilds,
  markRead,
  matchingReports,
  newestFirst,
  openStatusLink,
  originalsOf,
  parseVersion,
  progressOf,
  questionsOn,
  rankedReports,
  repliesTo,
  reportsOfKeys,
  requireIndex,
  screenshotStorage,
  selectChangeRequests,
  selectDuplicates,
  selectFeedback,
  selectMembers,
  selectUnanswered,
  selectUnread,
  sendReport,
  settle,
  testerAttachments,
  toRecords,
  unanswered,
  unreadAmong,
  updateIndex,
  withProgress
} from "./chunk-L74QT7TO.js";
import {
  BATCH,
  entriesOf,
  historyAfter,
  historyOf,
  lastPosition,
  selectEntries,
  write
} from "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import {
  DEFAULT_APP,
  appOptions,
  appOptionsInput,
  findApp,
  isShared,
  listApps,
  updateApp
} from "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import {
  SCOPES,
  TOKEN_PRESETS,
  hasScope,
  refuseSubmitOnly,
  requireScope,
  withPreset
} from "./chunk-QNH6O5IC.js";
import {
  derivedId,
  hashSecret,
  randomSecret
} from "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  isSqlite
} from "./chunk-VPJMJ4M6.js";
import {
  sql
} from "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import {
  sqliteFile
} from "./chunk-AWKN5HHT.js";
import "./chunk-45PFG3MB.js";
import {
  isJsonContentType
} from "./chunk-5HTLXUTD.js";
import {
  DEFAULT_NEGOTIATED_PROTOCOL_VERSION,
  JSONRPCMessageSchema,
  SUPPORTED_PROTOCOL_VERSIONS,
  isInitializeRequest,
  isJSONRPCErrorResponse,
  isJSONRPCRequest,
  isJSONRPCResultResponse
} from "./chunk-FRQ2PRGE.js";
import "./chunk-J3FRUCRY.js";
import {
  ALL_OPERATIONS,
  AttachmentRefused,
  IMAGE_TYPES,
  LARGEST_IMAGE,
  LARGEST_IMAGE_MB,
  LARGEST_LOG,
  LARGEST_LOG_MB,
  LONGEST_FILE_NAME,
  MOST_LOGS,
  MOST_SCREENSHOTS,
  SCREENSHOT_TYPE,
  createChangeRequest,
  requireRoom
} from "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import {
  ANSWERS,
  LONGEST_QUESTION,
  QUESTION_HOLDS_DAYS,
  replyInput
} from "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import {
  localInputOf
} from "./chunk-E56Z7RJX.js";
import {
  LARGEST_OFFSET,
  LONGEST_TEXT,
  LONGEST_TITLE,
  MOST_REPORTS,
  addFeedbackInput,
  kind,
  status
} from "./chunk-YJNHLCEU.js";
import "./chunk-T2N4CCQK.js";
import "./chunk-IQLLSMSL.js";
import {
  remoteTarget
} from "./chunk-VOIDLRSP.js";
import "./chunk-ENNMQPAP.js";
import {
  NAME,
  VERSION,
  packageFile
} from "./chunk-5MJIMC5E.js";
import {
  ignoreReasons
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import {
  FEEDBACK_KINDS,
  FEEDBACK_STATUSES,
  STAGES,
  UNRESOLVED_STATUSES,
  pullRequestLine,
  recordSchemas
} from "./chunk-QJU52MXM.js";
import {
  REMOTE_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  TOKEN_VARIABLE,
  isLoopback,
  readSettings
} from "./chunk-PIV2G2II.js";
import {
  parseInput,
  unchecked
} from "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import "./chunk-ZOHNUGHJ.js";
import {
  isRecord
} from "./chunk-PPBSJ2AL.js";
import "./chunk-VMSNUR4U.js";
import {
  countedList,
  gitHubApi,
  gitHubFailure
} from "./chunk-CVNNLPLP.js";
import {
  statusOf
} from "./chunk-W2T43Q2V.js";
import {
  DEFAULT_RETRY,
  parseRetryAfter,
  withDeadline
} from "./chunk-XI3PSGCP.js";
import {
  counted,
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import "./chunk-C55JXRQM.js";
import {
  parsePullRequestUrl,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import {
  integer,
  isBlank,
  numeric,
  requiredText,
  text,
  uuid
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  preprocess,
  prettifyError,
  registry,
  string,
  toJSONSchema
} from "./chunk-PEGJRCJP.js";
import {
  ERROR_CODES,
  Failure,
  InputError,
  TooLarge,
  asFailure,
  errorBody,
  hasCode,
  messageOf,
  unlessMissing
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/apps/cli/run/serve.ts
import { once } from "node:events";
import { createServer as createServer2 } from "node:http";
import { isIPv6 } from "node:net";
import { getRequestListener as getRequestListener2 } from "@hono/node-server";

// src/tracker/store/search/keep-indexed.ts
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

// src/tracker/web/app.ts
import { Hono as Hono3 } from "hono";
import { except } from "hono/combine";

// src/tracker/web/api/routed.ts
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

// src/tracker/web/api/openapi.ts
var API_ROOT = "/api/v1";
var OPENAPI_FILE = "/openapi.json";
var OPENAPI_PATH = API_ROOT + OPENAPI_FILE;
var reference = (name) => `#/components/schemas/${name}`;
var json = (schema) => ({ content: { "application/json": { schema } } });
var response = (description, output) => ({
  description,
  ...json({ $ref: reference(output) })
});
var FILES = {
  image: Object.fromEntries(IMAGE_TYPES.map((type) => [type, {}])),
  log: { "text/plain": {} }
};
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
    ...route.upload && { requestBody: { required: true, content: FILES[route.upload] } },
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

// src/tracker/web/api/routes.ts
import { Hono } from "hono";

// src/tracker/web/http/bodies.ts
var MB = 1024 * 1024;
var LIMITS = { mostBytes: 32 * MB, patienceMs: 2e4 };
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
function bodiesInFlight({ mostBytes, patienceMs } = LIMITS) {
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

// src/tracker/web/uploads/clean.ts
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
var LONGEST_DECODE_MS = 6e4;
var oneAtATime = pLimit(1);
var SIGNATURE = /^(?:\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF.{4}WEBP)/s;
var FILE_KINDS = {
  image: { largest: LARGEST_IMAGE, tooLarge: "tooLarge", clean: cleanImage },
  log: { largest: LARGEST_LOG, tooLarge: "logTooLarge", clean: cleanLog }
};
function cleanLog(upload, name) {
  const utf8 = new TextDecoder().decode(upload);
  const beyondAscii = utf8.replace(new RegExp("\\p{ASCII}+", "gu"), "");
  const isUtf8 = beyondAscii.replaceAll("\uFFFD", "").length > beyondAscii.length / 2;
  const text2 = isUtf8 ? utf8 : decodeText(upload);
  if (isBlank(text2) || text2.slice(0, 1024).includes("\0")) throw new AttachmentRefused("notText");
  const data = Buffer.from(text2);
  if (data.length > LARGEST_LOG) throw new AttachmentRefused("logTooLarge");
  const logName = isBlank(name) ? "log.txt" : name;
  return Promise.resolve({ data, width: 0, height: 0, logName });
}
async function cleanImage(upload) {
  if (!SIGNATURE.test(upload.toString("latin1", 0, 12))) throw new AttachmentRefused("notAnImage");
  const decoded = await oneAtATime(decode, upload);
  if ("refusal" in decoded) throw new AttachmentRefused(decoded.refusal);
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

// src/tracker/web/api/routes.ts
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
function withFile(bodies, context, largest, use) {
  if (Number(context.req.header("content-length")) > largest) throw tooLarge(largest);
  return bodies.read(chunksOf(requestOf(context)), largest, use);
}
var pattern = (path) => path.replace(PATH_FIELD, ":$1");
var UPLOAD_ROUTES = ROUTED.filter(({ route }) => route.upload).map(
  ({ route }) => API_ROOT + pattern(route.path)
);
function apiRoutes({ db, follower, publicUrl, bodies }, limits) {
  const api = new Hono();
  const document = openApiDocument(publicUrl);
  api.get(OPENAPI_FILE, (context) => context.json(document));
  for (const routed of ROUTED) {
    const { method, operation, route, status: status2 } = routed;
    api.on(route.method, pattern(route.path), async (context) => {
      const caller = await authenticateBearer(db, context.req.header("authorization"));
      for (const scope of operation.scopes) requireScope(caller.token.scopes, scope);
      const input = await inputOf(context.req, routed);
      const run = (more) => servedTracker(db, follower, caller)[method](unchecked({ ...input, ...more }));
      const isTester = !hasScope(caller.token.scopes, "feedback:write") && operation.scopes.includes("feedback:submit");
      const { upload } = route;
      let result;
      if (upload) {
        if (isTester) await limits.files.count(context);
        const { largest, clean } = FILE_KINDS[upload];
        result = await withFile(
          bodies,
          context,
          largest,
          async (file) => run({ [upload]: await clean(file, "") })
        );
      } else result = await (isTester ? limits.posts.countIfDone(context, run) : run());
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

// src/tracker/web/http/answers.ts
var LIMITS2 = { mostBytes: 32 * 1024 * 1024, graceMs: 5e3 };
var SMALL_ANSWER = 64 * 1024;
function limitedAnswers({ mostBytes, graceMs } = LIMITS2) {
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

// src/tracker/web/http/client-address.ts
import { BlockList, isIP } from "node:net";
import { getConnInfo } from "@hono/node-server/conninfo";
var family = (address) => isIP(address) === 6 ? "ipv6" : "ipv4";
function clientAddress(trustProxy) {
  const proxies = proxyList(trustProxy);
  return (context) => {
    let client = getConnInfo(context).remote.address ?? "";
    const hops = (context.req.header("x-forwarded-for") ?? "").split(",").map(withoutPort);
    for (const hop of hops.reverse()) {
      if (!isIP(hop) || !proxies.check(client, family(client))) break;
      client = hop;
    }
    return isIP(client) === 6 ? network(client) : client;
  };
}
function proxyList(entries) {
  const list = new BlockList();
  for (const [index, entry] of entries.entries()) {
    const [, address = "", prefix] = /^([^/%]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = family(address) === "ipv6" ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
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

// src/tracker/web/http/failures.ts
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

// src/tracker/web/http/guards.ts
import { isIP as isIP2 } from "node:net";
var LARGEST_BODY = 1024 * 1024;
function knownHost(publicUrl) {
  return (context, next) => {
    const { hostname } = new URL(context.req.url);
    const isAddress = isIP2(hostname.replace(/^\[|\]$/g, "")) !== 0;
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

// src/tracker/web/http/rate-limit.ts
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
var testerLimits = (clientOf) => ({
  posts: rateLimit(clientOf, 30, "reports"),
  /** Refused posts do not count as posts, so the work of decoding has a limit of its own. */
  files: rateLimit(clientOf, 300, "files")
});

// src/tracker/web/oauth/routes.ts
import { cors } from "hono/cors";

// src/tracker/web/http/form.ts
import { randomUUID } from "node:crypto";

// src/tracker/web/languages/en.ts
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
    logs: "Logs",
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
    logHint: `Up to ${MOST_LOGS} text files of ${LARGEST_LOG_MB} MB each, such as logcat. They are sent as they are, so check them for passwords.`,
    kept: "Only the ticked files will be sent.",
    remove: "Remove",
    numbered: (number2) => `Screenshot ${number2}`,
    refusals: {
      notAnImage: "This is not a PNG, JPEG or WebP image. Take a screenshot of it instead.",
      corrupt: "This image is damaged. Take the screenshot again.",
      tooLarge: `This image is over ${LARGEST_IMAGE_MB} MB. Crop it, or take a screenshot of it.`,
      tooManyPixels: "This image has too many pixels. Crop it, or take a screenshot of it.",
      tooMany: `A report holds up to ${MOST_SCREENSHOTS} screenshots. Choose fewer.`,
      recording: "Recordings are not taken. Send screenshots of the moments that matter, or put a link to the recording in your text.",
      notText: "This file is empty, or is not plain text. Unpack it, or save it as text.",
      logTooLarge: `This log is over ${LARGEST_LOG_MB} MB. Send only the part around the problem.`,
      tooManyLogs: `A report holds up to ${MOST_LOGS} logs. Choose fewer.`,
      storageFull: "The team\u2019s space for screenshots and logs is full. Send it without them.",
      busy: "The server could not take this file just now. Choose it again in a moment."
    }
  },
  form: {
    heading: "Send a report",
    headingFor: (app) => `Send a report on ${app}`,
    intro: "Only the title is required. Write in any language, and leave out passwords and personal details.",
    notSent: "This is not sent yet. What you typed is still below.",
    send: "Send report",
    sentBefore: (title) => `You have already sent \u201C${title}\u201D from this form. Is this a correction of it, or a new report?`,
    asCorrection: "Correct that report",
    asNew: "Send as a new report",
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
    progress: {
      received: "Received",
      beingFixed: "Being fixed",
      onItsWay: "Fix on its way",
      fixed: "Fixed",
      closed: "Closed"
    },
    fixedIn: (version) => `Fixed in ${version}`,
    meaning: {
      received: "The team has your report. Come back to this page to see what happens.",
      beingFixed: "The team is working on a fix.",
      onItsWay: "The team has made a fix. It will come with an update, and this page will say which.",
      fixed: "The team has fixed this. The fix may reach you only with a coming update.",
      closed: "The team has closed this report."
    },
    updateToOnly: (version) => `Update the app to ${version}, and try it again. Some later versions may lack the fix.`,
    inPrerelease: (version) => `So far only the pre-release ${version} has the fix. It is not in a stable version yet.`,
    updateTo: (version) => `Update the app to ${version} or later, and try it again.`
  },
  reply: {
    addHeading: "Add detail",
    checkHeading: "Does it work for you now?",
    versionHint: "The version that you have now.",
    answers: { detail: "Add detail", works: "Works now", stillHappens: "Still happens" },
    updateFirst: (yours, fixed) => `You have ${yours}, and the fix is in ${fixed}. Please update the app and try it again first.`,
    earlier: "Questions, and what you added",
    asked: "The team asked",
    questionHeading: "The team has a question",
    questionHint: "Write your answer under \u201CDetails\u201D, and press \u201CAdd detail\u201D.",
    questionMark: "Question for you"
  },
  notify: {
    turnOn: "Notify me",
    turnOff: "Turn off notifications",
    hint: "This device can tell you when the team has a question, or a version has the fix.",
    isOn: "Notifications are on. This device will tell you of a question, or a version with the fix.",
    failed: "Notifications could not be turned on. Allow them for this site in the browser\u2019s settings, and try again."
  },
  failures: {
    heading: "That did not work",
    noForm: "This link to the report form is not in use. Ask the team for the current one.",
    noReport: "There is no report at this link. Check that you copied all of it.",
    forbidden: "The server does not accept requests at this address. Ask the team for the link.",
    unreadable: "It did not arrive whole. Check your connection, and send it again.",
    tooLarge: "That is too much to send at once. Shorten the text, or choose fewer files.",
    tooManyReplies: "Nothing more can be added to this report. Please send a new one.",
    rateLimited: (minutes) => `Too much was sent from your network. Try again in ${counted(minutes, "minute")}.`,
    server: "The server could not do that just now. Try again in a moment."
  }
};

// src/tracker/web/http/form.ts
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

// src/tracker/web/pages/session.ts
import { createHmac, timingSafeEqual } from "node:crypto";

// src/tracker/store/access/sessions.ts
var SESSION_DAYS = 30;
var SESSION_SECONDS = SESSION_DAYS * 86400;
async function startSession(db, tokenId, { ownsToken = false, secret = randomSecret() } = {}) {
  await db.deleteFrom("sessions").where("expiresAt", "<=", now()).execute();
  await db.insertInto("sessions").values({
    id: hashSecret(secret),
    tokenId,
    ownsToken: Number(ownsToken),
    expiresAt: new Date(Date.now() + SESSION_SECONDS * 1e3).toISOString()
  }).execute();
  return secret;
}
async function findSession(db, secret) {
  const session = await db.selectFrom("sessions").select("tokenId").where("id", "=", hashSecret(secret)).where("expiresAt", ">", now()).executeTakeFirst();
  if (!session) return void 0;
  try {
    return await findCaller(db, "id", session.tokenId);
  } catch (error) {
    if (hasCode(error, "unauthorized")) return void 0;
    throw error;
  }
}
async function moveSession(db, secret, tokenId) {
  await db.updateTable("sessions").set({ tokenId }).where("id", "=", hashSecret(secret)).execute();
}
async function lacksLastingWayIn(db, secret, { app, token }) {
  const query2 = db.selectFrom("sessions").select("ownsToken");
  const session = await query2.where("id", "=", hashSecret(secret)).executeTakeFirst();
  if (!session?.ownsToken) return false;
  return !(await listTokens(db, app.id)).some(
    (other) => other.id !== token.id && isLiveAdmin(other)
  );
}
function endSession(db, secret, { app, token }) {
  return db.transaction().execute(async (tx) => {
    const session = await tx.deleteFrom("sessions").where("id", "=", hashSecret(secret)).returning("ownsToken").executeTakeFirst();
    if (session?.ownsToken) await revokeToken(tx, app.id, token.id);
  });
}

// src/tracker/web/pages/cookie.ts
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

// src/tracker/web/pages/session.ts
var sessionCookie = (publicUrl) => cookie(publicUrl, "session", SESSION_SECONDS);
async function identify(options, context) {
  const { db, publicUrl, githubPeople, follower } = options;
  const session = sessionCookie(publicUrl).get(context);
  const caller = session && await findSession(db, session);
  if (!caller || !await isStillAllowed(db, caller, githubPeople.recheck)) return void 0;
  const csrf = createHmac("sha256", session).update("csrf").digest("base64url");
  const behind = follower?.owns(caller.app) ? (await follower.update()).map(({ error }) => error.replace(/^\w+: /, "")) : caller.app.follows ? ["This server does not follow it. Start it with that tracker-url or tracker-command."] : [];
  const visitor = { ...caller, session, csrf, behind };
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

// src/tracker/web/views/app-choice.tsx
import { jsx, jsxs } from "hono/jsx/jsx-runtime";
var AppChoice = ({ callers, current }) => /* @__PURE__ */ jsxs("fieldset", { children: [
  /* @__PURE__ */ jsx("legend", { children: "App" }),
  /* @__PURE__ */ jsx("div", { class: "pair tight", children: callers.map(({ app }) => /* @__PURE__ */ jsxs("label", { class: "option", children: [
    /* @__PURE__ */ jsx("input", { type: "radio", name: "app", value: app.id, checked: app.id === current.app.id }),
    app.name
  ] })) })
] });

// src/tracker/web/languages/index.ts
import { createContext, useContext } from "hono/jsx";

// src/tracker/web/languages/ja.ts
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
    logs: "\u30ED\u30B0",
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
    logHint: `\u30C6\u30AD\u30B9\u30C8\u30D5\u30A1\u30A4\u30EB\u3092${MOST_LOGS}\u500B\u307E\u3067\u6DFB\u4ED8\u3067\u304D\u307E\u3059\uFF081\u500B${LARGEST_LOG_MB}MB\u307E\u3067\uFF09\u3002\u305D\u306E\u307E\u307E\u9001\u4FE1\u3055\u308C\u308B\u306E\u3067\u3001\u30D1\u30B9\u30EF\u30FC\u30C9\u304C\u542B\u307E\u308C\u3066\u3044\u306A\u3044\u304B\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
    kept: "\u30C1\u30A7\u30C3\u30AF\u3092\u5165\u308C\u305F\u30D5\u30A1\u30A4\u30EB\u3060\u3051\u304C\u9001\u4FE1\u3055\u308C\u307E\u3059\u3002",
    remove: "\u524A\u9664",
    numbered: (number2) => `\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8${number2}`,
    refusals: {
      notAnImage: "PNG\u30FBJPEG\u30FBWebP\u306E\u753B\u50CF\u3067\u306F\u3042\u308A\u307E\u305B\u3093\u3002\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      corrupt: "\u753B\u50CF\u304C\u58CA\u308C\u3066\u3044\u307E\u3059\u3002\u64AE\u308A\u76F4\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      tooLarge: `\u753B\u50CF\u304C${LARGEST_IMAGE_MB}MB\u3092\u8D85\u3048\u3066\u3044\u307E\u3059\u3002\u5207\u308A\u629C\u304F\u304B\u3001\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
      tooManyPixels: "\u753B\u50CF\u306E\u753B\u7D20\u6570\u304C\u591A\u3059\u304E\u307E\u3059\u3002\u5207\u308A\u629C\u304F\u304B\u3001\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u64AE\u3063\u3066\u6DFB\u4ED8\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      tooMany: `1\u4EF6\u306E\u5831\u544A\u306B\u6DFB\u4ED8\u3067\u304D\u308B\u306E\u306F${MOST_SCREENSHOTS}\u679A\u307E\u3067\u3067\u3059\u3002\u679A\u6570\u3092\u6E1B\u3089\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
      recording: "\u52D5\u753B\u306F\u6DFB\u4ED8\u3067\u304D\u307E\u305B\u3093\u3002\u91CD\u8981\u306A\u5834\u9762\u306E\u30B9\u30AF\u30EA\u30FC\u30F3\u30B7\u30E7\u30C3\u30C8\u3092\u6DFB\u4ED8\u3059\u308B\u304B\u3001\u52D5\u753B\u3078\u306E\u30EA\u30F3\u30AF\u3092\u672C\u6587\u306B\u66F8\u3044\u3066\u304F\u3060\u3055\u3044\u3002",
      notText: "\u7A7A\u306E\u30D5\u30A1\u30A4\u30EB\u304B\u3001\u30C6\u30AD\u30B9\u30C8\u3067\u306F\u306A\u3044\u30D5\u30A1\u30A4\u30EB\u3067\u3059\u3002\u5C55\u958B\u3059\u308B\u304B\u3001\u30C6\u30AD\u30B9\u30C8\u3068\u3057\u3066\u4FDD\u5B58\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      logTooLarge: `\u30ED\u30B0\u304C${LARGEST_LOG_MB}MB\u3092\u8D85\u3048\u3066\u3044\u307E\u3059\u3002\u554F\u984C\u304C\u8D77\u304D\u305F\u524D\u5F8C\u306E\u90E8\u5206\u3060\u3051\u3092\u9001\u3063\u3066\u304F\u3060\u3055\u3044\u3002`,
      tooManyLogs: `1\u4EF6\u306E\u5831\u544A\u306B\u6DFB\u4ED8\u3067\u304D\u308B\u30ED\u30B0\u306F${MOST_LOGS}\u500B\u307E\u3067\u3067\u3059\u3002\u6570\u3092\u6E1B\u3089\u3057\u3066\u304F\u3060\u3055\u3044\u3002`,
      storageFull: "\u30C1\u30FC\u30E0\u306E\u6DFB\u4ED8\u30D5\u30A1\u30A4\u30EB\u306E\u4FDD\u5B58\u5BB9\u91CF\u304C\u3044\u3063\u3071\u3044\u3067\u3059\u3002\u6DFB\u4ED8\u306A\u3057\u3067\u9001\u4FE1\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
      busy: "\u73FE\u5728\u3053\u306E\u30D5\u30A1\u30A4\u30EB\u3092\u53D7\u3051\u4ED8\u3051\u3089\u308C\u307E\u305B\u3093\u3002\u5C11\u3057\u5F85\u3063\u3066\u304B\u3089\u9078\u3073\u76F4\u3057\u3066\u304F\u3060\u3055\u3044\u3002"
    }
  },
  form: {
    heading: "\u5831\u544A\u3092\u9001\u308B",
    headingFor: (app) => `${app}\u306B\u3064\u3044\u3066\u5831\u544A\u3059\u308B`,
    intro: "\u5FC5\u9808\u9805\u76EE\u306F\u30BF\u30A4\u30C8\u30EB\u3060\u3051\u3067\u3059\u3002\u3069\u306E\u8A00\u8A9E\u3067\u3082\u69CB\u3044\u307E\u305B\u3093\u3002\u30D1\u30B9\u30EF\u30FC\u30C9\u3084\u500B\u4EBA\u60C5\u5831\u306F\u66F8\u304B\u306A\u3044\u3067\u304F\u3060\u3055\u3044\u3002",
    notSent: "\u307E\u3060\u9001\u4FE1\u3055\u308C\u3066\u3044\u307E\u305B\u3093\u3002\u5165\u529B\u3057\u305F\u5185\u5BB9\u306F\u4E0B\u306B\u6B8B\u3063\u3066\u3044\u307E\u3059\u3002",
    send: "\u5831\u544A\u3092\u9001\u4FE1",
    sentBefore: (title) => `\u3053\u306E\u30D5\u30A9\u30FC\u30E0\u304B\u3089\u306F\u3059\u3067\u306B\u300C${title}\u300D\u3092\u9001\u4FE1\u3057\u3066\u3044\u307E\u3059\u3002\u305D\u306E\u5831\u544A\u306E\u8A02\u6B63\u3067\u3059\u304B\u3001\u305D\u308C\u3068\u3082\u65B0\u3057\u3044\u5831\u544A\u3067\u3059\u304B\uFF1F`,
    asCorrection: "\u524D\u306E\u5831\u544A\u3092\u8A02\u6B63\u3059\u308B",
    asNew: "\u65B0\u3057\u3044\u5831\u544A\u3068\u3057\u3066\u9001\u4FE1",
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
    progress: {
      received: "\u53D7\u4ED8\u6E08\u307F",
      beingFixed: "\u4FEE\u6B63\u4E2D",
      onItsWay: "\u4FEE\u6B63\u7248\u3092\u6E96\u5099\u4E2D",
      fixed: "\u4FEE\u6B63\u6E08\u307F",
      closed: "\u5BFE\u5FDC\u7D42\u4E86"
    },
    fixedIn: (version) => `${version}\u3067\u4FEE\u6B63\u6E08\u307F`,
    meaning: {
      received: "\u30C1\u30FC\u30E0\u304C\u5831\u544A\u3092\u53D7\u3051\u4ED8\u3051\u307E\u3057\u305F\u3002\u5BFE\u5FDC\u72B6\u6CC1\u306F\u3053\u306E\u30DA\u30FC\u30B8\u3067\u78BA\u8A8D\u3067\u304D\u307E\u3059\u3002",
      beingFixed: "\u30C1\u30FC\u30E0\u304C\u4FEE\u6B63\u306B\u53D6\u308A\u7D44\u3093\u3067\u3044\u307E\u3059\u3002",
      onItsWay: "\u4FEE\u6B63\u306F\u5B8C\u4E86\u3057\u3066\u3044\u307E\u3059\u3002\u4ECA\u5F8C\u306E\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3067\u5C4A\u304D\u307E\u3059\u3002\u30D0\u30FC\u30B8\u30E7\u30F3\u304C\u6C7A\u307E\u308B\u3068\u3001\u3053\u306E\u30DA\u30FC\u30B8\u306B\u8868\u793A\u3055\u308C\u307E\u3059\u3002",
      fixed: "\u30C1\u30FC\u30E0\u304C\u4FEE\u6B63\u3057\u307E\u3057\u305F\u3002\u304A\u624B\u5143\u306B\u5C4A\u304F\u306E\u306F\u4ECA\u5F8C\u306E\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u306B\u306A\u308B\u5834\u5408\u304C\u3042\u308A\u307E\u3059\u3002",
      closed: "\u30C1\u30FC\u30E0\u304C\u3053\u306E\u5831\u544A\u306E\u5BFE\u5FDC\u3092\u7D42\u4E86\u3057\u307E\u3057\u305F\u3002"
    },
    updateToOnly: (version) => `\u30A2\u30D7\u30EA\u3092${version}\u306B\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002\u305D\u308C\u4EE5\u964D\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u306B\u306F\u3001\u4FEE\u6B63\u304C\u542B\u307E\u308C\u3066\u3044\u306A\u3044\u3082\u306E\u304C\u3042\u308A\u307E\u3059\u3002`,
    inPrerelease: (version) => `\u3053\u306E\u4FEE\u6B63\u306F\u3001\u4ECA\u306E\u3068\u3053\u308D\u30D7\u30EC\u30EA\u30EA\u30FC\u30B9\u7248\u306E${version}\u306B\u306E\u307F\u542B\u307E\u308C\u3066\u3044\u307E\u3059\u3002\u6B63\u5F0F\u7248\u306B\u306F\u307E\u3060\u542B\u307E\u308C\u3066\u3044\u307E\u305B\u3093\u3002`,
    updateTo: (version) => `\u30A2\u30D7\u30EA\u3092${version}\u4EE5\u964D\u306B\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002`
  },
  reply: {
    addHeading: "\u8FFD\u8A18\u3059\u308B",
    checkHeading: "\u554F\u984C\u306F\u89E3\u6D88\u3057\u307E\u3057\u305F\u304B\uFF1F",
    versionHint: "\u73FE\u5728\u304A\u4F7F\u3044\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u3067\u3059\u3002",
    answers: { detail: "\u8FFD\u8A18\u3059\u308B", works: "\u89E3\u6D88\u3057\u305F", stillHappens: "\u307E\u3060\u767A\u751F\u3059\u308B" },
    updateFirst: (yours, fixed) => `\u304A\u4F7F\u3044\u306E\u30D0\u30FC\u30B8\u30E7\u30F3\u306F${yours}\u3067\u3059\u304C\u3001\u3053\u306E\u554F\u984C\u306F${fixed}\u3067\u4FEE\u6B63\u3055\u308C\u3066\u3044\u307E\u3059\u3002\u307E\u305A\u30A2\u30D7\u30EA\u3092\u30A2\u30C3\u30D7\u30C7\u30FC\u30C8\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002`,
    earlier: "\u8CEA\u554F\u3068\u8FFD\u8A18\u3057\u305F\u5185\u5BB9",
    asked: "\u30C1\u30FC\u30E0\u304B\u3089\u306E\u8CEA\u554F",
    questionHeading: "\u30C1\u30FC\u30E0\u304B\u3089\u8CEA\u554F\u304C\u3042\u308A\u307E\u3059",
    questionHint: "\u300C\u8A73\u3057\u3044\u5185\u5BB9\u300D\u306B\u56DE\u7B54\u3092\u66F8\u3044\u3066\u3001\u300C\u8FFD\u8A18\u3059\u308B\u300D\u3092\u62BC\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    questionMark: "\u56DE\u7B54\u5F85\u3061"
  },
  notify: {
    turnOn: "\u901A\u77E5\u3092\u53D7\u3051\u53D6\u308B",
    turnOff: "\u901A\u77E5\u3092\u30AA\u30D5\u306B\u3059\u308B",
    hint: "\u30C1\u30FC\u30E0\u304B\u3089\u306E\u8CEA\u554F\u3084\u4FEE\u6B63\u7248\u306E\u516C\u958B\u3092\u3001\u3053\u306E\u7AEF\u672B\u306B\u304A\u77E5\u3089\u305B\u3067\u304D\u307E\u3059\u3002",
    isOn: "\u901A\u77E5\u306F\u30AA\u30F3\u3067\u3059\u3002\u8CEA\u554F\u3084\u4FEE\u6B63\u7248\u306E\u516C\u958B\u3092\u3053\u306E\u7AEF\u672B\u306B\u304A\u77E5\u3089\u305B\u3057\u307E\u3059\u3002",
    failed: "\u901A\u77E5\u3092\u30AA\u30F3\u306B\u3067\u304D\u307E\u305B\u3093\u3067\u3057\u305F\u3002\u30D6\u30E9\u30A6\u30B6\u306E\u8A2D\u5B9A\u3067\u3053\u306E\u30B5\u30A4\u30C8\u306E\u901A\u77E5\u3092\u8A31\u53EF\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002"
  },
  failures: {
    heading: "\u51E6\u7406\u3067\u304D\u307E\u305B\u3093\u3067\u3057\u305F",
    noForm: "\u3053\u306E\u5831\u544A\u30D5\u30A9\u30FC\u30E0\u306E\u30EA\u30F3\u30AF\u306F\u4F7F\u308F\u308C\u3066\u3044\u307E\u305B\u3093\u3002\u30C1\u30FC\u30E0\u306B\u6700\u65B0\u306E\u30EA\u30F3\u30AF\u3092\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    noReport: "\u3053\u306E\u30EA\u30F3\u30AF\u306E\u5831\u544A\u306F\u898B\u3064\u304B\u308A\u307E\u305B\u3093\u3002\u30EA\u30F3\u30AF\u5168\u4F53\u3092\u30B3\u30D4\u30FC\u3057\u305F\u304B\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    forbidden: "\u3053\u306E\u30A2\u30C9\u30EC\u30B9\u3067\u306F\u53D7\u3051\u4ED8\u3051\u3089\u308C\u307E\u305B\u3093\u3002\u30C1\u30FC\u30E0\u306B\u30EA\u30F3\u30AF\u3092\u78BA\u8A8D\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    unreadable: "\u5185\u5BB9\u304C\u6700\u5F8C\u307E\u3067\u5C4A\u304D\u307E\u305B\u3093\u3067\u3057\u305F\u3002\u901A\u4FE1\u72B6\u6CC1\u3092\u78BA\u8A8D\u3057\u3066\u3001\u3082\u3046\u4E00\u5EA6\u9001\u4FE1\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    tooLarge: "\u4E00\u5EA6\u306B\u9001\u308B\u306B\u306F\u5927\u304D\u3059\u304E\u307E\u3059\u3002\u6587\u7AE0\u3092\u77ED\u304F\u3059\u308B\u304B\u3001\u30D5\u30A1\u30A4\u30EB\u3092\u6E1B\u3089\u3057\u3066\u304F\u3060\u3055\u3044\u3002",
    tooManyReplies: "\u3053\u306E\u5831\u544A\u306B\u306F\u3053\u308C\u4EE5\u4E0A\u8FFD\u8A18\u3067\u304D\u307E\u305B\u3093\u3002\u65B0\u3057\u3044\u5831\u544A\u3092\u9001\u3063\u3066\u304F\u3060\u3055\u3044\u3002",
    rateLimited: (minutes) => `\u540C\u3058\u30CD\u30C3\u30C8\u30EF\u30FC\u30AF\u304B\u3089\u306E\u9001\u4FE1\u304C\u591A\u3059\u304E\u307E\u3059\u3002${minutes}\u5206\u5F8C\u306B\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002`,
    server: "\u73FE\u5728\u30B5\u30FC\u30D0\u30FC\u3067\u51E6\u7406\u3067\u304D\u307E\u305B\u3093\u3002\u5C11\u3057\u5F85\u3063\u3066\u304B\u3089\u3082\u3046\u4E00\u5EA6\u304A\u8A66\u3057\u304F\u3060\u3055\u3044\u3002"
  }
};

// src/tracker/web/languages/ko.ts
var ko = {
  languageName: "\uD55C\uAD6D\uC5B4",
  languageSwitch: "\uC5B8\uC5B4",
  justNow: "\uBC29\uAE08",
  optional: "(\uC120\uD0DD)",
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
    logs: "\uB85C\uADF8",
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
    logHint: `\uD14D\uC2A4\uD2B8 \uD30C\uC77C\uC744 ${MOST_LOGS}\uAC1C\uAE4C\uC9C0, \uD558\uB098\uC5D0 ${LARGEST_LOG_MB}MB\uAE4C\uC9C0 \uCCA8\uBD80\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uB0B4\uC6A9\uC774 \uADF8\uB300\uB85C \uC804\uC1A1\uB418\uB2C8 \uBE44\uBC00\uBC88\uD638\uAC00 \uC5C6\uB294\uC9C0 \uD655\uC778\uD574 \uC8FC\uC138\uC694.`,
    kept: "\uCCB4\uD06C\uD55C \uD30C\uC77C\uB9CC \uC804\uC1A1\uB429\uB2C8\uB2E4.",
    remove: "\uC0AD\uC81C",
    numbered: (number2) => `\uC2A4\uD06C\uB9B0\uC0F7 ${number2}`,
    refusals: {
      notAnImage: "PNG, JPEG, WebP \uC774\uBBF8\uC9C0\uAC00 \uC544\uB2D9\uB2C8\uB2E4. \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.",
      corrupt: "\uC774\uBBF8\uC9C0\uAC00 \uC190\uC0C1\uB418\uC5C8\uC2B5\uB2C8\uB2E4. \uB2E4\uC2DC \uCEA1\uCC98\uD574 \uC8FC\uC138\uC694.",
      tooLarge: `\uC774\uBBF8\uC9C0\uAC00 ${LARGEST_IMAGE_MB}MB\uB97C \uB118\uC2B5\uB2C8\uB2E4. \uC798\uB77C \uB0B4\uAC70\uB098 \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.`,
      tooManyPixels: "\uC774\uBBF8\uC9C0\uC758 \uD574\uC0C1\uB3C4\uAC00 \uB108\uBB34 \uB192\uC2B5\uB2C8\uB2E4. \uC798\uB77C \uB0B4\uAC70\uB098 \uD654\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD574 \uC8FC\uC138\uC694.",
      tooMany: `\uC81C\uBCF4 \uD558\uB098\uC5D0 ${MOST_SCREENSHOTS}\uC7A5\uAE4C\uC9C0 \uCCA8\uBD80\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uC7A5\uC218\uB97C \uC904\uC5EC \uC8FC\uC138\uC694.`,
      recording: "\uB3D9\uC601\uC0C1\uC740 \uCCA8\uBD80\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC911\uC694\uD55C \uC7A5\uBA74\uC744 \uCEA1\uCC98\uD574\uC11C \uCCA8\uBD80\uD558\uAC70\uB098, \uB3D9\uC601\uC0C1 \uB9C1\uD06C\uB97C \uAE00\uC5D0 \uC801\uC5B4 \uC8FC\uC138\uC694.",
      notText: "\uBE44\uC5B4 \uC788\uAC70\uB098 \uD14D\uC2A4\uD2B8\uAC00 \uC544\uB2CC \uD30C\uC77C\uC785\uB2C8\uB2E4. \uC555\uCD95\uC744 \uD480\uAC70\uB098 \uD14D\uC2A4\uD2B8\uB85C \uC800\uC7A5\uD574 \uC8FC\uC138\uC694.",
      logTooLarge: `\uB85C\uADF8\uAC00 ${LARGEST_LOG_MB}MB\uB97C \uB118\uC2B5\uB2C8\uB2E4. \uBB38\uC81C\uAC00 \uC0DD\uAE34 \uBD80\uBD84\uB9CC \uBCF4\uB0B4 \uC8FC\uC138\uC694.`,
      tooManyLogs: `\uC81C\uBCF4 \uD558\uB098\uC5D0 \uB85C\uADF8\uB97C ${MOST_LOGS}\uAC1C\uAE4C\uC9C0 \uCCA8\uBD80\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4. \uAC1C\uC218\uB97C \uC904\uC5EC \uC8FC\uC138\uC694.`,
      storageFull: "\uD300\uC758 \uCCA8\uBD80 \uD30C\uC77C \uC800\uC7A5 \uACF5\uAC04\uC774 \uAC00\uB4DD \uCC3C\uC2B5\uB2C8\uB2E4. \uCCA8\uBD80 \uD30C\uC77C \uC5C6\uC774 \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
      busy: "\uC9C0\uAE08\uC740 \uC11C\uBC84\uAC00 \uC774 \uD30C\uC77C\uC744 \uBC1B\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC7A0\uC2DC \uD6C4 \uB2E4\uC2DC \uC120\uD0DD\uD574 \uC8FC\uC138\uC694."
    }
  },
  form: {
    heading: "\uC81C\uBCF4\uD558\uAE30",
    headingFor: (app) => `${app} \uC81C\uBCF4\uD558\uAE30`,
    intro: "\uC81C\uBAA9\uB9CC \uD544\uC218\uC785\uB2C8\uB2E4. \uC5B4\uB5A4 \uC5B8\uC5B4\uB85C \uC368\uB3C4 \uAD1C\uCC2E\uC2B5\uB2C8\uB2E4. \uBE44\uBC00\uBC88\uD638\uC640 \uAC1C\uC778\uC815\uBCF4\uB294 \uC801\uC9C0 \uB9C8\uC138\uC694.",
    notSent: "\uC544\uC9C1 \uC804\uC1A1\uB418\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uC785\uB825\uD55C \uB0B4\uC6A9\uC740 \uC544\uB798\uC5D0 \uADF8\uB300\uB85C \uC788\uC2B5\uB2C8\uB2E4.",
    send: "\uC81C\uBCF4 \uBCF4\uB0B4\uAE30",
    sentBefore: (title) => `\uC774 \uC591\uC2DD\uC5D0\uC11C \uC774\uBBF8 \u2018${title}\u2019 \uC81C\uBCF4\uB97C \uBCF4\uB0C8\uC2B5\uB2C8\uB2E4. \uADF8 \uC81C\uBCF4\uB97C \uACE0\uCE58\uB294 \uAC74\uAC00\uC694, \uC0C8\uB85C\uC6B4 \uC81C\uBCF4\uC778\uAC00\uC694?`,
    asCorrection: "\uC774\uC804 \uC81C\uBCF4 \uACE0\uCE58\uAE30",
    asNew: "\uC0C8 \uC81C\uBCF4\uB85C \uBCF4\uB0B4\uAE30",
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
    progress: {
      received: "\uC811\uC218\uB428",
      beingFixed: "\uC218\uC815 \uC911",
      onItsWay: "\uC218\uC815 \uBC84\uC804 \uC900\uBE44 \uC911",
      fixed: "\uC218\uC815\uB428",
      closed: "\uC885\uB8CC\uB428"
    },
    fixedIn: (version) => `${version}\uC5D0\uC11C \uC218\uC815\uB428`,
    meaning: {
      received: "\uD300\uC774 \uC81C\uBCF4\uB97C \uBC1B\uC558\uC2B5\uB2C8\uB2E4. \uC9C4\uD589 \uC0C1\uD669\uC740 \uC774 \uD398\uC774\uC9C0\uC5D0\uC11C \uD655\uC778\uD560 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
      beingFixed: "\uD300\uC774 \uC218\uC815\uD558\uACE0 \uC788\uC2B5\uB2C8\uB2E4.",
      onItsWay: "\uC218\uC815\uC740 \uC644\uB8CC\uB418\uC5C8\uC73C\uBA70 \uC55E\uC73C\uB85C \uB098\uC62C \uC5C5\uB370\uC774\uD2B8\uC5D0 \uD3EC\uD568\uB429\uB2C8\uB2E4. \uBC84\uC804\uC774 \uC815\uD574\uC9C0\uBA74 \uC774 \uD398\uC774\uC9C0\uC5D0 \uD45C\uC2DC\uB429\uB2C8\uB2E4.",
      fixed: "\uD300\uC774 \uBB38\uC81C\uB97C \uC218\uC815\uD588\uC2B5\uB2C8\uB2E4. \uB2E4\uC74C \uC5C5\uB370\uC774\uD2B8\uBD80\uD130 \uBC18\uC601\uB420 \uC218\uB3C4 \uC788\uC2B5\uB2C8\uB2E4.",
      closed: "\uD300\uC774 \uC774 \uC81C\uBCF4\uB97C \uC885\uB8CC\uD588\uC2B5\uB2C8\uB2E4."
    },
    updateToOnly: (version) => `\uC571\uC744 ${version} \uBC84\uC804\uC73C\uB85C \uC5C5\uB370\uC774\uD2B8\uD55C \uB4A4 \uB2E4\uC2DC \uD655\uC778\uD574 \uC8FC\uC138\uC694. \uC774\uD6C4 \uBC84\uC804 \uC911\uC5D0\uB294 \uC774 \uC218\uC815\uC774 \uD3EC\uD568\uB418\uC9C0 \uC54A\uC740 \uAC83\uB3C4 \uC788\uC2B5\uB2C8\uB2E4.`,
    inPrerelease: (version) => `\uC774 \uC218\uC815\uC740 \uC544\uC9C1 \uC0AC\uC804 \uCD9C\uC2DC \uBC84\uC804(${version})\uC5D0\uB9CC \uD3EC\uD568\uB418\uC5B4 \uC788\uC73C\uBA70, \uC815\uC2DD \uBC84\uC804\uC5D0\uB294 \uD3EC\uD568\uB418\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4.`,
    updateTo: (version) => `\uC571\uC744 ${version} \uC774\uC0C1\uC73C\uB85C \uC5C5\uB370\uC774\uD2B8\uD55C \uB4A4 \uB2E4\uC2DC \uD655\uC778\uD574 \uC8FC\uC138\uC694.`
  },
  reply: {
    addHeading: "\uB0B4\uC6A9 \uCD94\uAC00",
    checkHeading: "\uC774\uC81C \uC798 \uB418\uB098\uC694?",
    versionHint: "\uC9C0\uAE08 \uC0AC\uC6A9 \uC911\uC778 \uBC84\uC804\uC785\uB2C8\uB2E4.",
    answers: { detail: "\uB0B4\uC6A9 \uCD94\uAC00", works: "\uC774\uC81C \uC798 \uB3FC\uC694", stillHappens: "\uC5EC\uC804\uD788 \uBC1C\uC0DD\uD574\uC694" },
    updateFirst: (yours, fixed) => `${yours} \uBC84\uC804\uC744 \uC0AC\uC6A9 \uC911\uC774\uBA70, \uC774 \uBB38\uC81C\uB294 ${fixed} \uBC84\uC804\uC5D0\uC11C \uC218\uC815\uB418\uC5C8\uC2B5\uB2C8\uB2E4. \uBA3C\uC800 \uC571\uC744 \uC5C5\uB370\uC774\uD2B8\uD55C \uB4A4 \uB2E4\uC2DC \uD655\uC778\uD574 \uC8FC\uC138\uC694.`,
    earlier: "\uC9C8\uBB38\uACFC \uCD94\uAC00\uD55C \uB0B4\uC6A9",
    asked: "\uD300\uC758 \uC9C8\uBB38",
    questionHeading: "\uD300\uC5D0\uC11C \uC9C8\uBB38\uC744 \uBCF4\uB0C8\uC2B5\uB2C8\uB2E4",
    questionHint: "\u2018\uC790\uC138\uD55C \uB0B4\uC6A9\u2019\uC5D0 \uB2F5\uBCC0\uC744 \uC4F0\uACE0 \u2018\uB0B4\uC6A9 \uCD94\uAC00\u2019\uB97C \uB20C\uB7EC \uC8FC\uC138\uC694.",
    questionMark: "\uB2F5\uBCC0 \uD544\uC694"
  },
  notify: {
    turnOn: "\uC54C\uB9BC \uBC1B\uAE30",
    turnOff: "\uC54C\uB9BC \uB044\uAE30",
    hint: "\uD300\uC774 \uC9C8\uBB38\uC744 \uBCF4\uB0B4\uAC70\uB098 \uC218\uC815\uB41C \uBC84\uC804\uC774 \uB098\uC624\uBA74 \uC774 \uAE30\uAE30\uB85C \uC54C\uB824 \uB4DC\uB9B4 \uC218 \uC788\uC2B5\uB2C8\uB2E4.",
    isOn: "\uC54C\uB9BC\uC774 \uCF1C\uC838 \uC788\uC2B5\uB2C8\uB2E4. \uC9C8\uBB38\uC774 \uC624\uAC70\uB098 \uC218\uC815\uB41C \uBC84\uC804\uC774 \uB098\uC624\uBA74 \uC774 \uAE30\uAE30\uB85C \uC54C\uB824 \uB4DC\uB9BD\uB2C8\uB2E4.",
    failed: "\uC54C\uB9BC\uC744 \uCF1C\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4. \uBE0C\uB77C\uC6B0\uC800 \uC124\uC815\uC5D0\uC11C \uC774 \uC0AC\uC774\uD2B8\uC758 \uC54C\uB9BC\uC744 \uD5C8\uC6A9\uD55C \uB4A4 \uB2E4\uC2DC \uC2DC\uB3C4\uD574 \uC8FC\uC138\uC694."
  },
  failures: {
    heading: "\uCC98\uB9AC\uD558\uC9C0 \uBABB\uD588\uC2B5\uB2C8\uB2E4",
    noForm: "\uC0AC\uC6A9\uD560 \uC218 \uC5C6\uB294 \uC81C\uBCF4 \uB9C1\uD06C\uC785\uB2C8\uB2E4. \uD300\uC5D0 \uCD5C\uC2E0 \uB9C1\uD06C\uB97C \uC694\uCCAD\uD574 \uC8FC\uC138\uC694.",
    noReport: "\uC774 \uB9C1\uD06C\uC5D0 \uD574\uB2F9\uD558\uB294 \uC81C\uBCF4\uAC00 \uC5C6\uC2B5\uB2C8\uB2E4. \uB9C1\uD06C \uC804\uCCB4\uB97C \uBCF5\uC0AC\uD588\uB294\uC9C0 \uD655\uC778\uD574 \uC8FC\uC138\uC694.",
    forbidden: "\uC774 \uC8FC\uC18C\uB85C\uB294 \uC694\uCCAD\uC744 \uBC1B\uC744 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uD300\uC5D0 \uB9C1\uD06C\uB97C \uC694\uCCAD\uD574 \uC8FC\uC138\uC694.",
    unreadable: "\uB0B4\uC6A9\uC774 \uC628\uC804\uD788 \uB3C4\uCC29\uD558\uC9C0 \uC54A\uC558\uC2B5\uB2C8\uB2E4. \uC5F0\uACB0 \uC0C1\uD0DC\uB97C \uD655\uC778\uD558\uACE0 \uB2E4\uC2DC \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
    tooLarge: "\uD55C \uBC88\uC5D0 \uBCF4\uB0B4\uAE30\uC5D0\uB294 \uC6A9\uB7C9\uC774 \uB108\uBB34 \uD07D\uB2C8\uB2E4. \uAE00\uC774\uB098 \uD30C\uC77C \uC218\uB97C \uC904\uC5EC \uC8FC\uC138\uC694.",
    tooManyReplies: "\uC774 \uC81C\uBCF4\uC5D0\uB294 \uB354 \uC774\uC0C1 \uB0B4\uC6A9\uC744 \uCD94\uAC00\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC0C8 \uC81C\uBCF4\uB97C \uBCF4\uB0B4 \uC8FC\uC138\uC694.",
    rateLimited: (minutes) => `\uAC19\uC740 \uB124\uD2B8\uC6CC\uD06C\uC5D0\uC11C \uB108\uBB34 \uB9CE\uC774 \uC804\uC1A1\uB418\uC5C8\uC2B5\uB2C8\uB2E4. ${minutes}\uBD84 \uD6C4\uC5D0 \uB2E4\uC2DC \uC2DC\uB3C4\uD574 \uC8FC\uC138\uC694.`,
    server: "\uC9C0\uAE08\uC740 \uC11C\uBC84\uAC00 \uC694\uCCAD\uC744 \uCC98\uB9AC\uD560 \uC218 \uC5C6\uC2B5\uB2C8\uB2E4. \uC7A0\uC2DC \uD6C4 \uB2E4\uC2DC \uC2DC\uB3C4\uD574 \uC8FC\uC138\uC694."
  }
};

// src/tracker/web/languages/index.ts
var LANGUAGES = ["ko", "ja", "en"];
var CATALOGUES = { ko, ja, en };
var LanguageContext = createContext("en");
var useMessages = () => CATALOGUES[useContext(LanguageContext)];

// src/tracker/web/views/layout.tsx
import { useContext as useContext3 } from "hono/jsx";

// src/tracker/web/views/visitor.tsx
import { createContext as createContext2, useContext as useContext2 } from "hono/jsx";
import { Fragment, jsx as jsx2, jsxs as jsxs2 } from "hono/jsx/jsx-runtime";
var VisitorContext = createContext2(void 0);
var may = (visitor, scope) => hasScope(visitor?.token.scopes ?? [], scope) && !(scope === "feedback:write" && visitor?.app.follows);
var useMay = (scope) => may(useContext2(VisitorContext), scope);
function PostForm({ hidden, children, ...form }) {
  const fields = { csrf: useContext2(VisitorContext)?.csrf, ...hidden };
  return /* @__PURE__ */ jsxs2("form", { method: "post", ...form, children: [
    Object.entries(fields).map(
      ([name, value]) => value && /* @__PURE__ */ jsx2("input", { type: "hidden", name, value })
    ),
    children
  ] });
}
var IgnoreEnter = () => /* @__PURE__ */ jsxs2(Fragment, { children: [
  /* @__PURE__ */ jsx2("button", { disabled: true, hidden: true }),
  /* @__PURE__ */ jsx2("button", { formmethod: "dialog", hidden: true })
] });

// src/tracker/web/views/layout.tsx
import { jsx as jsx3, jsxs as jsxs3 } from "hono/jsx/jsx-runtime";
var SECTIONS = [
  { path: paths.inbox, label: "Inbox", scope: "feedback:read" },
  { path: paths.attention, label: "Needs attention", scope: "feedback:read" },
  { path: paths.changeRequests, label: "Change requests", scope: "work-items:read" },
  { path: paths.releases, label: "Releases", scope: "work-items:read" },
  { path: paths.formLink, label: "Tester form", scope: "admin" },
  { path: paths.tokens, label: "Tokens", scope: "admin" },
  { path: paths.gitHubApp, label: "GitHub App", scope: "admin" },
  { path: paths.webhooks, label: "Webhooks", scope: "admin" }
];
var sectionsFor = (visitor) => SECTIONS.filter(
  ({ path, scope }) => may(visitor, scope) && !(path === paths.formLink && visitor.app.follows)
);
function Layout(props) {
  const { title, language, section, width, notice, children } = props;
  const visitor = useContext3(VisitorContext);
  return /* @__PURE__ */ jsxs3("html", { lang: language ?? "en", children: [
    /* @__PURE__ */ jsxs3("head", { children: [
      /* @__PURE__ */ jsx3("meta", { charset: "utf-8" }),
      /* @__PURE__ */ jsx3("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      /* @__PURE__ */ jsx3("meta", { name: "color-scheme", content: "light dark" }),
      /* @__PURE__ */ jsx3("title", { children: language ? title : `${title} \xB7 ${NAME}` }),
      /* @__PURE__ */ jsx3("link", { rel: "stylesheet", href: paths.stylesheet }),
      /* @__PURE__ */ jsx3("link", { rel: "icon", href: paths.icon, type: "image/svg+xml" }),
      /* @__PURE__ */ jsx3("script", { type: "module", src: paths.script })
    ] }),
    /* @__PURE__ */ jsxs3("body", { children: [
      visitor && /* @__PURE__ */ jsx3(Masthead, { visitor, section }),
      /* @__PURE__ */ jsxs3("main", { id: "content", class: width, children: [
        !!visitor?.behind.length && /* @__PURE__ */ jsxs3(Notice, { tone: "warn", children: [
          "This copy of the remote tracker may be behind.",
          " ",
          [...new Set(visitor.behind)].join(" ")
        ] }),
        notice && /* @__PURE__ */ jsx3(Notice, { tone: notice.tone, children: notice.text }),
        children
      ] })
    ] })
  ] });
}
function Masthead({ visitor, section }) {
  return /* @__PURE__ */ jsxs3("header", { class: "masthead", children: [
    /* @__PURE__ */ jsx3("a", { class: "skip", href: "#content", children: "Skip to the content" }),
    /* @__PURE__ */ jsxs3("a", { class: "brand", href: "/", children: [
      /* @__PURE__ */ jsx3("img", { src: paths.icon, alt: "", width: "24", height: "24" }),
      NAME
    ] }),
    /* @__PURE__ */ jsx3("nav", { "aria-label": "Sections", children: sectionsFor(visitor).map(({ path, label }) => /* @__PURE__ */ jsx3("a", { href: path, "aria-current": path === section ? "page" : void 0, children: label })) }),
    /* @__PURE__ */ jsxs3(PostForm, { action: paths.signOut, class: "account", children: [
      /* @__PURE__ */ jsxs3("span", { title: `Signed in as ${visitor.token.name}`, children: [
        "App:",
        " ",
        visitor.token.kind === "person" ? /* @__PURE__ */ jsx3("a", { href: paths.apps, children: visitor.app.name }) : /* @__PURE__ */ jsx3("strong", { children: visitor.app.name })
      ] }),
      /* @__PURE__ */ jsx3("button", { class: "quiet", children: "Sign out" })
    ] })
  ] });
}
function Notice({ tone, children }) {
  return /* @__PURE__ */ jsx3("div", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status", children });
}

// src/tracker/web/views/fields.tsx
import { Fragment as Fragment2, jsx as jsx4, jsxs as jsxs4 } from "hono/jsx/jsx-runtime";
function Fields({ fields, ...state }) {
  return /* @__PURE__ */ jsx4(Fragment2, { children: fields.map((field) => /* @__PURE__ */ jsx4(Field, { field, ...state })) });
}
function Field({ field, values, problems }) {
  const { name, rows, secret } = field;
  const value = values?.[name] ?? "";
  return /* @__PURE__ */ jsx4(FieldFrame, { field, problems, children: (control) => rows ? (
    // HTML drops a text area's first line break.
    /* @__PURE__ */ jsx4("textarea", { ...control, dir: "auto", rows, children: `
${value}` })
  ) : /* @__PURE__ */ jsx4(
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
      !required && /* @__PURE__ */ jsx4("span", { class: "optional", children: useMessages().optional })
    ] }),
    hint && /* @__PURE__ */ jsx4("p", { class: "hint", id: `${name}-hint`, children: hint }),
    problem && /* @__PURE__ */ jsx4("p", { class: "problem", id: `${name}-problem`, children: problem }),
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
    failure && /* @__PURE__ */ jsx4("p", { children: failure }),
    Object.entries(problems ?? {}).map(([name, problem]) => /* @__PURE__ */ jsx4("p", { children: /* @__PURE__ */ jsx4("a", { href: `#${name}`, children: problem }) })),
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
      /* @__PURE__ */ jsx4("p", { class: "hint", children: warning }),
      /* @__PURE__ */ jsx4("button", { class: "danger", children: label })
    ] })
  ] });
}

// src/tracker/web/views/text.tsx
import { useContext as useContext4 } from "hono/jsx";
import { jsx as jsx5, jsxs as jsxs5 } from "hono/jsx/jsx-runtime";
function languageOf(text2) {
  if (new RegExp("\\p{Script=Hangul}", "u").test(text2)) return "ko";
  return /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text2) ? "ja" : void 0;
}
var Words = ({ text: text2 }) => /* @__PURE__ */ jsx5("bdi", { lang: languageOf(text2), children: text2 });
var Typed = ({ text: text2 }) => /* @__PURE__ */ jsx5("p", { class: "typed", dir: "auto", lang: languageOf(text2), children: text2 });
function Passage({ heading, text: text2 }) {
  if (!text2.trim()) return null;
  return /* @__PURE__ */ jsxs5("section", { class: "passage", children: [
    /* @__PURE__ */ jsx5("h2", { children: heading }),
    /* @__PURE__ */ jsx5(Typed, { text: text2 })
  ] });
}
var Copyable = ({ children }) => /* @__PURE__ */ jsx5("code", { class: "copyable", tabindex: 0, children });
function CopyButton() {
  const { copy, copied } = useMessages().status;
  return /* @__PURE__ */ jsx5("button", { type: "button", "data-copy": copied, "aria-live": "polite", hidden: true, children: copy });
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
  return /* @__PURE__ */ jsx5("time", { datetime: at, title: `${at.slice(0, 16).replace("T", " ")} UTC`, children: age > -6e4 && age < LONGEST_AGE_MS ? recent : at.slice(0, 10) });
}
function PullRequestLink({ url }) {
  const ref = parsePullRequestUrl(url);
  if (!ref) return /* @__PURE__ */ jsx5(Words, { text: url });
  return /* @__PURE__ */ jsx5("a", { href: pullRequestUrl(ref), rel: "noreferrer", children: `${ref.owner}/${ref.repo}#${ref.number}` });
}
var labelOf = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
var Badge = ({ state, label = labelOf(state) }) => /* @__PURE__ */ jsx5("span", { class: "badge", "data-state": state, children: label });

// src/tracker/web/views/token-form.tsx
import { randomUUID as randomUUID2 } from "node:crypto";
import { jsx as jsx6, jsxs as jsxs6 } from "hono/jsx/jsx-runtime";
var USES = {
  reader: "A reader",
  agent: "A coding agent",
  action: "The GitHub Action",
  admin: "An admin",
  other: "Something else"
};
var PURPOSES = {
  "feedback:read": "Read reports",
  "feedback:submit": "Only send reports and their files. Safe to ship in an app",
  "feedback:triage": "Add notes and mark duplicates",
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
var TokenForm = ({ draft = BLANK }) => /* @__PURE__ */ jsxs6(
  PostForm,
  {
    action: paths.tokens,
    class: "card padded stack",
    hidden: { nonce: randomUUID2() },
    novalidate: true,
    children: [
      /* @__PURE__ */ jsx6("h2", { children: "New token" }),
      /* @__PURE__ */ jsxs6("div", { class: "pair", children: [
        /* @__PURE__ */ jsx6(Fields, { fields: [NAME_FIELD], values: { name: draft.name }, problems: draft.problems }),
        /* @__PURE__ */ jsxs6("div", { class: "field", children: [
          /* @__PURE__ */ jsx6("label", { for: "expiresInDays", children: "Expires" }),
          /* @__PURE__ */ jsx6("select", { id: "expiresInDays", name: "expiresInDays", children: LIFETIMES.map(([days, label]) => /* @__PURE__ */ jsx6("option", { value: days, selected: days === draft.days, children: label })) })
        ] })
      ] }),
      /* @__PURE__ */ jsx6(Presets, { ...draft }),
      /* @__PURE__ */ jsx6(MoreScopes, { ...draft }),
      /* @__PURE__ */ jsx6("div", { class: "actions", children: /* @__PURE__ */ jsx6("button", { class: "primary", children: "Create token" }) })
    ]
  }
);
var Presets = ({ preset: chosen, problems }) => /* @__PURE__ */ jsxs6("fieldset", { id: "preset", children: [
  /* @__PURE__ */ jsx6("legend", { children: "It is for" }),
  problems?.preset && /* @__PURE__ */ jsx6("p", { class: "problem", children: problems.preset }),
  /* @__PURE__ */ jsx6("div", { class: "pair tight", children: Object.entries(USES).map(([preset, use]) => /* @__PURE__ */ jsxs6("label", { class: "option", children: [
    /* @__PURE__ */ jsx6("input", { type: "radio", name: "preset", value: preset, checked: preset === chosen }),
    /* @__PURE__ */ jsxs6("span", { children: [
      use,
      " ",
      /* @__PURE__ */ jsx6("span", { class: "hint", children: withPreset(preset, []).join(", ") || "Tick its scopes below" })
    ] })
  ] })) })
] });
var MoreScopes = ({ preset, scopes }) => /* @__PURE__ */ jsxs6("details", { open: preset === "other" || scopes.length > 0, children: [
  /* @__PURE__ */ jsx6("summary", { children: "More scopes" }),
  /* @__PURE__ */ jsx6("div", { class: "pair tight", children: SCOPES.map((scope) => /* @__PURE__ */ jsxs6("label", { class: "option", children: [
    /* @__PURE__ */ jsx6("input", { type: "checkbox", name: "scope", value: scope, checked: scopes.includes(scope) }),
    /* @__PURE__ */ jsxs6("span", { children: [
      scope,
      " ",
      /* @__PURE__ */ jsx6("span", { class: "hint", children: PURPOSES[scope] })
    ] })
  ] })) })
] });

// src/tracker/web/oauth/consent.tsx
import { Fragment as Fragment3, jsx as jsx7, jsxs as jsxs7 } from "hono/jsx/jsx-runtime";
var PASSED_ON = [
  "client_id",
  "redirect_uri",
  "response_type",
  "state",
  "code_challenge",
  "code_challenge_method"
];
function suggested(asked = "") {
  const some = TOKEN_PRESETS.agent.filter((scope) => asked.split(" ").includes(scope));
  return some.length > 0 ? some : [...TOKEN_PRESETS.agent];
}
function addConsent(site, provider) {
  const { pages, db, needs: needs2, show } = site;
  const resource = mcpUrl(site.publicUrl);
  function requestOf2({ req }, scopes) {
    if (req.queries("resource")?.some((asked) => asked.replace(/\/$/, "") !== resource)) {
      throw new InputError(`The client asks for another server. Give it the address ${resource}.`);
    }
    const given = [...new URL(req.url).searchParams].filter(([name]) => PASSED_ON.includes(name));
    const scope = [...scopes, "offline_access"].join(" ");
    return new URLSearchParams([...given, ["resource", resource], ["scope", scope]]);
  }
  async function clientOf(context) {
    const { session, token } = context.var.visitor;
    await (await provider()).check({ userId: token.id, session }, requestOf2(context, []));
    const { client_id: id = "", redirect_uri: redirect = "" } = context.req.query();
    const name = shorten(oneLine((await findClient(db, id))?.name ?? "").trim(), 60);
    return { id, name: isBlank(name) ? "an unnamed client" : name, redirect: new URL(redirect) };
  }
  async function ask2(context, failure) {
    const { visitor } = context.var;
    const [client, callers] = [await clientOf(context), await inEachApp(db, visitor)];
    const offered = new Set((await Promise.all(callers.map((one) => toolScopes(db, one)))).flat());
    const ticked = suggested(context.req.query("scope"));
    const others = [...offered].filter((scope) => !ticked.includes(scope));
    return show(
      context,
      { title: "Connect a client", width: "medium", connecting: true },
      /* @__PURE__ */ jsxs7(PostForm, { action: currentPath(context), class: "card padded stack", children: [
        /* @__PURE__ */ jsx7(IgnoreEnter, {}),
        /* @__PURE__ */ jsxs7("h1", { children: [
          "Connect ",
          /* @__PURE__ */ jsx7(Words, { text: client.name }),
          "?"
        ] }),
        /* @__PURE__ */ jsx7(FormFailure, { failure }),
        /* @__PURE__ */ jsx7(WhoAsks, { ...client }),
        /* @__PURE__ */ jsxs7("p", { children: [
          "It will act as ",
          /* @__PURE__ */ jsx7("strong", { children: visitor.token.name }),
          ". Approve only if you started this yourself, just now."
        ] }),
        /* @__PURE__ */ jsx7(AppChoice, { callers, current: visitor }),
        /* @__PURE__ */ jsxs7("fieldset", { children: [
          /* @__PURE__ */ jsx7("legend", { children: "It may" }),
          /* @__PURE__ */ jsx7(Scopes, { scopes: ticked.filter((scope) => offered.has(scope)), checked: true })
        ] }),
        others.length > 0 && /* @__PURE__ */ jsxs7("details", { children: [
          /* @__PURE__ */ jsx7("summary", { children: "Allow more" }),
          /* @__PURE__ */ jsx7(Scopes, { scopes: others })
        ] }),
        /* @__PURE__ */ jsxs7("div", { class: "actions", children: [
          /* @__PURE__ */ jsx7("button", { name: "decision", value: "deny", children: "Deny" }),
          /* @__PURE__ */ jsx7("button", { name: "decision", value: "approve", class: "primary", children: "Approve" })
        ] })
      ] })
    );
  }
  pages.get(paths.authorize, needs2(), (context) => ask2(context));
  pages.post(paths.authorize, needs2(), async (context) => {
    const { visitor } = context.var;
    const [form, client] = [await readForm(context), await clientOf(context)];
    const decide = async (userId, scopes2, accept) => {
      const approver = { userId, session: visitor.session };
      const next = await (await provider()).decide(approver, requestOf2(context, scopes2), accept);
      return context.redirect(next, 303);
    };
    if (form.get("decision") !== "approve") return decide(visitor.token.id, [], false);
    const person = (await inEachApp(db, visitor)).find(({ app }) => app.id === form.get("app"));
    const own = person ? await toolScopes(db, person) : [];
    const scopes = own.filter((scope) => form.has("scope", scope));
    if (!person || scopes.length === 0) {
      context.status(400);
      return ask2(context, "Tick at least one thing that you may do in that app.");
    }
    return decide(await createGrant(db, person, client, scopes), scopes, true);
  });
}
function WhoAsks({ id, redirect }) {
  const isWeb = /^https?:$/.test(redirect.protocol);
  const publisher = URL.parse(id)?.host;
  return /* @__PURE__ */ jsxs7(Fragment3, { children: [
    /* @__PURE__ */ jsx7("p", { children: publisher ? /* @__PURE__ */ jsxs7(Fragment3, { children: [
      "Its name is published by ",
      /* @__PURE__ */ jsx7("strong", { children: publisher }),
      "."
    ] }) : "The client chose that name, and nobody has checked it." }),
    /* @__PURE__ */ jsxs7("p", { children: [
      "You will be sent to",
      " ",
      /* @__PURE__ */ jsx7("strong", { children: isWeb ? redirect.host : `${redirect.protocol}//${redirect.host}` }),
      (!isWeb || isLoopback(redirect.hostname)) && ", a program on your device",
      ", which then gets the access."
    ] })
  ] });
}
var Scopes = ({ scopes, checked }) => /* @__PURE__ */ jsx7("div", { class: "pair tight", children: scopes.map((scope) => /* @__PURE__ */ jsxs7("label", { class: "option", children: [
  /* @__PURE__ */ jsx7("input", { type: "checkbox", name: "scope", value: scope, checked }),
  /* @__PURE__ */ jsxs7("span", { children: [
    PURPOSES[scope],
    " ",
    /* @__PURE__ */ jsx7("span", { class: "hint", children: scope })
  ] })
] })) });

// src/tracker/web/oauth/routes.ts
var SERVER_METADATA = "/.well-known/oauth-authorization-server";
var [REGISTER, TOKEN, REVOKE] = ["/oauth2/register", "/oauth2/token", "/oauth2/revoke"];
var RESOURCE_PATHS = [RESOURCE_METADATA, RESOURCE_METADATA + paths.mcp];
var OPEN_ROUTES = [...RESOURCE_PATHS, SERVER_METADATA, REGISTER, TOKEN, REVOKE];
var MOST_REGISTRATIONS = 30;
var registration = object({
  client_name: text(200).optional(),
  redirect_uris: array(text(1e3)).max(10),
  grant_types: array(text(100)).max(10).optional(),
  response_types: array(text(100)).max(10).optional(),
  token_endpoint_auth_method: text(100).optional(),
  application_type: text(100).optional()
});
function addOAuth(site) {
  const { pages, publicUrl } = site;
  const registrations = rateLimit(site.clientOf, MOST_REGISTRATIONS, "registrations");
  let loading;
  const provider = () => loading ??= import("./provider-XCDC5YC3.js").then(({ createProvider }) => createProvider(site));
  const route = (answer) => (context) => answer(context).catch((error) => {
    const { code, retryable, message } = failWith(context, site.log, error);
    return context.json({
      error: retryable ? "temporarily_unavailable" : "server_error",
      error_description: code === "rate_limited" ? message : "The server's log has the cause."
    });
  });
  for (const path of OPEN_ROUTES) pages.use(path, cors());
  pages.on("GET", RESOURCE_PATHS, (context) => context.json(resourceMetadata(publicUrl)));
  pages.get(SERVER_METADATA, async (context) => {
    const all = await (await (await provider()).send(SERVER_METADATA)).json();
    const offered = Object.entries(all).filter(([key]) => !/^(dpop|introspection)/.test(key));
    return context.json(Object.fromEntries(offered));
  });
  pages.post(
    REGISTER,
    route(async (context) => {
      await registrations.count(context);
      const { data, error } = registration.safeParse(await context.req.json().catch(() => null));
      if (error) {
        const refusal = { error: "invalid_client_metadata" };
        return context.json({ ...refusal, error_description: prettifyError(error) }, 400);
      }
      const headers = { "content-type": "application/json" };
      const body2 = JSON.stringify(data);
      return (await provider()).send(REGISTER, { method: "POST", headers, body: body2 });
    })
  );
  pages.on(
    "POST",
    [TOKEN, REVOKE],
    route(async (context) => {
      const body2 = new URLSearchParams(await context.req.text());
      body2.delete("scope");
      const authorization = context.req.header("authorization");
      const headers = authorization ? { authorization } : void 0;
      return (await provider()).send(context.req.path, { method: "POST", headers, body: body2 });
    })
  );
  addConsent(site, provider);
}

// src/tracker/web/page-routes.ts
import { Hono as Hono2 } from "hono";

// src/tracker/store/access/tester-form.ts
async function formKeyOf(db, appId) {
  const query2 = db.selectFrom("apps").select("formKey").where("id", "=", appId);
  return (await query2.executeTakeFirstOrThrow()).formKey;
}
async function rotateFormKey(db, appId) {
  await db.updateTable("apps").set({ formKey: randomSecret() }).where("id", "=", appId).execute();
}
async function appOfFormKey(db, key) {
  const query2 = db.selectFrom("apps").select(["id", "name", "displayName"]).where("follows", "is", null);
  const app = !key.includes("\0") && await query2.where("formKey", "=", key).executeTakeFirst();
  if (!app) throw new Failure("not_found", "This link to the report form is not in use.");
  const { id, name, displayName } = app;
  return { id, shownName: displayName ?? (name === DEFAULT_APP ? void 0 : name) };
}

// src/tracker/web/views/form-url.tsx
import { Fragment as Fragment4, jsx as jsx8, jsxs as jsxs8 } from "hono/jsx/jsx-runtime";
var FormUrl = ({ url }) => /* @__PURE__ */ jsxs8(Fragment4, { children: [
  /* @__PURE__ */ jsx8(Copyable, { children: url.href }),
  /* @__PURE__ */ jsx8(CopyButton, {}),
  isLoopback(url.hostname) && /* @__PURE__ */ jsxs8("p", { class: "hint", children: [
    "This address works only on the server\u2019s own machine. For testers elsewhere, set",
    " ",
    /* @__PURE__ */ jsx8("code", { children: "public-url" }),
    ", as ",
    /* @__PURE__ */ jsx8("code", { children: "docs/self-hosting.md" }),
    " describes."
  ] })
] });

// src/tracker/web/pages/admin/form-link.tsx
import { Fragment as Fragment5, jsx as jsx9, jsxs as jsxs9 } from "hono/jsx/jsx-runtime";
var FIELDS = [
  { name: "displayName", label: "Display name", hint: "What the form calls your app." }
];
var megabytes = (bytes) => Math.ceil(bytes / 1024 / 1024);
function addFormLink({ pages, db, publicUrl, needs: needs2, show, done }) {
  async function showPage(context, state) {
    const appId = context.var.visitor.app.id;
    const url = new URL(paths.testerForm(await formKeyOf(db, appId)), publicUrl);
    const values = { displayName: (await appOptions(db, appId)).displayName ?? "" };
    const { used, most } = await screenshotStorage({ db, appId });
    return show(
      context,
      { title: "Tester form", section: paths.formLink, width: "medium" },
      /* @__PURE__ */ jsxs9(Fragment5, { children: [
        /* @__PURE__ */ jsx9("h1", { children: "Tester form" }),
        /* @__PURE__ */ jsx9(Link, { url }),
        /* @__PURE__ */ jsxs9(PostForm, { action: paths.displayName, class: "card padded stack", children: [
          /* @__PURE__ */ jsx9(Fields, { fields: FIELDS, values, ...state }),
          /* @__PURE__ */ jsx9("div", { class: "actions", children: /* @__PURE__ */ jsx9("button", { children: "Save the name" }) })
        ] }),
        /* @__PURE__ */ jsxs9("section", { class: "card padded stack", children: [
          /* @__PURE__ */ jsx9("h2", { children: "Screenshots" }),
          /* @__PURE__ */ jsxs9("p", { children: [
            `They take ${megabytes(used)} of ${megabytes(most)} MB. Delete them on their reports, or allow more with `,
            /* @__PURE__ */ jsx9("code", { children: "app update --screenshot-mb" }),
            "."
          ] })
        ] }),
        /* @__PURE__ */ jsx9(Replace, {})
      ] })
    );
  }
  pages.get(paths.formLink, needs2("admin"), (context) => showPage(context));
  pages.post(paths.formLink, needs2("admin"), async (context) => {
    await rotateFormKey(db, context.var.visitor.app.id);
    return done(context, paths.formLink, "rotated");
  });
  pages.post(paths.displayName, needs2("admin"), async (context) => {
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
var Link = ({ url }) => /* @__PURE__ */ jsxs9("section", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx9("p", { children: "Anyone with this link can send a report to the inbox. They need no account, and see no other report." }),
  /* @__PURE__ */ jsx9(FormUrl, { url }),
  /* @__PURE__ */ jsxs9("p", { class: "hint", children: [
    "Your app can open it with ",
    /* @__PURE__ */ jsx9("code", { children: "?version=2.4.1&device=Pixel+9" }),
    " to fill those in."
  ] }),
  /* @__PURE__ */ jsx9("div", { class: "actions", children: /* @__PURE__ */ jsx9("a", { class: "button primary", href: url.pathname, children: "Open the form" }) })
] });
var Replace = () => /* @__PURE__ */ jsxs9("section", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx9("h2", { children: "If the link reaches the wrong people" }),
  /* @__PURE__ */ jsx9("p", { children: "Replace it, and send your testers the new one. The reports and their status links stay." }),
  /* @__PURE__ */ jsx9(
    Confirm,
    {
      label: "Replace the link",
      warning: "The present link stops working at once.",
      action: paths.formLink
    }
  )
] });

// src/tracker/web/views/stage.tsx
import { Fragment as Fragment6, jsx as jsx10, jsxs as jsxs10 } from "hono/jsx/jsx-runtime";
var FOLLOW_UP_LABELS = {
  replacement: "Replacement",
  beside: "Follow-up",
  part: "Part"
};
var StageText = ({ stage, releasedIn }) => /* @__PURE__ */ jsxs10(Fragment6, { children: [
  releasedIn ? "Released in " : labelOf(stage),
  releasedIn && /* @__PURE__ */ jsx10(Words, { text: shorten(releasedIn, 24) })
] });
var StageBadge = (progress) => /* @__PURE__ */ jsx10("span", { class: "badge", "data-state": progress.stage, children: /* @__PURE__ */ jsx10(StageText, { ...progress }) });

// src/tracker/web/views/progress.tsx
import { Fragment as Fragment7, jsx as jsx11, jsxs as jsxs11 } from "hono/jsx/jsx-runtime";
var OUTCOMES = {
  in_review: "is in review. The link is permanent.",
  abandoned: "was closed without merging, or stopped naming this change request.",
  merged: "was merged. The fix is not released yet.",
  reverted: "was merged, and then reverted.",
  released: "was merged and released."
};
function PullRequest({
  request,
  draftUrl
}) {
  const { id, stage, pullRequestUrl: pullRequestUrl2, followUps } = request;
  const needsAnother = (stage === "abandoned" || stage === "reverted") && !followUps.some(({ followUpKind }) => followUpKind !== "part");
  return /* @__PURE__ */ jsxs11("section", { class: "card padded passage", children: [
    /* @__PURE__ */ jsx11("h2", { children: "Pull request" }),
    pullRequestUrl2 && /* @__PURE__ */ jsxs11("p", { children: [
      /* @__PURE__ */ jsx11(PullRequestLink, { url: pullRequestUrl2 }),
      " ",
      OUTCOMES[stage]
    ] }),
    draftUrl && /* @__PURE__ */ jsxs11("p", { children: [
      /* @__PURE__ */ jsx11(PullRequestLink, { url: draftUrl }),
      " is a draft that names it, and is linked once it is ready for review."
    ] }),
    stage === "withdrawn" && /* @__PURE__ */ jsx11("p", { children: "None. This change request was withdrawn." }),
    stage === "waiting" && !draftUrl && /* @__PURE__ */ jsxs11(Fragment7, { children: [
      /* @__PURE__ */ jsx11("p", { children: "None yet. Put this line in a pull request\u2019s body, and the Action or the App links it:" }),
      /* @__PURE__ */ jsx11(Copyable, { children: pullRequestLine(id) }),
      /* @__PURE__ */ jsx11(CopyButton, {})
    ] }),
    needsAnother && !draftUrl && /* @__PURE__ */ jsxs11(Fragment7, { children: [
      /* @__PURE__ */ jsx11("p", { children: "To go on in another pull request, comment this on it:" }),
      /* @__PURE__ */ jsx11(Copyable, { children: `/opentester continue ${id}` }),
      /* @__PURE__ */ jsx11(CopyButton, {})
    ] })
  ] });
}
var FollowUps = ({ followUps }) => /* @__PURE__ */ jsxs11("section", { class: "card", children: [
  /* @__PURE__ */ jsx11("h2", { class: "card-title", children: counted(followUps.length, "follow-up") }),
  /* @__PURE__ */ jsx11("ul", { class: "rows", children: followUps.map(({ id, followUpKind, pullRequestUrl: pullRequestUrl2, ...progress }) => /* @__PURE__ */ jsxs11("li", { children: [
    /* @__PURE__ */ jsx11("div", { class: "row-main", children: /* @__PURE__ */ jsx11("a", { class: "row-title", href: paths.changeRequest(id), children: FOLLOW_UP_LABELS[followUpKind] }) }),
    /* @__PURE__ */ jsxs11("div", { class: "row-side", children: [
      pullRequestUrl2 && /* @__PURE__ */ jsx11(PullRequestLink, { url: pullRequestUrl2 }),
      /* @__PURE__ */ jsx11(StageBadge, { ...progress })
    ] })
  ] })) })
] });

// src/tracker/web/views/app-work.tsx
import { jsx as jsx12, jsxs as jsxs12 } from "hono/jsx/jsx-runtime";
var CAUSES = {
  closed: "it was closed without merging",
  copied: "this author or branch repeats other pull requests\u2019 text",
  untrusted: "the author has no write access",
  draft: "it is a draft",
  no_secrets: "the run could not reach the tracker",
  not_verified: "the link could not be checked",
  conflict: "another pull request has this change request",
  edited: "the change request was edited after its follow-up was filed",
  cannot_copy: "the change request cannot be copied into a follow-up",
  feedback: "that is a report\u2019s ID",
  not_found: "the tracker has no such change request",
  undone: "this pull request reverts its fix",
  restored: "this pull request brings its fix back"
};
var IGNORED = {
  ...ignoreReasons,
  title: "only in the title",
  "branch name": "only in the branch name"
};
function setbackOf({ outcome, stage, setback }) {
  const now2 = stage ?? setback;
  return outcome === "linked" && (now2 === "abandoned" || now2 === "reverted") ? now2 : void 0;
}
function why(result) {
  const { outcome, reason } = result;
  const setback = setbackOf(result);
  if ([reason, result.stage].includes("withdrawn")) return "Not linked: it was withdrawn";
  if (setback) return `Linked, but the pull request ${OUTCOMES[setback]}`;
  if (outcome === "ignored") return `Ignored: the ID is ${IGNORED[reason ?? ""] ?? "no reference"}`;
  const cause = outcome === "error" ? reason?.replaceAll("_", " ") : CAUSES[reason ?? outcome];
  return cause ? `${labelOf(outcome)}: ${cause}` : labelOf(outcome);
}
function FailedJobs({ jobs }) {
  if (jobs.length === 0) return null;
  return /* @__PURE__ */ jsxs12("section", { class: "card", children: [
    /* @__PURE__ */ jsx12("h2", { class: "card-title", children: "Failed jobs" }),
    /* @__PURE__ */ jsx12("ul", { class: "rows", children: jobs.map(({ id, subject, error, attempts, failedAt }) => /* @__PURE__ */ jsxs12("li", { children: [
      /* @__PURE__ */ jsxs12("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx12("span", { class: "row-title", children: subject }),
        /* @__PURE__ */ jsx12("p", { children: /* @__PURE__ */ jsx12(Words, { text: error }) }),
        /* @__PURE__ */ jsxs12("p", { class: "meta", children: [
          /* @__PURE__ */ jsx12("span", { children: counted(attempts, "attempt") }),
          /* @__PURE__ */ jsx12(Time, { at: failedAt })
        ] })
      ] }),
      /* @__PURE__ */ jsx12(PostForm, { action: paths.retryJob, hidden: { id }, children: /* @__PURE__ */ jsx12("button", { "aria-label": `Retry ${subject}`, children: "Retry" }) })
    ] })) }),
    jobs.length > 1 && /* @__PURE__ */ jsx12(PostForm, { action: paths.retryAllJobs, class: "card-foot", children: /* @__PURE__ */ jsx12("button", { children: "Retry all" }) })
  ] });
}
var MOST_WITHOUT_ID = 5;
var namesNothing = ({ state, results }) => state === "passed" && results.length === 0;
var needsLook = ({ state, results }) => state !== "passed" || results.some((one) => setbackOf(one) ?? !["linked", "restored"].includes(one.outcome));
function RecentWork({ work }) {
  const withoutId = work.filter(namesNothing);
  const shown = [
    ...work.filter((run) => needsLook(run) && run.results.length > 0),
    ...work.filter((run) => needsLook(run) && run.results.length === 0),
    ...work.filter((run) => !needsLook(run) && !namesNothing(run)),
    ...withoutId.slice(0, MOST_WITHOUT_ID)
  ];
  return /* @__PURE__ */ jsxs12("section", { class: "card", children: [
    /* @__PURE__ */ jsx12("h2", { class: "card-title", children: "Recent work" }),
    work.length === 0 && /* @__PURE__ */ jsx12("p", { class: "empty", children: "The App has not looked at a pull request yet." }),
    /* @__PURE__ */ jsx12("ul", { class: "rows", children: shown.map((run) => /* @__PURE__ */ jsx12(Run, { ...run })) }),
    work.length > shown.length && /* @__PURE__ */ jsxs12("p", { class: "card-foot muted", children: [
      "And ",
      work.length - shown.length,
      " more that name no change request."
    ] })
  ] });
}
function Run({ pullRequestUrl: pullRequestUrl2, state, headline, results, updatedAt }) {
  const setback = state === "passed" && results.map(setbackOf).find(Boolean);
  return /* @__PURE__ */ jsxs12("li", { children: [
    /* @__PURE__ */ jsxs12("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx12("span", { class: "row-title", children: /* @__PURE__ */ jsx12(PullRequestLink, { url: pullRequestUrl2 }) }),
      !setback && /* @__PURE__ */ jsx12("p", { children: /* @__PURE__ */ jsx12(Words, { text: headline }) }),
      state === "stopped" && /* @__PURE__ */ jsx12("p", { class: "hint", children: "It is not retried: the repository was unbound, or the App removed." }),
      results.map((result) => {
        const id = result.continuedAs ?? result.id;
        return /* @__PURE__ */ jsxs12("p", { class: "meta", children: [
          /* @__PURE__ */ jsx12("code", { children: result.stage ? /* @__PURE__ */ jsx12("a", { href: paths.changeRequest(id), children: id }) : id }),
          /* @__PURE__ */ jsx12("span", { children: why(result) })
        ] });
      })
    ] }),
    /* @__PURE__ */ jsxs12("div", { class: "row-side muted", children: [
      /* @__PURE__ */ jsx12(Time, { at: updatedAt }),
      /* @__PURE__ */ jsx12(Badge, { state: setback || state })
    ] })
  ] });
}

// src/tracker/web/views/first-steps.tsx
import { Fragment as Fragment8, jsx as jsx13, jsxs as jsxs13 } from "hono/jsx/jsx-runtime";
var shellWord = (word) => /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
var Command = ({ words, databaseFile, appName }) => /* @__PURE__ */ jsxs13(Fragment8, { children: [
  /* @__PURE__ */ jsx13(Copyable, { children: `${NAME} ${words} --database ${shellWord(databaseFile ?? "postgres://\u2026")} --app ${shellWord(appName)}` }),
  /* @__PURE__ */ jsx13(CopyButton, {})
] });
function FirstSteps({ admin }) {
  return /* @__PURE__ */ jsxs13("div", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx13("h2", { children: "No reports yet" }),
    /* @__PURE__ */ jsxs13("ol", { class: "steps", children: [
      /* @__PURE__ */ jsxs13("li", { children: [
        /* @__PURE__ */ jsx13("h3", { children: "Send testers to the report form" }),
        admin ? /* @__PURE__ */ jsxs13(Fragment8, { children: [
          /* @__PURE__ */ jsxs13("p", { children: [
            "They need no account. ",
            /* @__PURE__ */ jsx13("a", { href: admin.formUrl.pathname, children: "Try it yourself" }),
            ", or share the link:"
          ] }),
          /* @__PURE__ */ jsx13(FormUrl, { url: admin.formUrl })
        ] }) : /* @__PURE__ */ jsx13("p", { children: "They need no account. Ask an admin for its link." })
      ] }),
      /* @__PURE__ */ jsxs13("li", { children: [
        /* @__PURE__ */ jsx13("h3", { children: "Or bring the reports that you have" }),
        admin ? /* @__PURE__ */ jsxs13(Fragment8, { children: [
          /* @__PURE__ */ jsxs13("p", { children: [
            "On the server, import a CSV, TSV or JSON file",
            !admin.databaseFile && ", with your database\u2019s URL filled in",
            ":"
          ] }),
          /* @__PURE__ */ jsx13(Command, { words: "feedback import reports.csv", ...admin })
        ] }) : /* @__PURE__ */ jsx13("p", { children: "An admin can import a CSV, TSV or JSON file on the server." })
      ] }),
      admin && /* @__PURE__ */ jsxs13("li", { children: [
        /* @__PURE__ */ jsx13("h3", { children: "Let an agent work on them" }),
        /* @__PURE__ */ jsxs13("p", { children: [
          /* @__PURE__ */ jsx13("a", { href: paths.tokens, children: "Create a token" }),
          " for your coding agent, and another for the GitHub Action that links its pull requests."
        ] })
      ] })
    ] })
  ] });
}

// src/tracker/web/views/bind-form.tsx
import { jsx as jsx14, jsxs as jsxs14 } from "hono/jsx/jsx-runtime";
var REPOSITORY = {
  name: "repository",
  label: "Repository",
  hint: "OWNER/REPO, or OWNER/* for all of an owner\u2019s. Exclude one to keep it out of OWNER/*.",
  required: true
};
var TRACKER_URL = { name: "trackerUrl", label: "Tracker URL", hint: "Its MCP endpoint." };
var TOKEN2 = { name: "trackerToken", label: "Tracker token", secret: true };
var BINDING_FIELDS = [REPOSITORY, TRACKER_URL, TOKEN2];
function BindForm({ questions = [], keptToken = "", excluded, ...state }) {
  const hint = keptToken ? "The one you gave is kept. Type to replace it." : "Stored encrypted.";
  return /* @__PURE__ */ jsxs14(PostForm, { action: paths.bind, class: "card-foot stack", hidden: { keptToken }, novalidate: true, children: [
    /* @__PURE__ */ jsx14(Fields, { fields: [REPOSITORY], ...state }),
    questions.map(({ label, answer, isAgreed }) => /* @__PURE__ */ jsxs14("label", { class: "option", children: [
      /* @__PURE__ */ jsx14("input", { type: "checkbox", name: "agreed", value: answer, checked: isAgreed }),
      label
    ] })),
    /* @__PURE__ */ jsxs14("details", { open: Boolean(state.values?.trackerUrl || keptToken), children: [
      /* @__PURE__ */ jsx14("summary", { children: "Link in another tracker instead of this app" }),
      /* @__PURE__ */ jsx14("div", { class: "pair", children: /* @__PURE__ */ jsx14(Fields, { fields: [TRACKER_URL, { ...TOKEN2, hint }], ...state }) })
    ] }),
    /* @__PURE__ */ jsxs14("div", { class: "actions", children: [
      !excluded && /* @__PURE__ */ jsx14("button", { class: "primary", children: "Bind repository" }),
      /* @__PURE__ */ jsx14("button", { name: "exclude", value: "1", children: "Exclude repository" }),
      excluded && /* @__PURE__ */ jsx14("a", { href: paths.gitHubApp, children: "Cancel" })
    ] })
  ] });
}
var AskTheOperator = (data) => /* @__PURE__ */ jsxs14("div", { class: "card-foot passage", children: [
  /* @__PURE__ */ jsx14("p", { children: "This server has several apps, so its operator binds and unbinds repositories:" }),
  /* @__PURE__ */ jsx14(Command, { words: "repo bind OWNER/REPO", ...data })
] });

// src/tracker/web/views/bindings.tsx
import { jsx as jsx15, jsxs as jsxs15 } from "hono/jsx/jsx-runtime";
var INACTIVE = {
  not_installed: "The App is not installed on this owner, so nothing is linked.",
  suspended: "The App is suspended on this owner, so nothing is linked."
};
var Bindings = ({ bindings, children, ...row }) => /* @__PURE__ */ jsxs15("section", { class: "card", children: [
  /* @__PURE__ */ jsx15("h2", { class: "card-title", children: "Repositories" }),
  bindings.length === 0 && /* @__PURE__ */ jsx15("p", { class: "empty", children: "None is bound. The App acts only on bound repositories." }),
  /* @__PURE__ */ jsx15("ul", { class: "rows", children: bindings.map((binding) => /* @__PURE__ */ jsx15(BindingRow, { binding, ...row })) }),
  children
] });
function BindingRow({
  binding,
  status: status2,
  mayBind
}) {
  const { repository, tracker, isExcluded, isSeen, createdAt } = binding;
  const inactive = "inactive" in status2 && !isExcluded && status2.inactive[repository];
  return /* @__PURE__ */ jsxs15("li", { children: [
    /* @__PURE__ */ jsxs15("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx15("span", { class: "row-title", children: repository }),
      isExcluded ? /* @__PURE__ */ jsxs15("p", { class: "meta", children: [
        /* @__PURE__ */ jsx15(Badge, { state: "excluded" }),
        " The App ignores it."
      ] }) : /* @__PURE__ */ jsxs15("p", { class: "meta", children: [
        /* @__PURE__ */ jsxs15("span", { children: [
          "Links in ",
          /* @__PURE__ */ jsx15(Words, { text: tracker })
        ] }),
        /* @__PURE__ */ jsxs15("span", { children: [
          "Bound ",
          /* @__PURE__ */ jsx15(Time, { at: createdAt })
        ] })
      ] }),
      inactive && /* @__PURE__ */ jsx15("p", { class: "problem", children: INACTIVE[inactive] }),
      !isSeen && /* @__PURE__ */ jsx15("p", { class: "hint", children: "The App has not seen this name on GitHub yet. Check its spelling, and install the App there." })
    ] }),
    mayBind && /* @__PURE__ */ jsx15(Unbind, { ...binding })
  ] });
}
function Unbind({ repository, isExcluded, isSeen, fallback }) {
  const label = isExcluded ? "Remove" : "Unbind";
  if (fallback) {
    const href = withQuery(paths.unbind, { repository });
    return /* @__PURE__ */ jsxs15("a", { class: "button", href, "aria-label": `${label} ${repository}`, children: [
      label,
      "\u2026"
    ] });
  }
  const warning = repository.endsWith("/*") ? "Only repositories with a binding of their own go on linking. Existing links stay." : isSeen ? "Its pull requests will not be linked. Existing links stay." : "The App has not seen this name, so it has linked nothing there.";
  return /* @__PURE__ */ jsx15(Confirm, { label, warning, action: paths.unbind, hidden: { repository } });
}
var UnbindChoice = ({ repository, isExcluded, fallback }) => /* @__PURE__ */ jsxs15("div", { class: "card padded stack", children: [
  /* @__PURE__ */ jsx15("h1", { children: isExcluded ? `Stop excluding ${repository}?` : `Unbind ${repository}?` }),
  /* @__PURE__ */ jsxs15("p", { children: [
    /* @__PURE__ */ jsxs15("strong", { children: [
      fallback.repository,
      " would take over,"
    ] }),
    " and link this repository\u2019s pull requests in ",
    /* @__PURE__ */ jsx15(Words, { text: fallback.tracker }),
    ". A link cannot be undone."
  ] }),
  !isExcluded && /* @__PURE__ */ jsx15("p", { children: "To stop linking them, exclude the repository. Existing links stay." }),
  /* @__PURE__ */ jsxs15("div", { class: "actions", children: [
    !isExcluded && /* @__PURE__ */ jsx15(
      PostForm,
      {
        action: paths.bind,
        hidden: { repository, exclude: "1", agreed: `replace ${repository}` },
        children: /* @__PURE__ */ jsx15("button", { class: "primary", children: "Exclude it" })
      }
    ),
    /* @__PURE__ */ jsx15(PostForm, { action: paths.unbind, hidden: { repository, fallback: fallback.repository }, children: /* @__PURE__ */ jsx15("button", { class: "danger", children: "Let it take over" }) }),
    /* @__PURE__ */ jsx15("a", { href: paths.gitHubApp, children: "Cancel" })
  ] })
] });

// src/tracker/web/pages/sign-in-github.tsx
import { createHash } from "node:crypto";
import { jsx as jsx16, jsxs as jsxs16 } from "hono/jsx/jsx-runtime";
var howToOfferGitHubSignIn = (publicUrl) => `To let people sign in with GitHub, add the callback URL ${new URL(paths.gitHubCallback, publicUrl).href} in the App's settings, generate a client secret there, and start the server with GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET.`;
function addGitHubSignIn(site, finish) {
  const { pages, db, publicUrl, githubPeople, needs: needs2, show } = site;
  const started = cookie(publicUrl, "github", 600);
  const callback = new URL(paths.gitHubCallback, publicUrl).href;
  pages.get(paths.gitHubSignIn, (context) => {
    const [state, verifier] = [randomSecret(), randomSecret()];
    const challenge2 = createHash("sha256").update(verifier).digest("base64url");
    const url = githubPeople.signInUrl({ callback, state, challenge: challenge2 });
    started.set(context, [state, verifier, localPath(context.req.query("next"))].join(" "));
    return context.redirect(url, 303);
  });
  pages.get(paths.gitHubCallback, (context) => {
    const [expected, verifier, next] = started.get(context)?.split(" ") ?? [];
    const { code, state } = context.req.query();
    started.clear(context);
    return finish(context, localPath(next), async () => {
      if (!code || !verifier || state !== expected) {
        const message = "That sign-in was cancelled, is too old, or began elsewhere. Try again.";
        throw new Failure("unauthorized", message);
      }
      const user2 = await githubPeople.identify({ callback, code, verifier });
      const [tokenId] = await admit(db, user2);
      if (tokenId) return startSession(db, tokenId);
      throw new Failure(
        "forbidden",
        `@${user2.login} cannot write to any repository that is bound to an app here. Ask for write permission on one, or for a token.`
      );
    });
  });
  pages.get(paths.apps, needs2(), async (context) => {
    const { visitor } = context.var;
    return show(
      context,
      { title: "Your apps", width: "narrow" },
      /* @__PURE__ */ jsxs16(PostForm, { action: paths.apps, class: "card padded stack", children: [
        /* @__PURE__ */ jsx16("h1", { children: "Your apps" }),
        /* @__PURE__ */ jsx16(AppChoice, { callers: await inEachApp(db, visitor), current: visitor }),
        /* @__PURE__ */ jsx16("p", { class: "hint", children: "If your permissions on GitHub have grown, sign in again." }),
        /* @__PURE__ */ jsx16("button", { class: "primary", children: "Open" })
      ] })
    );
  });
  pages.post(paths.apps, needs2(), async (context) => {
    const { visitor } = context.var;
    const appId = (await readForm(context)).get("app");
    const chosen = (await inEachApp(db, visitor)).find(({ app }) => app.id === appId);
    if (chosen) await moveSession(db, visitor.session, chosen.token.id);
    return context.redirect(chosen ? "/" : paths.apps, 303);
  });
}

// src/tracker/web/pages/admin/github-app-bind.tsx
import { jsx as jsx17 } from "hono/jsx/jsx-runtime";
function questionsOf({ notFound, replaces }, name, answers) {
  const questions = [];
  function ask2(kind2, problem, label) {
    const answer = `${kind2} ${name}`;
    questions.push({ answer, problem, label, isAgreed: answers.includes(answer) });
  }
  if (notFound) ask2("by-name", notFound, `Save the name ${name} anyway`);
  if (replaces) {
    const now2 = replaces.isExcluded ? "is excluded" : `already links in ${replaces.tracker}`;
    ask2("replace", `${replaces.repository} ${now2}.`, "Replace that binding with this one");
  }
  return questions;
}
function addBind({ pages, githubAppAdmin, needs: needs2, done, refuse }, showForm2) {
  pages.post(paths.bind, needs2("admin"), async (context) => {
    const { app, session } = context.var.visitor;
    const form = await readForm(context);
    const values = valuesOf(form, BINDING_FIELDS);
    const given = (name) => form.get(name)?.trim() || void 0;
    const [repository = "", trackerUrl, kept] = ["repository", "trackerUrl", "keptToken"].map(
      given
    );
    const trackerToken = given("trackerToken") ?? (trackerUrl && kept && githubAppAdmin.openToken(kept, session));
    const excluded = form.has("exclude");
    const input = excluded ? { repository, excluded } : { repository, trackerUrl, trackerToken };
    const review = await githubAppAdmin.review(app.id, input);
    const questions = questionsOf(review, repository.toLowerCase(), form.getAll("agreed"));
    const open = questions.filter(({ isAgreed }) => !isAgreed).map(({ problem }) => problem);
    let problems = { ...open.length > 0 && { repository: open.join(" ") }, ...review.problems };
    let failure;
    context.status(400);
    if (Object.keys(problems).length === 0) {
      try {
        const { isSeen } = await githubAppAdmin.bind(app.id, input);
        return done(
          context,
          paths.gitHubApp,
          !isSeen ? "boundByName" : excluded ? "excluded" : "bound"
        );
      } catch (error) {
        const message = refuse(context, error);
        if (hasCode(error, "conflict", "invalid_input")) problems = { repository: message };
        else failure = message;
      }
    }
    const keptToken = trackerToken && githubAppAdmin.sealToken(trackerToken, session);
    const state = { values, questions, keptToken, excluded };
    return showForm2(context, failure ? { ...state, failure } : { ...state, problems });
  });
}
function addUnbind({ pages, githubAppAdmin, needs: needs2, show, done }) {
  async function find(context, name) {
    const bindings = await githubAppAdmin.bindings(context.var.visitor.app.id);
    return bindings.find(({ repository }) => repository === name);
  }
  pages.get(paths.unbind, needs2("admin"), async (context) => {
    const binding = await find(context, context.req.query("repository"));
    if (!binding?.fallback) return context.redirect(paths.gitHubApp, 303);
    return show(
      context,
      { title: binding.repository, section: paths.gitHubApp, width: "medium" },
      /* @__PURE__ */ jsx17(UnbindChoice, { ...binding, fallback: binding.fallback })
    );
  });
  pages.post(paths.unbind, needs2("admin"), async (context) => {
    const form = await readForm(context);
    const binding = await find(context, form.get("repository"));
    if (!binding) return done(context, paths.gitHubApp, "noBinding");
    const { repository, fallback } = binding;
    if (fallback && form.get("fallback") !== fallback.repository) {
      return context.redirect(withQuery(paths.unbind, { repository }), 303);
    }
    await githubAppAdmin.unbind(repository).catch(unlessMissing);
    return done(context, paths.gitHubApp, fallback ? "handedOver" : "unbound");
  });
}

// src/tracker/web/pages/admin/github-app.tsx
import { Fragment as Fragment9, jsx as jsx18, jsxs as jsxs17 } from "hono/jsx/jsx-runtime";
var NotRunning = () => /* @__PURE__ */ jsxs17(Notice, { tone: "warn", children: [
  /* @__PURE__ */ jsxs17("p", { children: [
    /* @__PURE__ */ jsx18("strong", { children: "The GitHub App is not running on this server." }),
    " To register one, restart",
    " ",
    /* @__PURE__ */ jsx18("code", { children: "serve" }),
    " with ",
    /* @__PURE__ */ jsx18("code", { children: "--setup" }),
    " and open the link that it prints.",
    " ",
    /* @__PURE__ */ jsx18("code", { children: "docs/app.md" }),
    " also covers an App that you already have."
  ] }),
  /* @__PURE__ */ jsx18("p", { children: "The GitHub Action links pull requests without it, and needs no binding." })
] });
var RefusedKey = () => /* @__PURE__ */ jsx18(Notice, { tone: "bad", children: /* @__PURE__ */ jsxs17("p", { children: [
  /* @__PURE__ */ jsx18("strong", { children: "GitHub refuses the App\u2019s key, so nothing is linked." }),
  " The key or the App may have been deleted, or this server\u2019s clock may be wrong. Give the server the App\u2019s",
  " ",
  /* @__PURE__ */ jsx18("code", { children: "APP_ID" }),
  ", a current ",
  /* @__PURE__ */ jsx18("code", { children: "PRIVATE_KEY" }),
  " and its ",
  /* @__PURE__ */ jsx18("code", { children: "WEBHOOK_SECRET" }),
  ", and restart it."
] }) });
var STATES = {
  installed: ["is installed.", "Choose its repositories on GitHub"],
  not_installed: ["is not installed, so nothing is linked.", "Install it on GitHub"],
  suspended: ["is suspended, so nothing is linked.", "Unsuspend it on GitHub"]
};
function GitHubAppState({ status: status2 }) {
  if (status2.state === "not_running") return /* @__PURE__ */ jsx18(NotRunning, {});
  if (status2.state === "refused") return /* @__PURE__ */ jsx18(RefusedKey, {});
  if (!("name" in status2)) {
    return /* @__PURE__ */ jsx18(Notice, { tone: "warn", children: /* @__PURE__ */ jsxs17("p", { children: [
      /* @__PURE__ */ jsx18("strong", { children: "The App\u2019s state is not known." }),
      " ",
      status2.cause
    ] }) });
  }
  const [state, link] = STATES[status2.state];
  const words = /* @__PURE__ */ jsxs17("p", { children: [
    /* @__PURE__ */ jsxs17("strong", { children: [
      status2.name,
      " ",
      state
    ] }),
    " ",
    /* @__PURE__ */ jsx18("a", { href: status2.installUrl, rel: "noreferrer", children: link })
  ] });
  return status2.state === "installed" ? words : /* @__PURE__ */ jsx18(Notice, { tone: "bad", children: words });
}
var LAYOUT = { title: "GitHub App", section: paths.gitHubApp };
function addGitHubApp(site) {
  const { pages, databaseFile, githubAppAdmin, needs: needs2, show, done } = site;
  async function showApp(context, state = {}) {
    const { id: appId, name: appName } = context.var.visitor.app;
    const [status2, mayBind, bindings, work, jobs] = await Promise.all([
      githubAppAdmin.status(appId),
      githubAppAdmin.mayBind(),
      githubAppAdmin.bindings(appId),
      githubAppAdmin.recentWork(appId),
      githubAppAdmin.failedJobs(appId)
    ]);
    return show(
      context,
      LAYOUT,
      /* @__PURE__ */ jsxs17(Fragment9, { children: [
        /* @__PURE__ */ jsx18("h1", { children: "GitHub App" }),
        /* @__PURE__ */ jsx18(FormFailure, { ...state }),
        /* @__PURE__ */ jsx18(GitHubAppState, { status: status2 }),
        githubAppAdmin.running && !site.githubPeople.isOffered && /* @__PURE__ */ jsx18("p", { class: "hint", children: howToOfferGitHubSignIn(site.publicUrl) }),
        /* @__PURE__ */ jsx18(FailedJobs, { jobs }),
        /* @__PURE__ */ jsx18(Bindings, { bindings, status: status2, mayBind, children: mayBind ? /* @__PURE__ */ jsx18(BindForm, { ...state }) : /* @__PURE__ */ jsx18(AskTheOperator, { databaseFile, appName }) }),
        /* @__PURE__ */ jsx18(RecentWork, { work })
      ] })
    );
  }
  pages.get(paths.gitHubApp, needs2("admin"), (context) => showApp(context));
  addBind(site, showApp);
  addUnbind(site);
  pages.post(paths.retryJob, needs2("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    try {
      await githubAppAdmin.retryJob(context.var.visitor.app.id, id);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      return done(context, paths.gitHubApp, "notFailed");
    }
    return done(context, paths.gitHubApp, "retried");
  });
  pages.post(paths.retryAllJobs, needs2("admin"), async (context) => {
    const count = await githubAppAdmin.retryAllJobs(context.var.visitor.app.id);
    return done(context, paths.gitHubApp, count > 0 ? "retriedAll" : "notFailed");
  });
}

// src/tracker/web/pages/admin/tokens.tsx
import { LRUCache } from "lru-cache";

// src/tracker/web/views/new-token.tsx
import { randomUUID as randomUUID3 } from "node:crypto";
import { Fragment as Fragment10, jsx as jsx19, jsxs as jsxs18 } from "hono/jsx/jsx-runtime";
function stepsFor({ secret, preset, publicUrl }) {
  const at = (path) => new URL(path, publicUrl).href;
  const exported = `export ${TOKEN_VARIABLE}=${secret}`;
  if (preset === "agent") {
    return [
      ["Set it where your agent starts:", exported],
      ["Have its client send it as a bearer token to:", at(paths.mcp)]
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
var ToCopy = ({ text: text2 }) => /* @__PURE__ */ jsxs18("div", { class: "actions", children: [
  /* @__PURE__ */ jsx19(Copyable, { children: text2 }),
  /* @__PURE__ */ jsx19(CopyButton, {})
] });
var NewToken = (props) => /* @__PURE__ */ jsxs18(Notice, { tone: "good", children: [
  /* @__PURE__ */ jsxs18("p", { children: [
    /* @__PURE__ */ jsx19("strong", { children: "Copy the token now." }),
    " Only its hash is stored.",
    props.isRepeat && " It is the one that you made a moment ago, and no second one is made."
  ] }),
  /* @__PURE__ */ jsx19(ToCopy, { text: props.secret }),
  stepsFor(props).map(([words, line]) => /* @__PURE__ */ jsxs18(Fragment10, { children: [
    /* @__PURE__ */ jsx19("p", { children: words }),
    /* @__PURE__ */ jsx19(ToCopy, { text: line })
  ] })),
  props.preset === "action" && isLoopback(props.publicUrl.hostname) && /* @__PURE__ */ jsxs18("p", { class: "problem", children: [
    "GitHub\u2019s runners cannot reach this address, which works only on the server itself. Put the server behind HTTPS, start it with ",
    /* @__PURE__ */ jsx19("code", { children: "--public-url" }),
    ", and give the workflow that address."
  ] })
] });
var MadeEarlier = () => /* @__PURE__ */ jsx19(Notice, { tone: "warn", children: /* @__PURE__ */ jsx19("p", { children: "That form has made its token already, and no second one is made. If you have lost the token, revoke it and create another." }) });
var LastingWayIn = ({ name }) => /* @__PURE__ */ jsxs18(Notice, { tone: "warn", children: [
  /* @__PURE__ */ jsxs18("p", { children: [
    /* @__PURE__ */ jsx19("strong", { children: "You have no way to sign in again." }),
    " The sign-in link worked once, and this app has no other admin token."
  ] }),
  /* @__PURE__ */ jsx19(PostForm, { action: paths.tokens, hidden: { name, preset: "admin", nonce: randomUUID3() }, children: /* @__PURE__ */ jsx19("button", { class: "primary", children: "Create an admin token" }) })
] });

// src/tracker/web/pages/admin/tokens.tsx
import { Fragment as Fragment11, jsx as jsx20, jsxs as jsxs19 } from "hono/jsx/jsx-runtime";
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
var TokenRows = ({ tokens, ownId }) => /* @__PURE__ */ jsx20("ul", { class: "card rows", children: tokens.map((token) => /* @__PURE__ */ jsx20(TokenRow, { token, own: token.id === ownId })) });
var WARNINGS = {
  token: "Whatever uses it stops working at once.",
  grant: "The client loses its access at once.",
  person: "Their sessions and clients end at once. GitHub decides whether they can sign in again."
};
function TokenRow({ token, own }) {
  const state = tokenState(token);
  const warning = own ? "This signs you out." : WARNINGS[token.kind];
  return /* @__PURE__ */ jsxs19("li", { children: [
    /* @__PURE__ */ jsxs19("div", { class: "row-main", children: [
      /* @__PURE__ */ jsxs19("span", { class: "row-title", children: [
        /* @__PURE__ */ jsx20(Words, { text: token.name }),
        " ",
        /* @__PURE__ */ jsx20(Badge, { state })
      ] }),
      /* @__PURE__ */ jsxs19("p", { class: "meta", children: [
        own && /* @__PURE__ */ jsx20("strong", { children: "You are signed in with this" }),
        /* @__PURE__ */ jsx20("span", { children: token.scopes.join(", ") }),
        /* @__PURE__ */ jsxs19("span", { children: [
          "Created ",
          /* @__PURE__ */ jsx20(Time, { at: token.createdAt })
        ] }),
        token.kind === "grant" && /* @__PURE__ */ jsx20("span", { children: "Connected client" }),
        token.kind === "person" && /* @__PURE__ */ jsx20("span", { children: "Signs in with GitHub" }),
        token.prefix && /* @__PURE__ */ jsxs19("code", { children: [
          token.prefix,
          "\u2026"
        ] }),
        token.lastUsedAt ? /* @__PURE__ */ jsxs19("span", { children: [
          "Last used ",
          /* @__PURE__ */ jsx20(Time, { at: token.lastUsedAt })
        ] }) : /* @__PURE__ */ jsx20("span", { children: token.prefix || token.kind !== "token" ? "Never used" : "No use recorded" }),
        state === "active" && token.expiresAt && /* @__PURE__ */ jsxs19("span", { children: [
          "Expires ",
          /* @__PURE__ */ jsx20(Time, { at: token.expiresAt })
        ] })
      ] })
    ] }),
    state === "active" && /* @__PURE__ */ jsx20(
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
function addTokens({ pages, db, publicUrl, needs: needs2, show, done, refuse }) {
  const createOnce = tokenMaker(db);
  async function showTokens(context, outcome, draft) {
    const { visitor } = context.var;
    return show(
      context,
      { title: "Tokens", section: paths.tokens },
      /* @__PURE__ */ jsxs19(Fragment11, { children: [
        /* @__PURE__ */ jsx20("h1", { children: "Tokens" }),
        outcome,
        await lacksLastingWayIn(db, visitor.session, visitor) && /* @__PURE__ */ jsx20(LastingWayIn, { name: visitor.token.name }),
        /* @__PURE__ */ jsxs19("p", { class: "hint", children: [
          "A person\u2019s agent needs no token: give its client the address",
          " ",
          /* @__PURE__ */ jsx20("code", { children: new URL(paths.mcp, publicUrl).href }),
          ", and approve it."
        ] }),
        /* @__PURE__ */ jsx20(TokenRows, { tokens: await listTokens(db, visitor.app.id), ownId: visitor.token.id }),
        /* @__PURE__ */ jsx20(TokenForm, { draft })
      ] })
    );
  }
  pages.get(paths.tokens, needs2("admin"), (context) => showTokens(context));
  pages.post(paths.tokens, needs2("admin"), async (context) => {
    const form = await readForm(context);
    const text2 = (name2) => form.get(name2) ?? "";
    const [name, preset, days] = [text2("name"), text2("preset"), text2("expiresInDays")];
    const draft = { name, preset, days, scopes: form.getAll("scope") };
    const scopes = withPreset(preset, draft.scopes);
    let problems = findProblems(tokenInput, [NAME_FIELD], { name });
    if (scopes.length === 0) {
      problems = { ...problems, preset: "Choose a use, or tick at least one scope." };
    }
    const own = await toolScopes(db, context.var.visitor);
    const withheld = scopes.find((one) => OPERATOR_SCOPES.includes(one) && !own.includes(one));
    if (withheld) {
      const preset2 = `This server has several apps, so only its operator can give ${withheld}, with "token create".`;
      problems = { ...problems, preset: preset2 };
    }
    if (problems) {
      context.status(400);
      return showTokens(context, /* @__PURE__ */ jsx20(FormFailure, { problems }), { ...draft, problems });
    }
    let made;
    try {
      const input = { name, scopes, expiresInDays: days ? numeric(days) : void 0 };
      made = await createOnce(context.var.visitor, nonceOf(form), input);
    } catch (error) {
      return showTokens(context, /* @__PURE__ */ jsx20(FormFailure, { failure: refuse(context, error) }), draft);
    }
    return showTokens(
      context,
      made ? /* @__PURE__ */ jsx20(NewToken, { ...made, preset, publicUrl }) : /* @__PURE__ */ jsx20(MadeEarlier, {})
    );
  });
  pages.post(paths.revokeToken, needs2("admin"), async (context) => {
    const id = (await readForm(context)).get("id") ?? "";
    await revokeToken(db, context.var.visitor.app.id, id);
    return done(context, paths.tokens, "revoked");
  });
}

// src/tracker/store/webhook-deliveries.ts
var MOST_LISTED2 = 50;
var withWebhook = (db) => db.selectFrom("webhookDeliveries").innerJoin("webhooks", "webhooks.id", "webhookId");
var parseEvent = (text2) => JSON.parse(text2);
function addDeliveries(db, webhook, position, events) {
  return db.transaction().execute(async (tx) => {
    const moved = await tx.updateTable("webhooks").set({ position }).where("id", "=", webhook.id).where("position", "=", webhook.position).returning("id").executeTakeFirst();
    if (!moved || events.length === 0) return;
    const rows = events.map((event) => ({
      // A restore can make an event again, and must give it the same ID. It can also give the
      // position to a new event, which the time tells apart.
      id: derivedId(webhook.id, event.data.sequence, event.timestamp),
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
  const found = await withWebhook(db).selectAll("webhooks").select("event").where("webhookDeliveries.id", "=", id).where("state", "!=", "delivered").where("disabledReason", "is", null).executeTakeFirst();
  return found && { webhook: found, event: parseEvent(found.event) };
}
async function recordAttempt(db, id, state, error) {
  await db.updateTable("webhookDeliveries").set((eb) => ({ state, error, attempts: eb("attempts", "+", 1), queued: 1, updatedAt: now() })).where("id", "=", id).where("state", "!=", "delivered").execute();
}
async function retryDelivery(db, appId, id) {
  const enabled = db.selectFrom("webhooks").select("id").where("appId", "=", appId).where("disabledReason", "is", null);
  const { numUpdatedRows } = await db.updateTable("webhookDeliveries").set({ state: "pending", error: null, queued: 0 }).where("id", "=", id).where("error", "is not", null).where("webhookId", "in", enabled).executeTakeFirst();
  return numUpdatedRows > 0;
}
async function recentDeliveries(db, appId, states) {
  const rows = await withWebhook(db).select(["webhookDeliveries.id", "webhookId", "name", "format", "event"]).select(["state", "attempts", "error", "updatedAt", "disabledReason"]).where("appId", "=", appId).where("state", "in", states).orderBy("seq", "desc").limit(MOST_LISTED2).execute();
  return rows.map((row) => ({ ...row, event: parseEvent(row.event) }));
}

// src/tracker/web/views/webhook-form.tsx
import { randomUUID as randomUUID4 } from "node:crypto";
import { jsx as jsx21, jsxs as jsxs20 } from "hono/jsx/jsx-runtime";
var FIELDS2 = [
  { name: "url", label: "URL", hint: "Stored encrypted, and not shown again.", required: true },
  { name: "name", label: "Name", hint: "What to call it in this list." }
];
var TOKEN_FIELD = {
  name: "token",
  label: "GitHub token",
  hint: "Only for a GitHub workflow. It needs Contents: write.",
  secret: true
};
var RECEIVERS = {
  standard: "Your own service",
  slack: "Slack",
  "github-dispatch": "A GitHub workflow"
};
var WebhookForm = ({ refused, data }) => /* @__PURE__ */ jsxs20("details", { class: "card-foot", open: Boolean(refused), children: [
  /* @__PURE__ */ jsx21("summary", { children: "Add a webhook\u2026" }),
  /* @__PURE__ */ jsxs20(PostForm, { action: paths.webhooks, class: "stack", hidden: { nonce: randomUUID4() }, novalidate: true, children: [
    /* @__PURE__ */ jsx21(IgnoreEnter, {}),
    /* @__PURE__ */ jsxs20("div", { class: "pair", children: [
      /* @__PURE__ */ jsx21(Fields, { fields: FIELDS2, values: Object.fromEntries(refused ?? []) }),
      /* @__PURE__ */ jsxs20("div", { class: "field", children: [
        /* @__PURE__ */ jsx21("label", { for: "format", children: "Receiver" }),
        /* @__PURE__ */ jsx21("select", { id: "format", name: "format", children: Object.entries(RECEIVERS).map(([format, label]) => /* @__PURE__ */ jsx21("option", { value: format, selected: format === refused?.get("format"), children: label })) })
      ] }),
      /* @__PURE__ */ jsx21(Fields, { fields: [TOKEN_FIELD] })
    ] }),
    /* @__PURE__ */ jsxs20("fieldset", { children: [
      /* @__PURE__ */ jsx21("legend", { children: "Events" }),
      /* @__PURE__ */ jsx21("div", { class: "pair tight", children: EVENT_TYPES.map((event) => /* @__PURE__ */ jsxs20("label", { class: "option", children: [
        /* @__PURE__ */ jsx21(
          "input",
          {
            type: "checkbox",
            name: "event",
            value: event,
            checked: refused?.has("event", event)
          }
        ),
        event
      ] })) })
    ] }),
    /* @__PURE__ */ jsx21("div", { class: "actions", children: /* @__PURE__ */ jsx21("button", { class: "primary", children: "Add webhook" }) }),
    /* @__PURE__ */ jsxs20("div", { class: "passage", children: [
      /* @__PURE__ */ jsx21("p", { class: "hint", children: "A receiver on a private network is added on the server:" }),
      /* @__PURE__ */ jsx21(Command, { words: "webhook add URL --event feedback.created --allow-private", ...data })
    ] })
  ] })
] });
var NewSecret = ({ secret }) => /* @__PURE__ */ jsxs20(Notice, { tone: "good", children: [
  /* @__PURE__ */ jsxs20("p", { children: [
    /* @__PURE__ */ jsx21("strong", { children: "The webhook is added. Copy its signing secret now." }),
    " It is not shown again."
  ] }),
  /* @__PURE__ */ jsx21(Copyable, { children: secret }),
  /* @__PURE__ */ jsx21(CopyButton, {})
] });

// src/tracker/web/views/webhooks.tsx
import { jsx as jsx22, jsxs as jsxs21 } from "hono/jsx/jsx-runtime";
var nameOf = ({ name, format }, id) => name || `${format} ${id.slice(0, 8)}`;
var Webhooks = ({
  webhooks,
  children
}) => /* @__PURE__ */ jsxs21("section", { class: "card", children: [
  /* @__PURE__ */ jsx22("h2", { class: "card-title", children: "Where events go" }),
  webhooks.length === 0 && /* @__PURE__ */ jsx22("p", { class: "empty", children: "Nowhere yet. A webhook tells Slack, a GitHub workflow or your own service of new reports and fixes." }),
  /* @__PURE__ */ jsx22("ul", { class: "rows", children: webhooks.map((webhook) => /* @__PURE__ */ jsx22(Webhook, { ...webhook })) }),
  children
] });
function Webhook(webhook) {
  const { id, events, format, pending, failed, disabledReason } = webhook;
  const name = nameOf(webhook, id);
  return /* @__PURE__ */ jsxs21("li", { children: [
    /* @__PURE__ */ jsxs21("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx22("span", { class: "row-title", children: /* @__PURE__ */ jsx22(Words, { text: name }) }),
      /* @__PURE__ */ jsx22("p", { children: events.join(", ") }),
      /* @__PURE__ */ jsxs21("p", { class: "meta", children: [
        /* @__PURE__ */ jsx22("span", { children: format }),
        /* @__PURE__ */ jsx22("code", { children: id })
      ] }),
      disabledReason && /* @__PURE__ */ jsxs21("p", { class: "problem", children: [
        disabledReason,
        " Nothing is sent until you enable it, and then the pending events are."
      ] }),
      /* @__PURE__ */ jsxs21("div", { class: "actions top row-actions", children: [
        disabledReason && /* @__PURE__ */ jsx22(PostForm, { action: paths.enableWebhook, hidden: { id }, children: /* @__PURE__ */ jsx22("button", { class: "primary", "aria-label": `Enable ${name}`, children: "Enable" }) }),
        /* @__PURE__ */ jsx22(PostForm, { action: paths.testWebhook, hidden: { id }, children: /* @__PURE__ */ jsx22("button", { "aria-label": `Test ${name}`, children: "Test" }) }),
        /* @__PURE__ */ jsx22(
          Confirm,
          {
            label: "Remove",
            warning: "Its unsent events are dropped.",
            action: paths.removeWebhook,
            hidden: { id }
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ jsxs21("div", { class: "row-side", children: [
      disabledReason && /* @__PURE__ */ jsx22(Badge, { state: "failed", label: "Disabled" }),
      pending > 0 && /* @__PURE__ */ jsx22(Badge, { state: "retrying", label: `${pending} pending` }),
      failed > 0 && /* @__PURE__ */ jsx22(Badge, { state: "failed", label: `${failed} failed` })
    ] })
  ] });
}
function Delivery({ delivery }) {
  const { id, event, state, attempts, error, updatedAt } = delivery;
  const { title = counted(event.data.count ?? 0, "report") } = event.data;
  const canRetry = error && !delivery.disabledReason;
  const shown = state === "pending" && canRetry ? "retrying" : state;
  return /* @__PURE__ */ jsxs21("li", { children: [
    /* @__PURE__ */ jsxs21("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx22("a", { class: "row-title", href: pathOfEvent(event), children: /* @__PURE__ */ jsx22(Words, { text: title }) }),
      error && /* @__PURE__ */ jsx22("p", { children: error }),
      /* @__PURE__ */ jsxs21("p", { class: "meta", children: [
        /* @__PURE__ */ jsx22("span", { children: event.type }),
        /* @__PURE__ */ jsxs21("span", { children: [
          "To ",
          /* @__PURE__ */ jsx22(Words, { text: nameOf(delivery, delivery.webhookId) })
        ] }),
        /* @__PURE__ */ jsx22("span", { children: counted(attempts, "attempt") }),
        /* @__PURE__ */ jsx22(Time, { at: updatedAt })
      ] })
    ] }),
    /* @__PURE__ */ jsxs21("div", { class: "row-side", children: [
      /* @__PURE__ */ jsx22(Badge, { state: shown === "delivered" ? "passed" : shown, label: labelOf(shown) }),
      canRetry && /* @__PURE__ */ jsx22(PostForm, { action: paths.retryDelivery, hidden: { id }, children: /* @__PURE__ */ jsx22("button", { "aria-label": `Retry ${event.type}: ${title}`, children: "Retry" }) })
    ] })
  ] });
}
var Deliveries = (props) => /* @__PURE__ */ jsxs21("section", { class: "card", children: [
  /* @__PURE__ */ jsx22("h2", { class: "card-title", children: props.heading }),
  props.deliveries.length === 0 && /* @__PURE__ */ jsx22("p", { class: "empty", children: "None." }),
  /* @__PURE__ */ jsx22("ul", { class: "rows", children: props.deliveries.map((delivery) => /* @__PURE__ */ jsx22(Delivery, { delivery })) })
] });

// src/tracker/web/pages/admin/webhooks.tsx
import { Fragment as Fragment12, jsx as jsx23, jsxs as jsxs22 } from "hono/jsx/jsx-runtime";
function addWebhooks(site) {
  const { pages, db, sealer: sealer2, webhookJobs, githubApiUrl, needs: needs2, done, refuse } = site;
  const postedId = async (context) => (await readForm(context)).get("id") ?? "";
  pages.get(paths.webhooks, needs2("admin"), (context) => showWebhooks(site, context));
  pages.post(paths.webhooks, needs2("admin"), async (context) => {
    const { app, session } = context.var.visitor;
    const form = await readForm(context);
    const [name, url = "", format, token] = ["name", "url", "format", "token"].map(
      (field) => form.get(field)?.trim()
    );
    const input = { name, url, format, event: form.getAll("event") };
    try {
      if (input.event.length === 0) throw new InputError("Tick at least one event.");
      if (isLoopback(URL.parse(url)?.hostname ?? "") && await isShared(db)) {
        throw new InputError(
          "This server has several apps, so only its operator can add a webhook on loopback."
        );
      }
      const id = derivedId(session, nonceOf(form), input, token);
      const github = { "github-api-url": githubApiUrl, "github-token": token };
      const { secret } = await addWebhook({ db, app, sealer: sealer2 }, input, github, id);
      return secret ? await showWebhooks(site, context, { secret }) : done(context, paths.webhooks, "webhookAdded");
    } catch (error) {
      return showWebhooks(site, context, { failure: refuse(context, error), refused: form });
    }
  });
  pages.post(paths.testWebhook, needs2("admin"), async (context) => {
    try {
      await testWebhook({ db, app: context.var.visitor.app, sealer: sealer2 }, await postedId(context));
      return done(context, paths.webhooks, "webhookWorks");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return showWebhooks(site, context, { failure: `The test failed. ${error.message}` });
    }
  });
  pages.post(paths.enableWebhook, needs2("admin"), async (context) => {
    await enableWebhook(db, context.var.visitor.app.id, await postedId(context));
    return done(context, paths.webhooks, "webhookEnabled");
  });
  pages.post(paths.removeWebhook, needs2("admin"), async (context) => {
    await removeWebhook(webhookJobs, context.var.visitor.app.id, await postedId(context)).catch(
      unlessMissing
    );
    return done(context, paths.webhooks, "webhookRemoved");
  });
  pages.post(paths.retryDelivery, needs2("admin"), async (context) => {
    const isDue = await retryDelivery(db, context.var.visitor.app.id, await postedId(context));
    return done(context, paths.webhooks, isDue ? "redelivering" : "notRedelivering");
  });
}
async function showWebhooks({ db, databaseFile, show }, context, { failure, refused, secret } = {}) {
  const { id: appId, name: appName } = context.var.visitor.app;
  const [webhooks, failed, others] = await Promise.all([
    listWebhooks(db, appId),
    recentDeliveries(db, appId, ["failed"]),
    recentDeliveries(db, appId, ["pending", "delivered"])
  ]);
  return show(
    context,
    { title: "Webhooks", section: paths.webhooks },
    /* @__PURE__ */ jsxs22(Fragment12, { children: [
      /* @__PURE__ */ jsx23("h1", { children: "Webhooks" }),
      /* @__PURE__ */ jsx23(FormFailure, { failure }),
      secret && /* @__PURE__ */ jsx23(NewSecret, { secret }),
      /* @__PURE__ */ jsx23(Webhooks, { webhooks, children: /* @__PURE__ */ jsx23(WebhookForm, { refused, data: { databaseFile, appName } }) }),
      failed.length > 0 && /* @__PURE__ */ jsx23(Deliveries, { heading: "Failed deliveries", deliveries: failed }),
      webhooks.length > 0 && /* @__PURE__ */ jsx23(Deliveries, { heading: "Recent deliveries", deliveries: others })
    ] })
  );
}

// src/tracker/web/pages/assets.ts
import { readFileSync } from "node:fs";
import { etag } from "hono/etag";

// src/tracker/web/styles/base.ts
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

// src/tracker/web/styles/controls.ts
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
.search { flex: 0 1 38rem; flex-wrap: wrap; min-width: 0; }
.search .problem { flex-basis: 100%; }
.search input { flex: 1; width: 0; }
.search [name="version"] { flex: 0 0 7rem; }

summary { cursor: pointer; }
details[open] > summary { margin-bottom: 0.5rem; }
.confirm form { display: grid; justify-items: start; gap: 0.4rem; }
.rows .confirm { max-width: 45%; text-align: end; }
.rows .confirm form { justify-items: end; }
.row-actions { gap: 0.5rem; margin-top: 0.5rem; }
.row-actions .confirm { max-width: none; text-align: start; }
.row-actions .confirm form { justify-items: start; }

@media (max-width: 46rem) {
  /* Phones zoom in on a field with smaller type. */
  select, textarea, input:not([type="checkbox"], [type="radio"]) { font-size: 1rem; }
  button, .button { min-height: 44px; }
  .search { flex-grow: 1; }
  .search input { flex-basis: 100%; }
  .search select, .search [name="version"] { flex: 1; min-width: 0; }
}
`;

// src/tracker/web/styles/layout.ts
var LAYOUT2 = `
.masthead {
  display: flex; flex-wrap: wrap; align-items: center; column-gap: 1.75rem;
  padding-inline: max(1rem, 50% - 31rem);
  border-bottom: 1px solid var(--line); background: var(--card);
}
.brand { display: flex; align-items: center; gap: 0.55rem; color: inherit; }
a.brand { min-height: 44px; font-weight: 650; text-decoration: none; }
h1.brand { font-size: 1.25rem; }
.skip { position: absolute; top: -4rem; padding: 0.5rem 1rem; background: var(--card); }
.skip:focus { top: 0.5rem; }
.account {
  display: flex; flex: 1; align-items: center; justify-content: end; gap: 0.25rem; min-width: 0;
  color: var(--muted); font-size: 0.8125rem;
}
.account span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.masthead nav, .tabs { display: flex; flex-wrap: wrap; column-gap: 1.25rem; }
.masthead nav a, .tabs a {
  margin-bottom: -1px; border-bottom: 2px solid transparent;
  display: flex; align-items: center; justify-content: center; gap: 0.15rem; min-width: 44px; min-height: 45px;
  color: var(--muted); font-weight: 500; text-decoration: none;
}
.masthead nav { order: 1; width: 100%; }
.masthead nav a:hover, .tabs a:hover { color: var(--text); }
.masthead nav [aria-current], .tabs [aria-current] {
  border-color: var(--accent); color: var(--text);
}
.tabs { padding-inline: 1rem; border-bottom: 1px solid var(--line); }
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

@media (max-width: 46rem) {
  main { padding: 1.25rem 0.75rem 2rem; }
  h1 { font-size: 1.3rem; }
  .split, .pair { grid-template-columns: minmax(0, 1fr); }
  .split > aside { grid-row: auto; }
  .padded { padding: 1rem; }
  .masthead { column-gap: 0.5rem; padding-inline: 0.75rem; }
  .masthead nav { justify-content: space-between; }
  .masthead nav, .tabs { column-gap: 0.6rem; font-size: 0.8125rem; }
  .tabs { justify-content: space-between; padding-inline: 0.75rem; }
  .tabs a { flex-direction: column; gap: 0; }
}
`;

// src/tracker/web/styles/records.ts
var RECORDS = `
.rows { padding: 0; list-style: none; }
.rows > li { display: flex; align-items: center; gap: 0.25rem 1rem; padding: 0.65rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li:has(:checked) { background: var(--blue-bg); }
.rows > li:target { box-shadow: inset 3px 0 var(--accent); }
.to-actions { display: none; position: absolute; z-index: 1; margin-left: 2rem; padding: 0.5rem 1rem; background: var(--card); }
li:has(:checked) > .to-actions { display: block; }
.to-actions:not(:focus) { clip-path: inset(50%); }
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
.fixes h3 { color: var(--muted); font-size: 0.8125rem; }
.fixes ul { display: grid; gap: 0.35rem; padding-left: 1.25rem; }
.notes .copyable { margin-bottom: 0.5rem; white-space: pre-wrap; }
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
  .selection-bar > button { flex: 1 1 40%; padding-inline: 0.4rem; font-size: 0.875rem; }
  .selection-bar .selected { flex: 1 1 20%; }
  .selection-bar select { width: 7rem; }
}
`;

// src/tracker/web/styles/tester.ts
var TESTER = `
.languages { display: flex; justify-content: end; gap: 0.25rem; margin-block: -0.75rem -0.5rem; }
.languages a { padding: 0.5rem; font-size: 0.875rem; }
.languages [aria-current] { color: var(--text); font-weight: 600; text-decoration: none; }

.progress-name { font-size: 1.25rem; }
.progress { display: flex; gap: 0.35rem; padding: 0; list-style: none; font-size: 0.8125rem; }
.progress li { flex: 1; padding-top: 0.35rem; border-top: 5px solid var(--green); }
.progress [aria-current] { font-weight: 650; }
.progress [aria-current] ~ li { border-color: var(--line); color: var(--muted); }
.question { padding-left: 0.8rem; border-left: 4px solid var(--accent); }
.actions .copyable { flex-basis: 100%; }

.kept, .chosen { display: grid; gap: 0.35rem; margin-top: 0.4rem; padding: 0; }
.chosen:empty { display: none; }
.chosen li { cursor: auto; }
:is(.kept, .chosen) img { flex: none; width: 3.5rem; height: 3.5rem; object-fit: contain; }
:is(.kept, .chosen) bdi { flex: 1; min-width: 0; overflow-wrap: anywhere; }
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

// src/tracker/web/pages/assets.ts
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

// src/tracker/web/pages/render.tsx
import { html } from "hono/html";
import { jsx as jsx24 } from "hono/jsx/jsx-runtime";
var HEADERS = {
  "content-security-policy": "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'; base-uri 'none'",
  // Paths can be secrets. `no-referrer` would hide them too, but makes a form's Origin `null`.
  "referrer-policy": "strict-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex, nofollow"
};
function render(context, layout, content) {
  const visitor = context.get("visitor");
  const page = /* @__PURE__ */ jsx24(VisitorContext.Provider, { value: visitor, children: /* @__PURE__ */ jsx24(LanguageContext.Provider, { value: layout.language ?? "en", children: /* @__PURE__ */ jsx24(Layout, { ...layout, children: content }) }) });
  const caching = visitor ? "no-store" : "private, no-cache";
  for (const [name, value] of Object.entries({ ...HEADERS, "cache-control": caching })) {
    context.header(name, value);
  }
  if (!layout.connecting) {
    context.header(
      "content-security-policy",
      `${HEADERS["content-security-policy"]}; form-action 'self'`
    );
    context.header("cross-origin-opener-policy", "same-origin");
  }
  return context.html(html`<!doctype html>${page}`);
}

// src/tracker/web/pages/error.tsx
import { jsx as jsx25, jsxs as jsxs23 } from "hono/jsx/jsx-runtime";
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
var idsIn = (text2) => [
  ...new Set(text2.toLowerCase().match(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g))
];
var linkedReports = (fields) => [
  ...new Set(fields.getAll("report").map(linkedId))
];
function errorPage(context, failure) {
  const title = HEADINGS[failure.code] ?? "That did not work";
  return render(
    context,
    { title, width: "narrow" },
    /* @__PURE__ */ jsxs23("div", { class: "card padded stack", children: [
      /* @__PURE__ */ jsx25("h1", { children: title }),
      /* @__PURE__ */ jsx25("p", { children: explain(failure) }),
      context.req.method === "POST" && /* @__PURE__ */ jsxs23("p", { class: "muted", children: [
        "Your browser\u2019s Back button returns to the form",
        failure instanceof TooLarge && ", where you can shorten the text",
        "."
      ] }),
      /* @__PURE__ */ jsx25("a", { href: "/", children: "Go to the home page" })
    ] })
  );
}

// src/tracker/web/pages/attachments.ts
var sendAttachment = (context, { data, logName }) => context.body(new Uint8Array(data), 200, {
  "content-type": logName ? "text/plain; charset=utf-8" : SCREENSHOT_TYPE,
  "content-security-policy": "frame-ancestors 'none'; script-src 'none'",
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex"
});
function addScreenshots({ pages, db, needs: needs2, done }) {
  const route = paths.screenshot(":issueId", ":screenshotId");
  pages.get(route, needs2("feedback:read"), async (context) => {
    const screenshotId = linkedId(context.req.param("screenshotId"));
    const reading = { db, appId: context.var.visitor.app.id };
    return sendAttachment(context, await findAttachment(reading, screenshotId));
  });
  pages.post(route, needs2("feedback:write"), async (context) => {
    const issueId = linkedId(context.req.param("issueId"));
    const screenshotId = linkedId(context.req.param("screenshotId"));
    await callerTracker(db, context.var.visitor).deleteScreenshot({ screenshotId });
    return done(context, paths.report(issueId), "screenshotDeleted");
  });
}

// src/tracker/store/reports/attention.ts
var STALE_DAYS = 7;
var READ_AT_ONCE = 50;
async function firstKept(query2, most, keep) {
  const found = /* @__PURE__ */ new Map();
  for (let offset = 0; found.size < most; offset += READ_AT_ONCE) {
    const rows = await query2.limit(READ_AT_ONCE).offset(offset).execute();
    for (const row of await keep(rows)) found.set(row.id, found.get(row.id) ?? row);
    if (rows.length < READ_AT_ONCE) break;
  }
  return [...found.values()].slice(0, most);
}
function reopenedReports({ db, appId }, most) {
  const entry = db.selectFrom("history as entry").where("entry.appId", "=", appId);
  const since = entry.select("at").where("entry.position", "=", sql`history.position`);
  const reopenings = db.selectFrom("history").crossJoin("feedback").select(["id", "title", since.$asScalar().as("since")]).whereRef("id", "=", "recordId").where("history.appId", "=", appId).where("action", "=", sql.lit("feedback.reopened")).where("status", "=", "open").where((eb) => eb.not(isDuplicate)).orderBy("position", "desc");
  return firstKept(reopenings, most, async (reports) => {
    const attempts = await attemptsOn(db, reports);
    return reports.filter(({ id }) => !attempts.some((one) => one.feedbackId === id && one.live));
  });
}
var unreadReplies = (reading, most) => selectUnread(reading).select("unreadSince as since").orderBy("unreadSince", "desc").limit(most).$narrowType().execute();
var unansweredQuestions = ({ db, appId }, most) => selectUnanswered(db).crossJoin("feedback").select(["id", "title", (eb) => eb.fn.min("askedAt").as("since")]).whereRef("id", "=", "feedbackId").where("appId", "=", appId).where("status", "in", UNRESOLVED_STATUSES).groupBy(["id", "title"]).orderBy("since").limit(most).execute();
var selectWork = ({ db, appId }) => db.selectFrom("changeRequests").select(["changeRequests.id", "changeRequests.title", "pullRequestUrl", "stage as reason"]).where("changeRequests.appId", "=", appId);
function failedWork(reading, most) {
  const failed = selectWork(reading).crossJoin("changeRequestFeedback").crossJoin("feedback").select(["feedbackId", "changeRequests.updatedAt as since"]).whereRef("changeRequestId", "=", "changeRequests.id").whereRef("feedback.id", "=", "feedbackId").where("stage", "in", ["abandoned", "reverted"]).where("status", "in", UNRESOLVED_STATUSES).orderBy("changeRequests.updatedAt", "desc").orderBy("changeRequests.seq");
  return firstKept(failed, most, async (rows) => {
    const attempts = await attemptsOn(
      reading.db,
      rows.map(({ feedbackId }) => ({ id: feedbackId }))
    );
    return rows.filter(({ id, feedbackId }) => {
      const { failure } = settle(attempts.filter((one) => one.feedbackId === feedbackId));
      return failure?.id === id && !failure.live;
    });
  });
}
async function conflictsAndHolds(reading, most) {
  const drafts = await selectWork(reading).clearSelect().select(["id", "title", "draftUrl as pullRequestUrl", "draftAt as since"]).where("draftUrl", ">", "").where("stage", "!=", "withdrawn").$narrowType().execute();
  const runs = (await listRecentWork(reading.db, reading.appId)).flatMap(
    ({ pullRequestUrl: pullRequestUrl2, results, updatedAt }) => results.map(({ id, outcome, reason, stage }) => ({
      id: stage && id,
      title: id,
      reason: outcome === "conflict" ? outcome : reason
    })).filter(
      ({ id, reason }) => ["conflict", "untrusted", ...id ? [] : ["draft"]].includes(reason ?? "")
    ).map((item) => ({ ...item, pullRequestUrl: pullRequestUrl2, since: updatedAt }))
  );
  return [...drafts.map((draft) => ({ ...draft, reason: "draft" })), ...runs].sort((a, b) => b.since.localeCompare(a.since)).slice(0, most);
}
async function unknownFixes({ db, appId }, most) {
  const rows = await db.selectFrom("pullRequests as pull").crossJoin("changeRequests as request").crossJoin("commits").select(["id", "request.title", "pullRequestUrl", "at as since", "repository", "sha"]).where("pull.appId", "=", appId).where("doubtfulCommit", "is not", null).whereRef("request.appId", "=", "pull.appId").whereRef("request.repositoryId", "=", "pull.repositoryId").whereRef("request.number", "=", "pull.number").whereRef("commits.appId", "=", "pull.appId").whereRef("commits.repositoryId", "=", "pull.repositoryId").whereRef("sha", "=", "doubtfulCommit").orderBy("at", "desc").limit(most).execute();
  return rows.map((row) => ({
    ...row,
    commitUrl: `https://github.com/${row.repository}/commit/${row.sha}`
  }));
}
async function staleWork(reading, most) {
  const before = new Date(Date.now() - STALE_DAYS * 864e5).toISOString();
  const inStage = (stage, since) => selectWork(reading).select(`${since} as since`).where("stage", "=", stage).where("createdAt", "<", before).where(since, "<", before).orderBy("createdAt").limit(most);
  const withBuilds = reading.db.selectFrom("builds").select("repositoryId").where("appId", "=", reading.appId);
  const lists = await Promise.all([
    inStage("waiting", "createdAt").execute(),
    inStage("in_review", "updatedAt").execute(),
    inStage("merged", "updatedAt").where((eb) => eb("landed", "=", 0).or("repositoryId", "in", withBuilds)).execute()
  ]);
  return lists.flat().sort((a, b) => a.since.localeCompare(b.since)).slice(0, most);
}

// src/tracker/web/pages/attention.tsx
import { Fragment as Fragment13, jsx as jsx26, jsxs as jsxs24 } from "hono/jsx/jsx-runtime";
var SHOWN = 10;
var MOST_SHOWN = 1e3;
var OF_REPORTS = { scope: "feedback:read", pathOf: paths.report };
var OF_WORK = { scope: "work-items:read", pathOf: paths.changeRequest };
var LISTS = {
  reopened: { heading: "Reopened reports", read: reopenedReports, ...OF_REPORTS },
  unread: { heading: "Unread replies", read: unreadReplies, ...OF_REPORTS },
  unanswered: { heading: "Unanswered questions", read: unansweredQuestions, ...OF_REPORTS },
  failed: { heading: "Abandoned or reverted, with no successor", read: failedWork, ...OF_WORK },
  held: { heading: "Conflicts and holds", read: conflictsAndHolds, ...OF_WORK },
  unknown: { heading: "Fixes whose presence is unknown", read: unknownFixes, ...OF_WORK },
  stale: { heading: "In one stage for over a week", read: staleWork, ...OF_WORK }
};
var NEXT_STEPS = {
  reopened: ["Confirm it, or file a change request"],
  unread: ["Read the reply"],
  unanswered: ["Ask again, or decide without it"],
  abandoned: ["Continue it in another pull request"],
  reverted: ["Continue it in another pull request"],
  conflict: ["Follow the comment on the pull request", true],
  untrusted: ["Have a maintainer approve the link", true],
  draft: ["Finish the draft", true],
  unknown: ["See whether this commit reverts it", true],
  waiting: ["Open a pull request, or withdraw it"],
  in_review: ["Review the pull request", true],
  merged: ["Ship it in a build"]
};
var STATES2 = {
  conflict: "In conflict",
  untrusted: "Held",
  draft: "Held as a draft",
  unknown: "Perhaps reverted"
};
function addAttention({ pages, db, needs: needs2, show }) {
  pages.get(paths.attention, needs2("feedback:read"), async (context) => {
    const { visitor } = context.var;
    const lists = [];
    for (const [name, list] of Object.entries(LISTS)) {
      const most = context.req.query("all") === name ? MOST_SHOWN : SHOWN;
      const items = may(visitor, list.scope) ? await list.read({ db, appId: visitor.app.id }, most + 1) : [];
      if (items.length > 0) lists.push(/* @__PURE__ */ jsx26(Section, { ...list, name, items, most }));
    }
    return show(
      context,
      { title: "Needs attention", section: paths.attention },
      /* @__PURE__ */ jsxs24(Fragment13, { children: [
        /* @__PURE__ */ jsx26("h1", { children: "Needs attention" }),
        lists.length > 0 ? lists : /* @__PURE__ */ jsx26("p", { class: "card empty", children: "Nothing needs you just now." })
      ] })
    );
  });
}
var Section = ({
  name,
  heading,
  pathOf,
  items,
  most
}) => /* @__PURE__ */ jsxs24("section", { class: "card", id: name, children: [
  /* @__PURE__ */ jsx26("h2", { class: "card-title", children: heading }),
  /* @__PURE__ */ jsx26("ul", { class: "rows", children: items.slice(0, most).map(({ id, title, since, pullRequestUrl: pullRequestUrl2, commitUrl, reason = name }) => {
    const [step2, isOnGitHub] = NEXT_STEPS[reason] ?? [];
    const page = id && pathOf(id);
    const next = isOnGitHub ? commitUrl ?? pullRequestUrl2 ?? page : page;
    return /* @__PURE__ */ jsxs24("li", { children: [
      /* @__PURE__ */ jsxs24("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx26("a", { class: "row-title", href: page ?? next, children: /* @__PURE__ */ jsx26(Words, { text: title }) }),
        /* @__PURE__ */ jsxs24("p", { class: "meta", children: [
          /* @__PURE__ */ jsxs24("span", { children: [
            STATES2[reason] ?? labelOf(reason),
            " since ",
            /* @__PURE__ */ jsx26(Time, { at: since })
          ] }),
          pullRequestUrl2 && /* @__PURE__ */ jsx26(PullRequestLink, { url: pullRequestUrl2 })
        ] })
      ] }),
      /* @__PURE__ */ jsx26("div", { class: "row-side", children: /* @__PURE__ */ jsx26("a", { href: reason === "merged" ? paths.releases : next, rel: "noreferrer", children: step2 }) })
    ] });
  }) }),
  items.length > most && /* @__PURE__ */ jsx26("p", { class: "card-foot", children: most === SHOWN ? /* @__PURE__ */ jsx26("a", { href: `${withQuery(paths.attention, { all: name })}#${name}`, children: "Show more" }) : "More will show as these are dealt with." })
] });

// src/tracker/web/views/rows.tsx
import { jsx as jsx27, jsxs as jsxs25 } from "hono/jsx/jsx-runtime";
function ReportRows(props) {
  const { reports, attempts = [], originals, unread, ticked, back, below } = props;
  return /* @__PURE__ */ jsx27("ul", { class: "rows", children: reports.map((report) => {
    const { id, title, kind: kind2, status: status2, appVersion, deviceInfo, createdAt } = report;
    return /* @__PURE__ */ jsxs25("li", { id: `report-${id}`, children: [
      ticked && /* @__PURE__ */ jsx27("label", { class: "tick", children: /* @__PURE__ */ jsx27(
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
      ticked && /* @__PURE__ */ jsx27("a", { class: "to-actions", href: "#actions", children: "Skip to the actions" }),
      /* @__PURE__ */ jsxs25("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx27("a", { class: "row-title", href: withQuery(paths.report(id), { back }), children: /* @__PURE__ */ jsx27(Words, { text: title }) }),
        /* @__PURE__ */ jsxs25("p", { class: "meta", children: [
          unread?.includes(id) && /* @__PURE__ */ jsx27(Badge, { state: "open", label: "New reply" }),
          /* @__PURE__ */ jsx27("span", { children: labelOf(kind2) }),
          originals?.has(id) && /* @__PURE__ */ jsx27("strong", { children: "Duplicate" }),
          /* @__PURE__ */ jsx27(Time, { at: createdAt }),
          [appVersion, deviceInfo].map(
            (text2) => text2.trim() && /* @__PURE__ */ jsx27(Words, { text: oneLine(shorten(text2, 40)) })
          )
        ] }),
        below?.(report)
      ] }),
      /* @__PURE__ */ jsxs25("div", { class: "row-side", children: [
        /* @__PURE__ */ jsx27(AttemptLink, { attempt: currentAttempt(attempts, id) }),
        /* @__PURE__ */ jsx27(Badge, { state: status2 })
      ] })
    ] });
  }) });
}
function AttemptLink({ attempt }) {
  if (!attempt) return null;
  const { id, pullRequestUrl: pullRequestUrl2, live } = attempt;
  return /* @__PURE__ */ jsxs25("span", { class: "attempt", children: [
    pullRequestUrl2 && /* @__PURE__ */ jsx27(PullRequestLink, { url: pullRequestUrl2 }),
    /* @__PURE__ */ jsxs25("a", { href: paths.changeRequest(id), children: [
      !live && "Last attempt: ",
      attempt.stage === "waiting" ? "Change request" : /* @__PURE__ */ jsx27(StageText, { ...attempt })
    ] })
  ] });
}
function ChangeRequestRows({ changeRequests, action }) {
  return /* @__PURE__ */ jsx27("ul", { class: "rows", children: changeRequests.map(
    ({
      id,
      title,
      pullRequestUrl: pullRequestUrl2,
      createdAt,
      issueIds,
      followUpKind,
      draftUrl,
      ...progress
    }) => /* @__PURE__ */ jsxs25("li", { children: [
      /* @__PURE__ */ jsxs25("div", { class: "row-main", children: [
        /* @__PURE__ */ jsx27("a", { class: "row-title", href: paths.changeRequest(id), children: /* @__PURE__ */ jsx27(Words, { text: title }) }),
        /* @__PURE__ */ jsxs25("p", { class: "meta", children: [
          followUpKind && /* @__PURE__ */ jsx27("span", { children: FOLLOW_UP_LABELS[followUpKind] }),
          issueIds && /* @__PURE__ */ jsx27("span", { children: counted(issueIds.length, "report") }),
          /* @__PURE__ */ jsx27(Time, { at: createdAt }),
          draftUrl && /* @__PURE__ */ jsxs25("span", { children: [
            "Draft: ",
            /* @__PURE__ */ jsx27(PullRequestLink, { url: draftUrl })
          ] })
        ] })
      ] }),
      /* @__PURE__ */ jsxs25("div", { class: "row-side", children: [
        pullRequestUrl2 && /* @__PURE__ */ jsx27(PullRequestLink, { url: pullRequestUrl2 }),
        action?.(id, title) ?? /* @__PURE__ */ jsx27(StageBadge, { ...progress })
      ] })
    ] })
  ) });
}

// src/tracker/web/pages/change-request.tsx
import { Fragment as Fragment14, jsx as jsx28, jsxs as jsxs26 } from "hono/jsx/jsx-runtime";
function addChangeRequest({ pages, db, needs: needs2, show }) {
  pages.get(paths.changeRequest(":changeRequestId"), needs2("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const id = linkedId(context.req.param("changeRequestId"));
    const changeRequest2 = await findChangeRequest({ db, appId: visitor.app.id }, id);
    const reports = may(visitor, "feedback:read") ? await feedbackByIds(db, visitor.app.id, changeRequest2.issueIds) : void 0;
    const attempts = await attemptsOn(
      db,
      changeRequest2.issueIds.slice(0, 1).map((one) => ({ id: one }))
    );
    const draftUrl = attempts.find((attempt) => attempt.id === id && attempt.live)?.draftUrl ?? null;
    const layout = { title: changeRequest2.title, section: paths.changeRequests };
    return show(
      context,
      layout,
      /* @__PURE__ */ jsxs26(Fragment14, { children: [
        context.req.query("sent") && /* @__PURE__ */ jsx28("span", { hidden: true, "data-untick": changeRequest2.issueIds.join(" ") }),
        /* @__PURE__ */ jsx28(Details, { request: changeRequest2, reports, draftUrl })
      ] })
    );
  });
}
var Details = ({ request, reports, draftUrl }) => /* @__PURE__ */ jsxs26(Fragment14, { children: [
  /* @__PURE__ */ jsxs26("header", { class: "record-head", children: [
    /* @__PURE__ */ jsx28("h1", { children: /* @__PURE__ */ jsx28(Words, { text: request.title }) }),
    /* @__PURE__ */ jsxs26("p", { class: "meta", children: [
      /* @__PURE__ */ jsx28(StageBadge, { ...request }),
      request.followUpKind && request.followUpOf && /* @__PURE__ */ jsxs26("span", { children: [
        FOLLOW_UP_LABELS[request.followUpKind],
        " of",
        " ",
        /* @__PURE__ */ jsx28("a", { href: paths.changeRequest(request.followUpOf), children: "an earlier change request" })
      ] }),
      /* @__PURE__ */ jsxs26("span", { children: [
        "Created ",
        /* @__PURE__ */ jsx28(Time, { at: request.createdAt })
      ] })
    ] })
  ] }),
  /* @__PURE__ */ jsx28(PullRequest, { request, draftUrl }),
  request.followUps.length > 0 && /* @__PURE__ */ jsx28(FollowUps, { followUps: request.followUps }),
  /* @__PURE__ */ jsxs26("article", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx28(Passage, { heading: "Instructions", text: request.instructions }),
    /* @__PURE__ */ jsx28(Passage, { heading: "Acceptance criteria", text: request.acceptanceCriteria }),
    useMay("work-items:write") && request.stage === "waiting" && /* @__PURE__ */ jsxs26("div", { class: "actions top", children: [
      /* @__PURE__ */ jsx28("a", { class: "button", href: paths.editChangeRequest(request.id), children: "Edit" }),
      /* @__PURE__ */ jsx28(
        Confirm,
        {
          label: "Withdraw",
          warning: "No pull request can be linked to it afterwards, and its reports go back to the agents.",
          action: paths.withdraw(request.id)
        }
      )
    ] })
  ] }),
  /* @__PURE__ */ jsxs26("section", { class: "card", children: [
    /* @__PURE__ */ jsx28("h2", { class: "card-title", children: counted(request.issueIds.length, "report") }),
    reports ? /* @__PURE__ */ jsx28(ReportRows, { reports }) : /* @__PURE__ */ jsxs26("p", { class: "empty", children: [
      "Reading reports takes the ",
      /* @__PURE__ */ jsx28("code", { children: "feedback:read" }),
      " scope."
    ] })
  ] })
] });

// src/tracker/store/search/filters.ts
import { LRUCache as LRUCache2 } from "lru-cache";
var LONGEST = 100;
var spelling = sql`substr("appVersion", 1, ${sql.lit(LONGEST)})`;
var parsed = new LRUCache2({
  max: 1e4,
  memoMethod: (text2) => ({ version: parseVersion(text2) })
});
function isVersion(wanted, written) {
  const [a, b] = [wanted, written].map((text2) => parsed.memo(text2.slice(0, LONGEST)).version);
  if (!a || !b) return !a && fold(written).trim() === fold(wanted);
  return (a.numbers[1] ?? b.numbers[1]) === (b.numbers[1] ?? a.numbers[1]) && compareVersions(a, b) === 0;
}
async function versionSpellings({ db, appId }) {
  const first = db.selectFrom("feedback").select(spelling.as("next")).where("appId", "=", appId).orderBy(spelling).limit(1);
  const { rows } = await sql`
    with recursive spellings (known) as (
      select ${first}
      union all
      select ${first.where(spelling, ">", sql`known`)} from spellings where known is not null
    ) select known from spellings where known is not null
  `.execute(db);
  return rows.map(({ known: known2 }) => known2);
}
function hasVersion(version, spellings) {
  const found = spellings.filter((known2) => isVersion(version, known2));
  return found.length > 0 ? sql`${spelling} in (${sql.join(found)})` : sql`false`;
}
async function countByVersion(reading, versions) {
  const spellings = await versionSpellings(reading);
  const reports = selectFeedback(reading.db, reading.appId).clearSelect().select(sql`count(*)`.as("count"));
  const rows = await Promise.all(
    versions.map((one) => reports.where(hasVersion(one, spellings)).executeTakeFirstOrThrow())
  );
  return rows.map(({ count }) => count);
}
async function changeRequestsNamed({ db, appId }, search) {
  const name = search.toLowerCase();
  const pull = parsePullRequestUrl(name.replace(/^([^/]+\/[^/]+)#/, "https://github.com/$1/pull/"));
  const found = await db.selectFrom("changeRequests").select(["id", "appId"]).where(
    pull ? "pullRequestUrl" : "id",
    "=",
    pull ? pullRequestUrl(pull) : name.split(/[\s/]/).at(-1) ?? ""
  ).execute();
  return found.filter((one) => one.appId === appId).map(({ id }) => id);
}

// src/tracker/store/search/change-requests.ts
async function filterChangeRequests(reading, filter) {
  const { stage, version, search } = filter;
  let query2 = selectChangeRequests(reading);
  if (stage) query2 = query2.where("stage", "=", stage);
  if (version) {
    query2 = query2.where("stage", "=", "released");
    const all = await query2.clearSelect().select("releasedIn").distinct().execute();
    const names = all.map(({ releasedIn }) => releasedIn ?? "").filter((name) => isVersion(version, name));
    query2 = query2.where((eb) => eb.or(names.map((name) => eb("releasedIn", "=", name))));
  }
  const named = search ? await changeRequestsNamed(reading, search) : [];
  if (named.length > 0) return query2.where("id", "in", named);
  const position = sql.raw(isSqlite(reading.db) ? "instr" : "strpos");
  const text2 = sql`lower(title || ' ' || instructions || ' ' || "acceptanceCriteria")`;
  for (const word of search?.match(/\S+/g) ?? []) {
    query2 = query2.where(sql`${position}(${text2}, lower(${word})) > 0`);
  }
  return query2;
}

// src/tracker/web/views/pager.tsx
import { jsx as jsx29, jsxs as jsxs27 } from "hono/jsx/jsx-runtime";
var PAGE_SIZE = MOST_REPORTS;
var LAST_PAGE = LARGEST_OFFSET / PAGE_SIZE + 1;
var pageNumber = preprocess(numeric, integer(1, LAST_PAGE)).catch(1);
var lastPage = (total) => Math.min(LAST_PAGE, Math.max(1, Math.ceil(total / PAGE_SIZE)));
var rangeOf = (page) => ({ limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE });
var grouped = (count) => count.toLocaleString("en");
function Pager({ page, total, link }) {
  if (total <= PAGE_SIZE) return null;
  const { offset } = rangeOf(page);
  return /* @__PURE__ */ jsxs27("nav", { class: "pager", "aria-label": "Pages", children: [
    /* @__PURE__ */ jsxs27("span", { class: "muted", children: [
      grouped(offset + 1),
      "\u2013",
      grouped(Math.min(total, offset + PAGE_SIZE)),
      " of ",
      grouped(total)
    ] }),
    page > 1 && /* @__PURE__ */ jsx29("a", { class: "button", rel: "prev", href: link(page - 1), children: "Newer" }),
    page < lastPage(total) && /* @__PURE__ */ jsx29("a", { class: "button", rel: "next", href: link(page + 1), children: "Older" })
  ] });
}

// src/tracker/web/views/filters.tsx
import { jsx as jsx30, jsxs as jsxs28 } from "hono/jsx/jsx-runtime";
var LONGEST_SEARCH = 100;
var typedInput = object({ search: text(LONGEST_SEARCH), version: text(LONGEST_SEARCH) });
var TYPED_FIELDS = [
  { name: "search", label: "A search" },
  { name: "version", label: "A version" }
];
function readSearch(query2) {
  const [search = "", version = ""] = TYPED_FIELDS.map(({ name }) => query2.get(name)?.trim());
  const problems = findProblems(typedInput, TYPED_FIELDS, { search, version });
  const typed = { search, version };
  return { typed, problems, inForce: problems ? void 0 : typed };
}
function SearchForm({ action, label, typed, problems, kept, choice }) {
  const control = (name, words) => ({
    name,
    value: typed[name],
    placeholder: words,
    "aria-label": words,
    "aria-invalid": problems?.[name] && "true",
    "aria-describedby": problems?.[name] && "search-problem"
  });
  return /* @__PURE__ */ jsxs28("form", { class: "search", role: "search", action, children: [
    Object.entries(kept).map(
      ([name, value]) => value && /* @__PURE__ */ jsx30("input", { type: "hidden", name, value })
    ),
    /* @__PURE__ */ jsx30("input", { type: "search", ...control("search", label) }),
    /* @__PURE__ */ jsx30("input", { type: "text", ...control("version", "Version") }),
    choice && /* @__PURE__ */ jsxs28("select", { name: choice.name, "aria-label": labelOf(choice.name), children: [
      /* @__PURE__ */ jsxs28("option", { value: "", children: [
        "Any ",
        choice.name
      ] }),
      choice.options.map((option) => /* @__PURE__ */ jsx30("option", { value: option, selected: option === choice.chosen, children: labelOf(option) }))
    ] }),
    /* @__PURE__ */ jsx30("button", { children: "Search" }),
    problems && /* @__PURE__ */ jsx30("p", { class: "problem", id: "search-problem", role: "alert", children: Object.values(problems).join(" ") })
  ] });
}
function StatusTabs({ filter, counts }) {
  return /* @__PURE__ */ jsx30("nav", { class: "tabs", "aria-label": "Status", children: [void 0, ...FEEDBACK_STATUSES].map((status2) => /* @__PURE__ */ jsxs28(
    "a",
    {
      href: withQuery(paths.inbox, { ...filter, status: status2 }),
      "aria-current": status2 === filter.status ? "true" : void 0,
      children: [
        labelOf(status2 ?? "all"),
        " ",
        /* @__PURE__ */ jsx30("span", { class: "count", children: grouped(counts[status2 ?? "all"]) })
      ]
    }
  )) });
}

// src/tracker/web/pages/change-requests.tsx
import { Fragment as Fragment15, jsx as jsx31, jsxs as jsxs29 } from "hono/jsx/jsx-runtime";
var NoneYet = () => /* @__PURE__ */ jsxs29("p", { class: "empty", children: [
  "None yet. Select reports in the inbox to create one, or let an agent call",
  " ",
  /* @__PURE__ */ jsx31("code", { children: "create_change_request" }),
  "."
] });
function addChangeRequests({ pages, db, needs: needs2, show }) {
  pages.get(paths.changeRequests, needs2("work-items:read"), async (context) => {
    const query2 = new URL(context.req.url).searchParams;
    const reportIds = idsIn(query2.get("add") ?? "");
    const add = reportIds.join(" ");
    const stage = add ? "waiting" : STAGES.find((one) => one === query2.get("stage"));
    const search = readSearch(query2);
    if (search.problems) context.status(400);
    const filter = { stage, ...search.inForce };
    const link = (page2) => withQuery(paths.changeRequests, { ...filter, add, page: page2 });
    const page = pageNumber.parse(query2.get("page"));
    const matches2 = await filterChangeRequests({ db, appId: context.var.visitor.app.id }, filter);
    const {
      rows,
      page: { total }
    } = await newestFirst(matches2, rangeOf(page));
    if (page > lastPage(total)) return context.redirect(link(lastPage(total)), 303);
    const title = add ? `Add ${counted(reportIds.length, "report")} to\u2026` : "Change requests";
    const addButton = (id, name) => /* @__PURE__ */ jsx31(PostForm, { action: paths.addReports(id), hidden: { add }, children: /* @__PURE__ */ jsx31("button", { "aria-label": `Add to: ${name}`, children: "Add" }) });
    const noMatch = /* @__PURE__ */ jsxs29("p", { class: "empty", children: [
      "No ",
      add && "waiting ",
      "change request matches. ",
      /* @__PURE__ */ jsx31("a", { href: paths.changeRequests, children: "Show all" })
    ] });
    return show(
      context,
      { title, section: paths.changeRequests },
      /* @__PURE__ */ jsxs29(Fragment15, { children: [
        /* @__PURE__ */ jsxs29("div", { class: "heading", children: [
          /* @__PURE__ */ jsx31("h1", { children: title }),
          /* @__PURE__ */ jsx31(
            SearchForm,
            {
              ...search,
              action: paths.changeRequests,
              label: "Search change requests",
              kept: { add },
              choice: add ? void 0 : { name: "stage", options: STAGES, chosen: stage }
            }
          )
        ] }),
        /* @__PURE__ */ jsxs29("div", { class: "card", children: [
          /* @__PURE__ */ jsx31(
            ChangeRequestRows,
            {
              changeRequests: await toRecords(db, rows),
              action: add ? addButton : void 0
            }
          ),
          total === 0 && (Object.values(filter).some(Boolean) ? noMatch : /* @__PURE__ */ jsx31(NoneYet, {}))
        ] }),
        /* @__PURE__ */ jsx31(Pager, { page, total, link })
      ] })
    );
  });
}

// src/tracker/web/views/report-fields.ts
function reportFields({ fields, titleHint }) {
  const field = (name, more) => ({ ...more, name, label: fields[name] });
  const title = field("title", { hint: titleHint(LONGEST_TITLE), required: true });
  const story = [field("description", { rows: 4 }), field("stepsToReproduce", { rows: 4 })];
  const results = [field("expectedResult", { rows: 3 }), field("actualResult", { rows: 3 })];
  const setup = [field("appVersion"), field("deviceInfo")];
  return { title, story, results, setup, details: [...story, ...results, ...setup] };
}
var { title: TITLE_FIELD, details: DETAIL_FIELDS } = reportFields(en);

// src/tracker/web/views/change-request-fields.ts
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

// src/tracker/web/views/draft-form.tsx
import { randomUUID as randomUUID5 } from "node:crypto";
import { jsx as jsx32, jsxs as jsxs30 } from "hono/jsx/jsx-runtime";
function DraftForm(props) {
  const { action, nonce = randomUUID5(), draft, uploads, hidden, children } = props;
  const [path = "", query2] = action.split("?");
  const unique = new URLSearchParams(query2);
  unique.set("send", randomUUID5().slice(0, 8));
  return /* @__PURE__ */ jsxs30(
    PostForm,
    {
      action: `${path}?${unique.toString()}`,
      class: props.class,
      hidden: { ...hidden, nonce },
      "data-draft": draft ?? path,
      enctype: uploads ? "multipart/form-data" : void 0,
      novalidate: true,
      children: [
        /* @__PURE__ */ jsx32(IgnoreEnter, {}),
        children
      ]
    }
  );
}
var Sending = () => /* @__PURE__ */ jsx32("span", { class: "muted", role: "status", "data-sending": useMessages().sending });

// src/tracker/web/pages/all-or-none.ts
function allOrNone(db, visitor, task) {
  const access = { db, appId: visitor.app.id, actor: `token:${visitor.token.name}` };
  return write(access, (writing) => task(callerTracker(writing.db, visitor), writing));
}

// src/tracker/web/pages/edit-change-request.tsx
import { Fragment as Fragment16, jsx as jsx33, jsxs as jsxs31 } from "hono/jsx/jsx-runtime";
var LAYOUT3 = {
  title: "Edit the change request",
  section: paths.changeRequests,
  width: "medium"
};
var TEXTS = ["title", "instructions", "acceptanceCriteria"];
var ADD_FIELD = { name: "add", label: "Add reports", hint: "Paste their IDs or links." };
var NOT_WAITING = "Nothing is saved: the change request has a pull request, or was withdrawn. Create a new one with this text.";
var CHANGED = "Nothing is saved yet: someone else edited the change request meanwhile. The form now has their changes and yours. Check it, and save again.";
var digestOf = (text2 = "") => hashSecret(text2.replace(/[\r\n]/g, "")).slice(0, 12);
var snapshotOf = (request) => [...TEXTS.map((name) => digestOf(request[name])), ...request.issueIds.toSorted()].join(" ");
function merge({ values = {}, ticked = [], basedOn = "" }, theirs) {
  const base = basedOn.split(" ");
  const isChanged = (texts, name) => digestOf(texts[name]) !== base[TEXTS.indexOf(name)];
  const untouched = TEXTS.filter((name) => !isChanged(values, name));
  const inBoth = (id) => ticked.includes(id) && theirs.issueIds.includes(id);
  return {
    values: { ...values, ...Object.fromEntries(untouched.map((name) => [name, theirs[name]])) },
    ticked: [...theirs.issueIds, ...ticked].filter((id) => !base.includes(id) || inBoth(id)),
    basedOn: snapshotOf(theirs),
    contested: TEXTS.filter(
      (name) => isChanged(values, name) && isChanged(theirs, name) && values[name] !== theirs[name]
    )
  };
}
var idIn = (context) => linkedId(context.req.param("changeRequestId"));
function addEditChangeRequest(site) {
  const { pages, db, needs: needs2, done, refuse } = site;
  const allowed = needs2("work-items:read", "work-items:write");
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
    const [values, add] = [valuesOf(form, CHANGE_REQUEST_FIELDS), form.get("add")?.trim() ?? ""];
    const basedOn = form.get("basedOn") ?? "";
    const ticked = may(visitor, "feedback:read") ? linkedReports(form) : idsIn(basedOn);
    const issueIds = [.../* @__PURE__ */ new Set([...ticked, ...idsIn(add)])];
    const edit = { values: { ...values, add }, ticked, basedOn };
    const problems = {
      ...findProblems(createChangeRequest.input, CHANGE_REQUEST_FIELDS, values),
      ...await listProblem(site, visitor.app.id, issueIds, add)
    };
    if (Object.keys(problems).length > 0) {
      context.status(400);
      return showForm(site, context, await find(context), { ...edit, problems });
    }
    try {
      await allOrNone(db, visitor, async (tracker, reading) => {
        const before = await findChangeRequest(reading, id);
        if (before.stage !== "waiting") throw new Failure("conflict", NOT_WAITING);
        await tracker.updateChangeRequest({ changeRequestId: id, ...values, issueIds });
        const after = snapshotOf(await findChangeRequest(reading, id));
        if (![basedOn, after].includes(snapshotOf(before))) throw new Failure("conflict", CHANGED);
      });
    } catch (error) {
      const [failure, request] = [refuse(context, error), await find(context)];
      const shown = failure === CHANGED ? merge(edit, request) : edit;
      return showForm(site, context, request, { ...shown, failure });
    }
    return done(context, sentPath(context, paths.changeRequest(id)), "edited");
  });
  pages.post(paths.addReports(":changeRequestId"), allowed, async (context) => {
    const [changeRequestId, added] = [
      idIn(context),
      idsIn((await readForm(context)).get("add") ?? "")
    ];
    const notice = await allOrNone(db, context.var.visitor, async (tracker, reading) => {
      const before = await findChangeRequest(reading, changeRequestId);
      const issueIds = [.../* @__PURE__ */ new Set([...before.issueIds, ...added])];
      if (before.stage !== "waiting") return "notWaiting";
      if (issueIds.length > MOST_REPORTS) return "tooManyReports";
      await tracker.updateChangeRequest({ changeRequestId, issueIds });
      return "reportsAdded";
    });
    const page = paths.changeRequest(changeRequestId);
    return done(context, notice === "reportsAdded" ? sentPath(context, page) : page, notice);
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
async function listProblem({ db }, appId, issueIds, add) {
  if (issueIds.length > MOST_REPORTS)
    return { reports: `A change request takes ${MOST_REPORTS} reports.` };
  const added = await feedbackByIds(db, appId, idsIn(add));
  if (add && added.length < Math.max(1, idsIn(add).length)) {
    return { add: "Paste only the IDs or links of this app\u2019s reports." };
  }
  return issueIds.length > 0 ? {} : { reports: "Keep at least one report, or withdraw the change request." };
}
async function showForm({ db, show }, context, request, edit) {
  const { visitor } = context.var;
  const { id, title, instructions, acceptanceCriteria, issueIds } = request;
  const saved = { title, instructions, acceptanceCriteria };
  const { values = saved, ticked = issueIds, problems, contested = [] } = edit;
  const reports = may(visitor, "feedback:read") && await feedbackByIds(db, visitor.app.id, [.../* @__PURE__ */ new Set([...issueIds, ...ticked])]);
  return show(
    context,
    LAYOUT3,
    /* @__PURE__ */ jsxs31(Fragment16, { children: [
      /* @__PURE__ */ jsx33("h1", { children: LAYOUT3.title }),
      /* @__PURE__ */ jsx33(FormFailure, { ...edit, children: CHANGE_REQUEST_FIELDS.filter(({ name }) => contested.includes(name)).map(({ name, label }) => /* @__PURE__ */ jsx33(
        Passage,
        {
          heading: `${label}: their text, which yours would replace`,
          text: saved[name] ?? ""
        }
      )) }),
      /* @__PURE__ */ jsxs31(DraftForm, { action: paths.editChangeRequest(id), class: "card padded stack", children: [
        /* @__PURE__ */ jsx33(
          "input",
          {
            type: "hidden",
            name: "basedOn",
            value: edit.basedOn ?? snapshotOf(request),
            "data-kept": edit.basedOn === void 0 ? "" : void 0
          }
        ),
        /* @__PURE__ */ jsx33(Fields, { fields: CHANGE_REQUEST_FIELDS, values, problems }),
        reports && /* @__PURE__ */ jsxs31("fieldset", { id: "reports", children: [
          /* @__PURE__ */ jsx33("legend", { children: "Reports" }),
          /* @__PURE__ */ jsx33("p", { class: "hint", children: "Untick those that this work does not fix." }),
          problems?.reports && /* @__PURE__ */ jsx33("p", { class: "problem", children: problems.reports }),
          /* @__PURE__ */ jsx33(ReportRows, { reports, ticked }),
          /* @__PURE__ */ jsx33(Fields, { fields: [ADD_FIELD], values, problems })
        ] }),
        /* @__PURE__ */ jsxs31("div", { class: "actions", id: "actions", children: [
          /* @__PURE__ */ jsx33("button", { class: "primary", children: "Save" }),
          /* @__PURE__ */ jsx33("a", { href: paths.changeRequest(id), "data-discard": true, children: "Cancel" })
        ] })
      ] })
    ] })
  );
}

// src/tracker/web/pages/home.tsx
import { jsx as jsx34, jsxs as jsxs32 } from "hono/jsx/jsx-runtime";
function addHome({ pages, needs: needs2, show }) {
  pages.get("/", needs2(), (context) => {
    const [first] = sectionsFor(context.var.visitor);
    if (first) return context.redirect(first.path, 303);
    return show(
      context,
      { title: "Nothing to show", width: "narrow" },
      /* @__PURE__ */ jsxs32("div", { class: "card padded stack", children: [
        /* @__PURE__ */ jsx34("h1", { children: "Nothing to show" }),
        /* @__PURE__ */ jsxs32("p", { children: [
          "This token may read neither reports nor change requests. Sign in with one that has the",
          " ",
          /* @__PURE__ */ jsx34("code", { children: "feedback:read" }),
          " or ",
          /* @__PURE__ */ jsx34("code", { children: "work-items:read" }),
          " scope."
        ] })
      ] })
    );
  });
}

// src/tracker/store/search/inbox.ts
async function filterInbox(db, appId, filter, range, withWork = false) {
  const { kind: kind2, status: status2, search, version } = filter;
  const counts = Object.fromEntries(
    [...FEEDBACK_STATUSES, "all"].map((name) => [name, 0])
  );
  const add = (counted2, count) => {
    counts[counted2] += count;
    counts.all += count;
  };
  if (!search && !version) {
    for (const row of await countByStatus(db, appId, kind2)) add(row.status, row.count);
    const newest2 = selectFeedback(db, appId, filter).orderBy(lastHeardOf, "desc").orderBy("seq", "desc");
    return {
      counts,
      read: ({ limit, offset }) => newest2.limit(limit).offset(offset).execute()
    };
  }
  let newest = [];
  for await (const rows of matches(db, appId, filter, withWork)) {
    const ofKind = rows.filter((row) => row.kind === (kind2 ?? row.kind));
    for (const row of ofKind) add(row.status, 1);
    const shown = ofKind.filter((row) => row.status === (status2 ?? row.status));
    newest = newest.concat(shown.map(({ id, seq, heardAt }) => ({ id, seq, createdAt: heardAt }))).sort(byNewest).slice(0, range.offset + range.limit);
  }
  const ids = newest.map(({ id }) => id);
  const read = ({ limit, offset }) => feedbackByIds(db, appId, ids.slice(offset, offset + limit));
  return { counts, read };
}
async function* matches(db, appId, { search, version }, withWork) {
  if (search) {
    await requireIndex(db);
    const named = withWork ? await reportsOfNamedWork(db, appId, search) : [];
    for await (const rows of matchingReports(db, appId, search, named)) {
      yield rows.filter((row) => !version || isVersion(version, row.appVersion));
    }
  } else if (version) {
    yield await selectFeedback(db, appId).clearSelect().select(["id", "seq", "kind", "status", lastHeardOf.as("heardAt")]).where(hasVersion(version, await versionSpellings({ db, appId }))).execute();
  }
}
async function reportsOfNamedWork(db, appId, search) {
  const ids = await changeRequestsNamed({ db, appId }, search);
  const query2 = db.selectFrom("changeRequestFeedback").select("feedbackId").where("changeRequestId", "in", ids);
  return ids.length > 0 ? (await query2.execute()).map(({ feedbackId }) => feedbackId) : [];
}
function countByStatus(db, appId, kind2) {
  const count = kind2 ? sql`count(*) filter (where kind = ${kind2})` : sql`count(*)`;
  return selectFeedback(db, appId).clearSelect().select(["status", count.as("count")]).groupBy("status").execute();
}

// src/tracker/web/views/selection.tsx
import { Fragment as Fragment17, jsx as jsx35, jsxs as jsxs33 } from "hono/jsx/jsx-runtime";
var SelectionBar = ({ status: status2, problem, hasPages }) => /* @__PURE__ */ jsxs33("div", { class: "selection-bar", id: "actions", children: [
  problem && /* @__PURE__ */ jsx35("p", { class: "problem", role: "alert", children: problem }),
  /* @__PURE__ */ jsxs33("span", { class: "selected muted", children: [
    "selected",
    /* @__PURE__ */ jsx35("span", { "data-elsewhere": true }),
    hasPages && /* @__PURE__ */ jsx35("noscript", { children: " (without JavaScript, ticks are lost on another page)" }),
    " ",
    /* @__PURE__ */ jsx35("button", { type: "button", class: "quiet", "data-clear": true, hidden: true, children: "Untick all" })
  ] }),
  useMay("feedback:write") && /* @__PURE__ */ jsxs33("span", { class: "joined", children: [
    /* @__PURE__ */ jsxs33("select", { name: "status", "aria-label": "New status", children: [
      /* @__PURE__ */ jsx35("option", { value: "", children: "Status\u2026" }),
      FEEDBACK_STATUSES.map((choice) => /* @__PURE__ */ jsx35("option", { value: choice, selected: choice === status2, children: labelOf(choice) }))
    ] }),
    /* @__PURE__ */ jsx35("button", { children: "Set status" })
  ] }),
  useMay("work-items:write") && useMay("work-items:read") && /* @__PURE__ */ jsx35("button", { name: "existing", value: "1", formaction: paths.newChangeRequest, children: "Add to change request" }),
  useMay("work-items:write") && /* @__PURE__ */ jsx35("button", { class: "primary", formaction: paths.newChangeRequest, children: "Create change request" })
] });
var BulkChangeNotice = ({ appId, change, count, status: status2, next }) => /* @__PURE__ */ jsx35(Notice, { tone: "good", children: /* @__PURE__ */ jsx35(
  PostForm,
  {
    action: paths.undoStatus,
    class: "actions",
    hidden: { change, next },
    "data-untick-all": appId,
    children: count > 0 ? /* @__PURE__ */ jsxs33(Fragment17, { children: [
      /* @__PURE__ */ jsx35("p", { children: `${counted(count, "report")} changed to ${labelOf(status2)}.` }),
      /* @__PURE__ */ jsx35("button", { children: "Undo" })
    ] }) : /* @__PURE__ */ jsx35("p", { children: "Nothing is changed: the ticked reports have that status already." })
  }
) });

// src/tracker/web/pages/bulk-change.ts
var bulkChangeCookie = (publicUrl) => cookie(publicUrl, "change", 60);
var nameBulkChange = (after, last) => `${after}-${last - after}`;
async function readBulkChange(reading, name) {
  const [, after = 0, count = 0] = /^(\d{1,9})-(\d{1,5})$/.exec(name) ?? [];
  const entries = await historyAfter(reading, Number(after), Number(count));
  return entries.flatMap(
    ({ recordId: id, position, details: { from, to, duplicateOf } }) => id && to ? [{ id, position, from, to: String(to), isDuplicate: Boolean(duplicateOf) }] : []
  );
}

// src/tracker/web/pages/inbox.tsx
import { Fragment as Fragment18, jsx as jsx36, jsxs as jsxs34 } from "hono/jsx/jsx-runtime";
var LAYOUT4 = { title: "Inbox", section: paths.inbox };
var NONE_TICKED = "Tick at least one report first.";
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
  const search = readSearch(query2);
  if (search.problems) context.status(400);
  const filter = { ...choices, ...search.inForce };
  const withWork = may(visitor, "work-items:read");
  const { counts, read } = await filterInbox(db, visitor.app.id, filter, rangeOf(wanted), withWork);
  const isNarrowed = [filter.kind, ...Object.values(search.typed)].some(Boolean);
  if (counts.all === 0 && !isNarrowed && !visitor.app.follows) return showFirstSteps(site, context);
  const total = counts[filter.status ?? "all"];
  const page = Math.min(wanted, lastPage(total));
  const reports = total > 0 ? await read(rangeOf(page)) : [];
  const attempts = withWork ? await attemptsOn(db, reports) : [];
  const ids = reports.map(({ id }) => id);
  const originals = await originalsOf(db, ids);
  const unread = await unreadAmong(db, ids);
  const selectable = may(visitor, "feedback:write") || may(visitor, "work-items:write");
  const link = (to) => withQuery(paths.inbox, { ...filter, page: to > 1 ? to : void 0 });
  const here = link(page);
  const change = await takeBulkChange(site, context);
  return show(
    context,
    LAYOUT4,
    /* @__PURE__ */ jsxs34(Fragment18, { children: [
      change && /* @__PURE__ */ jsx36(BulkChangeNotice, { ...change, next: here }),
      /* @__PURE__ */ jsxs34("div", { class: "heading", children: [
        /* @__PURE__ */ jsx36("h1", { children: "Inbox" }),
        /* @__PURE__ */ jsx36(
          SearchForm,
          {
            ...search,
            action: paths.inbox,
            label: "Search reports",
            kept: { status: filter.status },
            choice: { name: "kind", options: FEEDBACK_KINDS, chosen: filter.kind }
          }
        )
      ] }),
      /* @__PURE__ */ jsxs34("div", { class: "card", children: [
        /* @__PURE__ */ jsx36(StatusTabs, { filter, counts }),
        total === 0 ? /* @__PURE__ */ jsxs34("p", { class: "empty", children: [
          "No report matches. ",
          /* @__PURE__ */ jsx36("a", { href: paths.inbox, children: "Show all reports" })
        ] }) : /* @__PURE__ */ jsxs34(
          PostForm,
          {
            action: paths.setStatus,
            class: "selection",
            hidden: { next: here },
            "data-ticks": selectable ? visitor.app.id : void 0,
            children: [
              /* @__PURE__ */ jsx36(IgnoreEnter, {}),
              /* @__PURE__ */ jsx36(
                ReportRows,
                {
                  reports,
                  attempts,
                  originals,
                  unread,
                  ticked: selectable ? refused?.form.getAll("report") ?? [] : void 0,
                  back: inboxPath(here)
                }
              ),
              selectable && /* @__PURE__ */ jsx36(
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
      /* @__PURE__ */ jsx36(Pager, { page, total, link })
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
    /* @__PURE__ */ jsxs34(Fragment18, { children: [
      /* @__PURE__ */ jsx36("h1", { children: "Inbox" }),
      /* @__PURE__ */ jsx36(FirstSteps, { admin: formUrl && { formUrl, databaseFile, appName: visitor.app.name } })
    ] })
  );
}

// src/tracker/web/pages/new-change-request.tsx
import { randomUUID as randomUUID6 } from "node:crypto";
import { Fragment as Fragment19, jsx as jsx37, jsxs as jsxs35 } from "hono/jsx/jsx-runtime";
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
  const { pages, db, needs: needs2, show, done, refuse } = site;
  const allowed = needs2("feedback:read", "work-items:write");
  pages.post(paths.newChangeRequest, allowed, async (context) => {
    const form = await readForm(context);
    const ids = linkedReports(form);
    if (ids.length > 0 && ids.length <= MOST_REPORTS) {
      const choice = withQuery(paths.changeRequests, { add: ids.join(" ") });
      return context.redirect(form.has("existing") ? choice : formPath(ids, form.get("next")), 303);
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
      const created = await servedTracker(db, site.follower, visitor).createChangeRequest(
        unchecked(input)
      );
      const { changeRequest: changeRequest2 } = created;
      if (changeRequest2.stage === "withdrawn") throw new Failure("conflict", ALREADY_SENT);
      if (may(visitor, "work-items:read"))
        return done(context, sentPath(context, paths.changeRequest(changeRequest2.id)), "created");
      return await show(context, LAYOUT5, /* @__PURE__ */ jsx37(PullRequest, { request: changeRequest2 }));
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
    /* @__PURE__ */ jsxs35(Fragment19, { children: [
      /* @__PURE__ */ jsx37("h1", { children: LAYOUT5.title }),
      /* @__PURE__ */ jsx37(FormFailure, { ...draft }),
      attempts.some(({ live }) => live) && /* @__PURE__ */ jsx37(Notice, { tone: "warn", children: "A change request already covers some of these reports." }),
      /* @__PURE__ */ jsxs35("section", { class: "card", children: [
        /* @__PURE__ */ jsxs35("h2", { class: "card-title", children: [
          "For ",
          counted(reports.length, "report")
        ] }),
        /* @__PURE__ */ jsx37(ReportRows, { reports, attempts, back })
      ] }),
      /* @__PURE__ */ jsxs35(
        DraftForm,
        {
          action: withQuery(paths.changeRequests, { back }),
          nonce,
          draft: `${paths.newChangeRequest} ${issueIds.toSorted().join(" ")}`,
          class: "card padded stack",
          hidden: { reports: issueIds.join(" "), second: second ?? "" },
          children: [
            /* @__PURE__ */ jsx37(Fields, { fields: CHANGE_REQUEST_FIELDS, values, problems: draft.problems }),
            /* @__PURE__ */ jsxs35("div", { class: "actions", children: [
              /* @__PURE__ */ jsxs35("button", { class: "primary", children: [
                "Create ",
                second && "a second ",
                "change request"
              ] }),
              /* @__PURE__ */ jsx37("a", { href: back ?? paths.inbox, children: "Cancel" })
            ] })
          ]
        }
      )
    ] })
  );
}

// src/tracker/web/pages/releases.tsx
import { Fragment as Fragment20, jsx as jsx38, jsxs as jsxs36 } from "hono/jsx/jsx-runtime";
function addReleases({ pages, db, needs: needs2, show }) {
  pages.get(paths.releases, needs2("work-items:read"), async (context) => {
    const { visitor } = context.var;
    const reading = { db, appId: visitor.app.id };
    const all = await listBuilds(reading);
    const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(all.length));
    const { offset, limit } = rangeOf(page);
    const builds = all.toReversed().slice(offset, offset + limit);
    const names = builds.map(({ name }) => name);
    const reports = may(visitor, "feedback:read") ? await countByVersion(reading, names) : [];
    const cards = [];
    for (const [index, build] of builds.entries()) {
      const list = await buildListOf(reading, build, all);
      cards.push(/* @__PURE__ */ jsx38(BuildCard, { build, list, reports: reports[index] }));
    }
    const landed = selectChangeRequests(reading).where("stage", "=", "merged").where("landed", "=", 1);
    const unbuilt = await newestFirst(landed, rangeOf(1));
    return show(
      context,
      { title: "Releases", section: paths.releases },
      /* @__PURE__ */ jsxs36(Fragment20, { children: [
        /* @__PURE__ */ jsx38("h1", { children: "Releases" }),
        page === 1 && unbuilt.rows.length > 0 && /* @__PURE__ */ jsxs36("section", { class: "card", children: [
          /* @__PURE__ */ jsx38("h2", { class: "card-title", children: "Landed, and in no build yet" }),
          /* @__PURE__ */ jsx38(ChangeRequestRows, { changeRequests: unbuilt.rows }),
          unbuilt.page.total > limit && /* @__PURE__ */ jsx38("p", { class: "card-foot", children: /* @__PURE__ */ jsxs36("a", { href: withQuery(paths.changeRequests, { stage: "merged" }), children: [
            "And ",
            unbuilt.page.total - limit,
            " more"
          ] }) })
        ] }),
        cards,
        all.length === 0 && /* @__PURE__ */ jsx38("p", { class: "card empty", children: "No build is recorded yet. The Action or the App records each release of a repository." }),
        /* @__PURE__ */ jsx38(
          Pager,
          {
            page,
            total: all.length,
            link: (to) => withQuery(paths.releases, { page: to })
          }
        )
      ] })
    );
  });
}
function BuildCard({ build, list, reports }) {
  const { previous } = list;
  const notes = releaseNotes(list);
  return /* @__PURE__ */ jsxs36("section", { class: "card padded stack", children: [
    /* @__PURE__ */ jsxs36("header", { class: "record-head", children: [
      /* @__PURE__ */ jsx38("h2", { children: /* @__PURE__ */ jsx38(Words, { text: build.name }) }),
      /* @__PURE__ */ jsxs36("p", { class: "meta", children: [
        build.isPrerelease && /* @__PURE__ */ jsx38(Badge, { state: "in_review", label: "Pre-release" }),
        /* @__PURE__ */ jsx38("span", { children: build.repository }),
        /* @__PURE__ */ jsx38(Time, { at: build.at }),
        previous && /* @__PURE__ */ jsxs36("span", { children: [
          "Compared with ",
          /* @__PURE__ */ jsx38(Words, { text: previous.name })
        ] }),
        reports !== void 0 && /* @__PURE__ */ jsxs36("a", { href: withQuery(paths.inbox, { version: build.name }), children: [
          counted(reports, "report"),
          " from it"
        ] })
      ] })
    ] }),
    /* @__PURE__ */ jsx38(Fixes, { heading: "Fixed", fixes: list.fixed, none: /* @__PURE__ */ jsx38("p", { class: "muted", children: "No new fixes." }) }),
    /* @__PURE__ */ jsx38(Fixes, { heading: "Taken back", fixes: list.takenBack }),
    /* @__PURE__ */ jsx38(Fixes, { heading: "Not known to be in it", fixes: list.unknown }),
    notes && /* @__PURE__ */ jsxs36("details", { class: "notes", children: [
      /* @__PURE__ */ jsx38("summary", { children: "Release notes" }),
      /* @__PURE__ */ jsx38(Copyable, { children: notes }),
      /* @__PURE__ */ jsx38(CopyButton, {})
    ] })
  ] });
}
function Fixes({
  heading,
  fixes,
  none
}) {
  if (fixes.length === 0) return /* @__PURE__ */ jsx38(Fragment20, { children: none });
  return /* @__PURE__ */ jsxs36("div", { class: "fixes", children: [
    /* @__PURE__ */ jsx38("h3", { children: heading }),
    /* @__PURE__ */ jsx38("ul", { children: fixes.map(({ id, title, pullRequestUrl: pullRequestUrl2 }) => /* @__PURE__ */ jsxs36("li", { children: [
      /* @__PURE__ */ jsx38("a", { href: paths.changeRequest(id), children: /* @__PURE__ */ jsx38(Words, { text: title }) }),
      " ",
      /* @__PURE__ */ jsx38("span", { class: "hint", children: pullRequestUrl2 && /* @__PURE__ */ jsx38(PullRequestLink, { url: pullRequestUrl2 }) })
    ] })) })
  ] });
}

// src/tracker/web/views/duplicates.tsx
import { jsx as jsx39, jsxs as jsxs37 } from "hono/jsx/jsx-runtime";
var ORIGINAL_FIELD = {
  name: "original",
  label: "The original\u2019s ID or link",
  hint: "This report takes its status, and agents are offered only the original.",
  required: true
};
var actionOf = ({ id, back }) => withQuery(paths.duplicate(id), { back });
var DuplicateOf = ({ original: original2, ...page }) => /* @__PURE__ */ jsx39(Notice, { tone: "warn", children: /* @__PURE__ */ jsxs37(PostForm, { action: actionOf(page), class: "actions", children: [
  /* @__PURE__ */ jsxs37("p", { children: [
    "This is a duplicate of",
    " ",
    /* @__PURE__ */ jsx39("a", { href: withQuery(paths.report(original2.id), { back: page.back }), children: /* @__PURE__ */ jsx39(Words, { text: original2.title }) }),
    ", and has its status."
  ] }),
  useMay("feedback:triage") && /* @__PURE__ */ jsx39("button", { name: "undo", value: "1", children: "Undo the duplicate" })
] }) });
var Duplicates = ({ reports, count, back }) => /* @__PURE__ */ jsxs37("section", { class: "card", children: [
  /* @__PURE__ */ jsx39("h2", { class: "card-title", children: counted(count, "duplicate") }),
  /* @__PURE__ */ jsx39(ReportRows, { reports, back }),
  count > reports.length && /* @__PURE__ */ jsxs37("p", { class: "card-foot muted", children: [
    "And ",
    count - reports.length,
    " more."
  ] })
] });
var resolvedWarning = (status2) => `This report becomes ${status2} too, and agents are not offered it. If the problem has come back, leave it open.`;
function SimilarReports(props) {
  const { reports, attempts, id, back, values, problems, asked } = props;
  const action = actionOf({ id, back });
  const mayMark = useMay("feedback:triage");
  const mark = ({ id: original2, status: status2 }) => UNRESOLVED_STATUSES.includes(status2) ? /* @__PURE__ */ jsx39(PostForm, { action, hidden: { original: original2 }, children: /* @__PURE__ */ jsx39("button", { children: "Mark as a duplicate of this" }) }) : /* @__PURE__ */ jsx39(
    Confirm,
    {
      label: "Mark as a duplicate of this",
      warning: resolvedWarning(status2),
      action,
      hidden: { original: original2, agreed: original2 }
    }
  );
  return /* @__PURE__ */ jsxs37("section", { class: "card similar", children: [
    /* @__PURE__ */ jsx39("h2", { class: "card-title", children: "Similar reports" }),
    reports?.length ? /* @__PURE__ */ jsx39(
      ReportRows,
      {
        reports,
        attempts,
        back,
        below: mayMark ? mark : void 0
      }
    ) : /* @__PURE__ */ jsx39("p", { class: "empty", children: reports ? "None found." : "The search is not ready. Reload in a moment." }),
    mayMark && /* @__PURE__ */ jsxs37("details", { class: "card-foot", open: Boolean(problems?.original), children: [
      /* @__PURE__ */ jsx39("summary", { children: "It is a duplicate of another report\u2026" }),
      /* @__PURE__ */ jsxs37(PostForm, { action, class: "stack", hidden: { agreed: asked?.id ?? "" }, novalidate: true, children: [
        /* @__PURE__ */ jsx39(Fields, { fields: [ORIGINAL_FIELD], values, problems }),
        /* @__PURE__ */ jsx39("div", { class: "actions", children: /* @__PURE__ */ jsxs37("button", { class: asked && "danger", children: [
          "Mark as a duplicate",
          asked && " anyway"
        ] }) })
      ] })
    ] })
  ] });
}

// src/tracker/web/uploads/read-upload.ts
import { EventEmitter, on } from "node:events";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
var FILE_FIELDS = {
  image: { chosen: "screenshots", kept: "kept" },
  log: { chosen: "logs", kept: "keptLogs" }
};
var kindOf = (field) => ["image", "log"].find(
  (kind2) => Object.values(FILE_FIELDS[kind2]).includes(field)
);
var LARGEST_UPLOAD = 100 * 1024 * 1024;
var MOST_PARTS = 60;
var keptValue = ({ data, name }) => `${data.toString("base64")} ${name}`;
function readUpload(options, handle) {
  const { bodies, request } = options;
  const upload = { form: new URLSearchParams(), attachments: [], refused: [] };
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
  for await (const { field, stream, ...about } of partsOf(request, body2)) {
    const [kind2, chunks] = [kindOf(field), chunksOf(stream)];
    if (kind2) {
      const file = await readFile(options, upload, chunks, { kind: kind2, ...about });
      await bodies.grow(share, file?.data.length ?? 0);
    } else {
      const text2 = await bodies.read(chunks, LARGEST_BODY, (bytes) => bytes);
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
  parser.on("file", (field, stream, fileName, _, type) => {
    parts.push(stream.on("error", () => void 0));
    events.emit("part", { field, stream, fileName, type });
  });
  const arriving = on(events, "part", { close: ["end"] });
  pipeline(body2, parser).then(() => events.emit("end"), fail);
  for await (const [part] of arriving) yield part;
}
async function readFile({ bodies, clean }, { attachments, refused }, chunks, { kind: kind2, fileName, type }) {
  let name = fileName ?? "";
  const label = () => shorten(oneLine(name), LONGEST_FILE_NAME);
  const largest = fileName === void 0 ? LARGEST_IMAGE : FILE_KINDS[kind2].largest;
  try {
    if (type.startsWith("video/")) throw new AttachmentRefused("recording");
    return await bodies.read(chunks, largest, async (bytes) => {
      if (!clean || bytes.length === 0 && !name) return void 0;
      if (fileName === void 0) [bytes, name] = parseKept(bytes);
      const file = { ...await clean(kind2, bytes, label()), name: label() };
      if (attachments.some(({ data }) => data.equals(file.data))) return void 0;
      requireRoom(attachments, file);
      attachments.push(file);
      return file;
    });
  } catch (error) {
    refused.push({ kind: kind2, name: label(), reason: reasonFor(error, kind2) });
    while (!(await chunks.next()).done) ;
    return void 0;
  }
}
function parseKept(value) {
  const [base64 = "", ...name] = value.toString().split(" ", 80);
  return [Buffer.from(base64, "base64"), name.join(" ")];
}
function reasonFor(error, kind2) {
  if (error instanceof AttachmentRefused) return error.reason;
  if (error instanceof TooLarge) return FILE_KINDS[kind2].tooLarge;
  if (error instanceof Dropped) return "busy";
  throw error;
}

// src/tracker/web/views/attachments.tsx
import { Fragment as Fragment21, jsx as jsx40, jsxs as jsxs38 } from "hono/jsx/jsx-runtime";
var AttachmentFields = (props) => /* @__PURE__ */ jsxs38(Fragment21, { children: [
  /* @__PURE__ */ jsx40(FileField, { kind: "image", ...props }),
  /* @__PURE__ */ jsx40(FileField, { kind: "log", ...props })
] });
function FileField({ kind: kind2, kept: all = [], problems }) {
  const { fields, screenshots } = useMessages();
  const { refusals } = screenshots;
  const isLog = kind2 === "log";
  const name = FILE_FIELDS[kind2].chosen;
  const kept = all.filter(({ logName }) => !!logName === isLog);
  const field = { name, label: fields[name], hint: isLog ? screenshots.logHint : screenshots.hint };
  return /* @__PURE__ */ jsx40(FieldFrame, { field, problems, children: (control) => /* @__PURE__ */ jsxs38(Fragment21, { children: [
    /* @__PURE__ */ jsx40(
      "input",
      {
        ...control,
        type: "file",
        multiple: true,
        accept: isLog ? void 0 : IMAGE_TYPES.join(),
        "data-most": isLog ? MOST_LOGS : MOST_SCREENSHOTS,
        "data-largest": isLog ? LARGEST_LOG : LARGEST_IMAGE,
        "data-too-many": isLog ? refusals.tooManyLogs : refusals.tooMany,
        "data-too-large": isLog ? refusals.logTooLarge : refusals.tooLarge,
        "data-recording": refusals.recording,
        "data-remove": screenshots.remove
      }
    ),
    kept.length > 0 && /* @__PURE__ */ jsxs38("fieldset", { class: "kept", children: [
      /* @__PURE__ */ jsx40("legend", { class: "hint", children: screenshots.kept }),
      kept.map((file, index) => /* @__PURE__ */ jsxs38("label", { class: "option", children: [
        /* @__PURE__ */ jsx40(
          "input",
          {
            type: "checkbox",
            name: FILE_FIELDS[kind2].kept,
            value: keptValue(file),
            checked: !file.wasSent
          }
        ),
        !isLog && /* @__PURE__ */ jsx40("img", { src: dataUrl(file), alt: "" }),
        /* @__PURE__ */ jsx40(Words, { text: file.name || screenshots.numbered(index + 1) })
      ] }))
    ] })
  ] }) });
}
var dataUrl = ({ data }) => `data:${SCREENSHOT_TYPE};base64,${data.toString("base64")}`;
function Attachments({ attachments, pathOf, below }) {
  const { fields, screenshots } = useMessages();
  const list = (heading, files) => files.length > 0 && /* @__PURE__ */ jsxs38("section", { class: "passage", children: [
    /* @__PURE__ */ jsx40("h2", { children: heading }),
    /* @__PURE__ */ jsx40("ul", { class: "gallery", children: files.map((file, index) => /* @__PURE__ */ jsxs38("li", { children: [
      /* @__PURE__ */ jsx40("a", { href: pathOf(file), children: file.logName ? /* @__PURE__ */ jsx40(Words, { text: `${file.logName} (${Math.ceil(file.bytes / 1024)} KB)` }) : /* @__PURE__ */ jsx40("img", { src: pathOf(file), alt: screenshots.numbered(index + 1) }) }),
      below?.(file)
    ] })) })
  ] });
  return /* @__PURE__ */ jsxs38(Fragment21, { children: [
    list(
      fields.screenshots,
      attachments.filter(({ logName }) => !logName)
    ),
    list(
      fields.logs,
      attachments.filter(({ logName }) => logName)
    )
  ] });
}

// src/tracker/web/views/report.tsx
import { jsx as jsx41, jsxs as jsxs39 } from "hono/jsx/jsx-runtime";
var NOTE_FIELD = {
  name: "note",
  label: "Add a note",
  hint: "The team and its agents read it. The tester does not.",
  required: true,
  rows: 3
};
var QUESTION_FIELD = {
  name: "question",
  label: "Ask the tester",
  hint: `The tester reads it. Agents are not offered the report until it is answered, or for ${QUESTION_HOLDS_DAYS} days.`,
  required: true,
  rows: 2
};
var ReportHead = ({ report, back }) => /* @__PURE__ */ jsxs39("header", { class: "record-head", children: [
  /* @__PURE__ */ jsx41("p", { children: /* @__PURE__ */ jsx41("a", { href: `${back ?? paths.inbox}#report-${report.id}`, children: "\u2190 Back to the list" }) }),
  /* @__PURE__ */ jsx41("h1", { children: /* @__PURE__ */ jsx41(Words, { text: report.title }) }),
  /* @__PURE__ */ jsxs39("p", { class: "meta", children: [
    /* @__PURE__ */ jsx41(Badge, { state: report.status }),
    /* @__PURE__ */ jsx41("span", { children: labelOf(report.kind) }),
    /* @__PURE__ */ jsxs39("span", { children: [
      "Reported ",
      /* @__PURE__ */ jsx41(Time, { at: report.createdAt })
    ] })
  ] })
] });
function ReportText({
  report,
  attachments
}) {
  const pathOf = ({ issueId, id }) => paths.screenshot(issueId, id);
  const remove = (file) => /* @__PURE__ */ jsx41(Confirm, { label: "Delete", warning: "It cannot be brought back.", action: pathOf(file) });
  return /* @__PURE__ */ jsxs39("article", { class: "card padded stack", children: [
    DETAIL_FIELDS.map(({ name, label }) => /* @__PURE__ */ jsx41(Passage, { heading: label, text: report[name] })),
    /* @__PURE__ */ jsx41(
      Attachments,
      {
        attachments,
        pathOf,
        below: useMay("feedback:write") ? remove : void 0
      }
    ),
    attachments.length === 0 && DETAIL_FIELDS.every(({ name }) => !report[name].trim()) && /* @__PURE__ */ jsx41("p", { class: "muted", children: "This report has only a title." })
  ] });
}
var ReportActions = ({
  report: { id, status: status2 },
  back,
  isDuplicate: isDuplicate2
}) => /* @__PURE__ */ jsxs39("aside", { class: "stack", children: [
  useMay("feedback:write") && !isDuplicate2 && /* @__PURE__ */ jsx41(
    PostForm,
    {
      action: paths.setStatus,
      hidden: { report: id, next: withQuery(paths.report(id), { back }) },
      children: /* @__PURE__ */ jsxs39("fieldset", { children: [
        /* @__PURE__ */ jsx41("legend", { children: "Status" }),
        /* @__PURE__ */ jsx41("div", { class: "choices", children: FEEDBACK_STATUSES.map((choice) => /* @__PURE__ */ jsx41("button", { name: "status", value: choice, "aria-pressed": String(choice === status2), children: labelOf(choice) })) })
      ] })
    }
  ),
  useMay("work-items:write") && /* @__PURE__ */ jsx41("a", { class: "button primary", href: withQuery(paths.newChangeRequest, { report: id, back }), children: "Create change request" }),
  useMay("work-items:write") && useMay("work-items:read") && /* @__PURE__ */ jsx41("a", { class: "button", href: withQuery(paths.changeRequests, { add: id }), children: "Add to change request" }),
  /* @__PURE__ */ jsxs39("section", { class: "passage", children: [
    /* @__PURE__ */ jsx41("h2", { children: "Report ID" }),
    /* @__PURE__ */ jsx41(Copyable, { children: id }),
    /* @__PURE__ */ jsx41(CopyButton, {})
  ] })
] });
var NoteForm = ({ report, back, values, problems }) => /* @__PURE__ */ jsxs39(DraftForm, { action: withQuery(paths.notes(report.id), { back }), class: "card-foot stack", children: [
  /* @__PURE__ */ jsx41(Fields, { fields: [NOTE_FIELD], values, problems }),
  /* @__PURE__ */ jsx41("div", { class: "actions", children: /* @__PURE__ */ jsx41("button", { children: "Save note" }) })
] });
var QuestionForm = ({ report, back, openQuestions, hasLink, ...state }) => /* @__PURE__ */ jsxs39(DraftForm, { action: withQuery(paths.questions(report.id), { back }), class: "card padded stack", children: [
  /* @__PURE__ */ jsx41(Passage, { heading: "Waiting for an answer", text: openQuestions.join("\n\n") }),
  /* @__PURE__ */ jsx41(Fields, { fields: [QUESTION_FIELD], ...state }),
  !hasLink && /* @__PURE__ */ jsx41("p", { class: "hint", children: "This report has no status link, so its tester sees no question until you give them one." }),
  /* @__PURE__ */ jsx41("div", { class: "actions", children: /* @__PURE__ */ jsx41("button", { children: "Send question" }) })
] });

// src/tracker/web/pages/report.tsx
import { setTimeout as sleep2 } from "node:timers/promises";

// src/tracker/store/reports/report-history.ts
async function reportHistory(reading, id) {
  const { db } = reading;
  const own = await historyOf(reading, [id]);
  const originalId = (await originalsOf(db, [id])).get(id) ?? id;
  const marks = await entriesOf(
    selectEntries(reading).where("recordId", "in", selectDuplicates(db, [originalId])).where("action", "=", "feedback.marked_duplicate")
  );
  const markedAt = (member) => marks.findLast(({ recordId }) => recordId === member)?.position ?? 0;
  const covers = await db.selectFrom("changeRequestFeedback").select(["changeRequestId", "feedbackId"]).where("feedbackId", "in", selectMembers(db, [id])).execute();
  const moves = own.filter(({ action }) => action.endsWith("_change_request"));
  function wasCovered({ recordId, position }) {
    const members = covers.filter((one) => one.changeRequestId === recordId).map((one) => one.feedbackId);
    const ownMoves = moves.filter(({ details }) => details.changeRequestId === recordId);
    const next = ownMoves.find((move) => move.position > position);
    if (next ? next.action === "feedback.removed_from_change_request" : members.includes(id))
      return true;
    return members.some(
      (member) => member !== id && position > Math.max(markedAt(member), markedAt(id))
    );
  }
  const changeRequestIds = [
    ...covers.map(({ changeRequestId }) => changeRequestId),
    ...moves.map(({ details }) => String(details.changeRequestId))
  ];
  const work = changeRequestIds.length > 0 ? await historyOf(reading, changeRequestIds) : [];
  return [...own, ...originalId === id ? marks : [], ...work.filter(wasCovered)].sort(
    (a, b) => a.position - b.position
  );
}
var notesAndReplies = ({ db }, id) => db.selectFrom("notes").select(["feedbackId", "author", "text", "createdAt"]).where("feedbackId", "in", selectMembers(db, [id])).where((eb) => eb("feedbackId", "=", id).or("author", "=", "tester")).orderBy("seq").execute();

// src/tracker/web/views/timeline.tsx
import { Fragment as Fragment22, jsx as jsx42, jsxs as jsxs40 } from "hono/jsx/jsx-runtime";
var ACTORS = /* @__PURE__ */ new Map([
  ["local", "a local command or agent"],
  ["tester", "the tester"],
  ["github-app", "the GitHub App"],
  ["import", "an import"]
]);
var actorName = (actor) => ACTORS.get(actor) ?? actor.replace(/^token:/, "");
var changeRequest = ({ changeRequestId }, words) => /* @__PURE__ */ jsx42("a", { href: paths.changeRequest(String(changeRequestId)), children: words });
function statusSet(details) {
  const { to, duplicateOf, changeRequestId, answer } = details;
  const set = `Status set to ${labelOf(String(to))}`;
  if (duplicateOf) return `${set}, with its original`;
  if (!changeRequestId) return answer ? `${set}, since it still happens` : set;
  return /* @__PURE__ */ jsxs40(Fragment22, { children: [
    set,
    ", since ",
    changeRequest(details, "its fix"),
    " ",
    to === "fixed" ? "landed" : "was reverted"
  ] });
}
var original = ({ duplicateOf }) => /* @__PURE__ */ jsx42("a", { href: paths.report(String(duplicateOf)), children: "another report" });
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
  "feedback.edited": "Corrected",
  "feedback.status_link_created": "Status link made",
  "feedback.screenshot_added": ({ logName }) => logName ? "Log added" : "Screenshot added",
  "feedback.screenshot_deleted": ({ logName }) => logName ? "Log deleted" : "Screenshot deleted",
  "feedback.claimed": ({ expiresAt }) => `Claimed until ${String(expiresAt).slice(0, 16).replace("T", " ")} UTC`,
  "feedback.claim_released": "Claim released",
  "feedback.marked_duplicate": (details) => /* @__PURE__ */ jsxs40(Fragment22, { children: [
    "Marked as a duplicate of ",
    original(details)
  ] }),
  "feedback.unmarked_duplicate": (details) => /* @__PURE__ */ jsxs40(Fragment22, { children: [
    "Unmarked as a duplicate of ",
    original(details)
  ] }),
  "feedback.added_to_change_request": (details) => /* @__PURE__ */ jsxs40(Fragment22, { children: [
    "Added to ",
    changeRequest(details, "a change request")
  ] }),
  "feedback.removed_from_change_request": (details) => /* @__PURE__ */ jsxs40(Fragment22, { children: [
    "Taken out of ",
    changeRequest(details, "a change request")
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
function describe2({ action, recordId, details }, reportId) {
  if (action === "feedback.marked_duplicate" && recordId !== reportId) {
    return /* @__PURE__ */ jsxs40(Fragment22, { children: [
      /* @__PURE__ */ jsx42("a", { href: paths.report(String(recordId)), children: "Another report" }),
      " marked as its duplicate"
    ] });
  }
  const words = WORDS[action];
  const said = typeof words === "function" ? words(details) : words;
  if (!action.startsWith("change_request.")) return said;
  const { url, releasedIn } = details;
  return /* @__PURE__ */ jsxs40(Fragment22, { children: [
    /* @__PURE__ */ jsx42("a", { href: paths.changeRequest(String(recordId)), children: "Change request" }),
    " ",
    said,
    releasedIn && /* @__PURE__ */ jsxs40(Fragment22, { children: [
      " ",
      "in ",
      /* @__PURE__ */ jsx42(Words, { text: String(releasedIn) })
    ] }),
    url && /* @__PURE__ */ jsxs40(Fragment22, { children: [
      " ",
      "(",
      /* @__PURE__ */ jsx42(PullRequestLink, { url: String(url) }),
      ")"
    ] })
  ] });
}
var earlierText = ({ action, details }) => Object.entries(action === "feedback.edited" ? en.fields : {}).flatMap(
  ([name, label]) => details[name] ? `${name === "kind" ? "Kind" : label} was: ${String(details[name])}` : []
).join("\n");
function timelineOf({ id, createdAt }, history, notes) {
  const by = history.find(({ action }) => action === "feedback.created")?.actor;
  const later = [
    ...notes.map(({ feedbackId, createdAt: at, author, text: text2 }) => {
      const own = author === "tester" ? "Reply" : "Note";
      const other = /* @__PURE__ */ jsxs40(Fragment22, { children: [
        "Reply on ",
        /* @__PURE__ */ jsx42("a", { href: paths.report(feedbackId), children: "a report of the same problem" })
      ] });
      return { at, by: author, what: feedbackId === id ? own : other, text: text2 };
    }),
    ...history.flatMap((entry) => {
      const what = describe2(entry, id);
      return what ? [{ at: entry.at, by: entry.actor, what, text: earlierText(entry) }] : [];
    })
  ];
  const reported = { at: createdAt, by, what: "Reported" };
  return [reported, ...later.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))];
}
var Timeline = ({ items }) => /* @__PURE__ */ jsx42("ol", { class: "timeline", children: items.map(({ at, by, what, text: text2 }) => /* @__PURE__ */ jsxs40("li", { children: [
  /* @__PURE__ */ jsxs40("p", { children: [
    what,
    " ",
    /* @__PURE__ */ jsxs40("span", { class: "hint", children: [
      by && /* @__PURE__ */ jsxs40(Fragment22, { children: [
        "by ",
        /* @__PURE__ */ jsx42(Words, { text: actorName(by) }),
        ",",
        " "
      ] }),
      /* @__PURE__ */ jsx42(Time, { at })
    ] })
  ] }),
  text2 && /* @__PURE__ */ jsx42(Typed, { text: text2 })
] })) });

// src/tracker/web/pages/report.tsx
import { Fragment as Fragment23, jsx as jsx43, jsxs as jsxs41 } from "hono/jsx/jsx-runtime";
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
  await markRead(db, id);
  const attachments = await attachmentsOf(reading, [id]);
  const { original: original2, duplicates, similar } = await relatedReports(reading, report);
  const attempts = may(visitor, "work-items:read") ? await attemptsOn(db, [report, ...similar ?? []]) : [];
  const ownAttempts = attempts.filter(({ feedbackId }) => feedbackId === id);
  const history = (await reportHistory(reading, id)).filter(
    ({ action }) => action.startsWith("feedback.") || may(visitor, "work-items:read")
  );
  const timeline = timelineOf(report, history, await notesAndReplies(reading, id));
  const openQuestions = unanswered(await questionsOn(db, [id]));
  const hasLink = await hasStatusLink(db, id);
  const page = Math.min(pageNumber.parse(context.req.query("page")), lastPage(timeline.length));
  const { offset, limit } = rangeOf(page);
  const link = (to) => `${withQuery(paths.report(id), { back, page: to })}#timeline`;
  return show(
    context,
    { title: report.title, section: paths.inbox },
    /* @__PURE__ */ jsxs41(Fragment23, { children: [
      /* @__PURE__ */ jsx43(FormFailure, { ...state }),
      /* @__PURE__ */ jsx43(ReportHead, { report, back }),
      original2 && /* @__PURE__ */ jsx43(DuplicateOf, { id, back, original: original2 }),
      /* @__PURE__ */ jsxs41("div", { class: "split", children: [
        /* @__PURE__ */ jsx43(ReportText, { report, attachments }),
        /* @__PURE__ */ jsx43(ReportActions, { report, back, isDuplicate: Boolean(original2) }),
        /* @__PURE__ */ jsxs41("div", { class: "stack", children: [
          ownAttempts.length > 0 && /* @__PURE__ */ jsxs41("section", { class: "card", children: [
            /* @__PURE__ */ jsx43("h2", { class: "card-title", children: "Change requests" }),
            /* @__PURE__ */ jsx43(ChangeRequestRows, { changeRequests: ownAttempts })
          ] }),
          duplicates && duplicates.count > 0 && /* @__PURE__ */ jsx43(Duplicates, { ...duplicates, back }),
          !original2 && /* @__PURE__ */ jsx43(SimilarReports, { reports: similar, id, back, attempts, ...state }),
          /* @__PURE__ */ jsxs41("section", { class: "card", id: "timeline", children: [
            /* @__PURE__ */ jsx43("h2", { class: "card-title", children: "Timeline" }),
            /* @__PURE__ */ jsx43(Timeline, { items: timeline.slice(-offset - limit, timeline.length - offset) }),
            /* @__PURE__ */ jsx43(Pager, { page, total: timeline.length, link }),
            may(visitor, "feedback:triage") && /* @__PURE__ */ jsx43(NoteForm, { report, back, ...state })
          ] }),
          may(visitor, "feedback:triage") && !visitor.app.follows && /* @__PURE__ */ jsx43(
            QuestionForm,
            {
              report,
              back,
              hasLink,
              openQuestions,
              ...state
            }
          )
        ] })
      ] })
    ] })
  );
}

// src/tracker/web/pages/report-triage.ts
var textInput = object({
  note: requiredText(LONGEST_TEXT),
  question: requiredText(LONGEST_QUESTION)
});
var TEXT_FORMS = [
  { path: paths.notes, field: { ...NOTE_FIELD, label: "A note" }, notice: "noted" },
  { path: paths.questions, field: { ...QUESTION_FIELD, label: "A question" }, notice: "asked" }
];
function addReportTriage(site) {
  const { pages, db, needs: needs2, done, refuse } = site;
  const allowed = needs2("feedback:read", "feedback:triage");
  for (const { path, field, notice } of TEXT_FORMS) {
    pages.post(path(":issueId"), allowed, async (context) => {
      const id = linkedId(context.req.param("issueId"));
      const values = valuesOf(await readForm(context), [field]);
      const problems = findProblems(textInput, [field], values);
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
      return done(context, sentPath(context, paths.report(id), { back }), notice);
    });
  }
  pages.post(paths.duplicate(":issueId"), allowed, async (context) => {
    const id = linkedId(context.req.param("issueId"));
    const form = await readForm(context);
    const values = { original: form.get("original") ?? "" };
    const again = (original2, asked) => {
      context.status(400);
      return showReport(site, context, { values, problems: { original: original2 }, asked });
    };
    const duplicateOf = form.has("undo") ? "" : idsIn(values.original)[0];
    if (duplicateOf === void 0) return again("Paste the original\u2019s report ID, or its link.");
    if (duplicateOf === id) return again("That is this report. Name the one that it repeats.");
    const [named] = await feedbackByIds(db, context.var.visitor.app.id, [duplicateOf]);
    if (named && !isUnresolved(named.status) && form.get("agreed") !== named.id) {
      return again(`\u201C${named.title}\u201D is ${named.status}. ${resolvedWarning(named.status)}`, named);
    }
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

// src/tracker/web/pages/set-status.ts
var MOST_TICKED = 200;
function addSetStatus(site) {
  const { pages, db, publicUrl, needs: needs2, done } = site;
  pages.post(paths.setStatus, needs2("feedback:write"), async (context) => {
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
      if (!hasCode(error, "conflict") || !fromInbox) throw error;
      return refuse(error.message);
    }
  });
  pages.post(paths.undoStatus, needs2("feedback:write"), async (context) => {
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
  const refused = [];
  for (const issueId of ordered) {
    await tracker.setFeedbackStatus({ issueId, status: status2 }).catch(async (error) => {
      if (!hasCode(error, "conflict")) throw error;
      refused.push(`\u201C${(await findFeedback(reading, issueId)).title}\u201D`);
    });
  }
  if (refused.length > 0) {
    throw new Failure(
      "conflict",
      `Nothing is changed. A duplicate has its original\u2019s status, so set the original\u2019s or undo the duplicate for: ${refused.join(", ")}.`
    );
  }
  return nameBulkChange(before, await lastPosition(reading));
}
async function undo(tracker, reading, change) {
  const changed = (await readBulkChange(reading, change)).filter(({ isDuplicate: isDuplicate2 }) => !isDuplicate2);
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

// src/tracker/store/access/sign-in-links.ts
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
async function redeemSignInLink(db, code, browserKey, name) {
  const secret = sessionSecret(code, browserKey);
  try {
    return await useUp(db, code, secret, name);
  } catch (error) {
    if (hasCode(error, "unauthorized") && await findSession(db, secret)) return secret;
    throw error;
  }
}
async function appOfLink(db, code) {
  const link = await db.selectFrom("signInLinks").select("appId").where("hash", "=", hashSecret(code)).where("expiresAt", ">", now()).executeTakeFirst();
  if (!link) throw usedUp();
  return link.appId;
}
function useUp(db, code, secret, name) {
  return db.transaction().execute(async (tx) => {
    const appId = await appOfLink(tx, code);
    const voided = await tx.deleteFrom("signInLinks").where("appId", "=", appId).returning("hash").execute();
    if (!voided.some(({ hash }) => hash === hashSecret(code))) throw usedUp();
    const owner = { name, scopes: ["admin"], expiresInDays: SESSION_DAYS };
    const { id } = await createToken(tx, appId, owner);
    return startSession(tx, id, { ownsToken: true, secret });
  });
}
function usedUp() {
  const message = "That sign-in link has been used or has expired. Sign in with a token.";
  return new Failure("unauthorized", message);
}

// src/tracker/web/pages/sign-in.tsx
import { Fragment as Fragment24, jsx as jsx44, jsxs as jsxs42 } from "hono/jsx/jsx-runtime";
var MOST_FAILURES = 10;
var LAYOUT6 = { title: "Sign in", width: "narrow" };
function addSignIn(site) {
  const { pages, db, show, refuse, githubPeople } = site;
  const session = sessionCookie(site.publicUrl);
  const browserKey = cookie(site.publicUrl, "sign_in", LINK_MINUTES * 60);
  const failures = rateLimit(site.clientOf, MOST_FAILURES, "failed sign-ins");
  const showForm2 = (context, next, state) => show(
    context,
    { ...LAYOUT6, connecting: next.startsWith(paths.authorize) },
    /* @__PURE__ */ jsx44(SignInForm, { next, withGitHub: githubPeople.isOffered, ...state })
  );
  const attempt = async (context, next, start) => {
    try {
      session.set(context, await start());
      return context.redirect(next, 303);
    } catch (cause) {
      const error = hasCode(cause, "unauthorized") ? await failures.count(context).then(
        () => cause,
        (tooMany) => tooMany
      ) : cause;
      const failure = refuse(context, error);
      const isToken = context.req.path === paths.signIn && hasCode(error, "unauthorized");
      return showForm2(context, next, isToken ? { problems: { token: failure } } : { failure });
    }
  };
  pages.get(paths.signIn, (context) => showForm2(context, localPath(context.req.query("next"))));
  pages.post(paths.signIn, async (context) => {
    const form = await readForm(context);
    return attempt(context, localPath(form.get("next")), async () => {
      const { token } = await authenticate(db, form.get("token")?.trim() ?? "");
      refuseSubmitOnly(token.scopes);
      return startSession(db, token.id);
    });
  });
  pages.get(paths.signInLink(":code"), async (context) => {
    const key = browserKey.get(context) || randomSecret();
    try {
      await checkSignInLink(db, context.req.param("code"), key);
      browserKey.set(context, key);
      return await show(context, LAYOUT6, /* @__PURE__ */ jsx44(LinkForm, { action: context.req.path }));
    } catch (error) {
      return showForm2(context, "/", { failure: refuse(context, error) });
    }
  });
  pages.post(paths.signInLink(":code"), async (context) => {
    const typed = oneLine((await readForm(context)).get("name") ?? "").trim();
    const name = isBlank(typed) ? "owner" : shorten(typed, 100);
    const key = browserKey.get(context) || randomSecret();
    return attempt(context, "/", () => redeemSignInLink(db, context.req.param("code"), key, name));
  });
  addGitHubSignIn(site, attempt);
  addSignOut(site);
}
var Door = ({ children }) => /* @__PURE__ */ jsxs42("div", { class: "card padded stack", children: [
  /* @__PURE__ */ jsxs42("h1", { class: "brand", children: [
    /* @__PURE__ */ jsx44("img", { src: paths.icon, alt: "", width: "32", height: "32" }),
    "Sign in to ",
    NAME
  ] }),
  children
] });
var SignInForm = ({ next, withGitHub, failure, problems }) => /* @__PURE__ */ jsxs42(Fragment24, { children: [
  /* @__PURE__ */ jsxs42(Door, { children: [
    /* @__PURE__ */ jsx44(FormFailure, { failure }),
    withGitHub && /* @__PURE__ */ jsx44("a", { class: "button primary", href: withQuery(paths.gitHubSignIn, { next }), children: "Sign in with GitHub" }),
    /* @__PURE__ */ jsxs42(PostForm, { action: paths.signIn, class: "stack", hidden: { next }, children: [
      /* @__PURE__ */ jsx44(
        Fields,
        {
          fields: [{ name: "token", label: "Token", required: true, secret: true }],
          problems
        }
      ),
      /* @__PURE__ */ jsx44("button", { class: withGitHub ? void 0 : "primary", children: "Sign in" })
    ] })
  ] }),
  /* @__PURE__ */ jsxs42("div", { class: "aside stack", children: [
    /* @__PURE__ */ jsx44("p", { children: "No token? Ask an admin for one. If this is your server, run this on it:" }),
    /* @__PURE__ */ jsx44(Copyable, { children: `${NAME} token create --name owner --scope admin` }),
    /* @__PURE__ */ jsxs42("p", { children: [
      "In a clone of the repository, write ",
      /* @__PURE__ */ jsx44("code", { children: "node dist/cli.js" }),
      " for ",
      /* @__PURE__ */ jsx44("code", { children: NAME }),
      ". Add the ",
      /* @__PURE__ */ jsx44("code", { children: "--database" }),
      " and ",
      /* @__PURE__ */ jsx44("code", { children: "--app" }),
      " that the server was given, if any."
    ] }),
    /* @__PURE__ */ jsx44("p", { children: "While there is no admin token, each start of the server prints a new sign-in link." })
  ] })
] });
var LinkForm = ({ action }) => /* @__PURE__ */ jsxs42(Door, { children: [
  /* @__PURE__ */ jsx44("p", { children: "This link signs you in as the admin, and works once." }),
  /* @__PURE__ */ jsxs42(PostForm, { action, class: "stack", children: [
    /* @__PURE__ */ jsx44(Fields, { fields: [{ name: "name", label: "Your name", hint: "The history shows it." }] }),
    /* @__PURE__ */ jsx44("button", { class: "primary", children: "Sign in" })
  ] })
] });
function addSignOut({ pages, db, publicUrl, needs: needs2, show, done }) {
  pages.post(paths.signOut, needs2(), async (context) => {
    const { visitor } = context.var;
    const isSure = (await readForm(context)).has("anyway");
    if (!isSure && await lacksLastingWayIn(db, visitor.session, visitor)) {
      return context.redirect(paths.signOut, 303);
    }
    await endSession(db, visitor.session, visitor);
    sessionCookie(publicUrl).clear(context);
    return done(context, paths.signIn, "signedOut");
  });
  pages.get(paths.signOut, needs2(), async (context) => {
    const { visitor } = context.var;
    if (!await lacksLastingWayIn(db, visitor.session, visitor)) return context.redirect("/", 303);
    return show(
      context,
      { title: "Before you sign out", width: "medium" },
      /* @__PURE__ */ jsxs42(Fragment24, { children: [
        /* @__PURE__ */ jsx44("h1", { children: "Before you sign out" }),
        /* @__PURE__ */ jsx44(LastingWayIn, { name: visitor.token.name }),
        /* @__PURE__ */ jsx44("p", { children: "Without one, you need to restart the server for a new link, or run a command on it." }),
        /* @__PURE__ */ jsx44(PostForm, { action: paths.signOut, hidden: { anyway: "yes" }, children: /* @__PURE__ */ jsx44("button", { class: "danger", children: "Sign out anyway" }) })
      ] })
    );
  });
}

// src/tracker/web/pages/site.ts
var NOTICES = {
  statusSet: { tone: "good", text: "The status is saved." },
  undone: { tone: "good", text: "The reports have their earlier statuses again." },
  partlyUndone: {
    tone: "bad",
    text: "Some of the reports were changed again meanwhile, and are left as they are. Any others have their earlier statuses."
  },
  noted: { tone: "good", text: "The note is saved." },
  asked: { tone: "good", text: "The question is saved." },
  marked: { tone: "good", text: "The report is marked as a duplicate." },
  unmarked: { tone: "good", text: "The report is not a duplicate any more." },
  edited: { tone: "good", text: "The change request is saved." },
  reportsAdded: { tone: "good", text: "The change request has those reports now." },
  tooManyReports: {
    tone: "bad",
    text: `Nothing is added: a change request takes ${MOST_REPORTS} reports.`
  },
  withdrawn: { tone: "good", text: "The change request is withdrawn." },
  notWaiting: {
    tone: "bad",
    text: "Nothing is changed: the change request has a pull request, or was withdrawn."
  },
  created: { tone: "good", text: "The change request is created." },
  rotated: { tone: "good", text: "The link is replaced. The old one no longer works." },
  named: { tone: "good", text: "The name is saved." },
  screenshotDeleted: { tone: "good", text: "The file is deleted." },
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
  notRedelivering: {
    tone: "warn",
    text: "Nothing was left to retry. The list shows where it stands."
  },
  webhookAdded: { tone: "good", text: "The webhook is added." },
  webhookWorks: { tone: "good", text: "The receiver accepted the test event." },
  webhookEnabled: {
    tone: "good",
    text: "The webhook is enabled. Its pending events are being sent."
  },
  webhookRemoved: { tone: "good", text: "The webhook is removed." },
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

// src/tracker/web/pages/tester/page.tsx
import { accepts } from "hono/accepts";
import { parseAccept } from "hono/utils/accept";
import { Fragment as Fragment25, jsx as jsx45, jsxs as jsxs43 } from "hono/jsx/jsx-runtime";
var known = (tag) => LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]);
function languageOf2(context, publicUrl) {
  const chosen = cookie(publicUrl, "language", A_YEAR);
  const asked = known(context.req.query("lang"));
  if (asked) chosen.set(context, asked);
  const accepted = parseAccept(context.req.header("accept-language") ?? "");
  const ofBrowser = accepted.flatMap(({ type, q }) => q > 0 && known(type) || []);
  return asked ?? known(chosen.get(context)) ?? ofBrowser[0] ?? "en";
}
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
      /* @__PURE__ */ jsxs43(Fragment25, { children: [
        /* @__PURE__ */ jsx45(LanguageSwitch, { current: language, link: (lang) => here({ lang }) }),
        content
      ] })
    )
  };
}
var LanguageSwitch = (props) => /* @__PURE__ */ jsx45("nav", { class: "languages", "aria-label": CATALOGUES[props.current].languageSwitch, children: LANGUAGES.map((language) => /* @__PURE__ */ jsx45(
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
function wantsJson(context) {
  context.header("vary", "accept");
  const supports = ["text/html", "application/json"];
  return accepts(context, { header: "Accept", supports, default: "text/html" }) !== "text/html";
}
function testerErrorPage(context, publicUrl, failure) {
  if (wantsJson(context)) return context.json(errorBody(failure));
  const { messages, show } = testerPage(context, publicUrl);
  return show(
    messages.failures.heading,
    /* @__PURE__ */ jsxs43("div", { class: "card padded stack", children: [
      /* @__PURE__ */ jsx45("h1", { children: messages.failures.heading }),
      /* @__PURE__ */ jsx45("p", { children: explainToTester(context, messages, failure) })
    ] })
  );
}

// src/tracker/web/pages/tester/posts.ts
function testerPosts({ bodies, log, publicUrl }, limits) {
  async function clean(context, kind2, file, name) {
    try {
      await limits.files.count(context);
      return await FILE_KINDS[kind2].clean(file, name);
    } catch (error) {
      if (error instanceof AttachmentRefused) throw error;
      if (!hasCode(error, "rate_limited"))
        log.error(`The ${kind2} decoder failed: ${messageOf(error)}`);
      throw new AttachmentRefused("busy");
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
      clean: isStranger ? void 0 : clean.bind(void 0, context)
    };
    return readUpload(options, async (upload) => {
      let ofFiles;
      for (const { kind: kind2, name, reason } of upload.refused) {
        const field = FILE_FIELDS[kind2].chosen;
        const lines = [ofFiles?.[field] ?? [], `${name}: ${refusals[reason]}`].flat();
        ofFiles = { ...ofFiles, [field]: lines.join("\n") };
      }
      try {
        if (opened.status === "rejected") throw opened.reason;
        if (upload.failure) throw upload.failure;
        if (context.req.query("unsent"))
          return await again(page, upload, { problems: ofFiles }, target);
        const problems = { ...check(page, upload, opened.value), ...ofFiles };
        if (Object.keys(problems).length > 0) {
          context.status(400);
          return await again(page, upload, { problems }, target);
        }
        return await limits.posts.countIfDone(context, () => store(page, upload, opened.value));
      } catch (error) {
        const failure = failWith(context, log, error);
        const state = failure instanceof AttachmentRefused ? {
          problems: {
            [FILE_FIELDS[failure.reason === "tooManyLogs" ? "log" : "image"].chosen]: refusals[failure.reason]
          }
        } : { problems: ofFiles, failure: explainToTester(context, page.messages, failure) };
        return again(page, upload, state, target);
      }
    });
  };
}

// src/tracker/web/pages/tester/progress.tsx
import { jsx as jsx46, jsxs as jsxs44 } from "hono/jsx/jsx-runtime";
var STEPS = ["received", "beingFixed", "fixed"];
var COLOURS = {
  received: "open",
  beingFixed: "confirmed",
  onItsWay: "confirmed",
  fixed: "fixed",
  closed: "closed"
};
var nameOf2 = ({ status: status2 }, { step: step2, fixedIn }) => fixedIn ? status2.fixedIn(fixedIn) : status2.progress[step2];
function nextStep({ status: status2 }, { step: step2, fixedIn, orLater, isPrereleaseOnly }) {
  if (!fixedIn) return status2.meaning[step2];
  if (isPrereleaseOnly) return status2.inPrerelease(fixedIn);
  return orLater ? status2.updateTo(fixedIn) : status2.updateToOnly(fixedIn);
}
var canCheck = ({ step: step2 }) => step2 === "fixed" || step2 === "closed";
var ProgressBadge = ({ progress }) => /* @__PURE__ */ jsx46(Badge, { state: COLOURS[progress.step], label: nameOf2(useMessages(), progress) });
function ProgressCard({ progress }) {
  const messages = useMessages();
  const { status: status2 } = messages;
  const { step: step2 } = progress;
  return /* @__PURE__ */ jsxs44("section", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx46("h2", { class: "progress-name", children: nameOf2(messages, progress) }),
    step2 !== "closed" && /* @__PURE__ */ jsx46("ol", { class: "progress", children: STEPS.map((name) => /* @__PURE__ */ jsx46(
      "li",
      {
        "aria-current": name === (step2 === "onItsWay" ? "beingFixed" : step2) ? "step" : void 0,
        children: status2.progress[name]
      }
    )) }),
    /* @__PURE__ */ jsx46("p", { children: nextStep(messages, progress) })
  ] });
}

// src/tracker/web/pages/tester/reply-form.tsx
import { jsx as jsx47, jsxs as jsxs45 } from "hono/jsx/jsx-runtime";
var replyFields = ({ fields, reply }) => [
  { name: "appVersion", label: fields.appVersion, hint: reply.versionHint },
  { name: "text", label: fields.text, rows: 3 }
];
function ReplyForm(props) {
  const { action, questions, isResolved, needsVersion, nonce, kept, ...state } = props;
  const messages = useMessages();
  const { reply } = messages;
  const fields = replyFields(messages).map((field) => ({
    ...field,
    required: field.name === "appVersion" && needsVersion
  }));
  return /* @__PURE__ */ jsxs45(DraftForm, { action, nonce, class: "card padded stack", uploads: true, children: [
    questions.length > 0 && /* @__PURE__ */ jsxs45("section", { class: "question stack", children: [
      /* @__PURE__ */ jsx47("h2", { children: reply.questionHeading }),
      questions.map((text2) => /* @__PURE__ */ jsx47(Typed, { text: text2 })),
      /* @__PURE__ */ jsx47("p", { class: "hint", children: reply.questionHint })
    ] }),
    /* @__PURE__ */ jsx47("h2", { children: isResolved ? reply.checkHeading : reply.addHeading }),
    /* @__PURE__ */ jsx47(Fields, { fields, ...state }),
    /* @__PURE__ */ jsx47(AttachmentFields, { kept, ...state }),
    /* @__PURE__ */ jsxs45("div", { class: "actions", children: [
      (isResolved ? ANSWERS : ["detail"]).map((answer, index) => /* @__PURE__ */ jsx47("button", { name: "answer", value: answer, class: index === 0 ? "primary" : void 0, children: reply.answers[answer] })),
      /* @__PURE__ */ jsx47(Sending, {})
    ] })
  ] });
}

// src/tracker/web/pages/tester/replies.tsx
import { Fragment as Fragment26, jsx as jsx48, jsxs as jsxs46 } from "hono/jsx/jsx-runtime";
function addReplies({ pages, db }, takePost) {
  async function open(key) {
    const { appId, report } = await openStatusLink(db, key);
    const questions = unanswered(await questionsOn(db, [report.id]));
    return { appId, report, questions, progress: await progressOf({ db, appId }, report) };
  }
  pages.post(paths.status(":key"), (context) => {
    const key = context.req.param("key");
    return takePost(context, {
      open: () => open(key),
      check: ({ messages }, upload, { progress }) => problemsOf(upload, progress, messages),
      async store({ messages }, { form, attachments }, { appId, report }) {
        const typed = { ...valuesOf(form, replyFields(messages)), answer: form.get("answer") };
        const sent = { reply: parseInput(replyInput, typed), attachments, nonce: nonceOf(form) };
        await write(
          { db, appId, actor: "tester" },
          (writing) => addReply(writing, report.id, sent)
        );
        return sentTo(context, paths.status(key), prefillOf(context));
      },
      async again({ messages, here, show }, { form, attachments }, state, target) {
        const answer = form.get("answer");
        return show(
          messages.status.heading,
          /* @__PURE__ */ jsxs46(Fragment26, { children: [
            /* @__PURE__ */ jsx48("h1", { children: target ? /* @__PURE__ */ jsx48(Words, { text: target.report.title }) : messages.status.heading }),
            /* @__PURE__ */ jsx48(FormFailure, { ...state, children: /* @__PURE__ */ jsx48("p", { children: messages.form.notSent }) }),
            target && /* @__PURE__ */ jsx48(ProgressCard, { progress: target.progress }),
            /* @__PURE__ */ jsx48(
              ReplyForm,
              {
                action: here(),
                questions: target?.questions ?? [],
                isResolved: (answer ?? "detail") !== "detail" || !!target && canCheck(target.progress),
                needsVersion: !!target?.progress.fixedIn,
                values: valuesOf(form, replyFields(messages)),
                nonce: nonceOf(form),
                kept: attachments,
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
  const { form, attachments, refused } = upload;
  const fields = replyFields(messages);
  const values = valuesOf(form, fields);
  const { appVersion = "", text: text2 = "" } = values;
  const answer = form.get("answer");
  const problems = findProblems(replyInput, fields, values, messages);
  if (problems) return problems;
  if (answer === "detail" && isBlank(appVersion + text2) && attachments.length + refused.length === 0) {
    return { text: messages.problems.empty(messages.fields.text) };
  }
  const needsVersion = answer === "stillHappens" && fixedIn && isBlank(appVersion);
  return needsVersion ? { appVersion: messages.problems.empty(messages.fields.appVersion) } : void 0;
}

// src/tracker/web/pages/tester/remembered.tsx
import { jsx as jsx49, jsxs as jsxs47 } from "hono/jsx/jsx-runtime";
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
  const { form, reply } = useMessages();
  if (props.reports.length === 0) return null;
  return /* @__PURE__ */ jsxs47("section", { class: "card", id: "earlier", children: [
    /* @__PURE__ */ jsx49("h2", { class: "card-title", children: form.earlier }),
    /* @__PURE__ */ jsx49("ul", { class: "rows", children: props.reports.map(({ id, key, title, createdAt, progress }) => /* @__PURE__ */ jsx49("li", { children: /* @__PURE__ */ jsxs47("div", { class: "row-main", children: [
      /* @__PURE__ */ jsx49("a", { class: "row-title", href: paths.status(key), children: /* @__PURE__ */ jsx49(Words, { text: title }) }),
      /* @__PURE__ */ jsxs47("p", { class: "meta", children: [
        /* @__PURE__ */ jsx49(ProgressBadge, { progress }),
        props.asked.includes(id) && /* @__PURE__ */ jsx49("strong", { children: reply.questionMark }),
        /* @__PURE__ */ jsx49(Time, { at: createdAt })
      ] })
    ] }) })) }),
    /* @__PURE__ */ jsx49(PostForm, { action: props.forgetPath, class: "card-foot", children: /* @__PURE__ */ jsx49("button", { children: form.forget }) })
  ] });
}

// src/tracker/web/pages/tester/report-form.tsx
import { Fragment as Fragment27, jsx as jsx50, jsxs as jsxs48 } from "hono/jsx/jsx-runtime";
function fieldsOf(messages) {
  const { title, details } = reportFields(messages);
  return [{ name: "kind", label: messages.fields.kind }, title, ...details];
}
function typedIn(form, messages) {
  return { ...valuesOf(form, fieldsOf(messages)), kind: form.get("kind") ?? "bug" };
}
var headingOf = ({ form }, app) => app?.shownName ? form.headingFor(app.shownName) : form.heading;
var draftOf = (app) => `report ${app.id}`;
function showPosted({ messages, here, show }, { form, attachments }, state, app) {
  const heading = headingOf(messages, app);
  const typed = { values: typedIn(form, messages), nonce: nonceOf(form), kept: attachments };
  const draft = form.get("draft") ?? "report";
  return show(
    heading,
    /* @__PURE__ */ jsx50(ReportForm, { heading, draft, action: here(), ...typed, ...state })
  );
}
function addReportForm({ pages, db, publicUrl }, takePost) {
  const remembered = rememberedKeys(publicUrl);
  const route = paths.testerForm(":key");
  const formPath2 = (key) => paths.testerForm(encodeURIComponent(key));
  pages.get(route, async (context) => {
    const key = context.req.param("key");
    const app = await appOfFormKey(db, key);
    const sent = await reportsOfKeys(db, app.id, remembered.get(context));
    const reports = await withProgress({ db, appId: app.id }, sent);
    const questions = await questionsOn(
      db,
      sent.map(({ id }) => id)
    );
    const asked = questions.filter(({ answer }) => answer === null).map(({ feedbackId }) => feedbackId);
    const { version = "", device = "" } = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    const heading = headingOf(messages, app);
    return show(
      heading,
      /* @__PURE__ */ jsxs48(Fragment27, { children: [
        /* @__PURE__ */ jsx50(
          ReportForm,
          {
            heading,
            action: here(),
            draft: draftOf(app),
            values: { appVersion: version, deviceInfo: device },
            earlier: reports.length,
            hasQuestion: asked.length > 0
          }
        ),
        /* @__PURE__ */ jsx50(RememberedReports, { reports, asked, forgetPath: paths.forgetReports(key) })
      ] })
    );
  });
  pages.post(route, (context) => {
    const formKey = context.req.param("key");
    return takePost(context, {
      open: () => appOfFormKey(db, formKey),
      check: ({ messages }, { form }) => findProblems(addFeedbackInput, fieldsOf(messages), typedIn(form, messages), messages),
      async store(page, upload, app) {
        const { form, attachments } = upload;
        const fields = parseInput(addFeedbackInput, typedIn(form, page.messages));
        const post = {
          formKey,
          nonce: nonceOf(form),
          corrects: form.get("corrects"),
          fields,
          attachments
        };
        const result = await write(
          { db, appId: app.id, actor: "tester" },
          (writing) => sendReport(writing, post)
        );
        if ("sentBefore" in result) {
          context.status(409);
          return showPosted(page, upload, result, app);
        }
        remembered.add(context, result.key);
        return sentTo(context, paths.status(result.key), prefillOf(context));
      },
      again: showPosted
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
function ReportForm(props) {
  const {
    heading,
    action,
    draft,
    nonce,
    kept,
    sentBefore,
    earlier = 0,
    hasQuestion,
    ...state
  } = props;
  const messages = useMessages();
  const { title, story, results, setup } = reportFields(messages);
  const buttons = /* @__PURE__ */ jsxs48("div", { class: "actions", children: [
    sentBefore ? /* @__PURE__ */ jsxs48(Fragment27, { children: [
      /* @__PURE__ */ jsx50("button", { name: "corrects", value: sentBefore.key, children: messages.form.asCorrection }),
      /* @__PURE__ */ jsx50("button", { name: "corrects", value: "", children: messages.form.asNew })
    ] }) : /* @__PURE__ */ jsx50("button", { class: "primary", children: messages.form.send }),
    /* @__PURE__ */ jsx50(Sending, {})
  ] });
  return /* @__PURE__ */ jsxs48(Fragment27, { children: [
    /* @__PURE__ */ jsxs48("header", { class: "record-head", children: [
      /* @__PURE__ */ jsx50("h1", { children: heading }),
      /* @__PURE__ */ jsx50("p", { class: "muted", children: messages.form.intro }),
      earlier > 0 && /* @__PURE__ */ jsxs48("p", { class: "meta", children: [
        /* @__PURE__ */ jsx50("a", { href: "#earlier", children: `${messages.form.earlier} (${earlier})` }),
        hasQuestion && /* @__PURE__ */ jsx50("strong", { children: messages.reply.questionMark })
      ] })
    ] }),
    /* @__PURE__ */ jsx50(FormFailure, { ...state, children: /* @__PURE__ */ jsx50("p", { children: messages.form.notSent }) }),
    /* @__PURE__ */ jsxs48(
      DraftForm,
      {
        action,
        draft,
        nonce,
        hidden: { draft },
        class: "card padded stack",
        uploads: true,
        children: [
          sentBefore && /* @__PURE__ */ jsxs48(Notice, { tone: "warn", children: [
            /* @__PURE__ */ jsx50("p", { children: messages.form.notSent }),
            /* @__PURE__ */ jsx50("p", { children: messages.form.sentBefore(sentBefore.title) }),
            buttons
          ] }),
          /* @__PURE__ */ jsxs48("fieldset", { id: "kind", children: [
            /* @__PURE__ */ jsx50("legend", { children: messages.fields.kind }),
            /* @__PURE__ */ jsx50("div", { class: "pair tight", children: FEEDBACK_KINDS.map((kind2) => /* @__PURE__ */ jsxs48("label", { class: "option", children: [
              /* @__PURE__ */ jsx50(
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
          /* @__PURE__ */ jsx50(Fields, { fields: [title, ...story], ...state }),
          /* @__PURE__ */ jsx50("div", { class: "pair", children: /* @__PURE__ */ jsx50(Fields, { fields: [...results, ...setup], ...state }) }),
          /* @__PURE__ */ jsx50(AttachmentFields, { kept, ...state }),
          buttons
        ]
      }
    )
  ] });
}

// src/tracker/store/reports/push-subscriptions.ts
var MOST_PER_REPORT = 5;
var subscriptionId = (feedbackId, endpoint) => hashSecret(`${feedbackId} ${endpoint}`);
var selectSubscriptions = (db) => db.selectFrom("pushSubscriptions").innerJoin("feedback", "feedback.id", "feedbackId").selectAll("pushSubscriptions").select(["appId", "title", "status"]);
async function saveSubscription(db, row) {
  const { feedbackId, language, sealedTarget } = row;
  const createdAt = now();
  await db.insertInto("pushSubscriptions").values({ ...row, createdAt }).onConflict(
    (conflict) => conflict.column("id").doUpdateSet({ language, sealedTarget, createdAt })
  ).execute();
  const latest = db.selectFrom("pushSubscriptions").select("id").where("feedbackId", "=", feedbackId).orderBy("createdAt", "desc").limit(MOST_PER_REPORT);
  await db.deleteFrom("pushSubscriptions").where("feedbackId", "=", feedbackId).where("id", "not in", latest).execute();
}
async function markTold(db, id, told) {
  await db.updateTable("pushSubscriptions").set(told).where("id", "=", id).execute();
}
async function deleteSubscription(db, id) {
  await db.deleteFrom("pushSubscriptions").where("id", "=", id).execute();
}

// src/runtime/jobs/poll.ts
import { setTimeout as sleep3 } from "node:timers/promises";
function keepPolling({ what, intervalMs, log }, step2) {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function poll() {
    let hasWarned = false;
    while (!signal.aborted) {
      let isBusy = false;
      try {
        isBusy = await step2();
        hasWarned = false;
      } catch (error) {
        if (!hasWarned) log.warn({ cause: messageOf(error) }, `${what} must wait`);
        hasWarned = true;
      }
      await sleep3(isBusy ? intervalMs / 10 : intervalMs, void 0, { signal }).catch(
        () => void 0
      );
    }
  }
  const polling = poll();
  return () => {
    stopping.abort();
    return polling;
  };
}

// src/tracker/web/push/send.ts
import { createECDH, ECDH } from "node:crypto";
var SERVICE = "The push service";
var CURVE = "prime256v1";
var DEADLINE_MS = 15e3;
var KEPT_SECONDS = 14 * 86400;
function isPublicKey(key) {
  try {
    return ECDH.convertKey(key, CURVE, "base64url", "base64url") === key;
  } catch {
    return false;
  }
}
var targetInput = object({
  endpoint: string(),
  keys: object({
    p256dh: string().refine(isPublicKey, "must be a P-256 public key"),
    auth: string().regex(/^[\w-]{22,64}$/, "must be 16 bytes in base64url")
  })
});
function serverKeys(sealer2) {
  const [pair, privateKey] = [createECDH(CURVE), sealer2.keyFor("web push")];
  pair.setPrivateKey(privateKey);
  return {
    publicKey: pair.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url")
  };
}
var rulesFor = (publicUrl) => ({
  owner: SERVICE,
  allowLoopback: isLoopback(publicUrl.hostname)
});
var checkEndpoint = ({ endpoint }, publicUrl) => checkUrl(endpoint, rulesFor(publicUrl));
async function sendPush(sealer2, publicUrl, target, message) {
  const { generateRequestDetails } = await import("web-push");
  const { headers, body: body2 } = generateRequestDetails(target, JSON.stringify(message), {
    vapidDetails: { subject: `https://${publicUrl.host}`, ...serverKeys(sealer2) },
    TTL: KEPT_SECONDS
  });
  const reply = await withDeadline(
    SERVICE,
    DEADLINE_MS,
    (signal) => checkedFetch(rulesFor(publicUrl))(target.endpoint, { method: "POST", headers, body: body2, signal })
  ).catch((error) => {
    throw error instanceof Failure ? error : new Failure("unavailable", `${SERVICE} cannot be reached.`);
  });
  await reply.body?.cancel();
  if (reply.ok || reply.status === 404 || reply.status === 410) return reply.ok;
  const mayPass = reply.status === 429 || reply.status >= 500;
  throw new Failure(
    mayPass ? "unavailable" : "forbidden",
    `${SERVICE} answered HTTP ${reply.status}.`,
    {
      retryAfterMs: parseRetryAfter(reply.headers.get("retry-after"))
    }
  );
}

// src/tracker/web/push/notify.ts
var POLL_MS = 1e3;
var CHECKED_AT_ONCE = 10;
var LONGEST_KEPT_MS = 180 * 864e5;
async function newsOf(reading, report) {
  const questions = await questionsOn(reading.db, [report.id]);
  const { fixedIn, isPrereleaseOnly } = await progressOf(reading, report);
  return {
    question: questions.findLast(({ answer }) => answer === null),
    version: isPrereleaseOnly ? null : fixedIn
  };
}
async function untold(db, subscriber) {
  const { appId, feedbackId: id, status: status2, title, toldAskedAt, toldVersion } = subscriber;
  const { question, version } = await newsOf({ db, appId }, { id, status: status2 });
  const lang = subscriber.language;
  const messages = CATALOGUES[lang];
  const news = [];
  if (question && question.askedAt > toldAskedAt) {
    const body2 = `${title}
${shorten(question.text, 200)}`;
    const message = { title: messages.reply.questionHeading, body: body2, lang };
    news.push({ told: { toldAskedAt: question.askedAt }, message });
  }
  if (version && version !== toldVersion) {
    const message = { title: messages.status.fixedIn(version), body: title, lang };
    news.push({ told: { toldVersion: version }, message });
  }
  return news;
}
function pushHandler(db, sealer2, publicUrl) {
  return {
    async run({ subscriptionId: id }, run) {
      const subscriber = await selectSubscriptions(db).where("pushSubscriptions.id", "=", id).executeTakeFirst();
      if (!subscriber) return;
      const target = JSON.parse(sealer2.open(subscriber.sealedTarget, id, "subscription"));
      for (const { told, message } of await untold(db, subscriber)) {
        const isThere = await run.waitFor(sendPush(sealer2, publicUrl, target, message));
        if (!isThere) return deleteSubscription(db, id);
        await markTold(db, id, told);
      }
    }
  };
}
function watchForNews(jobs, log) {
  const { db } = jobs;
  const queued = /* @__PURE__ */ new Map();
  let after = "";
  return keepPolling({ what: "Notifications", intervalMs: POLL_MS, log }, async () => {
    const subscribers = await selectSubscriptions(db).where("pushSubscriptions.id", ">", after).orderBy("pushSubscriptions.id").limit(CHECKED_AT_ONCE).execute();
    after = subscribers[CHECKED_AT_ONCE - 1]?.id ?? "";
    for (const subscriber of subscribers) {
      const { id, appId, feedbackId, createdAt } = subscriber;
      if (Date.now() - Date.parse(createdAt) > LONGEST_KEPT_MS) await deleteSubscription(db, id);
      const news = await untold(db, subscriber);
      const summary = JSON.stringify(news.map(({ told }) => told));
      if (news.length === 0) queued.delete(id);
      else if (queued.get(id) !== summary) {
        await jobs.add({ kind: "push", appId, feedbackId, subscriptionId: id });
        queued.set(id, summary);
      }
    }
    return false;
  });
}

// src/tracker/web/pages/tester/notifications.tsx
import { jsx as jsx51, jsxs as jsxs49 } from "hono/jsx/jsx-runtime";
var WORKER_PATH = "/assets/worker.js";
var subscriptionPath = (key) => `${paths.status(key)}/notifications`;
var WORKER = `addEventListener("push", (event) => {
  const { title, body, lang } = event.data.json();
  event.waitUntil(registration.showNotification(title, { body, lang, tag: title }));
});
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(registration.scope));
});
`;
var subscriptionInput = targetInput.extend({ language: _enum(LANGUAGES) });
function addNotifications({ pages, db, sealer: sealer2, publicUrl }) {
  pages.get(
    WORKER_PATH,
    (context) => context.body(WORKER, 200, {
      "content-type": "text/javascript; charset=utf-8",
      "service-worker-allowed": paths.status("")
    })
  );
  pages.on(["PUT", "DELETE"], subscriptionPath(":key"), async (context) => {
    const { appId, report } = await openStatusLink(db, context.req.param("key"));
    const body2 = await context.req.json().catch(() => void 0);
    const { language, ...target } = parseInput(subscriptionInput, body2);
    const id = subscriptionId(report.id, target.endpoint);
    if (context.req.method === "DELETE") await deleteSubscription(db, id);
    else {
      checkEndpoint(target, publicUrl);
      const { question, version } = await newsOf({ db, appId }, report);
      const told = { toldAskedAt: question?.askedAt ?? "", toldVersion: version ?? "" };
      const sealedTarget = sealer2.seal(JSON.stringify(target), id);
      await saveSubscription(db, { id, feedbackId: report.id, language, sealedTarget, ...told });
    }
    return context.body(null, 204);
  });
}
function publicPushKey({ sealer: sealer2, log }) {
  try {
    return serverKeys(sealer2).publicKey;
  } catch (error) {
    log.warn(`Notifications are not offered. ${messageOf(error)}`);
    return void 0;
  }
}
function NotifyMe({ statusKey, pushKey }) {
  const { notify } = useMessages();
  return /* @__PURE__ */ jsxs49(
    "section",
    {
      class: "card padded stack",
      hidden: true,
      "data-push-key": pushKey,
      "data-worker": WORKER_PATH,
      "data-scope": paths.status(statusKey),
      "data-action": subscriptionPath(statusKey),
      children: [
        /* @__PURE__ */ jsx51("p", { role: "status", "data-off": notify.hint, "data-on": notify.isOn, "data-failed": notify.failed }),
        /* @__PURE__ */ jsx51("div", { class: "actions", children: /* @__PURE__ */ jsx51(
          "button",
          {
            type: "button",
            "data-off": notify.turnOn,
            "data-on": notify.turnOff,
            "data-failed": notify.turnOn
          }
        ) })
      ]
    }
  );
}

// src/tracker/web/pages/tester/status.tsx
import { Fragment as Fragment28, jsx as jsx52, jsxs as jsxs50 } from "hono/jsx/jsx-runtime";
function addStatusPage(site) {
  const { pages, db, publicUrl } = site;
  addNotifications(site);
  pages.get(paths.status(":key"), async (context) => {
    const key = context.req.param("key");
    const { appId, report, formKey } = await openStatusLink(db, key);
    const reading = { db, appId };
    const progress = await progressOf(reading, report);
    const attachments = await testerAttachments(reading, report.id);
    const replies = await repliesTo(reading, report.id);
    const questions = await questionsOn(db, [report.id]);
    if (wantsJson(context)) {
      const { title, createdAt } = report;
      const asked = questions.map(({ text: text2, askedAt, answer }) => ({ text: text2, askedAt, answer }));
      context.header("cache-control", "no-store");
      return context.json({ title, createdAt, ...progress, questions: asked });
    }
    const last = replies.at(-1);
    const isBehind = !!last && await buildHasFix(reading, report, last.appVersion) === false;
    const prefill = prefillOf(context);
    const { messages, here, show } = testerPage(context, publicUrl);
    const pushKey = publicPushKey(site);
    const isAsked = unanswered(questions).length > 0;
    const replyForm = /* @__PURE__ */ jsx52(
      ReplyForm,
      {
        action: here(),
        questions: unanswered(questions),
        isResolved: canCheck(progress),
        needsVersion: !!progress.fixedIn,
        values: { appVersion: prefill.version ?? "" }
      }
    );
    return show(
      messages.status.heading,
      /* @__PURE__ */ jsxs50(Fragment28, { children: [
        context.req.query("sent") && /* @__PURE__ */ jsx52(Notice, { tone: "good", children: messages.status.thanks }),
        /* @__PURE__ */ jsxs50("header", { class: "record-head", children: [
          /* @__PURE__ */ jsx52("h1", { children: /* @__PURE__ */ jsx52(Words, { text: report.title }) }),
          /* @__PURE__ */ jsxs50("p", { class: "meta", children: [
            /* @__PURE__ */ jsx52("span", { children: messages.status.heading }),
            /* @__PURE__ */ jsx52(Time, { at: report.createdAt })
          ] })
        ] }),
        last?.answer === "stillHappens" && progress.fixedIn && isBehind && /* @__PURE__ */ jsx52(Notice, { tone: "warn", children: messages.reply.updateFirst(last.appVersion, progress.fixedIn) }),
        /* @__PURE__ */ jsx52(ProgressCard, { progress }),
        isAsked && replyForm,
        pushKey && /* @__PURE__ */ jsx52(NotifyMe, { statusKey: key, pushKey }),
        /* @__PURE__ */ jsx52(
          OwnLink,
          {
            url: new URL(paths.status(key), publicUrl),
            formPath: formKey && withQuery(paths.testerForm(formKey), prefill)
          }
        ),
        !isAsked && replyForm,
        /* @__PURE__ */ jsxs50("article", { class: "card padded stack", children: [
          /* @__PURE__ */ jsx52(Passage, { heading: messages.fields.title, text: report.title }),
          reportFields(messages).details.map(({ name, label }) => /* @__PURE__ */ jsx52(Passage, { heading: label, text: report[name] })),
          /* @__PURE__ */ jsx52(
            Attachments,
            {
              attachments,
              pathOf: ({ id }) => paths.ownScreenshot(key, id)
            }
          )
        ] }),
        /* @__PURE__ */ jsx52(Conversation, { replies, questions })
      ] })
    );
  });
  pages.get(paths.ownScreenshot(":key", ":id"), async (context) => {
    const { key, id } = context.req.param();
    const { appId, report } = await openStatusLink(db, key);
    const own = await testerAttachments({ db, appId }, report.id);
    if (!own.some((file) => file.id === id)) {
      throw new Failure("not_found", "The report has no such file.");
    }
    return sendAttachment(context, await findAttachment({ db, appId }, id));
  });
}
function OwnLink({ url, formPath: formPath2 }) {
  const { status: status2 } = useMessages();
  return /* @__PURE__ */ jsxs50("section", { class: "card padded stack", children: [
    /* @__PURE__ */ jsx52("h2", { children: status2.linkHeading }),
    /* @__PURE__ */ jsx52("p", { class: "muted", children: status2.linkHint }),
    /* @__PURE__ */ jsxs50("div", { class: "actions", children: [
      /* @__PURE__ */ jsx52(Copyable, { children: url.href }),
      /* @__PURE__ */ jsx52(CopyButton, {}),
      formPath2 && /* @__PURE__ */ jsx52("a", { class: "button", href: formPath2, children: status2.another })
    ] })
  ] });
}
function Conversation({ replies, questions }) {
  const { reply } = useMessages();
  if (replies.length === 0) return null;
  const rows = [
    ...questions.filter(({ answer }) => answer !== null).map(({ text: text2, askedAt }) => ({
      label: reply.asked,
      appVersion: "",
      text: text2,
      createdAt: askedAt
    })),
    ...replies.map((row) => ({
      ...row,
      label: row.answer !== "detail" && reply.answers[row.answer]
    }))
  ].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  return /* @__PURE__ */ jsxs50("section", { class: "card", children: [
    /* @__PURE__ */ jsx52("h2", { class: "card-title", children: reply.earlier }),
    /* @__PURE__ */ jsx52("ul", { class: "rows", children: rows.map(({ label, appVersion, text: text2, createdAt }) => /* @__PURE__ */ jsx52("li", { children: /* @__PURE__ */ jsxs50("div", { class: "row-main", children: [
      /* @__PURE__ */ jsxs50("p", { class: "meta", children: [
        label && /* @__PURE__ */ jsx52("strong", { children: label }),
        appVersion && /* @__PURE__ */ jsx52(Words, { text: appVersion }),
        /* @__PURE__ */ jsx52(Time, { at: createdAt })
      ] }),
      /* @__PURE__ */ jsx52(Typed, { text: text2 })
    ] }) })) })
  ] });
}

// src/tracker/web/page-routes.ts
function addTesterPages(site, limits) {
  const takePost = testerPosts(site, limits);
  addReportForm(site, takePost);
  addStatusPage(site);
  addReplies(site, takePost);
}
var GROUPS = [
  addAssets,
  addTesterPages,
  addSignIn,
  addOAuth,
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
  addAttention,
  addReleases,
  addFormLink,
  addTokens,
  addGitHubApp,
  addWebhooks
];
function pageRoutes(options, limits) {
  const site = createSite(new Hono2(), options);
  for (const add of GROUPS) add(site, limits);
  return site.pages;
}

// src/tracker/web/app.ts
var UPLOADS = [paths.testerForm(":key"), paths.status(":key"), ...UPLOAD_ROUTES];
function createWebApp(options) {
  const limits = testerLimits(clientAddress(options.trustProxy));
  const { db, log, publicUrl, mcp, bodies } = options;
  const app = new Hono3();
  app.get("/healthz", async (context) => {
    await db.selectFrom("apps").select("id").limit(1).execute();
    requireWorkingDisk();
    return context.json({ status: "ok" });
  });
  app.use(knownHost(publicUrl), except(OPEN_ROUTES, ownOrigin(publicUrl)));
  app.use(except(UPLOADS, limitedBody(bodies)));
  app.use(limitedAnswers());
  app.all(paths.mcp, async ({ req }) => {
    const caller = await mcpCaller(options, req.header("authorization"));
    refuseSubmitOnly(caller.token.scopes);
    return mcp(req.raw, caller);
  });
  app.route(API_ROOT, apiRoutes(options, limits));
  app.route("/", pageRoutes(options, limits));
  const forPrograms = ({ req: { path } }) => /^\/(api|healthz|\.well-known)(\/|$)/.test(path) || [paths.mcp, ...OPEN_ROUTES].includes(path);
  const answer = (error, context) => {
    const failure = failWith(context, log, error);
    if (context.req.path === paths.mcp && failure.code === "unauthorized") {
      context.header("www-authenticate", challenge(publicUrl));
    }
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

// src/tracker/web/metrics.ts
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
var ofProcess = new Registry();
function createMetrics(db, queues, operatorAppId) {
  const server = jobMetrics(queues);
  if (ofProcess.getMetricsAsArray().length === 0) collectDefaultMetrics({ register: ofProcess });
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
    const own = ofApp(app.id).registry;
    const registry2 = app.id === operatorAppId ? Registry.merge([ofProcess, own]) : own;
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

// src/tracker/web/welcome.ts
async function welcome(db, app, publicUrl) {
  const at = (path) => new URL(path, publicUrl).href;
  const code = await offerSignInLink(db, app.id);
  const signIn = code ? [
    `Sign in as admin with this link, which works once, for ${LINK_MINUTES} minutes:`,
    `  ${at(paths.signInLink(code))}`
  ] : [`Pages: ${at("/")} (the sign-in page says how to get a token)`];
  return [...signIn, `MCP endpoint: ${at("/mcp")}`];
}

// src/apps/github-app/host/host.ts
import { getRequestListener } from "@hono/node-server";

// src/apps/github-app/review-binding.ts
function summaryOf(binding, all) {
  const trackerOf = ({ tracker }) => tracker ?? "this app";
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
  const target = JSON.stringify(targetOf2(input, allowHttp));
  if (earlier && (input.excluded ? earlier.excluded : holds(earlier, target, parts))) {
    return { problems };
  }
  return { problems, notFound, replaces: earlier && summaryOf(earlier, own) };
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

// src/apps/github-app/host/admin.ts
var STATUS_DEADLINE_MS = 3e3;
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
  return work.map(({ repositoryId, number: number2, unfinished, ...run }) => {
    if (unfinished && queued.has(`${repositoryId}#${number2}`)) return { ...run, state: "retrying" };
    return run.state === "retrying" ? { ...run, state: "stopped" } : run;
  });
}
async function gitHubAppStatus(github, bindings) {
  if (!github) return { state: "not_running" };
  try {
    return await withDeadline("GitHub", STATUS_DEADLINE_MS, () => ask(github, bindings));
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
function createGitHubAppAdmin(jobs, settings, github) {
  const { db } = jobs;
  const secrets = sealer(settings["encryption-key"]);
  const parts = () => ({ jobs, sealer: secrets, github: github() });
  async function requireOnlyApp() {
    if (!await isShared(db)) return;
    const message = `This server has several apps, so only its operator can change bindings, with "opentester-link repo".`;
    throw new Failure("forbidden", message);
  }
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
      const own = await listBindings(db, appId);
      return own.map((binding) => summaryOf(binding, own));
    },
    mayBind: async () => !await isShared(db),
    async review(appId, input) {
      await requireOnlyApp();
      return reviewBinding(appId, input, settings["allow-http"], parts());
    },
    async bind(appId, input) {
      await requireOnlyApp();
      const target = targetOf2(input, settings["allow-http"]);
      const { binding } = await bind({ ...input, appId, target }, parts());
      return summaryOf(binding, await listBindings(db, appId));
    },
    async unbind(repository) {
      await requireOnlyApp();
      await unbind(jobs, repository);
    },
    sealToken: (token, session) => secrets.seal(token, session),
    openToken: (sealed, session) => secrets.open(sealed, session),
    recentWork: (appId) => currentWork(jobs, appId),
    failedJobs: async (appId) => failedJobs(jobs, await visibleTo(appId)),
    retryJob: async (appId, jobId) => retryJob([jobs], jobId, await visibleTo(appId)),
    retryAllJobs: async (appId) => (await retryAllJobs([jobs], await visibleTo(appId))).length
  };
}

// src/adapters/github/people.ts
var needs = "metadata: read";
var user = object({ id: number(), login: string() });
async function userToken(fetch, site, fields) {
  const reply = await fetch(`${site}/login/oauth/access_token`, {
    method: "POST",
    headers: { accept: "application/json", "content-type": "application/json" },
    body: JSON.stringify(fields),
    signal: AbortSignal.timeout(1e4)
  }).then((response2) => response2.json()).catch((error2) => Promise.reject(gitHubFailure(error2, { to: "sign in", needs })));
  const { access_token, error } = object({ access_token: string(), error: string() }).partial().parse(reply);
  if (access_token) return access_token;
  const advice = error === "incorrect_client_credentials" ? "The server's GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET must be the App's." : "Try again.";
  throw new Failure(
    "unauthorized",
    `GitHub refused the sign-in (${error ?? "no reason"}). ${advice}`
  );
}
async function signedInUser(asUser) {
  const self = await asUser.request({ route: "GET /user", to: "identify you", needs, reply: user });
  const installations = await countedList(asUser, "installations", {
    route: "GET /user/installations",
    to: "list your installations",
    needs,
    reply: installationSchema
  });
  const repositories = [];
  for (const { installationId } of installations.flatMap((active) => active ?? [])) {
    const permissions = object({ admin: boolean(), push: boolean() }).optional();
    const listed = await countedList(asUser, "repositories", {
      route: "GET /user/installations/{installation_id}/repositories",
      parameters: { installation_id: installationId },
      to: "list your repositories",
      needs,
      reply: repositorySchema.in.extend({ permissions })
    });
    for (const { permissions: may2, ...repository } of listed) {
      if (!may2?.push) continue;
      repositories.push({
        ...repositorySchema.parse(repository),
        installationId,
        isAdmin: may2.admin
      });
    }
  }
  return { ...self, repositories };
}
async function writableBy(api, userId, repository) {
  const [person, live] = await Promise.all([
    api.request({
      route: "GET /user/{account_id}",
      parameters: { account_id: userId },
      to: "read a person's name",
      needs,
      reply: user
    }).catch(unlessMissing),
    getRepository(api, repository).catch(unlessMissing)
  ]);
  if (!person || !live) return void 0;
  const permission = await permissionOn(api, live, person.login);
  return permission && { ...live, isAdmin: permission === "admin" };
}
async function permissionOn(api, { owner, repo }, username) {
  const found = await api.request({
    route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
    parameters: { owner, repo, username },
    to: "read a person's permission",
    needs,
    reply: object({ permission: string() })
  }).catch(unlessMissing);
  return ["admin", "maintain", "write"].find((name) => name === found?.permission);
}

// src/apps/github-app/host/people.ts
function gitHubPeople(apiUrl, running) {
  const [site, fetch] = [siteOf(apiUrl), createFetch()];
  const loadProbot = () => import("./github-LAO5PIEI.js");
  function client() {
    const { client: client2 } = running()?.credentials ?? {};
    if (client2) return client2;
    throw new Failure("not_found", "Sign in with GitHub is not set up here. Use a token.");
  }
  return {
    get isOffered() {
      return running()?.credentials.client !== void 0;
    },
    signInUrl({ callback, state, challenge: challenge2 }) {
      const query2 = { client_id: client().id, redirect_uri: callback, state };
      const pkce = { code_challenge: challenge2, code_challenge_method: "S256" };
      return `${site}/login/oauth/authorize?${new URLSearchParams({ ...query2, ...pkce }).toString()}`;
    },
    async identify({ callback, code, verifier }) {
      const { id, secret } = client();
      const token = await userToken(fetch, site, {
        client_id: id,
        client_secret: secret,
        code,
        code_verifier: verifier,
        redirect_uri: callback
      });
      const { PlainOctokit } = await loadProbot();
      const octokit = new PlainOctokit({ auth: { token }, baseUrl: apiUrl, request: { fetch } });
      return signedInUser(gitHubApi(octokit, DEFAULT_RETRY, "App"));
    },
    async recheck(userId, { installationId, ...repository }) {
      const { github } = running() ?? {};
      try {
        if (!github) throw new Failure("unavailable", "This instance lacks the App's credentials.");
        const live = await writableBy(github.asInstallation(installationId), userId, repository);
        return live && { ...live, installationId };
      } catch (error) {
        if (error instanceof (await loadProbot()).NotInstalled) return void 0;
        const message = `A person's permission could not be checked. ${asFailure(error).message}`;
        throw new Failure("unavailable", message);
      }
    }
  };
}

// src/apps/github-app/host/host.ts
function hostGitHubApp(jobs, settings, {
  log,
  metrics,
  readBody,
  follower
}) {
  const apiUrl = settings["github-api-url"];
  const receiver = { app: void 0, readBody, log };
  let running;
  async function start(credentials) {
    const { createProbot } = await import("./github-LAO5PIEI.js");
    const { startGitHubApp } = await import("./start-46JP5E3T.js");
    const created = await createProbot(credentials, apiUrl);
    await created.load(async (loaded) => {
      running = {
        github: await startGitHubApp(loaded, jobs, settings, log, follower),
        credentials
      };
    });
    receiver.app = { webhooks: created.webhooks, secrets: credentials.secrets };
  }
  const routes = /* @__PURE__ */ new Map();
  routes.set(WEBHOOK_PATH, async (request, response2) => {
    metrics.countDelivery(await answerDelivery(receiver, request, response2));
  });
  return {
    start,
    /** By path. */
    routes,
    admin: createGitHubAppAdmin(jobs, settings, () => running?.github),
    people: gitHubPeople(apiUrl, () => running),
    /** Opens the manifest flow, and gives its link. */
    async offerSetup(app, publicUrl) {
      const { createSetup } = await import("./routes-WMXCEAKZ.js");
      const setup = createSetup({ db: jobs.db, app, apiUrl, publicUrl, start });
      const route = getRequestListener(setup.routes.fetch);
      routes.set(SETUP_PATH, route).set(REGISTERED_PATH, route);
      return setup.link;
    }
  };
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

// src/apps/mcp/http.ts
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
function mcpHandler({ db, follower, optionalTools, readOnly }) {
  return async (request, caller) => {
    if (request.method !== "POST") {
      return new Response(null, { status: 405, headers: { allow: "POST" } });
    }
    const tracker = follower?.owns(caller.app) ? agentsTracker(follower, actorOf(caller), caller.token.scopes) : callerTracker(db, caller);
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

// src/tracker/store/access/retention.ts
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
  await pruneOAuth(db);
  if (historyDays === 0) return;
  for (const { id } of await listApps(db))
    await pruneHistory({ db, appId: id }, daysAgo(historyDays));
}

// src/tracker/webhooks/delivery.ts
var WAIT_MINUTES = [0, 1, 5, 30, 2 * 60, 6 * 60, 16 * 60];
var LONGEST_WAIT_MINUTES = 24 * 60;
var waitMs = (attempts) => Math.round((WAIT_MINUTES[attempts] ?? LONGEST_WAIT_MINUTES) * 6e4 * (1 + Math.random() / 10));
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
        const isGone = failure instanceof Gone;
        if (isGone) await disableWebhook(db, webhook.id, failure.message);
        await recordAttempt(
          db,
          id,
          isGone || run.willRetry(failure) ? "pending" : "failed",
          failure.message
        );
        if (isGone) {
          run.log.warn({ cause: failure.message }, "The webhook is disabled");
          return;
        }
        const retryAfterMs = Math.max(failure.retryAfterMs ?? 0, waitMs(run.job.attempts));
        throw new Failure(failure.code, failure.message, { retryAfterMs });
      }
      await recordAttempt(db, id, "delivered", null);
    },
    reportCrashes: ({ deliveryId }, { message }) => recordAttempt(db, deliveryId, "failed", message)
  };
}

// src/tracker/store/events.ts
var textOf = (detail) => typeof detail === "string" ? detail : void 0;
async function aboutReport({ db }, issueId, { action, details }) {
  const query2 = db.selectFrom("feedback").select(["title", "kind", "status"]).where("id", "=", issueId);
  const report = await query2.executeTakeFirst();
  const answer = textOf(details.answer);
  if (action === "feedback.replied") return { issueId, ...report, answer };
  return { issueId, ...report, status: textOf(details.to) ?? "open" };
}
async function aboutChangeRequest({ db }, changeRequestId) {
  const changeRequest2 = await db.selectFrom("changeRequests").select(["title", "pullRequestUrl"]).where("id", "=", changeRequestId).executeTakeFirst();
  const reports = await db.selectFrom("changeRequestFeedback").select("feedbackId").where("changeRequestId", "=", changeRequestId).orderBy("position").execute();
  return { changeRequestId, ...changeRequest2, issueIds: reports.map((row) => row.feedbackId) };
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

// src/tracker/webhooks/follow-history.ts
var POLL_MS2 = 500;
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
var followHistory = (jobs, log) => keepPolling({ what: "Outgoing events", intervalMs: POLL_MS2, log }, () => step(jobs));

// src/apps/cli/run/background.ts
var HOUR_MS = 36e5;
var DAY_MS = 24 * HOUR_MS;
async function startBackgroundWork({ webhooks, push, housekeeping }, settings, log) {
  if (settings.workers === 0) return;
  const [{ db }, options] = [webhooks, { ...settings, log }];
  const publicUrl = settings["public-url"];
  const pageOf = (event) => publicUrl && new URL(pathOfEvent(event), publicUrl).href;
  const seals = sealer(settings["encryption-key"]);
  await webhooks.work(deliveryHandler(db, seals, pageOf), options);
  webhooks.onDrain(followHistory(webhooks, log));
  await push.work(pushHandler(db, seals, new URL(publicUrl ?? "http://127.0.0.1")), options);
  push.onDrain(watchForNews(push, log));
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

// src/apps/cli/run/log.ts
import { writeSync } from "node:fs";
import { pino } from "pino";
var MOST_WAITING_LINES = 5e3;
var RETRY_MS = 100;
function openLog({ stdout, stderr }, level, onDropped) {
  stderr.on("error", () => void 0);
  return pino({ level }, stdout.fd === void 0 ? stdout : droppingLines(stdout.fd, onDropped));
}
function droppingLines(fd, onDropped) {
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
  return { write: write2 };
}

// src/apps/cli/run/serve-remote.ts
var CHECK_EVERY_MS = 5e3;
function isThisServer(target, settings) {
  if (!("url" in target)) return false;
  const { origin, hostname, port } = new URL(target.url);
  const publicUrl = settings["public-url"];
  if (publicUrl && new URL(publicUrl).origin === origin) return true;
  return isLoopback(hostname) && Number(port) === settings.port;
}
async function withFollower(db, {
  target,
  settings,
  hasGitHubApp
}, task) {
  if (!target || isThisServer(target, settings)) return task(void 0);
  const follower = openFollower(
    target,
    () => Promise.resolve(db),
    () => settings,
    hasGitHubApp
  );
  try {
    const isFollowed = await follower.isFollowed().catch((error) => {
      const { code, fullMessage } = asFailure(error);
      const advice = "To serve this database's own apps instead, unset tracker-url and tracker-command.";
      throw new Failure(code, `${fullMessage} ${advice}`);
    });
    await task(isFollowed ? follower : void 0);
  } finally {
    await follower.remote.close();
  }
}
function keepFollowing(follower, log) {
  let logged = "[]";
  async function update() {
    const warnings = await follower.update();
    if (JSON.stringify(warnings) === logged) return;
    logged = JSON.stringify(warnings);
    if (warnings.length > 0) log.warn({ warnings }, "The copy of the remote tracker is behind");
    else log.info("The copy of the remote tracker is up to date again");
  }
  void update();
  const timer = setInterval(() => void update(), CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

// src/apps/cli/run/serve.ts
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
function serve(options) {
  const { settings, terminal } = options;
  const credentials = findCredentials(terminal.env);
  async function run(store, follower, queues) {
    const app = follower ? (await follower.copy()).app : await findApp(store.db, settings.app);
    const metrics = createMetrics(store.db, eachQueue(queues), app.id);
    const log = openLog(terminal, settings["log-level"], metrics.countDroppedLine);
    const bodies = bodiesInFlight();
    const githubApp = hostGitHubApp(queues.github, settings, {
      log,
      metrics,
      follower,
      readBody: bodies.read
    });
    const stopped = terminal.interrupted();
    if (credentials) await githubApp.start(credentials);
    await startBackgroundWork(queues, settings, log);
    const serving = { ...options, store, app, follower, queues, metrics, githubApp, bodies, log };
    const stopFollowing = follower && keepFollowing(follower, log);
    await keepIndexed(store.db, log, () => answerUntil(stopped, serving)).finally(stopFollowing);
  }
  return withStore(
    settings,
    (store) => withFollower(
      store.db,
      { ...options, hasGitHubApp: !!credentials },
      (follower) => withQueues(store, settings, (queues) => run(store, follower, queues))
    )
  );
}
async function answerUntil(stopped, serving) {
  const { settings, optionalTools, store, app, follower, queues, metrics, githubApp, log } = serving;
  const { db, description } = store;
  const { server, url } = await listen(settings.host, settings.port);
  try {
    const publicUrl = new URL(settings["public-url"] ?? url);
    const web = createWebApp({
      db,
      follower,
      databaseFile: sqliteFile(settings.database),
      log,
      publicUrl,
      trustProxy: settings["trust-proxy"],
      mcp: mcpHandler({ db, follower, optionalTools, readOnly: settings["read-only"] }),
      sealer: sealer(settings["encryption-key"]),
      fetchPublic: checkedFetch({ owner: "The client" }),
      bodies: serving.bodies,
      webhookJobs: queues.webhooks,
      githubApiUrl: settings["github-api-url"],
      githubAppAdmin: githubApp.admin,
      githubPeople: githubApp.people
    });
    const handle = getRequestListener2(web.fetch);
    const scrape = getRequestListener2(metrics.answer);
    server.on("request", (request, response2) => {
      const [path = ""] = (request.url ?? "").split("?", 1);
      const route = path === "/metrics" ? scrape : githubApp.routes.get(path);
      void (route ?? handle)(request, response2);
    });
    const aboutGitHubApp = await introduceGitHubApp(serving, publicUrl);
    const following = follower ? [`Following the remote tracker, ${follower.remote.description}, as the app ${app.name}.`] : [];
    const lines = [...following, ...await welcome(db, app, publicUrl), ...aboutGitHubApp];
    serving.terminal.warn(...lines, `Listening on ${url.origin}, with ${description}`);
    await stopped;
    log.info("Stopping, once the running jobs are done");
    await Promise.all(eachQueue(queues).map((jobs) => jobs.drain()));
  } finally {
    await stopListening(server);
  }
}
async function introduceGitHubApp({ githubApp, app, setup }, publicUrl) {
  if (githubApp.admin.running) {
    return [
      `GitHub App's webhook: ${new URL(WEBHOOK_PATH, publicUrl).href}`,
      ...githubApp.people.isOffered ? [] : [howToOfferGitHubSignIn(publicUrl)],
      ...setup ? ["The GitHub App is set up already, so --setup does nothing."] : []
    ];
  }
  if (!setup) return ["GitHub App: not set up. To register one, add --setup."];
  return [
    `Register the GitHub App (this link works once): ${await githubApp.offerSetup(app, publicUrl)}`
  ];
}
export {
  serve
};
