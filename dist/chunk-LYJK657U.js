import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  now
} from "./chunk-N2KIZT3I.js";
import {
  Failure
} from "./chunk-WOOIL2WA.js";

// src/tracker/store/access/bindings.ts
var wildcardOf = (owner) => `${owner.toLowerCase()}/*`;
var isWildcard = ({ repository }) => repository.endsWith("/*");
var belongsTo = ({ repository, ownerId }, seen) => ownerId === null ? repository.startsWith(`${seen.owner.toLowerCase()}/`) : ownerId === seen.ownerId;
function fallbackOf(binding, all) {
  if (isWildcard(binding)) return void 0;
  const name = wildcardOf(binding.repository.split("/")[0] ?? "");
  return all.filter(isWildcard).find(
    ({ repository, ownerId }) => ownerId === null ? repository === name : ownerId === binding.ownerId
  );
}
var nameFor = (binding, { owner, repo }) => isWildcard(binding) ? wildcardOf(owner) : `${owner}/${repo}`.toLowerCase();
async function coveringBindings(db, seen) {
  const names = [`${seen.owner}/${seen.repo}`.toLowerCase(), wildcardOf(seen.owner)];
  const bindings = await db.selectFrom("bindings").selectAll().where(
    (eb) => eb.or([
      eb("ownerId", "=", seen.ownerId).and("repositoryId", "=", seen.repositoryId),
      eb("ownerId", "=", seen.ownerId).and("repositoryId", "is", null),
      eb("ownerId", "is", null).and("repository", "in", names)
    ])
  ).execute();
  const rank = (binding) => 2 * Number(isWildcard(binding)) + Number(binding.ownerId === null);
  return bindings.sort((a, b) => rank(a) - rank(b));
}
async function findBinding(db, seen) {
  const bindings = await coveringBindings(db, seen);
  for (const binding of bindings.filter(({ ownerId }) => ownerId === null)) {
    const wildcard = isWildcard(binding);
    const isSpare = bindings.find((other) => isWildcard(other) === wildcard) !== binding;
    const ids = { ownerId: seen.ownerId, repositoryId: wildcard ? null : seen.repositoryId };
    if (isSpare) await db.deleteFrom("bindings").where("id", "=", binding.id).execute();
    else {
      const update = db.updateTable("bindings").set(ids).where("id", "=", binding.id);
      await update.where("ownerId", "is", null).execute();
    }
  }
  return bindings[0]?.excluded ? void 0 : bindings[0];
}
async function followName(db, binding, live) {
  const repository = nameFor(binding, live);
  if (repository === binding.repository) return;
  await db.updateTable("bindings").set({ repository }).where("id", "=", binding.id).execute();
}
async function isOwnerBound(db, seen) {
  const bindings = await db.selectFrom("bindings").select(["ownerId", "repository"]).where((eb) => eb("ownerId", "=", seen.ownerId).or("ownerId", "is", null)).execute();
  return bindings.some((binding) => belongsTo(binding, seen));
}
function listBindings(db, appId) {
  const query = db.selectFrom("bindings").innerJoin("apps", "apps.id", "bindings.appId").select(["repository", "apps.name as app", "tracker", "ownerId", "repositoryId"]).select(["bindings.createdAt", "appId", "excluded"]).orderBy("repository");
  return (appId === void 0 ? query : query.where("appId", "=", appId)).execute();
}
async function removeBinding(db, repository) {
  const removed = await db.deleteFrom("bindings").where("repository", "=", repository).returningAll().executeTakeFirstOrThrow(
    () => new Failure("not_found", `${repository} is not bound. Take the name from the list.`)
  );
  await db.deleteFrom("sweeps").where("repositoryId", "=", removed.repositoryId).execute();
  return removed;
}
function appOfBinding(db, { appId }) {
  const query = db.selectFrom("apps").select(["id", "name", "follows"]).where("id", "=", appId);
  return query.executeTakeFirstOrThrow();
}
function saveBinding(db, wanted) {
  const isPinned = wanted.ownerId !== null && (isWildcard(wanted) || wanted.repositoryId !== null);
  const isSame = (other) => isPinned && other.ownerId !== null ? other.ownerId === wanted.ownerId && other.repositoryId === wanted.repositoryId : other.repository === wanted.repository;
  const raced = () => new Failure("conflict", `Someone else has just bound ${wanted.repository}. Check the list.`);
  return db.transaction().execute(async (tx) => {
    const all = await tx.selectFrom("bindings").selectAll().orderBy("createdAt", "desc").execute();
    const replaced = all.find(isSame);
    for (const { id } of all.filter(isSame)) {
      await tx.deleteFrom("bindings").where("id", "=", id).execute();
    }
    const { ownerId = null, repositoryId = null } = (isPinned ? wanted : replaced) ?? {};
    const binding = await tx.insertInto("bindings").values({ excluded: 0, ...wanted, ownerId, repositoryId, createdAt: now(), listedAt: now() }).onConflict((conflict) => conflict.doNothing()).returningAll().executeTakeFirstOrThrow(raced);
    return { binding, replaced };
  });
}

export {
  wildcardOf,
  isWildcard,
  belongsTo,
  fallbackOf,
  coveringBindings,
  findBinding,
  followName,
  isOwnerBound,
  listBindings,
  removeBinding,
  appOfBinding,
  saveBinding
};
