import type * as z from "zod";
import type { Scope } from "../contract/scopes.js";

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
  /** The result's top-level fields. Only their names are published: a remote tracker has its own types. */
  returns: string[];
  /** It is listed only to our own client, which the Action, the GitHub App and the CLI use. */
  forLinker?: boolean;
  /** Present if it is listed only when a remote tracker offers it. */
  isOffered?: () => Promise<boolean>;
  run(input: z.output<Input>): Promise<object>;
}

export const defineTool = <Input extends z.ZodType>(tool: Tool<Input>): Tool => tool;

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
