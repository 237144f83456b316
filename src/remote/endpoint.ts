import type { Fetch } from "../contract/fetch.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import { secretsIn, splitCommand } from "../settings/tracker-command.js";
import type { Connection } from "./connection.js";
import { type Quote, quoteWithout } from "./quote.js";

/** Where a tracker is, and how to open a connection to it. */
export interface Endpoint {
  /** It holds no secret. */
  description: string;
  startsChild: boolean;
  quote: Quote;
  /** The first call loads the MCP SDK's client. */
  open(): Promise<Connection>;
}

export function endpointOf(target: RemoteTarget, fetch: Fetch): Endpoint {
  if ("url" in target) {
    const { origin, pathname, searchParams } = new URL(target.url);
    // Some services put the key in the path or the query.
    const quote = quoteWithout([target.token, ...pathname.split("/"), ...searchParams.values()]);
    return {
      description: `the one at ${origin}`,
      startsChild: false,
      quote,
      async open() {
        const { httpConnection } = await import("./http.js");
        return httpConnection({ ...target, fetch, quote });
      },
    };
  }
  const [program, ...args] = splitCommand(target.command);
  const secrets = args.flatMap((word, index) => secretsIn(word, args[index - 1]));
  const quote = quoteWithout([...Object.values(target.env), ...secrets]);
  return {
    description: `the one that tracker-command starts (${program})`,
    startsChild: true,
    quote,
    async open() {
      const { childConnection } = await import("./child.js");
      return childConnection({ program, args, env: target.env, quote });
    },
  };
}
