export declare const SCOPES: readonly ["feedback:read", "feedback:write", "work-items:read", "work-items:write", "backlog:read", "pull-requests:write", "admin"];
export type Scope = (typeof SCOPES)[number];
/** `admin` can make itself any token, so it is treated as holding every scope. */
export declare function hasScope(held: readonly Scope[], needed: Scope): boolean;
export declare function requireScope(held: readonly Scope[], needed: Scope): void;
