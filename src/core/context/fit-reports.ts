import type { AnyFeedback } from "../contract/operations/tracker.js";
import { reportSource, retrieval, type Warning } from "./retrieval.js";
import { jsonBytes, LARGEST_RESULT_BYTES } from "./size.js";

/** Reports by ID, in the order in which they are shown. */
export type Reports<Report = AnyFeedback> = [id: string, report: Report][];

const leftOut = (id: string): Warning => ({
  source: reportSource(id),
  error: "too_large: Left out to keep this result small. Read it with get_full_text.",
});

function assemble<Rest, Report>(
  rest: Rest,
  reports: Reports<Report>,
  kept: Set<string>,
  warnings: Warning[],
) {
  const missing = reports.filter(([id]) => !kept.has(id)).map(([id]) => leftOut(id));
  return {
    ...rest,
    feedback: reports.filter(([id]) => kept.has(id)).map(([, report]) => report),
    retrieval: retrieval([...warnings, ...missing]),
  };
}

/** The bytes that are free in a result from which every report is left out. */
export function roomLeft(rest: object, reports: Reports, warnings: Warning[]): number {
  return LARGEST_RESULT_BYTES - 1 - jsonBytes(assemble(rest, reports, new Set(), warnings));
}

/** `rest`, with `feedback` and `retrieval`. A report that does not fit is left out whole. */
export function withReportsThatFit<Rest extends object, Report extends AnyFeedback>(
  rest: Rest,
  reports: Reports<Report>,
  warnings: Warning[],
) {
  const whole = assemble(rest, reports, new Set(reports.map(([id]) => id)), warnings);
  if (jsonBytes(whole) < LARGEST_RESULT_BYTES) return whole;
  let room = roomLeft(rest, reports, warnings);
  const kept = new Set<string>();
  for (const [id, report] of reports) {
    // A report takes the place of its warning, and may need a comma of its own.
    const cost = jsonBytes(report) + 1 - jsonBytes(leftOut(id));
    if (cost > room) continue;
    room -= cost;
    kept.add(id);
  }
  return assemble(rest, reports, kept, warnings);
}
