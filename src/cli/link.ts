import { InputError } from "../contract/errors.js";
import {
  parsePullRequestUrl,
  parseRepository,
  PULL_REQUEST_URL_FORM,
} from "../contract/pull-request-url.js";
import { gitHubPullRequests } from "../github/pull-requests.js";
import { tokenApi } from "../github/token-api.js";
import { createFetch } from "../http/fetch.js";
import { reconcileAt } from "../linking/reconcile.js";
import { plainLines } from "../linking/render.js";
import { type LinkContext, linkedIds, publicResult, type Result } from "../linking/outcome.js";
import { describeSwept, summarizeSweep } from "../linking/sweep-summary.js";
import { sweep } from "../linking/sweep.js";
import { PATIENT_RETRY } from "../retry/retry.js";
import type { GitHubSettings, Policy, TrackerSettings } from "../settings/groups.js";
import { withTracker } from "./connect.js";
import type { JsonOption } from "./flags.js";
import { print, warn } from "./output.js";

type LinkSettings = TrackerSettings & GitHubSettings & Policy;

function withContext<T>(settings: LinkSettings, task: (context: LinkContext) => Promise<T>) {
  const api = tokenApi(settings, createFetch(), PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  return withTracker(settings, (tracker) =>
    task({ github, tracker, policy: settings, outsideCheck: true }),
  );
}

function finish(
  options: JsonOption,
  { passed, headline, results }: { passed: boolean; headline: string; results: Result[] },
  lines: string[],
): void {
  print(
    options,
    { passed, headline, linked: linkedIds(results), results: results.map(publicResult) },
    lines,
  );
  if (!passed) process.exitCode = 1;
}

export async function runLink(url: string, settings: LinkSettings, options: JsonOption) {
  const ref = parsePullRequestUrl(url);
  if (!ref)
    throw new InputError(`The pull request's URL must have the form ${PULL_REQUEST_URL_FORM}.`);
  const reconciled = await withContext(settings, (context) =>
    reconcileAt(ref, { ...context, mayBeLinked: true }),
  );
  if (reconciled.commentFailure) warn(`warning: ${reconciled.commentFailure.message}`);
  if (options.json || reconciled.verdict.passed)
    warn(...reconciled.failures.map(({ message }) => `error: ${message}`));
  finish(
    options,
    { ...reconciled.verdict, results: reconciled.results },
    plainLines(reconciled.markdown),
  );
}

export async function runSweep(
  name: string,
  settings: LinkSettings & { "sweep-days": number },
  options: JsonOption,
) {
  const repository = parseRepository(name);
  if (!repository) throw new InputError("The repository must have the form OWNER/REPO.");
  const outcome = await withContext(settings, (context) =>
    sweep(repository, settings["sweep-days"], context, (swept, position) => {
      warn(`[${position}] ${describeSwept(swept)}`);
      if (swept.reconciled?.commentFailure)
        warn(`warning: ${swept.reconciled.commentFailure.message}`);
    }),
  );
  const summary = summarizeSweep(outcome);
  finish(options, summary, [summary.headline, ...summary.notes]);
}
