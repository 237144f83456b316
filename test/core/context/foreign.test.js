import { changeRequestContext } from "../../../src/core/context/change-request-context.js";
import { fullText } from "../../../src/core/context/full-text.js";
import { searchByPaging } from "../../../src/core/context/search-by-paging.js";
import { unclaimedFeedback } from "../../../src/core/context/unclaimed-feedback.js";
import {
  aChangeRequest,
  aReport,
  serveForeignTracker,
  textResult,
} from "../../support/foreign-tracker.js";
import { failureOf, openRemote } from "../../support/trackers.js";

const some = (count, make) => Array.from({ length: count }, () => make());
const covering = (...reports) => aChangeRequest({ issueIds: reports.map(({ id }) => id) });
const connect = async (plan) => openRemote({ url: (await serveForeignTracker(plan)).url });
const warning = (source, error) => ({ source, error: expect.stringMatching(error) });

async function contextOf(changeRequest, feedback) {
  const tracker = await connect({ feedback, changeRequests: [changeRequest] });
  return changeRequestContext(tracker, { changeRequestId: changeRequest.id });
}

test("a report that cannot be read makes the context partial", async () => {
  const [gone, kept] = some(2, aReport);
  expect(await contextOf(covering(gone, kept), [kept])).toMatchObject({
    feedback: [kept],
    retrieval: { partial: true, warnings: [warning(`feedback/${gone.id}`, /^not_found: /)] },
  });
});

test("more reports than the contract allows are not all fetched", async () => {
  const reports = some(21, aReport);
  expect(await contextOf(covering(...reports), reports)).toMatchObject({
    feedback: reports.slice(0, 20),
    retrieval: { warnings: [warning("feedback", /^too_many.*get_feedback/)] },
  });
});

describe.each([undefined, [], [{ id: 1 }], "a,b"].map((value) => [value]))(
  "with issueIds %j",
  (issueIds) => {
    const [report, changeRequest] = [aReport(), aChangeRequest({ issueIds })];

    test("the context is partial", async () => {
      expect(await contextOf(changeRequest, [report])).toMatchObject({
        changeRequest: { name: changeRequest.name },
        feedback: [],
        retrieval: { partial: true, warnings: [warning("feedback", /no issueIds/)] },
      });
    });

    test("nothing is called unclaimed", async () => {
      const tracker = await connect({ feedback: [report], changeRequests: [changeRequest] });
      expect((await failureOf(unclaimedFeedback(tracker, {}))).code).toBe("unexpected_response");
    });
  },
);

test("nothing is called unclaimed when reports have no id", async () => {
  const tracker = await connect({ feedback: [aReport({ id: undefined })] });
  await expect(unclaimedFeedback(tracker, {})).rejects.toThrow("reports have no id");
});

test("nothing is called unclaimed when a page of change requests fails", async () => {
  const script = {
    list_change_requests: [null, { result: textResult({ error: "internal" }, true) }],
  };
  const changeRequests = some(51, () => covering(aReport()));
  const tracker = await connect({ feedback: [aReport()], changeRequests, script });
  expect((await failureOf(unclaimedFeedback(tracker, {}))).code).toBe("internal");
});

test("every page is read, whatever a report calls its status and the letter case of IDs", async () => {
  const open = some(120, aReport);
  const confirmed = aReport({ state: "confirmed" });
  const tracker = await connect({
    feedback: [aReport({ state: "fixed" }), confirmed, ...open],
    changeRequests: open.slice(0, 119).map(({ id }) => covering({ id: id.toUpperCase() })),
  });
  expect(await unclaimedFeedback(tracker, {})).toMatchObject({
    feedback: [open[119], confirmed],
    total: 2,
    retrieval: { partial: false },
  });
});

test("paging stops at 2000 records, and says where to read on", async () => {
  const changeRequests = some(2001, () => covering(aReport()));
  const tracker = await connect({ feedback: some(2001, aReport), changeRequests });
  expect(await unclaimedFeedback(tracker, {})).toMatchObject({
    total: 2000,
    retrieval: {
      partial: true,
      warnings: [
        warning("changeRequests", /may cover.*list_change_requests at offset 2000/),
        warning("feedback", /open reports.*list_feedback.*offset 2000/),
      ],
    },
  });
});

describe("searching by paging", () => {
  const crash = aReport({ title: "Crash on upload", body: "ﾛｸﾞｲﾝ後に落ちる", state: "fixed" });
  const again = aReport({ title: "Uploading crashes", body: "Every time" });

  test("reads fields of any name, and gives the change requests", async () => {
    const request = covering(crash);
    const tracker = await connect({
      feedback: [...some(60, aReport), again, crash],
      changeRequests: [request],
    });
    for (const input of [{ query: "ログイン" }, { similarTo: again.id, status: "fixed" }]) {
      expect(await searchByPaging(tracker, input)).toMatchObject({
        feedback: [
          { id: crash.id, status: "fixed", changeRequests: [{ changeRequestId: request.id }] },
        ],
        retrieval: { partial: false },
      });
    }
  });

  test("says when it saw only a part, or no change requests", async () => {
    const feedback = [again, ...some(2000, aReport), { ...crash, state: "open" }];
    const changeRequests = [aChangeRequest({ issueIds: undefined })];
    const tracker = await connect({ feedback, changeRequests });
    const warnings = [
      warning("feedback", /newest 2000 open reports/),
      warning("changeRequests", /no issueIds/),
    ];
    expect(await searchByPaging(tracker, { query: "upload" })).toMatchObject({
      feedback: [{ id: again.id }],
      retrieval: { partial: true, warnings },
    });
  });
});

test("a long report comes in pieces", async () => {
  const report = aReport({ body: "한".repeat(15_000) });
  const tracker = await connect({ feedback: [report] });
  const first = await fullText(tracker, { issueId: report.id });
  const last = await fullText(tracker, { issueId: report.id, next: first.next });
  const pieces = [...first.fields, ...last.fields].filter(({ name }) => name === "body");
  expect([pieces.map(({ text }) => text).join(""), last.next]).toEqual([report.body, null]);
});
