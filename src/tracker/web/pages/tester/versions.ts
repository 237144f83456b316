import { compareVersions, validate } from "compare-versions";

const VERSION = /\d+(?:\.\d+){1,3}(?:-(?:alpha|beta|rc|pre|dev)[a-z]*[\d.]*)?/gi;

/** The version in what a person or a tag says, such as "v2.4.1 (310)", if it names just one. */
function versionIn(text: string): string | undefined {
  const plain = text.normalize("NFKC").trim();
  const [first, second] = plain.match(VERSION) ?? plain.match(/(?<=^v?)\d+$/i) ?? [];
  return first && !second && validate(first) ? first : undefined;
}

/** False when it cannot be told, so that a tester is never sent away on a guess. */
export function isOlderVersion(theirs: string, fixedIn: string): boolean {
  const [a, b] = [versionIn(theirs), versionIn(fixedIn)];
  // A lone number may be a build's, which says nothing beside a dotted version.
  if (!a || !b || a.includes(".") !== b.includes(".")) return false;
  return compareVersions(a, b) < 0;
}
