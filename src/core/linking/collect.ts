// Reads from GitHub the facts that core/fixes needs. Each step is recorded before the next, so a run
// that stops early loses nothing. What GitHub does not show yet is left for the next run.
import picomatch from "picomatch";
import { Failure, hasCode } from "../contract/errors.js";
import { MOST_ITEMS } from "../contract/operations/fixes.js";
import type { Build, Commit, Comparison, Heads, Wanted } from "../fixes/facts.js";
import { type ChangedFile, compareDiffs } from "../fixes/signs.js";
import { parseVersion } from "../fixes/versions.js";
import { GLOB } from "./holds.js";
import type { LinkContext } from "./outcome.js";
import type { Policy } from "./policy.js";
import { type LiveRepository, PAGE_SIZE, type Release } from "./pull-requests.js";

/** Left for the repository's other workflows, which share the rate limit. */
export const RESERVED_REQUESTS = 50;
/** Commits that are gone for good must not use up every sweep's requests. */
const MOST_MISSES = 8;
const STEPS_AT_ONCE = 10;

export interface NewFacts {
  heads?: Heads;
  builds?: Build[];
  commits?: Commit[];
  comparisons?: Comparison[];
}

/** A build that a person or an event names. It need not be a GitHub release. */
export type NamedBuild = Pick<Build, "id" | "tag" | "commit" | "at"> & {
  name?: string | undefined;
};

type Context = Pick<LinkContext, "github" | "policy">;

export const isReleaseTag = (tag: string, { "release-tags": globs }: Policy) =>
  globs.length === 0 || globs.some((glob) => picomatch.isMatch(tag, glob, GLOB));

export function headsOf(
  { defaultBranch }: LiveRepository,
  { readAt, refs }: { readAt: string; refs: Map<string, { sha: string }> },
  names: string[],
): Heads {
  const branches = [...new Set([defaultBranch, ...names])];
  return {
    readAt,
    defaultBranch,
    branches: branches.map((name) => ({ name, sha: refs.get(name)?.sha ?? null })),
  };
}

export const readBranches = async (repository: LiveRepository, { github }: Context) => ({
  readAt: new Date().toISOString(),
  refs: await github.history.refs(repository, "heads"),
});

/** The latest releases, and further back until one is known or older than `since`. */
async function listReleases(
  repository: LiveRepository,
  known: { builds: Build[]; unreleasedSince: string | null },
  { github }: Context,
) {
  const ids = new Set(known.builds.map(({ id }) => id));
  const all: Release[] = [];
  for (let page = 1; ; page++) {
    const some = await github.history.releases(repository, page);
    all.push(...some);
    const isWhole = some.length < PAGE_SIZE;
    const oldest = some.at(-1)?.publishedAt ?? "";
    const isOld = known.unreleasedSince === null || oldest < known.unreleasedSince;
    if (isWhole || isOld || some.some(({ tag }) => ids.has(tag)))
      return { byTag: new Map(all.map((one) => [one.tag, one])), since: isWhole ? "" : oldest };
  }
}

/** The builds that are new, or that differ from what is known. */
export async function readBuilds(
  repository: LiveRepository,
  known: Parameters<typeof listReleases>[1],
  named: NamedBuild[],
  context: Context,
): Promise<Build[]> {
  const { github, policy } = context;
  const releases = await listReleases(repository, known, context);
  const tags = await github.history.refs(repository, "tags");
  const stored = new Map(known.builds.map((build) => [build.id, build]));
  const changed: Build[] = [];
  for (const id of new Set([
    ...named.map(({ id }) => id),
    ...releases.byTag.keys(),
    ...stored.keys(),
  ])) {
    const [before, given] = [stored.get(id), named.find((one) => one.id === id)];
    const { tag } = given ?? before ?? { tag: id };
    const [object, name] = [tags.get(tag ?? ""), given?.name ?? before?.name ?? id];
    let release = releases.byTag.get(tag ?? "");
    // The list is in the order of commits' dates, so a recent release may be on a later page.
    const wasRelease = !!before?.isRelease && !given;
    const isMissing = wasRelease && !release && (before.isWithdrawn || before.at >= releases.since);
    if (isMissing && releases.since && !before.isWithdrawn && object) {
      release = await github.history.release(repository, id);
    }
    const isExcluded = tag !== null && !isReleaseTag(tag, policy);
    const isGone = (tag !== null && !object && !given) || (isMissing && !release);
    const isWithdrawn = isExcluded || isGone || release?.publishedAt === null;
    if (!before && (isWithdrawn || !parseVersion(name))) continue;
    const hasMoved = !!object && object.sha !== before?.tagObject;
    const tagged = object?.type === "commit" ? object.sha : null;
    const build: Build = {
      id,
      name,
      tag,
      tagObject: object?.sha ?? before?.tagObject ?? null,
      commit: given?.commit ?? (hasMoved ? tagged : (before?.commit ?? null)),
      at: release?.publishedAt ?? before?.at ?? given?.at ?? "",
      isPrerelease: release?.isPrerelease ?? before?.isPrerelease ?? false,
      isRelease: !isExcluded && (!!release || wasRelease),
      isWithdrawn,
    };
    const fields = Object.keys(build) as (keyof Build)[];
    if (fields.some((field) => build[field] !== before?.[field])) changed.push(build);
  }
  return changed.slice(0, MOST_ITEMS);
}

