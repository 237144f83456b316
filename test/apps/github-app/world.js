import { randomUUID } from "node:crypto";
import { aChangeRequest, serveForeignTracker } from "../../support/foreign-tracker.js";
import { checksOf, prepareApp } from "../../support/github-app.js";

const DAY_MS = 86_400_000;
export const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();
export const merged = (days) => ({
  state: "closed",
  mergedAt: daysAgo(days),
  updatedAt: daysAgo(days),
});
export const lastCheck = (pull) => checksOf(pull).at(-1);

/** A remote tracker in this process, whose records a test can read and whose faults it can plan. */
export async function remoteTracker() {
  const plan = { changeRequests: [], token: `secret-${randomUUID()}` };
  const { url, seen } = await serveForeignTracker(plan);
  return {
    plan,
    seen,
    mcpUrl: url,
    token: plan.token,
    add() {
      plan.changeRequests.push(aChangeRequest());
      return plan.changeRequests.at(-1);
    },
    /** Answers every call of a tool with this step, until it is called without one. */
    plot(tool, step) {
      plan.script = step && { [tool]: new Proxy({}, { get: () => step }) };
    },
  };
}

/** `prepareApp`, with a remote tracker and a way to open pull requests that name its records. */
export async function newWorld(database) {
  const [world, tracker] = await Promise.all([prepareApp({ database }), remoteTracker()]);
  return {
    ...world,
    tracker,
    named(repository, fields, record = tracker.add()) {
      const body = `OpenTester: ${record.id}`;
      return { record, pull: world.github.addPull(repository, { body, ...fields }) };
    },
    /** The requests to a repository, from now on. */
    watch({ owner, name }) {
      const from = world.github.requests.length;
      const isAbout = ({ path }) => `${path}/`.includes(`/${owner.login}/${name}/`);
      return () => world.github.requests.slice(from).filter(isAbout);
    },
  };
}

/** A world in which `acme/*` is bound to the tracker, and its server is running and idle. */
export async function runningWorld(args, database, options) {
  const world = await newWorld(database);
  let count = 0;
  const newRepository = (fields) => world.addRepository(`acme/shop-${++count}`, fields);
  newRepository();
  await world.bind("acme/*", world.tracker);
  const server = await world.start({ args, ...options });
  await server.idle();
  /** A sweep takes every repository, so those of earlier tests would slow it. */
  const dropRepositories = () => void world.github.repositories.splice(1);
  return { ...world, server, newRepository, dropRepositories };
}
