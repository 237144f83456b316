import * as z from "zod";
import { parseInput } from "../../core/contract/parse.js";
import { explainFailure } from "../../core/linking/explain.js";
import type { TrackerContext } from "../../core/linking/outcome.js";
import { followCommits, mayMoveFix, readPush } from "../../core/linking/push.js";
import { renderSummary } from "../../core/linking/render.js";
import { linkSuccessors } from "../../core/linking/successors.js";
import { counted } from "../../core/text/escape.js";
import type { Task } from "./event.js";
import type { Conclusion } from "./runner.js";

const pushEvent = z.object({
  ref: z.string(),
  forced: z.boolean().default(false),
  deleted: z.boolean().default(false),
  commits: z.array(z.object({ id: z.string(), message: z.string() })).default([]),
  repository: z
    .object({
      id: z.number(),
      name: z.string(),
      private: z.boolean(),
      default_branch: z.string(),
      owner: z.object({ login: z.string() }),
    })
    .transform(({ id, name, owner, ...found }) => ({
      owner: owner.login,
      repo: name,
      repositoryId: id,
      isPrivate: found.private,
      defaultBranch: found.default_branch,
    })),
});

/** Reads the commits after a push that may have moved a fix, or after a release was withdrawn. */
export async function followEvent(
  task: Extract<Task, { kind: "push" | "builds" }>,
  context: TrackerContext,
): Promise<Conclusion> {
  const concluded = (headline: string, details = "", passed = true) => ({
    passed,
    headline,
    markdown: renderSummary(headline, details),
    results: [],
  });
  if (context.policy["dry-run"]) return concluded("This is a dry run, so nothing was recorded.");
  let repository;
  if (task.kind === "push") {
    const event = parseInput(pushEvent, task.event);
    repository = event.repository;
    const push = readPush(event, `${repository.owner}/${repository.repo}`);
    if (!push) return concluded("A pushed tag is a build once the input `release` names it.");
    if (!(await mayMoveFix(repository, push, context.tracker)))
      return concluded("The push moves no fix.");
  } else repository = await context.github.history.repository(task.repository);
  const moved = await followCommits(repository, context);
  const failures = [
    ...moved.flatMap((one) => one.failures),
    ...(await linkSuccessors(repository, moved, context)),
  ];
  const lines = [
    ...moved.map(({ pull, verdict }) => `- #${pull.number}: ${verdict.headline}`),
    ...new Set(failures.map((failure) => `- ${explainFailure(failure)}`)),
  ];
  const headline = `The commits and builds were read, and ${counted(moved.length, "pull request")} updated.`;
  return concluded(headline, lines.join("\n"), failures.length === 0);
}
