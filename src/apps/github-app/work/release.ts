import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { gitHubReleases } from "../../../adapters/github/releases.js";
import type { ReleaseContext } from "../../../core/linking/releases/context.js";
import { headlineOf } from "../../../core/linking/releases/describe.js";
import { takeMissedReleases } from "../../../core/linking/releases/missed.js";
import { release } from "../../../core/linking/releases/release.js";
import { listTracked } from "../../../core/linking/tracked.js";
import { Postponed } from "../../../runtime/jobs/definition.js";
import { findBinding } from "../../../tracker/store/bindings.js";
import { POLICY_FILE, readPolicy } from "../policy.js";
import { TAGS, type TaskOf } from "../tasks.js";
import { enterRepository, type JobContext } from "./context.js";

const WAIT_FOR_PULL_REQUESTS_MS = 500;
const WAIT_FOR_BACKGROUND_MS = 5000;

export async function runRelease(task: TaskOf<"release">, context: JobContext): Promise<void> {
  const entered = await enter(task, context);
  // The list would go nowhere, so a tracker that stores no releases is not asked for it.
  if (!entered || !(await entered.releasing.tracker.offers("record_release"))) return;
  const { repository, releasing } = entered;
  const released = await release(repository, { tag: task.tag }, releasing);
  context.log.info({ notes: released.notes }, headlineOf(released));
}

/** A sweep's last step. It waits for the sweep's pull requests, which may be merges or reverts. */
export async function runMissedReleases(task: TaskOf<"missed-releases">, context: JobContext) {
  const swept = await context.jobs.queue.tagged([TAGS.sweptIn(task.repository.repositoryId)]);
  if (swept.some(({ state, error }) => state !== "failed" && error === null)) {
    throw new Postponed(task.isPeriodic ? WAIT_FOR_BACKGROUND_MS : WAIT_FOR_PULL_REQUESTS_MS);
  }
  const entered = (await hasFixesToCheck(task, context)) && (await enter(task, context));
  if (!entered) return;
  const { repository, releasing } = entered;
  const { released, notes } = await takeMissedReleases(repository, new Date(task.since), releasing);
  for (const one of released) context.log.info(headlineOf(one));
  for (const note of notes) context.log.warn(note);
}

/** Most sweeps end here, before any request to GitHub. */
async function hasFixesToCheck(
  { repository, since }: TaskOf<"missed-releases">,
  context: JobContext,
) {
  const binding = await findBinding(context.jobs.db, repository);
  const tracker = binding && (await context.trackers.of(binding, context));
  const query = { need: "release", releasedAfter: since } as const;
  // The sweep has logged a tracker that is down, and the next one asks again.
  const fixes = tracker && (await listTracked(tracker, repository, query).catch(() => undefined));
  return !!fixes?.length;
}

/** `undefined` if the repository is gone or its policy is bad. A later sweep then takes the release. */
async function enter(task: TaskOf<"release" | "missed-releases">, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return undefined;
  const { api, binding, repository } = entered;
  const { policy, problem } = await readPolicy(api, repository);
  if (!policy) {
    context.log.warn(`${POLICY_FILE}: ${problem}`);
    return undefined;
  }
  const { apiUrl } = context.github;
  const releasing: ReleaseContext = {
    github: gitHubPullRequests(api, { apiUrl, self: (await context.github.self()).login }),
    // The repository was just read, and the log shows no titles.
    releases: {
      ...gitHubReleases(api),
      repository: () => Promise.resolve({ ...repository, isPrivate: false }),
    },
    tracker: await context.trackers.of(binding, context),
    policy,
    sweepDays: context.settings["sweep-days"],
  };
  return { repository, releasing };
}
