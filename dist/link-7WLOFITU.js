import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  countOutcomes,
  findSuccessors,
  listsOf,
  outdatedNumbers,
  reconcile,
  reconcileAt,
  release
} from "./chunk-L3M5KW6I.js";
import {
  NOTES,
  disclosed,
  explainFailure,
  fitList,
  headlineOf,
  listItem,
  plainLines,
  releaseDetails,
  releasedIds,
  renderSummary,
  summarizeRelease
} from "./chunk-JZ53MUEQ.js";
import {
  RESERVED_REQUESTS,
  daysAgo,
  keepsFacts,
  keyOf,
  knownOf,
  linkedIds,
  planSweep,
  publicResult,
  readRecentFixes,
  trackerReader,
  updateHistory
} from "./chunk-FWH5ZMVJ.js";
import {
  gitHubPullRequests
} from "./chunk-RKECKW6J.js";
import "./chunk-VQGYPD6S.js";
import {
  withTracker
} from "./chunk-3LGLU565.js";
import "./chunk-XCZO7CKZ.js";
import "./chunk-3KU5OB7O.js";
import "./chunk-L74QT7TO.js";
import "./chunk-O3IQ42G4.js";
import "./chunk-RVMIEXGS.js";
import "./chunk-6UKX2MYP.js";
import "./chunk-F2VIDNB7.js";
import "./chunk-QNH6O5IC.js";
import "./chunk-JAEJMHS6.js";
import "./chunk-N2KIZT3I.js";
import "./chunk-VPJMJ4M6.js";
import "./chunk-6LLEVYMM.js";
import "./chunk-JY2SGBD4.js";
import "./chunk-AWKN5HHT.js";
import "./chunk-J3FRUCRY.js";
import "./chunk-AUB3PHGU.js";
import "./chunk-N5GGTIEC.js";
import "./chunk-QWYQDVJR.js";
import "./chunk-GHUGIPWI.js";
import "./chunk-E56Z7RJX.js";
import "./chunk-YJNHLCEU.js";
import "./chunk-VOIDLRSP.js";
import "./chunk-5MJIMC5E.js";
import {
  mayHoldId,
  readReferences
} from "./chunk-6KT57THL.js";
import "./chunk-IAW2YIBJ.js";
import "./chunk-QJU52MXM.js";
import "./chunk-PIV2G2II.js";
import "./chunk-XOI3UNHS.js";
import {
  createFetch
} from "./chunk-I3HBJN7S.js";
import "./chunk-5JB4GCB4.js";
import "./chunk-ZOHNUGHJ.js";
import {
  tokenApi
} from "./chunk-VMSNUR4U.js";
import "./chunk-CVNNLPLP.js";
import "./chunk-W2T43Q2V.js";
import {
  PATIENT_RETRY
} from "./chunk-XI3PSGCP.js";
import {
  counted
} from "./chunk-UL6IYCQG.js";
import "./chunk-C55JXRQM.js";
import {
  PULL_REQUEST_URL_FORM,
  parsePullRequestUrl,
  parseRepository
} from "./chunk-6U5YKXFC.js";
import "./chunk-XUI7LM5X.js";
import "./chunk-OPVZSNON.js";
import "./chunk-PEGJRCJP.js";
import {
  InputError,
  asFailure,
  hasCode
} from "./chunk-WOOIL2WA.js";
import "./chunk-KPOE4I3O.js";

