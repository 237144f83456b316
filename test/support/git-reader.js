// Reads a real git repository for the fake GitHub, with few processes.
import { execFileSync } from "node:child_process";

export const PLAIN_GIT = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
};

/** The output of a git command that changes nothing. */
export const readGit = (cwd, ...args) =>
  execFileSync("git", args, {
    cwd,
    env: PLAIN_GIT,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 30,
  });

/** Full name -> {sha, tag?, date}. `sha` is the commit's, and `tag` an annotated tag's own hash. */
export function readRefs(cwd) {
  const format = "--format=%(refname) %(objectname) %(creatordate:unix) %(*objectname)";
  const lines = readGit(cwd, "for-each-ref", format, "refs/heads", "refs/tags").split("\n");
  return new Map(
    lines.slice(0, -1).map((line) => {
      const [name, sha, date, tagged] = line.split(" ");
      return [name, { sha: tagged || sha, tag: tagged ? sha : undefined, date: Number(date) }];
    }),
  );
}

/** Hash -> commit, with times in seconds. As on GitHub, a deleted branch's commits can be read. */
export function readCommits(cwd, revisions = ["--all", "--reflog"]) {
  const output = readGit(
    cwd,
    "log",
    "-z",
    "--format=%H%x01%P%x01%ct%x01%at%x01%cn%x01%B",
    ...revisions,
  );
  return new Map(
    output
      .split("\0")
      .slice(0, -1)
      .map((entry) => {
        const [sha, parents, committedAt, authoredAt, committer, message] = entry.split("\x01");
        const times = { committedAt: Number(committedAt), authoredAt: Number(authoredAt) };
        return [
          sha,
          {
            sha,
            parents: parents.match(/\w+/g) ?? [],
            ...times,
            committer,
            message: message.trim(),
          },
        ];
      }),
  );
}

const STATUSES = { A: "added", D: "removed", R: "renamed", M: "modified", T: "changed" };
const LONGEST_PATCH = 100_000;

/** GitHub's `files` for a commit against its first parent, or for `BASE...HEAD`. */
export function readFiles(cwd, what) {
  const command = what.includes("...") ? ["diff"] : ["show", "--format=", "--first-parent"];
  const output = readGit(
    cwd,
    "-c",
    "core.quotePath=false",
    ...command,
    "-M",
    "--raw",
    "-p",
    what,
    "--",
  );
  const [list, ...diffs] = output.split(/^diff --git .*\n/m);
  return (list.match(/^:.*/gm) ?? []).map((line, index) => {
    const [fields, before, after] = line.split("\t");
    const [, , , sha, [status]] = fields.split(" ");
    const patch = /^@@.*/ms.exec(diffs[index])?.[0].replace(/\n$/, "");
    const [additions, deletions] = [/^\+/gm, /^-/gm].map((sign) => patch?.match(sign)?.length ?? 0);
    return {
      sha,
      filename: after ?? before,
      status: STATUSES[status],
      additions,
      deletions,
      changes: additions + deletions,
      previous_filename: after && before,
      // GitHub gives none for a binary file, a plain renaming or a very large diff.
      patch: patch?.length <= LONGEST_PATCH ? patch : undefined,
    };
  });
}
