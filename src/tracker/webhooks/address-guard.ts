import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { InputError } from "../../core/contract/errors.js";
import { isLoopback } from "../../runtime/settings/values.js";

const LONGEST_URL = 2048;
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** "unicast" for a public address, and otherwise the name of its special range. */
function rangeOf(address: string): string {
  const ip = ipaddr.process(address);
  if (!(ip instanceof ipaddr.IPv6)) return ip.range();
  // An IPv6-only network reaches an IPv4 address by putting it at the end of this prefix.
  if (ip.match(NAT64)) return ipaddr.fromByteArray(ip.toByteArray().slice(12)).range();
  return ip.range() === "unicast" && !ip.match(GLOBAL_IPV6) ? "reserved" : ip.range();
}

/** A host must be public. Only one that is written as loopback may be on loopback. */
function checkAddress(hostname: string, address: string): void {
  if (rangeOf(address) === (isLoopback(hostname) ? "loopback" : "unicast")) return;
  throw new InputError(
    "The webhook's host has a private, link-local or reserved address. If you trust that network, add the webhook with --allow-private.",
  );
}

/** Checks all that a URL tells by itself. No message repeats it, since it may hold a secret. */
export function checkUrl(text: string, allowPrivate: boolean): URL {
  const url = text.length <= LONGEST_URL ? URL.parse(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `The webhook's URL must be an https:// URL of at most ${LONGEST_URL} characters, without a user name or password.`,
    );
  }
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    throw new InputError("The webhook's URL must be https://, unless it is on loopback.");
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) && !allowPrivate) checkAddress(host, host);
  return url;
}

/** Looks a name up for one connection, and refuses it if any of its addresses is not allowed. */
export async function allowedAddresses(
  hostname: string,
  resolve = (name: string): Promise<LookupAddress[]> => lookup(name, { all: true }),
): Promise<LookupAddress[]> {
  const addresses = await resolve(hostname);
  for (const { address } of addresses) checkAddress(hostname, address);
  return addresses;
}
