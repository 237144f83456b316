import { randomUUID } from "node:crypto";
import { freshDatabase } from "./database.js";
import { connectHttp } from "./mcp.js";
import { cliJson, startCli, until } from "./process.js";

export const AGENT_SCOPES = ["feedback:read", "work-items:read", "work-items:write"];

/** Runs `serve` on a free port, on a fresh database unless one is given. */
export async function startServer({ database, args = [], ...options } = {}) {
  database ??= await freshDatabase();
  const words = ["serve", "--port", "0", "--database", database, ...args];
  const running = startCli(words, options);
  let ended;
  void running.exited.then((result) => (ended = result));
  const url = await until(() => {
    if (ended) throw new Error(`serve ended: ${ended.stderr}`);
    return /Listening on (http:[^\s,]+),/.exec(running.output.stderr)?.[1];
  });
  const cli = (...words) => cliJson([...words, "--database", database]);
  const createToken = async (scopes = AGENT_SCOPES, ...flags) =>
    (await cli("token", "create", "--name", "test", "--scope", ...scopes, ...flags)).token;
  return { ...running, url, mcpUrl: `${url}/mcp`, database, cli, createToken };
}

/** A server with one report, a token and an agent that files change requests over MCP. */
export async function startTracker(options) {
  const server = await startServer(options);
  const token = await server.createToken();
  const { feedback } = await server.cli("feedback", "add", "--title", "The draft is lost offline");
  const { call } = await connectHttp(server.mcpUrl, token);
  const createChangeRequest = async (fields = {}) => {
    const { changeRequest } = await call("create_change_request", {
      title: "Keep the draft offline",
      instructions: "Save the form as it is typed.",
      issueIds: [feedback.id],
      clientRequestId: randomUUID(),
      ...fields,
    });
    return changeRequest.id;
  };
  const linkOf = async (changeRequestId) =>
    (await call("get_change_request", { changeRequestId })).changeRequest.pullRequestUrl;
  return { ...server, token, feedback, call, createChangeRequest, linkOf };
}
