import { asFailure } from "../../core/contract/errors.js";
import { codeSpan } from "../../core/text/escape.js";
import type { Environment } from "../../runtime/settings/read.js";
import { readTask } from "./event.js";
import { readInputs, trackerTarget } from "./inputs.js";
import { type Conclusion, createRunner, type Runner, type Toolkit } from "./runner.js";

/** Handles the event that `env` describes, and reports through `toolkit`. */
export async function runAction(env: Environment, toolkit: Toolkit): Promise<void> {
  const runner = createRunner(toolkit, env.GITHUB_STEP_SUMMARY);
  runner.conclude(await handleEvent(env, runner).catch(failed));
}

async function handleEvent(env: Environment, runner: Runner): Promise<Conclusion> {
  function nothingToDo(headline: string): Conclusion {
    runner.log(headline);
    return { passed: true, headline, markdown: headline, results: [] };
  }
  const task = readTask(env);
  if (task.kind === "nothing") return nothingToDo(task.why);
  const settings = readInputs(env);
  const isPull = task.kind === "pull_request";
  const target = trackerTarget(settings, env, isPull && task.secretless);
  // Only the tracker knows whether a tool linked it, or whether fixes wait in its branch.
  const mayMoveFix = isPull && (task.ended || task.reopened) && !!target;
  if (isPull && task.unrelated && !settings["require-link"] && !mayMoveFix) {
    return nothingToDo("No change request is named.");
  }
  // Most runs end above, before the Markdown parser and the clients are loaded.
  const { runTask } = await import("./run-task.js");
  return runTask(task, settings, target, runner);
}

function failed(error: unknown): Conclusion {
  const { code, message } = asFailure(error);
  const headline = `${code}: ${message}`;
  const markdown = `**OpenTester:** ${codeSpan(headline)}`;
  return { passed: false, headline, markdown, results: [] };
}
