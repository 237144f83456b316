import { sql } from "kysely";
import type { Checked } from "../../../core/contract/operations/all.js";
import { readRelated, selectHeld, selectPullRequests } from "../stages/pull-requests.js";
import { MERGED } from "../stages/rules.js";
import { unreleasedReverts } from "../stages/unreleased-reverts.js";
import type { Reading } from "../write.js";

type Query = Checked<"listPullRequests">;

const SHOWN = ["id", "title", "stage", "followUpKind"] as const;

export async function listPullRequests(reading: Reading, query: Query) {
  // No repository has the ID 0, so an unknown one has only links that were never recorded.
  const repositoryId = query.repositoryId ?? (await repositoryIdOf(reading, query.repository)) ?? 0;
  const unrecorded = query.need === "state" ? await unrecordedLinks(reading, query.repository) : [];
  const reverts =
    query.need === "release"
      ? await unreleasedReverts(reading, repositoryId, query.releasedAfter)
      : [];
  const recorded = await recordedNumbers(reading, repositoryId, query);
  const all = [
    ...new Set([...recorded, ...[...unrecorded, ...reverts].map(({ number }) => number)]),
  ]
    .filter((number) => number > query.after)
    .sort((a, b) => a - b);
  const numbers = all.slice(0, query.limit);
  if (numbers.length === 0) return { pullRequests: [], next: null };

  const onPage = new Set(numbers);
  const related = await readRelated(reading, repositoryId, numbers);
  const held = [
    ...(await selectHeld(reading, repositoryId, related.numbers)
      .select([...SHOWN, "number"])
      .execute()),
    ...unrecorded.filter(({ number }) => onPage.has(number)),
  ];
  const pullRequests = numbers.map((number) => {
    const row = related.rows.get(number);
    const { releaseTag: tag, releasedIn: version, releasedAt: publishedAt } = row ?? {};
    const brought = reverts.flatMap((one) => (one.number === number ? one.brings : []));
    return {
      number,
      state: row?.state ?? null,
      branch: row?.branch ?? null,
      mergedAt: row?.mergedAt ?? null,
      landed: related.hasLanded(number),
      commits: related.commitsOf(number),
      release: tag && version && publishedAt ? { tag, version, publishedAt } : null,
      notIn: JSON.parse(row?.notIn ?? "[]") as string[],
      changeRequests: held
        .filter((request) => [number, ...brought].some((one) => one === request.number))
        .map(({ id, title, stage, followUpKind }) => ({ id, title, stage, followUpKind })),
    };
  });
  return { pullRequests, next: all.length > numbers.length ? Math.max(...numbers) : null };
}

/** The repository that was last seen under this name. */
async function repositoryIdOf({ db, appId }: Reading, repository: string) {
  const row = await db
    .selectFrom("pullRequests")
    .select("repositoryId")
    .where("appId", "=", appId)
    .where("repository", "=", repository)
    .orderBy("readAt", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.repositoryId;
}

/** Links that were made with `attach_pull_request`, and whose pull request no linker has recorded. */
async function unrecordedLinks({ db, appId }: Reading, repository: string) {
  const prefix = `https://github.com/${repository}/pull/`;
  const rows = await db
    .selectFrom("changeRequests")
    .select([...SHOWN, "pullRequestUrl"])
    .where("appId", "=", appId)
    .where("repositoryId", "is", null)
    .where(sql`substr("pullRequestUrl", 1, ${sql.lit(prefix.length)})`, "=", prefix)
    .orderBy("seq")
    .execute();
  return rows.map((row) => ({
    ...row,
    number: Number(row.pullRequestUrl?.slice(prefix.length)),
  }));
}

async function recordedNumbers(reading: Reading, repositoryId: number, query: Query) {
  const { need, releasedAfter, after, limit } = query;
  const holders = reading.db
    .selectFrom("changeRequests")
    .select("number")
    .where("appId", "=", reading.appId)
    .where("repositoryId", "=", repositoryId);
  const inReview = holders.where("stage", "=", "in_review");
  const merged = holders.where("stage", "in", MERGED);
  const reverts = reading.db
    .selectFrom("pullRequestRelations")
    .where("appId", "=", reading.appId)
    .where("repositoryId", "=", repositoryId)
    .where("kind", "=", "reverts");
  // A restored fix lands with the revert of its revert, which holds nothing itself.
  const restoredAndWaiting = reverts
    .select("target")
    .where("target", "in", merged.where("landed", "=", 0));
  const rows = await selectPullRequests(reading, repositoryId)
    .clearSelect()
    .select("number")
    .where("number", ">", after)
    .where((eb) =>
      need === "state"
        ? eb.or([
            eb("number", "in", inReview),
            eb("number", "in", merged.where("landed", "=", 0)),
            eb("number", "in", merged).and("mergeCommit", "is", null),
            eb.and([
              eb("number", "in", reverts.select("number")),
              eb("landed", "=", 0),
              eb.exists(restoredAndWaiting),
            ]),
          ])
        : eb.and([
            eb("number", "in", merged),
            eb("mergeCommit", "is not", null),
            eb.or([
              eb("releaseTag", "is", null),
              ...(releasedAfter ? [eb("releasedAt", ">", releasedAfter)] : []),
            ]),
          ]),
    )
    .orderBy("number")
    .limit(limit + 1)
    .execute();
  return rows.map(({ number }) => number);
}
