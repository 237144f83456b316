import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TOKEN_VARIABLE
} from "./chunk-PIV2G2II.js";

// src/apps/cli/init/clients.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var CLIENT_NAMES = ["claude-code", "codex", "cursor", "vscode", "gemini"];
function jsonEntries(reference) {
  const headers = { Authorization: `Bearer ${reference(TOKEN_VARIABLE)}` };
  const env = (names) => names.length > 0 && { env: Object.fromEntries(names.map((name) => [name, reference(name)])) };
  return { headers, env };
}
function clientOf(name) {
  const { headers, env } = jsonEntries(
    (variable) => name === "cursor" ? `\${env:${variable}}` : `\${${variable}}`
  );
  const standard = {
    config: ".mcp.json",
    servers: "mcpServers",
    skills: ".agents/skills",
    signs: [],
    reference: /\$\{(\w+)(?::-([^}]*))?\}/g,
    inherits: () => true,
    http: (url) => ({ type: "http", url }),
    bearer: { headers },
    stdio: (variables) => ({ ...env(variables) })
  };
  const differences = {
    "claude-code": { skills: ".claude/skills", signs: [".claude", "CLAUDE.md", ".mcp.json"] },
    vscode: { signs: [".vscode/mcp.json", ".github/copilot-instructions.md"] },
    cursor: {
      config: ".cursor/mcp.json",
      signs: [".cursor", ".cursorrules"],
      reference: /\$\{env:(\w+)\}/g,
      http: (url) => ({ url })
    },
    gemini: {
      config: ".gemini/settings.json",
      signs: [".gemini", "GEMINI.md"],
      reference: /\$\{?(\w+)(?::-([^}]*))?\}?/g,
      inherits: (variable) => !/token|secret|passw|key|auth|credential/i.test(variable),
      http: (httpUrl) => ({ httpUrl })
    },
    codex: {
      config: ".codex/config.toml",
      servers: "mcp_servers",
      signs: [".codex"],
      reference: void 0,
      inherits: () => false,
      http: (url) => ({ url }),
      bearer: { bearer_token_env_var: TOKEN_VARIABLE },
      stdio: (variables) => variables.length > 0 ? { env_vars: variables } : {}
    }
  };
  return { ...standard, ...differences[name] };
}
function detectClients(root) {
  const found = CLIENT_NAMES.filter(
    (name) => clientOf(name).signs.some((sign) => existsSync(join(root, sign)))
  );
  return found.length > 0 ? found : ["claude-code"];
}

export {
  CLIENT_NAMES,
  clientOf,
  detectClients
};
