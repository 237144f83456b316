import { attemptsOn, summaryOf } from "./stages/attempts.js";
import { may, type Writing } from "./write.js";

const MOST_OVERLAPS = 20;

/** The newest live change requests on these reports. An ID opens its record, so it takes the scope. */
export async function overlapsOn(writing: Writing, issueIds: string[], exceptId?: string) {
  if (!may(writing, "work-items:read")) return [];
  const attempts = await attemptsOn(
    writing.db,
    issueIds.map((id) => ({ id })),
  );
  const others = attempts.filter(({ id, live }) => live && id !== exceptId);
  const distinct = new Map(others.map((attempt) => [attempt.id, summaryOf(attempt)]));
  return [...distinct.values()].slice(0, MOST_OVERLAPS);
}
