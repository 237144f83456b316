import { execFileSync } from "node:child_process";
import { isFresh } from "../../scripts/bundle-stamp.js";
import { projectFile } from "./process.js";

/** Most tests run dist/, so they would otherwise pass or fail on older code. */
export default function bundleIfStale() {
  if (isFresh()) return;
  console.log("Bundling, since dist/ may be stale.");
  execFileSync(process.execPath, [projectFile("scripts/bundle.js"), "--quick"], {
    stdio: "inherit",
  });
}
