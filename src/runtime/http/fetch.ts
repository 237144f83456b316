import { setImmediate } from "node:timers/promises";
import { getProxyUrl } from "@actions/http-client/lib/proxy";
import * as undici from "undici";
import type { Fetch } from "../../core/contract/fetch.js";

/** undici's `fetch`. Unlike the built-in one, it honours `https_proxy` and `no_proxy`. */
export const createFetch = (): Fetch => fetchThrough(new undici.Agent({ factory: agentFor }));

/** The proxy is chosen as GitHub's runner does it, so loopback never uses one. */
export function agentFor(origin: string | URL): undici.Dispatcher {
  const proxy = getProxyUrl(new URL(origin));
  return proxy ? new undici.ProxyAgent(proxy.href) : new undici.Agent();
}

export function fetchThrough(dispatcher: undici.Dispatcher): Fetch {
  return async (url, init) => {
    // undici frees a connection one turn after its reply. Without this wait it would open another.
    await setImmediate();
    try {
      const request = { ...(init as undici.RequestInit), dispatcher };
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Node's Response is undici's, of another version
      return await undici.fetch(url, request);
    } catch (error) {
      throw rootCause(error);
    }
  };
}

/** `fetch` says only "fetch failed". Its innermost cause has a code, such as ECONNREFUSED. */
function rootCause(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (error.cause instanceof Error) return rootCause(error.cause);
  const status = /^Proxy response \((\d+)\)/.exec(error.message)?.[1];
  if (!status) return error;
  return Object.assign(new Error(`the proxy answered HTTP ${status}`), { code: `PROXY_${status}` });
}

/** The same response, whose body fails with `tooLarge()` once more than `bytes` have been read. */
export function limitSize(response: Response, bytes: number, tooLarge: () => Error): Response {
  if (!response.body) return response;
  let read = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      read += chunk.length;
      if (read > bytes) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}
