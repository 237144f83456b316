const name = "(?:change[ _-]?request|수정[ _-]?작업|修正[ _-]?作業)";

/** The source of a pattern for `OpenTester`, `change request` and their variants. */
export const label = `(?:open[ _-]?tester(?:[ _-]?${name})?|${name})[s들]?(?:[ _-]?ids?)?`;

/** The source of a pattern for a hyphenated UUID. */
export const uuid = "[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}";

const whole = new RegExp(`^${uuid}$`, "i");
const longerToken = new RegExp(`^${uuid}(?![\\da-f]+$)`, "i");
// Fewer than eight characters must mix digits and letters, or words and numbers would pass.
const shortened = /^(?:[\da-f]{8,}|(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6,7})(?:-|$)/i;
const mistyped = /^(?=.*\d)[a-z\d]{6,9}(?:-[a-z\d]{3,5}){3}-[a-z\d]{10,14}$/i;

export const isId = (token: string): boolean => whole.test(token);

/** Whether a token looks like a UUID that was shortened or mistyped. */
export const isBrokenId = (token: string): boolean =>
  token.length <= 40 && !longerToken.test(token) && (shortened.test(token) || mistyped.test(token));

/** What follows `/change-requests/` in the path of a URL, or "". */
export const idInPath = (url: string): string =>
  /^[^?#]*?\/change-requests\/([\w-]{1,64})/i.exec(url)?.[1] ?? "";

/** Whether a sticky pattern matches at this offset. */
export const matchesAt = (pattern: RegExp, text: string, offset: number): boolean =>
  matchAt(pattern, text, offset) !== undefined;

/** What a sticky pattern matches at this offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}
