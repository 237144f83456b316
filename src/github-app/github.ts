import { LRUCache } from "lru-cache";
import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
import { Failure, hasCode } from "../contract/errors.js";
import { gitHubApi, type Octokit } from "../github/api.js";
import { gitHubFailure } from "../github/errors.js";
import { appIdentity, installationToken } from "../github/installations.js";
import { createFetch } from "../http/fetch.js";
import { CALL_RETRY } from "../jobs/retry.js";
import type { AppCredentials } from "../settings/github-app.js";
import { createRateLimits } from "./rate-limits.js";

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

export function createProbot(credentials: AppCredentials, apiUrl: string): Promise<Probot> {
  return new Probot({
    ...credentials,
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
    asInstallation: (id: number) => gitHubApi(octokitOf(id), CALL_RETRY),
    pauseMs: limits.pauseMs,
    backgroundPauseMs: limits.backgroundPauseMs,
    forgetToken: (id: number) => void sessions.delete(id),
    self: async () => (self ??= await askSelf()),
    /** False until a job has asked GitHub who we are. */
    isSelf: (login: string) => login === self?.login,
  };
}

const refusal = (error: unknown) => gitHubFailure(error, { to: "", needs: "" });
