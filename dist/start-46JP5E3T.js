import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  lastRuns,
  recordOutcome
} from "./chunk-G5G6FPNS.js";
import {
  sealer
} from "./chunk-M7ODQQS7.js";
import {
  Postponed
} from "./chunk-7I6QNHRV.js";
import {
  findSuccessors,
  isRefusal,
  linkEarlierRivals,
  mentionedIds,
  namedIds,
  outdatedNumbers,
  reconcile,
  release
} from "./chunk-L3M5KW6I.js";
import {
  NOTES,
  headlineOf
} from "./chunk-JZ53MUEQ.js";
import "./chunk-MKZQBD7Q.js";
import {
  follow
} from "./chunk-4T2HXQNR.js";
import {
  OVERLAP_MS,
  commandsSince,
  daysAgo,
  findTitleIds,
  keepsFacts,
  knownOf,
  listForSweep,
  needsLook,
  parseCommand,
  updateHistory
} from "./chunk-FWH5ZMVJ.js";
import {
  gitHubPullRequests,
  remembered,
  requireGitHubCom
} from "./chunk-RKECKW6J.js";
import {
  copyTracker
} from "./chunk-CBOTNQGI.js";
import "./chunk-2E7S4Q3I.js";
import "./chunk-VQGYPD6S.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import {
  appOfBinding,
  findBinding,
  followName,
  isOwnerBound
} from "./chunk-LYJK657U.js";
import {
  NotInstalled,
  gitHubAppClient
} from "./chunk-2YRG566Y.js";
import {
  CALL_RETRY,
  isTransient
} from "./chunk-DRS3IZNL.js";
import {
  activeInstallations,
  getRepository,
  installationSchema,
  installedRepositories,
  repositorySchema
} from "./chunk-EGKMY5XG.js";
import {
  storeTracker
} from "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import {
  mentionsOf,
  signLines,
  signsOf
} from "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import {
  now
} from "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-AWKN5HHT.js";
import {
  remoteTracker
} from "./chunk-45PFG3MB.js";
import "./chunk-5HTLXUTD.js";
import "./chunk-FRQ2PRGE.js";
import {
  callOf,
  chosenLater,
  trackerMethods
} from "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import {
  MOST_ITEMS
} from "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import {
  TAGS,
  boundRepository
} from "./chunk-T2N4CCQK.js";
import "./chunk-ENNMQPAP.js";
import "./chunk-5MJIMC5E.js";
import {
  mayHoldId,
  readReferences
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-QJU52MXM.js";
import {
  POLICY_SETTINGS
} from "./chunk-OLT5ELYI.js";
import {
  readSettings
} from "./chunk-PIV2G2II.js";
import {
  parseInput
} from "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-ZOHNUGHJ.js";
import "./chunk-PPBSJ2AL.js";
import {
  countedList
} from "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import "./chunk-XI3PSGCP.js";
import {
  codeSpan,
  shorten
} from "./chunk-UL6IYCQG.js";
import "./chunk-C55JXRQM.js";
import {
  pullRequestUrl
} from "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import {
  array,
  literal,
  number,
  object,
  string,
  union,
  unknown
} from "./chunk-PEGJRCJP.js";
import {
  Failure,
  InputError,
  asFailure,
  hasCode,
  messageOf,
  unlessMissing
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/core/linking/push.ts
function readPush(event, repository) {
  const branch = /^refs\/heads\/(.+)/.exec(event.ref)?.[1];
  if (!branch) return void 0;
  const commits = (event.commits ?? []).map(({ id, message }) => ({
    sha: id,
    message: signLines(message)
  }));
  const mentions = mentionsOf(commits, repository.toLowerCase());
  const isTold = !event.forced && !event.deleted && mentions.length <= MOST_ITEMS;
  const signs = commits.map((commit) => signsOf(commit, repository));
  return {
    branch,
    mentions: isTold ? mentions : null,
    mayRevert: signs.some(({ reverts, mayRevert }) => reverts.length + mayRevert.length > 0)
  };
}
async function mayMoveFix(repository, { branch, mentions, mayRevert }, tracker) {
  if (!await keepsFacts(tracker)) return mayRevert;
  const known = await knownOf(tracker, repository, { mentions: mentions ?? [] });
  const isFollowed = branch === repository.defaultBranch || !!known?.branches.includes(branch);
  return !!known && isFollowed && (mentions === null || known.mentionsFix);
}

// src/apps/github-app/policy.ts
import { createHash } from "node:crypto";
import { isMap, isScalar, LineCounter, parseDocument } from "yaml";

// src/adapters/github/contents.ts
var NEEDS = "contents: read";
function defaultBranchFile(api, { owner, repo }, path) {
  const file = object({ encoding: literal("base64"), content: string() });
  return api.request({
    route: `GET /repos/{owner}/{repo}/contents/${path}`,
    parameters: { owner, repo },
    to: `read ${path}`,
    needs: NEEDS,
    reply: union([
      file.transform(({ content }) => Buffer.from(content, "base64").toString()),
      union([object({ type: string() }), array(unknown())]).transform(() => null)
    ])
  }).catch(unlessMissing);
}
async function mergeGroupHeads(api, { owner, repo }) {
  try {
    const refs = await api.request({
      route: "GET /repos/{owner}/{repo}/git/matching-refs/heads/gh-readonly-queue",
      parameters: { owner, repo },
      to: "list the merge queue's branches",
      needs: NEEDS,
      reply: array(object({ ref: string(), object: object({ sha: string() }) }))
    });
    const queued = refs.filter(({ ref }) => ref.startsWith("refs/heads/gh-readonly-queue/"));
    return queued.map(({ object: object2 }) => object2.sha);
  } catch (error) {
    if (hasCode(error, "not_found", "conflict")) return [];
    throw error;
  }
}

// src/apps/github-app/policy.ts
var POLICY_FILE = ".github/opentester.yml";
var LONGEST_FILE = 16384;
var policyDigest = (reading) => createHash("sha256").update(JSON.stringify(reading)).digest("hex");
async function readPolicy(api, repository) {
  const text = await defaultBranchFile(api, repository, POLICY_FILE);
  if (text === null || (text?.length ?? 0) > LONGEST_FILE) {
    return { problem: `It must be a file of at most ${LONGEST_FILE} characters.` };
  }
  return parsePolicy(text ?? "");
}
function parsePolicy(text) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "silent" });
  const at = (offset, problem) => ({
    problem: shorten(`Line ${lineCounter.linePos(offset).line}: ${problem}`, 600)
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) return at(error.pos[0], `${error.message}.`);
  const { contents } = document;
  const given = {};
  if (contents && !isMap(contents) && !(isScalar(contents) && contents.value === null)) {
    return at(contents.range[0], 'It must hold settings as "key: value", one a line.');
  }
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    try {
      const name = POLICY_SETTINGS.find((known) => isScalar(key) && key.value === known);
      if (!name) {
        const unknown2 = shorten(String(key), 100);
        throw new InputError(
          `Unknown key "${unknown2}". The keys are: ${POLICY_SETTINGS.join(", ")}.`
        );
      }
      given[name] = value?.toJS(document);
      readSettings([name], {}, { [name]: given[name] });
    } catch (error2) {
      return at(key.range[0], messageOf(error2));
    }
  }
  return { policy: readSettings(POLICY_SETTINGS, {}, given) };
}

