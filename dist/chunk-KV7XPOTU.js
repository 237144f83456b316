import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  httpUrl,
  isLoopback,
  settingValue,
  token,
  wholeNumber
} from "./chunk-PIV2G2II.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  strictObject,
  string
} from "./chunk-PEGJRCJP.js";

// src/runtime/settings/backlog.ts
var origin = httpUrl().pipe(
  string().transform((value) => new URL(value)).refine(
    (url) => url.protocol === "https:" || isLoopback(url.hostname),
    "would send the key unencrypted; use https://"
  ).refine(
    (url) => url.href === `${url.origin}/`,
    "must be the space's address alone, such as https://example.backlog.com"
  ).transform((url) => url.origin)
);
var backlogSettingsSchema = strictObject({
  BACKLOG_BASE_URL: origin.describe(
    "The Backlog space, such as https://example.backlog.com. HTTPS, unless it is on loopback"
  ),
  BACKLOG_API_KEY: token().describe("A Backlog API key. It is used only to read"),
  BACKLOG_TIMEOUT_SECONDS: wholeNumber(1, 300).default(10).describe("How long one request to Backlog may take, with its retries"),
  BACKLOG_MAX_COMMENTS: wholeNumber(1, 1e4).default(500).describe("How many of an issue's newest comments one call reads"),
  BACKLOG_MAX_RELATED_ISSUES: wholeNumber(0, 1e3).default(20).describe("How many child issues, and how many related issues, one call lists"),
  BACKLOG_CACHE_TTL_SECONDS: wholeNumber(0, 3600).default(60).describe("How long a result is kept in memory; 0 keeps none")
});
function readBacklogSettings(env) {
  const names = Object.keys(backlogSettingsSchema.shape);
  const values = Object.fromEntries(names.map((name) => [name, settingValue(name, env[name])]));
  if (!values.BACKLOG_BASE_URL && !values.BACKLOG_API_KEY) return void 0;
  return parseInput(backlogSettingsSchema, values);
}

export {
  backlogSettingsSchema,
  readBacklogSettings
};
