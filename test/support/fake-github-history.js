// The fake GitHub's commits, comparisons and releases, answered from `repository.git`.

const FORMAT = "--format=%H%x00%P%x00%cn%x00%ce%x00%cI%x00%B%x01";

/** GitHub's JSON for each commit that `git log` lists. Nothing if a name is unknown. */
function log({ git }, args) {
  let output;
  try {
    output = git.read("log", FORMAT, ...args, "--");
  } catch {
    return undefined;
  }
  return output.split("\x01").slice(0, -1).map(commitJson);
}

function commitJson(entry) {
  const [sha, parents, name, email, date, message] = entry.trim().split("\0");
  const byGitHub = name === "GitHub";
  return {
    sha,
    commit: {
      message: message.trim(),
      author: { name: "maintainer", email: "maintainer@example.com", date },
      committer: { name, email, date },
      verification: { verified: byGitHub, reason: byGitHub ? "valid" : "unsigned" },
    },
    author: { login: "maintainer", type: "User" },
    committer: { login: byGitHub ? "web-flow" : "maintainer", type: "User" },
    parents: parents.split(" ").flatMap((sha) => (sha ? [{ sha }] : [])),
  };
}

export function addHistoryRoutes({ route }, paged, pullJson) {
  route("GET", ":repo/compare/(?<basehead>.+)", (request) => {
    const [base, head] = request.params.basehead.split("...");
    const ahead = log(request.repository, ["--reverse", `${base}..${head}`]);
    const behind = ahead && log(request.repository, [`${head}..${base}`]);
    if (!behind) return undefined;
    const statuses = behind.length > 0 ? ["behind", "diverged"] : ["identical", "ahead"];
    const { json, headers } = request.query.per_page ? paged(request, ahead) : { json: ahead };
    return {
      headers,
      json: {
        status: statuses[Number(ahead.length > 0)],
        ...{ ahead_by: ahead.length, behind_by: behind.length, total_commits: ahead.length },
        commits: json.slice(0, 250),
      },
    };
  });
  route("GET", ":repo/commits/(?<ref>(?!.*/(check-runs|pulls)$).+)", ({ repository, params }) => {
    const [json] = log(repository, ["-1", params.ref]) ?? [];
    return json ? { json } : { status: 422, json: { message: "No commit found for SHA" } };
  });
  route("GET", ":repo/commits/:sha/pulls", ({ repository, params }) => {
    const [commit] = log(repository, ["-1", params.sha]) ?? [];
    if (!commit) return { status: 422, json: { message: "No commit found for SHA" } };
    const brought = repository.pulls.filter(({ commits = [], mergeCommits = [] }) =>
      [...commits, ...mergeCommits].includes(commit.sha),
    );
    return { json: brought.map(pullJson) };
  });
  route("GET", ":repo/pulls/:number/commits", (request) => {
    const { repository, params } = request;
    const pull = repository.pulls.find(({ number }) => number === Number(params.number));
    const commits = pull?.commits && log(repository, ["--no-walk=unsorted", ...pull.commits]);
    return pull && paged(request, (commits ?? []).slice(0, 250));
  });
  // GitHub lists drafts first, and the rest by their commit's date rather than by when they came out.
  route("GET", ":repo/releases", (request) => {
    const newestFirst = (request.repository.releases ?? [])
      .toReversed()
      .sort((a, b) => b.draft - a.draft || b.created_at.localeCompare(a.created_at));
    return paged(request, newestFirst);
  });
  route("GET", ":repo/releases/tags/(?<tag>.+)", ({ repository, params }) => {
    const json = repository.releases?.find((one) => one.tag_name === params.tag && !one.draft);
    return json && { json };
  });
}
