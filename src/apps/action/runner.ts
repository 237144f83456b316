import { appendFileSync } from "node:fs";
import type * as core from "@actions/core";
import { linkedIds, publicResult, type Result } from "../../core/linking/outcome.js";
import { runnerText } from "../../core/text/escape.js";

export type Toolkit = Pick<typeof core, "info" | "notice" | "warning" | "setOutput" | "setFailed">;
export type Runner = ReturnType<typeof createRunner>;

export interface Conclusion {
  passed: boolean;
  headline: string;
  markdown: string;
  results: Result[];
  released?: string[];
}

/** All that we tell the runner passes through here, so that no text can become a workflow command. */
export function createRunner(toolkit: Toolkit, summaryFile: string | undefined) {
  return {
    log: (...lines: string[]) => lines.forEach((line) => toolkit.info(runnerText(line))),
    notice: (text: string) => toolkit.notice(runnerText(text)),
    warning: (text: string) => toolkit.warning(runnerText(text)),
    conclude({ passed, headline, markdown, results, released = [] }: Conclusion): void {
      toolkit.setOutput("linked", linkedIds(results));
      toolkit.setOutput("results", results.map(publicResult));
      toolkit.setOutput("released", released);
      if (summaryFile) appendFileSync(summaryFile, `${markdown}\n`);
      if (!passed) toolkit.setFailed(runnerText(headline));
    },
  };
}
