import { split } from "shlex";
import { InputError } from "../contract/errors.js";
import type { Fetch } from "../contract/fetch.js";
import type { RemoteTarget } from "../settings/remote-target.js";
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
  const [program, ...args] = wordsOf(target.command);
  const quote = quoteWithout([...Object.values(target.env), ...secretArguments(args)]);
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

function wordsOf(command: string): [string, ...string[]] {
  let words: string[];
  try {
    words = split(command);
  } catch {
    throw new InputError("tracker-command has an unclosed quote or ends in a backslash. Fix it.");
  }
  const [program, ...args] = words;
  if (program && !/^\w+=/.test(program) && !command.includes("\0")) return [program, ...args];
  throw new InputError(
    "tracker-command must start with a program, since it runs without a shell. Pass variables with tracker-env.",
  );
}

/** The values in `--token VALUE`, `--api-key=VALUE`, `--header "Authorization: Bearer VALUE"`. */
function secretArguments(args: string[]): string[] {
  const words = args.flatMap((argument) => argument.split(/[=\s]+/));
  const namesSecret = /(token|key|secret|password|bearer|authorization):?$/i;
  return words.filter((_word, index) => namesSecret.test(words[index - 1] ?? ""));
}
