import type { LookupAddress } from "node:dns";
import type { RequestOptions } from "node:https";
import { isIP } from "node:net";

/** Gives the addresses that a host may be reached at, or throws. */
export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/**
 * Makes a request connect to an address that `resolve` has just given, and to no other. A second
 * look-up, by Node or by a proxy, could get another answer.
 */
export async function pinned(
  url: URL,
  options: RequestOptions,
  resolve: Resolve,
): Promise<RequestOptions> {
  const name = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = await resolve(name);
  const [{ address, family } = { address: "", family: 0 }] = addresses;
  if (options.agent) {
    const headers = { ...(options.headers as object), host: url.host };
    return isIP(name) ? options : { ...options, headers, hostname: address, servername: name };
  }
  return {
    ...options,
    // A kept connection may have been opened without this check.
    agent: false,
    lookup: (_name, { all }, done) => (all ? done(null, addresses) : done(null, address, family)),
  };
}
