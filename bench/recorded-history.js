// Puts a recorded history behind the stand-in for GitHub, as it stood at any moment.
import { between } from "../test/support/fake-github-history.js";
import { readFiles } from "../test/support/git-reader.js";

const isoOf = (seconds) => new Date(seconds * 1000).toISOString();

/** The files give a parent's hash in ten characters. One from before the window becomes a root. */
function commitsOf({ commits, pullOnlyCommits }) {
  const rows = [...commits, ...pullOnlyCommits];
  const whole = new Map(rows.map(([sha]) => [sha.slice(0, 10), sha]));
  const shaOf = (short) => whole.get(short) ?? short.padEnd(40, "0");
  const all = new Map();
  for (const [sha, shortParents, committedAt, authoredAt, , message] of rows) {
    const parents = shortParents.map(shaOf);
    for (const root of parents.filter((one) => !all.has(one))) {
      all.set(root, { sha: root, parents: [], committedAt: 0, authoredAt: 0, message: "Earlier" });
    }
    all.set(sha, { sha, parents, committedAt, authoredAt, message });
  }
  return { all, shaOf };
}

/**
 * `clone` is the project's git directory. Without it, every diff is one that GitHub does not show.
 * Git has no pull request bodies, so none says that it is a backport or a revert.
 */
export function serveHistory(github, history, clone) {
  const { all, shaOf } = commitsOf(history);
  const { defaultBranch } = history;
  const repository = github.addRepository(history.repository, { defaultBranch, releases: [] });
  const [refs, diffs, mergeOf] = [new Map(), new Map(), new Map()];
  function files(what) {
    const sha = mergeOf.get(what.split("...")[1]) ?? what;
    if (!diffs.has(sha))
      diffs.set(sha, clone ? readFiles(clone, sha) : [{ filename: "unseen", status: "modified" }]);
    return diffs.get(sha);
  }
  const git = (repository.git = { refs: () => refs, commits: () => all, files });

  function ownCommits({ own = [] }, merge) {
    const [base, head] = merge.parents.map((sha) => all.get(sha));
    return head ? between(git, base, head).map(({ sha }) => sha) : own.map(shaOf);
  }

  function addPull(pull, merge) {
    const { number, title, base, head: branch = `pull-${number}` } = pull;
    const commits = ownCommits(pull, merge);
    const sha = commits.at(-1) ?? String(number).padStart(40, "a");
    const at = isoOf(merge.committedAt);
    mergeOf.set(sha, merge.sha);
    return github.addPull(repository, {
      number,
      title,
      base,
      branch,
      sha,
      commits,
      state: "closed",
      mergeSha: merge.sha,
      createdAt: at,
      updatedAt: at,
      mergedAt: at,
    });
  }

  const waiting = new Set(history.pulls);
  return {
    repository,
    /** Moves the branches on to `date`, and gives the pull requests merged since the last call. */
    advanceTo(date) {
      const isPast = ({ committedAt }) => committedAt * 1000 <= Date.parse(date);
      for (const [name, last] of Object.entries(history.heads)) {
        let head = all.get(shaOf(last));
        while (!isPast(head)) head = all.get(head.parents[0]);
        refs.set(`refs/heads/${name}`, { sha: head.sha });
      }
      const mergeCommitOf = (pull) => all.get(shaOf(pull.merge));
      const merged = [...waiting].filter((pull) => isPast(mergeCommitOf(pull)));
      return merged.map((pull) => (waiting.delete(pull), addPull(pull, mergeCommitOf(pull))));
    },
    publish({ name, sha, date, prerelease }) {
      const commit = all.get(shaOf(sha));
      refs.set(`refs/tags/${name}`, { sha: commit.sha });
      repository.releases.push({
        id: github.nextId(),
        tag_name: name,
        name,
        draft: false,
        prerelease,
        created_at: isoOf(commit.committedAt),
        published_at: date,
      });
    },
  };
}
