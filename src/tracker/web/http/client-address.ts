import { BlockList, isIP } from "node:net";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { InputError } from "../../../core/contract/errors.js";

/** Names whoever sent a request, for rate limits. */
export type ClientOf = (context: Context) => string;

const family = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

export function clientAddress(trustProxy: string[]): ClientOf {
  const proxies = proxyList(trustProxy);
  return (context) => {
    let client = getConnInfo(context).remote.address ?? "";
    // Each proxy appends its peer, so whatever is left of the first stranger may be made up.
    const hops = (context.req.header("x-forwarded-for") ?? "").split(",").map(withoutPort);
    for (const hop of hops.reverse()) {
      if (!isIP(hop) || !proxies.check(client, family(client))) break;
      client = hop;
    }
    return isIP(client) === 6 ? network(client) : client;
  };
}

function proxyList(entries: string[]): BlockList {
  const list = new BlockList();
  for (const [index, entry] of entries.entries()) {
    const [, address = "", prefix] = /^([^/%]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const bits = family(address) === "ipv6" ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
      throw new InputError(
        `trust-proxy takes IP addresses and CIDR ranges, such as 127.0.0.1 or 10.0.0.0/8. Correct its entry number ${index + 1}.`,
      );
    }
    list.addSubnet(address, Number(prefix ?? bits), family(address));
  }
  return list;
}

const withoutPort = (hop: string) =>
  hop.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");

/** One IPv6 subscriber holds a whole /64. An IPv4 address in IPv6 dress is that address. */
function network(address: string): string {
  const canonical = new URL(`http://[${address.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split("::").map((half) => half.match(/\w+/g) ?? []);
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  if (groups.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return groups.slice(0, 4).join(":");
  const words = groups.slice(6).map((group) => parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join(".");
}
