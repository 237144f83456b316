// What a fix means for one tester, who runs one build.
import type { Progress } from "../contract/tester-replies.js";
import { byVersion } from "./builds.js";
import { compareVersions, parseVersion, type Version } from "./versions.js";

/** A build of a repository in which the report was fixed. */
export interface Offered {
  repositoryId: number;
  version: Version;
  at: string;
  isPrerelease: boolean;
  /** `undefined` if it is not known. */
  hasFix: boolean | undefined;
}

type Update = Omit<Progress, "step">;

export const NO_UPDATE: Update = { fixedIn: null, orLater: false, isPrereleaseOnly: false };

/** A series with no build for this long before the newest one has ended. */
const IDLE_MS = 90 * 86_400_000;

type Series = Offered[];

const isSame = (theirs: Version) => (build: Offered) =>
  compareVersions(theirs, build.version) === 0;
const timesOf = (series: Series) => series.map(({ at }) => Date.parse(at));

/** The series that a tester may be on, each from its lowest version up. One, if it can be told. */
function seriesFor(builds: Offered[], theirs: Version | undefined): Series[] {
  const keyOf = ({ repositoryId, version }: Offered) => `${repositoryId} ${version.series}`;
  const all = [...new Set(builds.map(keyOf))].map((key) =>
    builds.filter((build) => keyOf(build) === key).sort(byVersion),
  );
  // Tags gain a suffix when a second app appears, and the old series goes on under the new names.
  const current = all.flatMap((series) => {
    const key = series.map(keyOf)[0] ?? "";
    const next = all.filter(
      (other) =>
        key.endsWith("|") &&
        other.every((build) => keyOf(build).startsWith(key)) &&
        Math.min(...timesOf(other)) > Math.max(...timesOf(series)),
    );
    return next.length > 0 ? next.map((other) => [...series, ...other]) : [series];
  });
  const newest = Math.max(...timesOf(builds));
  const clues: ((build: Offered) => boolean)[] = [
    ({ version }) => theirs?.series !== "|" && version.series === theirs?.series,
    (build) => !!theirs && isSame(theirs)(build),
    ({ version }) => version.major === theirs?.major,
    ({ isPrerelease }) => !isPrerelease,
    ({ at }) => Date.parse(at) > newest - IDLE_MS,
  ];
  return clues.reduce((left, clue) => {
    const fitting = left.filter((series) => series.some(clue));
    return fitting.length > 0 ? fitting : left;
  }, current);
}

/** Looks their build up, or else takes the one below it. */
function hasFixIn(series: Series, theirs: Version | undefined): boolean | undefined {
  if (!theirs) return undefined;
  const same = series.filter(isSame(theirs));
  if (same.length > 0) return agreed(same.map(({ hasFix }) => hasFix));
  const orders = series.map(({ version }) => compareVersions(theirs, version) ?? NaN);
  if (orders.every(Number.isNaN)) return undefined;
  if (orders.every((order) => order > 0)) return true;
  const below = series[orders.findLastIndex((order) => order > 0)];
  return below ? below.hasFix : false;
}

const agreed = <Answer>(answers: Answer[]) =>
  new Set(answers).size === 1 ? answers[0] : undefined;

/** Whether the build that a tester names has the fix. `undefined` if it cannot be placed. */
export function testerHasFix(builds: Offered[], appVersion: string): boolean | undefined {
  if (builds.length === 0) return undefined;
  if (builds.every(({ hasFix }) => hasFix === false)) return false;
  const theirs = parseVersion(appVersion);
  return agreed(seriesFor(builds, theirs).map((series) => hasFixIn(series, theirs)));
}

function updateIn(series: Series, theirs: Version | undefined): Update | undefined {
  const same = theirs ? series.filter(isSame(theirs)) : [];
  const runsPrereleases =
    same.length > 0 ? same.every((one) => one.isPrerelease) : theirs?.isPrerelease;
  // "2.4.2" may be build 310, when 312 has the fix.
  const lowest = same.some(({ hasFix }) => !hasFix) ? 0 : 1;
  const above = series.filter(
    ({ version }) => !theirs || (compareVersions(version, theirs) ?? 1) >= lowest,
  );
  const reachable = above.filter(({ isPrerelease }) => runsPrereleases === true || !isPrerelease);
  const first = [...reachable, ...above].find(({ hasFix }) => hasFix);
  if (!first) return undefined;
  const isPrereleaseOnly = !reachable.includes(first);
  const later = reachable.slice(reachable.indexOf(first));
  const orLater = !isPrereleaseOnly && later.every(({ hasFix }) => hasFix);
  return { fixedIn: first.version.label, orLater, isPrereleaseOnly };
}

/**
 * What to tell the tester of a fix that has landed: that no build of theirs has it yet, or else the
 * first version that they can update to, if there is one to name.
 */
export function adviceFor(builds: Offered[], appVersion: string) {
  const theirs = parseVersion(appVersion);
  const updates = seriesFor(builds, theirs).map((series) => updateIn(series, theirs));
  const isOnItsWay =
    updates.length > 0 &&
    !updates.some(Boolean) &&
    (testerHasFix(builds, appVersion) === false || !builds.some(({ hasFix }) => hasFix));
  const isAgreed = agreed(updates.map((one) => one?.fixedIn)) !== undefined;
  const update = updates.find((one) => !one?.orLater) ?? updates[0];
  return { isOnItsWay, update: (isAgreed && update) || NO_UPDATE };
}
