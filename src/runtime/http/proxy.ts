import type { Agent, ClientRequest } from "node:http";
import type { RequestOptions } from "node:https";
import { isIP } from "node:net";
import { checkServerIdentity } from "node:tls";
import { getProxyUrl } from "@actions/http-client";

/** The proxy would not open a tunnel, so the server never saw the request. */
const refusal = (status: number) =>
  Object.assign(new Error(`the proxy answered HTTP ${status}`), { code: `PROXY_${status}` });

/** Gives the options that send a request through its proxy, or none if it has no proxy. */
export function proxyRouter(): (url: URL) => Promise<RequestOptions> {
  // An agent serves one protocol.
  const agents = new Map<string, Agent>();
  return async (url) => {
    const proxy = getProxyUrl(url.href);
    if (!proxy) return {};
    const { tunnelAgent } = await import("./tunnel-agent.js");
    const key = `${url.protocol} ${proxy}`;
    const agent = agents.get(key) ?? tunnelAgent(proxy);
    agents.set(key, agent);
    const host = url.hostname.replace(/^\[|\]$/g, "");
    if (!isIP(host)) return { agent };
    // For an IP address, the agent would check the certificate against the proxy's name.
    return { agent, checkServerIdentity: (_name, peer) => checkServerIdentity(host, peer) };
  };
}

/** The agent passes a proxy's refusal on as the server's reply, where a 403 would blame the token. */
export function onProxyRefusal(request: ClientRequest, fail: (error: Error) => void): void {
  request.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
    if (statusCode !== 200) fail(refusal(statusCode));
  });
}
