// Reads from GitHub what became of a copy's pull requests. It links nothing and writes nothing there.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { type Warning, warningOf } from "../../core/context/retrieval.js";
import { unlessMissing } from "../../core/contract/errors.js";
import type { Tracker } from "../../core/contract/operations/tracker.js";
import { parsePullRequestUrl, type Repository } from "../../core/contract/pull-request-url.js";
import { UNRESOLVED_STATUSES } from "../../core/contract/records.js";
import { speaksOfReverting } from "../../core/linking/hints.js";
import { updateHistory } from "../../core/linking/history.js";
import { REMEMBERED_MS } from "../../core/linking/in-memory.js";
import { knownOf } from "../../core/linking/lookup.js";
import type { TrackerContext } from "../../core/linking/outcome.js";
import { bareState } from "../../core/linking/plan-state.js";
import type { PullRequest, PullRequests } from "../../core/linking/pull-requests.js";
import { OVERLAP_MS } from "../../core/linking/sweep-plan.js";
import { readReferences } from "../../core/references/read.js";
import { POLICY_SETTINGS } from "../../runtime/settings/groups.js";
import { readSettings } from "../../runtime/settings/read.js";
import { listBindings, wildcardOf } from "../store/access/bindings.js";
import type { ReadAccess } from "../store/write.js";

/** For one repository in one reading. */
const MOST_LOOKUPS = 50;
/** A pull request's own commits cost a request, and only help to know its copies. */
const MOST_COMMIT_LISTS = 20;

type Link = Awaited<ReturnType<typeof readLinks>>[number];

/** A copy's links. One matters while it is recent, or has a report that is not resolved. */
async function readLinks({ db, appId }: ReadAccess) {
  const unresolved = db
    .selectFrom("changeRequestFeedback")
    .innerJoin("feedback", "feedback.id", "feedbackId")
    .select("changeRequestId")
    .where("status", "in", UNRESOLVED_STATUSES);
  const recently = new Date(Date.now() - REMEMBERED_MS).toISOString();
  const rows = await db
    .selectFrom("changeRequests")
    .select(["pullRequestUrl", "repositoryId", "createdAt"])
    .select((eb) => eb("createdAt", ">", recently).or("id", "in", unresolved).as("matters"))
    .where("appId", "=", appId)
    .orderBy("seq", "desc")
    .execute();
  return rows.flatMap(({ pullRequestUrl: url, ...row }) => {
    const ref = parsePullRequestUrl(url ?? "");
    return url && ref ? { ...row, ...ref, url, name: `${ref.owner}/${ref.repo}` } : [];
  });
}

export interface GitHubAccess {
  /** It is called only if there is something to read, and fails if there is no token. */
  connect(): PullRequests;
  /** The GitHub App runs here, and its jobs read the repositories that are bound. */
  hasGitHubApp: boolean;
}

/** Reads each repository that a link names. */
export async function readGitHub(reading: ReadAccess, tracker: Tracker, access: GitHubAccess) {
  const links = await readLinks(reading);
  const bindings = access.hasGitHubApp ? await listBindings(reading.db) : [];
  function isBound({ name, owner }: Link) {
    const named = (repository: string) => bindings.find((one) => one.repository === repository);
    return (named(name) ?? named(wildcardOf(owner)))?.excluded === 0;
  }
  const repositories = new Map(
    links.filter((one) => one.matters && !isBound(one)).map((one) => [one.name, one]),
  );
  if (repositories.size === 0) return [];
  const context = { github: access.connect(), tracker, policy: readSettings(POLICY_SETTINGS, {}) };
  const warnings: Warning[] = [];
  for (const [name, named] of repositories) {
    const source = `github/${name}`;
    try {
      const errors = await readRepository(reading, named, links, context);
      warnings.push(...errors.map((error) => ({ source, error })));
    } catch (error) {
      warnings.push(warningOf(source, error));
    }
  }
  return warnings;
}

async function readRepository(
  { db, appId }: ReadAccess,
  named: Repository & { name: string },
  all: Link[],
  context: TrackerContext,
): Promise<string[]> {
  const { github, tracker } = context;
  const repository = await github.history.repository(named);
  const { repositoryId } = repository;
  const links = all.filter((one) => one.name === named.name || one.repositoryId === repositoryId);
  const unrecorded = links.filter((one) => one.repositoryId === null);

  // The branches are read last, so everything before that time has been recorded.
  const lastRead = (await knownOf(tracker, repository))?.heads?.readAt;
  const oldest = links.findLast((one) => one.matters)?.createdAt ?? "";
  const since = lastRead ? Date.parse(lastRead) - OVERLAP_MS : Date.parse(oldest) - REMEMBERED_MS;
  const listed = await github.listChanged(repository, new Date(since));
  const stored = await db
    .selectFrom("pullRequests")
    .select(["number", "state", "updatedAt"])
    .where((eb) => eb.and({ appId, repositoryId }))
    .execute();
  const versionOf = ({ number, state, updatedAt }: (typeof stored)[number]) =>
    `${number} ${state} ${Date.parse(updatedAt)}`;
  const versions = new Set(stored.map(versionOf));
  const isIn = (some: { number: number }[], { number }: { number: number }) =>
    some.some((one) => one.number === number);
  const concernsFixes = (pull: PullRequest) =>
    isIn(links, pull) ||
    readReferences(pull.body).references.length > 0 ||
    speaksOfReverting(pull.title, pull.body, pull.headBranch);
  const pulls = listed.filter(
    (pull) => isIn(unrecorded, pull) || (!versions.has(versionOf(pull)) && concernsFixes(pull)),
  );

  const errors: string[] = [];
  const unlisted = unrecorded.filter((link) => link.matters && !isIn(listed, link));
  for (const link of unlisted.slice(0, MOST_LOOKUPS)) {
    const pull = await github.get({ ...repository, number: link.number }).catch(unlessMissing);
    if (pull) pulls.push(pull);
    else
      errors.push(
        `not_found: GitHub has no ${link.url}, and that link keeps its reports off the list. File them again.`,
      );
  }
  if (unlisted.length > MOST_LOOKUPS) {
    errors.push("too_many: Some pull requests are still to be read. Call again in a minute.");
  }

  // Oldest first, so that a change request is recorded before its follow-ups.
  pulls.sort((a, b) => a.number - b.number);
  const lastEnded = pulls.filter(({ state }) => state !== "open").slice(-MOST_COMMIT_LISTS);
  for (const pull of pulls) {
    const state = bareState(pull, context);
    const isHeld = pull.state === "open" && pull.isDraft && !pull.isFromFork;
    await tracker.recordPullRequest({
      ...state,
      formerUrls: [...new Set(links.filter((one) => isIn([one], pull)).map(({ url }) => url))],
      commits: lastEnded.includes(pull) ? await github.commits(pull) : undefined,
      drafts: isHeld ? state.named?.references : [],
    });
    await letOthersRun();
  }
  await updateHistory(repository, context);
  return errors;
}
