import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "../../contract/errors.js";
import type { Feedback } from "../../contract/records.js";
import { duplicateCounts, originalsOf, selectDuplicates } from "../../store/duplicates.js";
import { feedbackByIds } from "../../store/inbox.js";
import { rankedReports } from "../../store/search/ranked.js";
import type { Reading } from "../../store/write.js";
import { PAGE_SIZE } from "../views/pager.js";

const MOST_SIMILAR = 5;
/** After a large import a search waits for its index, and the report's page must not. */
const LONGEST_WAIT_MS = 5000;

/** A report's original if it is a duplicate, and otherwise its duplicates and the reports like it. */
export async function relatedReports({ db, appId }: Reading, report: Feedback) {
  const { id } = report;
  const [original] = await feedbackByIds(db, appId, [...(await originalsOf(db, [id])).values()]);
  if (original) return { original };
  const rows = await selectDuplicates(db, [id]).orderBy("feedbackId").limit(PAGE_SIZE).execute();
  const duplicates = {
    reports: await feedbackByIds(
      db,
      appId,
      rows.map(({ feedbackId }) => feedbackId),
    ),
    count: (await duplicateCounts(db, [id])).get(id) ?? 0,
  };
  const late = sleep(LONGEST_WAIT_MS, undefined, { ref: false });
  return { duplicates, similar: await Promise.race([similarTo({ db, appId }, report), late]) };
}

/** A duplicate is listed as its original, which is the report that a mark would point to. */
async function similarTo({ db, appId }: Reading, example: Feedback) {
  try {
    const found = (await rankedReports(db, appId, { example })).map(({ id }) => id);
    const originals = await originalsOf(db, found);
    const ids = new Set(found.map((id) => originals.get(id) ?? id));
    ids.delete(example.id);
    return await feedbackByIds(db, appId, [...ids].slice(0, MOST_SIMILAR));
  } catch (error) {
    if (hasCode(error, "unavailable")) return undefined;
    throw error;
  }
}
