// What following fixes costs in GitHub requests, with many that wait and as many open pull requests.
import { startFakeGitHub } from "../test/support/fake-github.js";
import { addGit } from "../test/support/git-repository.js";
import { linkerFor } from "../test/support/linker.js";
import { cleanUp } from "../test/support/scratch.js";
import { openTestStore, workOn } from "../test/support/trackers.js";

/** What a workflow's token may make in an hour. */
const HOURLY_LIMIT = 1000;
const RATE_LIMITED = {
  status: 403,
  message: "API rate limit exceeded",
  times: Infinity,
  headers: {
    "x-ratelimit-remaining": 0,
    "x-ratelimit-reset": Math.round(Date.now() / 1000) + 3600,
  },
};

function must(holds, what) {
  if (!holds) throw new Error(`Not so: ${what}`);
}

async function costsAt(count) {
  const github = await startFakeGitHub();
  github.fail(() => github.remaining <= 0, RATE_LIMITED);
  const repository = github.addRepository();
  const git = addGit(github, repository);
  const { tracker, addReport } = await (await openTestStore()).newApp();
  const linker = linkerFor(github, repository, tracker);
  async function requestsOf(run, limit = HOURLY_LIMIT) {
    [github.requests.length, github.remaining] = [0, limit];
    await run();
    return github.requests.length;
  }

  const bodies = [];
  while (bodies.length < 2 * count) {
    const { changeRequest } = await tracker.createChangeRequest(workOn([await addReport()]));
    bodies.push(`OpenTester: ${changeRequest.id}`);
  }
  git.release("v1.0.0");
  git.branch("develop");
  git.mergeMany(count, (n) => ({ title: `Fix screen ${n}`, body: bodies[n] }), "develop");
  for (const body of bodies.slice(count)) github.addPull(repository, { body });

  // No event came for any of them, so sweeps link them all, each as far as the limit allows.
  let [catchUp, left] = [0, Infinity];
  while (left > 0) {
    catchUp += await requestsOf(async () => {
      const sweep = await linker.sweep();
      must(sweep.left < left && sweep.problems.length === 0, "each sweep gets further");
      left = sweep.left;
    });
  }
  must(
    repository.pulls.every(({ comments }) => comments.length === 1),
    "all are linked",
  );
  await requestsOf(linker.sweep);
  for (const pull of repository.pulls)
    pull.updatedAt = new Date(Date.now() - 3_600_000).toISOString();
  const sweep = await requestsOf(linker.sweep);

  git.commit("main");
  const push = await requestsOf(() => linker.push(git.pushEvent("main")));

  /** Tries a release until it is recorded. */
  async function release(tag, fixes, limit) {
    git.release(tag);
    const costs = [];
    let list;
    const unlessLimited = (error) => must(error.code === "rate_limited", error.message);
    while (!list && costs.length < 20) {
      const run = async () => (list = (await linker.release(tag).catch(unlessLimited))?.list);
      costs.push(await requestsOf(run, limit));
    }
    must(list?.fixed.length === fixes, `${tag} lists ${fixes} fixes`);
    return costs;
  }
  git.merge(git.openPullFrom("develop"));
  const [ofAll] = await release("v1.1.0", count);
  git.mergeMany(count, (n) => ({ title: `Tidy screen ${n}` }));
  const [ofOthers] = await release("v1.2.0", 0);
  git.mergeMany(count, (n) => ({ title: `Tidy page ${n}` }));
  // A run leaves 50 requests to other workflows.
  const limited = await release("v1.3.0", 0, 60);

  const budget = 10 + count / 100;
  return [
    { name: "a sweep in which nothing changed", value: sweep, atMost: 25 },
    { name: "a push with nothing of ours", value: push, atMost: 0 },
    { name: "the release of them all", value: ofAll, atMost: budget },
    { name: `a release of ${count} unread commits`, value: ofOthers, atMost: budget },
    {
      name: "runs that such a release takes at 10 requests each",
      value: limited.length,
      atMost: 5,
    },
    {
      name: "linking them by sweeps under the limit, each",
      value: catchUp / (2 * count),
      atMost: 6,
    },
  ].map((row) => ({ ...row, name: `${count} waiting: ${row.name}`, unit: "" }));
}

export default async function measure() {
  const rows = [];
  for (const count of [100, 1000]) rows.push(...(await costsAt(count).finally(cleanUp)));
  return rows;
}
