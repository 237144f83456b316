import fc from "fast-check";
import { startFakeGitHub } from "../../support/fake-github.js";
import { fuzzOptions } from "../../support/fuzz.js";
import { openTestStore } from "../../support/trackers.js";
import { play } from "./model/play.js";
import { histories, tangledHistories } from "./model/team.js";

let github;
let store;
beforeAll(async () => {
  [github, store] = await Promise.all([startFakeGitHub(), openTestStore()]);
});

const move = (name, fields) => ({
  name,
  event: "now",
  pick: 0,
  method: "squash",
  byHand: false,
  target: "main",
  from: "develop",
  base: "main",
  body: { work: 0, as: "whole" },
  ...fields,
});
const toDevelop = move("land", { base: "develop" });
const [revert, release] = [move("revert"), move("release")];

// Histories that chance seldom finds.
test.each(
  Object.entries({
    "a fix is restored in develop after main got its revert": [
      ...[toDevelop, revert, move("promote", { method: "merge" })],
      move("revert", { pick: 1 }),
    ],
    "the same, with a squash and a release": [
      ...[toDevelop, move("land", { base: "develop", body: { work: 1, as: "whole" } })],
      ...[move("revert", { pick: 1 }), move("promote"), move("revert", { pick: 1 }), release],
    ],
    "a restored fix lands with the next merge of develop": [
      ...[toDevelop, revert, move("promote", { method: "merge" }), move("revert", { pick: 1 })],
      ...[move("promote", { method: "merge", event: "dropped" })],
    ],
    "a revert on a branch that no fix waits in is picked to main": [
      ...[move("land"), move("promote", { method: "merge", from: "main" })],
      ...[move("revert", { method: "merge" }), move("cherryPick", { onto: "main" })],
    ],
    "the same, reverted by hand": [
      ...[move("land"), move("promote", { method: "merge", from: "main" })],
      ...[move("revert", { method: "merge", byHand: true }), move("cherryPick", { onto: "main" })],
    ],
    "a release is recorded before the revert that it contains": [
      ...[move("land"), move("revert", { byHand: true, event: "dropped" }), release, revert],
    ],
  }),
)("%s", (_name, history) => play(history, github, store));

const holdsFor = (arbitrary, runs) =>
  fc.assert(
    fc.asyncProperty(arbitrary, (history) => play(history, github, store)),
    fuzzOptions(runs),
  );

test("no history breaks a link, marks an unfixed report, hides one, or needs a second sweep", () =>
  holdsFor(histories, 6));

test("nor does one of many copies, reverts and merges", () => holdsFor(tangledHistories, 6));
