import { historyAfter, lastPosition } from "../../../src/tracker/store/history.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { progressOf } from "../../../src/tracker/store/reports/progress.js";
import { failureOf, openTestStore, pullRequest, workOn } from "../../support/trackers.js";
import { lifeOf, REPOSITORY, sha } from "./life.js";

let store, own, life, report, id, fix;

beforeAll(async () => (store = await openTestStore()));

beforeEach(async () => {
  own = await store.newApp();
  life = lifeOf(own);
  report = await own.addReport();
  id = await life.file(report);
  fix = { references: [id] };
});

/** The change request's stage, the report's status, and whether the agents are offered it. */
const state = async (of = id) =>
  [
    await life.stageOf(of),
    await life.statusOf(report),
    (await life.offered()).length ? "offered" : "not offered",
  ].join(", ");
const asToken = (...scopes) => lifeOf(own, storeTracker(store.db, own.app, "token:ci", scopes));
const heldAs = async (call) => (await call).links[0].heldAs;

describe("stages", () => {
  test("a pull request is opened, closed, reopened, merged and released", async () => {
    expect(await state()).toBe("waiting, open, not offered");
    await life.record(1, "open", fix);
    expect(await state()).toBe("in_review, open, not offered");
    await life.record(1, "closed", fix);
    expect(await life.offered()).toEqual([
      {
        ...report,
        duplicates: 0,
        earlierAttempts: [
          { changeRequestId: id, pullRequestUrl: pullRequest(1), stage: "abandoned" },
        ],
      },
    ]);
    await life.record(1, "open", fix);
    await life.record(1, "merged", fix);
    expect(await state()).toBe("merged, fixed, not offered");
    expect((await life.release(1, [1])).fixed).toMatchObject([
      { id, pullRequestUrl: pullRequest(1) },
    ]);
    expect(await life.get(id)).toMatchObject({
      stage: "released",
      releasedIn: "1.0",
      status: "pr_linked",
    });
    const history = await historyAfter({ db: store.db, appId: own.app.id }, 2, 100);
    expect(history.map(({ action }) => action.split(".")[1]).join(" ")).toBe(
      "in_review abandoned in_review merged fixed released",
    );
  });

  test("a corrected body abandons a link, unless the line is put back before the merge", async () => {
    await life.record(1, "open", fix);
    await life.record(1, "open");
    expect(await state()).toBe("abandoned, open, offered");
    await life.record(1, "open", fix);
    expect(await state()).toBe("in_review, open, not offered");
    await life.record(1, "merged");
    await life.record(1, "merged", fix);
    expect(await state()).toBe("abandoned, open, offered");
  });

  test("an edit after the merge changes nothing", async () => {
    await life.record(1, "merged", fix);
    await life.record(1, "merged");
    expect(await state()).toBe("merged, fixed, not offered");
  });

  test.each(["tool", "command"])("a link by a %s needs no line", async (by) => {
    if (by === "tool")
      await own.tracker.attachPullRequest({ changeRequestId: id, url: pullRequest(1) });
    else await life.record(1, "open", { links: [{ changeRequestId: id, by }] });
    await life.record(1, "merged");
    expect(await state()).toBe("merged, fixed, not offered");
  });

  test("a late call undoes nothing, even within GitHub's second", async () => {
    const [opened, closed] = [life.seen(1, "open", fix), life.seen(1, "closed", fix)];
    await own.tracker.recordPullRequest({ ...closed, updatedAt: opened.updatedAt });
    await own.tracker.recordPullRequest(opened);
    expect(await life.stageOf(id)).toBe("abandoned");
    await life.record(1, "merged", fix);
    await life.record(1, "open");
    expect(await life.stageOf(id)).toBe("merged");
  });

  test("a repeat writes nothing", async () => {
    const steps = async () => [await life.record(1, "merged", fix), await life.release(1, [1])];
    await steps();
    const snapshot = async () => [
      await steps(),
      await lastPosition({ db: store.db, appId: own.app.id }),
    ];
    const position = await lastPosition({ db: store.db, appId: own.app.id });
    const first = await snapshot();
    expect(await snapshot()).toEqual([first[0], position]);
  });

  test("a renamed repository keeps its links", async () => {
    const former = "https://github.com/acme/old/pull/1";
    await own.tracker.attachPullRequest({ changeRequestId: id, url: former });
    await life.record(1, "closed", { formerUrls: [former] });
    expect(await life.get(id)).toMatchObject({ stage: "abandoned", pullRequestUrl: former });
  });

  test("another app's change request is neither linked nor changed", async () => {
    await own.tracker.attachPullRequest({ changeRequestId: id, url: pullRequest(1) });
    const result = await lifeOf(await store.newApp()).record(1, "merged", { parts: [id] });
    expect(result).toMatchObject({ links: [{ outcome: "not_found" }], changeRequests: [] });
    expect(await state()).toBe("in_review, open, not offered");
  });

  test("a merge comes with its commit", async () => {
    const failure = await failureOf(life.record(1, "merged", { merge: undefined }));
    expect(failure.message).toBe("merge must be given when state is merged, and only then.");
  });
});

