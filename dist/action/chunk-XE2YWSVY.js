import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure,
  redact
} from "./chunk-ZYWCIOFC.js";

// src/text/json.ts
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

// src/version.ts
var NAME = "opentester-link";
var VERSION = "0.1.0";

// src/remote/connection.ts
var TRACKER = "The tracker";
var LARGEST_REPLY_BYTES = 32 * 1024 * 1024;
var replyTooLarge = () => new Failure(
  "unexpected_response",
  `The tracker's reply is larger than ${LARGEST_REPLY_BYTES / 1024 / 1024} MB. Ask for a smaller page.`
);

export {
  parseJson,
  isRecord,
  NAME,
  VERSION,
  TRACKER,
  LARGEST_REPLY_BYTES,
  replyTooLarge
};
