import type { Checked } from "../../../core/contract/operations/all.js";
import {
  parsePullRequestUrl,
  type PullRequestRef,
} from "../../../core/contract/pull-request-url.js";
import { isAboutFix, waysOf } from "../../../core/fixes/derive.js";
import { settle } from "../../../core/fixes/reports.js";
import { mentionsOf } from "../../../core/fixes/signs.js";
import { attemptsOn } from "../reports/attempts.js";
import { selectChangeRequests, toRecords } from "../reports/change-requests.js";
import { allowMarking } from "../reports/mark-reports.js";
import {
  type InRepository,
  isIn,
  readPulls,
  readRepository,
  saveRepository,
  selectCommits,
  selectPulls,
  updateFixes,
} from "../stages/facts.js";
import { holdByUrl, makeLink, ownSteps } from "../stages/links.js";
import { updateNaming } from "../stages/naming.js";
import { selectHeld, updateStages } from "../stages/update-stages.js";
import { may, type WriteAccess } from "../write.js";

type Seen = Checked<"recordPullRequest">;

/** A merge that is heard of later than this may have been released or reverted meanwhile. */
const FRESH_MS = 10 * 60_000;

export async function recordPullRequest(writing: WriteAccess, seen: Seen) {
  const { url, repositoryId, merge, named } = seen;
  const { owner, repo, number } = parsePullRequestUrl(url) as PullRequestRef;
  const repository = `${owner}/${repo}`;
  const within = { ...writing, repositoryId };

  await holdByUrl(writing, seen, number);
  const before = await selectHeld(writing, repositoryId, [number]).select("id").execute();
  const links = [];
  const pull = { pullRequestUrl: url, repositoryId, number };
  for (const link of seen.links)
    links.push(await makeLink(writing, pull, link, ownSteps(writing, pull, link)));
  const justLinked = links.flatMap(({ heldAs }) =>
    heldAs && !before.some(({ id }) => id === heldAs) ? [heldAs] : [],
  );
  const holds = before.length + justLinked.length > 0;

  const isLate = await savePull(within, { repository, number }, seen);
  if (!isLate) await saveDrafts(writing, seen);
  if (named && holds) {
    const naming = { repositoryId, number, named, isMerged: !!merge, isLate, justLinked };
    await updateNaming(writing, naming);
  }
  if (holds && seen.markFixed && may(writing, "feedback:write")) {
    await allowMarking(writing, repositoryId, [number], { withOlderLinks: !seen.old });
  }
  const needsHistory =
    seen.state !== "open" && (await weigh(within, { repository, number, holds }, seen));
  if (holds) await updateStages(writing, repositoryId, [number]);
  // The linker writes the comment from this answer.
  if (seen.commits) {
    const query = writing.db.updateTable("pullRequests").set({ isOutdated: 0 });
    await query.where((eb) => eb.and({ ...isIn(within), number })).execute();
  }
  return {
    links,
    needsHistory,
    changeRequests: holds ? await heldBy(within, number) : [],
    affected: merge ? await affectedBy(within, number) : [],
  };
}

/** Stores a pull request's state, unless a newer one is stored. It says whether one was. */
async function savePull(
  within: InRepository,
  key: { repository: string; number: number },
  seen: Seen,
) {
  const { state, updatedAt, readAt, title, base, head, merge, commits } = seen;
  const { db } = within;
  const { number } = key;
  const stored = await selectPulls(within).where("number", "=", number).executeTakeFirst();
  // A merge is final. Other states are ordered by GitHub's time, and then by the linker's.
  const isLate =
    !!stored &&
    ((state === "merged") === (stored.state === "merged")
      ? updatedAt + readAt < stored.updatedAt + stored.readAt
      : stored.state === "merged");
  // What the state alone says of a fix, until the commits say more.
  const fix = {
    fate: ({ open: null, closed: "abandoned", merged: "merged" } as const)[state],
    landed: Number(!!merge && base === seen.defaultBranch),
    endedAt: state === "closed" ? updatedAt : null,
    releasedIn: null,
    releasedAt: null,
  };
  const fields = {
    ...key,
    state,
    updatedAt,
    readAt,
    title,
    branch: base,
    head: head?.branch ?? null,
    headSha: head?.sha ?? null,
    mergeCommit: merge?.commit ?? null,
    mergedAt: merge?.at ?? null,
    commits: commits && JSON.stringify(commits),
  };
  // A listing that was read later has no commits, so a late call may still bring them.
  const changes = isLate
    ? { number, commits: state === stored.state ? fields.commits : undefined }
    : { ...fields, ...(state !== stored?.state && fix) };
  await db
    .insertInto("pullRequests")
    .values({ ...isIn(within), ...fields, ...fix })
    .onConflict((on) => on.columns(["appId", "repositoryId", "number"]).doUpdateSet(changes))
    .execute();
  if (!stored) await saveRepository(within, { name: key.repository });

  const relations = (["reverts", "copies"] as const).flatMap((kind) =>
    seen[kind].flatMap((target) =>
      target === number ? [] : { ...isIn(within), number, kind, target },
    ),
  );
  if (merge && relations.length > 0) {
    const query = db.insertInto("pullRequestRelations").values(relations);
    await query.onConflict((on) => on.doNothing()).execute();
  }
  return isLate;
}

