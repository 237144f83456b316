import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/apps/cli/shared/write-stream.ts
import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { readdir, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
async function writeToStdout(stdout, chunks) {
  for await (const chunk of chunks) {
    const failed = await new Promise((resolve) => stdout.write(chunk, resolve));
    if (failed) return false;
  }
  return true;
}
async function writeToFile(path, chunks) {
  const existing = await stat(path).catch(() => void 0);
  if (existing && !existing.isFile()) {
    throw new Failure("invalid_input", `${path} is not a file. Give --output a file's name.`);
  }
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const startedAt = Date.now();
  try {
    await removingAfter(partial, async () => {
      const fd = openSync(partial, "wx", 384);
      await pipeline(chunks, createWriteStream(partial, { fd, flush: true }));
      await rename(partial, target);
    });
    await removeAbandoned(target, startedAt).catch(() => void 0);
  } catch (error) {
    if (!(error instanceof Error && "path" in error) && !isWriteError(error)) throw error;
    throw new Failure(
      "invalid_input",
      `Cannot write ${path}: ${messageOf(error)}. Check its folder, permissions and disk.`
    );
  }
}
async function removeAbandoned(target, before) {
  for (const name of await readdir(dirname(target))) {
    if (/^(.*)\.[\da-f]{8}\.partial$/s.exec(name)?.[1] !== basename(target)) continue;
    const path = join(dirname(target), name);
    if ((await stat(path)).mtimeMs < before) await rm(path);
  }
}
var isWriteError = (error) => /^(write|fsync)/.test(String(error.syscall));
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function removingAfter(path, task) {
  function remove() {
    for (const name of SIGNALS) process.off(name, onSignal);
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
    }
  }
  function onSignal(signal) {
    remove();
    process.kill(process.pid, signal);
  }
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await task();
  } finally {
    remove();
  }
}

export {
  writeToStdout,
  writeToFile,
  removingAfter
};
