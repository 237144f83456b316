// jest-light-runner loads this once for all files. It has no time limit, catches no stray error and
// runs no hook after each file, so these are added to the tests as they are declared.
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { addEventHandler } from "jest-circus";
import { register } from "tsx/esm/api";
import { cleanUp } from "./scratch.js";
import { timeLimit } from "./time-limit.js";

const TIME_LIMIT_MS = 60_000 * Math.max(1, Number(process.env.FUZZ_SCALE ?? 1));

// Commands that run in this process must not reach the developer's own database, keys or cloud login.
const home = join(tmpdir(), `opentester-link-home-${process.pid}`);
Object.assign(process.env, { HOME: home, XDG_DATA_HOME: "", METADATA_SERVER_DETECTION: "none" });
delete process.env.GOOGLE_APPLICATION_CREDENTIALS;

const removeHome = () => rmSync(home, { recursive: true, force: true });
const CLEAN_UP = { type: "afterAll", fn: () => cleanUp().finally(removeHome) };

// Lets tests import the TypeScript source.
register();

const guarded =
  (run, limitMs = TIME_LIMIT_MS) =>
  async () => {
    let fail;
    const failed = new Promise((_resolve, reject) => (fail = reject));
    const isUp = timeLimit(limitMs);
    const timer = setInterval(() => isUp() && fail(new Error(`It took over ${limitMs} ms.`)), 1000);
    process.on("uncaughtException", fail);
    try {
      await Promise.race([run(), failed]);
    } finally {
      clearInterval(timer);
      process.off("uncaughtException", fail);
    }
  };

addEventHandler(({ name }, { currentDescribeBlock: block, rootDescribeBlock: file }) => {
  const declared = { add_test: block.children, add_hook: block.hooks }[name]?.at(-1);
  if (!declared) return;
  declared.fn = guarded(declared.fn, declared.timeout);
  file.hooks = [...file.hooks.filter((hook) => hook !== CLEAN_UP), CLEAN_UP];
});
