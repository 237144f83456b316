import { Failure } from "../../../core/contract/errors.js";
import { TOKEN_PRESETS } from "../../../core/contract/scopes.js";
import { ACCESS_TOKEN_PREFIX, grantOfAccessToken } from "../../store/access/grants.js";
import { isStillAllowed } from "../../store/access/people.js";
import {
  authenticateBearer,
  bearerOf,
  type Caller,
  toolScopes,
} from "../../store/access/tokens.js";
import type { WebOptions } from "../http/options.js";
import { paths } from "../http/paths.js";

/** Clients ask for all that is listed, so wider scopes are left for the person to tick. */
export const ADVERTISED_SCOPES = [...TOKEN_PRESETS.agent, "offline_access"];

export const RESOURCE_METADATA = "/.well-known/oauth-protected-resource";

export const mcpUrl = (publicUrl: URL) => new URL(paths.mcp, publicUrl).href;

/** RFC 9728. */
export const resourceMetadata = (publicUrl: URL) => ({
  resource: mcpUrl(publicUrl),
  authorization_servers: [publicUrl.origin],
  scopes_supported: TOKEN_PRESETS.agent,
  bearer_methods_supported: ["header"],
});

/** The `WWW-Authenticate` header that tells a client how to sign in. */
export const challenge = (publicUrl: URL) =>
  `Bearer resource_metadata="${publicUrl.origin}${RESOURCE_METADATA}${paths.mcp}", scope="${TOKEN_PRESETS.agent.join(" ")}"`;

/** Who is calling `/mcp`, which takes OAuth's access tokens as well as ours. */
export async function mcpCaller(options: WebOptions, header: string | undefined): Promise<Caller> {
  const caller = await holderOf(options, header);
  return { ...caller, token: { ...caller.token, scopes: await toolScopes(options.db, caller) } };
}

async function holderOf(options: WebOptions, header: string | undefined): Promise<Caller> {
  const { db, publicUrl, githubPeople } = options;
  const secret = bearerOf(header);
  if (!secret?.startsWith(ACCESS_TOKEN_PREFIX)) return authenticateBearer(db, header);
  const { grant, person } = await grantOfAccessToken(db, secret, mcpUrl(publicUrl));
  if (!person || (await isStillAllowed(db, person, githubPeople.recheck))) return grant;
  throw new Failure("unauthorized", "Your permission on GitHub has changed. Connect again.");
}
