import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CALLS_AT_ONCE,
  PAGE_SIZE
} from "./chunk-RKECKW6J.js";
import {
  copyOf
} from "./chunk-VQGYPD6S.js";
import {
  readChangeRequest
} from "./chunk-3KU5OB7O.js";
import {
  NEW_FIX,
  derive,
  parseVersion,
  waysOf
} from "./chunk-L74QT7TO.js";
import {
  compareDiffs,
  signsOf,
  spokenAgainst
} from "./chunk-RVMIEXGS.js";
import {
  TOOL_SCOPES
} from "./chunk-J3FRUCRY.js";
import {
  MOST_ITEMS
} from "./chunk-N5GGTIEC.js";
import {
  LARGEST_PAGE
} from "./chunk-YJNHLCEU.js";
import {
  limits,
  mayHoldId,
  readReferences,
  uuid
} from "./chunk-6KT57THL.js";
import {
  pLimit
} from "./chunk-5JB4GCB4.js";
import {
  require_picomatch
} from "./chunk-C55JXRQM.js";
import {
  parsePullRequestUrl,
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import {
  array,
  number,
  object,
  record,
  string
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  asFailure,
  hasCode,
  unlessMissing
} from "./chunk-WOOIL2WA.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/core/linking/outcome.ts
var asText = (value) => typeof value === "string" && value.trim() ? value : void 0;
function resultOf({ id, source }, outcome, record2) {
  return {
    id,
    source,
    ...outcome,
    pullRequestUrl: record2?.pullRequestUrl ?? null,
    title: asText(record2?.title),
    criteria: asText(record2?.acceptanceCriteria),
    trackerText: outcome.outcome === "error" ? outcome.failure.trackerText : void 0
  };
}
function linkedAs(named, record2, followUp2) {
  const continuedAs = record2.id === named.id ? void 0 : record2.id;
  return { ...resultOf(named, { outcome: "linked" }, record2), followUp: followUp2, continuedAs };
}
var failed = (failure) => ({
  outcome: "error",
  reason: failure.code,
  failure
});
function publicResult({ id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs }) {
  return { id, outcome, reason, pullRequestUrl: pullRequestUrl2, continuedAs };
}
var isLinked = ({ outcome }) => outcome === "linked";
var heldId = ({ id, continuedAs }) => continuedAs ?? id;
var linkedIds = (results) => [...new Set(results.filter(isLinked).map(heldId))];

// src/core/linking/collect.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);

// src/core/linking/holds.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var GLOB = { bash: true, dot: true, nonegate: true };
function isCopy({ author, headBranch }, policy) {
  return policy["ignore-authors"].some((login) => login.toLowerCase() === author.login.toLowerCase()) || policy["ignore-branches"].some((glob) => import_picomatch.default.isMatch(headBranch, glob, GLOB));
}
function revertedByButton({ headBranch, isFromFork, title, merge }) {
  const number2 = /^revert-([1-9]\d{0,9})-/.exec(headBranch)?.[1];
  return number2 && merge && !isFromFork && /revert|reappl/i.test(title) ? [Number(number2)] : [];
}
var isRevert = (pull, commits = []) => /^\W*Revert "(?!Revert ")/.test(pull.title) || commits.some((commit) => signsOf(commit, "").reverts.length > 0);
async function isTrusted(pull, github) {
  return pull.author.isBot && !pull.isFromFork || github.canWrite(pull, pull.author.login);
}
function findHold({ pull, policy, hasTracker, trusted }, commanded) {
  if (pull.state === "closed") return "closed";
  if (commanded) return hasTracker ? void 0 : "no_secrets";
  if (isCopy(pull, policy)) return "copied";
  if (trusted === false) return "untrusted";
  if (!hasTracker) return "no_secrets";
  if (trusted !== true) return trusted;
  return pull.isDraft && !policy["link-drafts"] ? "draft" : void 0;
}

