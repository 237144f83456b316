import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readPages
} from "./chunk-A4VBM2O6.js";
import {
  coveredIds
} from "./chunk-UM6MDNWV.js";
import {
  LONGEST_TITLE,
  shorten
} from "./chunk-XC4ZPBWL.js";

// src/context/change-request-list.ts
var textIn = (value, longest = LONGEST_TITLE) => typeof value === "string" ? shorten(value, longest) : "";
async function readChangeRequests(tracker) {
  const { items, complete } = await readPages(async (range) => {
    const { changeRequests, total } = await tracker.listChangeRequests(range);
    const rows = changeRequests.map((request) => ({
      id: request.id,
      title: textIn(request.title),
      issueIds: coveredIds(request),
      pullRequestUrl: request.pullRequestUrl
    }));
    return [rows, total];
  });
  const error = `too_many: Only the newest ${items.length} change requests were read, and an older one may cover a report here. Read on with list_change_requests at offset ${items.length}.`;
  const warnings = complete ? [] : [{ source: "changeRequests", error }];
  return { items, warnings };
}

export {
  textIn,
  readChangeRequests
};
