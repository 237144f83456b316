import { searchResult, searchRow } from "../../context/search-result.js";
import type { Checked } from "../../contract/operations.js";
import { originalsOf } from "../duplicates.js";
import { findFeedback } from "../feedback.js";
import { rankedReports } from "../search/ranked.js";
import { attemptsOn, summaryOf } from "../stages/attempts.js";
import type { Reading } from "../write.js";

export async function searchFeedback(
  reading: Reading,
  { query, similarTo, status, limit }: Checked<"searchFeedback">,
) {
  const { db, appId } = reading;
  const example = similarTo ? await findFeedback(reading, similarTo) : undefined;
  const found = (await rankedReports(db, appId, { query, example, status })).slice(0, limit);
  const attempts = await attemptsOn(db, found);
  const originals = await originalsOf(
    db,
    found.map(({ id }) => id),
  );
  const rows = found.map((report) => ({
    ...searchRow(report, query),
    duplicateOf: originals.get(report.id) ?? null,
    changeRequests: attempts
      .filter(({ feedbackId }) => feedbackId === report.id)
      .map((attempt) => ({ ...summaryOf(attempt), releasedIn: attempt.releasedIn })),
  }));
  return searchResult(rows, []);
}
