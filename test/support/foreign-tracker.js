// An OpenTester that is not ours: only the documented names, and whatever faults a plan asks for.
// Import it to serve it over HTTP, or run it as a child with the path of a plan.
//
// A plan may hold:
//   feedback, changeRequests   the records, newest first
//   asChangeRequest(input)     the fields of a change request that is created
//   tools                      the names that it offers (default: the six)
//   script                     {tool or method: [step, ...]}, one step used up by each request
//   stepFor(params)            gives a step for a tool call, ahead of the script
//   delayMs                    the time that each tool call takes
//   token, events, sessions    HTTP: the bearer token, event-stream replies, session IDs
//   stubborn                   child: it outlives its stdin and SIGTERM
// A step is {result}, {error}, {raw, status?, headers?}, {hang}, {die}, {flood} or {ping}.
import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { serveOnLoopback } from "./loopback.js";
import { scratchFolder } from "./scratch.js";

const SIX_TOOLS = [
  "list_feedback",
  "get_feedback",
  "create_change_request",
  "list_change_requests",
  "get_change_request",
  "attach_pull_request",
];
const MEGABYTE = "x".repeat(1024 * 1024);
const THIS_FILE = fileURLToPath(import.meta.url);

export const aReport = (fields) => ({
  id: randomUUID(),
  category: "bug",
  state: "open",
  headline: "The draft is lost offline",
  ...fields,
});

export const aChangeRequest = (fields) => ({
  id: randomUUID(),
  name: "Keep the draft offline",
  pullRequestUrl: null,
  ...fields,
});

/** A tool's result, as text alone. */
export const textResult = (body, isError) => ({
  content: [{ type: "text", text: typeof body === "string" ? body : JSON.stringify(body) }],
  isError,
});

/** The same `clientRequestId` gives the same record, and with other input a conflict. */
function create(plan, { clientRequestId, ...input }) {
  const { asChangeRequest = ({ title, issueIds }) => ({ name: title, reports: issueIds }) } = plan;
  plan.creates ??= {};
  if (!plan.creates[clientRequestId]) {
    const record = { id: randomUUID(), pullRequestUrl: null, ...asChangeRequest(input) };
    plan.creates[clientRequestId] = { record, input: JSON.stringify(input) };
    (plan.changeRequests ??= []).unshift(record);
  }
  const first = plan.creates[clientRequestId];
  if (first.input !== JSON.stringify(input)) return textResult({ error: "conflict" }, true);
  return textResult({ changeRequest: first.record });
}

function runTool(plan, name, input) {
  const { feedback = [], changeRequests = [] } = plan;
  const { limit = 20, offset = 0 } = input;
  const page = (key, all) =>
    textResult({ [key]: all.slice(offset, offset + limit), total: all.length, limit, offset });
  const missing = textResult({ error: "not_found" }, true);
  if (name === "list_change_requests") return page("changeRequests", changeRequests);
  if (name === "list_feedback") {
    const matches = ({ category, state, kind = category, status = state }) =>
      kind === (input.kind ?? kind) && status === (input.status ?? status);
    return page("feedback", feedback.filter(matches));
  }
  if (name === "get_feedback") {
    const report = feedback.find(({ id }) => id === input.issueId);
    return report ? textResult({ feedback: report }) : missing;
  }
  if (name === "create_change_request") return create(plan, input);
  const changeRequest = changeRequests.find(({ id }) => id === input.changeRequestId);
  if (!changeRequest) return missing;
  if (
    name === "attach_pull_request" &&
    (changeRequest.pullRequestUrl ??= input.url) !== input.url
  ) {
    return textResult({ error: "conflict" }, true);
  }
  return textResult({ changeRequest });
}

/** The step that answers a request, given how many such requests came before it. */
async function stepFor(plan, { method, params }, earlier) {
  const { tools = SIX_TOOLS, script = {}, delayMs } = plan;
  if (delayMs && method === "tools/call") await sleep(delayMs);
  const step =
    (params?.name && plan.stepFor?.(params)) || script[params?.name ?? method]?.[earlier];
  if (step && !step.ping) return step;
  if (method === "initialize") {
    const serverInfo = { name: "foreign", version: "1" };
    return { result: { protocolVersion: "2025-03-26", capabilities: { tools: {} }, serverInfo } };
  }
  if (method === "tools/list") {
    return { result: { tools: tools.map((name) => ({ name, inputSchema: { type: "object" } })) } };
  }
  if (tools.includes(params.name)) {
    return { ...step, result: runTool(plan, params.name, params.arguments) };
  }
  return { error: { code: -32602, message: `Tool ${params.name} not found` } };
}

