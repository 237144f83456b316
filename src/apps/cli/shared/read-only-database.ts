import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { chmod, copyFile, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Failure, messageOf } from "../../../core/contract/errors.js";
import { databaseLocation } from "../../../tracker/store/location.js";
import { removingAfter } from "./write-stream.js";

// After a crash, the newest rows are only in the write-ahead log.
const SUFFIXES = ["", "-wal"];

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function copyStopped(from: string, to: string): Promise<void> {
  const state = () =>
    SUFFIXES.map((suffix) => statSync(from + suffix, { throwIfNoEntry: false }))
      .map((file) => `${file?.size} ${file?.mtimeMs}`)
      .join();
  const before = state();
  try {
    for (const suffix of SUFFIXES.filter((one) => existsSync(from + one))) {
      await copyFile(from + suffix, to + suffix);
      await chmod(to + suffix, 0o600);
    }
  } catch (error) {
    throw new Failure(
      "invalid_input",
      `Cannot copy the read-only ${from}: ${messageOf(error)}. Check that you may read it, and that TMPDIR has room for it.`,
    );
  }
  if (state() === before) return;
  throw new Failure(
    "unavailable",
    `${from} is read-only for you, and changed while it was read. Stop the server, or export as its user.`,
  );
}

/**
 * SQLite writes beside its file even to read it, and an older file must be migrated. So the task
 * gets a private copy of a file that we may not write, and any other database as it is.
 */
export async function withWritable<T>(
  setting: string | undefined,
  task: (database: string) => Promise<T>,
): Promise<T> {
  const location = databaseLocation(setting);
  if (location.includes("://")) return task(location);
  const file = realpathSync(location);
  if ([file, dirname(file)].every(isWritable)) return task(location);
  const folder = await mkdtemp(join(tmpdir(), "opentester-link-")).catch((error: unknown) => {
    const message = `${file} is read-only, and there is no place for a copy: ${messageOf(error)}. Set TMPDIR to a folder that you can write.`;
    throw new Failure("invalid_input", message);
  });
  return removingAfter(folder, async () => {
    const copy = join(folder, "copy-of-the-database");
    await copyStopped(file, copy);
    return task(copy);
  });
}
