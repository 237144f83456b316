// A real git repository behind a repository of the fake GitHub, changed as GitHub would change it.
import { execFileSync } from "node:child_process";
import { nameOf } from "./fake-github.js";
import { scratchFolder } from "./scratch.js";

const BY_GITHUB = { GIT_COMMITTER_NAME: "GitHub", GIT_COMMITTER_EMAIL: "noreply@github.com" };
const SETTINGS = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "maintainer",
  GIT_AUTHOR_EMAIL: "maintainer@example.com",
  GIT_COMMITTER_NAME: "maintainer",
  GIT_COMMITTER_EMAIL: "maintainer@example.com",
};

/** Gives `repository` a history with one commit on main. The result is also `repository.git`. */
export function addGit(github, repository) {
  const cwd = scratchFolder();
  let clock = Math.floor(Date.now() / 1000) - 3600;

  const answers = new Map();

  /** Several commands share one shell, since starting a process from Jest is slow. */
  function run(script, args = [], more = {}) {
    const date = `${++clock} +0000`;
    const dates = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const env = { PATH: process.env.PATH, ...SETTINGS, ...dates, ...more };
    const options = { cwd, env, encoding: "utf8", stdio: "pipe" };
    answers.clear();
    return execFileSync("sh", ["-ec", script, "sh", ...args], options).trim();
  }

  /** A git command that changes nothing. Its answer is kept until something does. */
  function read(...args) {
    const key = args.join(" ");
    const options = {
      cwd,
      env: { PATH: process.env.PATH, ...SETTINGS },
      encoding: "utf8",
      stdio: "pipe",
    };
    if (!answers.has(key)) answers.set(key, execFileSync("git", args, options).trim());
    return answers.get(key);
  }

  /** Runs `script` with `branch` checked out, and gives the commits that it added, oldest first. */
  function extend(branch, script, args = [], env = {}) {
    const whole = `git checkout -qf "$1" --; shift; before=$(git rev-parse HEAD)
      { ${script}; } >/dev/null; git rev-list --reverse --first-parent "$before..HEAD"`;
    return run(whole, [branch, ...args], env).split("\n");
  }

  function openPull(fields, addCommits) {
    const branch = `fix-${repository.pulls.length + 1}`;
    const pull = github.addPull(repository, { branch, ...fields });
    git.branch(pull.branch, pull.base);
    pull.commits = addCommits(pull);
    pull.sha = pull.commits.at(-1);
    return pull;
  }

  const git = {
    run,
    read,
    branch: (name, from = "main") => void run('git branch "$1" "$2"', [name, from]),

    /** Pushes a commit that adds a file of its own, so that no merge conflicts. */
    commit: (branch = "main", message = "Tidy up", file = `file-${github.nextId()}`) =>
      extend(branch, 'echo "$2" > "$2"; git add "$2"; git commit -m "$1"', [message, file])[0],

    /** `commits` is how many. The other fields are those of `addPull`. */
    openPull: ({ commits = 1, ...fields } = {}) =>
      openPull(fields, ({ branch, title, number }) =>
        Array.from({ length: commits }, (_, n) => git.commit(branch, title, `pull-${number}-${n}`)),
      ),

    /** A pull request from a branch that exists, such as develop into main. */
    openPullFrom(branch, fields = {}) {
      const pull = github.addPull(repository, { branch, title: `Merge ${branch}`, ...fields });
      pull.commits = run('git rev-list --reverse "$1..$2" --', [pull.base, branch]).split("\n");
      pull.sha = pull.commits.at(-1);
      return pull;
    },

    /** Presses the merge button. `method` is merge, squash or rebase. */
    merge(pull, method = "merge") {
      const { number, title, base, branch, commits } = pull;
      const subject = `Merge pull request #${number} from ${repository.owner.login}/${branch}`;
      const [script, ...args] = {
        merge: ['git merge --no-ff -m "$2" -m "$3" "$1"', branch, subject, title],
        squash: [
          `git merge --squash "$1"; shift; subject=$1; shift
           git commit --allow-empty -m "$subject" -m "$(git log --no-walk=unsorted --format='* %B' "$@")"`,
          ...[branch, `${title} (#${number})`, ...commits],
        ],
        rebase: ['git cherry-pick --keep-redundant-commits "$@"', ...commits],
      }[method];
      const mergeCommits = extend(base, script, args, BY_GITHUB);
      const now = new Date().toISOString();
      const merged = { mergedAt: now, updatedAt: now, mergeSha: mergeCommits.at(-1) };
      return Object.assign(pull, { state: "closed", mergeMethod: method, mergeCommits }, merged);
    },

    /**
     * Opens a pull request that undoes a merged one, with the Revert button or, `byHand`, with
     * `git revert`. For a merge commit the button's message names no commit.
     */
    revert(merged, { byHand = false, ...fields } = {}) {
      const title = `Revert "${merged.title}"`;
      const looks = byHand
        ? { branch: `undo-${repository.pulls.length + 1}`, body: null }
        : {
            branch: `revert-${merged.number}-${merged.branch}`,
            body: `Reverts ${nameOf(repository)}#${merged.number}`,
          };
      const [script, ...args] =
        merged.mergeMethod !== "merge"
          ? ['git revert --no-edit "$@"', ...merged.mergeCommits.toReversed()]
          : byHand
            ? ['git revert --no-edit -m 1 "$1"', merged.mergeSha]
            : ['git revert -n -m 1 "$1"; git commit -m "$2"', merged.mergeSha, title];
      return openPull({ title, base: merged.base, ...looks, ...fields }, ({ branch }) =>
        extend(branch, script, args, byHand ? {} : BY_GITHUB),
      );
    },

    /** Opens a pull request that repeats a merged one's commits and body on another branch. */
    backport(merged, base, fields = {}) {
      const { number, title, body, commits } = merged;
      const branch = `backport-${number}-to-${base}`;
      return openPull({ title: `[Backport] ${title}`, body, base, branch, ...fields }, (pull) =>
        extend(pull.branch, 'git cherry-pick -x "$@"', commits),
      );
    },

    /** Tags `target` and publishes a release. A draft has no tag yet. */
    release(tag, { target = "main", draft = false, prerelease = false, name = tag } = {}) {
      const tagIt = draft ? "" : 'git tag -a -m "$1" "$1" "$2";';
      const committed = run(`${tagIt} git log -1 --format=%cI "$2" --`, [tag, target]);
      const release = {
        ...{ id: github.nextId(), tag_name: tag, name, draft, prerelease },
        target_commitish: target,
        html_url: `https://github.com/${nameOf(repository)}/releases/tag/${tag}`,
        // As on GitHub, this is the commit's date and not the release's.
        created_at: new Date(committed).toISOString(),
        published_at: draft ? null : new Date().toISOString(),
      };
      (repository.releases ??= []).push(release);
      return release;
    },

    /** Whether the pull request's files are in `ref`, by whatever commits they came or went. */
    hasChangeOf: (ref, pull) =>
      read("ls-tree", "--name-only", ref).split("\n").includes(`pull-${pull.number}-0`),
  };

  run('git init -q -b main --template=; git commit -q --allow-empty -m "Start"');
  return (repository.git = git);
}
