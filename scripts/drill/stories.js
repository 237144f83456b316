// What happens to a fix after its pull request opens. A story yields the events to deliver, or a
// condition to wait for, and returns what the tracker and GitHub must show in the end.
import { checksOf } from "../../test/support/github-app.js";

export const conclusionOf = (pull) => checksOf(pull).at(-1)?.conclusion;
const isLinked = (pull) => () => conclusionOf(pull) === "success";

/** The copy comes as soon as the original is acknowledged, whose job may be backing off. */
function* rivals({ open, event }) {
  const holder = open();
  yield [event(holder)];
  const copy = open();
  yield [event(copy)];
  return { holder, stage: "in_review", losers: [copy] };
}

function* replaced({ open, event }) {
  const holder = open();
  yield [event(holder)];
  yield isLinked(holder);
  Object.assign(holder, { state: "closed", updatedAt: new Date().toISOString() });
  const replacement = open();
  yield [event(holder, "closed"), event(replacement)];
  const second = open();
  yield [event(second)];
  return { holder, stage: "abandoned", replacement, losers: [second] };
}

function* reverted({ open, event, git }) {
  const holder = open();
  yield [event(holder)];
  yield isLinked(holder);
  yield [event(git.merge(holder, "squash"), "closed")];
  const revert = git.merge(git.revert(holder), "squash");
  const replacement = open();
  yield [event(revert, "closed"), event(replacement)];
  return { holder, stage: "reverted", replacement };
}

function* released({ open, event, git, releaseEvent }) {
  const holder = open();
  yield [event(holder)];
  yield isLinked(holder);
  git.merge(holder);
  yield [event(holder, "closed"), releaseEvent(git.release(`v1.${holder.number}.0`))];
  return { holder, stage: "released" };
}

export const STORIES = [rivals, replaced, reverted, released];

/** One story in a repository with a git history, about one change request. */
export function createStory(tell, repository, record, world) {
  const { git } = repository;
  const steps = tell({
    git,
    open: () => git.openPull({ body: `OpenTester: ${record.changeRequestId}` }),
    event: world.pullEvent,
    releaseEvent: (release) => world.event("release", repository, { action: "published", release }),
  });
  let isReady = () => true;

  const story = {
    name: tell.name,
    ...record,
    /** Set once the story has ended. */
    expected: undefined,
    /** Goes as far as it can, with each event delivered twice. Says whether it moved. */
    async advance(deliver) {
      let hasMoved = false;
      for (; !story.expected && isReady(); hasMoved = true) {
        const { done, value } = steps.next();
        isReady = typeof value === "function" ? value : () => true;
        if (done) story.expected = value;
        else if (Array.isArray(value)) await Promise.all([...value, ...value].map(deliver));
      }
      return hasMoved;
    },
  };
  return story;
}
