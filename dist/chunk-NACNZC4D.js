import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure,
  hasCode
} from "./chunk-WOOIL2WA.js";

// src/runtime/retry/open-once.ts
async function openOnce(wanted, host) {
  const earlier = await host.find().catch((error) => {
    if (!hasCode(error, "forbidden", "unexpected_response")) throw error;
  });
  if (earlier) throw conflict(earlier);
  const looked = {
    afterUnclearTry: false
  };
  const opened = await host.create(async () => {
    looked.afterUnclearTry = true;
    return looked.found = await host.find();
  }).catch(async (error) => {
    if (hasCode(error, "conflict", "invalid_input")) {
      looked.found = await host.find().catch(() => void 0);
    }
    if (looked.found) return looked.found;
    if (!looked.afterUnclearTry || !(error instanceof Failure)) throw error;
    const message = `${error.message} The pull request may have been opened all the same, so look for it first.`;
    throw new Failure(error.code, message, { cause: error });
  });
  if (!looked.found || looked.afterUnclearTry && hasWantedText(opened, wanted)) return opened;
  throw conflict(opened);
}
function hasWantedText(found, wanted) {
  const words = ({ title, body }) => `${title} ${body}`.replace(/\s+/g, " ").trim();
  return words(found) === words(wanted);
}
function conflict({ htmlUrl, id }) {
  const message = `These branches already have an open pull request: ${htmlUrl || id} (left unchanged). Use it, or push another branch.`;
  return new Failure("conflict", message);
}

export {
  openOnce,
  hasWantedText
};
