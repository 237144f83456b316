import * as z from "zod";
import { Failure } from "../contract/errors.js";
import { uuid } from "../contract/fields.js";
import type { AnyChangeRequest, AnyFeedback } from "../contract/operations/tracker.js";

const id = uuid();
// Every change request has a report, so an empty list means that they are named some other way.
const ids = z.array(id).min(1);

/** The reports that a change request covers. A remote tracker may not say. */
export function coveredIds({ issueIds }: AnyChangeRequest): string[] {
  const { data } = ids.safeParse(issueIds);
  if (data) return [...new Set(data)];
  throw new Failure(
    "unexpected_response",
    "This tracker's change requests have no issueIds, so their reports are not known. Compare list_change_requests with list_feedback yourself.",
  );
}

export function reportId(report: AnyFeedback): string {
  const { data } = id.safeParse(report.id);
  if (data) return data;
  throw new Failure(
    "unexpected_response",
    "This tracker's reports have no id. Compare list_change_requests with list_feedback yourself.",
  );
}
