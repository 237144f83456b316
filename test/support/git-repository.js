// A real git repository behind a repository of the fake GitHub, changed as GitHub would change it.
import { execFileSync } from "node:child_process";
import { between, timeJson } from "./fake-github-history.js";
import { account, nameOf, repositoryJson } from "./fake-github.js";
import { PLAIN_GIT, readCommits, readFiles, readGit, readRefs } from "./git-reader.js";
import { scratchFolder } from "./scratch.js";

const BY_GITHUB = { GIT_COMMITTER_NAME: "GitHub", GIT_COMMITTER_EMAIL: "noreply@github.com" };
const NO_COMMIT = "0".repeat(40);
const SETTINGS = {
  ...PLAIN_GIT,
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
  /** Where each ref stood before its latest push. */
  const before = new Map();

  /** Several commands share one shell, since starting a process from Jest is slow. */
  function run(script, args = [], more = {}, input) {
    const date = `${++clock} +0000`;
    const dates = { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const env = { ...SETTINGS, ...dates, ...more };
    const options = { cwd, env, input, encoding: "utf8", stdio: "pipe" };
    answers.clear();
    return execFileSync("sh", ["-ec", script, "sh", ...args], options).trim();
  }

  /** An answer is kept until something changes. */
  function kept(key, ask) {
    if (!answers.has(key)) answers.set(key, ask());
    return answers.get(key);
  }
  const read = (...args) => kept(args.join(" "), () => readGit(cwd, ...args).trim());

  /** Runs `script` with `branch` checked out, and gives the commits that it added, oldest first. */
  function extend(branch, script, args = [], env = {}) {
    const whole = `git checkout -qf "$1" --; shift; before=$(git rev-parse HEAD)
      { ${script}; } >/dev/null; echo $before; git rev-list --reverse --first-parent "$before..HEAD"`;
    const [head, ...added] = run(whole, [branch, ...args], env).split("\n");
    before.set(`refs/heads/${branch}`, head);
    return added;
  }

  function deleteRef(ref) {
    before.set(
      ref,
      run('git rev-parse "$1"; git checkout -qf --detach; git update-ref -d "$1"', [ref]),
    );
  }

  const close = (pull) =>
    Object.assign(pull, { state: "closed", updatedAt: new Date().toISOString() });

  function markMerged(pull, mergeMethod, mergeCommits) {
    const merged = { mergedAt: close(pull).updatedAt, mergeSha: mergeCommits.at(-1) };
    return Object.assign(pull, { mergeMethod, mergeCommits }, merged);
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
    refs: () => kept("refs", () => readRefs(cwd)),
    commits: () => kept("commits", () => readCommits(cwd)),
    files: (what) => kept(what, () => readFiles(cwd, what)),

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
      const script = 'git rev-parse "$1"; git rev-list --reverse "$1..$2" --';
      [pull.baseSha, ...pull.commits] = run(script, [pull.base, branch]).split("\n");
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
      return markMerged(pull, method, extend(base, script, args, BY_GITHUB));
    },

    /** As a merge bot does: pushes one commit that names the pull request, and closes that unmerged. */
    mergeByBot(pull, message = `${pull.title} (#${pull.number})`) {
      const script = 'git merge --squash "$1"; git commit -m "$2"';
      pull.mergeCommits = extend(pull.base, script, [pull.branch, message]);
      return close(pull);
    },

    /** Squashes `count` new pull requests into `base` in one process. `fieldsOf(n)` is for `addPull`. */
    mergeMany(count, fieldsOf = () => ({}), base = "main") {
      const pulls = Array.from({ length: count }, (_, n) =>
        github.addPull(repository, {
          base,
          branch: `fix-${repository.pulls.length + 1}`,
          ...fieldsOf(n),
        }),
      );
      const head = read("rev-parse", base);
      const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
      const stream = pulls.map(({ number, title }, n) => {
        const [file, date] = [`pull-${number}-0`, `${++clock} +0000`];
        const commit = (ref, mark, committer, message) =>
          `commit ${ref}\nmark :${mark}\n` +
          `author maintainer <maintainer@example.com> ${date}\ncommitter ${committer} ${date}\n${data(message)}` +
          `from ${n === 0 || mark % 2 ? head : `:${2 * n}`}\nM 644 inline ${file}\n${data(`${file}\n`)}\nget-mark :${mark}\n`;
        return (
          commit(
            `refs/pull/${number}/head`,
            2 * n + 1,
            "maintainer <maintainer@example.com>",
            title,
          ) +
          commit(
            `refs/heads/${base}`,
            2 * n + 2,
            "GitHub <noreply@github.com>",
            `${title} (#${number})`,
          )
        );
      });
      const shas = run("git fast-import --quiet", [], {}, stream.join("")).split("\n");
      before.set(`refs/heads/${base}`, head);
      return pulls.map((pull, n) => {
        Object.assign(pull, { sha: shas[2 * n], commits: [shas[2 * n]] });
        return markMerged(pull, "squash", [shas[2 * n + 1]]);
      });
    },

    /**
     * Pushes copies to `branch`, and gives their hashes. `what` is a list of commits, or a merged
     * pull request for what it put on its base. `trailer` is git's `-x`, and `message` rewords the last.
     */
    cherryPick(what, branch, { trailer = true, message } = {}) {
      const reword = message ? 'git commit --amend -m "$MESSAGE"' : ":";
      const script = `git cherry-pick -m 1 ${trailer ? "-x" : ""} "$@"; ${reword}`;
      return extend(branch, script, what.mergeCommits ?? what, { MESSAGE: message });
    },

    /** Pushes `git revert` of `what`, as for `cherryPick`. With `message`, it is one commit that says that. */
    pushRevert(what, branch = what.base ?? "main", { message } = {}) {
      const script = message
        ? 'git revert -n -m 1 "$@"; git commit -m "$MESSAGE"'
        : 'git revert --no-edit -m 1 "$@"';
      return extend(branch, script, (what.mergeCommits ?? what).toReversed(), { MESSAGE: message });
    },

    /** Open pull requests into a merged branch move to its base. GitHub closes the others that use it. */
    deleteBranch(name) {
      deleteRef(`refs/heads/${name}`);
      const below = repository.pulls.find(({ branch, mergedAt }) => branch === name && mergedAt);
      for (const pull of repository.pulls.filter(({ state }) => state === "open")) {
        if (pull.base === name && below)
          Object.assign(pull, { base: below.base, updatedAt: new Date().toISOString() });
        else if ([pull.base, pull.branch].includes(name)) close(pull);
      }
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

    /** A tag with no release. Tagging a name again moves it, as is done with `nightly`. */
    tag(name, { target = "main", annotated = false } = {}) {
      run(`git tag -f ${annotated ? '-a -m "$1"' : ""} "$1" "$2"`, [name, target]);
    },

    /** As on GitHub, the tag's release becomes a draft. */
    deleteTag(name) {
      deleteRef(`refs/tags/${name}`);
      const release = repository.releases?.find(({ tag_name }) => tag_name === name);
      if (release) Object.assign(release, { draft: true, published_at: null });
    },

    /** The tag stays. */
    deleteRelease: (release) =>
      void repository.releases.splice(repository.releases.indexOf(release), 1),

    /** The `push` payload for the latest change to a branch or tag. */
    pushEvent(name = "main") {
      const isTag = git.refs().has(`refs/tags/${name}`) || before.has(`refs/tags/${name}`);
      const ref = `refs/${isTag ? "tags" : "heads"}/${name}`;
      const now = git.refs().get(ref);
      const [old, head] = [before.get(ref), now?.sha].map((sha) => git.commits().get(sha));
      const json = ({ sha, message, committedAt }) => ({
        id: sha,
        message,
        timestamp: timeJson(committedAt),
        distinct: true,
      });
      return {
        ref,
        before: before.get(ref) ?? NO_COMMIT,
        after: now?.tag ?? now?.sha ?? NO_COMMIT,
        created: !before.has(ref),
        deleted: !now,
        forced: false,
        commits: old && head ? between(git, old, head).slice(-2048).map(json) : [],
        head_commit: head ? json(head) : null,
        repository: repositoryJson(repository),
        sender: account("maintainer"),
      };
    },

    /** Tags `target` and publishes a release. A draft has no tag yet. */
    release(tag, { target = "main", draft = false, prerelease = false, name = tag } = {}) {
      const tagIt = draft ? "" : 'git tag -a -m "$1" "$1" "$2";';
      const committed = run(`${tagIt} git log -1 --format=%cI "$2" --`, [tag, target]);
      const release = {
        id: github.nextId(),
        tag_name: tag,
        name,
        draft,
        prerelease,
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
