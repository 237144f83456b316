import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  reportSource,
  retrieval
} from "./chunk-UM6MDNWV.js";
import {
  LARGEST_RESULT_BYTES,
  jsonBytes
} from "./chunk-IX3F42CE.js";

// src/context/fit-reports.ts
var leftOut = (id) => ({
  source: reportSource(id),
  error: "too_large: Left out to keep this result small. Read it with get_full_text."
});
function assemble(rest, reports, kept, warnings) {
  const missing = reports.filter(([id]) => !kept.has(id)).map(([id]) => leftOut(id));
  return {
    ...rest,
    feedback: reports.filter(([id]) => kept.has(id)).map(([, report]) => report),
    retrieval: retrieval([...warnings, ...missing])
  };
}
function roomLeft(rest, reports, warnings) {
  return LARGEST_RESULT_BYTES - 1 - jsonBytes(assemble(rest, reports, /* @__PURE__ */ new Set(), warnings));
}
function withReportsThatFit(rest, reports, warnings) {
  const whole = assemble(rest, reports, new Set(reports.map(([id]) => id)), warnings);
  if (jsonBytes(whole) < LARGEST_RESULT_BYTES) return whole;
  let room = roomLeft(rest, reports, warnings);
  const kept = /* @__PURE__ */ new Set();
  for (const [id, report] of reports) {
    const cost = jsonBytes(report) + 1 - jsonBytes(leftOut(id));
    if (cost > room) continue;
    room -= cost;
    kept.add(id);
  }
  return assemble(rest, reports, kept, warnings);
}

export {
  roomLeft,
  withReportsThatFit
};
