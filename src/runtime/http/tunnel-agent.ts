import type { Agent } from "node:http";
import { HttpsProxyAgent } from "https-proxy-agent";

/** As in Node's global agents. A connection that was idle for longer may have been dropped unseen. */
const IDLE_MS = 5000;

/** Opens CONNECT tunnels through a proxy, and keeps them for the next request. */
export function tunnelAgent(proxy: string): Agent {
  const agent = new HttpsProxyAgent(proxy, { keepAlive: true });
  // Its constructor drops this option.
  agent.options.timeout = IDLE_MS;
  return agent;
}
