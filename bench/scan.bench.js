import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { pathologicalBodies } from "../test/support/pathological-bodies.js";
import { peakMegabytes, reportPeak } from "./measure.js";

const FULL = 262_144;
// With a small young generation only the full body outlives a collection, and the ratio then
// measures when the collector happened to run.
const STEADY = ["--expose-gc", "--min-semi-space-size=256", "--max-semi-space-size=256"];
const fileAt = (path) => fileURLToPath(new URL(path, import.meta.url));

function peak(make) {
  const options = { input: make(FULL), env: reportPeak, encoding: "utf8", maxBuffer: Infinity };
  const { status, stderr } = spawnSync(
    process.execPath,
    [fileAt("../dist/cli.js"), "scan"],
    options,
  );
  if (status !== 0 && !stderr.includes("20 references")) throw new Error(stderr);
  return peakMegabytes(stderr);
}

export default function measure() {
  const [largest] = Object.entries(pathologicalBodies)
    .map(([name, make]) => ({ name, value: peak(make) }))
    .sort((a, b) => b.value - a.value);
  const args = [...STEADY, fileAt("fixtures/scan-growth.js"), String(FULL)];
  const growths = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  return [
    ...Object.entries(growths).flatMap(([which, { name, value, ms }]) => [
      { name: `full size / a tenth, ${which} body (${name})`, value, unit: "x", atMost: 15 },
      { name: "time of that body", value: ms, unit: "ms" },
    ]),
    {
      ...largest,
      name: `peak memory of scan, worst body (${largest.name})`,
      unit: "MB",
      atMost: 250,
    },
  ];
}
