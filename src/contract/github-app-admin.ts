/** What the admin pages can see and do of the GitHub App. Every call is confined to one app. */
export interface GitHubAppAdmin {
  /** Whether this server has the GitHub App's credentials, and so runs it. */
  readonly running: boolean;
  bindings(appId: string): Promise<BindingSummary[]>;
  /** `repository` is `OWNER/REPO` or `OWNER/*`. Without `trackerUrl` it is bound to the app. */
  bind(
    appId: string,
    input: { repository: string; trackerUrl?: string; trackerToken?: string },
  ): Promise<BindingSummary>;
  unbind(appId: string, repository: string): Promise<void>;
  /** Newest first. */
  recentWork(appId: string): Promise<OutcomeSummary[]>;
  failedJobs(appId: string): Promise<FailedJobSummary[]>;
  retryJob(appId: string, jobId: string): Promise<void>;
}

export interface BindingSummary {
  repository: string;
  /** Which tracker, without its secrets. */
  tracker: string;
  /** False while the binding holds only a name, which may be mistyped. */
  isSeen: boolean;
  createdAt: string;
}

export interface OutcomeSummary {
  pullRequestUrl: string;
  state: "passed" | "failed" | "retrying";
  /** One sentence on the outcome. */
  headline: string;
  results: { id: string; outcome: string; reason?: string | undefined }[];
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