// src/core/linking/collect.ts
var RESERVED_REQUESTS = 50;
var MOST_MISSES = 8;
var STEPS_AT_ONCE = 10;
var isReleaseTag = (tag, { "release-tags": globs }) => globs.length === 0 || globs.some((glob) => import_picomatch2.default.isMatch(tag, glob, GLOB));
function headsOf({ defaultBranch }, { readAt, refs }, names) {
  const branches = [.../* @__PURE__ */ new Set([defaultBranch, ...names])];
  return {
    readAt,
    defaultBranch,
    branches: branches.map((name) => ({ name, sha: refs.get(name)?.sha ?? null }))
  };
}
var readBranches = async (repository, { github }) => ({
  readAt: (/* @__PURE__ */ new Date()).toISOString(),
  refs: await github.history.refs(repository, "heads")
});
async function listReleases(repository, known, { github }) {
  const ids = new Set(known.builds.map(({ id }) => id));
  const all = [];
  for (let page = 1; ; page++) {
    const some = await github.history.releases(repository, page);
    all.push(...some);
    const isWhole = some.length < PAGE_SIZE;
    const oldest = some.at(-1)?.publishedAt ?? "";
    const isOld2 = known.unreleasedSince === null || oldest < known.unreleasedSince;
    if (isWhole || isOld2 || some.some(({ tag }) => ids.has(tag)))
      return { byTag: new Map(all.map((one) => [one.tag, one])), since: isWhole ? "" : oldest };
  }
}
async function readBuilds(repository, known, named, context) {
  const { github, policy } = context;
  const releases = await listReleases(repository, known, context);
  const tags = await github.history.refs(repository, "tags");
  const stored = new Map(known.builds.map((build) => [build.id, build]));
  const changed = [];
  for (const id of /* @__PURE__ */ new Set([
    ...named.map(({ id: id2 }) => id2),
    ...releases.byTag.keys(),
    ...stored.keys()
  ])) {
    const [before, given] = [stored.get(id), named.find((one) => one.id === id)];
    const { tag } = given ?? before ?? { tag: id };
    const [object2, name] = [tags.get(tag ?? ""), given?.name ?? before?.name ?? id];
    let release = releases.byTag.get(tag ?? "");
    const wasRelease = !!before?.isRelease && !given;
    const isMissing = wasRelease && !release && (before.isWithdrawn || before.at >= releases.since);
    if (isMissing && releases.since && !before.isWithdrawn && object2) {
      release = await github.history.release(repository, id);
    }
    const isExcluded = tag !== null && !isReleaseTag(tag, policy);
    const isGone = tag !== null && !object2 && !given || isMissing && !release;
    const isWithdrawn = isExcluded || isGone || release?.publishedAt === null;
    if (!before && (isWithdrawn || !parseVersion(name))) continue;
    const hasMoved = !!object2 && object2.sha !== before?.tagObject;
    const tagged = object2?.type === "commit" ? object2.sha : null;
    const build = {
      id,
      name,
      tag,
      tagObject: object2?.sha ?? before?.tagObject ?? null,
      commit: given?.commit ?? (hasMoved ? tagged : before?.commit ?? null),
      at: release?.publishedAt ?? before?.at ?? given?.at ?? "",
      isPrerelease: release?.isPrerelease ?? before?.isPrerelease ?? false,
      isRelease: !isExcluded && (!!release || wasRelease),
      isWithdrawn
    };
    const fields = Object.keys(build);
    if (fields.some((field) => build[field] !== before?.[field])) changed.push(build);
  }
  return changed.slice(0, MOST_ITEMS);
}
async function collect(repository, { first, builds }, record2, { github }) {
  const { history } = github;
  const asked = /* @__PURE__ */ new Set();
  const unasked = (items, most) => {
    const some = items.filter((item) => !asked.has(JSON.stringify(item))).slice(0, most);
    some.forEach((item) => asked.add(JSON.stringify(item)));
    return some;
  };
  let misses = 0;
  async function readTags(ids) {
    const found = ids.map(async (id) => {
      const build = builds.findLast((one) => one.id === id);
      const commit = build?.tagObject && await history.commitOfTag(repository, build.tagObject);
      return commit ? [{ ...build, commit }] : [];
    });
    return { builds: (await Promise.all(found)).flat() };
  }
  const diffs = /* @__PURE__ */ new Map();
  function diffOf(what) {
    const diff = diffs.get(what) ?? (typeof what === "string" ? history.commitFiles(repository, what) : history.pullFiles({ ...repository, number: what }));
    diffs.set(what, diff);
    return diff;
  }
  async function compare(pairs) {
    const found = pairs.map(async ({ sha, number: number2 }) => {
      try {
        const done = await diffOf(sha);
        const change = done && await diffOf(number2);
        return change ? [{ sha, number: number2, verdict: compareDiffs(done, change) }] : [];
      } catch (error) {
        if (!hasCode(error, "invalid_input")) throw error;
        return [{ sha, number: number2, verdict: "unclear" }];
      }
    });
    return { comparisons: (await Promise.all(found)).flat() };
  }
  let wanted = await record2(first);
  let listing;
  for (; ; ) {
    const tags = listing ? [] : unasked(wanted.builds, STEPS_AT_ONCE);
    const [sha] = listing || tags.length > 0 ? [] : unasked(wanted.commits, +(misses < MOST_MISSES));
    if (sha) listing = { sha, page: 1 };
    const pairs = listing || tags.length > 0 ? [] : unasked(wanted.comparisons, STEPS_AT_ONCE);
    if (!listing && tags.length + pairs.length === 0) return;
    if (github.remainingRequests() < RESERVED_REQUESTS) {
      const message = "A rate limit left some commits unread. The next run goes on from here.";
      throw new Failure("rate_limited", message);
    }
    if (!listing) {
      wanted = await record2(await (tags.length > 0 ? readTags(tags) : compare(pairs)));
      continue;
    }
    const commits = await history.log(repository, listing.sha, listing.page) ?? [];
    if (commits.length > 0) wanted = await record2({ commits });
    else misses++;
    const parents = commits.length < PAGE_SIZE ? [] : commits.flatMap((one) => one.parents);
    const goesOn = parents.some((parent) => wanted.commits.includes(parent));
    listing = goesOn ? { ...listing, page: listing.page + 1 } : void 0;
  }
}

// src/core/linking/lookup.ts
var keyOf = ({ owner, repo, repositoryId }) => ({
  repository: `${owner}/${repo}`,
  repositoryId
});
var keepsFacts = (tracker) => tracker.offers("record_history");
var knownOf = (tracker, repository, query = {}) => tracker.getHistory({ ...keyOf(repository), ...query });
function trackerReader(pull, tracker, github) {
  const missingScopes = /* @__PURE__ */ new Set();
  async function lookUp(changeRequestId) {
    try {
      const { changeRequest: record2 } = await tracker.getChangeRequest({ changeRequestId });
      if (!record2.pullRequestUrl) return { state: "free", record: record2 };
      const ours = await isThisPullRequest(record2.pullRequestUrl, pull, github);
      return { state: ours ? "ours" : "taken", record: record2 };
    } catch (error) {
      const failure = asFailure(error);
      if (failure.code === "not_found") return { state: "missing" };
      if (failure.code !== "forbidden") return { state: "failed", failure };
      missingScopes.add(TOOL_SCOPES.get_change_request);
      return { state: "denied", failure };
    }
  }
  async function isFeedback(issueId) {
    try {
      await tracker.getFeedback({ issueId });
      return true;
    } catch (error) {
      if (hasCode(error, "forbidden")) missingScopes.add(TOOL_SCOPES.get_feedback);
      return false;
    }
  }
  return { lookUp, isFeedback, missingScopes };
}
async function isThisPullRequest(url, pull, github) {
  const ref = parsePullRequestUrl(url);
  if (ref?.number !== pull.number) return false;
  if (pullRequestUrl(ref) === pullRequestUrl(pull)) return true;
  try {
    return (await github.get(ref)).id === pull.id;
  } catch (error) {
    if (hasCode(error, "not_found", "forbidden")) return false;
    throw error;
  }
}
function unreachableReader(failure) {
  return {
    lookUp: () => Promise.resolve({ state: "failed", failure }),
    isFeedback: () => Promise.resolve(false),
    missingScopes: /* @__PURE__ */ new Set()
  };
}