// src/apps/github-app/checks.ts
var MERGE_GROUP = "merge-group";
var RE_RUN = "Once the cause is mended, re-run this check.";
var mergeGroupCheck = (sha) => ({
  sha,
  externalId: MERGE_GROUP,
  conclusion: "success",
  title: "Nothing to check in the merge queue.",
  summary: "Each pull request was judged before it entered the queue."
});
function taskOfCheck(externalId, sha) {
  if (externalId === MERGE_GROUP) return { kind: "merge-group", sha, again: true };
  if (!/^[1-9]\d{0,14}$/.test(externalId)) return void 0;
  return { kind: "pull-request", number: Number(externalId), again: true };
}
var retryingOutput = (markdown) => ({
  conclusion: null,
  title: "Retrying: the tracker or GitHub did not answer.",
  summary: `${markdown}

We are retrying. There is nothing that you need to do.`
});
function reconciledOutput({ verdict, markdown, failures }, willRetry) {
  if (willRetry) return retryingOutput(markdown);
  return {
    conclusion: verdict.passed ? "success" : "failure",
    title: verdict.headline,
    summary: failures.length > 0 ? `${markdown}

${RE_RUN}` : markdown
  };
}
var badPolicyOutput = (problem) => ({
  conclusion: "failure",
  title: `${POLICY_FILE} is not valid, so nothing was linked.`,
  summary: `${codeSpan(problem)}

Mend \`${POLICY_FILE}\` on the default branch, then re-run this check.`
});
function failureOutput({ code, message }, willRetry) {
  const error = `**Error** \`${code}\`: ${codeSpan(message)}`;
  if (willRetry) return retryingOutput(error);
  return { conclusion: "failure", title: "Nothing was linked.", summary: `${error}

${RE_RUN}` };
}

