import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import { linkedIds, publicResult, type Result } from "../../core/linking/outcome.js";
import { runnerText } from "../../core/text/escape.js";

// All that we tell the runner passes through here, so that no text can become a workflow command.

export const log = (...lines: string[]) => lines.forEach((line) => core.info(runnerText(line)));
export const notice = (text: string) => core.notice(runnerText(text));
export const warning = (text: string) => core.warning(runnerText(text));

export interface Conclusion {
  passed: boolean;
  headline: string;
  markdown: string;
  results: Result[];
  released?: string[];
}

export function conclude({ passed, headline, markdown, results, released = [] }: Conclusion): void {
  core.setOutput("linked", linkedIds(results));
  core.setOutput("results", results.map(publicResult));
  core.setOutput("released", released);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendFileSync(summary, `${markdown}\n`);
  if (!passed) core.setFailed(runnerText(headline));
}
