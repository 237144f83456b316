// With GITHUB_LOG set to a folder, records what scripts/check-github-api.js checks: the requests
// that reach a stand-in for GitHub, and the schema of each reply that this process reads.
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";

const folder = process.env.GITHUB_LOG && resolve(process.env.GITHUB_LOG);
const file = folder && join(folder, `${process.pid}.jsonl`);
const written = new Set();

function write(entry) {
  const line = `${JSON.stringify(entry)}\n`;
  if (!file || written.has(line)) return;
  written.add(line);
  mkdirSync(folder, { recursive: true });
  appendFileSync(file, line);
}

/** `url` is the path and query, and `body` the text, as they arrived. */
export function logRequest({ method, url, headers }, body) {
  // These pages are GitHub's website, which its API's description leaves out.
  if (url.startsWith("/login/")) return;
  const { "user-agent": client, "x-github-api-version": version } = headers;
  write({ request: { method, url, body, client, version } });
}

/** The variables with which a Node child records its reply schemas too. */
export const logInChild = folder && {
  GITHUB_LOG: folder,
  NODE_OPTIONS: `--import=${import.meta.url}`,
};

/** What a zod schema takes, as JSON Schema. A part with a fallback takes anything, and is marked. */
export const inputOf = (schema) =>
  schema.toJSONSchema({
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === "catch") jsonSchema.hasFallback = true;
    },
  });

if (folder) {
  subscribe("opentester-link:github-call", ({ route, reply }) => {
    write({ call: { route, reply: inputOf(reply) } });
  });
}