describe("follow-ups", () => {
  const replacing = () => ({ ...fix, followUp: "replacement" });

  test("a replacement is a copy, filed once across tokens and edits", async () => {
    await life.record(1, "closed", fix);
    expect((await life.record(2, "open", fix)).links).toMatchObject([{ outcome: "conflict" }]);
    const second = await heldAs(life.record(2, "open", replacing()));
    const { title, instructions, issueIds, followUps } = await life.get(id);
    expect(await life.get(second)).toMatchObject({ title, instructions, issueIds, followUpOf: id });
    expect(followUps).toEqual([
      {
        id: second,
        followUpKind: "replacement",
        stage: "in_review",
        releasedIn: null,
        pullRequestUrl: pullRequest(2),
      },
    ]);
    await store.db
      .updateTable("changeRequests")
      .set({ title: "Edited" })
      .where("id", "=", id)
      .execute();
    const other = asToken("work-items:read", "work-items:write");
    expect(await heldAs(other.record(2, "open", replacing()))).toBe(second);
    expect(await heldAs(other.record(3, "open", replacing()))).toBeNull();
    await life.record(2, "merged", fix);
    expect(await state(second)).toBe("merged, fixed, not offered");
  });

  test("of racing replacements one wins", async () => {
    await life.record(1, "closed", fix);
    const results = await Promise.all(
      [2, 3, 4, 5].map((number) => heldAs(life.record(number, "open", replacing()))),
    );
    expect(results.filter(Boolean)).toHaveLength(1);
  });

  test("a token that may only write links, but files no copy and marks nothing", async () => {
    const writer = asToken("work-items:write");
    expect((await writer.record(2, "open", { parts: [id] })).links[0].outcome).toBe("forbidden");
    await writer.record(1, "merged", fix);
    expect((await writer.release(1, [1])).markRefused).toBe(true);
    expect(await state()).toBe("released, open, not offered");
  });

  test("a part marks nothing, and neither does a follow-up of it", async () => {
    const part = await heldAs(life.record(1, "closed", { parts: [id] }));
    const next = await heldAs(
      life.record(2, "merged", { references: [part], followUp: "replacement" }),
    );
    expect(await life.get(next)).toMatchObject({ followUpKind: "part", stage: "merged" });
    expect(await state()).toBe("waiting, open, not offered");
    await life.record(3, "closed", fix);
    expect(await state()).toBe("abandoned, open, offered");
  });

  test.each(["merged", "closed"])("a fix waits until its part is %s", async (end) => {
    await life.record(1, "open", { parts: [id] });
    expect((await life.record(2, "merged", fix)).changeRequests).toMatchObject([
      { id, fixesReports: false },
    ]);
    expect(await life.statusOf(report)).toBe("open");
    await life.record(1, end, { parts: [id], markFixed: false });
    expect(await life.statusOf(report)).toBe("fixed");
  });

  test("two parts that end at once leave the report fixed", async () => {
    for (const number of [1, 2]) await life.record(number, "open", { parts: [id] });
    await life.record(3, "merged", fix);
    await Promise.all([1, 2].map((number) => life.record(number, "merged", { parts: [id] })));
    expect(await life.statusOf(report)).toBe("fixed");
  });
});

