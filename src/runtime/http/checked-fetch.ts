// For a URL that someone else chose, which must not lead into the server's own network.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { interceptors } from "undici";
import { Failure, InputError } from "../../core/contract/errors.js";
import type { Fetch } from "../../core/contract/fetch.js";
import { isLoopback } from "../settings/values.js";
import { agentFor, fetchThrough, limitSize } from "./fetch.js";

const LONGEST_URL = 2048;
const LARGEST_REPLY_BYTES = 1024 * 1024;
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

export interface AddressRules {
  /** Whose URL it is, for errors: "The webhook". */
  owner: string;
  /** What to do about a private address. */
  advice?: string;
  /** Admits a host that is written as loopback, and plain HTTP to it. */
  allowLoopback?: boolean;
  /** Admits any address. */
  allowPrivate?: boolean;
  lookUp?: (hostname: string) => Promise<LookupAddress[]>;
}

/**
 * A `fetch` that connects only to an address that it has just checked, also through a proxy: a
 * second look-up could get another answer. It follows no redirect, and reads at most 1 MB.
 */
export function checkedFetch(rules: AddressRules): Fetch {
  return async (address, init) => {
    const url = checkUrl(String(address), rules);
    let agent = agentFor(url);
    if (!rules.allowPrivate && !isIP(hostOf(url))) {
      const records = (await allowedAddresses(url.hostname, rules)).map(({ address }) => ({
        address,
        family: isIP(address) as 4 | 6,
        ttl: 60_000,
      }));
      agent = agent.compose(interceptors.dns({ lookup: (_url, _, done) => done(null, records) }));
    }
    const response = await fetchThrough(agent)(url, { ...init, redirect: "manual" });
    const message = `${rules.owner} answered with more than 1 MB.`;
    return limitSize(
      response,
      LARGEST_REPLY_BYTES,
      () => new Failure("unexpected_response", message),
    );
  };
}

/** Checks all that a URL tells by itself. No message repeats it, since it may hold a secret. */
export function checkUrl(text: string, rules: AddressRules): URL {
  const url = text.length <= LONGEST_URL ? URL.parse(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      `${rules.owner}'s URL must be an https:// URL of at most ${LONGEST_URL} characters, without a user name or password.`,
    );
  }
  if (url.protocol === "http:" && !(rules.allowLoopback && isLoopback(url.hostname))) {
    const exception = rules.allowLoopback ? ", unless it is on loopback" : "";
    throw new InputError(`${rules.owner}'s URL must be https://${exception}.`);
  }
  const host = hostOf(url);
  if (isIP(host) && !rules.allowPrivate) checkAddress(host, host, rules);
  return url;
}

/** Looks a name up, and refuses it if any of its addresses is not allowed. */
export async function allowedAddresses(hostname: string, rules: AddressRules) {
  const addresses = await (rules.lookUp?.(hostname) ?? lookup(hostname, { all: true }));
  for (const { address } of addresses) checkAddress(hostname, address, rules);
  return addresses;
}

const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, "");

function checkAddress(hostname: string, address: string, rules: AddressRules): void {
  const wanted = rules.allowLoopback && isLoopback(hostname) ? "loopback" : "unicast";
  if (rangeOf(address) === wanted) return;
  const { owner, advice = "Use a public one." } = rules;
  throw new InputError(`${owner}'s host has a private, link-local or reserved address. ${advice}`);
}

/** "unicast" for a public address, and otherwise the name of its special range. */
function rangeOf(address: string): string {
  const ip = ipaddr.process(address);
  if (!(ip instanceof ipaddr.IPv6)) return ip.range();
  // An IPv6-only network reaches an IPv4 address by putting it at the end of this prefix.
  if (ip.match(NAT64)) return ipaddr.fromByteArray(ip.toByteArray().slice(12)).range();
  return ip.range() === "unicast" && !ip.match(GLOBAL_IPV6) ? "reserved" : ip.range();
}
