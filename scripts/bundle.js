// Regenerates dist/. `--quick` leaves the type declarations as they are.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "./bundle-licences.js";
import { digestInputs, writeStamp } from "./bundle-stamp.js";

process.chdir(join(import.meta.dirname, ".."));
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

// What an agent's start-up and the Action load is bundled, since finding hundreds of files is
// slow. The server's libraries stay in node_modules, where they get their security updates.
const BUNDLED = [
  "@actions/core",
  "@actions/github",
  "@actions/http-client",
  "@modelcontextprotocol/sdk",
  "commander",
  "cross-spawn",
  "env-paths",
  "htmlparser2",
  "kysely",
  "markdown-it",
  "p-limit",
  "p-retry",
  "picomatch",
  "shlex",
  "stemmer",
  "zod",
];

const shared = {
  absWorkingDir: process.cwd(),
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  legalComments: "eof",
  logLevel: "warning",
  // The Actions toolkit brings two older copies, for a `fetch` that we do not use.
  alias: { undici: "undici" },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
};

async function bundle(outdir, options) {
  const { metafile } = await build({ ...shared, outdir, metafile: true, ...options });
  writeLicences(outdir, metafile);
}

const isQuick = process.argv.includes("--quick");
// Taken first, so that an edit during the build leaves dist/ stale.
const inputs = digestInputs();
mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist")) {
  if (!isQuick || name !== "types") rmSync(join("dist", name), { recursive: true });
}
await Promise.all([
  bundle("dist", {
    entryPoints: { cli: "src/apps/cli/main.ts", index: "src/index.ts" },
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  }),
  bundle("dist/action", { entryPoints: { index: "src/apps/action/main.ts" } }),
  // Apart, so that they change no chunk of the command.
  build({
    ...shared,
    entryPoints: ["src/tracker/web/uploads/decoder.ts"],
    outdir: "dist",
    packages: "external",
  }),
  build({
    entryPoints: ["src/tracker/web/browser/main.ts"],
    outdir: "dist/browser",
    bundle: true,
    format: "esm",
    target: "es2020",
  }),
]);
chmodSync("dist/cli.js", 0o755);

if (!isQuick) (await import("./bundle-types.js")).writeDeclarations();
writeStamp(inputs);
