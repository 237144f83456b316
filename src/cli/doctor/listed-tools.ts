import { InputError } from "../../contract/errors.js";
import { TOOLS } from "../../contract/tracker.js";
import { createFetch } from "../../http/fetch.js";
import { optionalToolsIn } from "../../init/variables.js";
import { callTool, offeredTools } from "../../remote/call-tool.js";
import { endpointOf } from "../../remote/endpoint.js";
import { createSession } from "../../remote/session.js";
import { DEFAULT_RETRY } from "../../retry/retry.js";
import type { RemoteTarget } from "../../settings/remote-target.js";
import { counted } from "../../text/escape.js";
import { type Check, failed, ok, warning } from "./check.js";

/** Without these, an agent cannot get from a report to a change request. */
const NEEDED = ["list_feedback", "get_feedback", "create_change_request"];
/** Our server lists these to us, but not to an agent. */
const FOR_LINKER = TOOLS.flatMap(([, { audience, name }]): string[] =>
  audience === "linker" ? [name] : [],
);

async function listTools(target: RemoteTarget): Promise<string[]> {
  const endpoint = endpointOf(target, createFetch());
  const session = createSession(endpoint, DEFAULT_RETRY);
  try {
    const tools = await session.run((ask) => offeredTools(ask, endpoint.quote));
    // Our `mcp` lists its tools before it has reached its tracker.
    if (tools.includes("list_feedback")) {
      await session.run((ask) => callTool(ask, endpoint.quote, "list_feedback", { limit: 1 }));
    }
    return tools.filter((tool) => !FOR_LINKER.includes(tool));
  } finally {
    await session.close();
  }
}

/** Compares the tools that a server lists with those that an agent needs, or that are set up here. */
export async function checkListedTools(name: string, target: RemoteTarget): Promise<Check[]> {
  const tools = await listTools(target);
  const problems = optionalToolsIn(process.env)
    .filter((tool) => !tools.includes(tool.name))
    .map(({ name: tool, scope, variables }) =>
      warning(
        name,
        `${tool} is set up here, but is not listed.`,
        "url" in target
          ? `Set ${variables.join(", ")} where serve runs, and use a token with the scope ${scope}.`
          : `Check the values of ${variables.join(", ")}.`,
      ),
    );
  const missing = NEEDED.filter((tool) => !tools.includes(tool));
  if (missing.length > 0) {
    const detail = `It does not list ${missing.join(", ")}.`;
    const fix = "Check the token's scopes, and that read-only is off.";
    // An agent may be meant only to read.
    problems.push(
      missing.includes("list_feedback")
        ? failed(name, new InputError(detail), fix)
        : warning(name, detail, fix),
    );
  }
  return problems.length > 0
    ? problems
    : [ok(name, `It lists ${counted(tools.length, "tool")}: ${tools.join(", ")}.`)];
}
