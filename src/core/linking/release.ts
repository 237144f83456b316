import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import * as z from "zod";
import { Failure, hasCode, InputError } from "../contract/errors.js";
import { refName } from "../contract/inputs.js";
import { readReport } from "../contract/operations/remote-records.js";
import { parseInput } from "../contract/parse.js";
import type { Repository } from "../contract/pull-request-url.js";
import { hasAll, listOf, previousOf, versioned } from "../fixes/builds.js";
import { parseVersion } from "../fixes/versions.js";
import { readReferences } from "../references/read.js";
import { codeSpan } from "../text/escape.js";
import { isReleaseTag, type NamedBuild, readBuilds } from "./collect.js";
import { NOTES } from "./explain.js";
import { updateHistory } from "./history.js";
import {
  type InMemory,
  type Linked,
  listLinked,
  readInMemory,
  REMEMBERED_MS,
} from "./in-memory.js";
import { keepsFacts, knownOf } from "./lookup.js";
import type { TrackerContext } from "./outcome.js";
import { CALLS_AT_ONCE, type LiveRepository } from "./pull-requests.js";
import { disclosed, type Released, type ReportToChange } from "./release-summary.js";

export interface ReleaseRequest {
  /** A tag, or a commit's hash. */
  tag: string;
  /** What testers call it. By default, the tag. */
  version?: string | undefined;
  /** The tag to compare with. By default, that of the build before. */
  since?: string | undefined;
}

const DRAFT = "The release is a draft. It counts once it is published.";

