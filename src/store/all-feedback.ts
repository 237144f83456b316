import { integer } from "../contract/fields.js";
import { listFeedback } from "../contract/operations/list-feedback.js";
import { parseInput } from "../contract/parse.js";
import type { Feedback } from "../contract/records.js";
import { BATCH } from "./bulk.js";
import type { Db } from "./database.js";
import { selectFeedback } from "./feedback.js";

const MOST = 1_000_000_000;

/** Like `listFeedback`, in batches and with no limit unless one is given. Checks its input at once. */
export function allFeedback(db: Db, appId: string, input: unknown): AsyncIterable<Feedback[]> {
  const schema = listFeedback.input.extend({ limit: integer(1, MOST).default(MOST) });
  const { limit, offset, ...filter } = parseInput(schema, input);
  const matches = selectFeedback(db, appId, filter)
    .select("seq")
    .orderBy("createdAt", "desc")
    .orderBy("seq", "desc");
  return (async function* () {
    let query = matches.offset(offset);
    for (let left = limit; left > 0; left -= BATCH) {
      const rows = await query.limit(Math.min(left, BATCH)).execute();
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      query = matches.where((eb) =>
        eb(eb.refTuple("createdAt", "seq"), "<", eb.tuple(last.createdAt, last.seq)),
      );
    }
  })();
}