// src/apps/github-app/intake.ts
var inRepository = object({
  installation: object({ id: number() }, "is missing: only the App's own webhook belongs here"),
  repository: repositorySchema
});
function listen(probot, jobs, github, log) {
  async function store({ id: deliveryId, name: event }, task) {
    if (task) await jobs.add({ ...task, deliveryId });
    const job = task && jobs.subject(task);
    log.info({ deliveryId, event, job }, task ? "Stored" : "Ignored: nothing there is bound");
  }
  async function onRepository(event, task) {
    const { installation, repository } = parseInput(inRepository, event.payload);
    const binding = await findBinding(jobs.db, repository);
    await store(
      event,
      binding && { ...task, ...boundRepository(installation.id, repository, binding) }
    );
  }
  async function onOwner(event, owner) {
    const task = {
      kind: "installation",
      ...owner,
      onlyUnswept: event.name === "repository"
    };
    await store(event, await isOwnerBound(jobs.db, owner) ? task : void 0);
  }
  probot.on(
    [
      "pull_request.opened",
      "pull_request.edited",
      "pull_request.synchronize",
      "pull_request.ready_for_review",
      "pull_request.converted_to_draft",
      "pull_request.reopened",
      "pull_request.closed"
    ],
    (event) => {
      const { number: number2, body } = event.payload.pull_request;
      return onRepository(event, { kind: "pull-request", number: number2, mentions: mentionedIds(body) });
    }
  );
  probot.on("issue_comment", async (event) => {
    const { issue, comment, sender } = event.payload;
    if (!issue.pull_request || github.isSelf(sender.login)) return;
    const command = parseCommand(comment.body) && comment.body;
    const mentions = [issue.body, command].flatMap(mentionedIds);
    await onRepository(event, { kind: "pull-request", number: issue.number, mentions });
  });
  probot.on(
    "merge_group.checks_requested",
    (event) => onRepository(event, { kind: "merge-group", sha: event.payload.merge_group.head_sha })
  );
  probot.on(
    "release.published",
    (event) => onRepository(event, { kind: "release", tag: event.payload.release.tag_name })
  );
  probot.on(
    ["release.released", "release.edited", "release.unpublished", "release.deleted"],
    (event) => onRepository(event, { kind: "missed-releases" })
  );
  probot.on("push", async (event) => {
    const { after: sha, repository } = event.payload;
    const push = readPush(event.payload, repository.full_name);
    const defaultBranch = repository.default_branch;
    if (push) await onRepository(event, { kind: "push", sha, defaultBranch, push });
    else if (event.payload.deleted) await onRepository(event, { kind: "missed-releases" });
  });
  probot.on("check_run.rerequested", async (event) => {
    const { external_id: externalId, head_sha: sha } = event.payload.check_run;
    await onRepository(event, taskOfCheck(externalId, sha) ?? { kind: "re-run", sha });
  });
  probot.on(
    "check_suite.rerequested",
    (event) => onRepository(event, { kind: "re-run", sha: event.payload.check_suite.head_sha })
  );
  probot.on(["installation", "installation_repositories"], async (event) => {
    const { action, installation } = event.payload;
    github.forgetToken(installation.id);
    const owner = installationSchema.parse({ ...installation, suspended_at: null });
    if (owner && !["deleted", "suspend", "removed"].includes(action)) await onOwner(event, owner);
  });
  probot.on(
    ["repository.created", "repository.renamed", "repository.transferred", "repository.unarchived"],
    async (event) => {
      const { installation, repository } = parseInput(inRepository, event.payload);
      const { owner, ownerId } = repository;
      await onOwner(event, { installationId: installation.id, owner, ownerId });
    }
  );
}

// src/adapters/github/check-runs.ts
var NAME = "OpenTester";
var checkRun = object({
  id: number(),
  external_id: string().nullish(),
  conclusion: string().nullish(),
  app: object({ id: number() }).nullish(),
  output: object({ title: string().nullish(), summary: string().nullish() }).nullish()
});
function checkRuns(api, { owner, repo }, appId) {
  async function list(sha) {
    const runs = await countedList(api, "check_runs", {
      route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
      parameters: { owner, repo, ref: sha, check_name: NAME, app_id: appId, filter: "all" },
      to: "read the check runs",
      needs: "checks: read",
      reply: checkRun
    });
    return runs.filter(({ app }) => !app || app.id === appId).sort((a, b) => b.id - a.id);
  }
  async function publish(check, again = false) {
    const { sha, externalId, conclusion, title, summary } = check;
    const latest = async () => (await list(sha)).find((run) => run.external_id === externalId);
    const old = await latest();
    const isSame = old?.output?.title === title && old.output.summary?.trim() === summary.trim() && (old.conclusion ?? null) === conclusion;
    if (isSame && !again) return;
    const state = conclusion ? { status: "completed", conclusion } : { status: "in_progress" };
    const parameters = { owner, repo, name: NAME, ...state, output: { title, summary } };
    const call = { to: "write the check run", needs: "checks: write", reply: checkRun };
    if (old && (conclusion || !old.conclusion)) {
      await api.request({
        ...call,
        route: "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",
        parameters: { ...parameters, check_run_id: old.id }
      });
      return;
    }
    await api.create(
      {
        ...call,
        route: "POST /repos/{owner}/{repo}/check-runs",
        parameters: { ...parameters, head_sha: sha, external_id: externalId }
      },
      async () => {
        const found = await latest();
        return found?.id === old?.id ? void 0 : found;
      }
    );
  }
  return {
    publish,
    externalIds: async (sha) => (await list(sha)).flatMap((run) => run.external_id ?? [])
  };
}

// src/tracker/store/access/sweeps.ts
function findMark(db, binding, repositoryId) {
  return db.selectFrom("sweeps").selectAll().where("bindingId", "=", binding.id).where("repositoryId", "=", repositoryId).executeTakeFirst();
}
async function sweptPolicy(db, binding, repositoryId) {
  return (await findMark(db, binding, repositoryId))?.policy;
}
async function sweepMark(db, binding, repositoryId) {
  const mark = await findMark(db, binding, repositoryId);
  if (mark) return mark;
  const first = { bindingId: binding.id, repositoryId, sweptAt: binding.listedAt, policy: null };
  await db.insertInto("sweeps").values(first).onConflict((conflict) => conflict.doNothing()).execute();
  return first;
}
async function advanceSweepMark(db, mark) {
  await db.updateTable("sweeps").set({ sweptAt: mark.sweptAt, policy: mark.policy }).where("bindingId", "=", mark.bindingId).where("repositoryId", "=", mark.repositoryId).execute();
}
async function markListed(db, ownerId, listedAt) {
  await db.updateTable("bindings").set({ listedAt }).where("ownerId", "=", ownerId).execute();
}

