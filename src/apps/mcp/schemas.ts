import * as z from "zod";

// Some clients refuse `$schema` and `format`. The UUID pattern is long, and descriptions name it.
const LEFT_OUT = ["$schema", "format", "pattern"];

export type PublishedSchemas = ReturnType<typeof publishedSchemas>;

/**
 * A tool's schemas as `tools/list` shows them. Of its result only the top-level fields are named,
 * since a remote tracker has its own types. Clients hold errors to the output schema too.
 */
export function publishedSchemas(input: z.ZodType, returns: readonly string[]) {
  const whole = JSON.stringify(z.toJSONSchema(input, { io: "input" }));
  const schema = JSON.parse(whole, (key, value: unknown) =>
    LEFT_OUT.includes(key) ? undefined : value,
  ) as object;
  const properties = Object.fromEntries([...returns, "error"].map((field) => [field, {}]));
  return {
    inputSchema: { type: "object" as const, ...schema },
    // An output schema would oblige `structuredContent`, which a result with an image must lack.
    ...(!returns.includes("image") && { outputSchema: { type: "object" as const, properties } }),
  };
}
