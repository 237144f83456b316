import { Failure } from "../../../core/contract/errors.js";
import type { Repository } from "../../../core/contract/pull-request-url.js";
import { type Db, now, type Tables } from "../database.js";

export type Binding = Tables["bindings"];

/** An owner or a repository as GitHub showed it to us. */
export interface SeenOwner {
  owner: string;
  ownerId: number;
}
export interface SeenRepository extends SeenOwner, Repository {
  repositoryId: number;
}

export type ListedBinding = Awaited<ReturnType<typeof listBindings>>[number];
type Named = Pick<Binding, "repository" | "ownerId">;

export const wildcardOf = (owner: string) => `${owner.toLowerCase()}/*`;
export const isWildcard = ({ repository }: Pick<Binding, "repository">) =>
  repository.endsWith("/*");

/** Whether a binding is for this owner or one of its repositories. */
export const belongsTo = ({ repository, ownerId }: Named, seen: SeenOwner) =>
  ownerId === null
    ? repository.startsWith(`${seen.owner.toLowerCase()}/`)
    : ownerId === seen.ownerId;

/**
 * The owner's binding, which covers a repository that has none of its own. If the App has seen the
 * owner but never this name, there is no repository to cover.
 */
export function fallbackOf<Other extends Named>(binding: Named, all: Other[]): Other | undefined {
  if (isWildcard(binding)) return undefined;
  const name = wildcardOf(binding.repository.split("/")[0] ?? "");
  return all
    .filter(isWildcard)
    .find(({ repository, ownerId }) =>
      ownerId === null ? repository === name : ownerId === binding.ownerId,
    );
}

const nameFor = (binding: Binding, { owner, repo }: SeenRepository) =>
  isWildcard(binding) ? wildcardOf(owner) : `${owner}/${repo}`.toLowerCase();

/**
 * The bindings that cover a repository, the one that decides first. A repository's own binding
 * needs the owner to match too, so that a transfer does not hand the tracker to the new owner.
 */
export async function coveringBindings(db: Db, seen: SeenRepository): Promise<Binding[]> {
  const names = [`${seen.owner}/${seen.repo}`.toLowerCase(), wildcardOf(seen.owner)];
  const bindings = await db
    .selectFrom("bindings")
    .selectAll()
    .where((eb) =>
      eb.or([
        eb("ownerId", "=", seen.ownerId).and("repositoryId", "=", seen.repositoryId),
        eb("ownerId", "=", seen.ownerId).and("repositoryId", "is", null),
        eb("ownerId", "is", null).and("repository", "in", names),
      ]),
    )
    .execute();
  const rank = (binding: Binding) =>
    2 * Number(isWildcard(binding)) + Number(binding.ownerId === null);
  return bindings.sort((a, b) => rank(a) - rank(b));
}

/**
 * The binding that applies, unless the repository is excluded. One that has only a name gets
 * GitHub's IDs, which survive a rename.
 */
export async function findBinding(db: Db, seen: SeenRepository): Promise<Binding | undefined> {
  const bindings = await coveringBindings(db, seen);
  for (const binding of bindings.filter(({ ownerId }) => ownerId === null)) {
    const wildcard = isWildcard(binding);
    // The repository already has a binding from before a rename. Delete this one, or it would
    // apply to the next repository that takes the name.
    const isSpare = bindings.find((other) => isWildcard(other) === wildcard) !== binding;
    const ids = { ownerId: seen.ownerId, repositoryId: wildcard ? null : seen.repositoryId };
    if (isSpare) await db.deleteFrom("bindings").where("id", "=", binding.id).execute();
    else {
      const update = db.updateTable("bindings").set(ids).where("id", "=", binding.id);
      await update.where("ownerId", "is", null).execute();
    }
  }
  return bindings[0]?.excluded ? undefined : bindings[0];
}

/** Follows a rename. Only live data may be passed, since a late event has the old name. */
export async function followName(db: Db, binding: Binding, live: SeenRepository): Promise<void> {
  const repository = nameFor(binding, live);
  if (repository === binding.repository) return;
  await db.updateTable("bindings").set({ repository }).where("id", "=", binding.id).execute();
}

/** Whether any binding could cover a repository of this owner. */
export async function isOwnerBound(db: Db, seen: SeenOwner): Promise<boolean> {
  const bindings = await db
    .selectFrom("bindings")
    .select(["ownerId", "repository"])
    .where((eb) => eb("ownerId", "=", seen.ownerId).or("ownerId", "is", null))
    .execute();
  return bindings.some((binding) => belongsTo(binding, seen));
}

/** One app's bindings, or every app's. */
export function listBindings(db: Db, appId?: string) {
  const query = db
    .selectFrom("bindings")
    .innerJoin("apps", "apps.id", "bindings.appId")
    .select(["repository", "apps.name as app", "tracker", "ownerId", "repositoryId"])
    .select(["bindings.createdAt", "appId", "excluded"])
    .orderBy("repository");
  return (appId === undefined ? query : query.where("appId", "=", appId)).execute();
}

/** The repository's sweep marks go too, so that whichever binding takes over sweeps it in full. */
export async function removeBinding(db: Db, repository: string) {
  const removed = await db
    .deleteFrom("bindings")
    .where("repository", "=", repository)
    .returningAll()
    .executeTakeFirstOrThrow(
      () => new Failure("not_found", `${repository} is not bound. Take the name from the list.`),
    );
  await db.deleteFrom("sweeps").where("repositoryId", "=", removed.repositoryId).execute();
  return removed;
}

export function appOfBinding(db: Db, { appId }: Binding) {
  const query = db.selectFrom("apps").select(["id", "name", "follows"]).where("id", "=", appId);
  return query.executeTakeFirstOrThrow();
}

/** Either ID is null while GitHub has not told it. */
type NewBinding = Omit<Binding, "createdAt" | "listedAt" | "excluded"> & {
  excluded?: number;
};

/** Stores a binding in place of the one for the same repository or owner. */
export function saveBinding(db: Db, wanted: NewBinding) {
  const isPinned = wanted.ownerId !== null && (isWildcard(wanted) || wanted.repositoryId !== null);
  const isSame = (other: Binding) =>
    isPinned && other.ownerId !== null
      ? other.ownerId === wanted.ownerId && other.repositoryId === wanted.repositoryId
      : other.repository === wanted.repository;
  const raced = () =>
    new Failure("conflict", `Someone else has just bound ${wanted.repository}. Check the list.`);

  return db.transaction().execute(async (tx) => {
    const all = await tx.selectFrom("bindings").selectAll().orderBy("createdAt", "desc").execute();
    const replaced = all.find(isSame);
    for (const { id } of all.filter(isSame)) {
      await tx.deleteFrom("bindings").where("id", "=", id).execute();
    }
    const { ownerId = null, repositoryId = null } = (isPinned ? wanted : replaced) ?? {};
    const binding = await tx
      .insertInto("bindings")
      .values({ excluded: 0, ...wanted, ownerId, repositoryId, createdAt: now(), listedAt: now() })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(raced);
    return { binding, replaced };
  });
}
