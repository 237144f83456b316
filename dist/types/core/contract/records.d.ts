import * as z from "zod";
export declare const FEEDBACK_KINDS: readonly ["bug", "feedback"];
export declare const FEEDBACK_STATUSES: readonly ["open", "confirmed", "fixed", "closed"];
export declare const STAGES: readonly ["waiting", "in_review", "abandoned", "merged", "reverted", "released", "withdrawn"];
/** In the place of a pull request that was given up, beside one that stands, or for a part of the work. */
export declare const FOLLOW_UP_KINDS: readonly ["replacement", "beside", "part"];
export type Stage = (typeof STAGES)[number];
export type FollowUpKind = (typeof FOLLOW_UP_KINDS)[number];
export type FeedbackKind = (typeof FEEDBACK_KINDS)[number];
export type FeedbackStatus = (typeof FEEDBACK_STATUSES)[number];
/** The statuses of reports that still want a fix. */
export declare const UNRESOLVED_STATUSES: readonly FeedbackStatus[];
/** The parts of results. A function, so that a program that reads no result does not build them. */
export declare function recordSchemas(): {
    feedback: z.ZodObject<{
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        id: z.ZodGUID;
        kind: z.ZodEnum<{
            bug: "bug";
            feedback: "feedback";
        }>;
        status: z.ZodEnum<{
            fixed: "fixed";
            open: "open";
            closed: "closed";
            confirmed: "confirmed";
        }>;
        title: z.ZodString;
        description: z.ZodString;
        stepsToReproduce: z.ZodString;
        expectedResult: z.ZodString;
        actualResult: z.ZodString;
        appVersion: z.ZodString;
        deviceInfo: z.ZodString;
    }, z.core.$strip>;
    changeRequest: z.ZodObject<{
        createdAt: z.ZodISODateTime;
        updatedAt: z.ZodISODateTime;
        followUpOf: z.ZodNullable<z.ZodGUID>;
        followUpKind: z.ZodNullable<z.ZodEnum<{
            replacement: "replacement";
            beside: "beside";
            part: "part";
        }>>;
        followUps: z.ZodArray<z.ZodObject<{
            pullRequestUrl: z.ZodNullable<z.ZodString>;
            stage: z.ZodEnum<{
                merged: "merged";
                reverted: "reverted";
                abandoned: "abandoned";
                waiting: "waiting";
                in_review: "in_review";
                released: "released";
                withdrawn: "withdrawn";
            }>;
            releasedIn: z.ZodNullable<z.ZodString>;
            id: z.ZodGUID;
            followUpKind: z.ZodEnum<{
                replacement: "replacement";
                beside: "beside";
                part: "part";
            }>;
        }, z.core.$strip>>;
        pullRequestUrl: z.ZodNullable<z.ZodString>;
        stage: z.ZodEnum<{
            merged: "merged";
            reverted: "reverted";
            abandoned: "abandoned";
            waiting: "waiting";
            in_review: "in_review";
            released: "released";
            withdrawn: "withdrawn";
        }>;
        releasedIn: z.ZodNullable<z.ZodString>;
        id: z.ZodGUID;
        title: z.ZodString;
        instructions: z.ZodString;
        acceptanceCriteria: z.ZodString;
        issueIds: z.ZodArray<z.ZodGUID>;
        status: z.ZodEnum<{
            open: "open";
            pr_linked: "pr_linked";
        }>;
    }, z.core.$strip>;
    screenshot: z.ZodObject<{
        id: z.ZodGUID;
        issueId: z.ZodGUID;
        width: z.ZodInt;
        height: z.ZodInt;
        bytes: z.ZodInt;
        createdAt: z.ZodISODateTime;
    }, z.core.$strip>;
    screenshotIds: z.ZodArray<z.ZodObject<{
        id: z.ZodGUID;
        issueId: z.ZodGUID;
    }, z.core.$strip>>;
    log: z.ZodObject<{
        id: z.ZodGUID;
        issueId: z.ZodGUID;
        name: z.ZodString;
        bytes: z.ZodInt;
    }, z.core.$strip>;
    page: {
        total: z.ZodInt;
        limit: z.ZodInt;
        offset: z.ZodInt;
    };
    retrieval: z.ZodObject<{
        retrieved_at: z.ZodString;
        partial: z.ZodBoolean;
        warnings: z.ZodArray<z.ZodObject<{
            source: z.ZodString;
            error: z.ZodString;
        }, z.core.$strip>>;
    }, z.core.$strip>;
};
export type RecordSchemas = ReturnType<typeof recordSchemas>;
export type Feedback = z.output<RecordSchemas["feedback"]>;
export type ChangeRequest = z.output<RecordSchemas["changeRequest"]>;
/** A report's texts besides its title. */
export declare const BODY_FIELDS: readonly ["description", "stepsToReproduce", "expectedResult", "actualResult", "appVersion", "deviceInfo"];
/** A report's fields, in the order in which they are shown. */
export declare const REPORT_FIELDS: ["id", "kind", "status", "title", "description", "stepsToReproduce", "expectedResult", "actualResult", "appVersion", "deviceInfo", "createdAt", "updatedAt"];
export type ReportField = (typeof REPORT_FIELDS)[number];
/** The line that links a pull request to a change request. */
export declare function pullRequestLine(changeRequestId: string): string;
