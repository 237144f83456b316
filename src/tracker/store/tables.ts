import type { Generated } from "kysely";
import type { Attachment } from "../../core/contract/attachments.js";
import type { WebhookFormat } from "../../core/contract/events.js";
import type { Feedback, FeedbackStatus, Stage } from "../../core/contract/records.js";
import type { Reply } from "../../core/contract/tester-replies.js";
import type { CoverColumns, FixTables, StageColumns } from "./fix-tables.js";

// The tables as the latest migration leaves them. A new migration updates these types.

/** Who acts. `local` is the CLI or an agent on stdio, which need no token. `remote` is a remote tracker. */
export type Actor = "local" | "tester" | "github-app" | "remote" | `token:${string}`;

export type Action =
  | `feedback.${"created" | "imported" | "reopened" | "unconfirmed" | Exclude<FeedbackStatus, "open">}`
  | `feedback.${"edited" | "replied" | "status_link_created" | `screenshot_${"added" | "deleted"}`}`
  | `feedback.${"noted" | "claimed" | "claim_released" | `${"marked" | "unmarked"}_duplicate`}`
  | `feedback.${"added_to" | "removed_from"}_change_request`
  | `change_request.${"created" | "edited" | "version_corrected" | Stage}`;

export interface ClaimRow {
  feedbackId: string;
  /** Whoever knows it can release the claim, so it is shown to no one else. */
  claimId: string;
  claimedBy: Actor;
  expiresAt: string;
}

export interface DuplicateRow {
  feedbackId: string;
  originalId: string;
  /** What the report goes back to if the mark is undone. */
  ownStatus: FeedbackStatus;
}

/** Something added to a report after its own fields. */
export interface Note {
  /** The actor who wrote it, or `import` for text that did not fit an imported report. */
  author: string;
  text: string;
  createdAt: string;
}

interface TrackerTables {
  apps: {
    id: string;
    name: string;
    formKey: string;
    createdAt: string;
    displayName: string | null;
    /** The room for its screenshots. Null: the default. */
    screenshotMb: number | null;
    /** Set if it is the copy of a remote tracker: which one, fit to print. */
    follows: string | null;
  };
  /** The ways by which a copy's remote tracker has been reached. */
  remoteTrackers: {
    /** A hash of the address or command, with its secrets. */
    key: string;
    appId: string;
    /** When every page of its lists was last read, or "". */
    readWholeAt: string;
  };
  tokens: {
    id: string;
    appId: string;
    name: string;
    hash: string;
    /** Separated by spaces. */
    scopes: string;
    createdAt: string;
    expiresAt: string | null;
    revokedAt: string | null;
    prefix: string | null;
    lastUsedAt: string | null;
    /** Of an OAuth grant: its client, and the token of the person who approved it. */
    clientId: string | null;
    parentId: string | null;
    /** Of a person: who they are on GitHub, the repositories that let them in (JSON), and when it said so. */
    githubUserId: number | null;
    repositories: string | null;
    checkedAt: string | null;
  };
  feedback: Feedback & {
    /** Orders records whose times tie. */
    seq: Generated<number>;
    appId: string;
    /** Set by the form and by imports, so that the same report is stored once. */
    sourceKey: string | null;
    /** Its tester's last reply, by which the inbox is ordered. */
    repliedAt: string | null;
    /** The first reply since someone last opened the report's page. */
    unreadSince: string | null;
  };
  notes: Note & { seq: Generated<number>; feedbackId: string };
  duplicates: DuplicateRow;
  claims: ClaimRow;
  changeRequests: StageColumns & {
    seq: Generated<number>;
    id: string;
    appId: string;
    creator: string;
    clientRequestId: string;
    /** Of what it was created with, once it has been edited. A retry of the create is held to this. */
    createdDigest: string | null;
    title: string;
    instructions: string;
    acceptanceCriteria: string;
    pullRequestUrl: string | null;
    completedAt: string | null;
    createdAt: string;
    updatedAt: string;
  };
  changeRequestFeedback: CoverColumns & {
    changeRequestId: string;
    feedbackId: string;
    position: number;
  };
  /** `details` is JSON. */
  history: {
    appId: string;
    position: number;
    at: string;
    actor: Actor;
    action: Action;
    recordId: string | null;
    /** JSON. */
    details: string;
  };
}

interface TesterTables {
  /** Screenshots and logs. Exports know the table by this name. */
  screenshots: Omit<Attachment, "logName"> & {
    seq: Generated<number>;
    id: string;
    appId: string;
    feedbackId: string;
    addedBy: Actor;
    /** Of `data`. */
    digest: string;
    bytes: number;
    /** Null for a screenshot. A log's width and height are 0. */
    logName: string | null;
    createdAt: string;
  };
  statusLinks: {
    hash: string;
    feedbackId: string;
    /** Of the form that the report came from, if it came from one. */
    formKey: string | null;
    nonceHash: string | null;
    createdAt: string;
  };
  /** `id` starts with a hash of the post, so that a repeat is stored once. */
  testerReplies: Reply & {
    seq: Generated<number>;
    id: string;
    feedbackId: string;
    createdAt: string;
  };
  questions: {
    seq: Generated<number>;
    feedbackId: string;
    text: string;
    askedAt: string;
    /** The tester's next reply, which is the answer. */
    replyId: string | null;
  };
  /** One browser's wish to be notified about one report. */
  pushSubscriptions: {
    /** A hash of the report's ID and the endpoint. */
    id: string;
    feedbackId: string;
    language: string;
    /** The endpoint and its keys, encrypted. */
    sealedTarget: string;
    /** The browser has been told of the questions up to this time, and of this version. */
    toldAskedAt: string;
    toldVersion: string;
    createdAt: string;
  };
}

