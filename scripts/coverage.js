// Measures which lines and branches of src/ the tests run. Arguments go to `npm test`.
// It adds counters to a copy of the source, so built programs count too, in whatever process.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import libCoverage from "istanbul-lib-coverage";
import { createInstrumenter } from "istanbul-lib-instrument";

const copy = fs.mkdtempSync(join(tmpdir(), "opentester-link-coverage-"));
const [counts, saver] = [join(copy, "counts"), join(copy, "save-counts.mjs")];
const filter = (path) => !["node_modules", ".ci/tools", "coverage"].includes(path);
fs.cpSync(".", copy, { recursive: true, filter });
fs.symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
fs.mkdirSync(counts);

// It also saves now and then, since tests kill some processes.
fs.writeFileSync(
  saver,
  `import { renameSync, writeFileSync } from "node:fs";
  const file = ${JSON.stringify(counts)} + "/" + process.pid + Math.random();
  function save() {
    const all = Object.values(globalThis.__counts__ ?? {});
    writeFileSync(file, JSON.stringify(all.map(({ path, s, f, b }) => ({ path, s, f, b }))));
    renameSync(file, file + ".json");
  }
  process.on("exit", save);
  setInterval(save, 500).unref();`,
);

const instrumenter = createInstrumenter({
  esModules: true,
  coverageVariable: "__counts__",
  coverageGlobalScope: "globalThis",
  coverageGlobalScopeFunc: false,
  parserPlugins: ["typescript", "jsx"],
});
const coverage = libCoverage.createCoverageMap();
for (const name of fs.readdirSync("src", { recursive: true }).sort()) {
  if (!/(?<!\.d)\.tsx?$/.test(name) || name.includes("/browser/")) continue;
  const path = join("src", name);
  const code = instrumenter.instrumentSync(fs.readFileSync(path, "utf8"), path);
  fs.writeFileSync(join(copy, path), `${code}\nimport ${JSON.stringify(saver)};\n`);
  coverage.addFileCoverage(instrumenter.lastFileCoverage());
}

const words = ["test", "--", ...process.argv.slice(2)];
process.exitCode = spawnSync("npm", words, { cwd: copy, stdio: "inherit" }).status ?? 1;

for (const name of fs.readdirSync(counts).filter((file) => file.endsWith(".json"))) {
  for (const { path, s, f, b } of JSON.parse(fs.readFileSync(join(counts, name), "utf8"))) {
    const sum = coverage.fileCoverageFor(path);
    for (const id in s) sum.s[id] += s[id];
    for (const id in f) sum.f[id] += f[id];
    for (const id in b) sum.b[id] = b[id].map((count, arm) => count + sum.b[id][arm]);
  }
}
fs.rmSync(copy, { recursive: true });

fs.mkdirSync("coverage", { recursive: true });
fs.writeFileSync("coverage/coverage-final.json", JSON.stringify(coverage));
for (const path of coverage.files()) {
  const missed = coverage.fileCoverageFor(path).getUncoveredLines();
  if (missed.length > 0) console.log(`${path}: not run: ${missed.join(", ")}`);
}
const summary = coverage.getCoverageSummary();
for (const kind of ["lines", "branches"]) {
  const { covered, total, pct } = summary[kind];
  console.log(`${kind}: ${pct}% (${covered} of ${total})`);
}
