import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import pLimit from "p-limit";
import { TooLarge } from "../../core/contract/errors.js";
import type { Follower } from "../../tracker/follow/follower.js";
import { agentsTracker } from "../../tracker/follow/tracker.js";
import type { Caller } from "../../tracker/store/access/tokens.js";
import type { Db } from "../../tracker/store/database.js";
import { actorOf, callerTracker } from "../../tracker/store/operations/tracker.js";
import { createServer } from "./server.js";
import type { Tool } from "./tool.js";
import { trackerTools } from "./tracker-tools.js";

const MOST_CHARACTERS = 500_000;

/**
 * The tools for one request. A JSON-RPC batch's results are all held until the last is ready, so
 * its calls run one at a time, and stop once the results are large.
 */
function limitBatch(tools: Tool[]): Tool[] {
  const inTurn = pLimit(1);
  // Only a later call measures a result, so a request with one call pays nothing.
  const unmeasured: object[] = [];
  let characters = 0;

  async function run(tool: Tool, input: unknown): Promise<object> {
    for (const result of unmeasured.splice(0)) characters += JSON.stringify(result).length;
    if (characters > MOST_CHARACTERS) {
      throw new TooLarge(
        "The batch's results are too large, so this call did not run. Send it alone.",
      );
    }
    const result = await tool.run(input);
    unmeasured.push(result);
    return result;
  }
  return tools.map((tool) => ({ ...tool, run: (input) => inTurn(run, tool, input) }));
}

interface HttpOptions {
  db: Db;
  follower: Follower | undefined;
  optionalTools: Tool[];
  readOnly: boolean;
}

/** Stateless Streamable HTTP: each request gets a server for its own token's app and scopes. */
export function mcpHandler({ db, follower, optionalTools, readOnly }: HttpOptions) {
  return async (request: Request, caller: Caller): Promise<Response> => {
    if (request.method !== "POST") {
      return new Response(null, { status: 405, headers: { allow: "POST" } });
    }
    const tracker = follower?.owns(caller.app)
      ? agentsTracker(follower, actorOf(caller), caller.token.scopes)
      : callerTracker(db, caller);
    const server = createServer({
      tracker: tracker.description,
      tools: limitBatch([...trackerTools(tracker), ...optionalTools]),
      scopes: caller.token.scopes,
      // With no session, the name that the client gave in `initialize` is not known here.
      client: request.headers.get("user-agent")?.split("/")[0],
      readOnly,
    });
    // A cancelled call gets no answer, so its request would stay open for good.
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
