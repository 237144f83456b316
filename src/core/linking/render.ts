import { limitExplanations } from "../references/reading.js";
import { explainAffected } from "./explain-link.js";
import { explainFailure, explainIgnored, explainResult, explainTitleId, NOTES } from "./explain.js";
import type { Findings, Verdict } from "./outcome.js";

// A comment holds 65,536 characters and a check's summary 65,535 bytes.
const LARGEST_LIST_BYTES = 55_000;
const MOST_IGNORED = 20;

/** One Markdown list item: its first line, then those under it. These may end with a list. */
export const listItem = (lines: string[]) =>
  lines
    .reduce((item, line) => `${item}${line.startsWith("- ") ? "" : "  "}\n  ${line}`)
    .replace(/^/, "- ");

/** As many whole items as fit, then a count of the rest. */
export function fitList(items: string[], bytes: number, alreadyLeftOut = 0): string {
  let room = bytes;
  const kept = items.filter((item) => (room -= Buffer.byteLength(item) + 1) >= 0);
  const leftOut = items.length - kept.length + alreadyLeftOut;
  return [...kept, ...(leftOut > 0 ? [`- …and ${leftOut} more.`] : [])].join("\n");
}

/** What follows the headline, in Markdown. Empty when there is nothing to say. */
export function renderDetails(findings: Findings, verdict: Verdict): string {
  const { pull, results, affected, ignored, titleIds, limit, notes, problems } = findings;
  const items = [
    ...results.map((result) => explainResult(result, findings)),
    ...affected.map((entry) => explainAffected(entry, pull)),
    ...problems.map((failure) => [`⚠️ **Error** ${explainFailure(failure)}`]),
    ...titleIds.map(explainTitleId),
    ...ignored.slice(0, MOST_IGNORED).map(explainIgnored),
  ];
  return [
    limit && limitExplanations[limit],
    fitList(items.map(listItem), LARGEST_LIST_BYTES, Math.max(0, ignored.length - MOST_IGNORED)),
    verdict.wantsReference && NOTES.wantsReference,
    ...notes,
    findings.asksReRun && NOTES.rerun,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderSummary(headline: string, details: string): string {
  return `**OpenTester:** ${headline}\n\n${details}`.trim();
}

/** The same words for a log or a terminal. */
export function plainLines(markdown: string): string[] {
  return markdown
    .split("\n")
    .filter(Boolean)
    .map((line) => line.replace(/^([^`*]*)\*\*([^*]+)\*\*/, "$1$2").trimEnd());
}
