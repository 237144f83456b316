import type * as z from "zod";
import { oneLine, shorten } from "../text/escape.js";
import { InputError } from "./errors.js";

const MOST_PROBLEMS = 5;

/** Checks outside input. The error names each bad field and what it takes, never its value. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => describeIssue(issue, schema));
  throw new InputError([...new Set(problems)].slice(0, MOST_PROBLEMS).join(" "));
}

/** Outside input for a tracker's method, which checks it at run time whatever its type. */
export const unchecked = (input: object) => input as never;

function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodType): string {
  const field = issue.path.join(".") || "The input";
  if (issue.code === "unrecognized_keys") {
    const names = issue.keys.map((key) => `"${[...issue.path, key].join(".")}"`).join(", ");
    const known =
      issue.path.length === 0 && "shape" in schema && Object.keys(schema.shape as object);
    const advice = known ? `The fields are: ${known.join(", ")}.` : "Remove it.";
    return `Unknown field ${oneLine(shorten(names, 200))}. ${advice}`;
  }
  if (issue.code === "invalid_type" && issue.input === undefined) return `${field} is required.`;
  if (issue.code === "invalid_value") return `${field} must be one of: ${issue.values.join(", ")}.`;
  // Our schemas word their messages to follow the field's name; zod's own do not.
  if (/^[a-z]/.test(issue.message)) return `${field} ${issue.message}.`;
  return issue.code === "invalid_type"
    ? `${field} must be of type ${issue.expected}.`
    : `${field}: ${issue.message}.`;
}
