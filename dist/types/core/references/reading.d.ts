/** Where an ID stood, for each reason that it is not a reference. Each follows "The ID is". */
export declare const ignoreReasons: {
    readonly code: "in code";
    readonly quoted: "in a quote";
    readonly collapsed: "in a collapsed section";
    readonly struck: "struck through";
    readonly unchecked: "in an unticked task";
    readonly mention: "only mentioned";
    readonly malformed: "incomplete, hidden by angle brackets, or in a link to another ID";
};
export type IgnoreReason = keyof typeof ignoreReasons;
export interface Ignored {
    /** In lower case. For `malformed`, what was written: ASCII letters, digits, `_` and `-`. */
    id: string;
    reason: IgnoreReason;
    /** Counted from 1 in the body as it was given. */
    line: number;
    /** It follows a label such as `OpenTester:`, even if that is inside code or a quote. */
    labelled: boolean;
    /** The body says that it does only part of the work, so the line to advise is `partLine`. */
    partial: boolean;
}
/** The line for a pull request that does part of a change request's work. */
export declare const partLine: (id: string) => string;
/** The most code points in a body, and the most references and parts in it. */
export declare const limits: {
    readonly body: 262144;
    readonly references: 20;
};
export type Limit = keyof typeof limits;
export declare const limitExplanations: Record<Limit, string>;
/** What a pull request's body says about change requests. */
export interface BodyReferences {
    /** Change-request IDs in lower case, once each, in order of appearance. */
    references: string[];
    /** IDs after `OpenTester: part of`, likewise. These are never in `references`. */
    parts: string[];
    /** Every other visible ID, once each. */
    ignored: Ignored[];
    /** The body says `OpenTester: none`: it has no change request on purpose. */
    none: boolean;
    /** Set when the body is past this limit. `references` and `parts` are then empty. */
    limit?: Limit;
}
