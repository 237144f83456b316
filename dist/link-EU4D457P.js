import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LASTING_NOTES,
  countOutcomes,
  daysAgo,
  explainFailure,
  findTargets,
  fitList,
  gitHubReleases,
  headlineOf,
  isLinked,
  linkedIds,
  listItem,
  listToPaste,
  plainLines,
  publicResult,
  reconcile,
  reconcileAt,
  release,
  releasedIds,
  renderSummary,
  speaksOfReverting,
  summarizeRelease,
  takeMissedReleases,
  trackerReader
} from "./chunk-ZMLAZDJM.js";
import "./chunk-7JJTMAJC.js";
import {
  gitHubPullRequests
} from "./chunk-6S5CPA3X.js";
import "./chunk-A4VBM2O6.js";
import {
  tokenApi
} from "./chunk-KSP3A7KX.js";
import "./chunk-U2SC7VFO.js";
import "./chunk-5JB4GCB4.js";
import {
  mayHoldId,
  readReferences
} from "./chunk-NLI3FEVK.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-S5HLPU7C.js";
import {
  createFetch
} from "./chunk-NO2P7TDO.js";
import "./chunk-HNB2W4G2.js";
import {
  PATIENT_RETRY
} from "./chunk-RRCX6GIJ.js";
import {
  InputError,
  PULL_REQUEST_URL_FORM,
  asFailure,
  counted,
  hasCode,
  parsePullRequestUrl,
  parseRepository,
  print,
  warn,
  withTracker
} from "./chunk-XC4ZPBWL.js";

// src/linking/sweep-summary.ts
var LARGEST_LIST_BYTES = 5e5;
var MOST_LISTS = 4;
var SKIPPED = { linked: "Linked already.", missing: "GitHub has no such pull request." };
function describeSwept({ number, reconciled, skipped, failures }) {
  const errors = failures.map((failure) => explainFailure(failure));
  const headline = reconciled?.verdict.headline ?? (skipped && failures.length === 0 ? SKIPPED[skipped] : "Failed.");
  return [`#${number}: ${headline}`, ...new Set(errors)].join(" ");
}
function summarizeSweep({ swept, released, left, notes: own, problems }) {
  const all = swept.flatMap(({ reconciled }) => reconciled ?? []);
  const results = all.flatMap((one) => one.results);
  const failed = swept.filter(({ failures }) => failures.length > 0).length;
  const counts = countOutcomes(results).join(", ");
  const headline = [
    `Swept ${counted(swept.length, "pull request")}${counts && `: ${counts}`}.`,
    ...released.map(headlineOf),
    failed > 0 && `${counted(failed, "pull request")} had an error.`,
    ...problems.map((failure) => explainFailure(failure)),
    left > 0 && `A rate limit left ${left} unswept. Run the sweep again when it has reset.`
  ].filter(Boolean).join(" ");
  const lasting = LASTING_NOTES.filter((note) => all.some(({ notes: notes2 }) => notes2.includes(note)));
  const notes = [.../* @__PURE__ */ new Set([...own, ...lasting])];
  const items = swept.filter(
    ({ reconciled: one, failures }) => failures.length > 0 || one?.results.length || one?.affected.length || one?.limit
  ).map((entry) => listItem([describeSwept(entry)]));
  const lists = released.slice(-MOST_LISTS).map((one) => `${headlineOf(one)}

${listToPaste(one)}`);
  const details = [fitList(items, LARGEST_LIST_BYTES), ...lists, ...notes].join("\n\n");
  return {
    passed: failed + left + problems.length === 0,
    headline,
    notes,
    results,
    released: releasedIds(released),
    markdown: renderSummary(headline, details)
  };
}

