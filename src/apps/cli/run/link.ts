import { gitHubPullRequests } from "../../../adapters/github/pull-requests.js";
import { tokenApi } from "../../../adapters/github/token-api.js";
import { InputError } from "../../../core/contract/errors.js";
import {
  parsePullRequestUrl,
  parseRepository,
  PULL_REQUEST_URL_FORM,
} from "../../../core/contract/pull-request-url.js";
import {
  linkedIds,
  publicResult,
  type Result,
  type TrackerContext,
} from "../../../core/linking/outcome.js";
import type { Policy } from "../../../core/linking/policy.js";
import { reconcileAt } from "../../../core/linking/reconcile.js";
import { summarizeRelease } from "../../../core/linking/release-summary.js";
import { release, type ReleaseRequest } from "../../../core/linking/release.js";
import { plainLines } from "../../../core/linking/render.js";
import { describeSwept, summarizeSweep } from "../../../core/linking/sweep-summary.js";
import { sweep } from "../../../core/linking/sweep.js";
import { createFetch } from "../../../runtime/http/fetch.js";
import { PATIENT_RETRY } from "../../../runtime/retry/retry.js";
import type { GitHubSettings, TrackerSettings } from "../../../runtime/settings/groups.js";
import { withTracker } from "../shared/connect.js";
import type { JsonOption } from "../shared/flags.js";
import type { Terminal } from "../shared/terminal.js";

type LinkSettings = TrackerSettings & GitHubSettings & Policy;

function withContext<T>(
  settings: LinkSettings,
  { env }: Terminal,
  task: (context: TrackerContext) => Promise<T>,
) {
  const api = tokenApi(settings, createFetch(), PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  return withTracker(settings, env, (tracker) =>
    task({
      github,
      tracker,
      policy: settings,
      outsideCheck: true,
    }),
  );
}

function finish(
  { print, setExitCode }: Terminal,
  options: JsonOption,
  {
    passed,
    headline,
    results,
    released,
  }: { passed: boolean; headline: string; results: Result[]; released?: string[] },
  lines: string[],
): void {
  print(
    options,
    { passed, headline, linked: linkedIds(results), results: results.map(publicResult), released },
    lines,
  );
  if (!passed) setExitCode(1);
}

export async function runLink(
  url: string,
  settings: LinkSettings,
  options: JsonOption,
  terminal: Terminal,
) {
  const { warn } = terminal;
  const ref = parsePullRequestUrl(url);
  if (!ref)
    throw new InputError(`The pull request's URL must have the form ${PULL_REQUEST_URL_FORM}.`);
  const reconciled = await withContext(settings, terminal, (context) =>
    reconcileAt(ref, { ...context, mayBeLinked: true }),
  );
  if (reconciled.commentFailure) warn(`warning: ${reconciled.commentFailure.message}`);
  if (options.json || reconciled.verdict.passed)
    warn(...reconciled.failures.map(({ message }) => `error: ${message}`));
  finish(
    terminal,
    options,
    { ...reconciled.verdict, results: reconciled.results },
    plainLines(reconciled.markdown),
  );
}

export async function runSweep(
  name: string,
  settings: LinkSettings & { "sweep-days": number },
  options: JsonOption,
  terminal: Terminal,
) {
  const { warn } = terminal;
  const repository = repositoryNamed(name);
  const outcome = await withContext(settings, terminal, (context) =>
    sweep(repository, settings["sweep-days"], context, (swept, position) => {
      warn(`[${position}] ${describeSwept(swept)}`);
      if (swept.reconciled?.commentFailure)
        warn(`warning: ${swept.reconciled.commentFailure.message}`);
    }),
  );
  const summary = summarizeSweep(outcome);
  finish(terminal, options, summary, [summary.headline, ...summary.notes]);
}

/** Only the list goes to stdout, so that it can be piped into the release's notes. */
export async function runRelease(
  name: string,
  request: ReleaseRequest,
  settings: LinkSettings,
  options: JsonOption,
  terminal: Terminal,
) {
  const { warn } = terminal;
  const repository = repositoryNamed(name);
  const found = await withContext(settings, terminal, (context) =>
    release(repository, request, context),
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
      markdown: lines.join("\n"),
    },
    lines,
  );
}

function repositoryNamed(name: string) {
  const repository = parseRepository(name);
  if (!repository) throw new InputError("The repository must have the form OWNER/REPO.");
  return repository;
}
