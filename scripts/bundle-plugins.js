import { readdirSync, readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { build as bundle } from "esbuild";

/** Puts `contents` in the place of the modules that `filter` matches, for one importer only. */
const leaveOut = (name, { filter, importedBy, contents }) => ({
  name,
  setup(build) {
    build.onResolve({ filter }, ({ path, importer }) =>
      importer.includes(importedBy) ? { path, namespace: name } : undefined,
    );
    build.onLoad({ filter, namespace: name }, () => ({ contents }));
  },
});

/**
 * The Actions toolkit imports undici for its own `fetch`, which we replace with src/http/fetch.ts.
 * Loading undici takes as long as starting Node.
 */
export const withoutUndici = leaveOut("without-undici", {
  filter: /^undici$/,
  importedBy: "@actions",
  contents: `
    export class ProxyAgent {}
    export function fetch() { throw new Error("Hand Octokit the fetch of src/http/fetch.ts."); }`,
});

/** The MCP SDK imports Ajv for its default validator, which src/mcp/server.ts replaces. */
export const withoutAjv = leaveOut("without-ajv", {
  filter: /^ajv(-formats)?$/,
  importedBy: "@modelcontextprotocol",
  contents: `
    function unused() { throw new Error("Hand the MCP SDK a jsonSchemaValidator."); }
    export { unused as default, unused as Ajv };`,
});

/** Importing node:process reads every property of the global, and so loads what nobody uses. */
export const globalProcess = leaveOut("global-process", {
  filter: /^node:process$/,
  importedBy: "node_modules",
  contents: "module.exports = globalThis.process;",
});

/** Runs a source file now, and puts the JSON of its default export in its place. */
export const workedOut = (file) => ({
  name: "worked-out",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (path !== resolve(file)) return undefined;
      const options = { entryPoints: [path], bundle: true, format: "esm", platform: "node" };
      const [code] = (await bundle({ ...options, write: false })).outputFiles;
      const module = await import(`data:text/javascript,${encodeURIComponent(code.text)}`);
      return { contents: JSON.stringify(module.default), loader: "json" };
    });
  },
});

/** Lets esbuild drop the unused modules of packages that do not say they are free of side effects. */
export const dropUnusedModules = (importers) => ({
  name: "drop-unused-modules",
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ path, pluginData, importer, kind, resolveDir }) => {
      if (pluginData || !importers.test(importer.replaceAll("\\", "/"))) return undefined;
      const resolved = await build.resolve(path, { importer, kind, resolveDir, pluginData: true });
      return { ...resolved, sideEffects: false };
    });
  },
});

/**
 * Keeps the source files that match in one chunk. esbuild makes a chunk for each set of entry
 * points that shares a module, so every other source file is made to import them all.
 */
export function oneChunkFor(patterns) {
  const isCommon = (file) => patterns.some((pattern) => pattern.test(file));
  const files = readdirSync("src", { recursive: true }).map((file) => file.replaceAll(sep, "/"));
  const common = files.filter(isCommon).sort();
  const others = new Set(
    files.filter((file) => !isCommon(file)).map((file) => resolve("src", file)),
  );
  const imports = common.map((file) => `import ${JSON.stringify(resolve("src", file))};`);
  return {
    name: "one-chunk",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        others.has(path)
          ? { contents: [readFileSync(path, "utf8"), ...imports].join("\n"), loader: "ts" }
          : undefined,
      );
    },
  };
}