// src/core/linking/disclose.ts
function isInSameRepository(url, { owner, repo }) {
  const ref = parsePullRequestUrl(url);
  return !!ref && pullRequestUrl({ ...ref, owner, repo }) === pullRequestUrl(ref);
}
function disclose(result, { pull, policy, trusted }) {
  const showDetails = policy["show-details"] ?? pull.isPrivate;
  if (showDetails && (isLinked(result) || trusted === true)) return result;
  const url = result.pullRequestUrl;
  const isOwn = url !== null && isInSameRepository(url, pull);
  return {
    ...result,
    pullRequestUrl: isLinked(result) ? pullRequestUrl(pull) : isOwn ? url : null,
    title: void 0,
    criteria: void 0,
    trackerText: void 0
  };
}

// src/core/linking/plan.ts
var ENDED = ["closed", "abandoned", "reverted"];
function decide(request, facts) {
  const hold = findHold(facts, request.commanded);
  const standing = facts.standings.get(request.id);
  if (!standing) {
    const held = resultOf(request, keptBack(hold ?? "no_secrets"));
    return { result: fromOurComment(request, facts) ?? held };
  }
  const decision = decideWithoutHold(request, standing, facts);
  const { result } = decision;
  if (!hold || result.outcome === "linked" || standing.state === "failed") return decision;
  const fate = result.outcome === "conflict" ? result.fate : void 0;
  const about = { pullRequestUrl: result.pullRequestUrl, title: result.title, fate };
  return { result: { ...resultOf(request, keptBack(hold)), ...about } };
}
function fromOurComment(named, { conversation, pull }) {
  const { linked, followUps } = conversation.header;
  const isHeld = linked.includes(named.id);
  const filed = isHeld ? void 0 : followUps.findLast((one) => one.named === named.id);
  if (!isHeld && !filed) return void 0;
  return {
    ...resultOf(named, { outcome: "linked", reason: "not_verified" }),
    pullRequestUrl: pullRequestUrl(pull),
    followUp: filed?.kind,
    continuedAs: filed?.id
  };
}
var keptBack = (hold) => hold instanceof Failure ? failed(hold) : { outcome: "held", reason: hold };
function decideWithoutHold(request, standing, facts) {
  const only = (outcome) => ({ result: resultOf(request, outcome) });
  switch (standing.state) {
    case "missing":
      return only({ outcome: "not_found", reason: standing.isFeedback ? "feedback" : void 0 });
    case "refused":
      return { result: { ...resultOf(request, { outcome: "conflict" }), fate: "unknown" } };
    case "failed":
      return only(failed(standing.failure));
    case "denied": {
      const unread = only(failed(standing.failure));
      if (request.kind === "part") return unread;
      return { ...unread, step: { request, changeRequestId: request.id } };
    }
    default:
      return decideFound(request, standing, facts);
  }
}
function decideFound(request, found, facts) {
  const { state, record: record2, held } = found;
  const attempts = found.attempts.map((one) => ({ ...one, fate: fateOf(one, facts) }));
  const part = held.find(({ kind }) => kind === "part");
  const whole = held.find(({ kind }) => kind !== "part");
  const linked = (link) => ({
    result: linkedAs(request, link.record, link.kind)
  });
  if (facts.keepsFacts === true && record2.stage === "withdrawn" && held.length === 0) {
    return { result: resultOf(request, { outcome: "conflict", reason: "withdrawn" }, record2) };
  }
  if (request.kind === "part") return part ? linked(part) : followUp(request, record2, "part");
  if (state === "ours") return linked({ record: record2 });
  if (whole) return linked(whole);
  if (part && request.source === "command") return linked(part);
  const last = attempts.at(-1);
  if (!last) {
    const result = resultOf(request, { outcome: "would_link" }, record2);
    return { result, step: { request, changeRequestId: request.id } };
  }
  const live = attempts.find(({ fate }) => !ENDED.includes(fate));
  if (request.kind === "continue") {
    return live ? followUp(request, record2, "beside") : followUp(request, last.record, "replacement");
  }
  const blocked = (outcome, { record: record3, fate }) => ({
    result: { ...resultOf(request, outcome, record3), fate }
  });
  const undone = attempts.find((one) => facts.affects.includes(numberHere(one, facts) ?? 0));
  if (undone || isRevert(facts.pull)) {
    return blocked({ outcome: "held", reason: "copied" }, undone ?? last);
  }
  if (live || facts.policy["on-conflict"] === "fail") {
    return blocked({ outcome: "conflict" }, live ?? last);
  }
  const unread = facts.pull.merge && last.fate === "reverted" && facts.historyFailure;
  if (unread) return { result: resultOf(request, failed(unread)) };
  return followUp(request, last.record, "replacement");
}
function followUp(request, followed, kind) {
  const { copy, lacks } = copyOf(followed);
  if (!copy) {
    const outcome = { outcome: "conflict", reason: "cannot_copy" };
    return { result: { ...resultOf(request, outcome, followed), lacks } };
  }
  return {
    result: { ...resultOf(request, { outcome: "would_link" }, followed), followUp: kind },
    step: { request, changeRequestId: followed.id, followUp: { kind, copy } }
  };
}
function numberHere({ record: record2 }, { pull }) {
  const url = record2.pullRequestUrl ?? "";
  return isInSameRepository(url, pull) ? parsePullRequestUrl(url)?.number : void 0;
}
function fateOf(attempt, facts) {
  const fate = facts.fixStates?.get(numberHere(attempt, facts) ?? 0)?.fate;
  return !fate || fate === "abandoned" && attempt.fate === "closed" ? attempt.fate : fate;
}

// src/core/linking/command.ts
var ADDRESSED = /^\uFEFF?(?:\r?\n)* {0,3}\/opentester(?=\s|$)(.*)/i;
var ID = new RegExp(`^(\`?)(${uuid})\\1\\.?$`);
var VERBS = ["link", "continue"];
var commandFor = (id, verb = "link") => `/opentester ${verb} ${id}`;
function parseCommand(comment) {
  const line = ADDRESSED.exec(comment ?? "")?.[1];
  if (line === void 0) return void 0;
  const [first, ...words] = line.toLowerCase().match(/[^\s,、]+/g) ?? [];
  const verb = VERBS.find((known) => known === first);
  const ids = new Set(words.map((word) => ID.exec(word)?.[2] ?? ""));
  const valid = verb && ids.size > 0 && ids.size <= limits.references && !ids.has("");
  return valid ? { verb, ids: [...ids] } : "mistyped";
}

