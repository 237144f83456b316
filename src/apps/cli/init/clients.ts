import { existsSync } from "node:fs";
import { join } from "node:path";
import { TOKEN_VARIABLE } from "../../../runtime/settings/read.js";
import type { Entry } from "./entry.js";

export const CLIENT_NAMES = ["claude-code", "codex", "cursor", "vscode", "gemini"] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

export interface Client {
  /** Its MCP config in a repository. */
  config: string;
  /** The key under which that file lists servers. */
  servers: string;
  skills: string;
  /** Files that show that a repository is used with it. */
  signs: string[];
  /** How its config refers to a variable. The first group is the name, and the second a default. */
  reference: RegExp | undefined;
  /** Whether a server that it starts gets this variable without the entry naming it. */
  inherits(variable: string): boolean;
  /** An entry with which the client signs in by OAuth. */
  http(url: string): Entry;
  /** What such an entry needs in order to send a token instead. */
  bearer: Entry;
  /** What a stdio entry needs besides its command, to be handed these variables. */
  stdio(variables: string[]): Entry;
}

function jsonEntries(reference: (name: string) => string) {
  const headers = { Authorization: `Bearer ${reference(TOKEN_VARIABLE)}` };
  const env = (names: string[]) =>
    names.length > 0 && { env: Object.fromEntries(names.map((name) => [name, reference(name)])) };
  return { headers, env };
}

export function clientOf(name: ClientName): Client {
  const { headers, env } = jsonEntries((variable) =>
    name === "cursor" ? `\${env:${variable}}` : `\${${variable}}`,
  );
  const standard: Client = {
    config: ".mcp.json",
    servers: "mcpServers",
    skills: ".agents/skills",
    signs: [],
    reference: /\$\{(\w+)(?::-([^}]*))?\}/g,
    inherits: () => true,
    http: (url) => ({ type: "http", url }),
    bearer: { headers },
    stdio: (variables) => ({ ...env(variables) }),
  };
  const differences: Record<ClientName, Partial<Client>> = {
    "claude-code": { skills: ".claude/skills", signs: [".claude", "CLAUDE.md", ".mcp.json"] },
    vscode: { signs: [".vscode/mcp.json", ".github/copilot-instructions.md"] },
    cursor: {
      config: ".cursor/mcp.json",
      signs: [".cursor", ".cursorrules"],
      reference: /\$\{env:(\w+)\}/g,
      http: (url) => ({ url }),
    },
    gemini: {
      config: ".gemini/settings.json",
      signs: [".gemini", "GEMINI.md"],
      reference: /\$\{?(\w+)(?::-([^}]*))?\}?/g,
      inherits: (variable) => !/token|secret|passw|key|auth|credential/i.test(variable),
      http: (httpUrl) => ({ httpUrl }),
    },
    codex: {
      config: ".codex/config.toml",
      servers: "mcp_servers",
      signs: [".codex"],
      reference: undefined,
      inherits: () => false,
      http: (url) => ({ url }),
      bearer: { bearer_token_env_var: TOKEN_VARIABLE },
      stdio: (variables) => (variables.length > 0 ? { env_vars: variables } : {}),
    },
  };
  return { ...standard, ...differences[name] };
}

/** The clients that a repository shows signs of, or else Claude Code. */
export function detectClients(root: string): ClientName[] {
  const found = CLIENT_NAMES.filter((name) =>
    clientOf(name).signs.some((sign) => existsSync(join(root, sign))),
  );
  return found.length > 0 ? found : ["claude-code"];
}
