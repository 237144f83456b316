import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataFolder
} from "./chunk-AWKN5HHT.js";
import {
  Failure,
  messageOf
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/secret-files.ts
import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync
} from "node:fs";
import { join } from "node:path";
function secretFile(name) {
  const folder = dataFolder();
  const path = join(folder, name);
  function attempt(verb, step) {
    try {
      return step();
    } catch (error) {
      const message = `Cannot ${verb} ${path}: ${messageOf(error)}. Check who owns its folder.`;
      throw new Failure("forbidden", message);
    }
  }
  const ensureWritable = () => attempt("write", () => {
    mkdirSync(folder, { recursive: true, mode: 448 });
    accessSync(folder, constants.W_OK);
  });
  return {
    path,
    ensureWritable,
    read: () => existsSync(path) ? attempt("read", () => readFileSync(path, "utf8")) : void 0,
    /** Gives what the file holds afterwards, which is another's text if another came first. */
    create(text) {
      ensureWritable();
      const draft = `${path}.${randomUUID()}`;
      return attempt("write", () => {
        try {
          writeFileSync(draft, text, { mode: 384, flush: true });
          linkSync(draft, path);
        } catch (error) {
          if (!existsSync(path)) throw error;
        } finally {
          rmSync(draft, { force: true });
        }
        return readFileSync(path, "utf8");
      });
    }
  };
}

export {
  secretFile
};