// src/core/linking/comment-header.ts
var MARKER = "<!-- opentester-link -->";
var RE_RUN = "<!-- re-run -->";
var MOST_RECORDED = 100;
var MOST_FOLLOW_UPS = 40;
var ID2 = /[\da-f-]{36}/g;
var FOLLOW_UP = /([\da-f-]{36}):(replacement|beside|part):([\da-f-]{36})/g;
function readHeader(comments) {
  const lines = comments.flatMap((body) => body.split(/\r?\n\r?\n/, 1)[0]?.split(/\r?\n/) ?? []);
  const field = (name) => lines.filter((line) => line.startsWith(`<!-- ${name}:`)).join("");
  return {
    linked: [...new Set(field("linked").match(ID2))],
    followUps: [...field("follow-ups").matchAll(FOLLOW_UP)].map(
      ([, named, kind, id]) => ({ named, kind, id })
    ),
    asksReRun: lines.includes(RE_RUN)
  };
}
function writeHeader(before, results, asksReRun) {
  const filed = results.filter(isLinked).flatMap(
    ({ id: named, followUp: kind, continuedAs: id }) => kind && id ? [{ named, kind, id }] : []
  );
  const followUps = [...before.followUps, ...filed].map((f) => `${f.named}:${f.kind}:${f.id}`);
  const field = (name, items, most) => ["<!--", `${name}:`, ...[...new Set(items)].slice(0, most), "-->"].join(" ");
  return [
    MARKER,
    field("linked", [...before.linked, ...linkedIds(results)], MOST_RECORDED),
    ...followUps.length > 0 ? [field("follow-ups", followUps, MOST_FOLLOW_UPS)] : [],
    ...asksReRun ? [RE_RUN] : []
  ].join("\n");
}

// src/core/linking/comment.ts
async function ownComments(comments, github) {
  const own = [];
  for (const comment of comments) {
    if (comment.body.startsWith(MARKER) && await github.isSelf(comment.author)) own.push(comment);
  }
  return own;
}
async function syncComment(pull, { github, exclusive }, own, body) {
  const listOwn = async () => ownComments(await github.comments(pull), github);
  let present = own;
  if (body !== void 0 && own.length === 0) {
    await github.createComment(pull, body, async () => (await listOwn())[0]);
    if (exclusive) return;
    present = await listOwn();
  }
  for (const [index, comment] of present.entries()) {
    if (body === void 0 || index > 0) {
      await github.deleteComment(pull, comment.id).catch(unlessMissing);
    } else if (comment.body.replaceAll("\r\n", "\n").trim() !== body) {
      await github.updateComment(pull, comment.id, body);
    }
  }
}

// src/core/linking/hints.ts
var ID3 = new RegExp(`(?<![\\da-f])${uuid}(?![\\da-f])`, "gi");
function findTitleIds(title = "", branch = "") {
  const idsIn = (text) => text.toLowerCase().match(ID3) ?? [];
  const inTitle = idsIn(title);
  return [.../* @__PURE__ */ new Set([...inTitle, ...idsIn(branch)])].map((id) => ({
    id,
    place: inTitle.includes(id) ? "title" : "branch name"
  }));
}
function speaksOfReverting(...texts) {
  return texts.some((text) => /revert|reappl/i.test(text ?? ""));
}

// src/core/linking/in-memory.ts
var REMEMBERED_MS = 180 * 864e5;
var MOST_CHANGE_REQUESTS = 2e3;
var MOST_COMMIT_LISTS = 100;
function linkedIn(repository, record2) {
  const { id, pullRequestUrl: pullRequestUrl2 } = record2;
  const isHere = isInSameRepository(pullRequestUrl2 ?? "", repository);
  const number2 = isHere ? parsePullRequestUrl(pullRequestUrl2 ?? "")?.number : void 0;
  return { ...readChangeRequest(record2), id, pullRequestUrl: pullRequestUrl2, number: number2 };
}
async function listLinked(repository, tracker) {
  const all = /* @__PURE__ */ new Map();
  for (let offset = 0; offset < MOST_CHANGE_REQUESTS; ) {
    const page = await tracker.listChangeRequests({ limit: LARGEST_PAGE, offset });
    for (const record2 of page.changeRequests) all.set(record2.id, linkedIn(repository, record2));
    offset += page.changeRequests.length;
    if (offset >= page.total) return { linked: [...all.values()], isWhole: true };
    if (page.changeRequests.length === 0) break;
  }
  return { linked: [...all.values()], isWhole: false };
}
async function readInMemory(repository, { linked, since, builds = [] }, context) {
  const { github, policy } = context;
  const holders = new Set(linked.flatMap(({ number: number2 }) => number2 ?? []));
  const listed = holders.size > 0 ? await github.listChanged(repository, since) : [];
  const pulls = listed.filter(({ merge }) => !merge || new Date(merge.at) >= since);
  const facts = {
    repository: `${repository.owner}/${repository.repo}`.toLowerCase(),
    heads: null,
    commits: [],
    comparisons: [],
    builds: builds.map((build) => ({ ...build, present: [], unknown: [] })),
    pulls: await Promise.all(pulls.map(factOf))
  };
  async function factOf(pull) {
    const { number: number2, title, state, merge, headSha } = pull;
    const mayCopy = !!merge && !pull.isFromFork && isCopy(pull, policy) && !isRevert(pull);
    const named = mayCopy ? readReferences(pull.body).references : [];
    const copies = linked.flatMap((one) => named.includes(one.id) && one.number || []);
    const fate = state === "closed" ? "abandoned" : "merged";
    return {
      number: number2,
      title,
      state,
      headSha,
      commits: [],
      reverts: revertedByButton(pull),
      base: pull.baseBranch,
      head: pull.isFromFork ? null : pull.headBranch,
      mergeCommit: merge?.commit ?? null,
      at: merge?.at ?? pull.updatedAt,
      copies: copies.length > 0 && await isTrusted(pull, github) ? copies : [],
      fix: holders.has(number2) && state !== "open" ? { ...NEW_FIX, fate } : void 0
    };
  }
  const commits = /* @__PURE__ */ new Map();
  function record2({ heads, builds: builds2 = [], comparisons = [], ...more }) {
    for (const commit of more.commits ?? []) commits.set(commit.sha, commit);
    facts.commits = [...commits.values()];
    facts.heads = heads ?? facts.heads;
    facts.builds = facts.builds.map((one) => ({
      ...one,
      ...builds2.find(({ id }) => id === one.id)
    }));
    facts.comparisons.push(...comparisons);
    return Promise.resolve(derive(facts).wanted);
  }
  const fixes = facts.pulls.filter(({ fix }) => fix);
  if (fixes.length > 0) {
    const { branches } = waysOf(fixes, facts);
    const heads = headsOf(repository, await readBranches(repository, context), branches);
    await collect(repository, { first: { heads }, builds }, record2, context);
    const first = derive(facts);
    const isSpokenAgainst = spokenAgainst(facts.commits, facts.repository);
    const isOfRevert = (pull) => !!pull.fix && isSpokenAgainst(pull) || pull.state === "merged" && speaksOfReverting(pull.title);
    const mayBeCopied = ({ number: number2 }) => first.states.get(number2)?.fate !== "merged" || first.builds.slice(-1).some(({ present }) => !present.includes(number2));
    const unsure = [
      .../* @__PURE__ */ new Set([...facts.pulls.filter(isOfRevert), ...fixes.filter(mayBeCopied)])
    ].slice(0, MOST_COMMIT_LISTS);
    await pLimit(CALLS_AT_ONCE).map(unsure, async (pull) => {
      pull.commits = await github.commits({ ...repository, number: pull.number });
    });
    await collect(repository, { first: {}, builds }, record2, context);
  }
  const derived = derive(facts);
  const idsOn = (number2) => linked.flatMap((one) => one.number === number2 ? one.id : []);
  const states = new Map(
    [...derived.states].map(([number2, state]) => [
      number2,
      { ...state, changeRequestIds: idsOn(number2) }
    ])
  );
  return { linked, pulls, states, builds: derived.builds };
}
async function readRecentFixes(repository, context) {
  const { linked } = await listLinked(repository, context.tracker);
  const since = new Date(Date.now() - REMEMBERED_MS);
  return (await readInMemory(repository, { linked, since }, context)).states;
}
var editedSince = (states, since) => [...states ?? []].flatMap(
  ([number2, { fate, endedAt }]) => fate !== "abandoned" && endedAt && new Date(endedAt) >= since ? number2 : []
);

