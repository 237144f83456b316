import { urlOf } from "../../support/fake-github.js";
import { prepareApp } from "../../support/github-app.js";
import { hostedTeam } from "../../support/hosted-team.js";

let team, git, report, work;
beforeEach(async () => {
  team = await hostedTeam();
  ({ git } = team);
  report = team.report();
  work = await team.file(await team.agent(), report);
});

const list = async (env) => (await team.agent(env)).call("list_unclaimed_feedback");
const recordOf = async ({ changeRequestId }) =>
  (await (await team.agent()).call("get_change_request", { changeRequestId })).changeRequest;
const close = (pull) =>
  Object.assign(pull, { state: "closed", updatedAt: new Date().toISOString() });
/** As the Action would. */
const link = (url) => (team.tracker.plan.changeRequests.at(-1).pullRequestUrl = url);

describe("mcp", () => {
  test.each([
    ["no token", {}, /Set GITHUB_TOKEN/],
    [
      "a variable that its client did not expand",
      { GITHUB_TOKEN: "${GITHUB_TOKEN}" },
      /literal text/,
    ],
    ["a token that GitHub refuses", { GITHUB_TOKEN: "revoked" }, /401.*Check that the token/],
  ])("with %s, is partial and says what to set", async (_what, env, advice) => {
    link(urlOf(close(git.openPull(work))));
    expect(await list(env)).toMatchObject({
      total: 0,
      retrieval: { partial: true, warnings: [{ error: expect.stringMatching(advice) }] },
    });
    expect(await list()).toMatchObject({ total: 1, retrieval: { partial: false } });
  });

  test("says that a link to no pull request keeps a report off the list", async () => {
    link("https://github.com/acme/shop/pull/99");
    expect((await list()).retrieval.warnings).toEqual([
      { source: "github/acme/shop", error: expect.stringContaining("pull/99") },
    ]);
  });

  test("links nothing, and writes nothing to GitHub, but sees a draft as work in progress", async () => {
    const other = await team.file(await team.agent(), team.report());
    link(urlOf(git.openPull(work)));
    const pull = git.openPull({ body: other.body, draft: true });
    expect(await list()).toMatchObject({ waitingTotal: 0 });
    Object.assign(pull, { draft: false, updatedAt: new Date(Date.now() + 1000).toISOString() });
    expect(await list()).toMatchObject({ waitingChangeRequests: [{ id: other.changeRequestId }] });
    expect(team.github.writes()).toEqual([]);
  });

  test("takes a merged part for a part, so that it hides no report whose fix is given up", async () => {
    await team.runAction(
      git.merge(git.openPull({ body: `OpenTester: part of ${work.changeRequestId}` })),
    );
    link(urlOf(close(git.openPull(work))));
    expect((await list()).feedback).toMatchObject([{ id: report.id }]);
    expect((await recordOf(work)).followUps).toMatchObject([
      { followUpKind: "part", stage: "merged" },
    ]);
  });

  test("offers a report again if it was changed after its fix was merged, and not if before", async () => {
    const pull = git.openPull(work);
    link(urlOf(pull));
    const stale = { ...report };
    team.setStatus(report, "confirmed");
    const confirmed = { ...report };
    git.merge(pull).mergedAt = new Date(Date.now() + 1000).toISOString();
    // The copy hears of the merge first.
    Object.assign(report, stale);
    await list();
    Object.assign(report, confirmed);
    expect((await list()).total).toBe(0);
    report.updatedAt = new Date(Date.now() + 5000).toISOString();
    expect((await list()).total).toBe(1);
  });

  test("follows a link into a repository that has been renamed", async () => {
    link(urlOf(close(git.openPull(work))));
    team.github.rename(team.repository, "acme/store");
    expect(await list()).toMatchObject({ total: 1, retrieval: { partial: false } });
  });
});

test("the App links on the remote tracker first, records builds, and never says that it marked a report", async () => {
  const { github, database, tracker, repository } = team;
  const world = await prepareApp({ github, database });
  world.app.install(repository.owner);
  await world.bind("acme/shop", { mcpUrl: tracker.url });
  const server = await world.start();
  const [first, second] = [git.openPull(work), git.openPull(work)];
  await server.handle(world.pullEvent(first));
  await server.handle(world.pullEvent(close(first), "closed"));
  await server.handle(world.pullEvent(git.merge(second, "squash"), "closed"));
  expect(tracker.plan.changeRequests.map(({ pullRequestUrl }) => pullRequestUrl)).toEqual(
    [second, first].map(urlOf),
  );
  const release = git.release("v2.0.0");
  await server.handle(world.event("release", repository, { action: "published", release }));

  // With no GitHub token, an agent sees only what the App has recorded.
  const { call } = await team.agent({});
  expect(
    (await call("get_change_request", { changeRequestId: work.changeRequestId })).changeRequest,
  ).toMatchObject({
    stage: "abandoned",
    followUps: [{ followUpKind: "replacement", stage: "released", releasedIn: "v2.0.0" }],
  });
  expect((await call("search_feedback", { query: "draft" })).feedback).toMatchObject([
    { status: "open" },
  ]);
  expect(second.comments[0].body).not.toMatch(/marked/i);
});
