import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asFailure
} from "./chunk-WOOIL2WA.js";

// src/apps/cli/doctor/check.ts
var ok = (name, detail) => ({ name, status: "ok", detail });
var skipped = (name, detail) => ({
  name,
  status: "skipped",
  detail
});
function warning(name, detail, fix) {
  return { name, status: "warning", detail, fix };
}
function failed(name, error, fix) {
  return { name, status: "failed", detail: asFailure(error).fullMessage, fix };
}
async function attempt(name, fix, task) {
  try {
    return [await task()].flat();
  } catch (error) {
    return [failed(name, error, fix)];
  }
}

export {
  ok,
  skipped,
  warning,
  failed,
  attempt
};