// src/core/linking/requests.ts
function findRequests({ references, parts }, commands) {
  const commanded = commands.flatMap(({ ids }) => ids);
  const continued = commands.flatMap(({ verb, ids }) => verb === "continue" ? ids : []);
  return [.../* @__PURE__ */ new Set([...references, ...parts, ...commanded])].map((id) => ({
    id,
    source: references.includes(id) || parts.includes(id) ? "body" : "command",
    kind: parts.includes(id) ? "part" : continued.includes(id) ? "continue" : "reference",
    commanded: commanded.includes(id)
  }));
}

// src/core/linking/standing.ts
var FATE_OF_STAGE = {
  abandoned: "abandoned",
  reverted: "reverted",
  merged: "merged",
  released: "merged"
};
async function readStanding(request, sources, refusal) {
  const { reader } = sources;
  const found = refusal?.code === "not_found" ? void 0 : await reader.lookUp(request.id);
  if (!found || found.state === "missing") {
    return { state: "missing", isFeedback: await reader.isFeedback(request.id) };
  }
  if (refusal && (found.state === "denied" || found.state === "free")) return { state: "refused" };
  if (!found.record) return found;
  try {
    const { held, replacements } = await readFollowUps(found.record, sources, refusal);
    const needsNone = request.kind === "part" || held.some(({ kind }) => kind !== "part");
    const asksGitHub = !needsNone && sources.wantsFates(request);
    const attempts = [];
    for (const record2 of found.state === "taken" ? [found.record, ...replacements] : []) {
      attempts.push(await readAttempt(record2, sources, asksGitHub));
    }
    return { ...found, held, attempts };
  } catch (error) {
    return { state: "failed", failure: asFailure(error) };
  }
}
async function readFollowUps(named, sources, refusal) {
  const held = [];
  const chain = [named];
  for (const record2 of chain) {
    for (const { id, kind, isVerified } of followUpsOf(record2, sources, refusal)) {
      const found = await sources.reader.lookUp(id);
      if (found.state === "failed") throw found.failure;
      if (found.state === "ours") held.push({ kind, record: found.record });
      const isNext = isVerified && kind === "replacement" && !chain.some((one) => one.id === id);
      if (found.state === "taken" && isNext) chain.push(found.record);
    }
  }
  return { held, replacements: chain.slice(1) };
}
function followUpsOf(record2, sources, refusal) {
  if (sources.keepsFacts) {
    return record2.followUps.flatMap(({ id, followUpKind, pullRequestUrl: pullRequestUrl2 }) => {
      const mayBeOurs = parsePullRequestUrl(pullRequestUrl2 ?? "")?.number === sources.pull.number;
      const matters = followUpKind === "replacement" || mayBeOurs;
      return matters ? [{ id, kind: followUpKind, isVerified: true }] : [];
    });
  }
  const replacement = refusal?.replacements.get(record2.id);
  return [
    ...sources.recorded.filter(({ named }) => named === record2.id).map(({ id, kind }) => ({ id, kind, isVerified: false })),
    ...replacement ? [{ id: replacement, kind: "replacement", isVerified: true }] : []
  ];
}
async function readAttempt(record2, { github, keepsFacts: keepsFacts2 }, asksGitHub) {
  const fate = keepsFacts2 ? FATE_OF_STAGE[record2.stage] : void 0;
  const ref = parsePullRequestUrl(record2.pullRequestUrl ?? "");
  if (fate || !ref || !asksGitHub) return { record: record2, fate: fate ?? "unknown" };
  try {
    const pull = await github.get(ref);
    return { record: record2, fate: pull.state, pull };
  } catch (error) {
    if (error instanceof Failure && !error.retryable) return { record: record2, fate: "unknown" };
    throw error;
  }
}

