import { type Context, Hono } from "hono";
import { except } from "hono/combine";
import { errorBody, Failure } from "../../core/contract/errors.js";
import { refuseSubmitOnly } from "../../core/contract/scopes.js";
import { requireWorkingDisk } from "../store/disk-failures.js";
import { API_ROOT, OPENAPI_PATH } from "./api/openapi.js";
import { apiRoutes, UPLOAD_ROUTES } from "./api/routes.js";
import { limitedAnswers } from "./http/answers.js";
import { clientAddress } from "./http/client-address.js";
import { failWith } from "./http/failures.js";
import { knownHost, limitedBody, ownOrigin } from "./http/guards.js";
import type { WebOptions } from "./http/options.js";
import { localPath, paths } from "./http/paths.js";
import { testerLimits } from "./http/rate-limit.js";
import { challenge, mcpCaller } from "./oauth/resource.js";
import { OPEN_ROUTES } from "./oauth/routes.js";
import { pageRoutes } from "./page-routes.js";
import { errorPage, noSuchPage } from "./pages/error.js";
import { identify } from "./pages/session.js";
import { isTesterPath, testerErrorPage } from "./pages/tester/page.js";

/** These read their own bodies, under limits of their own. */
const UPLOADS = [paths.testerForm(":key"), paths.status(":key"), ...UPLOAD_ROUTES];

export function createWebApp(options: WebOptions): Hono {
  const limits = testerLimits(clientAddress(options.trustProxy));
  const { db, log, publicUrl, mcp, bodies } = options;
  const app = new Hono();
  // Before the Host check: probes call an instance by whatever name they know it.
  app.get("/healthz", async (context) => {
    await db.selectFrom("apps").select("id").limit(1).execute();
    requireWorkingDisk();
    return context.json({ status: "ok" });
  });
  app.use(knownHost(publicUrl), except(OPEN_ROUTES, ownOrigin(publicUrl)));
  app.use(except(UPLOADS, limitedBody(bodies)));
  app.use(limitedAnswers());
  app.all(paths.mcp, async ({ req }) => {
    const caller = await mcpCaller(options, req.header("authorization"));
    refuseSubmitOnly(caller.token.scopes);
    return mcp(req.raw, caller);
  });
  app.route(API_ROOT, apiRoutes(options, limits));
  app.route("/", pageRoutes(options, limits));

  const forPrograms = ({ req: { path } }: Context) =>
    /^\/(api|healthz|\.well-known)(\/|$)/.test(path) || [paths.mcp, ...OPEN_ROUTES].includes(path);
  const answer = (error: unknown, context: Context) => {
    const failure = failWith(context, log, error);
    if (context.req.path === paths.mcp && failure.code === "unauthorized") {
      context.header("www-authenticate", challenge(publicUrl));
    }
    if (forPrograms(context)) return context.json(errorBody(failure));
    if (isTesterPath(context.req.path)) return testerErrorPage(context, publicUrl, failure);
    return errorPage(context, failure);
  };
  app.onError(answer);
  app.notFound(async (context) => {
    if (forPrograms(context)) {
      const message = `There is no such route. ${OPENAPI_PATH} lists the REST API's.`;
      return answer(new Failure("not_found", message), context);
    }
    const { pathname, search } = new URL(context.req.url);
    if (context.req.method === "GET" && /.\/$/.test(pathname)) {
      return context.redirect(localPath(pathname.slice(0, -1) + search), 303);
    }
    if (!isTesterPath(pathname)) await identify(options, context);
    return answer(noSuchPage(), context);
  });
  return app;
}
