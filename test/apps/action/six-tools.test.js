import { FIXED } from "../../core/linking/shorthands.js";
import { urlOf } from "../../support/fake-github.js";
import { aChangeRequest, serveForeignTracker } from "../../support/foreign-tracker.js";
import { inFrontOf } from "../../support/tracker-proxy.js";
import { actionWorlds } from "./world.js";

const newWorld = actionWorlds();

/** A change request whose first pull request was closed, on a tracker that keeps no stages. */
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
  expect(seen).not.toContain("record_pull_request");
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

test("an older server marks neither a part nor an ID that has left the body", async () => {
  const { work, newWork, addPull, change, run, filed, inputs, seen } = await afterAClosedAttempt();
  const [wrong, right] = [await newWork(), await newWork()];
  const pull = addPull({ body: wrong.body });
  await run(pull, inputs);
  const body = `${right.body}\n\nOpenTester: part of ${work.id}`;
  change(pull, { body, state: "closed", mergedAt: new Date().toISOString() });
  const { linked } = await run(pull, inputs);
  expect(linked).toEqual([right.id, (await filed())[0].id, wrong.id]);
  expect(seen.filter((tool) => tool === "complete_change_request")).toHaveLength(1);
  expect(await right.state()).toBe("merged, fixed");
  const { summary } = await run(change(pull, { base: "develop" }), inputs);
  expect(summary).toContain("cannot follow a merge into another branch");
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
