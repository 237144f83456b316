/** The version in a build's name, or in what a tester typed. */
export interface Version {
  /** The name apart from the version, as `prefix|suffix`: `app|` for `app@1.2.0`. */
  series: string;
  /** What a tester is shown, such as `10.0b1` or `2.4.2 (312)`. */
  label: string;
  major: number;
  isPrerelease: boolean;
  numbers: number[];
  /** The rank in STAGES, then the numbers after the word: [2, 1] for "beta 1". */
  stage: number[];
  /** Empty if no build number is given. */
  build: number[];
}

const STAGES = [
  "dev|nightly|snapshot|canary|next",
  "alpha|a(?=\\d)",
  "beta|b(?=\\d)",
  "rc|preview|pre",
];
const STAGE = new RegExp(
  `[-_. ]?(?<![a-z])(?:${STAGES.map((words) => `(${words})`).join("|")})(?![a-z])(?:[-_. ]?(?<count>\\d+(?:\\.\\d+)*))?`,
  "i",
);
const DOTTED = /(?<=^|[^a-z\d]|v|ver|version)(?:\d{4}-\d\d-\d\d(?:\.\d+)?|\d+(?:[._]\d+)+)/i;
const LONE = /(?<=^|[^a-z\d]|\b(?:[vrb]|build|alpha|beta|rc))\d+(?![a-z\d])/i;
const BUILD =
  /\s*(?:[([]\s*(?:build\W*)?|\bbuild\W*|[-+#/]| (?!\d+\.))(\d+(?:\.\d+)*)(?![a-z\d])[)\]]?/i;
const COMMIT = /[-+._ ]?(?<![a-z\d])g?(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/gi;
const PLATFORM = /\b(?:ios|ipados|macos|android|windows|iphone|pixel) +\d+(?:\.\d+)*/gi;
const FILLER = /(?<![a-z\d])(?:v|ver|version|release|build)(?![a-z\d])|バージョン|버전/g;

/** Undefined if the text has no version, such as `nightly` or a commit's hash, or has two. */
export function parseVersion(text: string): Version | undefined {
  if (text.length > 255) return undefined;
  const plain = text
    .normalize("NFKC")
    .replace(/。(?=\d)/g, ".")
    .replace(COMMIT, "");
  // "Android 2.4.1" may name a build, but beside another version it is the phone's.
  const withoutPlatform = plain.replace(PLATFORM, "");
  const name = DOTTED.test(withoutPlatform) ? withoutPlatform : plain;
  const found = DOTTED.exec(name) ?? LONE.exec(name);
  if (!found) return undefined;

  const prefix = name.slice(0, found.index);
  const tail = name.slice(found.index + found[0].length);
  const stage = STAGE.exec(tail);
  const build = BUILD.exec(tail.replace(STAGE, ""))?.[1];
  const rest = tail.replace(STAGE, "").replace(BUILD, "");
  if (/\s[a-z]*\d+\.\d/i.test(rest.replace(/\(.*\)/, ""))) return undefined;

  const numbers = numbersIn(found[0]);
  const rank = stage ? STAGES.findIndex((_, index) => stage[index + 1]) : STAGES.length;
  return {
    series: `${seriesPart(prefix)}|${seriesPart(/^[\w.-]*/.exec(rest)?.[0] ?? "")}`,
    label: (found[0] + (stage?.[0] ?? "")).replaceAll("_", ".") + (build ? ` (${build})` : ""),
    major: numbers[0] ?? 0,
    isPrerelease: stage !== null || STAGE.test(prefix),
    numbers,
    stage: [rank, ...numbersIn(stage?.groups?.count)],
    build: numbersIn(build),
  };
}

const numbersIn = (text = "") => text.match(/\d+/g)?.map(Number) ?? [];

const seriesPart = (text: string) =>
  text
    .toLowerCase()
    .replace(FILLER, "")
    .replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");

/**
 * Negative if `a` is older, whatever the series. Zero if they may be the same build, and
 * undefined if it cannot be told, so that a tester is never sent away on a guess.
 */
export function compareVersions(a: Version, b: Version): number | undefined {
  const isLone = (version: Version) => version.numbers.length === 1;
  if (isLone(a) && !isLone(b)) return compareBuildNumbers(a.major, b.build[0]);
  if (isLone(b) && !isLone(a)) return compareBuildNumbers(a.build[0], b.major);

  const order = compareLists(numbersBeside(a, b), numbersBeside(b, a));
  if (order !== 0) return order;
  if (a.build.length === 0 || b.build.length === 0) return compareLists(a.stage, b.stage);
  const byBuild = compareLists(a.build, b.build);
  // An app often leaves "beta" out of the version that it shows.
  if (byBuild === 0 && a.isPrerelease !== b.isPrerelease) return 0;
  return compareLists(a.stage, b.stage) || byBuild;
}

/** A lone number far from the other's build number is something else, such as a phone's model. */
function compareBuildNumbers(a = 0, b = 0): number | undefined {
  return Math.min(a, b) * 2 > Math.max(a, b) ? Math.sign(a - b) : undefined;
}

/** Some tags fold the build in: `388.0.6` is `388.0 (388.0.6)`, and `7.5.0.612` is `7.5 (612)`. */
function numbersBeside({ numbers, build }: Version, other: Version): number[] {
  if (other.numbers.length <= numbers.length) return numbers;
  if (numbers.every((number, index) => number === build[index])) return build;
  return other.numbers.length === 4 ? [...numbers, 0].slice(0, 3).concat(build) : numbers;
}

function compareLists(a: number[], b: number[]): number {
  const longer = a.length > b.length ? a : b;
  const signs = longer.map((_, index) => Math.sign((a[index] ?? 0) - (b[index] ?? 0)));
  return signs.find((sign) => sign !== 0) ?? 0;
}
