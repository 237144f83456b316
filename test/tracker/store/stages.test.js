import { historyAfter, lastPosition } from "../../../src/tracker/store/history.js";
import { storeTracker } from "../../../src/tracker/store/operations/tracker.js";
import { failureOf, openTestStore, pullRequest } from "../../support/trackers.js";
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
    expect((await life.release(1, [1])).changeRequests).toMatchObject([
      {
        id,
        stage: "released",
        releasedIn: "1.0",
        status: "pr_linked",
        pullRequestUrl: pullRequest(1),
      },
    ]);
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
    expect((await writer.record(1, "merged", fix)).markRefused).toBe(true);
    expect(await writer.release(1, [1], { markFixed: true })).toEqual({
      changeRequests: [],
      markRefused: true,
    });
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
      { id, othersInReview: true },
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
    ["reaches the default branch", () => life.record(1, "merged", fix)],
    ["is released", () => life.release(1, [1])],
    ["is copied there", () => life.record(2, "merged", { copies: [1] })],
  ])("a fix on another branch counts when it %s", async (_, arrive) => {
    await life.record(1, "merged", { ...fix, landed: false });
    expect(await state()).toBe("merged, open, not offered");
    expect(await life.list("state")).toMatchObject([{ number: 1, landed: false }]);
    await arrive();
    expect([await life.statusOf(report), await life.list("state")]).toEqual(["fixed", []]);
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
      merge: { commit: sha(1), at, branch: "main", landed: true },
    });
    expect(await state()).toBe(expected);
  });

  test("a revert reopens, and a revert of that marks again", async () => {
    await life.record(1, "merged", fix);
    await life.release(1, [1], { publishedAt: "2020-01-01T00:00:00Z" });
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

  test("a revert may be heard of before the merge that it undoes", async () => {
    await life.record(2, "merged", { reverts: [1] });
    await life.record(1, "merged", fix);
    expect(await state()).toBe("reverted, open, offered");
  });

  test("a revert leaves a report that someone has changed since", async () => {
    await life.record(1, "merged", fix);
    for (const status of ["closed", "fixed"]) await life.setStatus(report, status);
    await life.record(2, "merged", { reverts: [1] });
    expect(await state()).toBe("reverted, fixed, not offered");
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
    await life.record(1, "merged", { ...fix, landed: false });
    await life.record(2, "merged", { copies: [1] });
    await life.record(3, "merged", { reverts: [2] });
    expect(await life.statusOf(report)).toBe("open");
  });

  test("pull requests that are said to revert each other get an answer", async () => {
    await life.record(1, "merged", { ...fix, reverts: [1, 2] });
    await life.record(2, "merged", { reverts: [1] });
    expect(await state()).toBe("reverted, open, offered");
  });

  test("complete_change_request marks nothing for an abandoned change request", async () => {
    await life.record(1, "closed", fix);
    await own.tracker.completeChangeRequest({ changeRequestId: id, url: pullRequest(1) });
    expect(await state()).toBe("abandoned, open, offered");
  });

  test("a revert takes back what complete_change_request marked", async () => {
    const link = { changeRequestId: id, url: pullRequest(1) };
    await own.tracker.attachPullRequest(link);
    expect((await own.tracker.completeChangeRequest(link)).changeRequest.stage).toBe("merged");
    await life.record(2, "merged", { reverts: [1] });
    expect(await life.list("state")).toMatchObject([{ number: 1, state: null }]);
    await life.record(1, "merged", fix);
    expect(await state()).toBe("reverted, open, offered");
  });
});

