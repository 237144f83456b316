// Keeps a result within the size that clients show whole, by leaving out whole items and naming them.
import type { ChangeRequest } from "../contract/records.js";
import { retrieval, type Warning } from "./retrieval.js";
import { jsonBytes, TRACKER_RESULT_BYTES } from "./size.js";

const FIELDS_LEFT_OUT: Warning = {
  source: "changeRequest",
  error: "too_large: Its longest fields are left out. Read them with get_full_text.",
};

/** For `retrieval`, in a result that has nothing else. */
const ENVELOPE_BYTES = 300;

/** A change request, less its longest fields until it fits in `bytes` together with its warning. */
export function fitChangeRequest(
  whole: ChangeRequest,
  bytes = TRACKER_RESULT_BYTES - ENVELOPE_BYTES,
): { changeRequest: Partial<ChangeRequest> & { id: string }; warnings: Warning[] } {
  if (jsonBytes(whole) <= bytes) return { changeRequest: whole, warnings: [] };
  const { id, ...fields } = whole;
  const kept = Object.entries(fields).sort((a, b) => jsonBytes(a) - jsonBytes(b));
  const changeRequest = () => ({ id, ...Object.fromEntries(kept) });
  while (kept.length > 0 && jsonBytes([changeRequest(), FIELDS_LEFT_OUT]) > bytes) kept.pop();
  return { changeRequest: changeRequest(), warnings: [FIELDS_LEFT_OUT] };
}

interface Report {
  id: string;
}

const leftOut = ({ id }: Report): Warning => ({
  source: `feedback/${id}`,
  error: "too_large: Left out to keep this result small. Read it with get_full_text.",
});

function assemble<Rest, Row extends Report>(
  rest: Rest,
  reports: Row[],
  kept: Row[],
  warnings: Warning[],
) {
  const missing = reports.filter((report) => !kept.includes(report)).map(leftOut);
  return { ...rest, feedback: kept, retrieval: retrieval([...warnings, ...missing]) };
}

/** The bytes that are free in a result from which every report is left out. */
export function roomLeft(rest: object, reports: Report[], warnings: Warning[]): number {
  return TRACKER_RESULT_BYTES - 1 - jsonBytes(assemble(rest, reports, [], warnings));
}

/** `rest`, with `feedback` and `retrieval`. A report that does not fit is left out whole. */
export function withReportsThatFit<Rest extends object, Row extends Report>(
  rest: Rest,
  reports: Row[],
  warnings: Warning[],
) {
  let room = roomLeft(rest, reports, warnings);
  const kept = reports.filter((report) => {
    // A report takes the place of its warning, and may need a comma of its own.
    const cost = jsonBytes(report) + 1 - jsonBytes(leftOut(report));
    if (cost > room) return false;
    room -= cost;
    return true;
  });
  return assemble(rest, reports, kept, warnings);
}