// src/apps/github-app/shared-reads.ts
import { LRUCache } from "lru-cache";
var SHARED_MS = 2e3;
function createSharedReads() {
  const reads = new LRUCache({
    max: 1e3,
    ttl: SHARED_MS
  });
  return function read(key, since, ask) {
    const known = reads.get(key);
    if (known && since && known.askedAt > Date.parse(since)) return known.answer;
    const askedAt = Date.now();
    const answer = ask();
    reads.set(key, { askedAt, answer });
    answer.catch(() => reads.delete(key));
    return answer;
  };
}

// src/apps/github-app/trackers.ts
import { LRUCache as LRUCache2 } from "lru-cache";
var IDLE_MS = 10 * 6e4;
var BREAK_MS = 3e4;
function createTrackers(db, sealer2, follower) {
  const fetch = createFetch();
  const closing = /* @__PURE__ */ new Set();
  const remotes = new LRUCache2({
    max: 1e3,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose(tracker) {
      const closed = Promise.allSettled([tracker.close()]).then(
        () => closing.delete(closed)
      );
      closing.add(closed);
    }
  });
  function connect(target) {
    const remote = withCircuitBreaker(remoteTracker(target, { fetch, retry: CALL_RETRY }));
    const own = follow({ openDb: () => Promise.resolve(db), remote, target });
    const choose = remembered(async () => {
      if (!await own.isFollowed()) return remote;
      try {
        await own.copy();
        return copyTracker(own, "github-app");
      } catch (error) {
        if (hasCode(error, "forbidden")) return remote;
        throw error;
      }
    });
    return { ...chosenLater(remote.description, choose), close: () => remote.close() };
  }
  return {
    async of(binding, run) {
      const { id, sealedTarget } = binding;
      if (sealedTarget === null) {
        const app = await appOfBinding(db, binding);
        if (!follower?.owns(app)) return storeTracker(db, app, "github-app");
        return aroundCalls(copyTracker(follower, "github-app"), (call) => run.waitFor(call()));
      }
      const tracker = remotes.get(id) ?? connect(JSON.parse(sealer2.open(sealedTarget, id)));
      remotes.set(id, tracker);
      return aroundCalls(
        tracker,
        (call) => run.waitFor(call()).catch((error) => {
          throw blameBinding(error, binding);
        })
      );
    },
    async close() {
      remotes.clear();
      await Promise.all(closing);
    }
  };
}
function blameBinding(error, { repository }) {
  if (!(error instanceof Failure)) return error;
  const message = error.message.replace(/tracker-(url|token|command|env)/g, "the binding's $1");
  if (message === error.message && !hasCode(error, "unauthorized", "forbidden")) return error;
  return new Failure(
    error.code,
    `${message} To change the binding, bind ${repository} again.`,
    error
  );
}
function withCircuitBreaker(tracker) {
  let tripped;
  return aroundCalls(tracker, async (call) => {
    if (tripped && Date.now() < tripped.until) {
      const retryAfterMs = tripped.until - Date.now();
      throw new Failure("timeout", tripped.failure.message, { retryAfterMs });
    }
    return call().catch((error) => {
      if (hasCode(error, "timeout")) tripped = { failure: error, until: Date.now() + BREAK_MS };
      throw error;
    });
  });
}
function aroundCalls(tracker, around) {
  return {
    ...tracker,
    ...trackerMethods((method) => (input) => around(() => callOf(tracker, method)(input)))
  };
}

// src/apps/github-app/work/context.ts
var isReRun = ({ again }, { job }) => again === true || job.tags.includes(TAGS.reRun);
async function linkContext(binding, github, policy, context) {
  const tracker = await context.trackers.of(binding, context);
  return { github, tracker, policy, sweepDays: context.settings["sweep-days"] };
}
var isSameRepository = (a, b) => a.repositoryId === b.repositoryId && a.ownerId === b.ownerId;
async function liveRepository(api, seen) {
  const named = await getRepository(api, seen).catch(unlessMissing);
  if (named && isSameRepository(named, seen)) return named;
  return (await installedRepositories(api)).find((listed) => isSameRepository(listed, seen));
}
async function enterRepository(task, { jobs, github }) {
  const binding = await findBinding(jobs.db, task.repository);
  if (!binding) return void 0;
  const api = github.asInstallation(task.installationId);
  const repository = await liveRepository(api, task.repository);
  if (!repository) return void 0;
  return {
    api,
    binding,
    repository,
    bound: boundRepository(task.installationId, repository, binding)
  };
}