// src/core/linking/read.ts
async function readConversation(pull, github, listing) {
  let failure;
  const remember = (error) => void (failure ??= asFailure(error));
  const comments = await listing.catch(remember);
  const commands = [];
  let mistyped = false;
  for (const { body, author } of comments ?? []) {
    const command = parseCommand(body);
    if (!command || author.isBot) continue;
    if (!await github.canWrite(pull, author.login).catch(remember)) continue;
    mistyped = command === "mistyped";
    if (command !== "mistyped") commands.push(command);
  }
  const own = comments && await ownComments(comments, github).catch(remember);
  const header = readHeader(own?.map(({ body }) => body) ?? []);
  return { commands, mistyped, own, header, failure };
}
var MOST_HINT_LOOKUPS = 20;
var DAY_MS = 864e5;
var daysAgo = (days) => new Date(Date.now() - days * DAY_MS);
var isOld = (time, { sweepDays }) => sweepDays !== void 0 && new Date(time) < daysAgo(Math.max(1, sweepDays));
async function readFacts(pull, context, comments) {
  const { github, tracker, policy } = context;
  const reading = readReferences(pull.body);
  const conversation = await readConversation(pull, github, comments);
  const requests = findRequests(reading, conversation.commands);
  const isAsked = requests.length > 0 || conversation.header.linked.length > 0;
  const inBody = [...requests, ...reading.ignored].map(({ id }) => id);
  const titleIds = findTitleIds(pull.title, pull.headBranch).filter(
    ({ id }) => !inBody.includes(id) && pull.state !== "closed" && !isCopy(pull, policy)
  );
  const known = {
    pull,
    policy,
    reading,
    conversation,
    requests,
    titleIds,
    hasTracker: tracker !== void 0,
    isOld: !!pull.merge && isOld(pull.merge.at, context)
  };
  const [trusted, { readAgain, ...fromTracker }] = await Promise.all([
    isAsked && isTrusted(pull, github).catch(asFailure),
    readTracker(known, context)
  ]);
  const facts = { ...known, ...fromTracker, trusted, affects: [] };
  try {
    const mayBeFix = isAsked || context.mayBeLinked;
    if (facts.keepsFacts === true && (pull.merge || pull.state === "closed" && mayBeFix)) {
      facts.commits = await github.commits(pull);
    } else if (facts.keepsFacts === false && tracker) {
      await followInMemory(facts, { ...context, tracker });
    }
  } catch (error) {
    facts.historyFailure = asFailure(error);
  }
  return readAgain ? { facts, readAgain } : { facts };
}
async function followInMemory(facts, context) {
  const { pull, standings, lookups } = facts;
  const attempts = [...standings.values()].flatMap(
    (one) => "attempts" in one ? one.attempts : []
  );
  const own = [
    ...[...standings.values()].flatMap((one) => "held" in one ? one.held : []),
    ...[...standings.values(), ...lookups.values()].flatMap(
      (one) => one.state === "ours" ? one : []
    )
  ];
  const inHand = [...own.map(({ record: record2 }) => ({ record: record2, pull })), ...attempts].flatMap(
    (one) => one.pull?.repositoryId === pull.repositoryId && one.pull.state !== "open" ? {
      ...linkedIn(pull, one.record),
      number: one.pull.number,
      at: one.pull.merge?.at ?? one.pull.updatedAt
    } : []
  );
  let states = context.fixStates;
  if (!states && pull.merge && speaksOfReverting(pull.title, pull.body, pull.headBranch)) {
    states = await readRecentFixes(pull, context);
  }
  if (inHand.some(({ number: number2 }) => !states?.has(number2))) {
    const since = new Date(Math.min(...inHand.map(({ at }) => Date.parse(at))));
    const read = await readInMemory(pull, { linked: inHand, since }, context);
    states = new Map([...read.states, ...states ?? []]);
  }
  facts.fixStates = states;
  facts.affects = [...states ?? []].flatMap(
    ([number2, { affectedBy }]) => affectedBy.includes(pull.number) ? number2 : []
  );
}
async function readTracker(known, { github, tracker, policy, mayBeLinked }) {
  const { pull, conversation, requests } = known;
  const others = otherIds(known);
  const matters = requests.length + others.length > 0 || pull.state !== "open" || mayBeLinked;
  if (!tracker || !matters) {
    return {
      keepsFacts: false,
      standings: /* @__PURE__ */ new Map(),
      lookups: /* @__PURE__ */ new Map(),
      missingScopes: /* @__PURE__ */ new Set()
    };
  }
  const keepsFacts2 = await keepsFacts(tracker).catch(asFailure);
  const reader = keepsFacts2 instanceof Failure ? unreachableReader(keepsFacts2) : trackerReader(pull, tracker, github);
  const sources = {
    pull,
    reader,
    github,
    keepsFacts: keepsFacts2 === true,
    recorded: conversation.header.followUps,
    wantsFates: ({ commanded }) => pull.state !== "closed" && (commanded || !isCopy(pull, policy))
  };
  const readAgain = (request, refusal) => readStanding(request, sources, refusal);
  const limit = pLimit(CALLS_AT_ONCE);
  const [standings, lookups] = await Promise.all([
    limit.map(requests, async (request) => [request.id, await readAgain(request)]),
    limit.map(others, async (id) => [id, await reader.lookUp(id)])
  ]);
  return {
    keepsFacts: keepsFacts2,
    readAgain,
    standings: new Map(standings),
    lookups: new Map(lookups),
    missingScopes: reader.missingScopes
  };
}
function otherIds({ reading, conversation, requests, titleIds }) {
  const { linked, followUps } = conversation.header;
  const isRequested = (id) => requests.some((request) => request.id === id);
  const ignored = reading.ignored.filter(({ id, reason }) => reason !== "malformed" && !isRequested(id)).sort((a, b) => Number(b.labelled) - Number(a.labelled));
  const hints = [...titleIds, ...ignored].slice(0, MOST_HINT_LOOKUPS).map(({ id }) => id);
  const read = followUps.filter(({ named }) => isRequested(named)).map(({ id }) => id);
  return [.../* @__PURE__ */ new Set([...linked, ...hints])].filter((id) => !isRequested(id) && !read.includes(id));
}

