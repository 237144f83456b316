import { may, type ReadAccess, type WriteAccess } from "../write.js";
import { attemptsOn, summaryOf } from "./attempts.js";

const MOST_OVERLAPS = 20;

/** The newest live change requests on these reports. An ID opens its record, so it takes the scope. */
export async function overlapsOn(
  reading: ReadAccess & Pick<WriteAccess, "scopes">,
  issueIds: string[],
  exceptId?: string,
) {
  if (!may(reading, "work-items:read")) return [];
  const attempts = await attemptsOn(
    reading.db,
    issueIds.map((id) => ({ id })),
  );
  const others = attempts.filter(({ id, live }) => live && id !== exceptId);
  const distinct = new Map(others.map((attempt) => [attempt.id, summaryOf(attempt)]));
  return [...distinct.values()].slice(0, MOST_OVERLAPS);
}
