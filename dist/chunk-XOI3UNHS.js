import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  InputError
} from "./chunk-WOOIL2WA.js";

// src/core/contract/parse.ts
var MOST_PROBLEMS = 5;
function parseInput(schema, value) {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => describeIssue(issue, schema));
  throw new InputError([...new Set(problems)].slice(0, MOST_PROBLEMS).join(" "));
}
var unchecked = (input) => input;
function describeIssue(issue, schema) {
  const field = issue.path.join(".") || "The input";
  if (issue.code === "unrecognized_keys") {
    const names = issue.keys.map((key) => `"${[...issue.path, key].join(".")}"`).join(", ");
    const known = issue.path.length === 0 && "shape" in schema && Object.keys(schema.shape);
    const advice = known ? `The fields are: ${known.join(", ")}.` : "Remove it.";
    return `Unknown field ${oneLine(shorten(names, 200))}. ${advice}`;
  }
  if (issue.code === "invalid_type" && issue.input === void 0) return `${field} is required.`;
  if (issue.code === "invalid_value") return `${field} must be one of: ${issue.values.join(", ")}.`;
  if (/^[a-z]/.test(issue.message)) return `${field} ${issue.message}.`;
  return issue.code === "invalid_type" ? `${field} must be of type ${issue.expected}.` : `${field}: ${issue.message}.`;
}

export {
  parseInput,
  unchecked
};