// src/core/linking/plan-state.ts
var MOST_IDS = 100;
var MOST_URLS = 20;
function stateOf(pull, heldUrls = []) {
  const { repositoryId, state, updatedAt, readAt, merge, defaultBranch } = pull;
  const url = pullRequestUrl(pull);
  const formerUrls = [...new Set(heldUrls)].flatMap((held) => held && held !== url ? [held] : []);
  return {
    url,
    repositoryId,
    state,
    updatedAt,
    readAt,
    merge,
    defaultBranch,
    title: pull.title.replaceAll("\0", "").toWellFormed(),
    base: pull.baseBranch,
    head: pull.isFromFork ? void 0 : { branch: pull.headBranch, sha: pull.headSha },
    formerUrls: formerUrls.slice(0, MOST_URLS),
    reverts: revertedByButton(pull)
  };
}
function namedIn(reading, commanded = [], recorded = []) {
  const { references, parts, limit } = reading;
  const given = { commanded: commanded.slice(-MOST_IDS), recorded: recorded.slice(0, MOST_IDS) };
  return limit ? void 0 : { references, parts, ...given };
}
var marks = ({ state }, { policy }) => state !== "open" && policy["on-merge"] === "fixed";
var bareState = (pull, context) => ({
  ...stateOf(pull),
  named: namedIn(readReferences(pull.body)),
  markFixed: marks(pull, context),
  old: isOld(pull.merge?.at ?? pull.updatedAt, context)
});
function ownState(facts) {
  const { pull, reading, requests, conversation, commits } = facts;
  const commanded = requests.filter(({ commanded: commanded2, kind }) => commanded2 && kind !== "part");
  const standings = [...facts.standings.values()];
  const heldUrls = [
    ...[...standings, ...facts.lookups.values()].flatMap(
      (one) => one.state === "ours" ? one : []
    ),
    ...standings.flatMap((one) => "held" in one ? one.held : [])
  ].map(({ record: record2 }) => record2.pullRequestUrl);
  const isDraft = (request) => request.kind !== "part" && decide(request, facts).result.reason === "draft";
  return {
    ...stateOf(pull, heldUrls),
    commits,
    markFixed: marks(pull, facts),
    old: facts.isOld,
    drafts: requests.filter(isDraft).map(({ id }) => id),
    named: namedIn(
      reading,
      commanded.map(({ id }) => id),
      conversation.header.linked
    ),
    copies: backported(facts)
  };
}
function backported(facts) {
  const { pull, requests, standings, trusted, commits } = facts;
  if (!pull.merge || pull.isFromFork || trusted !== true) return [];
  if (!commits || isRevert(pull, commits) || revertedByButton(pull).length > 0) return [];
  return requests.flatMap(({ id, kind, commanded }) => {
    const standing = standings.get(id);
    const isCopied = kind !== "part" && findHold(facts, commanded) === "copied";
    if (!isCopied || standing?.state !== "taken") return [];
    const numbers = standing.attempts.filter(({ fate }) => fate !== "abandoned").map((attempt) => numberHere(attempt, facts) ?? Infinity);
    return numbers.findLast((number2) => number2 < pull.number) ?? [];
  });
}
var otherStates = ({ standings }) => [...standings].flatMap(
  ([id, standing]) => standing.state === "taken" ? standing.attempts.flatMap((one) => ifChanged(one, id)) : []
);
function ifChanged({ pull, record: record2 }, namedId) {
  if (!pull) return [];
  const reading = readReferences(pull.body);
  const stillNames = [namedId, record2.id].some((id) => reading.references.includes(id));
  if (pull.state !== "closed" && stillNames) return [];
  return [{ ...stateOf(pull, [record2.pullRequestUrl]), named: namedIn(reading) }];
}

// src/core/linking/history.ts
async function updateHistory(repository, context, named = []) {
  const { github, tracker, policy } = context;
  const known = await knownOf(tracker, repository);
  if (!known) return void 0;
  const branches = await readBranches(repository, context);
  const builds = await readBuilds(repository, known, named, context);
  const names = new Set(known.branches);
  const waits = (branch) => names.has(branch) && branch !== repository.defaultBranch;
  const inReview = new Set(
    known.pullRequests.flatMap((one) => one.why === "outdated" ? [] : one.number)
  );
  const mayHaveMissed = inReview.size > 0 || known.branches.some(waits);
  const missed = (mayHaveMissed ? await github.listLatest(repository) : []).filter(
    ({ number: number2, state, headBranch, isFromFork }) => inReview.has(number2) ? state !== "open" : !isFromFork && waits(headBranch)
  );
  missed.forEach(({ baseBranch }) => names.add(baseBranch));
  for (const name of names) {
    const wasGone = known.heads?.branches.some((one) => one.name === name && one.sha === null);
    if (!waits(name) || branches.refs.has(name) || wasGone) continue;
    for (const pull of await github.listLatest(repository, name)) {
      missed.push(pull);
      names.add(pull.baseBranch);
    }
  }
  async function recordPulls(pulls) {
    for (const pull of pulls) await tracker.recordPullRequest(bareState(pull, context));
  }
  let markRefused = false;
  async function record2(facts) {
    const markFixed = policy["on-merge"] === "fixed";
    const answer = await tracker.recordHistory({ ...keyOf(repository), ...facts, markFixed });
    if (!answer) throw new Failure("unavailable", "The tracker stopped offering record_history.");
    markRefused = answer.markRefused;
    return answer.wanted;
  }
  await recordPulls(missed.filter(({ state }) => state !== "closed"));
  const first = { heads: headsOf(repository, branches, [...names]), builds };
  await collect(repository, { first, builds: [...known.builds, ...builds] }, record2, context);
  await recordPulls(missed.filter(({ state }) => state === "closed"));
  const isNew = (id) => !known.builds.some((one) => one.id === id && !one.isWithdrawn);
  return {
    newBuilds: builds.filter(({ id, isWithdrawn }) => !isWithdrawn && isNew(id)),
    markRefused
  };
}

