import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { Failure, messageOf } from "../contract/errors.js";

/** Longer than proxies keep one. With Node's 5 s, a busy server closes one that holds a request. */
const IDLE_CONNECTION_MS = 65_000;

/** Binds first, so that the real port is known before any link is made from it. */
export async function listen(host: string, port: number): Promise<{ server: Server; url: URL }> {
  const server = createServer({ keepAliveTimeout: IDLE_CONNECTION_MS }).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const message = `Cannot listen: ${messageOf(error)}. Choose another --host or --port.`;
    throw new Failure("unavailable", message);
  }
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return { server, url: new URL(`http://${name}:${(server.address() as AddressInfo).port}`) };
}

const LAST_REQUESTS_MS = 10_000;

/** Stops listening, and lets the requests in progress finish. */
export async function stopListening(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  // A client that keeps its connection busy would otherwise keep the server up.
  server.prependListener("request", (_request, response) => (response.shouldKeepAlive = false));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const rest = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(rest);
}
