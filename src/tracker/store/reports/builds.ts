import { sql } from "kysely";
import { hasAll, listOf, previousOf, versioned } from "../../../core/fixes/builds.js";
import { isPart, partsOf, settle } from "../../../core/fixes/reports.js";
import type { Offered } from "../../../core/fixes/tester.js";
import type { ReadAccess } from "../write.js";
import { type Attempt, selectWork } from "./attempts.js";

/** These repositories' builds, or those with these IDs, with the numbers of the pull requests whose fixes they have. */
export async function readBuilds(
  { db, appId }: ReadAccess,
  repositoryIds: number[],
  ids?: string[],
) {
  let query = db.selectFrom("builds").selectAll().where("appId", "=", appId);
  if (ids) query = query.where("id", "in", ids);
  const rows = await query.where("repositoryId", "in", repositoryIds).execute();
  return rows.map((row) => ({
    ...row,
    isPrerelease: !!row.isPrerelease,
    isRelease: !!row.isRelease,
    isWithdrawn: !!row.isWithdrawn,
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

/** An app's builds that count, oldest first, without their contents. */
export async function listBuilds({ db, appId }: ReadAccess) {
  const rows = await db
    .selectFrom("builds")
    .innerJoin("repositories as repo", (join) =>
      join
        .onRef("repo.appId", "=", "builds.appId")
        .onRef("repo.repositoryId", "=", "builds.repositoryId"),
    )
    .select(["id", "builds.name", "at", "isPrerelease", "isWithdrawn"])
    .select(["builds.repositoryId", "repo.name as repository"])
    .where("builds.appId", "=", appId)
    .execute();
  return versioned(
    rows.map((row) => ({
      ...row,
      isPrerelease: !!row.isPrerelease,
      isWithdrawn: !!row.isWithdrawn,
    })),
  );
}

export type ListedBuild = Awaited<ReturnType<typeof listBuilds>>[number];

/** What a build fixed and took back, since another build or else since the one before it. */
export async function buildListOf(
  reading: ReadAccess,
  build: ListedBuild,
  all: ListedBuild[],
  since?: ListedBuild,
) {
  const { db, appId } = reading;
  const { repositoryId } = build;
  const previous =
    since ??
    previousOf(
      build,
      all.filter((one) => one.repositoryId === repositoryId),
    );
  const read = await readBuilds(reading, [repositoryId], [build.id, previous?.id ?? build.id]);
  const [after, before] = [build, previous].map((one) => read.find(({ id }) => id === one?.id));
  if (!after) return { previous, fixed: [], takenBack: [], unknown: [] };

  // Only work that the two builds differ in is read, and work that waited for another repository.
  const differing = new Set(after.present);
  for (const number of before?.present ?? []) if (!differing.delete(number)) differing.add(number);
  const roots = db
    .selectFrom("changeRequests")
    .select("rootId")
    .where((eb) => eb.and({ appId, repositoryId }))
    .where("number", "in", [...differing, ...after.unknown])
    .unionAll(
      db
        .selectFrom("changeRequests as part")
        .crossJoin("changeRequests as root")
        .whereRef("root.id", "=", "part.rootId")
        .select("part.rootId")
        .where("part.followUpOf", ">", "")
        .where("root.appId", "=", appId)
        .where(sql<boolean>`coalesce(root."repositoryId", 0) != part."repositoryId"`),
    );
  const members = await selectWork(db).where("rootId", "in", roots).orderBy("seq").execute();
  const families = new Map<string, Member[]>();
  for (const one of members) families.set(one.rootId, [...(families.get(one.rootId) ?? []), one]);
  const fixes = members
    .filter((one) => !isPart(one) && one.stage !== "abandoned")
    .map((fix) => ({ ...fix, ...piecesOf(fix, families.get(fix.rootId) ?? [], repositoryId) }))
    .filter(({ numbers }) => numbers.length > 0);
  const list = listOf(after, before, fixes);
  // A replacement often has the commits of the pull request that it replaces.
  const isLast = (fix: Member) => list.fixed.findLast((one) => one.rootId === fix.rootId) === fix;
  return { ...list, previous, fixed: list.fixed.filter(isLast) };
}

/** The builds in which a report's tester could get its fix. None if no fix of it has landed. */
export async function offeredBuilds(reading: ReadAccess, attempts: Attempt[]): Promise<Offered[]> {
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
