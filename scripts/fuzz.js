// Runs the property tests for longer. Usage: npm run fuzz -- [SCALE] [SEED]
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";

const [scale = "50", seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
console.log(`To repeat this run: npm run fuzz -- ${scale} ${seed}`);
const { status } = spawnSync(
  process.execPath,
  ["node_modules/jest/bin/jest.js", "--selectProjects", "default", "--", "\\.fuzz\\.test"],
  { stdio: "inherit", env: { ...process.env, FUZZ_SCALE: scale, FUZZ_SEED: seed } },
);
process.exitCode = status ?? 1;
