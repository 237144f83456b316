import * as z from "zod";
import { integer, requiredText, text, uuid } from "./fields.js";
import {
  parsePullRequestUrl,
  parseRepository,
  PULL_REQUEST_URL_FORM,
  pullRequestUrl,
} from "./pull-request-url.js";
import { FEEDBACK_KINDS, FEEDBACK_STATUSES } from "./records.js";

export const LONGEST_TITLE = 160;
export const LONGEST_TEXT = 10_000;
export const MOST_REPORTS = 20;
export const LARGEST_PAGE = 50;
export const LARGEST_OFFSET = 100_000;

// The fields that several operations take.
export const pageRange = {
  limit: integer(1, LARGEST_PAGE).default(20).describe("1-50, default 20"),
  offset: integer(0, LARGEST_OFFSET).default(0).describe("0-100000, default 0"),
};
export const kind = z.enum(FEEDBACK_KINDS);
export const status = z.enum(FEEDBACK_STATUSES);
export const issueId = uuid().describe("A report's UUID");
export const changeRequestId = uuid().describe("A change request's UUID");
export const optionalText = text(LONGEST_TEXT).default("");
const someReports = `must hold 1 to ${MOST_REPORTS} report IDs`;

export const issueIds = z.preprocess(
  // zod checks every item before the length, and one too many is enough to refuse.
  (ids: string[]) => (Array.isArray(ids) ? ids.slice(0, MOST_REPORTS + 1) : ids),
  z
    .array(uuid())
    .min(1, someReports)
    .max(MOST_REPORTS, someReports)
    .refine((ids) => new Set(ids).size === ids.length, "must not name a report twice"),
);

export const url = z
  .string()
  .transform((value, context) => {
    const ref = parsePullRequestUrl(value);
    if (ref) return pullRequestUrl(ref);
    context.addIssue(
      `must have the form ${PULL_REQUEST_URL_FORM}, with no port, credentials, query, fragment or further path`,
    );
    return z.NEVER;
  })
  .describe(`${PULL_REQUEST_URL_FORM}, at most 2048 characters`);

/** RFC 3339. It comes out in UTC, so that times compare as text. */
export const time = z.iso
  .datetime({ offset: true })
  .transform((value) => new Date(value).toISOString());
/** GitHub's ID of a repository, or a pull request's number. */
export const gitHubNumber = integer(1, Number.MAX_SAFE_INTEGER);
export const repository = z
  .string()
  .refine((name) => name.length <= 256 && !!parseRepository(name), "must be OWNER/REPO")
  .toLowerCase();
/** The name of a branch, a tag or a version. */
export const refName = requiredText(255);

/** A new report, from any source. */
export const addFeedbackInput = z.strictObject({
  kind: kind.default("bug"),
  title: requiredText(LONGEST_TITLE),
  description: optionalText,
  stepsToReproduce: optionalText,
  expectedResult: optionalText,
  actualResult: optionalText,
  appVersion: optionalText,
  deviceInfo: optionalText,
});

export type ReportFields = z.output<typeof addFeedbackInput>;

export const screenshotId = uuid().describe("A screenshot's UUID");
