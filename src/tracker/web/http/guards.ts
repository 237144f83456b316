import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { Failure } from "../../../core/contract/errors.js";
import { isLoopback } from "../../../runtime/settings/values.js";
import { type Bodies, chunksOf, requestOf, tooLarge } from "./bodies.js";

export const LARGEST_BODY = 1024 * 1024;

/** Stops DNS rebinding, which needs a name that the attacker owns: an address is always safe. */
export function knownHost(publicUrl: URL): MiddlewareHandler {
  return (context, next) => {
    const { hostname } = new URL(context.req.url);
    const isAddress = isIP(hostname.replace(/^\[|\]$/g, "")) !== 0;
    if (isAddress || isLoopback(hostname) || hostname === publicUrl.hostname) return next();
    throw new Failure(
      "forbidden",
      "This server does not answer to that Host. Set public-url to it.",
    );
  };
}

/** Browsers send `Origin`, and only our own pages may call us from one. */
export function ownOrigin(publicUrl: URL): MiddlewareHandler {
  return (context, next) => {
    const origin = context.req.header("origin");
    const own = [publicUrl.origin, new URL(context.req.url).origin];
    if (origin === undefined || own.includes(origin)) return next();
    throw new Failure(
      "forbidden",
      "That Origin is not this server's. Set public-url if it should be.",
    );
  };
}

/** Reads the body before the route does, so that it counts against the server's memory. */
export function limitedBody(bodies: Bodies): MiddlewareHandler {
  return (context, next) => {
    const { url, method, headers } = context.req.raw;
    if (["GET", "HEAD", "TRACE"].includes(method)) return next();
    if (Number(headers.get("content-length")) > LARGEST_BODY) throw tooLarge(LARGEST_BODY);
    return bodies.read(chunksOf(requestOf(context)), LARGEST_BODY, (body) => {
      context.req.raw = new Request(url, { method, headers, body });
      return next();
    });
  };
}
