import { isBrokenId, label, matchesAt, uuid } from "./grammar.js";
import { limits } from "./reading.js";

const screenshot = new RegExp(`https://github\\.com/user-attachments/assets/${uuid}`, "gi");

// Markup can split an ID anywhere, but its four hyphens remain. On each side of one stand four
// hex digits, or fewer and then the edge of some markup or a character that may be invisible.
const markup = "[\\][*_~`$\\\\\\xad\\u02ff-\\u206f\\u3164\\ud800-\\udfff\\ufdff-\\uffff]";
const before = `[\\da-f]{4}|(?:${markup}|[>);]|&#?\\w{1,8})[\\da-f]{0,3}`;
const after = `[\\da-f]{4}|[\\da-f]{0,3}(?:${markup}|[<&])`;
const hyphenOfId = new RegExp(`-(?<=(?:${before})-)(?=${after})|&#(?:0*45|x0*2d)`, "gi");

const openLabel = new RegExp(`${label.replaceAll("[ _-]?", "[\\s*_-]{0,9}")}(?!: none)`, "i");
const afterLabelOrLineStart =
  /(?<=(?:^|[>|]|\[x\]|&\w{1,9};|tester|requests?|ids?|part[^a-z]{1,9}of)[^a-z]{0,40})/imy;

/** False only when reading the body would find no ID and no limit. Needs no Markdown parser. */
export function mayHoldId(body: string | null | undefined): boolean {
  if (!body) return false;
  if (body.length > limits.body) return true;
  const hyphens = body.replace(screenshot, "").match(hyphenOfId) ?? [];
  return hyphens.length >= 4 || mayHoldBrokenId(body);
}

/** Whether something like a shortened ID follows a label, or begins a line below one. */
function mayHoldBrokenId(body: string): boolean {
  const start = body.search(openLabel);
  if (start < 0) return false;
  const rest = body.slice(start);
  for (const { 0: token, index } of rest.matchAll(/[a-z\d][a-z\d-]{5,}/gi)) {
    if (isBrokenId(token) && matchesAt(afterLabelOrLineStart, rest, index)) return true;
  }
  return false;
}
