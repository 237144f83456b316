import { FALLBACKS } from "../../core/context/fallbacks.js";
import { Failure } from "../../core/contract/errors.js";
import { callOf, TOOLS, type Tracker } from "../../core/contract/operations/tracker.js";
import { READS, type Tool } from "./tool.js";
import SCHEMAS from "./tracker-schemas.js";

/** A tool for each operation that is one. */
export function trackerTools(tracker: Tracker, { isRemote = false } = {}): Tool[] {
  return TOOLS.map(([method, operation]) => {
    const { name, title, description, scopes, input, effect, audience, offeredBy } = operation;
    const worksAnywhere = offeredBy === "every" || method in FALLBACKS;
    return {
      ...{ name, title, description, scopes, input },
      schemas: SCHEMAS[method],
      annotations: {
        ...READS,
        readOnlyHint: effect === "reads",
        destructiveHint: effect === "changes",
      },
      forLinker: audience === "linker",
      ...(isRemote && !worksAnywhere && { isOffered: () => tracker.offers(name) }),
      async run(checked) {
        const result = await callOf(tracker, method)(checked);
        if (result) return result;
        const fallback = await FALLBACKS[method]?.();
        if (fallback) return fallback(tracker, checked as never);
        const message = `The tracker does not offer ${name}. It takes an opentester-link tracker, and a token with ${scopes.join(" and ")}.`;
        throw new Failure("forbidden", message);
      },
    };
  });
}
