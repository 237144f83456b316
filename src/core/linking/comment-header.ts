import { type FollowUpKind, isLinked, linkedIds, type Result } from "./outcome.js";

// Our comment starts with hidden lines that later runs read. They never read the prose below them.
// A released version expects the marker and the `linked` line to come first, in this form.

export const MARKER = "<!-- opentester-link -->";
const RE_RUN = "<!-- re-run -->";
const MOST_RECORDED = 100;
const MOST_FOLLOW_UPS = 40;
const ID = /[\da-f-]{36}/g;
const FOLLOW_UP = /([\da-f-]{36}):(replacement|beside|part):([\da-f-]{36})/g;

export interface RecordedFollowUp {
  /** The ID that the body or a command named. */
  named: string;
  kind: FollowUpKind;
  id: string;
}

export interface Header {
  /** The change requests that were linked, for when they have left the body. */
  linked: string[];
  /** A tracker with only the six tools does not say which follow-ups a change request has. */
  followUps: RecordedFollowUp[];
  asksReRun: boolean;
}

/** What our comments record. There is more than one only after two runs have raced. */
export function readHeader(comments: string[]): Header {
  const lines = comments.flatMap((body) => body.split(/\r?\n\r?\n/, 1)[0]?.split(/\r?\n/) ?? []);
  const field = (name: string) => lines.filter((line) => line.startsWith(`<!-- ${name}:`)).join("");
  return {
    linked: [...new Set(field("linked").match(ID))],
    followUps: [...field("follow-ups").matchAll(FOLLOW_UP)].map(
      ([, named, kind, id]) => ({ named, kind, id }) as RecordedFollowUp,
    ),
    asksReRun: lines.includes(RE_RUN),
  };
}

/** A link is permanent, so what was recorded stays recorded, even through an outage. */
export function writeHeader(before: Header, results: Result[], asksReRun: boolean): string {
  const filed = results
    .filter(isLinked)
    .flatMap(({ id: named, followUp: kind, continuedAs: id }) =>
      kind && id ? [{ named, kind, id }] : [],
    );
  const followUps = [...before.followUps, ...filed].map((f) => `${f.named}:${f.kind}:${f.id}`);
  const field = (name: string, items: string[], most: number) =>
    ["<!--", `${name}:`, ...[...new Set(items)].slice(0, most), "-->"].join(" ");
  return [
    MARKER,
    field("linked", [...before.linked, ...linkedIds(results)], MOST_RECORDED),
    ...(followUps.length > 0 ? [field("follow-ups", followUps, MOST_FOLLOW_UPS)] : []),
    ...(asksReRun ? [RE_RUN] : []),
  ].join("\n");
}
