import fc from "fast-check";
import {
  parsePullRequestUrl,
  pullRequestUrl,
  samePullRequestUrl,
} from "../../../src/core/contract/pull-request-url.js";
import { fuzzOptions } from "../../support/fuzz.js";

const ref = fc.record({
  owner: fc.stringMatching(/^[A-Za-z\d][\w-]{0,12}$/),
  repo: fc.stringMatching(/^\.?\w[\w.-]{0,12}$/),
  number: fc.integer({ min: 1, max: 2 ** 31 }),
});
const written = ({ owner, repo, number }) => `https://github.com/${owner}/${repo}/pull/${number}`;

test.each([
  "http://github.com/a/b/pull/1",
  "https://github.com:443/a/b/pull/1",
  "https://user@github.com/a/b/pull/1",
  "https://www.github.com/a/b/pull/1",
  "https://github.com.example.com/a/b/pull/1",
  "https://gitlab.com/a/b/-/merge_requests/1",
  "https://github.com/a/b/pull/1?",
  "https://github.com/a/b/pull/1#",
  "https://github.com/a/b/pull/1//",
  "https://github.com/a/b/pull/1\n",
  " https://github.com/a/b/pull/1",
  "https://github.com/a/b/pull/0",
  "https://github.com/a/b/pull/01",
  "https://github.com/a/b/pull/-1",
  "https://github.com/a/b/pull/9007199254740993",
  "https://github.com/a/b/pull/42/files",
  "https://github.com/a/b/issues/1",
  "https://github.com/a/../pull/1",
  "https://github.com/a/%62/pull/1",
  "https://github.com/a/\u212a/pull/1",
  `https://github.com/a/${"b".repeat(2021)}/pull/1`,
])("refuses %j", (url) => {
  expect(parsePullRequestUrl(url)).toBeUndefined();
});

test("takes a URL of exactly 2048 characters", () => {
  const url = `https://github.com/a/${"b".repeat(2020)}/pull/1`;
  expect([url.length, parsePullRequestUrl(url).number]).toEqual([2048, 1]);
});

test("letter case and a trailing slash name the same pull request, and another number does not", () => {
  const property = fc.property(ref, (pull) => {
    const url = written(pull);
    expect(pullRequestUrl(parsePullRequestUrl(`${url}/`))).toBe(url.toLowerCase());
    expect(samePullRequestUrl(url, `${url.toUpperCase()}/`)).toBe(true);
    expect(samePullRequestUrl(url, `${url}0`)).toBe(false);
  });
  fc.assert(property, fuzzOptions(300));
});

test("a damaged URL is refused, or stored as just what a browser would open", () => {
  const damage = fc.oneof(
    fc.constantFrom(..."/\\?#@:.%0 \t\n", "..", "/../", "%2e", ":443", ""),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const property = fc.property(ref, fc.nat(), fc.nat(2), damage, (pull, place, cut, text) => {
    const whole = written(pull);
    const at = place % (whole.length + 1);
    const url = whole.slice(0, at) + text + whole.slice(at + cut);
    const parsed = parsePullRequestUrl(url);
    if (!parsed) return;
    const plain = (address) => address.toLowerCase().replace(/\/$/, "");
    expect([plain(url), plain(new URL(url).href)]).toEqual(Array(2).fill(pullRequestUrl(parsed)));
  });
  fc.assert(property, fuzzOptions(2000));
});
