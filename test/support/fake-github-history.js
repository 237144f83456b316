// The fake GitHub's refs, commits and releases. They are answered from `repository.git`, which has
// `refs()`, `commits()` and `files(what)` in the shapes of git-reader.js.

const EMPTY = { status: 409, json: { message: "Git Repository is empty." } };
const NO_COMMIT = { status: 422, json: { message: "No commit found for SHA" } };

/** GitHub's times have whole seconds. */
export const timeJson = (seconds) => new Date(seconds * 1000).toISOString().replace(".000", "");

/** The commit that a hash, a ref, or a branch's or tag's name stands for. A branch wins. */
function find(git, name) {
  const [refs, commits] = [git.refs(), git.commits()];
  const ref = ["", "refs/", "refs/heads/", "refs/tags/"].find((start) => refs.has(start + name));
  if (ref !== undefined) return commits.get(refs.get(ref + name).sha);
  if (!/^[\da-f]{7,39}$/.test(name)) return commits.get(name);
  return [...commits.values()].find(({ sha }) => sha.startsWith(name));
}

/** A commit and its ancestors in `git log`'s order: by date, so that branches interleave. */
function* ancestry(git, head) {
  const [commits, waiting, seen] = [git.commits(), [head], new Set()];
  while (waiting.length > 0) {
    const commit = waiting.shift();
    yield commit;
    for (const sha of commit.parents) {
      if (!seen.has(sha) && commits.has(sha)) waiting.push(commits.get(sha));
      seen.add(sha);
    }
    waiting.sort((a, b) => b.committedAt - a.committedAt);
  }
}

/** The commits that `head` has and `base` lacks, oldest first. */
export function between(git, base, head) {
  const old = new Set(base ? ancestry(git, base) : []);
  return [...ancestry(git, head)].filter((commit) => !old.has(commit)).reverse();
}

function commitJson({ sha, parents, message, committer, committedAt, authoredAt }) {
  const byGitHub = committer === "GitHub";
  const email = byGitHub ? "noreply@github.com" : "maintainer@example.com";
  return {
    sha,
    commit: {
      message,
      author: { name: "maintainer", email: "maintainer@example.com", date: timeJson(authoredAt) },
      committer: { name: committer, email, date: timeJson(committedAt) },
      verification: { verified: byGitHub, reason: byGitHub ? "valid" : "unsigned" },
    },
    author: { login: "maintainer", type: "User" },
    committer: { login: byGitHub ? "web-flow" : "maintainer", type: "User" },
    parents: parents.map((parent) => ({ sha: parent })),
  };
}

export function addHistoryRoutes(github, paged) {
  const hidden = new Set();
  /** Answers 404 for a commit, as GitHub may for a fresh one, until the result is called. */
  github.hideCommit = (sha) => (hidden.add(sha), () => hidden.delete(sha));

  const onGit = (path, handler) =>
    github.route("GET", `:repo/${path}`, (request) =>
      request.repository.git ? handler(request.repository.git, request) : EMPTY,
    );
  const onPull = (path, handler) =>
    github.route("GET", `:repo/pulls/:number/${path}`, (request) => {
      const { git, pulls } = request.repository;
      const pull = pulls.find(({ number }) => number === Number(request.params.number));
      return pull && paged(request, git && pull.commits ? handler(git, pull) : []);
    });

  onGit("git/matching-refs/(?<start>.*)", (git, { params }) => ({
    json: [...git.refs()]
      .filter(([ref]) => ref.startsWith(`refs/${params.start}`))
      .map(([ref, { sha, tag }]) => ({
        ref,
        object: { type: tag ? "tag" : "commit", sha: tag ?? sha },
      })),
  }));
  onGit("git/tags/:sha", (git, { params }) => {
    const [ref, found] = [...git.refs()].find(([, { tag }]) => tag === params.sha) ?? [];
    if (!found) return undefined;
    const tag = ref.slice("refs/tags/".length);
    const tagger = {
      name: "maintainer",
      email: "maintainer@example.com",
      date: timeJson(found.date),
    };
    return {
      json: {
        sha: found.tag,
        tag,
        message: tag,
        tagger,
        object: { type: "commit", sha: found.sha },
      },
    };
  });
  onGit("commits", (git, request) => {
    const { sha = request.repository.defaultBranch, since, page = 1 } = request.query;
    const head = find(git, sha);
    if (!head || hidden.has(head.sha)) return undefined;
    const listed = [];
    for (const commit of ancestry(git, head)) {
      if (listed.length > page * 100 || commit.committedAt * 1000 < Date.parse(since)) break;
      listed.push(commit);
    }
    return paged(request, listed, commitJson);
  });
  onGit("commits/(?<ref>(?!.*/check-runs$).+)", (git, request) => {
    const commit = find(git, request.params.ref);
    if (!commit) return NO_COMMIT;
    if (hidden.has(commit.sha)) return undefined;
    const { json: files, headers } = paged(request, git.files(commit.sha), undefined, [300, 300]);
    return { headers, json: { ...commitJson(commit), files } };
  });
  onPull("commits", (git, pull) =>
    pull.commits.slice(0, 250).map((sha) => commitJson(find(git, sha))),
  );
  onPull("files", (git, pull) =>
    git.files(`${pull.baseSha ?? `${pull.commits[0]}^`}...${pull.sha}`).slice(0, 3000),
  );

  // GitHub lists drafts first, and the rest by their commit's date rather than by when they came out.
  github.route("GET", ":repo/releases", (request) => {
    const { releases = [], permissions } = request.repository;
    const canPush = ["write", "admin"].includes(permissions[request.login]);
    const newestFirst = releases
      .filter(({ draft }) => canPush || !draft)
      .reverse()
      .sort((a, b) => b.draft - a.draft || b.created_at.localeCompare(a.created_at));
    return paged(request, newestFirst);
  });
  github.route("GET", ":repo/releases/tags/(?<tag>.+)", ({ repository, params }) => {
    const json = repository.releases?.find((one) => one.tag_name === params.tag && !one.draft);
    return json && { json };
  });
}
