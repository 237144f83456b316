import { codeSpan, counted, oneLine, shorten } from "../text/escape.js";
import type { Result } from "./outcome.js";

const LONGEST_CRITERIA = 1500;
const MOST_CRITERIA = 12;

export const quoted = (text: string, length = 300) => codeSpan(shorten(text.trim(), length));

/** A result's first line, and the lines under it that apply. */
export function item(
  lead: string,
  { id, title }: Pick<Result, "id" | "title">,
  ...rest: (string | false | undefined)[]
): string[] {
  const subject = title ? `${quoted(title, 160)} · ${codeSpan(id)}` : codeSpan(id);
  return [`${lead} ${subject}`, ...rest.filter((line) => typeof line === "string")];
}

/** Acceptance criteria as a list, one a line. Lines that do not fit are left out whole. */
export function criteriaList(criteria = ""): string[] {
  const lines = criteria
    .split(/[\r\n]+/)
    .map((line) =>
      oneLine(line)
        .replace(/^\s*(?:[-*+•]|\d+[.)])(?:\s+|$)(?:\[[ x]\]\s*)?/i, "")
        .trim(),
    )
    .filter(Boolean);
  let room = LONGEST_CRITERIA;
  const kept = lines.slice(0, MOST_CRITERIA).filter(({ length }) => (room -= length) >= 0);
  const leftOut = lines.length - kept.length;
  if (kept.length === 0)
    return leftOut > 0 ? ["Its acceptance criteria are too long to show."] : [];
  return [
    "Done when:",
    ...kept.map((line) => `- ${codeSpan(line)}`),
    ...(leftOut > 0 ? [`- …and ${counted(leftOut, "more line")} in the tracker.`] : []),
  ];
}
