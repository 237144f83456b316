import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  commandFor,
  isInSameRepository,
  isLinked
} from "./chunk-FWH5ZMVJ.js";
import {
  ignoreReasons,
  limitExplanations,
  partLine
} from "./chunk-6KT57THL.js";
import {
  pullRequestLine
} from "./chunk-QJU52MXM.js";
import {
  codeSpan,
  counted,
  oneLine,
  shorten
} from "./chunk-UL6IYCQG.js";
import {
  parsePullRequestUrl,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";

// src/core/linking/explain-text.ts
var LONGEST_CRITERIA = 1500;
var MOST_CRITERIA = 12;
var quoted = (text, length = 300) => codeSpan(shorten(text.trim(), length));
function item(lead, { id, title }, ...rest) {
  const subject = title ? `${quoted(title, 160)} \xB7 ${codeSpan(id)}` : codeSpan(id);
  return [`${lead} ${subject}`, ...rest.filter((line) => typeof line === "string")];
}
function criteriaList(criteria = "") {
  const lines = criteria.split(/[\r\n]+/).map(
    (line) => oneLine(line).replace(/^\s*(?:[-*+•]|\d+[.)])(?:\s+|$)(?:\[[ x]\]\s*)?/i, "").trim()
  ).filter(Boolean);
  let room = LONGEST_CRITERIA;
  const kept = lines.slice(0, MOST_CRITERIA).filter(({ length }) => (room -= length) >= 0);
  const leftOut = lines.length - kept.length;
  if (kept.length === 0)
    return leftOut > 0 ? ["Its acceptance criteria are too long to show."] : [];
  return [
    "Done when:",
    ...kept.map((line) => `- ${codeSpan(line)}`),
    ...leftOut > 0 ? [`- \u2026and ${counted(leftOut, "more line")} in the tracker.`] : []
  ];
}

