import { type ErrorCode, Failure } from "../contract/errors.js";
import { TOOL_SCOPES, type ToolName, TOOLS } from "../contract/tracker.js";

export type { ToolName };

/** A tool's failure in our own words. The tracker's may be private, so they are kept apart. */
export function toolFailure(tool: ToolName, code: ErrorCode, trackerText?: string): Failure {
  const { missing = "change request", conflict } =
    TOOLS.find(([, { name }]) => name === tool)?.[1].refusals ?? {};
  const messages: Record<ErrorCode, string> = {
    invalid_input: `The tracker refused the input of ${tool}. Correct it and call again.`,
    unauthorized:
      "The tracker did not accept the token. Give it one that has not expired or been revoked.",
    forbidden: `The tracker does not allow ${tool}. Use a token that has the ${TOOL_SCOPES[tool]} scope.`,
    not_found: `The tracker has no such ${missing}. Check the ID, and that the token is for the same app.`,
    conflict:
      conflict ??
      `The tracker refused ${tool}, since it conflicts with what is stored. Read the record again.`,
    rate_limited: "The tracker is limiting our requests. Try again later.",
    timeout: `The tracker timed out in ${tool}. Try again later.`,
    unavailable: `The tracker could not serve ${tool} for now. Try again later.`,
    unexpected_response: `The tracker answered ${tool} with an error or a result that we do not know. Check that it is an OpenTester MCP server, and see its logs.`,
    internal: `The tracker failed in ${tool}. See its logs.`,
  };
  return new Failure(code, messages[code], { trackerText });
}
