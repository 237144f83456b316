// From spawning `mcp` to its answer to tools/list, in raw JSON-RPC so that no client is timed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { ALL_TOOLS } from "../test/support/all-tools.js";
import { freshSqlite } from "../test/support/database.js";
import { OPENING } from "../test/support/mcp.js";
import { CLI, cleanEnv } from "../test/support/process.js";
import { cleanUp } from "../test/support/scratch.js";
import { startServer } from "../test/support/server.js";
import { emptyNode, ratio, START_UP_ROUNDS } from "./measure.js";

async function timeToTools(args, env) {
  const start = performance.now();
  const child = spawn(process.execPath, [CLI, "mcp", ...args], { env, stdio: "pipe" });
  const closed = once(child, "close");
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  send(OPENING[0]);
  for await (const line of createInterface(child.stdout)) {
    const { result } = JSON.parse(line);
    if (!result.tools) {
      send(OPENING[1]);
      send({ jsonrpc: "2.0", id: 1, method: "tools/list" });
      continue;
    }
    const ms = performance.now() - start;
    child.stdin.end();
    await closed;
    return ms;
  }
  throw new Error("mcp ended without listing its tools");
}

export default async function measure() {
  const local = ["--database", freshSqlite()];
  const rows = [];
  try {
    const server = await startServer();
    const token = { OPENTESTER_LINK_TRACKER_TOKEN: await server.createToken() };
    const trackers = {
      "a local SQLite store": { args: local, atMost: 6 },
      // These two load an HTTP client, as a link does.
      "the same with the optional tools": { args: local, variables: ALL_TOOLS, atMost: 12 },
      "tracker-url": { args: ["--tracker-url", server.mcpUrl], variables: token, atMost: 12 },
    };
    for (const [name, { args, variables, atMost }] of Object.entries(trackers)) {
      const env = cleanEnv(variables);
      const value = await ratio(() => timeToTools(args, env), emptyNode, START_UP_ROUNDS);
      rows.push({ name: `Start to tools/list, ${name}`, value, unit: "x node -e 0", atMost });
    }
  } finally {
    await cleanUp();
  }
  return rows;
}
