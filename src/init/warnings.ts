import { isLoopback } from "../settings/values.js";
import { NAME } from "../version.js";
import { marksFixed } from "./next-steps.js";
import type { Plan } from "./plan.js";
import { PLACEHOLDER_REF } from "./workflow.js";

/** What would keep the written files from working. */
export function warningsFor(plan: Plan): string[] {
  const { tracker, launcher, existing, workflows, tools } = plan;
  const holds = (pattern: string | RegExp) => workflows.search(pattern) >= 0;
  const warnings = [
    ...plan.changes.map(({ warning }) => warning ?? false),
    holds(PLACEHOLDER_REF) &&
      `The workflow names the placeholder ${PLACEHOLDER_REF}, and fails until you run init again with --action-ref OWNER/REPO@REF.`,
    holds(/tracker-(url|command): +["']?\$\{\{/) &&
      "The workflow takes its tracker from an expression, which was kept. Check that it gives this tracker.",
  ];
  if ("url" in tracker) {
    warnings.push(
      isLoopback(new URL(tracker.url).hostname) &&
        "tracker-url is on loopback, which GitHub's hosted runners cannot reach. Use the tracker's public address, or a self-hosted runner.",
      ...tools.map(
        ({ name, variables }) =>
          `Over tracker-url, ${name} runs on the tracker. It is listed only if serve has ${variables.join(", ")}.`,
      ),
    );
  } else {
    const known = existing.find(({ variables }) => variables.length > 0);
    warnings.push(
      marksFixed(plan) &&
        "The workflow has on-merge: fixed, which the hosted OpenTester cannot do. If that is your tracker, run init again with --on-merge nothing.",
      launcher[0] !== NAME &&
        `${NAME} is not on PATH, so a new MCP entry starts it by a path of this machine. Before you share the config, put it on PATH and run init again.`,
      tracker.variables.length === 0 &&
        `tracker-command is given no variables. If it needs credentials, name them all with --tracker-env${known ? `, as ${known.config} does: ${known.variables.join(",")}` : ""}.`,
    );
  }
  return warnings.filter((warning) => warning !== false);
}
