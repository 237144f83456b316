import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CLI, cleanEnv, needsOwnProcess, startCli } from "./process.js";
import { onCleanUp } from "./scratch.js";

/** A real MCP client. `call` gives a tool's structured result, be it a record or `{error}`. */
async function connect(transport) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(transport);
  onCleanUp(() => client.close());
  const call = async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).structuredContent;
  return { client, call };
}

/** Connects to `mcp`. Only with `ownProcess` is it the built one, which has a `pid`. */
export async function connectStdio(args = [], env = {}, { ownProcess } = {}) {
  if (needsOwnProcess({ ownProcess, env }))
    return connectCommand(process.execPath, [CLI, "mcp", ...args], env);
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const { output, exited } = startCli(["mcp", ...args], { env, streams: { stdin, stdout } });
  // The protocol on stdio is the same in both directions.
  const transport = new StdioServerTransport(stdout, stdin);
  transport.onclose = () => stdin.end();
  void exited.then(() => transport.close());
  return { ...(await connect(transport)), output };
}

export async function connectCommand(command, args, env) {
  const transport = new StdioClientTransport({ command, args, stderr: "pipe", env: cleanEnv(env) });
  const output = { stderr: "" };
  transport.stderr.on("data", (text) => (output.stderr += text));
  return { ...(await connect(transport)), output, pid: transport.pid };
}

export function connectHttp(mcpUrl, token) {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL(mcpUrl), { requestInit }));
}

/** The two messages with which a client opens a session, for tests that speak raw JSON-RPC. */
export const OPENING = [
  {
    jsonrpc: "2.0",
    id: 0,
    method: "initialize",
    params: {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "test", version: "0" },
    },
  },
  { jsonrpc: "2.0", method: "notifications/initialized" },
];

export const toolCall = (id, name, input = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: input },
});

export const toolNames = async (client) => (await client.listTools()).tools.map(({ name }) => name);
