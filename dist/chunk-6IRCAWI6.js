import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/remote/connection.ts
var TRACKER = "The tracker";
var LARGEST_REPLY_BYTES = 32 * 1024 * 1024;
var replyTooLarge = () => new Failure(
  "unexpected_response",
  `The tracker's reply is larger than ${LARGEST_REPLY_BYTES / 1024 / 1024} MB. Ask for a smaller page.`
);

export {
  TRACKER,
  LARGEST_REPLY_BYTES,
  replyTooLarge
};
