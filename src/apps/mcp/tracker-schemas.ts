// An agent's start-up would wait for this, so the bundle holds the result in place of the code.
import { TOOLS } from "../../core/contract/operations/tracker.js";
import { recordSchemas } from "../../core/contract/records.js";
import { type PublishedSchemas, publishedSchemas } from "./schemas.js";

const records = recordSchemas();

export default Object.fromEntries(
  TOOLS.map(([method, { input, output }]) => [
    method,
    publishedSchemas(input, Object.keys(output(records))),
  ]),
) as Record<(typeof TOOLS)[number][0], PublishedSchemas>;
