import { Failure } from "../../core/contract/errors.js";
import { callOf, TOOLS, type Tracker } from "../../core/contract/operations/tracker.js";
import { recordSchemas } from "../../core/contract/records.js";
import { publishedSchemas, READS, type Tool } from "./tool.js";

const records = recordSchemas();
// Made once, since `serve` builds the tools for each request.
const OPERATIONS = TOOLS.map(([method, operation]) => ({
  method,
  operation,
  schemas: publishedSchemas(operation.input, Object.keys(operation.output(records))),
}));

/** A tool for each operation that is one. */
export function trackerTools(tracker: Tracker, { isRemote = false } = {}): Tool[] {
  return OPERATIONS.map(({ method, operation, schemas }) => {
    const { name, title, description, scopes, input, effect, audience, offeredBy } = operation;
    return {
      name,
      title,
      description,
      scopes,
      input,
      schemas,
      annotations: {
        ...READS,
        readOnlyHint: effect === "reads",
        destructiveHint: effect === "changes",
      },
      forLinker: audience === "linker",
      ...(isRemote && offeredBy === "ours" && { isOffered: () => tracker.offers(name) }),
      async run(checked) {
        const result = await callOf(tracker, method)(checked);
        if (result) return result;
        const message = `The tracker does not offer ${name}. Upgrade it, or use a token with ${scopes.join(" and ")}.`;
        throw new Failure("forbidden", message);
      },
    };
  });
}