/** Records `first`, and then what that leaves wanted, until nothing is. `builds` are all that are known. */
export async function collect(
  repository: LiveRepository,
  { first, builds }: { first: NewFacts; builds: Build[] },
  record: (facts: NewFacts) => Promise<Wanted>,
  { github }: Context,
): Promise<void> {
  const { history } = github;
  const asked = new Set<string>();
  const unasked = <Item>(items: Item[], most: number) => {
    const some = items.filter((item) => !asked.has(JSON.stringify(item))).slice(0, most);
    some.forEach((item) => asked.add(JSON.stringify(item)));
    return some;
  };
  let misses = 0;

  async function readTags(ids: string[]): Promise<NewFacts> {
    const found = ids.map(async (id) => {
      const build = builds.findLast((one) => one.id === id);
      const commit = build?.tagObject && (await history.commitOfTag(repository, build.tagObject));
      return commit ? [{ ...build, commit }] : [];
    });
    return { builds: (await Promise.all(found)).flat() };
  }

  // Several fixes may share a title, so each diff is kept for the run.
  const diffs = new Map<string | number, Promise<ChangedFile[] | undefined>>();
  function diffOf(what: string | number) {
    const diff =
      diffs.get(what) ??
      (typeof what === "string"
        ? history.commitFiles(repository, what)
        : history.pullFiles({ ...repository, number: what }));
    diffs.set(what, diff);
    return diff;
  }

  async function compare(pairs: Wanted["comparisons"]): Promise<NewFacts> {
    const found = pairs.map(async ({ sha, number }): Promise<Comparison[]> => {
      try {
        const done = await diffOf(sha);
        const change = done && (await diffOf(number));
        return change ? [{ sha, number, verdict: compareDiffs(done, change) }] : [];
      } catch (error) {
        // GitHub refuses a diff that is too large.
        if (!hasCode(error, "invalid_input")) throw error;
        return [{ sha, number, verdict: "unclear" }];
      }
    });
    return { comparisons: (await Promise.all(found)).flat() };
  }

  let wanted = await record(first);
  /** The listing to go on with, if its last page did not reach what is known. */
  let listing: { sha: string; page: number } | undefined;
  for (;;) {
    const tags = listing ? [] : unasked(wanted.builds, STEPS_AT_ONCE);
    const [sha] =
      listing || tags.length > 0 ? [] : unasked(wanted.commits, +(misses < MOST_MISSES));
    if (sha) listing = { sha, page: 1 };
    const pairs = listing || tags.length > 0 ? [] : unasked(wanted.comparisons, STEPS_AT_ONCE);
    if (!listing && tags.length + pairs.length === 0) return;
    if (github.remainingRequests() < RESERVED_REQUESTS) {
      const message = "A rate limit left some commits unread. The next run goes on from here.";
      throw new Failure("rate_limited", message);
    }
    if (!listing) {
      wanted = await record(await (tags.length > 0 ? readTags(tags) : compare(pairs)));
      continue;
    }
    const commits = (await history.log(repository, listing.sha, listing.page)) ?? [];
    if (commits.length > 0) wanted = await record({ commits });
    else misses++;
    const parents = commits.length < PAGE_SIZE ? [] : commits.flatMap((one) => one.parents);
    const goesOn = parents.some((parent) => wanted.commits.includes(parent));
    listing = goesOn ? { ...listing, page: listing.page + 1 } : undefined;
  }
}
