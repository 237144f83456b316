/** Codex and Gemini CLI cut a longer result in the middle, so our own tools stay within this. */
export const LARGEST_RESULT_BYTES = 32_000;

/** Kept free in a tracker's result, to say what could not be read from a remote tracker or GitHub. */
export const ROOM_FOR_REMOTE_WARNINGS = 1500;
export const TRACKER_RESULT_BYTES = LARGEST_RESULT_BYTES - ROOM_FOR_REMOTE_WARNINGS;

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** `cutTo` of the greatest length at which its JSON fits, or else of length 0. */
export function longestThatFits<Value>(cutTo: (length: number) => Value, bytes: number): Value {
  let [fits, tooLong] = [0, bytes];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (jsonBytes(cutTo(length)) <= bytes) fits = length;
    else tooLong = length;
  }
  return cutTo(fits);
}

/** The first items of a list, as many as fit. */
export const firstThatFit = <Item>(items: Item[], bytes: number) =>
  longestThatFits((length) => items.slice(0, length), bytes);
