// What must hold, judged by the team's own acts and git's files, never by the tracker's stages.
import { urlOf } from "../../../support/fake-github.js";

/** Every change request, with the pull request that it is linked to and the first of its family. */
export async function readLinks({ tracker, repository }) {
  const { changeRequests } = await tracker.listChangeRequests({ limit: 50 });
  const rootOf = ({ id, followUpOf }) =>
    followUpOf ? rootOf(changeRequests.find((one) => one.id === followUpOf)) : id;
  return changeRequests.map((record) => ({
    ...record,
    root: rootOf(record),
    isPart: record.followUpKind === "part",
    pull: repository.pulls.find((pull) => urlOf(pull) === record.pullRequestUrl),
  }));
}

function must(holds, what) {
  if (!holds) throw new Error(`Broken: ${what}`);
}

const hasRepeats = (keys) => new Set(keys).size < keys.length;

/** This holds after every move, whatever events were lost. `urls` remembers the links so far. */
export function checkLinks(links, urls) {
  for (const { id, root, pull, pullRequestUrl } of links) {
    must((urls.get(id) ?? pullRequestUrl) === pullRequestUrl, "no link ever changes");
    urls.set(id, pullRequestUrl);
    const asked = pull && [...(pull.named ?? []).map((one) => one.id), ...(pull.commanded ?? [])];
    must(!pull || asked.includes(root), `#${pull?.number} is linked only to what it named`);
  }
  const held = links.flatMap(({ pull, root, isPart }) =>
    pull ? `${pull.id} ${root} ${isPart}` : [],
  );
  const replaced = links.flatMap((one) =>
    one.followUpKind === "replacement" ? one.followUpOf : [],
  );
  must(!hasRepeats(held) && !hasRepeats(replaced), "no follow-up is filed twice");
}

/** After a sweep nothing is missed any more, so a build has a fix if and only if it has its files. */
export async function checkBuilds(links, { repository, git, builds }) {
  const recorded = await builds();
  for (const { tag_name: tag } of repository.releases ?? []) {
    const { present, unknown } = recorded.find(({ id }) => id === tag);
    must(unknown.length === 0, `all is known of ${tag}`);
    for (const { pull } of links.filter((link) => link.pull)) {
      const has = git.hasChangeOf(tag, pull);
      must(
        present.includes(pull.number) === has,
        `${tag} ${has ? "has" : "lacks"} #${pull.number}`,
      );
    }
  }
}

/** This too holds after a sweep. */
export async function checkReports(links, { tracker, repository, git, reopened }) {
  const tags = (repository.releases ?? []).map((release) => release.tag_name);
  const isIn = (ref, { pull }) => git.hasChangeOf(ref, pull);
  function isClaimed({ pull, root, isPart }) {
    const inBody = pull.mergeCommits ? pull.claims : pull.names;
    const names = ({ id, as }) => id === root && (isPart || as === "whole");
    return pull.commanded.includes(root) || inBody.some(names);
  }
  const isFix = (link) => !!link.pull?.mergeCommits && !link.isPart && isClaimed(link);
  const isInReview = (link) => link.pull?.state === "open" && isClaimed(link);
  const stands = (link) => isIn(link.pull.base, link) || isIn("main", link);
  const hasLanded = (link) => ["main", ...tags].some((ref) => isIn(ref, link));

  for (const link of links.filter(({ pull }) => pull?.mergeCommits)) {
    const what = `#${link.pull.number} is ${link.stage}`;
    if (isIn("main", link))
      must(["merged", "released"].includes(link.stage), `${what}, but is in main`);
    if (!stands(link)) must(link.stage === "reverted", `${what}, but is gone`);
  }

  const hasReverts = [...git.commits().values()].some(({ message }) => /^Revert/.test(message));
  const offered = (await tracker.listUnclaimedFeedback({})).feedback.map(({ id }) => id);
  for (const { id, title, status } of (await tracker.listFeedback({})).feedback) {
    const covering = links.filter(({ issueIds }) => issueIds.includes(id));
    const fixes = covering.filter(isFix).filter(stands);
    if (status === "fixed") {
      must(fixes.some(hasLanded), `${title} is fixed only if a fix has landed and stands`);
      continue;
    }
    // While a revert is on its way between branches, a report may wait or be offered.
    const mayAnswer = (link) => !(reopened.get(id) > link.pull.claimedAt) || hasReverts;
    const isCovered =
      covering.some((link) => !link.pull || isInReview(link)) || fixes.some(mayAnswer);
    must(
      offered.includes(id) || isCovered,
      `${title} is offered, or covered by a live change request`,
    );

    // The other way round, for the plain case: a fix in main that nothing holds up is marked.
    const isPlain = (link) =>
      link.pull.named.length === 1 && link.pull.names.length === 1 && isIn("main", link);
    const isToCome = (link) =>
      !link.pull ||
      link.pull.state === "open" ||
      (!isIn("main", link) && (link.isPart || stands(link)));
    const isHeldUp = reopened.has(id) || covering.some(isToCome);
    must(isHeldUp || !fixes.some(isPlain), `${title} is marked once its fix is in main`);
  }

  for (const link of links.filter(({ releasedIn }) => releasedIn)) {
    const parts = links.filter(({ root, isPart }) => root === link.root && isPart);
    const has = [link, ...parts].some((one) => isIn(link.releasedIn, one));
    must(has, `${link.releasedIn} has the files of #${link.pull.number}`);
  }
}