// src/apps/github-app/work/reader.ts
async function pullRequestReader({ installationId, repository, number: number2 }, context, sweptAt) {
  const { apiUrl, asInstallation } = context.github;
  const self = await context.github.self();
  const api = asInstallation(installationId);
  const direct = gitHubPullRequests(api, { apiUrl, self: self.login });
  const shared = (what, ask) => context.sharedReads(`${repository.repositoryId} ${what}`, sweptAt, ask);
  let comments;
  let hasCommented = false;
  const github = {
    ...direct,
    canWrite: (where, login) => shared(`permission ${login}`, () => direct.canWrite(where, login)),
    comments: (ref) => hasCommented || ref.number !== number2 ? direct.comments(ref) : (comments ??= remembered(() => direct.comments(ref)))(),
    createComment(...call) {
      hasCommented = true;
      return direct.createComment(...call);
    }
  };
  return {
    api,
    github,
    self,
    policy: (pull) => shared("policy", () => readPolicy(api, pull)),
    /** `undefined` if the repository is gone. One that has taken its name is never taken for it. */
    async live() {
      const named = await github.get({ ...repository, number: number2 }).catch(unlessMissing);
      if (named && isSameRepository(named, repository)) return named;
      const renamed = await liveRepository(api, repository);
      if (!renamed) return void 0;
      const pull = await github.get({ ...renamed, number: number2 }).catch(unlessMissing);
      if (pull && isSameRepository(pull, repository)) return pull;
      throw new NotShown();
    }
  };
}
var NotShown = class extends Failure {
  constructor() {
    super("unavailable", "GitHub does not show the pull request. Check that it exists.");
  }
};

// src/apps/github-app/work/rivals.ts
var WAIT_FOR_SWEEP_MS = 250;
var WAIT_FOR_RETRY_MS = 3e3;
var WAIT_FOR_EACH_STEP_MS = 25;
async function waitForCatchUp(task, context) {
  if (context.job.tags.some(TAGS.isMention)) await postponeIfCatchingUp(task, context);
}
async function postponeIfCatchingUp(task, context) {
  const steps = await context.jobs.queue.tagged([TAGS.catchUp]);
  const awaited = steps.filter((step) => mayFindRival(step, task, context));
  if (awaited.length === 0) return;
  const isRetrying = awaited.some(({ attempts }) => attempts > 0);
  const leastMs = isRetrying ? WAIT_FOR_RETRY_MS : WAIT_FOR_SWEEP_MS;
  throw new Postponed(leastMs + (awaited.length - 1) * WAIT_FOR_EACH_STEP_MS);
}
function mayFindRival({ payload: step, state, attempts, isBackground }, task, { github }) {
  if (state === "failed" || isBackground) return false;
  if (step.kind === "survey") return true;
  const isMoving = attempts === 0 && github.pauseMs(step.installationId) === 0;
  if (step.kind === "installation") return isMoving || step.installationId === task.installationId;
  const isOwn = step.repository.repositoryId === task.repository.repositoryId;
  return isOwn || isMoving && sharesTracker(step, task);
}
var sharesTracker = (a, b) => a.appId === b.appId && a.tracker === b.tracker;
async function yieldToRivals(task, own, binding, context) {
  const { jobs, job } = context;
  const ids = namedIds(own.pull, await own.context.github.comments(own.pull).catch(() => []));
  if (ids.length === 0) return;
  const missing = ids.map(TAGS.mention).filter((tag) => !job.tags.includes(tag));
  if (missing.length > 0) {
    await jobs.queue.tag(job, missing);
    await postponeIfCatchingUp(task, context);
  }
  if (!job.isBackground) await sweepIfPolicyChanged(task, own, binding, context);
  async function rivalTasks(named) {
    const found = await jobs.queue.tagged(named.map(TAGS.mention));
    return found.flatMap(({ key, payload: other }) => {
      if (other.kind !== "pull-request" || key === job.key) return [];
      return sharesTracker(other, binding) ? { key, other } : [];
    });
  }
  if ((await rivalTasks(ids)).length === 0) return;
  const known = /* @__PURE__ */ new Map();
  await linkEarlierRivals(own, async (wanted) => {
    const tasks = await rivalTasks(wanted);
    for (const { key, other } of tasks) {
      if (!known.has(key)) known.set(key, await readRival(other, context).catch(unlessOutOfReach));
    }
    return tasks.flatMap(({ key }) => known.get(key) ?? []);
  });
}
async function sweepIfPolicyChanged({ installationId, repository }, own, binding, { jobs, job }) {
  const digest = policyDigest({ policy: own.context.policy });
  const swept = await sweptPolicy(jobs.db, binding, repository.repositoryId);
  const hasAsked = `swept-under:${digest}`;
  if (!swept || swept === digest || job.tags.includes(hasAsked)) return;
  await jobs.add({ kind: "sweep", ...boundRepository(installationId, repository, binding) });
  await jobs.queue.tag(job, [hasAsked]);
  throw new Postponed(WAIT_FOR_SWEEP_MS);
}
async function readRival(task, context) {
  const binding = await findBinding(context.jobs.db, task.repository);
  if (!binding) return void 0;
  const reader = await pullRequestReader(task, context);
  const pull = await reader.live();
  const policy = pull && (await reader.policy(pull)).policy;
  if (!pull || !policy || policy["dry-run"]) return void 0;
  return { pull, context: await linkContext(binding, reader.github, policy, context) };
}
function unlessOutOfReach(error) {
  if (error instanceof NotShown || isRefusal(error)) return void 0;
  throw error;
}

