import * as z from "zod";
import { type ErrorCode, Failure, hasCode } from "../contract/errors.js";
import { TOOL_SCOPES } from "../contract/tracker.js";
import { isRecord, parseJson } from "../text/json.js";
import type { Quote } from "./quote.js";
import { readError } from "./read-error.js";
import type { Ask } from "./session.js";
import { toolFailure, type ToolName } from "./tool-failure.js";

const MOST_TOOL_PAGES = 10;
const PROTOCOL_CODES = new Map<number, ErrorCode>([
  [-32602, "invalid_input"],
  [-32603, "internal"],
]);

const toolPage = z.object({
  tools: z.array(z.object({ name: z.string() })),
  nextCursor: z.string().nullish(),
});

/** The names of the tools that the server offers to us. */
export async function offeredTools(ask: Ask, quote: Quote): Promise<string[]> {
  const names: string[] = [];
  let cursor: string | null | undefined;
  for (let page = 0; page < MOST_TOOL_PAGES; page++) {
    const { result, error } = await ask("tools/list", { cursor });
    const { data } = toolPage.safeParse(result);
    if (!data) {
      const message = "The tracker did not list its tools. Check that it is OpenTester's server.";
      throw new Failure("unexpected_response", message, {
        trackerText: quote(readError(error).text),
      });
    }
    for (const { name } of data.tools) names.push(name);
    cursor = data.nextCursor;
    if (!cursor) break;
  }
  return names;
}

/** Calls a tool and gives its result, or throws what its error means. */
export async function callTool(ask: Ask, quote: Quote, tool: ToolName, input: object) {
  const { result, error } = await ask("tools/call", { name: tool, arguments: input }).catch(
    (failure: unknown) => {
      if (hasCode(failure, "forbidden")) throw toolFailure(tool, "forbidden", failure.trackerText);
      throw failure;
    },
  );
  const body = result ? bodyOf(result) : error;
  if (result && !result.isError && !(isRecord(body) && body.error)) return withImage(body, result);

  const { code, text } = readError(body);
  const trackerText = quote(text);
  // Servers refuse an unknown tool in the protocol, or in a result that says "tool not found".
  const aboutTheCall = !result || /\btool\b|^MCP error/i.test(text) || text.includes(tool);
  if (!aboutTheCall) throw toolFailure(tool, code ?? "unexpected_response", trackerText);

  const offered = await offeredTools(ask, quote);
  if (!offered.includes(tool)) throw notOffered(tool, offered, trackerText);
  const number = error?.code ?? Number(/^MCP error (-\d+)/.exec(text)?.[1]);
  throw toolFailure(tool, code ?? PROTOCOL_CODES.get(number) ?? "unexpected_response", trackerText);
}

/** `structuredContent`, else the JSON text, else the plain text. */
function bodyOf({ structuredContent, content, isError }: Record<string, unknown>): unknown {
  if (!isError && isRecord(structuredContent)) return structuredContent;
  const texts = [content]
    .flat()
    .flatMap((item) => (isRecord(item) && typeof item.text === "string" ? [item.text] : []));
  const objects = [structuredContent, ...texts.map((text) => parseJson(text))].filter(isRecord);
  const saysWhy = (object: object) => Object.values(readError(object)).some(Boolean);
  return (isError ? objects.find(saysWhy) : objects[0]) ?? texts.join(" ");
}

/** An operation's `image` travels beside the rest of its result. */
function withImage(body: unknown, { content }: Record<string, unknown>): unknown {
  const image = [content]
    .flat()
    .filter(isRecord)
    .find(({ type }) => type === "image");
  if (!image || !isRecord(body)) return body;
  return { ...body, image: { mimeType: image.mimeType, data: image.data } };
}

function notOffered(tool: ToolName, offered: string[], trackerText: string | undefined): Failure {
  // A server may hide the tools that the token has no scope for, which can be all of them.
  if (offered.length === 0 || offered.some((name) => Object.hasOwn(TOOL_SCOPES, name))) {
    return toolFailure(tool, "forbidden", trackerText);
  }
  return new Failure(
    "unexpected_response",
    "That MCP server has none of OpenTester's tools. Check tracker-url or tracker-command, and the token's scopes.",
    { trackerText },
  );
}
