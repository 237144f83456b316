import { FIXED } from "../../core/linking/shorthands.js";
import { urlOf } from "../../support/fake-github.js";
import { aChangeRequest, serveForeignTracker } from "../../support/foreign-tracker.js";
import { inFrontOf } from "../../support/tracker-proxy.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();

/** A change request whose first pull request was closed, on a tracker that has only the six tools. */
async function afterAClosedAttempt() {
  const world = await newWorld();
  const { url, seen } = await inFrontOf(world.tracker, { sixTools: true });
  const work = await world.newWork();
  await world.attach(work.id, urlOf(world.addPull({ state: "closed" })));
  async function filed() {
    const { changeRequests } = await world.tracker.call("list_change_requests", { limit: 20 });
    const copies = changeRequests.filter(
      ({ id, issueIds }) => id !== work.id && issueIds[0] === work.issueId,
    );
    return copies.reverse();
  }
  return { ...world, work, seen, filed, inputs: { ...FIXED, "tracker-url": url } };
}

test("one of two racing replacements wins, and a third follows the chain", async () => {
  const { work, addPull, run, filed, inputs, seen, said } = await afterAClosedAttempt();
  const racers = [addPull({ body: work.body }), addPull({ body: work.body })];
  const runs = await Promise.all(racers.map((pull) => run(pull, inputs)));
  const [copy, ...more] = await filed();
  expect(more).toEqual([]);
  const won = racers.findIndex((pull) => urlOf(pull) === copy.pullRequestUrl);
  const { pullRequestUrl } = copy;
  expect(runs[won]).toMatchObject({
    linked: [copy.id],
    results: [{ id: work.id, outcome: "linked", continuedAs: copy.id, pullRequestUrl }],
  });
  expect(runs[1 - won].results).toEqual([{ id: work.id, outcome: "conflict", pullRequestUrl }]);

  racers[won].state = "closed";
  await run(racers[won], inputs);
  expect(said(racers[won])).toContain("closed without merging");
  await run(racers[1 - won], inputs);
  expect((await filed()).map((one) => one.pullRequestUrl)).toEqual([
    pullRequestUrl,
    urlOf(racers[1 - won]),
  ]);
  expect(seen).not.toContain("record_pull_request_state");
});

test("a dry run files nothing, and a repeat with another token and no comment files no more", async () => {
  const { work, addPull, run, filed, inputs, tracker } = await afterAClosedAttempt();
  const pull = addPull({ body: work.body });
  const dry = await run(pull, { ...inputs, "dry-run": true });
  expect([dry.results[0].outcome, await filed()]).toEqual(["would_link", []]);
  const { linked } = await run(pull, { ...inputs, comment: false });
  const other = await tracker.cli(
    "token",
    "create",
    "--name",
    "other",
    "--scope",
    "work-items:read",
    "work-items:write",
  );
  expect((await run(pull, { ...inputs, "tracker-token": other.token })).linked).toEqual(linked);
  expect(await filed()).toHaveLength(1);
});

test("a revert is commented on, the next fix is a follow-up, and releases say what to mark", async () => {
  const { tracker, newWork, history, run, push, publish, said, recordOf } = await newWorld();
  const inputs = { "tracker-url": (await inFrontOf(tracker, { sixTools: true })).url };
  const [work, other, git] = [await newWork(), await newWork(), history()];
  const [fix, pushed] = [work, other].map(({ body }, n) =>
    git.openPull({ body, title: `Fix ${n}` }),
  );
  for (const pull of [fix, pushed]) {
    expect(await run(git.merge(pull, "squash"), inputs)).toMatchObject({ passed: true });
    expect(said(pull)).not.toMatch(/on-merge|marked/);
  }
  const first = await publish(git.release("v1"), inputs);
  expect(first.summary).toContain(
    `## Mark these reports fixed in OpenTester\n\n- \`${work.issueId}\`\n- \`${other.issueId}\``,
  );
  expect(first.summary).not.toContain("The draft is lost");
  for (const one of [work, other]) await one.setStatus("fixed");

  const revert = git.merge(git.revert(fix, { byHand: true, body: work.body }));
  expect(await run(revert, inputs)).toMatchObject({ passed: true, linked: [] });
  expect([said(fix), said(revert)]).toEqual([
    expect.stringContaining("1 reverted"),
    expect.stringContaining("1 undone"),
  ]);
  git.pushRevert(pushed);
  await push("main", inputs);
  await run(pushed, inputs);
  expect(said(pushed)).toContain("1 reverted");

  const again = git.openPull({ body: work.body, title: "Fix it properly" });
  const { linked } = await run(again, inputs);
  expect(await recordOf(linked[0])).toMatchObject({
    pullRequestUrl: urlOf(again),
    issueIds: [work.issueId],
  });
  git.merge(again);
  const second = await publish(git.release("v2"), { ...inputs, "show-details": true });
  expect(second.released).toEqual(linked);
  expect(second.summary.split("## Reopen these reports in OpenTester\n\n")[1].trim()).toBe(
    `- \`${other.issueId}\` \`The draft is lost\``,
  );
});

test("a record that lacks what a follow-up needs is a conflict that says so", async () => {
  const { addPull, run, said } = await newWorld();
  const record = aChangeRequest({ pullRequestUrl: urlOf(addPull({ state: "closed" })) });
  const { url, seen } = await serveForeignTracker({ changeRequests: [record] });
  const pull = addPull({ body: `OpenTester: ${record.id}` });
  const { results } = await run(pull, { ...FIXED, "tracker-url": url });
  expect(results).toMatchObject([{ outcome: "conflict", reason: "cannot_copy" }]);
  expect(said(pull)).toContain("`title`, `instructions`, `issueIds`");
  expect(seen).not.toContain("create_change_request");
});
