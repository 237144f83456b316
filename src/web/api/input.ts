import type { HonoRequest } from "hono";
import { InputError } from "../../contract/errors.js";
import { numeric } from "../../contract/fields.js";
import { oneLine, shorten } from "../../text/escape.js";
import { isRecord } from "../../text/json.js";
import type { Routed } from "./routed.js";

/** An operation's input, as a tool would get it: the path's fields with the query's or the body's. */
export async function inputOf(
  request: HonoRequest<string>,
  { hasJsonBody, schema }: Routed,
): Promise<object> {
  const given = hasJsonBody ? await body(request) : query(request, schema);
  const inPath = request.param() as Record<string, string>;
  for (const [name, value] of Object.entries(inPath)) {
    const repeated = given[name] ?? value;
    if (typeof repeated === "string" && repeated.toLowerCase() === value.toLowerCase()) continue;
    throw new InputError(`${name} differs from the one in the path. Give it in the path alone.`);
  }
  return { ...given, ...inPath };
}

function query(
  request: HonoRequest,
  { properties = {} }: Routed["schema"],
): Record<string, unknown> {
  // Digits are a number only in a field that takes one: a version or a search may be all digits.
  const takesNumber = (name: string) =>
    isRecord(properties[name]) && properties[name].type === "integer";
  const fields = Object.entries(request.queries()).map(([name, values]) => {
    if (values.length === 1)
      return [name, takesNumber(name) ? numeric(values[0]) : values[0]] as const;
    throw new InputError(`"${oneLine(shorten(name, 50))}" is in the query twice. Give it once.`);
  });
  return Object.fromEntries(fields);
}

async function body(request: HonoRequest): Promise<Record<string, unknown>> {
  if (Object.keys(request.queries()).length > 0) {
    throw new InputError("This route takes no query. Put the fields in the JSON body.");
  }
  const value = parseUtf8Json(await request.arrayBuffer());
  if (isRecord(value)) return value;
  throw new InputError("The body must be one JSON object, in UTF-8. Check its syntax.");
}

function parseUtf8Json(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
