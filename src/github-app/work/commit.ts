import { checkRuns } from "../../github/check-runs.js";
import { mergeGroupCheck, taskOfCheck } from "../checks.js";
import type { TaskOf } from "../tasks.js";
import { readPolicy } from "../policy.js";
import { enterRepository, isReRun, type JobContext } from "./context.js";

/** A required check must also report on the merge queue's commit. */
export async function runMergeGroup(task: TaskOf<"merge-group">, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository } = entered;
  if ((await readPolicy(api, repository)).policy?.["dry-run"]) return;
  const { id } = await context.github.self();
  await checkRuns(api, repository, id).publish(mergeGroupCheck(task.sha), isReRun(task, context));
}

/** "Re-run all checks" names only a commit. Our checks on it tell what they are about. */
export async function runReRun(task: TaskOf<"re-run">, context: JobContext) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository, bound } = entered;
  const { id } = await context.github.self();
  for (const externalId of await checkRuns(api, repository, id).externalIds(task.sha)) {
    const again = taskOfCheck(externalId, task.sha);
    if (again) await context.jobs.add({ ...again, ...bound, deliveryId: task.deliveryId });
  }
}
