import { Hono } from "hono";
import { errorBody, InputError } from "../../contract/errors.js";
import { unchecked } from "../../contract/parse.js";
import { requireScope } from "../../contract/scopes.js";
import { authenticateBearer } from "../../store/tokens.js";
import { callerTracker } from "../../store/tracker.js";
import type { WebOptions } from "../options.js";
import { withImageBody } from "../uploads/image-body.js";
import { inputOf } from "./input.js";
import { API_ROOT, OPENAPI_FILE, openApiDocument } from "./openapi.js";
import { PATH_FIELD, ROUTED } from "./routed.js";

const pattern = (path: string) => path.replace(PATH_FIELD, ":$1");

export const UPLOAD_ROUTES = ROUTED.filter(({ route }) => route.upload).map(
  ({ route }) => API_ROOT + pattern(route.path),
);

export function apiRoutes({ db, publicUrl, bodies }: WebOptions): Hono {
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
        callerTracker(db, caller)[method](unchecked({ ...input, ...more }));
      const result = await (route.upload
        ? withImageBody(bodies, context, (image) => run({ image }))
        : run());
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