// src/core/linking/explain-link.ts
function explainLink(result, pull) {
  const { setback, followUp, continuedAs, source, reason } = result;
  const through = continuedAs && `the follow-up ${codeSpan(continuedAs)}`;
  if (setback) {
    const [lead, why] = setback === "reverted" ? ["\u23EA **Reverted**", whyReverted(result)] : ["\u21A9\uFE0F **Abandoned**", whyAbandoned(result, pull)];
    return item(lead, result, through && `It was linked through ${through}.`, why);
  }
  return item(
    "\u2705 **Linked**",
    result,
    followUp === "part" ? `This is a part of the work${through ? `, linked through ${through}` : ""}. The pull request that finishes it says ${codeSpan(pullRequestLine(firstId(result)))}.` : through && `Another pull request had it, so this one is linked through ${through}.`,
    reason && "Not verified: this run cannot reach the tracker, and relies on our earlier comment.",
    source === "earlier" && "The body does not name it, but a link is permanent.",
    followUp !== "part" && result.marksReports === true && whatIsMarked(result, pull),
    ...criteriaList(result.criteria)
  );
}
var firstId = ({ id, source, progress }) => source === "earlier" ? progress?.rootId ?? id : id;
var whatIsMarked = ({ progress }, { defaultBranch }) => progress?.fixesReports ? "It has landed, and its open reports were marked fixed." : `Its reports are marked fixed once it, and any other work on them, is in ${quoted(defaultBranch)} or in a build.`;
function whyAbandoned(result, pull) {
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
function whyReverted(result) {
  const line = (result.followUp === "part" ? partLine : pullRequestLine)(firstId(result));
  return `A later commit undid this change. Revert that revert to restore it, or open a new pull request with ${codeSpan(line)}.`;
}
function explainAffected(affected, pull) {
  const { id, stage, reopenedReports } = affected;
  const number = parsePullRequestUrl(affected.pullRequestUrl ?? "")?.number;
  const fix = number ? `Its fix, ${pullRequestUrl({ ...pull, number })},` : "Its fix";
  if (stage !== "reverted") {
    return item("\u{1F501} **Restored**", { id }, `${fix} stands again.`);
  }
  const reopened = reopenedReports > 0 ? ` That reopened ${counted(reopenedReports, "report")}.` : "";
  return item(
    "\u23EA **Undone**",
    { id },
    `${fix} is reverted.${reopened} A new pull request can name it again.`
  );
}

// src/core/linking/explain.ts
var THE_LINE = codeSpan(pullRequestLine("<change-request id>"));
var START_ANEW = "Create a new change request for this pull request, and name that one instead.";
var NOTES = {
  wantsReference: `Add the line ${THE_LINE} to the body, or ${codeSpan(pullRequestLine("none"))} if there is no change request.`,
  mistyped: `The last command was not understood, and linked nothing. Its first line must be just ${codeSpan(commandFor("<id> [<id>...]"))}, or the same with \`continue\`, with at most 20 whole IDs.`,
  rerun: "If the check on this pull request is still red, re-run it.",
  cannotMark: "No report was marked fixed, because the tracker token lacks the `feedback:write` scope. Add it, or set `on-merge: nothing`.",
  cannotReadHistory: "Reverts and builds were not checked. Give the GitHub token the permission `contents: read`.",
  missingScope: (scope) => `Some of this could not be checked, because the tracker token lacks the ${codeSpan(scope)} scope. Add it to the token.`
};
var HELD = {
  closed: () => "The pull request was closed without merging. Reopen it to link.",
  copied: (byCommand) => `Pull requests from this author or branch usually repeat another's text. If this one is the fix, ${byCommand}`,
  untrusted: (byCommand) => `The author has no write access, and a link is permanent. To approve it, ${byCommand}`,
  draft: (byCommand) => `Drafts are not linked. Mark it ready for review, or ${byCommand}`,
  no_secrets: (byCommand) => `Runs for forks and Dependabot cannot reach the tracker. To link it, ${byCommand}`
};
var FATES = {
  open: ", which is open",
  merged: ", which is merged",
  closed: ", which was closed without merging",
  abandoned: ", which was closed or stopped naming it",
  reverted: ", which was reverted",
  unknown: ""
};
var canComment = (command) => `someone with write access can comment ${codeSpan(command)}`;
function takenBy({ pullRequestUrl: url, fate = "unknown" }, pull) {
  const other = !url ? "another pull request" : isInSameRepository(url, pull) ? url : quoted(url);
  return `It is linked to ${other} already${FATES[fate]}.`;
}
var toContinue = ({ id }) => `A link is permanent. To link this one through a follow-up, ${canComment(commandFor(id, "continue"))}`;
function explainFailure({ code, message, retryable }, trackerText) {
  return [
    `${codeSpan(code)}: ${quoted(message, 500)}`,
    trackerText && `The tracker said ${quoted(trackerText, 500)}`,
    retryable ? "The next run or sweep tries again." : "`opentester-link doctor`, with the same settings, shows more."
  ].filter(Boolean).join(" ");
}
function explainResult(result, { pull, results }) {
  switch (result.outcome) {
    case "linked":
      return explainLink(result, pull);
    case "would_link": {
      const how = result.followUp ? "file a follow-up and link that" : "link it";
      return item(
        "\u{1F50D} **Would link**",
        result,
        `This is a dry run. Turn \`dry-run\` off to ${how}.`
      );
    }
    case "held":
      return item("\u23F8\uFE0F **Held**", result, whyHeld(result, pull));
    case "conflict":
      return item("\u274C **Conflict**", result, whyInConflict(result, pull));
    case "not_found": {
      const isHarmless = result.source === "command" && results.some(isLinked);
      return item(
        isHarmless ? "\u2796 **Skipped**" : "\u274C **Not found**",
        result,
        result.reason === "feedback" ? "This is a feedback ID. Create a change request for that report, and name the change request's ID instead." : `The tracker has no such change request. Check the ID, and correct the ${result.source === "body" ? "body" : "command"}.`
      );
    }
    case "error":
      return item("\u26A0\uFE0F **Error**", result, explainFailure(result.failure, result.trackerText));
  }
}
function whyHeld(result, pull) {
  const { id, reason, fate } = result;
  if (!fate || reason === "closed") return HELD[reason](canComment(commandFor(id)));
  const next = reason === "copied" ? "If this is a copy or a revert of that one, nothing needs doing." : toContinue(result);
  return `${takenBy(result, pull)} ${next}`;
}
function whyInConflict(result, pull) {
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
function explainIgnored({ id, reason, line, partial }) {
  const [role, write] = partial ? ["does a part of it", partLine] : ["is its fix", pullRequestLine];
  const next = reason === "malformed" ? `Write the whole ID, as ${THE_LINE}.` : `If this pull request ${role}, write ${codeSpan(write(id))} as a paragraph of its own.`;
  return [
    `\u2796 **Ignored** ${quoted(id, 80)}`,
    `On line ${line}, the ID is ${ignoreReasons[reason]}. ${next}`
  ];
}
function explainTitleId({ id, place }) {
  return item(
    "\u2796 **Ignored**",
    { id },
    `The ID is only in the ${place}. If this pull request is its fix, add ${codeSpan(pullRequestLine(id))} to the body, as a paragraph of its own.`
  );
}

// src/core/linking/render.ts
var LARGEST_LIST_BYTES = 55e3;
var MOST_IGNORED = 20;
var listItem = (lines) => lines.reduce((item2, line) => `${item2}${line.startsWith("- ") ? "" : "  "}
  ${line}`).replace(/^/, "- ");
function fitList(items, bytes, alreadyLeftOut = 0) {
  let room = bytes;
  const kept = items.filter((item2) => (room -= Buffer.byteLength(item2) + 1) >= 0);
  const leftOut = items.length - kept.length + alreadyLeftOut;
  return [...kept, ...leftOut > 0 ? [`- \u2026and ${leftOut} more.`] : []].join("\n");
}
function renderDetails(findings, verdict) {
  const { pull, results, affected, ignored, titleIds, limit, notes, problems } = findings;
  const items = [
    ...results.map((result) => explainResult(result, findings)),
    ...affected.map((entry) => explainAffected(entry, pull)),
    ...problems.map((failure) => [`\u26A0\uFE0F **Error** ${explainFailure(failure)}`]),
    ...titleIds.map(explainTitleId),
    ...ignored.slice(0, MOST_IGNORED).map(explainIgnored)
  ];
  return [
    limit && limitExplanations[limit],
    fitList(items.map(listItem), LARGEST_LIST_BYTES, Math.max(0, ignored.length - MOST_IGNORED)),
    verdict.wantsReference && NOTES.wantsReference,
    ...notes,
    findings.asksReRun && NOTES.rerun
  ].filter(Boolean).join("\n\n");
}
function renderSummary(headline, details) {
  return `**OpenTester:** ${headline}

${details}`.trim();
}
function plainLines(markdown) {
  return markdown.split("\n").filter(Boolean).map((line) => line.replace(/^([^`*]*)\*\*([^*]+)\*\*/, "$1$2").trimEnd());
}

// src/core/linking/release-summary.ts
var LARGEST_LIST_BYTES2 = 6e4;
function disclosed(released, repository, policy) {
  const { list, toMark = [], toReopen = [] } = released;
  if (!list || (policy["show-details"] ?? repository.isPrivate)) return released;
  const untitled = (item2) => ({ ...item2, title: void 0 });
  const hide = (fixes) => fixes.map(({ pullRequestUrl: url, ...fix }) => ({
    ...untitled(fix),
    pullRequestUrl: isInSameRepository(url ?? "", repository) ? url : null
  }));
  const { fixed, takenBack, unknown } = list;
  return {
    ...released,
    toMark: toMark.map(untitled),
    toReopen: toReopen.map(untitled),
    list: { ...list, fixed: hide(fixed), takenBack: hide(takenBack), unknown: hide(unknown) }
  };
}
function headlineOf({ version, list }) {
  if (!list) return `${codeSpan(version)} was passed over.`;
  const { length } = list.fixed;
  const count = length === 1 ? "1 new fix" : `${length || "no"} new fixes`;
  const lost = list.takenBack.length > 0 ? `, and takes back ${list.takenBack.length}` : "";
  return `${codeSpan(version)} has ${count}${lost}.`;
}
function fixLine({ id, title, pullRequestUrl: url }) {
  const ref = parsePullRequestUrl(url ?? "");
  return `- ${title ? quoted(title, 160) : codeSpan(id)}${ref ? ` (${pullRequestUrl(ref)})` : ""}`;
}
function reportLine({ id, title, hasOtherWork }) {
  const check = hasOtherWork && "(first check its other change request, which is not in this build)";
  return ["-", codeSpan(id), title && quoted(title, 160), check].filter(Boolean).join(" ");
}
var section = (heading, lines = []) => lines.length > 0 ? [`## ${heading}`, fitList(lines, LARGEST_LIST_BYTES2)] : [];
var releaseNotes = (list) => [
  ...section("Fixed in this version", list?.fixed.map(fixLine)),
  ...section("Taken back in this version", list?.takenBack.map(fixLine))
].join("\n\n");
var forTheTeam = ({ list, toMark, toReopen }) => [
  ...section("Not known to be in this version: check by hand", list?.unknown.map(fixLine)),
  ...section("Mark these reports fixed in OpenTester", toMark?.map(reportLine)),
  ...section("Reopen these reports in OpenTester", toReopen?.map(reportLine))
];
function releaseDetails(released) {
  const [notes, previous] = [releaseNotes(released.list), released.list?.previous];
  return [
    ...previous ? [`Compared with ${codeSpan(previous)}.`] : [],
    ...notes ? [`~~~markdown
${notes}
~~~`] : [],
    ...forTheTeam(released),
    ...released.notes
  ].join("\n\n");
}
var releasedIds = (all) => [
  ...new Set(all.flatMap(({ list }) => list?.fixed.map(({ id }) => id) ?? []))
];
function summarizeRelease(found) {
  const [headline, notes] = [headlineOf(found), releaseNotes(found.list)];
  return {
    headline,
    notes: found.notes,
    released: releasedIds([found]),
    lines: notes ? notes.split("\n") : [],
    todo: forTheTeam(found).flatMap((text) => text.split("\n")),
    markdown: renderSummary(headline, releaseDetails(found))
  };
}

export {
  NOTES,
  explainFailure,
  listItem,
  fitList,
  renderDetails,
  renderSummary,
  plainLines,
  disclosed,
  headlineOf,
  releaseNotes,
  releaseDetails,
  releasedIds,
  summarizeRelease
};
