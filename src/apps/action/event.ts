import { readFileSync } from "node:fs";
import type { EmitterWebhookEvent, EmitterWebhookEventName } from "@octokit/webhooks";
import { InputError, messageOf } from "../../core/contract/errors.js";
import {
  parseRepository,
  type PullRequestRef,
  type Repository,
} from "../../core/contract/pull-request-url.js";
import { parseCommand } from "../../core/linking/command.js";
import { findTitleIds, speaksOfReverting } from "../../core/linking/hints.js";
import { mayHoldId } from "../../core/references/may-hold-id.js";
import { type Environment, readSettings } from "../../runtime/settings/read.js";

const DEPENDABOT = "dependabot[bot]";

// An event is only a hint, since the pull request is read live. One may also be written by hand.
type Payload<Name extends EmitterWebhookEventName> = Partial<EmitterWebhookEvent<Name>["payload"]>;

/** What an event asks of the Action. */
export type Task =
  | { kind: "nothing"; why: string }
  | { kind: "sweep"; repository: Repository }
  | { kind: "release"; repository: Repository; tag: string }
  | { kind: "push"; event: Payload<"push"> }
  /** A release was withdrawn. */
  | { kind: "builds"; repository: Repository }
  | { kind: "command"; ref: PullRequestRef }
  | {
      kind: "pull_request";
      ref: PullRequestRef;
      /** GitHub withholds secrets from this run. */
      secretless: boolean;
      /** The event shows no sign of a change request, or of a revert. */
      unrelated: boolean;
      /** It is merged or closed. */
      ended: boolean;
      reopened: boolean;
    };

export function readTask(env: Environment): Task {
  const event = env.GITHUB_EVENT_NAME;
  const { release } = readSettings(["release"], env, { release: env.INPUT_RELEASE });
  if (release) return { kind: "release", repository: repositoryOf(env), tag: release };
  switch (event) {
    case "release": {
      const payload = readPayload(env) as Payload<"release">;
      const { action, release } = payload;
      if (!release)
        throw new InputError("The release event holds no release. Check GITHUB_EVENT_PATH.");
      const repository = repositoryOf(env, payload);
      if (action === "deleted" || action === "unpublished") return { kind: "builds", repository };
      if (release.draft) return { kind: "nothing", why: "The release is not published." };
      return { kind: "release", repository, tag: release.tag_name };
    }
    case "push":
      return { kind: "push", event: readPayload(env) };
    case "merge_group":
      return {
        kind: "nothing",
        why: "The pull request was judged when it entered the merge queue.",
      };
    case "schedule":
    case "workflow_dispatch":
      return { kind: "sweep", repository: repositoryOf(env) };
    case "issue_comment": {
      const payload = readPayload(env) as Payload<"issue_comment">;
      const { issue, comment } = payload;
      if (!issue?.pull_request || !parseCommand(comment?.body)) {
        return {
          kind: "nothing",
          why: "The comment is not an /opentester command on a pull request.",
        };
      }
      return { kind: "command", ref: { ...repositoryOf(env, payload), number: issue.number } };
    }
    case "pull_request":
    case "pull_request_target":
      return pullRequestTask(event, env);
    default:
      throw new InputError(
        `This Action cannot run on ${event ? `the event ${event}` : "no event"}. Use pull_request, pull_request_target, issue_comment, merge_group, push, release, schedule or workflow_dispatch, or give the input release.`,
      );
  }
}

function pullRequestTask(event: string, env: Environment): Task {
  const payload = readPayload(env) as Payload<"pull_request">;
  const { pull_request: pull, action, sender } = payload;
  if (!pull)
    throw new InputError(`The ${event} event holds no pull request. Check GITHUB_EVENT_PATH.`);
  const { title, body, head, base } = pull as Partial<typeof pull>;
  const before = payload.action === "edited" ? payload.changes : undefined;
  const fromFork = head?.repo?.full_name !== base?.repo.full_name;
  const reopened = action === "reopened";
  // A re-run replays an old payload, and reopening releases commands as well as the body.
  const mayBeStale = (env.GITHUB_RUN_ATTEMPT ?? "1") !== "1" || (reopened && !!pull.comments);
  const mayName =
    [body, before?.body?.from].some(mayHoldId) ||
    [title, before?.title?.from].some((text) => findTitleIds(text, head?.ref).length > 0);
  const mayRevert = !!pull.merged_at && speaksOfReverting(title, body, head?.ref);
  return {
    kind: "pull_request",
    ref: { ...repositoryOf(env, payload), number: pull.number },
    secretless:
      (event === "pull_request" && fromFork) ||
      [env.GITHUB_ACTOR, sender?.login].includes(DEPENDABOT),
    unrelated: !mayBeStale && !mayName && !mayRevert,
    ended: pull.state === "closed",
    reopened,
  };
}

function readPayload(env: Environment): object {
  try {
    return Object(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8"))) as object;
  } catch (error) {
    throw new InputError(`Cannot read the event: ${messageOf(error)}. Check GITHUB_EVENT_PATH.`);
  }
}

function repositoryOf(
  env: Environment,
  payload: { repository?: { full_name: string } } = {},
): Repository {
  const repository = parseRepository(payload.repository?.full_name ?? env.GITHUB_REPOSITORY ?? "");
  if (repository) return repository;
  throw new InputError("The event names no repository. Set GITHUB_REPOSITORY to OWNER/REPO.");
}
