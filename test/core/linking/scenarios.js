// What the Action and the App must both do. Each scenario gets a world of:
//   github, tracker     the fake GitHub, and a real tracker from `startTracker`
//   repository          a fresh public repository, which the door serves
//   self                the login that the door comments as
//   run(pull, policy)   delivers a pull_request event; gives {passed, summary} when it is handled
//   command(pull, login, text, policy)   comments, and delivers that event likewise
//   publish(release, policy)   delivers a release event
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
