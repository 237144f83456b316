import type * as z from "zod";
import { isTool, type Operation, type Output } from "../operation.js";
import type { ChangeRequest, Feedback } from "../records.js";
import { ALL_OPERATIONS, type Method, type Operations } from "./all.js";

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
export type ToolOperation = Operation & { name: ToolName };

export const TOOLS = ALL_OPERATIONS.filter(([, operation]) => isTool(operation)) as [
  ToolMethod,
  ToolOperation,
][];

/** The scopes that each tool needs, as a message names them. */
export const TOOL_SCOPES = Object.fromEntries(
  TOOLS.map(([, { name, scopes }]) => [name, scopes.join(" and ")]),
) as Record<ToolName, string>;

export type Input<M extends Method> = z.input<Operations[M]["input"]>;

/** A result, with another tracker's records in the place of ours. */
type WithRecords<T, Report, Request> = T extends Feedback
  ? Report
  : T extends ChangeRequest
    ? Request
    : { [Key in keyof T]: WithRecords<T[Key], Report, Request> };

type Methods<Report, Request> = {
  [M in ToolMethod]: (
    input: Input<M>,
  ) => Promise<
    Operations[M]["offeredBy"] extends "every"
      ? WithRecords<Output<Operations[M]>, Report, Request>
      : Output<Operations[M]> | undefined
  >;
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
export type OpenTracker = Tracker & { close(): Promise<void> };

export type Call = (input: unknown) => Promise<object | undefined>;

/** A tracker's methods, each made by `build`. This is how a client or a wrapper gets them all. */
export function trackerMethods(build: (method: ToolMethod, operation: ToolOperation) => Call) {
  const methods = TOOLS.map(([method, operation]) => [method, build(method, operation)]);
  return Object.fromEntries(methods) as Methods<AnyFeedback, AnyChangeRequest>;
}

/** One of a tracker's methods, for code that treats them all alike. */
export const callOf = (tracker: Tracker, method: ToolMethod) => tracker[method] as Call;

/** A tracker that passes each call to the one that `choose` gives. */
export const chosenLater = (description: string, choose: () => Promise<Tracker>): Tracker => ({
  description,
  offers: async (name) => (await choose()).offers(name),
  ...trackerMethods((method) => async (input) => callOf(await choose(), method)(input)),
});

/** Whether a remote tracker is an opentester-link server, and not one with only OpenTester's six tools. */
export async function isOurs(tracker: Tracker): Promise<boolean> {
  for (const [, { name, offeredBy }] of TOOLS) {
    if (offeredBy === "ours" && (await tracker.offers(name))) return true;
  }
  return false;
}
