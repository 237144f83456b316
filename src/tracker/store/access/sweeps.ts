import type { Db, Tables } from "../database.js";
import type { Binding } from "./bindings.js";

export type SweepMark = Tables["sweeps"];

function findMark(db: Db, binding: Binding, repositoryId: number) {
  return db
    .selectFrom("sweeps")
    .selectAll()
    .where("bindingId", "=", binding.id)
    .where("repositoryId", "=", repositoryId)
    .executeTakeFirst();
}

/** The digest of the policy under which a repository was last swept, if it ever was. */
export async function sweptPolicy(db: Db, binding: Binding, repositoryId: number) {
  return (await findMark(db, binding, repositoryId))?.policy;
}

/**
 * How far a repository has been swept. A new one may have been there ever since its owner's
 * repositories were last listed, so it is swept from then.
 */
export async function sweepMark(db: Db, binding: Binding, repositoryId: number) {
  const mark = await findMark(db, binding, repositoryId);
  if (mark) return mark;
  const first = { bindingId: binding.id, repositoryId, sweptAt: binding.listedAt, policy: null };
  await db
    .insertInto("sweeps")
    .values(first)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return first;
}

export async function advanceSweepMark(db: Db, mark: SweepMark): Promise<void> {
  await db
    .updateTable("sweeps")
    .set({ sweptAt: mark.sweptAt, policy: mark.policy })
    .where("bindingId", "=", mark.bindingId)
    .where("repositoryId", "=", mark.repositoryId)
    .execute();
}

export async function markListed(db: Db, ownerId: number, listedAt: string): Promise<void> {
  await db.updateTable("bindings").set({ listedAt }).where("ownerId", "=", ownerId).execute();
}
