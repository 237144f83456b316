import * as z from "zod";
import type { Repository } from "../../core/contract/pull-request-url.js";
import { countedList, type GitHubApi } from "./api.js";

const NAME = "OpenTester";

export interface Check {
  sha: string;
  /** What the check is about, since two pull requests can share a commit. */
  externalId: string;
  /** Null while it is in progress. */
  conclusion: "success" | "failure" | null;
  title: string;
  summary: string;
}

const checkRun = z.object({
  id: z.number(),
  external_id: z.string().nullish(),
  conclusion: z.string().nullish(),
  app: z.object({ id: z.number() }).nullish(),
  output: z.object({ title: z.string().nullish(), summary: z.string().nullish() }).nullish(),
});

/** The App's own check runs in one repository. */
export function checkRuns(api: GitHubApi, { owner, repo }: Repository, appId: number) {
  /** Newest first. */
  async function list(sha: string) {
    const runs = await countedList(api, "check_runs", {
      route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
      parameters: { owner, repo, ref: sha, check_name: NAME, app_id: appId, filter: "all" },
      to: "read the check runs",
      needs: "checks: read",
      reply: checkRun,
    });
    return runs.filter(({ app }) => !app || app.id === appId).sort((a, b) => b.id - a.id);
  }

  /** Writes only what differs, unless `again`: after a re-run, GitHub waits for a new result. */
  async function publish(check: Check, again = false): Promise<void> {
    const { sha, externalId, conclusion, title, summary } = check;
    const latest = async () => (await list(sha)).find((run) => run.external_id === externalId);
    const old = await latest();
    const isSame =
      old?.output?.title === title &&
      old.output.summary?.trim() === summary.trim() &&
      (old.conclusion ?? null) === conclusion;
    if (isSame && !again) return;

    const state = conclusion ? { status: "completed", conclusion } : { status: "in_progress" };
    const parameters = { owner, repo, name: NAME, ...state, output: { title, summary } };
    const call = { to: "write the check run", needs: "checks: write", reply: checkRun };
    // GitHub does not reopen a completed run. A newer one of the same name takes its place.
    if (old && (conclusion || !old.conclusion)) {
      await api.request({
        ...call,
        route: "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",
        parameters: { ...parameters, check_run_id: old.id },
      });
      return;
    }
    await api.create(
      {
        ...call,
        route: "POST /repos/{owner}/{repo}/check-runs",
        parameters: { ...parameters, head_sha: sha, external_id: externalId },
      },
      async () => {
        const found = await latest();
        return found?.id === old?.id ? undefined : found;
      },
    );
  }

  return {
    publish,
    externalIds: async (sha: string) => (await list(sha)).flatMap((run) => run.external_id ?? []),
  };
}
