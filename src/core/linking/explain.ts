import type { Failure } from "../contract/errors.js";
import { pullRequestLine } from "../contract/records.js";
import { type Ignored, ignoreReasons, partLine } from "../references/reading.js";
import { codeSpan } from "../text/escape.js";
import { commandFor } from "./command.js";
import { isInSameRepository } from "./disclose.js";
import { explainLink } from "./explain-link.js";
import { item, quoted } from "./explain-text.js";
import type { TitleId } from "./hints.js";
import { type Fate, type Findings, type Hold, isLinked, type Result } from "./outcome.js";
import type { PullRequest } from "./pull-requests.js";

// The words for each outcome, in Markdown. Whatever is not `linked` says what to do next.

const THE_LINE = codeSpan(pullRequestLine("<change-request id>"));
const START_ANEW = "Create a new change request for this pull request, and name that one instead.";

export const NOTES = {
  wantsReference: `Add the line ${THE_LINE} to the body, or ${codeSpan(pullRequestLine("none"))} if there is no change request.`,
  mistyped: `The last command was not understood, and linked nothing. Its first line must be just ${codeSpan(commandFor("<id> [<id>...]"))}, or the same with \`continue\`, with at most 20 whole IDs.`,
  rerun: "If the check on this pull request is still red, re-run it.",
  cannotMark:
    "No report was marked fixed, because the tracker token lacks the `feedback:write` scope. Add it, or set `on-merge: nothing`.",
  cannotReadHistory:
    "Reverts and builds were not checked. Give the GitHub token the permission `contents: read`.",
  missingScope: (scope: string) =>
    `Some of this could not be checked, because the tracker token lacks the ${codeSpan(scope)} scope. Add it to the token.`,
};

const HELD: Record<Hold, (byCommand: string) => string> = {
  closed: () => "The pull request was closed without merging. Reopen it to link.",
  copied: (byCommand) =>
    `Pull requests from this author or branch usually repeat another's text. If this one is the fix, ${byCommand}`,
  untrusted: (byCommand) =>
    `The author has no write access, and a link is permanent. To approve it, ${byCommand}`,
  draft: (byCommand) => `Drafts are not linked. Mark it ready for review, or ${byCommand}`,
  no_secrets: (byCommand) =>
    `Runs for forks and Dependabot cannot reach the tracker. To link it, ${byCommand}`,
};

const FATES: Record<Fate, string> = {
  open: ", which is open",
  merged: ", which is merged",
  closed: ", which was closed without merging",
  abandoned: ", which was closed or stopped naming it",
  reverted: ", which was reverted",
  unknown: "",
};

const canComment = (command: string) =>
  `someone with write access can comment ${codeSpan(command)}`;

function takenBy({ pullRequestUrl: url, fate = "unknown" }: Result, pull: PullRequest): string {
  // A live link to another repository would tell that one about this one.
  const other = !url ? "another pull request" : isInSameRepository(url, pull) ? url : quoted(url);
  return `It is linked to ${other} already${FATES[fate]}.`;
}

const toContinue = ({ id }: Result) =>
  `A link is permanent. To link this one through a follow-up, ${canComment(commandFor(id, "continue"))}`;

export function explainFailure(
  { code, message, retryable }: Failure,
  trackerText?: string,
): string {
  return [
    `${codeSpan(code)}: ${quoted(message, 500)}`,
    trackerText && `The tracker said ${quoted(trackerText, 500)}`,
    retryable
      ? "The next run or sweep tries again."
      : "`opentester-link doctor`, with the same settings, shows more.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A result's first line, and the lines that belong under it. */
export function explainResult(result: Result, { pull, results }: Findings): string[] {
  switch (result.outcome) {
    case "linked":
      return explainLink(result, pull);
    case "would_link": {
      const how = result.followUp ? "file a follow-up and link that" : "link it";
      return item(
        "🔍 **Would link**",
        result,
        `This is a dry run. Turn \`dry-run\` off to ${how}.`,
      );
    }
    case "held":
      return item("⏸️ **Held**", result, whyHeld(result, pull));
    case "conflict":
      return item("❌ **Conflict**", result, whyInConflict(result, pull));
    case "not_found": {
      // Nothing can take a command back, so its typo must not mar a pull request that is linked.
      const isHarmless = result.source === "command" && results.some(isLinked);
      return item(
        isHarmless ? "➖ **Skipped**" : "❌ **Not found**",
        result,
        result.reason === "feedback"
          ? "This is a feedback ID. Create a change request for that report, and name the change request's ID instead."
          : `The tracker has no such change request. Check the ID, and correct the ${result.source === "body" ? "body" : "command"}.`,
      );
    }
    case "error":
      return item("⚠️ **Error**", result, explainFailure(result.failure, result.trackerText));
  }
}

function whyHeld(result: Result & { reason: Hold }, pull: PullRequest): string {
  const { id, reason, fate } = result;
  if (!fate || reason === "closed") return HELD[reason](canComment(commandFor(id)));
  const next =
    reason === "copied"
      ? "If this is a copy or a revert of that one, nothing needs doing."
      : toContinue(result);
  return `${takenBy(result, pull)} ${next}`;
}

function whyInConflict(result: Result, pull: PullRequest): string {
  switch (result.reason) {
    case "cannot_copy":
      return `It needs a follow-up, but the tracker's record has no usable ${(result.lacks ?? []).map(codeSpan).join(", ")} to copy. ${START_ANEW}`;
    case "edited":
      return `A follow-up was filed for it before it was edited, and the tracker will not say which. ${START_ANEW}`;
    case "withdrawn":
      return `Someone withdrew it. ${START_ANEW}`;
    default:
      return `${takenBy(result, pull)} ${toContinue(result)}`;
  }
}

export function explainIgnored({ id, reason, line, partial }: Ignored): string[] {
  const [role, write] = partial ? ["does a part of it", partLine] : ["is its fix", pullRequestLine];
  const next =
    reason === "malformed"
      ? `Write the whole ID, as ${THE_LINE}.`
      : `If this pull request ${role}, write ${codeSpan(write(id))} as a paragraph of its own.`;
  return [
    `➖ **Ignored** ${quoted(id, 80)}`,
    `On line ${line}, the ID is ${ignoreReasons[reason]}. ${next}`,
  ];
}

export function explainTitleId({ id, place }: TitleId): string[] {
  return item(
    "➖ **Ignored**",
    { id },
    `The ID is only in the ${place}. If this pull request is its fix, add ${codeSpan(pullRequestLine(id))} to the body, as a paragraph of its own.`,
  );
}
