import type { Build as KnownBuild, BuildContents } from "./facts.js";
import { compareVersions, parseVersion, type Version } from "./versions.js";

export type Versioned<Build = BuildContents> = Build & { version: Version };

/** The builds that count, oldest first. A name with no version in it, such as `nightly`, moves. */
export function versioned<
  Build extends Pick<KnownBuild, "name" | "at" | "isPrerelease" | "isWithdrawn">,
>(builds: Build[]): Versioned<Build>[] {
  return builds
    .flatMap((build) => {
      const version = build.isWithdrawn ? undefined : parseVersion(build.name);
      const isPrerelease = build.isPrerelease || !!version?.isPrerelease;
      return version ? [{ ...build, version, isPrerelease }] : [];
    })
    .sort((a, b) => a.at.localeCompare(b.at) || byVersion(a, b));
}

type Ordered = Pick<Versioned, "version" | "at">;

export const byVersion = (a: Ordered, b: Ordered) =>
  (compareVersions(a.version, b.version) ?? 0) || a.at.localeCompare(b.at);

/**
 * The build that a build's list is compared with. For 2.4.2 that is 2.4.1, even if 3.0 has shipped
 * since, and for a stable build it is a stable one.
 */
export function previousOf<Build extends Ordered & Pick<KnownBuild, "isPrerelease">>(
  build: Build,
  builds: Build[],
) {
  return builds
    .filter(({ version }) => version.series === build.version.series)
    .filter((other) => other.at <= build.at && byVersion(other, build) < 0)
    .filter(({ isPrerelease }) => build.isPrerelease || !isPrerelease)
    .sort(byVersion)
    .at(-1);
}

/** Whether a build has all of these pull requests' fixes. `undefined` is neither yes nor no. */
export function hasAll({ present, unknown }: BuildContents, numbers: number[]) {
  const missing = numbers.filter((number) => !present.includes(number));
  if (missing.length === 0) return true;
  return missing.every((number) => unknown.includes(number)) ? undefined : false;
}

/** A whole fix, as one repository sees it. */
export interface Pieces {
  /** Its own pull request and those of its parts, as far as they are in this repository. */
  numbers: number[];
  /** When the last of those in other repositories was released. Null while one is not. */
  elsewhereAt?: string | null | undefined;
}

/** A build's list: what it has that the one before lacks, and what it lost. */
export function listOf<Fix extends Pieces>(
  build: BuildContents,
  previous: BuildContents | undefined,
  fixes: Fix[],
) {
  const isIn = (one: BuildContents | undefined, { numbers, elsewhereAt = "" }: Fix) =>
    !!one && elsewhereAt !== null && elsewhereAt <= one.at && hasAll(one, numbers);
  // Most fixes are older or newer than both builds.
  const [had, has] = [new Set(previous?.present), new Set(build.present)];
  const differs = (number: number) => had.has(number) !== has.has(number);
  const changed = fixes.filter(({ numbers, elsewhereAt }) => elsewhereAt || numbers.some(differs));
  return {
    fixed: changed.filter((fix) => isIn(build, fix) && !isIn(previous, fix)),
    takenBack: changed.filter((fix) => isIn(previous, fix) && isIn(build, fix) === false),
    unknown: fixes.filter(({ numbers }) =>
      numbers.some((one) => build.unknown.includes(one) && !previous?.unknown.includes(one)),
    ),
  };
}
