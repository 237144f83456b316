import * as z from "zod";
import type { Scope } from "../../core/contract/scopes.js";

/** A tool, free of the MCP SDK so that another protocol revision needs only another server. */
export interface Tool<Input extends z.ZodType = z.ZodType> {
  name: string;
  title: string;
  description: string;
  /** What a token needs for the tool to be listed over HTTP. */
  scopes: readonly Scope[];
  annotations: {
    readOnlyHint: boolean;
    destructiveHint: boolean;
    idempotentHint: boolean;
    openWorldHint: boolean;
  };
  input: Input;
  schemas: ReturnType<typeof publishedSchemas>;
  /** It is listed only to our own client, which the Action, the GitHub App and the CLI use. */
  forLinker?: boolean;
  /** Present if it is listed only when a remote tracker offers it. */
  isOffered?: () => Promise<boolean>;
  run(input: z.output<Input>): Promise<object>;
}

/** A tool that is not a tracker's operation. `returns` names its result's top-level fields. */
export const defineTool = <Input extends z.ZodType>({
  returns,
  ...tool
}: Omit<Tool<Input>, "schemas"> & { returns: string[] }): Tool => ({
  ...tool,
  schemas: publishedSchemas(tool.input, returns),
});

// Some clients refuse `$schema` and `format`. The UUID pattern is long, and descriptions name it.
const LEFT_OUT = ["$schema", "format", "pattern"];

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

/** The hints of a tool that reads the tracker. */
export const READS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

export interface Prompt {
  name: string;
  description: string;
  arguments: { name: string; description: string }[];
  text(values: Record<string, string>): string;
}