// src/core/linking/sweep-summary.ts
var LARGEST_LIST_BYTES = 3e5;
var MOST_LISTS = 4;
var SKIPPED = { linked: "Linked already.", missing: "GitHub has no such pull request." };
function describeSwept({ number, reconciled, skipped, failures }) {
  const errors = failures.map((failure) => explainFailure(failure));
  const headline = reconciled?.verdict.headline ?? (skipped && failures.length === 0 ? SKIPPED[skipped] : "Failed.");
  return [`#${number}: ${headline}`, ...new Set(errors)].join(" ");
}
function summarizeSweep({ swept, released, left, notes, problems }) {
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
  const items = swept.filter(
    ({ reconciled: one, failures }) => failures.length > 0 || one?.results.length || one?.affected.length || one?.limit
  ).map((entry) => listItem([describeSwept(entry)]));
  const lists = released.slice(-MOST_LISTS).map((one) => `${headlineOf(one)}

${releaseDetails(one)}`);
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

// src/core/linking/sweep.ts
var MOST_REQUESTS_EACH = 6;
async function sweep(named, days, given, onProgress) {
  const context = { ...given, sweepDays: days, inSweep: true, hasHistory: true };
  const { github, tracker, policy } = context;
  const repository = await github.history.repository(named);
  const [notes, problems, newBuilds] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const orNote = (step) => step.catch((error) => {
    if (hasCode(error, "forbidden")) notes.add(NOTES.cannotReadHistory);
    else problems.add(asFailure(error));
    return void 0;
  });
  async function readHistory() {
    const updated = await orNote(updateHistory(repository, context));
    if (updated?.markRefused) notes.add(NOTES.cannotMark);
    for (const { id, at } of updated?.newBuilds ?? []) {
      if (new Date(at) >= daysAgo(days)) newBuilds.add(id);
    }
  }
  const isStored = await orNote(keepsFacts(tracker));
  const writes = !policy["dry-run"];
  if (isStored && writes) await readHistory();
  if (isStored === false) context.fixStates = await orNote(readRecentFixes(repository, context));
  const known = isStored ? await orNote(knownOf(tracker, repository)) : void 0;
  if (isStored && !known && problems.size === 0) notes.add(NOTES.missingScope("work-items:read"));
  const plan = await planSweep(repository, days, known, context);
  const swept = /* @__PURE__ */ new Map();
  const spare = () => github.remainingRequests() - RESERVED_REQUESTS;
  const isFrugal = !known && spare() < plan.targets.length * MOST_REQUESTS_EACH;
  let isLimited = false;
  const mayGoOn = () => !isLimited && spare() >= MOST_REQUESTS_EACH;
  async function take(targets) {
    for (const [index, target] of targets.entries()) {
      if (!mayGoOn()) return;
      const entry = isFrugal && await passOver(target, context) || await sweepOne(repository, target, context);
      const failures = [...entry.failures, entry.reconciled?.commentFailure];
      isLimited = failures.some((failure) => failure?.code === "rate_limited");
      swept.set(entry.number, entry);
      onProgress(entry, `${index + 1}/${targets.length}`);
    }
  }
  await take(plan.targets);
  const left = plan.targets.length - swept.size;
  if (known && writes && swept.size > 0 && mayGoOn()) {
    await readHistory();
    const outdated = await orNote(outdatedNumbers(repository, context)) ?? [];
    await take(outdated.map((number) => ({ number, isTracked: true })));
  }
  const ended = [...swept.values()].flatMap(({ reconciled }) => reconciled ?? []);
  const successors = mayGoOn() ? await orNote(findSuccessors(repository, ended, context)) : [];
  await take((successors ?? []).map(({ number }) => ({ number, isTracked: false })));
  if (known && writes) {
    const sweepCursor = plan.cursorAfter([...swept.values()]);
    await orNote(tracker.recordHistory({ ...keyOf(repository), sweepCursor }));
  }
  const lists = await orNote(
    listsOf(
      repository,
      [...newBuilds].map((id) => ({ id })),
      context
    )
  );
  const released = (lists ?? []).filter(({ list }) => list?.fixed.length || list?.takenBack.length || list?.unknown.length).map((one) => disclosed(one, repository, policy));
  return { swept: [...swept.values()], released, left, notes: [...notes], problems: [...problems] };
}
async function sweepOne(repository, { number, listed, isTracked }, given) {
  const context = { ...given, mayBeLinked: isTracked };
  try {
    const reconciled = await (listed && !isTracked && !mayHoldId(listed.body) ? reconcile(listed, context) : reconcileAt({ ...repository, number }, context));
    return { number, reconciled, failures: reconciled.failures };
  } catch (error) {
    if (!listed && hasCode(error, "not_found")) return { number, skipped: "missing", failures: [] };
    return { number, failures: [asFailure(error)] };
  }
}
async function passOver({ listed, isTracked }, { github, tracker }) {
  const { references, parts } = readReferences(listed?.body);
  if (!listed || isTracked || references.length === 0 || parts.length > 0) return void 0;
  const reader = trackerReader(listed, tracker, github);
  for (const id of references) if ((await reader.lookUp(id)).state !== "ours") return void 0;
  return { number: listed.number, skipped: "linked", failures: [] };
}

// src/apps/cli/run/link.ts
function withContext(settings, { env }, task) {
  const api = tokenApi(settings, createFetch(), PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  return withTracker(
    settings,
    env,
    (tracker) => task({
      github,
      tracker,
      policy: settings,
      outsideCheck: true
    })
  );
}
function finish({ print, setExitCode }, options, {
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
  if (!passed) setExitCode(1);
}
async function runLink(url, settings, options, terminal) {
  const { warn } = terminal;
  const ref = parsePullRequestUrl(url);
  if (!ref)
    throw new InputError(`The pull request's URL must have the form ${PULL_REQUEST_URL_FORM}.`);
  const reconciled = await withContext(
    settings,
    terminal,
    (context) => reconcileAt(ref, { ...context, mayBeLinked: true })
  );
  if (reconciled.commentFailure) warn(`warning: ${reconciled.commentFailure.message}`);
  if (options.json || reconciled.verdict.passed)
    warn(...reconciled.failures.map(({ message }) => `error: ${message}`));
  finish(
    terminal,
    options,
    { ...reconciled.verdict, results: reconciled.results },
    plainLines(reconciled.markdown)
  );
}
async function runSweep(name, settings, options, terminal) {
  const { warn } = terminal;
  const repository = repositoryNamed(name);
  const outcome = await withContext(
    settings,
    terminal,
    (context) => sweep(repository, settings["sweep-days"], context, (swept, position) => {
      warn(`[${position}] ${describeSwept(swept)}`);
      if (swept.reconciled?.commentFailure)
        warn(`warning: ${swept.reconciled.commentFailure.message}`);
    })
  );
  const summary = summarizeSweep(outcome);
  finish(terminal, options, summary, [summary.headline, ...summary.notes]);
}
async function runRelease(name, request, settings, options, terminal) {
  const { warn } = terminal;
  const repository = repositoryNamed(name);
  const found = await withContext(
    settings,
    terminal,
    (context) => release(repository, request, context)
  );
  const { headline, notes, released, lines, todo } = summarizeRelease(found);
  const { tag, version, list, toMark, toReopen } = found;
  const { fixed: fixes = [], takenBack = [], unknown = [] } = list ?? {};
  warn(headline, ...todo, ...notes);
  terminal.print(
    options,
    {
      tag,
      version,
      released,
      fixes,
      takenBack,
      unknown,
      toMark,
      toReopen,
      markdown: lines.join("\n")
    },
    lines
  );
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
