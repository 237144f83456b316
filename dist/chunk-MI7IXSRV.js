import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  redact,
  secretsIn,
  shorten,
  splitCommand
} from "./chunk-XC4ZPBWL.js";

// src/remote/quote.ts
import { stripVTControlCharacters } from "node:util";
var LONGEST_QUOTE = 500;
function quoteWithout(secrets) {
  return (text, keep = "start") => {
    const line = oneLine(redact(stripVTControlCharacters(text), secrets)).trim();
    const kept = keep === "end" && line.length > LONGEST_QUOTE ? `\u2026${line.slice(1 - LONGEST_QUOTE)}` : shorten(line, LONGEST_QUOTE);
    return kept.toWellFormed() || void 0;
  };
}

// src/remote/endpoint.ts
function endpointOf(target, fetch) {
  if ("url" in target) {
    const { origin, pathname, searchParams } = new URL(target.url);
    const quote2 = quoteWithout([target.token, ...pathname.split("/"), ...searchParams.values()]);
    return {
      description: `the one at ${origin}`,
      startsChild: false,
      quote: quote2,
      async open() {
        const { httpConnection } = await import("./http-QUCGHM2I.js");
        return httpConnection({ ...target, fetch, quote: quote2 });
      }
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
      const { childConnection } = await import("./child-VXQARK3Q.js");
      return childConnection({ program, args, env: target.env, quote });
    }
  };
}

export {
  endpointOf
};