/** Records a build, and gives its list. It is safe to repeat. */
export async function release(
  named: Repository,
  request: ReleaseRequest,
  context: TrackerContext,
): Promise<Released> {
  const { github, tracker, policy } = context;
  const tag = request.tag.replace(/^refs\/tags\//, "");
  const { version = tag, since } = request;
  parseInput(z.object({ release: refName, version: refName }), { release: tag, version });
  const passedOver = (note: string) => ({ tag, version, notes: [note] });
  const isHash = /^[\da-f]{7,64}$/.test(tag);
  if (!isHash && !isReleaseTag(tag, policy))
    return passedOver("The tag does not match `release-tags`.");
  if (!isHash && request.version === undefined && !parseVersion(tag))
    return passedOver("Its name has no version in it. Give one as `version`.");

  const repository = await github.history.repository(named);
  const build = await findBuild(repository, { tag, version: request.version }, context);
  const builds = [build, ...(since ? [await findBuild(repository, { tag: since }, context)] : [])];
  const isStored = (await keepsFacts(tracker)) && !policy["dry-run"];
  const list = await (isStored ? listFromTracker : listFromMemory)(repository, builds, context);
  if (typeof list === "string") return passedOver(list);
  return disclosed({ tag, ...list }, repository, policy);
}

async function findBuild(
  repository: LiveRepository,
  { tag, version }: ReleaseRequest,
  { github: { history } }: TrackerContext,
): Promise<NamedBuild> {
  // A branch may have the same name.
  const tagged = await history.commit(repository, `tags/${tag}`);
  const commit =
    tagged ?? (/^[\da-f]{7,64}$/.test(tag) ? await history.commit(repository, tag) : undefined);
  if (!commit) {
    const message = `${repository.owner}/${repository.repo} has no tag or commit ${codeSpan(tag)}. Give a tag or a commit's hash, not a branch, and push it first.`;
    throw new Failure("not_found", message);
  }
  if (!parseVersion(version ?? (tagged ? tag : ""))) {
    throw new InputError(
      "Give `version`: the build's name as testers see it, such as 2.4.2 (312).",
    );
  }
  // A tag such as `nightly` moves on, and the build stays at its commit.
  const own = tagged && parseVersion(tag) ? tag : null;
  return { id: own ?? version ?? tag, tag: own, name: version, commit: commit.sha, at: commit.at };
}

type Listed = Omit<Released, "tag"> | string;

async function listFromTracker(
  repository: LiveRepository,
  named: NamedBuild[],
  context: TrackerContext,
): Promise<Listed> {
  const updated = await updateHistory(repository, context, named);
  if (!updated) return NOTES.missingScope("work-items:read");
  const [id = "", since] = named.map((one) => one.id);
  const [list] = await listsOf(repository, [{ id, since }], context);
  return list ? { ...list, notes: updated.markRefused ? [NOTES.cannotMark] : [] } : DRAFT;
}

/** The lists of builds that the tracker has. */
export async function listsOf(
  repository: LiveRepository,
  lists: { id: string; since?: string | undefined }[],
  { tracker }: TrackerContext,
): Promise<Released[]> {
  const known = lists.length > 0 ? await knownOf(tracker, repository, { lists }) : undefined;
  return (known?.lists ?? []).map(({ id, previous, ...list }) => ({
    tag: id,
    version: known?.builds.find((one) => one.id === id)?.name ?? id,
    list: { ...list, previous },
    notes: [],
  }));
}

async function listFromMemory(
  repository: LiveRepository,
  named: NamedBuild[],
  context: TrackerContext,
): Promise<Listed> {
  const { tracker, policy } = context;
  const read = await readBuilds(repository, { builds: [], unreleasedSince: null }, named, context);
  const all = versioned(read.map((one) => ({ ...one, present: [], unknown: [] })));
  const [own, since] = named.map(({ id }) => all.find((one) => one.id === id));
  if (!own) return DRAFT;
  const before = since ?? previousOf(own, all);
  const { linked, isWhole } = await listLinked(repository, tracker);
  const firstFiled = Math.min(...linked.map(({ createdAt = "" }) => Date.parse(createdAt) || 0));
  const earliest = before ? Date.parse(before.at) - REMEMBERED_MS : firstFiled - REMEMBERED_MS;
  const builds = before ? [before, own] : [own];
  const memory = await readInMemory(
    repository,
    { linked, since: new Date(earliest), builds },
    context,
  );

  const [build = own, previous] = [own, before].map((one) =>
    memory.builds.find(({ id }) => id === one?.id),
  );
  const fixes = fixesIn(memory);
  const list = listOf(build, previous, fixes);
  const notes = [
    ...(policy["dry-run"] ? ["This is a dry run, so the tracker was not told."] : []),
    ...(isWhole ? [] : ["The list may be incomplete: only the newest change requests were read."]),
  ];
  const shown = (some: Linked[]) =>
    some.map(({ id, title, pullRequestUrl }) => ({ id, title, pullRequestUrl }));
  const { fixed, takenBack, unknown } = list;
  const listed = {
    version: own.name,
    notes,
    list: {
      previous: before?.name ?? null,
      fixed: shown(fixed),
      takenBack: shown(takenBack),
      unknown: shown(unknown),
    },
  };
  if (await tracker.offers("get_history")) return listed;

  const inBuild = fixes.filter(({ numbers }) => hasAll(build, numbers));
  const reverted = fixes.filter(({ number }) => memory.states.get(number)?.fate === "reverted");
  const stillFixed = reportsOf(inBuild);
  const toReopen = reportsOf([...takenBack, ...reverted]).filter((id) => !stillFixed.includes(id));
  const hasOtherWork = (issueId: string) =>
    linked.some(
      (one) =>
        one.issueIds?.includes(issueId) &&
        !inBuild.some((fix) => isSameWork(fix, one) && (one.number ?? !one.pullRequestUrl)) &&
        (memory.states.get(one.number ?? 0)?.fate ?? "merged") === "merged",
    );
  const toMark = await withStatus(reportsOf(fixed), ["open", "confirmed"], context);
  return {
    ...listed,
    toMark: toMark.map((report) => ({ ...report, hasOtherWork: hasOtherWork(report.id) })),
    toReopen: await withStatus(toReopen, ["fixed"], context),
  };
}

const reportsOf = (some: Linked[]) => [...new Set(some.flatMap(({ issueIds = [] }) => issueIds))];

/** Those of the reports that have one of these statuses, or one that cannot be read. */
async function withStatus(ids: string[], statuses: string[], { tracker }: TrackerContext) {
  const reports = await pLimit(CALLS_AT_ONCE).map(ids, async (id): Promise<ReportToChange[]> => {
    const found = await tracker.getFeedback({ issueId: id }).catch((error: unknown) => {
      if (hasCode(error, "forbidden")) return { feedback: {} };
      if (hasCode(error, "not_found")) return undefined;
      throw error;
    });
    const { status } = (found?.feedback ?? {}) as { status?: unknown };
    if (!found || (typeof status === "string" && !statuses.includes(status))) return [];
    return [{ id, title: readReport(found.feedback).title }];
  });
  return reports.flat();
}

/** A follow-up is a copy, and with the six tools nothing else says which change request it follows. */
const isSameWork = (a: Linked, b: Linked) =>
  a.id === b.id ||
  (!!a.issueIds && a.title === b.title && isDeepStrictEqual(a.issueIds, b.issueIds));

/** Each whole fix with its parts. Only pull requests' bodies tell which is which. */
function fixesIn({ linked, pulls }: InMemory) {
  const bodies = new Map(pulls.map((pull) => [pull.number, pull]));
  const here = linked.flatMap((one) => {
    const pull = bodies.get(one.number ?? 0);
    if (!pull) return [];
    const family = linked.filter((other) => isSameWork(other, one)).map(({ id }) => id);
    const { references, parts } = readReferences(pull.body);
    const names = (ids: string[]) => ids.some((id) => family.includes(id));
    const isWhole = names(references) || references.length + parts.length === 0;
    return [
      { ...one, number: pull.number, isWhole, isPart: names(parts) && pull.state !== "closed" },
    ];
  });
  return here
    .filter(({ isWhole }) => isWhole)
    .sort((a, b) => a.number - b.number)
    .map((fix) => {
      const parts = here.filter((one) => one.isPart && isSameWork(one, fix));
      return { ...fix, numbers: [fix, ...parts].map(({ number }) => number) };
    });
}
