import { Failure } from "./errors.js";

export const SCOPES = [
  "feedback:read",
  "feedback:write",
  "work-items:read",
  "work-items:write",
  "backlog:read",
  "pull-requests:write",
  "admin",
] as const;
export type Scope = (typeof SCOPES)[number];

/** `admin` can make itself any token, so it is treated as holding every scope. */
export function hasScope(held: readonly Scope[], needed: Scope): boolean {
  return held.includes(needed) || held.includes("admin");
}

export function requireScope(held: readonly Scope[], needed: Scope): void {
  if (hasScope(held, needed)) return;
  throw new Failure("forbidden", `The token lacks the ${needed} scope. Use a token that has it.`);
}

const READ = ["feedback:read", "work-items:read"] as const;
// An agent adds notes and marks duplicates, and the Action's `on-merge` marks reports fixed.
const WRITE = [...READ, "work-items:write", "feedback:write"] as const;

/** The scopes that each usual holder of a token needs. */
export const TOKEN_PRESETS = {
  reader: READ,
  agent: WRITE,
  action: WRITE,
  admin: ["admin"],
} as const satisfies Record<string, readonly Scope[]>;

export type TokenPreset = keyof typeof TOKEN_PRESETS;

export const isTokenPreset = (name: string): name is TokenPreset =>
  Object.hasOwn(TOKEN_PRESETS, name);

/** A preset's scopes, if one is named, and then the others. */
export const withPreset = (preset: string, more: string[]): string[] => [
  ...(isTokenPreset(preset) ? TOKEN_PRESETS[preset] : []),
  ...more,
];
