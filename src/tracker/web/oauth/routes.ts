import type { Context } from "hono";
import { cors } from "hono/cors";
import * as z from "zod";
import { text } from "../../../core/contract/fields.js";
import { failWith } from "../http/failures.js";
import { paths } from "../http/paths.js";
import { rateLimit } from "../http/rate-limit.js";
import type { Site } from "../pages/site.js";
import { addConsent } from "./consent.js";
import type { Provider } from "./provider.js";
import { RESOURCE_METADATA, resourceMetadata } from "./resource.js";

const SERVER_METADATA = "/.well-known/oauth-authorization-server";
const [REGISTER, TOKEN, REVOKE] = ["/oauth2/register", "/oauth2/token", "/oauth2/revoke"];
const RESOURCE_PATHS = [RESOURCE_METADATA, RESOURCE_METADATA + paths.mcp];

/** These take no cookie, so a client that runs in another site's page may call them. */
export const OPEN_ROUTES = [...RESOURCE_PATHS, SERVER_METADATA, REGISTER, TOKEN, REVOKE];

const MOST_REGISTRATIONS = 30;

/** All that is kept of a stranger's registration, which bounds its size. */
const registration = z.object({
  client_name: text(200).optional(),
  redirect_uris: z.array(text(1000)).max(10),
  grant_types: z.array(text(100)).max(10).optional(),
  response_types: z.array(text(100)).max(10).optional(),
  token_endpoint_auth_method: text(100).optional(),
  application_type: text(100).optional(),
});

/** OAuth for `/mcp`. Only these of Better Auth's many routes can be reached. */
export function addOAuth(site: Site): void {
  const { pages, publicUrl } = site;
  const registrations = rateLimit(site.clientOf, MOST_REGISTRATIONS, "registrations");
  let loading: Promise<Provider> | undefined;
  const provider = () =>
    (loading ??= import("./provider.js").then(({ createProvider }) => createProvider(site)));

  /** Answers the server's own failures in OAuth's form too. */
  const route = (answer: (context: Context) => Promise<Response>) => (context: Context) =>
    answer(context).catch((error: unknown) => {
      const { code, retryable, message } = failWith(context, site.log, error);
      return context.json({
        error: retryable ? "temporarily_unavailable" : "server_error",
        error_description: code === "rate_limited" ? message : "The server's log has the cause.",
      });
    });

  for (const path of OPEN_ROUTES) pages.use(path, cors());
  pages.on("GET", RESOURCE_PATHS, (context) => context.json(resourceMetadata(publicUrl)));

  pages.get(SERVER_METADATA, async (context) => {
    const all = (await (await (await provider()).send(SERVER_METADATA)).json()) as object;
    const offered = Object.entries(all).filter(([key]) => !/^(dpop|introspection)/.test(key));
    return context.json(Object.fromEntries(offered));
  });

  pages.post(
    REGISTER,
    route(async (context) => {
      await registrations.count(context);
      const { data, error } = registration.safeParse(await context.req.json().catch(() => null));
      if (error) {
        const refusal = { error: "invalid_client_metadata" };
        return context.json({ ...refusal, error_description: z.prettifyError(error) }, 400);
      }
      const headers = { "content-type": "application/json" };
      const body = JSON.stringify(data);
      return (await provider()).send(REGISTER, { method: "POST", headers, body });
    }),
  );

  pages.on(
    "POST",
    [TOKEN, REVOKE],
    route(async (context) => {
      const body = new URLSearchParams(await context.req.text());
      // A token has the scopes that the person chose, which the client may not have asked for.
      body.delete("scope");
      const authorization = context.req.header("authorization");
      const headers = authorization ? { authorization } : undefined;
      return (await provider()).send(context.req.path, { method: "POST", headers, body });
    }),
  );

  addConsent(site, provider);
}