// src/core/linking/sweep-plan.ts
import { createHash } from "node:crypto";
var OVERLAP_MS = 5 * 6e4;
var MOST_RECHECKED = 2;
var cursorSchema = object({
  /** The last sweep that reached its end: when it began, its policy, and its `sweep-days`. */
  whole: object({ at: string(), policy: string(), days: number() }).optional(),
  /** By number, a digest of each pull request that is done, for as long as it is listed. */
  done: record(string(), string()).default({}),
  failed: array(number()).default([]),
  /** Those that a change elsewhere may free, such as a new permission. They take turns. */
  blocked: array(number()).default([])
});
var digestOf = (value) => createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);
async function listForSweep(github, repository, { since, allOpen }) {
  const open = allOpen ? await github.listOpen(repository) : [];
  const changed = await github.listChanged(repository, since, allOpen ? "closed" : "all");
  const once = new Map([...open, ...changed].map((pull) => [pull.number, pull]));
  const rank = ({ state }) => Number(state === "open");
  return [...once.values()].sort((a, b) => rank(a) - rank(b) || a.number - b.number);
}
var needsLook = (pull, since) => pull.state === "open" ? mayHoldId(pull.body) || findTitleIds(pull.title, pull.headBranch).length > 0 || new Date(pull.updatedAt) >= since : !!pull.merge && new Date(pull.merge.at) >= since;
async function commandsSince(github, repository, since) {
  return (await github.commentsSince(repository, since)).filter(({ body }) => parseCommand(body));
}
async function planSweep(repository, days, known, { github, policy: settings, fixStates }) {
  const at = (/* @__PURE__ */ new Date()).toISOString();
  const stored = settings["dry-run"] ? void 0 : known?.sweepCursor;
  const cursor = cursorSchema.parse(JSON.parse(stored ?? "{}"));
  const policy = digestOf(POLICY_NAMES.map((name) => settings[name]));
  const last = cursor.whole;
  const changedSince = new Date(Date.parse(last?.at ?? at) - OVERLAP_MS);
  const window = new Date(Math.min(changedSince.getTime(), daysAgo(days).getTime()));
  const allOpen = last?.policy !== policy || days > last.days;
  const since = allOpen ? window : changedSince;
  const listed = await listForSweep(github, repository, { since, allOpen });
  const commands = known ? await commandsSince(github, repository, changedSince) : [];
  const digests = new Map(
    listed.map(({ number: number2, state, isDraft, title, body, baseBranch }) => {
      const said = commands.filter((one) => one.number === number2);
      return [number2, digestOf([policy, state, isDraft, title, body, baseBranch, said])];
    })
  );
  const open = new Set(listed.flatMap(({ number: number2, state }) => state === "open" ? number2 : []));
  const tracked = new Set(known?.pullRequests.map(({ number: number2 }) => number2));
  const reverted = editedSince(fixStates, window);
  const due = /* @__PURE__ */ new Set([
    ...(known?.pullRequests ?? []).filter(({ number: number2, why }) => why !== "open" || allOpen && !open.has(number2)).map(({ number: number2 }) => number2),
    ...reverted,
    ...cursor.failed,
    ...cursor.blocked.slice(0, MOST_RECHECKED)
  ]);
  const isWorthIt = (pull) => needsLook(pull, window) || tracked.has(pull.number) || commands.some(({ number: number2 }) => number2 === pull.number);
  const isChanged = (pull) => cursor.done[pull.number] !== digests.get(pull.number);
  const isTracked = (number2) => tracked.has(number2) || reverted.includes(number2);
  const targets = [
    ...listed.filter((pull) => due.has(pull.number) || isChanged(pull) && isWorthIt(pull)).map((pull) => ({ number: pull.number, listed: pull, isTracked: isTracked(pull.number) })),
    // These come last, so that they delay no new link.
    ...[...due].flatMap(
      (number2) => digests.has(number2) ? [] : { number: number2, isTracked: isTracked(number2) }
    )
  ];
  function cursorAfter(swept) {
    const taken = new Set(swept.map(({ number: number2 }) => number2));
    const left = new Set(targets.flatMap(({ number: number2 }) => taken.has(number2) ? [] : number2));
    const updated = (numbers, isOne) => [
      ...numbers.filter((number2) => !taken.has(number2)),
      ...swept.filter(isOne).map(({ number: number2 }) => number2)
    ];
    const isDone = ([number2]) => !left.has(number2);
    const isListedNext = ([number2]) => left.size > 0 || recent.has(number2);
    const recent = new Set(
      listed.filter(
        ({ number: number2, updatedAt }) => taken.has(number2) || Date.parse(updatedAt) >= Date.parse(at) - OVERLAP_MS
      ).map(({ number: number2 }) => number2)
    );
    return JSON.stringify({
      whole: left.size > 0 ? last : { at, policy, days: allOpen ? days : last.days },
      done: Object.fromEntries([...digests].filter(isDone).filter(isListedNext)),
      failed: updated(
        cursor.failed,
        (one) => one.failures.length > 0 || one.reconciled?.commentFailure?.retryable
      ),
      blocked: updated(
        cursor.blocked,
        ({ reconciled }) => reconciled?.results.some(
          ({ outcome, reason }) => outcome === "conflict" || reason === "untrusted"
        )
      )
    });
  }
  return { targets, cursorAfter };
}
var POLICY_NAMES = [
  ...["link-drafts", "require-link", "comment", "show-details", "ignore-authors"],
  ...["ignore-branches", "on-conflict", "on-merge"]
];

export {
  findTitleIds,
  speaksOfReverting,
  isCopy,
  RESERVED_REQUESTS,
  isReleaseTag,
  readBuilds,
  keyOf,
  keepsFacts,
  knownOf,
  trackerReader,
  resultOf,
  linkedAs,
  failed,
  publicResult,
  isLinked,
  heldId,
  linkedIds,
  isInSameRepository,
  disclose,
  decide,
  fromOurComment,
  commandFor,
  parseCommand,
  writeHeader,
  syncComment,
  REMEMBERED_MS,
  listLinked,
  readInMemory,
  readRecentFixes,
  editedSince,
  daysAgo,
  isOld,
  readFacts,
  bareState,
  ownState,
  otherStates,
  updateHistory,
  OVERLAP_MS,
  listForSweep,
  needsLook,
  commandsSince,
  planSweep
};
