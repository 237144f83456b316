import { text } from "node:stream/consumers";
import { serveOnLoopback } from "./loopback.js";

const LINKER_TOOLS = ["record_pull_request_state", "get_history", "record_history"];

/**
 * A proxy for a real tracker's MCP endpoint. `seen` lists the methods and tools that pass. With
 * `sixTools` it hides that the tracker keeps facts, as another OpenTester would.
 */
export async function inFrontOf({ mcpUrl }, { sixTools = false } = {}) {
  const seen = [];
  const origin = await serveOnLoopback(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(405).end();
    const body = await text(request);
    const { method, params } = JSON.parse(body);
    seen.push(params?.name ?? method);
    const { authorization, accept } = request.headers;
    const headers = { authorization, accept, "content-type": "application/json" };
    const reply = await fetch(mcpUrl, { method: "POST", headers, body });
    const answer = await reply.text();
    const hide = (_key, value) =>
      sixTools && Array.isArray(value)
        ? value.filter((name) => !LINKER_TOOLS.includes(name))
        : value;
    response.writeHead(reply.status, { "content-type": "application/json" });
    response.end(answer && JSON.stringify(JSON.parse(answer), hide));
  });
  return { url: `${origin}/mcp`, seen };
}
