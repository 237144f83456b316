import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  redact
} from "./chunk-WOOIL2WA.js";

// src/core/text/json.ts
function parseJson(json, secret) {
  try {
    return JSON.parse(
      json,
      (_name, value) => secret && typeof value === "string" && value.includes(secret) ? redact(value, [secret]) : value
    );
  } catch {
    return void 0;
  }
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export {
  parseJson,
  isRecord
};
