import { resolve } from "node:path";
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

/** The MCP SDK imports Ajv for its default validator, which src/apps/mcp/server.ts replaces. */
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
