import * as z from "zod";

export const FEEDBACK_KINDS = ["bug", "feedback"] as const;
export const FEEDBACK_STATUSES = ["open", "confirmed", "fixed", "closed"] as const;
const CHANGE_REQUEST_STATUSES = ["open", "pr_linked"] as const;
export const STAGES = [
  "waiting",
  "in_review",
  "abandoned",
  "merged",
  "reverted",
  "released",
  "withdrawn",
] as const;
/** In the place of a pull request that was given up, beside one that stands, or for a part of the work. */
export const FOLLOW_UP_KINDS = ["replacement", "beside", "part"] as const;

export type Stage = (typeof STAGES)[number];
export type FollowUpKind = (typeof FOLLOW_UP_KINDS)[number];
export type FeedbackKind = (typeof FEEDBACK_KINDS)[number];
export type FeedbackStatus = (typeof FEEDBACK_STATUSES)[number];

/** The statuses of reports that still want a fix. */
export const UNRESOLVED_STATUSES: readonly FeedbackStatus[] = ["open", "confirmed"];

/** The parts of results. A function, so that a program that reads no result does not build them. */
export function recordSchemas() {
  const times = { createdAt: z.iso.datetime(), updatedAt: z.iso.datetime() };
  const progress = {
    pullRequestUrl: z.string().nullable(),
    stage: z.enum(STAGES),
    releasedIn: z.string().nullable(),
  };
  return {
    feedback: z.object({
      id: z.guid(),
      kind: z.enum(FEEDBACK_KINDS),
      status: z.enum(FEEDBACK_STATUSES),
      title: z.string(),
      description: z.string(),
      stepsToReproduce: z.string(),
      expectedResult: z.string(),
      actualResult: z.string(),
      appVersion: z.string(),
      deviceInfo: z.string(),
      ...times,
    }),
    changeRequest: z.object({
      id: z.guid(),
      title: z.string(),
      instructions: z.string(),
      acceptanceCriteria: z.string(),
      issueIds: z.array(z.guid()),
      status: z.enum(CHANGE_REQUEST_STATUSES),
      ...progress,
      followUpOf: z.guid().nullable(),
      followUpKind: z.enum(FOLLOW_UP_KINDS).nullable(),
      followUps: z.array(
        z.object({ id: z.guid(), followUpKind: z.enum(FOLLOW_UP_KINDS), ...progress }),
      ),
      ...times,
    }),
    screenshot: z.object({
      id: z.guid(),
      issueId: z.guid(),
      width: z.int(),
      height: z.int(),
      bytes: z.int(),
      createdAt: times.createdAt,
    }),
    screenshotIds: z.array(z.object({ id: z.guid(), issueId: z.guid() })),
    log: z.object({ id: z.guid(), issueId: z.guid(), name: z.string(), bytes: z.int() }),
    page: { total: z.int().min(0), limit: z.int().min(0), offset: z.int().min(0) },
    retrieval: z.object({
      retrieved_at: z.string(),
      partial: z.boolean(),
      warnings: z.array(z.object({ source: z.string(), error: z.string() })),
    }),
  };
}

export type RecordSchemas = ReturnType<typeof recordSchemas>;
export type Feedback = z.output<RecordSchemas["feedback"]>;
export type ChangeRequest = z.output<RecordSchemas["changeRequest"]>;

/** A report's texts besides its title. */
export const BODY_FIELDS = [
  "description",
  "stepsToReproduce",
  "expectedResult",
  "actualResult",
  "appVersion",
  "deviceInfo",
] as const;

/** A report's fields, in the order in which they are shown. */
export const REPORT_FIELDS = [
  "id",
  "kind",
  "status",
  "title",
  ...BODY_FIELDS,
  "createdAt",
  "updatedAt",
] as const satisfies (keyof Feedback)[];

export type ReportField = (typeof REPORT_FIELDS)[number];

/** The line that links a pull request to a change request. */
export function pullRequestLine(changeRequestId: string): string {
  return `OpenTester: ${changeRequestId}`;
}
