import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  pullRequestLine
} from "./chunk-XC4ZPBWL.js";

// src/references/reading.ts
var ignoreReasons = {
  code: "in code",
  quoted: "in a quote",
  collapsed: "in a collapsed section",
  struck: "struck through",
  unchecked: "in an unticked task",
  mention: "only mentioned",
  malformed: "incomplete, hidden by angle brackets, or in a link to another ID"
};
var partLine = (id) => pullRequestLine(`part of ${id}`);
var limits = { body: 262144, references: 20 };
var limitExplanations = {
  body: "The body is longer than 262,144 characters, so nothing is linked until it is shortened.",
  references: "The body has more than 20 references, so nothing is linked until it names 20 or fewer."
};

export {
  ignoreReasons,
  partLine,
  limits,
  limitExplanations
};
