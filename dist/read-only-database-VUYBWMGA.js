import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  removingAfter
} from "./chunk-AOSPCKOG.js";
import {
  databaseLocation
} from "./chunk-Y5UGUM7T.js";
import "./chunk-QSCF4QBX.js";
import {
  Failure,
  messageOf
} from "./chunk-XC4ZPBWL.js";

// src/cli/read-only-database.ts
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { chmod, copyFile, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
var SUFFIXES = ["", "-wal"];
function isWritable(path) {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
async function copyStopped(from, to) {
  const state = () => SUFFIXES.map((suffix) => statSync(from + suffix, { throwIfNoEntry: false })).map((file) => `${file?.size} ${file?.mtimeMs}`).join();
  const before = state();
  try {
    for (const suffix of SUFFIXES.filter((one) => existsSync(from + one))) {
      await copyFile(from + suffix, to + suffix);
      await chmod(to + suffix, 384);
    }
  } catch (error) {
    throw new Failure(
      "invalid_input",
      `Cannot copy the read-only ${from}: ${messageOf(error)}. Check that you may read it, and that TMPDIR has room for it.`
    );
  }
  if (state() === before) return;
  throw new Failure(
    "unavailable",
    `${from} is read-only for you, and changed while it was read. Stop the server, or export as its user.`
  );
}
async function withWritable(setting, task) {
  const location = databaseLocation(setting);
  if (location.includes("://")) return task(location);
  const file = realpathSync(location);
  if ([file, dirname(file)].every(isWritable)) return task(location);
  const folder = await mkdtemp(join(tmpdir(), "opentester-link-")).catch((error) => {
    const message = `${file} is read-only, and there is no place for a copy: ${messageOf(error)}. Set TMPDIR to a folder that you can write.`;
    throw new Failure("invalid_input", message);
  });
  return removingAfter(folder, async () => {
    const copy = join(folder, "copy-of-the-database");
    await copyStopped(file, copy);
    return task(copy);
  });
}
export {
  withWritable
};
