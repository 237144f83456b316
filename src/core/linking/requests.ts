import type { BodyReferences } from "../references/reading.js";
import type { Command } from "./command.js";

/** An ID that the body or a command asks us to link. */
export interface LinkRequest {
  id: string;
  source: "body" | "command";
  /** `continue` wants a follow-up whatever became of the other pull request. */
  kind: "reference" | "continue" | "part";
  /** A command names it, which lifts holds. */
  commanded: boolean;
}

/** One request for each ID. A command on an ID that the body calls a part approves that part. */
export function findRequests(
  { references, parts }: BodyReferences,
  commands: Command[],
): LinkRequest[] {
  const commanded = commands.flatMap(({ ids }) => ids);
  const continued = commands.flatMap(({ verb, ids }) => (verb === "continue" ? ids : []));
  return [...new Set([...references, ...parts, ...commanded])].map((id) => ({
    id,
    source: references.includes(id) || parts.includes(id) ? "body" : "command",
    kind: parts.includes(id) ? "part" : continued.includes(id) ? "continue" : "reference",
    commanded: commanded.includes(id),
  }));
}
