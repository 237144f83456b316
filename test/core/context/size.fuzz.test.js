import fc from "fast-check";
import { changeRequestContext } from "../../../src/core/context/change-request-context.js";
import { aChangeRequest, aReport, serveForeignTracker } from "../../support/foreign-tracker.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { openRemote } from "../../support/trackers.js";

const text = (longest) =>
  fc
    .tuple(fc.constantFrom("a", '"', "あ", "😀", "\x01"), fc.nat(longest))
    .map(([character, length]) => character.repeat(length));
const reportTexts = fc.array(fc.option(fc.oneof(text(200), text(10_000))), {
  minLength: 1,
  maxLength: 20,
  size: "max",
});

test("a context is within 32,000 bytes, and each report is there whole or named in a warning", async () => {
  const { url, plan } = await serveForeignTracker();
  const tracker = openRemote({ url });
  const property = fc.asyncProperty(
    text(10_000),
    text(10_000),
    reportTexts,
    async (a, b, texts) => {
      const reports = texts.map((body) => aReport({ body }));
      const issueIds = reports.map(({ id }) => id);
      plan.changeRequests = [aChangeRequest({ a, b, issueIds })];
      plan.feedback = reports.filter(({ body }) => body !== null);
      const context = await changeRequestContext(tracker, {
        changeRequestId: plan.changeRequests[0].id,
      });

      expect(Buffer.byteLength(JSON.stringify(context))).toBeLessThanOrEqual(32_000);
      const sources = context.retrieval.warnings.map(({ source }) => source);
      expect(context.feedback).toEqual(
        reports.filter(({ id }) => !sources.includes(`feedback/${id}`)),
      );
      expect(sources.includes("changeRequest")).toBe(
        !("a" in context.changeRequest && "b" in context.changeRequest),
      );
    },
  );
  await fc.assert(property, fuzzOptions(40));
});
