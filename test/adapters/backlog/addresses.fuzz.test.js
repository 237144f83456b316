import fc from "fast-check";
import { issueKey } from "../../../src/adapters/backlog/reader.js";
import { readBacklogSettings } from "../../../src/runtime/settings/backlog.js";
import { fuzzOptions } from "../../support/fuzz.js";

// These functions only read text: nothing here is requested.
const SPACE = "https://shop.backlog.example";
const KEY = /^[A-Z\d_]+-[1-9]\d*$/;

function keyOrRefusal(address) {
  try {
    return issueKey(address, SPACE);
  } catch (error) {
    expect(error.code).toBe("invalid_input");
    return undefined;
  }
}

test.each([
  "https://other.backlog.example/view/A-1",
  "https://shop.backlog.example.evil.example/view/A-1",
  "https://evil.example/shop.backlog.example/view/A-1",
  "https://shop.backlog.example@evil.example/view/A-1",
  "https://evil.example\\@shop.backlog.example/view/A-1",
  "https://evil.example#@shop.backlog.example/view/A-1",
  "https://sh\u043ep.backlog.example/view/A-1",
  "https://shop.backlog.example./view/A-1",
  "https://shop.backlog.example:8443/view/A-1",
  "http://shop.backlog.example/view/A-1",
  "https://user:secret@shop.backlog.example/view/A-1",
  `blob:${SPACE}/view/A-1`,
  `${SPACE}/view/A-1/../../api/v2/users`,
  `${SPACE}/view/A-1%2F..%2Fusers`,
  `${SPACE}/view/A-1/comments`,
  `${SPACE}/view/A-0`,
  `${SPACE}/view/123`,
  `${SPACE}/view/\u212aEY-1`,
  `${SPACE}/view/A-1?${"x".repeat(2048)}`,
  "A-1",
  "",
])("refuses %.80s", (address) => {
  expect(keyOrRefusal(address)).toBeUndefined();
});

test("every spelling of an issue's address gives its key", () => {
  const key = fc.stringMatching(/^[A-Za-z0-9_]{1,25}-[1-9][0-9]{0,6}$/);
  const origin = fc.constantFrom(SPACE, SPACE.toUpperCase(), `${SPACE}:443`);
  const ending = fc.tuple(fc.constantFrom("?", "#comment-", "/?", "/#"), fc.string());
  fc.assert(
    fc.property(origin, key, fc.option(ending, { nil: [] }), (origin, key, ending) => {
      expect(issueKey(`${origin}/view/${key}${ending.join("")}`, SPACE)).toBe(key.toUpperCase());
    }),
    fuzzOptions(500),
  );
});

test("whatever is spliced into an address, only a plain key of this space comes out", () => {
  const address = `${SPACE}/view/SHOP-12`;
  const piece = fc.oneof(
    fc.constantFrom(..."@\\/.:?#%\t\n\0 。／", "..", "%2e", "%2F", "evil.example", "//"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(address.length), fc.nat(2), piece), { maxLength: 3 });
  fc.assert(
    fc.property(splices, (splices) => {
      const changed = splices.reduce(
        (text, [at, drop, piece]) => text.slice(0, at) + piece + text.slice(at + drop),
        address,
      );
      const key = keyOrRefusal(changed);
      if (key === undefined) return;
      expect(key).toMatch(KEY);
      const page = `${SPACE}/view/${key}`.toUpperCase();
      expect(new URL(changed).href.toUpperCase().slice(0, page.length)).toBe(page);
    }),
    fuzzOptions(3000),
  );
});

describe("settings", () => {
  const set = { BACKLOG_BASE_URL: `${SPACE}/`, BACKLOG_API_KEY: " a-key\n" };

  test("have their defaults, and are off when empty", () => {
    expect(readBacklogSettings(set)).toEqual({
      BACKLOG_BASE_URL: SPACE,
      BACKLOG_API_KEY: "a-key",
      BACKLOG_TIMEOUT_SECONDS: 10,
      BACKLOG_MAX_COMMENTS: 500,
      BACKLOG_MAX_RELATED_ISSUES: 20,
      BACKLOG_CACHE_TTL_SECONDS: 60,
    });
    expect(readBacklogSettings({ BACKLOG_BASE_URL: "", BACKLOG_API_KEY: " " })).toBeUndefined();
  });

  test.each([
    ["BACKLOG_BASE_URL", "", "is required"],
    ["BACKLOG_BASE_URL", "shop.backlog.example", "must be an http"],
    ["BACKLOG_BASE_URL", "http://shop.backlog.example", "would send the key unencrypted"],
    ["BACKLOG_BASE_URL", `${SPACE}/api/v2`, "must be the space's address alone"],
    ["BACKLOG_API_KEY", "", "is required"],
    ["BACKLOG_API_KEY", "two words", "must be one word"],
    ["BACKLOG_API_KEY", "${BACKLOG_API_KEY}", "is the literal text"],
    ["BACKLOG_MAX_COMMENTS", "many", "must be a whole number"],
    ["BACKLOG_TIMEOUT_SECONDS", "0", "must be a whole number"],
  ])("%s=%j %s", (name, value, problem) => {
    expect(() => readBacklogSettings({ ...set, [name]: value })).toThrow(`${name} ${problem}`);
  });
});