// src/apps/github-app/work/examine.ts
var MOST_IGNORED = 20;
async function examine(task, { pull, binding, reader }, context) {
  let isDryRun;
  try {
    const { policy, problem } = await reader.policy(pull);
    if (!policy) {
      const check = badPolicyOutput(problem);
      return { state: "failed", headline: check.title, results: [], check };
    }
    isDryRun = policy["dry-run"];
    const linking = await linkContext(binding, reader.github, policy, context);
    if (!isDryRun) await yieldToRivals(task, { pull, context: linking }, binding, context);
    const reconciled = await reconcile(pull, {
      ...linking,
      exclusive: context.job.isBackground,
      inSweep: context.job.isBackground,
      mayBeLinked: task.tracked === true
    });
    const successors = task.isSuccessor ? [] : await findSuccessors(pull, [reconciled], linking);
    const bound = boundRepository(task.installationId, pull, binding);
    for (const { number: number2, body } of successors) {
      const successor = { kind: "pull-request", number: number2, isSuccessor: true };
      await context.jobs.add({ ...successor, mentions: mentionedIds(body), ...bound });
    }
    const outcome = outcomeOf(reconciled, context);
    return isDryRun ? { ...outcome, check: void 0 } : outcome;
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    const failure = asFailure(error);
    const willRetry = context.willRetry(failure);
    const isSilent = isDryRun ?? willRetry;
    return notExamined(failure, isSilent ? void 0 : failureOutput(failure, willRetry));
  }
}
function outcomeOf(reconciled, context) {
  const { verdict, failures, commentFailure } = reconciled;
  const results = [
    ...reconciled.results.map(({ id, outcome, reason, continuedAs, setback }) => ({
      id,
      outcome,
      reason,
      continuedAs,
      setback
    })),
    ...reconciled.affected.map(({ id, stage }) => ({
      id,
      outcome: stage === "reverted" ? "undone" : "restored"
    }))
  ];
  context.log.info({ results }, verdict.headline);
  const ignored = [
    ...reconciled.ignored,
    ...reconciled.titleIds.map(({ id, place }) => ({ id, reason: place }))
  ].slice(0, MOST_IGNORED).map(({ id, reason }) => ({ id: shorten(id, 80), outcome: "ignored", reason }));
  const mayCommentLater = commentFailure !== void 0 && isTransient(commentFailure);
  if (commentFailure && !mayCommentLater) context.log.warn(commentFailure.message);
  const failure = failures.find(isTransient) ?? failures[0];
  return {
    state: verdict.passed ? "passed" : "failed",
    headline: verdict.headline,
    results: [...results, ...ignored],
    check: reconciledOutput(reconciled, !!failure && context.willRetry(failure)),
    failure: failure ?? (mayCommentLater ? commentFailure : void 0)
  };
}
function notExamined(failure, check) {
  return { state: "failed", headline: failure.message, results: [], check, failure };
}

// src/apps/github-app/work/pull-request.ts
async function runPullRequest(task, context) {
  await waitForCatchUp(task, context);
  await conclude(task, context, (subject) => examine(task, subject, context));
}
function failPullRequest(task, failure, context) {
  return conclude(task, { ...context, willRetry: () => false }, async ({ pull, reader }) => {
    const { policy } = await reader.policy(pull);
    return notExamined(failure, policy?.["dry-run"] ? void 0 : failureOutput(failure, false));
  });
}
async function conclude(task, context, decide) {
  const { jobs, job } = context;
  const { repository, number: number2 } = task;
  const binding = await findBinding(jobs.db, repository);
  if (!binding) return;
  let pull;
  let outcome;
  try {
    const reader = await pullRequestReader(
      task,
      context,
      job.isBackground ? task.sweptAt : void 0
    );
    pull = await listedPullRequest(task, reader, context);
    if (!pull) {
      pull = await reader.live();
      if (!pull) return;
      await followName(jobs.db, binding, pull);
    }
    outcome = await decide({ pull, binding, reader });
    if (outcome.check) {
      const check = { sha: pull.headSha, externalId: String(number2), ...outcome.check };
      await checkRuns(reader.api, pull, reader.self.id).publish(check, isReRun(task, context));
    }
  } catch (error) {
    if (error instanceof NotInstalled || error instanceof Postponed) throw error;
    if (error instanceof NotShown && task.tracked && job.isBackground) return;
    outcome = { ...notExamined(asFailure(error), void 0), results: outcome?.results ?? [] };
  }
  const { state, headline, results, failure } = outcome;
  await recordOutcome(jobs.db, {
    appId: binding.appId,
    repositoryId: repository.repositoryId,
    number: number2,
    pullRequestUrl: pullRequestUrl(pull ?? { ...repository, number: number2 }),
    state: failure ? context.willRetry(failure) ? "retrying" : "failed" : state,
    headline: failure?.message ?? headline,
    results,
    unfinished: failure !== void 0
  });
  if (failure) throw failure;
}
async function listedPullRequest({ listed }, { github, self }, { job }) {
  if (!listed || !job.isBackground || job.error !== null) return void 0;
  const comments = await github.comments(listed).catch(() => void 0);
  const isPlain = comments?.every(
    ({ body, author }) => !parseCommand(body) && author.login !== self.login
  );
  return isPlain ? listed : void 0;
}

