import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isWildcard,
  wildcardOf
} from "./chunk-Y7WVYYLL.js";
import {
  now
} from "./chunk-BBR6F2ME.js";
import {
  Failure
} from "./chunk-XC4ZPBWL.js";

// src/store/save-binding.ts
function saveBinding(db, wanted, confined) {
  const isPinned = wanted.ownerId !== null && (isWildcard(wanted) || wanted.repositoryId !== null);
  const wildcard = wildcardOf(wanted.repository.split("/")[0] ?? "");
  const isSame = (other) => isPinned && other.ownerId !== null ? other.ownerId === wanted.ownerId && other.repositoryId === wanted.repositoryId : other.repository === wanted.repository;
  const isCovering = (other) => other.repository === wildcard || isWildcard(other) && other.ownerId !== null && other.ownerId === wanted.ownerId;
  const taken = () => new Failure(
    "conflict",
    `${wanted.repository} is bound to another app. The server's operator can move it with "opentester-link repo bind".`
  );
  return db.transaction().execute(async (tx) => {
    const all = await tx.selectFrom("bindings").selectAll().orderBy("createdAt", "desc").execute();
    const foreign = all.filter(({ appId }) => appId !== wanted.appId);
    const replaced = all.find(isSame);
    const isOwn = replaced?.appId === wanted.appId;
    if (confined && (foreign.some(isSame) || !isOwn && foreign.some(isCovering))) throw taken();
    for (const { id } of all.filter(isSame)) {
      await tx.deleteFrom("bindings").where("id", "=", id).execute();
    }
    const { ownerId = null, repositoryId = null } = (isPinned ? wanted : replaced) ?? {};
    const binding = await tx.insertInto("bindings").values({ excluded: 0, ...wanted, ownerId, repositoryId, createdAt: now(), listedAt: now() }).onConflict((conflict) => conflict.doNothing()).returningAll().executeTakeFirst();
    if (!binding) throw taken();
    return { binding, replaced };
  });
}

export {
  saveBinding
};
