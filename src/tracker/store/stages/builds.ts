import { hasAll, listOf, previousOf, versioned } from "../../../core/fixes/builds.js";
import { isPart, partsOf, settle } from "../../../core/fixes/reports.js";
import type { Offered } from "../../../core/fixes/tester.js";
import type { Reading } from "../write.js";
import { type Attempt, selectWork } from "./attempts.js";

/** Every build of these repositories, with the numbers of the pull requests whose fixes it has. */
export async function readBuilds({ db, appId }: Reading, repositoryIds: number[]) {
  const query = db.selectFrom("builds").selectAll().where("appId", "=", appId);
  const rows = await query.where("repositoryId", "in", [0, ...repositoryIds]).execute();
  return rows.map((row) => ({
    ...{ ...row, isPrerelease: !!row.isPrerelease },
    ...{ isRelease: !!row.isRelease, isWithdrawn: !!row.isWithdrawn },
    present: JSON.parse(row.present) as number[],
    unknown: JSON.parse(row.unknown) as number[],
  }));
}

type Member = Awaited<ReturnType<ReturnType<typeof selectWork>["execute"]>>[number];

/** A fix and its parts, as one repository sees them. */
function piecesOf(fix: Member, family: Member[], repositoryId: number) {
  const pieces = [fix, ...partsOf(fix, family)];
  const here = pieces.filter((piece) => piece.repositoryId === repositoryId);
  const times = pieces.flatMap((piece) => (here.includes(piece) ? [] : [piece.builtAt]));
  return {
    numbers: here.flatMap(({ number }) => number ?? []),
    elsewhereAt: times.includes(null) ? null : times.sort().at(-1),
  };
}

/** A repository's builds, oldest first, and what each fixed and took back. */
export async function buildListsOf(reading: Reading, repositoryId: number) {
  const { db, appId } = reading;
  const builds = versioned(await readBuilds(reading, [repositoryId]));
  const roots = db
    .selectFrom("changeRequests")
    .select("rootId")
    .where((eb) => eb.and({ appId, repositoryId }));
  const members = await selectWork(db).where("rootId", "in", roots).orderBy("seq").execute();
  const families = new Map<string, Member[]>();
  for (const one of members) families.set(one.rootId, [...(families.get(one.rootId) ?? []), one]);
  const fixes = members
    .filter((one) => !isPart(one) && one.stage !== "abandoned")
    .map((fix) => ({ ...fix, ...piecesOf(fix, families.get(fix.rootId) ?? [], repositoryId) }))
    .filter(({ numbers }) => numbers.length > 0);

  function listFor(build: (typeof builds)[number], previous = previousOf(build, builds)) {
    const list = listOf(build, previous, fixes);
    // A replacement often has the commits of the pull request that it replaces.
    const isLast = (fix: Member) => list.fixed.findLast((one) => one.rootId === fix.rootId) === fix;
    return { ...list, previous, fixed: list.fixed.filter(isLast) };
  }
  return { builds, listFor };
}

/** The builds in which a report's tester could get its fix. None if no fix of it has landed. */
export async function offeredBuilds(reading: Reading, attempts: Attempt[]): Promise<Offered[]> {
  const { fixes } = settle(attempts);
  const all = fixes.flatMap((fix) => [fix, ...partsOf(fix, attempts)]);
  const repositoryIds = [...new Set(all.flatMap(({ repositoryId }) => repositoryId ?? []))];
  const builds = repositoryIds.length > 0 ? await readBuilds(reading, repositoryIds) : [];
  return versioned(builds).map((build) => {
    const answers = fixes
      .map((fix) => piecesOf(fix, attempts, build.repositoryId).numbers)
      .flatMap((numbers) => (numbers.length > 0 ? [hasAll(build, numbers)] : []));
    return {
      ...build,
      hasFix: answers.includes(true) || (answers.includes(undefined) ? undefined : false),
    };
  });
}