describe("marking reports", () => {
  test.each([
    ["reaches the default branch", () => life.mergeDevelop()],
    ["is released", () => life.release(1, [1])],
    ["is copied there", () => life.record(2, "merged", { copies: [1] })],
  ])("a fix on another branch counts when it %s", async (_, arrive) => {
    await life.record(1, "merged", { ...fix, base: "develop" });
    expect(await state()).toBe("merged, open, not offered");
    await arrive();
    expect(await life.statusOf(report)).toBe("fixed");
  });

  test("a person's reopening stands, and the report is offered", async () => {
    await life.record(1, "merged", fix);
    await life.setStatus(report, "confirmed");
    await life.record(1, "merged", fix);
    await life.release(1, [1], { markFixed: true });
    expect(await state()).toBe("released, confirmed, offered");
  });

  test.each([
    ["before", "2099-01-01T00:00:00Z", "merged, fixed, not offered"],
    ["after", "2020-01-01T00:00:00Z", "merged, open, offered"],
  ])("a reopening %s a merge that is heard of later", async (_, at, expected) => {
    await life.record(1, "open", fix);
    for (const status of ["fixed", "open"]) await life.setStatus(report, status);
    await life.record(1, "merged", {
      ...fix,
      merge: { commit: sha(1), at },
    });
    expect(await state()).toBe(expected);
  });

  test("a revert reopens, and a revert of that marks again", async () => {
    await life.record(1, "merged", fix);
    await life.release(1, [1]);
    for (let repeat = 0; repeat < 2; repeat++) {
      expect((await life.record(2, "merged", { reverts: [1] })).affected).toEqual([
        { id, stage: "reverted", pullRequestUrl: pullRequest(1), reopenedReports: 1 },
      ]);
    }
    expect([await state(), (await life.get(id)).releasedIn]).toEqual([
      "reverted, open, offered",
      null,
    ]);
    expect((await life.record(3, "merged", { reverts: [2] })).affected).toMatchObject([
      { id, reopenedReports: 0 },
    ]);
    expect([await state(), (await life.get(id)).releasedIn]).toEqual([
      "released, fixed, not offered",
      "1.0",
    ]);
  });

  test("a revert reopens a report that a person marked fixed, and not one that they closed", async () => {
    const closed = await own.addReport();
    await life.record(1, "merged", { references: [id, await life.file(closed)], markFixed: false });
    await life.setStatus(report, "fixed");
    await life.setStatus(closed, "closed");
    await life.record(2, "merged", { reverts: [1] });
    expect([await state(), await life.statusOf(closed)]).toEqual([
      "reverted, open, offered",
      "closed",
    ]);
    await life.setStatus(report, "fixed");
    await life.record(2, "merged", { reverts: [1] });
    expect(await life.statusOf(report)).toBe("fixed");
  });

  test("undoing a mistaken reopening gives the fix back, and only the last one", async () => {
    const versionTold = async () => {
      const reading = { db: store.db, appId: own.app.id };
      return (await progressOf(reading, { id: report.id, status: await life.statusOf(report) }))
        .fixedIn;
    };
    await life.record(1, "merged", fix);
    await life.release(1, [1]);
    await life.setStatus(report, "open");
    await life.record(2, "merged", { references: [await life.file(report)] });
    await life.release(2, [2]);
    await life.setStatus(report, "open");
    expect(await versionTold()).toBeNull();
    await life.setStatus(report, "fixed");
    expect(await versionTold()).toBe("2.0");
  });

  test("confirming a report again brings back a released fix that marked nothing", async () => {
    await life.release(1, [], { markFixed: false });
    await life.record(1, "merged", { ...fix, markFixed: false });
    await life.setStatus(report, "confirmed");
    expect(await state()).toBe("merged, confirmed, not offered");
    await life.release(2, [1], { markFixed: false });
    await life.setStatus(report, "confirmed");
    expect(await state()).toBe("released, confirmed, offered");
  });

  describe("with a change request in each of two repositories", () => {
    let android;
    const inAndroid = (number, state, more) =>
      life.record(number, state, {
        repositoryId: 7,
        url: `https://github.com/acme/android/pull/${number}`,
        ...more,
      });
    beforeEach(async () => {
      android = { references: [await life.file(report)] };
      await life.record(1, "merged", fix);
    });

    test("the other must land or be withdrawn", async () => {
      expect(await state()).toBe("merged, open, not offered");
      await own.tracker.updateChangeRequest({
        changeRequestId: android.references[0],
        withdraw: true,
      });
      expect(await state()).toBe("merged, fixed, not offered");
    });

    test("one that is closed settles nothing until it is replaced", async () => {
      await inAndroid(1, "open", android);
      await inAndroid(1, "closed", android);
      expect(await state()).toBe("merged, open, offered");
      await inAndroid(2, "open", { ...android, followUp: "replacement" });
      expect(await state()).toBe("merged, open, not offered");
      await inAndroid(2, "merged", android);
      expect(await state()).toBe("merged, fixed, not offered");
    });

    test("one that is reverted reopens the report", async () => {
      await inAndroid(1, "merged", { ...android, base: "develop" });
      expect(await state()).toBe("merged, open, not offered");
      await inAndroid(2, "merged", { copies: [1] });
      expect(await state()).toBe("merged, fixed, not offered");
      await inAndroid(3, "merged", { reverts: [2] });
      expect(await state()).toBe("merged, open, offered");
    });
  });

  test("a report stays fixed while another fix of it stands", async () => {
    await life.record(1, "merged", fix);
    await life.record(2, "merged", { references: [await life.file(report)] });
    await life.record(3, "merged", { reverts: [1] });
    expect(await life.statusOf(report)).toBe("fixed");
    await life.record(4, "merged", { reverts: [2] });
    expect(await life.statusOf(report)).toBe("open");
  });

  test("reverting a part reopens the report, until every part is back", async () => {
    for (const number of [1, 2]) await life.record(number, "merged", { parts: [id] });
    await life.record(3, "merged", fix);
    expect((await life.record(4, "merged", { reverts: [1] })).affected).toMatchObject([
      { reopenedReports: 1 },
    ]);
    await life.record(5, "merged", { reverts: [2] });
    await life.record(6, "merged", { reverts: [4] });
    expect(await state()).toBe("merged, open, offered");
    await life.record(7, "merged", { reverts: [5] });
    expect(await state()).toBe("merged, fixed, not offered");
  });

  test("reverting the only copy that landed reopens the report", async () => {
    await life.record(1, "merged", { ...fix, base: "develop" });
    await life.record(2, "merged", { copies: [1] });
    await life.record(3, "merged", { reverts: [2] });
    expect(await life.statusOf(report)).toBe("open");
  });
});

