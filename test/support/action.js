import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { account, JOB_TOKEN, pullJson, repositoryJson } from "./fake-github.js";
import { needsOwnProcess, projectFile, startNode } from "./process.js";
import { scratchFolder } from "./scratch.js";

export const ACTION = projectFile("dist/action/index.js");

/** Writes the event and the runner's files, and gives the environment that the runner would. */
export function actionEnv({ apiUrl, event = "pull_request", payload = {}, inputs = {}, env = {} }) {
  const folder = scratchFolder();
  const file = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const given = Object.entries({ "github-token": JOB_TOKEN, ...inputs });
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: apiUrl,
    GITHUB_REPOSITORY: payload.repository?.full_name ?? "acme/shop",
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
    GITHUB_OUTPUT: file("output", ""),
    GITHUB_STEP_SUMMARY: file("summary", ""),
    ...Object.fromEntries(
      given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    ...env,
  };
}

/**
 * Runs the Action, and gives {code, stdout, stderr, summary} and its outputs. With `ownProcess` or
 * ACTION_NODE, it is the built one, in a process of that Node.
 */
export async function runAction({ main = ACTION, ownProcess, ...options }) {
  const [env, node] = [actionEnv(options), process.env.ACTION_NODE];
  const run = needsOwnProcess({ ownProcess, node, env })
    ? await runBuilt(main, env, node)
    : await runInProcess(env);
  return { ...run, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

async function runBuilt(main, env, node) {
  const run = await startNode([main], { env, node }).exited;
  const written = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(
    /^(\w+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms,
  );
  for (const [, name, , json] of written) run[name] = JSON.parse(json);
  return run;
}

async function runInProcess(env) {
  const action = await import("../../src/apps/action/action.js");
  const run = { code: 0, stdout: "", stderr: "" };
  const info = (line) => (run.stdout += `${line}\n`);
  const annotate = (kind, text) => info(`::${kind}::${text.replace(/[%\r\n]/g, encodeURI)}`);
  await action.runAction(env, {
    info,
    notice: (text) => annotate("notice", text),
    warning: (text) => annotate("warning", text),
    setFailed: (text) => (annotate("error", text), (run.code = 1)),
    setOutput: (name, value) => (run[name] = JSON.parse(JSON.stringify(value))),
  });
  return run;
}

/** The `pull_request` payload for a fake pull request as it is now. */
export const pullRequestEvent = (pull, action = "opened") => ({
  action,
  number: pull.number,
  pull_request: pullJson(pull),
  repository: repositoryJson(pull.repository),
  sender: account(pull.author),
});

export const commentEvent = (pull, comment) => ({
  action: "created",
  issue: { number: pull.number, pull_request: {} },
  comment,
  repository: repositoryJson(pull.repository),
  sender: comment.user,
});
