import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ALL_OPERATIONS
} from "./chunk-AUB3PHGU.js";
import {
  isTool
} from "./chunk-E56Z7RJX.js";

// src/core/contract/operations/tracker.ts
var TOOLS = ALL_OPERATIONS.filter(([, operation]) => isTool(operation));
var TOOL_SCOPES = Object.fromEntries(
  TOOLS.map(([, { name, scopes }]) => [name, scopes.join(" and ")])
);
function trackerMethods(build) {
  const methods = TOOLS.map(([method, operation]) => [method, build(method, operation)]);
  return Object.fromEntries(methods);
}
var callOf = (tracker, method) => tracker[method];
var chosenLater = (description, choose) => ({
  description,
  offers: async (name) => (await choose()).offers(name),
  ...trackerMethods((method) => async (input) => callOf(await choose(), method)(input))
});
async function isOurs(tracker) {
  for (const [, { name, offeredBy }] of TOOLS) {
    if (offeredBy === "ours" && await tracker.offers(name)) return true;
  }
  return false;
}

export {
  TOOLS,
  TOOL_SCOPES,
  trackerMethods,
  callOf,
  chosenLater,
  isOurs
};