describe("a held draft", () => {
  const waiting = async () => (await own.tracker.listUnclaimedFeedback({})).waitingChangeRequests;
  const eightDaysAgo = () => new Date(Date.now() - 8 * 86_400_000).toISOString();

  test("keeps waiting work from the agents, while it is open and has changed within a week", async () => {
    await life.record(1, "open", { drafts: [id], updatedAt: eightDaysAgo() });
    expect(await waiting()).toMatchObject([{ id }]);
    await life.record(1, "open", { drafts: [id] });
    expect(await waiting()).toEqual([]);
    await life.record(1, "closed");
    expect(await waiting()).toMatchObject([{ id }]);
  });

  test("that replaces a closed pull request keeps its report from them, and is shown", async () => {
    await life.record(1, "closed", fix);
    await life.record(2, "open", { drafts: [id] });
    expect(await state()).toBe("abandoned, open, not offered");
    const { overlaps } = await own.tracker.createChangeRequest(workOn([report]));
    expect(overlaps).toMatchObject([{ changeRequestId: id, draftUrl: pullRequest(2) }]);
  });
});

describe("releases", () => {
  const ids = (fixes) => fixes.map((one) => one.id);

  test("a fix has the first build that contains it, whenever that is heard of", async () => {
    await life.record(1, "merged", fix);
    await life.release(1, []);
    await life.release(3, [1]);
    const [build] = (await own.tracker.getHistory(REPOSITORY)).builds.filter(
      ({ id }) => id === "3.0",
    );
    const at = new Date(Date.parse(build.at) - 1).toISOString();
    await own.tracker.recordHistory({
      ...REPOSITORY,
      builds: [{ ...build, id: "2.0", name: "2.0", at }],
    });
    expect((await life.release(4, [1])).fixed).toEqual([]);
    const releasedIn = async (version) =>
      (await own.tracker.listChangeRequests({ releasedIn: version })).total;
    expect([await releasedIn("2.0"), await releasedIn("3.0")]).toEqual([1, 0]);
  });

  test("a fix is released with its last part, even from another repository", async () => {
    const api = { repositoryId: 7, url: "https://github.com/acme/api/pull/1" };
    await life.record(1, "merged", { parts: [id], ...api });
    await life.record(1, "merged", fix);
    expect((await life.release(1, [1])).fixed).toEqual([]);
    expect(
      ids((await life.release(2, [1], { repository: "acme/api", repositoryId: 7 })).fixed),
    ).toEqual([id]);
    await life.record(5, "merged", { parts: [id] });
    await life.release(3, [5]);
    expect((await life.get(id)).releasedIn).toBe("2.0");
  });

  test.each(["fix", "part"])(
    "builds take back a reverted %s, and list it when it returns",
    async (lost) => {
      await life.record(2, "merged", { parts: [id] });
      await life.record(1, "merged", fix);
      expect(ids((await life.release(1, [1])).fixed)).toEqual([id]);
      let last = lost === "fix" ? 1 : 2;
      for (const revert of [3, 5]) {
        await life.record(revert, "merged", { reverts: [last] });
        expect(await life.release(revert, [revert])).toMatchObject({
          fixed: [],
          takenBack: [{ id }],
        });
        await life.record((last = revert + 1), "merged", { reverts: [revert] });
        expect(await life.release(last, [last])).toMatchObject({ fixed: [{ id }], takenBack: [] });
      }
      expect(await life.get(id)).toMatchObject({ stage: "released", releasedIn: "1.0" });
    },
  );

  test("the linker is told of this repository's links that are in review, or only by a tool", async () => {
    const attach = async (url) =>
      own.tracker.attachPullRequest({ changeRequestId: await life.file(report), url });
    await attach("https://github.com/acme/shop2/pull/1");
    await attach(pullRequest(2));
    await life.record(3, "open", fix);
    expect((await own.tracker.getHistory(REPOSITORY)).pullRequests).toEqual([
      { number: 3, why: "open" },
      { number: 2, why: "unrecorded" },
    ]);
  });
});