// src/apps/github-app/work/release.ts
var WAIT_FOR_PULL_REQUESTS_MS = 500;
var WAIT_FOR_BACKGROUND_MS = 5e3;
async function runRelease(task, context) {
  const entered = await enter(task, context);
  if (!entered) return;
  const released = await release(entered.repository, { tag: task.tag }, entered.linking);
  context.log.info({ notes: released.notes }, headlineOf(released));
  await updateComments(entered, context);
}
async function runMissedReleases(task, context) {
  const swept = await context.jobs.queue.tagged([TAGS.sweptIn(task.repository.repositoryId)]);
  if (swept.some(({ state, error }) => state !== "failed" && error === null)) {
    throw new Postponed(task.isPeriodic ? WAIT_FOR_BACKGROUND_MS : WAIT_FOR_PULL_REQUESTS_MS);
  }
  await readHistory(task, context);
}
async function runPush(task, context) {
  const { repository, defaultBranch, push } = task;
  const binding = await findBinding(context.jobs.db, repository);
  const tracker = binding && await context.trackers.of(binding, context);
  if (tracker && await mayMoveFix({ ...repository, defaultBranch }, push, tracker)) {
    await readHistory(task, context);
  }
}
async function readHistory(task, context) {
  const entered = await enter(task, context);
  if (!entered) return;
  const { repository, linking } = entered;
  try {
    const updated = await updateHistory(repository, linking);
    if (updated?.markRefused) context.log.warn(NOTES.cannotMark);
  } catch (error) {
    if (!hasCode(error, "forbidden")) throw error;
    context.log.warn(NOTES.cannotReadHistory);
  }
  await updateComments(entered, context);
}
async function updateComments({ repository, linking, bound }, { jobs }) {
  for (const number2 of await outdatedNumbers(repository, linking)) {
    await jobs.add({ kind: "pull-request", number: number2, tracked: true, ...bound });
  }
}
async function enter(task, context) {
  const entered = await enterRepository(task, context);
  if (!entered) return void 0;
  const { api, binding, bound } = entered;
  const { policy, problem } = await readPolicy(api, entered.repository);
  if (!policy) context.log.warn(`${POLICY_FILE}: ${problem}`);
  if (!policy || policy["dry-run"]) return void 0;
  const github = gitHubPullRequests(api, { apiUrl: context.github.apiUrl });
  const linking = await linkContext(binding, github, policy, context);
  if (!await keepsFacts(linking.tracker)) return void 0;
  return { bound, linking, repository: await github.history.repository(entered.repository) };
}

// src/apps/github-app/work/sweep.ts
import { setImmediate as nextTurn } from "node:timers/promises";
var LISTED_AT_ONCE = 200;
async function runSweep(task, context) {
  const { jobs, settings } = context;
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, binding, repository, bound } = entered;
  const github = gitHubPullRequests(api, { apiUrl: context.github.apiUrl });
  const sweptAt = now();
  const mark = await sweepMark(jobs.db, binding, repository.repositoryId);
  const reading = await readPolicy(api, repository);
  const digest = policyDigest(reading);
  const changedSince = Date.parse(mark.sweptAt) - OVERLAP_MS;
  const since = new Date(Math.min(changedSince, daysAgo(settings["sweep-days"]).getTime()));
  const allOpen = digest !== mark.policy;
  const all = await listForSweep(github, repository, {
    since: allOpen ? since : new Date(changedSince),
    allOpen
  });
  const targets = all.filter((pull) => needsLook(pull, since));
  const commands = await commandsSince(github, repository, new Date(changedSince));
  const heads = await mergeGroupHeads(api, repository);
  const runs = await lastRuns(jobs.db, binding.appId, repository.repositoryId);
  const due = /* @__PURE__ */ new Map();
  for (const pull of targets.filter((listed) => isSameRepository(listed, repository))) {
    const run = runs.get(pull.number);
    const isListingSure = !run || Date.parse(run.updatedAt) < Date.parse(sweptAt) - OVERLAP_MS;
    const listed = isListingSure ? withoutText(pull) : void 0;
    due.set(pull.number, { mentions: mentionedIds(pull.body), listed });
    await nextTurn();
  }
  for (const [number2, { unfinished }] of runs) {
    if (unfinished && !due.has(number2)) due.set(number2, { mentions: [] });
  }
  for (const { number: number2, body } of commands) {
    due.set(number2, { mentions: [...due.get(number2)?.mentions ?? [], ...mentionedIds(body)] });
  }
  const states = new Map(all.map(({ number: number2, state }) => [number2, state]));
  const tracked = reading.policy?.["dry-run"] === false ? await readTracked(entered, context) : [];
  for (const { number: number2, why } of tracked) {
    const isStillOpen = (states.get(number2) ?? (allOpen ? "closed" : "open")) === "open";
    if (!due.has(number2) && why === "open" && isStillOpen) continue;
    due.set(number2, { mentions: due.get(number2)?.mentions ?? [], tracked: true });
  }
  const tasks = [
    ...heads.map((sha) => ({ kind: "merge-group", sha })),
    ...[...due].map(
      ([number2, known]) => ({ kind: "pull-request", number: number2, sweptAt, ...known })
    ),
    ...reading.policy?.["dry-run"] === false ? [
      {
        kind: "missed-releases",
        isPeriodic: task.isPeriodic
      }
    ] : []
  ];
  await addJobs(tasks, bound, context);
  const reached = reading.policy ? sweptAt : mark.sweptAt;
  await advanceSweepMark(jobs.db, { ...mark, sweptAt: reached, policy: digest });
  context.log.info({ jobs: tasks.length }, "Swept");
}
async function addJobs(tasks, bound, { jobs }) {
  const add = (some) => Promise.all(some.map((one) => jobs.add({ ...one, ...bound })));
  const isListed = (task) => task.kind === "pull-request" && !!task.listed;
  await add(tasks.filter((task) => !isListed(task)));
  const listed = tasks.filter(isListed);
  while (listed.length > 0) await add(listed.splice(0, LISTED_AT_ONCE));
}
async function readTracked({ binding, repository }, context) {
  try {
    const tracker = await context.trackers.of(binding, context);
    return (await knownOf(tracker, repository))?.pullRequests ?? [];
  } catch (error) {
    context.log.warn(asFailure(error).message);
    return [];
  }
}
function withoutText(pull) {
  if (pull.state !== "open" || mayHoldId(pull.body)) return void 0;
  if (findTitleIds(pull.title, pull.headBranch).length > 0) return void 0;
  const saysNone = /none/i.test(pull.body ?? "") && readReferences(pull.body).none;
  return { ...pull, title: "", body: saysNone ? "OpenTester: none" : null };
}

