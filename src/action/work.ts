import { gitHubPullRequests } from "../github/pull-requests.js";
import { tokenApi } from "../github/token-api.js";
import { createFetch } from "../http/fetch.js";
import { commandFor } from "../linking/command.js";
import { reconcile } from "../linking/reconcile.js";
import { plainLines } from "../linking/render.js";
import type { LinkContext, Report } from "../linking/report.js";
import { describeSwept, summarizeSweep } from "../linking/sweep-report.js";
import { sweep } from "../linking/sweep.js";
import { remoteTracker } from "../remote/tracker.js";
import { PATIENT_RETRY } from "../retry/retry.js";
import type { ActionSettings } from "../settings/groups.js";
import type { RemoteTarget } from "../settings/remote-target.js";
import type { Work } from "./event.js";
import { type Conclusion, log, notice, warning } from "./runner.js";

type RealWork = Exclude<Work, { kind: "nothing" }>;

export async function doWork(
  work: RealWork,
  settings: ActionSettings,
  target: RemoteTarget | undefined,
): Promise<Conclusion> {
  const fetch = createFetch();
  const api = tokenApi(settings, fetch, PATIENT_RETRY);
  const github = gitHubPullRequests(api, { apiUrl: settings["github-api-url"] });
  const tracker = target && remoteTracker(target, { fetch });
  const context: LinkContext = {
    github,
    tracker,
    policy: settings,
    outsideCheck: work.kind !== "pull_request",
  };
  try {
    // The tracker's handshake then overlaps the first calls to GitHub.
    if (work.kind === "command" || (work.kind === "pull_request" && !work.unrelated))
      tracker?.connect();
    if (work.kind === "sweep") {
      const summary = summarizeSweep(
        await sweep(work.repository, settings["sweep-days"], context, (swept, position) => {
          log(`[${position}] ${describeSwept(swept)}`);
          warnOfComment(swept.report);
        }),
      );
      log(summary.headline, ...summary.notes);
      return summary;
    }
    const report = await reconcile(await github.get(work.ref), context);
    log(...plainLines(report.markdown));
    warnOfComment(report);
    if (!tracker) noticeOfNoSecrets(report);
    return { ...report, ...report.verdict };
  } finally {
    await tracker?.close();
  }
}

function warnOfComment(report: Report | undefined): void {
  if (report?.commentFailure)
    warning(`The comment may be out of date. ${report.commentFailure.message}`);
}

function noticeOfNoSecrets({ results }: Report): void {
  const waiting = results.filter(({ outcome }) => outcome === "held").map(({ id }) => id);
  notice(
    `Runs for forks and Dependabot have no secrets, so the tracker was not asked. To link, someone with write access can comment: ${commandFor(waiting.join(" ") || "<id>")}`,
  );
}
