import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { projectFile } from "./support/process.js";
import { scratchFolder } from "./support/scratch.js";

test("the check of imports names each kind of fault, and nothing else", () => {
  const root = scratchFolder();
  const files = {
    "core/up.ts": 'import "../runtime/leaf.js";',
    "adapters/a.ts": 'import type { B } from "./b.js";',
    "adapters/b.ts": 'export * from "./a.js";',
    "tracker/store/a.ts": 'await import("./deep/leaf.js");',
    "tracker/store/deep/b.tsx": 'import "../leaf.js";',
    "apps/fine.ts": 'import "../tracker/store/a.js"; import "../core/up.js";',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const run = spawnSync(process.execPath, [projectFile("scripts/check-imports.js"), root]);
  expect(run.status).toBe(1);
  expect(String(run.stderr).trim().split("\n")).toEqual([
    expect.stringMatching(/^Against the order/),
    "  core/up imports runtime/leaf",
    "A cycle of files:",
    "  adapters/a imports adapters/b",
    "  adapters/b imports adapters/a",
    "A cycle of folders:",
    "  tracker/store/a imports tracker/store/deep/leaf",
    "  tracker/store/deep/b imports tracker/store/leaf",
  ]);
});
