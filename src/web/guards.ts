import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Failure } from "../contract/errors.js";
import { isLoopback } from "../settings/values.js";
import { tooLarge } from "./bodies.js";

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

export const limitedBody = (): MiddlewareHandler =>
  bodyLimit({
    maxSize: LARGEST_BODY,
    onError: () => {
      throw tooLarge(LARGEST_BODY);
    },
  });
