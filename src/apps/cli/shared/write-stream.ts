import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { readdir, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Failure, messageOf } from "../../../core/contract/errors.js";

/** Writes to stdout no faster than it is read. Gives false if the reader left before the end. */
export async function writeToStdout(
  stdout: Writable,
  chunks: AsyncIterable<string>,
): Promise<boolean> {
  for await (const chunk of chunks) {
    const failed = await new Promise((resolve) => stdout.write(chunk, resolve));
    if (failed) return false;
  }
  return true;
}

/** Writes a file that only its owner can read. An older file stays until the new one is whole. */
export async function writeToFile(path: string, chunks: AsyncIterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) {
    throw new Failure("invalid_input", `${path} is not a file. Give --output a file's name.`);
  }
  const target = existing ? await realpath(path) : path;
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  const startedAt = Date.now();
  try {
    await removingAfter(partial, async () => {
      // Opened at once, so that it cannot appear after a signal has had it removed.
      const fd = openSync(partial, "wx", 0o600);
      await pipeline(chunks, createWriteStream(partial, { fd, flush: true }));
      await rename(partial, target);
    });
    await removeAbandoned(target, startedAt).catch(() => undefined);
  } catch (error) {
    if (!(error instanceof Error && "path" in error) && !isWriteError(error)) throw error;
    throw new Failure(
      "invalid_input",
      `Cannot write ${path}: ${messageOf(error)}. Check its folder, permissions and disk.`,
    );
  }
}

/** `kill -9` or a power cut leaves a partial file. One that is still being written has a later time. */
async function removeAbandoned(target: string, before: number): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    if (/^(.*)\.[\da-f]{8}\.partial$/s.exec(name)?.[1] !== basename(target)) continue;
    const path = join(dirname(target), name);
    if ((await stat(path)).mtimeMs < before) await rm(path);
  }
}

const isWriteError = (error: unknown) =>
  /^(write|fsync)/.test(String((error as NodeJS.ErrnoException).syscall));

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Removes a file or folder when the task ends, also if Ctrl-C or `kill` ends the process. */
export async function removingAfter<T>(path: string, task: () => Promise<T>): Promise<T> {
  function remove() {
    for (const name of SIGNALS) process.off(name, onSignal);
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // The task's own error says more.
    }
  }
  function onSignal(signal: NodeJS.Signals) {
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
