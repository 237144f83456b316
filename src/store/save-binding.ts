import { Failure } from "../contract/errors.js";
import { type Binding, isWildcard, wildcardOf } from "./bindings.js";
import { type Db, now } from "./database.js";

/** Either ID is null while GitHub has not told it. */
export type NewBinding = Omit<Binding, "createdAt" | "listedAt" | "excluded"> & {
  excluded?: number;
};

/**
 * Stores a binding in place of the one for the same repository or owner. A `confined` caller acts
 * for one app, and may neither replace another app's binding nor take a repository out of it.
 */
export function saveBinding(db: Db, wanted: NewBinding, confined: boolean) {
  const isPinned = wanted.ownerId !== null && (isWildcard(wanted) || wanted.repositoryId !== null);
  const wildcard = wildcardOf(wanted.repository.split("/")[0] ?? "");
  const isSame = (other: Binding) =>
    isPinned && other.ownerId !== null
      ? other.ownerId === wanted.ownerId && other.repositoryId === wanted.repositoryId
      : other.repository === wanted.repository;
  const isCovering = (other: Binding) =>
    other.repository === wildcard ||
    (isWildcard(other) && other.ownerId !== null && other.ownerId === wanted.ownerId);
  const taken = () =>
    new Failure(
      "conflict",
      `${wanted.repository} is bound to another app. The server's operator can move it with "opentester-link repo bind".`,
    );

  return db.transaction().execute(async (tx) => {
    const all = await tx.selectFrom("bindings").selectAll().orderBy("createdAt", "desc").execute();
    const foreign = all.filter(({ appId }) => appId !== wanted.appId);
    const replaced = all.find(isSame);
    const isOwn = replaced?.appId === wanted.appId;
    if (confined && (foreign.some(isSame) || (!isOwn && foreign.some(isCovering)))) throw taken();
    for (const { id } of all.filter(isSame)) {
      await tx.deleteFrom("bindings").where("id", "=", id).execute();
    }
    const { ownerId = null, repositoryId = null } = (isPinned ? wanted : replaced) ?? {};
    const binding = await tx
      .insertInto("bindings")
      .values({ excluded: 0, ...wanted, ownerId, repositoryId, createdAt: now(), listedAt: now() })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!binding) throw taken();
    return { binding, replaced };
  });
}