const subjectOf = ({ method = "answer", params }) => params?.name ?? method;
const countOf = (seen, subject) => seen.filter((other) => other === subject).length;
const isRequest = ({ id, method }) => id !== undefined && method !== undefined;
const line = (message) => JSON.stringify({ jsonrpc: "2.0", ...message });

function flood(stream) {
  while (stream.write(MEGABYTE));
  stream.once("drain", () => flood(stream));
}

/** `seen` lists the tools, methods and other HTTP verbs that arrived. The plan may be changed. */
export async function serveForeignTracker(plan = {}) {
  const tracker = { plan, seen: [], sessions: new Set(), openReplies: 0 };
  const { seen, sessions } = tracker;
  const origin = await serveOnLoopback(async (request, response) => {
    tracker.openReplies++;
    response.on("close", () => tracker.openReplies--);
    const session = request.headers["mcp-session-id"];
    if (request.method !== "POST") {
      seen.push(request.method);
      return response.writeHead(sessions.delete(session) ? 204 : 405).end();
    }
    const message = await json(request).catch(() => ({}));
    const earlier = countOf(seen, subjectOf(message));
    seen.push(subjectOf(message));
    if (plan.token && request.headers.authorization !== `Bearer ${plan.token}`) {
      return response.writeHead(401).end(`Bad credentials: ${request.headers.authorization}`);
    }
    if (plan.sessions && message.method === "initialize") {
      const id = randomUUID();
      sessions.add(id);
      response.setHeader("mcp-session-id", id);
    } else if (plan.sessions && !sessions.has(session)) {
      return response.writeHead(404).end("Session not found");
    }
    if (!isRequest(message)) return response.writeHead(202).end();

    const { result, error, ...step } = await stepFor(plan, message, earlier);
    if (step.hang) return;
    if (step.raw !== undefined) {
      return response.writeHead(step.status ?? 200, step.headers).end(step.raw);
    }
    response.setHeader("content-type", plan.events ? "text/event-stream" : "application/json");
    if (step.die) return response.write('{"jsonrpc":', () => response.destroy());
    if (step.flood) return flood(response);
    const answer = line({ id: message.id, result, error });
    if (!plan.events) return response.end(answer);
    const log = line({ method: "notifications/message", params: { level: "info", data: "…" } });
    response.write(`: hello\r\n\r\nid: 1\r\ndata:\r\n\r\ndata: ${log}\r\n\r\n`);
    if (step.ping) response.write(`data: ${line({ id: message.id, method: "ping" })}\n\n`);
    // The stream stays open, as the protocol allows.
    response.write(`event: message\ndata: ${answer}\n\n`);
  });
  return Object.assign(tracker, { url: `${origin}/mcp` });
}

/** A `tracker-command` for the plan. `starts()` gives the pid and variables of each child. */
export function foreignCommand(plan = {}) {
  const file = join(scratchFolder(), "plan.json");
  writeFileSync(file, JSON.stringify(plan));
  return {
    command: [process.execPath, THIS_FILE, file].map((word) => `'${word}'`).join(" "),
    starts: () => readLog(`${file}.starts`),
    get seen() {
      return readLog(`${file}.seen`);
    },
  };
}

function readLog(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((entry) => JSON.parse(entry));
}

function runAsChild(file) {
  const plan = JSON.parse(readFileSync(file, "utf8"));
  const log = (name, entry) => appendFileSync(`${file}.${name}`, `${JSON.stringify(entry)}\n`);
  log("starts", { pid: process.pid, env: process.env });
  if (plan.stubborn) {
    process.on("SIGTERM", () => {});
    setInterval(() => {}, 1000);
  }
  console.log("Foreign tracker ready");
  createInterface(process.stdin).on("line", async (text) => {
    const message = JSON.parse(text);
    // Counted in the file, so that a script goes on where the last child left it.
    const earlier = countOf(readLog(`${file}.seen`), subjectOf(message));
    log("seen", subjectOf(message));
    if (!isRequest(message)) return;
    const { result, error, ...step } = await stepFor(plan, message, earlier);
    if (step.hang) return;
    if (step.raw !== undefined) return console.log(step.raw);
    if (step.die) return process.stderr.write(`${step.die}\n`, () => process.exit(3));
    if (step.flood) return flood(process.stdout);
    if (step.ping) console.log(line({ id: message.id, method: "ping" }));
    console.log(line({ id: message.id, result, error }));
  });
}

if (process.argv[1] === THIS_FILE) runAsChild(process.argv[2]);
