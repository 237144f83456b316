import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { Db } from "../store/database.js";
import { authenticateBearer } from "../store/tokens.js";
import { callerTracker } from "../store/tracker.js";
import { limitBatch } from "./batch.js";
import { createServer } from "./server.js";
import type { Tool } from "./tool.js";
import { trackerTools } from "./tracker-tools.js";

interface HttpOptions {
  db: Db;
  optionalTools: Tool[];
  readOnly: boolean;
}

/** Stateless Streamable HTTP: each request gets a server for its own token's app and scopes. */
export function mcpHandler({ db, optionalTools, readOnly }: HttpOptions) {
  return async (request: Request): Promise<Response> => {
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
