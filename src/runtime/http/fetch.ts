import { type IncomingMessage, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { arrayBuffer, text } from "node:stream/consumers";
import type { Fetch, FetchInit, Reply } from "../../core/contract/fetch.js";
import { pinned, type Resolve } from "./pinned.js";
import { onProxyRefusal, proxyRouter } from "./proxy.js";

const BODILESS = [204, 205, 304];
const REDIRECTS = [301, 302, 307, 308];
const MOST_REDIRECTS = 3;

/**
 * A `fetch` on `node:http` that honours `https_proxy` and `no_proxy`, which the built-in one does
 * not. Connections are kept alive: direct ones by Node's global agents. It sends text bodies only.
 * It follows redirects only within an origin, and none at all with `redirect: "manual"`.
 * With `resolve`, each request connects only to an address that it gives.
 */
export function createFetch(resolve?: Resolve): Fetch {
  const proxyOptions = proxyRouter();

  async function send(url: URL, { method, headers, signal, body }: FetchInit) {
    const open = url.protocol === "https:" ? httpsRequest : httpRequest;
    const routed = { method, headers, signal, ...(await proxyOptions(url)) };
    const options = resolve ? await pinned(url, routed, resolve) : routed;
    return new Promise<IncomingMessage>((onReply, reject) => {
      const request = open(url, options, onReply).on("error", reject);
      onProxyRefusal(request, reject);
      request.end(body);
    });
  }

  return async (address, init = {}) => {
    let url = new URL(address);
    for (let left = init.redirect === "manual" ? 0 : MOST_REDIRECTS; ; left--) {
      const message = await send(url, init);
      const status = message.statusCode ?? 502;
      const next =
        REDIRECTS.includes(status) && URL.parse(message.headers.location ?? "", url.href);
      if (left > 0 && next && next.origin === url.origin) {
        // Read to its end, so that the next request can use the same connection.
        await text(message);
        url = next;
        continue;
      }
      return replyOf(message, status);
    }
  };
}

/** Touching the global `Response` or `Headers` would load undici, which takes as long as Node does. */
function replyOf(message: IncomingMessage, status: number) {
  const headers = Object.entries(message.headers).map(
    ([name, value]) => [name, String(value)] as const,
  );
  // Nobody reads these, and an unread reply keeps its socket.
  if (BODILESS.includes(status)) message.resume();
  const reply: Reply = {
    status,
    ok: status >= 200 && status < 300,
    headers: new Map(headers),
    body: message,
    text: () => text(message),
  };
  // Octokit reads these two as well.
  return { ...reply, statusText: message.statusMessage, arrayBuffer: () => arrayBuffer(message) };
}
