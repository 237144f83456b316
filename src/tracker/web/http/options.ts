import type { Logger } from "pino";
import type { Fetch } from "../../../core/contract/fetch.js";
import type { GitHubAppAdmin } from "../../../core/contract/github-app-admin.js";
import type { Jobs } from "../../../runtime/jobs/jobs.js";
import type { Follower } from "../../follow/follower.js";
import type { GitHubUser, Recheck } from "../../store/access/people.js";
import type { Caller } from "../../store/access/tokens.js";
import type { Db } from "../../store/database.js";
import type { Sealer } from "../../store/sealing.js";
import type { DeliveryTask } from "../../webhooks/queue.js";
import type { Bodies } from "./bodies.js";

/** Sign in with GitHub. */
export interface GitHubPeople {
  /** Whether the GitHub App runs, and has a client secret. */
  readonly isOffered: boolean;
  signInUrl(start: Record<"callback" | "state" | "challenge", string>): string;
  identify(end: Record<"callback" | "code" | "verifier", string>): Promise<GitHubUser>;
  recheck: Recheck;
}

export interface WebOptions {
  db: Db;
  /** Set if the server follows a remote tracker. */
  follower?: Follower | undefined;
  /** The absolute path of the SQLite file. PostgreSQL has none. */
  databaseFile: string | undefined;
  log: Logger;
  /** What people reach the server as: `public-url`, or else the bound address. */
  publicUrl: URL;
  trustProxy: string[];
  /** Answers `/mcp`, once the Host, Origin, size and token are checked. */
  mcp: (request: Request, caller: Caller) => Promise<Response>;
  sealer: Sealer;
  /** For an address that an outsider chose. It reaches only public ones. */
  fetchPublic: Fetch;
  /** One for the whole server, since it bounds the memory of all bodies together. */
  bodies: Bodies;
  webhookJobs: Jobs<DeliveryTask, Db>;
  githubApiUrl: string;
  githubAppAdmin: GitHubAppAdmin;
  githubPeople: GitHubPeople;
}
