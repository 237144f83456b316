import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const cleanups = [];

/** Registers something to undo in `cleanUp`. */
export function onCleanUp(undo) {
  cleanups.push(undo);
}

/** Registers something that `cleanUp` does after all that is registered so far. */
export function afterCleanUp(task) {
  cleanups.unshift(task);
}

/** Undoes everything, newest first. Jest calls this after each file; scripts call it themselves. */
export async function cleanUp() {
  while (cleanups.length > 0) await cleanups.pop()();
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "opentester-link-"));
  onCleanUp(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
