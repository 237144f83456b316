import { readFileSync } from "node:fs";
import { readReferences } from "../../../src/core/references/read.js";

// The bodies are model-written, and their readings model-labelled.
const examples = JSON.parse(readFileSync(new URL("fixtures/examples.json", import.meta.url)));

test.each(examples)("$name", ({ body, references, ignored, none }) => {
  const reading = readReferences(body);
  const reasons = reading.ignored.map(({ id, reason }) => ({ id, reason }));
  expect({ ...reading, ignored: reasons }).toEqual({ references, parts: [], ignored, none });
});
