// What the tool list costs an agent's context: its bytes as the built server sends it.
import { ALL_TOOLS } from "../test/support/all-tools.js";
import { connectStdio } from "../test/support/mcp.js";
import { cleanUp } from "../test/support/scratch.js";

async function listSize(what, env) {
  const { client } = await connectStdio([], env);
  const list = await client.listTools();
  const value = Buffer.byteLength(JSON.stringify(list)) / 1000;
  return { name: `tools/list, ${what} (${list.tools.length} tools)`, value, unit: "KB" };
}

export default async function measure() {
  try {
    return [
      { ...(await listSize("by default")), atMost: 12 },
      await listSize("with Backlog and pull requests", ALL_TOOLS),
    ];
  } finally {
    await cleanUp();
  }
}
