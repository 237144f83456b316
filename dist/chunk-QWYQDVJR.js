import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LONGEST_TEXT
} from "./chunk-YJNHLCEU.js";
import {
  text
} from "./chunk-OPVZSNON.js";
import {
  _enum,
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";

// src/core/contract/tester-replies.ts
var ANSWERS = ["works", "stillHappens", "detail"];
var MOST_REPLIES = 50;
var LONGEST_QUESTION = 2e3;
var QUESTION_HOLDS_DAYS = 7;
var replyInput = strictObject({
  answer: _enum(ANSWERS),
  appVersion: text(100, string().trim()),
  // The team's note holds this after the answer and the version.
  text: text(LONGEST_TEXT / 2)
});
var statusPath = (key) => `/status/${key}`;

export {
  ANSWERS,
  MOST_REPLIES,
  LONGEST_QUESTION,
  QUESTION_HOLDS_DAYS,
  replyInput,
  statusPath
};
