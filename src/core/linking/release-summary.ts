import { parsePullRequestUrl, pullRequestUrl } from "../contract/pull-request-url.js";
import { codeSpan } from "../text/escape.js";
import { isInSameRepository } from "./disclose.js";
import { quoted } from "./explain-text.js";
import type { Policy } from "./policy.js";
import type { LiveRepository } from "./pull-requests.js";
import { fitList, renderSummary } from "./render.js";

// A release's notes hold 125,000 characters.
const LARGEST_LIST_BYTES = 60_000;

/** A change request in a build's list. */
interface Fix {
  id: string;
  title: string | undefined;
  pullRequestUrl: string | null;
}

export interface ReportToChange {
  id: string;
  title: string | undefined;
  hasOtherWork?: boolean;
}

/** What was found for one build. */
export interface Released {
  tag: string;
  version: string;
  /** Absent if the build was passed over, and then a note says why. */
  list?: { previous: string | null; fixed: Fix[]; takenBack: Fix[]; unknown: Fix[] };
  /** On a tracker whose reports only a person can mark. */
  toMark?: ReportToChange[];
  toReopen?: ReportToChange[];
  notes: string[];
}

/** Takes out the tracker text that the repository's readers may not see. */
export function disclosed(
  released: Released,
  repository: LiveRepository,
  policy: Policy,
): Released {
  const { list, toMark = [], toReopen = [] } = released;
  if (!list || (policy["show-details"] ?? repository.isPrivate)) return released;
  const untitled = <Item>(item: Item) => ({ ...item, title: undefined });
  const hide = (fixes: Fix[]) =>
    fixes.map(({ pullRequestUrl: url, ...fix }) => ({
      ...untitled(fix),
      pullRequestUrl: isInSameRepository(url ?? "", repository) ? url : null,
    }));
  const { fixed, takenBack, unknown } = list;
  return {
    ...released,
    toMark: toMark.map(untitled),
    toReopen: toReopen.map(untitled),
    list: { ...list, fixed: hide(fixed), takenBack: hide(takenBack), unknown: hide(unknown) },
  };
}

export function headlineOf({ version, list }: Released): string {
  if (!list) return `${codeSpan(version)} was passed over.`;
  const { length } = list.fixed;
  const count = length === 1 ? "1 new fix" : `${length || "no"} new fixes`;
  const lost = list.takenBack.length > 0 ? `, and takes back ${list.takenBack.length}` : "";
  return `${codeSpan(version)} has ${count}${lost}.`;
}

function fixLine({ id, title, pullRequestUrl: url }: Fix): string {
  const ref = parsePullRequestUrl(url ?? "");
  return `- ${title ? quoted(title, 160) : codeSpan(id)}${ref ? ` (${pullRequestUrl(ref)})` : ""}`;
}

function reportLine({ id, title, hasOtherWork }: ReportToChange): string {
  const check =
    hasOtherWork && "(first check its other change request, which is not in this build)";
  return ["-", codeSpan(id), title && quoted(title, 160), check].filter(Boolean).join(" ");
}

const section = (heading: string, lines: string[] = []) =>
  lines.length > 0 ? [`## ${heading}`, fitList(lines, LARGEST_LIST_BYTES)] : [];

/** Markdown for the release's notes. Empty if there is nothing to list. */
export const releaseNotes = (
  list: Pick<NonNullable<Released["list"]>, "fixed" | "takenBack"> | undefined,
) =>
  [
    ...section("Fixed in this version", list?.fixed.map(fixLine)),
    ...section("Taken back in this version", list?.takenBack.map(fixLine)),
  ].join("\n\n");

/** What is left for a person. It is not for the release's notes. */
const forTheTeam = ({ list, toMark, toReopen }: Released) => [
  ...section("Not known to be in this version: check by hand", list?.unknown.map(fixLine)),
  ...section("Mark these reports fixed in OpenTester", toMark?.map(reportLine)),
  ...section("Reopen these reports in OpenTester", toReopen?.map(reportLine)),
];

/** For a job summary, which renders Markdown. The notes are a code block, so that they can be copied. */
export function releaseDetails(released: Released): string {
  const [notes, previous] = [releaseNotes(released.list), released.list?.previous];
  return [
    ...(previous ? [`Compared with ${codeSpan(previous)}.`] : []),
    ...(notes ? [`~~~markdown\n${notes}\n~~~`] : []),
    ...forTheTeam(released),
    ...released.notes,
  ].join("\n\n");
}

export const releasedIds = (all: Released[]) => [
  ...new Set(all.flatMap(({ list }) => list?.fixed.map(({ id }) => id) ?? [])),
];

export function summarizeRelease(found: Released) {
  const [headline, notes] = [headlineOf(found), releaseNotes(found.list)];
  return {
    headline,
    notes: found.notes,
    released: releasedIds([found]),
    lines: notes ? notes.split("\n") : [],
    todo: forTheTeam(found).flatMap((text) => text.split("\n")),
    markdown: renderSummary(headline, releaseDetails(found)),
  };
}
