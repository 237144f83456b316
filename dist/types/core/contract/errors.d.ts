export declare const ERROR_CODES: readonly ["invalid_input", "unauthorized", "forbidden", "not_found", "conflict", "rate_limited", "timeout", "unavailable", "unexpected_response", "internal"];
export type ErrorCode = (typeof ERROR_CODES)[number];
export interface FailureOptions {
    /** A remote tracker's own words. They may be private, so they are kept out of `message`. */
    trackerText?: string | undefined;
    /** How long the other side asked us to wait. */
    retryAfterMs?: number | undefined;
    cause?: unknown;
}
/** Every error that we expect. Its message names the cause and the next step, and no secret. */
export declare class Failure extends Error {
    readonly code: ErrorCode;
    readonly retryable: boolean;
    readonly trackerText: string | undefined;
    readonly retryAfterMs: number | undefined;
    constructor(code: ErrorCode, message: string, options?: FailureOptions);
    /** The message with the tracker's words, for a reader who has access to the tracker. */
    get fullMessage(): string;
}
/** A wrong argument or setting. The CLI exits with 2 for these. */
export declare class InputError extends Failure {
    constructor(message: string);
}
/** A request whose body is past its limit. */
export declare class TooLarge extends InputError {
}
/** The message of anything thrown, such as a library's or the system's error. */
export declare function messageOf(error: unknown): string;
export declare function asFailure(error: unknown): Failure;
export declare function hasCode(error: unknown, ...codes: ErrorCode[]): error is Failure;
/** For `catch`, where a missing record is an answer. */
export declare function unlessMissing(error: unknown): undefined;
/** The error as tools and the REST API return it. */
export declare function errorBody(error: unknown): {
    error: {
        code: "invalid_input" | "unauthorized" | "forbidden" | "not_found" | "conflict" | "rate_limited" | "timeout" | "unavailable" | "unexpected_response" | "internal";
        message: string;
        retryable: boolean;
    };
};
