import type * as z from "zod";
import { type Operation, type Output } from "../operation.js";
import type { ChangeRequest, Feedback } from "../records.js";
import { type Method, type Operations } from "./all.js";
/** OpenTester documents no field of a report by name. Our own store gives a `Feedback`. */
export interface AnyFeedback {
    id?: unknown;
    kind?: unknown;
    status?: unknown;
}
/** Only `id` and `pullRequestUrl` are documented by name. Our own store gives a `ChangeRequest`. */
export interface AnyChangeRequest extends Partial<Record<keyof ChangeRequest, unknown>> {
    id: string;
    pullRequestUrl: string | null;
}
export interface Page {
    total: number;
    limit: number;
    offset: number;
}
/** The operations that are MCP tools, and so can be asked of a remote tracker. */
export type ToolMethod = {
    [M in Method]: Operations[M]["audience"] extends "agents" | "linker" ? M : never;
}[Method];
export type ToolName = Operations[ToolMethod]["name"];
export type ToolOperation = Operation & {
    name: ToolName;
};
export declare const TOOLS: [ToolMethod, ToolOperation][];
/** The scopes that each tool needs, as a message names them. */
export declare const TOOL_SCOPES: Record<ToolName, string>;
export type Input<M extends Method> = z.input<Operations[M]["input"]>;
/** A result, with another tracker's records in the place of ours. */
type WithRecords<T, Report, Request> = T extends Feedback ? Report : T extends ChangeRequest ? Request : {
    [Key in keyof T]: WithRecords<T[Key], Report, Request>;
};
type Methods<Report, Request> = {
    [M in ToolMethod]: (input: Input<M>) => Promise<Operations[M]["offeredBy"] extends "every" ? WithRecords<Output<Operations[M]>, Report, Request> : Output<Operations[M]> | undefined>;
};
/**
 * One app in one tracker, with a method for each tool. Each checks its input, is safe to repeat, and
 * fails with a `Failure`. A method beyond OpenTester's six gives `undefined` if the tracker does not
 * offer it to us. Records may carry more fields than their types name.
 */
export type Tracker<Report = AnyFeedback, Request = AnyChangeRequest> = Methods<Report, Request> & {
    /** Which tracker this is, for people and agents. It holds no secret. */
    readonly description: string;
    /** Whether it offers us a tool beyond the six. A remote tracker says so when we connect. */
    offers(name: ToolName): Promise<boolean>;
};
/** A tracker that holds a connection or a child process. */
export type OpenTracker = Tracker & {
    close(): Promise<void>;
};
export type Call = (input: unknown) => Promise<object | undefined>;
/** A tracker's methods, each made by `build`. This is how a client or a wrapper gets them all. */
export declare function trackerMethods(build: (method: ToolMethod, operation: ToolOperation) => Call): Methods<AnyFeedback, AnyChangeRequest>;
/** One of a tracker's methods, for code that treats them all alike. */
export declare const callOf: (tracker: Tracker, method: ToolMethod) => Call;
/** A tracker that passes each call to the one that `choose` gives. */
export declare const chosenLater: (description: string, choose: () => Promise<Tracker>) => Tracker;
/** Whether a remote tracker is an opentester-link server, and not one with only OpenTester's six tools. */
export declare function isOurs(tracker: Tracker): Promise<boolean>;
export {};