describe("releases", () => {
  test("a fix keeps the earliest release that contains it", async () => {
    await life.record(1, "merged", fix);
    await life.release(1, [], { lacks: [1] });
    await life.release(3, [1]);
    expect(await life.list("release")).toEqual([]);
    expect(await life.list("release", { releasedAfter: "2027-01-02T00:00:00Z" })).toMatchObject([
      { release: { tag: "v3" }, notIn: ["v1"] },
    ]);
    await life.release(2, [1]);
    expect((await life.release(4, [1])).changeRequests).toEqual([]);
    const releasedIn = async (version) =>
      (await own.tracker.listChangeRequests({ releasedIn: version })).total;
    expect([await releasedIn("2.0"), await releasedIn("3.0")]).toEqual([1, 0]);
  });

  test("a fix is released with its last part, even from another repository", async () => {
    const api = { repositoryId: 7, url: "https://github.com/acme/api/pull/1" };
    const part = await heldAs(life.record(1, "merged", { parts: [id], ...api }));
    await life.record(1, "merged", fix);
    expect((await life.release(1, [1])).changeRequests).toEqual([]);
    const { changeRequests } = await life.release(2, [1], {
      repository: "acme/api",
      repositoryId: 7,
    });
    expect(changeRequests).toMatchObject([id, part].map((one) => ({ id: one, releasedIn: "2.0" })));
    await life.record(5, "merged", { parts: [id] });
    await life.release(3, [5]);
    expect((await life.get(id)).releasedIn).toBe("2.0");
  });

  test.each(["fix", "part"])(
    "a %s that is lost twice has its last return's version",
    async (lost) => {
      const ship = async (n, contains) =>
        (await life.release(n, contains, { publishedAt: `2020-01-0${n}T00:00:00Z` }))
          .changeRequests;
      const part = await heldAs(life.record(2, "merged", { parts: [id] }));
      await life.record(1, "merged", fix);
      await ship(1, [1, 2]);
      let last = lost === "fix" ? 1 : 2;
      for (const [revert, restore] of [
        [3, 4],
        [5, 6],
      ]) {
        await life.record(revert, "merged", { reverts: [last] });
        expect(await life.list("release")).toMatchObject([{ number: revert, changeRequests: [] }]);
        expect(await ship(revert, [revert])).toEqual([]);
        await life.record(restore, "merged", { reverts: [revert] });
        expect(await life.get(id)).toMatchObject({ stage: "merged", releasedIn: null });
        expect(await life.list("release")).toMatchObject([
          { number: restore, changeRequests: [{ id: lost === "fix" ? id : part }] },
        ]);
        const since2019 = await life.list("release", { releasedAfter: "2019-01-01T00:00:00Z" });
        expect(since2019.at(-1)).toMatchObject({ number: restore, changeRequests: [] });
        expect((await ship(restore, [restore]))[0]).toMatchObject({
          id,
          releasedIn: `${restore}.0`,
        });
        expect(await life.list("release")).toEqual([]);
        last = restore;
      }
    },
  );

  test("the list gives each commit of a fix with its reverts, and a new copy is asked about", async () => {
    await life.record(1, "merged", fix);
    await life.release(1, [], { lacks: [1] });
    await life.record(2, "merged", { copies: [1], landed: false });
    await life.record(3, "merged", { reverts: [2], landed: false });
    expect(
      await life.list("release", { repositoryId: undefined, repository: "Acme/Shop" }),
    ).toMatchObject([
      {
        number: 1,
        notIn: [],
        commits: [
          { sha: sha(1), revertedBy: [] },
          { sha: sha(2), revertedBy: [{ sha: sha(3), revertedBy: [] }] },
        ],
        changeRequests: [{ id, stage: "merged" }],
      },
    ]);
  });

  test("the list pages through recorded and unrecorded links of one repository", async () => {
    const attach = async (url) =>
      own.tracker.attachPullRequest({ changeRequestId: await life.file(report), url });
    await attach("https://github.com/acme/shop2/pull/1");
    for (const number of [10, 2]) await attach(pullRequest(number));
    for (const number of [3, 11, 12]) await life.record(number, "open", { parts: [id] });
    const pages = [];
    for (let after = 0; after !== null;) {
      const page = await own.tracker.listPullRequests({
        ...REPOSITORY,
        need: "state",
        after,
        limit: 2,
      });
      pages.push(page.pullRequests.map(({ number }) => number));
      after = page.next;
    }
    expect(pages).toEqual([[2, 3], [10, 11], [12]]);
  });
});
