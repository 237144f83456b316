import { asFailure } from "../../core/contract/errors.js";
import { codeSpan } from "../../core/text/escape.js";
import { readTask } from "./event.js";
import { readInputs, trackerTarget } from "./inputs.js";
import { conclude, type Conclusion, log } from "./runner.js";

function nothingToDo(headline: string): Conclusion {
  log(headline);
  return { passed: true, headline, markdown: headline, results: [] };
}

async function run(): Promise<Conclusion> {
  const task = readTask(process.env);
  if (task.kind === "nothing") return nothingToDo(task.why);
  const settings = readInputs(process.env);
  const isPull = task.kind === "pull_request";
  const target = trackerTarget(settings, process.env, isPull && task.secretless);
  // A command or a tool may have linked it, and only the tracker knows that.
  const mayMark = isPull && task.ended && settings["on-merge"] === "fixed";
  if (isPull && task.unrelated && !settings["require-link"] && !mayMark) {
    return nothingToDo("No change request is named.");
  }
  // Most runs end above, before the Markdown parser and the clients are loaded.
  const { runTask } = await import("./run-task.js");
  return runTask(task, settings, target);
}

conclude(
  await run().catch((error: unknown) => {
    const { code, message } = asFailure(error);
    const headline = `${code}: ${message}`;
    return {
      passed: false,
      headline,
      markdown: `**OpenTester:** ${codeSpan(headline)}`,
      results: [],
    };
  }),
);
