import type * as z from "zod";
import type { Scope } from "../../core/contract/scopes.js";
import { type PublishedSchemas, publishedSchemas } from "./schemas.js";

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
  schemas: PublishedSchemas;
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
