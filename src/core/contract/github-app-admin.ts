import type { Stage } from "./records.js";

/** What the admin pages can see and do of the GitHub App. Every call is confined to one app. */
export interface GitHubAppAdmin {
  /** Whether this server has the GitHub App's credentials, and so runs it. */
  readonly running: boolean;
  /** Asks GitHub. */
  status(appId: string): Promise<GitHubAppStatus>;
  bindings(appId: string): Promise<BindingSummary[]>;
  /**
   * Whether an admin may review, bind and unbind. With several apps only the operator may, since a
   * binding reaches any repository that has the App, and any address.
   */
  mayBind(): Promise<boolean>;
  /** Looks the repository up and tries its tracker. It changes nothing. */
  review(appId: string, input: BindingInput): Promise<BindingReview>;
  bind(appId: string, input: BindingInput): Promise<BindingSummary>;
  unbind(repository: string): Promise<void>;
  /** Encrypts a tracker's token, so that a refused form can carry it for one session. */
  sealToken(token: string, session: string): string;
  openToken(sealed: string, session: string): string;
  /** Newest first. */
  recentWork(appId: string): Promise<OutcomeSummary[]>;
  failedJobs(appId: string): Promise<FailedJobSummary[]>;
  retryJob(appId: string, jobId: string): Promise<void>;
  /** Gives how many jobs it queued again. */
  retryAllJobs(appId: string): Promise<number>;
}

export type GitHubAppStatus =
  | { state: "not_running" }
  | { state: "refused" | "unknown"; cause: string }
  | {
      state: "installed" | "not_installed" | "suspended";
      name: string;
      installUrl: string;
      /** Of this app's bindings, those on whose owner the App cannot act. */
      inactive: Record<string, "not_installed" | "suspended">;
    };

export interface BindingInput {
  /** `OWNER/REPO` or `OWNER/*`. */
  repository: string;
  /** Without it, the repository is bound to the app. */
  trackerUrl?: string | undefined;
  trackerToken?: string | undefined;
  /** The App is to ignore the repository, even if its owner is bound. */
  excluded?: boolean;
}

export interface BindingReview {
  /** What is wrong with each field. */
  problems: Partial<Record<keyof BindingInput, string>>;
  /** Why the running App cannot find the name on GitHub. */
  notFound?: string | undefined;
  /** The app's binding that this one would replace, unless the two are the same. */
  replaces?: BindingSummary | undefined;
}

export interface BindingSummary {
  repository: string;
  /** Which tracker, without its secrets. */
  tracker: string;
  /** The App ignores the repository, even if its owner is bound. */
  isExcluded: boolean;
  /** False while the binding holds only a name, which may be mistyped. */
  isSeen: boolean;
  /** The owner's binding, which takes over if this one is removed. */
  fallback?: { repository: string; tracker: string } | undefined;
  createdAt: string;
}

export interface OutcomeSummary {
  pullRequestUrl: string;
  /** `stopped`: it was being retried, and its job has been dropped. */
  state: "passed" | "failed" | "retrying" | "stopped";
  /** One sentence on the outcome. */
  headline: string;
  results: {
    id: string;
    /** Of a link, or else `ignored`, `undone` or `restored`. */
    outcome: string;
    reason?: string | undefined;
    /** The follow-up through which it is linked. */
    continuedAs?: string | undefined;
    /** Why a link no longer led to a fix, at the time of the run. */
    setback?: Stage | undefined;
    /** Its stage now, if it is one of the app's own change requests. */
    stage?: Stage | undefined;
  }[];
  updatedAt: string;
}

export interface FailedJobSummary {
  id: string;
  /** Such as `acme/shop#12`. */
  subject: string;
  attempts: number;
  error: string;
  failedAt: string;
}
