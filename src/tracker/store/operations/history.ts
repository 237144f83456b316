import { sql } from "kysely";
import type { Checked } from "../../../core/contract/operations/all.js";
import { MOST_ITEMS } from "../../../core/contract/operations/fixes.js";
import { isAboutFix, waysOf } from "../../../core/fixes/derive.js";
import { buildListOf, listBuilds, readBuilds } from "../reports/builds.js";
import { isIn, readPulls, readRepository, saveRepository, updateFixes } from "../stages/facts.js";
import { may, type ReadAccess, type WriteAccess } from "../write.js";

export async function getHistory(reading: ReadAccess, query: Checked<"getHistory">) {
  const { repositoryId } = query;
  const within = { ...reading, repositoryId };
  const { heads, sweepCursor } = await readRepository(within);
  const pulls = await readPulls(within);
  const fixes = pulls.filter(({ fix }) => fix);
  const unreleased = fixes.filter(({ row }) => row.fate === "merged" && !row.releasedAt);
  const builds = await readBuilds(reading, [repositoryId]);
  const because = <Why extends string>(why: Why, some: { number: number }[]) =>
    some.map(({ number }) => ({ number, why }));
  return {
    heads,
    sweepCursor,
    branches: waysOf(fixes, { pulls, heads }).branches,
    builds: builds.map(({ id, name, tag, tagObject, commit, at, ...flags }) => ({
      id,
      name,
      tag,
      tagObject,
      commit,
      at,
      isPrerelease: flags.isPrerelease,
      isRelease: flags.isRelease,
      isWithdrawn: flags.isWithdrawn,
    })),
    unreleasedSince: unreleased.map(({ at }) => at).sort()[0] ?? null,
    pullRequests: [
      ...because(
        "open",
        fixes.filter(({ state }) => state === "open"),
      ),
      ...because("unrecorded", await unrecordedLinks(reading, query.repository)),
      ...because(
        "outdated",
        pulls.filter(({ row }) => row.isOutdated === 1),
      ),
    ],
    mentionsFix: isAboutFix(query.mentions, { pulls, heads }),
    lists: query.lists.length > 0 ? await listsOf(reading, query) : [],
  };
}

/** Links that were made with `attach_pull_request`, and whose pull request no linker has recorded. */
async function unrecordedLinks({ db, appId }: ReadAccess, repository: string) {
  const prefix = `https://github.com/${repository}/pull/`;
  const rows = await db
    .selectFrom("changeRequests")
    .select("pullRequestUrl")
    .distinct()
    .where("appId", "=", appId)
    .where("repositoryId", "is", null)
    .where(sql`substr("pullRequestUrl", 1, ${sql.lit(prefix.length)})`, "=", prefix)
    .execute();
  return rows.map((row) => ({ number: Number(row.pullRequestUrl?.slice(prefix.length)) }));
}

async function listsOf(reading: ReadAccess, { repositoryId, lists }: Checked<"getHistory">) {
  const all = lists.length > 0 ? await listBuilds(reading) : [];
  const builds = all.filter((one) => one.repositoryId === repositoryId);
  const shown = (fixes: { id: string; title: string; pullRequestUrl: string | null }[]) =>
    fixes.map(({ id, title, pullRequestUrl }) => ({ id, title, pullRequestUrl }));
  const found = [];
  for (const { id, since } of lists) {
    const [build, other] = [id, since].map((wanted) => builds.find((one) => one.id === wanted));
    if (!build) continue;
    const { previous, fixed, takenBack, unknown } = await buildListOf(
      reading,
      build,
      builds,
      other,
    );
    const fixes = { fixed: shown(fixed), takenBack: shown(takenBack), unknown: shown(unknown) };
    found.push({ id, previous: previous?.name ?? null, ...fixes });
  }
  return found;
}

export async function recordHistory(writing: WriteAccess, facts: Checked<"recordHistory">) {
  const { repositoryId, repository: name, sweepCursor, commits, comparisons } = facts;
  const within = { ...writing, repositoryId };
  const { db } = writing;
  const stored = await readRepository(within);
  // A run that read the branches earlier never undoes a later one.
  const isNewer = facts.heads && facts.heads.readAt >= (stored.heads?.readAt ?? "");
  const heads = isNewer ? JSON.stringify(facts.heads) : undefined;
  await saveRepository(within, { name, heads, sweepCursor });

  if (commits.length > 0) {
    const rows = commits.map((one) => ({
      ...isIn(within),
      ...one,
      parents: JSON.stringify(one.parents),
    }));
    await db
      .insertInto("commits")
      .values(rows)
      .onConflict((on) => on.doNothing())
      .execute();
  }
  if (comparisons.length > 0) {
    const rows = comparisons.map((one) => ({ ...isIn(within), ...one }));
    await db
      .insertInto("comparisons")
      .values(rows)
      .onConflict((on) => on.doNothing())
      .execute();
  }
  for (const { isPrerelease, isRelease, isWithdrawn, ...build } of facts.builds) {
    const fields = {
      ...build,
      isPrerelease: +isPrerelease,
      isRelease: +isRelease,
      isWithdrawn: +isWithdrawn,
    };
    await db
      .insertInto("builds")
      .values({ ...isIn(within), ...fields, present: "[]", unknown: "[]" })
      .onConflict((on) => on.columns(["appId", "repositoryId", "id"]).doUpdateSet(fields))
      .execute();
  }

  const markRefused = facts.markFixed && !may(writing, "feedback:write");
  const wanted = await updateFixes(within, { markFixed: facts.markFixed && !markRefused });
  return {
    markRefused,
    wanted: {
      commits: wanted.commits.slice(0, MOST_ITEMS),
      builds: wanted.builds.slice(0, MOST_ITEMS),
      comparisons: wanted.comparisons.slice(0, MOST_ITEMS),
    },
  };
}