// src/apps/github-app/work/handler.ts
async function runMergeGroup(task, context) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository } = entered;
  if ((await readPolicy(api, repository)).policy?.["dry-run"]) return;
  const { id } = await context.github.self();
  await checkRuns(api, repository, id).publish(mergeGroupCheck(task.sha), isReRun(task, context));
}
async function runReRun(task, context) {
  const entered = await enterRepository(task, context);
  if (!entered) return;
  const { api, repository, bound } = entered;
  const { id } = await context.github.self();
  for (const externalId of await checkRuns(api, repository, id).externalIds(task.sha)) {
    const again = taskOfCheck(externalId, task.sha);
    if (again) await context.jobs.add({ ...again, ...bound, deliveryId: task.deliveryId });
  }
}
async function runSurvey({ onlyUnswept, isPeriodic }, context) {
  const { jobs, github } = context;
  for await (const installation of activeInstallations(github.asApp)) {
    if (await isOwnerBound(jobs.db, installation)) {
      await jobs.add({ kind: "installation", ...installation, onlyUnswept, isPeriodic });
    }
  }
}
async function runInstallation(task, context) {
  const { jobs, github } = context;
  const { installationId, ownerId, onlyUnswept, isPeriodic } = task;
  const listedAt = now();
  const sweeps = [];
  for (const repository of await installedRepositories(github.asInstallation(installationId))) {
    const binding = await findBinding(jobs.db, repository);
    if (!binding) continue;
    await followName(jobs.db, binding, repository);
    const mark = await sweepMark(jobs.db, binding, repository.repositoryId);
    if (onlyUnswept && mark.policy !== null) continue;
    sweeps.push({
      kind: "sweep",
      isPeriodic,
      ...boundRepository(installationId, repository, binding)
    });
  }
  await Promise.all(sweeps.map((sweep) => jobs.add(sweep)));
  await markListed(jobs.db, ownerId, listedAt);
}
function dispatch(task, context) {
  switch (task.kind) {
    case "pull-request":
      return runPullRequest(task, context);
    case "merge-group":
      return runMergeGroup(task, context);
    case "re-run":
      return runReRun(task, context);
    case "release":
      return runRelease(task, context);
    case "push":
      return runPush(task, context);
    case "missed-releases":
      return runMissedReleases(task, context);
    case "sweep":
      return runSweep(task, context);
    case "installation":
      return runInstallation(task, context);
    case "survey":
      return runSurvey(task, context);
  }
}
function gitHubHandler(jobs, github, settings, follower) {
  const trackers = createTrackers(jobs.db, sealer(settings["encryption-key"]), follower);
  const sharedReads = createSharedReads();
  const contextOf = (run) => ({ ...run, jobs, github, trackers, sharedReads, settings });
  return {
    async run(task, run) {
      if (run.job.isBackground && "installationId" in task) {
        const delayMs = github.backgroundPauseMs(task.installationId);
        if (delayMs > 0) throw new Postponed(delayMs);
      }
      try {
        await dispatch(task, contextOf(run));
      } catch (error) {
        if (!(error instanceof NotInstalled)) throw error;
        run.log.info(error.message);
      }
    },
    async reportCrashes(task, failure, run) {
      if (task.kind === "pull-request") await failPullRequest(task, failure, contextOf(run));
    },
    shares: (task) => ({
      account: "installationId" in task ? String(task.installationId) : void 0,
      // By binding, since the trackers of several teams can be behind one address.
      remote: task.kind === "pull-request" && task.tracker ? task.bindingId ?? task.tracker : void 0
    }),
    pauseMs: (task) => "installationId" in task ? github.pauseMs(task.installationId) : 0,
    close: () => trackers.close()
  };
}

// src/apps/github-app/host/start.ts
async function startGitHubApp(probot, jobs, settings, log, follower) {
  const github = await gitHubAppClient(probot);
  requireGitHubCom(github.apiUrl);
  listen(probot, jobs, github, log);
  if (settings.workers === 0) return github;
  const survey = { kind: "survey", onlyUnswept: false };
  await jobs.add(survey);
  const intervalMs = settings["sweep-minutes"] * 6e4;
  await jobs.every({ name: "sweep", intervalMs, task: { ...survey, isPeriodic: true } }, log);
  await jobs.work(gitHubHandler(jobs, github, settings, follower), { ...settings, log });
  return github;
}
export {
  startGitHubApp
};
