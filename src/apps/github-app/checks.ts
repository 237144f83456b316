import type { Check } from "../../adapters/github/check-runs.js";
import type { Failure } from "../../core/contract/errors.js";
import type { Reconciled } from "../../core/linking/outcome.js";
import { codeSpan } from "../../core/text/escape.js";
import { POLICY_FILE } from "./policy.js";
import type { RepositoryTask } from "./tasks.js";

/** What a check run says. */
export type CheckOutput = Pick<Check, "conclusion" | "title" | "summary">;

const MERGE_GROUP = "merge-group";
const RE_RUN = "Once the cause is mended, re-run this check.";

export const mergeGroupCheck = (sha: string): Check => ({
  sha,
  externalId: MERGE_GROUP,
  conclusion: "success",
  title: "Nothing to check in the merge queue.",
  summary: "Each pull request was judged before it entered the queue.",
});

/** The job that makes a check again. GitHub names no pull request for a fork's check. */
export function taskOfCheck(externalId: string, sha: string): RepositoryTask | undefined {
  if (externalId === MERGE_GROUP) return { kind: "merge-group", sha, again: true };
  if (!/^[1-9]\d{0,14}$/.test(externalId)) return undefined;
  return { kind: "pull-request", number: Number(externalId), again: true };
}

const retryingOutput = (markdown: string): CheckOutput => ({
  conclusion: null,
  title: "Retrying: the tracker or GitHub did not answer.",
  summary: `${markdown}\n\nWe are retrying. There is nothing that you need to do.`,
});

export function reconciledOutput(
  { verdict, markdown, failures }: Reconciled,
  willRetry: boolean,
): CheckOutput {
  if (willRetry) return retryingOutput(markdown);
  return {
    conclusion: verdict.passed ? "success" : "failure",
    title: verdict.headline,
    summary: failures.length > 0 ? `${markdown}\n\n${RE_RUN}` : markdown,
  };
}

export const badPolicyOutput = (problem: string): CheckOutput => ({
  conclusion: "failure",
  title: `${POLICY_FILE} is not valid, so nothing was linked.`,
  summary: `${codeSpan(problem)}\n\nMend \`${POLICY_FILE}\` on the default branch, then re-run this check.`,
});

export function failureOutput({ code, message }: Failure, willRetry: boolean): CheckOutput {
  const error = `**Error** \`${code}\`: ${codeSpan(message)}`;
  if (willRetry) return retryingOutput(error);
  return { conclusion: "failure", title: "Nothing was linked.", summary: `${error}\n\n${RE_RUN}` };
}
