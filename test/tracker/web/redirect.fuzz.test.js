import fc from "fast-check";
import { localPath } from "../../../src/tracker/web/http/paths.js";
import { fuzzOptions } from "../../support/fuzz.js";

const ORIGIN = "https://tracker.example.test";
const PIECES = [
  "/",
  "\\",
  ".",
  "..",
  "%2e",
  "%2f",
  "\t",
  "\r\n",
  "@",
  ":",
  "?",
  "#",
  "a.test",
  "あ",
];

test("whatever page is asked for after signing in, a browser stays on this server", () => {
  const wanted = fc.array(fc.constantFrom(...PIECES)).map((pieces) => `/${pieces.join("")}`);
  fc.assert(
    fc.property(wanted, (next) => {
      const location = localPath(next);
      expect(location).toMatch(/^[ -~]+$/);
      expect(new URL(location, ORIGIN).origin).toBe(ORIGIN);
    }),
    fuzzOptions(2000),
  );
});
