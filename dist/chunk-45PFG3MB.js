import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  callTool,
  createSession,
  endpointOf,
  offeredTools,
  toolFailure
} from "./chunk-5HTLXUTD.js";
import {
  trackerMethods
} from "./chunk-J3FRUCRY.js";
import {
  NAME
} from "./chunk-5MJIMC5E.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  isRecord
} from "./chunk-PPBSJ2AL.js";
import {
  DEFAULT_RETRY
} from "./chunk-XI3PSGCP.js";
import {
  parsePullRequestUrl,
  samePullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  uuid
} from "./chunk-OPVZSNON.js";
import {
  array,
  int,
  looseObject,
  object,
  string,
  unknown
} from "./chunk-PEGJRCJP.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/adapters/opentester/offers.ts
var announcement = object({ tools: array(string()).optional() });
function createOffers(session, quote) {
  const listed = /* @__PURE__ */ new WeakMap();
  return (name) => session.run(async (ask, connection) => {
    const { data } = announcement.safeParse(connection.experimental()?.[NAME]);
    if (data?.tools) return data.tools.includes(name);
    if (!data) return false;
    const names = listed.get(connection) ?? offeredTools(ask, quote);
    listed.set(connection, names);
    try {
      return (await names).includes(name);
    } catch (error) {
      listed.delete(connection);
      throw error;
    }
  });
}

// src/adapters/opentester/replies.ts
var count = int().min(0);
var ANY_RECORDS = {
  feedback: looseObject({}),
  changeRequest: looseObject({ id: uuid(), pullRequestUrl: string().nullable().default(null) }),
  screenshot: looseObject({}),
  screenshotIds: unknown(),
  log: unknown(),
  page: { total: count, limit: count, offset: count },
  retrieval: looseObject({})
};
function readReply({ name, output }, input, body) {
  const { data, error } = looseObject(output(ANY_RECORDS)).safeParse(body);
  if (error) {
    const field = error.issues[0]?.path.join(".") ?? "";
    throw unexpected(name, `has no valid ${field || "result"}`);
  }
  const { feedback, changeRequest } = data;
  if (isRecord(feedback)) requireRecord(name, feedback, input.issueId);
  if (changeRequest) {
    const record = changeRequest;
    requireRecord(name, record, input.changeRequestId);
    if (typeof input.url === "string") requireLink(name, record, input.url);
  }
  return data;
}
function requireRecord(tool, { id }, wanted) {
  const { data: given = wanted } = uuid().safeParse(id);
  if (wanted && given !== wanted) throw unexpected(tool, "is about another record");
}
function requireLink(tool, { pullRequestUrl }, url) {
  if (samePullRequestUrl(pullRequestUrl ?? "", url)) return;
  if (parsePullRequestUrl(pullRequestUrl ?? "")) throw toolFailure(tool, "conflict");
  throw unexpected(tool, "does not show the pull request as linked");
}
function unexpected(tool, problem) {
  return new Failure(
    "unexpected_response",
    `The tracker's reply to ${tool} ${problem}. Check that it is an OpenTester MCP server, and see its logs.`
  );
}

// src/adapters/opentester/tracker.ts
function remoteTracker(target, options) {
  const endpoint = endpointOf(target, options.fetch);
  const session = createSession(endpoint, options.retry ?? DEFAULT_RETRY);
  const offers = createOffers(session, endpoint.quote);
  return {
    description: endpoint.description,
    connect: () => session.connect(),
    close: () => session.close(),
    offers,
    ...trackerMethods((_, operation) => async (given) => {
      const { name, offeredBy } = operation;
      const input = parseInput(operation.input, given);
      if (offeredBy === "ours" && !await offers(name)) return void 0;
      const body = await session.run((ask) => callTool(ask, endpoint.quote, name, input));
      return readReply(operation, input, body);
    })
  };
}

export {
  remoteTracker
};
