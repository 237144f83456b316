import { type Context, Hono, type HonoRequest } from "hono";
import { errorBody, InputError } from "../../../core/contract/errors.js";
import { numeric } from "../../../core/contract/fields.js";
import { unchecked } from "../../../core/contract/parse.js";
import { hasScope, requireScope } from "../../../core/contract/scopes.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import { isRecord } from "../../../core/text/json.js";
import { servedTracker } from "../../follow/tracker.js";
import { authenticateBearer } from "../../store/access/tokens.js";
import { type Bodies, chunksOf, requestOf, tooLarge } from "../http/bodies.js";
import type { WebOptions } from "../http/options.js";
import type { TesterLimits } from "../http/rate-limit.js";
import { FILE_KINDS } from "../uploads/clean.js";
import { API_ROOT, OPENAPI_FILE, openApiDocument } from "./openapi.js";
import { PATH_FIELD, type Routed, ROUTED } from "./routed.js";

/** An operation's input, as a tool would get it: the path's fields with the query's or the body's. */
async function inputOf(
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

/** Reads a request whose whole body is one file. */
function withFile<T>(
  bodies: Bodies,
  context: Context,
  largest: number,
  use: (file: Buffer) => Promise<T>,
) {
  if (Number(context.req.header("content-length")) > largest) throw tooLarge(largest);
  return bodies.read(chunksOf(requestOf(context)), largest, use);
}

const pattern = (path: string) => path.replace(PATH_FIELD, ":$1");

export const UPLOAD_ROUTES = ROUTED.filter(({ route }) => route.upload).map(
  ({ route }) => API_ROOT + pattern(route.path),
);

export function apiRoutes(
  { db, follower, publicUrl, bodies }: WebOptions,
  limits: TesterLimits,
): Hono {
  const api = new Hono();
  const document = openApiDocument(publicUrl);
  api.get(OPENAPI_FILE, (context) => context.json(document));

  for (const routed of ROUTED) {
    const { method, operation, route, status } = routed;
    api.on(route.method, pattern(route.path), async (context) => {
      const caller = await authenticateBearer(db, context.req.header("authorization"));
      for (const scope of operation.scopes) requireScope(caller.token.scopes, scope);
      const input = await inputOf(context.req, routed);
      const run = (more?: object): Promise<object> =>
        servedTracker(db, follower, caller)[method](unchecked({ ...input, ...more }));
      // Anyone can take such a token out of an app, so it gets the form's limits.
      const isTester =
        !hasScope(caller.token.scopes, "feedback:write") &&
        operation.scopes.includes("feedback:submit");
      const { upload } = route;
      let result;
      if (upload) {
        if (isTester) await limits.files.count(context);
        const { largest, clean } = FILE_KINDS[upload];
        result = await withFile(bodies, context, largest, async (file) =>
          run({ [upload]: await clean(file, "") }),
        );
      } else result = await (isTester ? limits.posts.countIfDone(context, run) : run());
      return context.json(result, status);
    });
  }

  for (const [path, methods] of Object.entries(document.paths)) {
    const allow = Object.keys(methods).join(", ").toUpperCase();
    const refusal = errorBody(new InputError(`This route takes only ${allow}.`));
    api.all(pattern(path), (context) => context.json(refusal, 405, { allow }));
  }
  return api;
}
