// Tells cheaply whether dist/ is what the source gives. The stamp is ignored by git.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const STAMP = join(root, ".bundle-stamp");

function digestOf(...paths) {
  const hash = createHash("sha256");
  function add(path) {
    const found = statSync(join(root, path), { throwIfNoEntry: false });
    if (found?.isFile()) hash.update(`\0${path}\0`).update(readFileSync(join(root, path)));
    if (!found?.isDirectory()) return;
    for (const name of readdirSync(join(root, path)).sort()) add(join(path, name));
  }
  paths.forEach(add);
  return hash.digest("hex");
}

/** npm rewrites node_modules/.package-lock.json whenever it changes what is installed. */
export const digestInputs = () =>
  digestOf("src", "scripts", "package.json", "tsconfig.json", "node_modules/.package-lock.json");

const stampFor = (inputs) => `${inputs} ${digestOf("dist")}\n`;

export const writeStamp = (inputs) => writeFileSync(STAMP, stampFor(inputs));

export const isFresh = () =>
  existsSync(STAMP) && readFileSync(STAMP, "utf8") === stampFor(digestInputs());
