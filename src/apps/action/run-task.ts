import { gitHubPullRequests } from "../../adapters/github/pull-requests.js";
import { tokenApi } from "../../adapters/github/token-api.js";
import { remoteTracker } from "../../adapters/opentester/tracker.js";
import { InputError } from "../../core/contract/errors.js";
import { commandFor } from "../../core/linking/command.js";
import type { Reconciled } from "../../core/linking/outcome.js";
import { reconcileAt } from "../../core/linking/reconcile.js";
import { summarizeRelease } from "../../core/linking/release-summary.js";
import { release } from "../../core/linking/release.js";
import { plainLines } from "../../core/linking/render.js";
import { linkSuccessors } from "../../core/linking/successors.js";
import { describeSwept, summarizeSweep } from "../../core/linking/sweep-summary.js";
import { sweep } from "../../core/linking/sweep.js";
import { createFetch } from "../../runtime/http/fetch.js";
import { PATIENT_RETRY } from "../../runtime/retry/retry.js";
import type { ActionSettings } from "../../runtime/settings/groups.js";
import type { RemoteTarget } from "../../runtime/settings/remote-target.js";
import type { Task } from "./event.js";
import { followEvent } from "./follow-event.js";
import type { Conclusion, Runner } from "./runner.js";

type RealTask = Exclude<Task, { kind: "nothing" }>;

export async function runTask(
  task: RealTask,
  settings: ActionSettings,
  target: RemoteTarget | undefined,
  { log, notice, warning }: Runner,
): Promise<Conclusion> {
  function warnOfComment(reconciled: Reconciled | undefined): void {
    if (reconciled?.commentFailure)
      warning(`The comment may be out of date. ${reconciled.commentFailure.message}`);
  }
  const fetch = createFetch();
  const api = tokenApi(settings, fetch, PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  const tracker = target && remoteTracker(target, { fetch });
  const context = {
    github,
    tracker,
    policy: settings,
    outsideCheck: task.kind !== "pull_request",
    mayBeLinked: task.kind === "pull_request" && (task.reopened || !task.unrelated),
    sweepDays: settings["sweep-days"],
  };
  try {
    // The tracker's handshake then overlaps the first calls to GitHub.
    if (task.kind === "command" || (task.kind === "pull_request" && !task.unrelated))
      tracker?.connect();
    if (task.kind === "command" || task.kind === "pull_request") {
      const reconciled = await reconcileAt(task.ref, context);
      log(...plainLines(reconciled.markdown));
      warnOfComment(reconciled);
      const unshown = reconciled.verdict.passed ? reconciled.failures : [];
      const later = await linkSuccessors(reconciled.pull, [reconciled], context);
      for (const { message } of [...unshown, ...later]) warning(message);
      if (!tracker) notice(withoutSecrets(reconciled));
      return { ...reconciled, ...reconciled.verdict };
    }
    if (!tracker) throw new InputError("This event needs a tracker.");
    const withTracker = { ...context, tracker };
    if (task.kind === "sweep") {
      const summary = summarizeSweep(
        await sweep(task.repository, settings["sweep-days"], withTracker, (swept, position) => {
          log(`[${position}] ${describeSwept(swept)}`);
          warnOfComment(swept.reconciled);
        }),
      );
      log(summary.headline);
      summary.notes.forEach(notice);
      return summary;
    }
    if (task.kind === "release") {
      const request = { tag: task.tag, version: settings.version };
      const summary = summarizeRelease(await release(task.repository, request, withTracker));
      log(summary.headline, ...summary.lines, ...summary.todo);
      summary.notes.forEach(notice);
      return { ...summary, passed: true, results: [] };
    }
    const conclusion = await followEvent(task, withTracker);
    log(...plainLines(conclusion.markdown));
    return conclusion;
  } finally {
    await tracker?.close();
  }
}

function withoutSecrets({ results }: Reconciled): string {
  const waiting = results.filter(({ outcome }) => outcome === "held").map(({ id }) => id);
  return `Runs for forks and Dependabot have no secrets, so the tracker was not asked. To link, someone with write access can comment: ${commandFor(waiting.join(" ") || "<id>")}`;
}
