import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ACCESS_TOKEN_PREFIX,
  ADVERTISED_SCOPES,
  CODE_SECONDS,
  IDLE_SECONDS,
  findClient,
  mcpUrl,
  renewGrant
} from "./chunk-ZP6AR4QP.js";
import "./chunk-K5ZOBSXK.js";
import {
  paths
} from "./chunk-5JUVSCIR.js";
import "./chunk-LYJK657U.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import {
  SCOPES
} from "./chunk-QNH6O5IC.js";
import {
  hashSecret,
  randomSecret
} from "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-QJU52MXM.js";
import "./chunk-XOI3UNHS.js";
import {
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  InputError,
  hasCode
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/tracker/web/oauth/provider.ts
import { AsyncLocalStorage } from "node:async_hooks";
import { cimd } from "@better-auth/cimd";
import { kyselyAdapter } from "@better-auth/kysely-adapter";
import { oauthProvider } from "@better-auth/oauth-provider";
import { APIError, createAuthMiddleware } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
var CONSENT = "/consent";
var ERROR = "/error";
var approvers = new AsyncLocalStorage();
function configure({ db, log, publicUrl, sealer, fetchPublic }) {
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
      decrypt: (sealed) => sealer.open(sealed, "client", "client")
    },
    // The only hook that runs before every issue of opaque tokens.
    async customTokenResponseFields({ user }) {
      await renewGrant(db, user?.id ?? "").catch((error) => {
        if (!hasCode(error, "unauthorized")) throw error;
        const body = { error: "invalid_grant", error_description: "The grant has ended." };
        throw new APIError("BAD_REQUEST", body);
      });
      return {};
    }
  });
  const documents = cimd({
    metadataProfile: "mcp-2026-07-28",
    fetchClientMetadataResource: fetchPublic,
    // So that a stranger cannot make the server fetch an address of their choice.
    isMetadataDocumentUrlAllowed: async (url) => Boolean(approvers.getStore() ?? await findClient(db, url))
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
        const session = { id: hashSecret(approver.session), createdAt: /* @__PURE__ */ new Date() };
        context.session = { user: { id: approver.userId }, session };
        return Promise.resolve();
      })
    },
    plugins: [provider, documents]
  });
}
function createProvider(options) {
  const auth = configure(options);
  const at = (path) => new URL(path, options.publicUrl);
  const send = (path, init) => auth.handler(new Request(at(path), init));
  async function nextStep(approver, path, body) {
    const headers = { accept: "application/json", "content-type": "application/json" };
    const init = { headers, ...body && { method: "POST", body: JSON.stringify(body) } };
    const response = await approvers.run(approver, () => send(path, init));
    const reply = await response.json();
    if (reply.url) return at(reply.url);
    throw refusal(reply.error_description);
  }
  async function check(approver, query) {
    const next = await nextStep(approver, `${paths.authorize}?${query.toString()}`);
    const isGood = next.href.startsWith(at(`${CONSENT}?`).href) && next.searchParams.has("sig");
    if (isGood) return next.search.slice(1);
    throw refusal(next.searchParams.get("error_description"));
  }
  return {
    send,
    check,
    /** Gives the client's address, with a code or a refusal. */
    async decide(approver, query, accept) {
      const body = { accept, oauth_query: await check(approver, query) };
      return (await nextStep(approver, "/oauth2/consent", body)).href;
    }
  };
}
var refusal = (cause) => new InputError(
  `The client\u2019s request is refused (${shorten(cause ?? "malformed", 200)}). Remove this server from the client, and add it again.`
);
export {
  createProvider
};
