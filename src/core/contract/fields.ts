import * as z from "zod";

const A_UUID = "must be a UUID: 32 hexadecimal digits in groups of 8-4-4-4-12";

/** Any version and either letter case; lower case comes out. */
export const uuid = () => z.guid(A_UUID).toLowerCase();

export function integer(min: number, max: number) {
  const range = `must be a whole number from ${min} to ${max}`;
  return z.int(range).min(min, range).max(max, range);
}

/** Text that both databases store alike, measured in code points. */
export function text(max: number, base = z.string()) {
  return base
    .refine((value) => fits(value, max), {
      error: `must be at most ${max} characters; shorten it`,
      params: { longest: max },
    })
    .refine(
      (value) => value.isWellFormed() && !value.includes("\0"),
      "must not hold NUL or half of a surrogate pair; remove it",
    );
}

/** True if nothing of it can be seen, as with U+3164, which Korean users type for a blank. */
export const isBlank = (value: string) =>
  !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u.test(value);

/** Trimmed text of 1 to `max` characters, of which some can be seen. */
export function requiredText(max: number) {
  const empty = "must not be empty";
  return text(max, z.string().trim().min(1, empty)).refine((value) => !isBlank(value), empty);
}

function fits(value: string, max: number): boolean {
  return value.length <= max || (value.length <= 2 * max && Array.from(value).length <= max);
}

/** Digits from a flag, variable or query become a number; anything else is left to be refused. */
export function numeric(value: unknown): unknown {
  return typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value;
}
