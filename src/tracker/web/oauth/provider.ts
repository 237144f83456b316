import { AsyncLocalStorage } from "node:async_hooks";
import { cimd } from "@better-auth/cimd";
import { kyselyAdapter } from "@better-auth/kysely-adapter";
import { oauthProvider } from "@better-auth/oauth-provider";
import { APIError, createAuthMiddleware } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { hasCode, InputError } from "../../../core/contract/errors.js";
import { SCOPES } from "../../../core/contract/scopes.js";
import { oneLine, shorten } from "../../../core/text/escape.js";
import {
  ACCESS_TOKEN_PREFIX,
  CODE_SECONDS,
  findClient,
  IDLE_SECONDS,
  renewGrant,
} from "../../store/access/grants.js";
import { hashSecret, randomSecret } from "../../store/secrets.js";
import type { WebOptions } from "../http/options.js";
import { paths } from "../http/paths.js";
import { ADVERTISED_SCOPES, mcpUrl } from "./resource.js";

/** Who Better Auth is to take for signed in. */
export interface Approver {
  /** Its "user" is a grant, so no earlier consent is ever found, and a replay ends only that grant. */
  userId: string;
  /** The secret of one of our sessions. */
  session: string;
}

// No browser is sent to these two. Better Auth names them in its answers to us.
const CONSENT = "/consent";
const ERROR = "/error";

const approvers = new AsyncLocalStorage<Approver>();

/** Better Auth speaks the protocol. Sign-in and the pages are ours, so it makes no user or session. */
function configure({ db, log, publicUrl, sealer, fetchPublic }: WebOptions) {
  const provider = oauthProvider({
    loginPage: ERROR,
    consentPage: CONSENT,
    scopes: [...SCOPES.filter((scope) => scope !== "admin"), "offline_access"],
    advertisedMetadata: { scopes_supported: ADVERTISED_SCOPES },
    grantTypes: ["authorization_code", "refresh_token"],
    resources: [mcpUrl(publicUrl)],
    enforcePerClientResources: false,
    allowDynamicClientRegistration: true,
    allowUnauthenticatedClientRegistration: true,
    clientRegistrationDefaultApplicationType: "infer",
    codeExpiresIn: CODE_SECONDS,
    refreshTokenExpiresIn: IDLE_SECONDS,
    // Unlike a JWT, a token that is looked up can be revoked at once.
    disableJwtPlugin: true,
    generateOpaqueAccessToken: () => ACCESS_TOKEN_PREFIX + randomSecret(),
    generateRefreshToken: () => `otlr_${randomSecret()}`,
    storeTokens: { hash: hashSecret },
    storeClientSecret: {
      encrypt: (secret) => sealer.seal(secret, "client"),
      decrypt: (sealed) => sealer.open(sealed, "client", "client"),
    },
    // The only hook that runs before every issue of opaque tokens.
    async customTokenResponseFields({ user }) {
      await renewGrant(db, user?.id ?? "").catch((error: unknown) => {
        if (!hasCode(error, "unauthorized")) throw error;
        const body = { error: "invalid_grant", error_description: "The grant has ended." };
        throw new APIError("BAD_REQUEST", body);
      });
      return {};
    },
  });
  const documents = cimd({
    metadataProfile: "mcp-2026-07-28",
    fetchClientMetadataResource: fetchPublic,
    // So that a stranger cannot make the server fetch an address of their choice.
    isMetadataDocumentUrlAllowed: async (url) =>
      Boolean(approvers.getStore() ?? (await findClient(db, url))),
  });
  return betterAuth({
    baseURL: publicUrl.origin,
    basePath: "/",
    // It signs only what one request of ours hands straight back, so instances need not share it.
    secret: randomSecret(),
    // On PostgreSQL too, since our columns are text and integers, which an export can hold.
    database: kyselyAdapter(db, { type: "sqlite" }),
    user: { modelName: "tokens" },
    session: { modelName: "sessions" },
    verification: { modelName: "oauthCode" },
    advanced: { database: { validateSchema: false } },
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.error(oneLine(message)) },
    onAPIError: { errorURL: ERROR, throw: true },
    hooks: {
      before: createAuthMiddleware(({ context }) => {
        const approver = approvers.getStore();
        if (!approver) return Promise.resolve();
        const session = { id: hashSecret(approver.session), createdAt: new Date() };
        context.session = { user: { id: approver.userId }, session } as typeof context.session;
        return Promise.resolve();
      }),
    },
    plugins: [provider, documents],
  });
}

export type Provider = ReturnType<typeof createProvider>;

export function createProvider(options: WebOptions) {
  const auth = configure(options);
  const at = (path: string) => new URL(path, options.publicUrl);
  const send = (path: string, init?: RequestInit) => auth.handler(new Request(at(path), init));

  /** Where Better Auth would send the browser next. */
  async function nextStep(approver: Approver, path: string, body?: object): Promise<URL> {
    const headers = { accept: "application/json", "content-type": "application/json" };
    const init = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    const response = await approvers.run(approver, () => send(path, init));
    const reply = (await response.json()) as { url?: string; error_description?: string };
    if (reply.url) return at(reply.url);
    throw refusal(reply.error_description);
  }

  /** Checks a client's request. A fault is shown to the person, since anyone can register a redirect. */
  async function check(approver: Approver, query: URLSearchParams): Promise<string> {
    const next = await nextStep(approver, `${paths.authorize}?${query.toString()}`);
    const isGood = next.href.startsWith(at(`${CONSENT}?`).href) && next.searchParams.has("sig");
    if (isGood) return next.search.slice(1);
    throw refusal(next.searchParams.get("error_description"));
  }

  return {
    send,
    check,
    /** Gives the client's address, with a code or a refusal. */
    async decide(approver: Approver, query: URLSearchParams, accept: boolean): Promise<string> {
      const body = { accept, oauth_query: await check(approver, query) };
      return (await nextStep(approver, "/oauth2/consent", body)).href;
    },
  };
}

const refusal = (cause: string | null | undefined) =>
  new InputError(
    `The client’s request is refused (${shorten(cause ?? "malformed", 200)}). Remove this server from the client, and add it again.`,
  );
