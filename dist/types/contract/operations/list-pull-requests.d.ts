import * as z from "zod";
/** A merge commit, with those of the pull requests that revert it. */
export interface MergeCommit {
    sha: string;
    revertedBy: MergeCommit[];
}
export declare const listPullRequests: {
    readonly name: "list_pull_requests";
    readonly title: "List pull requests to follow";
    readonly description: "For the linker. Lists by number a repository's linked pull requests that are in review or have not landed (need: state), or that are merged and in no release, with the reverts of released ones (need: release).";
    readonly scopes: readonly ["work-items:read"];
    readonly effect: "reads";
    readonly offeredBy: "ours";
    readonly audience: "linker";
    readonly input: z.ZodObject<{
        repository: z.ZodString;
        repositoryId: z.ZodOptional<z.ZodInt>;
        need: z.ZodEnum<{
            release: "release";
            state: "state";
        }>;
        releasedAfter: z.ZodOptional<z.ZodPipe<z.ZodISODateTime, z.ZodTransform<string, string>>>;
        after: z.ZodDefault<z.ZodInt>;
        limit: z.ZodDefault<z.ZodInt>;
    }, z.core.$strict>;
    readonly output: () => {
        pullRequests: z.ZodArray<z.ZodObject<{
            number: z.ZodInt;
            state: z.ZodNullable<z.ZodEnum<{
                open: "open";
                closed: "closed";
                merged: "merged";
            }>>;
            branch: z.ZodNullable<z.ZodString>;
            mergedAt: z.ZodNullable<z.ZodString>;
            landed: z.ZodBoolean;
            commits: z.ZodArray<z.ZodType<MergeCommit, unknown, z.core.$ZodTypeInternals<MergeCommit, unknown>>>;
            release: z.ZodNullable<z.ZodObject<{
                tag: z.ZodString;
                version: z.ZodString;
                publishedAt: z.ZodString;
            }, z.core.$strip>>;
            notIn: z.ZodArray<z.ZodString>;
            changeRequests: z.ZodArray<z.ZodObject<{
                id: z.ZodGUID;
                title: z.ZodString;
                stage: z.ZodEnum<{
                    waiting: "waiting";
                    in_review: "in_review";
                    abandoned: "abandoned";
                    merged: "merged";
                    reverted: "reverted";
                    released: "released";
                    withdrawn: "withdrawn";
                }>;
                followUpKind: z.ZodNullable<z.ZodEnum<{
                    replacement: "replacement";
                    beside: "beside";
                    part: "part";
                }>>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        next: z.ZodNullable<z.ZodInt>;
    };
};
