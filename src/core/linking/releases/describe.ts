import type { Policy } from "../policy.js";
import { parsePullRequestUrl, pullRequestUrl } from "../../contract/pull-request-url.js";
import { codeSpan } from "../../text/escape.js";
import { isInSameRepository } from "../disclose.js";
import { quoted } from "../explain-text.js";
import { fitList, renderSummary } from "../render.js";
import type { Fix, LiveRepository, Released } from "./context.js";

// A release's notes hold 125,000 characters.
const LARGEST_LIST_BYTES = 100_000;

/** Takes out the tracker text that the repository's readers may not see. */
export function disclosed(
  released: Released,
  repository: LiveRepository,
  policy: Policy,
): Released {
  if (!released.fixes || (policy["show-details"] ?? repository.isPrivate)) return released;
  const fixes = released.fixes.map(({ id, pullRequestUrl: url }) => {
    const isHere = isInSameRepository(url ?? "", repository);
    return { id, title: undefined, pullRequestUrl: isHere ? url : null };
  });
  return { ...released, fixes };
}

export function headlineOf({ version, fixes }: Released): string {
  if (!fixes) return `${codeSpan(version)} was passed over.`;
  const count = fixes.length === 1 ? "1 new fix" : `${fixes.length || "no"} new fixes`;
  return `${codeSpan(version)} has ${count}.`;
}

function lineOf({ id, title, pullRequestUrl: url }: Fix): string {
  const ref = parsePullRequestUrl(url ?? "");
  return `- ${title ? quoted(title, 160) : codeSpan(id)}${ref ? ` (${pullRequestUrl(ref)})` : ""}`;
}

/** Markdown for the release's notes. Empty if it has no fixes. */
function fixedInThisVersion({ fixes = [] }: Released): string {
  if (fixes.length === 0) return "";
  return `## Fixed in this version\n\n${fitList(fixes.map(lineOf), LARGEST_LIST_BYTES)}`;
}

export const releasedIds = (all: Released[]) => [
  ...new Set(all.flatMap(({ fixes = [] }) => fixes.map(({ id }) => id))),
];

export function summarizeRelease(found: Released) {
  const [headline, { notes }] = [headlineOf(found), found];
  const list = fixedInThisVersion(found);
  return {
    ...{ headline, notes },
    released: releasedIds([found]),
    lines: list ? list.split("\n") : [],
    markdown: renderSummary(headline, [listToPaste(found), ...notes].filter(Boolean).join("\n\n")),
  };
}

/** For a job summary, which renders Markdown. The list is a code block, so that it can be copied. */
export function listToPaste(released: Released): string {
  const list = fixedInThisVersion(released);
  return list && `~~~markdown\n${list}\n~~~`;
}
