import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readChangeRequest
} from "./chunk-3KU5OB7O.js";
import {
  createChangeRequest
} from "./chunk-AUB3PHGU.js";
import {
  object
} from "./chunk-PEGJRCJP.js";

// src/core/linking/follow-up.ts
import { createHash } from "node:crypto";
var { title, instructions, acceptanceCriteria, issueIds } = createChangeRequest.input.shape;
var copied = object({
  title,
  instructions,
  issueIds,
  acceptanceCriteria
});
function copyOf(record) {
  const { data, error } = copied.safeParse(readChangeRequest(record));
  if (!error) return { copy: data, lacks: [] };
  return { lacks: [...new Set(error.issues.map(({ path }) => String(path[0])))] };
}
function followUpKey(followedId, kind, pullId) {
  const subject = ["opentester-link", kind, followedId, kind === "replacement" ? "" : pullId];
  const hex = createHash("sha256").update(subject.join(":")).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

export {
  copyOf,
  followUpKey
};
