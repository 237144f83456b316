import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { errorBody, Failure } from "../../core/contract/errors.js";
import { parseInput } from "../../core/contract/parse.js";
import { hasScope, requireScope, type Scope, SCOPES } from "../../core/contract/scopes.js";
import { NAME, VERSION } from "../../runtime/package.js";
import { withDeadline } from "../../runtime/retry/deadline.js";
import { instructions, prompts } from "./instructions.js";
import type { Tool } from "./tool.js";

export interface ServerOptions {
  /** The description of the tracker in use. */
  tracker: string;
  tools: Tool[];
  readOnly: boolean;
  /** The caller's scopes. On stdio there is no token, and no limit. */
  scopes?: readonly Scope[];
  /** The client's name, if it is known before `initialize`. */
  client?: string | undefined;
}

/** How long `tools/list` waits to learn what a remote tracker offers. */
const OFFER_WAIT_MS = 5000;

// The SDK would build an Ajv for each server, and uses it only to check answers to elicitation.
const NO_VALIDATOR = {
  getValidator(): never {
    throw new Error("This server asks its client for no input");
  },
};

/* eslint-disable @typescript-eslint/no-deprecated -- McpServer publishes schemas that some clients refuse. */
export function createServer(options: ServerOptions): Server {
  const { tracker, tools, readOnly, scopes = SCOPES } = options;
  const barred = (tool: Tool) => readOnly && !tool.annotations.readOnlyHint;
  const allowed = tools.filter(
    (tool) => !barred(tool) && tool.scopes.every((scope) => hasScope(scopes, scope)),
  );
  const forAgents = allowed.filter((tool) => !tool.forLinker);
  // Our own client reads this in place of `tools/list`, unless a remote tracker must be asked first.
  const isKnown = tools.every((tool) => !tool.isOffered);
  const announced = isKnown ? { tools: allowed.map(({ name }) => name) } : {};
  const server = new Server(
    { name: NAME, version: VERSION },
    {
      capabilities: {
        tools: {},
        prompts: {},
        experimental: { [NAME]: announced },
      },
      instructions: instructions(tracker, forAgents),
      jsonSchemaValidator: NO_VALIDATOR,
    },
  );

  server.setRequestHandler(ListToolsRequestSchema, async () => {
    const client = server.getClientVersion()?.name ?? options.client;
    return { tools: (await onlyOffered(client === NAME ? allowed : forAgents)).map(listing) };
  });

  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const tool = named(tools, params.name, "tool");
    try {
      if (barred(tool)) {
        throw new Failure("forbidden", "This server is read-only. Start it without --read-only.");
      }
      for (const scope of tool.scopes) requireScope(scopes, scope);
      return result(await tool.run(parseInput(tool.input, params.arguments ?? {})));
    } catch (error) {
      return { ...result(errorBody(error)), isError: true };
    }
  });

  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts().map((prompt) => ({ ...prompt, text: undefined })),
  }));

  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const prompt = named(prompts(), params.name, "prompt");
    const content = { type: "text" as const, text: prompt.text(params.arguments ?? {}) };
    return { description: prompt.description, messages: [{ role: "user" as const, content }] };
  });

  return server;
}

const listing = ({ name, title, description, schemas, annotations }: Tool) => ({
  name,
  title,
  description,
  ...schemas,
  annotations,
});

/** If a remote tracker cannot be reached, all are listed, since a client does not ask again. */
async function onlyOffered(tools: Tool[]): Promise<Tool[]> {
  const offered = await Promise.all(
    tools.map(async (tool) => {
      if (!tool.isOffered) return true;
      return withDeadline("The tracker", OFFER_WAIT_MS, tool.isOffered).catch(() => true);
    }),
  );
  return tools.filter((_, index) => offered[index]);
}

function named<T extends { name: string }>(items: T[], name: string, kind: string): T {
  const item = items.find((candidate) => candidate.name === name);
  if (item) return item;
  throw new McpError(ErrorCode.InvalidParams, `Unknown ${kind}. See ${kind}s/list for the names.`);
}

/**
 * Clients show the model either form, so each is complete. An image goes without the structured
 * form, since Codex drops `content` when it has that.
 */
function result(fields: object): CallToolResult {
  const { image, ...value } = fields as { image?: { mimeType: string; data: string } };
  const text = { type: "text", text: JSON.stringify(value) } as const;
  if (image) return { content: [text, { type: "image", ...image }] };
  return { structuredContent: value, content: [text] };
}
