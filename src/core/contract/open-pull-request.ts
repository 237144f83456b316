import * as z from "zod";
import { requiredText, text } from "./fields.js";
import { parseRepository } from "./pull-request-url.js";

export const REPOSITORY_LINK_FORM = "projects/*/locations/*/connections/*/gitRepositoryLinks/*";

// A name becomes a URL's path, so no part may be a dot segment or hold "%", "?" or "#".
const PART = String.raw`[A-Za-z\d][\w.~-]*`;
const REPOSITORY_LINK = new RegExp(
  `^projects/(?:${PART}:)?${PART}/locations/${PART}/connections/${PART}/gitRepositoryLinks/${PART}$`,
);
const LONGEST_NAME = 512;

export const isCommitSha = (ref: string) => /^(?:[\da-f]{40}|[\da-f]{64})$/i.test(ref);

const name = z
  .string()
  .refine(
    (value) =>
      value.length <= LONGEST_NAME && (REPOSITORY_LINK.test(value) || !!parseRepository(value)),
    `must be OWNER/REPO or ${REPOSITORY_LINK_FORM}, and not a URL`,
  );

const ref = requiredText(255).refine(
  (value) => !/[\s\p{Cc}~^?*[\\]|\.\./u.test(value),
  "must be a name that Git takes for a branch",
);

export const PULL_REQUEST_FIELDS = [
  "id",
  "title",
  "body",
  "headRef",
  "baseRef",
  "author",
  "createTime",
  "updateTime",
  "mergeTime",
  "closeTime",
  "declineTime",
  "state",
  "mergeability",
  "htmlUrl",
];

// Google's tool takes a whole PullRequest and reads four of its fields.
const ignored = z.unknown().optional().meta({ type: "string" });

export const openPullRequestInput = z.strictObject({
  name,
  pullRequest: z
    .strictObject({
      ...Object.fromEntries(PULL_REQUEST_FIELDS.map((field) => [field, ignored])),
      title: requiredText(256).describe("1-256 characters"),
      body: text(65_536).default("").describe("At most 65536 characters"),
      headRef: ref.describe("The pushed branch with the changes"),
      baseRef: ref.describe("The branch to merge into"),
    })
    .transform(({ title, body, headRef, baseRef }) => ({ title, body, headRef, baseRef }))
    .describe("Only title, body, headRef and baseRef are read"),
});

export type NewPullRequest = z.output<typeof openPullRequestInput>["pullRequest"];

/** RFC 3339 ending in Z. A time that already does keeps its nanoseconds. */
export const optionalTime = z.iso
  .datetime({ offset: true })
  .transform((time) => (time.endsWith("Z") ? time : new Date(time).toISOString()))
  .nullish()
  .transform((time) => time ?? undefined);

/** Google's `PullRequest`. Its JSON leaves out what is empty, and its enums may grow. */
export const openedPullRequest = z.object({
  id: z.string(),
  title: z.string().default(""),
  body: z.string().default(""),
  headRef: z.string().default(""),
  baseRef: z.string().default(""),
  author: z.string().default(""),
  createTime: optionalTime,
  updateTime: optionalTime,
  mergeTime: optionalTime,
  closeTime: optionalTime,
  declineTime: optionalTime,
  state: z
    .enum(["OPEN", "CLOSED", "MERGED", "DECLINED", "STATE_UNSPECIFIED"])
    .catch("STATE_UNSPECIFIED"),
  mergeability: z
    .enum(["MERGEABLE", "CONFLICTING", "COMPUTING", "MERGEABILITY_UNSPECIFIED"])
    .catch("MERGEABILITY_UNSPECIFIED"),
  htmlUrl: z.string().default(""),
});

export type OpenedPullRequest = z.output<typeof openedPullRequest>;

export type OpenPullRequest = (name: string, wanted: NewPullRequest) => Promise<OpenedPullRequest>;
