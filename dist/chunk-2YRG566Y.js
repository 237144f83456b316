import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CALL_RETRY
} from "./chunk-DRS3IZNL.js";
import {
  appIdentity,
  installationToken
} from "./chunk-EGKMY5XG.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import {
  gitHubApi,
  gitHubFailure
} from "./chunk-CVNNLPLP.js";
import {
  Failure,
  hasCode
} from "./chunk-WOOIL2WA.js";

// src/apps/github-app/github.ts
import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
var RESERVED_PART = 0.2;
function createRateLimits(mostInstallations) {
  const pausedUntil = new LRUCache({ max: mostInstallations });
  const lowUntil = new LRUCache({ max: mostInstallations });
  const msUntil = (time = 0) => Math.max(0, time - Date.now());
  return {
    pause: (id, forMs) => void pausedUntil.set(id, Date.now() + forMs),
    /** How long GitHub has told this installation to wait. */
    pauseMs: (id) => msUntil(pausedUntil.get(id)),
    noteReply(id, headers) {
      const read = (name) => Number(headers[`x-ratelimit-${name}`]);
      const isLow = read("remaining") < read("limit") * RESERVED_PART;
      if (isLow && read("reset") > 0) lowUntil.set(id, read("reset") * 1e3);
    },
    /** How long its background jobs must wait, since only the reserve is left. */
    backgroundPauseMs: (id) => msUntil(lowUntil.get(id))
  };
}
var MOST_INSTALLATIONS = 1e4;
var TOKEN_LIFE_MS = 50 * 6e4;
var FRESH_MS = 5e3;
var PlainOctokit = ProbotOctokit.defaults((options) => ({
  ...options,
  throttle: { enabled: false },
  retry: { enabled: false }
}));
function createProbot({ appId, privateKey, secrets }, apiUrl) {
  return new Probot({
    appId,
    privateKey,
    secret: secrets[0],
    Octokit: PlainOctokit,
    baseUrl: apiUrl,
    request: { fetch: createFetch() },
    // Probot logs whole payloads with its errors, and request bodies at debug level.
    log: pino({ level: "silent" })
  }).ready();
}
var NotInstalled = class extends Failure {
  constructor(cause) {
    super("unauthorized", "The App is uninstalled or suspended there. Install it again.", {
      cause
    });
  }
};
async function gitHubAppClient(probot) {
  const appOctokit = await probot.auth();
  const apiUrl = appOctokit.request.endpoint.DEFAULTS.baseUrl;
  const asApp = gitHubApi(appOctokit, CALL_RETRY);
  const fetch = createFetch();
  const sessions = new LRUCache({
    max: MOST_INSTALLATIONS,
    ttl: TOKEN_LIFE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(installationId) {
      const token = await installationToken(asApp, installationId).catch((error) => {
        throw hasCode(error, "not_found", "forbidden") ? new NotInstalled(error) : error;
      });
      const octokit = new PlainOctokit({ auth: { token }, baseUrl: apiUrl, request: { fetch } });
      return { octokit, startedAt: Date.now() };
    }
  });
  const limits = createRateLimits(MOST_INSTALLATIONS);
  async function send(id, ...[route, parameters]) {
    const { octokit, startedAt } = await sessions.forceFetch(id);
    return octokit.request(route, parameters).catch((error) => {
      const { code } = refusal(error);
      const isStale = Date.now() - startedAt > FRESH_MS;
      if (code !== "unauthorized" && !(code === "forbidden" && isStale)) throw error;
      if (isStale) sessions.delete(id);
      throw new Failure("unavailable", "GitHub refused the installation's token. Try again.");
    });
  }
  function octokitOf(id) {
    return {
      async request(...call) {
        const retryAfterMs = limits.pauseMs(id);
        if (retryAfterMs > 0) {
          const message = "GitHub's rate limit has been reached. Try again later.";
          throw new Failure("rate_limited", message, { retryAfterMs });
        }
        const reply = await send(id, ...call).catch((error) => {
          const { code, retryAfterMs: retryAfterMs2 = 0 } = refusal(error);
          if (code === "rate_limited") limits.pause(id, retryAfterMs2);
          throw error;
        });
        limits.noteReply(id, reply.headers);
        return reply;
      }
    };
  }
  let self;
  let asking;
  const askSelf = () => asking ??= appIdentity(asApp).finally(() => asking = void 0);
  return {
    apiUrl,
    asApp,
    asInstallation: (id) => gitHubApi(octokitOf(id), CALL_RETRY, "App"),
    pauseMs: limits.pauseMs,
    backgroundPauseMs: limits.backgroundPauseMs,
    forgetToken: (id) => void sessions.delete(id),
    self: async () => self ??= await askSelf(),
    /** False until a job has asked GitHub who we are. */
    isSelf: (login) => login === self?.login
  };
}
var refusal = (error) => gitHubFailure(error, { to: "", needs: "" });

export {
  createRateLimits,
  PlainOctokit,
  createProbot,
  NotInstalled,
  gitHubAppClient
};
