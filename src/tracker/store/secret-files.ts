import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Failure, messageOf } from "../../core/contract/errors.js";
import { dataFolder } from "./location.js";

/** A file in the data folder that only its owner can read, and that is written once. */
export function secretFile(name: string) {
  const folder = dataFolder();
  const path = join(folder, name);

  function attempt<T>(verb: string, step: () => T): T {
    try {
      return step();
    } catch (error) {
      const message = `Cannot ${verb} ${path}: ${messageOf(error)}. Check who owns its folder.`;
      throw new Failure("forbidden", message);
    }
  }

  const ensureWritable = () =>
    attempt("write", () => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      accessSync(folder, constants.W_OK);
    });

  return {
    path,
    ensureWritable,
    read: () => (existsSync(path) ? attempt("read", () => readFileSync(path, "utf8")) : undefined),

    /** Gives what the file holds afterwards, which is another's text if another came first. */
    create(text: string): string {
      ensureWritable();
      const draft = `${path}.${randomUUID()}`;
      return attempt("write", () => {
        try {
          writeFileSync(draft, text, { mode: 0o600, flush: true });
          // Unlike a rename, a link never replaces a file.
          linkSync(draft, path);
        } catch (error) {
          if (!existsSync(path)) throw error;
        } finally {
          rmSync(draft, { force: true });
        }
        return readFileSync(path, "utf8");
      });
    },
  };
}
