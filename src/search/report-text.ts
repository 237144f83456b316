import type { Feedback } from "../contract/records.js";
import type { ReportText } from "./terms.js";

/** What is searched besides the title. */
export const BODY_FIELDS = [
  "description",
  "stepsToReproduce",
  "expectedResult",
  "actualResult",
  "appVersion",
  "deviceInfo",
] as const satisfies (keyof Feedback)[];

export type Searched = Pick<Feedback, "title" | (typeof BODY_FIELDS)[number]>;

export function reportText(report: Searched): ReportText {
  return {
    title: report.title,
    body: BODY_FIELDS.map((field) => report[field])
      .join("\n")
      .trim(),
  };
}
