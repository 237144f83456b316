import { activeInstallations, installedRepositories } from "../../github/installations.js";
import { findBinding, followName, isOwnerBound } from "../../store/bindings.js";
import { now } from "../../store/database.js";
import { markListed, sweepMark } from "../../store/sweeps.js";
import { boundRepository, type Task, type TaskOf } from "../tasks.js";
import type { JobContext } from "./context.js";

export async function runSurvey(
  { onlyUnswept, isPeriodic }: TaskOf<"survey">,
  context: JobContext,
) {
  const { jobs, github } = context;
  for await (const installation of activeInstallations(github.asApp)) {
    if (await isOwnerBound(jobs.db, installation)) {
      await jobs.add({ kind: "installation", ...installation, onlyUnswept, isPeriodic });
    }
  }
}

/** Gives each of an installation's bound repositories a sweep. */
export async function runInstallation(task: TaskOf<"installation">, context: JobContext) {
  const { jobs, github } = context;
  const { installationId, ownerId, onlyUnswept, isPeriodic } = task;
  const listedAt = now();
  const sweeps: Task[] = [];
  for (const repository of await installedRepositories(github.asInstallation(installationId))) {
    const binding = await findBinding(jobs.db, repository);
    if (!binding) continue;
    await followName(jobs.db, binding, repository);
    const mark = await sweepMark(jobs.db, binding, repository.repositoryId);
    if (onlyUnswept && mark.policy !== null) continue;
    sweeps.push({
      kind: "sweep",
      isPeriodic,
      ...boundRepository(installationId, repository, binding),
    });
  }
  await Promise.all(sweeps.map((sweep) => jobs.add(sweep)));
  await markListed(jobs.db, ownerId, listedAt);
}
