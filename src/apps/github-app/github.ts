import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { gitHubApi, type Octokit } from "../../adapters/github/api.js";
import { gitHubFailure, type ResponseHeaders } from "../../adapters/github/errors.js";
import { appIdentity, installationToken } from "../../adapters/github/installations.js";
import { Failure, hasCode } from "../../core/contract/errors.js";
import { createFetch } from "../../runtime/http/fetch.js";
import { CALL_RETRY } from "../../runtime/jobs/retry.js";
import type { AppCredentials } from "../../runtime/settings/github-app.js";

/** The part of an installation's hourly requests that sweeps leave for live events. */
const RESERVED_PART = 0.2;

/** What GitHub has said of each installation's rate limit. */
export function createRateLimits(mostInstallations: number) {
  const pausedUntil = new LRUCache<number, number>({ max: mostInstallations });
  const lowUntil = new LRUCache<number, number>({ max: mostInstallations });
  const msUntil = (time = 0) => Math.max(0, time - Date.now());

  return {
    pause: (id: number, forMs: number) => void pausedUntil.set(id, Date.now() + forMs),
    /** How long GitHub has told this installation to wait. */
    pauseMs: (id: number) => msUntil(pausedUntil.get(id)),

    noteReply(id: number, headers: ResponseHeaders): void {
      const read = (name: string) => Number(headers[`x-ratelimit-${name}`]);
      const isLow = read("remaining") < read("limit") * RESERVED_PART;
      if (isLow && read("reset") > 0) lowUntil.set(id, read("reset") * 1000);
    },
    /** How long its background jobs must wait, since only the reserve is left. */
    backgroundPauseMs: (id: number) => msUntil(lowUntil.get(id)),
  };
}

const MOST_INSTALLATIONS = 10_000;
/** GitHub's tokens last an hour. */
const TOKEN_LIFE_MS = 50 * 60_000;
/** If GitHub refuses a token younger than this, it would refuse a new one too. */
const FRESH_MS = 5000;

/**
 * Probot's retries resend a POST after a 502, which duplicates comments, and its throttle holds
 * work in memory. Only the function form of `defaults` turns them off.
 */
export const PlainOctokit: typeof ProbotOctokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  throttle: { enabled: false },
  retry: { enabled: false },
}));

export function createProbot({ appId, privateKey, secrets }: AppCredentials, apiUrl: string) {
  return new Probot({
    appId,
    privateKey,
    secret: secrets[0],
    Octokit: PlainOctokit,
    baseUrl: apiUrl,
    request: { fetch: createFetch() },
    // Probot logs whole payloads with its errors, and request bodies at debug level.
    log: pino({ level: "silent" }),
  }).ready();
}

/** The App has been uninstalled or suspended, so its jobs there are void. */
export class NotInstalled extends Failure {
  constructor(cause: Failure) {
    super("unauthorized", "The App is uninstalled or suspended there. Install it again.", {
      cause,
    });
  }
}

export type GitHubAppClient = Awaited<ReturnType<typeof gitHubAppClient>>;

/** GitHub as the App and as each installation, whose tokens and rate limits it keeps. */
export async function gitHubAppClient(probot: Probot) {
  const appOctokit = await probot.auth();
  const apiUrl = appOctokit.request.endpoint.DEFAULTS.baseUrl;
  const asApp = gitHubApi(appOctokit, CALL_RETRY);
  const fetch = createFetch();

  // Probot's own way to a token has no deadline, and keeps a revoked one for the hour.
  const sessions = new LRUCache<number, { octokit: Octokit; startedAt: number }>({
    max: MOST_INSTALLATIONS,
    ttl: TOKEN_LIFE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(installationId) {
      const token = await installationToken(asApp, installationId).catch((error: unknown) => {
        throw hasCode(error, "not_found", "forbidden") ? new NotInstalled(error) : error;
      });
      const octokit = new PlainOctokit({ auth: { token }, baseUrl: apiUrl, request: { fetch } });
      return { octokit, startedAt: Date.now() };
    },
  });
  const limits = createRateLimits(MOST_INSTALLATIONS);

  async function send(id: number, ...[route, parameters]: Parameters<Octokit["request"]>) {
    const { octokit, startedAt } = await sessions.forceFetch(id);
    return octokit.request(route, parameters).catch((error: unknown) => {
      const { code } = refusal(error);
      const isStale = Date.now() - startedAt > FRESH_MS;
      // A token keeps the permissions it was made with, and a suspension or removal revokes it.
      if (code !== "unauthorized" && !(code === "forbidden" && isStale)) throw error;
      if (isStale) sessions.delete(id);
      throw new Failure("unavailable", "GitHub refused the installation's token. Try again.");
    });
  }

  function octokitOf(id: number): Octokit {
    return {
      async request(...call) {
        const retryAfterMs = limits.pauseMs(id);
        if (retryAfterMs > 0) {
          const message = "GitHub's rate limit has been reached. Try again later.";
          throw new Failure("rate_limited", message, { retryAfterMs });
        }
        const reply = await send(id, ...call).catch((error: unknown) => {
          const { code, retryAfterMs = 0 } = refusal(error);
          if (code === "rate_limited") limits.pause(id, retryAfterMs);
          throw error;
        });
        limits.noteReply(id, reply.headers);
        return reply;
      },
    };
  }

  let self: Awaited<ReturnType<typeof appIdentity>> | undefined;
  let asking: ReturnType<typeof appIdentity> | undefined;
  const askSelf = () => (asking ??= appIdentity(asApp).finally(() => (asking = undefined)));
  return {
    apiUrl,
    asApp,
    asInstallation: (id: number) => gitHubApi(octokitOf(id), CALL_RETRY, "App"),
    pauseMs: limits.pauseMs,
    backgroundPauseMs: limits.backgroundPauseMs,
    forgetToken: (id: number) => void sessions.delete(id),
    self: async () => (self ??= await askSelf()),
    /** False until a job has asked GitHub who we are. */
    isSelf: (login: string) => login === self?.login,
  };
}

const refusal = (error: unknown) => gitHubFailure(error, { to: "", needs: "" });
