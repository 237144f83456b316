import { parsePullRequestUrl, pullRequestUrl } from "../contract/pull-request-url.js";
import { pullRequestLine } from "../contract/records.js";
import { partLine } from "../references/reading.js";
import { codeSpan, counted } from "../text/escape.js";
import { commandFor } from "./command.js";
import { criteriaList, item, quoted } from "./explain-text.js";
import type { Findings, Result } from "./outcome.js";
import type { PullRequest } from "./pull-requests.js";

// The words for a link: what holds now, and what would change it. A release changes none of them.

export function explainLink(result: Result, pull: PullRequest): string[] {
  const { setback, followUp, continuedAs, source, reason } = result;
  const through = continuedAs && `the follow-up ${codeSpan(continuedAs)}`;
  if (setback) {
    const [lead, why] =
      setback === "reverted"
        ? ["⏪ **Reverted**", whyReverted(result)]
        : ["↩️ **Abandoned**", whyAbandoned(result, pull)];
    return item(lead, result, through && `It was linked through ${through}.`, why);
  }
  return item(
    "✅ **Linked**",
    result,
    followUp === "part"
      ? `This is a part of the work${through ? `, linked through ${through}` : ""}. The pull request that finishes it says ${codeSpan(pullRequestLine(firstId(result)))}.`
      : through && `Another pull request had it, so this one is linked through ${through}.`,
    reason && "Not verified: this run cannot reach the tracker, and relies on our earlier comment.",
    source === "earlier" && "The body does not name it, but a link is permanent.",
    followUp !== "part" && result.marksReports === true && whatIsMarked(result, pull),
    ...criteriaList(result.criteria),
  );
}

/** The ID that a body should name. An earlier link may be a follow-up that nobody ever typed. */
const firstId = ({ id, source, progress }: Result) =>
  source === "earlier" ? (progress?.rootId ?? id) : id;

const whatIsMarked = ({ progress }: Result, { defaultBranch }: PullRequest) =>
  progress?.fixesReports
    ? "It has landed, and its open reports were marked fixed."
    : `Its reports are marked fixed once it, and any other work on them, is in ${quoted(defaultBranch)} or in a build.`;

function whyAbandoned(result: Result, pull: PullRequest): string {
  const id = firstId(result);
  const isPart = result.followUp === "part";
  const offered = result.progress && !isPart ? ", so its reports go back to the agents" : "";
  if (pull.state === "closed") {
    const replace = `, or comment ${codeSpan(commandFor(id, "continue"))} on the pull request that replaces it`;
    return `This pull request was closed without merging${offered}. Reopen it${isPart ? "" : replace}.`;
  }
  if (pull.state === "merged") {
    const mend = ` If this is its fix, someone with write access can comment ${codeSpan(commandFor(id))}.`;
    if (!result.progress?.isUnnamed) {
      return `The branch that it was merged into was deleted or given up before it landed${offered}. A new pull request can name it again.`;
    }
    return `The body had stopped naming it by the merge${offered}.${isPart ? "" : mend}`;
  }
  const line = codeSpan(isPart ? partLine(id) : pullRequestLine(id));
  return `The body stopped naming it${offered}. A link is permanent, but merging will mark nothing fixed. To undo that, put back ${line}.`;
}

function whyReverted(result: Result): string {
  const line = (result.followUp === "part" ? partLine : pullRequestLine)(firstId(result));
  return `A later commit undid this change. Revert that revert to restore it, or open a new pull request with ${codeSpan(line)}.`;
}

/** On a revert: one of the fixes that it undoes, or restores. */
export function explainAffected(affected: Findings["affected"][number], pull: PullRequest) {
  const { id, stage, reopenedReports } = affected;
  const number = parsePullRequestUrl(affected.pullRequestUrl ?? "")?.number;
  const fix = number ? `Its fix, ${pullRequestUrl({ ...pull, number })},` : "Its fix";
  if (stage !== "reverted") {
    return item("🔁 **Restored**", { id }, `${fix} stands again.`);
  }
  const reopened =
    reopenedReports > 0 ? ` That reopened ${counted(reopenedReports, "report")}.` : "";
  return item(
    "⏪ **Undone**",
    { id },
    `${fix} is reverted.${reopened} A new pull request can name it again.`,
  );
}
