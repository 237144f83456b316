import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { messageOf } from "../../../core/contract/errors.js";
import { type Change, fileFailure } from "./repository.js";

/** Where a path leads once symbolic links are followed, whether or not its end exists. */
function resolved(path: string): string {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return join(resolved(dirname(path)), basename(path));
}

function checkWritable(path: string): void {
  if (fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
  else checkWritable(dirname(path));
}

function attempt<T>(path: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw fileFailure(path, `cannot be written (${messageOf(error)}). Correct that`);
  }
}

function targetOf(root: string, path: string): string {
  const target = attempt(path, () => resolved(join(root, path)));
  const fromRoot = relative(fs.realpathSync(root), target);
  if (fromRoot.startsWith(`..${sep}`) || isAbsolute(fromRoot)) {
    throw fileFailure(
      path,
      "leads out of the repository through a symbolic link. Replace the link",
    );
  }
  attempt(path, () => checkWritable(target));
  return target;
}

/** Puts every new content beside its file before replacing any, so that a failure changes none. */
export function writeChanges(root: string, changes: Change[], { dryRun = false }): void {
  const writes = changes.flatMap(({ path, content }) => {
    if (content === undefined) return [];
    const target = targetOf(root, path);
    return [{ path, content, target, staged: `${target}.${randomUUID()}.tmp` }];
  });
  if (dryRun) return;
  const made: string[] = [];
  try {
    for (const { path, content, target, staged } of writes) {
      attempt(path, () => {
        const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
        made.push(fs.mkdirSync(dirname(target), { recursive: true }) ?? staged);
        fs.writeFileSync(staged, content, { flag: "wx", mode });
        if (mode !== undefined) fs.chmodSync(staged, mode);
      });
    }
  } catch (error) {
    for (const path of made) fs.rmSync(path, { recursive: true, force: true });
    throw error;
  }
  for (const { staged, target } of writes) fs.renameSync(staged, target);
}