/** Short-lived credentials, stored as hashes. They are no part of an export. */
interface SessionTables {
  sessions: {
    /** The hash of its secret. Better Auth looks a session up by this name. */
    id: string;
    tokenId: string;
    /** 1 when a sign-in link made the token for this session alone, otherwise 0. */
    ownsToken: number;
    expiresAt: string;
  };
  signInLinks: { hash: string; appId: string; expiresAt: string };
}

/** Better Auth writes these. Only the columns that we read are named. */
interface OAuthTables {
  oauthClient: { id: string; clientId: string; name: string | null; createdAt: string };
  oauthAccessToken: {
    id: string;
    /** A hash. */
    token: string;
    /** Its grant, in `tokens`. */
    userId: string;
    /** JSON. */
    resources: string | null;
    expiresAt: string;
    revoked: string | null;
  };
  oauthRefreshToken: { id: string; expiresAt: string };
  oauthCode: { expiresAt: string };
  oauthClientAssertion: { expiresAt: string };
}

interface GitHubAppTables {
  bindings: {
    /** New whenever a repository is bound again. */
    id: string;
    appId: string;
    /** `owner/repo` or `owner/*` in lower case, as last seen. */
    repository: string;
    /** GitHub's IDs, which decide once they are known. `owner/*` has only the owner's. */
    ownerId: number | null;
    repositoryId: number | null;
    /** A remote tracker, fit to print. Null: the app itself. */
    tracker: string | null;
    /** How to reach the remote tracker, encrypted. */
    sealedTarget: string | null;
    /** 1 if the App is to ignore the repository, even though its owner may be bound. */
    excluded: number;
    createdAt: string;
    /** When the repositories that it covers were last listed. */
    listedAt: string;
  };
  sweeps: {
    bindingId: string;
    repositoryId: number;
    /** Whatever changed before this time has had its job. */
    sweptAt: string;
    /** A digest of the policy at that time. Null before the first sweep. */
    policy: string | null;
  };
  recentWork: {
    appId: string;
    repositoryId: number;
    number: number;
    pullRequestUrl: string;
    state: "passed" | "failed" | "retrying";
    headline: string;
    /** JSON. */
    results: string;
    /** 1 if the run ended in an error, so that sweeps take the pull request again. */
    unfinished: number;
    updatedAt: string;
  };
  schedules: { name: string; ranAt: string };
}

/** The search index. It is derived from the reports, so it is no part of an export. */
interface SearchTables {
  /** Reports that are still to be indexed. Triggers add them. */
  searchPending: { seq: Generated<number>; feedbackSeq: number };
  /** Each report's text, folded. */
  searchTexts: { feedbackSeq: number; title: string; body: string };
  /** `rowid` is the report's `seq`. */
  searchTokens: { rowid: number; tokens: string };
  /** How many of an app's reports hold each term. */
  searchTerms: { appId: string; term: string; reports: number };
}

interface ImportTables {
  /** Other tools' keys of imported reports. A key is unique only within its source. */
  importKeys: { feedbackId: string; source: string; key: string };
  /** At most one row: the range of `feedback.seq` that an unfinished import is filling. */
  pendingImport: { firstSeq: number; lastSeq: number };
}

interface WebhookTables {
  webhooks: {
    id: string;
    appId: string;
    name: string;
    format: WebhookFormat;
    /** Separated by spaces. */
    events: string;
    /** The URL with its secret or token, encrypted. */
    sealedTarget: string;
    /** The app's history up to this position has been turned into deliveries. */
    position: number;
    /** Set while nothing is sent, since the receiver said that it is gone. */
    disabledReason: string | null;
    createdAt: string;
  };
  webhookDeliveries: {
    seq: Generated<number>;
    id: string;
    webhookId: string;
    /** JSON. */
    event: string;
    state: "pending" | "delivered" | "failed";
    /** 1 once it has been given a job. */
    queued: Generated<number>;
    attempts: number;
    /** Why the last attempt failed. */
    error: string | null;
    updatedAt: string;
  };
}

export interface Tables
  extends
    WebhookTables,
    ImportTables,
    FixTables,
    SearchTables,
    TrackerTables,
    TesterTables,
    SessionTables,
    OAuthTables,
    GitHubAppTables {
  opentesterLinkMigrations: { version: number; appliedAt: string };
}
