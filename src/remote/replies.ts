import * as z from "zod";
import { Failure } from "../contract/errors.js";
import { uuid } from "../contract/fields.js";
import { parsePullRequestUrl, samePullRequestUrl } from "../contract/pull-request-url.js";
import type { RecordSchemas } from "../contract/records.js";
import type {
  AnyChangeRequest,
  AnyFeedback,
  ToolName,
  ToolOperation,
} from "../contract/tracker.js";
import { isRecord } from "../text/json.js";
import { toolFailure } from "./tool-failure.js";

const count = z.int().min(0);

// Only what OpenTester documents by name is required. All else passes through.
const ANY_RECORDS = {
  feedback: z.looseObject({}),
  changeRequest: z.looseObject({ id: uuid(), pullRequestUrl: z.string().nullable().default(null) }),
  screenshot: z.looseObject({}),
  screenshotIds: z.unknown(),
  page: { total: count, limit: count, offset: count },
  retrieval: z.looseObject({}),
} satisfies Record<keyof RecordSchemas, object> as unknown as RecordSchemas;

/** Checks a reply's shape, and that it is about the record and the pull request that were named. */
export function readReply(
  { name, output }: ToolOperation,
  input: Record<string, unknown>,
  body: unknown,
) {
  const { data, error } = z.looseObject(output(ANY_RECORDS)).safeParse(body);
  if (error) {
    const field = error.issues[0]?.path.join(".") ?? "";
    throw unexpected(name, `has no valid ${field || "result"}`);
  }
  const { feedback, changeRequest } = data;
  if (isRecord(feedback)) requireRecord(name, feedback, input.issueId);
  if (changeRequest) {
    const record = changeRequest as AnyChangeRequest;
    requireRecord(name, record, input.changeRequestId);
    if (typeof input.url === "string") requireLink(name, record, input.url);
  }
  return data;
}

/** A report's ID has no documented name, so only another UUID in `id` tells of a wrong one. */
function requireRecord(tool: ToolName, { id }: AnyFeedback, wanted: unknown): void {
  const { data: given = wanted } = uuid().safeParse(id);
  if (wanted && given !== wanted) throw unexpected(tool, "is about another record");
}

/** A link counts only when the reply shows it. */
function requireLink(tool: ToolName, { pullRequestUrl }: AnyChangeRequest, url: string) {
  if (samePullRequestUrl(pullRequestUrl ?? "", url)) return;
  if (parsePullRequestUrl(pullRequestUrl ?? "")) throw toolFailure(tool, "conflict");
  throw unexpected(tool, "does not show the pull request as linked");
}

function unexpected(tool: ToolName, problem: string): Failure {
  return new Failure(
    "unexpected_response",
    `The tracker's reply to ${tool} ${problem}. Check that it is an OpenTester MCP server, and see its logs.`,
  );
}
