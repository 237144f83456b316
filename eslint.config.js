import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

// A core folder may import those before it in this list, which rules out cycles.
const core = [
  "text",
  "contract",
  "retry",
  "settings",
  "references",
  "search",
  "context",
  "linking",
];
const adapters = [
  "store",
  "remote",
  "github",
  "queue",
  "backlog",
  "developer-connect",
  "http",
  "import",
  "init",
];
const doors = ["action", "github-app", "mcp", "web", "webhooks"];
const folders = [...core, ...adapters, "jobs", ...doors, "cli"];

function mayImport(folder, allowed) {
  const banned = folders.filter((other) => other !== folder && !allowed.includes(other));
  const pattern = `^(\\.\\.\\u002F)+(${banned.join("|")})\\u002F`;
  const message = `Imports point down. ${folder}/ may import: ${allowed.join(", ") || "nothing"}.`;
  return {
    files: [`src/${folder}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex: pattern, message }] }],
      "no-restricted-syntax": [
        "error",
        { selector: `ImportExpression[source.value=/${pattern}/]`, message },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ["dist", "coverage", ".ci/tools"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["test/**"], languageOptions: { globals: globals.jest } },
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  core.map((folder, index) => mayImport(folder, core.slice(0, index))),
  adapters.map((folder) => mayImport(folder, core)),
  mayImport("jobs", [...core, ...adapters]),
  doors.map((folder) => mayImport(folder, [...core, ...adapters, "jobs"])),
  // The Action ships without a database or a server.
  mayImport("action", [...core, "remote", "github", "http"]),
);
