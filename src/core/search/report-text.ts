import { BODY_FIELDS, type Feedback } from "../contract/records.js";
import type { ReportText } from "./terms.js";

export type Searched = Pick<Feedback, "title" | (typeof BODY_FIELDS)[number]>;

export function reportText(report: Searched): ReportText {
  return {
    title: report.title,
    body: BODY_FIELDS.map((field) => report[field])
      .join("\n")
      .trim(),
  };
}
