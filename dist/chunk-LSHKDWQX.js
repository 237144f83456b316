import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readError
} from "./chunk-7LWWGLW3.js";
import {
  TRACKER
} from "./chunk-6IRCAWI6.js";
import {
  AbortError,
  withRetries
} from "./chunk-RRCX6GIJ.js";
import {
  Failure,
  TOOLS,
  TOOL_SCOPES,
  array,
  asFailure,
  hasCode,
  isRecord,
  object,
  parseJson,
  string,
  withDeadline
} from "./chunk-XC4ZPBWL.js";

// src/remote/tool-failure.ts
function toolFailure(tool, code, trackerText) {
  const { missing = "change request", conflict } = TOOLS.find(([, { name }]) => name === tool)?.[1].refusals ?? {};
  const messages = {
    invalid_input: `The tracker refused the input of ${tool}. Correct it and call again.`,
    unauthorized: "The tracker did not accept the token. Give it one that has not expired or been revoked.",
    forbidden: `The tracker does not allow ${tool}. Use a token that has the ${TOOL_SCOPES[tool]} scope.`,
    not_found: `The tracker has no such ${missing}. Check the ID, and that the token is for the same app.`,
    conflict: conflict ?? `The tracker refused ${tool}, since it conflicts with what is stored. Read the record again.`,
    rate_limited: "The tracker is limiting our requests. Try again later.",
    timeout: `The tracker timed out in ${tool}. Try again later.`,
    unavailable: `The tracker could not serve ${tool} for now. Try again later.`,
    unexpected_response: `The tracker answered ${tool} with an error or a result that we do not know. Check that it is an OpenTester MCP server, and see its logs.`,
    internal: `The tracker failed in ${tool}. See its logs.`
  };
  return new Failure(code, messages[code], { trackerText });
}

// src/remote/call-tool.ts
var MOST_TOOL_PAGES = 10;
var PROTOCOL_CODES = /* @__PURE__ */ new Map([
  [-32602, "invalid_input"],
  [-32603, "internal"]
]);
var toolPage = object({
  tools: array(object({ name: string() })),
  nextCursor: string().nullish()
});
async function offeredTools(ask, quote) {
  const names = [];
  let cursor;
  for (let page = 0; page < MOST_TOOL_PAGES; page++) {
    const { result, error } = await ask("tools/list", { cursor });
    const { data } = toolPage.safeParse(result);
    if (!data) {
      const message = "The tracker did not list its tools. Check that it is OpenTester's server.";
      throw new Failure("unexpected_response", message, {
        trackerText: quote(readError(error).text)
      });
    }
    for (const { name } of data.tools) names.push(name);
    cursor = data.nextCursor;
    if (!cursor) break;
  }
  return names;
}
async function callTool(ask, quote, tool, input) {
  const { result, error } = await ask("tools/call", { name: tool, arguments: input }).catch(
    (failure) => {
      if (hasCode(failure, "forbidden")) throw toolFailure(tool, "forbidden", failure.trackerText);
      throw failure;
    }
  );
  const body = result ? bodyOf(result) : error;
  if (result && !result.isError && !(isRecord(body) && body.error)) return withImage(body, result);
  const { code, text } = readError(body);
  const trackerText = quote(text);
  const aboutTheCall = !result || /\btool\b|^MCP error/i.test(text) || text.includes(tool);
  if (!aboutTheCall) throw toolFailure(tool, code ?? "unexpected_response", trackerText);
  const offered = await offeredTools(ask, quote);
  if (!offered.includes(tool)) throw notOffered(tool, offered, trackerText);
  const number = error?.code ?? Number(/^MCP error (-\d+)/.exec(text)?.[1]);
  throw toolFailure(tool, code ?? PROTOCOL_CODES.get(number) ?? "unexpected_response", trackerText);
}
function bodyOf({ structuredContent, content, isError }) {
  if (!isError && isRecord(structuredContent)) return structuredContent;
  const texts = [content].flat().flatMap((item) => isRecord(item) && typeof item.text === "string" ? [item.text] : []);
  const objects = [structuredContent, ...texts.map((text) => parseJson(text))].filter(isRecord);
  const saysWhy = (object2) => Object.values(readError(object2)).some(Boolean);
  return (isError ? objects.find(saysWhy) : objects[0]) ?? texts.join(" ");
}
function withImage(body, { content }) {
  const image = [content].flat().filter(isRecord).find(({ type }) => type === "image");
  if (!image || !isRecord(body)) return body;
  return { ...body, image: { mimeType: image.mimeType, data: image.data } };
}
function notOffered(tool, offered, trackerText) {
  if (offered.length === 0 || offered.some((name) => Object.hasOwn(TOOL_SCOPES, name))) {
    return toolFailure(tool, "forbidden", trackerText);
  }
  return new Failure(
    "unexpected_response",
    "That MCP server has none of OpenTester's tools. Check tracker-url or tracker-command, and the token's scopes.",
    { trackerText }
  );
}

// src/remote/session.ts
function createSession(endpoint, policy) {
  const startMs = policy.deadlineMs * (endpoint.startsChild ? policy.retries + 1 : 1);
  const open = /* @__PURE__ */ new Set();
  let current;
  let connecting;
  let closed = false;
  async function end(connection) {
    await connection.close();
    open.delete(connection);
  }
  function refuseIfClosed() {
    if (!closed) return;
    throw new AbortError(new Failure("unavailable", "We have left the tracker. Try again."));
  }
  async function connect() {
    const connection = await endpoint.open();
    open.add(connection);
    try {
      refuseIfClosed();
      await withDeadline(TRACKER, startMs, () => connection.handshake());
      return current = connection;
    } catch (error) {
      void end(connection);
      refuseIfClosed();
      if (!endpoint.startsChild) throw error;
      const { code, message, trackerText = connection.stderrTail() } = asFailure(error);
      throw new AbortError(new Failure(code, message, { trackerText }));
    }
  }
  async function shared() {
    refuseIfClosed();
    if (current && !current.lost) return current;
    if (current) void end(current);
    current = void 0;
    return connecting ??= connect().finally(() => connecting = void 0);
  }
  return {
    async run(task) {
      let silent;
      try {
        return await withRetries(TRACKER, policy, async (signal) => {
          const connection = await shared();
          return task(async (method, params) => {
            signal.throwIfAborted();
            silent = connection;
            const reply = await connection.request(method, params, signal);
            silent = void 0;
            return reply;
          }, connection);
        });
      } catch (error) {
        if (silent && hasCode(error, "timeout", "unavailable")) void end(silent);
        throw error;
      }
    },
    connect: () => void shared().catch(() => void 0),
    async close() {
      closed = true;
      await Promise.all([...open].map(end));
      await connecting?.catch(() => void 0);
      await Promise.all([...open].map(end));
    }
  };
}

export {
  toolFailure,
  offeredTools,
  callTool,
  createSession
};
