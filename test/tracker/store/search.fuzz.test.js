import fc from "fast-check";
import { filterInbox } from "../../../src/tracker/store/search/inbox.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { openTestStore } from "../../support/trackers.js";

const PIECES = [..."abAB12.'%_\"* éÉΣς가각ロー保𠮷😀", "draft", "2.4"];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 30 });

test("whatever part of a report is searched for, the index finds that report", async () => {
  const { db, newApp } = await openTestStore();
  const { app, addReport } = await newApp();
  const range = { limit: 1000, offset: 0 };
  await fc.assert(
    fc.asyncProperty(text, fc.nat(29), fc.nat(8), async (pieces, start, length) => {
      const { id } = await addReport({ description: pieces.join("") });
      const search = pieces.slice(start % pieces.length).slice(0, length + 1);
      const { read } = await filterInbox(db, app.id, { search: search.join("") }, range);
      expect((await read(range)).map((report) => report.id)).toContain(id);
    }),
    fuzzOptions(100),
  );
});
