import fc from "fast-check";
import { fuzzOptions } from "../../support/fuzz.js";
import { openTestStore, workOn } from "../../support/trackers.js";

const text = (longest) =>
  fc
    .tuple(fc.constantFrom("a", '"', "あ", "😀", "\x01"), fc.nat(longest))
    .map(([character, length]) => character.repeat(length));
const reportTexts = fc.array(fc.oneof(text(200), text(10_000)), {
  minLength: 1,
  maxLength: 20,
  size: "max",
});

test("a context is within 32,000 bytes, and each report is there whole or named in a warning", async () => {
  const { tracker, addReport } = await (await openTestStore()).newApp();
  const property = fc.asyncProperty(text(9999), text(10_000), reportTexts, async (a, b, texts) => {
    const reports = await Promise.all(texts.map((description) => addReport({ description })));
    const work = workOn(reports, { instructions: `x${a}`, acceptanceCriteria: b });
    const { changeRequest } = await tracker.createChangeRequest(work);
    const context = await tracker.getChangeRequestContext({ changeRequestId: changeRequest.id });

    expect(Buffer.byteLength(JSON.stringify(context))).toBeLessThanOrEqual(32_000);
    const sources = context.retrieval.warnings.map(({ source }) => source);
    expect(context.feedback).toEqual(
      reports.filter(({ id }) => !sources.includes(`feedback/${id}`)),
    );
    expect(sources.includes("changeRequest")).toBe(
      !("instructions" in context.changeRequest && "acceptanceCriteria" in context.changeRequest),
    );
  });
  await fc.assert(property, fuzzOptions(20));
});