// src/linking/sweep.ts
var RESERVED_REQUESTS = 50;
var MOST_REQUESTS_EACH = 5;
async function sweep(repository, days, given, onProgress) {
  const context = { ...given, sweepDays: days, inSweep: true };
  const { targets, notes, problems } = await findTargets(repository, days, context);
  const spare = () => context.github.remainingRequests() - RESERVED_REQUESTS;
  const frugal = spare() < targets.length * MOST_REQUESTS_EACH;
  const swept = [];
  const mayGoOn = () => spare() >= MOST_REQUESTS_EACH && !swept.some(isRateLimited);
  for (const target of targets) {
    if (!mayGoOn()) break;
    const entry = frugal && await passOver(target.listed, context) || await sweepOne(target, context);
    swept.push(entry);
    onProgress(entry, `${swept.length}/${targets.length}`);
  }
  const released = [];
  const { tracker } = context;
  if (tracker && problems.length === 0 && mayGoOn()) {
    try {
      const live = targets.find(({ listed }) => listed)?.listed ?? repository;
      const missed = await takeMissedReleases(live, daysAgo(days), { ...context, tracker }, spare);
      released.push(...missed.released);
      notes.push(...missed.notes);
    } catch (error) {
      problems.push(asFailure(error));
    }
  }
  for (const [index, target] of frugal || given.policy["dry-run"] ? [] : targets.entries()) {
    const mayHaveLanded = released.length > 0 && waitsToLand(swept[index]);
    if (mayGoOn() && (mayHaveLanded || mayBeOutdated(swept, index)))
      swept[index] = await sweepOne(target, context);
  }
  return { swept, released, left: targets.length - swept.length, notes, problems };
}
var isRateLimited = ({ failures, reconciled }) => [...failures, reconciled?.commentFailure].some((failure) => failure?.code === "rate_limited");
var waitsToLand = (entry) => !!entry?.reconciled?.results.some((one) => one.marksReports && one.progress?.landed === false);
function mayBeOutdated(swept, index) {
  const own = swept[index]?.reconciled?.results ?? [];
  const blocked = own.filter(({ fate }) => fate).map(({ id }) => id);
  const reports = own.flatMap((one) => one.marksReports && one.progress?.issueIds || []);
  if (blocked.length + reports.length === 0) return false;
  return swept.slice(index + 1).some(({ reconciled: later }) => {
    const linked = later?.results.filter(isLinked) ?? [];
    const ids = [...linked.map(({ id }) => id), ...later?.endedIds ?? []];
    const covered = linked.flatMap(({ progress }) => progress?.issueIds ?? []);
    return ids.some((id) => blocked.includes(id)) || covered.some((id) => reports.includes(id));
  });
}
async function sweepOne({ ref, listed, isTracked }, given) {
  const { number } = ref;
  const context = { ...given, mayBeLinked: isTracked };
  try {
    const reconciled = await (listed && !isTracked && !mayHoldId(listed.body) ? reconcile(listed, context) : reconcileAt(ref, context));
    return { number, reconciled, failures: reconciled.failures };
  } catch (error) {
    if (!listed && hasCode(error, "not_found")) return { number, skipped: "missing", failures: [] };
    return { number, failures: [asFailure(error)] };
  }
}
async function passOver(pull, context) {
  const { github, tracker, policy } = context;
  if (!pull || !tracker) return void 0;
  const { references, parts } = readReferences(pull.body);
  const needsHistory = pull.state === "merged" && (pull.baseBranch !== pull.defaultBranch || speaksOfReverting(pull.title, pull.body, pull.headBranch));
  if (references.length === 0 || parts.length > 0 || needsHistory) return void 0;
  const reader = trackerReader(pull, tracker, github);
  for (const id of references) if ((await reader.lookUp(id)).state !== "ours") return void 0;
  const quiet = {
    ...context,
    github: { ...github, canWrite: () => Promise.resolve(false) },
    policy: { ...policy, comment: false }
  };
  const { failures } = await reconcile(pull, quiet, Promise.resolve([]));
  return { number: pull.number, skipped: "linked", failures };
}

// src/cli/link.ts
function withContext(settings, task) {
  const api = tokenApi(settings, createFetch(), PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  return withTracker(
    settings,
    (tracker) => task({ github, releases: gitHubReleases(api), tracker, policy: settings, outsideCheck: true })
  );
}
function finish(options, {
  passed,
  headline,
  results,
  released
}, lines) {
  print(
    options,
    { passed, headline, linked: linkedIds(results), results: results.map(publicResult), released },
    lines
  );
  if (!passed) process.exitCode = 1;
}
async function runLink(url, settings, options) {
  const ref = parsePullRequestUrl(url);
  if (!ref)
    throw new InputError(`The pull request's URL must have the form ${PULL_REQUEST_URL_FORM}.`);
  const reconciled = await withContext(
    settings,
    (context) => reconcileAt(ref, { ...context, mayBeLinked: true })
  );
  if (reconciled.commentFailure) warn(`warning: ${reconciled.commentFailure.message}`);
  if (options.json || reconciled.verdict.passed)
    warn(...reconciled.failures.map(({ message }) => `error: ${message}`));
  finish(
    options,
    { ...reconciled.verdict, results: reconciled.results },
    plainLines(reconciled.markdown)
  );
}
async function runSweep(name, settings, options) {
  const repository = repositoryNamed(name);
  const outcome = await withContext(
    settings,
    (context) => sweep(repository, settings["sweep-days"], context, (swept, position) => {
      warn(`[${position}] ${describeSwept(swept)}`);
      if (swept.reconciled?.commentFailure)
        warn(`warning: ${swept.reconciled.commentFailure.message}`);
    })
  );
  const summary = summarizeSweep(outcome);
  finish(options, summary, [summary.headline, ...summary.notes]);
}
async function runRelease(name, request, settings, options) {
  const repository = repositoryNamed(name);
  const found = await withContext(settings, (context) => release(repository, request, context));
  const { headline, notes, released, lines } = summarizeRelease(found);
  const { tag, version, fixes = [] } = found;
  warn(headline, ...notes);
  print(options, { tag, version, released, fixes, markdown: lines.join("\n") }, lines);
}
function repositoryNamed(name) {
  const repository = parseRepository(name);
  if (!repository) throw new InputError("The repository must have the form OWNER/REPO.");
  return repository;
}
export {
  runLink,
  runRelease,
  runSweep
};
