// Refuses an import against the order of the layers, and a cycle between files or between folders
// at any depth. Imports of types count. Usage: node scripts/check-imports.js [SOURCE_FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";

const LAYERS = ["core", "runtime", "adapters", "tracker", "apps", "index"];

/** Each import as `[from, to]`: paths from the root, without an extension. */
function readImports(root) {
  const files = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  return files.sort().flatMap((file) => {
    const from = file.replaceAll("\\", "/").replace(/\.tsx?$/, "");
    return ts
      .preProcessFile(readFileSync(join(root, file), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => [from, posix.join(from, "..", fileName.replace(/\.js$/, ""))]);
  });
}

/** The two folders where the paths part. A folder's own files count as one more of its children. */
function foldersOf(from, to) {
  const [a, b] = [from, to].map((path) => posix.dirname(path).split("/"));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a, b].map((parts) => parts.slice(0, shared + 1).join("/"));
}

/** Each cycle among the nodes that `nodesOf` makes of the imports, as the imports that form it. */
function findCycles(imports, nodesOf) {
  const edges = new Map();
  for (const [from, to] of imports) {
    const [start, end] = nodesOf(from, to);
    if (start !== end) edges.set(start, (edges.get(start) ?? new Map()).set(end, [from, to]));
  }
  const [visited, cycles] = [new Set(), []];
  function visit(node, path) {
    const start = path.findIndex((step) => step.node === node);
    if (start >= 0) cycles.push(path.slice(start).map((step) => step.by));
    if (visited.has(node)) return;
    visited.add(node);
    for (const [next, by] of edges.get(node) ?? []) visit(next, [...path, { node, by }]);
  }
  for (const node of edges.keys()) visit(node, []);
  return cycles;
}

const imports = readImports(process.argv[2] ?? join(import.meta.dirname, "../src"));
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);
const upward = imports.filter(([from, to]) => layerOf(to) < 0 || layerOf(to) > layerOf(from));
const problems = [
  ...upward.map((one) => [`Against the order of ${LAYERS.join(" < ")}`, [one]]),
  ...findCycles(imports, (...files) => files).map((cycle) => ["A cycle of files", cycle]),
  ...findCycles(imports, foldersOf).map((cycle) => ["A cycle of folders", cycle]),
];
for (const [what, steps] of problems) {
  console.error(`${what}:\n${steps.map(([from, to]) => `  ${from} imports ${to}`).join("\n")}`);
}
process.exitCode = problems.length > 0 ? 1 : 0;
