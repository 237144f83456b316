// Checks what the tests sent to GitHub, and the fields that we read, against GitHub's description.
//   GITHUB_LOG=FOLDER npm test
//   node scripts/check-github-api.js FOLDER path/to/api.github.com.json
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readDescription } from "./github-api/description.js";
import { replyChecker } from "./github-api/replies.js";
import { requestChecker } from "./github-api/requests.js";

/** What the description allows and we still refuse, each with the reason. */
const ACCEPTED = [
  // One schema serves every place that names a GitHub App. Asked about itself, an App has a slug.
  /^GET \/app: reply may be null$/,
  /^(GET \/app|POST \/app-manifests\S+): reply\.slug may be absent$/,
  // Our manifest always has a webhook, and is posted for a user or an organisation, not an enterprise.
  /^POST \/app-manifests\S+: reply\.(webhook_secret may be null|owner\.login may be absent)$/,
];

const [folder, descriptionFile] = process.argv.slice(2);
const textsIn = (path) =>
  readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));

/** Each route that src/ names must have been called, or its reply's schema would go unchecked. */
function uncalledRoutes(calls) {
  // Of a route with a variable in it, only the start can be compared.
  const wasCalled = (route) =>
    calls.some((call) =>
      route.includes("${") ? call.route.startsWith(route.split("${")[0]) : call.route === route,
    );
  return textsIn(join(import.meta.dirname, "../src/adapters/github")).flatMap((source) => {
    const constant = (name) => new RegExp(`const ${name} = "(.+)"`).exec(source)?.[1];
    return [...source.matchAll(/["`]((?:GET|POST|PATCH|PUT|DELETE) [/$][^"`]*)["`]/g)]
      .map(([, route]) => route.replace(/\$\{(\w+)\}/g, (all, name) => constant(name) ?? all))
      .filter((route) => !wasCalled(route))
      .map((route) => `${route}: no test makes this call`);
  });
}

const lines = new Set(textsIn(folder).flatMap((text) => text.split("\n").filter(Boolean)));
const entries = [...lines].map((line) => JSON.parse(line));
const requests = entries.flatMap(({ request }) => request ?? []);
const calls = entries.flatMap(({ call }) => call ?? []);

// The description covers the REST API only.
const isRest = ({ url, route }) => !(url ?? route).endsWith("/graphql");
const description = readDescription(readFileSync(descriptionFile, "utf8"));
const problems = [
  ...(requests.length === 0 ? ["No request was logged"] : []),
  ...uncalledRoutes(calls),
  ...requests.filter(isRest).flatMap(requestChecker(description)),
  ...calls.filter(isRest).flatMap(replyChecker(description)),
].filter((problem) => !ACCEPTED.some((accepted) => accepted.test(problem)));

for (const problem of new Set(problems)) console.error(problem);
console.log(`Checked ${requests.length} distinct requests and ${calls.length} reply schemas.`);
if (problems.length > 0) process.exitCode = 1;
