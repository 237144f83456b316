import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { projectFile } from "./process.js";
import { scratchFolder } from "./scratch.js";

/** dist/ does not export the queue. This gives the URL of a module with it, for plain Node. */
export async function bundleQueue() {
  const folder = scratchFolder();
  symlinkSync(projectFile("node_modules"), join(folder, "node_modules"));
  const contents =
    'export * from "./runtime/jobs/jobs.js"; export * from "./tracker/store/open.js";';
  const outfile = join(folder, "queue.mjs");
  await build({
    stdin: { contents, resolveDir: projectFile("src") },
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    outfile,
  });
  return pathToFileURL(outfile).href;
}
