import { FALLBACKS } from "../context/fallbacks.js";
import { Failure } from "../contract/errors.js";
import { recordSchemas } from "../contract/records.js";
import { callOf, TOOLS, type Tracker } from "../contract/tracker.js";
import { READS, type Tool } from "./tool.js";

type Definition = Omit<Tool, "run">;

const records = recordSchemas();

const DEFINITIONS = TOOLS.map(([method, operation]) => {
  const { name, title, description, scopes, input, output, effect, audience } = operation;
  const definition: Definition = {
    name,
    title,
    description,
    scopes,
    input,
    returns: Object.keys(output(records)),
    annotations: {
      ...READS,
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "changes",
    },
    forLinker: audience === "linker",
  };
  return {
    method,
    name,
    definition,
    worksAnywhere: operation.offeredBy === "every" || method in FALLBACKS,
  };
});

/** A tool for each operation that is one. */
export function trackerTools(tracker: Tracker, { isRemote = false } = {}): Tool[] {
  return DEFINITIONS.map(({ method, name, definition, worksAnywhere }) => ({
    ...definition,
    ...(isRemote && !worksAnywhere && { isOffered: () => tracker.offers(name) }),
    async run(input) {
      const result = await callOf(tracker, method)(input);
      if (result) return result;
      const fallback = await FALLBACKS[method]?.();
      if (fallback) return fallback(tracker, input as never);
      const message = `The tracker does not offer ${name}. It takes an opentester-link tracker, and a token with ${definition.scopes.join(" and ")}.`;
      throw new Failure("forbidden", message);
    },
  }));
}