/** A held draft is work in progress on the change requests that it names. */
async function saveDrafts({ db, appId }: WriteAccess, { url, drafts, updatedAt }: Seen) {
  const requests = db.updateTable("changeRequests").where("appId", "=", appId);
  await requests.set({ draftUrl: null, draftAt: null }).where("draftUrl", "=", url).execute();
  if (drafts.length === 0) return;
  await requests.set({ draftUrl: url, draftAt: updatedAt }).where("id", "in", drafts).execute();
}

/**
 * Derives what an ended pull request changes, as far as the stored commits show it. It says whether
 * new commits may show more.
 */
async function weigh(
  within: InRepository & WriteAccess,
  { repository, number, holds }: { repository: string; number: number; holds: boolean },
  { title, base, head, defaultBranch, merge, commits = [], reverts, copies }: Seen,
): Promise<boolean> {
  const { heads } = await readRepository(within);
  // A first reading may record thousands of fixes, and nothing can be derived before its commits.
  if (!heads && holds && merge) return true;
  const others = (await readPulls(within)).filter((pull) => pull.number !== number);
  const facts = { pulls: others, heads };
  const mentions = [
    ...mentionsOf([{ sha: merge?.commit ?? "", message: title }, ...commits], repository),
    ...[...reverts, ...copies].map((target) => `#${target}`),
  ];
  const { branches } = waysOf(
    others.filter(({ fix }) => fix),
    facts,
  );
  const isBelow = !!head && head.branch !== defaultBranch && branches.includes(head.branch);
  const movesOthers = isBelow || (!!merge && isAboutFix(mentions, facts));

  const isRead =
    !merge || (await selectCommits(within).where("sha", "=", merge.commit).executeTakeFirst());
  if (heads && isRead && (holds || movesOthers)) {
    await updateFixes(within, { only: movesOthers ? undefined : [number] });
  }
  const isPlain = base === defaultBranch && Date.now() - Date.parse(merge?.at ?? "") < FRESH_MS;
  return movesOthers || (holds && !!merge && !(heads && isPlain));
}

async function heldBy(within: InRepository, number: number) {
  const rows = await selectChangeRequests(within)
    .select(["rootId", "marksReports", "unnamed"])
    .where((eb) => eb.and({ repositoryId: within.repositoryId, number }))
    .orderBy("seq")
    .execute();
  const records = await toRecords(within.db, rows);
  const marking = records.filter(({ marksReports }) => marksReports === 1);
  const reports = marking.flatMap(({ issueIds }) => issueIds.map((id) => ({ id })));
  const attempts = await attemptsOn(within.db, reports);
  const isSettled = (issueId: string) => {
    const own = attempts.filter(({ feedbackId }) => feedbackId === issueId);
    // A reopening comes after the marking, and does not make that untrue.
    return settle(own.map((one) => ({ ...one, isReopened: false }))).isFixed;
  };
  return records.map(({ marksReports, unnamed, ...record }) => ({
    ...record,
    marksReports: marksReports === 1,
    isUnnamed: unnamed === 1,
    fixesReports: record.issueIds.every(isSettled),
  }));
}

async function affectedBy(within: InRepository, number: number) {
  const rows = await selectPulls(within).where("affectedBy", "like", `%${number}%`).execute();
  const numbers = rows.flatMap((row) =>
    (JSON.parse(row.affectedBy) as number[]).includes(number) ? row.number : [],
  );
  if (numbers.length === 0) return [];
  return selectHeld(within, within.repositoryId, numbers)
    .select(["id", "stage", "pullRequestUrl", "reopenedReports"])
    .execute();
}
