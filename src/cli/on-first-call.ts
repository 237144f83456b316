import type { Fetch } from "../contract/fetch.js";
import { remembered } from "../retry/remembered.js";

/** Builds a function when it is first called, which keeps its libraries out of start-up. */
export function onFirstCall<Args extends unknown[], Result>(
  build: () => Promise<(...args: Args) => Promise<Result>>,
) {
  const built = remembered(build);
  return async (...args: Args) => (await built())(...args);
}

/** node:http and node:https slow the start of `mcp`, so the first request loads them. */
export const lateFetch = (): Fetch =>
  onFirstCall(async () => (await import("../http/fetch.js")).createFetch());
