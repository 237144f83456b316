// Reads a repository's facts for core/fixes, and writes the differences that it derives from them.
import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import { derive } from "../../../core/fixes/derive.js";
import type { Commit, Facts, Heads, Pull } from "../../../core/fixes/facts.js";
import { now, type Tables } from "../database.js";
import { readBuilds } from "../reports/builds.js";
import { allowMarking } from "../reports/mark-reports.js";
import type { ReadAccess, WriteAccess } from "../write.js";
import { updateStages } from "./update-stages.js";

/** Memory grows with the square of this: 25 MB here. */
const MOST_COMMITS = 20_000;

export type InRepository = ReadAccess & { repositoryId: number };
type PullRow = Selectable<Tables["pullRequests"]>;

export const isIn = ({ appId, repositoryId }: InRepository) => ({ appId, repositoryId });

export const selectPulls = (within: InRepository) =>
  within.db
    .selectFrom("pullRequests")
    .selectAll()
    .where((eb) => eb.and(isIn(within)));

const updatePulls = (within: InRepository, numbers: number[]) =>
  within.db
    .updateTable("pullRequests")
    .where((eb) => eb.and(isIn(within)))
    .where("number", "in", numbers);

export async function readRepository(within: InRepository) {
  const query = within.db.selectFrom("repositories").selectAll();
  const row = await query.where((eb) => eb.and(isIn(within))).executeTakeFirst();
  const { name = "", heads, sweepCursor = null } = row ?? {};
  return { name, sweepCursor, heads: JSON.parse(heads ?? "null") as Heads | null };
}

export async function saveRepository(
  within: InRepository,
  fields: { name: string; heads?: string | undefined; sweepCursor?: string | undefined },
) {
  await within.db
    .insertInto("repositories")
    .values({ ...isIn(within), ...fields })
    .onConflict((on) => on.columns(["appId", "repositoryId"]).doUpdateSet(fields))
    .execute();
}

export async function readPulls(within: InRepository): Promise<(Pull & { row: PullRow })[]> {
  const { db } = within;
  const held = await db
    .selectFrom("changeRequests")
    .select("number")
    .where((eb) => eb.and(isIn(within)))
    .execute();
  const holders = new Set(held.map(({ number }) => number));
  const relations = await db
    .selectFrom("pullRequestRelations")
    .selectAll()
    .where((eb) => eb.and(isIn(within)))
    .execute();
  const targets = (row: PullRow, kind: string) =>
    relations.flatMap((one) => (one.number === row.number && one.kind === kind ? one.target : []));
  return (await selectPulls(within).orderBy("number").execute()).map((row) => {
    const { number, title, state, head, headSha, mergeCommit, fate, endedAt, doubtfulCommit } = row;
    const affectedBy = JSON.parse(row.affectedBy) as number[];
    const fix = { fate, landed: row.landed === 1, endedAt, doubtfulCommit, affectedBy };
    return {
      row,
      number,
      title,
      state,
      base: row.branch,
      head,
      headSha,
      mergeCommit,
      at: row.mergedAt ?? (state === "open" ? now() : row.updatedAt),
      commits: JSON.parse(row.commits) as Commit[],
      reverts: targets(row, "reverts"),
      copies: targets(row, "copies"),
      fix: holders.has(number) ? fix : undefined,
    };
  });
}

export const selectCommits = (within: InRepository) =>
  within.db
    .selectFrom("commits")
    .select(["sha", "parents", "at", "authoredAt", "message"])
    .where((eb) => eb.and(isIn(within)));

async function readCommits(within: InRepository): Promise<Pick<Facts, "commits" | "commitsSince">> {
  const read = async (query: ReturnType<typeof selectCommits>) =>
    (await query.execute()).map((row) => ({
      ...row,
      parents: JSON.parse(row.parents) as string[],
    }));
  const commits = await read(selectCommits(within).orderBy("at", "desc").limit(MOST_COMMITS));
  if (commits.length < MOST_COMMITS) return { commits };
  // Older parents are read too, or they would pass for gaps in the history.
  const shas = new Set(commits.map(({ sha }) => sha));
  const older = commits.flatMap(({ parents }) => parents.filter((sha) => !shas.has(sha)));
  const parents = await read(selectCommits(within).where("sha", "in", older));
  return { commits: [...commits, ...parents], commitsSince: commits.at(-2)?.at };
}

/**
 * Derives anew what became of a repository's fixes, or of `only` some, and writes what changed. With
 * `markFixed`, a fix that gets its first build may mark its reports.
 */
export async function updateFixes(
  within: InRepository & WriteAccess,
  { only, markFixed = false }: { only?: number[] | undefined; markFixed?: boolean },
) {
  const { db, repositoryId } = within;
  const { name: repository, heads } = await readRepository(within);
  const [pulls, builds] = [await readPulls(within), await readBuilds(within, [repositoryId])];
  const query = db.selectFrom("comparisons").select(["sha", "number", "verdict"]);
  const comparisons = await query.where((eb) => eb.and(isIn(within))).execute();
  const facts = { repository, heads, pulls, builds, comparisons, ...(await readCommits(within)) };
  const derived = derive(facts, only);

  const firstBuilds = new Map<number, { name: string; at: string }>();
  for (const build of derived.builds.toReversed()) {
    const { id, present, unknown } = build;
    present.forEach((number) => firstBuilds.set(number, build));
    const before = builds.find((one) => one.id === id);
    if (isDeepStrictEqual([present, unknown], [before?.present, before?.unknown])) continue;
    await db
      .updateTable("builds")
      .set({ present: JSON.stringify(present), unknown: JSON.stringify(unknown) })
      .where((eb) => eb.and({ ...isIn(within), id }))
      .execute();
  }

  const [changed, released, outdated] = [[], [], []] as [number[], number[], number[]];
  for (const { number, row, fix } of pulls) {
    if (!fix || (only && !only.includes(number))) continue;
    const [state, first] = [derived.states.get(number) ?? fix, firstBuilds.get(number)];
    const next = {
      ...state,
      landed: Number(state.landed),
      affectedBy: JSON.stringify(state.affectedBy),
      releasedIn: first?.name ?? null,
      releasedAt: first?.at ?? null,
    };
    if (isDeepStrictEqual({ ...row }, { ...row, ...next })) continue;
    await updatePulls(within, [number]).set(next).execute();
    changed.push(number);
    if (first && !row.releasedAt) released.push(number);
    if (state.fate !== fix.fate) outdated.push(number, ...state.affectedBy);
    outdated.push(...state.affectedBy.filter((one) => !fix.affectedBy.includes(one)));
  }
  if (outdated.length > 0) await updatePulls(within, outdated).set({ isOutdated: 1 }).execute();
  if (markFixed) await allowMarking(within, repositoryId, released, { withOlderLinks: false });
  await updateStages(within, repositoryId, changed);
  return derived.wanted;
}
