import { LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/sdk/types.js";
import { Failure } from "../contract/errors.js";

const REFUSAL =
  /(unsupported|incompatible|unknown|invalid)[ _](mcp[ _-])?protocol[ _-]?(version|revision)|protocol[ _-]?(version|revision).{0,40}(not supported|unsupported|mismatch)/i;

export const refusesRevision = (text: string) => REFUSAL.test(text.slice(0, 1000));

export const revisionFailure = (trackerText: string | undefined) =>
  new Failure(
    "unexpected_response",
    `The tracker does not accept our MCP protocol revision, ${LATEST_PROTOCOL_VERSION}, and offers none that we speak. Update opentester-link or the tracker, whichever is older.`,
    { trackerText },
  );
