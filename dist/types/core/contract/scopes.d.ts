export declare const SCOPES: readonly ["feedback:read", "feedback:submit", "feedback:triage", "feedback:write", "work-items:read", "work-items:write", "backlog:read", "pull-requests:write", "admin"];
export type Scope = (typeof SCOPES)[number];
export declare function hasScope(held: readonly Scope[], needed: Scope): boolean;
/** Such a token may ship inside an app, where anyone can find it. It opens no page and no tool. */
export declare function refuseSubmitOnly(held: readonly Scope[]): void;
export declare function requireScope(held: readonly Scope[], needed: Scope): void;
/** The scopes that each usual holder of a token needs. */
export declare const TOKEN_PRESETS: {
    readonly reader: readonly ["feedback:read", "work-items:read"];
    readonly agent: readonly ["feedback:read", "work-items:read", "work-items:write", "feedback:triage"];
    readonly action: readonly ["feedback:read", "work-items:read", "work-items:write", "feedback:write"];
    readonly admin: readonly ["admin"];
};
export type TokenPreset = keyof typeof TOKEN_PRESETS;
/** A preset's scopes, if one is named, and then the others. */
export declare const withPreset: (preset: string, more: string[]) => string[];
