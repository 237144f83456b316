import pLimit from "p-limit";
import { TooLarge } from "../contract/errors.js";
import type { Tool } from "./tool.js";

const MOST_CHARACTERS = 500_000;

/**
 * The tools for one request. A JSON-RPC batch's results are all held until the last is ready, so
 * its calls run one at a time, and stop once the results are large.
 */
export function limitBatch(tools: Tool[]): Tool[] {
  const inTurn = pLimit(1);
  // Only a later call measures a result, so a request with one call pays nothing.
  const unmeasured: object[] = [];
  let characters = 0;

  async function run(tool: Tool, input: unknown): Promise<object> {
    for (const result of unmeasured.splice(0)) characters += JSON.stringify(result).length;
    if (characters > MOST_CHARACTERS) {
      throw new TooLarge(
        "The batch's results are too large, so this call did not run. Send it alone.",
      );
    }
    const result = await tool.run(input);
    unmeasured.push(result);
    return result;
  }
  return tools.map((tool) => ({ ...tool, run: (input) => inTurn(run, tool, input) }));
}
