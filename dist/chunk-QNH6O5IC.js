import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/core/contract/scopes.ts
var SCOPES = [
  "feedback:read",
  "feedback:submit",
  "feedback:triage",
  "feedback:write",
  "work-items:read",
  "work-items:write",
  "backlog:read",
  "pull-requests:write",
  "admin"
];
var INCLUDES = {
  "feedback:write": ["feedback:submit", "feedback:triage"],
  admin: SCOPES
};
function hasScope(held, needed) {
  return held.some((scope) => scope === needed || INCLUDES[scope]?.includes(needed));
}
function refuseSubmitOnly(held) {
  if (held.some((scope) => scope !== "feedback:submit")) return;
  throw new Failure("forbidden", "That token only sends reports, by the REST API. Use another.");
}
function requireScope(held, needed) {
  if (hasScope(held, needed)) return;
  throw new Failure("forbidden", `The token lacks the ${needed} scope. Use a token that has it.`);
}
var READ = ["feedback:read", "work-items:read"];
var TOKEN_PRESETS = {
  reader: READ,
  // An agent reads strangers' text, so it must not confirm a report, which can start a workflow.
  agent: [...READ, "work-items:write", "feedback:triage"],
  action: [...READ, "work-items:write", "feedback:write"],
  admin: ["admin"]
};
var isTokenPreset = (name) => Object.hasOwn(TOKEN_PRESETS, name);
var withPreset = (preset, more) => [
  ...isTokenPreset(preset) ? TOKEN_PRESETS[preset] : [],
  ...more
];

export {
  SCOPES,
  hasScope,
  refuseSubmitOnly,
  requireScope,
  TOKEN_PRESETS,
  withPreset
};
