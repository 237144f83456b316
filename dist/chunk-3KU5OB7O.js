import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BODY_FIELDS,
  FEEDBACK_KINDS
} from "./chunk-QJU52MXM.js";
import {
  uuid
} from "./chunk-OPVZSNON.js";

// src/core/contract/operations/remote-records.ts
var UUID = uuid();
var asUuid = (value) => UUID.safeParse(value).data;
var asKind = (value) => FEEDBACK_KINDS.find((kind) => kind === value);
var asText = (value) => typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\uFFFD") : void 0;
function asTime(value) {
  const time = typeof value === "string" && /^\d{4}-/.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? void 0 : new Date(time).toISOString();
}
function asUuids(value) {
  const ids = Array.isArray(value) ? value.map(asUuid) : [];
  return ids.length > 0 && ids.every((id) => id !== void 0) ? [...new Set(ids)] : void 0;
}
function fieldsOf(record) {
  const unread = new Map(Object.entries(record));
  function take(names, read) {
    const [name, ...others] = names.filter((one) => read(unread.get(one)) !== void 0);
    if (name === void 0 || others.length > 0) return void 0;
    const value = read(unread.get(name));
    unread.delete(name);
    return value;
  }
  const plain = (name) => name.replaceAll("_", "").toLowerCase();
  const named = (name, read) => take(
    [...unread.keys()].filter((other) => plain(other) === plain(name)),
    read
  );
  return {
    named,
    namedOrOnly: (name, read) => named(name, read) ?? take([...unread.keys()], read),
    rest: (except) => [...unread].filter(([name, value]) => !except.includes(name) && !asUuid(value)).filter(([, value]) => value !== null && value !== "").map(([name, value]) => asText(`${name}: ${asText(value) ?? JSON.stringify(value)}`)).join("\n")
  };
}
function readReport(record) {
  const { named, namedOrOnly, rest } = fieldsOf(record);
  const texts = BODY_FIELDS.map((name) => [name, named(name, asText)]);
  return {
    id: namedOrOnly("id", asUuid),
    kind: namedOrOnly("kind", asKind),
    title: named("title", asText),
    ...Object.fromEntries(texts),
    createdAt: named("createdAt", asTime),
    updatedAt: named("updatedAt", asTime),
    rest: rest(["status"])
  };
}
function readChangeRequest(record) {
  const { named, namedOrOnly, rest } = fieldsOf(record);
  return {
    issueIds: namedOrOnly("issueIds", asUuids),
    title: named("title", asText),
    instructions: named("instructions", asText),
    acceptanceCriteria: named("acceptanceCriteria", asText),
    createdAt: named("createdAt", asTime),
    rest: rest(["status", "pullRequestUrl", "updatedAt"])
  };
}

export {
  readReport,
  readChangeRequest
};
