import type * as z from "zod";
import type { Fetch } from "../contract/fetch.js";
import * as inputs from "../contract/inputs.js";
import { parseInput } from "../contract/parse.js";
import type { AnyChangeRequest, OpenTracker } from "../contract/tracker.js";
import { DEFAULT_RETRY, type RetryPolicy } from "../retry/retry.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import { callTool, offeredTools } from "./call-tool.js";
import { endpointOf } from "./endpoint.js";
import * as replies from "./replies.js";
import { createSession } from "./session.js";
import type { ToolName } from "./tool-failure.js";

export interface RemoteOptions {
  fetch: Fetch;
  retry?: RetryPolicy;
}

export interface RemoteTracker extends OpenTracker {
  /** Starts the handshake ahead of the first call. If it fails, that call tries again. */
  connect(): void;
}

/** A `Tracker` on any OpenTester MCP server. It connects, or starts its child, on first use. */
export function remoteTracker(target: RemoteTarget, options: RemoteOptions): RemoteTracker {
  const endpoint = endpointOf(target, options.fetch);
  const session = createSession(endpoint, options.retry ?? DEFAULT_RETRY);

  async function call<Reply>(tool: ToolName, input: object, schema: z.ZodType<Reply>) {
    const body = await session.run((ask) => callTool(ask, endpoint.quote, tool, input));
    return replies.parseReply(tool, schema, body);
  }

  async function callOnLink<Reply extends { changeRequest: AnyChangeRequest }>(
    tool: ToolName,
    link: z.output<typeof inputs.attachPullRequestInput>,
    schema: z.ZodType<Reply>,
  ) {
    const reply = await call(tool, link, schema);
    replies.requireRecord(tool, reply.changeRequest, link.changeRequestId);
    replies.requireLink(tool, reply.changeRequest, link.url);
    return reply;
  }

  return {
    description: endpoint.description,
    connect: () => session.connect(),
    close: () => session.close(),

    async listFeedback(input) {
      const query = parseInput(inputs.listFeedbackInput, input);
      return call("list_feedback", query, replies.feedbackPageReply);
    },
    async getFeedback(input) {
      const query = parseInput(inputs.getFeedbackInput, input);
      const reply = await call("get_feedback", query, replies.feedbackReply);
      replies.requireRecord("get_feedback", reply.feedback, query.issueId);
      return reply;
    },
    async createChangeRequest(input) {
      const fields = parseInput(inputs.createChangeRequestInput, input);
      return call("create_change_request", fields, replies.changeRequestReply);
    },
    async listChangeRequests(input) {
      const query = parseInput(inputs.listChangeRequestsInput, input);
      return call("list_change_requests", query, replies.changeRequestPageReply);
    },
    async getChangeRequest(input) {
      const query = parseInput(inputs.getChangeRequestInput, input);
      const reply = await call("get_change_request", query, replies.changeRequestReply);
      replies.requireRecord("get_change_request", reply.changeRequest, query.changeRequestId);
      return reply;
    },
    async attachPullRequest(input) {
      const link = parseInput(inputs.attachPullRequestInput, input);
      return callOnLink("attach_pull_request", link, replies.changeRequestReply);
    },
    async completeChangeRequest(input) {
      const link = parseInput(inputs.attachPullRequestInput, input);
      const offered = await session.run((ask) => offeredTools(ask, endpoint.quote));
      if (!offered.includes("complete_change_request")) return undefined;
      return callOnLink("complete_change_request", link, replies.completionReply);
    },
  };
}
