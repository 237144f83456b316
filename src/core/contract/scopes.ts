import { Failure } from "./errors.js";

export const SCOPES = [
  "feedback:read",
  "feedback:submit",
  "feedback:triage",
  "feedback:write",
  "work-items:read",
  "work-items:write",
  "backlog:read",
  "pull-requests:write",
  "admin",
] as const;
export type Scope = (typeof SCOPES)[number];

/** The narrower scopes that a scope includes. `admin` can make itself any token, so it has them all. */
const INCLUDES: Partial<Record<Scope, readonly Scope[]>> = {
  "feedback:write": ["feedback:submit", "feedback:triage"],
  admin: SCOPES,
};

export function hasScope(held: readonly Scope[], needed: Scope): boolean {
  return held.some((scope) => scope === needed || INCLUDES[scope]?.includes(needed));
}

/** Such a token may ship inside an app, where anyone can find it. It opens no page and no tool. */
export function refuseSubmitOnly(held: readonly Scope[]): void {
  if (held.some((scope) => scope !== "feedback:submit")) return;
  throw new Failure("forbidden", "That token only sends reports, by the REST API. Use another.");
}

export function requireScope(held: readonly Scope[], needed: Scope): void {
  if (hasScope(held, needed)) return;
  throw new Failure("forbidden", `The token lacks the ${needed} scope. Use a token that has it.`);
}

const READ = ["feedback:read", "work-items:read"] as const;

/** The scopes that each usual holder of a token needs. */
export const TOKEN_PRESETS = {
  reader: READ,
  // An agent reads strangers' text, so it must not confirm a report, which can start a workflow.
  agent: [...READ, "work-items:write", "feedback:triage"],
  action: [...READ, "work-items:write", "feedback:write"],
  admin: ["admin"],
} as const satisfies Record<string, readonly Scope[]>;

export type TokenPreset = keyof typeof TOKEN_PRESETS;

const isTokenPreset = (name: string): name is TokenPreset => Object.hasOwn(TOKEN_PRESETS, name);

/** A preset's scopes, if one is named, and then the others. */
export const withPreset = (preset: string, more: string[]): string[] => [
  ...(isTokenPreset(preset) ? TOKEN_PRESETS[preset] : []),
  ...more,
];
