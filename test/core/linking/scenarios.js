// What the Action and the App must both do. scenarios.test.js runs them all in process, and each
// door runs a few. A scenario gets a world of:
//   github, tracker     the fake GitHub, and a real tracker from `startTracker`
//   repository          a fresh public repository, which the door serves
//   self                the login that the door comments as
//   run(pull, policy)   delivers a pull_request event; gives {passed, summary} when it is handled
//   command(pull, login, text, policy)   comments, and delivers that event likewise
//   publish(release, policy)   delivers a release event
//   push(branch, policy)   delivers the event of the latest push to a branch
//   sweep(policy)       sweeps the repository
import { commentScenarios } from "./comment-scenarios.js";
import { followUpScenarios } from "./follow-up-scenarios.js";
import { holdScenarios } from "./hold-scenarios.js";
import { lifeScenarios } from "./life-scenarios.js";
import { outcomeScenarios } from "./outcome-scenarios.js";
import { releaseScenarios } from "./release-scenarios.js";
import { revertScenarios } from "./revert-scenarios.js";
import { withShorthands } from "./shorthands.js";

const table = {
  ...outcomeScenarios,
  ...holdScenarios,
  ...commentScenarios,
  ...followUpScenarios,
  ...lifeScenarios,
  ...revertScenarios,
  ...releaseScenarios,
};

/** Pairs of a name and a function of the world. */
export const scenarios = Object.entries(table).map(([name, scenario]) => [
  name,
  (world) => scenario(withShorthands(world)),
]);

const pick = (...names) =>
  names.map((wanted) => {
    const found = scenarios.find(([name]) => name === wanted);
    if (!found) throw new Error(`There is no scenario named "${wanted}".`);
    return found;
  });

/** Every run of the built Action starts a process, so it gets only these. */
export const shortJourneys = pick(
  "a reference is linked, and a repeat writes nothing",
  "require-link is red without a link, and green with none",
  "the command links exactly its IDs, whatever the body says by then",
  "a pushed revert reopens the report, and no build is said to have the fix",
);

/** The App gets one for each kind of event. */
export const journeys = [
  ...shortJourneys,
  ...pick(
    "a replacement that was opened first is linked when the other is closed",
    "a release lacks a reverted fix, and has it once the revert is reverted",
    "a sweep takes missed releases in order, and not drafts or other tags",
  ),
];
