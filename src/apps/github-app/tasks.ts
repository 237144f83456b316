import type { PullRequest } from "../../core/linking/pull-requests.js";
import type { Push } from "../../core/linking/push.js";
import type { QueueDefinition } from "../../runtime/jobs/definition.js";
import type { Jobs } from "../../runtime/jobs/jobs.js";
import type { Binding, SeenOwner, SeenRepository } from "../../tracker/store/access/bindings.js";
import type { Db } from "../../tracker/store/database.js";

/** A repository, and what it was bound to. A job looks the binding up again when it starts. */
export interface BoundRepository {
  installationId: number;
  repository: SeenRepository;
  appId: string;
  /** The remote tracker, if any. */
  tracker: string | null;
  bindingId?: string;
}

/** `again` follows a re-run, which wants a result even if nothing has changed. */
export type RepositoryTask =
  | {
      kind: "pull-request";
      number: number;
      again?: boolean;
      /** The IDs that it may name, so that a rival's job can find this one. */
      mentions?: string[];
      /** When the sweep that added the job began. */
      sweptAt?: string;
      /** What that sweep's listing gave, if that is all there is to know. */
      listed?: PullRequest | undefined;
      /** The tracker waits to hear about it, whatever it names. */
      tracked?: boolean;
      /** Another pull request's end may have cleared the way for it. */
      isSuccessor?: boolean;
    }
  | { kind: "merge-group"; sha: string; again?: boolean }
  | { kind: "re-run"; sha: string }
  | { kind: "release"; tag: string }
  | { kind: "push"; sha: string; defaultBranch: string; push: Push }
  /** Reads the commits and builds that no event told of. */
  | { kind: "missed-releases"; isPeriodic?: boolean | undefined }
  | { kind: "sweep"; isPeriodic?: boolean | undefined };

/** A survey lists installations, and each of those its repositories, to find what to sweep. */
type ListingTask = { onlyUnswept: boolean; isPeriodic?: boolean | undefined } & (
  { kind: "survey" } | ({ kind: "installation"; installationId: number } & SeenOwner)
);

export type Task = ((RepositoryTask & BoundRepository) | ListingTask) & { deliveryId?: string };
export type TaskOf<Kind> = Extract<Task, { kind: Kind }>;
export type GitHubJobs = Jobs<Task, Db>;

export function boundRepository(
  installationId: number,
  repository: SeenRepository,
  { id: bindingId, appId, tracker }: Binding,
): BoundRepository {
  return { installationId, repository, appId, tracker, bindingId };
}

/** Tags outlast collapsing, so they hold what a later event must not undo. */
export const TAGS = {
  reRun: "re-run",
  sweptIn: (repositoryId: number) => `swept-in:${repositoryId}`,
  mention: (id: string) => `mentions:${id}`,
  isMention: (tag: string) => tag.startsWith("mentions:"),
  /** A step of a sweep that follows a time without events, such as before a start or a binding. */
  catchUp: "catch-up",
};

export const GITHUB_QUEUE: QueueDefinition<Task> = {
  name: "jobs",
  job: (task) => ({
    key: [task.kind, ...keyParts(task)].join(":"),
    tags: tagsOf(task),
    isBackground: "sweptAt" in task || ("isPeriodic" in task && !!task.isPeriodic),
  }),
  subject: subjectOf,
};

/** Keys hold GitHub's IDs, so that a rename does not let two runs overlap. */
function keyParts(task: Task): (string | number)[] {
  if ("onlyUnswept" in task) {
    const scope = task.onlyUnswept ? "unswept" : "all";
    return task.kind === "survey" ? [scope] : [task.installationId, scope];
  }
  const { repositoryId } = task.repository;
  if (task.kind === "sweep" || task.kind === "missed-releases") return [repositoryId];
  if (task.kind === "release") return [repositoryId, task.tag];
  if (task.kind === "push") return [repositoryId, task.push.branch, task.sha];
  return [repositoryId, task.kind === "pull-request" ? task.number : task.sha];
}

function tagsOf(task: Task): string[] {
  if (task.kind === "sweep" || "onlyUnswept" in task) return task.isPeriodic ? [] : [TAGS.catchUp];
  const mentions = task.kind === "pull-request" ? (task.mentions ?? []) : [];
  return [
    ...mentions.map(TAGS.mention),
    ...("again" in task && task.again ? [TAGS.reRun] : []),
    ...("sweptAt" in task && !task.listed ? [TAGS.sweptIn(task.repository.repositoryId)] : []),
  ];
}

function subjectOf(task: Task): string {
  if (task.kind === "survey") return "all installations";
  if (task.kind === "installation") return `${task.owner}/*`;
  const name = `${task.repository.owner}/${task.repository.repo}`;
  if (task.kind === "pull-request") return `${name}#${task.number}`;
  if (task.kind === "release") return `${name}@${task.tag} (release)`;
  return task.kind === "sweep" || task.kind === "missed-releases"
    ? `${name} (${task.kind})`
    : `${name}@${task.sha.slice(0, 7)} (${task.kind})`;
}
