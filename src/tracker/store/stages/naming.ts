import type { Checked } from "../../../core/contract/operations/all.js";
import { isPart } from "../../../core/fixes/reports.js";
import type { WriteAccess } from "../write.js";
import { selectHeld } from "./update-stages.js";

type Named = NonNullable<Checked<"recordPullRequest">["named"]>;

interface Seen {
  repositoryId: number;
  number: number;
  named: Named;
  isMerged: boolean;
  /** A newer state of the pull request is stored. */
  isLate: boolean;
  /** The change requests that the same call linked, and so named. */
  justLinked: string[];
}

/** Stores whether a pull request still names each change request that it holds, or one of its family. */
export async function updateNaming(writing: WriteAccess, seen: Seen): Promise<void> {
  const { named, isMerged, isLate, justLinked } = seen;
  const held = await selectHeld(writing, seen.repositoryId, [seen.number])
    .select(["id", "rootId", "followUpKind", "linkedBy", "unnamed", "namingIsFinal"])
    .execute();
  if (held.length === 0) return;
  const roots = await rootsOf(writing, [...named.references, ...named.parts, ...named.commanded]);

  for (const request of held) {
    const isIn = (ids: string[]) => ids.some((id) => roots.get(id) === request.rootId);
    const inBody = isIn(named.references) || (isPart(request) && isIn(named.parts));
    let { linkedBy, unnamed, namingIsFinal } = request;
    // A command, unlike an edit, is a deliberate act of someone with write access.
    if (!isPart(request) && isIn(named.commanded)) [linkedBy, unnamed] = ["command", 0];
    if (namingIsFinal === 0 && (isMerged || !isLate)) {
      linkedBy ??= inBody || named.recorded.includes(request.id) ? "body" : "tool";
      if (linkedBy === "body") unnamed = Number(!inBody && !justLinked.includes(request.id));
      namingIsFinal = Number(isMerged);
    }
    const next = { linkedBy, unnamed, namingIsFinal };
    if (Object.entries(next).every(([name, value]) => request[name as keyof typeof next] === value))
      continue;
    await writing.db.updateTable("changeRequests").set(next).where("id", "=", request.id).execute();
  }
}

async function rootsOf({ db }: WriteAccess, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom("changeRequests")
    .select(["id", "rootId"])
    .where("id", "in", ids)
    .execute();
  return new Map(rows.map(({ id, rootId }) => [id, rootId]));
}
