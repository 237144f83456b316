// Small invented histories, as facts. A commit's diff is the lines that it is given.
import { createHash } from "node:crypto";
import { derive, NEW_FIX } from "../../../src/core/fixes/derive.js";
import { compareDiffs, signLines } from "../../../src/core/fixes/signs.js";

export function newHistory() {
  const [commits, pulls, builds] = [[], [], []];
  const [heads, diffs] = [new Map(), new Map()];
  let clock = Date.parse("2026-03-01");

  function create(parents, message, { authoredAt, lines = [] } = {}) {
    const at = new Date((clock += 60_000)).toISOString();
    const sha = createHash("sha1").update(at).digest("hex");
    diffs.set(sha, [{ path: "app.js", patch: lines.join("\n") || undefined }]);
    return { sha, parents, at, authoredAt: authoredAt ?? at, message: signLines(message), lines };
  }

  function push(branch, message, { merges = [], ...more } = {}) {
    const commit = create([heads.get(branch) ?? [], merges].flat(), message, more);
    commits.push(commit);
    heads.set(branch, commit.sha);
    return commit;
  }

  const history = {
    push,
    heads,
    commits,
    branch: (name, from = "main") => heads.set(name, heads.get(from)),

    /**
     * A pull request with a commit for each of `subjects`. Its `landed` are what it put on its base.
     * `method` is merge, squash, rebase, or closed.
     */
    pull({
      title = "Keep the draft",
      base = "main",
      method = "squash",
      subjects = ["Save it"],
      ...fields
    } = {}) {
      const number = pulls.length + 1;
      const head = `fix-${number}`;
      const lines = subjects.map((_, n) => `+line ${n} of ${number}`);
      history.branch(head, base);
      const own = subjects.map((subject, n) =>
        method === "merge"
          ? push(head, subject, { lines: [lines[n]] })
          : create([], subject, { lines: [lines[n]] }),
      );
      const landed = {
        merge: () => [
          push(base, `Merge pull request #${number} from acme/${head}\n\n${title}`, {
            merges: own.at(-1).sha,
            lines,
          }),
        ],
        squash: () => [push(base, `${title} (#${number})`, { lines })],
        rebase: () => own.map((commit) => push(base, commit.message, commit)),
        closed: () => [],
      }[method]();
      pulls.push({
        number,
        title,
        base,
        head,
        headSha: own.at(-1).sha,
        commits: own,
        landed,
        lines,
        state: method === "closed" ? method : "merged",
        mergeCommit: landed.at(-1)?.sha ?? null,
        at: new Date(clock).toISOString(),
        reverts: [],
        copies: [],
        fix: NEW_FIX,
        ...fields,
      });
      return pulls.at(-1);
    },

    /** A pull request from one long-lived branch into another. */
    merge(head, base, method = "merge", list = "") {
      const [number, headSha, title] = [pulls.length + 1, heads.get(head), `Merge ${head}`];
      const commit = push(base, `${title} (#${number})\n\n${list}`, {
        merges: method === "merge" ? headSha : [],
      });
      pulls.push({
        number,
        title,
        base,
        head,
        headSha,
        state: "merged",
        mergeCommit: commit.sha,
        at: commit.at,
        commits: [],
        reverts: [],
        copies: [],
      });
      return commit;
    },

    /** `git cherry-pick`, with no trailer. */
    pick: (commit, branch) => push(branch, commit.message, commit),
    revert: (commit, branch = "main") =>
      push(
        branch,
        `Revert "${commit.message.split("\n")[0]}"\n\nThis reverts commit ${commit.sha}.`,
      ),

    /** What is derived of a pull request once every wanted diff is read, with a build on each branch given. */
    of(pull, { built = [], withheld = [] } = {}) {
      builds.length = 0;
      const at = new Date(clock).toISOString();
      for (const id of built)
        builds.push({ id, name: "1.0", commit: heads.get(id), at, present: [], unknown: [] });
      const branches = [...heads].map(([name, sha]) => ({ name, sha }));
      const facts = {
        repository: "acme/shop",
        pulls,
        builds,
        comparisons: [],
        commits: commits.filter((commit) => !withheld.includes(commit)).reverse(),
        heads: { readAt: at, defaultBranch: "main", branches },
      };
      const filesOf = (number) => [{ path: "app.js", patch: pulls[number - 1].lines.join("\n") }];
      for (let more; (more = derive(facts).wanted.comparisons).length > 0;) {
        for (const { sha, number } of more) {
          facts.comparisons.push({
            sha,
            number,
            verdict: compareDiffs(diffs.get(sha), filesOf(number)),
          });
        }
      }
      const derived = derive(facts);
      const having = (list) =>
        derived.builds.filter((build) => build[list].includes(pull.number)).map(({ id }) => id);
      return {
        ...derived.states.get(pull.number),
        present: having("present"),
        unknown: having("unknown"),
        wanted: derived.wanted.commits,
        diffsRead: facts.comparisons.length,
      };
    },
  };
  push("main", "Start");
  for (const name of ["develop", "release"]) history.branch(name);
  return history;
}
