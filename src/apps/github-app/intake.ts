import type { EmitterWebhookEvent } from "@octokit/webhooks";
import type { Logger } from "pino";
import type { Probot } from "probot";
import * as z from "zod";
import { installationSchema, repositorySchema } from "../../adapters/github/installations.js";
import { parseInput } from "../../core/contract/parse.js";
import { parseCommand } from "../../core/linking/command.js";
import { mentionedIds } from "../../core/linking/order.js";
import { readPush } from "../../core/linking/push.js";
import { findBinding, isOwnerBound, type SeenOwner } from "../../tracker/store/access/bindings.js";
import { taskOfCheck } from "./checks.js";
import type { GitHubAppClient } from "./github.js";
import { boundRepository, type GitHubJobs, type RepositoryTask, type Task } from "./tasks.js";

const inRepository = z.object({
  installation: z.object({ id: z.number() }, "is missing: only the App's own webhook belongs here"),
  repository: repositorySchema,
});

type Event = Pick<EmitterWebhookEvent, "id" | "name"> & { payload: unknown };

/** Turns each event into a job on disk, without calling GitHub or a tracker. */
export function listen(
  probot: Probot,
  jobs: GitHubJobs,
  github: GitHubAppClient,
  log: Logger,
): void {
  async function store({ id: deliveryId, name: event }: Event, task: Task | undefined) {
    if (task) await jobs.add({ ...task, deliveryId });
    const job = task && jobs.subject(task);
    log.info({ deliveryId, event, job }, task ? "Stored" : "Ignored: nothing there is bound");
  }

  async function onRepository(event: Event, task: RepositoryTask) {
    const { installation, repository } = parseInput(inRepository, event.payload);
    const binding = await findBinding(jobs.db, repository);
    await store(
      event,
      binding && { ...task, ...boundRepository(installation.id, repository, binding) },
    );
  }

  async function onOwner(event: Event, owner: SeenOwner & { installationId: number }) {
    // After a repository's event only a new repository needs a sweep: no events were missed.
    const task = {
      kind: "installation",
      ...owner,
      onlyUnswept: event.name === "repository",
    } as const;
    await store(event, (await isOwnerBound(jobs.db, owner)) ? task : undefined);
  }

  probot.on(
    [
      "pull_request.opened",
      "pull_request.edited",
      "pull_request.synchronize",
      "pull_request.ready_for_review",
      "pull_request.converted_to_draft",
      "pull_request.reopened",
      "pull_request.closed",
    ],
    (event) => {
      const { number, body } = event.payload.pull_request;
      return onRepository(event, { kind: "pull-request", number, mentions: mentionedIds(body) });
    },
  );

  probot.on("issue_comment", async (event) => {
    const { issue, comment, sender } = event.payload;
    if (!issue.pull_request || github.isSelf(sender.login)) return;
    const command = parseCommand(comment.body) && comment.body;
    const mentions = [issue.body, command].flatMap(mentionedIds);
    await onRepository(event, { kind: "pull-request", number: issue.number, mentions });
  });

  probot.on("merge_group.checks_requested", (event) =>
    onRepository(event, { kind: "merge-group", sha: event.payload.merge_group.head_sha }),
  );

  probot.on("release.published", (event) =>
    onRepository(event, { kind: "release", tag: event.payload.release.tag_name }),
  );

  probot.on(
    ["release.released", "release.edited", "release.unpublished", "release.deleted"],
    (event) => onRepository(event, { kind: "missed-releases" }),
  );

  probot.on("push", async (event) => {
    const { after: sha, repository } = event.payload;
    const push = readPush(event.payload, repository.full_name);
    const defaultBranch = repository.default_branch;
    if (push) await onRepository(event, { kind: "push", sha, defaultBranch, push });
    else if (event.payload.deleted) await onRepository(event, { kind: "missed-releases" });
  });

  probot.on("check_run.rerequested", async (event) => {
    const { external_id: externalId, head_sha: sha } = event.payload.check_run;
    await onRepository(event, taskOfCheck(externalId, sha) ?? { kind: "re-run", sha });
  });

  probot.on("check_suite.rerequested", (event) =>
    onRepository(event, { kind: "re-run", sha: event.payload.check_suite.head_sha }),
  );

  probot.on(["installation", "installation_repositories"], async (event) => {
    const { action, installation } = event.payload;
    github.forgetToken(installation.id);
    const owner = installationSchema.parse({ ...installation, suspended_at: null });
    if (owner && !["deleted", "suspend", "removed"].includes(action)) await onOwner(event, owner);
  });

  probot.on(
    ["repository.created", "repository.renamed", "repository.transferred", "repository.unarchived"],
    async (event) => {
      const { installation, repository } = parseInput(inRepository, event.payload);
      const { owner, ownerId } = repository;
      await onOwner(event, { installationId: installation.id, owner, ownerId });
    },
  );
}
